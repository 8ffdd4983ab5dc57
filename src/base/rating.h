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

/* Until its deviation falls to this, a rating is provisional: one drill can move it far. */
#define MINADO_SETTLED_DEVIATION 110

/* "Your rating: 1240 (+12)", with no @change if that is 0. A rating that has not settled is called
 * provisional, and its change is left out. */
char *minado_rating_describe (MinadoRating self, int change);

/* After a rating period with these matches, at least one. */
MinadoRating minado_rating_update (MinadoRating self, const MinadoMatch *matches, guint count);
