import pickle

import numpy as np
import pytest

import go9


def advanced(games, steps, **options):
    batch = go9.Batch(games, **options)
    for seed in range(steps):
        batch.step(batch.random_actions(seed))
    return batch


def planes_by_hand(game, history):
    now, sign = len(game.steps()), 1 if game.to_play == "black" else -1
    planes = []
    for age in range(history):
        board = game.board_at(now - age).to_numpy() if age <= now else 0 * game.to_numpy()
        planes += [board == sign, board == -sign]
    return np.stack([*planes, np.full(board.shape, sign < 0)], axis=-1)


def turned(board, symmetry):
    board = board[:, ::-1] if symmetry & 1 else board
    board = board[::-1] if symmetry & 2 else board
    return board.swapaxes(0, 1) if symmetry & 4 else board


def test_planes_read_as_diagrams():
    game = go9.Game.from_diagram("O X .\n. . .")
    game.play("A1")
    assert game.observe(3).transpose(2, 0, 1).astype(int).tolist() == [
        [[0, 0, 0], [0, 0, 0]],  # White, to move, has lost its stone.
        [[0, 1, 0], [1, 0, 0]],
        [[1, 0, 0], [0, 0, 0]],  # The start.
        [[0, 1, 0], [0, 0, 0]],
        [[0, 0, 0], [0, 0, 0]],  # Before the start.
        [[0, 0, 0], [0, 0, 0]],
        [[1, 1, 1], [1, 1, 1]],
    ]


@pytest.mark.parametrize("history", [1, 3, 8, 64])
@pytest.mark.parametrize("size", [3, (4, 3), 9, 19])
def test_planes_and_masks_are_those_made_by_hand(size, history):
    starts = [go9.Game(size, "new-zealand"), go9.Game(size, black="A1 B2", to_play="white")] * 4
    batch = go9.Batch(starts, max_moves=100)
    order = batch.symmetries
    for seed in range(120):
        if seed % 13 < 2:
            symmetry = (np.arange(8) + seed) % len(order)
            planes, masks = batch.observe(history, symmetry=symmetry), batch.legal_mask()
            turned_masks = batch.legal_mask(symmetry=symmetry)
            for at, (game, turn) in enumerate(zip(batch, symmetry, strict=True)):
                assert np.array_equal(planes[at], turned(planes_by_hand(game, history), turn))
                assert np.array_equal(planes[at], game.observe(history, symmetry=turn))
                assert np.array_equal(turned_masks[at], masks[at, order[turn]])
        batch.step(batch.random_actions(seed))
    actions = np.arange(batch.size.area).reshape(batch.to_numpy().shape[1:])
    assert order.tolist() == [[*turned(actions, s).flat, actions.size] for s in range(len(order))]
    assert np.array_equal(batch.observe(symmetry=3), batch.observe()[:, ::-1, ::-1])


def test_threads_give_the_same_planes():
    one, three = (advanced([go9.Game(3)] * 1601, 5, threads=threads) for threads in (1, 3))
    symmetry = np.arange(1601) % 8
    assert np.array_equal(one.observe(symmetry=symmetry), three.observe(symmetry=symmetry))


def test_the_final_position_outlives_the_restart():
    batch = go9.Batch([go9.Game(2)] * 2)
    for actions in [0, 0], [4, 1], [4, 4]:
        after = batch.step(actions)
    ended = go9.Game.from_sgf("(;SZ[2]KM[7.5];B[aa];W[];B[])")
    assert after.done.tolist() == [True, False] and not after.boards[0].any()
    assert batch.final_games() == {0: ended}
    assert batch.to_numpy(final=True).tolist() == [[[1, 0], [0, 0]], [[1, -1], [0, 0]]]
    assert np.array_equal(batch.observe(final=True), [ended.observe(), batch[1].observe()])
    batch.step([0, 3])
    assert batch.final_games() == {}
    assert np.array_equal(batch.observe(final=True), batch.observe())


def assert_shows_its_games(batch):
    assert np.array_equal(batch.to_numpy(), [game.to_numpy() for game in batch])
    assert np.array_equal(batch.legal_mask(), [game.legal_mask() for game in batch])
    assert pickle.loads(pickle.dumps(batch)) == batch


def test_a_search_gathers_steps_and_puts_back():
    nodes = advanced([go9.Game(5)] * 4, 12, auto_reset=False)
    before = list(nodes)
    children = nodes.gather([2, 2, -1])
    children.step(children.random_actions(1), where=[True, False, True])
    assert [game.move_count for game in children] == [13, 12, 13] and list(nodes) == before
    nodes.replace([0, 1, 2], children)
    assert list(nodes) == [*children, before[3]]
    nodes.replace(np.array([3], np.uint8), [before[0]])
    nodes.replace([], [])
    for batch in nodes, children:
        assert_shows_its_games(batch)
    nodes.replace([3, 2, 1, 0], nodes)
    nodes.reset()
    assert [game.move_count for game in nodes] == [12, 0, 0, 0]


def test_a_skipped_game_ignores_its_action():
    batch = go9.Batch([go9.Game(2)] * 2)
    after = batch.step([0, -7], where=[True, False])
    assert after.to_play.tolist() == [-1, 1] and not after.done.any()


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda b: b.observe(0), go9.SetupError, "history 0"),
        (lambda b: b.observe(65), go9.SetupError, "history 65"),
        (lambda b: b.observe(symmetry=4), go9.SetupError, "symmetry 4 .* has 0 to 3"),
        (lambda b: b.legal_mask(symmetry=[0, -1]), go9.SetupError, "symmetry -1"),
        (lambda b: b.observe(symmetry=[0]), ValueError, "expected 2 integers"),
        (lambda b: b.gather([2]), IndexError, "no game 2"),
        (lambda b: b.gather([]), go9.SetupError, "needs a game"),
        (lambda b: b.gather([True, False]), TypeError, "not bool"),
        (lambda b: b.replace([0, -3], b), IndexError, "no game -3"),
        (lambda b: b.replace([0], b), ValueError, "expected 1 games"),
        (lambda b: b.replace([0, 1], [go9.Game((3, 2)), go9.Game()]), go9.SetupError, "is 9"),
        (lambda b: b.step([6, 6], where=[1, 0]), TypeError, "bools"),
    ],
)
def test_a_bad_argument_changes_nothing(call, error, words):
    batch = advanced([go9.Game((3, 2))] * 2, 1)
    with pytest.raises(error, match=words):
        call(batch)
    assert batch == advanced([go9.Game((3, 2))] * 2, 1)


@pytest.mark.parametrize("computer", [go9.Computer("easy", seed=3), go9.Computer(rank="5k")])
def test_the_computer_answers_a_batch_as_it_would_each_game(computer):
    batch = advanced([go9.Game((7, 5))] * 5, 4, auto_reset=False)
    for _ in range(2):
        batch.step([35] * 5, where=[False] * 4 + [True])
    games, index_of = list(batch), batch.size.index_of
    expected = [index_of(computer.choose(game)) for game in games[:4]]
    assert computer.choose_many(batch, threads=3).tolist() == [*expected, 35]
    policies = computer.policy_many(batch)
    assert policies.dtype == np.float32 and policies.sum(axis=1) == pytest.approx([1, 1, 1, 1, 0])
    for game, row in zip(games, policies, strict=True):
        for move, chance in computer.policy(game).items():
            assert row[index_of(move)] == np.float32(chance)


def test_seeds_give_each_game_its_own_computer():
    game, seeds = go9.Game(), np.array([0, 1, 2, 3, 2**64 - 1], np.uint64)
    actions = go9.Computer("easy").choose_many(go9.Batch([game] * 5), seeds=seeds)
    moves = [go9.Computer("easy", seed).choose(game) for seed in seeds]
    assert [game.size.move_at(action) for action in actions] == moves and len(set(moves)) > 1


def test_a_game_plays_an_action():
    game = go9.Game((3, 2))
    for action in 0, np.int64(5), np.uint8(6):
        game.play(action)
    assert [move for _, move in game.moves()] == ["A2", "C1", "pass"]
    assert [game.is_legal(action) for action in range(-1, 8)] == [False, *game.legal_mask(), False]
    for action in -1, 7, 10**30:
        with pytest.raises(go9.IllegalMove, match=f"action {action} is not from 0 to 6") as raised:
            game.play(action)
        assert raised.value.reason == "off-board"
    for action in True, 1.0, None:
        with pytest.raises(TypeError, match="a move such as"):
            game.play(action)
