/* A series of tic-tac-toe games between the same two players: the board, whose turn it is and the
 * running score. It emits "changed" after every move and every fresh start. */
#pragma once

#include "velha/computer.h"

#define MINADO_TYPE_VELHA_MATCH (minado_velha_match_get_type ())
G_DECLARE_FINAL_TYPE (MinadoVelhaMatch, minado_velha_match, MINADO, VELHA_MATCH, GObject)

/* The computer's mark when two people play. */
#define MINADO_VELHA_NO_COMPUTER '\0'

/* Between two people. */
MinadoVelhaMatch *minado_velha_match_new (void);

/* New players start a new game, with the score at nil. */
void minado_velha_match_set_computer (MinadoVelhaMatch *self, char mark, MinadoVelhaSkill skill);
char minado_velha_match_get_computer (MinadoVelhaMatch *self);

/* O always starts. An unfinished game counts for nobody. */
void minado_velha_match_new_game (MinadoVelhaMatch *self);
void minado_velha_match_reset_score (MinadoVelhaMatch *self);

/* A person's move. It fails on a cell that is taken or off the board, on the computer's turn and
 * after the end. */
gboolean minado_velha_match_play (MinadoVelhaMatch *self, int lin, int col);

gboolean minado_velha_match_awaits_computer (MinadoVelhaMatch *self);
void minado_velha_match_play_computer (MinadoVelhaMatch *self, guint32 luck);

/* 'O', 'X' or MINADO_VELHA_FREE. A cell is 3 × row + column. */
char minado_velha_match_get_mark (MinadoVelhaMatch *self, int cell);
char minado_velha_match_get_turn (MinadoVelhaMatch *self);

/* -1 before the first move. */
int minado_velha_match_get_last_cell (MinadoVelhaMatch *self);
MinadoVelhaStatus minado_velha_match_get_status (MinadoVelhaMatch *self);
MinadoVelhaSet minado_velha_match_get_winning_cells (MinadoVelhaMatch *self);

/* How many games ended so. */
guint minado_velha_match_get_score (MinadoVelhaMatch *self, MinadoVelhaStatus ending);
