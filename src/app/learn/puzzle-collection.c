#include "app/learn/puzzle-collection.h"

#include "app/util/style.h"
#include "formats/board-reader.h"

GPtrArray *
minado_puzzle_collection_load (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      g_resources_open_stream (MINADO_RESOURCES "puzzles.mine", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (MinadoBoardReader) reader = minado_board_reader_new (stream, MINADO_SYNTAX_MINE);
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify)minado_setup_free);

  for (MinadoSetup *puzzle; (puzzle = minado_board_reader_next_layout (reader, &error)) != NULL;)
    g_ptr_array_add (puzzles, puzzle);
  g_assert_no_error (error);
  return puzzles;
}

char *
minado_puzzle_collection_id (guint index)
{
  return g_strdup_printf ("puzzle-%02u", index + 1);
}
