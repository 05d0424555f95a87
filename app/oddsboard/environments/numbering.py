"""A table's views and actions as numbers. A game's `encoding` says what they are."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces

from oddsboard.engine.errors import IllegalAction, OddsboardError, brief
from oddsboard.engine.moves import Action
from oddsboard.engine.players import View
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.state import State
from oddsboard.engine.text import Text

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


class Numbering:
    """The numbers of one table's actions and observations."""

    def __init__(self, spec: GameSpec, first: State) -> None:
        self._spec = spec
        encoding = spec.part("encoding")
        self.action_names: list[str] = encoding.action_names(first)
        self.observation_names: list[str] = encoding.observation_names(first)
        self._numbers = {name: number for number, name in enumerate(self.action_names)}

    def action_space(self) -> Any:
        return spaces.Discrete(len(self.action_names))

    def observation_space(self) -> Any:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (len(self.observation_names),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )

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
