#include "formats/gnome-scores.h"

#include "formats/bounds.h"
#include "formats/text-reader.h"

#include <string.h>

static gboolean
parse_number (const char *word, gint64 most, gint64 *number)
{
  return g_ascii_string_to_signed (word, 10, 0, most, number, NULL);
}

/* From three words: width, height and mines. */
static gboolean
parse_shape (char *const *words, MinadoShape *shape)
{
  gint64 numbers[3];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!parse_number (words[i], G_MAXINT, &numbers[i]))
      return FALSE;
  *shape = (MinadoShape){ (int)numbers[1], (int)numbers[0], (int)numbers[2] };
  return minado_shape_check (shape, NULL);
}

static gboolean
parse_date (const char *word, gint64 *unix_time)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (word, zone);

  *unix_time = date != NULL ? g_date_time_to_unix (date) : -1;
  return *unix_time >= 0 && *unix_time <= MINADO_MAX_DATE;
}

void
minado_gnome_history_read (GBytes *bytes, MinadoGnomeScoreFunc func, gpointer data)
{
  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  const char *line = NULL;

  while ((line = minado_text_reader_next (reader, NULL)) != NULL)
    {
      g_auto (GStrv) words = g_strsplit (line, " ", 6);
      MinadoGnomeScore score = { .name = "" };

      if (g_strv_length (words) == 5 && parse_date (words[0], &score.date)
          && parse_shape (words + 1, &score.shape)
          && parse_number (words[4], G_MAXINT, &score.seconds))
        func (&score, data);
    }
}

void
minado_gnome_scores_read (const char *name, GBytes *bytes, MinadoGnomeScoreFunc func, gpointer data)
{
  g_auto (GStrv) board = g_strsplit (name, "-", 4);
  MinadoGnomeScore score = { 0 };

  if (g_strv_length (board) != 3 || !parse_shape (board, &score.shape))
    return;

  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  const char *line = NULL;

  while ((line = minado_text_reader_next (reader, NULL)) != NULL)
    {
      g_auto (GStrv) words = g_strsplit (line, " ", 3);

      if (g_strv_length (words) < 2)
        continue;
      words[0][strcspn (words[0], "#")] = '\0'; /* newer versions keep details after it */
      score.name = words[2] != NULL ? words[2] : "";
      if (parse_number (words[0], G_MAXINT, &score.seconds)
          && parse_number (words[1], MINADO_MAX_DATE, &score.date))
        func (&score, data);
    }
}
