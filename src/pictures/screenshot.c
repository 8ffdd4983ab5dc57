#include "pictures/screenshot.h"

#include "base/i18n.h"
#include "pictures/meaning.h"
#include "solver/analysis.h"

static gpointer
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID, message);
  return NULL;
}

/* The first cluster that a person would not tell from this one. */
static int
first_alike (const MinadoClusters *clusters, int index)
{
  const MinadoCluster *cluster = &clusters->all[index];

  for (int i = 0; i < index; i++)
    if (clusters->all[i].meaning == cluster->meaning
        && clusters->all[i].is_doubtful == cluster->is_doubtful
        && minado_tile_distance (&clusters->all[i].look, &cluster->look) < 3)
      return first_alike (clusters, i);
  return index;
}

static MinadoScreenshot *
screenshot_new (GdkPixbuf *picture, MinadoTiling *tiling, const MinadoClusters *clusters)
{
  MinadoScreenshot *self = g_new (MinadoScreenshot, 1);
  int n_cells = minado_shape_cells (&clusters->shape), alike[MINADO_MAX_CLUSTERS];

  *self = (MinadoScreenshot){
    .picture = g_object_ref (picture),
    .position = minado_clusters_to_position (clusters),
    .column_edges = g_steal_pointer (&tiling->lines[MINADO_AXIS_X]),
    .row_edges = g_steal_pointer (&tiling->lines[MINADO_AXIS_Y]),
    .cluster = g_new (int, n_cells),
    .is_doubtful = g_new (gboolean, n_cells),
    .is_cut = tiling->is_cut,
  };
  for (int i = 0; i < clusters->count; i++)
    alike[i] = first_alike (clusters, i);
  for (int cell = 0; cell < n_cells; cell++)
    {
      self->cluster[cell] = alike[clusters->of_cell[cell]];
      self->is_doubtful[cell] = minado_clusters_at (clusters, cell)->is_doubtful;
    }
  return self;
}

static int
count_cells (const MinadoClusters *clusters, MinadoCell first, MinadoCell last)
{
  int count = 0;

  for (const MinadoCluster *one = clusters->all; one < clusters->all + clusters->count; one++)
    count += one->meaning >= first && one->meaning <= last ? one->n_cells : 0;
  return count;
}

gboolean
minado_screenshot_check_unfinished (const MinadoPosition *position, GCancellable *cancellable,
                                    GError **error)
{
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, cancellable, error);

  for (int cell = 0; analysis && cell < minado_shape_cells (&position->shape); cell++)
    if (minado_position_is_covered (position, cell)
        && analysis->certainty[cell] != MINADO_CERTAINTY_MINE)
      return TRUE;
  if (analysis)
    refuse (error, _ ("The game in the picture is over: only mines are left"));
  return FALSE;
}

/* Any grid of marks gives some reading, but hardly a sure number. */
static gboolean
is_mostly_doubt (const MinadoClusters *clusters)
{
  int n_sure = 0, n_doubtful = 0;

  for (const MinadoCluster *one = clusters->all; one < clusters->all + clusters->count; one++)
    {
      n_sure += minado_cluster_is_number (one) && !one->is_doubtful ? one->n_cells : 0;
      n_doubtful += one->look.has_glyph && one->is_doubtful ? one->n_cells : 0;
    }
  return n_doubtful > 2 * n_sure + 2;
}

MinadoScreenshot *
minado_screenshot_read (GdkPixbuf *picture, GCancellable *cancellable, GError **error)
{
  MinadoImage image = {
    gdk_pixbuf_read_pixels (picture),
    { gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) },
    { gdk_pixbuf_get_n_channels (picture), gdk_pixbuf_get_rowstride (picture) },
  };
  g_autoptr (GError) conflict = NULL;

  if (!minado_picture_check_size (image.size[0], image.size[1], error))
    return NULL;

  g_autoptr (MinadoTiling) tiling = minado_tiling_find (&image, cancellable);
  g_autoptr (MinadoClusters) clusters = tiling ? minado_clusters_new (tiling) : NULL;
  gboolean fits = clusters && minado_clusters_judge (clusters, cancellable, &conflict);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (!clusters || is_mostly_doubt (clusters))
    return refuse (error, _ ("No Minesweeper board was found in the picture"));
  if (count_cells (clusters, 1, 8) == 0)
    return refuse (error, _ ("The grid in the picture has no numbers: it is no Minesweeper board, "
                             "or the game has not begun"));
  if (count_cells (clusters, MINADO_CELL_MINE, MINADO_CELL_MINE) > 0)
    return refuse (error, _ ("The game in the picture is over: it shows its mines"));
  if (!fits)
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&conflict), "%s",
                                  tiling->is_cut ? _ ("The picture shows only part of the board. ")
                                                 : _ ("The picture was not read right. "));
      return NULL;
    }

  g_autoptr (MinadoScreenshot) self = screenshot_new (picture, tiling, clusters);
  return minado_screenshot_check_unfinished (self->position, cancellable, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
minado_screenshot_free (MinadoScreenshot *self)
{
  if (!self)
    return;
  g_object_unref (self->picture);
  minado_position_free (self->position);
  g_free (self->column_edges);
  g_free (self->row_edges);
  g_free (self->cluster);
  g_free (self->is_doubtful);
  g_free (self);
}

void
minado_screenshot_correct (MinadoScreenshot *self, MinadoPosition *position, int cell,
                           MinadoCell value)
{
  for (int other = 0; other < minado_shape_cells (&position->shape); other++)
    if (self->cluster[other] == self->cluster[cell])
      {
        position->cells[other] = value;
        self->is_doubtful[other] = FALSE;
      }
}

char *
minado_screenshot_describe_doubt (const MinadoScreenshot *self)
{
  const MinadoShape *shape = &self->position->shape;
  int first = MINADO_NO_CELL, count = 0;

  if (self->is_cut)
    return g_strdup_printf (_ ("The board in the picture seems to go on beyond the %d rows and %d "
                               "columns that were read"),
                            shape->rows, shape->cols);
  for (int cell = minado_shape_cells (shape) - 1; cell >= 0; cell--)
    if (self->is_doubtful[cell])
      {
        first = cell;
        count++;
      }
  if (count == 0)
    return NULL;
  return g_strdup_printf (
      minado_ngettext ("%d cell of the picture could not be read for sure, at row %d, column %d",
                       "%d cells of the picture could not be read for sure, the first at row %d, "
                       "column %d",
                       count),
      count, minado_shape_row (shape, first), minado_shape_col (shape, first));
}
