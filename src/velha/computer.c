#include "velha/computer.h"

/* Beyond any score. */
#define UNREACHED (MINADO_VELHA_CELLS + 1)

/* What the game is worth to the player who has just moved, if both play perfectly from here: 0 for
 * a draw, and for a win more the more cells it leaves free. A value outside @floor to @ceiling is
 * only a bound (negamax with alpha-beta pruning). */
static int
score (MinadoVelhaSet mover, MinadoVelhaSet other, int floor, int ceiling)
{
  MinadoVelhaSet vacant = MINADO_VELHA_ALL & ~(mover | other);

  if (minado_velha_lines_in (mover) != 0)
    return 1 + __builtin_popcount (vacant);
  if (vacant == 0)
    return 0;

  for (int reply = 0; reply < MINADO_VELHA_CELLS && floor < ceiling; reply++)
    if (minado_velha_set_has (vacant, reply))
      {
        int value = -score (other | 1U << reply, mover, -ceiling, -floor);
        ceiling = MIN (ceiling, value);
      }
  return ceiling;
}

MinadoVelhaSet
minado_velha_candidates (char m[3][3], char gamer, MinadoVelhaSkill skill)
{
  MinadoVelhaSet own = minado_velha_cells_of (m, gamer);
  MinadoVelhaSet other = minado_velha_cells_of (m, minado_velha_opponent (gamer));
  MinadoVelhaSet candidates = 0;
  int best = -UNREACHED;

  for (int cell = 0; cell < MINADO_VELHA_CELLS; cell++)
    {
      if (minado_velha_set_has (own | other, cell))
        continue;

      MinadoVelhaSet after = own | 1U << cell;
      int value = skill == MINADO_VELHA_PERFECT ? score (after, other, -UNREACHED, UNREACHED)
                                                : minado_velha_lines_in (after) != 0;
      if (value > best)
        {
          best = value;
          candidates = 0;
        }
      if (value == best)
        candidates |= 1U << cell;
    }
  return candidates;
}

int
minado_velha_choose (char m[3][3], char gamer, MinadoVelhaSkill skill, guint32 luck)
{
  g_return_val_if_fail (minado_velha_status (m) == MINADO_VELHA_PLAYING, 0);

  MinadoVelhaSet candidates = minado_velha_candidates (m, gamer, skill);

  for (guint skip = luck % (guint)__builtin_popcount (candidates); skip > 0; skip--)
    candidates &= candidates - 1;
  return __builtin_ctz (candidates);
}
