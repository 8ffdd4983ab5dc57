/* A wrapping label for a step's sentences, which shows its numbers and cells as the board does. */
#pragma once

#include "coach/caption.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_CAPTION_LABEL (minado_caption_label_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCaptionLabel, minado_caption_label, MINADO, CAPTION_LABEL, GtkWidget)

/* A screen reader is given the sentences with rows and columns instead. */
void minado_caption_label_set_caption (MinadoCaptionLabel *self, const MinadoCaption *caption);

/* Plain text; NULL for none. */
void minado_caption_label_set_text (MinadoCaptionLabel *self, const char *text);
