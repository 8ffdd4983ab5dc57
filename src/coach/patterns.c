/* The names that players give to rows of numbers along a wall of covered cells. */
#include "coach/search.h"

#include <string.h>

/* A line of numbers from the second clue of a step through its first. */
typedef struct
{
  const MinadoSearch *search;
  const MinadoStep *step;
  gboolean reduced;
  int row, col;
  int down, right;
} Line;

/* Only mines that the player can see, or has just been shown, are subtracted. */
static gboolean
is_subtracted (const Line *line, int cell)
{
  return line->reduced && minado_search_knows (line->search, cell)
         && (minado_position_is_flagged (line->search->position, cell)
             || minado_cells_contain (line->step->known_mines, cell));
}

/* The @index-th number of the line, or -1. Clears *@walled if the covered cells seen so far do not
 * all lie on the one side that *@side remembers. */
static int
read_number (const Line *line, int index, int *side, gboolean *walled)
{
  const MinadoPosition *position = line->search->position;
  const MinadoShape *shape = &position->shape;
  int clue =
      minado_shape_cell (shape, line->row + index * line->down, line->col + index * line->right);

  if (clue == MINADO_NO_CELL || minado_position_is_covered (position, clue))
    return -1;

  int neighbours[8];
  int count = minado_shape_neighbours (shape, clue, neighbours);
  int number = position->cells[clue];

  for (int i = 0; i < count; i++)
    if (is_subtracted (line, neighbours[i]))
      number--;
    else if (minado_position_is_covered (position, neighbours[i]))
      {
        int offset = line->down == 0 ? minado_shape_row (shape, neighbours[i]) - line->row
                                     : minado_shape_col (shape, neighbours[i]) - line->col;

        *walled &= offset != 0 && offset != -*side;
        *side = offset;
      }
  return number;
}

static const char *
name_line (const Line *line)
{
  gboolean walled = TRUE;
  int side = 0;

  if (read_number (line, 0, &side, &walled) != 1)
    return NULL;

  int second = read_number (line, 1, &side, &walled);
  if (second != 2)
    return second == 1 && !minado_step_is_mine (line->step) ? "1-1" : NULL;

  int third = read_number (line, 2, &side, &walled);
  if (third == 1 && walled)
    return "1-2-1";
  return third == 2 && read_number (line, 3, &side, &walled) == 1 && walled ? "1-2-2-1" : "1-2";
}

void
minado_search_name_pattern (const MinadoSearch *self, MinadoStep *step)
{
  const MinadoShape *shape = &self->position->shape;
  const int *clues = minado_cells (step->clues);
  Line line = {
    self, step, FALSE, minado_shape_row (shape, clues[1]), minado_shape_col (shape, clues[1]), 0, 0
  };

  line.down = minado_shape_row (shape, clues[0]) - line.row;
  line.right = minado_shape_col (shape, clues[0]) - line.col;
  if (ABS (line.down) + ABS (line.right) != 1)
    return;

  const char *plain = name_line (&line);
  line.reduced = TRUE;
  const char *reduced = name_line (&line);

  step->pattern_reduced = reduced != NULL && (plain == NULL || strlen (reduced) > strlen (plain));
  step->pattern = step->pattern_reduced ? reduced : plain;
}
