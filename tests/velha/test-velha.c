#include "velha/match.h"

#include <string.h>

typedef struct
{
  char m[3][3];
} Board;

static Board
board_of (const char *cells)
{
  Board board;

  memcpy (board.m, cells, sizeof board.m);
  return board;
}

static void
test_step (void)
{
  static const int off_board[][2] = {
    { -1, 0 }, { 3, 0 }, { 0, -1 }, { 0, 3 }, { G_MAXINT, G_MININT }
  };
  Board board = board_of ("XOXOXOXOX");

  minado_velha_initialize (board.m);
  g_assert_cmpint (minado_velha_status (board.m), ==, -1);
  g_assert_true (minado_velha_step (board.m, 0, 1, 'O'));
  g_assert_false (minado_velha_step (board.m, 0, 1, 'X'));
  g_assert_false (minado_velha_step (board.m, 0, 1, 'O'));
  for (gsize i = 0; i < G_N_ELEMENTS (off_board); i++)
    g_assert_false (minado_velha_step (board.m, off_board[i][0], off_board[i][1], 'X'));
  for (const char *mark = "ox0 "; *mark != '\0'; mark++)
    g_assert_false (minado_velha_step (board.m, 2, 2, *mark));
  g_assert_cmpmem (board.m, 9, " O       ", 9);
}

static void
test_status (void)
{
  static const struct
  {
    const char *cells;
    int status;
  } cases[] = {
    { "OO XX    ", -1 }, { "OXOOXXXOO", 0 }, { "OOOXX    ", 1 },
    { "OOX X XO ", 2 },  { "OXOXOXXOO", 1 }, /* won with the ninth move */
    { "---------", -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Board board = board_of (cases[i].cells);
      g_assert_cmpint (minado_velha_status (board.m), ==, cases[i].status);
    }
}

/* Counts the endings of every game in which the perfect player has the mark @perfect, if any. */
static void
walk (Board board, char turn, char perfect, int endings[3])
{
  MinadoVelhaStatus status = minado_velha_status (board.m);

  if (status != MINADO_VELHA_PLAYING)
    {
      endings[status]++;
      return;
    }

  MinadoVelhaSet moves = turn == perfect
                             ? minado_velha_candidates (board.m, turn, MINADO_VELHA_PERFECT)
                             : MINADO_VELHA_ALL;
  for (int cell = 0; cell < MINADO_VELHA_CELLS; cell++)
    {
      Board next = board;
      if (minado_velha_set_has (moves, cell)
          && minado_velha_step (next.m, cell / 3, cell % 3, turn))
        walk (next, minado_velha_opponent (turn), perfect, endings);
    }
}

static void
test_whole_tree (void)
{
  int endings[3] = { 0 };

  walk (board_of ("         "), 'O', MINADO_VELHA_NO_COMPUTER, endings);
  g_assert_cmpint (endings[MINADO_VELHA_O_WON], ==, 131184);
  g_assert_cmpint (endings[MINADO_VELHA_X_WON], ==, 77904);
  g_assert_cmpint (endings[MINADO_VELHA_DRAW], ==, 46080);
}

static void
test_perfect_never_loses (void)
{
  int as_o[3] = { 0 };
  int as_x[3] = { 0 };

  walk (board_of ("         "), 'O', 'O', as_o);
  walk (board_of ("         "), 'O', 'X', as_x);
  g_assert_cmpint (as_o[MINADO_VELHA_X_WON], ==, 0);
  g_assert_cmpint (as_o[MINADO_VELHA_O_WON], >, 0);
  g_assert_cmpint (as_x[MINADO_VELHA_O_WON], ==, 0);
  g_assert_cmpint (as_x[MINADO_VELHA_X_WON], >, 0);
}

/* Plain minimax on the public functions: 10 less the length of a game that O wins, and the
 * opposite for X. On the way it checks the perfect player's moves in every position. */
static int
check_against_minimax (Board board, char turn, int ply, GHashTable *known)
{
  MinadoVelhaStatus status = minado_velha_status (board.m);
  gpointer key = GUINT_TO_POINTER (minado_velha_cells_of (board.m, 'O') << 9
                                   | minado_velha_cells_of (board.m, 'X'));
  gpointer value = NULL;
  int sign = turn == 'O' ? 1 : -1;
  int best = G_MININT;
  MinadoVelhaSet best_moves = 0;

  if (status != MINADO_VELHA_PLAYING)
    return status == MINADO_VELHA_DRAW ? 0 : -sign * (10 - ply);
  if (g_hash_table_lookup_extended (known, key, NULL, &value))
    return GPOINTER_TO_INT (value);

  for (int cell = 0; cell < MINADO_VELHA_CELLS; cell++)
    {
      Board next = board;
      if (!minado_velha_step (next.m, cell / 3, cell % 3, turn))
        continue;

      int worth = sign * check_against_minimax (next, minado_velha_opponent (turn), ply + 1, known);
      if (worth >= best)
        best_moves = (worth == best ? best_moves : 0) | 1U << cell;
      best = MAX (best, worth);
    }
  g_assert_cmphex (minado_velha_candidates (board.m, turn, MINADO_VELHA_PERFECT), ==, best_moves);
  g_hash_table_insert (known, key, GINT_TO_POINTER (sign * best));
  return sign * best;
}

static void
test_perfect_wins_quickest (void)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  g_assert_cmpint (check_against_minimax (board_of ("         "), 'O', 0, known), ==, 0);
  g_assert_cmpuint (g_hash_table_size (known), ==, 4520);
}

static void
test_easy (void)
{
  Board can_win = board_of ("OO XX O  ");
  Board must_block = board_of ("OO  X    ");
  MinadoVelhaSet chosen = 0;

  g_assert_cmphex (minado_velha_candidates (can_win.m, 'X', MINADO_VELHA_EASY), ==, 1U << 5);
  for (guint32 luck = 0; luck < 6; luck++)
    chosen |= 1U << minado_velha_choose (must_block.m, 'X', MINADO_VELHA_EASY, luck);
  g_assert_cmphex (chosen, ==, minado_velha_cells_of (must_block.m, ' '));
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_match (void)
{
  g_autoptr (MinadoVelhaMatch) match = minado_velha_match_new ();
  int changes = 0;

  g_signal_connect_swapped (match, "changed", G_CALLBACK (count_cb), &changes);
  for (const char *cell = "03142"; *cell != '\0'; cell++)
    g_assert_true (minado_velha_match_play (match, (*cell - '0') / 3, (*cell - '0') % 3));
  g_assert_false (minado_velha_match_play (match, 2, 2));
  g_assert_cmpint (changes, ==, 5);
  g_assert_cmphex (minado_velha_match_get_winning_cells (match), ==, 0007);

  minado_velha_match_new_game (match);
  g_assert_cmpint (minado_velha_match_get_turn (match), ==, 'O');
  g_assert_cmpuint (minado_velha_match_get_score (match, MINADO_VELHA_O_WON), ==, 1);

  minado_velha_match_set_computer (match, 'O', MINADO_VELHA_PERFECT);
  g_assert_cmpuint (minado_velha_match_get_score (match, MINADO_VELHA_O_WON), ==, 0);
  g_assert_false (minado_velha_match_play (match, 1, 1));
  minado_velha_match_play_computer (match, 4);
  g_assert_cmpint (minado_velha_match_get_mark (match, 4), ==, 'O');
  g_assert_false (minado_velha_match_awaits_computer (match));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/velha/step-refuses-and-changes-nothing", test_step);
  g_test_add_func ("/velha/status-has-the-specified-codes", test_status);
  g_test_add_func ("/velha/whole-tree-has-255168-games", test_whole_tree);
  g_test_add_func ("/velha/perfect-player-never-loses", test_perfect_never_loses);
  g_test_add_func ("/velha/perfect-player-takes-the-quickest-win", test_perfect_wins_quickest);
  g_test_add_func ("/velha/easy-player-wins-but-never-blocks", test_easy);
  g_test_add_func ("/velha/match-keeps-turn-and-score", test_match);
  return g_test_run ();
}
