#include "formats/record-file.h"
#include "store/disk.h"
#include "store/saved-game.h"

#define FILE_NAME "minado/game.minado"

static MinadoRecord *
resume (GError **error)
{
  g_autoptr (MinadoSavedGame) saved = minado_saved_game_new ();
  return minado_saved_game_load (saved, error);
}

static MinadoRecord *
read_file (void)
{
  g_autoptr (GBytes) bytes = test_get_data_file (FILE_NAME);
  return minado_record_file_salvage (bytes, NULL);
}

static void
count_cb (int *count)
{
  ++*count;
}

static MinadoSavedGame *
new_counting_failures (int *failures)
{
  MinadoSavedGame *saved = minado_saved_game_new ();

  g_signal_connect_swapped (saved, "failed", G_CALLBACK (count_cb), failures);
  return saved;
}

static void
settle (MinadoSavedGame *saved)
{
  minado_saved_game_flush (saved);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
shift_last (GArray *from, GArray *to)
{
  if (from->len == 0)
    return;
  g_array_append_val (to, g_array_index (from, MinadoMove, from->len - 1));
  g_array_set_size (from, from->len - 1);
}

static void
change_at_random (MinadoRecord **game, MinadoRandom *random)
{
  MinadoRecord *record = *game;
  int choice = minado_random_below (random, 100);
  MinadoMove move = { minado_random_below (random, 5), minado_random_below (random, 10) - 1,
                      record->clock_ms };

  record->clock_ms += minado_random_below (random, 300);
  if (choice < 60)
    {
      g_array_append_val (record->moves, move);
      g_array_set_size (record->undone, 0);
    }
  else if (choice < 85)
    shift_last (record->moves, record->undone);
  else if (choice < 95)
    shift_last (record->undone, record->moves);
  else if (choice < 98)
    {
      g_clear_pointer (&record->layout, minado_layout_unref);
      record->layout = minado_layout_draw (&record->shape, MINADO_FIRST_MOVE_SAFE, 0, random);
      record->assists = minado_random_below (random, 64);
    }
  else
    {
      *game = minado_record_new (&(MinadoShape){ 3, 3 + choice % 2, 2 },
                                 minado_random_below (random, 3));
      minado_record_free (record);
    }
}

static void
test_file_follows_the_game (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  MinadoSavedGame *saved = minado_saved_game_new ();
  MinadoRandom random = minado_random_new (3);

  g_assert_null (minado_saved_game_load (saved, NULL));
  for (int step = 0; step < 2000; step++)
    {
      change_at_random (&record, &random);
      if (step % 3 != 0)
        minado_saved_game_update (saved, record, FALSE);
      if (step % 15 == 1)
        {
          minado_saved_game_flush (saved);

          g_autoptr (MinadoRecord) stored = read_file ();
          test_assert_same_record (stored, record);
        }
    }
  g_object_unref (saved);

  g_autoptr (MinadoRecord) resumed = resume (NULL);
  test_assert_same_record (resumed, record);
}

static void
test_running_clock_is_saved_unasked (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  g_autoptr (MinadoSavedGame) saved = minado_saved_game_new ();
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;

  minado_saved_game_update (saved, record, TRUE);
  minado_saved_game_flush (saved);
  for (gint64 clock_ms = 0; clock_ms < record->clock_ms + 900; g_usleep (50000))
    {
      g_autoptr (MinadoRecord) stored = read_file ();

      clock_ms = stored->clock_ms;
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
    }
}

static void
test_finished_game_goes_to_the_history (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  MinadoSavedGame *saved = minado_saved_game_new ();

  minado_saved_game_update (saved, record, TRUE);
  minado_saved_game_finish (saved, record);
  minado_saved_game_flush (saved);
  g_assert_cmpuint (test_count_history (), ==, 1);
  g_assert_null (test_find_data_file (".minado"));

  /* Taking the last move back carries on as another entry. */
  shift_last (record->moves, record->undone);
  minado_saved_game_update (saved, record, FALSE);
  minado_saved_game_flush (saved);

  g_autoptr (MinadoRecord) stored = read_file ();
  test_assert_same_record (stored, record);

  minado_saved_game_finish (saved, record);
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
  assert_kept_aside (MINADO_RECORD_MAGIC "\0\2..");
}

static void
test_torn_end_keeps_the_beginning (void)
{
  g_autoptr (GBytes) whole = test_fixture ("v1.minado");
  gsize size = g_bytes_get_size (whole) - 1;
  int failures = 0;
  g_autoptr (MinadoSavedGame) saved = new_counting_failures (&failures);

  test_put_data_file (FILE_NAME, g_bytes_new_from_bytes (whole, 0, size));

  g_autoptr (MinadoRecord) record = minado_saved_game_load (saved, NULL);
  g_autofree char *copy = test_find_data_file (".kept-");

  settle (saved);
  g_assert_cmpuint (record->moves->len, ==, 3);
  g_assert_cmpint (failures, ==, 1);
  test_assert_data_file (copy, g_bytes_new_from_bytes (whole, 0, size));
}

static void
test_full_disk_is_told_once (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  g_autoptr (MinadoRecord) before = test_sample_record ();
  int failures = 0;
  g_autoptr (MinadoSavedGame) saved = new_counting_failures (&failures);

  minado_saved_game_update (saved, record, FALSE);
  settle (saved);
  test_limit_file_size (40);
  for (int i = 0; i < 3; i++)
    {
      shift_last (record->moves, record->undone);
      minado_saved_game_update (saved, record, FALSE);
      settle (saved);
    }
  test_limit_file_size (-1);

  g_autoptr (MinadoRecord) kept = read_file ();
  g_assert_cmpint (failures, ==, 1);
  test_assert_same_record (kept, before);

  settle (saved);

  g_autoptr (MinadoRecord) caught_up = read_file ();
  test_assert_same_record (caught_up, record);
}

static void
test_refused_game_is_filed_later (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  int failures = 0;
  MinadoSavedGame *saved = new_counting_failures (&failures);

  test_fill_history (record, 20);
  record->started_at++;
  test_limit_file_size (1000); /* room for the game, and none in the history */
  minado_saved_game_finish (saved, record);
  settle (saved);
  test_limit_file_size (-1);
  g_object_unref (saved);
  g_assert_cmpint (failures, ==, 1);
  g_assert_cmpuint (test_count_history (), ==, 20);

  g_assert_null (resume (NULL));
  g_assert_cmpuint (test_count_history (), ==, 21);
  g_assert_null (test_find_data_file (".minado"));
}

static void
test_second_copy_has_its_own_game (void)
{
  g_autoptr (MinadoRecord) first_game = test_sample_record ();
  g_autoptr (MinadoRecord) second_game = test_sample_record ();
  MinadoSavedGame *first = minado_saved_game_new ();
  MinadoSavedGame *second = minado_saved_game_new ();

  minado_saved_game_update (first, first_game, FALSE);
  minado_saved_game_flush (first);
  g_assert_null (minado_saved_game_load (second, NULL));
  second_game->clock_ms++;
  minado_saved_game_update (second, second_game, FALSE);
  g_object_unref (second);

  g_autoptr (MinadoRecord) while_first_runs = resume (NULL);
  test_assert_same_record (while_first_runs, second_game);
  g_object_unref (first);

  g_autoptr (MinadoRecord) afterwards = resume (NULL);
  test_assert_same_record (afterwards, first_game);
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
