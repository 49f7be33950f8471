"""The runner's arithmetic. Run with `python3 -m unittest benches.matches.test_matches`."""

import random
import tempfile
import unittest
from pathlib import Path

from . import beginner, report, sequential
from .board import Color, Point, area_lead
from .game import Record
from .openings import shape
from .store import Settings, Store

SETTINGS = Settings("go9:hard", "other [1]", 9, 7.0, 0, None, ("a", "b"))


def record(result: str) -> Record:
    return Record(["A9", "J1", "PASS"], result, "passes", {"B": 1.0, "W": 3.0}, {"B": 10, "W": 10})


class MatchTest(unittest.TestCase):
    def test_wilson_interval_matches_the_published_one(self) -> None:
        low, high = report.wilson(95, 100)
        self.assertEqual((round(low, 3), round(high, 3)), (0.888, 0.978))

    def test_the_sequential_test_seldom_errs(self) -> None:
        def passes(share: float, chance: random.Random) -> bool:
            pairs: list[float] = []
            while not (verdict := sequential.verdict(pairs, 120)):
                pairs.append(sum(chance.random() < share for _ in range(2)) / 2)
            return verdict == "the player is stronger"

        for elo, least, most in ((0, 0, 20), (120, 180, 200)):
            share, chance = sequential.expected_share(elo), random.Random(elo)
            self.assertTrue(least <= sum(passes(share, chance) for _ in range(200)) <= most)

    def test_shared_points_count_for_nobody(self) -> None:
        stones: dict[Point, Color] = {(1, row): "B" for row in range(5)}
        stones.update({(4, row): "W" for row in range(5)})
        self.assertEqual(area_lead(stones, 5), 10 - 5)

    def test_the_beginner_captures_then_escapes_then_plays_nearby(self) -> None:
        def choose(stones: dict[Point, Color]) -> Point | None:
            legal = [(x, y) for x in range(9) for y in range(9) if (x, y) not in stones]
            return beginner.choose(stones, legal, "B", (8, 8), 9, random.Random(0))

        in_atari: dict[Point, Color] = {(4, 0): "B", (3, 0): "W", (5, 0): "W"}
        self.assertEqual(choose({**in_atari, (0, 0): "W", (1, 0): "B"}), (0, 1))
        self.assertEqual(choose(in_atari), (4, 1))
        self.assertGreaterEqual(min(choose({(8, 8): "W"}) or (0,)), 6)

    def test_row_follows_the_player_through_both_colors(self) -> None:
        records = [record("B+1"), record("W+R"), record("0")]
        self.assertEqual(
            report.row(SETTINGS, records),
            "| go9:hard | other [1] | 9x9 | 3 | 83.3% | 31 to 98% | 167 ms | 233 ms |",
        )

    def test_mirrored_openings_are_one_shape_but_swapped_colors_are_not(self) -> None:
        opening = [(2, 2), (4, 4), (3, 6), (5, 2)]
        self.assertEqual(shape(opening, 9), shape([(8 - x, y) for x, y in opening], 9))
        self.assertNotEqual(shape(opening, 9), shape(opening[::-1], 9))

    def test_a_saved_game_is_found_again_and_written_as_sgf(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Store(Path(folder), SETTINGS).save(1, record("W+2"))
            store = Store(Path(folder), SETTINGS)
            self.assertEqual((store.load(0), store.load(1)), (None, record("W+2")))
            sgf = (store.folder / "0002.sgf").read_text()
        self.assertIn(r"PB[other [1\]]PW[go9:hard]RE[W+2]", sgf)
        self.assertIn(";B[aa];W[ii];B[])", sgf)
