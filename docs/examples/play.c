/* The specification's sample use, and then the automatic player finishes the game.
 *
 *   cc play.c $(pkg-config --cflags --libs minado) */
#include <minado.h>

int
main (void)
{
  g_autoptr (MinadoTabuleiro) tab = minado_tabuleiro_new_nivel (1);
  g_autoptr (MinadoJogadorAutomatico) jogador = minado_jogador_automatico_new ();

  g_print ("%d\n", minado_tabuleiro_jogada (tab, 1, 7));
  minado_tabuleiro_imprime_tabuleiro (tab);

  g_print ("%s\n", minado_jogador_automatico_inicia_jogo (jogador, tab) ? "won" : "lost");
  return 0;
}
