#include "app/board/board-picture.h"
#include "app/puzzles/collection.h"
#include "app/puzzles/picker.h"
#include "play/generate/check.h"
#include "play/generate/puzzle.h"
#include "store/solved-puzzles.h"
#include "support/desktop.h"

typedef struct
{
  MinadoPuzzlePicker *picker;
  char *title;
  char *id;
  MinadoShape shape;
  int n_edits;
} Fixture;

static void
play_cb (Fixture *f, const MinadoSetup *puzzle, const char *title, const char *id)
{
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);

  g_assert_true (check->solved);
  g_free (f->title);
  g_free (f->id);
  f->title = g_strdup (title);
  f->id = g_strdup (id);
  f->shape = puzzle->layout->shape;
}

static void
edit_cb (Fixture *f)
{
  f->n_edits++;
}

static void
open_picker (Fixture *f, gconstpointer data)
{
  f->picker = MINADO_PUZZLE_PICKER (minado_puzzle_picker_new ());
  g_signal_connect_swapped (f->picker, "play-puzzle", G_CALLBACK (play_cb), f);
  g_signal_connect_swapped (f->picker, "edit-puzzle", G_CALLBACK (edit_cb), f);
  test_present (f->picker);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  test_desktop_reset ();
  g_free (f->title);
  g_free (f->id);
}

static void
count_step_cb (const MinadoRuleStep *step, gpointer count)
{
  (*(int *)count)++;
}

/* The two rules solve each, with no hint to spare, and each takes more steps than the last. */
static void
test_collection (void)
{
  g_autoptr (GPtrArray) puzzles = minado_collection_load ();
  int previous = 0;

  g_assert_cmpuint (puzzles->len, ==, 30);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const MinadoSetup *puzzle = puzzles->pdata[i];
      int n_steps = 0;
      g_autoptr (MinadoCheck) check = minado_check_new (puzzle, count_step_cb, &n_steps);
      g_autoptr (MinadoSetup) lean = minado_puzzle_remove_spare_clues (puzzle, NULL, NULL);

      g_assert_true (check->solved);
      g_assert_cmpint (minado_position_count_revealed (lean->position), ==,
                       minado_position_count_revealed (puzzle->position));
      g_assert_cmpint (n_steps, >, previous);
      previous = n_steps;
    }
}

static void
test_collection_is_reproduced (void)
{
  g_autofree char *script =
      g_test_build_filename (G_TEST_DIST, "..", "data", "puzzles", "generate", NULL);
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "data", "puzzles", "puzzles.mine", NULL);
  const char *argv[] = { script, g_getenv ("MINADO_CLI"), NULL };
  g_autofree char *made = NULL;
  g_autofree char *shipped = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &made, NULL,
                               NULL, NULL));
  g_assert_true (g_file_get_contents (path, &shipped, NULL, NULL));
  g_assert_cmpstr (made, ==, shipped);
}

static void
test_choosing (Fixture *f, gconstpointer data)
{
  test_keys ("Right Right space");
  test_wait_until (g_strcmp0 (f->title, "Puzzle 3") == 0);
  test_keys ("Left Left Down Return");
  test_wait_until (g_str_equal (f->title, "Puzzle 5"));
  test_keys ("Up");

  GtkWidget *card = test_find (f->picker, GTK_TYPE_BUTTON, "Puzzle 2");

  g_assert_nonnull (test_find (card, MINADO_TYPE_BOARD_PICTURE, NULL));
  test_click (card, GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (f->id, ==, "puzzle-02");

  test_click (test_find (f->picker, GTK_TYPE_BUTTON, "Random"), GDK_BUTTON_PRIMARY);
  g_assert_null (f->id);
  g_assert_cmpint (f->shape.rows, ==, 10);
  test_click (test_find (f->picker, GTK_TYPE_BUTTON, "Editor"), GDK_BUTTON_PRIMARY);
  g_assert_cmpint (f->n_edits, ==, 1);
}

static void
test_remembers_the_solved (Fixture *f, gconstpointer data)
{
  g_assert_true (minado_solved_puzzles_add ("puzzle-01", NULL));
  g_assert_true (minado_solved_puzzles_add ("puzzle-03", NULL));
  test_keys ("Escape");
  open_picker (f, NULL);

  g_assert_nonnull (test_find (f->picker, GTK_TYPE_LABEL, "2 of 30 solved"));
  test_assert_spoken (test_find (f->picker, GTK_TYPE_BUTTON, "Puzzle 1"),
                      "Puzzle 1, 3×3, 1 mine, solved");
  test_keys ("Return");
  test_wait_until (g_strcmp0 (f->id, "puzzle-02") == 0);

  minado_puzzle_picker_play_next (f->picker, "puzzle-02");
  g_assert_cmpstr (f->id, ==, "puzzle-04");
  minado_puzzle_picker_play_next (f->picker, "puzzle-30");
  g_assert_cmpstr (f->id, ==, "puzzle-02");
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  g_test_add ("/picker/choosing", Fixture, NULL, open_picker, test_choosing, tear_down);
  g_test_add ("/picker/remembers-the-solved", Fixture, NULL, open_picker, test_remembers_the_solved,
              tear_down);
  g_test_add_func ("/picker/collection", test_collection);
  g_test_add_func ("/picker/collection-is-reproduced", test_collection_is_reproduced);
  return g_test_run ();
}
