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

/* A bound from above on @sign times the mines. Whatever price each number is given, the mines add
 * up to the numbers at their prices, plus 1 less its numbers' prices for each mined cell. Counting
 * only the cells where that is a gain gives a bound, and each round moves the prices to lower it.
 */
static int
bound (const MinadoGrouping *grouping, const MinadoGrid *grid, int sign)
{
  g_autofree double *prices = g_new0 (double, grouping->n_clues);
  g_autofree int *excess = g_new0 (int, grouping->n_clues);
  double least = HUGE_VAL;

  for (int round = 0; round < ROUNDS; round++)
    {
      double sum = 0;

      for (int i = 0; i < grouping->n_clues; i++)
        {
          prices[i] += excess[i] * 0.25 / (round + 1);
          excess[i] = -grid->spots[grouping->clues[i].spot].need;
          sum -= prices[i] * excess[i];
        }
      for (const MinadoGroupingGroup *group = grouping->groups;
           group < grouping->groups + grouping->n_groups; group++)
        {
          double gain = sign;

          for (int i = 0; i < group->n_clues; i++)
            gain -= prices[group->clues[i]];
          for (int i = 0; i < group->n_clues && gain > 0; i++)
            excess[group->clues[i]] += group->size;
          sum += MAX (gain, 0) * group->size;
        }
      least = MIN (least, sum);
    }
  return (int)floor (least + MARGIN);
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
  component->fewest = -bound (&grouping, grid, -1);
  component->most = bound (&grouping, grid, 1);
  component->weighed = TRUE;
  workspace->work += 16 * (gint64)ROUNDS * grouping.n_groups;
}
