#include "app/board/feedback.h"

#include "app/util/sound.h"
#include "app/util/speech.h"
#include "base/i18n.h"

#include <adwaita.h>

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MinadoFeedback *self = data;

  if (!minado_motion_advance (&self->motion, gdk_frame_clock_get_frame_time (clock)))
    self->tick = 0;
  minado_cell_grid_refresh_now (self->cells);
  return self->tick != 0;
}

static gboolean
may_move (MinadoFeedback *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->cells))
         && adw_get_enable_animations (GTK_WIDGET (self->cells));
}

/* Frames run only until the motion ends. */
static void
run_frames (MinadoFeedback *self)
{
  if (self->tick == 0 && self->motion.end > 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->cells), tick_cb, self, NULL);
}

static void
send_wave (MinadoFeedback *self, MinadoEffect wave, int origin)
{
  if (may_move (self))
    minado_motion_send_wave (&self->motion, minado_cell_grid_get_sight (self->cells), wave, origin);
  run_frames (self);
}

/* The cells that the player pressed have sunk already, and their covers must not come back. */
static void
spread (MinadoFeedback *self, const GArray *cells)
{
  const MinadoSight *sight = minado_cell_grid_get_sight (self->cells);
  int first = g_array_index (cells, int, 0);
  gboolean is_chord = first != self->asked_cell;

  if (self->asked_cell == MINADO_NO_CELL)
    minado_motion_reveal (&self->motion, sight, cells, first, 0);
  else
    minado_motion_reveal (&self->motion, sight, cells, self->asked_cell, is_chord ? 2 : 1);
}

void
minado_feedback_settle (MinadoFeedback *self, MinadoTabuleiro *board)
{
  self->board = board;
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->cells), self->tick);
  self->tick = 0;
  minado_motion_stop (&self->motion);
  self->asked_cell = MINADO_NO_CELL;
  self->n_revealed = self->board != NULL ? minado_tabuleiro_num_pos_reveladas (self->board) : 0;
  self->was_over = self->board != NULL && minado_tabuleiro_fim (self->board);
  minado_cell_grid_refresh (self->cells);
}

void
minado_feedback_celebrate (MinadoFeedback *self, gboolean is_record)
{
  const MinadoSight *sight = minado_cell_grid_get_sight (self->cells);
  int centre = (sight->first_row + sight->n_rows / 2) * sight->shape.cols + sight->first_col
               + sight->n_cols / 2;

  send_wave (self, is_record ? MINADO_EFFECT_RECORD : MINADO_EFFECT_CHEER, centre);
  minado_sound_play (is_record ? MINADO_SOUND_RECORD : MINADO_SOUND_WIN);
}

static void
answer_end (MinadoFeedback *self, gboolean is_played)
{
  gboolean won = minado_tabuleiro_ganhou (self->board);

  if (!won)
    send_wave (self, MINADO_EFFECT_BLAST, minado_tabuleiro_fatal_cell (self->board));
  if (!is_played)
    return;

  if (won)
    minado_feedback_celebrate (self, FALSE);
  else
    minado_sound_play (MINADO_SOUND_LOSS);
  minado_speak (GTK_WIDGET (self->cells), won ? _ ("Game won") : _ ("Mine. Game lost"));
}

static void
answer_opening (MinadoFeedback *self, int first, int count)
{
  g_autofree char *many =
      g_strdup_printf (minado_ngettext ("Opened %d cell", "Opened %d cells", count), count);
  gboolean is_the_cell = count == 1 && first == self->asked_cell;

  minado_sound_play (count > 3 ? MINADO_SOUND_CASCADE : MINADO_SOUND_OPEN);
  minado_speak (GTK_WIDGET (self->cells),
                is_the_cell ? minado_cell_describe (minado_tabuleiro_shown (self->board, first))
                            : many);
}

static void
answer_mark (MinadoFeedback *self, MinadoCell shown)
{
  int left = minado_tabuleiro_mines_left (self->board);
  int n = ABS (left);
  g_autofree char *text = NULL;

  if (minado_tabuleiro_num_minas (self->board) < 0)
    text = g_strdup (minado_cell_describe (shown));
  else if (shown == MINADO_CELL_FLAGGED)
    text = g_strdup_printf (minado_ngettext ("Flagged, %d left", "Flagged, %d left", n), left);
  else if (shown == MINADO_CELL_QUESTION)
    text = g_strdup_printf (minado_ngettext ("Question mark, %d left", "Question mark, %d left", n),
                            left);
  else
    text = g_strdup_printf (minado_ngettext ("Unmarked, %d left", "Unmarked, %d left", n), left);
  minado_sound_play (shown == MINADO_CELL_FLAGGED ? MINADO_SOUND_FLAG : MINADO_SOUND_UNFLAG);
  minado_speak (GTK_WIDGET (self->cells), text);
}

void
minado_feedback_answer_change (MinadoFeedback *self, const GArray *changed, gboolean is_played)
{
  int n_opened = minado_tabuleiro_num_pos_reveladas (self->board) - self->n_revealed;

  /* An undo or a restart is shown as it is. */
  if (n_opened < 0 || self->was_over || changed->len == 0)
    {
      minado_feedback_settle (self, self->board);
      return;
    }

  int first = g_array_index (changed, int, 0);
  MinadoCell shown = minado_tabuleiro_shown (self->board, first);
  gboolean was_asked = self->asked_cell != MINADO_NO_CELL;

  self->n_revealed += n_opened;
  self->was_over = minado_tabuleiro_fim (self->board);
  if (n_opened > 0 && may_move (self))
    spread (self, changed);
  else if (shown == MINADO_CELL_FLAGGED && may_move (self))
    minado_motion_drop_flag (&self->motion, first);
  run_frames (self);

  /* The AI's moves come too fast to be read out. */
  if (self->was_over)
    answer_end (self, is_played);
  else if (was_asked && n_opened > 0)
    answer_opening (self, first, n_opened);
  else if (was_asked)
    answer_mark (self, shown);
  self->asked_cell = MINADO_NO_CELL;
  minado_cell_grid_refresh (self->cells);
}

void
minado_feedback_answer_idle_click (MinadoFeedback *self, MinadoClick click, int cell)
{
  const MinadoPosition *position = minado_tabuleiro_peek_position (self->board);
  GtkWidget *widget = GTK_WIDGET (self->cells);

  /* The first move may be waiting for a no-guess board, and is answered when that comes. */
  if (click == MINADO_CLICK_REVEAL && self->n_revealed == 0
      && minado_position_can_open (position, cell))
    return;

  self->asked_cell = MINADO_NO_CELL;
  if (minado_position_is_covered (position, cell))
    {
      if (click == MINADO_CLICK_REVEAL && minado_position_is_flagged (position, cell))
        minado_speak (widget, _ ("The flag protects it"));
      return;
    }

  int missing = position->cells[cell] - minado_position_flags_around (position, cell);
  g_autofree char *needs = g_strdup_printf (
      minado_ngettext ("Needs %d more flag", "Needs %d more flags", ABS (missing)), missing);

  if (click != MINADO_CLICK_CHORD)
    minado_speak (widget, _ ("Already open"));
  else if (missing > 0)
    minado_speak (widget, needs);
  else
    minado_speak (widget, missing < 0 ? _ ("Too many flags around") : _ ("Nothing to open around"));
}
