#include "velha/match.h"

#include <string.h>

struct _MinadoVelhaMatch
{
  GObject parent_instance;

  char board[3][3];
  char turn;
  int last_cell;
  char computer;
  MinadoVelhaSkill skill;
  guint score[MINADO_VELHA_X_WON + 1];
};

G_DEFINE_FINAL_TYPE (MinadoVelhaMatch, minado_velha_match, G_TYPE_OBJECT)

static guint changed_signal;

static void
minado_velha_match_class_init (MinadoVelhaMatchClass *klass)
{
  changed_signal = g_signal_new ("changed", MINADO_TYPE_VELHA_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
clear_board (MinadoVelhaMatch *self)
{
  minado_velha_initialize (self->board);
  self->turn = 'O';
  self->last_cell = -1;
}

static void
minado_velha_match_init (MinadoVelhaMatch *self)
{
  clear_board (self);
}

MinadoVelhaMatch *
minado_velha_match_new (void)
{
  return g_object_new (MINADO_TYPE_VELHA_MATCH, NULL);
}

void
minado_velha_match_set_computer (MinadoVelhaMatch *self, char mark, MinadoVelhaSkill skill)
{
  self->computer = mark;
  self->skill = skill;
  clear_board (self);
  minado_velha_match_reset_score (self);
}

char
minado_velha_match_get_computer (MinadoVelhaMatch *self)
{
  return self->computer;
}

void
minado_velha_match_new_game (MinadoVelhaMatch *self)
{
  clear_board (self);
  g_signal_emit (self, changed_signal, 0);
}

void
minado_velha_match_reset_score (MinadoVelhaMatch *self)
{
  memset (self->score, 0, sizeof self->score);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
take_turn (MinadoVelhaMatch *self, int lin, int col)
{
  if (!minado_velha_step (self->board, lin, col, self->turn))
    return FALSE;

  MinadoVelhaStatus status = minado_velha_status (self->board);
  if (status != MINADO_VELHA_PLAYING)
    self->score[status]++;
  self->last_cell = 3 * lin + col;
  self->turn = minado_velha_opponent (self->turn);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
minado_velha_match_play (MinadoVelhaMatch *self, int lin, int col)
{
  return minado_velha_status (self->board) == MINADO_VELHA_PLAYING && self->turn != self->computer
         && take_turn (self, lin, col);
}

gboolean
minado_velha_match_awaits_computer (MinadoVelhaMatch *self)
{
  return minado_velha_status (self->board) == MINADO_VELHA_PLAYING && self->turn == self->computer;
}

void
minado_velha_match_play_computer (MinadoVelhaMatch *self, guint32 luck)
{
  g_return_if_fail (minado_velha_match_awaits_computer (self));

  int cell = minado_velha_choose (self->board, self->turn, self->skill, luck);
  take_turn (self, cell / 3, cell % 3);
}

char
minado_velha_match_get_mark (MinadoVelhaMatch *self, int cell)
{
  return self->board[cell / 3][cell % 3];
}

char
minado_velha_match_get_turn (MinadoVelhaMatch *self)
{
  return self->turn;
}

int
minado_velha_match_get_last_cell (MinadoVelhaMatch *self)
{
  return self->last_cell;
}

MinadoVelhaStatus
minado_velha_match_get_status (MinadoVelhaMatch *self)
{
  return minado_velha_status (self->board);
}

MinadoVelhaSet
minado_velha_match_get_winning_cells (MinadoVelhaMatch *self)
{
  return minado_velha_lines_in (
      minado_velha_cells_of (self->board, minado_velha_opponent (self->turn)));
}

guint
minado_velha_match_get_score (MinadoVelhaMatch *self, MinadoVelhaStatus ending)
{
  g_return_val_if_fail (ending != MINADO_VELHA_PLAYING, 0);
  return self->score[ending];
}
