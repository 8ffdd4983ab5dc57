#include "app/board/confetti.h"

#include "app/board/palette.h"
#include "core/random.h"

#include <math.h>

#define PIECES 70
#define RECORD_VOLLEYS 3
#define VOLLEY_GAP 0.45 /* seconds */
#define FLIGHT 1.9
#define FADE 0.4
#define DRAG 2.6
#define FALL 0.5 /* the speed that a piece settles at, in board heights a second */

gint64
minado_confetti_duration (gboolean is_record)
{
  return (gint64)((FLIGHT + (is_record ? (RECORD_VOLLEYS - 1) * VOLLEY_GAP : 0)) * G_USEC_PER_SEC);
}

static double
between (MinadoRandom *random, double least, double most)
{
  return least + (most - least) * minado_random_below (random, 1000) / 1000.0;
}

/* Thrown from the two bottom corners in turn. */
static void
throw_piece (GtkSnapshot *snapshot, const graphene_rect_t *bounds, int piece, double time,
             guint32 colour)
{
  MinadoRandom random = minado_random_new ((guint64)piece);
  double travelled = (1 - exp (-DRAG * time)) / DRAG;
  double across = between (&random, 0.15, 1.9) * travelled;
  double up = (between (&random, 1.6, 3.5) + FALL) * travelled - FALL * time;
  double spin = between (&random, 5, 13) * time + piece;
  float length = (float)(between (&random, 0.8, 1.3) * CLAMP (bounds->size.height / 36, 8, 18));
  float breadth = length * (float)(0.15 + 0.45 * fabs (cos (spin)));
  GdkRGBA ink = minado_colour_rgba (colour, MIN (1, (FLIGHT - time) / FADE));
  double x = (piece % 2 == 0 ? across : 1 - across) + 0.012 * sin (spin);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (bounds->origin.x + (float)x * bounds->size.width,
                                      bounds->origin.y + (float)(1 - up) * bounds->size.height));
  gtk_snapshot_rotate (snapshot, (float)(spin * 25));
  gtk_snapshot_append_color (snapshot, &ink,
                             &GRAPHENE_RECT_INIT (-length / 2, -breadth / 2, length, breadth));
  gtk_snapshot_restore (snapshot);
}

void
minado_confetti_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *bounds, gint64 elapsed,
                          gboolean is_record)
{
  static const guint32 colours[] = { 0xed333b, 0x3584e4, 0x2ec27e, 0xff7800, 0xc061cb };
  static const guint32 golds[] = { 0xf5c211, 0xe5a50a, 0xff9500 };

  for (int volley = 0; volley < (is_record ? RECORD_VOLLEYS : 1); volley++)
    {
      double time = (double)elapsed / G_USEC_PER_SEC - volley * VOLLEY_GAP;

      for (int i = 0; i < PIECES && time > 0 && time < FLIGHT; i++)
        throw_piece (snapshot, bounds, volley * PIECES + i, time,
                     is_record && i % 4 < 2 ? golds[i % G_N_ELEMENTS (golds)]
                                            : colours[i % G_N_ELEMENTS (colours)]);
    }
}
