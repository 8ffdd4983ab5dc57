/* Hints: from what the player sees to the simplest next move, and why. */
#pragma once

#include "coach/explanation.h"
#include "solver/analysis.h"
#include "solver/player.h"

/* In the order in which they are looked for. */
typedef enum
{
  MINADO_HINT_WRONG_FLAG, /* `cell` is flagged, but safe */
  MINADO_HINT_SAFE,       /* `cell` is safe */
  MINADO_HINT_MINE,       /* no cell is safe, and `cell` is an unflagged mine */
  MINADO_HINT_FIRST_MOVE, /* nothing is revealed; `cell` is a good start */
  MINADO_HINT_GUESS,      /* nothing new is certain; `cell` is the best guess */
  MINADO_HINT_FINISHED,   /* only flagged mines are left; there is no `cell` */
} MinadoHintKind;

typedef enum
{
  MINADO_HINT_WHERE, /* whether a certain move exists, and where to look */
  MINADO_HINT_WHY,
  MINADO_HINT_MOVE,
  MINADO_HINT_N_STAGES,
} MinadoHintStage;

typedef struct
{
  MinadoHintKind kind;
  int cell;
  MinadoChoice guess; /* what to open when nothing is safe; else its cell is MINADO_NO_CELL */

  /* The last step of a certain hint: these prove `cell`, and none can be left out. */
  GArray *clues;       /* int: the cells of the numbers, in reading order */
  GArray *known_mines; /* int: proved mines, each flagged or explained by an earlier step */
  gboolean uses_mine_total;
  const char *pattern; /* "1-1", "1-2", "1-2-1", "1-2-2-1" or NULL */

  MinadoExplanation stages[MINADO_HINT_N_STAGES]; /* one for each press */
  char *text;                                     /* the whole hint, to be read at once */
} MinadoHint;

/* @analysis is that of @position, or NULL to have it made. @strength is for the best guess. Fails
 * as minado_analysis_new() does. */
MinadoHint *minado_hint_new (const MinadoPosition *position, const MinadoAnalysis *analysis,
                             MinadoStrength strength, GCancellable *cancellable, GError **error);
void minado_hint_free (MinadoHint *self);

/* Whether it tells of something new that is certain. */
static inline gboolean
minado_hint_is_certain (const MinadoHint *self)
{
  return self->kind <= MINADO_HINT_MINE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoHint, minado_hint_free)
