import pytest
from pettingzoo.test import api_test, seed_test

import go9
from go9.pettingzoo import GoEnv


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", [{}, {"game": go9.Game((7, 8), handicap=2), "max_moves": 9}])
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
