"""Go as a PettingZoo environment. It needs the `pettingzoo` extra."""

from typing import Any, Literal, SupportsIndex

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ModuleNotFoundError:
    raise ModuleNotFoundError("go9.pettingzoo needs PettingZoo: pip install pettingzoo") from None

from . import BLACK, WHITE, Game, SetupError

__all__ = ["GoEnv"]

_AGENTS = {BLACK: "black_0", WHITE: "white_0"}


def _own_planes(game: Game, is_black: bool) -> NDArray[Any]:
    board = game.to_numpy() * (1 if is_black else -1)
    planes = [board > 0, board < 0, board == 0, np.full(board.shape, is_black)]
    return np.stack(planes, axis=-1).astype(np.int8)


def _v5_planes(game: Game, is_black: bool) -> NDArray[Any]:
    # The side that is not to move made every other board, so those pairs are swapped.
    order = [plane ^ 1 if plane % 4 < 2 else plane for plane in range(16)]
    planes = game.observe(8).take([*order, 16], axis=-1)
    planes[..., -1] = not is_black
    return planes


class GoEnv(AECEnv):  # type: ignore[misc]
    """Games between "black_0" and "white_0" that each start as `game`, by default an even 9x9.

    An action is an index into `Game.legal_mask`, and an illegal one raises `IllegalMove`. An
    observation holds that mask as "action_mask", and as "observation" four planes: the agent's
    stones, its opponent's, the empty points, and ones if the agent is Black. The count gives the
    winner 1 and the loser -1. A game is truncated, with no reward, after `max_moves` more moves.

    With `observation="go_v5"`, it observes as PettingZoo's own Go does, in 17 planes: for each of
    the last eight boards the stones of the side that made it and of the other, and then ones if the
    agent is White.
    """

    metadata = {"name": "go9_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        game: Game | None = None,
        *,
        max_moves: int | None = None,
        render_mode: str | None = None,
        observation: Literal["go9", "go_v5"] = "go9",
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise SetupError(f"render_mode {render_mode!r} is not allowed: use 'ansi' or 'human'")
        if observation not in ("go9", "go_v5"):
            raise SetupError(f"observation {observation!r} is not allowed: use 'go9' or 'go_v5'")
        if max_moves is not None and max_moves < 1:
            raise SetupError(f"max_moves {max_moves} is not allowed: use 1 or more")
        self._start = Game() if game is None else game.copy()
        if not self._start.legal_moves():
            raise SetupError("the game to start from is over")
        self._last_move = self._start.move_count + (max_moves or Game.MAX_MOVES)
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS.values())
        self._is_v5 = observation == "go_v5"
        size = self._start.size
        planes, dtype = (17, np.bool_) if self._is_v5 else (4, np.int8)
        self.action_spaces = {agent: spaces.Discrete(size.area + 1) for agent in _AGENTS.values()}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size.rows, size.columns, planes), dtype),
                action_mask=spaces.Box(0, 1, (size.area + 1,), np.int8),
            )
            for agent in _AGENTS.values()
        }
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game in progress."""
        return self._game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The shapes of what `observe` returns."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One action for each point, and one for the pass."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in Go is random, so the arguments are not used."""
        self._game = self._start.copy()
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENTS[self._game.to_play]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The board as `agent` sees it. Its mask is empty unless it is to move."""
        game, is_black = self._game, agent == _AGENTS[BLACK]
        mask = game.legal_mask()
        # PettingZoo's Go offers the pass after the end too.
        mask[-1] |= self._is_v5
        return {
            "observation": (_v5_planes if self._is_v5 else _own_planes)(game, is_black),
            "action_mask": (mask & (agent == _AGENTS[game.to_play])).astype(np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Plays `action` for the agent that is to move. Once the game has ended, it is None."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the game goes on, so the action cannot be None")
        game = self._game
        game.play(game.size.move_at(action))
        self.agent_selection = _AGENTS[game.to_play]
        if game.is_over:
            self._finish()
        elif game.move_count >= min(self._last_move, Game.MAX_MOVES):
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        result = self._game.count().result
        if winner := result.winner:
            self.rewards = {_AGENTS[winner]: 1.0, _AGENTS[winner.opponent]: -1.0}
            self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"result": result} for agent in self.agents}

    def render(self) -> str | None:
        """The board as text, which the mode "human" prints and the others return."""
        if self.render_mode != "human":
            return self._game.to_text()
        print(self._game.to_text())
        return None

    def close(self) -> None:
        """There is nothing to release."""
