"""Measures the installed Python package beside OpenSpiel and Pgx, on 9x9.

`loop`, `batch` and `planes` compare CPU time. `planes` needs `pip install pgx`, and runs only when
it is named. `threads` compares wall time, so it needs two idle cores. Each figure is the median
over the rounds, in which the two sides take turns.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pyspiel
from numpy.typing import NDArray

import go9

OPEN_SPIEL = pyspiel.load_game("go", {"board_size": 9, "komi": 7.5})
MAX_MOVES = OPEN_SPIEL.max_game_length()
GAMES = 256

# Does some work, and returns how many moves or games that was.
Work = Callable[[], int]
# The actions of each step of a batch.
Script = list[NDArray[np.int64]]


def go9_loop() -> int:
    moves = 0
    for _ in range(GAMES):
        game = go9.Game()
        while not game.is_over:
            game.play(random.choice(game.legal_moves()))
            moves += 1
    return moves


def open_spiel_loop() -> int:
    moves = 0
    for _ in range(GAMES):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves


def new_batch(games: int = GAMES, threads: int = 1) -> go9.Batch:
    return go9.Batch([go9.Game()] * games, max_moves=MAX_MOVES, threads=threads)


def random_script(steps: int, games: int) -> Script:
    batch, script = new_batch(games), []
    for seed in range(steps):
        script.append(batch.random_actions(seed))
        batch.step(script[-1])
    return script


def go9_replay(steps: int, games: int = GAMES, threads: int = 1) -> Work:
    """Steps a batch through random actions that were drawn beforehand."""
    batch, script = new_batch(games, threads), random_script(steps, games)

    def work() -> int:
        batch.reset()
        for actions in script:
            batch.step(actions)
        return steps * games

    return work


def open_spiel_replay() -> Work:
    """The same for OpenSpiel, which is spared the boards, the rewards and making arrays."""
    script = []
    for _ in range(GAMES):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        script.append(state.history())

    def work() -> int:
        for actions in script:
            state = OPEN_SPIEL.new_initial_state()
            for action in actions:
                state.apply_action(action)
                state.legal_actions_mask()
        return sum(map(len, script))

    return work


def go9_random_batch(steps: int) -> int:
    batch = new_batch()
    for seed in range(steps):
        batch.step(batch.random_actions(seed))
    return steps * GAMES


def open_spiel_random_batch(steps: int) -> int:
    states = [OPEN_SPIEL.new_initial_state() for _ in range(GAMES)]
    for _ in range(steps):
        for at, state in enumerate(states):
            state.apply_action(random.choice(state.legal_actions()))
            if state.is_terminal():
                states[at] = OPEN_SPIEL.new_initial_state()
        np.array([state.legal_actions_mask() for state in states], dtype=bool)
    return steps * GAMES


def go9_planes(script: Script, symmetries: bool = False) -> Work:
    """Steps a batch through `script`, with 17 planes and the masks after each step."""
    games = len(script[0])
    batch, turns = new_batch(games), np.arange(games) % 8

    def work() -> int:
        batch.reset()
        for actions in script:
            batch.step(actions)
            if symmetries:
                batch.observe(symmetry=turns)
                batch.legal_mask(symmetry=turns)
            else:
                batch.observe()
        return len(script) * games

    return work


def pgx_planes(steps: int, games: int) -> Work:
    """The same for Pgx, whose compiled step gives 17 planes and the masks, and restarts games."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("go_9x9")
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), games)
    start = state = jax.jit(jax.vmap(env.init))(keys)
    dice, script = np.random.default_rng(0), []
    for _ in range(steps):
        mask = np.asarray(state.legal_action_mask)
        script.append(jax.device_put((dice.random(mask.shape) * mask).argmax(axis=1)))
        state = step(state, script[-1], keys)
    assert state.observation.shape == new_batch(games).observe().shape

    def work() -> int:
        state = start
        for actions in script:
            state = step(state, actions, keys)
        state.observation.block_until_ready()
        return steps * games

    return work


def random_games(number: int, moves: int) -> list[go9.Game]:
    batch = go9.Batch([go9.Game()] * number, auto_reset=False)
    for seed in range(moves):
        batch.step(batch.random_actions(seed))
    return list(batch)


def choose_on(threads: int, level: str, games: list[go9.Game]) -> int:
    with ThreadPoolExecutor(threads) as pool:
        return len(list(pool.map(go9.Computer(level).choose, games)))


def count_on(threads: int, games: list[go9.Game]) -> int:
    return len(go9.count_many(games, threads=threads))


def compare(name: str, work: Work, peer: Work, rounds: int, clock: Callable[[], float]) -> None:
    def rate(work: Work) -> float:
        started = clock()
        return work() / (clock() - started)

    rates = [(rate(work), rate(peer)) for _ in range(rounds)]
    ours, theirs = map(statistics.median, zip(*rates, strict=True))
    ratio = statistics.median(ours / theirs for ours, theirs in rates)
    print(f"{name}: {ours:,.0f} a second against {theirs:,.0f}, {ratio:.2f} times", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["loop", "batch", "planes", "threads"])
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--games", type=int, default=GAMES, help="in a batch of `planes`")
    args = parser.parse_args()
    by_cpu = partial(compare, rounds=args.rounds, clock=time.thread_time)
    by_wall = partial(compare, rounds=args.rounds, clock=time.perf_counter)
    random.seed(0)

    if args.part in (None, "loop"):
        by_cpu("moves in a plain loop", go9_loop, open_spiel_loop)
    if args.part in (None, "batch"):
        by_cpu("batched steps with masks", go9_replay(1000), open_spiel_replay())
        ours, theirs = partial(go9_random_batch, 1000), partial(open_spiel_random_batch, 150)
        by_cpu("the same, drawing actions and making arrays", ours, theirs)
    if args.part == "planes":
        # JAX works on threads of its own, so the whole process is timed.
        by_process = partial(compare, rounds=args.rounds, clock=time.process_time)
        script, peer = random_script(1000, args.games), pgx_planes(200, args.games)
        by_process("batched steps with 17 planes and masks", go9_planes(script), peer)
        by_process("the same, with go9's turned by symmetries", go9_planes(script, True), peer)
    if args.part in (None, "threads"):
        for level, number in ("medium", 300), ("hard", 16):
            games = random_games(number, moves=12)
            two, one = (partial(choose_on, threads, level, games) for threads in (2, 1))
            by_wall(f"{level} moves, two threads against one", two, one)
        two, one = (partial(count_on, threads, random_games(150, 90)) for threads in (2, 1))
        by_wall("counts, two threads against one", two, one)
        by_wall("4,096 games on two threads", go9_replay(250, 4096, 2), open_spiel_replay())


if __name__ == "__main__":
    main()
