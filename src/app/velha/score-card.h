/* One column of the score: a player's wins, or the draws. */
#pragma once

#include "velha/match.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_SCORE_CARD (minado_score_card_get_type ())
G_DECLARE_FINAL_TYPE (MinadoScoreCard, minado_score_card, MINADO, SCORE_CARD, GtkBox)

/* Follows the games of @match that have this @ending. A player's is framed on their turn. */
GtkWidget *minado_score_card_new (MinadoVelhaMatch *match, MinadoVelhaStatus ending);
