/* The Play place: the one game that is timed, saved and resumed. It gives the window the game's
 * actions, each of which brings it into view. Leaving it pauses the game. */
#pragma once

#include "app/play/session-page.h"
#include "core/board-options.h"
#include "store/category.h"

#define MINADO_TYPE_PLAY_PAGE (minado_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPlayPage, minado_play_page, MINADO, PLAY_PAGE, MinadoSessionPage)

/* For the window. The first resumes the saved game, or else starts one; the second waits until all
 * is stored. */
void minado_play_page_open (MinadoPlayPage *self);
void minado_play_page_close (MinadoPlayPage *self);

/* Each of these starts a game and goes to it; the one in progress counts as lost. The first takes
 * @game. What @options leaves out comes from the preferences. */
void minado_play_page_play (MinadoPlayPage *self, MinadoGame *game);
void minado_play_page_play_options (MinadoPlayPage *self, const MinadoBoardOptions *options);
void minado_play_page_play_layout (MinadoPlayPage *self, MinadoLayout *layout, int start);

MinadoCategory minado_play_page_get_category (MinadoPlayPage *self);

/* The same, but during a daily board, whose rule nobody chose, that of the next game. */
MinadoCategory minado_play_page_get_chosen_category (MinadoPlayPage *self);

/* Has the stored games that lack a review reviewed, while no game is being timed. */
void minado_play_page_review_history (MinadoPlayPage *self);
