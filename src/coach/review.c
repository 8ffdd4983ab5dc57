#include "coach/review.h"

static void
free_verdict (gpointer verdict)
{
  if (verdict != NULL)
    minado_verdict_free (verdict);
}

MinadoReview *
minado_review_new (MinadoGame *played, MinadoProgressFunc progress, gpointer progress_data,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (minado_game_get_layout (played) != NULL, NULL);

  g_autoptr (MinadoGame) game = minado_game_copy (played);
  g_autoptr (MinadoReview) self = g_new0 (MinadoReview, 1);
  MinadoTabuleiro *board = minado_game_get_tabuleiro (game);
  int allowance = MINADO_REVIEW_WORK_LIMIT / minado_shape_cells (minado_game_get_shape (game));
  guint n_moves = minado_game_get_n_moves (game);

  minado_game_seek (game, n_moves);

  int fatal = minado_tabuleiro_perdeu (board) ? minado_game_get_last_effective (game) : -1;
  self->verdicts = g_ptr_array_new_full (n_moves, free_verdict);
  minado_game_seek (game, 0);
  for (guint i = 0; i < n_moves && !minado_game_is_over (game); minado_game_seek (game, ++i))
    {
      const MinadoMove *move = minado_game_move_at (game, i);
      gboolean opened = minado_game_move_took_effect (game, i) && minado_move_opens (move->kind);
      MinadoVerdict *verdict = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (opened && minado_tabuleiro_num_jogadas (board) >= allowance)
        self->unjudged++;
      else if (opened)
        {
          verdict =
              minado_verdict_new (minado_tabuleiro_peek_position (board), move->kind, move->cell,
                                  (int)i == fatal, MINADO_STRENGTH_BEST, cancellable, error);
          if (verdict == NULL)
            return NULL;
          self->counts[verdict->kind]++;
        }
      g_ptr_array_add (self->verdicts, verdict);
      if (progress != NULL && 100 * (i + 1) / n_moves != 100 * i / n_moves)
        progress ((i + 1.0) / n_moves, progress_data);
    }
  return g_steal_pointer (&self);
}

void
minado_review_free (MinadoReview *self)
{
  g_ptr_array_unref (self->verdicts);
  g_free (self);
}

const MinadoVerdict *
minado_review_verdict (const MinadoReview *self, guint move)
{
  return move < self->verdicts->len ? g_ptr_array_index (self->verdicts, move) : NULL;
}

int
minado_review_guesses (const MinadoReview *self)
{
  return self->counts[MINADO_VERDICT_FORCED_GUESS] + self->counts[MINADO_VERDICT_AVOIDABLE_GUESS];
}

gboolean
minado_review_is_notable (const MinadoReview *self, guint move)
{
  const MinadoVerdict *verdict = minado_review_verdict (self, move);
  return verdict != NULL && verdict->kind != MINADO_VERDICT_CERTAIN;
}
