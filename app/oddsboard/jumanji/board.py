"""Draw the jungle board as SVG. It needs no style sheet, so the same drawing serves as a still picture."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees
from random import Random
from typing import Any

from oddsboard.jumanji.edition import BLANK, CURSE, JUNGLE, RHINO, Cell, Edition
from oddsboard.jumanji.state import JumanjiState
from oddsboard_widgets.html import Node, asset, h, message

CELL = 40
FRAME = 14

Point = tuple[float, float]

# For each seat: its pawn (as in theme.css), its trail and its stones. Then a trail that nobody walks.
_COLOURS = [
    ("#f2715e", "#b8402f", "#fbd9c9"),
    ("#5db2f5", "#2a72b5", "#d3e8f7"),
    ("#f5c93f", "#b98a10", "#fbf0bf"),
    ("#c79bf2", "#7f52b8", "#e9dcf7"),
]
_UNUSED = ("", "#3a5a44", "#6f8a72")
_GREENS = ("#1f6b3c", "#2b8247", "#185a35", "#3d9450")
_INK = "#1b1408"


def art() -> Any:
    return asset("oddsboard.jumanji", "art.svg")


def picture(name: str, **attributes: Any) -> Node:
    """One of the drawings in art.svg, for use among text."""
    return h("svg", h("use", href=f"#j-{name}"), viewBox="0 0 48 48", aria_hidden=True, **attributes)


def centre_of(cell: Cell) -> Point:
    return FRAME + (cell[1] + 0.5) * CELL, FRAME + (cell[0] + 0.5) * CELL


def point_of(state: JumanjiState, seat: int, step: int) -> Point:
    return centre_of(state.table.edition.paths[state.table.corners[seat]][step])


def board(state: JumanjiState, labels: Mapping[Hashable, Any] = {}, **attributes: Any) -> Node:
    """`labels` go on steps of the current player's path."""
    edition, corners = state.table.edition, state.table.corners
    side = edition.size * CELL + 2 * FRAME
    pawns = [_pawn(state, seat) for seat in range(state.seats)]
    figures = [_label(point_of(state, state.current, int(str(step))), text) for step, text in labels.items()]
    return h(
        "svg",
        _ground(edition, corners),
        h("g", h("g", _way_ahead(state)), h("g", _rhino(state), pawns), h("g", figures)),
        viewBox=f"0 0 {side} {side}",
        font_weight=700,
        text_anchor="middle",
        **attributes,
    )


@lru_cache(maxsize=8)
def _ground(edition: Edition, corners: tuple[int, ...]) -> Node:
    side = edition.size * CELL + 2 * FRAME
    colours = [_COLOURS[corners.index(corner)] if corner in corners else _UNUSED for corner in range(4)]
    rim = {"x": 7, "y": 7, "width": side - 14, "height": side - 14, "rx": 12, "fill": "none"}
    drawn_last_on_top = sorted(range(4), key=lambda corner: corner in corners)
    return h(
        "g",
        art(),
        h("rect", width=side, height=side, rx=18, fill="url(#j-ground)"),
        _undergrowth(edition),
        h("rect", stroke="url(#j-wood)", stroke_width=14, **rim),
        h("rect", stroke="#2e1a08", stroke_width=4, stroke_dasharray="3 9 14 9", opacity=0.55, **rim),
        [_trail(edition.paths[corner], colours[corner][1]) for corner in drawn_last_on_top],
        [_stones(edition, corner, colours[corner], corner in corners) for corner in drawn_last_on_top],
        _crossings(edition, corners),
        _gem(centre_of(edition.paths[0][-1])),
        region="ground",
    )


def _undergrowth(edition: Edition) -> list[Node]:
    rng, trodden = Random(0), {cell for path in edition.paths for cell in path}
    wild = [(row, column) for row in range(edition.size) for column in range(edition.size)]
    return [
        h(
            "use",
            href="#j-bush",
            fill=rng.choice(_GREENS),
            transform=f"translate({x} {y}) rotate({rng.randrange(360)})",
        )
        for x, y in (centre_of(cell) for cell in wild if cell not in trodden)
    ]


def _line(points: Sequence[Point], **attributes: Any) -> Node:
    course = " ".join(f"{x:g},{y:g}" for x, y in points)
    return h(
        "polyline", points=course, fill="none", stroke_linejoin="round", stroke_linecap="round", **attributes
    )


def _trail(path: tuple[Cell, ...], colour: str) -> list[Node]:
    points = [centre_of(cell) for cell in path]
    return [_line(points, stroke="#07170e", stroke_width=38), _line(points, stroke=colour, stroke_width=34)]


def _stones(edition: Edition, corner: int, colours: tuple[str, str, str], walked: bool) -> Node:
    points = [centre_of(cell) for cell in edition.paths[corner]]
    stones = []
    for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(points)):
        kind, heading = edition.spaces[step], degrees(atan2(next_y - y, next_x - x))
        drawing = space(kind, colours, heading) if walked else h("circle", r=9, fill=colours[2], opacity=0.5)
        tap = message("open", "space", kind) if walked else None
        stones.append(h("g", drawing, transform=f"translate({x:g} {y:g})", data_send=tap))
    return h("g", stones)


def _crossings(edition: Edition, corners: tuple[int, ...]) -> list[Node]:
    """A blank space on several paths shows an arm of each path's colour, in place of an arrow."""
    arms: dict[Cell, list[Node]] = {}
    for seat, corner in enumerate(corners):
        path = edition.paths[corner]
        for step in (step for step, kind in enumerate(edition.spaces) if kind == BLANK):
            x, y = centre_of(path[step])
            ends = [centre_of(cell) for cell in path[step - 1 : step + 2]]
            arm = [(x + (end_x - x) / 5, y + (end_y - y) / 5) for end_x, end_y in ends]
            arms.setdefault(path[step], []).append(_line(arm, stroke=_COLOURS[seat][1], stroke_width=5))
    return [
        h("g", h("circle", cx=x, cy=y, r=15.5, fill="#fff8e6"), arms[cell], pointer_events="none")
        for cell, (x, y) in ((cell, centre_of(cell)) for cell in arms if len(arms[cell]) > 1)
    ]


def space(kind: str, colours: tuple[str, str, str] = _COLOURS[2], heading: float = 0) -> list[Node]:
    """One space, about the origin. Each kind has its own shape as well as its own colour."""
    edge = {"stroke": "#fff3d6", "stroke_width": 1.5}
    if kind == CURSE:
        numbers = h("text", "5·8", y=5.5, font_size=15.5, fill="#fff", letter_spacing=-0.5)
        return [h("path", d="M0-19L17-9V9L0 19-17 9V-9z", fill="#2b1238", **edge), numbers]
    if kind == JUNGLE:
        palm = h("use", href="#j-palm", x=-14, y=-14, width=28, height=28)
        return [h("rect", x=-17, y=-17, width=34, height=34, rx=6, fill="#0d4a26", **edge), palm]
    if kind == RHINO:
        return [
            h("circle", r=17.5, fill="#39424a", **edge),
            h("use", href="#j-rhino", x=-13, y=-14, width=26, height=26),
        ]
    turned = f"rotate({heading:g})"
    if kind == BLANK:
        arrow = h(
            "path",
            d="M-2-5l5 5-5 5",
            fill="none",
            stroke=colours[1],
            stroke_width=2.5,
            stroke_linecap="round",
            opacity=0.6,
            transform=turned,
        )
        return [h("circle", r=14, cy=1.5, fill="#0004"), h("circle", r=13.5, fill=colours[2]), arrow]
    return [
        h("circle", r=18, fill=colours[0], **edge),
        h("path", d="M-6-9L10 0-6 9z", fill=_INK, transform=turned),
    ]


def _gem(point: Point) -> Node:
    return h(
        "g",
        h("circle", r=31, fill="url(#j-wood)", stroke="#2e1a08", stroke_width=2),
        h("circle", r=26.5, fill="none", stroke="#f0c56a", stroke_width=3, stroke_dasharray="3 3.94"),
        h("circle", r=22, fill="url(#j-gem)", stroke="#2e1a08", stroke_width=2),
        transform=f"translate({point[0]:g} {point[1]:g})",
        data_send=message("open", "space", "C"),
    )


def _way_ahead(state: JumanjiState) -> list[Node]:
    """A ring on each space that the current player's roll can reach, so that the eye finds their path."""
    if state.result or state.phase.name != "turn":
        return []
    here = state.positions[state.current]
    ahead = (
        point_of(state, state.current, step)
        for step in range(here + 1, min(here + 8, state.table.centre) + 1)
    )
    return [
        h("circle", cx=x, cy=y, r=18.5, fill="none", stroke="#fff", stroke_width=2.5, class_="ahead")
        for x, y in ahead
    ]


def _placed(name: str, point: Point, *drawing: Any, **attributes: Any) -> Node:
    return h("g", h("g", drawing, **attributes), id=name, style=f"translate: {point[0]:g}px {point[1]:g}px")


def pawn(seat: int) -> list[Node]:
    return [
        h("ellipse", cy=17, rx=18, ry=7, fill="#0008"),
        h("use", href="#j-pawn", fill="#fff", stroke="#fff", stroke_width=8, stroke_linejoin="round"),
        h("use", href="#j-pawn", fill=_COLOURS[seat][0], stroke=_INK, stroke_width=2.5),
        h("ellipse", cx=-3, cy=-17, rx=3.5, ry=2.5, fill="#fff9"),
        h("text", seat + 1, y=14, font_size=18, fill=_INK),
    ]


def _pawn(state: JumanjiState, seat: int) -> Node:
    point = point_of(state, seat, state.positions[seat])
    return _placed(f"pawn-{seat}", point, pawn(seat), class_=["pawn", seat == state.current and "current"])


def _rhino(state: JumanjiState) -> Node:
    """In front of the pawn that it blocks, or at home beside the centre."""
    if (seat := state.blocked) is None:
        x, y = point_of(state, 0, state.table.centre)
        point = x + CELL, y - CELL
    else:
        point = point_of(state, seat, min(state.positions[seat] + 1, state.table.centre))
    ring = h("circle", r=20, fill="#e9e2d0" if seat is None else "#c22b1d", stroke=_INK, stroke_width=2.5)
    return _placed("rhino", point, ring, h("use", href="#j-rhino", x=-20, y=-23, width=42, height=42))


def _label(point: Point, text: Any) -> Node:
    plate = h("rect", x=-20, y=-8, width=40, height=16, rx=6, fill="#fff", stroke=_INK, stroke_width=1.5)
    figure = h("text", text, y=4.6, font_size=13, fill=_INK, textLength=36, lengthAdjust="spacingAndGlyphs")
    return h("g", plate, figure, transform=f"translate({point[0]:g} {point[1] + 15:g})")


def cover() -> Node:
    """The picture on the box."""
    rng = Random(5)
    leaves = [
        h(
            "use",
            href="#j-bush",
            fill=rng.choice(_GREENS),
            transform=f"translate({x} {y}) rotate({rng.randrange(360)}) scale({rng.uniform(1.5, 2.6):.1f})",
        )
        for x, y in [
            *((x, y) for x in range(0, 401, 50) for y in (-8, 250)),
            *((x, y) for x in (-5, 405) for y in range(40, 220, 45)),
        ]
    ]
    ways = [
        [
            (200, 120),
            (200 + 60 * dx, 120 + 14 * dy),
            (200 + 92 * dx, 120 + 62 * dy),
            (200 + 220 * dx, 120 + 70 * dy),
        ]
        for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    trails = [
        (
            _line(way, stroke=colours[1], stroke_width=24),
            _line(way, stroke=colours[2], stroke_width=16, stroke_dasharray="0 24"),
        )
        for way, colours in zip(ways, _COLOURS, strict=True)
    ]
    pawns = [
        h("g", pawn(seat), transform=f"translate({way[2][0]} {way[2][1] - 10})")
        for seat, way in enumerate(ways)
    ]
    gem = h("g", _gem((0, 0)).children, transform="translate(200 120) scale(2)")
    ground = h("rect", width=400, height=240, fill="url(#j-ground)")
    picture = art(), ground, trails, leaves, gem, pawns
    return h("svg", picture, viewBox="0 0 400 240", aria_hidden=True, font_weight=700, text_anchor="middle")
