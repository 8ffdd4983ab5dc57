#pragma once

#include "app/history/category-picker.h"
#include "app/history/games-page.h"
#include "app/history/history-window.h"
#include "app/history/statistics-page.h"
#include "app/history/times-page.h"

struct _MinadoHistoryWindow
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  MinadoCategoryPicker *picker;
  MinadoTimesPage *times_page;
  MinadoStatisticsPage *statistics_page;
  MinadoGamesPage *games_page;

  MinadoBestTimes *times;
  GArray *importable;     /* MinadoBestTime */
  MinadoHistory *history; /* NULL until it is read */
  GFileMonitor *monitors[2];
  GCancellable *loading;
  GCancellable *opening;
  GCancellable *exporting;

  GArray *deleted; /* what undo would put back, the latest last */
  AdwToast *undo_toast;
};

void minado_history_window_tell (MinadoHistoryWindow *self, const char *message);
void minado_history_window_reload_times (MinadoHistoryWindow *self);
void minado_history_window_reload_history (MinadoHistoryWindow *self);

/* history-actions.c: all that changes the player's files, or leaves the window. */
void minado_history_actions_install (GtkWidgetClass *widget_class);
void minado_history_actions_init (MinadoHistoryWindow *self);
void minado_history_actions_dispose (MinadoHistoryWindow *self);
