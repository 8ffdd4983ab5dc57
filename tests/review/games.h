/* Games to review. */
#pragma once

#include "core/game.h"
#include "solver/player.h"

/* The moves of test_replay_of_every_kind(), one a second. */
typedef enum
{
  TEST_MOVE_FIRST,
  TEST_MOVE_IDLE,
  TEST_MOVE_FORCED,
  TEST_MOVE_FLAG,
  TEST_MOVE_SECOND_FORCED,
  TEST_MOVE_AVOIDABLE,
  TEST_MOVE_CHORD,
  TEST_MOVE_BLUNDER,
  TEST_MOVE_AFTER_THE_END,
  TEST_N_MOVES,
} TestMove;

/* A lost game on one row, with a move of every verdict. */
MinadoGame *test_replay_of_every_kind (void);

/* A game of the automatic player, at a move every 100 ms. */
MinadoGame *test_replay_automatic (const MinadoShape *shape, MinadoStrength strength, guint64 seed);

/* Plays it to its end: mostly the solver's move, and otherwise a click anywhere. */
void test_play_imperfectly (MinadoGame *game, MinadoRandom *random);
