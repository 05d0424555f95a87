"""Bars for chances, as a widget."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

import param

from oddsboard_widgets.bars import as_chance, bars
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.data import Chance
from oddsboard_widgets.html import Node
from oddsboard_widgets.svg_text import aligned


class ChanceBars(Component):
    """A bar and a percentage for each outcome. A sampled chance shows its 95 % interval too."""

    chances: Any = param.ClassSelector(
        default={},
        class_=Mapping,
        doc="Each outcome's chance: a number from 0 to 1, or an `Estimate`. A `Distribution` will do.",
    )
    title = param.String(default="", doc="What these are the chances of.")

    holds = "chances"

    def __init__(self, chances: Any = None, **parameters: Any) -> None:
        super().__init__(**parameters if chances is None else {"chances": chances} | parameters)

    @param.depends("chances", watch=True, on_init=True)
    def _check(self) -> None:
        for outcome, chance in self.chances.items():
            value = getattr(chance, "value", chance)
            if not isinstance(chance, Chance) and not (isinstance(value, Real) and 0 <= float(value) <= 1):
                raise self.refusal(
                    f"chances: the chance of {outcome!r} must be a number from 0 to 1 or an Estimate, not {chance!r}.",
                    f"chances: {outcome!r}의 확률은 0부터 1까지의 수이거나 Estimate여야 합니다. 받은 값: {chance!r}",
                )

    def in_words(self) -> str:
        chances = ((str(outcome), as_chance(chance)) for outcome, chance in self.chances.items())
        lines = aligned([(name, chance.figure, chance.spread or "") for name, chance in chances])
        return "\n".join([self.title, *lines]).lstrip("\n")

    @param.depends("chances", "title")
    def draw(self) -> Node:
        named = (
            (outcome if hasattr(outcome, "say") else str(outcome), p) for outcome, p in self.chances.items()
        )
        return bars(named, self.title)
