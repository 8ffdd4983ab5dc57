#include "app/board/palette.h"

#include <adwaita.h>
#include <math.h>

static const MinadoPalette light = {
  .covered = 0x6f97cf,
  .on_covered = 0x0d1b33,
  .open = 0xeeedeb,
  .lit = 0xfdf0b0,
  .digits = { 0x1857c4, 0x17702c, 0xc01c28, 0x33207f, 0x7a2410, 0x08676f, 0x1c1c22, 0x5e5c64 },
  .dimmed_digit = 0x6a6970,
  .mine = 0x241f31,
  .flagged = 0xf9dc8c,
  .flag = 0xc01c28,
  .blast = 0xd21b24,
  .safe = 0x8fe0a8,
  .risky = 0xf6dd7e,
  .deadly = 0xf4968c,
  .on_tint = 0x241f31,
  .ring = 0x8f2fb5,
  .cursor = 0x11131a,
};

static const MinadoPalette dark = {
  .covered = 0x5474a3,
  .on_covered = 0xffffff,
  .open = 0x2f3034,
  .lit = 0x453c17,
  .digits = { 0x8cbcff, 0x7fdc8f, 0xff948a, 0xc3a8ff, 0xffb066, 0x66dbe0, 0xffffff, 0xbdbcc2 },
  .dimmed_digit = 0xa9a8ae,
  .mine = 0xe6e5e8,
  .flagged = 0xe3c273,
  .flag = 0xa3121d,
  .blast = 0xd21b24,
  .safe = 0x74c78f,
  .risky = 0xd9c068,
  .deadly = 0xe3867c,
  .on_tint = 0x17141f,
  .ring = 0xf5a8ff,
  .cursor = 0xffffff,
};

static const MinadoPalette contrast_light = {
  .covered = 0x3a5f99,
  .on_covered = 0xffffff,
  .open = 0xffffff,
  .lit = 0xfff3a8,
  .digits = { 0x0037b3, 0x005a14, 0xa80010, 0x250f70, 0x661400, 0x00545c, 0x000000, 0x48464d },
  .dimmed_digit = 0x55545a,
  .mine = 0x000000,
  .flagged = 0xffe27a,
  .flag = 0xa80010,
  .blast = 0xb80010,
  .safe = 0x9af0b4,
  .risky = 0xffe987,
  .deadly = 0xffa59b,
  .on_tint = 0x000000,
  .ring = 0xb000c8,
  .cursor = 0x000000,
  .outlined = TRUE,
};

static const MinadoPalette contrast_dark = {
  .covered = 0x8fb2e6,
  .on_covered = 0x000000,
  .open = 0x0c0c0e,
  .lit = 0x332b00,
  .digits = { 0x9cc6ff, 0x8ff0a4, 0xffa39a, 0xd0baff, 0xffbe7d, 0x7de9ee, 0xffffff, 0xcfced4 },
  .dimmed_digit = 0xb4b3b9,
  .mine = 0xffffff,
  .flagged = 0xffe27a,
  .flag = 0xa80010,
  .blast = 0xd21b24,
  .safe = 0x9af0b4,
  .risky = 0xffe987,
  .deadly = 0xffa59b,
  .on_tint = 0x000000,
  .ring = 0xff5cf4,
  .cursor = 0xffffff,
  .outlined = TRUE,
};

const MinadoPalette *
minado_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &contrast_dark : &contrast_light;
  return is_dark ? &dark : &light;
}

const MinadoPalette *
minado_palette_get_current (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  return minado_palette_get (adw_style_manager_get_dark (style),
                             adw_style_manager_get_high_contrast (style));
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
