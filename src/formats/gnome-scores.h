/* The files in which GNOME Mines keeps its wins. Lines that do not parse are skipped. */
#pragma once

#include "core/shape.h"

typedef struct
{
  MinadoShape shape;
  gint64 seconds;
  gint64 date;      /* Unix time */
  const char *name; /* perhaps empty; valid during the call */
} MinadoGnomeScore;

typedef void (*MinadoGnomeScoreFunc) (const MinadoGnomeScore *score, gpointer data);

/* The single `history` file of versions up to 3.18. */
void minado_gnome_history_read (GBytes *bytes, MinadoGnomeScoreFunc func, gpointer data);

/* A file of the `scores` folder, whose @name gives the board as WIDTH-HEIGHT-MINES. */
void minado_gnome_scores_read (const char *name, GBytes *bytes, MinadoGnomeScoreFunc func,
                               gpointer data);
