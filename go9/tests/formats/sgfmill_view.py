"""Prints what sgfmill sees in each file, as a line of JSON."""

import json
import sys
from pathlib import Path

from sgfmill import common, sgf, sgf_moves

for path in sys.argv[1:]:
    game = sgf.Sgf_game.from_bytes(Path(path).read_bytes())
    board, moves = sgf_moves.get_setup_and_moves(game)
    for colour, move in moves:
        if move is not None:
            board.play(*move, colour)
    stones = [[at for owner, at in board.list_occupied_points() if owner == c] for c in "bw"]
    end = game.get_last_node()
    marks = [end.get(name) if end.has_property(name) else () for name in ("TB", "TW")]
    points = [[common.format_vertex(at) for at in group] for group in stones + marks]
    root = [game.get_root().get(name) for name in ("PB", "KM", "RE")]
    print(json.dumps({"points": points, "root": root}))
