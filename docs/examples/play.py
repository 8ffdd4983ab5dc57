"""The specification's sample use, and then the automatic player finishes the game."""
import gi

gi.require_version("Minado", "1")
from gi.repository import Minado

tab = Minado.Tabuleiro.new_nivel(1)
changed = []
tab.connect("cells-changed", lambda _tab, cells: changed.extend(cells))

print(int(tab.jogada(1, 7)), flush=True)
tab.imprime_tabuleiro()
assert 6 in changed

print("won" if Minado.JogadorAutomatico.new().inicia_jogo(tab) else "lost")
