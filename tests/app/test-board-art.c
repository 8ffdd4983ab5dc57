/* The three looks, in light and dark: what is legible, distinct and sharp. */
#include "app/board/tile.h"
#include "model/settings.h"
#include "support/desktop.h"

#include <math.h>

static double
luminance (guint32 colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (colour >> (8 * i) & 0xff) / 255.0;
      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static double
contrast (guint32 one, guint32 other)
{
  return (MAX (luminance (one), luminance (other)) + 0.05)
         / (MIN (luminance (one), luminance (other)) + 0.05);
}

static void
test_contrast (gconstpointer data)
{
  const MinadoPalette *palette = data;
  gboolean is_high = palette->style == MINADO_STYLE_CONTRAST;
  double least = is_high ? 7 : 4.5;

  for (int number = 1; number <= 8; number++)
    g_assert_cmpfloat (
        contrast (palette->digits[number - 1], minado_palette_number_tile (palette, number)), >=,
        least);
  for (int percent = 0; percent <= 100; percent++)
    g_assert_cmpfloat (contrast (palette->on_tint, minado_palette_tint (palette, percent)), >=,
                       least);
  for (int chip = 0; chip < MINADO_N_CHIPS; chip++)
    g_assert_cmpfloat (contrast (palette->on_chip, palette->chips[chip]), >=, 4.5);
  g_assert_cmpfloat (contrast (palette->on_tint, palette->guess), >=, least);
  g_assert_cmpfloat (contrast (palette->dimmed_digit, palette->open), >=, least);
  g_assert_cmpfloat (contrast (palette->on_covered, palette->covered), >=, least);
  g_assert_cmpfloat (contrast (palette->mine, palette->covered), >=,
                     palette->style == MINADO_STYLE_MODERN ? 3 : 4.5);
  g_assert_cmpfloat (contrast (palette->pole, palette->flagged), >=, 3);
  /* The classic look tells a covered cell by its bevel. */
  if (palette->style != MINADO_STYLE_CLASSIC)
    g_assert_cmpfloat (contrast (palette->covered, palette->open), >=, is_high ? 7 : 2.3);
}

static GBytes *
paint (const MinadoPalette *palette, const MinadoCellLook *look, int pixels)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (image);

  minado_tile_paint (cr, palette, look, pixels);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (image),
                                     (gsize)4 * pixels * pixels,
                                     (GDestroyNotify)cairo_surface_destroy, image);
}

static void
assert_new (GHashTable *pictures, const MinadoPalette *palette, const MinadoCellLook *look)
{
  g_assert_true (g_hash_table_add (pictures, paint (palette, look, 16)));
}

static void
test_all_differ_at_the_smallest_size (gconstpointer palette)
{
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  MinadoCellLook look;

  for (MinadoCell shown = MINADO_CELL_EMPTY; shown <= MINADO_CELL_WRONG_FLAG; shown++)
    {
      look = minado_cell_look_plain (shown);
      assert_new (pictures, palette, &look);
    }
  look = minado_cell_look_plain (MINADO_CELL_COVERED);
  for (look.sign = MINADO_SIGN_START; look.sign <= MINADO_SIGN_GUESS; look.sign++)
    assert_new (pictures, palette, &look);
  look = minado_cell_look_plain (MINADO_CELL_COVERED);
  for (look.percent = 0; look.percent <= 100; look.percent++)
    assert_new (pictures, palette, &look);
  look = minado_cell_look_plain (1);
  for (look.ring = MINADO_RING_MOVE; look.ring <= MINADO_RING_DOUBT; look.ring++)
    assert_new (pictures, palette, &look);
  look = minado_cell_look_plain (1);
  for (look.chip = 1; look.chip <= MINADO_N_CHIPS; look.chip++)
    assert_new (pictures, palette, &look);
}

/* Its top rows are those of a covered cell. */
static void
test_a_shown_mine_looks_covered (gconstpointer palette)
{
  MinadoCellLook looks[] = { minado_cell_look_plain (MINADO_CELL_COVERED),
                             minado_cell_look_plain (MINADO_CELL_MINE) };
  g_autoptr (GBytes) covered = paint (palette, &looks[0], 64);
  g_autoptr (GBytes) mine = paint (palette, &looks[1], 64);
  const gsize top = (gsize)4 * 64 * 7;

  g_assert_cmpmem (g_bytes_get_data (mine, NULL), top, g_bytes_get_data (covered, NULL), top);
}

/* A blurred edge would add colours between those of the tile, its border and its ink. */
static void
test_classic_is_sharp (void)
{
  for (int pixels = 16; pixels <= 48; pixels += 16)
    for (MinadoCell shown = 1; shown <= 8; shown++)
      {
        MinadoCellLook look = minado_cell_look_plain (shown);
        g_autoptr (GBytes) picture =
            paint (minado_palette_get (MINADO_STYLE_CLASSIC, FALSE), &look, pixels);
        g_autoptr (GHashTable) colours = g_hash_table_new (g_int_hash, g_int_equal);

        for (int i = 0; i < pixels * pixels; i++)
          g_hash_table_add (colours, (guint32 *)g_bytes_get_data (picture, NULL) + i);
        g_assert_cmpuint (g_hash_table_size (colours), ==, 3);
      }
}

static void
test_follows_the_setting (void)
{
  g_settings_set_string (minado_settings_get_shared (), "look", "classic");
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_true (minado_palette_get_current () == minado_palette_get (MINADO_STYLE_CLASSIC, TRUE));
}

int
main (int argc, char **argv)
{
  static const char *const styles[] = { "modern", "classic", "contrast" };
  static const struct
  {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
    { "contrast", test_contrast },
    { "all-differ", test_all_differ_at_the_smallest_size },
    { "mine-looks-covered", test_a_shown_mine_looks_covered },
  };

  test_desktop_init (&argc, &argv);
  for (int look = 0; look < 2 * MINADO_N_STYLES; look++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/art/%s-%s/%s", styles[look / 2],
                                                 look % 2 ? "dark" : "light", tests[i].name);
        g_test_add_data_func (path, minado_palette_get (look / 2, look % 2), tests[i].func);
      }
  g_test_add_func ("/art/classic-is-sharp", test_classic_is_sharp);
  g_test_add_func ("/art/follows-the-setting", test_follows_the_setting);
  return g_test_run ();
}
