#pragma once

#include "app/analyze/analyze-page.h"
#include "app/analyze/comparison.h"
#include "app/analyze/draft-tools.h"
#include "model/live-analysis.h"

struct _MinadoAnalyzePage
{
  MinadoBoardPage parent_instance;

  MinadoBoardView *view;
  MinadoComparison *comparison;
  MinadoDraftTools *tools;
  GtkBox *brushes;
  GtkEditable *total;
  GtkWidget *what_if;

  MinadoDraft *draft;
  int brush;                    /* a MinadoCell, or -1 while a click asks about a cell */
  MinadoScreenshot *screenshot; /* NULL unless it is on show */
  MinadoLiveAnalysis findings;
  guint slide; /* 0 for the summary, then the steps of the reason */
  guint slow_source;
};

static inline const MinadoPosition *
minado_analyze_page_get_position (MinadoAnalyzePage *self)
{
  return minado_draft_get_board (self->draft)->position;
}

/* analyze-card.c */
void minado_analyze_page_compose (MinadoBoardPage *page, MinadoMessage *message);

/* The total that programs give a board of this size, or MINADO_MINES_UNKNOWN. */
int minado_usual_total (const MinadoShape *shape);

/* analyze-sharing.c */
void minado_analyze_page_install_sharing (GtkWidgetClass *widget_class);
