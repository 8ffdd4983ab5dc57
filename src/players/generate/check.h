/* The checker of "O Famoso Campo Minado": how far exactly the two rules get on a puzzle. */
#pragma once

#include "core/setup.h"
#include "solver/rule.h"

typedef struct
{
  MinadoRule rule;
  int clue; /* the cell whose clue is read */
  int dica;
  int adj_cob;
  int adj_sin;
  int cells[8]; /* the `adj_cob` cells that it flags or reveals, in reading order */
} MinadoRuleStep;

typedef void (*MinadoRuleStepFunc) (const MinadoRuleStep *step, gpointer data);

typedef struct
{
  gboolean solved; /* every mine is flagged: "Possivel" */
  int mines_found;
  /* Where the rules stop. A cell that is still MINADO_CELL_COVERED was not reached. */
  MinadoPosition *end;
} MinadoCheck;

/* @puzzle must have a layout; its flags count as covered cells. @on_step, which may be NULL, is
 * told each step in order. Linear in the cells. */
MinadoCheck *minado_check_new (const MinadoSetup *puzzle, MinadoRuleStepFunc on_step,
                               gpointer data);
void minado_check_free (MinadoCheck *self);

/* One translated line with the rule, its adjCob, adjSin and dica, and the cells that it acts on. */
char *minado_rule_step_describe (const MinadoRuleStep *step, const MinadoShape *shape);

/* How it ended, with no final line break. If it got stuck, further lines give the adjCob, adjSin
 * and dica of the first @max_clues clues that still touch a covered cell. */
char *minado_check_describe (const MinadoCheck *self, int max_clues);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoCheck, minado_check_free)
