"""Run in a new environment with nothing but go9: plays a game to its count."""

import sys
from pathlib import Path

import go9

package = Path(go9.__file__).parent
assert package.is_relative_to(sys.prefix), package
for name in "py.typed", "_go9.pyi", "notebook/board.js", "notebook/board.css":
    assert (package / name).is_file(), name

game, computer = go9.Game(size=5), go9.Computer("easy")
while not game.is_over:
    game.play(computer.choose(game))
assert go9.Game.from_sgf(game.to_sgf()) == game

try:
    game.to_numpy()
except ModuleNotFoundError as error:
    assert "pip install numpy" in str(error)
else:
    raise AssertionError("NumPy is not supposed to be here")

print(game.move_count, "moves,", game.count().result)
