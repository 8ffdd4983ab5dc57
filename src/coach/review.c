#include "coach/review.h"

#include "core/tabuleiro.h"

static void
free_verdict (gpointer verdict)
{
  if (verdict != NULL)
    minado_verdict_free (verdict);
}

/* The board alone knows whether a click opens something, so the move has been played already. To
 * take it back for a moment costs less than a copy of the position before each move. */
static MinadoVerdict *
judge_last_move (MinadoTabuleiro *board, const MinadoMove *move, GCancellable *cancellable,
                 GError **error)
{
  gboolean lost = minado_tabuleiro_perdeu (board);

  minado_tabuleiro_undo (board);

  MinadoVerdict *verdict =
      minado_verdict_new (minado_tabuleiro_peek_position (board), move->kind, move->cell, lost,
                          MINADO_STRENGTH_BEST, cancellable, error);
  minado_tabuleiro_apply (board, move->kind, move->cell);
  return verdict;
}

MinadoReview *
minado_review_new (const MinadoRecord *record, MinadoProgressFunc progress, gpointer progress_data,
                   GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (record->layout != NULL, NULL);

  g_autoptr (MinadoTabuleiro) board = minado_record_new_board (record, 0);
  g_autoptr (MinadoReview) self = g_new0 (MinadoReview, 1);
  int allowance = MINADO_REVIEW_WORK_LIMIT / minado_shape_cells (&record->shape);
  guint n_moves = record->moves->len;

  self->verdicts = g_ptr_array_new_full (n_moves, free_verdict);
  for (guint i = 0; i < n_moves && !minado_tabuleiro_fim (board); i++)
    {
      const MinadoMove *move = minado_record_move (record, i);
      gboolean opened =
          minado_tabuleiro_apply (board, move->kind, move->cell) && minado_move_opens (move->kind);
      MinadoVerdict *verdict = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (opened && minado_tabuleiro_num_jogadas (board) > allowance)
        self->unjudged++;
      else if (opened)
        {
          verdict = judge_last_move (board, move, cancellable, error);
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
