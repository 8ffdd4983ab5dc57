/* The two rules at work on a layout. Clues can be given at any time and taken back, at a cost
 * that follows the cells that change. */
#pragma once

#include "play/generate/check.h"

typedef struct _MinadoTwoRules MinadoTwoRules;

/* With every cell covered. */
MinadoTwoRules *minado_two_rules_new (const MinadoLayout *layout);
void minado_two_rules_free (MinadoTwoRules *self);

/* Reveals a safe cell, if it is still covered. */
void minado_two_rules_give (MinadoTwoRules *self, int cell);
void minado_two_rules_give_revealed (MinadoTwoRules *self, const MinadoPosition *position);

/* Applies the rules until neither does. @on_step may be NULL. */
void minado_two_rules_run (MinadoTwoRules *self, MinadoRuleStepFunc on_step, gpointer data);

/* A point to come back to. Take it only where the rules have run. */
int minado_two_rules_mark (const MinadoTwoRules *self);
void minado_two_rules_rewind (MinadoTwoRules *self, int mark);

int minado_two_rules_mines_left (const MinadoTwoRules *self);

/* A number, MINADO_CELL_COVERED or MINADO_CELL_FLAGGED. */
MinadoCell minado_two_rules_shown (const MinadoTwoRules *self, int cell);

/* Whether a rule would apply at once to a clue at this safe cell. */
gboolean minado_two_rules_would_apply (const MinadoTwoRules *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoTwoRules, minado_two_rules_free)
