#include "train/calibration.h"

#include "solver/chances.h"

#define SAFE_MOVES_A_LOOK 20

/* One game's sums. Each position counts by the chance that a real game gets so far. */
typedef struct
{
  int n_positions;
  double weight, stated, won;
} Sums;

typedef struct
{
  guint64 seed;
  Sums (*games)[MINADO_N_TENTHS];
} Calibration;

typedef struct
{
  Sums *sums;
  int n_safe_moves;
} Watch;

static void
look (const MinadoPosition *position, gboolean must_guess, double survival, double value,
      gpointer data)
{
  Watch *watch = data;

  if (!must_guess && watch->n_safe_moves++ % SAFE_MOVES_A_LOOK)
    return;

  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  double chance;

  if (minado_analysis_get_win_chance (analysis, &chance, NULL, NULL) != MINADO_CHANCE_ESTIMATED)
    return;

  Sums *sums = &watch->sums[MIN ((int)(chance * MINADO_N_TENTHS), MINADO_N_TENTHS - 1)];

  sums->n_positions++;
  sums->weight += survival;
  sums->stated += survival * chance;
  sums->won -= value; /* the game's final value is added at its end */
}

static void
play_games (MinadoSelfPlay *self_play, int first, int end, gpointer data)
{
  const Calibration *calibration = data;

  for (int game = first; game < end; game++)
    {
      Watch watch = { calibration->games[game], game };

      minado_self_play_watch (self_play, look, &watch);

      double value = minado_self_play_game (
          self_play, minado_random_new_stream (calibration->seed, game), NULL);
      for (int i = 0; i < MINADO_N_TENTHS; i++)
        watch.sums[i].won += watch.sums[i].n_positions * value;
    }
}

/* A game's positions share their luck, so the interval goes by whole games. */
static MinadoTenth
sum_up (const Calibration *calibration, int n_games, int tenth)
{
  Sums all = { 0 };
  double squares = 0;

  for (int game = 0; game < n_games; game++)
    {
      const Sums *sums = &calibration->games[game][tenth];

      all = (Sums){ all.n_positions + sums->n_positions, all.weight + sums->weight,
                    all.stated + sums->stated, all.won + sums->won };
    }
  if (all.n_positions == 0)
    return (MinadoTenth){ 0 };

  double gap = (all.won - all.stated) / all.weight;
  for (int game = 0; game < n_games; game++)
    {
      const Sums *sums = &calibration->games[game][tenth];

      squares += pow (sums->won - sums->stated - gap * sums->weight, 2);
    }
  return (MinadoTenth){ all.n_positions, all.stated / all.weight, all.won / all.weight,
                        1.96 * sqrt (squares) / all.weight };
}

void
minado_calibration_measure (const MinadoTrial *trial, const MinadoNetwork *judge,
                            MinadoTenth tenths[MINADO_N_TENTHS])
{
  MinadoContender player = { *minado_effort_for (MINADO_STRENGTH_BEST), judge };
  Calibration calibration = { trial->seed, g_malloc0_n (trial->games, sizeof *calibration.games) };

  minado_trial_run (trial, &player, judge, play_games, &calibration);
  for (int i = 0; i < MINADO_N_TENTHS; i++)
    tenths[i] = sum_up (&calibration, trial->games, i);
  g_free (calibration.games);
}
