#include "base/rating.h"

#include "base/i18n.h"

#include <math.h>

#define SCALE 173.7178
#define TAU 0.5
#define TOLERANCE 1e-6
/* However long a run of right or wrong answers. */
#define MIN_VALUE 100
#define MAX_VALUE 3500

typedef struct
{
  double improvement; /* Glickman's delta */
  double variance;    /* his phi² + v */
  double start;       /* the log of the old volatility squared */
} Period;

/* Zero at the log of the new volatility squared. */
static double
slope (const Period *period, double x)
{
  double spread = period->variance + exp (x);

  return exp (x) * (period->improvement * period->improvement - spread) / (2 * spread * spread)
         - (x - period->start) / (TAU * TAU);
}

static double
find_volatility (const Period *period)
{
  double surprise = period->improvement * period->improvement - period->variance;
  double a = period->start, b = surprise > 0 ? log (surprise) : a - TAU;

  while (surprise <= 0 && slope (period, b) < 0)
    b -= TAU;

  gboolean rises_at_a = slope (period, a) > 0;
  while (fabs (b - a) > TOLERANCE)
    {
      double middle = (a + b) / 2;

      *((slope (period, middle) > 0) == rises_at_a ? &a : &b) = middle;
    }
  return exp (a / 2);
}

MinadoRating
minado_rating_update (MinadoRating self, const MinadoMatch *matches, guint count)
{
  double phi = self.deviation / SCALE;
  double information = 0, gain = 0;

  for (const MinadoMatch *match = matches; match < matches + count; match++)
    {
      double weight = 1 / sqrt (1 + 3 * pow (match->deviation / SCALE / G_PI, 2));
      double expected = 1 / (1 + exp (-weight * (self.value - match->rating) / SCALE));

      information += weight * weight * expected * (1 - expected);
      gain += weight * ((match->won ? 1 : 0) - expected);
    }

  Period period = { gain / information, phi * phi + 1 / information, 2 * log (self.volatility) };
  double volatility = find_volatility (&period);
  double variance = 1 / (1 / (phi * phi + volatility * volatility) + information);

  return (MinadoRating){ CLAMP (self.value + SCALE * variance * gain, MIN_VALUE, MAX_VALUE),
                         SCALE * sqrt (variance), volatility };
}

char *
minado_rating_describe (MinadoRating self, int change)
{
  int value = (int)lround (self.value);

  if (self.deviation > MINADO_SETTLED_DEVIATION)
    return g_strdup_printf (_ ("Provisional rating: %d"), value);
  return change == 0 ? g_strdup_printf (_ ("Your rating: %d"), value)
                     : g_strdup_printf (_ ("Your rating: %d (%+d)"), value, change);
}
