/* Ratings by Mark Glickman's Glicko-2. */
#pragma once

#include <glib.h>

typedef struct
{
  double value;
  double deviation;
  double volatility;
} MinadoRating;

#define MINADO_FIRST_RATING ((MinadoRating){ 1100, 350, 0.06 })

/* A drill is met only once, so its rating is never updated, and stays this uncertain. */
#define MINADO_DRILL_DEVIATION 100

typedef struct
{
  double rating; /* the opponent's */
  double deviation;
  gboolean won;
} MinadoMatch;

/* After a rating period with these matches, at least one. */
MinadoRating minado_rating_update (MinadoRating self, const MinadoMatch *matches, guint count);
