#include "solver/estimate.h"

#include "solver/outline.h"

#include <math.h>

#define ROUNDS 24
#define MARGIN 0.001

static void
fit_clue (const MinadoOutline *outline, const MinadoOutlineClue *clue, int need, double *risks)
{
  double mined = 0;
  int cells = 0;

  for (int i = 0; i < clue->n_groups; i++)
    {
      mined += outline->groups[clue->groups[i]].size * risks[clue->groups[i]];
      cells += outline->groups[clue->groups[i]].size;
    }

  double factor = need * (cells - mined) / (mined * (cells - need));
  for (int i = 0; i < clue->n_groups; i++)
    {
      double *risk = &risks[clue->groups[i]];
      double scaled = *risk * factor / (*risk * factor + 1 - *risk);

      *risk = CLAMP (scaled, MARGIN, 1 - MARGIN);
    }
}

void
minado_part_estimate (MinadoPart *part, MinadoGrid *grid, double tilt, MinadoCounter *counter)
{
  MinadoOutline outline;

  minado_outline_trace (&outline, grid, part->spots[0], counter);

  double *risks = minado_buffer_reserve (&counter->tallies, double, outline.n_groups);
  double density = 1 / (1 + exp (-tilt));

  for (int i = 0; i < outline.n_groups; i++)
    risks[i] = CLAMP (density, 0.05, 0.95);
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < outline.n_clues; i++)
      fit_clue (&outline, &outline.clues[i], grid->spots[outline.clues[i].spot].need, risks);

  /* The outline has the part's groups, in another order. */
  for (int i = 0; i < outline.n_groups; i++)
    for (int j = 0; j < outline.groups[i].size; j++)
      counter->clue_index[outline.spots[outline.groups[i].first + j]] = i;
  for (int i = 0; i < part->n_groups; i++)
    part->groups[i].risk = risks[counter->clue_index[part->spots[part->groups[i].first]]];
  part->weighed = TRUE;
}
