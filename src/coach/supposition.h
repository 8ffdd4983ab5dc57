/* Explains a group of numbers by supposing the opposite of what it proves. */
#pragma once

#include "coach/reason.h"

/* Translated clauses, with mentions, that lead from the opposite of @step to a contradiction, a
 * number at a time; NULL if it takes trying cases. */
char *minado_follow_opposite (const MinadoPosition *position, const MinadoStep *step);
