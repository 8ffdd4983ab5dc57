#include "model/saving.h"

#include "base/i18n.h"
#include "formats/files.h"
#include "store/history-csv.h"

#include <string.h>

typedef struct
{
  GFile *file;
  MinadoSavedFunc saved;
  GBytes *bytes; /* one of these three */
  MinadoDocument *document;
  MinadoHistory *games;
} Save;

static void
free_save (gpointer data)
{
  g_autofree Save *save = data;

  g_object_unref (save->file);
  g_clear_pointer (&save->bytes, g_bytes_unref);
  g_clear_pointer (&save->document, minado_document_free);
  g_clear_pointer (&save->games, minado_history_unref);
}

static gboolean
run_save (gpointer data, GError **error)
{
  Save *save = data;

  if (save->document != NULL)
    return minado_document_save (save->document, save->file, error);
  if (save->games != NULL)
    save->bytes = minado_history_to_csv (save->games);
  return minado_file_save (save->file, save->bytes, error);
}

static void
saved_cb (gpointer owner, gpointer data, const GError *error)
{
  const Save *save = data;

  if (error == NULL)
    save->saved (owner, save->file);
}

static void
push (MinadoWriter *writer, Save save, GObject *owner)
{
  static const MinadoWrite write = {
    MINADO_WRITE_ASKED, MINADO_STORED_NONE, N_ ("Could Not Save"), run_save, saved_cb, free_save,
  };

  g_object_ref (save.file);
  minado_writer_push (writer, &write, owner, g_memdup2 (&save, sizeof save));
}

void
minado_save_text (MinadoWriter *writer, GFile *file, char *text, MinadoSavedFunc saved,
                  GObject *owner)
{
  push (writer, (Save){ file, saved, .bytes = g_bytes_new_take (text, strlen (text)) }, owner);
}

void
minado_save_document (MinadoWriter *writer, GFile *file, MinadoDocument *document,
                      MinadoSavedFunc saved, GObject *owner)
{
  push (writer, (Save){ file, saved, .document = document }, owner);
}

void
minado_save_table (MinadoWriter *writer, GFile *file, MinadoHistory *games, MinadoSavedFunc saved,
                   GObject *owner)
{
  push (writer, (Save){ file, saved, .games = minado_history_ref (games) }, owner);
}
