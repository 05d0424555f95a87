"""A chart with a line for each seat, turn by turn: of chances to win, or of anything else."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from oddsboard_widgets.colours import ALL_LOSE, SEAT_LINES
from oddsboard_widgets.controls import table
from oddsboard_widgets.html import Node, Phrase, h
from oddsboard_widgets.pieces import named

TURNS_PLAYED = Phrase("Turns played", "지난 차례 수")
AS_TABLE = Phrase("Show as a table", "표로 보기")

WIDTH, HEIGHT = 440, 220
LEFT, RIGHT, TOP, BOTTOM = 10, 428, 18, 180
MOST_ROWS, INK = 30, "currentColor"
_DASHES = (None, "8 4", "2 4", "10 3 2 3", "14 4", "5 5")


def line_chart(
    title: Any,
    names: Mapping[int | None, Any],
    turns: Sequence[int],
    lines: Mapping[int | None, Sequence[Any]],
    top: int,
    written: Callable[[Any], Any],
    dots: Collection[tuple[int, int]] = (),
) -> Node:
    """The chart, its key, and its figures as a table.

    names: each seat's. The seat None is nobody, as when all lose.
    lines: each seat's figures at these turns, from 0 to `top`. Those with a `low` and a `high` get a band.
    dots: the seats and turns to mark.
    """
    first, last = turns[0], turns[-1]

    def x(turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (turn - first) / max(last - first, 1), 1)

    def y(value: Any) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * float(value) / top, 1)

    def course(points: Iterable[tuple[int, Any]]) -> str:
        return " ".join(f"{x(turn):g},{y(value):g}" for turn, value in points)

    marks = []
    for seat, values in lines.items():
        points, stroke = list(zip(turns, values, strict=True)), _stroke(seat)
        if hasattr(values[0], "low"):
            band = [*((turn, p.high) for turn, p in points), *((turn, p.low) for turn, p in reversed(points))]
            marks.append(h("polygon", points=course(band), fill=stroke["stroke"], opacity=0.13))
        marks.append(h("polyline", points=course(points), **stroke))
        for dot in (turn for whose, turn in dots if whose == seat):
            turn, value = points[min(bisect_left(turns, dot), len(points) - 1)]
            marks.append(h("circle", cx=x(turn), cy=y(value), r=4.5, fill=stroke["stroke"], stroke=INK))
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500) if last - first <= 8 * step)
    heights = [Fraction(top * quarter, 4) for quarter in range(5)]
    picture = h(
        "svg",
        (h("path", d=f"M{LEFT} {y(height)}H{RIGHT}", stroke=INK, opacity=0.15) for height in heights),
        marks,
        (
            h("text", written(height), x=LEFT, y=y(height) - 4, text_anchor="start")
            for height in heights[2::2]
        ),
        (h("text", turn, x=x(turn), y=BOTTOM + 17) for turn in range(first, last + 1) if turn % step == 0),
        h("text", TURNS_PLAYED, x=(LEFT + RIGHT) / 2, y=HEIGHT - 4),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        font_size=13,
        fill=INK,
        text_anchor="middle",
        role="img",
        aria_label=title,
    )
    key = h("ul", (h("li", _sample(seat), named(seat, names[seat])) for seat in lines))
    listed = [*range(0, len(turns) - 1, len(turns) // MOST_ROWS + 1), -1]
    rows = ((turns[n], *(written(values[n]) for values in lines.values())) for n in listed)
    columns = TURNS_PLAYED, *(names[seat] for seat in lines)
    as_table = h("details", h("summary", AS_TABLE), table(title, columns, rows))
    return h("section", h("h3", title), picture, key, as_table, key="chart", class_="line-chart")


def _sample(seat: int | None) -> Node:
    return h("svg", h("path", d="M0 5H34", **_stroke(seat)), viewBox="0 0 34 10", aria_hidden=True)


def _stroke(seat: int | None) -> dict[str, str | float | None]:
    """A line has its own dashes as well as its own colour."""
    colour, dashes = (ALL_LOSE, "1 5") if seat is None else (SEAT_LINES[seat % 6], _DASHES[seat % 6])
    ends = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return {"fill": "none", "stroke": colour, "stroke_width": 2.5, "stroke_dasharray": dashes, **ends}
