#include "store/saved-game.h"

#include "base/i18n.h"
#include "formats/game-file.h"
#include "store/game-slot.h"

/* A running clock is saved this often. */
#define TICK_MS 500
/* Changes this close together go into one write. */
#define GATHER_MS 20
/* Blocks may add this much, plus the size of the whole game, before the file is written anew. */
#define SLACK_SIZE (256 << 10)

struct _MinadoSavedGame
{
  GObject parent_instance;

  MinadoGame *game;
  guint timer;
  gboolean gathering;

  /* What the worker has been sent of that game. A `size` of 0 means nothing. */
  MinadoLayout *layout;
  MinadoLogLength length;
  gsize size;
  gsize whole_size;

  GThreadPool *worker; /* of one thread; while there is one, the rest is its alone */
  MinadoGameSlot *slot;
  gboolean recovered;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (MinadoSavedGame, minado_saved_game, G_TYPE_OBJECT)

typedef struct
{
  GBytes *bytes; /* may be NULL */
  gboolean is_whole;
  gboolean is_durable;
  gboolean is_last;
} Write;

typedef struct
{
  GWeakRef saved_game;
  char *message;
} Failure;

static void
failed_cb (gpointer data)
{
  g_autofree Failure *failure = data;
  g_autofree char *message = failure->message;
  g_autoptr (MinadoSavedGame) self = g_weak_ref_get (&failure->saved_game);

  g_weak_ref_clear (&failure->saved_game);
  if (self != NULL)
    g_signal_emit_by_name (self, "failed", message);
}

/* From any thread. Takes @message. */
static void
tell (MinadoSavedGame *self, char *message)
{
  Failure *failure = g_new (Failure, 1);

  g_weak_ref_init (&failure->saved_game, self);
  failure->message = message;
  g_idle_add_once (failed_cb, failure);
}

static void
report (MinadoSavedGame *self, const char *what, GError **error)
{
  if (*error != NULL && !self->failing)
    tell (self, g_strdup_printf ("%s %s", what, (*error)->message));
  self->failing = *error != NULL;
  g_clear_error (error);
}

static void
write_cb (gpointer data, gpointer user_data)
{
  MinadoSavedGame *self = user_data;
  g_autofree Write *write = data;
  g_autoptr (GBytes) bytes = write->bytes;
  GError *error = NULL;

  if (!self->recovered && !minado_game_slot_recover (self->slot, &error))
    report (self, _ ("The game could not be added to the history."), &error);
  self->recovered = TRUE;
  if (bytes != NULL)
    minado_game_slot_add (self->slot, bytes, write->is_whole);

  if (write->is_last)
    minado_game_slot_retire (self->slot, &error);
  else if (!minado_game_slot_is_behind (self->slot))
    return;
  else
    minado_game_slot_write (self->slot, write->is_durable, &error);
  report (self,
          write->is_last ? _ ("The game could not be added to the history.")
                         : _ ("The game could not be saved."),
          &error);
}

static void
push (MinadoSavedGame *self, const Write *write)
{
  if (self->worker == NULL)
    self->worker = g_thread_pool_new (write_cb, self, 1, FALSE, NULL);
  g_thread_pool_push (self->worker, g_memdup2 (write, sizeof *write), NULL);
}

static void tick_cb (gpointer data);

static void
send_news (MinadoSavedGame *self, gboolean is_last)
{
  gboolean runs = minado_game_clock_runs (self->game) && !is_last;
  MinadoLayout *layout = minado_game_get_terms (self->game)->layout;
  gboolean is_whole =
      self->size == 0 || layout != self->layout || self->size > 2 * self->whole_size + SLACK_SIZE;

  minado_game_get_clock_ms (self->game, minado_now_ms ());

  GBytes *bytes = is_whole ? minado_game_file_write (self->game)
                           : minado_game_file_write_more (self->game, self->length);
  g_autoptr (MinadoLayout) old_layout = self->layout;

  self->layout = layout != NULL ? minado_layout_ref (layout) : NULL;
  self->length = minado_game_file_length (self->game);
  self->size = (is_whole ? 0 : self->size) + g_bytes_get_size (bytes);
  if (is_whole)
    self->whole_size = self->size;
  push (self, &(Write){ bytes, is_whole, !runs, is_last });

  g_clear_handle_id (&self->timer, g_source_remove);
  self->gathering = FALSE;
  if (runs)
    self->timer = g_timeout_add_once (TICK_MS, tick_cb, self);
}

static void
tick_cb (gpointer data)
{
  send_news (data, FALSE);
}

static void
follow (MinadoSavedGame *self, MinadoGame *game)
{
  if (g_set_object (&self->game, game))
    self->size = 0;
}

void
minado_saved_game_update (MinadoSavedGame *self, MinadoGame *game)
{
  follow (self, game);
  if (self->gathering)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (GATHER_MS, tick_cb, self);
  self->gathering = TRUE;
}

void
minado_saved_game_finish (MinadoSavedGame *self, MinadoGame *game)
{
  follow (self, game);
  send_news (self, TRUE);
  follow (self, NULL);
}

void
minado_saved_game_flush (MinadoSavedGame *self)
{
  if (self->timer != 0)
    send_news (self, FALSE);
  else
    push (self, &(Write){ .is_durable = TRUE }); /* for what failed before */
  g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

MinadoGame *
minado_saved_game_load (MinadoSavedGame *self, GError **error)
{
  g_return_val_if_fail (self->worker == NULL && self->game == NULL, NULL);

  g_autoptr (GError) failure = NULL;
  MinadoGame *game = minado_game_slot_read (self->slot, &failure);

  if (game != NULL)
    minado_saved_game_update (self, game);
  else
    push (self, &(Write){ 0 }); /* for what an earlier run left half done */

  if (failure != NULL && game != NULL)
    tell (self, g_strdup (failure->message));
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return game;
}

static void
minado_saved_game_dispose (GObject *object)
{
  MinadoSavedGame *self = MINADO_SAVED_GAME (object);

  if (self->timer != 0 || self->worker != NULL || self->failing)
    minado_saved_game_flush (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  G_OBJECT_CLASS (minado_saved_game_parent_class)->dispose (object);
}

static void
minado_saved_game_finalize (GObject *object)
{
  MinadoSavedGame *self = MINADO_SAVED_GAME (object);

  minado_game_slot_free (self->slot);
  g_clear_object (&self->game);
  g_clear_pointer (&self->layout, minado_layout_unref);
  G_OBJECT_CLASS (minado_saved_game_parent_class)->finalize (object);
}

static void
minado_saved_game_class_init (MinadoSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_saved_game_dispose;
  G_OBJECT_CLASS (klass)->finalize = minado_saved_game_finalize;
  g_signal_new ("failed", MINADO_TYPE_SAVED_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
minado_saved_game_init (MinadoSavedGame *self)
{
  self->slot = minado_game_slot_new ();
}

MinadoSavedGame *
minado_saved_game_new (void)
{
  return g_object_new (MINADO_TYPE_SAVED_GAME, NULL);
}
