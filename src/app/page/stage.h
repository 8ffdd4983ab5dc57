/* Lays out a board with its bar above it, its card beside or under it, and a footer under both.
 * Where they go depends only on the room, the board's size and its zoom, so nothing that the card
 * says can move the board; but a cramped one has the card's room while the card is quiet. */
#pragma once

#include "app/board/board-view.h"
#include "app/page/card.h"

#define MINADO_TYPE_STAGE (minado_stage_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStage, minado_stage, MINADO, STAGE, GtkWidget)

MinadoStage *minado_stage_new (MinadoBoardView *view, MinadoCard *card);

/* Each once at most. */
void minado_stage_set_bar (MinadoStage *self, GtkWidget *bar);
void minado_stage_set_footer (MinadoStage *self, GtkWidget *footer);

/* The size that shows the board comfortably, or else the best within @most. */
GtkRequisition minado_stage_fit (MinadoStage *self, int least_width, GtkRequisition most);

/* The window is about to grow or shrink by so much. The board takes its new place at once, so that
 * a click meanwhile lands where the board will be. */
void minado_stage_anticipate (MinadoStage *self, int more_width, int more_height);
