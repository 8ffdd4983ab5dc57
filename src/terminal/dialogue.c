/* The game itself: show the board, read a command, answer it. */
#include "terminal/dialogue.h"

#include "coach/hint.h"
#include "coach/verdict.h"
#include "core/i18n.h"
#include "core/wording.h"
#include "play/generate/no-guess.h"
#include "terminal/command.h"
#include "terminal/progress.h"
#include "terminal/prompt.h"
#include "terminal/screen.h"

typedef struct
{
  MinadoTabuleiro *board;
  gboolean is_puzzle;
  gboolean needs_no_guess_layout;
  guint64 seed;

  int focus;         /* the cell to keep in view */
  gint64 started_at; /* monotonic time, or 0 while the clock waits for the first move */
  gboolean assisted;
  gboolean quit;

  MinadoHint *hint; /* for the board as it is, or NULL */
  MinadoHintStage next_stage;
} Game;

static gint64
clock_ms (const Game *game)
{
  return game->started_at == 0 ? 0 : (g_get_monotonic_time () - game->started_at) / 1000;
}

static gboolean
is_over (const Game *game)
{
  return minado_tabuleiro_fim (game->board)
         || (game->is_puzzle && minado_tabuleiro_flags_match_mines (game->board));
}

static void
show_board (const Game *game, const GArray *lights)
{
  g_autofree char *clock = minado_format_clock (clock_ms (game));

  g_print ("\n");
  gboolean whole = minado_screen_print (game->board, game->focus, lights);
  if (is_over (game))
    return;
  if (!whole)
    minado_screen_say (_ ("This is part of the board: “v ROW COLUMN” shows another."));
  g_print (_ ("Mines left: %d   Time: %s\n"), minado_tabuleiro_mines_left (game->board), clock);
}

static void
show_help (void)
{
  static const char *const lines[] = {
    N_ ("ROW COLUMN      Reveal a cell, such as 3 5"),
    N_ ("f ROW COLUMN    Put a flag on a cell, or lift it"),
    N_ ("c ROW COLUMN    Chord: reveal all around a number whose mines are flagged"),
    N_ ("v ROW COLUMN    View that part of a large board"),
    N_ ("h               Hint: where to look; again, why; again, the move"),
    N_ ("?               Show this help"),
    N_ ("q               Quit"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_print ("  %s\n", _ (lines[i]));
  minado_screen_say (_ ("A digit counts the mines around its cell, + is covered and F is a flag."));
  minado_screen_say (_ ("Reveal every cell that has no mine."));
}

static void
show_hint (Game *game)
{
  g_autoptr (GError) error = NULL;

  if (game->hint == NULL)
    {
      g_autoptr (MinadoAnalysis) analysis =
          minado_analysis_new (minado_tabuleiro_peek_position (game->board), NULL, &error);

      game->hint = analysis != NULL ? minado_hint_new_quick (analysis, NULL, &error) : NULL;
      game->next_stage = MINADO_HINT_WHERE;
    }
  else if (game->hint->pending)
    {
      g_autoptr (MinadoHint) begun = game->hint;

      game->hint = minado_hint_new (begun->analysis, MINADO_STRENGTH_BEST, NULL, &error);
    }
  if (game->hint == NULL)
    {
      minado_screen_say (error->message);
      return;
    }

  const MinadoExplanation *stage = &game->hint->stages[game->next_stage];
  if (stage->lights->len > 0)
    game->focus = g_array_index (stage->lights, MinadoLight, 0).cell;
  game->assisted = TRUE;
  show_board (game, stage->lights);

  g_autofree char *text = g_strdup_printf (_ ("Hint %d of %d: %s"), (int)game->next_stage + 1,
                                           MINADO_HINT_N_STAGES, stage->text);
  minado_screen_say (text);
  game->next_stage = MIN (game->next_stage + 1, MINADO_HINT_MOVE);
}

static gboolean
confirm (const char *question)
{
  static const char *const yes[] = { "y", "yes", "s", "sim", NULL };
  static const char *const no[] = { "n", "no", "nao", "não", "q", "quit", "sair", NULL };

  for (;;)
    {
      g_autofree char *answer = minado_prompt (question);
      g_autofree char *word = g_utf8_strdown (answer != NULL ? answer : "no", -1);

      if (g_strv_contains (yes, word) || g_strv_contains (no, word))
        return g_strv_contains (yes, word);
      minado_screen_say (_ ("Type y for yes or n for no."));
    }
}

/* Returns FALSE if none can be made and the player will not have an ordinary board either. */
static gboolean
make_no_guess_layout (Game *game, int start)
{
  MinadoRandom random = minado_random_new (game->seed);
  MinadoProgressBar bar = minado_progress_bar_new (_ ("Making a board that needs no guess"));
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoLayout) layout =
      minado_no_guess_generate (minado_tabuleiro_get_shape (game->board), start, &random,
                                minado_progress_bar_update, &bar, NULL, &error);

  minado_progress_bar_clear (&bar);
  game->needs_no_guess_layout = FALSE;
  if (layout != NULL)
    {
      minado_tabuleiro_set_layout (game->board, layout, MINADO_MINES_FIXED);
      return TRUE;
    }
  minado_screen_say (error->message);
  return confirm (_ ("Play an ordinary board instead, which may need a guess? (y/n)"));
}

/* Why a move at a cell of the board would change nothing, or NULL if it is a real move. */
static char *
find_objection (const MinadoPosition *position, MinadoMoveKind kind, int cell)
{
  gboolean covered = minado_position_is_covered (position, cell);
  int flags = minado_position_flags_around (position, cell);
  int neighbours[8];

  if (kind == MINADO_MOVE_REVEAL && minado_position_is_flagged (position, cell))
    return g_strdup_printf (_ ("That cell has a flag. Lift it first, with “f %d %d”."),
                            minado_shape_row (&position->shape, cell),
                            minado_shape_col (&position->shape, cell));
  if (kind != MINADO_MOVE_CHORD)
    return covered ? NULL : g_strdup (_ ("That cell is already revealed."));
  if (covered)
    return g_strdup (_ ("A chord needs a revealed number."));
  if (flags != position->cells[cell])
    return g_strdup_printf (
        minado_ngettext ("That %d has %d flag around it; a chord needs as many as the number.",
                         "That %d has %d flags around it; a chord needs as many as the number.",
                         flags),
        position->cells[cell], flags);

  for (int i = minado_shape_neighbours (&position->shape, cell, neighbours) - 1; i >= 0; i--)
    if (minado_position_can_open (position, neighbours[i]))
      return NULL;
  return g_strdup (_ ("There is nothing left to reveal around that cell."));
}

static void
show_loss (const Game *game, MinadoMoveKind kind, int cell)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (game->board);
  int fatal = minado_tabuleiro_fatal_cell (game->board);
  g_autoptr (MinadoPosition) before = minado_tabuleiro_dup_previous_position (game->board);
  g_autoptr (MinadoVerdict) verdict =
      minado_verdict_new (before, kind, cell, TRUE, MINADO_STRENGTH_BEST, NULL, NULL);

  show_board (game, verdict != NULL ? verdict->explanation.lights : NULL);
  g_print (_ ("You lost: there was a mine at row %d, column %d.\n"),
           minado_shape_row (shape, fatal), minado_shape_col (shape, fatal));
  if (verdict != NULL)
    minado_screen_say (verdict->explanation.text);
}

static void
show_end (const Game *game, MinadoMoveKind kind, int cell)
{
  g_autofree char *time = minado_format_time (clock_ms (game));

  if (minado_tabuleiro_perdeu (game->board))
    show_loss (game, kind, cell);
  else
    {
      show_board (game, NULL);
      minado_screen_say (game->is_puzzle ? _ ("You won: the puzzle is solved!") : _ ("You won!"));
    }
  g_print (_ ("Moves: %d   Time: %s\n"), minado_tabuleiro_num_jogadas (game->board), time);
  if (game->assisted)
    minado_screen_say (_ ("Assisted: you had a hint."));
}

static void
play_move (Game *game, MinadoMoveKind kind, int cell)
{
  g_autofree char *objection =
      find_objection (minado_tabuleiro_peek_position (game->board), kind, cell);

  if (objection != NULL)
    {
      minado_screen_say (objection);
      return;
    }
  if (kind == MINADO_MOVE_REVEAL && game->needs_no_guess_layout
      && !make_no_guess_layout (game, cell))
    {
      game->quit = TRUE;
      return;
    }

  if (game->started_at == 0 && (minado_move_opens (kind) || game->is_puzzle))
    game->started_at = g_get_monotonic_time ();
  g_clear_pointer (&game->hint, minado_hint_free);
  game->focus = cell;
  minado_tabuleiro_apply (game->board, kind, cell);
  if (is_over (game))
    show_end (game, kind, cell);
  else
    show_board (game, NULL);
}

static void
obey_at_cell (Game *game, const MinadoCommand *command)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (game->board);
  int cell = minado_shape_cell (shape, command->row, command->col);

  if (cell == MINADO_NO_CELL)
    g_print (_ ("Invalid position: rows go from 1 to %d, and columns from 1 to %d.\n"), shape->rows,
             shape->cols);
  else if (command->kind == MINADO_COMMAND_VIEW)
    {
      game->focus = cell;
      show_board (game, NULL);
    }
  else if (command->kind == MINADO_COMMAND_FLAG)
    play_move (game, minado_move_next_mark (minado_tabuleiro_shown (game->board, cell), FALSE),
               cell);
  else
    play_move (game, command->kind == MINADO_COMMAND_CHORD ? MINADO_MOVE_CHORD : MINADO_MOVE_REVEAL,
               cell);
}

static void
take_turn (Game *game)
{
  g_autofree char *line = minado_prompt (_ ("Move (row column):"));
  MinadoCommand command = minado_command_parse (line != NULL ? line : "quit");

  switch (command.kind)
    {
    case MINADO_COMMAND_UNKNOWN:
      minado_screen_say (_ ("Type a row and a column, such as “1 2”, or ? for help."));
      break;
    case MINADO_COMMAND_HINT:
      show_hint (game);
      break;
    case MINADO_COMMAND_HELP:
      show_help ();
      break;
    case MINADO_COMMAND_QUIT:
      game->quit = TRUE;
      break;
    default:
      obey_at_cell (game, &command);
    }
}

static void
play (Game *game, int start)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (game->board);
  g_autofree char *name = minado_shape_describe (shape);

  g_print (_ ("%s. Type ? for help, h for a hint or q to quit.\n"), name);
  if (game->is_puzzle)
    minado_screen_say (_ ("This is a puzzle: flag exactly its mines, or reveal every safe cell."));
  if (start != MINADO_NO_CELL)
    g_print (_ ("This board starts at row %d, column %d.\n"), minado_shape_row (shape, start),
             minado_shape_col (shape, start));

  game->focus = start;
  if (is_over (game))
    show_end (game, MINADO_MOVE_REVEAL, MINADO_NO_CELL);
  else
    show_board (game, NULL);
  while (!game->quit && !is_over (game))
    take_turn (game);
  g_clear_pointer (&game->hint, minado_hint_free);
}

void
minado_dialogue_play_new (const MinadoShape *shape, MinadoFirstMove first_move, guint64 seed)
{
  g_autoptr (MinadoTabuleiro) board = minado_tabuleiro_new_seeded (shape, first_move, seed);
  Game game = { .board = board,
                .needs_no_guess_layout = first_move == MINADO_FIRST_MOVE_NO_GUESS,
                .seed = seed };

  minado_i18n_bind ();
  play (&game, MINADO_NO_CELL);
}

void
minado_dialogue_play_setup (const MinadoSetup *setup, int start)
{
  /* The policy spares only a first move, which a puzzle with its hints no longer has. */
  g_autoptr (MinadoTabuleiro) board =
      minado_tabuleiro_new_from_setup (setup, MINADO_MINES_SPARE_FIRST_MOVE);
  Game game = { .board = board, .is_puzzle = minado_tabuleiro_num_pos_reveladas (board) > 0 };

  minado_i18n_bind ();
  play (&game, game.is_puzzle ? MINADO_NO_CELL : start);
}
