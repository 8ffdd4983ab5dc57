"""A bot that opens every safe cell, or else the least risky one. To measure it against Minado:

    minado-cli bench --level medio --games 1000 --player "python3 bot.py"
"""
import json
import sys

import gi

gi.require_version("Minado", "1")
from gi.repository import Minado

for header in sys.stdin:
    cols, rows, _mines = map(int, header.split("x"))
    position = Minado.Position.parse(header + "".join(next(sys.stdin) for _ in range(rows)))
    analysis = Minado.Analysis.new(position, None)

    risks = {
        (i, j): analysis.get_probability(i, j)
        for i in range(1, rows + 1)
        for j in range(1, cols + 1)
        if position.get_cell(i, j) > 8
    }
    safe = [cell for cell, risk in risks.items() if risk == 0]
    print(json.dumps({"safe": safe, "best": min(risks, key=risks.get)}), flush=True)
