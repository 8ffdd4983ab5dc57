/* What a drill practises, and what a mistake was about. */
#pragma once

#include "coach/reason.h"

/* The first four are the kinds of logic. Files and commands use the nicks. */
typedef enum
{
  MINADO_THEME_ONE_NUMBER = MINADO_LOGIC_ONE_NUMBER,
  MINADO_THEME_TWO_NUMBERS = MINADO_LOGIC_TWO_NUMBERS,
  MINADO_THEME_GROUP = MINADO_LOGIC_GROUP,
  MINADO_THEME_TOTAL = MINADO_LOGIC_TOTAL,
  MINADO_THEME_1_1,
  MINADO_THEME_1_2,
  MINADO_THEME_1_2_1,
  MINADO_THEME_1_2_2_1,
  MINADO_THEME_BEST_GUESS,
  MINADO_N_THEMES,
} MinadoTheme;

/* "two-numbers", "1-2-1", "best-guess". */
const char *minado_theme_nick (MinadoTheme theme);

/* The error names @text and lists the themes. */
gboolean minado_theme_parse (const char *text, MinadoTheme *theme, GError **error);

/* Translated: "Two Numbers", "Pattern 1-2-1". */
const char *minado_theme_title (MinadoTheme theme);

static inline gboolean
minado_theme_is_pattern (MinadoTheme theme)
{
  return theme >= MINADO_THEME_1_1 && theme <= MINADO_THEME_1_2_2_1;
}

/* The logic that it takes; for a guess, all of it. */
MinadoLogic minado_theme_logic (MinadoTheme theme);

/* The hardest step: the last of those with the hardest logic and the longest pattern, where two
 * numbers that make no pattern are harder than any that do. */
const MinadoStep *minado_reason_hardest (const MinadoReason *reason);

/* That step's pattern if it has one, or else its logic. */
MinadoTheme minado_theme_of_reason (const MinadoReason *reason);
