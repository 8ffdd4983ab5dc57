"""Positions, analyses and reasons, as Python sees them."""

import gc
import unittest

import gi

gi.require_version("Minado", "1")
from gi.repository import Gio, GLib, Minado


def analyse(text, cancellable=None):
    return Minado.Analysis.new(Minado.Position.parse(text), cancellable)


class AnalysisTest(unittest.TestCase):
    def test_probabilities_and_best(self):
        analysis = analyse("3x2x2\nHHH\n121\n")
        self.assertEqual([analysis.get_probability(1, j) for j in (1, 2, 3)], [1, 0, 1])
        self.assertEqual(analysis.get_certainty(1, 2), Minado.Certainty.SAFE)
        self.assertEqual(analysis.get_best(), (True, 1, 2))

    def test_failures_are_exceptions(self):
        cancellable = Gio.Cancellable()
        cancellable.cancel()
        self.assertRaisesRegex(GLib.Error, "line 2", Minado.Position.parse, "2x1x1\nZZZ\n")
        self.assertRaisesRegex(GLib.Error, "row 1, column 1", analyse, "2x1x1\n3H\n")
        self.assertRaisesRegex(GLib.Error, "cancelled", analyse, "2x2x1\n1H\nHH\n", cancellable)

    def test_position_is_a_snapshot(self):
        board = Minado.Tabuleiro.new(5, 9, 20)
        before = board.get_position()
        board.jogada(2, 3)
        after = board.get_position()
        del board
        gc.collect()
        self.assertEqual(after.get_size(), (5, 9, 20))
        self.assertEqual(before.get_cell(2, 3), Minado.Cell.COVERED)
        self.assertIn(after.get_cell(2, 3), range(9))

    def test_reason(self):
        position = Minado.Position.parse("3x3x3\nHHH\nHHH\n121\n")
        reason = Minado.Analysis.new(position, None).explain(2, 2, None)
        gc.collect()
        last = reason.get_n_steps() - 1
        self.assertEqual(reason.get_kind(0), Minado.Logic.TWO_NUMBERS)
        self.assertEqual(reason.get_pattern(0), "1-2-1")
        self.assertEqual(reason.get_cell(last, Minado.Role.SAFE, 0), (True, 2, 2))
        self.assertIn("1-2-1 pattern", reason.describe(position))


unittest.main()
