#include "app/util/sound.h"

#include "app/util/synth.h"
#include "config.h"
#include "model/settings.h"

#ifdef HAVE_CANBERRA

#include <canberra.h>

/* Past this many, a slow device would play them long after their moves. */
#define MOST_WAITING 2

/* Only the pool's one thread touches it. */
typedef struct
{
  ca_context *context;
  char *paths[MINADO_N_SOUNDS];
} Speaker;

/* libcanberra plays only files. */
static const char *
get_path (Speaker *self, MinadoSound sound)
{
  if (self->paths[sound] != NULL)
    return self->paths[sound];

  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "minado", NULL);
  g_autoptr (GBytes) wav = minado_synth_render (sound);

  self->paths[sound] = g_strdup_printf ("%s/sound-%d.wav", folder, (int)sound);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (self->paths[sound], g_bytes_get_data (wav, NULL),
                            (gssize)g_bytes_get_size (wav), G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return self->paths[sound];
}

static void
play_cb (gpointer task, gpointer data)
{
  Speaker *self = data;

  ca_context_play (self->context, 0, CA_PROP_MEDIA_FILENAME,
                   get_path (self, GPOINTER_TO_INT (task) - 1), CA_PROP_MEDIA_ROLE, "game",
                   CA_PROP_APPLICATION_ID, APP_ID, CA_PROP_APPLICATION_NAME, "Minado", NULL);
}

void
minado_sound_play (MinadoSound sound)
{
  static Speaker speaker;
  static GThreadPool *pool;

  if (!g_settings_get_boolean (minado_settings_get_shared (), "sound"))
    return;

  /* Reaching the sound server can take longer than a frame. */
  if (pool == NULL)
    {
      ca_context_create (&speaker.context);
      pool = g_thread_pool_new (play_cb, &speaker, 1, FALSE, NULL);
    }
  if (g_thread_pool_unprocessed (pool) < MOST_WAITING || sound >= MINADO_SOUND_LOSS)
    g_thread_pool_push (pool, GINT_TO_POINTER (sound + 1), NULL);
}

#else

void
minado_sound_play (MinadoSound sound)
{
}

#endif
