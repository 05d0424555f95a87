"""Figures that rest on a judge: its glance, mended by lines of play, with the error of both."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot, inf, sqrt
from numbers import Real
from typing import Any

from oddsboard.odds.estimate import Z95, Difference, Estimate, Uncertain
from oddsboard_widgets.figures import percent

FEWEST_LINES = 8
"""Fewer lines do not show how much they vary, so they are not yet counted."""


@dataclass(frozen=True)
class Guess(Uncertain):
    """A chance that is no plain count. Its interval includes the judge's own measured error.

    >>> Guess(0.25, 0.005, 300)
    25% (95% interval 24% to 26%, 300 lines)
    """

    value: float
    error: float
    """The standard error."""
    samples: int
    """How many lines of play it rests on."""
    position: Guess | Estimate | None = field(default=None, compare=False)
    """For the chance after an action: the chance before it. All the actions share the error of that."""

    def interval(self, z: float = Z95) -> tuple[float, float]:
        return max(self.value - z * self.error, 0), min(self.value + z * self.error, max(self.value, 1))

    def __float__(self) -> float:
        return self.value

    def __add__(self, other: Any) -> Guess:
        """The chance of either. The errors add up, which holds however the two are related."""
        if not isinstance(other, Guess | Estimate | Real):
            return NotImplemented
        return Guess(self.value + float(other), self.error + getattr(other, "error", 0), self.samples)

    __radd__ = __add__

    def __sub__(self, other: Any) -> Difference:
        if not isinstance(other, Guess | Estimate | Real):
            return NotImplemented
        variance = self.error**2 + getattr(other, "error", 0) ** 2
        if self.position is not None and self.position == getattr(other, "position", None):
            variance -= 2 * self.position.error**2
        value, reach = self.value - float(other), Z95 * sqrt(max(variance, 0)) * (other is not self)
        return Difference(value, value - reach, value + reach)

    def __rsub__(self, other: Any) -> Difference:
        less = self - other
        return Difference(-less.value, -less.high, -less.low)

    def __repr__(self) -> str:
        interval = f"{percent(self.low)} to {percent(self.high)}"
        return f"{percent(self.value)} (95% interval {interval}, {self.samples:,} lines)"


def within_reach(chance: float) -> float:
    """A guess is never quite 0 or 1, which only what is certain may be."""
    return min(max(chance, 1e-6), 1 - 1e-6)


class Tally:
    """The means of several values that are sampled together."""

    def __init__(self) -> None:
        self.count = 0
        self._sums: list[float] = []
        self._squares: list[float] = []

    def add(self, values: Sequence[float]) -> None:
        if not self.count:
            self._sums, self._squares = [0.0] * len(values), [0.0] * len(values)
        self.count += 1
        for place, value in enumerate(values):
            self._sums[place] += value
            self._squares[place] += value * value

    @property
    def means(self) -> list[float]:
        return [total / self.count for total in self._sums]

    def error(self, place: int) -> float:
        """The standard error of one mean."""
        if self.count < 2:
            return inf
        spread = self._squares[place] - self._sums[place] ** 2 / self.count
        return sqrt(max(spread, 0) / (self.count - 1) / self.count)


def blend(
    glance: Sequence[float], doubts: Sequence[float], lines: Tally, places: Sequence[int]
) -> tuple[list[float], list[float]]:
    """The glance moved towards the lines' means, as far as their errors warrant, and how far it may be from them yet.

    doubts: how far the glance is expected to be from the mean of endless lines.
    places: the values that decide how far it moves. All move alike, so that chances still add up.
    """
    if lines.count < FEWEST_LINES:
        return list(glance), list(doubts)
    means, errors = lines.means, [lines.error(place) for place in range(len(glance))]
    noise = sum(errors[place] ** 2 for place in places)
    doubt = sum(doubts[place] ** 2 for place in places)
    gap = sum((means[place] - glance[place]) ** 2 for place in places)
    # A gap that is larger than expected says that the glance is poor here.
    worse = 1 + max(gap - noise - doubt, 0) / (2 * doubt) if doubt else 1
    weight = worse * doubt / (worse * doubt + noise) if noise else 1
    values = [first + weight * (mean - first) for first, mean in zip(glance, means, strict=True)]
    left = (1 - weight) * sqrt(worse)
    return values, [hypot(weight * error, left * one) for error, one in zip(errors, doubts, strict=True)]
