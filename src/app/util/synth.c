#include "app/util/synth.h"

#include <math.h>

#define RATE 44100
#define ATTACK 0.003
#define MOST_NOTES 6

typedef struct
{
  double start; /* seconds */
  double length;
  double pitch; /* hertz */
  double glide; /* what the pitch is multiplied by over the note */
  double level;
} Note;

static const Note scores[MINADO_N_SOUNDS][MOST_NOTES] = {
  [MINADO_SOUND_OPEN] = { { 0, 0.07, 620, 0.8, 0.16 } },
  [MINADO_SOUND_CASCADE] = { { 0, 0.09, 523, 1, 0.13 },
                             { 0.045, 0.09, 659, 1, 0.11 },
                             { 0.09, 0.16, 784, 1, 0.10 } },
  [MINADO_SOUND_FLAG] = { { 0, 0.09, 700, 1.6, 0.14 } },
  [MINADO_SOUND_UNFLAG] = { { 0, 0.09, 560, 0.6, 0.15 } },
  /* No lower: a laptop's speakers give little under 200 Hz. */
  [MINADO_SOUND_LOSS] = { { 0, 0.5, 294, 0.5, 0.15 },
                          { 0, 0.3, 415, 0.5, 0.08 },
                          { 0.02, 0.2, 622, 0.4, 0.05 } },
  [MINADO_SOUND_WIN] = { { 0, 0.3, 523, 1, 0.09 },
                         { 0.09, 0.3, 659, 1, 0.09 },
                         { 0.18, 0.3, 784, 1, 0.09 },
                         { 0.27, 0.6, 1047, 1, 0.09 } },
  /* It follows the win's sound, so it waits for that one's last note. */
  [MINADO_SOUND_RECORD] = { { 0.42, 0.25, 784, 1, 0.07 },
                            { 0.51, 0.25, 1047, 1, 0.07 },
                            { 0.60, 0.25, 1319, 1, 0.07 },
                            { 0.72, 0.7, 1568, 1, 0.06 },
                            { 0.72, 0.7, 1047, 1, 0.05 },
                            { 0.72, 0.7, 659, 1, 0.05 } },
};

/* Like a wooden bar: a fundamental, and an overtone that dies sooner. It starts and ends at zero,
 * or it would click. */
static double
sample (const Note *note, double time)
{
  if (time <= 0 || time >= note->length)
    return 0;

  double part = time / note->length;
  double phase = 2 * G_PI * note->pitch * time * (1 + (note->glide - 1) * part / 2);
  double envelope = MIN (time / ATTACK, 1) * exp (-3.5 * part) * (1 - part);

  return note->level * envelope * (sin (phase) + 0.3 * exp (-8 * part) * sin (4 * phase));
}

static void
put (GByteArray *file, guint32 value, guint n_bytes)
{
  guint32 little = GUINT32_TO_LE (value);
  g_byte_array_append (file, (const guint8 *)&little, n_bytes);
}

GBytes *
minado_synth_render (MinadoSound sound)
{
  const Note *notes = scores[sound];
  GByteArray *file = g_byte_array_new ();
  guint32 n_samples = 0;

  for (int i = 0; i < MOST_NOTES; i++)
    n_samples = MAX (n_samples, (guint32)(RATE * (notes[i].start + notes[i].length)));

  g_byte_array_append (file, (const guint8 *)"RIFF", 4);
  put (file, 36 + 2 * n_samples, 4);
  g_byte_array_append (file, (const guint8 *)"WAVEfmt ", 8);
  put (file, 16, 4);       /* the length of what follows */
  put (file, 1, 2);        /* PCM */
  put (file, 1, 2);        /* channels */
  put (file, RATE, 4);     /* samples a second */
  put (file, 2 * RATE, 4); /* bytes a second */
  put (file, 2, 2);        /* bytes a sample */
  put (file, 16, 2);       /* bits a sample */
  g_byte_array_append (file, (const guint8 *)"data", 4);
  put (file, 2 * n_samples, 4);

  for (guint32 at = 0; at < n_samples; at++)
    {
      double sum = 0;

      for (int i = 0; i < MOST_NOTES; i++)
        sum += sample (&notes[i], (double)at / RATE - notes[i].start);
      put (file, (guint32)lround (G_MAXINT16 * sum), 2);
    }
  return g_byte_array_free_to_bytes (file);
}
