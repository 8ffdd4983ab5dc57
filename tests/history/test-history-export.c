/* A program of its own, since under a sanitizer all that follows a file chooser is slow. */
#include "app/history/history-window.h"
#include "store/disk.h"
#include "support/desktop.h"

static void
test_export (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "games.csv", NULL);
  g_autofree char *csv = NULL;

  test_fill_history (game, 1);

  GtkWindow *window = minado_history_window_new (
      NULL, &(MinadoCategory){ *minado_game_get_shape (game), minado_game_get_rule (game) });
  test_present (window);
  test_keys ("<Alt>g");
  test_wait_until (test_find (window, GTK_TYPE_LABEL, "Won in") != NULL);
  test_keys ("<Control>e");
  test_wait_for_window (GTK_TYPE_FILE_CHOOSER);
  test_keys ("<Control>a");
  test_type (path);
  test_keys ("Return");
  test_wait_until (test_find (window, GTK_TYPE_LABEL, "History exported") != NULL);

  g_assert_true (g_file_get_contents (path, &csv, NULL, NULL));
  g_assert_nonnull (strstr (csv, "safe,won,no,300000,"));
  test_desktop_reset ();
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  g_test_add_func ("/history-window/export", test_export);
  return g_test_run ();
}
