"""The numbers that any game gives PettingZoo. Their sizes and scales are found by playing it at random."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.kit.state import State

NO_NUMBER = Text(
    "The environment has no number for the action {action}, which random play never met.",
    "무작위로 두었을 때 한 번도 나오지 않은 행동이라 환경에 번호가 없습니다: {action}",
)

SURVEY_STEPS = 30_000
SPARE_ACTIONS = 8
"""Numbers for legal actions that the survey never met."""


@dataclass
class Survey:
    """What seeded random play met at one table."""

    tokens: set[str] = field(default_factory=set)
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)
    """The lowest and highest value of each figure of a view."""

    def note(self, state: State) -> None:
        self.tokens.update(action.token for action in state.actions())
        for name, value in _figures(state.seen_by(state.actor)):
            low, high = self.ranges.get(name, (0, 0))
            self.ranges[name] = min(low, value), max(high, value)


class Encoding:
    """A kit game's actions and views as numbers. `start` gives a first state, from an edition and a seat count."""

    def __init__(self, start: Callable[[Any, int], State]) -> None:
        self._start = start
        self._surveys: dict[tuple[str, int], Survey] = {}

    def action_names(self, first: State) -> list[str]:
        """The actions that the survey met. Where they have fields, "Other 1" and so on stand for any that it missed."""
        tokens = sorted(self._survey(first).tokens)
        spares = SPARE_ACTIONS if any(" " in token for token in tokens) else 0
        return [*tokens, *(f"Other {number + 1}" for number in range(spares))]

    def action_name(self, state: State, action: Action) -> str:
        met = self._survey(state).tokens
        if action.token in met:
            return action.token
        name = f"Other {[one for one in state.actions() if one.token not in met].index(action) + 1}"
        if name not in self.action_names(state):
            raise OddsboardError(NO_NUMBER(action=action.token))
        return name

    def observation_names(self, first: State) -> list[str]:
        return [*(f"seat {seat} is me" for seat in range(first.seats)), *self._survey(first).ranges]

    def observe(self, known: State, me: int) -> list[float]:
        """Each number is from 0 to 1: whose view it is, and then each figure between its lowest and its highest."""
        figures, seen = dict(_figures(known)), [float(seat == me) for seat in range(known.seats)]
        for name, (low, high) in self._survey(known).ranges.items():
            seen.append(min(max((figures.get(name, 0) - low) / (high - low or 1), 0), 1))
        return seen

    def _survey(self, like: State) -> Survey:
        table = repr(like.edition), like.seats
        if table not in self._surveys:
            survey, rng, state = Survey(), Random(0), None
            for _ in range(SURVEY_STEPS):
                if state is None or state.result:
                    state = self._start(like.edition, like.seats)
                    state.edition = like.edition
                if state.phase.by_chance:
                    state.apply(state.outcome(rng.random()))
                else:
                    survey.note(state)
                    state.apply(rng.choice(state.actions()))
            survey.ranges = dict(sorted(survey.ranges.items()))
            self._surveys[table] = survey
        return self._surveys[table]


def _figures(known: State) -> Iterator[tuple[str, float]]:
    yield f"phase is {known.phase.name}", 1
    yield f"current is {known.current}", 1
    for part in known.parts:
        yield from _flattened(part, getattr(known, part))


def _flattened(name: str, value: Any) -> Iterator[tuple[str, float]]:
    if isinstance(value, list | tuple):
        for place, item in enumerate(value):
            yield from _flattened(f"{name}[{place}]", item)
    elif value is None or isinstance(value, str):
        yield f"{name} is {value}", 1
    else:
        yield name, value
