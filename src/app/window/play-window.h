/* What the game's window and a puzzle's have in common: a session on the board, with the coach at
 * its side. It provides the actions undo, redo, hint, probabilities, dismiss and play-ordinary.
 *
 * Signal: "refreshed", once the widgets show a change; several changes are merged into one. */
#pragma once

#include "app/game/autopilot.h"
#include "app/window/message-panel.h"

#include <adwaita.h>

#define MINADO_TYPE_PLAY_WINDOW (minado_play_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoPlayWindow, minado_play_window, MINADO, PLAY_WINDOW,
                          AdwApplicationWindow)

struct _MinadoPlayWindowClass
{
  AdwApplicationWindowClass parent_class;
};

void minado_play_window_set_session (MinadoPlayWindow *self, MinadoSession *session);
MinadoSession *minado_play_window_get_session (MinadoPlayWindow *self);

/* The AI stops by itself when the game ends. */
void minado_play_window_set_ai_plays (MinadoPlayWindow *self, gboolean plays);
gboolean minado_play_window_get_ai_plays (MinadoPlayWindow *self);

/* The place of the game just won among the best times. */
void minado_play_window_set_rank (MinadoPlayWindow *self, guint rank);

void minado_play_window_set_heading (MinadoPlayWindow *self, const char *title,
                                     const char *subtitle);
void minado_play_window_add_toast (MinadoPlayWindow *self, AdwToast *toast);

/* Gives the header its first button, and the menu @menu_id of menus.ui. */
void minado_play_window_set_controls (MinadoPlayWindow *self, const char *action, const char *label,
                                      const char *icon, const char *menu_id);
MinadoMessagePanel *minado_play_window_get_panel (MinadoPlayWindow *self);

/* Makes a board of @shape comfortable, if the screen has room; it never shrinks the window. */
void minado_play_window_grow_to_fit (MinadoPlayWindow *self, const MinadoShape *shape);

void minado_play_window_enable_action (MinadoPlayWindow *self, const char *name, gboolean enabled);

/* Binds each of @keys, such as "F2|<Control>n", to a window action. The first shows in menus. */
void minado_play_window_class_bind (gpointer klass, const char *keys, const char *action);
