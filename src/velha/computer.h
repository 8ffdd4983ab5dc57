/* The computer's two ways of playing tic-tac-toe. */
#pragma once

#include "velha/rules.h"

typedef enum
{
  MINADO_VELHA_EASY,    /* completes a line of its own if it can, and otherwise plays anywhere */
  MINADO_VELHA_PERFECT, /* never loses, and takes the quickest win */
} MinadoVelhaSkill;

/* All the moves that a player of this skill likes best, in a game that is not over. */
MinadoVelhaSet minado_velha_candidates (char m[3][3], char gamer, MinadoVelhaSkill skill);

/* One of them. Any random number will do for @luck, which keeps the games varied. */
int minado_velha_choose (char m[3][3], char gamer, MinadoVelhaSkill skill, guint32 luck);
