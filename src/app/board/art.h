/* Turns looks into pictures. Each look is painted once for a size and palette, and then copied. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/palette.h"

typedef struct _MinadoArt MinadoArt;

/* For cells of @size, at @widget's scale and for its renderer. */
MinadoArt *minado_art_new (GtkWidget *widget, const MinadoPalette *palette, int size);
void minado_art_free (MinadoArt *self);

/* Whether minado_art_new() would make the same. */
gboolean minado_art_is_current (const MinadoArt *self, GtkWidget *widget,
                                const MinadoPalette *palette, int size);

/* Draws @n_rows rows of @n_cols looks, from the origin. A row is one picture, kept until it
 * changes: the cairo renderer visits every node in each frame, and a node for each cell cost more
 * than all else. */
void minado_art_snapshot (MinadoArt *self, GtkSnapshot *snapshot, const MinadoCellLook *looks,
                          int n_rows, int n_cols);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoArt, minado_art_free)
