#include "app/board/palette.h"

#include "model/settings.h"

#include <adwaita.h>
#include <math.h>

/* The first two, which most reasons use, stay apart under every kind of colour blindness. */
static const guint32 light_chips[MINADO_N_CHIPS] = { 0xc44a00, 0x6b2bc4, 0x00735c,
                                                     0xc2187a, 0x26303d, 0x7d6400 };
static const guint32 dark_chips[MINADO_N_CHIPS] = { 0xffb03b, 0xdbb0ff, 0x5ff0c4,
                                                    0xff8fb8, 0xf2f4f7, 0xe6f060 };
/* In that look a mine's tint is orange, so orange comes last. */
static const guint32 contrast_dark_chips[MINADO_N_CHIPS] = { 0xff7ad9, 0xf2f4f7, 0x5ff0c4,
                                                             0xe6f060, 0xb9a0ff, 0xffb03b };

static const MinadoPalette modern_light = {
  .style = MINADO_STYLE_MODERN,
  .covered = 0x5f9fee,
  .on_covered = 0x0b1d3a,
  .open = 0xefeff1,
  .lit = 0xfdf0b0,
  .digits = { 0x1559cc, 0x17702c, 0xc01c28, 0x5b2aa8, 0x94400a, 0x08676f, 0x1c1c22, 0x5e5c64 },
  .dimmed_digit = 0x6a6970,
  .mine = 0x14213d,
  .flagged = 0xffdd80,
  .flag = 0xc4161f,
  .pole = 0x3d2f1c,
  .blast = 0xe01b24,
  .safe = 0x93e6b0,
  .risky = 0xfbe79a,
  .deadly = 0xf9a197,
  .guess = 0xd9c2fa,
  .on_tint = 0x241f31,
  .ring = 0x6b2bc4,
  .cursor = 0x11131a,
  .chips = light_chips,
  .on_chip = 0xffffff,
};

static const MinadoPalette modern_dark = {
  .style = MINADO_STYLE_MODERN,
  .covered = 0x3f70bd,
  .on_covered = 0xffffff,
  .open = 0x2e2f33,
  .lit = 0x453c17,
  .digits = { 0x8cbcff, 0x7fdc8f, 0xff948a, 0xc9b0ff, 0xffb066, 0x66dbe0, 0xffffff, 0xbdbcc2 },
  .dimmed_digit = 0xa09fa6,
  .mine = 0x080d1a,
  .flagged = 0xf0c75e,
  .flag = 0xa8101b,
  .pole = 0x33260f,
  .blast = 0xe01b24,
  .safe = 0x6fcb92,
  .risky = 0xdcc777,
  .deadly = 0xe88a80,
  .guess = 0xbfa3ee,
  .on_tint = 0x17141f,
  .ring = 0xdbb0ff,
  .cursor = 0xffffff,
  .chips = dark_chips,
  .on_chip = 0x14121a,
};

static const MinadoPalette classic_light = {
  .style = MINADO_STYLE_CLASSIC,
  .covered = 0xc4c4c4,
  .on_covered = 0x000000,
  .open = 0xcfcfcf,
  .lit = 0xf0e6b0,
  .digits = { 0x0010e0, 0x006400, 0xb40000, 0x000078, 0x780000, 0x005e62, 0x000000, 0x565656 },
  .dimmed_digit = 0x565656,
  .mine = 0x000000,
  .flagged = 0xc4c4c4,
  .flag = 0xe00000,
  .pole = 0x000000,
  .blast = 0xf01818,
  .safe = 0x9fdcab,
  .risky = 0xe8dc98,
  .deadly = 0xeda29a,
  .guess = 0xcdb9ee,
  .on_tint = 0x000000,
  .ring = 0x6b2bc4,
  .cursor = 0x000000,
  .chips = light_chips,
  .on_chip = 0xffffff,
};

static const MinadoPalette classic_dark = {
  .style = MINADO_STYLE_CLASSIC,
  .covered = 0x565d66,
  .on_covered = 0xffffff,
  .open = 0x2c3036,
  .lit = 0x453c17,
  .digits = { 0x7cb8ff, 0x72d672, 0xff8585, 0xd9a0ff, 0xe8b040, 0x5cd3d3, 0xffffff, 0xb0b0b0 },
  .dimmed_digit = 0xa0a4aa,
  .mine = 0xffffff,
  .flagged = 0x565d66,
  .flag = 0xff8078,
  .pole = 0xf0f0f0,
  .blast = 0xe02424,
  .safe = 0x6fbf8a,
  .risky = 0xcdbb72,
  .deadly = 0xdd8880,
  .guess = 0xb39ce0,
  .on_tint = 0x000000,
  .ring = 0xdbb0ff,
  .cursor = 0xffffff,
  .chips = dark_chips,
  .on_chip = 0x14121a,
};

/* These two run from blue to orange where the others run from green to red. */
static const MinadoPalette contrast_light = {
  .style = MINADO_STYLE_CONTRAST,
  .covered = 0x24406e,
  .on_covered = 0xffffff,
  .open = 0xffffff,
  .lit = 0xfff3a8,
  .digits = { 0x0040c8, 0x000000, 0x9c3400, 0x5c0a8c, 0x00563f, 0x8a0048, 0x000000, 0x404040 },
  .dimmed_digit = 0x55545a,
  .mine = 0xffffff,
  .flagged = 0xffe14d,
  .flag = 0x000000,
  .pole = 0x000000,
  .blast = 0xc43c00,
  .safe = 0x9fd8ff,
  .risky = 0xf5f2e6,
  .deadly = 0xffab52,
  .guess = 0xe8c8ff,
  .on_tint = 0x000000,
  .ring = 0x6b2bc4,
  .cursor = 0x000000,
  .chips = light_chips,
  .on_chip = 0xffffff,
  .outlined = TRUE,
};

static const MinadoPalette contrast_dark = {
  .style = MINADO_STYLE_CONTRAST,
  .covered = 0x8a9bb8,
  .on_covered = 0x000000,
  .open = 0x000000,
  .lit = 0x332b00,
  .digits = { 0x7cc4ff, 0xffffff, 0xffab52, 0xe3b8ff, 0x6ff0c8, 0xfff066, 0xffffff, 0xcfced4 },
  .dimmed_digit = 0xa4a3a9,
  .mine = 0x000000,
  .flagged = 0xffe14d,
  .flag = 0x000000,
  .pole = 0x000000,
  .blast = 0xc43c00,
  .safe = 0x9fd8ff,
  .risky = 0xf5f2e6,
  .deadly = 0xffab52,
  .guess = 0xe8c8ff,
  .on_tint = 0x000000,
  .ring = 0xdbb0ff,
  .cursor = 0xffffff,
  .chips = contrast_dark_chips,
  .on_chip = 0x14121a,
  .outlined = TRUE,
};

const MinadoPalette *
minado_palette_get (MinadoStyle style, gboolean is_dark)
{
  static const MinadoPalette *const palettes[MINADO_N_STYLES][2] = {
    { &modern_light, &modern_dark },
    { &classic_light, &classic_dark },
    { &contrast_light, &contrast_dark },
  };

  return palettes[style][is_dark ? 1 : 0];
}

const MinadoPalette *
minado_palette_get_current (void)
{
  AdwStyleManager *desktop = adw_style_manager_get_default ();
  g_autofree char *look = g_settings_get_string (minado_settings_get_shared (), "look");
  MinadoStyle style = MINADO_STYLE_MODERN;

  if (g_str_equal (look, "classic"))
    style = MINADO_STYLE_CLASSIC;
  else if (g_str_equal (look, "contrast") || adw_style_manager_get_high_contrast (desktop))
    style = MINADO_STYLE_CONTRAST;
  return minado_palette_get (style, adw_style_manager_get_dark (desktop));
}

void
minado_palette_watch (GtkWidget *widget, GCallback changed)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", changed, widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (minado_settings_get_shared (), "changed::look", changed, widget,
                           G_CONNECT_SWAPPED);
}

guint32
minado_palette_number_tile (const MinadoPalette *self, int number)
{
  if (self->style != MINADO_STYLE_MODERN)
    return self->open;
  /* Grey would muddy a pale tint. */
  return self == &modern_light ? minado_colour_mix (0xfdfdfd, self->digits[number - 1], 0.115)
                               : minado_colour_mix (self->open, self->digits[number - 1], 0.1);
}

GdkRGBA
minado_colour_rgba (guint32 colour, double alpha)
{
  return (GdkRGBA){ (float)(colour >> 16 & 0xff) / 255, (float)(colour >> 8 & 0xff) / 255,
                    (float)(colour & 0xff) / 255, (float)alpha };
}

guint32
minado_colour_mix (guint32 from, guint32 to, double amount)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (guint32)lround ((from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount)
             << shift;
  return mixed;
}

guint32
minado_palette_tint (const MinadoPalette *self, int percent)
{
  /* Most guesses lie below a quarter, so that is where the tint needs its range. */
  const int middle = 25;

  if (percent < middle)
    return minado_colour_mix (self->safe, self->risky, (double)percent / middle);
  return minado_colour_mix (self->risky, self->deadly, (double)(percent - middle) / (100 - middle));
}
