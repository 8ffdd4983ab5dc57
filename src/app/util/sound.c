/* libcanberra plays them. It is loaded at the first sound, since most players never choose any and
 * it brings five more libraries with it. */
#include "app/util/sound.h"

#include "app/util/synth.h"
#include "config.h"
#include "model/settings.h"

#include <gmodule.h>

/* Past this many, a slow device would play them long after their moves. */
#define MOST_WAITING 2

/* Only the pool's one thread touches it. */
static struct
{
  gboolean was_opened;
  gpointer context;
  int (*play) (gpointer context, guint32 id, ...);
  char *paths[MINADO_N_SOUNDS];
} device;

static gpointer
find_function (const char *library, const char *name)
{
  GModule *module = g_module_open (library, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gpointer function = NULL;

  return module != NULL && g_module_symbol (module, name, &function) ? function : NULL;
}

static void
ignore_cb (const char *file, int line, const char *function, int error, const char *format, ...)
{
}

static void
open_device (void)
{
  int (*create) (gpointer *) = find_function ("libcanberra.so.0", "ca_context_create");
  int (*set_error_handler) (gpointer) =
      find_function ("libasound.so.2", "snd_lib_error_set_handler");

  device.was_opened = TRUE;
  device.play = find_function ("libcanberra.so.0", "ca_context_play");
  /* With no sound card, ALSA would fill the terminal with complaints. */
  if (set_error_handler != NULL)
    set_error_handler (ignore_cb);
  if (create != NULL)
    create (&device.context);
}

/* libcanberra plays only files. */
static const char *
get_path (MinadoSound sound)
{
  if (device.paths[sound] != NULL)
    return device.paths[sound];

  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "minado", NULL);
  g_autoptr (GBytes) wav = minado_synth_render (sound);

  device.paths[sound] = g_strdup_printf ("%s/sound-%d.wav", folder, (int)sound);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (device.paths[sound], g_bytes_get_data (wav, NULL),
                            (gssize)g_bytes_get_size (wav), G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return device.paths[sound];
}

static void
play_cb (gpointer task, gpointer data)
{
  if (!device.was_opened)
    open_device ();
  if (device.context != NULL)
    device.play (device.context, 0, "media.filename", get_path (GPOINTER_TO_INT (task) - 1),
                 "media.role", "game", "application.id", APP_ID, "application.name", "Minado",
                 NULL);
}

void
minado_sound_play (MinadoSound sound)
{
  static GThreadPool *pool;

  if (!g_settings_get_boolean (minado_settings_get_shared (), "sound"))
    return;

  /* Reaching the sound server can take longer than a frame. */
  if (pool == NULL)
    pool = g_thread_pool_new (play_cb, NULL, 1, FALSE, NULL);
  if (g_thread_pool_unprocessed (pool) < MOST_WAITING || sound >= MINADO_SOUND_LOSS)
    g_thread_pool_push (pool, GINT_TO_POINTER (sound + 1), NULL);
}
