#include "solver/estimate.h"

#include "solver/grouping.h"

#include <math.h>

#define ROUNDS 24
#define MARGIN 0.001

static void
fit_clue (const MinadoGrouping *grouping, const MinadoGroupingClue *clue, int need, double *risks)
{
  double mined = 0;
  int cells = 0;

  for (int i = 0; i < clue->n_groups; i++)
    {
      mined += grouping->groups[clue->groups[i]].size * risks[clue->groups[i]];
      cells += grouping->groups[clue->groups[i]].size;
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
minado_component_estimate (MinadoComponent *component, MinadoGrid *grid, double tilt,
                           MinadoWorkspace *workspace)
{
  MinadoGrouping grouping;

  minado_grouping_find (&grouping, grid, component->spots[0], workspace);

  double *risks = minado_buffer_reserve (&workspace->tallies, double, grouping.n_groups);
  double density = 1 / (1 + exp (-tilt));

  for (int i = 0; i < grouping.n_groups; i++)
    risks[i] = CLAMP (density, 0.05, 0.95);
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < grouping.n_clues; i++)
      fit_clue (&grouping, &grouping.clues[i], grid->spots[grouping.clues[i].spot].need, risks);

  /* The grouping has the component's groups, in another order. */
  for (int i = 0; i < grouping.n_groups; i++)
    for (int j = 0; j < grouping.groups[i].size; j++)
      workspace->clue_index[grouping.spots[grouping.groups[i].first + j]] = i;
  for (int i = 0; i < component->n_groups; i++)
    component->groups[i].risk =
        risks[workspace->clue_index[component->spots[component->groups[i].first]]];
  component->weighed = TRUE;
}
