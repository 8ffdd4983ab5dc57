#include "formats/samples.h"
#include "formats/text-reader.h"

#include <unistd.h>

/* Each line must come as soon as its end has, however the reads cut its characters. */
static void
test_every_charset_streams (void)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      int ends[2];
      gsize size = 0;
      g_autofree char *bytes =
          g_convert ("\uFEFFação\r\n\r\n€ 5×3\r", -1, charsets[i], "UTF-8", NULL, &size, NULL);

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
assert_text (const char *bytes, gsize size, const char *expected)
{
  g_autoptr (GBytes) input = g_bytes_new_static (bytes, size);
  g_autofree char *text = minado_text_read_all (input, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_invalid_bytes_are_spaces (void)
{
  assert_text ("é", 2, "é\n");
  assert_text ("t\xEDtulo\xA0é\xF4\x90\x80\x80!\xC3", 15, "t tulo é    !\n");
  assert_text ("\xFF\xFEx\0\0\xD8y\0z", 9, "x y\n");
  assert_text ("\0\0\xFE\xFF\0\0\0x\1\0\0\0\0\0\0y", 16, "x y\n");
  assert_text ("a=1\n\0\0b=2\n", 10, "a=1\nb=2\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/every-charset-streams", test_every_charset_streams);
  g_test_add_func ("/text/invalid-bytes-are-spaces", test_invalid_bytes_are_spaces);
  return g_test_run ();
}
