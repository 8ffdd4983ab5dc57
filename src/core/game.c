#include "core/game.h"

/**
 * MinadoGame:
 *
 * One game of Minesweeper: its terms, its timed moves, and a cursor among them. It owns a
 * #MinadoTabuleiro, which always shows the game as of the cursor. Use each game from one thread at
 * a time.
 */
struct _MinadoGame
{
  GObject parent_instance;

  MinadoTerms terms;
  MinadoGameNotes notes;
  MinadoLog *log;
  GByteArray *effective; /* for each move that stands: whether it changed the board */
  int first_reveal;      /* its cell, or MINADO_NO_CELL */
  gboolean is_puzzle;

  gboolean has_begun;
  gboolean has_pointer; /* before that: `pointer` is where the track will begin */
  MinadoSample pointer;
  gboolean clock_runs;
  gint64 clock_origin; /* the `now_ms` at which the running clock read 0 */

  /* As of the cursor. */
  guint cursor;
  MinadoTabuleiro *board;
  gboolean won_by_flags;
  MinadoMeasures measures;
  MinadoZini zini;        /* 0 until it is asked for */
  MinadoBbbvTally *tally; /* made when first asked for, as that looks at every cell */
};

G_DEFINE_FINAL_TYPE (MinadoGame, minado_game, G_TYPE_OBJECT)

static void
minado_game_finalize (GObject *object)
{
  MinadoGame *self = MINADO_GAME (object);

  g_signal_handlers_disconnect_by_data (self->board, self);
  minado_tabuleiro_set_delegate (self->board, NULL, NULL);
  g_object_unref (self->board);
  g_clear_pointer (&self->terms.layout, minado_layout_unref);
  g_clear_pointer (&self->tally, minado_bbbv_tally_free);
  minado_log_free (self->log);
  g_byte_array_unref (self->effective);
  g_free (self->notes.player);
  G_OBJECT_CLASS (minado_game_parent_class)->finalize (object);
}

static void
minado_game_class_init (MinadoGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_game_finalize;
}

static void
minado_game_init (MinadoGame *self)
{
  MinadoShape facil = minado_level_shape (MINADO_LEVEL_FACIL);

  self->terms = minado_terms_to_deal (&facil, MINADO_FIRST_MOVE_SAFE, minado_random_fresh_seed ());
  self->board = minado_tabuleiro_new_undealt (&facil, MINADO_FIRST_MOVE_SAFE);
  self->log = minado_log_new ();
  self->effective = g_byte_array_new ();
  self->first_reveal = MINADO_NO_CELL;
}

static void
set_layout (MinadoGame *self, MinadoLayout *layout)
{
  g_autoptr (MinadoLayout) old = self->terms.layout;

  self->terms.layout = layout != NULL ? minado_layout_ref (layout) : NULL;
}

/* Takes @board and @log, which may be NULL. */
static MinadoGame *
new_game (const MinadoTerms *terms, MinadoTabuleiro *board, MinadoLog *log)
{
  MinadoGame *self = g_object_new (MINADO_TYPE_GAME, NULL);

  self->terms = *terms;
  if (terms->layout != NULL)
    minado_layout_ref (terms->layout);
  g_object_unref (self->board);
  self->board = board;
  if (log != NULL)
    {
      minado_log_free (self->log);
      self->log = log;
    }
  return self;
}

static gboolean
is_untouched (MinadoGame *self)
{
  return !self->is_puzzle && minado_tabuleiro_num_jogadas (self->board) == 0;
}

static MinadoTabuleiro *
new_board (const MinadoTerms *terms)
{
  MinadoTabuleiro *board = minado_tabuleiro_new_undealt (&terms->shape, terms->first_move);

  if (terms->layout != NULL)
    minado_tabuleiro_set_layout (board, terms->layout, terms->policy);
  return board;
}

MinadoGame *
minado_game_new_on (const MinadoTerms *terms)
{
  return new_game (terms, new_board (terms), NULL);
}

MinadoGame *
minado_game_new_recorded (const MinadoTerms *terms, MinadoLog *log, const MinadoGameNotes *notes)
{
  MinadoGame *self = new_game (terms, new_board (terms), log);

  self->notes = *notes;
  self->notes.player = g_strdup (notes->player);
  self->notes.clock_ms = MAX (notes->clock_ms, minado_log_get_time_ms (log));
  self->has_begun = self->notes.clock_ms > 0;
  minado_game_seek (self, log->moves->len);
  return self;
}

MinadoGame *
minado_game_new_puzzle (const MinadoSetup *setup)
{
  MinadoTerms terms = { setup->position->shape, .start = MINADO_NO_CELL, .layout = setup->layout };
  MinadoGame *self =
      new_game (&terms, minado_tabuleiro_new_from_setup (setup, MINADO_MINES_FIXED), NULL);

  self->is_puzzle = self->has_begun = TRUE;
  self->won_by_flags = minado_tabuleiro_flags_match_mines (self->board);
  return self;
}

MinadoGame *
minado_game_new_from_setup (const MinadoSetup *setup, int start)
{
  if (setup->layout == NULL || minado_position_count_revealed (setup->position) > 0)
    return minado_game_new_puzzle (setup);

  MinadoTerms terms = minado_terms_given (setup->layout, start, MINADO_MINES_SPARE_FIRST_MOVE);
  MinadoGame *self = minado_game_new_on (&terms);

  self->notes.assists = MINADO_ASSIST_CHOSEN_BOARD;
  for (int cell = 0; cell < minado_shape_cells (&terms.shape); cell++)
    if (minado_position_is_flagged (setup->position, cell))
      minado_game_apply (self, MINADO_MOVE_FLAG, cell, 0);
  return self;
}

MinadoGame *
minado_game_new_branch (MinadoGame *self, guint n_moves, MinadoAssists why)
{
  g_return_val_if_fail (!self->is_puzzle && n_moves <= self->log->moves->len, NULL);

  MinadoLog *log = minado_log_new ();

  for (guint i = 0; i < n_moves; i++)
    minado_log_append_move (log, minado_game_move_at (self, i));

  MinadoGame *branch =
      minado_game_new_recorded (&self->terms, log, &(MinadoGameNotes){ .assists = why });
  minado_game_spare_first_move (branch);
  return branch;
}

MinadoGame *
minado_game_copy (MinadoGame *self)
{
  MinadoGame *copy =
      new_game (&self->terms, minado_tabuleiro_copy (self->board), minado_log_copy (self->log));

  copy->notes = self->notes;
  copy->notes.player = g_strdup (self->notes.player);
  g_byte_array_append (copy->effective, self->effective->data, self->effective->len);
  copy->first_reveal = self->first_reveal;
  copy->is_puzzle = self->is_puzzle;
  copy->has_begun = self->has_begun;
  copy->cursor = self->cursor;
  copy->won_by_flags = self->won_by_flags;
  copy->measures = self->measures;
  copy->zini = self->zini;
  return copy;
}

MinadoTabuleiro *
minado_game_get_tabuleiro (MinadoGame *self)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), NULL);
  return self->board;
}

const MinadoTerms *
minado_game_get_terms (MinadoGame *self)
{
  return &self->terms;
}

const MinadoShape *
minado_game_get_shape (MinadoGame *self)
{
  return &self->terms.shape;
}

MinadoLayout *
minado_game_get_layout (MinadoGame *self)
{
  return minado_tabuleiro_get_layout (self->board);
}

MinadoFirstMove
minado_game_get_rule (MinadoGame *self)
{
  gboolean strayed =
      self->first_reveal != MINADO_NO_CELL && self->first_reveal != self->terms.start;

  return strayed && minado_first_move_is_no_guess (self->terms.first_move) ? MINADO_FIRST_MOVE_SAFE
                                                                           : self->terms.first_move;
}

int
minado_game_get_marked_start (MinadoGame *self)
{
  return is_untouched (self) ? self->terms.start : MINADO_NO_CELL;
}

const MinadoLog *
minado_game_get_log (MinadoGame *self)
{
  return self->log;
}

const MinadoGameNotes *
minado_game_get_notes (MinadoGame *self)
{
  return &self->notes;
}

void
minado_game_set_date (MinadoGame *self, gint64 date)
{
  self->notes.date = date;
}

void
minado_game_set_player (MinadoGame *self, const char *player)
{
  g_autofree char *old = self->notes.player;

  self->notes.player = g_strdup (player);
}

void
minado_game_set_mode (MinadoGame *self, MinadoFirstMove rule, MinadoAssists assists)
{
  self->terms.first_move = rule;
  self->notes.assists = assists;
}

gboolean
minado_game_counts_assist (MinadoGame *self, MinadoAssists assist)
{
  int last = assist == MINADO_ASSIST_UNDO ? minado_game_get_last_effective (self) : -1;

  if (assist == MINADO_ASSIST_UNDO)
    return last >= 0 && minado_move_opens (minado_game_move_at (self, (guint)last)->kind);
  if (assist == MINADO_ASSIST_HINT || assist == MINADO_ASSIST_PROBABILITIES)
    return self->has_begun && !minado_game_is_over (self);
  return !minado_game_is_over (self);
}

void
minado_game_add_assist (MinadoGame *self, MinadoAssists assist)
{
  if (minado_game_counts_assist (self, assist))
    self->notes.assists |= assist;
}

gboolean
minado_game_is_puzzle (MinadoGame *self)
{
  return self->is_puzzle;
}

gboolean
minado_game_has_begun (MinadoGame *self)
{
  return self->has_begun;
}

gboolean
minado_game_is_over (MinadoGame *self)
{
  return self->won_by_flags || minado_tabuleiro_fim (self->board);
}

gboolean
minado_game_is_won (MinadoGame *self)
{
  return self->won_by_flags || minado_tabuleiro_ganhou (self->board);
}

static void
cells_changed_cb (MinadoGame *self, GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    minado_bbbv_tally_update (self->tally, minado_tabuleiro_peek_position (self->board),
                              g_array_index (cells, int, i));
}

const MinadoMeasures *
minado_game_get_measures (MinadoGame *self)
{
  MinadoLayout *layout = minado_game_get_layout (self);
  MinadoMeasures *measures = &self->measures;
  int clicks = measures->left + measures->right + measures->chord;

  if (layout != NULL && self->tally == NULL)
    {
      self->tally = minado_bbbv_tally_new (layout, minado_tabuleiro_peek_position (self->board));
      g_signal_connect_swapped (self->board, "cells-changed", G_CALLBACK (cells_changed_cb), self);
    }
  if (self->tally != NULL)
    minado_bbbv_tally_read (self->tally, measures);
  measures->won = minado_game_is_won (self);
  measures->lost = minado_tabuleiro_perdeu (self->board);
  measures->time_ms = clicks > 0 ? minado_game_move_at (self, (guint)clicks - 1)->time_ms : 0;
  return measures;
}

MinadoZini
minado_game_get_zini (MinadoGame *self)
{
  if (self->zini.greedy == 0)
    self->zini = minado_zini_count (minado_game_get_layout (self));
  return self->zini;
}

int
minado_game_get_3bv (MinadoGame *self)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), 0);
  return minado_game_get_measures (self)->bbbv;
}

guint
minado_game_get_n_moves (MinadoGame *self)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), 0);
  return self->log->moves->len;
}

guint
minado_game_get_cursor (MinadoGame *self)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), 0);
  return self->cursor;
}

const MinadoMove *
minado_game_move_at (MinadoGame *self, guint index)
{
  return &g_array_index (self->log->moves, MinadoMove, index);
}

gboolean
minado_game_move_took_effect (MinadoGame *self, guint index)
{
  return self->effective->data[index];
}

int
minado_game_get_last_effective (MinadoGame *self)
{
  int index = (int)self->cursor - 1;

  while (index >= 0 && !self->effective->data[index])
    index--;
  return index;
}

static gboolean
is_first_reveal (MinadoGame *self, MinadoMoveKind kind, int cell)
{
  return kind == MINADO_MOVE_REVEAL && cell != MINADO_NO_CELL && is_untouched (self)
         && minado_position_can_open (minado_tabuleiro_peek_position (self->board), cell);
}

gboolean
minado_game_needs_layout (MinadoGame *self, MinadoMoveKind kind, int cell)
{
  return self->terms.layout == NULL && is_first_reveal (self, kind, cell);
}

void
minado_game_lay (MinadoGame *self, MinadoLayout *layout, MinadoFirstMove rule, int start)
{
  g_return_if_fail (self->terms.layout == NULL);

  set_layout (self, layout);
  self->terms.first_move = rule;
  self->terms.start = start;
  minado_tabuleiro_set_layout (self->board, layout, self->terms.policy);
}

void
minado_game_spare_first_move (MinadoGame *self)
{
  if (!minado_tabuleiro_perdeu (self->board) || minado_tabuleiro_num_jogadas (self->board) > 1)
    self->terms.policy = MINADO_MINES_SPARE_FIRST_MOVE;
}

/* Gives the board the mines as dealt, less one under this first reveal if the terms spare it. */
static void
prepare_first_reveal (MinadoGame *self, int cell)
{
  g_autoptr (MinadoLayout) before = minado_layout_ref (minado_game_get_layout (self));

  minado_tabuleiro_set_layout (self->board, self->terms.layout, self->terms.policy);
  minado_tabuleiro_spare (self->board, cell);
  if (!minado_layout_equal (before, minado_game_get_layout (self)))
    {
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_clear_pointer (&self->tally, minado_bbbv_tally_free);
      self->zini.greedy = 0;
    }
  if (!self->has_begun && self->has_pointer)
    minado_track_append (&self->log->track, &self->terms.shape, self->pointer);
  self->first_reveal = cell;
  self->has_begun = TRUE;
  if (self->terms.start != MINADO_NO_CELL)
    return;

  /* On a board that marks no start, the first move completes the deal. */
  self->terms.start = cell;
  set_layout (self, minado_tabuleiro_get_layout (self->board));
}

static void
count_click (MinadoGame *self, MinadoMoveKind kind, int change)
{
  if (kind == MINADO_MOVE_REVEAL)
    self->measures.left += change;
  else if (kind == MINADO_MOVE_CHORD)
    self->measures.chord += change;
  else
    self->measures.right += change;
}

/* The board's signal comes last, so that whoever hears it finds the game in order. */
static gboolean
step_forward (MinadoGame *self)
{
  guint index = self->cursor++;
  MinadoMove move = *minado_game_move_at (self, index);
  gboolean is_over = minado_game_is_over (self);

  if (index == self->effective->len)
    g_byte_array_set_size (self->effective, index + 1);
  self->effective->data[index] = !is_over;
  if (is_over)
    return FALSE;

  count_click (self, move.kind, 1);
  if (self->terms.layout != NULL && is_first_reveal (self, move.kind, move.cell))
    prepare_first_reveal (self, move.cell);
  if (!minado_tabuleiro_apply (self->board, move.kind, move.cell))
    return self->effective->data[index] = FALSE;

  self->measures.flags += move.kind == MINADO_MOVE_FLAG;
  self->won_by_flags = self->is_puzzle && minado_tabuleiro_flags_match_mines (self->board);
  return TRUE;
}

static void
step_back (MinadoGame *self)
{
  guint index = --self->cursor;

  if (self->effective->data[index] || !minado_game_is_over (self))
    count_click (self, minado_game_move_at (self, index)->kind, -1);
  if (!self->effective->data[index])
    return;

  self->measures.flags -= minado_game_move_at (self, index)->kind == MINADO_MOVE_FLAG;
  self->won_by_flags = FALSE;
  minado_tabuleiro_undo (self->board);
}

void
minado_game_seek (MinadoGame *self, guint cursor)
{
  g_return_if_fail (MINADO_IS_GAME (self));

  while (self->cursor > cursor)
    step_back (self);
  while (self->cursor < MIN (cursor, self->log->moves->len))
    step_forward (self);
}

gint64
minado_game_get_clock_ms (MinadoGame *self, gint64 now_ms)
{
  if (self->clock_runs && now_ms != MINADO_UNTIMED)
    self->notes.clock_ms = MAX (self->notes.clock_ms, now_ms - self->clock_origin);
  return self->notes.clock_ms;
}

gboolean
minado_game_clock_runs (MinadoGame *self)
{
  return self->clock_runs;
}

void
minado_game_run_clock (MinadoGame *self, gboolean running, gint64 now_ms)
{
  if (!self->clock_runs && now_ms == MINADO_UNTIMED)
    return;
  if (!self->clock_runs)
    self->clock_origin = now_ms - self->notes.clock_ms;
  minado_game_get_clock_ms (self, now_ms);
  self->clock_runs = running && self->has_begun && !minado_game_is_over (self);
}

static void
log_event (MinadoGame *self, MinadoEventKind kind, int operand, gint64 now_ms)
{
  minado_log_append (self->log,
                     (MinadoEvent){ kind, operand, minado_game_get_clock_ms (self, now_ms) });
}

/* Takes the moves from @first on, which lie after the cursor, out of the game. */
static void
take_back (MinadoGame *self, guint first, gint64 now_ms)
{
  for (guint i = self->log->moves->len; i-- > first;)
    if (self->effective->data[i] || i == first)
      {
        if (self->effective->data[i] && minado_move_opens (minado_game_move_at (self, i)->kind))
          self->notes.assists |= MINADO_ASSIST_UNDO;
        log_event (self, MINADO_EVENT_UNDO, (int)(self->log->moves->len - 1 - i), now_ms);
      }
  g_byte_array_set_size (self->effective, first);
  if (is_untouched (self))
    self->first_reveal = MINADO_NO_CELL;
}

gboolean
minado_game_apply (MinadoGame *self, MinadoMoveKind kind, int cell, gint64 now_ms)
{
  if (minado_game_is_over (self))
    return FALSE;

  take_back (self, self->cursor, now_ms);
  log_event (self, (MinadoEventKind)kind, cell, now_ms);

  gboolean took_effect = step_forward (self);
  if (took_effect && self->log->undone->len > 0)
    log_event (self, MINADO_EVENT_FORGET, 0, now_ms);
  minado_game_run_clock (self, TRUE, now_ms);
  return took_effect;
}

void
minado_game_point (MinadoGame *self, int cell_size, int x, int y, MinadoButtons buttons,
                   gint64 now_ms)
{
  MinadoTrack *track = &self->log->track;
  gint64 time_ms = minado_game_get_clock_ms (self, now_ms);

  if (minado_game_is_over (self) || time_ms > G_MAXINT)
    return;
  if (track->samples->len == 0)
    track->cell_size = cell_size;
  self->pointer = (MinadoSample){ .time_ms = (int)time_ms, .x = x, .y = y, .buttons = buttons };
  self->has_pointer = TRUE;
  if (self->has_begun)
    minado_track_append (track, &self->terms.shape, self->pointer);
}

gboolean
minado_game_undo (MinadoGame *self, gint64 now_ms)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), FALSE);

  int last = minado_game_get_last_effective (self);

  if (last < 0)
    return FALSE;
  minado_game_seek (self, (guint)last);
  take_back (self, self->cursor, now_ms);
  minado_game_run_clock (self, TRUE, now_ms);
  return TRUE;
}

gboolean
minado_game_can_redo (MinadoGame *self)
{
  return self->log->undone->len > 0 && self->cursor == self->log->moves->len
         && !minado_game_is_over (self);
}

gboolean
minado_game_redo (MinadoGame *self, gint64 now_ms)
{
  g_return_val_if_fail (MINADO_IS_GAME (self), FALSE);

  if (!minado_game_can_redo (self))
    return FALSE;
  log_event (self, MINADO_EVENT_REDO, 0, now_ms);
  step_forward (self);
  minado_game_run_clock (self, TRUE, now_ms);
  return TRUE;
}
