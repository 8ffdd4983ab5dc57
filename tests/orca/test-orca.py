"""The game by ear alone. Run under build-aux/with-display."""

import os
import sys
import unittest

from listener import OrcaTest, wait_for

BOARD = """5x3x2
HHH*H
HHHHH
HHHH*
"""


class Board(OrcaTest):
    def begin(self, first_words="Row 1, column 1: covered", **variables):
        self.launch(self.write("board.mine", BOARD), first_words=first_words, **variables)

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
        self.begin("Linha 1, coluna 1: coberta", LANGUAGE="pt_BR")
        self.press("space", "11 casas abertas")
        self.press("End Left", "Linha 1, coluna 4: coberta")
        self.press("space", "Mina. Partida perdida")

    def test_a_flag_is_heard_once_sound_is_chosen(self):
        """ALSA is told to play into a file."""
        played = self.write("played.raw", "")
        self.write(".asoundrc", f'pcm.!default {{ type file slave.pcm.type null file "{played}" }}')
        (self.folder / "glib-2.0/settings").mkdir(parents=True)
        self.write("glib-2.0/settings/keyfile", "[org/minado/Minado]\nsound=true\n")
        self.begin(HOME=str(self.folder), XDG_CONFIG_HOME=str(self.folder),
                   GSETTINGS_BACKEND="keyfile", CANBERRA_DRIVER="alsa")
        self.press("f", "Flagged, 1 left")
        wait_for(lambda: any(played.read_bytes()), lambda: "nothing was played")


if __name__ == "__main__":
    if "MINADO_PRIVATE_DISPLAY" not in os.environ:
        sys.exit("This test presses keys: run it with build-aux/with-display")
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(77 if result.skipped else not result.wasSuccessful())
