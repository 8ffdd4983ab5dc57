#include "core/mouse.h"

static MinadoClick
left_click (const MinadoMouse *self, const MinadoPosition *position, int cell)
{
  if (self->right || self->shift)
    return MINADO_CLICK_CHORD;
  if (!self->armed)
    return MINADO_CLICK_NONE;

  gboolean on_number = cell != MINADO_NO_CELL && !minado_position_is_covered (position, cell);
  return self->left_chords && on_number ? MINADO_CLICK_CHORD : MINADO_CLICK_REVEAL;
}

static void
end_gesture (MinadoMouse *self)
{
  self->armed = self->idle = self->shift = FALSE;
}

MinadoClick
minado_mouse_handle (MinadoMouse *self, MinadoMouseEvent event, const MinadoPosition *position,
                     int cell)
{
  MinadoClick click = MINADO_CLICK_NONE;

  switch (event)
    {
    case MINADO_MOUSE_SHIFT_LEFT_PRESS:
      self->left = self->armed = self->shift = TRUE;
      break;
    case MINADO_MOUSE_LEFT_PRESS:
      self->left = self->armed = TRUE;
      break;
    case MINADO_MOUSE_LEFT_RELEASE:
      click = left_click (self, position, cell);
      self->left = FALSE;
      end_gesture (self);
      break;
    case MINADO_MOUSE_RIGHT_PRESS:
      if (!self->left && cell != MINADO_NO_CELL && minado_position_is_covered (position, cell))
        click = MINADO_CLICK_MARK;
      else if (!self->left)
        self->idle = TRUE;
      self->right = TRUE;
      break;
    case MINADO_MOUSE_RIGHT_RELEASE:
      if (self->left)
        click = MINADO_CLICK_CHORD;
      else if (self->idle)
        click = MINADO_CLICK_IDLE;
      self->right = FALSE;
      end_gesture (self);
      break;
    case MINADO_MOUSE_MIDDLE_PRESS:
      self->middle = TRUE;
      break;
    case MINADO_MOUSE_MIDDLE_RELEASE:
      click = MINADO_CLICK_CHORD;
      self->middle = FALSE;
      break;
    case MINADO_MOUSE_SECOND_PRESS:
      self->left = self->right = TRUE;
      break;
    }
  return click;
}

void
minado_mouse_keep_held (MinadoMouse *self, gboolean left, gboolean middle, gboolean right)
{
  self->left = self->left && left;
  self->middle = self->middle && middle;
  self->right = self->right && right;
  if (!self->left)
    self->armed = self->shift = FALSE;
  if (!self->right)
    self->idle = FALSE;
}

MinadoClick
minado_mouse_pending (const MinadoMouse *self, const MinadoPosition *position, int cell)
{
  if (self->middle)
    return MINADO_CLICK_CHORD;
  return self->left ? left_click (self, position, cell) : MINADO_CLICK_NONE;
}
