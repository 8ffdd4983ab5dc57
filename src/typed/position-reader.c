#include "typed/position-reader.h"

#include "base/i18n.h"
#include "formats/board-reader.h"
#include "solver/fit.h"

#include <string.h>

/* A header, then rows in the symbols that programs write, which can mean only one thing. */
#define HEADER "^\\W*\\d+ ?[x×] ?\\d+ ?[x×] ?\\d+\\W*$"
#define PLAIN HEADER "(?![\\s>]*(?:0 ?)?1 ?2 ?3 ?4)[0-8HF\\s]*\\z"
/* Such rows with a zero and no space: one that is too short is a slip, not a way of typing. */
#define TIGHT HEADER "\\n[1-8HF\\n]*0[0-8HF\\n]*\\z"
#define FLAGS (G_REGEX_MULTILINE | G_REGEX_CASELESS)

struct _MinadoPositionReader
{
  MinadoBoardReader *boards;
  GRegex *plain;
  int mines;
  gint64 n_read;
  gboolean was_typed; /* the last one */
};

MinadoPositionReader *
minado_position_reader_new (GInputStream *stream, int mines)
{
  MinadoPositionReader *self = g_new0 (MinadoPositionReader, 1);

  self->boards = minado_board_reader_new (stream, MINADO_SYNTAX_MINE);
  self->plain = g_regex_new (PLAIN, FLAGS, 0, NULL);
  self->mines = mines;
  minado_board_reader_keep_text (self->boards);
  return self;
}

void
minado_position_reader_free (MinadoPositionReader *self)
{
  minado_board_reader_free (self->boards);
  g_regex_unref (self->plain);
  g_free (self);
}

void
minado_position_reader_locate (const MinadoPositionReader *self, GError **error)
{
  if (!self->was_typed)
    minado_board_reader_locate (self->boards, error);
}

static MinadoPosition *
choose (GPtrArray *readings, GPtrArray **rivals, GError **error)
{
  if (readings->len == 1)
    return minado_position_copy (((MinadoReading *)readings->pdata[0])->position);

  g_autoptr (GString) legends = g_string_new (NULL);
  for (guint i = 0; i < readings->len; i++)
    g_string_append_printf (legends, "%s%s", i > 0 ? _ ("; or ") : "",
                            ((MinadoReading *)readings->pdata[i])->legend);
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               _ ("The board can be read in more than one way: %s. Write 0 for an empty cell, H "
                  "for a covered one and F for a flag"),
               legends->str);
  if (rivals)
    *rivals = g_ptr_array_ref (readings);
  return NULL;
}

/* Whether what failed as `.mine` may be a board typed in some other way. */
static gboolean
may_be_typed (const char *text, const GError *failure)
{
  /* Mines drawn among covered cells are a puzzle, and its fault stands. */
  if (g_error_matches (failure, MINADO_ERROR, MINADO_ERROR_CONFLICT))
    return !g_regex_match_simple (HEADER "[^H]*H", text, FLAGS, 0);
  return g_error_matches (failure, MINADO_ERROR, MINADO_ERROR_INVALID)
         && !g_regex_match_simple (TIGHT, text, FLAGS, 0);
}

/* @failure is why it is no `.mine` board, or NULL if it is one that no layout fits. It stays set if
 * it says more than the typed reading's own. */
static GPtrArray *
read_typed (MinadoPositionReader *self, GError **failure)
{
  gint64 first_line = 0;
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = minado_board_reader_finish_text (self->boards, &first_line);
  g_autoptr (MinadoRows) rows = text ? minado_rows_find (text, first_line, &cause) : NULL;

  /* After a board, rows with no header of their own are its surplus. */
  if (!text || (self->n_read > 0 && (!rows || rows->header.cols == 0)))
    return NULL;

  GPtrArray *readings = rows ? minado_rows_interpret (rows, self->mines, &cause) : NULL;
  if (readings || !g_regex_match_simple (HEADER, text, FLAGS, 0)
      || (*failure && cause->code == MINADO_ERROR_CONFLICT)
      || (rows && cause->code == MINADO_ERROR_INVALID
          && g_regex_match_simple (HEADER "[^#_~[:^ascii:]]*[#_~[:^ascii:]]", text, FLAGS, 0)))
    {
      g_clear_error (failure);
      *failure = g_steal_pointer (&cause);
    }
  return readings;
}

MinadoPosition *
minado_position_reader_next (MinadoPositionReader *self, GPtrArray **rivals, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (MinadoSetup) setup = minado_board_reader_next (self->boards, &failure);
  const char *text = minado_board_reader_get_text (self->boards);
  g_autoptr (GPtrArray) readings = NULL;

  if (text && setup ? !setup->layout && !g_regex_match (self->plain, text, 0, NULL)
                          && !minado_position_fits (setup->position, NULL, NULL, NULL)
                    : text && may_be_typed (text, failure))
    readings = read_typed (self, &failure);

  self->n_read++;
  self->was_typed = readings != NULL;
  if (readings)
    return choose (readings, rivals, error);
  if (!failure)
    return setup ? minado_position_copy (setup->position) : NULL;
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static MinadoDocument *
read_position (GBytes *bytes, int mines, GPtrArray **rivals, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (MinadoPositionReader) reader = minado_position_reader_new (stream, mines);
  g_autoptr (MinadoPosition) first = minado_position_reader_next (reader, rivals, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (MinadoPosition) second =
      first ? minado_position_reader_next (reader, NULL, &failure) : NULL;

  if (failure)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (first)
    {
      MinadoSetup *setup = minado_setup_new (g_steal_pointer (&first), NULL);
      MinadoDocument *document = minado_document_new_setup (setup, MINADO_NO_CELL);

      document->has_more = second != NULL;
      return document;
    }
  return NULL;
}

MinadoDocument *
minado_document_read_typed (const char *name, GBytes *bytes, int mines, GPtrArray **rivals,
                            GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (MinadoDocument) document = minado_document_read (name, bytes, &failure);

  if (document && document->kind != MINADO_DOCUMENT_POSITION)
    return g_steal_pointer (&document);
  if (!document && !minado_document_may_be_typed (name, bytes))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  return read_position (bytes, mines, rivals, error);
}
