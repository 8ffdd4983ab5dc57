#include "app/game/session.h"

#include "app/game/generation.h"

struct _MinadoSession
{
  GObject parent_instance;

  MinadoTabuleiro *board;
  MinadoRecord *record;
  GArray *effective; /* guint: the index in the record of each move that changed the board */
  guint64 seed;
  gboolean is_game;
  gboolean flags_win; /* exactly the mines of a puzzle are flagged */

  gboolean started;
  gboolean paused;
  gint64 clock_origin; /* the monotonic time at which the clock read 0; 0 while it is stopped */

  MinadoGeneration *generation;
  int first_cell; /* the move that waits for it */
  char *refusal;
};

G_DEFINE_FINAL_TYPE (MinadoSession, minado_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint ended_signal;

static void
minado_session_finalize (GObject *object)
{
  MinadoSession *self = MINADO_SESSION (object);

  g_clear_pointer (&self->generation, minado_generation_free);
  g_object_unref (self->board);
  minado_record_free (self->record);
  g_array_unref (self->effective);
  g_free (self->refusal);
  G_OBJECT_CLASS (minado_session_parent_class)->finalize (object);
}

static void
minado_session_class_init (MinadoSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_session_finalize;
  changed_signal = g_signal_new ("changed", MINADO_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  ended_signal = g_signal_new ("ended", MINADO_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
minado_session_init (MinadoSession *self)
{
  self->effective = g_array_new (FALSE, FALSE, sizeof (guint));
}

MinadoTabuleiro *
minado_session_get_board (MinadoSession *self)
{
  return self->board;
}

gboolean
minado_session_is_game (MinadoSession *self)
{
  return self->is_game;
}

gboolean
minado_session_is_over (MinadoSession *self)
{
  return self->flags_win || minado_tabuleiro_fim (self->board);
}

MinadoSessionState
minado_session_get_state (MinadoSession *self)
{
  if (minado_session_is_over (self))
    return minado_tabuleiro_perdeu (self->board) ? MINADO_SESSION_LOST : MINADO_SESSION_WON;
  if (self->generation != NULL)
    return MINADO_SESSION_GENERATING;
  if (self->refusal != NULL)
    return MINADO_SESSION_REFUSED;
  if (self->paused)
    return MINADO_SESSION_PAUSED;
  return self->started ? MINADO_SESSION_PLAYING : MINADO_SESSION_READY;
}

gint64
minado_session_get_clock_ms (MinadoSession *self)
{
  if (self->clock_origin != 0)
    self->record->clock_ms = (g_get_monotonic_time () - self->clock_origin) / 1000;
  return self->record->clock_ms;
}

const MinadoRecord *
minado_session_get_record (MinadoSession *self)
{
  minado_session_get_clock_ms (self);
  return self->record;
}

int
minado_session_get_marked_start (MinadoSession *self)
{
  return minado_tabuleiro_num_jogadas (self->board) == 0 ? self->record->start : MINADO_NO_CELL;
}

/* The clock goes on from, or stops at, its last reading. */
static void
sync_clock (MinadoSession *self)
{
  if (minado_session_get_state (self) != MINADO_SESSION_PLAYING)
    self->clock_origin = 0;
  else if (self->clock_origin == 0)
    self->clock_origin = g_get_monotonic_time () - 1000 * self->record->clock_ms;
}

/* Once for each move, as it may look at every cell. */
static void
check_flags (MinadoSession *self)
{
  self->flags_win = !self->is_game && minado_tabuleiro_flags_match_mines (self->board);
}

static void
announce_change (MinadoSession *self)
{
  sync_clock (self);
  g_signal_emit (self, changed_signal, 0);
}

MinadoSession *
minado_session_new (MinadoRecord *record, guint64 seed)
{
  MinadoSession *self = g_object_new (MINADO_TYPE_SESSION, NULL);

  self->record = record;
  self->seed = seed;
  self->is_game = TRUE;
  self->board = minado_record_new_board (record, seed);
  for (guint i = 0; i < record->moves->len; i++)
    if (minado_tabuleiro_apply (self->board, minado_record_move (record, i)->kind,
                                minado_record_move (record, i)->cell))
      g_array_append_val (self->effective, i);
  minado_tabuleiro_set_mine_policy (self->board, MINADO_MINES_SPARE_FIRST_MOVE);

  if (record->moves->len > 0)
    record->clock_ms =
        MAX (record->clock_ms, minado_record_move (record, record->moves->len - 1)->time_ms);
  self->started = minado_tabuleiro_num_jogadas (self->board) > 0 || record->clock_ms > 0;
  sync_clock (self);
  return self;
}

MinadoSession *
minado_session_new_from_setup (const MinadoSetup *setup)
{
  MinadoSession *self = g_object_new (MINADO_TYPE_SESSION, NULL);

  self->record = minado_record_new (&setup->position->shape, MINADO_FIRST_MOVE_SAFE);
  self->board = minado_tabuleiro_new_from_setup (setup, MINADO_MINES_FIXED);
  check_flags (self);
  self->started = TRUE;
  sync_clock (self);
  return self;
}

/* The board has just drawn its layout, or may have moved a mine of the one that it was given. */
static void
note_first_reveal (MinadoSession *self, int cell)
{
  g_clear_pointer (&self->record->layout, minado_layout_unref);
  self->record->layout = minado_layout_ref (minado_tabuleiro_get_layout (self->board));
  self->record->start = cell;
  if (!self->started)
    self->record->started_at = g_get_real_time () / G_USEC_PER_SEC;
  self->started = TRUE;
}

static void
make_move (MinadoSession *self, MinadoMoveKind kind, int cell, gboolean is_redo)
{
  MinadoMove move = { kind, cell, minado_session_get_clock_ms (self) };
  guint index = self->record->moves->len;
  gboolean untouched = minado_tabuleiro_num_jogadas (self->board) == 0;

  g_array_append_val (self->record->moves, move);
  if (minado_tabuleiro_apply (self->board, kind, cell))
    {
      g_array_append_val (self->effective, index);
      g_array_set_size (self->record->undone, is_redo ? self->record->undone->len - 1 : 0);
      if (self->is_game && untouched && minado_move_opens (kind))
        note_first_reveal (self, cell);
      check_flags (self);
    }

  if (minado_session_is_over (self))
    {
      self->clock_origin = 0;
      self->record->clock_ms = move.time_ms;
      g_signal_emit (self, ended_signal, 0);
    }
  announce_change (self);
}

static void
stop_generation (MinadoSession *self)
{
  g_clear_pointer (&self->generation, minado_generation_free);
  g_clear_pointer (&self->refusal, g_free);
}

static void
play_first_cell_on (MinadoSession *self, MinadoLayout *layout)
{
  stop_generation (self);
  minado_tabuleiro_set_layout (self->board, layout, MINADO_MINES_SPARE_FIRST_MOVE);
  make_move (self, MINADO_MOVE_REVEAL, self->first_cell, FALSE);
}

static void
generated_cb (gpointer owner, MinadoLayout *layout, const GError *error)
{
  MinadoSession *self = owner;

  if (layout != NULL)
    {
      play_first_cell_on (self, layout);
      return;
    }
  stop_generation (self);
  self->refusal = g_strdup (error->message);
  announce_change (self);
}

void
minado_session_play (MinadoSession *self, MinadoMoveKind kind, int cell)
{
  if (self->paused || self->generation != NULL || minado_session_is_over (self))
    return;

  gboolean needs_layout =
      self->record->layout == NULL && self->record->first_move == MINADO_FIRST_MOVE_NO_GUESS
      && kind == MINADO_MOVE_REVEAL && cell != MINADO_NO_CELL
      && minado_position_can_open (minado_tabuleiro_peek_position (self->board), cell);

  stop_generation (self);
  if (!needs_layout)
    {
      make_move (self, kind, cell, FALSE);
      return;
    }
  self->first_cell = cell;
  self->generation =
      minado_generation_start (&self->record->shape, cell, self->seed, generated_cb, self);
  announce_change (self);
}

double
minado_session_get_progress (MinadoSession *self)
{
  return self->generation != NULL ? minado_generation_get_progress (self->generation) : 0;
}

const char *
minado_session_get_refusal (MinadoSession *self)
{
  return self->refusal;
}

void
minado_session_cancel_generation (MinadoSession *self)
{
  stop_generation (self);
  announce_change (self);
}

void
minado_session_play_ordinary (MinadoSession *self)
{
  if (self->generation == NULL && self->refusal == NULL)
    return;

  MinadoRandom random = minado_random_new (self->seed);
  g_autoptr (MinadoLayout) layout = minado_layout_draw (
      &self->record->shape, MINADO_FIRST_MOVE_OPENING, self->first_cell, &random);

  self->record->first_move = MINADO_FIRST_MOVE_OPENING;
  play_first_cell_on (self, layout);
}

gboolean
minado_session_can_undo (MinadoSession *self)
{
  return self->effective->len > 0 && self->generation == NULL;
}

gboolean
minado_session_can_redo (MinadoSession *self)
{
  return self->record->undone->len > 0 && self->generation == NULL
         && !minado_session_is_over (self);
}

void
minado_session_undo (MinadoSession *self)
{
  if (!minado_session_can_undo (self))
    return;

  guint index = g_array_index (self->effective, guint, self->effective->len - 1);

  g_array_append_vals (self->record->undone, minado_record_move (self->record, index), 1);
  g_array_set_size (self->record->moves, index);
  g_array_set_size (self->effective, self->effective->len - 1);
  self->record->assists |= MINADO_ASSIST_UNDO;
  self->paused = FALSE;
  minado_tabuleiro_undo (self->board);
  check_flags (self);
  announce_change (self);
}

void
minado_session_redo (MinadoSession *self)
{
  if (!minado_session_can_redo (self))
    return;

  const MinadoMove *move =
      &g_array_index (self->record->undone, MinadoMove, self->record->undone->len - 1);

  self->paused = FALSE;
  make_move (self, move->kind, move->cell, TRUE);
}

void
minado_session_set_paused (MinadoSession *self, gboolean paused)
{
  if (minado_session_get_state (self) != (paused ? MINADO_SESSION_PLAYING : MINADO_SESSION_PAUSED))
    return;

  minado_session_get_clock_ms (self);
  self->paused = paused;
  announce_change (self);
}

void
minado_session_add_assist (MinadoSession *self, MinadoAssists assist)
{
  if (minado_session_is_over (self) || (self->record->assists & assist) == assist)
    return;

  self->record->assists |= assist;
  announce_change (self);
}
