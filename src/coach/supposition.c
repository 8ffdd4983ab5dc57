#include "coach/supposition.h"

#include "base/i18n.h"
#include "coach/mention.h"
#include "core/phrases.h"

/* What the supposition has led to so far. */
typedef struct
{
  const MinadoPosition *position;
  const GArray *clues;
  GArray *mines;
  GArray *safe;
  GPtrArray *clauses;
} Chain;

/* What a number still needs, and the cells where it could find it. */
typedef struct
{
  int need;
  int n_open;
  int open[8];
} Rest;

static Rest
rest_of (const Chain *chain, int clue)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&chain->position->shape, clue, neighbours);
  Rest rest = { .need = chain->position->cells[clue] };

  for (int i = 0; i < count; i++)
    if (minado_cells_contain (chain->mines, neighbours[i]))
      rest.need--;
    else if (minado_position_is_covered (chain->position, neighbours[i])
             && !minado_cells_contain (chain->safe, neighbours[i]))
      rest.open[rest.n_open++] = neighbours[i];
  return rest;
}

/* Adds what @clue would do, if anything, and returns whether that is a contradiction. */
static gboolean
follow_clue (Chain *chain, int clue)
{
  Rest rest = rest_of (chain, clue);
  MinadoRule rule = minado_rule_for (rest.need, rest.n_open);

  if (rule == MINADO_RULE_NONE)
    return FALSE;

  g_autofree char *number = minado_mention_clues (chain->position, chain->clues, &clue, 1);

  if (rule == MINADO_RULE_BROKEN)
    {
      g_ptr_array_add (chain->clauses,
                       g_strdup_printf (rest.need < 0 ? _ ("%s would touch too many mines")
                                                      : _ ("%s would run out of room"),
                                        number));
      return TRUE;
    }

  g_autofree char *spoken =
      minado_phrase_places (&chain->position->shape, rest.open, (guint)rest.n_open);
  g_autofree char *places = minado_mention (spoken, _ ("beside it"));
  g_array_append_vals (rule == MINADO_RULE_SAFE ? chain->safe : chain->mines, rest.open,
                       (guint)rest.n_open);
  g_ptr_array_add (chain->clauses,
                   rule == MINADO_RULE_SAFE
                       ? g_strdup_printf (_ ("%s would clear its other neighbours"), number)
                       : g_strdup_printf (minado_ngettext ("%s would force a mine %s",
                                                           "%s would force mines %s", rest.n_open),
                                          number, places));
  return FALSE;
}

/* Weighs @hub against all the numbers that share cells with it, and returns whether they leave it
 * too few mines or too many. */
static gboolean
weigh_hub (Chain *chain, int hub)
{
  g_autoptr (GArray) others = minado_cells_new ();
  Rest rest = rest_of (chain, hub);
  int sharers[8] = { 0 };
  int most = 0;
  int least = 0;

  for (guint i = 0; i < chain->clues->len; i++)
    {
      int other = minado_cells (chain->clues)[i];
      Rest theirs = rest_of (chain, other);
      int shared = 0;

      for (int j = 0; j < rest.n_open && other != hub; j++)
        if (minado_cells_touch (&chain->position->shape, other, rest.open[j]))
          {
            sharers[j]++;
            shared++;
          }
      if (shared == 0)
        continue;
      g_array_append_val (others, other);
      most += MIN (theirs.need, shared);
      least += MAX (0, theirs.need - (theirs.n_open - shared));
    }
  for (int j = 0; j < rest.n_open; j++)
    {
      most += sharers[j] == 0;
      least -= MAX (0, sharers[j] - 1); /* one mine there would serve several numbers */
    }
  if (least <= rest.need && rest.need <= most)
    return FALSE;

  g_autofree char *number = minado_mention_clues (chain->position, chain->clues, &hub, 1);
  g_autofree char *numbers =
      minado_mention_clues (chain->position, chain->clues, minado_cells (others), others->len);
  g_ptr_array_add (
      chain->clauses,
      rest.need > most
          ? g_strdup_printf (_ ("%s could not get enough mines without overloading %s"), number,
                             numbers)
          : g_strdup_printf (minado_ngettext ("%s would push too many mines against %s",
                                              "%s would together push too many mines against %s",
                                              others->len),
                             numbers, number));
  return TRUE;
}

char *
minado_follow_opposite (const MinadoPosition *position, const MinadoStep *step)
{
  g_autoptr (GArray) mines = g_array_copy (step->known_mines);
  g_autoptr (GArray) safe = minado_cells_new ();
  g_autoptr (GPtrArray) clauses = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  Chain chain = { position, step->clues, mines, safe, clauses };
  guint n_clues = step->clues->len;
  gboolean refuted = FALSE;

  g_array_append_vals (minado_step_is_mine (step) ? safe : mines, minado_step_proved (step)->data,
                       1);
  for (guint i = 0; i < n_clues * n_clues && !refuted; i++)
    refuted = follow_clue (&chain, minado_cells (step->clues)[i % n_clues]);
  for (guint i = 0; i < n_clues && !refuted; i++)
    refuted = weigh_hub (&chain, minado_cells (step->clues)[i]);
  return refuted ? g_strjoinv ("; ", (char **)clauses->pdata) : NULL;
}
