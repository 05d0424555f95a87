"""One agent among computer players, as a Gymnasium environment."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gymnasium

from oddsboard.engine.errors import IllegalAction, OddsboardError
from oddsboard.engine.players import Bot
from oddsboard.environments import words
from oddsboard.environments.numbering import Observation, picked
from oddsboard.game import Game


class SingleAgent(gymnasium.Env[Observation, Any]):
    """A Gymnasium environment round `table`, an AEC environment with one agent.

    The reward comes at the end: the payoff, or else 1 for a win and -1 otherwise. The turn limit truncates, with no reward.

    Many learners cannot read a mask. So an action that it rules out loses the game at once, with the worst
    reward, and raises no error.
    """

    def __init__(self, table: Any) -> None:
        self._table, (self._agent,) = table, table.possible_agents
        self.metadata = {"render_modes": list(table.metadata["render_modes"]), "render_fps": 1}
        self.render_mode = table.render_mode
        self.action_space = table.action_space(self._agent)
        self.observation_space = table.observation_space(self._agent)
        self.action_names, self.observation_names = table.action_names, table.observation_names
        self._playing = False

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Observation, dict[str, Any]]:
        self._table.reset(seed)
        super().reset(seed=None if seed is None else abs(int(seed)))
        self._playing = True
        return self._table.observe(self._agent), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table, agent = self._table, self._agent
        if not self._playing:
            raise OddsboardError(words.RESET_FIRST)
        number = picked({number: number for number in range(len(self.action_names))}, action, agent)
        over = table.terminations[agent] or table.truncations[agent]  # bots can end it before the first step
        if not over:
            try:
                table.step(number)
            except IllegalAction:
                if self.action_masks()[number]:  # the fault is an opponent's
                    raise
                self._playing = False
                return table.observe(agent), table.worst_reward, True, False, {"reason": "illegal action"}
        seen, reward, ended, stopped, info = table.last()
        self._playing = not (ended or stopped)
        return seen, reward, ended, stopped, info

    def action_masks(self) -> Any:
        """Which actions are legal, under the name that maskable learners ask for."""
        return self._table.observe(self._agent)["action_mask"].astype(bool)

    def game(self) -> Game:
        """A copy of the game so far, to show, replay or save."""
        game: Game = self._table.game()
        return game

    def bot(self, policy: Callable[[Observation], Any], name: str = "trained") -> Bot:
        """A computer player, from a function of an observation that gives an action's number."""
        bot: Bot = self._table.bot(policy, name)
        return bot

    def render(self) -> Any:
        return self._table.render()

    def close(self) -> None:
        self._playing = False
        self._table.close()
