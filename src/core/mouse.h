/* From button presses to moves, by the conventions that competitive Minesweeper programs share.
 * The window and every replay format use this one state machine. */
#pragma once

#include "core/position.h"
#include "core/track.h"

typedef enum
{
  MINADO_MOUSE_LEFT_PRESS,
  MINADO_MOUSE_SHIFT_LEFT_PRESS,
  MINADO_MOUSE_LEFT_RELEASE,
  MINADO_MOUSE_RIGHT_PRESS,
  MINADO_MOUSE_RIGHT_RELEASE,
  MINADO_MOUSE_MIDDLE_PRESS,
  MINADO_MOUSE_MIDDLE_RELEASE,
  MINADO_MOUSE_SECOND_PRESS, /* left and right are both down; the replay omits which came last */
} MinadoMouseEvent;

typedef enum
{
  MINADO_CLICK_NONE,
  MINADO_CLICK_REVEAL,
  MINADO_CLICK_CHORD,
  MINADO_CLICK_MARK,
  MINADO_CLICK_IDLE, /* a right click that hit nothing: it counts, but must mark no cell */
} MinadoClick;

/* Start from { 0 }. */
typedef struct
{
  gboolean left_chords; /* option: a plain left click on a number chords */
  gboolean left;
  gboolean right;
  gboolean middle;
  gboolean armed; /* releasing the left button will reveal */
  gboolean idle;  /* the right press hit nothing, and is not counted yet */
  gboolean shift;
} MinadoMouse;

/* @cell is under the pointer, or MINADO_NO_CELL; the click that is returned acts there. */
MinadoClick minado_mouse_handle (MinadoMouse *self, MinadoMouseEvent event,
                                 const MinadoPosition *position, int cell);

static inline MinadoButtons
minado_mouse_held (const MinadoMouse *self)
{
  return (self->left ? MINADO_BUTTON_LEFT : 0) | (self->right ? MINADO_BUTTON_RIGHT : 0)
         | (self->middle ? MINADO_BUTTON_MIDDLE : 0);
}

/* Forgets any button that is no longer held, since a dialog can swallow a release. */
void minado_mouse_keep_held (MinadoMouse *self, gboolean left, gboolean middle, gboolean right);

/* What letting go would do now: MINADO_CLICK_REVEAL, _CHORD or _NONE. */
MinadoClick minado_mouse_pending (const MinadoMouse *self, const MinadoPosition *position,
                                  int cell);
