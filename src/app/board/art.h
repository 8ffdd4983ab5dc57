/* Draws cells. Each look is painted once for a size and style, and then shared. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/palette.h"

#include <gtk/gtk.h>

typedef struct _MinadoArt MinadoArt;

/* For cells of @size, in @widget's font and scale and the desktop's current style. */
MinadoArt *minado_art_new (GtkWidget *widget, int size);
void minado_art_free (MinadoArt *self);

/* Whether it still suits @widget and the style, at @size. */
gboolean minado_art_is_current (const MinadoArt *self, GtkWidget *widget, int size);

/* The cell, with its corner at (0, 0). The art owns the node. */
GskRenderNode *minado_art_get (MinadoArt *self, const MinadoCellLook *look);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoArt, minado_art_free)
