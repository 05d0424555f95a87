"""The chart of win chances, turn by turn."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from oddsboard.engine.text import Text
from oddsboard.odds.estimate import Estimate
from oddsboard.odds.figures import percent
from oddsboard.odds.review import timeline
from oddsboard.odds.review.timeline import PASSES, Point, Timeline
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.dialogs import OddsDialog, progress
from oddsboard.screen.odds.pictures import interval, name_of, seat_label
from oddsboard_widgets.colours import ALL_LOSE, SEAT_LINES
from oddsboard_widgets.controls import table
from oddsboard_widgets.html import Node, h

TURNS_PLAYED = Text("Turns played", "지난 차례 수")
CHART_HELP = Text(
    "Sampled: each point is {samples:,} games or more. The shading is its 95% interval.",
    "점마다 {samples:,}판 이상 모의실험한 값이에요. 옅은 띠는 95% 구간이에요.",
)
NO_TURNS_YET = Text("The chart begins once a turn has been played.", "한 차례가 지나면 그래프가 그려져요.")
AS_TABLE = Text("Show as a table", "표로 보기")

WIDTH, HEIGHT = 440, 220
LEFT, RIGHT, TOP, BOTTOM = 44, 428, 10, 180
_DASHES = (None, "8 4", "2 4", "10 3 2 3", "14 4", "5 5")


class WinChart:
    """A line for each outcome, over the first steps of a game. It is rough at first, and each pass sharpens it.

    outcomes: each seat, and None if all can lose.
    """

    def __init__(self, line: Timeline, count: int, outcomes: Sequence[int | None]) -> None:
        self.points, self.outcomes, self._names = line.points(count), outcomes, line.feed.setup.names
        self._passes = self._sampled = 0
        self._drawn: Node | None = None

    def sampling(self, passes: int) -> Work[None]:
        """Until so many of the passes are done."""
        for samples in PASSES[self._passes : passes]:
            for point in self.points:
                yield from timeline.sampling([point], samples)
                self._sampled += 1
            self._passes += 1
            self._drawn = h(
                "div", self.picture(), self._key(), self._table(), key="chart", class_="win-chart"
            )

    def draw(self) -> list[Node | None]:
        if len(self.points) < 2:
            return [h("p", NO_TURNS_YET)]
        done = self._sampled / len(PASSES) / len(self.points)
        return [self._drawn, progress(words.SAMPLING, done) if done < 1 else None]

    def picture(self, ink: str = "currentColor") -> Node:
        """An SVG that needs no style sheet."""
        first, last = self.points[0].turns, self.points[-1].turns
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500) if last - first <= 8 * step)
        heights = [(share, _y(share)) for share in (0, 0.25, 0.5, 0.75, 1)]
        turns = [turn for turn in range(first, last + 1) if turn % step == 0]
        return h(
            "svg",
            (h("path", d=f"M{LEFT} {y}H{RIGHT}", stroke=ink, opacity=0.15) for _, y in heights),
            (h("text", percent(p, 0), x=LEFT - 6, y=y + 4, text_anchor="end") for p, y in heights[::2]),
            (h("text", turn, x=self._x(turn), y=BOTTOM + 17) for turn in turns),
            h("text", TURNS_PLAYED, x=(LEFT + RIGHT) / 2, y=HEIGHT - 4),
            map(self._line, self.outcomes),
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            font_size=13,
            fill=ink,
            text_anchor="middle",
            role="img",
            aria_label=words.CHART_TITLE,
        )

    def _x(self, turn: int) -> float:
        first, last = self.points[0].turns, self.points[-1].turns
        return round(LEFT + (RIGHT - LEFT) * (turn - first) / max(last - first, 1), 1)

    def _line(self, seat: int | None) -> Node:
        chances = [(self._x(point.turns), point.chances.of(seat)) for point in self.points]
        band = [*((x, p.high) for x, p in chances), *((x, p.low) for x, p in reversed(chances))]
        return h(
            "g",
            h("polygon", points=_course(band), fill=stroke_of(seat)["stroke"], opacity=0.13),
            h("polyline", points=_course((x, p.value) for x, p in chances), **stroke_of(seat)),
        )

    def _key(self) -> Node:
        def sample(seat: int | None) -> Node:
            return h("svg", h("path", d="M0 5H34", **stroke_of(seat)), viewBox="0 0 34 10", aria_hidden=True)

        return h("ul", (h("li", sample(seat), seat_label(seat, self._names)) for seat in self.outcomes))

    def _table(self) -> list[Node | None]:
        def row(point: Point) -> list[object]:
            chances = [point.chances.of(seat) for seat in self.outcomes]
            cells = (
                [percent(chance.value, 0), isinstance(chance, Estimate) and h("small", " ", interval(chance))]
                for chance in chances
            )
            return [point.turns, *cells, words.EXACT if point.chances.exact else f"{point.chances.samples:,}"]

        columns = TURNS_PLAYED, *(name_of(seat, self._names) for seat in self.outcomes), words.GAMES
        fewest = min((point.chances.samples for point in self.points if not point.chances.exact), default=0)
        return [
            h("p", h("small", CHART_HELP(samples=fewest))) if fewest else None,
            h(
                "details",
                h("summary", AS_TABLE),
                table(words.CHART_TITLE, columns, map(row, self.points)),
            ),
        ]


class ChartDialog(OddsDialog):
    title = words.CHART_TITLE
    wide = True

    def __init__(self, chart: WinChart) -> None:
        self._chart = chart

    def working(self) -> Work[None]:
        return self._chart.sampling(len(PASSES))

    def content(self) -> list[Node | None]:
        return self._chart.draw()


def stroke_of(seat: int | None) -> dict[str, str | float | None]:
    """A line has its own dashes as well as its own colour."""
    colour, dashes = (ALL_LOSE, "1 5") if seat is None else (SEAT_LINES[seat % 6], _DASHES[seat % 6])
    ends = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return {"fill": "none", "stroke": colour, "stroke_width": 2.5, "stroke_dasharray": dashes, **ends}


def _y(chance: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * chance, 1)


def _course(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{_y(chance):g}" for x, chance in points)
