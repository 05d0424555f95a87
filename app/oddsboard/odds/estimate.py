"""Sampled figures, each with its sample size and 95 % interval."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import fsum, hypot, inf, sqrt
from numbers import Real
from operator import add

from oddsboard.engine.text import Text
from oddsboard_widgets.figures import fixed, in_full, percent, signed

POINTS = Text("{value} points ({low} to {high})", "{value}%포인트({low}~{high})")

Z95 = 1.959963984540054


class Uncertain(ABC):
    """A chance that is known only to lie in an interval. `low` and `high` are the ends of that of 95 %."""

    @abstractmethod
    def interval(self, z: float = Z95) -> tuple[float, float]:
        """The interval that reaches `z` standard errors each way."""

    @property
    def low(self) -> float:
        return self.interval()[0]

    @property
    def high(self) -> float:
        return self.interval()[1]


@dataclass(frozen=True)
class Estimate(Uncertain):
    """Something happened `count` times in so many `samples`. The interval is Wilson's, which is sound near 0 and 1.

    >>> Estimate(250, 1000)
    25% (95% interval 22.4% to 27.8%, 1,000 samples)
    """

    count: int
    samples: int
    dice: Hashable = field(default=None, compare=False)
    """Equal for estimates whose samples were played with the same dice, one for one."""
    hits: bytes = field(default=b"", compare=False)
    """1 or 0 for each sample, if that was kept."""

    @property
    def value(self) -> float:
        return self.count / self.samples if self.samples else 0.0

    @property
    def error(self) -> float:
        """The standard error that the interval's width stands for."""
        return (self.high - self.low) / 2 / Z95

    def interval(self, z: float = Z95) -> tuple[float, float]:
        count, samples = self.count, self.samples
        if not samples:
            return 0.0, 1.0
        middle = (count + z * z / 2) / (samples + z * z)
        reach = z * sqrt(count * (samples - count) / samples + z * z / 4) / (samples + z * z)
        return middle - reach if count else 0.0, middle + reach if count < samples else 1.0

    def __float__(self) -> float:
        return self.value

    def __add__(self, other: Estimate | Average | Fraction | float) -> Estimate | Average:
        """The chance of either, if they never came in the same game. Otherwise how many of them come on average."""
        if isinstance(other, Real) and other == 0:
            return self
        if isinstance(other, Estimate) and _are_paired(self, other):
            both = bytes(map(add, self.hits, other.hits))
            if 2 in both:
                return Average.of(Counter(both))
            return Estimate(self.count + other.count, self.samples, self.dice, both)
        if isinstance(other, Real):
            return Average(self.value + float(other), self.error, self.samples)
        if not isinstance(other, Estimate | Average):
            return NotImplemented
        independent = isinstance(other, Estimate) and not _share_dice(self, other)
        error = hypot(self.error, other.error) if independent else self.error + other.error
        return Average(self.value + other.value, error, min(self.samples, other.samples))

    __radd__ = __add__

    def __sub__(self, other: Estimate | Fraction | float) -> Difference:
        return Difference.of(self, other) if isinstance(other, Estimate | Real) else NotImplemented

    def __rsub__(self, other: Fraction | float) -> Difference:
        return Difference.of(other, self) if isinstance(other, Real) else NotImplemented

    def __repr__(self) -> str:
        interval = f"{percent(self.low)} to {percent(self.high)}"
        return f"{percent(self.value)} (95% interval {interval}, {self.samples:,} samples)"


class Exact(Fraction):
    """A fraction that can stand where an `Estimate` does. Its interval has no width."""

    __slots__ = ()

    @property
    def value(self) -> float:
        return float(self)

    low = high = value

    def interval(self, z: float = Z95) -> tuple[float, float]:
        return self.value, self.value

    def __repr__(self) -> str:
        return f"{in_full(self)} (exact)"


@dataclass(frozen=True)
class Average:
    """The mean of sampled numbers. The interval is the normal one, which wants some thirty samples or more.

    >>> Average.of({1: 50, 3: 50})
    2.00 (95% interval 1.80 to 2.20, 100 samples)
    """

    value: float
    error: float
    """The standard error."""
    samples: int

    @classmethod
    def of(cls, counts: Mapping[int, int] | Mapping[float, int]) -> Average:
        """From how often each number came."""
        samples = sum(counts.values())
        mean = sum(number * count for number, count in counts.items()) / max(samples, 1)
        squares = sum((number - mean) ** 2 * count for number, count in counts.items())
        return cls(mean, sqrt(squares / (samples - 1) / samples) if samples > 1 else inf, samples)

    @property
    def low(self) -> float:
        return self.value - Z95 * self.error

    @property
    def high(self) -> float:
        return self.value + Z95 * self.error

    def __float__(self) -> float:
        return self.value

    def __sub__(self, other: Average) -> Average:
        """The two are taken as independent."""
        if not isinstance(other, Average):
            return NotImplemented
        return Average(
            self.value - other.value, hypot(self.error, other.error), min(self.samples, other.samples)
        )

    def __repr__(self) -> str:
        interval = f"{fixed(self.low, 2)} to {fixed(self.high, 2)}"
        return f"{fixed(self.value, 2)} (95% interval {interval}, {self.samples:,} samples)"


@dataclass(frozen=True)
class Difference:
    """One chance less another, with its 95 % interval.

    >>> Estimate(560, 1000) - Estimate(500, 1000)
    +6.0 points (95% interval +1.6 to +10.3)
    """

    value: float
    low: float
    high: float
    pairs: int = 0
    """How many samples were compared one for one, on the same dice. 0 if they could not be."""

    @classmethod
    def of(cls, first: Estimate | Fraction | float, second: Estimate | Fraction | float) -> Difference:
        """Bonett and Price's interval for pairs, and otherwise Newcombe's.

        Estimates that share dice, but cannot be paired, get the interval that holds however they are related.
        """
        value, related = float(first) - float(second), False
        if isinstance(first, Estimate) and isinstance(second, Estimate):
            if _are_paired(first, second):
                return cls._paired(first.hits, second.hits)
            related = _share_dice(first, second)
        combine = add if related else hypot
        (first_down, first_up), (second_down, second_up) = _reach(first), _reach(second)
        return cls(value, value - combine(first_down, second_up), value + combine(first_up, second_down))

    @classmethod
    def _paired(cls, first: bytes, second: bytes) -> Difference:
        pairs, mine, theirs = len(first), int.from_bytes(first), int.from_bytes(second)
        gains, losses = (mine & ~theirs).bit_count(), (theirs & ~mine).bit_count()
        up, down = (gains + 1) / (pairs + 2), (losses + 1) / (pairs + 2)
        reach = Z95 * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
        return cls((gains - losses) / pairs, max(up - down - reach, -1), min(up - down + reach, 1), pairs)

    def __float__(self) -> float:
        return self.value

    def brief(self) -> Text:
        return POINTS(
            value=signed(100 * self.value), low=signed(100 * self.low), high=signed(100 * self.high)
        )

    def __repr__(self) -> str:
        value, low, high = (signed(100 * share) for share in (self.value, self.low, self.high))
        pairs = f", {self.pairs:,} pairs" if self.pairs else ""
        return f"{value} points (95% interval {low} to {high}{pairs})"


def mean(values: Collection[float]) -> float:
    """As `statistics.fmean`, whose module would be a large part of the site's first download."""
    return fsum(values) / len(values)


def clear_sign(change: Difference | Average) -> int:
    """The one test of significance: 1 or -1 if a change's 95 % interval lies above or below 0, and otherwise 0."""
    return 1 if change.low > 0 else -1 if change.high < 0 else 0


def _share_dice(first: Estimate, second: Estimate) -> bool:
    return first.dice is not None and first.dice == second.dice


def _are_paired(first: Estimate, second: Estimate) -> bool:
    """Whether their samples can be compared one for one."""
    return (
        _share_dice(first, second)
        and len(first.hits) == len(second.hits) == first.samples == second.samples > 0
    )


def _reach(chance: Estimate | Fraction | float) -> tuple[float, float]:
    """How far its interval goes down, and up."""
    return (chance.value - chance.low, chance.high - chance.value) if isinstance(chance, Estimate) else (0, 0)


class Winners:
    """Who won each sampled game, in order, so that estimates can be compared game by game. It takes a byte a game."""

    MOST = 100_000

    def __init__(self) -> None:
        self._seats = bytearray()

    def add(self, winners: Collection[int]) -> None:
        """A game that does not fit is left out, and then nothing is paired."""
        if len(self._seats) < self.MOST and max(winners, default=0) < 8:
            self._seats.append(sum([1 << seat for seat in winners]))

    def extend(self, more: Winners) -> None:
        self._seats += more._seats[: self.MOST - len(self._seats)]

    def hits(self, seat: int | None) -> bytes:
        """1 for each game that this seat won or, for None, that all lost."""
        return bytes(self._seats.translate(_hit_table(seat)))


@cache
def _hit_table(seat: int | None) -> bytes:
    return bytes(not seats if seat is None else seats >> seat & 1 for seats in range(256))
