"""Plays a match and prints its result as a row of a Markdown table.

Each opening is played twice, with the colours swapped, under area scoring and positional superko.
Run the same command again to resume a match, or with more --games to extend it.
"""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from . import players, programs, report, sequential
from .board import opponent
from .engine import MatchError
from .game import Record, play_game
from .openings import openings
from .referee import Referee
from .store import Settings, Store, player_color

PATHS = "GO9, GNUGO, KATAGO and KATAGO_NETWORKS in the environment say where the programs are."


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 -m benches.matches",
        description=__doc__,
        epilog=f"{players.NAMES}\n{PATHS}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("player")
    add("opponent")
    add("--games", type=int, default=100, help="an even number (default: 100)")
    add("--size", type=int, default=9, choices=range(3, 20), metavar="N", help="(default: 9)")
    add("--komi", type=float, default=7.5, help="(default: 7.5)")
    add("--seed", type=int, default=0, help="picks the openings (default: 0)")
    add("--adjudicate", type=float, metavar="LEAD", help="stop a game once this lead is safe")
    add("--sprt", type=float, metavar="ELO", help="stop once this gain, or none, has been shown")
    add("--out", type=Path, default=programs.ROOT / "target/matches", help="where games are kept")
    add("--header", action="store_true", help="print the table's header too")
    arguments = parser.parse_args()
    if arguments.games < 2 or arguments.games % 2:
        parser.error("--games must be even and at least 2, since each opening is played twice")
    if arguments.sprt is not None and not 0 < arguments.sprt <= 1000:
        parser.error("--sprt must be above 0 and at most 1000")
    return arguments


def play_match(settings: Settings, store: Store, games: int, gain: float | None) -> list[Record]:
    records: list[Record] = []
    with ExitStack() as running:
        referee = running.enter_context(closing(Referee(settings.size, settings.komi)))
        first, second = (
            running.enter_context(closing(players.start(name, referee)))
            for name in (settings.player, settings.opponent)
        )
        for pair, opening in zip(range(games // 2), openings(referee, settings.seed), strict=False):
            for game in (2 * pair, 2 * pair + 1):
                color = player_color(game)
                record = store.load(game)
                if record is None:
                    seats = {color: first, opponent(color): second}
                    seed = (settings.seed * 100_000 + game) % 2**30 + 1
                    record = play_game(seats, referee, opening, seed, settings.adjudicate)
                    store.save(game, record)
                records.append(record)
                print(
                    f"{game + 1}/{games}: as {color}, {record.result} by {record.ending} after "
                    f"{len(record.moves)} moves; {report.wins(records):g} won",
                    file=sys.stderr,
                )
            if gain and sequential.verdict(report.pairs(records), gain):
                break
    return records


def main() -> None:
    arguments = parse_arguments()
    settings = Settings(
        player=arguments.player,
        opponent=arguments.opponent,
        size=arguments.size,
        komi=arguments.komi,
        seed=arguments.seed,
        adjudicate=arguments.adjudicate,
        fingerprints=(
            players.fingerprint(arguments.player, arguments.size),
            players.fingerprint(arguments.opponent, arguments.size),
        ),
    )
    store = Store(arguments.out, settings)
    records = play_match(settings, store, arguments.games, arguments.sprt)
    if arguments.sprt:
        verdict = sequential.verdict(report.pairs(records), arguments.sprt)
        print(f"Sequential test: {verdict or 'undecided'}.", file=sys.stderr)
    print(f"Games ended: {report.endings(records)}. They are in {store.folder}", file=sys.stderr)
    if arguments.header:
        print(report.HEADER)
    print(report.row(settings, records))


if __name__ == "__main__":
    try:
        main()
    except (MatchError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to resume.")
