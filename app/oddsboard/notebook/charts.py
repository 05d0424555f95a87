"""An analyst's own figures, in the same bars as the odds."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import floor, inf, isfinite, log10
from numbers import Real
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.odds import Average, Estimate
from oddsboard.odds.display import BarRow, BarTable
from oddsboard.odds.guess import Guess
from oddsboard_widgets.figures import fixed, fraction, percent

IS_EXACT = Text("exact {fraction}", "정확한 값 {fraction}")
INTERVAL = Text(
    "95% interval {low} to {high}, {samples:,} {samples:sample|samples}",
    "95% 구간 {low}~{high}, 표본 {samples:,}개",
)
NOT_FIGURES = Text(
    "chart takes a dict from labels to figures, such as dict(first=runs.win_chances[0]). It got {value}.",
    "chart에는 dict(first=runs.win_chances[0])처럼 이름마다 값을 담은 dict를 주세요. 받은 값: {value}",
)
NOT_A_FIGURE = Text(
    "The bar {label} needs an Estimate, an Average or a number, of 0 or more. It got {value}.",
    "막대 {label}에는 0 이상인 Estimate, Average 또는 수가 필요합니다. 받은 값: {value}",
)

Figure = Estimate | Guess | Average | Fraction | float


class Chart(BarTable):
    """Bars that show by themselves, in a terminal or a notebook."""

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_html_(self) -> str:
        return self.as_html()


def chart(figures: Mapping[Any, Figure], title: str = "") -> Chart:
    """A bar for each label. A sampled figure brings its interval, and a `Fraction` is marked as exact.

    >>> chart({"sampled": Estimate(240, 1000), "in theory": Fraction(1, 4)}, "Two heads")
    Two heads
      sampled    24%  95% interval 21.5% to 26.7%, 1,000 samples
      in theory  25%  exact 1/4
    """
    if not isinstance(figures, Mapping) or not figures:
        raise OddsboardError(NOT_FIGURES(value=brief(figures)))
    for label, figure in figures.items():
        if not isinstance(figure, Estimate | Guess | Average | Real) or not 0 <= float(figure) < inf:
            raise OddsboardError(NOT_A_FIGURE(label=brief(label), value=brief(figure)))
    chances = all(
        isinstance(figure, Estimate | Guess | Fraction) and float(figure) <= 1 for figure in figures.values()
    )
    return Chart(str(title), [_row(str(label), figure, chances) for label, figure in figures.items()])


def _row(label: str, figure: Figure, is_chance: bool) -> BarRow:
    value, written = float(figure), percent if is_chance else _amount
    if not isinstance(figure, Estimate | Guess | Average):
        note = str(IS_EXACT(fraction=fraction(figure))) if isinstance(figure, Fraction) else ""
        return BarRow(label, value, (written(value), note))
    low, high = figure.low, figure.high
    note = str(INTERVAL(low=written(low), high=written(high), samples=figure.samples))
    return BarRow(label, value, (written(value), note), (max(low, 0), high) if isfinite(high) else None)


def _amount(number: float) -> str:
    """Three significant digits, or more if the number has more before its point."""
    places = max(2 - floor(log10(abs(number))), 0) if number and isfinite(number) else 0
    return fixed(number, places).rstrip("0").rstrip(".") if places else fixed(number, 0)
