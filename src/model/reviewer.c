#include "model/reviewer.h"

#include "learn/diagnosis.h"
#include "model/job.h"
#include "store/mistakes.h"
#include "store/reviews.h"

#include <math.h>

/* Long enough for the game to be stored, and for its verdict and its motion to come first. */
#define DELAY_MS 1500

/* A batch is one write, which History answers by reading everything again. */
#define BATCH_GAMES 2000
#define BATCH_US ((gint64)2 * G_USEC_PER_SEC)

/* Only the latest mistakes are kept, so those of much older games need not be filed. */
#define FILED_GAMES ((gint64)500)

struct _MinadoReviewer
{
  GObject parent_instance;

  MinadoSession *session;
  gboolean is_timed;
  gboolean has_news; /* since the running batch made its list */
  guint timer;
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE (MinadoReviewer, minado_reviewer, G_TYPE_OBJECT)

static void
free_diagnosis (gpointer diagnosis)
{
  if (diagnosis != NULL)
    minado_diagnosis_free (diagnosis);
}

/* Adds to @found: NULL for a game that can never be reviewed, so that it is not tried again. */
static gboolean
diagnose (gint64 id, gboolean files_mistakes, GPtrArray *found, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoGame) game =
      minado_history_read_game (&(MinadoHistoryEntry){ .id = id }, &error);
  g_autoptr (MinadoDiagnosis) diagnosis =
      game != NULL ? minado_diagnosis_new (game, cancellable, &error) : NULL;

  if (error != NULL && error->domain == G_IO_ERROR && error->code != G_IO_ERROR_NOT_FOUND)
    return FALSE;
  for (guint i = 0; files_mistakes && diagnosis != NULL && i < diagnosis->mistakes->len; i++)
    if (!minado_mistakes_add (diagnosis->mistakes->pdata[i], minado_game_get_notes (game)->date,
                              NULL))
      return FALSE;
  g_ptr_array_add (found, g_steal_pointer (&diagnosis));
  return TRUE;
}

static void
store (MinadoDatabase *database, gint64 id, const MinadoDiagnosis *diagnosis)
{
  static const MinadoDiagnosis blank = { .by_luck = NAN };
  const MinadoDiagnosis *found = diagnosis != NULL ? diagnosis : &blank;

  minado_reviews_add (database, id,
                      &(MinadoStoredReview){ minado_cause_nick (found->cause),
                                             minado_theme_nick (found->theme), found->by_luck });
  for (MinadoTheme theme = 0; theme < MINADO_N_THEMES; theme++)
    if (found->times[theme].count > 0)
      minado_reviews_add_time (database, id,
                               &(MinadoStoredTime){ minado_theme_nick (theme),
                                                    found->times[theme].count,
                                                    found->times[theme].total_ms });
}

static GArray *
list_missing (gint64 *latest)
{
  g_autoptr (MinadoDatabase) database = minado_database_open (MINADO_DATABASE_READ);

  *latest =
      minado_database_query_number (database, "SELECT max (id) FROM games WHERE NOT imported");
  return minado_reviews_list_missing (database, BATCH_GAMES);
}

/* Returns whether it stored any, so that there may be more. A failure of the database is History's
 * to report. */
static gpointer
review_batch (gpointer unused, GCancellable *cancellable, GError **error)
{
  gint64 latest = 0, deadline = g_get_monotonic_time () + BATCH_US;
  g_autoptr (GArray) ids = list_missing (&latest);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (free_diagnosis);

  for (guint i = 0; i < ids->len && (i == 0 || g_get_monotonic_time () < deadline); i++)
    {
      gint64 id = g_array_index (ids, gint64, i);

      if (!diagnose (id, id > latest - FILED_GAMES, found, cancellable))
        break;
    }
  if (found->len == 0 || g_cancellable_is_cancelled (cancellable))
    return NULL;

  g_autoptr (MinadoDatabase) database = minado_database_open (MINADO_DATABASE_WRITE);
  for (guint i = 0; i < found->len; i++)
    store (database, g_array_index (ids, gint64, i), found->pdata[i]);
  return GINT_TO_POINTER (minado_database_commit (database, error));
}

static void start (MinadoReviewer *self);

static void
reviewed_cb (gpointer owner, gpointer has_stored, const GError *error)
{
  MinadoReviewer *self = owner;

  self->has_news |= has_stored != NULL;
  start (self);
}

static void
start (MinadoReviewer *self)
{
  static const MinadoJob job = { review_batch, NULL, NULL, reviewed_cb };

  if (!self->has_news || self->is_timed || self->running != NULL)
    return;
  self->has_news = FALSE;
  minado_job_start (&job, &self->running, self, NULL);
}

static void
delay_over_cb (gpointer data)
{
  MinadoReviewer *self = data;

  self->timer = 0;
  minado_reviewer_wake (self);
}

static void
rest (MinadoReviewer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  minado_job_cancel (&self->running);
}

static void
changed_cb (MinadoReviewer *self)
{
  MinadoSessionState state = minado_session_get_state (self->session);
  gboolean is_timed = state == MINADO_SESSION_PLAYING || state == MINADO_SESSION_GENERATING;

  if (is_timed == self->is_timed)
    return;
  self->is_timed = is_timed;
  rest (self);
  if (minado_session_is_over (self->session))
    self->timer = g_timeout_add_once (DELAY_MS, delay_over_cb, self);
}

void
minado_reviewer_follow (MinadoReviewer *self, MinadoSession *session)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_set_object (&self->session, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
}

void
minado_reviewer_wake (MinadoReviewer *self)
{
  self->has_news = TRUE;
  start (self);
}

static void
minado_reviewer_dispose (GObject *object)
{
  rest (MINADO_REVIEWER (object));
  g_clear_object (&MINADO_REVIEWER (object)->session);
  G_OBJECT_CLASS (minado_reviewer_parent_class)->dispose (object);
}

static void
minado_reviewer_class_init (MinadoReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_reviewer_dispose;
}

static void
minado_reviewer_init (MinadoReviewer *self)
{
}
