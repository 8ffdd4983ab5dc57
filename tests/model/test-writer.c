/* The writer keeps its order, and what it could not write. */
#include "model/waiting.h"
#include "model/writer.h"

static GString *disk; /* a letter for each write that was made */
static GString *answers;
static gboolean is_full; /* for the capital letters */

static gboolean
run (gpointer letter, GError **error)
{
  g_assert_false (g_main_context_is_owner (NULL));
  if (is_full && g_ascii_isupper (*(char *)letter))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "No room");
      return FALSE;
    }
  g_string_append (disk, letter);
  return TRUE;
}

static void
done (gpointer owner, gpointer letter, const GError *error)
{
  g_string_append_printf (answers, "%s%s", (char *)letter, error != NULL ? "!" : "");
}

static const MinadoWrite game = {
  MINADO_WRITE_KEPT, MINADO_STORED_GAMES, "Not kept.", run, done, g_free
};
static const MinadoWrite best_time = {
  MINADO_WRITE_KEPT, MINADO_STORED_TIMES, "Not kept.", run, done, g_free
};
static const MinadoWrite deletion = {
  MINADO_WRITE_ASKED, MINADO_STORED_GAMES, "Not Done", run, done, g_free
};

static MinadoWriter *
new_writer (void)
{
  g_string_truncate (disk, 0);
  g_string_truncate (answers, 0);
  is_full = FALSE;
  return minado_writer_new ();
}

static void
push (MinadoWriter *writer, const MinadoWrite *write, const char *letter)
{
  minado_writer_push (writer, write, G_OBJECT (writer), g_strdup (letter));
}

static void
test_order (void)
{
  g_autoptr (MinadoWriter) writer = new_writer ();
  int n_changes = 0;

  g_signal_connect_swapped (writer, "changed", G_CALLBACK (test_count_cb), &n_changes);
  push (writer, &game, "a");
  push (writer, &best_time, "b");
  push (writer, &deletion, "c");
  g_assert_true (minado_writer_is_busy (writer));
  test_iterate_until (!minado_writer_is_busy (writer));
  g_assert_cmpstr (disk->str, ==, "abc");
  g_assert_cmpstr (answers->str, ==, "abc");
  g_assert_cmpint (n_changes, ==, 3);
}

static void
test_what_fails_waits (void)
{
  g_autoptr (MinadoWriter) writer = new_writer ();
  g_autofree char *notice = NULL;
  g_autofree char *heading = NULL;
  int n_notices = 0;

  g_signal_connect_swapped (writer, "notice", G_CALLBACK (test_count_cb), &n_notices);
  g_signal_connect_swapped (writer, "notice", G_CALLBACK (test_keep_text_cb), &notice);
  g_signal_connect_swapped (writer, "failed", G_CALLBACK (test_keep_text_cb), &heading);
  is_full = TRUE;
  push (writer, &game, "A");
  push (writer, &game, "b");      /* behind it */
  push (writer, &best_time, "c"); /* in another store */
  push (writer, &deletion, "d");  /* which must not overtake it */
  minado_writer_flush (writer);
  g_assert_cmpstr (disk->str, ==, "c");
  g_assert_cmpstr (answers->str, ==, "cd!");
  g_assert_cmpuint (minado_writer_count_waiting (writer), ==, 2);
  g_assert_cmpint (n_notices, ==, 1);
  g_assert_cmpstr (notice, ==, "Not kept. No room");
  g_assert_cmpstr (heading, ==, "Not Done");

  is_full = FALSE;
  push (writer, &game, "e");
  test_iterate_until (!minado_writer_is_busy (writer));
  g_assert_cmpstr (disk->str, ==, "cAbe");
  g_assert_cmpstr (answers->str, ==, "cd!Abe");
  g_assert_cmpuint (minado_writer_count_waiting (writer), ==, 0);

  is_full = TRUE;
  push (writer, &game, "F");
  minado_writer_flush (writer);
  g_assert_cmpint (n_notices, ==, 2);
}

static void
test_tries_again_by_itself (void)
{
  g_autoptr (MinadoWriter) writer = new_writer ();

  is_full = TRUE;
  push (writer, &game, "A");
  minado_writer_flush (writer);
  is_full = FALSE;
  test_iterate_until (minado_writer_count_waiting (writer) == 0);
  g_assert_cmpstr (disk->str, ==, "A");
}

static void
test_outlasts_its_owner (void)
{
  MinadoWriter *writer = new_writer ();
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);

  minado_writer_push (writer, &game, owner, g_strdup ("a"));
  g_object_unref (owner);
  g_object_unref (writer);
  g_assert_cmpstr (disk->str, ==, "a");
  g_assert_cmpstr (answers->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  disk = g_string_new (NULL);
  answers = g_string_new (NULL);
  g_test_add_func ("/writer/keeps-its-order", test_order);
  g_test_add_func ("/writer/what-fails-waits", test_what_fails_waits);
  g_test_add_func ("/writer/tries-again-by-itself", test_tries_again_by_itself);
  g_test_add_func ("/writer/outlasts-its-owner", test_outlasts_its_owner);
  return g_test_run ();
}
