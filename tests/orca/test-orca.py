"""The game by ear alone. Run under build-aux/with-display."""

import os
import sys
import unittest

from listener import OrcaTest

BOARD = """5x3x2
HHH*H
HHHHH
HHHH*
"""


class Board(OrcaTest):
    def begin(self, first_words="Row 1, column 1: covered", language=""):
        self.launch(self.write("board.mine", BOARD), first_words=first_words, language=language)

    def test_a_game_is_won(self):
        self.begin()
        self.press("space", "Opened 11 cells")
        self.press("n", "Row 1, column 3: 1")
        self.press("a", "1 covered, 0 flagged. left: empty; right: covered")
        self.press("space", "Needs 1 more flag")
        self.press("Right", "Row 1, column 4: covered")
        self.press("f", "Flagged, 1 left")
        self.press("r", "Flagged, 1 left")
        self.press("m", "1 mine left")
        self.press("Right", "Row 1, column 5: covered")
        self.press("space", "1")
        self.press("Down", "Row 2, column 5: covered")
        self.press("space", "Game won")

    def test_a_game_is_lost_in_portuguese(self):
        self.begin("Linha 1, coluna 1: coberta", "pt_BR")
        self.press("space", "11 casas abertas")
        self.press("End Left", "Linha 1, coluna 4: coberta")
        self.press("space", "Mina. Partida perdida")


if __name__ == "__main__":
    if "MINADO_PRIVATE_DISPLAY" not in os.environ:
        sys.exit("This test presses keys: run it with build-aux/with-display")
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(77 if result.skipped else not result.wasSuccessful())
