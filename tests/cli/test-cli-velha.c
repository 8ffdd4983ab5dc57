#include "cli/run.h"

static void
test_specification (void)
{
  g_autoptr (TestRun) run =
      test_cli_in (TEST_PORTUGUESE, "velha", "0\n1\n1\n0\n1\n0\n1\n1\n1\n2\n2\n3\n2\n1\n");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (test_count (run->out, "Jogador O, escolha a linha"), ==, 5);
  g_assert_cmpint (test_count (run->out, "Jogador X, escolha a coluna"), ==, 2);
  g_assert_cmpint (test_count (run->out, "Posição ocupada. Tente novamente\n"), ==, 1);
  g_assert_cmpint (test_count (run->out, "Posição inválida. Escolha novamente\n"), ==, 1);
  g_assert_cmpint (test_count (run->out, "    0   1   2\n"), ==, 6);
  test_assert_contains (run->out, "1   X | O | X\n");
  g_assert_true (g_str_has_suffix (run->out, "Jogador O venceu\nFinal do jogo\n"));
}

static void
test_draw (void)
{
  g_autoptr (TestRun) run =
      test_cli ("velha", "0 0\r\n0 1\r\n0 2\r\n1 1\r\n1 0\r\n1 2\r\n2 1\r\n2 0\r\n2 2");
  g_assert_true (g_str_has_suffix (run->out, "A draw: nobody won\nEnd of the game\n"));
}

static void
test_slips (void)
{
  g_autoptr (TestRun) run =
      test_cli ("velha", "a\n\n99999999999999999999\n4294967296\n-1\n1\nb\n1\n\n1\n");

  g_assert_cmpint (test_count (run->out, "Invalid position"), ==, 7);
  g_assert_cmpint (test_count (run->out, "Player X"), ==, 0);
  g_assert_cmpint (test_count (run->out, "End of the game"), ==, 0);
}

static void
test_computer (void)
{
  /* Taking the first free cell each time loses to perfect play, on either side. */
  const char *careless = "0 0\n0 1\n0 2\n1 0\n1 1\n1 2\n2 0\n2 1\n2 2\n";
  g_autoptr (TestRun) second = test_cli ("velha --computer X", careless);
  g_autoptr (TestRun) first = test_cli ("velha --computer o", NULL);
  g_autoptr (TestRun) easy = test_cli ("velha --computer X --easy", careless);

  test_assert_contains (second->out, "The computer (X) chose row 1, column 1");
  test_assert_contains (second->out, "Player X won");
  test_assert_contains (first->out, "The computer (O) chose");
  g_assert_true (g_str_has_suffix (first->out, "Player X, choose the row: \n"));
  test_assert_contains (easy->out, "End of the game");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/velha/follows-the-specification", test_specification);
  g_test_add_func ("/cli/velha/ends-in-a-draw", test_draw);
  g_test_add_func ("/cli/velha/slips-keep-the-turn", test_slips);
  g_test_add_func ("/cli/velha/computer-plays-either-side", test_computer);
  return test_cli_run_all ();
}
