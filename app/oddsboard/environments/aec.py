"""One AEC environment for any game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from oddsboard.engine.drivers import Local
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean, one_of
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot, own_bots_of
from oddsboard.engine.record import checked_seed
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import OUT_OF_TURNS
from oddsboard.engine.text import Text
from oddsboard.environments import words
from oddsboard.environments.numbering import (
    Bounds,
    Numbering,
    Observation,
    Trained,
    picked,
    reward,
    unattended,
)
from oddsboard.environments.single import SingleAgent
from oddsboard.game import EditionSource, Game
from oddsboard.simulation.plan import seat_count

NO_SUCH_AGENT = Text("There is no agent {agent}. {hint}", "없는 에이전트입니다: {agent}. {hint}")
NO_AGENTS = Text(
    'seats must give each agent a name of its own, and have at least one, as in ["me", ob.Bot()], not {value}.',
    'seats에는 ["나", ob.Bot()]처럼 에이전트가 하나는 있어야 하고, 이름이 서로 달라야 합니다. 받은 값: {value}',
)
ONE_AGENT = Text(
    'Gymnasium takes one agent, not {count}. Give the other seats to computer players, as in ["me", ob.Bot()].',
    'Gymnasium에서는 에이전트가 하나여야 하는데 {count}개입니다. ["나", ob.Bot()]처럼 나머지 자리를 컴퓨터에 맡기세요.',
)
NOT_A_POLICY = Text(
    "Give a function from an observation to an action's number, not {value}.",
    "관측을 받아 행동의 번호를 돌려주는 함수를 주세요. 받은 값: {value}",
)

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """A table of agents, at which chance and the computer players move by themselves.

    Rewards come at the end: the payoffs, or else 1 for each winner and -1 for everyone else.
    A bankrupt agent stays until then, and is never asked. The turn limit truncates, with no reward.
    """

    def __init__(
        self,
        kind: type[Game],
        seats: int | Sequence[str | Bot] | None,
        edition: EditionSource,
        render_mode: str | None,
        skip_forced: bool,
        options: Mapping[str, Any],
    ) -> None:
        super().__init__()
        rules = kind.rules
        self.metadata = {"name": f"{rules.name}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self._skip_forced = one_of("skip_forced", skip_forced, (False, True))
        is_named = isinstance(seats, list | tuple)
        players: Any = seats if is_named else [f"player_{seat}" for seat in range(seat_count(rules, seats))]
        self._seats = {name: seat for seat, name in enumerate(players) if isinstance(name, str)}
        self.possible_agents = list(self._seats)
        self._kind, self._head = kind, unattended(kind, players, edition, options)
        if not self._seats or len(self._seats) < sum(isinstance(player, str) for player in players):
            raise OddsboardError(NO_AGENTS(value=brief(seats)))
        self._own_bots = own_bots_of(players, Setup.of(kind.spec, self._head))
        self._seeds = Random()
        self._playing: Match | None = None
        self._numbering = numbering = Numbering(kind.spec, self._head.first_state(rules))
        self.action_names = numbering.action_names
        """What each action number stands for."""
        self.observation_names = numbering.observation_names
        """What each number of an observation stands for."""
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> Any:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (len(self.observation_names),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    @cached_property
    def worst_reward(self) -> float:
        """What a forfeit costs: in a game for points, the lowest payoff that random play meets."""
        rules = self._kind.rules
        return min(Bounds.of(self._head.first_state(rules)).rewards) if rules.has_payoffs else -1

    def gymnasium(self) -> SingleAgent:
        """This table as a Gymnasium environment. It must have one agent, and a `Bot` in every other seat."""
        if len(self.possible_agents) > 1:
            raise OddsboardError(ONE_AGENT(count=len(self.possible_agents)))
        return SingleAgent(self)

    def bot(self, policy: Callable[[Observation], Any], name: str = "trained") -> Bot:
        """A computer player, from a function of an observation that gives an action's number."""
        if not callable(policy):
            raise OddsboardError(NOT_A_POLICY(value=brief(policy)))
        return Bot(Trained(self._numbering, policy, name), name)

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle carries the game as its record, and plays on with the same dice."""
        return vars(self) | {"_playing": None if self._playing is None else self._playing.record}

    def __setstate__(self, parts: dict[str, Any]) -> None:
        self.__dict__.update(parts)
        if record := parts["_playing"]:
            self._playing = Match(self._kind.spec, record, self._own_bots)

    @property
    def _match(self) -> Match:
        if self._playing is None:
            raise OddsboardError(words.RESET_FIRST)
        return self._playing

    def game(self) -> Game:
        """A copy of the game so far, to show, replay or save."""
        return self._kind.driven_by(Local(self._match.branch(len(self._match.steps))))

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Begin a game. A seed gives the dice of a game with that seed, and fixes later resets without one."""
        if seed is None:
            seed = self._seeds.getrandbits(53)
        else:
            seed = checked_seed(seed)
            self._seeds.seed(f"{seed}/resets")
        self._playing = Match(self._kind.spec, replace(self._head, seed=seed), self._own_bots)
        self.agents = list(self.possible_agents)
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._carry_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """An agent's observation. It is made from the seat's own view, so it holds no other seat's secret."""
        if agent not in self.possible_agents:
            hint = did_you_mean(agent, self.possible_agents)
            raise OddsboardError(NO_SUCH_AGENT(agent=brief(agent), hint=hint))
        seat = self._seats[agent]
        return self._numbering.observe(self._match.state.seen_by(seat), seat)

    def step(self, action: Any) -> None:
        """Make a move. One that the mask rules out raises `IllegalAction`. Then, or if a bot fails, nothing changes."""
        match = self._match
        if match.state.result and not self.agents:
            raise OddsboardError(words.RESET_FIRST)
        if match.state.result:  # an agent leaves a finished game by stepping None
            picked({None: None}, action, self.agent_selection)
            self._was_dead_step(None)
            return
        move = picked(self._numbering.legal(match.state), action, self.agent_selection)

        def make_move() -> None:
            match.play(move)
            self._carry_on()

        match.all_or_nothing(make_move)

    def _carry_on(self) -> None:
        self._match.run()
        while self._skip_forced and len(actions := self._match.state.actions()) == 1:
            self._match.play(actions[0])
            self._match.run()
        state = self._match.state
        acting = (agent for agent, seat in self._seats.items() if seat == state.actor)
        self.agent_selection = next(acting, self.possible_agents[0])
        if result := state.result:
            stopped = result.reason == OUT_OF_TURNS
            for agent, seat in self._seats.items():
                self.rewards[agent] = reward(result, seat)
                self.terminations[agent], self.truncations[agent] = not stopped, stopped
                self.infos[agent] = {"reason": result.reason}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = str(self.game())
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        self._playing = None
