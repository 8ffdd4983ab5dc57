/* The board's colours, as 0xRRGGBB. A test holds every ink to 4.5:1 against what it is drawn on. */
#pragma once

#include <gtk/gtk.h>

/* In the order of the "look" setting's choices. */
typedef enum
{
  MINADO_STYLE_MODERN,
  MINADO_STYLE_CLASSIC,
  MINADO_STYLE_CONTRAST,
  MINADO_N_STYLES,
} MinadoStyle;

#define MINADO_N_CHIPS 6

typedef struct
{
  MinadoStyle style;
  guint32 covered;
  guint32 on_covered;
  guint32 open;
  guint32 lit; /* an open tile that stands out */
  guint32 digits[8];
  guint32 dimmed_digit;
  guint32 mine; /* on a covered tile */
  guint32 flagged;
  guint32 flag;
  guint32 pole;
  guint32 blast;
  guint32 safe; /* the three stops of the probability tint */
  guint32 risky;
  guint32 deadly;
  guint32 guess;
  guint32 on_tint; /* on any of those four */
  guint32 ring;
  guint32 cursor;
  const guint32 *chips; /* MINADO_N_CHIPS of them */
  guint32 on_chip;      /* also the halo that keeps a line clear on any tile */
  gboolean outlined;
} MinadoPalette;

const MinadoPalette *minado_palette_get (MinadoStyle style, gboolean is_dark);

/* The one for the player's chosen look and the desktop's style. */
const MinadoPalette *minado_palette_get_current (void);

/* Calls @changed with @widget, for as long as it lives, when that may have changed. */
void minado_palette_watch (GtkWidget *widget, GCallback changed);

/* The tile under a number, from 1 to 8. */
guint32 minado_palette_number_tile (const MinadoPalette *self, int number);

/* The tile of a covered cell that is a mine @percent times in 100. */
guint32 minado_palette_tint (const MinadoPalette *self, int percent);

GdkRGBA minado_colour_rgba (guint32 colour, double alpha);
guint32 minado_colour_mix (guint32 from, guint32 to, double amount);
