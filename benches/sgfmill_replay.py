"""sgfmill's half of the `reading` benchmark: replays a folder's files, and prints the CPU time."""

import json
import sys
import time
from pathlib import Path

from sgfmill import boards, sgf, sgf_moves


def replay(file: bytes) -> boards.Board:
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(file))
    for colour, move in moves:
        if move is not None:
            board.play(*move, colour)
    return board


def main(folder: Path) -> None:
    seconds, stones = 0.0, []
    for path in sorted(folder.glob("*.sgf")):
        file = path.read_bytes()
        started = time.process_time()
        try:
            board = replay(file)
        except ValueError:
            continue  # A file that sgfmill refuses is left out for both programs.
        seconds += time.process_time() - started
        stones.append((str(path), len(board.list_occupied_points())))
    print(json.dumps({"seconds": seconds, "stones": stones}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
