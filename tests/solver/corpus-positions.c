#include "solver/corpus-positions.h"

#include <json-glib/json-glib.h>

static void
free_known (gpointer data)
{
  TestKnownPosition *known = data;

  minado_position_free (known->position);
  g_free (known->probability);
  g_free (known);
}

static TestKnownPosition *
parse (const char *line)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);
  JsonObject *object = json_node_get_object (node);
  MinadoShape shape = { (int)json_object_get_int_member (object, "rows"),
                        (int)json_object_get_int_member (object, "cols"),
                        (int)json_object_get_int_member (object, "mines") };
  TestKnownPosition *known = g_new (TestKnownPosition, 1);

  known->position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  known->probability = g_new0 (double, minado_shape_cells (&shape));
  for (int row = 0; row < shape.rows; row++)
    {
      const char *text =
          json_array_get_string_element (json_object_get_array_member (object, "grid"), row);
      JsonArray *numbers =
          json_array_get_array_element (json_object_get_array_member (object, "p"), row);

      for (int col = 0; col < shape.cols; col++)
        if (text[col] == 'H')
          known->probability[row * shape.cols + col] = json_array_get_double_element (numbers, col);
        else
          known->position->cells[row * shape.cols + col] = text[col] - '0';
    }
  return known;
}

GPtrArray *
test_read_known_positions (const char *path)
{
  GPtrArray *positions = g_ptr_array_new_with_free_func (free_known);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i]; i++)
    if (*lines[i])
      g_ptr_array_add (positions, parse (lines[i]));
  return positions;
}
