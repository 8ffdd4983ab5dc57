#pragma once

#include "app/play/counters.h"
#include "app/play/play-page.h"
#include "app/play/status-bar.h"
#include "app/util/focus-watch.h"
#include "model/recorder.h"
#include "model/reviewer.h"

struct _MinadoPlayPage
{
  MinadoSessionPage parent_instance;

  MinadoStatusBar *status_bar;
  MinadoCounters *counters;
  GtkWidget *restart_button;
  GtkMenuButton *level_button;
  GtkLabel *level_name;
  GtkLabel *level_short_name; /* without its gloss */
  GtkLabel *level_kind;
  GMenuModel *level_menu;
  GtkProgressBar *progress;
  GtkWidget *no_guess_offer;

  GSettings *settings;
  MinadoRecorder *keeper;
  MinadoReviewer *reviewer;
  MinadoFocusWatch *focus_watch;
  MinadoFirstMove rule; /* for new games; a command line can set it apart from the preferences */
  guint rank;           /* of the game just won among the best times, or 0 */
  gboolean offers_lesson;
  guint progress_source;
};

void minado_play_page_play_shape (MinadoPlayPage *self, const MinadoShape *shape);
void minado_play_page_new_game (MinadoPlayPage *self);

/* play-actions.c */
void minado_play_actions_bind_keys (gpointer klass);
void minado_play_actions_add (MinadoPlayPage *self);
void minado_play_actions_update (MinadoPlayPage *self);

/* daily.c: the second is for each change of the game, and the third adds to @message. */
void minado_play_daily_start (MinadoPlayPage *self, MinadoLevel level);
void minado_play_daily_update (MinadoPlayPage *self);
void minado_play_daily_compose (MinadoPlayPage *self, MinadoMessage *message);

/* play-card.c: adds to what the session's page has put in @message. */
void minado_play_card_compose (MinadoPlayPage *self, MinadoMessage *message);

/* competition.c */
void minado_play_competition_init (MinadoPlayPage *page);
