/* A page with a board and a card: the one that play, puzzles, lessons, reviews and the editor all
 * are. A subclass gives the view a board, and says in `compose` what is to be shown now. This class
 * draws the reason, fills the card, and speaks whatever is new.
 *
 * Properties, for a subclass's template: "bar", the widget above the board; "footer", the one under
 * board and card. Actions: card.previous and card.next, on < and >. */
#pragma once

#include "app/board/board-view.h"
#include "app/page/message.h"
#include "app/page/page.h"

#define MINADO_TYPE_BOARD_PAGE (minado_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoBoardPage, minado_board_page, MINADO, BOARD_PAGE, MinadoPage)

struct _MinadoBoardPageClass
{
  MinadoPageClass parent_class;

  /* Fills in @message, which starts as 0. */
  void (*compose) (MinadoBoardPage *self, MinadoMessage *message);
  /* The player asks for another of the message's slides. A refresh follows. */
  void (*turn_to) (MinadoBoardPage *self, guint slide);
};

MinadoBoardView *minado_board_page_get_view (gpointer self);

/* Has `compose` asked again before the next event is handled. Calls are merged. */
void minado_board_page_refresh (gpointer self);

/* The size of page that shows its board comfortably, or else the best within @most. */
GtkRequisition minado_board_page_fit (MinadoBoardPage *self, GtkRequisition most);

/* See minado_board_layout_anticipate(). */
void minado_board_page_anticipate (MinadoBoardPage *self, int more_width, int more_height);
