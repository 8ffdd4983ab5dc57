#include "core/record.h"

#include "core/tabuleiro.h"

MinadoRecord *
minado_record_new (const MinadoShape *shape, MinadoFirstMove first_move)
{
  MinadoRecord *self = g_new0 (MinadoRecord, 1);

  self->shape = *shape;
  self->first_move = first_move;
  self->start = MINADO_NO_CELL;
  self->moves = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  self->undone = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  return self;
}

MinadoRecord *
minado_record_copy (const MinadoRecord *self)
{
  MinadoRecord *copy = g_memdup2 (self, sizeof *self);

  if (self->layout != NULL)
    minado_layout_ref (self->layout);
  copy->moves = g_array_copy (self->moves);
  copy->undone = g_array_copy (self->undone);
  copy->player = g_strdup (self->player);
  return copy;
}

void
minado_record_free (MinadoRecord *self)
{
  g_clear_pointer (&self->layout, minado_layout_unref);
  g_array_unref (self->moves);
  g_array_unref (self->undone);
  g_free (self->player);
  g_free (self);
}

MinadoTabuleiro *
minado_record_new_board (const MinadoRecord *self, guint64 seed)
{
  MinadoTabuleiro *board = minado_tabuleiro_new_seeded (&self->shape, self->first_move, seed);

  if (self->layout != NULL)
    minado_tabuleiro_set_layout (board, self->layout, MINADO_MINES_FIXED);
  return board;
}
