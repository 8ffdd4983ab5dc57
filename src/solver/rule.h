/* The two rules: all that follows from one number alone. */
#pragma once

/* Numbered as "O Famoso Campo Minado" lists them. */
typedef enum
{
  MINADO_RULE_NONE,
  MINADO_RULE_MINES = 1, /* adjCob + adjSin = dica: the undecided neighbours are mines */
  MINADO_RULE_SAFE = 2,  /* adjSin = dica: they are safe */
  MINADO_RULE_BROKEN,    /* the number cannot be met */
} MinadoRule;

/* For a number that still needs @need mines, among @room undecided neighbours. */
static inline MinadoRule
minado_rule_for (int need, int room)
{
  if (need < 0 || need > room)
    return MINADO_RULE_BROKEN;
  if (need == 0)
    return room > 0 ? MINADO_RULE_SAFE : MINADO_RULE_NONE;
  return need == room ? MINADO_RULE_MINES : MINADO_RULE_NONE;
}
