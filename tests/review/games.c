#include "review/games.h"

#include "core/tabuleiro.h"
#include "play/automatic/jogador-automatico.h"
#include "support/boards.h"

void
test_record_add (MinadoRecord *record, MinadoMoveKind kind, int cell, gint64 interval_ms)
{
  MinadoMove move = { kind, cell, record->moves->len * interval_ms };
  g_array_append_val (record->moves, move);
}

MinadoRecord *
test_record_of_every_kind (void)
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
  MinadoRecord *record = minado_record_new (&setup->layout->shape, MINADO_FIRST_MOVE_SAFE);

  record->layout = minado_layout_ref (setup->layout);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    test_record_add (record, moves[i].kind, moves[i].cell, 1000);
  return record;
}

MinadoRecord *
test_record_automatic (const MinadoShape *shape, MinadoStrength strength, guint64 seed)
{
  g_autoptr (MinadoTabuleiro) board =
      minado_tabuleiro_new_seeded (shape, MINADO_FIRST_MOVE_SAFE, seed);
  g_autoptr (MinadoJogadorAutomatico) player = minado_jogador_automatico_new ();
  MinadoRecord *record = minado_record_new (shape, MINADO_FIRST_MOVE_SAFE);

  minado_jogador_automatico_set_strength (player, strength);
  minado_jogador_automatico_take_over (player, board);
  while (!minado_tabuleiro_fim (board))
    {
      MinadoAutomaticMove move;

      g_assert_true (minado_jogador_automatico_step (player, &move, NULL, NULL));
      test_record_add (record, MINADO_MOVE_REVEAL, move.choice.cell, 100);
    }
  record->layout = minado_layout_ref (minado_tabuleiro_get_layout (board));
  return record;
}
