/* What the panel under the board says, worked out from the state of the game. */
#pragma once

#include "app/game/autopilot.h"
#include "app/game/coach.h"

typedef enum
{
  MINADO_CONTROLS_NONE,
  MINADO_CONTROLS_HINT,
  MINADO_CONTROLS_PACE,
  MINADO_CONTROLS_GENERATING,
  MINADO_CONTROLS_REFUSED,
  MINADO_CONTROLS_ENDED,
} MinadoControls;

typedef enum
{
  MINADO_TONE_QUIET,
  MINADO_TONE_PLAIN,
  MINADO_TONE_SUCCESS,
  MINADO_TONE_FAILURE,
} MinadoTone;

typedef struct
{
  char *heading; /* NULL if it is no news; a quiet message's is spoken but not shown */
  char *body;
  char *figures; /* at the end of a game, and otherwise NULL */
  MinadoTone tone;
  MinadoControls controls;
  const char *next_step; /* the hint button's label, or NULL if there is no next step */
} MinadoMessage;

/* @autopilot may be NULL. @rank is the place of a win among the best times, or 0. */
MinadoMessage minado_message_compose (MinadoSession *session, MinadoCoach *coach,
                                      MinadoAutopilot *autopilot, guint rank);
void minado_message_clear (MinadoMessage *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinadoMessage, minado_message_clear)
