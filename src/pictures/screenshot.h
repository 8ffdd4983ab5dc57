/* The position in a screenshot of any Minesweeper. */
#pragma once

#include "core/position.h"
#include "pictures/decode.h"

typedef struct
{
  GdkPixbuf *picture;
  MinadoPosition *position; /* with no mine total */
  double *column_edges;     /* in pixels: one more than the columns */
  double *row_edges;
  int *cluster;          /* for each cell; those that look alike have the same */
  gboolean *is_doubtful; /* for each cell */
  gboolean is_cut;       /* the board seems to go on beyond what was read */
} MinadoScreenshot;

/* Fails with MINADO_ERROR_INVALID if there is no board or its game is over, with
 * MINADO_ERROR_CONFLICT if no layout fits what was read, or with G_IO_ERROR_CANCELLED. */
MinadoScreenshot *minado_screenshot_read (GdkPixbuf *picture, GCancellable *cancellable,
                                          GError **error);
void minado_screenshot_free (MinadoScreenshot *self);

/* Fails if only mines are left to open, or if no layout fits. With its total, a position tells
 * more. */
gboolean minado_screenshot_check_unfinished (const MinadoPosition *position,
                                             GCancellable *cancellable, GError **error);

/* Makes @cell and all that look like it show @value in @position, and no longer doubtful. */
void minado_screenshot_correct (MinadoScreenshot *self, MinadoPosition *position, int cell,
                                MinadoCell value);

/* A sentence that names the doubt, or NULL if there is none. */
char *minado_screenshot_describe_doubt (const MinadoScreenshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoScreenshot, minado_screenshot_free)
