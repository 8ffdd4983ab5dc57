#include "formats/replay-builder.h"

#include "core/i18n.h"
#include "core/tabuleiro.h"
#include "core/wording.h"
#include "formats/bounds.h"
#include "formats/refuse.h"
#include "formats/text-reader.h"

#define MAX_NAME_BYTES 512

MinadoReplayBuilder *
minado_replay_builder_new (MinadoLayout *layout)
{
  MinadoReplayBuilder *self = g_new0 (MinadoReplayBuilder, 1);
  MinadoTerms terms = minado_terms_given (layout, MINADO_NO_CELL, MINADO_MINES_FIXED);

  self->game = minado_game_new_on (&terms);
  self->cell_size = 16;
  return self;
}

void
minado_replay_builder_free (MinadoReplayBuilder *self)
{
  g_clear_object (&self->game);
  g_free (self);
}

void
minado_replay_builder_set_player (MinadoReplayBuilder *self, gconstpointer name, gsize length)
{
  g_autofree char *decoded = minado_text_decode (name, MIN (length, MAX_NAME_BYTES));
  g_autofree char *printable = g_strstrip (minado_printable (decoded));

  minado_game_set_player (self->game, *printable != '\0' ? printable : NULL);
}

void
minado_replay_builder_set_date (MinadoReplayBuilder *self, gint64 unix_time)
{
  minado_game_set_date (self->game, unix_time > 0 && unix_time <= MINADO_MAX_DATE ? unix_time : 0);
}

static int
cell_under (const MinadoReplayBuilder *self, const MinadoPointer *pointer)
{
  if (pointer->x < 0 || pointer->y < 0)
    return MINADO_NO_CELL;

  gint64 row = MIN (pointer->y / self->cell_size, MINADO_MAX_SIDE) + 1;
  gint64 col = MIN (pointer->x / self->cell_size, MINADO_MAX_SIDE) + 1;
  return minado_shape_cell (minado_game_get_shape (self->game), (int)row, (int)col);
}

static void
play (MinadoReplayBuilder *self, MinadoMoveKind kind, int cell, gint64 time_ms)
{
  self->too_long = self->too_long
                   || (minado_game_get_n_moves (self->game) == MINADO_MAX_MOVES
                       && !minado_game_is_over (self->game));
  if (!self->too_long)
    minado_game_apply (self->game, kind, cell, time_ms);
}

static void
mark (MinadoReplayBuilder *self, int cell, gint64 time_ms)
{
  MinadoCell shown = cell != MINADO_NO_CELL
                         ? minado_tabuleiro_shown (minado_game_get_tabuleiro (self->game), cell)
                         : MINADO_CELL_COVERED;
  play (self, minado_move_next_mark (shown, self->question_marks), cell, time_ms);
}

void
minado_replay_builder_feed (MinadoReplayBuilder *self, MinadoMouseEvent event,
                            const MinadoPointer *pointer)
{
  int cell = cell_under (self, pointer);

  switch (minado_mouse_handle (
      &self->mouse, event, minado_tabuleiro_peek_position (minado_game_get_tabuleiro (self->game)),
      cell))
    {
    case MINADO_CLICK_REVEAL:
      play (self, MINADO_MOVE_REVEAL, cell, pointer->time_ms);
      break;
    case MINADO_CLICK_CHORD:
      play (self, MINADO_MOVE_CHORD, cell, pointer->time_ms);
      break;
    case MINADO_CLICK_MARK:
      mark (self, cell, pointer->time_ms);
      break;
    case MINADO_CLICK_IDLE:
      mark (self, MINADO_NO_CELL, pointer->time_ms);
      break;
    case MINADO_CLICK_NONE:
      break;
    }
}

void
minado_replay_builder_preflag (MinadoReplayBuilder *self, const MinadoPointer *pointer)
{
  mark (self, cell_under (self, pointer), pointer->time_ms);
}

MinadoGame *
minado_replay_builder_finish (MinadoReplayBuilder *self, GError **error)
{
  minado_game_run_clock (self->game, FALSE, MINADO_UNTIMED);
  if (!self->too_long)
    return g_steal_pointer (&self->game);
  minado_refuse_move_count (error);
  return NULL;
}

gboolean
minado_replay_check_mode (int mode, GError **error)
{
  return mode < 11 || mode > 16
         || minado_refuse_as (
             error, MINADO_ERROR_UNSUPPORTED,
             _ ("It was played in mode %d, whose recursive chords or flags Minado does not have"),
             mode);
}

gboolean
minado_refuse_event (int code, GError **error)
{
  return minado_refuse (error, _ ("The file is damaged: no event has the code %d"), code);
}

gboolean
minado_refuse_move_count (GError **error)
{
  return minado_refuse_as (error, MINADO_ERROR_LIMIT, _ ("The game is past the limit of %d moves"),
                           MINADO_MAX_MOVES);
}
