#include "typed/pasted.h"

#include "formats/text-grid.h"
#include "typed/drawn.h"

#include <string.h>

MinadoSetup *
minado_listed_layout_read (const char *text, int mines)
{
  const char *start = strchr (text, '['), *end = strrchr (text, ']');
  g_autofree char *list = start && end > start ? g_strndup (start, end - start) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (g_strdelimit (list, "\n", ' '), "]", -1);
  g_autoptr (GString) cells = g_string_new (NULL);
  int rows = 0, cols = 0;

  for (char **line = lines; *line; line++)
    {
      int numbers[MINADO_MAX_SIDE];
      gboolean crossed = FALSE;
      int count = minado_text_grid_scan_numbers (*line, numbers, MINADO_MAX_SIDE, &crossed);

      if (minado_text_grid_is_blank (*line))
        continue;
      if (count < 2 || crossed || (rows++ > 0 && count != cols))
        return NULL;
      cols = count;
      for (int i = 0; i < count; i++)
        g_string_append_c (cells, numbers[i] == -1 ? MINADO_DRAWN_MINE
                                                   : (char)('0' + MIN ((guint)numbers[i], 9)));
    }

  /* Where -1 is most of the board, it is the covered cells of a position. */
  g_autoptr (MinadoLayout) layout = minado_drawn_layout (cells->str, rows, cols);
  if (!layout || layout->shape.mines * 2 >= rows * cols
      || (mines != MINADO_MINES_UNKNOWN && mines != layout->shape.mines))
    return NULL;
  return minado_setup_new (NULL, g_steal_pointer (&layout));
}
