import numpy as np
import pytest
from pettingzoo.classic.go import go
from pettingzoo.test import api_test, seed_test

import go9
from go9.pettingzoo import GoEnv


@pytest.mark.filterwarnings("ignore:(Action mask|Observation) numpy array is all zeros")
@pytest.mark.parametrize(
    "options",
    [{}, {"observation": "go_v5"}, {"game": go9.Game((7, 8), handicap=2), "max_moves": 9}],
)
def test_pettingzoo_accepts_it(options):
    api_test(GoEnv(**options), num_cycles=1000)
    seed_test(lambda: GoEnv(**options), num_cycles=50)


def test_the_count_gives_the_rewards():
    env = GoEnv(go9.Game.from_diagram("..XO.\n.OXO.\n..XO.\n..XO.\n..XO.", komi=0.5))
    assert env.observe("white_0")["observation"][1, 1].tolist() == [1, 0, 0, 0]
    assert env.observe("black_0")["observation"][1, 1].tolist() == [0, 1, 0, 1]
    with pytest.raises(go9.IllegalMove):
        env.step(2)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, info = env.last()
        env.step(None if terminated else 25)
    assert rewards == {"black_0": 1, "white_0": -1} and info == {"result": "B+4.5"}


@pytest.mark.parametrize("size, seed", [(4, 0), (5, 1), (5, 2), (9, 3)])
def test_go_v5_observations_are_pettingzoo_s_own(size, seed):
    theirs = go.raw_env(board_size=size)
    ours = GoEnv(go9.Game(size, go9.Rules(ko="simple")), observation="go_v5")
    theirs.reset()
    dice = np.random.default_rng(seed)
    while True:
        assert ours.agent_selection == theirs.agent_selection
        assert ours.terminations == theirs.terminations
        for agent in ours.agents:
            assert ours.observation_space(agent) == theirs.observation_space(agent)
            for name, expected in theirs.observe(agent).items():
                np.testing.assert_array_equal(ours.observe(agent)[name], expected, strict=True)
        if ours.game.is_over:
            break
        action = dice.choice(np.flatnonzero(ours.game.legal_mask()))
        ours.step(action)
        theirs.step(action)
    assert ours.game.move_count > 8
