#include "review/games.h"

#include "players/automatic/jogador-automatico.h"
#include "players/dealer.h"
#include "solver/analysis.h"
#include "support/boards.h"

MinadoGame *
test_replay_of_every_kind (void)
{
  static const struct
  {
    MinadoMoveKind kind;
    int cell;
  } moves[] = {
    [TEST_MOVE_FIRST] = { MINADO_MOVE_REVEAL, 2 }, /* a 1, with a covered cell on each side */
    [TEST_MOVE_IDLE] = { MINADO_MOVE_CHORD, 2 },
    [TEST_MOVE_FORCED] = { MINADO_MOVE_REVEAL, 3 }, /* proves the mines at 1 and 4 */
    [TEST_MOVE_FLAG] = { MINADO_MOVE_FLAG, 4 },
    [TEST_MOVE_SECOND_FORCED] = { MINADO_MOVE_REVEAL, 5 }, /* proves that 6 is safe */
    [TEST_MOVE_AVOIDABLE] = { MINADO_MOVE_REVEAL, 9 },
    [TEST_MOVE_CHORD] = { MINADO_MOVE_CHORD, 5 },
    [TEST_MOVE_BLUNDER] = { MINADO_MOVE_REVEAL, 1 },
    [TEST_MOVE_AFTER_THE_END] = { MINADO_MOVE_REVEAL, 0 },
  };
  g_autoptr (MinadoSetup) setup = test_setup (".*..*.....*.");
  MinadoTerms terms = minado_terms_given (setup->layout, MINADO_NO_CELL, MINADO_MINES_FIXED);
  MinadoLog *log = minado_log_new ();

  for (int i = 0; i < TEST_N_MOVES; i++)
    minado_log_append_move (log, &(MinadoMove){ moves[i].kind, moves[i].cell, 1000 * i });
  return minado_game_new_recorded (&terms, log, &(MinadoGameNotes){ 0 });
}

MinadoGame *
test_replay_automatic (const MinadoShape *shape, MinadoStrength strength, guint64 seed)
{
  MinadoTerms terms = minado_terms_to_deal (shape, MINADO_FIRST_MOVE_SAFE, seed);
  MinadoGame *game = minado_dealer_attend (minado_game_new_on (&terms));
  g_autoptr (MinadoJogadorAutomatico) player = minado_jogador_automatico_new ();

  minado_jogador_automatico_set_strength (player, strength);
  minado_jogador_automatico_take_over (player, minado_game_get_tabuleiro (game));
  while (!minado_game_is_over (game))
    {
      MinadoAutomaticMove move;

      minado_game_run_clock (game, TRUE, 100 * minado_game_get_n_moves (game));
      g_assert_true (minado_jogador_automatico_step (player, &move, NULL, NULL));
    }
  return game;
}

/* Flags covered cells around a number, right or wrong, and chords there if it then can. */
static void
chord_carelessly (MinadoGame *game, int number)
{
  const MinadoPosition *position =
      minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game));
  int cells[8];

  for (int i = minado_shape_neighbours (&position->shape, number, cells); i-- > 0;)
    if (minado_position_can_open (position, cells[i])
        && minado_position_flags_around (position, number) < position->cells[number])
      minado_game_apply (game, MINADO_MOVE_FLAG, cells[i], 0);
  if (minado_position_opens (position, MINADO_MOVE_CHORD, number, cells) > 0)
    minado_game_apply (game, MINADO_MOVE_CHORD, number, 0);
}

void
test_play_imperfectly (MinadoGame *game, MinadoRandom *random)
{
  while (!minado_game_is_over (game))
    {
      const MinadoPosition *position =
          minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game));
      int cell = minado_random_below (random, minado_shape_cells (&position->shape));

      if (minado_random_below (random, 3) > 0)
        {
          g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
          MinadoChoice choice;

          g_assert_true (
              minado_analysis_choose (analysis, MINADO_STRENGTH_FAST, &choice, NULL, NULL));
          cell = choice.cell;
        }
      if (!minado_position_is_covered (position, cell))
        chord_carelessly (game, cell);
      else if (minado_position_is_flagged (position, cell))
        minado_game_apply (game, MINADO_MOVE_UNMARK, cell, 0);
      else
        minado_game_apply (game, MINADO_MOVE_REVEAL, cell, 0);
    }
}
