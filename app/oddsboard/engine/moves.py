"""What can happen: a player's actions, chance's outcomes, and the events that they cause."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Hashable, Mapping
from dataclasses import astuple, dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm
from typing import Any, dataclass_transform

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

NOT_CHANCES = Text(
    "Chances must sum to 1, with none below 0. These sum to {total}: {value}.",
    "확률은 합이 1이고 음수가 없어야 합니다. 이 확률의 합은 {total}입니다: {value}",
)


@dataclass_transform(frozen_default=True)
class _Data:
    """Each subclass is a frozen dataclass, so declaring one takes only its fields."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Action(_Data):
    """Something that a seat decides to do. Its class name and field order are part of the save format."""

    @cached_property
    def token(self) -> str:
        """The action as a save holds it: "Roll", "SendRhino 2", "Throws 3,7"."""
        values = (",".join(map(str, v)) if isinstance(v, tuple) else str(v) for v in astuple(self))
        return " ".join([type(self).__name__, *values])


class Roll(Action):
    """Roll the dice."""


class Continue(Action):
    """Let chance move, in a game that was stopped just before a seeded draw."""


class Event(_Data):
    """Something that happened. Screens animate events, and each game's narrator turns them into words."""

    def seen_by(self, seat: int | None) -> Event:
        """This event as that seat saw it. None is the spectator."""
        return self

    def shows_secret_to(self, seat: int) -> bool:
        """Whether that seat learnt something here that an undo could not make it forget."""
        return False


class Weighted:
    """Chance outcomes that are not equally likely, each with a whole-number weight, or with its probability."""

    __slots__ = ("_bounds", "outcomes", "weights")

    def __init__(self, weights: Mapping[Any, Any]) -> None:
        if type(sum(weights.values())) is not int or min(weights.values(), default=0) < 0:
            weights = _in_proportion(weights)
        self.outcomes: tuple[Hashable, ...] = tuple(o for o, weight in weights.items() if weight)
        self.weights = tuple(weights[outcome] for outcome in self.outcomes)
        total = sum(self.weights)
        self._bounds = [reached / total for reached in accumulate(self.weights)]

    def by_outcome(self) -> dict[Any, int]:
        return dict(zip(self.outcomes, self.weights, strict=True))

    def pick(self, draw: float) -> Hashable:
        """The outcome that a draw from 0 up to 1 falls on."""
        return self.outcomes[bisect(self._bounds, draw)]


def _in_proportion(chances: Mapping[Any, Any]) -> dict[Any, int]:
    """Whole numbers for probabilities. A float is taken for the simple fraction that it is nearest to."""
    total = sum(chances.values())
    if min(chances.values()) < 0 or not abs(total - 1) < 1e-6:
        raise OddsboardError(NOT_CHANCES(total=f"{float(total):.10g}", value=brief(dict(chances))))
    exact = {
        o: Fraction(p) if isinstance(p, Fraction) else Fraction(float(p)).limit_denominator(10**9)
        for o, p in chances.items()
    }
    scale = lcm(*(chance.denominator for chance in exact.values()))
    return {outcome: int(chance * scale) for outcome, chance in exact.items()}
