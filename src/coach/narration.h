/* A reasoning in a teacher's words. */
#pragma once

#include "coach/explanation.h"
#include "coach/reasoning.h"

/* Appends a line for each step. Where the earlier steps are many, the plainest are summed up. */
void minado_narrate (const MinadoPosition *position, const GPtrArray *steps, GString *text);

/* Lights the numbers that the steps read, and the mines that the last one rests on. */
void minado_light_reasoning (MinadoExplanation *explanation, const GPtrArray *steps);

/* Appends the odds of the best guess, and where it is. */
void minado_say_best_guess (const MinadoShape *shape, int cell, double risk, GString *text);
