"""Random games beside OpenSpiel and sgfmill."""

import random

import pyspiel
import pytest
from sgfmill import boards, sgf, sgf_moves

import go9


def random_game(size, seed):
    game, dice = go9.Game(size), random.Random(seed)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("size, games", [(5, 300), (9, 200), (19, 5)])
def test_legal_moves_are_open_spiel_s(size, games):
    peer, compared = pyspiel.load_game("go", {"board_size": size}), 0
    state = peer.new_initial_state()
    moves = [go9.Move(state.action_to_string(action)[2:]) for action in range(size * size + 1)]
    for seed in range(games):
        game, state = go9.Game(size), peer.new_initial_state()
        for _, move in random_game(size, seed).moves()[: peer.max_game_length()]:
            ours, theirs = set(game.legal_moves()), {moves[a] for a in state.legal_actions()}
            assert ours <= theirs, game
            # OpenSpiel bans only simple ko. It allows other repetitions, and then ends the game.
            for extra in theirs - ours:
                with pytest.raises(go9.IllegalMove, match="superko"):
                    game.check(extra)
            game.play(move)
            state.apply_action(moves.index(move))
            compared += 1
    assert compared > games * size * size / 2


@pytest.mark.parametrize("size, games", [(5, 100), (9, 100), (19, 3)])
def test_boards_and_area_scores_are_sgfmill_s(size, games):
    for seed in range(games):
        game, board = random_game(size, seed), boards.Board(size)
        text = go9.sgf.Tree.from_game(game).to_sgf()
        for color, move in sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_string(text))[1]:
            if move:
                board.play(*move, color)
        stones = {(game.board[p][0], (p.row, p.column)) for p in game.board.occupied}
        assert stones == set(board.list_occupied_points())
        count = game.count_as_it_stands()
        assert count.black - count.white == game.area_lead("black") == board.area_score() - 7.5
