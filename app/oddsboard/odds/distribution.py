"""Exact chances, as fractions."""

from __future__ import annotations

import operator
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partialmethod
from itertools import accumulate, product
from math import comb, isfinite, lcm
from numbers import Integral, Rational, Real
from typing import TYPE_CHECKING, Any, TypeVar

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.odds import display
from oddsboard_widgets.figures import as_fraction, fraction, percent

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

EXACT_CHANCES = Text("Exact chances", "정확한 확률")
IS_EXACT = Text("{title} (exact)", "{title}(정확한 값)")
NO_WEIGHT = Text(
    "There is nothing to take chances of: some outcome must be possible, and no weight may be negative.",
    "확률을 구할 수 없습니다. 일어날 수 있는 결과가 하나는 있어야 하고, 가중치는 음수일 수 없습니다.",
)
NOT_A_WEIGHT = Text(
    "A chance or a weight must be a number, not {value}.", "확률이나 가중치는 수여야 합니다. 받은 값: {value}"
)
NOT_A_CHANCE = Text(
    "A chance is a number from 0 to 1, not {value}.", "확률은 0부터 1까지의 수입니다. 받은 값: {value}"
)
NOT_NUMBERS = Text(
    "These outcomes are not numbers, so they have no mean. Use .map(function) to make numbers of them.",
    "결과가 수가 아니어서 평균을 낼 수 없습니다. .map(함수)로 수로 바꾸세요.",
)
NOT_A_COUNT = Text(
    "Dice are repeated a whole number of times, from 0 to {most:,}, not {value}.",
    "주사위를 되풀이하는 횟수는 0부터 {most:,}까지의 정수여야 합니다. 받은 값: {value}",
)
NOT_TRUE_OR_FALSE = Text(
    "A comparison of distributions is itself a distribution, and neither true nor false. Use .chance().",
    "분포를 비교한 결과는 참이나 거짓이 아니라 또 하나의 분포입니다. .chance()를 쓰세요.",
)

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

MOST_REPEATS = 10_000


class Distribution(Mapping[T, Fraction]):
    """Each outcome with its exact chance. Give it weights of any size; an outcome that it lacks has chance 0.

    In sums and comparisons, two distributions are independent. `==` asks whether their chances are the same.
    A float counts as the decimal that it is written as.

    >>> die = Distribution.uniform(range(1, 7))
    >>> two_dice = die + die
    >>> two_dice[7], two_dice[13], two_dice.mean
    (Fraction(1, 6), Fraction(0, 1), Fraction(7, 1))
    >>> 2 @ die > 9
    Exact chances
      False  83.3%  5/6
      True   16.7%  1/6
    """

    def __init__(self, weights: Mapping[T, Fraction | float], title: Text = EXACT_CHANCES) -> None:
        exact = {_plain(outcome): _weight(weight) for outcome, weight in weights.items()}
        total = sum(exact.values())
        if total <= 0 or any(weight < 0 for weight in exact.values()):
            raise OddsboardError(NO_WEIGHT)
        outcomes: list[Any] = [outcome for outcome, weight in exact.items() if weight]
        with suppress(TypeError):
            outcomes = sorted(outcomes)
        self._chances: dict[T, Fraction] = {outcome: Fraction(exact[outcome]) / total for outcome in outcomes}
        self.title = title

    @staticmethod
    def uniform(outcomes: Iterable[U]) -> Distribution[U]:
        """Equally likely outcomes. One that is listed twice is twice as likely."""
        return Distribution(Counter(outcomes))

    @staticmethod
    def of_yes(chance: Fraction | float, title: Text = EXACT_CHANCES) -> Distribution[bool]:
        """True with this chance, and otherwise False."""
        chance = _chance(chance)
        return Distribution({True: chance, False: 1 - chance}, title)

    @staticmethod
    def binomial(tries: int, chance: Fraction | float) -> Distribution[int]:
        """How many of so many independent tries succeed."""
        tries, chance = _count(tries), _chance(chance)
        hit, miss = chance.numerator, chance.denominator - chance.numerator
        return Distribution({n: comb(tries, n) * hit**n * miss ** (tries - n) for n in range(tries + 1)})

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances.get(outcome, Fraction(0))

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[T]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def chance(self, test: Callable[[T], object] = bool) -> Fraction:
        """The chance of an outcome that passes the test."""
        return sum((chance for outcome, chance in self.items() if test(outcome)), Fraction(0))

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        """The chances of something that follows from the outcome."""
        return mix((change(outcome), chance) for outcome, chance in self.items())

    def then(self, next_step: Callable[[T], Mapping[U, Fraction | float]]) -> Distribution[U]:
        """The chances of a second step, whose own chances depend on this outcome."""
        return mix(
            (last, p * _weight(q)) for first, p in self.items() for last, q in next_step(first).items()
        )

    def given(self, test: Callable[[T], object]) -> Distribution[T]:
        """The chances, once it is known that the outcome passes the test."""
        return Distribution({outcome: chance for outcome, chance in self.items() if test(outcome)})

    def cumulative(self) -> dict[T, Fraction]:
        """Each outcome's chance, together with that of all the smaller ones."""
        return dict(zip(self, accumulate(self.values()), strict=True))

    def _with(self, other: Any, operate: Callable[[Any, Any], Any]) -> Distribution[Any]:
        """The chances of an operation on this outcome and on a number, or on another, independent outcome."""
        if (other := _operand(other)) is None:
            return NotImplemented  # type: ignore[no-any-return]
        return _like(_combined(self._whole_weights(), other._whole_weights(), operate), self, other)

    def _whole_weights(self) -> dict[Any, int]:
        """The chances as whole numbers, with a fraction in place of each float, so that arithmetic is exact."""
        scale = lcm(*(chance.denominator for chance in self.values()))
        weights: Counter[Any] = Counter()
        for outcome, chance in self.items():
            weights[_exact(outcome)] += chance.numerator * (scale // chance.denominator)
        return weights

    __add__ = __radd__ = partialmethod(_with, operate=operator.add)
    __mul__ = __rmul__ = partialmethod(_with, operate=operator.mul)
    __sub__ = partialmethod(_with, operate=operator.sub)
    __rsub__ = partialmethod(_with, operate=lambda mine, other: other - mine)
    __floordiv__ = partialmethod(_with, operate=operator.floordiv)
    __mod__ = partialmethod(_with, operate=operator.mod)
    __array_ufunc__ = None  # or a NumPy number on the left would take this for an array

    def __neg__(self) -> Distribution[Any]:
        return self.map(operator.neg)  # type: ignore[arg-type]

    def __abs__(self) -> Distribution[Any]:
        return self.map(abs)  # type: ignore[arg-type]

    def _compared(self, other: Any, compare: Callable[[Any, Any], bool]) -> Distribution[bool]:
        """Each outcome is compared at once with all of the other's that are below it, equal to it, and above it."""
        if (other := _operand(other)) is None:
            return NotImplemented  # type: ignore[no-any-return]
        theirs = other._whole_weights()
        ranked = sorted(theirs)
        running = [0, *accumulate(theirs[outcome] for outcome in ranked)]
        passed = total = 0
        for outcome, weight in self._whole_weights().items():
            below, up_to = running[bisect_left(ranked, outcome)], running[bisect_right(ranked, outcome)]
            sides = {-1: below, 0: up_to - below, 1: running[-1] - up_to}
            passed += weight * sum(share for side, share in sides.items() if compare(0, side))
            total += weight * running[-1]
        return _Comparison({True: passed, False: total - passed})

    __lt__ = partialmethod(_compared, compare=operator.lt)
    __le__ = partialmethod(_compared, compare=operator.le)
    __gt__ = partialmethod(_compared, compare=operator.gt)
    __ge__ = partialmethod(_compared, compare=operator.ge)

    def __rmatmul__(self, times: object) -> Distribution[Any]:
        """The total of so many independent outcomes."""
        return Distribution({_count(times): 1}) @ self

    def __matmul__(self, other: Distribution[Any]) -> Distribution[Any]:
        """The total of as many of the other's outcomes as this one's says. Each sum is built on the one before."""
        if not isinstance(other, Distribution):
            return NotImplemented
        most, counts, one = max(map(_count, self)), self._whole_weights(), other._whole_weights()
        sums: Mapping[Any, int] = {0: 1}
        weights: Counter[Any] = Counter()
        for count in range(most + 1):
            if count:
                sums = _combined(sums, one, operator.add)
            if count in counts:
                scale = counts[count] * sum(one.values()) ** (most - count)
                weights.update({total: weight * scale for total, weight in sums.items()})
        return _like(weights, other)

    def titled(self, title: Text) -> Distribution[T]:
        return Distribution(self, title)

    def expect(self, number: Callable[[Any], Fraction | float]) -> Fraction:
        """The long-run average of a number that follows from the outcome."""
        return sum((as_fraction(number(outcome)) * chance for outcome, chance in self.items()), Fraction(0))

    @property
    def mean(self) -> Fraction:
        if not all(map(_is_number, self)):
            raise OddsboardError(NOT_NUMBERS)
        return self.expect(as_fraction)

    @property
    def variance(self) -> Fraction:
        mean = self.mean
        return self.expect(lambda outcome: (as_fraction(outcome) - mean) ** 2)

    def quantile(self, share: Fraction | float) -> T:
        """The first outcome by which the chances add up to this share."""
        wanted = _chance(share)
        return next(outcome for outcome, reached in self.cumulative().items() if reached >= wanted)

    def table(self) -> display.BarTable:
        rows = [
            display.BarRow(str(outcome), float(p), (percent(p), fraction(p))) for outcome, p in self.items()
        ]
        return display.BarTable(
            str(self.title if self.title == EXACT_CHANCES else IS_EXACT(title=self.title)), rows
        )

    def __repr__(self) -> str:
        return self.table().as_text()

    def _repr_html_(self) -> str:
        return self.table().as_html()

    def plot(self) -> Plot:
        """A Bokeh bar chart."""
        return self.table().as_plot()

    def to_frame(self) -> DataFrame:
        """A pandas table, with a row for each outcome."""
        rows = [(outcome, float(chance), chance) for outcome, chance in self.items()]
        return display.frame(rows, ["outcome", "chance", "fraction"])


class _Comparison(Distribution[bool]):
    def __bool__(self) -> bool:
        """As a mapping that is not empty it would be true, and `if die > 6:` would go wrong in silence."""
        raise OddsboardError(NOT_TRUE_OR_FALSE)


def _is_number(value: object) -> bool:
    return isinstance(value, Rational) or (isinstance(value, Real) and isfinite(value))


def _weight(value: Any) -> Fraction | int:
    if type(value) in (int, Fraction):
        return value  # type: ignore[no-any-return]
    if not _is_number(value := _plain(value)):
        raise OddsboardError(NOT_A_WEIGHT(value=brief(value)))
    return as_fraction(value)


def _chance(value: Any) -> Fraction:
    if not _is_number(value) or not 0 <= as_fraction(value) <= 1:
        raise OddsboardError(NOT_A_CHANCE(value=brief(value)))
    return as_fraction(value)


def _count(value: object) -> int:
    if not isinstance(value, Integral) or not 0 <= int(value) <= MOST_REPEATS:
        raise OddsboardError(NOT_A_COUNT(most=MOST_REPEATS, value=brief(value)))
    return int(value)


def _plain(value: Any) -> Any:
    """Python's own value for one of NumPy's."""
    return value.item() if type(value).__module__ == "numpy" and not value.shape else value


def _exact(outcome: Any) -> Any:
    return as_fraction(outcome) if isinstance(outcome, float) and isfinite(outcome) else outcome


def _operand(other: object) -> Distribution[Any] | None:
    if isinstance(other, Real):
        return Distribution({other: 1})
    return other if isinstance(other, Distribution) else None


def _combined(
    first: Mapping[Any, int], second: Mapping[Any, int], operate: Callable[[Any, Any], Any]
) -> Counter[Any]:
    weights: Counter[Any] = Counter()
    for (one, p), (other, q) in product(first.items(), second.items()):
        weights[operate(one, other)] += p * q
    return weights


def _like(weights: Mapping[Any, int], *operands: Distribution[Any]) -> Distribution[Any]:
    """The result of arithmetic. Its outcomes are floats if any that went into it was."""
    result = Distribution(weights)
    has_floats = any(isinstance(outcome, float) for operand in operands for outcome in operand)
    return result.map(float) if has_floats else result


def mix(parts: Iterable[tuple[U, Fraction]]) -> Distribution[U]:
    """Add up the weights of equal outcomes."""
    weights: dict[U, Fraction] = {}
    for outcome, weight in parts:
        weights[outcome] = weights[outcome] + weight if outcome in weights else weight
    return Distribution(weights)
