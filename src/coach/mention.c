#include "coach/mention.h"

#include "base/i18n.h"
#include "core/cells.h"
#include "core/phrases.h"

#include <string.h>

/* A mention is OPEN spoken SWITCH shown CLOSE, and a chip CHIP role index space label CHIP_END. */
#define OPEN "\1"
#define SWITCH "\2"
#define CLOSE "\3"
#define CHIP "\4"
#define CHIP_END "\5"

char *
minado_mention (const char *spoken, const char *shown)
{
  return g_strconcat (OPEN, spoken, SWITCH, shown, CLOSE, NULL);
}

char *
minado_mention_chip (MinadoRole role, guint index, const char *label)
{
  return g_strdup_printf (CHIP "%u%u %s" CHIP_END, (guint)role, index, label);
}

char *
minado_mention_places (const MinadoShape *shape, const int *cells, guint n_cells)
{
  g_autofree char *spoken = minado_phrase_places (shape, cells, n_cells);

  /* Translators: stands for "at row 3, column 5", after "the cell", "the mines" or "the flag". */
  return minado_mention (spoken, _ ("shown on the board"));
}

char *
minado_mention_clues (const MinadoPosition *position, const GArray *clues, const int *cells,
                      guint n_cells)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_cells; i++)
    {
      const char digit[] = { (char)('0' + position->cells[cells[i]]), '\0' };
      guint index = 0;

      while (minado_cells (clues)[index] != cells[i])
        index++;

      g_autofree char *chip = minado_mention_chip (MINADO_ROLE_CLUE, index, digit);
      /* Translators: a number of the board, as in "the 2". */
      g_ptr_array_add (items, g_strdup_printf (C_ ("number", "the %s"), chip));
    }

  g_autofree char *spoken = minado_phrase_numbers (position, cells, n_cells);
  g_autofree char *shown = minado_phrase_list (items, ", ");
  return minado_mention (spoken, shown);
}

/* Copies the first letter of a mention, with a capital if it starts a sentence. */
static const char *
begin_mention (GString *out, const char *text)
{
  gunichar letter = g_utf8_get_char (text);

  if (!g_unichar_islower (letter)
      || (out->len > 0 && out->str[out->len - 1] != '\n' && !g_str_has_suffix (out->str, ". ")))
    return text;
  g_string_append_unichar (out, g_unichar_totitle (letter));
  return g_utf8_next_char (text);
}

static char *
resolve (const char *text, gboolean shown, GArray *spans)
{
  GString *out = g_string_sized_new (strlen (text));
  MinadoSpan span = { 0 };

  while (TRUE)
    {
      gsize length = strcspn (text, OPEN SWITCH CLOSE CHIP CHIP_END);
      char mark = text[length];

      g_string_append_len (out, text, (gssize)length);
      text += length + 1;
      if (mark == '\0')
        return g_strchomp (g_string_free (out, FALSE));
      if (mark == *OPEN)
        text = begin_mention (out, shown ? strchr (text, *SWITCH) + 1 : text);
      else if (mark == *SWITCH)
        text = strchr (text, *CLOSE);
      else if (mark == *CHIP)
        {
          span = (MinadoSpan){ (guint)out->len, 0, text[0] - '0',
                               (guint)g_ascii_strtoull (text + 1, NULL, 10) };
          text = strchr (text, ' ') + 1;
        }
      else if (mark == *CHIP_END && spans != NULL)
        {
          span.end = (guint)out->len;
          g_array_append_val (spans, span);
        }
    }
}

char *
minado_mentions_speak (const char *text)
{
  return resolve (text, FALSE, NULL);
}

char *
minado_mentions_show (const char *text, GArray *spans)
{
  return resolve (text, TRUE, spans);
}
