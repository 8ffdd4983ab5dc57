#include "cli/rival.h"

#include "base/i18n.h"
#include "base/wording.h"
#include "formats/mine.h"

#include <json-glib/json-glib.h>

#define MAX_QUOTED 60
#define MAX_NESTING 100 /* JSON-GLib recurses with no limit of its own */

/* Quotes the start of @text after the problem. */
static gboolean
refuse (const char *problem, const char *text, gsize length, GError **error)
{
  g_autofree char *start = g_strndup (text, MIN (length, MAX_QUOTED));
  g_autofree char *quote = minado_printable (start != NULL ? start : "");

  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, "%s: “%s%s”", problem, quote,
               length > MAX_QUOTED ? "…" : "");
  return FALSE;
}

static JsonObject *
parse_object (JsonParser *parser, const char *text, gsize length)
{
  int depth = 0;

  for (gsize i = 0; i < length && depth <= MAX_NESTING; i++)
    depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
  if (length == 0 || depth > MAX_NESTING
      || !json_parser_load_from_data (parser, text, (gssize)length, NULL))
    return NULL;

  JsonNode *root = json_parser_get_root (parser);
  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
}

/* From 1 to the longest side, or else 0. */
static int
read_coordinate (JsonArray *pair, guint index)
{
  JsonNode *node = json_array_get_element (pair, index);
  gint64 value = json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node) : 0;

  return value >= 1 && value <= MINADO_MAX_SIDE ? (int)value : 0;
}

static gboolean
read_cell (JsonNode *node, const MinadoPosition *position, GArray *cells, GError **error)
{
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  int cell = MINADO_NO_CELL;

  if (pair != NULL && json_array_get_length (pair) == 2)
    cell =
        minado_shape_cell (&position->shape, read_coordinate (pair, 0), read_coordinate (pair, 1));
  if (cell != MINADO_NO_CELL && minado_position_is_covered (position, cell))
    {
      g_array_append_val (cells, cell);
      return TRUE;
    }

  g_autofree char *text = json_to_string (node, FALSE);
  return refuse (cell == MINADO_NO_CELL
                     ? _ ("The player’s move is not a [row, column] on the board, counted from 1")
                     : _ ("The player’s move is a cell that is already open"),
                 text, strlen (text), error);
}

static JsonNode *
get_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
cli_rival_choose (const MinadoPosition *position, GArray *cells, gpointer child,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoSetup) setup = minado_setup_new (minado_position_copy (position), NULL);
  g_autofree char *question = minado_mine_write (setup);
  g_autoptr (GBytes) line = cli_child_ask (child, question, cancellable, error);
  if (line == NULL)
    return FALSE;

  gsize length = 0;
  const char *text = g_bytes_get_data (line, &length);
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *answer = parse_object (parser, text, length);
  if (answer == NULL)
    return refuse (_ ("The player’s answer is not a JSON object on one line"), text, length, error);

  JsonNode *safe = get_member (answer, "safe");
  if (safe != NULL && !JSON_NODE_HOLDS_ARRAY (safe))
    return refuse (_ ("The player’s “safe” is not a list of cells"), text, length, error);
  for (guint i = 0; safe != NULL && i < json_array_get_length (json_node_get_array (safe)); i++)
    if (!read_cell (json_array_get_element (json_node_get_array (safe), i), position, cells, error))
      return FALSE;
  if (cells->len > 0)
    return TRUE;

  JsonNode *best = get_member (answer, "best");
  if (best == NULL)
    return refuse (_ ("The player’s answer has no cell in “safe” or “best”"), text, length, error);
  return read_cell (best, position, cells, error);
}
