/* The board's colours, as 0xRRGGBB. A test holds every ink to 4.5:1 against what it is drawn on. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 covered;
  guint32 on_covered;
  guint32 open;
  guint32 lit; /* under a number that a reason rests on */
  guint32 digits[8];
  guint32 dimmed_digit;
  guint32 mine; /* a mine on an open tile */
  guint32 flagged;
  guint32 flag;
  guint32 blast;
  guint32 safe; /* the three stops of the probability tint */
  guint32 risky;
  guint32 deadly;
  guint32 on_tint; /* also on a flagged tile */
  guint32 ring;
  guint32 cursor;
  gboolean outlined;
} MinadoPalette;

const MinadoPalette *minado_palette_get (gboolean is_dark, gboolean high_contrast);

/* The one for the desktop's current style. */
const MinadoPalette *minado_palette_get_current (void);

/* The tile of a covered cell that is a mine @percent times in 100. */
guint32 minado_palette_tint (const MinadoPalette *self, int percent);

guint32 minado_colour_mix (guint32 from, guint32 to, double amount);
