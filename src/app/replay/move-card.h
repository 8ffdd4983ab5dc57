/* What a replay says of the move at hand. Its height is fixed, so the board never shifts. */
#pragma once

#include "app/replay/playback.h"
#include "coach/review.h"

#include <adwaita.h>

#define MINADO_TYPE_MOVE_CARD (minado_move_card_get_type ())
G_DECLARE_FINAL_TYPE (MinadoMoveCard, minado_move_card, MINADO, MOVE_CARD, AdwBin)

/* @verdict, which may be NULL, is of the move to come; or at the end, of the one that lost. */
void minado_move_card_show (MinadoMoveCard *self, MinadoPlayback *playback,
                            const MinadoVerdict *verdict);

/* All that it shows, for a screen reader. */
char *minado_move_card_describe (MinadoMoveCard *self);
