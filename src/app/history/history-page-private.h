#pragma once

#include "app/history/category-picker.h"
#include "app/history/games-page.h"
#include "app/history/history-editor.h"
#include "app/history/history-page.h"
#include "app/history/statistics-page.h"
#include "app/history/times-page.h"
#include "app/history/transfer-bar.h"

struct _MinadoHistoryPage
{
  MinadoPage parent_instance;

  GtkStack *pages;
  MinadoCategoryPicker *picker;
  MinadoTimesPage *times_page;
  MinadoStatisticsPage *statistics_page;
  MinadoGamesPage *games_page;
  MinadoTransferBar *transfer_bar;

  MinadoCategory followed; /* the game's, when it was last looked at */
  MinadoBestTimes *times;
  GArray *importable;     /* MinadoBestTime */
  MinadoHistory *history; /* NULL until it is read */
  GFileMonitor *monitors[2];
  GCancellable *loading;
  GCancellable *opening;

  MinadoHistoryEditor *editor;
  AdwToast *undo_toast;

  MinadoHistory *exported; /* the games that a file chooser was last opened for */
  const char *export_extension;
  char *problems_summary; /* these two of an import or export, until they are shown */
  char *problems;
};

void minado_history_page_reload_times (MinadoHistoryPage *self);
void minado_history_page_reload_history (MinadoHistoryPage *self);

/* history-actions.c: all that changes the player's files, or leaves the page. */
void minado_history_actions_install (GtkWidgetClass *widget_class);
void minado_history_actions_init (MinadoHistoryPage *self);
void minado_history_actions_dispose (MinadoHistoryPage *self);

/* history-transfers.c */
void minado_history_transfers_install (GtkWidgetClass *widget_class);
void minado_history_transfers_init (MinadoHistoryPage *self);
void minado_history_transfers_show_problems (MinadoHistoryPage *self);
