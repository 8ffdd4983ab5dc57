/* The card that goes with a board: a heading, a caption and buttons. The buttons share the
 * heading's row where they fit. It never scrolls. */
#pragma once

#include "app/page/message.h"
#include "coach/caption.h"

#define MINADO_TYPE_CARD (minado_card_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCard, minado_card, MINADO, CARD, GtkWidget)

/* @caption is that of the message's step, or NULL. */
void minado_card_show (MinadoCard *self, const MinadoMessage *message,
                       const MinadoCaption *caption);

/* Whether it shows only its buttons, and a remark if there is room. */
gboolean minado_card_is_quiet (MinadoCard *self);

/* Room for all but the longest messages, whatever it says now. */
int minado_card_get_usual_height (MinadoCard *self, int width);

/* How much of @width it needs for that height to do. */
int minado_card_get_usual_width (int width);
