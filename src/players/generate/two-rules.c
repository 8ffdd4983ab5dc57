#include "players/generate/two-rules.h"

void
minado_two_rules_init (MinadoGrid *grid, const MinadoLayout *layout, const MinadoPosition *position)
{
  int cell = 0;

  minado_grid_init (grid, &layout->shape);
  minado_grid_cover (grid);
  for (int row = 0; row < layout->shape.rows; row++)
    for (int col = 0; col < layout->shape.cols; col++, cell++)
      {
        int spot = minado_grid_spot_at (grid, row, col);

        grid->spots[spot].number = (guint8)minado_layout_number (layout, cell);
        if (position != NULL && !minado_position_is_covered (position, cell))
          minado_grid_reveal (grid, spot, grid->spots[spot].number);
      }
}

void
minado_two_rules_give (MinadoGrid *grid, int cell)
{
  int spot = minado_grid_spot (grid, cell);

  minado_grid_reveal (grid, spot, grid->spots[spot].number);
}

static void
apply (MinadoGrid *grid, int spot, MinadoRuleStepFunc on_step, gpointer data)
{
  const MinadoSpot *clue = &grid->spots[spot];
  MinadoRuleStep step = { .rule = minado_grid_rule (grid, spot),
                          .dica = clue->number,
                          .adj_sin = clue->number - clue->need };

  for (guint unknown = clue->unknown; unknown; unknown &= unknown - 1)
    {
      int other = step.cells[step.adj_cob++] = minado_grid_first (grid, spot, unknown);

      if (step.rule == MINADO_RULE_MINES)
        minado_grid_settle (grid, other, MINADO_SPOT_MINE);
      else
        minado_grid_reveal (grid, other, grid->spots[other].number);
    }

  if (on_step == NULL)
    return;
  step.clue = minado_grid_cell (grid, spot);
  for (int i = 0; i < step.adj_cob; i++)
    step.cells[i] = minado_grid_cell (grid, step.cells[i]);
  on_step (&step, data);
}

static inline void
examine (MinadoGrid *grid, int spot, MinadoRuleStepFunc on_step, gpointer data)
{
  if (grid->spots[spot].state == MINADO_SPOT_CLUE && grid->spots[spot].unknown
      && minado_grid_rule (grid, spot) != MINADO_RULE_NONE)
    apply (grid, spot, on_step, data);
}

void
minado_two_rules_run (MinadoGrid *grid, MinadoRuleStepFunc on_step, gpointer data)
{
  /* A rule can only start to apply at a spot that changed, or beside one. */
  while (grid->n_propagated < grid->n_changes)
    {
      MinadoChange change = grid->trail[grid->n_propagated++];

      if (!change.revealed && grid->spots[change.spot].state != MINADO_SPOT_MINE)
        continue;
      examine (grid, change.spot, on_step, data);
      for (int i = 0; i < 8; i++)
        examine (grid, change.spot + grid->step[i], on_step, data);
    }
}

MinadoCell
minado_two_rules_shown (const MinadoGrid *grid, int cell)
{
  const MinadoSpot *spot = &grid->spots[minado_grid_spot (grid, cell)];

  if (spot->state == MINADO_SPOT_CLUE)
    return (MinadoCell)spot->number;
  return spot->state == MINADO_SPOT_MINE ? MINADO_CELL_FLAGGED : MINADO_CELL_COVERED;
}

gboolean
minado_two_rules_would_apply (const MinadoGrid *grid, int cell)
{
  const MinadoSpot *spot = &grid->spots[minado_grid_spot (grid, cell)];

  return minado_rule_for (spot->number + spot->need, minado_directions_count (spot->unknown))
         != MINADO_RULE_NONE;
}
