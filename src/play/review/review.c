#include "play/review/review.h"

#include "core/tabuleiro.h"

static void
free_judgement (gpointer judgement)
{
  if (judgement != NULL)
    minado_judgement_free (judgement);
}

/* The board alone knows whether a click opens something, so the move has been played already. To
 * take it back for a moment costs less than a copy of the position before each move. */
static MinadoJudgement *
judge_last_move (MinadoTabuleiro *board, const MinadoMove *move, GCancellable *cancellable,
                 GError **error)
{
  gboolean lost = minado_tabuleiro_perdeu (board);

  minado_tabuleiro_undo (board);

  MinadoJudgement *judgement =
      minado_judgement_new (minado_tabuleiro_get_position (board), move->kind, move->cell, lost,
                            MINADO_STRENGTH_BEST, cancellable, error);
  minado_tabuleiro_apply (board, move->kind, move->cell);
  return judgement;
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

  self->judgements = g_ptr_array_new_full (n_moves, free_judgement);
  for (guint i = 0; i < n_moves && !minado_tabuleiro_fim (board); i++)
    {
      const MinadoMove *move = minado_record_move (record, i);
      gboolean opened =
          minado_tabuleiro_apply (board, move->kind, move->cell) && minado_move_opens (move->kind);
      MinadoJudgement *judgement = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (opened && minado_tabuleiro_num_jogadas (board) > allowance)
        self->unjudged++;
      else if (opened)
        {
          judgement = judge_last_move (board, move, cancellable, error);
          if (judgement == NULL)
            return NULL;
          self->counts[judgement->kind]++;
        }
      g_ptr_array_add (self->judgements, judgement);
      if (progress != NULL && 100 * (i + 1) / n_moves != 100 * i / n_moves)
        progress ((i + 1.0) / n_moves, progress_data);
    }
  return g_steal_pointer (&self);
}

void
minado_review_free (MinadoReview *self)
{
  g_ptr_array_unref (self->judgements);
  g_free (self);
}

const MinadoJudgement *
minado_review_judgement (const MinadoReview *self, guint move)
{
  return move < self->judgements->len ? g_ptr_array_index (self->judgements, move) : NULL;
}

int
minado_review_guesses (const MinadoReview *self)
{
  return self->counts[MINADO_JUDGEMENT_FORCED_GUESS]
         + self->counts[MINADO_JUDGEMENT_AVOIDABLE_GUESS];
}

gboolean
minado_review_is_notable (const MinadoReview *self, guint move)
{
  const MinadoJudgement *judgement = minado_review_judgement (self, move);
  return judgement != NULL && judgement->kind != MINADO_JUDGEMENT_CERTAIN;
}
