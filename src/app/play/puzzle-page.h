/* A board to play out from a set position: a puzzle, or a move of a reviewed game to be tried
 * again. Nothing here is timed, and only that a puzzle of the collection was solved is stored. */
#pragma once

#include "app/play/session-page.h"

#define MINADO_TYPE_PUZZLE_PAGE (minado_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzlePage, minado_puzzle_page, MINADO, PUZZLE_PAGE, MinadoSessionPage)

/* Copies @puzzle. */
MinadoPage *minado_puzzle_page_new (MinadoModel *model, const MinadoSetup *puzzle,
                                    const char *name);

/* Of learn/puzzles.h. Once it is solved, each of these two offers another. */
MinadoPage *minado_puzzle_page_new_listed (MinadoModel *model, guint index);
MinadoPage *minado_puzzle_page_new_random (MinadoModel *model, guint grade);

/* From just before @move of @game. The new move is judged, and play can go on. */
MinadoPage *minado_puzzle_page_new_try (MinadoModel *model, MinadoGame *game, guint move);
