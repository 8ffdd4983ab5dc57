#include "store/saved-game.h"

#include "store/game-writer.h"

/* How far back from their ends two lists of moves must agree to be taken as having the same
 * beginning. Comparing all of a million moves would delay a click. */
#define COMPARED_MOVES 512

struct _MinadoSavedGame
{
  GObject parent_instance;

  MinadoGameWriter *writer; /* started on first use */
  GAsyncQueue *failures;    /* char *, from the writer */
  GSource *failure_source;

  /* What the writer was last told. */
  MinadoLayout *layout;
  GArray *moves;
  GArray *undone;
};

G_DEFINE_FINAL_TYPE (MinadoSavedGame, minado_saved_game, G_TYPE_OBJECT)

static guint failed_signal;

static gboolean
dispatch_when_woken (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

static gboolean
emit_failures_cb (gpointer data)
{
  g_autoptr (MinadoSavedGame) self = g_object_ref (data);

  for (char *message = NULL; (message = g_async_queue_try_pop (self->failures)) != NULL;
       g_free (message))
    g_signal_emit (self, failed_signal, 0, message);
  return G_SOURCE_CONTINUE;
}

static void
write_failed_cb (char *message, gpointer data)
{
  MinadoSavedGame *self = data;

  g_async_queue_push (self->failures, message);
  g_source_set_ready_time (self->failure_source, 0);
}

static void
minado_saved_game_finalize (GObject *object)
{
  MinadoSavedGame *self = MINADO_SAVED_GAME (object);

  g_clear_pointer (&self->writer, minado_game_writer_free);
  g_source_destroy (self->failure_source);
  g_source_unref (self->failure_source);
  g_async_queue_unref (self->failures);
  g_clear_pointer (&self->layout, minado_layout_unref);
  g_array_unref (self->moves);
  g_array_unref (self->undone);
  G_OBJECT_CLASS (minado_saved_game_parent_class)->finalize (object);
}

static void
minado_saved_game_class_init (MinadoSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_saved_game_finalize;
  failed_signal = g_signal_new ("failed", MINADO_TYPE_SAVED_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
minado_saved_game_init (MinadoSavedGame *self)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_when_woken };

  self->moves = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  self->undone = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  self->failures = g_async_queue_new_full (g_free);
  self->failure_source = g_source_new (&funcs, sizeof (GSource));
  g_source_set_callback (self->failure_source, emit_failures_cb, self, NULL);
  g_source_attach (self->failure_source, g_main_context_get_thread_default ());
}

MinadoSavedGame *
minado_saved_game_new (void)
{
  return g_object_new (MINADO_TYPE_SAVED_GAME, NULL);
}

static MinadoGameWriter *
ensure_writer (MinadoSavedGame *self)
{
  if (self->writer == NULL)
    self->writer = minado_game_writer_new (minado_game_slot_new (), write_failed_cb, self);
  return self->writer;
}

MinadoRecord *
minado_saved_game_load (MinadoSavedGame *self, GError **error)
{
  g_return_val_if_fail (self->writer == NULL, NULL);

  MinadoGameSlot *slot = minado_game_slot_new ();
  g_autoptr (GError) failure = NULL;
  MinadoRecord *record = minado_game_slot_read (slot, &failure);

  self->writer = minado_game_writer_new (slot, write_failed_cb, self);
  if (record != NULL)
    minado_saved_game_update (self, record, FALSE);

  if (failure != NULL && record != NULL)
    write_failed_cb (g_strdup (failure->message), self);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return record;
}

static gboolean
same_move (const GArray *list, const GArray *other, guint index)
{
  const MinadoMove *move = &g_array_index (list, MinadoMove, index);
  const MinadoMove *twin = &g_array_index (other, MinadoMove, index);

  return move->kind == twin->kind && move->cell == twin->cell && move->time_ms == twin->time_ms;
}

/* Brings @known up to @current, copies what it lacked to @added, and returns how many it kept. */
static guint
catch_up (GArray *known, const GArray *current, GArray *added)
{
  guint kept = MIN (known->len, current->len);

  for (guint i = kept; i > 0 && kept - i < COMPARED_MOVES; i--)
    if (!same_move (known, current, i - 1))
      kept = i - 1;

  g_array_set_size (known, kept);
  if (kept < current->len)
    {
      g_array_append_vals (added, &g_array_index (current, MinadoMove, kept), current->len - kept);
      g_array_append_vals (known, added->data, added->len);
    }
  return kept;
}

void
minado_saved_game_update (MinadoSavedGame *self, const MinadoRecord *record, gboolean clock_running)
{
  MinadoRecord *change = minado_record_new (&record->shape, record->first_move);
  MinadoRecordKept kept = { 0 };

  if (record->layout != self->layout) /* perhaps another game, so nothing is taken as known */
    {
      g_clear_pointer (&self->layout, minado_layout_unref);
      self->layout = record->layout != NULL ? minado_layout_ref (record->layout) : NULL;
      g_array_set_size (self->moves, 0);
      g_array_set_size (self->undone, 0);
    }
  kept.moves = catch_up (self->moves, record->moves, change->moves);
  kept.undone = catch_up (self->undone, record->undone, change->undone);

  change->layout = record->layout != NULL ? minado_layout_ref (record->layout) : NULL;
  change->start = record->start;
  change->assists = record->assists;
  change->clock_ms = record->clock_ms;
  change->started_at = record->started_at;
  change->player = g_strdup (record->player);
  minado_game_writer_change (ensure_writer (self), change, &kept, clock_running);
}

void
minado_saved_game_finish (MinadoSavedGame *self, const MinadoRecord *record)
{
  minado_saved_game_update (self, record, FALSE);
  minado_game_writer_finish (self->writer);
}

void
minado_saved_game_flush (MinadoSavedGame *self)
{
  minado_game_writer_flush (ensure_writer (self));
}
