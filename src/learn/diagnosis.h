/* What one game tells of its player: why it was lost, and how long each pattern took. */
#pragma once

#include "core/game.h"
#include "learn/theme.h"

typedef enum
{
  MINADO_CAUSE_NONE, /* it was won, or its end is past the limit of a review */
  MINADO_CAUSE_SLIP, /* on a mine that one number proved */
  MINADO_CAUSE_PATTERN,
  MINADO_CAUSE_WRONG_FLAG,
  MINADO_CAUSE_NEEDLESS_GUESS,
  MINADO_CAUSE_POOR_GUESS,
  MINADO_CAUSE_LUCK,
  MINADO_CAUSE_UNFINISHED,
  MINADO_N_CAUSES,
} MinadoCause;

typedef struct
{
  int count;
  gint64 total_ms;
} MinadoThemeTime;

typedef struct
{
  MinadoCause cause;
  MinadoTheme theme; /* what to practise against it */
  double by_luck;    /* the chance at the start plus the luck; NAN if unknown */
  MinadoThemeTime times[MINADO_N_THEMES]; /* of the certain moves that took more than one number */
  GPtrArray *mistakes; /* MinadoPosition: the fatal slip and the poor guesses, cut as drills */
} MinadoDiagnosis;

/* The game must have a layout. Fails as minado_review_new() does. */
MinadoDiagnosis *minado_diagnosis_new (MinadoGame *played, GCancellable *cancellable,
                                       GError **error);
void minado_diagnosis_free (MinadoDiagnosis *self);

/* As it is stored. An unknown one reads as MINADO_CAUSE_NONE. */
const char *minado_cause_nick (MinadoCause cause);
MinadoCause minado_cause_parse (const char *nick);

/* Translated: "A wrong flag", or for a pattern "Missed: Pattern 1-2-1". */
char *minado_cause_describe (MinadoCause cause, MinadoTheme theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoDiagnosis, minado_diagnosis_free)
