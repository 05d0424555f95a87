"""The chart of win chances, turn by turn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from oddsboard.engine.text import Text
from oddsboard.odds.figures import percent
from oddsboard.odds.outlook import Outlook
from oddsboard.odds.review.moves import Move
from oddsboard.odds.review.report import CHART_TITLE, TURNS_PLAYED
from oddsboard.odds.work import Work
from oddsboard.screen.odds.pictures import name_of, seat_label
from oddsboard.screen.odds.views import figure
from oddsboard_widgets.colours import ALL_LOSE, SEAT_LINES
from oddsboard_widgets.controls import table
from oddsboard_widgets.html import Node, h

KEY = Text("Shading is the 95% interval. A dot is a fault.", "옅은 띠는 95% 구간, 점은 실수한 곳이에요.")
AS_TABLE = Text("Show as a table", "표로 보기")

WIDTH, HEIGHT = 440, 220
LEFT, RIGHT, TOP, BOTTOM = 44, 428, 10, 180
MOST_ROWS = 30
_DASHES = (None, "8 4", "2 4", "10 3 2 3", "14 4", "5 5")


def charting(points: Sequence[Outlook], faults: Mapping[int, Sequence[Move]]) -> Work[Node]:
    """A line for each seat, with a dot at each of its faults, and a line for all losing if that could happen."""
    names, first, last = points[0].setup.names, points[0].known.turns, points[-1].known.turns
    outcomes = [
        *range(len(names)),
        *([None] if any(point.of(None).value > 0.005 for point in points) else []),
    ]

    def x(turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (turn - first) / max(last - first, 1), 1)

    lines = []
    for seat in outcomes:
        yield
        chances, stroke = [(x(point.known.turns), point.of(seat)) for point in points], _stroke(seat)
        band = [*((at, p.high) for at, p in chances), *((at, p.low) for at, p in reversed(chances))]
        lines.append(h("polygon", points=_course(band), fill=stroke["stroke"], opacity=0.13))
        lines.append(h("polyline", points=_course((at, p.value) for at, p in chances), **stroke))
        for move in () if seat is None else faults.get(seat, ()):
            at, chance = min(chances, key=lambda point: abs(point[0] - x(move.turn - 1)))
            dot = {"cx": at, "cy": _y(chance.value), "r": 4.5}
            lines.append(h("circle", **dot, fill=stroke["stroke"], stroke="currentColor"))
    rows = []
    for point in (*points[: -1 : len(points) // MOST_ROWS + 1], points[-1]):
        yield
        rows.append([point.known.turns, *(figure(point.of(seat)) for seat in outcomes)])
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500) if last - first <= 8 * step)
    heights = [(share, _y(share)) for share in (0, 0.25, 0.5, 0.75, 1)]
    picture = h(
        "svg",
        (h("path", d=f"M{LEFT} {y}H{RIGHT}", stroke="currentColor", opacity=0.15) for _, y in heights),
        (h("text", percent(p, 0), x=LEFT - 6, y=y + 4, text_anchor="end") for p, y in heights[::2]),
        (h("text", turn, x=x(turn), y=BOTTOM + 17) for turn in range(first, last + 1) if turn % step == 0),
        h("text", TURNS_PLAYED, x=(LEFT + RIGHT) / 2, y=HEIGHT - 4),
        lines,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        font_size=13,
        fill="currentColor",
        text_anchor="middle",
        role="img",
        aria_label=CHART_TITLE,
    )
    key = h("ul", (h("li", _sample(seat), seat_label(seat, names)) for seat in outcomes))
    columns = TURNS_PLAYED, *(name_of(seat, names) for seat in outcomes)
    as_table = h("details", h("summary", AS_TABLE), table(CHART_TITLE, columns, rows))
    return h("div", picture, key, h("small", KEY), as_table, key="chart", class_="win-chart")


def _sample(seat: int | None) -> Node:
    return h("svg", h("path", d="M0 5H34", **_stroke(seat)), viewBox="0 0 34 10", aria_hidden=True)


def _stroke(seat: int | None) -> dict[str, str | float | None]:
    """A line has its own dashes as well as its own colour."""
    colour, dashes = (ALL_LOSE, "1 5") if seat is None else (SEAT_LINES[seat % 6], _DASHES[seat % 6])
    ends = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return {"fill": "none", "stroke": colour, "stroke_width": 2.5, "stroke_dasharray": dashes, **ends}


def _y(chance: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * chance, 1)


def _course(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{_y(chance):g}" for x, chance in points)
