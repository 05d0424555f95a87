"""A ready-made board: spaces joined by lines, with pawns on them."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil, dist, sqrt
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.kit.phrases import as_text
from oddsboard.screen.marks import INK, Spot
from oddsboard_widgets.html import Node, h, message
from oddsboard_widgets.pieces import seat_colour

BAD_SPACES = Text(
    "A track's spaces are a count from 2 to {most}, or as many different points (x, y). Got {value}.",
    "Track의 spaces는 2부터 {most}까지의 수이거나 그만큼의 서로 다른 점 (x, y)여야 합니다. 받은 값: {value}",
)
OFF_THE_TRACK = Text(
    "The track's lines or names have the space {space}, but its spaces are 0 to {last}.",
    "Track의 lines나 names에 없는 칸이 있습니다: {space}. 칸은 0부터 {last}까지입니다.",
)
BAD_PAWNS = Text(
    "A track's pawns(state, seat) gives a space from 0, None, or a list of those. It gave {value}.",
    "Track의 pawns(state, seat)는 0 이상의 칸 번호, None, 또는 그 리스트를 돌려줘야 합니다. 돌려준 값: {value}",
)

SIDE, EDGE, LARGEST_RADIUS = 600, 22, 34
MOST_SPACES = 1024
FELT, LINE, STONE, NAMED = "#1d5c47", "#8fbfa5", "#fff8e6", "#f2c75b"
_PAWN = "M-17 20C-17 6-9 0-6-7a10 10 0 1 1 12 0C9 0 17 6 17 20z"

Point = tuple[float, float]
Spaces = int | Sequence[Point]


@dataclass(frozen=True, eq=False)
class Track:
    """A board of numbered spaces, from 0.

    spaces: how many, for a winding track; or each one's (x, y), in any unit, with y running down. It may be a
        function of the edition.
    pawns: from a state and a seat, the space of its pawn, or a list for several. None is off the board, and a
        number past the end stands on the last space.
    lines: the runs of spaces that are joined. By default one line goes through them all.
    names: a word or two in place of some spaces' numbers. -1 is the last space.
    """

    spaces: Spaces | Callable[[Any], Spaces]
    pawns: Callable[[Any, int], int | Sequence[int | None] | None]
    lines: Sequence[Sequence[int]] | None = None
    names: Mapping[int, str | Text] = field(default_factory=dict)

    def mapped(self, edition: Any) -> TrackMap:
        spaces = self.spaces(edition) if callable(self.spaces) else self.spaces
        try:
            fixed = spaces if isinstance(spaces, int) else tuple((float(x), float(y)) for x, y in spaces)
        except (TypeError, ValueError):
            raise OddsboardError(BAD_SPACES(most=MOST_SPACES, value=brief(spaces))) from None
        return _mapped(self, fixed)

    def places(self, known: Any, seat: int) -> list[int | None]:
        """Where each of a seat's pawns stands."""
        given, last = self.pawns(known, seat), len(self.mapped(known.edition).points) - 1
        pawns = list(given) if isinstance(given, list | tuple) else [given]
        if not all(space is None or (type(space) is int and space >= 0) for space in pawns):
            raise OddsboardError(BAD_PAWNS(value=brief(given)))
        return [min(space, last) if isinstance(space, int) else None for space in pawns]


class TrackMap:
    """A track laid out in its picture."""

    def __init__(
        self, points: Sequence[Point], lines: Sequence[Sequence[int]], names: Mapping[int, Text]
    ) -> None:
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
        gap, span = min(dist(*pair) for pair in combinations(points, 2)), max(right - left, bottom - top)
        scale = (SIDE - 2 * EDGE) / (span + gap)
        self.points = [
            (
                round(SIDE / 2 + scale * (x - (left + right) / 2), 1),
                round(SIDE / 2 + scale * (y - (top + bottom) / 2), 1),
            )
            for x, y in points
        ]
        self.radius = radius = round(min(0.42 * gap * scale, LARGEST_RADIUS), 1)
        self.spots = {
            space: Spot(x - radius, y - radius, 2 * radius, 2 * radius, radius, (x, y + radius - 2))
            for space, (x, y) in enumerate(self.points)
        }
        self._lines = lines
        self.ground = h(
            "g",
            h("rect", width=SIDE, height=SIDE, rx=18, fill=FELT),
            h(
                "g",
                map(self._line, lines),
                fill="none",
                stroke=LINE,
                stroke_width=radius / 3,
                stroke_linejoin="round",
            ),
            (self._space(space, names.get(space)) for space in self.spots),
            region="ground",
        )

    def _line(self, spaces: Sequence[int]) -> Node:
        return h("polyline", points=" ".join("{:g},{:g}".format(*self.points[space]) for space in spaces))

    def _space(self, space: int, name: Text | None) -> Node:
        (x, y), radius = self.points[space], self.radius
        letters = max(len(name.en) * 0.8, len(name.ko) if name.ko != name.en else 0) if name else 2
        size = min(0.8 * radius, 1.8 * radius / max(letters, 1))
        stone = h("circle", cx=x, cy=y, r=radius, fill=NAMED if name else STONE, stroke="#0005")
        label = h(
            "text", name or space, x=x, y=y + size * 0.36, font_size=size, fill="#5f5648" if not name else INK
        )
        return h("g", stone, label, data_send=message("space", space))

    def pawns(self, places: Sequence[Sequence[int | None]]) -> list[Node]:
        """The pawns, from where each seat's stand. A seat's pawns on one space are one stack."""
        drawn = []
        for seat, spaces in enumerate(places):
            for space, count in Counter(space for space in spaces if space is not None).items():
                sharing = [other for other, theirs in enumerate(places) if space in theirs]
                size = max(self.radius * (1 if len(sharing) == 1 else 0.72), 16)
                columns = min(len(sharing), 2 if len(sharing) <= 4 else 3)
                row, column = divmod(sharing.index(seat), columns)
                offset = (
                    1.7 * size * (column - (columns - 1) / 2),
                    2.3 * size * (row - (len(sharing) > columns) / 2),
                )
                x, y = self.points[space]
                token = _token(seat, count, size, offset)
                drawn.append(
                    h("g", token, id=pawn_id(seat, spaces.index(space)), style=f"translate: {x:g}px {y:g}px")
                )
        return drawn

    def way(self, start: int, end: int) -> list[Point]:
        """The points that a pawn hops through: along the lines if that is a short way forward, or else straight."""
        ways, seen = deque([[start]]), {start}
        while ways and len(ways[0]) <= 13:
            way = ways.popleft()
            if way[-1] == end:
                return [self.points[space] for space in way]
            onward = {to for line in self._lines for at, to in pairwise(line) if at == way[-1]} - seen
            seen |= onward
            ways += ([*way, space] for space in sorted(onward))
        return [self.points[start], self.points[end]]


def pawn_id(seat: int, pawn: int) -> str:
    return f"pawn-{seat}-{pawn}"


def _token(seat: int, count: int, size: float, offset: Point) -> Node:
    """A pawn, or a stack of them. Its shape sets it apart from the spaces, which have numbers too."""
    tally = count > 1 and h(
        "g",
        h("rect", x=-15, y=-9, width=30, height=18, rx=9, fill=INK, stroke="#fff"),
        h("text", f"×{count}", y=5.5, font_size=16, fill="#fff"),
        transform="translate(0 -17)",
    )
    return h(
        "g",
        h("ellipse", cy=19, rx=19, ry=6, fill="#0007"),
        h("path", d=_PAWN, fill=seat_colour(seat), stroke=INK, stroke_width=2.5, stroke_linejoin="round"),
        h("text", seat + 1, y=15.5, font_size=19, fill=INK),
        tally,
        transform=f"translate({offset[0]:.1f} {offset[1]:.1f}) scale({size / 20:.2f})",
    )


@lru_cache(maxsize=16)
def _mapped(track: Track, spaces: int | tuple[Point, ...]) -> TrackMap:
    count = spaces if isinstance(spaces, int) else len(spaces)
    if not 2 <= count <= MOST_SPACES or (not isinstance(spaces, int) and len(set(spaces)) < count):
        raise OddsboardError(BAD_SPACES(most=MOST_SPACES, value=brief(spaces)))
    lines = [range(count)] if track.lines is None else track.lines
    for space in (
        *(space for line in lines for space in line),
        *(space for space in track.names if space != -1),
    ):
        if space not in range(count):
            raise OddsboardError(OFF_THE_TRACK(space=brief(space), last=count - 1))
    names = {space % count: as_text(name, f"names[{space}]") for space, name in track.names.items()}
    return TrackMap(_winding(count) if isinstance(spaces, int) else spaces, lines, names)


def _winding(count: int) -> list[Point]:
    """The points of a winding track: from the bottom left, to and fro, upwards."""
    width = ceil(sqrt(count))
    rows_and_columns = (divmod(space, width) for space in range(count))
    return [(width - 1 - column if row % 2 else column, -row) for row, column in rows_and_columns]
