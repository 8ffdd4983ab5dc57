/* What play-window.c shares with play-window-actions.c. */
#pragma once

#include "app/board/board-view.h"
#include "app/window/play-window.h"
#include "app/window/status-bar.h"

typedef struct
{
  AdwWindowTitle *title;
  GtkWidget *first_button;
  GtkMenuButton *menu_button;
  MinadoStatusBar *status_bar;
  AdwToastOverlay *toasts;
  MinadoBoardView *board_view;
  GtkWidget *resume_button;
  MinadoMessagePanel *panel;

  GSettings *settings;
  MinadoSession *session;
  MinadoCoach *coach;
  MinadoAutopilot *autopilot; /* NULL unless the AI plays */
  gboolean shows_odds;
  guint rank;
  char *spoken;
  guint refresh_source;
} MinadoPlayWindowPrivate;

MinadoPlayWindowPrivate *minado_play_window_get_private (gpointer self);
void minado_play_window_add_actions (MinadoPlayWindow *self);
void minado_play_window_update_actions (MinadoPlayWindow *self);
