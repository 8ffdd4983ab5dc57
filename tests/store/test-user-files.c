#include "formats/files.h"
#include "store/disk.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GFile *
data_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
test_failed_save_keeps_the_file (void)
{
  g_autoptr (GFile) file = data_file ("game.evf");
  g_autoptr (MinadoDocument) document = minado_document_new_replay (test_sample_game ());
  g_autoptr (GError) error = NULL;

  test_put_data_file ("game.evf", test_text_bytes ("earlier"));
  test_limit_file_size (10);
  gboolean saved = minado_document_save (document, file, &error);
  test_limit_file_size (-1);
  g_assert_false (saved);
  g_assert_cmpstr (error->message, ==, "game.evf: File too large");
  test_assert_data_file ("game.evf", test_text_bytes ("earlier"));
}

static void
test_save_follows_links_and_keeps_the_mode (void)
{
  g_autoptr (GFile) target = data_file ("target");
  g_autoptr (GFile) link = data_file ("link.minado");
  g_autoptr (MinadoDocument) document = minado_document_new_replay (test_sample_game ());
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));
  g_assert_true (minado_document_save (document, link, NULL));
  test_assert_data_file ("target", minado_document_write (document, "a.minado", NULL));
  test_put_data_file ("target", test_text_bytes ("earlier"));
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0660));
  umask (022);
  g_assert_true (minado_document_save (document, link, NULL));

  g_autoptr (MinadoDocument) again = minado_document_open (target, NULL, NULL);
  test_assert_same_game (again->game, document->game);
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
test_only_files_are_replaced (void)
{
  g_autoptr (GFile) pipe = data_file ("pipe");
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  g_assert_false (minado_file_save (pipe, empty, &error));
  test_assert_says (error, "pipe: Only an ordinary file");
}

static void
assert_not_opened (GFile *given, const char *message)
{
  g_autoptr (GFile) file = given;
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_document_open (file, NULL, &error));
  test_assert_says (error, message);
}

static void
test_open_names_file_and_cause (void)
{
  g_autoptr (GFile) large = data_file ("large.mine");

  test_put_data_file ("large.mine", test_text_bytes (""));
  assert_not_opened (g_object_ref (large),
                     "large.mine: Not a readable .mine board: There is no board");
  g_assert_no_errno (truncate (g_file_peek_path (large), MINADO_MAX_FILE_SIZE + 1));
  assert_not_opened (g_object_ref (large), "large.mine: The file is larger than the limit");
  assert_not_opened (g_file_new_for_path ("/dev/zero"), "larger than the limit");
  assert_not_opened (data_file ("no\x1Bsuch"), "no such: No such file or directory");
}

int
main (int argc, char **argv)
{
  test_disk_init (&argc, &argv);
  test_disk_add ("/files/failed-save-keeps-the-file", test_failed_save_keeps_the_file);
  test_disk_add ("/files/save-follows-links-and-keeps-the-mode",
                 test_save_follows_links_and_keeps_the_mode);
  test_disk_add ("/files/only-files-are-replaced", test_only_files_are_replaced);
  test_disk_add ("/files/open-names-file-and-cause", test_open_names_file_and_cause);
  return test_disk_run ();
}
