"""A table's views, actions and rewards as numbers. A game's `encoding` says what they are."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

import numpy as np

from oddsboard.engine.errors import IllegalAction, OddsboardError, brief
from oddsboard.engine.moves import Action
from oddsboard.engine.players import Bot, View
from oddsboard.engine.record import Record
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.state import OUT_OF_TURNS, Result, State
from oddsboard.engine.text import Text
from oddsboard.game import EditionSource, Game, record_for
from oddsboard.kit.encoding import SURVEY_STEPS

NEEDS_PEOPLE = Text(
    "{name}={value} needs people at a table, so an environment cannot use it.",
    "{name}={value} 옵션은 사람이 있어야 해서 환경에서는 쓸 수 없습니다.",
)
MASKED = Text(
    "Action {action} is not legal for {agent} now. The legal actions are: {legal}.",
    "{agent:은/는} 지금 {action} 행동을 할 수 없습니다. 가능한 행동: {legal}.",
)
OTHER_TABLE = Text(
    "This policy was trained at a table with other seats or another edition.",
    "자리 수나 에디션이 다른 게임에서 학습한 정책입니다.",
)

T = TypeVar("T")
Observation = dict[str, Any]
"""An "observation" of numbers from 0 to 1, and an "action_mask" with 1 for each legal action."""


def unattended(
    kind: type[Game], players: Sequence[str | Bot], edition: EditionSource, options: Mapping[str, Any]
) -> Record:
    """The record of a game that has not begun, at a table where nobody rolls real dice or watches a clock."""
    record = record_for(kind, players, 0, edition, options)
    for name, value in record.options.items():
        if value != kind.rules.usual_options[name]:
            raise OddsboardError(NEEDS_PEOPLE(name=name, value=brief(value)))
    return record


def reward(result: Result, seat: int) -> float:
    """A seat's payoff. Without payoffs, 1 for a win and -1 otherwise, or 0 at the turn limit."""
    if result.payoffs or result.reason == OUT_OF_TURNS:
        return result.worth(seat)
    return 1 if seat in result.winners else -1


@dataclass
class Bounds:
    """What seeded random play met at one table."""

    most_outcomes: int = 0
    """Of any step of chance."""
    rewards: set[float] = field(default_factory=set)
    totals: set[float] = field(default_factory=set)
    """Of all seats' rewards in a game."""

    @classmethod
    def of(cls, first: State) -> Bounds:
        bounds, rng, steps = cls(), Random(0), 0
        while steps < SURVEY_STEPS:
            state = first.copy()
            while state.result is None:
                outcomes = list(state.weights())
                bounds.most_outcomes = max(bounds.most_outcomes, len(outcomes))
                state.apply(rng.choice(outcomes or state.actions()))
                steps += 1
            rewards = [reward(state.result, seat) for seat in range(state.seats)]
            bounds.rewards.update(rewards)
            bounds.totals.add(round(sum(rewards), 9))
            steps += 1
        return bounds


class Numbering:
    """The numbers of one table's actions and observations."""

    def __init__(self, spec: GameSpec, first: State) -> None:
        self._spec = spec
        encoding = spec.part("encoding")
        self.action_names: list[str] = encoding.action_names(first)
        self.observation_names: list[str] = encoding.observation_names(first)
        self._numbers = {name: number for number, name in enumerate(self.action_names)}

    def legal(self, state: State) -> dict[int, Action]:
        name = self._spec.part("encoding").action_name
        return {self._numbers[name(state, action)]: action for action in state.actions()}

    def observe(self, known: State, seat: int) -> Observation:
        """A seat's view as numbers, with the mask of its legal actions."""
        mask = np.zeros(len(self.action_names), np.int8)
        if seat == known.actor:
            mask[list(self.legal(known))] = 1
        seen = self._spec.part("encoding").observe(known, seat)
        return {"observation": np.array(seen, np.float32), "action_mask": mask}


def picked(legal: Mapping[Any, T], action: Any, agent: str) -> T:
    """What this number stands for. It may be NumPy's or a tensor. One that is not legal raises `IllegalAction`."""
    with suppress(AttributeError, ValueError, RuntimeError):
        action = action.item()
    if not (action is None or type(action) is int) or action not in legal:
        raise IllegalAction(MASKED(action=brief(action), agent=agent, legal=", ".join(map(str, legal))))
    return legal[action]


@dataclass(frozen=True)
class Trained:
    """A policy that was trained in an environment, as a `Bot`'s function."""

    numbering: Numbering
    policy: Callable[[Observation], Any]
    name: str

    def __call__(self, view: View, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        known = view.copy()
        seen = self.numbering.observe(known, known.actor)
        if len(seen["observation"]) != len(self.numbering.observation_names):
            raise OddsboardError(OTHER_TABLE)
        return picked(self.numbering.legal(known), self.policy(seen), self.name)
