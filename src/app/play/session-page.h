/* A board that is being played, with the coach at its side: what the game and a puzzle have in
 * common.
 *
 * While it is in view, the window's undo, redo, hint and probabilities are its own; otherwise they
 * are the game's. Those act at once. Keys and buttons use their twins in the group "help", which
 * first warn if a best time is at stake. */
#pragma once

#include "app/page/board-page.h"
#include "model/session.h"

#define MINADO_TYPE_SESSION_PAGE (minado_session_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoSessionPage, minado_session_page, MINADO, SESSION_PAGE,
                          MinadoBoardPage)

struct _MinadoSessionPageClass
{
  MinadoBoardPageClass parent_class;

  /* After any change to the session or the AI; may be NULL. */
  void (*changed) (MinadoSessionPage *self);
};

void minado_session_page_set_session (gpointer self, MinadoSession *session);
MinadoSession *minado_session_page_get_session (gpointer self);
MinadoGame *minado_session_page_get_game (gpointer self);

/* Whether the game was lost on a sound guess. FALSE until that move has been judged. */
gboolean minado_session_page_was_unlucky (gpointer self);

void minado_session_page_set_shows_odds (gpointer self, gboolean shows_odds);

/* The AI stops by itself when the game ends. */
void minado_session_page_set_ai_plays (gpointer self, gboolean plays);
gboolean minado_session_page_get_ai_plays (gpointer self);

/* Gives @action, which uses @assist, its twin in the group "help". */
void minado_session_page_guard (gpointer self, GAction *action, MinadoAssists assist);
