/* Where the pointer went during a game, and which buttons were down. */
#pragma once

#include "core/shape.h"

/* A day of play, at the rate that the window records. */
#define MINADO_MAX_SAMPLES 5000000
#define MINADO_MAX_CELL_SIZE 1000

/* Stored games hold these values: never renumber them. */
typedef enum
{
  MINADO_BUTTON_NONE = 0,
  MINADO_BUTTON_LEFT = 1 << 0,
  MINADO_BUTTON_RIGHT = 1 << 1,
  MINADO_BUTTON_MIDDLE = 1 << 2,
  MINADO_BUTTON_ALL = 7,
} MinadoButtons;

typedef struct
{
  int time_ms; /* on the game's clock */
  int x;       /* in pixels from the board's top left; anywhere off it is its bottom right corner */
  int y;
  MinadoButtons buttons;
  double path; /* in cell widths, up to here */
} MinadoSample;

typedef struct
{
  int cell_size;     /* in those pixels */
  GArray *samples;   /* MinadoSample, from the first reveal, with times that never decrease */
  int last_on_board; /* the index of that sample, or -1 */
} MinadoTrack;

/* Sets the sample's path, and raises a time that goes back. Past the limit it adds nothing. */
void minado_track_append (MinadoTrack *self, const MinadoShape *shape, MinadoSample sample);

/* The cell under a sample, or MINADO_NO_CELL. */
int minado_track_cell (const MinadoTrack *self, const MinadoShape *shape,
                       const MinadoSample *sample);

/* How many samples there are up to and at @time_ms. */
guint minado_track_count_until (const MinadoTrack *self, gint64 time_ms);

static inline const MinadoSample *
minado_track_sample (const MinadoTrack *self, guint index)
{
  return &g_array_index (self->samples, MinadoSample, index);
}
