"""Exact chances, as fractions."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partialmethod
from itertools import accumulate, product
from math import comb, lcm
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, TypeVar

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.odds import display
from oddsboard.odds.figures import fraction, percent

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

EXACT_CHANCES = Text("Exact chances", "정확한 확률")
IS_EXACT = Text("{title} (exact)", "{title}(정확한 값)")
NO_WEIGHT = Text(
    "There is nothing to take chances of: some outcome must be possible, and no weight may be negative.",
    "확률을 구할 수 없습니다. 일어날 수 있는 결과가 하나는 있어야 하고, 가중치는 음수일 수 없습니다.",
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

    >>> die = Distribution.uniform(range(1, 7))
    >>> two_dice = die + die
    >>> two_dice[7], two_dice[13], two_dice.mean
    (Fraction(1, 6), Fraction(0, 1), Fraction(7, 1))
    >>> 2 @ die > 9
    Exact chances
      False  83.3%  5/6
      True   16.7%  1/6
    """

    def __init__(self, weights: Mapping[T, Fraction | int], title: Text = EXACT_CHANCES) -> None:
        total = sum(weights.values())
        if total <= 0 or any(weight < 0 for weight in weights.values()):
            raise OddsboardError(NO_WEIGHT)
        outcomes: list[Any] = [outcome for outcome, weight in weights.items() if weight]
        with suppress(TypeError):
            outcomes = sorted(outcomes)
        self._chances: dict[T, Fraction] = {
            outcome: Fraction(weights[outcome]) / total for outcome in outcomes
        }
        self.title = title

    @staticmethod
    def uniform(outcomes: Iterable[U]) -> Distribution[U]:
        """Equally likely outcomes. One that is listed twice is twice as likely."""
        return Distribution(Counter(outcomes))

    @staticmethod
    def of_yes(chance: Fraction, title: Text = EXACT_CHANCES) -> Distribution[bool]:
        """True with this chance, and otherwise False."""
        return Distribution({True: chance, False: 1 - chance}, title)

    @staticmethod
    def binomial(tries: int, chance: Fraction) -> Distribution[int]:
        """How many of so many independent tries succeed."""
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

    def then(self, next_step: Callable[[T], Mapping[U, Fraction]]) -> Distribution[U]:
        """The chances of a second step, whose own chances depend on this outcome."""
        return mix((last, p * q) for first, p in self.items() for last, q in next_step(first).items())

    def given(self, test: Callable[[T], object]) -> Distribution[T]:
        """The chances, once it is known that the outcome passes the test."""
        return Distribution({outcome: chance for outcome, chance in self.items() if test(outcome)})

    def cumulative(self) -> dict[T, Fraction]:
        """Each outcome's chance, together with that of all the smaller ones."""
        return dict(zip(self, accumulate(self.values()), strict=True))

    def _with(self, other: Any, operate: Callable[[Any, Any], Any]) -> Distribution[Any]:
        """The chances of an operation on this outcome and on a number, or on another, independent outcome."""
        if isinstance(other, Integral):
            other = int(other)
        if isinstance(other, Real):
            other = Distribution[Any]({other: 1})
        if not isinstance(other, Distribution):
            return NotImplemented  # type: ignore[no-any-return]
        weights: Counter[Any] = Counter()
        for (first, p), (second, q) in product(self._whole_weights(), other._whole_weights()):
            weights[operate(first, second)] += p * q
        return Distribution(weights)

    def _whole_weights(self) -> list[tuple[T, int]]:
        scale = lcm(*(chance.denominator for chance in self.values()))
        return [(outcome, int(chance * scale)) for outcome, chance in self.items()]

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

    def _compared(self, other: object, compare: Callable[[Any, Any], bool]) -> Distribution[bool]:
        verdicts = self._with(other, compare)
        return verdicts if verdicts is NotImplemented else _Comparison(verdicts)

    __lt__ = partialmethod(_compared, compare=operator.lt)
    __le__ = partialmethod(_compared, compare=operator.le)
    __gt__ = partialmethod(_compared, compare=operator.gt)
    __ge__ = partialmethod(_compared, compare=operator.ge)

    def __rmatmul__(self, times: object) -> Distribution[Any]:
        """The total of so many independent outcomes."""
        if not isinstance(times, Integral) or not 0 <= (count := int(times)) <= MOST_REPEATS:
            raise OddsboardError(NOT_A_COUNT(most=MOST_REPEATS, value=brief(times)))
        weights, one = {0: 1}, self._whole_weights()
        for _ in range(count):
            totals: Counter[Any] = Counter()
            for (total, p), (outcome, q) in product(weights.items(), one):
                totals[operator.add(total, outcome)] += p * q
            weights = totals
        return Distribution(weights)

    def __matmul__(self, other: Distribution[Any]) -> Distribution[Any]:
        """The total of as many of the other's outcomes as this one's says."""
        return self.then(other.__rmatmul__) if isinstance(other, Distribution) else NotImplemented

    def titled(self, title: Text) -> Distribution[T]:
        return Distribution(self, title)

    def expect(self, number: Callable[[Any], Fraction | int]) -> Fraction:
        """The long-run average of a number that follows from the outcome."""
        return sum((number(outcome) * chance for outcome, chance in self.items()), Fraction(0))

    @property
    def mean(self) -> Fraction:
        if not all(isinstance(outcome, int | Fraction) for outcome in self):
            raise OddsboardError(NOT_NUMBERS)
        return self.expect(lambda outcome: outcome)

    @property
    def variance(self) -> Fraction:
        mean = self.mean
        return self.expect(lambda outcome: (outcome - mean) ** 2)

    def quantile(self, share: Fraction | float) -> T:
        """The first outcome by which the chances add up to this share."""
        reached = Fraction(0)
        for outcome, chance in self.items():
            reached += chance
            if reached >= share:
                return outcome
        return list(self)[-1]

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


def mix(parts: Iterable[tuple[U, Fraction]]) -> Distribution[U]:
    """Add up the weights of equal outcomes."""
    weights: dict[U, Fraction] = {}
    for outcome, weight in parts:
        weights[outcome] = weights[outcome] + weight if outcome in weights else weight
    return Distribution(weights)
