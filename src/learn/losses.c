#include "learn/losses.h"

#include "store/reviews.h"

#include <math.h>

#define TIMED_GAMES 200
#define FEWEST_TIMED_MOVES 3

typedef struct
{
  MinadoLosses *result;
  GByteArray *ends; /* of each reviewed game, the latest first: its place in `counts` */
  guint counts[MINADO_N_CAUSES][MINADO_N_THEMES];
  MinadoThemeTime times[MINADO_N_THEMES];
  guint n_unlucky; /* of the rated games */
} Tally;

/* What a later version stored may be unknown here. */
static MinadoTheme
theme_named (const char *nick)
{
  MinadoTheme theme = MINADO_N_THEMES - 1;

  while (theme > MINADO_THEME_ONE_NUMBER && !g_str_equal (nick, minado_theme_nick (theme)))
    theme--;
  return theme;
}

static void
count_game (Tally *self, MinadoDatabase *database, const MinadoHistoryEntry *game)
{
  MinadoLosses *result = self->result;
  MinadoStoredReview review;
  MinadoStoredTime time;

  if (!minado_reviews_get (database, game->id, &review))
    {
      result->n_waiting++;
      return;
    }

  MinadoCause cause = minado_cause_parse (review.cause);
  MinadoTheme theme = theme_named (review.theme);

  self->counts[cause][theme]++;
  g_byte_array_append (self->ends, &(guint8){ cause * MINADO_N_THEMES + theme }, 1);
  result->n_reviewed++;
  result->n_lost += cause != MINADO_CAUSE_NONE;
  if (isfinite (review.by_luck))
    {
      result->n_rated++;
      self->n_unlucky += cause == MINADO_CAUSE_LUCK;
      result->win_rate += game->summary.outcome == MINADO_OUTCOME_WON;
      result->rate_by_luck += review.by_luck;
    }
  for (int i = 0; result->n_reviewed <= TIMED_GAMES && i < MINADO_N_THEMES
                  && minado_reviews_get_time (database, game->id, i, &time);
       i++)
    {
      self->times[theme_named (time.theme)].count += time.count;
      self->times[theme_named (time.theme)].total_ms += time.total_ms;
    }
}

/* Adds the losses to @cause with a theme from @first to @last, if there are any. */
static void
list_loss (const Tally *self, MinadoCause cause, MinadoTheme first, MinadoTheme last)
{
  MinadoLosses *result = self->result;
  MinadoLoss loss = { .cause = cause, .theme = first };

  for (MinadoTheme theme = first; theme <= last; theme++)
    {
      loss.count += self->counts[cause][theme];
      if (self->counts[cause][theme] > self->counts[cause][loss.theme])
        loss.theme = theme;
    }
  for (guint age = 0; age < 2 * result->span; age++)
    if (self->ends->data[age] >= cause * MINADO_N_THEMES + first
        && self->ends->data[age] <= cause * MINADO_N_THEMES + last)
      (*(age < result->span ? &loss.lately : &loss.before))++;
  if (loss.count > 0)
    result->losses[result->n_losses++] = loss;
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (int)((const MinadoLoss *)b)->count - (int)((const MinadoLoss *)a)->count;
}

static int
compare_times (gconstpointer a, gconstpointer b, gpointer unused)
{
  const MinadoThemeTime *one = &((const MinadoSlowTheme *)a)->time;
  const MinadoThemeTime *other = &((const MinadoSlowTheme *)b)->time;
  gint64 difference = other->total_ms / other->count - one->total_ms / one->count;

  return (difference > 0) - (difference < 0);
}

static void
conclude (const Tally *self)
{
  MinadoLosses *result = self->result;

  result->span = MIN (result->n_reviewed / 2, MINADO_TREND_GAMES);
  result->win_rate /= MAX (result->n_rated, 1);
  /* A game that survives several mistakes counts for more than one win, so the mean may stray. */
  result->rate_by_luck = CLAMP (result->rate_by_luck / MAX (result->n_rated, 1), result->win_rate,
                                1 - (double)self->n_unlucky / MAX (result->n_rated, 1));

  for (MinadoCause cause = MINADO_CAUSE_NONE + 1; cause < MINADO_N_CAUSES; cause++)
    if (cause != MINADO_CAUSE_PATTERN)
      list_loss (self, cause, 0, MINADO_N_THEMES - 1);
  for (MinadoTheme theme = 0; theme < MINADO_N_THEMES; theme++)
    {
      list_loss (self, MINADO_CAUSE_PATTERN, theme, theme);
      if (self->times[theme].count >= FEWEST_TIMED_MOVES)
        result->slowest[result->n_slowest++] = (MinadoSlowTheme){ theme, self->times[theme] };
    }
  g_qsort_with_data (result->losses, (int)result->n_losses, sizeof (MinadoLoss), compare_losses,
                     NULL);
  g_qsort_with_data (result->slowest, (int)result->n_slowest, sizeof (MinadoSlowTheme),
                     compare_times, NULL);
  result->n_slowest = MIN (result->n_slowest, MINADO_SLOWEST_SHOWN);
}

MinadoLosses *
minado_losses_new (const GPtrArray *games, GCancellable *cancellable, GError **error)
{
  g_autofree MinadoLosses *self = g_new0 (MinadoLosses, 1);

  if (games->len == 0)
    return g_steal_pointer (&self);

  g_autoptr (MinadoDatabase) database = minado_database_open (MINADO_DATABASE_READ);
  g_autoptr (GByteArray) ends = g_byte_array_new ();
  Tally tally = { .result = self, .ends = ends };

  for (guint i = games->len; i-- > 0;)
    {
      const MinadoHistoryEntry *game = games->pdata[i];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (minado_reviews_concern (&game->summary))
        count_game (&tally, database, game);
    }
  conclude (&tally);
  return minado_database_commit (database, error) ? g_steal_pointer (&self) : NULL;
}
