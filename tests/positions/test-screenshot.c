#include "pictures/screenshot.h"
#include "positions/render.h"
#include "support/corpus.h"

#include <string.h>

static const MinadoShape shape = { 10, 14, 26 };

static MinadoScreenshot *
read_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) picture = minado_picture_decode (bytes, error);

  return picture ? minado_screenshot_read (picture, NULL, error) : NULL;
}

static void
assert_reads_as (GBytes *bytes, const MinadoPosition *position)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoScreenshot) screenshot = read_bytes (bytes, &error);

  g_assert_no_error (error);
  g_autofree char *doubt = minado_screenshot_describe_doubt (screenshot);
  g_assert_null (doubt);
  g_assert_cmpint (screenshot->position->shape.cols, ==, position->shape.cols);
  g_assert_cmpmem (screenshot->position->cells, minado_shape_cells (&screenshot->position->shape),
                   position->cells, minado_shape_cells (&position->shape));
}

static void
assert_refused (GdkPixbuf *picture, MinadoError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_screenshot_read (picture, NULL, &error));
  g_assert_error (error, MINADO_ERROR, (int)code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_looks (void)
{
  for (TestLook look = 0; look < TEST_N_LOOKS; look++)
    {
      g_autoptr (MinadoPosition) position = test_half_played (&shape, look + 1);
      g_autoptr (GdkPixbuf) picture = test_render (position, look, 30, 560, 420);
      g_autoptr (GBytes) sharp = test_encode (picture, 1, NULL);
      g_autoptr (GBytes) blurred = test_encode (picture, 0.83, "75");

      assert_reads_as (sharp, position);
      assert_reads_as (blurred, position);
    }
}

static void
test_place_and_correction (void)
{
  g_autoptr (MinadoPosition) position = test_half_played (&shape, 1);
  g_autoptr (GdkPixbuf) picture = test_render (position, TEST_LOOK_FLAT_DARK, 24, 636, 390);
  g_autoptr (MinadoScreenshot) screenshot = minado_screenshot_read (picture, NULL, NULL);
  int n_cells = minado_shape_cells (&shape);
  int two = (int)((guint8 *)memchr (position->cells, 2, n_cells) - position->cells);

  g_assert_cmpfloat_with_epsilon (screenshot->column_edges[0], 100, 1);
  g_assert_cmpfloat_with_epsilon (screenshot->row_edges[shape.rows], 340, 1);

  minado_screenshot_correct (screenshot, screenshot->position, two, 7);
  for (int cell = 0; cell < n_cells; cell++)
    g_assert_cmpint (screenshot->position->cells[cell], ==,
                     position->cells[cell] == 2 ? 7 : position->cells[cell]);
}

static void
test_doubt (void)
{
  g_autoptr (MinadoPosition) position = test_half_played (&shape, 1);
  g_autoptr (GdkPixbuf) picture = test_render (position, TEST_LOOK_FLAT_DARK, 24, 636, 390);
  int last = minado_shape_cells (&shape) - 1;

  /* Something small lies over the last cell, as a pointer might. */
  g_assert_cmpint (position->cells[last], ==, MINADO_CELL_COVERED);
  for (int i = 0; i < 12; i++)
    {
      g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (picture, 417 + i, 322 + i, 3, 2);

      gdk_pixbuf_fill (part, 0xffffffff);
    }

  g_autoptr (MinadoScreenshot) screenshot = minado_screenshot_read (picture, NULL, NULL);
  g_autofree char *doubt = minado_screenshot_describe_doubt (screenshot);
  g_assert_cmpstr (doubt, ==,
                   "1 cell of the picture could not be read for sure, at row 10, column 14");

  minado_screenshot_correct (screenshot, screenshot->position, last, MINADO_CELL_COVERED);
  g_assert_null (minado_screenshot_describe_doubt (screenshot));
}

static void
test_refusals (void)
{
  g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (GdkPixbuf) untouched = test_render (position, TEST_LOOK_BEVELLED, 24, 480, 330);
  g_autoptr (GdkPixbuf) desktop = gdk_pixbuf_new_subpixbuf (untouched, 0, 0, 480, 50);
  g_autoptr (GdkPixbuf) dot = gdk_pixbuf_new_subpixbuf (untouched, 0, 0, 1, 1);

  assert_refused (untouched, MINADO_ERROR_INVALID, "has no numbers");
  assert_refused (desktop, MINADO_ERROR_INVALID, "No Minesweeper board");
  assert_refused (dot, MINADO_ERROR_INVALID, "No Minesweeper board");

  memset (position->cells, 0, minado_shape_cells (&shape));
  memset (position->cells, 1, 3);
  memset (position->cells + shape.cols, 1, 3);
  position->cells[1] = MINADO_CELL_FLAGGED;
  g_autoptr (GdkPixbuf) won = test_render (position, TEST_LOOK_BEVELLED, 24, 480, 330);
  assert_refused (won, MINADO_ERROR_INVALID, "only mines are left");

  position->cells[1] = MINADO_CELL_MINE;
  g_autoptr (GdkPixbuf) lost = test_render (position, TEST_LOOK_BEVELLED, 24, 480, 330);
  assert_refused (lost, MINADO_ERROR_INVALID, "shows its mines");

  memset (position->cells + 2 * (gsize)shape.cols, 2, 2 * (gsize)shape.cols);
  position->cells[1] = MINADO_CELL_COVERED;
  g_autoptr (GdkPixbuf) impossible = test_render (position, TEST_LOOK_BEVELLED, 24, 480, 330);
  g_autoptr (MinadoScreenshot) screenshot = minado_screenshot_read (impossible, NULL, NULL);
  g_autofree char *doubt = screenshot ? minado_screenshot_describe_doubt (screenshot) : NULL;
  g_assert_true (screenshot == NULL || doubt != NULL);
}

static void
test_bad_files (void)
{
  /* A JPEG's header alone, for 30000×30000 grey pixels. */
  static const char huge[] = "\xff\xd8\xff\xc0\0\x0b\x08\x75\x30\x75\x30\x01\x01\x11\0"
                             "\xff\xda\0\x08\x01\x01\0\0\x3f\0";
  g_autoptr (MinadoPosition) position = test_half_played (&shape, 1);
  g_autoptr (GdkPixbuf) picture = test_render (position, TEST_LOOK_BEVELLED, 24, 480, 330);
  g_autoptr (GBytes) header = g_bytes_new_static (huge, sizeof huge);
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_picture_decode (header, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GBytes) whole = test_encode (picture, 1, i ? "80" : NULL);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * 2 / 3);

      g_clear_error (&error);
      g_assert_null (minado_picture_decode (cut, &error));
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_INVALID);
    }
}

static void
test_corpus (void)
{
  g_autofree char *path = test_corpus_path ("pictures");
  g_autoptr (GDir) folder = path ? g_dir_open (path, 0, NULL) : NULL;
  int count = 0;

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    if (g_str_has_suffix (name, ".png") || g_str_has_suffix (name, ".jpg"))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
        g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
        g_autofree char *label =
            g_strdup_printf ("%s/%.*smine", path, (int)strlen (name) - 3, name);
        g_autofree char *text = NULL;

        g_test_message ("%s", name);
        g_assert_true (g_file_get_contents (label, &text, NULL, NULL));

        g_autoptr (MinadoPosition) position = minado_position_parse (text, NULL);
        assert_reads_as (bytes, position);
        count++;
      }
  g_assert_true (path == NULL || count > 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screenshot/looks", test_looks);
  g_test_add_func ("/screenshot/place-and-correction", test_place_and_correction);
  g_test_add_func ("/screenshot/doubt", test_doubt);
  g_test_add_func ("/screenshot/refusals", test_refusals);
  g_test_add_func ("/screenshot/bad-files", test_bad_files);
  g_test_add_func ("/screenshot/corpus", test_corpus);
  return g_test_run ();
}
