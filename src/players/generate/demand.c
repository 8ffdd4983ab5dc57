#include "players/generate/check.h"
#include "players/generate/playthrough.h"
#include "players/generate/puzzle.h"

gboolean
minado_puzzle_demand (const MinadoSetup *puzzle, MinadoDemand *demand, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);
  g_auto (MinadoPlaythrough) play = { 0 };

  *demand = MINADO_DEMAND_TWO_RULES;
  if (check->solved)
    return TRUE;

  /* Once every mine is found, the total clears the rest: so finding them all is opening it all. */
  minado_playthrough_init (&play, check->end);
  if (!minado_playthrough_advance (&play, puzzle->layout, cancellable, error))
    return FALSE;
  *demand = play.safe_left == 0 ? MINADO_DEMAND_DEEPER_LOGIC : MINADO_DEMAND_GUESS;
  return TRUE;
}
