"""Chances as a table with bars. It needs no style sheet, so a saved notebook shows it too."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import interval, percent
from oddsboard_widgets.html import Node, h

_TRACK = (
    "display: block; position: relative; height: 0.85em; border-radius: 4px; background: var(--sunken, #8882)"
)
_FILL = "display: block; min-width: 1px; height: 100%; border-radius: 4px; forced-color-adjust: none"
_WHISKER = "position: absolute; top: calc(50% - 1px); height: 2px; background: currentColor"


def as_chance(given: Any) -> Chance:
    """A number from 0 to 1, or an estimate with `value`, `low` and `high`, with its figures written out."""
    if isinstance(given, Chance):
        return given
    value = getattr(given, "value", given)
    if getattr(given, "low", value) == getattr(given, "high", value):
        return Chance(float(value), percent(value))
    return Chance(float(value), percent(value), given.low, given.high, interval(given))


def bars(
    rows: Iterable[tuple[Any, Any]], caption: Any = None, headings: Sequence[Any] = (), longest: float = 0
) -> Node:
    """A row for each label and its chance.

    headings: those of the labels and the chances. longest: what fills a bar. By default, the greatest does.
    """
    chances = [(label, as_chance(chance)) for label, chance in rows]
    longest = longest or max((chance.high or chance.value for _, chance in chances), default=0) or 1
    columns = (h("th", heading, scope="col", colspan=span) for span, heading in enumerate(headings, 1))
    return h(
        "table",
        h("caption", caption) if caption else None,
        h("thead", h("tr", columns)) if headings else None,
        h("tbody", (_row(label, chance, longest) for label, chance in chances)),
        class_="chance-bars",
    )


def _row(label: Any, chance: Chance, longest: float) -> Node:
    colour = "var(--accent, #2f7fc1)" if chance.seat is None else f"var(--seat-{chance.seat})"
    fill = h("b", style=f"{_FILL}; width: {max(chance.value, 0) / longest:.1%}; background: {colour}")
    whisker = None
    if chance.low is not None and chance.high is not None:
        ends = f"left: {max(chance.low, 0) / longest:.1%}; right: {1 - chance.high / longest:.1%}"
        whisker = h("i", style=f"{_WHISKER}; {ends}")
    return h(
        "tr",
        h("th", label, scope="row"),
        h(
            "td",
            h("span", fill, whisker, style=_TRACK, aria_hidden=True),
            style="width: 50%; min-width: 2.5em",
        ),
        h("td", chance.figure, chance.spread and h("small", " ", chance.spread), style="white-space: nowrap"),
        class_=None if chance.seat is None else "of-a-seat",
    )
