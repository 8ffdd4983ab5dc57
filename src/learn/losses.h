/* What the stored reviews of some games come to. */
#pragma once

#include "learn/diagnosis.h"
#include "store/history.h"

/* A trend sets the latest games against as many before them: half of all, but at most this many. */
#define MINADO_TREND_GAMES 100
#define MINADO_SLOWEST_SHOWN 4

typedef struct
{
  MinadoCause cause;
  MinadoTheme theme; /* the commonest */
  guint count;
  guint lately;
  guint before;
} MinadoLoss;

typedef struct
{
  MinadoTheme theme;
  MinadoThemeTime time;
} MinadoSlowTheme;

typedef struct
{
  guint n_reviewed;
  guint n_waiting;
  guint n_lost;
  guint span; /* of the trend, in games */

  /* Over the games whose luck is known. */
  guint n_rated;
  double win_rate;
  double rate_by_luck;

  /* The commonest first: each cause once, but a missed pattern once for each theme. */
  guint n_losses;
  MinadoLoss losses[MINADO_N_CAUSES + MINADO_N_THEMES];

  guint n_slowest;
  MinadoSlowTheme slowest[MINADO_N_THEMES];
} MinadoLosses;

/* @games are MinadoHistoryEntry, oldest first. It reads the database, so it belongs in a job. */
MinadoLosses *minado_losses_new (const GPtrArray *games, GCancellable *cancellable, GError **error);
