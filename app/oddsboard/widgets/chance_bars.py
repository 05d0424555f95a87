"""Bars for chances, as a widget that knows no game."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

import param

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.odds.display import aligned
from oddsboard.odds.estimate import Estimate
from oddsboard.odds.figures import percent
from oddsboard.screen.odds.pictures import interval
from oddsboard_widgets.component import Picture
from oddsboard_widgets.html import Node, h

NOT_A_CHANCE = Text(
    "chances: the chance of {outcome} must be a number from 0 to 1 or an Estimate, not {value}.",
    "chances: {outcome}의 확률은 0부터 1까지의 수이거나 Estimate여야 합니다. 받은 값: {value}",
)


class ChanceBars(Picture):
    """A bar and a percentage for each outcome. A sampled chance shows its 95 % interval too."""

    chances: Any = param.ClassSelector(
        default={},
        class_=Mapping,
        allow_refs=True,
        doc="Each outcome's chance: a number from 0 to 1, or an `Estimate`. A `Distribution` will do.",
    )
    title = param.String(default="", allow_refs=True, doc="What these are the chances of.")

    style_sheets = (*Picture.style_sheets, ("oddsboard.widgets", "chance_bars.css"))

    def __init__(self, chances: Any = None, **parameters: Any) -> None:
        super().__init__(chances={} if chances is None else chances, **parameters)

    @param.depends("chances", watch=True, on_init=True)
    def _check(self) -> None:
        for outcome, chance in self.chances.items():
            if not isinstance(chance, Estimate) and not (
                isinstance(chance, Real) and 0 <= float(chance) <= 1
            ):
                raise OddsboardError(NOT_A_CHANCE(outcome=brief(outcome), value=brief(chance)))

    def in_words(self) -> str:
        rows = [
            (str(outcome), percent(chance.value), interval(chance))
            if isinstance(chance, Estimate)
            else (str(outcome), percent(chance), "")
            for outcome, chance in self.chances.items()
        ]
        return "\n".join([self.title, *aligned(rows)]).lstrip("\n")

    def draw(self) -> Node:
        longest = max((getattr(chance, "high", chance) for chance in self.chances.values()), default=0) or 1
        rows = (_row(str(outcome), chance, float(longest)) for outcome, chance in self.chances.items())
        return h("table", self.title and h("caption", self.title), h("tbody", rows), class_="chance-bars")


def _row(outcome: str, chance: Any, longest: float) -> Node:
    sampled = isinstance(chance, Estimate)
    value = chance.value if sampled else chance
    whisker = sampled and h(
        "i", style=f"left: {chance.low / longest:.1%}; right: {1 - chance.high / longest:.1%}"
    )
    bar = h("span", h("b", style=f"width: {float(value) / longest:.1%}"), whisker, aria_hidden=True)
    figure = percent(value), sampled and h("small", " ", interval(chance))
    return h("tr", h("th", outcome, scope="row"), h("td", bar, class_="track"), h("td", figure))
