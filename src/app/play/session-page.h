/* A board that is being played, with an adviser at its side and perhaps the AI: what the game and a
 * puzzle have in common. While it is in view, the window's undo, redo, hint and probabilities act
 * on it.
 *
 * Signal: "changed", after any change to the session, the odds' being shown, or the AI's playing.
 */
#pragma once

#include "app/page/board-page.h"
#include "model/adviser.h"

#define MINADO_TYPE_SESSION_PAGE (minado_session_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoSessionPage, minado_session_page, MINADO, SESSION_PAGE,
                          MinadoBoardPage)

struct _MinadoSessionPageClass
{
  MinadoBoardPageClass parent_class;

  /* The message, unless a hint or the AI has the card. */
  MinadoMessage (*compose) (MinadoSessionPage *self, guint slide);
};

void minado_session_page_set_session (MinadoSessionPage *self, MinadoSession *session);
MinadoSession *minado_session_page_get_session (MinadoSessionPage *self);
MinadoGame *minado_session_page_get_game (MinadoSessionPage *self);
MinadoAdviser *minado_session_page_get_adviser (MinadoSessionPage *self);

/* Each call goes one stage further. One more after the last makes the move, if it is certain. */
void minado_session_page_advance_hint (MinadoSessionPage *self);
void minado_session_page_set_shows_odds (MinadoSessionPage *self, gboolean shows_odds);

/* The AI stops by itself when the game ends. */
void minado_session_page_set_ai_plays (MinadoSessionPage *self, gboolean plays);
gboolean minado_session_page_get_ai_plays (MinadoSessionPage *self);
