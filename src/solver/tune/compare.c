#include "solver/tune/compare.h"

#include <math.h>
#include <string.h>
#include <time.h>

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
  INTEGER (flips, 1),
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
  INTEGER (round[1].clues, G_MAXINT),
  INTEGER (replies, MINADO_MAX_CANDIDATES),
};

static gboolean
apply_change (MinadoEffort *effort, const char *change, GError **error)
{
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
        G_STRUCT_MEMBER (int, effort, settings[i].offset) = (int)value;
      else
        G_STRUCT_MEMBER (double, effort, settings[i].offset) = value;
      return TRUE;
    }
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               "“%s” is not a setting of the effort with a value in its range", change);
  return FALSE;
}

/* Prints the mean of the games' values less @baseline, and returns the values. */
static double *
measure (const char *name, const MinadoSelfPlayOptions *options, guint64 seed, int games,
         const double *baseline)
{
  g_autoptr (MinadoSelfPlay) self_play = minado_self_play_new (options);
  double *values = g_new (double, games);
  double sum = 0, squares = 0;
  clock_t start = clock ();

  for (int game = 0; game < games; game++)
    {
      values[game] = minado_self_play_game (self_play, minado_random_new_stream (seed, game), NULL);

      double difference = values[game] - (baseline ? baseline[game] : 0);
      sum += difference;
      squares += difference * difference;
    }

  double mean = sum / games;
  g_print ("%+8.3f ± %.3f points (95%%), %.2f ms a game: %s\n", 100 * mean,
           196 * sqrt ((squares / games - mean * mean) / games),
           1e3 * (double)(clock () - start) / CLOCKS_PER_SEC / games, name);
  return values;
}

gboolean
minado_compare (const MinadoSelfPlayOptions *options, guint64 seed, int games, char **variants,
                GError **error)
{
  guint n_variants = g_strv_length (variants);
  g_autofree MinadoEffort *efforts = g_new (MinadoEffort, n_variants);

  for (guint i = 0; i < n_variants; i++)
    {
      g_auto (GStrv) changes = g_strsplit (variants[i], ",", -1);

      efforts[i] = *options->effort;
      for (int j = 0; changes[j]; j++)
        if (!apply_change (&efforts[i], changes[j], error))
          return FALSE;
    }

  g_autofree double *baseline = measure ("as it is", options, seed, games, NULL);
  for (guint i = 0; i < n_variants; i++)
    {
      MinadoSelfPlayOptions variant = *options;

      variant.effort = &efforts[i];
      g_free (measure (variants[i], &variant, seed, games, baseline));
    }
  return TRUE;
}
