#include "formats/game-file.h"
#include "model/recorder.h"
#include "players/dealer.h"
#include "store/disk.h"

#define FILE_NAME "minado/game.minado"

static MinadoGame *
resume (GError **error)
{
  g_autoptr (MinadoRecorder) saved = minado_recorder_new ();
  return minado_recorder_load (saved, error);
}

static MinadoGame *
read_file (void)
{
  g_autoptr (GBytes) bytes = test_get_data_file (FILE_NAME);
  return minado_game_file_salvage (bytes, NULL);
}

static void
count_cb (int *count)
{
  ++*count;
}

static MinadoRecorder *
new_counting_failures (int *failures)
{
  MinadoRecorder *saved = minado_recorder_new ();

  g_signal_connect_swapped (minado_recorder_get_writer (saved), "notice", G_CALLBACK (count_cb),
                            failures);
  return saved;
}

static void
settle (MinadoRecorder *saved)
{
  minado_recorder_flush (saved);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* With the clock stopped, so that the game stays as it is saved. */
static void
undo (MinadoGame *game)
{
  g_assert_true (minado_game_undo (game, MINADO_UNTIMED));
}

static void
change_at_random (MinadoGame **game, gint64 now_ms, MinadoRandom *random)
{
  int choice = minado_random_below (random, 100);
  MinadoMoveKind kind = minado_random_below (random, 5);
  int cell = minado_random_below (random, 10) - 1;

  if (choice < 60 && minado_game_needs_layout (*game, kind, cell))
    minado_deal_ordinary (*game, cell);
  if (choice < 60)
    minado_game_apply (*game, kind, cell, now_ms);
  else if (choice < 85)
    minado_game_undo (*game, now_ms);
  else if (choice < 95)
    minado_game_redo (*game, now_ms);
  else if (choice < 98)
    minado_game_add_assist (*game, 1 << minado_random_below (random, 6));
  else
    {
      MinadoTerms terms = minado_terms_to_deal (&(MinadoShape){ 3, 3 + choice % 2, 2 },
                                                minado_random_below (random, 3), now_ms);

      g_object_unref (*game);
      *game = minado_game_new_on (&terms);
    }
  minado_game_run_clock (*game, FALSE, now_ms + 100);
}

static void
test_file_follows_the_game (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  MinadoRecorder *saved = minado_recorder_new ();
  MinadoRandom random = minado_random_new (3);

  g_assert_null (minado_recorder_load (saved, NULL));
  for (int step = 0; step < 2000; step++)
    {
      change_at_random (&game, 300 * step, &random);
      if (step % 3 != 0)
        minado_recorder_update (saved, game);
      if (step % 15 == 1)
        {
          minado_recorder_flush (saved);

          g_autoptr (MinadoGame) stored = read_file ();
          test_assert_same_game (stored, game);
        }
    }
  g_object_unref (saved);

  g_autoptr (MinadoGame) resumed = resume (NULL);
  test_assert_same_game (resumed, game);
}

static void
test_running_clock_is_saved_unasked (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  g_autoptr (MinadoRecorder) saved = minado_recorder_new ();
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;

  minado_game_undo (game, minado_now_ms ());
  minado_recorder_update (saved, game);
  minado_recorder_flush (saved);
  for (gint64 clock_ms = 0; clock_ms < 300000 + 900; g_usleep (50000))
    {
      g_main_context_iteration (NULL, FALSE);

      g_autoptr (MinadoGame) stored = read_file ();

      clock_ms = minado_game_get_notes (stored)->clock_ms;
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
    }
}

static void
test_finished_game_goes_to_the_history (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  MinadoRecorder *saved = minado_recorder_new ();

  minado_recorder_update (saved, game);
  minado_recorder_finish (saved, game);
  minado_recorder_flush (saved);
  g_assert_cmpuint (test_count_history (), ==, 1);
  g_assert_null (test_find_data_file (".minado"));

  /* Taking the last move back carries on as another entry. */
  undo (game);
  minado_recorder_update (saved, game);
  minado_recorder_flush (saved);

  g_autoptr (MinadoGame) stored = read_file ();
  test_assert_same_game (stored, game);

  minado_recorder_finish (saved, game);
  g_object_unref (saved);
  g_assert_null (resume (NULL));
  g_assert_cmpuint (test_count_history (), ==, 2);
}

static void
assert_kept_aside (const char content[12])
{
  g_autoptr (GError) error = NULL;

  test_put_data_file (FILE_NAME, g_bytes_new (content, 12));
  g_assert_null (resume (&error));

  g_autofree char *copy = test_find_data_file (".minado");
  test_assert_says (error, "set aside as game.minado.kept-");
  test_assert_data_file (copy, g_bytes_new (content, 12));
}

static void
test_damaged_file_is_kept_aside (void)
{
  assert_kept_aside ("just rubbish");
}

static void
test_newer_file_is_kept_aside (void)
{
  assert_kept_aside (MINADO_GAME_FILE_MAGIC "\0\3..");
}

static void
test_torn_end_keeps_the_beginning (void)
{
  g_autoptr (GBytes) whole = test_fixture ("v1.minado");
  gsize size = g_bytes_get_size (whole) - 1;
  g_autoptr (GError) warning = NULL;
  g_autoptr (MinadoRecorder) saved = minado_recorder_new ();

  test_put_data_file (FILE_NAME, g_bytes_new_from_bytes (whole, 0, size));

  g_autoptr (MinadoGame) game = minado_recorder_load (saved, &warning);
  g_autofree char *copy = test_find_data_file (".kept-");

  settle (saved);
  g_assert_cmpuint (minado_game_get_n_moves (game), ==, 3);
  test_assert_says (warning, "The last moves");
  test_assert_data_file (copy, g_bytes_new_from_bytes (whole, 0, size));
}

static void
test_full_disk_is_told_once (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  g_autoptr (MinadoGame) before = test_sample_game ();
  int failures = 0;
  g_autoptr (MinadoRecorder) saved = new_counting_failures (&failures);

  minado_recorder_update (saved, game);
  settle (saved);
  test_limit_file_size (40);
  for (int i = 0; i < 3; i++)
    {
      undo (game);
      minado_recorder_update (saved, game);
      settle (saved);
    }
  test_limit_file_size (-1);

  g_autoptr (MinadoGame) kept = read_file ();
  g_assert_cmpint (failures, ==, 1);
  test_assert_same_game (kept, before);

  settle (saved);

  g_autoptr (MinadoGame) caught_up = read_file ();
  test_assert_same_game (caught_up, game);
}

static void
test_refused_game_is_filed_later (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  int failures = 0;
  MinadoRecorder *saved = new_counting_failures (&failures);

  test_fill_history (game, 20);
  minado_game_set_date (game, TEST_SAMPLE_DATE + 1);
  test_limit_file_size (1000); /* room for the game, and none in the history */
  minado_recorder_finish (saved, game);
  settle (saved);
  g_object_unref (saved);
  test_limit_file_size (-1);
  g_assert_cmpint (failures, ==, 1);
  g_assert_cmpuint (test_count_history (), ==, 20);

  g_assert_null (resume (NULL));
  g_assert_cmpuint (test_count_history (), ==, 21);
  g_assert_null (test_find_data_file (".minado"));
}

static void
test_second_copy_has_its_own_game (void)
{
  g_autoptr (MinadoGame) first_game = test_sample_game ();
  g_autoptr (MinadoGame) second_game = test_sample_game ();
  MinadoRecorder *first = minado_recorder_new ();
  MinadoRecorder *second = minado_recorder_new ();

  minado_recorder_update (first, first_game);
  minado_recorder_flush (first);
  g_assert_null (minado_recorder_load (second, NULL));
  minado_game_set_player (second_game, "Bia");
  minado_recorder_update (second, second_game);
  g_object_unref (second);

  g_autoptr (MinadoGame) while_first_runs = resume (NULL);
  test_assert_same_game (while_first_runs, second_game);
  g_object_unref (first);

  g_autoptr (MinadoGame) afterwards = resume (NULL);
  test_assert_same_game (afterwards, first_game);
}

int
main (int argc, char **argv)
{
  test_disk_init (&argc, &argv);
  test_disk_add ("/saved-game/file-follows-the-game", test_file_follows_the_game);
  test_disk_add ("/saved-game/running-clock-is-saved-unasked", test_running_clock_is_saved_unasked);
  test_disk_add ("/saved-game/finished-game-goes-to-the-history",
                 test_finished_game_goes_to_the_history);
  test_disk_add ("/saved-game/damaged-file-is-kept-aside", test_damaged_file_is_kept_aside);
  test_disk_add ("/saved-game/newer-file-is-kept-aside", test_newer_file_is_kept_aside);
  test_disk_add ("/saved-game/torn-end-keeps-the-beginning", test_torn_end_keeps_the_beginning);
  test_disk_add ("/saved-game/full-disk-is-told-once", test_full_disk_is_told_once);
  test_disk_add ("/saved-game/refused-game-is-filed-later", test_refused_game_is_filed_later);
  test_disk_add ("/saved-game/second-copy-has-its-own-game", test_second_copy_has_its_own_game);
  return test_disk_run ();
}
