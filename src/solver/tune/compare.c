#include "solver/tune/compare.h"

#include "solver/tune/dealer.h"
#include "solver/tune/weights-file.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* The games played on from each guess on which versions differ. */
#define REPLAYS 4

#define INTEGER(name, most)                                                                        \
  {                                                                                                \
#name, G_STRUCT_OFFSET(MinadoEffort, name), TRUE, most                                         \
  }
#define SHARE(name)                                                                                \
  {                                                                                                \
#name, G_STRUCT_OFFSET(MinadoEffort, name), FALSE, 1                                           \
  }

static const struct
{
  const char *name;
  glong offset;
  gboolean is_integer;
  double most;
} settings[] = {
  INTEGER (fifty_fifties, 1),
  INTEGER (endgame_layouts, G_MAXUINT16),
  INTEGER (endgame_work, G_MAXINT),
  INTEGER (candidates, MINADO_MAX_CANDIDATES),
  SHARE (min_safety),
  SHARE (tail),
  INTEGER (rounds, MINADO_MAX_ROUNDS),
  INTEGER (round[0].rivals, MINADO_MAX_CANDIDATES),
  SHARE (round[0].margin),
  SHARE (round[0].reach),
  INTEGER (round[1].rivals, MINADO_MAX_CANDIDATES),
  SHARE (round[1].margin),
  SHARE (round[1].reach),
  INTEGER (few_cells, G_MAXINT),
  INTEGER (replies, MINADO_MAX_CANDIDATES),
  INTEGER (lookahead_work, G_MAXINT),
};

typedef struct
{
  const char *name;
  MinadoEffort effort;
  MinadoNetwork weights;
  MinadoGuesser guesser;

  int cell;    /* its guess in the position at hand */
  double gain; /* over the first version, in the game at hand */
  double sum, squares;
  int n_differences;
  clock_t ticks;
} Version;

typedef struct
{
  MinadoFrontier frontier;
  MinadoSelfPlay *replayer;
  Version *versions;
  int n_versions;
  double *values; /* of guessing each cell in the position at hand, or NAN */
} Comparison;

static gboolean
apply_change (Version *version, const char *change, GError **error)
{
  if (g_str_has_prefix (change, "weights="))
    return minado_weights_read (&version->weights, strchr (change, '=') + 1, error);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      gsize length = strlen (settings[i].name);
      char *end;

      if (!g_str_has_prefix (change, settings[i].name) || change[length] != '=')
        continue;

      double value = g_ascii_strtod (change + length + 1, &end);
      if (*end || end == change + length + 1 || !(value >= 0 && value <= settings[i].most))
        break;
      if (settings[i].is_integer)
        G_STRUCT_MEMBER (int, &version->effort, settings[i].offset) = (int)value;
      else
        G_STRUCT_MEMBER (double, &version->effort, settings[i].offset) = value;
      return TRUE;
    }
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               "“%s” is not a setting of the effort with a value in its range", change);
  return FALSE;
}

static double
value_of (Comparison *self, const MinadoPosition *position, int cell, guint64 seed)
{
  if (isnan (self->values[cell]))
    {
      double sum = 0;

      for (int replay = 0; replay < REPLAYS; replay++)
        sum += minado_self_play_from (self->replayer, position, cell,
                                      minado_random_new_stream (seed, replay));
      self->values[cell] = sum / REPLAYS;
    }
  return self->values[cell];
}

static void
compare_guesses (Comparison *self, const MinadoPosition *position, guint64 seed)
{
  const Version *first = self->versions;

  minado_frontier_load (&self->frontier, position);
  minado_count_fully (&self->frontier);
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    self->values[cell] = NAN;

  for (Version *version = self->versions; version < self->versions + self->n_versions; version++)
    {
      clock_t start = clock ();

      version->cell =
          minado_grid_cell (&self->frontier.grid, minado_guesser_choose (&version->guesser, NULL));
      version->ticks += clock () - start;
      if (version->cell == first->cell)
        continue;
      version->n_differences++;
      version->gain += value_of (self, position, version->cell, seed)
                       - value_of (self, position, first->cell, seed);
    }
}

static void
play_game (Comparison *self, MinadoPlayer *player, const MinadoSelfPlayOptions *options,
           MinadoRandom random)
{
  g_autoptr (MinadoPosition) position = minado_position_new (&options->shape, options->rule);
  g_autoptr (MinadoLayout) layout = NULL;
  MinadoChoice choice;

  minado_player_reset (player, position);
  while (minado_player_choose (player, &choice, NULL, NULL) && choice.cell != MINADO_NO_CELL)
    {
      if (!layout)
        layout = minado_layout_draw (&options->shape, options->rule, choice.cell, &random);
      else if (!choice.certain)
        compare_guesses (self, position, minado_random_next (&random));
      if (minado_layout_is_mine (layout, choice.cell))
        break;
      position->cells[choice.cell] = minado_layout_number (layout, choice.cell);
      minado_player_see (player, choice.cell, position->cells[choice.cell]);
    }

  for (Version *version = self->versions; version < self->versions + self->n_versions; version++)
    {
      version->sum += version->gain;
      version->squares += version->gain * version->gain;
      version->gain = 0;
    }
}

static void
report (const Version *version, int games)
{
  double mean = version->sum / games;

  g_print ("%+7.3f ± %.3f points (95%%); a game has %.2f other guesses, all taking %.2f ms: %s\n",
           100 * mean, 196 * sqrt ((version->squares / games - mean * mean) / games),
           (double)version->n_differences / games,
           1e3 * (double)version->ticks / CLOCKS_PER_SEC / games, version->name);
}

static void
run (Version *versions, int n_versions, const MinadoSelfPlayOptions *options, guint64 seed,
     int games)
{
  MinadoSelfPlayOptions replays = { .shape = options->shape,
                                    .rule = options->rule,
                                    .effort = minado_effort_for (MINADO_STRENGTH_FAST),
                                    .weights = options->weights,
                                    .horizon = options->horizon };
  g_autoptr (MinadoSelfPlay) replayer = minado_self_play_new (&replays);
  g_autoptr (MinadoPosition) covered = minado_position_new (&options->shape, options->rule);
  g_autoptr (MinadoPlayer) player = minado_player_new (covered, MINADO_STRENGTH_FAST);
  g_autofree double *values = g_new (double, minado_shape_cells (&options->shape));
  Comparison self = {
    .replayer = replayer, .versions = versions, .n_versions = n_versions, .values = values
  };

  minado_frontier_init (&self.frontier, &options->shape, G_MAXINT);
  for (int i = 0; i < n_versions; i++)
    {
      minado_guesser_init (&versions[i].guesser, &self.frontier, &versions[i].effort);
      versions[i].guesser.weights = &versions[i].weights;
    }
  for (int game = 0; game < games; game++)
    play_game (&self, player, options, minado_random_new_stream (seed, game));
  for (int i = 0; i < n_versions; i++)
    {
      report (&versions[i], games);
      minado_guesser_clear (&versions[i].guesser);
    }
  minado_frontier_clear (&self.frontier);
}

gboolean
minado_compare (const MinadoSelfPlayOptions *options, guint64 seed, int games, char **variants,
                GError **error)
{
  int n_versions = (int)g_strv_length (variants) + 1;
  g_autofree Version *versions = g_new0 (Version, n_versions);

  for (int i = 0; i < n_versions; i++)
    {
      g_auto (GStrv) changes = g_strsplit (i > 0 ? variants[i - 1] : "", ",", -1);

      versions[i].name = i > 0 ? variants[i - 1] : "as it is";
      versions[i].effort = *options->effort;
      versions[i].weights = *options->weights;
      for (int j = 0; changes[j]; j++)
        if (!apply_change (&versions[i], changes[j], error))
          return FALSE;
    }
  run (versions, n_versions, options, seed, games);
  return TRUE;
}
