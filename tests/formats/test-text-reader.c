#include "formats/samples.h"
#include "formats/text-reader.h"

#include <unistd.h>

/* Each line must come as soon as its end has, however the reads cut its characters. */
static void
test_every_charset_streams (void)
{
  static const char *const charsets[] = { "UTF-8",    "WINDOWS-1252", "UTF-16",   "UTF-16LE",
                                          "UTF-16BE", "UTF-32",       "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      int ends[2];
      gsize size = 0;
      g_autofree char *bytes =
          g_convert ("ação\r\n\r\n€ 5×3\r", -1, charsets[i], "UTF-8", NULL, &size, NULL);

      g_assert_no_errno (pipe (ends));

      g_autofree char *path = g_strdup_printf ("/dev/fd/%d", ends[0]);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
      g_autoptr (MinadoTextReader) reader = minado_text_reader_new (G_INPUT_STREAM (stream));

      g_assert_no_errno (write (ends[1], bytes, size - 3));
      g_assert_cmpstr (minado_text_reader_next (reader, NULL), ==, "ação");
      g_assert_no_errno (write (ends[1], bytes + size - 3, 3));
      g_assert_cmpstr (minado_text_reader_next (reader, NULL), ==, "€ 5×3");
      g_assert_cmpint (minado_text_reader_line (reader), ==, 3);
      close (ends[0]);
      close (ends[1]);
      g_assert_null (minado_text_reader_next (reader, NULL));
    }
}

static void
test_short_and_broken_text (void)
{
  g_autoptr (GBytes) tiny = test_text_bytes ("é");
  g_autoptr (GBytes) broken = g_bytes_new_static ("a\0\n\0\0\xD8x\0y\0", 10);
  g_autofree char *text = minado_text_read_all (tiny, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (text, ==, "é\n");
  g_assert_null (minado_text_read_all (broken, &error));
  test_assert_says (error, "not valid UTF-16LE");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/every-charset-streams", test_every_charset_streams);
  g_test_add_func ("/text/short-and-broken-text", test_short_and_broken_text);
  return g_test_run ();
}
