/* A drill: a position with no flag, and the task of opening a safe cell or, where there is none,
 * the best guess. All of it follows from the position. */
#pragma once

#include "coach/verdict.h"
#include "learn/theme.h"
#include "solver/chances.h"

typedef struct
{
  MinadoAnalysis *analysis; /* it holds the position */
  MinadoTheme theme;        /* of the simplest way to a safe cell */
  MinadoReason *reason;     /* that way; NULL for a guess */
  int best;                 /* where it leads, or the best guess */
  int rating;
} MinadoDrill;

/* Fails on a conflict or a cancellation. NULL with no error if nothing is left to open, or if
 * guesses there cannot be compared. */
MinadoDrill *minado_drill_new (const MinadoPosition *position, GCancellable *cancellable,
                               GError **error);
MinadoDrill *minado_drill_ref (MinadoDrill *self);
void minado_drill_unref (MinadoDrill *self);

/* What the player is asked, translated. */
const char *minado_drill_task (const MinadoDrill *self);

/* What drills of a theme are rated at the least. */
int minado_theme_base_rating (MinadoTheme theme);

typedef struct
{
  int cell;                      /* the riskiest that was opened, or MINADO_NO_CELL on giving up */
  MinadoVerdictKind kind;        /* the judge's, if a cell was opened */
  MinadoGrade grade;             /* likewise */
  gboolean is_right;             /* a certain move; or, where the task is to guess, a sound guess */
  const char *verdict;           /* a translated heading */
  MinadoExplanation explanation; /* a reason, or for a guess a text */
  MinadoGuesses guesses;         /* the best ones, in a guess drill */
} MinadoAnswer;

/* Judges a reveal or a chord in @shown, the drill's position with the player's flags; a @cell of
 * MINADO_NO_CELL gives up. NULL with no error for a move that opens nothing. Fails only with
 * G_IO_ERROR_CANCELLED. */
MinadoAnswer *minado_drill_answer (const MinadoDrill *self, const MinadoPosition *shown,
                                   MinadoMoveKind move, int cell, GCancellable *cancellable,
                                   GError **error);
void minado_answer_free (MinadoAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoDrill, minado_drill_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoAnswer, minado_answer_free)
