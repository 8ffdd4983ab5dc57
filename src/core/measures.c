#include "core/measures.h"

#include "core/tabuleiro.h"

typedef enum
{
  KIND_OTHER,
  KIND_ZERO,
  KIND_LONE,
} Kind;

static Kind
kind_of (const MinadoLayout *layout, int cell)
{
  if (minado_layout_is_mine (layout, cell))
    return KIND_OTHER;
  if (minado_layout_is_zero (layout, cell))
    return KIND_ZERO;

  int neighbours[8];
  int count = minado_shape_neighbours (&layout->shape, cell, neighbours);
  for (int i = 0; i < count; i++)
    if (minado_layout_is_zero (layout, neighbours[i]))
      return KIND_OTHER;
  return KIND_LONE;
}

/* Wipes from @kinds the connected group of @cell's kind, and tells whether the group and all
 * that borders it is revealed. */
static gboolean
take_group (const MinadoPosition *position, guint8 *kinds, int cell, GArray *stack)
{
  Kind kind = kinds[cell];
  gboolean revealed = !minado_position_is_covered (position, cell);

  kinds[cell] = KIND_OTHER;
  g_array_append_val (stack, cell);
  while (stack->len > 0)
    {
      int neighbours[8];
      int count = minado_shape_neighbours (&position->shape,
                                           g_array_index (stack, int, stack->len - 1), neighbours);

      g_array_set_size (stack, stack->len - 1);
      for (int i = 0; i < count; i++)
        {
          revealed = revealed && !minado_position_is_covered (position, neighbours[i]);
          if (kinds[neighbours[i]] == kind)
            {
              kinds[neighbours[i]] = KIND_OTHER;
              g_array_append_val (stack, neighbours[i]);
            }
        }
    }
  return revealed;
}

static void
measure_board (MinadoMeasures *self, const MinadoLayout *layout, const MinadoPosition *position)
{
  int n_cells = minado_shape_cells (&layout->shape);
  g_autofree guint8 *kinds = g_malloc0 ((gsize)n_cells);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < n_cells; cell++)
    {
      kinds[cell] = (guint8)kind_of (layout, cell);
      self->bbbv += kinds[cell] == KIND_LONE;
      self->solved_bbbv += kinds[cell] == KIND_LONE && !minado_position_is_covered (position, cell);
    }
  for (int cell = 0; cell < n_cells; cell++)
    if (kinds[cell] == KIND_ZERO)
      {
        self->openings++;
        self->solved_bbbv += take_group (position, kinds, cell, stack);
      }
    else if (kinds[cell] == KIND_LONE)
      {
        self->islands++;
        take_group (position, kinds, cell, stack);
      }
  self->bbbv += self->openings;
}

MinadoMeasures
minado_record_measure (const MinadoRecord *record)
{
  MinadoMeasures self = { 0 };

  g_return_val_if_fail (record->layout != NULL, self);

  g_autoptr (MinadoTabuleiro) board = minado_record_new_board (record, 0);
  for (guint i = 0; i < record->moves->len && !minado_tabuleiro_fim (board); i++)
    {
      const MinadoMove *move = minado_record_move (record, i);

      minado_tabuleiro_apply (board, move->kind, move->cell);
      self.left += move->kind == MINADO_MOVE_REVEAL;
      self.chord += move->kind == MINADO_MOVE_CHORD;
      self.right += !minado_move_opens (move->kind);
      self.time_ms = move->time_ms;
    }
  self.won = minado_tabuleiro_ganhou (board);
  self.lost = minado_tabuleiro_perdeu (board);
  measure_board (&self, record->layout, minado_tabuleiro_peek_position (board));
  return self;
}

double
minado_measures_speed (const MinadoMeasures *self)
{
  return self->time_ms > 0 ? self->solved_bbbv * 1000.0 / (double)self->time_ms : -1;
}

double
minado_measures_efficiency (const MinadoMeasures *self)
{
  int clicks = self->left + self->right + self->chord;
  return clicks > 0 ? (double)self->solved_bbbv / clicks : 0;
}
