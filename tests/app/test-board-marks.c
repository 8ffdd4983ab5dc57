/* What is drawn over a game: reasons, hints and odds. */
#include "app/board/caption-label.h"
#include "app/board/outline.h"
#include "app/board/palette.h"
#include "board-fixture.h"
#include "coach/hint.h"

/* Two numbers prove the mine at row 2, column 4, which then satisfies a third. */
#define ONE_TWO_ONE "...../.*.*./11211/00000"

static void
add_cells (GArray *list, int first, int second)
{
  g_array_append_val (list, first);
  if (second != MINADO_NO_CELL)
    g_array_append_val (list, second);
}

static MinadoReason *
new_reason (Board *board)
{
  MinadoReason *reason = minado_reason_new (minado_tabuleiro_get_shape (board->board));
  MinadoStep *pair = minado_step_new (MINADO_LOGIC_TWO_NUMBERS);
  MinadoStep *single = minado_step_new (MINADO_LOGIC_ONE_NUMBER);

  add_cells (pair->clues, 12, 11);
  add_cells (pair->mined, 8, MINADO_NO_CELL);
  add_cells (single->clues, 14, MINADO_NO_CELL);
  add_cells (single->known_mines, 8, MINADO_NO_CELL);
  add_cells (single->safe, 9, MINADO_NO_CELL);
  g_ptr_array_add (reason->steps, pair);
  g_ptr_array_add (reason->steps, single);
  return reason;
}

static void
test_a_step_at_a_time (Board *board, gconstpointer data)
{
  g_autoptr (MinadoReason) reason = new_reason (board);

  minado_board_view_set_explanation (board->view, NULL, reason, 0);
  test_settle ();
  g_assert_cmpint (test_board_look (board, 3, 3)->chip, ==, 1);
  g_assert_cmpint (test_board_look (board, 3, 2)->chip, ==, 2);
  g_assert_true (test_board_look (board, 2, 2)->shared && test_board_look (board, 2, 3)->shared);
  g_assert_false (test_board_look (board, 2, 1)->shared || test_board_look (board, 2, 1)->receded);
  g_assert_true (test_board_look (board, 2, 5)->receded);
  test_assert_spoken (test_cell (board->view, 2, 4),
                      "Row 2, column 4: covered, certainly a mine, highlighted");

  minado_board_view_set_explanation (board->view, NULL, reason, 1);
  test_settle ();
  g_assert_true (test_board_look (board, 3, 3)->receded);
  g_assert_cmpint (test_board_look (board, 2, 4)->sign, ==, MINADO_SIGN_MINE);
  g_assert_cmpint (test_board_look (board, 2, 5)->sign, ==, MINADO_SIGN_SAFE);
  g_assert_cmpint (minado_board_view_get_subject (board->view), ==, 9);

  /* The fatal cell stays what it is, whatever the reason says of it. */
  minado_tabuleiro_jogada (board->board, 2, 4);
  test_settle ();
  test_assert_spoken (test_cell (board->view, 2, 4), "Row 2, column 4: exploded mine, highlighted");

  minado_board_view_set_explanation (board->view, NULL, NULL, 0);
  test_settle ();
  g_assert_false (test_board_look (board, 3, 3)->receded);
}

/* The colour drawn at a distance below the middle of a cell's top edge. */
static guint32
colour_under_edge (Board *board, int row, int col, int depth)
{
  GtkWidget *view = GTK_WIDGET (board->view);
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (view);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (image);
  graphene_rect_t cell;

  gdk_paintable_snapshot (picture, snapshot, gtk_widget_get_width (view),
                          gtk_widget_get_height (view));
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (test_cell (board->view, row, col)), view, &cell));
  cairo_translate (cr, -(int)(cell.origin.x + cell.size.width / 2), -(int)cell.origin.y - depth);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  guint32 colour = *(guint32 *)(gpointer)cairo_image_surface_get_data (image) & 0xffffff;
  cairo_surface_destroy (image);
  return colour;
}

static void
test_the_cursor_is_inside_an_outline (Board *board, gconstpointer data)
{
  g_autoptr (MinadoReason) reason = new_reason (board);
  const MinadoPalette *palette = minado_palette_get_current ();

  minado_board_view_set_explanation (board->view, NULL, reason, 1);
  test_keys ("Down End");

  int size = gtk_widget_get_width (GTK_WIDGET (test_cell (board->view, 2, 5)));
  g_assert_cmphex (colour_under_edge (board, 2, 5, 0), ==, palette->chips[0]);
  g_assert_cmphex (colour_under_edge (board, 2, 5, (int)(0.08 * size) + 2), ==, palette->cursor);
}

static MinadoAnalysis *
analyse (Board *board)
{
  return minado_analysis_new (minado_tabuleiro_peek_position (board->board), NULL, NULL);
}

static void
test_where_to_look_tells_no_more (Board *board, gconstpointer data)
{
  g_autoptr (MinadoAnalysis) analysis = analyse (board);
  g_autoptr (MinadoHint) hint = minado_hint_new (analysis, MINADO_STRENGTH_FAST, NULL, NULL);

  minado_board_view_set_explanation (board->view, &hint->stages[MINADO_HINT_WHERE], NULL, 0);
  test_settle ();
  for (int cell = 0; cell < 20; cell++)
    g_assert_cmpint (test_board_look (board, cell / 5 + 1, cell % 5 + 1)->sign, ==,
                     MINADO_SIGN_NONE);
  g_assert_true (test_board_look (board, hint->cell / 5 + 1, hint->cell % 5 + 1)->involved);

  minado_board_view_set_explanation (board->view, &hint->stages[MINADO_HINT_MOVE], NULL, 0);
  g_assert_cmpint (analysis->certainty[minado_board_view_get_subject (board->view)], ==,
                   MINADO_CERTAINTY_SAFE);
}

static void
show_odds (Board *board)
{
  g_autoptr (MinadoAnalysis) analysis = analyse (board);

  minado_board_view_set_odds (board->view, analysis->probability);
  test_settle ();
}

static void
test_odds (Board *board, gconstpointer data)
{
  show_odds (board);
  test_assert_spoken (test_cell (board->view, 8, 8), "Row 8, column 8: covered");

  minado_tabuleiro_jogada (board->board, 1, 1);
  show_odds (board);
  g_assert_cmpint (test_board_look (board, 2, 2)->percent, ==, 33);
  g_assert_false (test_board_look (board, 2, 2)->unlabelled);
  g_assert_true (test_board_look (board, 8, 8)->unlabelled);
  test_assert_spoken (test_cell (board->view, 8, 8),
                      "Row 8, column 8: covered, 15% chance of a mine");

  minado_board_view_set_candidates (
      board->view,
      &(MinadoGuesses){ 2, { { 7, 0.1, { .value = 0.8 } }, { 63, 0.15, { .value = 0.714 } } } });
  minado_board_view_set_odds (board->view, NULL);
  test_settle ();
  test_assert_spoken (test_cell (board->view, 8, 8),
                      "Row 8, column 8: covered, 15% chance of a mine, guess 2, 71% chance to win");
}

/* Every set of the cells of 3×3, rings and those that meet at a corner among them. */
static void
test_outlines_enclose_their_cells (void)
{
  const MinadoSight sight = { .shape = { 3, 3, 0 }, .cell_size = 40 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);

  for (int set = 0; set < 1 << 9; set++)
    {
      g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

      for (int cell = 0; cell < 9; cell++)
        if (set >> cell & 1)
          g_hash_table_add (cells, GINT_TO_POINTER (cell));
      cairo_new_path (cr);
      minado_outline_trace (cr, &sight, cells, 3);
      for (int cell = 0; cell < 9; cell++)
        {
          graphene_rect_t rect = minado_sight_cell_rect (&sight, cell);
          g_assert_cmpint (cairo_in_fill (cr, rect.origin.x + 20, rect.origin.y + 20), ==,
                           set >> cell & 1);
        }
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_caption (Board *board, gconstpointer data)
{
  g_autoptr (MinadoReason) reason = new_reason (board);
  g_autoptr (MinadoCaption) caption = minado_caption_new (
      minado_tabuleiro_peek_position (board->board), minado_reason_step (reason, 0));
  MinadoCaptionLabel *widget = g_object_new (MINADO_TYPE_CAPTION_LABEL, NULL);

  gtk_window_set_child (board->window, GTK_WIDGET (widget));
  minado_caption_label_set_caption (widget, caption);
  test_settle ();

  GtkLabel *label = test_find (widget, GTK_TYPE_LABEL, caption->text);
  PangoRectangle chip;
  pango_layout_index_to_pos (gtk_label_get_layout (label),
                             (int)g_array_index (caption->spans, MinadoSpan, 0).start, &chip);
  g_assert_cmpint (chip.width, >, chip.height * 3 / 4);
  test_assert_spoken (label, caption->spoken);

  minado_caption_label_set_text (widget, "<b>Plain</b>");
  test_assert_spoken (label, "<b>Plain</b>");
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  test_board_add ("/board/marks/a-step-at-a-time", ONE_TWO_ONE, test_a_step_at_a_time);
  test_board_add ("/board/marks/where-to-look", ONE_TWO_ONE, test_where_to_look_tells_no_more);
  test_board_add ("/board/marks/cursor", ONE_TWO_ONE, test_the_cursor_is_inside_an_outline);
  test_board_add ("/board/marks/odds", NULL, test_odds);
  g_test_add_func ("/board/marks/outlines", test_outlines_enclose_their_cells);
  test_board_add ("/board/marks/caption", ONE_TWO_ONE, test_caption);
  return g_test_run ();
}
