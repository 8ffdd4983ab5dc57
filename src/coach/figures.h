/* The figures by which competitive players compare games, as of a game's cursor, each with a name
 * and a line that explains it. */
#pragma once

#include "core/game.h"

typedef enum
{
  /* These tell nothing of the mines, so they may be shown during a game. */
  MINADO_FIGURE_TIME,
  MINADO_FIGURE_LEFT,
  MINADO_FIGURE_RIGHT,
  MINADO_FIGURE_CHORD,
  MINADO_FIGURE_CLICK_RATE,
  MINADO_FIGURE_OPENED,
  MINADO_FIGURE_PATH,

  MINADO_FIGURE_BBBV,
  MINADO_FIGURE_SPEED,
  MINADO_FIGURE_OPENINGS,
  MINADO_FIGURE_ISLANDS,
  MINADO_FIGURE_ZINI,
  MINADO_FIGURE_HUMAN_ZINI,
  MINADO_FIGURE_EFFECTIVE,
  MINADO_FIGURE_IOE,
  MINADO_FIGURE_CORR,
  MINADO_FIGURE_THRP,
  MINADO_FIGURE_RQP,
  MINADO_FIGURE_STNB,
  MINADO_N_FIGURES,
} MinadoFigure;

static inline gboolean
minado_figure_is_live (MinadoFigure figure)
{
  return figure < MINADO_FIGURE_BBBV;
}

/* Such as "human_zini". Settings and JSON hold these: never change one. */
const char *minado_figure_id (MinadoFigure figure);
const char *minado_figure_name (MinadoFigure figure);
const char *minado_figure_explanation (MinadoFigure figure);

gboolean minado_figure_is_count (MinadoFigure figure);

/* At @time_ms on the game's clock. Negative where it has no value, as a rate has at time 0, a path
 * with no pointer, and all but the live ones with no layout. */
double minado_figure_value (MinadoFigure figure, MinadoGame *game, gint64 time_ms);

/* The same for a person, or NULL. */
char *minado_figure_format (MinadoFigure figure, MinadoGame *game, gint64 time_ms);

/* That of each figure, at the last click before the cursor. */
GPtrArray *minado_figure_format_all (MinadoGame *game);

/* Before the cursor: reveals and chords that opened something, and each mine's first flag. The
 * index of each other click, but for a losing one, goes to @wasted, an array of guint or NULL. */
int minado_count_effective_clicks (MinadoGame *game, GArray *wasted);
