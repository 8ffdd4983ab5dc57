#include "typed/block.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/text-grid.h"

#include <string.h>

/* Room for the largest board, with 16 bytes to a cell. */
#define MAX_BLOCK_MIB 16

/* Where `x` is a cell, "1x2x1" under a row as long as itself is another row. */
static gboolean
continues_rows (const MinadoBlock *self, const char *line)
{
  const char *last = self->text->str + self->last_start;
  gsize length = strcspn (last, "\n");

  return (!self->has_header || self->rows_left > 0) && length == strlen (line)
         && strspn (last, "012345678xXFf._- ,;|\t") == length
         && strcspn (last, "12345678xX") < length;
}

static void
add_line (MinadoBlock *self, const char *line)
{
  g_autofree char *simple = minado_text_simplify (line);
  int numbers[3];
  gboolean crossed = FALSE;
  gboolean has_numbers = minado_text_grid_scan_numbers (simple, numbers, 3, &crossed) == 3;

  if (has_numbers && crossed && self->text->len > 0 && !continues_rows (self, line))
    {
      self->next_header = g_strdup (line);
      return;
    }
  if (self->text->len == 0)
    self->has_header = has_numbers && crossed;
  if (!minado_text_grid_is_blank (g_strstrip (simple)))
    {
      self->last_start = self->text->len;
      if (self->rows_left > 0)
        self->rows_left--;
      else if (self->rows_left < 0 && has_numbers)
        self->rows_left = MAX (numbers[0], numbers[1]) <= MINADO_MAX_SIDE ? MAX (numbers[1], 0) : 0;
    }
  g_string_append_c (g_string_append (self->text, line), '\n');
}

static gboolean
fill (MinadoBlock *self, gboolean past_rows, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const char *line = NULL;

  while (self->next_header == NULL && (past_rows || self->rows_left != 0)
         && (line = minado_text_reader_next_as_typed (self->reader, &failure)) != NULL)
    {
      add_line (self, line);
      if (self->text->len > MAX_BLOCK_MIB << 20)
        return minado_refuse_as (error, MINADO_ERROR_LIMIT,
                                 _ ("There is no whole board in %d MiB of text"), MAX_BLOCK_MIB);
    }
  if (failure == NULL)
    return TRUE;
  if (failure->domain == MINADO_ERROR)
    minado_error_locate (&failure, _ ("Line %lld"),
                         (long long)minado_text_reader_line (self->reader));
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
minado_block_begin (MinadoBlock *self, GError **error)
{
  g_autofree char *header = g_steal_pointer (&self->next_header);

  *self = (MinadoBlock){ .reader = self->reader,
                         .text = g_string_truncate (self->text, 0),
                         .first_line = minado_text_reader_line (self->reader) + (header == NULL),
                         .rows_left = -1 };
  if (header != NULL)
    add_line (self, header);
  return fill (self, FALSE, error);
}

gboolean
minado_block_finish (MinadoBlock *self, GError **error)
{
  return fill (self, TRUE, error);
}

void
minado_block_clear (MinadoBlock *self)
{
  minado_text_reader_free (self->reader);
  g_string_free (self->text, TRUE);
  g_free (self->next_header);
}
