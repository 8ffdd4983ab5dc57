#include "store/disk.h"
#include "store/history-csv.h"
#include "store/statistics.h"

#include <string.h>

#define FILE_NAME "minado/history"

/* The sample game, with its last move made at @time_ms to the given end. */
static void
add_game (MinadoOutcome outcome, gint64 time_ms, MinadoAssists assists)
{
  static const int last_cells[] = {
    [MINADO_OUTCOME_WON] = 4, [MINADO_OUTCOME_LOST] = 10, [MINADO_OUTCOME_ABANDONED] = 0
  };
  g_autoptr (MinadoRecord) record = test_sample_record ();

  g_array_index (record->moves, MinadoMove, record->moves->len - 1) =
      (MinadoMove){ MINADO_MOVE_REVEAL, last_cells[outcome], time_ms };
  record->assists = assists;
  g_assert_true (minado_history_add (record, NULL));
}

static const MinadoHistoryEntry *
entry_at (const MinadoHistory *history, guint index)
{
  g_assert_cmpuint (index, <, history->entries->len);
  return &g_array_index (history->entries, MinadoHistoryEntry, index);
}

static void
assert_times (const char *expected, guint n_unreadable)
{
  g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
  g_autoptr (GString) times = g_string_new (NULL);

  for (guint i = 0; i < history->entries->len; i++)
    g_string_append_printf (times, "%d ",
                            (int)(entry_at (history, i)->summary.measures.time_ms / 1000));
  g_assert_cmpstr (g_strchomp (times->str), ==, expected);
  g_assert_cmpuint (history->n_unreadable, ==, n_unreadable);
}

/* This file is what version 1 wrote. It must open for good: never write it again. */
static void
test_version_1_opens_whole (void)
{
  test_put_data_file (FILE_NAME, test_fixture ("v1-history"));

  g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
  g_autoptr (MinadoRecord) record = minado_history_read_record (entry_at (history, 0), NULL);
  g_autoptr (MinadoRecord) expected = test_sample_record ();
  g_autoptr (GBytes) csv = minado_history_to_csv (history);

  test_assert_same_record (record, expected);
  g_assert_cmpuint (history->n_unreadable, ==, 0);
  g_assert_cmpstr (
      g_bytes_get_data (csv, NULL), ==,
      "\uFEFFdate,rows,cols,mines,first_move,outcome,assisted,time_ms,3bv,solved_3bv,openings,"
      "islands,left,right,chord,3bv_per_s,efficiency,player\r\n"
      "2023-11-14T22:13:20Z,3,5,2,safe,won,no,300000,3,3,2,1,2,2,2,0.010,0.500,\"Zoë\"\r\n"
      ",3,5,2,opening,abandoned,yes,0,3,1,2,1,1,0,0,,1.000,\"'=1+1\"\r\n");
}

static void
test_statistics (void)
{
  const MinadoCategory category = { { 3, 5, 2 }, MINADO_FIRST_MOVE_SAFE };

  add_game (MINADO_OUTCOME_WON, 6000, 0);
  add_game (MINADO_OUTCOME_LOST, 2000, MINADO_ASSIST_HINT);
  add_game (MINADO_OUTCOME_WON, 3000, 0);
  add_game (MINADO_OUTCOME_ABANDONED, 2000, 0);
  add_game (MINADO_OUTCOME_WON, 6000, 0);
  add_game (MINADO_OUTCOME_WON, 2000, MINADO_ASSIST_AI);

  g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
  g_autoptr (GPtrArray) games = minado_history_select (history, &category);
  g_autoptr (GPtrArray) others = minado_history_select (
      history, &(MinadoCategory){ category.shape, MINADO_FIRST_MOVE_OPENING });
  g_autoptr (GPtrArray) unassisted = minado_games_filter (games, FALSE);
  g_autoptr (GPtrArray) assisted = minado_games_filter (games, TRUE);
  MinadoStatistics own = minado_statistics_of (unassisted);
  g_autoptr (GArray) times = minado_series_of (unassisted, MINADO_FIGURE_TIME);
  g_autoptr (GArray) results = minado_series_of (unassisted, MINADO_SERIES_WIN_RATE);

  g_assert_cmpuint (times->len, ==, 3);
  g_assert_cmpfloat (minado_series_mean (times, 0, 2), ==, 6000);
  g_assert_cmpfloat (minado_series_mean (times, 2, 2), ==, 4500);
  g_assert_cmpfloat (minado_series_mean (results, 3, 4), ==, 0.75);
  g_assert_cmpuint (others->len, ==, 0);
  g_assert_cmpint (entry_at (history, 1)->summary.outcome, ==, MINADO_OUTCOME_LOST);
  g_assert_cmpuint (own.games, ==, 4);
  g_assert_cmpuint (own.wins, ==, 3);
  g_assert_cmpuint (own.streak, ==, 1);
  g_assert_cmpuint (own.longest_streak, ==, 2);
  g_assert_cmpfloat (own.figures[MINADO_FIGURE_TIME].best, ==, 3000);
  g_assert_cmpfloat_with_epsilon (own.figures[MINADO_FIGURE_TIME].mean, 5000, 1e-9);
  g_assert_cmpfloat (own.figures[MINADO_FIGURE_SPEED].best, ==, 1);
  g_assert_cmpfloat_with_epsilon (own.figures[MINADO_FIGURE_SPEED].mean, 2.0 / 3, 1e-9);
  g_assert_cmpfloat (own.figures[MINADO_FIGURE_EFFICIENCY].mean, ==, 0.5);
  g_assert_cmpfloat (minado_statistics_of (assisted).figures[MINADO_FIGURE_TIME].best, ==, 2000);
}

static void
test_unbegun_game_is_no_entry (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();

  g_array_set_size (record->moves, 2);
  g_array_remove_index (record->moves, 0);
  g_assert_true (minado_history_add (record, NULL));
  assert_times ("", 0);
}

static gboolean
opens (const MinadoHistory *history, gint64 time_ms)
{
  for (guint i = 0; i < history->entries->len; i++)
    if (entry_at (history, i)->summary.measures.time_ms == time_ms)
      {
        g_autoptr (MinadoRecord) record = minado_history_read_record (entry_at (history, i), NULL);
        return record != NULL;
      }
  return FALSE;
}

static void
test_damage_costs_one_entry (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), FILE_NAME, NULL);

  for (int seconds = 2; seconds <= 4; seconds++)
    add_game (MINADO_OUTCOME_WON, seconds * 1000, 0);

  g_autoptr (GBytes) sound = test_get_data_file (FILE_NAME);
  gsize size = g_bytes_get_size (sound);

  /* Each byte of the middle game, and the line ends around it, is changed or lost in turn. */
  for (gsize i = 2 * (size / 3); i < 4 * (size / 3); i++)
    {
      g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (sound, NULL), (gssize)size);

      if (i % 2 == 0)
        text->str[i / 2] = "\0\n9 "[i / 2 % 4];
      else
        g_string_erase (text, (gssize)i / 2, 1);
      g_assert_true (g_file_set_contents_full (path, text->str, (gssize)text->len,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));

      g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
      g_assert_true (opens (history, 2000));
      g_assert_true (opens (history, 4000));
    }
}

static void
test_torn_and_newer_lines_stay (void)
{
  test_put_data_file (FILE_NAME, test_text_bytes ("\n2 a newer kind of line\n\n1 1700000000 3 5"));
  add_game (MINADO_OUTCOME_WON, 2000, 0);
  assert_times ("2", 2);

  g_autoptr (GBytes) bytes = test_get_data_file (FILE_NAME);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), 9, "\n2 a newe", 9);
}

static void
test_delete_and_undo (void)
{
  for (int seconds = 2; seconds <= 4; seconds++)
    add_game (MINADO_OUTCOME_WON, seconds * 1000, 0);

  g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
  const MinadoHistoryEntry *middle = entry_at (history, 1);
  g_autofree char *line = minado_history_remove (middle, NULL);
  g_autoptr (GError) error = NULL;

  add_game (MINADO_OUTCOME_WON, 5000, 0);
  assert_times ("2 4 5", 0);
  g_assert_true (minado_history_restore (line, middle->offset, NULL));
  assert_times ("2 3 4 5", 0);

  /* Once another copy has cleared it, the old places hold other games. */
  g_assert_true (minado_history_clear (NULL));
  assert_times ("", 0);
  add_game (MINADO_OUTCOME_WON, 6000, 0);
  add_game (MINADO_OUTCOME_WON, 7000, 0);
  g_assert_null (minado_history_remove (middle, &error));
  test_assert_says (error, "no longer");
  g_assert_true (minado_history_restore (line, middle->offset, NULL));
  assert_times ("6 7 3", 0);
}

static void
test_full_disk_loses_nothing (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();

  add_game (MINADO_OUTCOME_WON, 2000, 0);

  GBytes *before = test_get_data_file (FILE_NAME);
  test_limit_file_size ((gint64)g_bytes_get_size (before) + 30);
  gboolean added = minado_history_add (record, NULL);
  test_limit_file_size (-1);
  g_assert_false (added);
  test_assert_data_file (FILE_NAME, before);
}

static gpointer
add_many_cb (gpointer unused)
{
  for (int i = 0; i < 25; i++)
    add_game (MINADO_OUTCOME_WON, 2000, 0);
  return NULL;
}

static void
test_writers_side_by_side (void)
{
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, add_many_cb, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
  g_assert_cmpuint (test_count_history (), ==, 100);
}

static void
test_long_replay (void)
{
  g_autoptr (MinadoRecord) record = test_sample_record ();
  MinadoMove useless = { MINADO_MOVE_CHORD, 0, 300000 };

  for (int i = 0; i < 100000; i++)
    g_array_append_val (record->moves, useless);
  test_fill_history (record, 2);

  g_autoptr (MinadoHistory) history = minado_history_load (NULL, NULL);
  g_autoptr (MinadoRecord) second = minado_history_read_record (entry_at (history, 1), NULL);
  test_assert_same_record (second, record);
}

int
main (int argc, char **argv)
{
  test_disk_init (&argc, &argv);
  test_disk_add ("/history/version-1-opens-whole", test_version_1_opens_whole);
  test_disk_add ("/history/statistics", test_statistics);
  test_disk_add ("/history/unbegun-game-is-no-entry", test_unbegun_game_is_no_entry);
  test_disk_add ("/history/damage-costs-one-entry", test_damage_costs_one_entry);
  test_disk_add ("/history/torn-and-newer-lines-stay", test_torn_and_newer_lines_stay);
  test_disk_add ("/history/delete-and-undo", test_delete_and_undo);
  test_disk_add ("/history/full-disk-loses-nothing", test_full_disk_loses_nothing);
  test_disk_add ("/history/writers-side-by-side", test_writers_side_by_side);
  test_disk_add ("/history/long-replay", test_long_replay);
  return test_disk_run ();
}
