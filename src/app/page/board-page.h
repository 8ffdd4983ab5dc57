/* A page with a board and a card: the one that play, puzzles, lessons, reviews and the editor all
 * are. A subclass gives the view a board, and says in `compose` what is to be shown now. This class
 * keeps the slide on show, draws the reason, fills the card, and speaks whatever is new.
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

  /* Brings the board and the page's own widgets up to date, before `compose`. May be NULL. */
  void (*update) (MinadoBoardPage *self);
  /* Changes nothing. @slide may be past the message's last. */
  MinadoMessage (*compose) (MinadoBoardPage *self, guint slide);
};

#define MINADO_LAST_SLIDE G_MAXUINT

MinadoBoardView *minado_board_page_get_view (MinadoBoardPage *self);

/* Has `update` and `compose` called again before the next event is handled. Calls are merged. */
void minado_board_page_refresh (MinadoBoardPage *self);

/* The slide that was last asked for. Setting it does not refresh. */
guint minado_board_page_get_slide (MinadoBoardPage *self);
void minado_board_page_set_slide (MinadoBoardPage *self, guint slide);

/* Returns FALSE if the message has no further slide. */
gboolean minado_board_page_turn_forward (MinadoBoardPage *self);

/* The size of page that shows its board comfortably, or else the best within @most. */
GtkRequisition minado_board_page_fit (MinadoBoardPage *self, GtkRequisition most);

/* See minado_board_layout_anticipate(). */
void minado_board_page_anticipate (MinadoBoardPage *self, int more_width, int more_height);
