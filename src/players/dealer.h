/* The one place where terms become mines. */
#pragma once

#include "core/game.h"
#include "players/generate/no-guess.h"

/* The layout for a first move at @start. Only a no-guess one can be slow, and fail: see
 * minado_no_guess_generate(). */
MinadoLayout *minado_deal (const MinadoTerms *terms, int start, MinadoProgressFunc progress,
                           gpointer progress_data, GCancellable *cancellable, GError **error);

/* Deals the mines of a game that has none, and waits for them. @progress may be NULL. */
gboolean minado_deal_game (MinadoGame *game, int start, MinadoProgressFunc progress,
                           gpointer progress_data, GError **error);

/* What is offered when no no-guess board can be made: one with an opening. */
void minado_deal_ordinary (MinadoGame *game, int start);

/* Makes the public moves of the game's board, such as minado_tabuleiro_jogada(), moves of the game,
 * dealt as they need. Returns @game. */
MinadoGame *minado_dealer_attend (MinadoGame *game);
