"""The jungle board: its ground, its trails and its pawns."""

from __future__ import annotations

from functools import cache, lru_cache
from math import cos, dist, radians, sin
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.jumanji import rules
from oddsboard.jumanji.edition import BLANK, CENTRE, CURSE, JUNGLE, RHINO, Edition
from oddsboard.jumanji.screen import scenery
from oddsboard.jumanji.screen.scenery import GREENS, plant
from oddsboard.jumanji.screen.trails import curve, label_places, layout_of
from oddsboard.jumanji.state import JumanjiState
from oddsboard_widgets.data import Pawn, Position, Space
from oddsboard_widgets.html import Node, asset, h, message
from oddsboard_widgets.pieces import seat_colour

BOARD = Text("The jungle board. {places}.", "정글 게임판. {places}.")
PLACE = Text("{name} is {count} {count:space|spaces} from the centre", "{name:은/는} 가운데까지 {count}칸")

WALLOW = "wallow"
"""The key of the rhino's home."""


class Colours(NamedTuple):
    trail: str
    stone: str


_SEATS = [
    Colours("#c2482f", "#ffe0cf"),
    Colours("#2a76bd", "#d9edfc"),
    Colours("#d9a012", "#fff4c4"),
    Colours("#8657c2", "#eee2fb"),
]
_SIGNS = {CURSE: "curse", JUNGLE: "jungle", RHINO: "rhino"}
_VERGE_GREENS = ("#3f9e4f", "#58b255", "#2f8a49", "#7cbf4e")
_LEAFY_STEPS = 60
_INK = "#1b1408"
_ROUND = {"fill": "none", "stroke_linejoin": "round", "stroke_linecap": "round"}


def art() -> Any:
    return asset("oddsboard.jumanji.screen", "art.svg")


def picture(name: str, **attributes: Any) -> Node:
    """One of the drawings in art.svg, for use among text."""
    return h("svg", h("use", href=f"#j-{name}"), viewBox="0 0 48 48", aria_hidden=True, **attributes)


def on_trail(seat: int, step: int) -> str:
    """The key of a space on one seat's trail."""
    return f"{seat}:{step}"


def position(setup: Setup, known: JumanjiState, seat: int | None, language: str) -> Position:
    """The mover's trail is lit, and the others lie in shade. A plain number is a step of `seat`, or of the mover."""
    edition, corners = known.table.edition, known.table.corners
    pawns: dict[int | str, Pawn] = {"rhino": _rhino(known)}
    for number, step in enumerate(known.positions):
        pawns[number] = Pawn(
            on_trail(number, step), number, _standing(number), current=number == known.current
        )
    places = [PLACE(name=name, count=known.steps_left(number)) for number, name in enumerate(setup.names)]
    return Position(
        spaces=_spaces(edition, corners, known.current if seat is None else seat),
        paths=_paths(len(corners), edition.centre),
        pawns=pawns,
        ground=_lit_ground(edition, corners, known.result.winners if known.result else (known.current,)),
        overlay=_way_ahead(known),
        size=layout_of(edition).side,
        description=BOARD(places=places),
    )


@lru_cache(maxsize=16)
def _spaces(edition: Edition, corners: tuple[int, ...], walker: int) -> dict[int | str, Space]:
    """The ground shows them all."""
    layout = layout_of(edition)

    def trail(seat: int) -> list[Space]:
        places = zip(layout.trails[corners[seat]], label_places(layout, corners[seat]), strict=True)
        return [Space(x, y, 30, 30, picture="", label=label) for (x, y), label in places]

    spaces: dict[int | str, Space] = dict(enumerate(trail(walker)))
    spaces |= {
        on_trail(seat, step): space for seat in range(len(corners)) for step, space in enumerate(trail(seat))
    }
    x, y = layout.glades[0] if layout.glades else (layout.side / 2, 20)
    spaces[WALLOW] = Space(x, y, 30, 30, picture="")
    return spaces


@lru_cache(maxsize=8)
def _paths(seats: int, centre: int) -> tuple[list[str], ...]:
    return tuple([on_trail(seat, step) for step in range(centre + 1)] for seat in range(seats))


@lru_cache(maxsize=32)
def _lit_ground(edition: Edition, corners: tuple[int, ...], lit: tuple[int, ...]) -> Node:
    side = layout_of(edition).side
    shade = h("rect", width=side, height=side, rx=18, fill="#04140b", opacity=0.38)
    light = [h("use", href=f"#{_trail_id(edition, corners, seat)}", key=seat, class_="lit") for seat in lit]
    return h(
        "g", _ground(edition, corners), h("g", shade, light, pointer_events="none"), _heart_and_frame(edition)
    )


def on_paper(edition: Edition) -> Node:
    """The board for four, with no pawns, and on white to save ink."""
    layout, corners = layout_of(edition), (0, 1, 2, 3)
    trails = [_trail(edition, corners, seat) for seat in corners]
    drawing = art(), scenery.landmarks(layout), trails, _heart_and_frame(edition)
    return h(
        "svg", drawing, viewBox=f"0 0 {layout.side} {layout.side}", font_weight=700, text_anchor="middle"
    )


# What stays the same through a game


@lru_cache(maxsize=8)
def _ground(edition: Edition, corners: tuple[int, ...]) -> Node:
    layout = layout_of(edition)
    trails = [_trail(edition, corners, seat) for seat in range(len(corners))]
    return h("g", art(), scenery.floor(layout), trails, region="ground")


@lru_cache(maxsize=32)
def _trail_id(edition: Edition, corners: tuple[int, ...], seat: int) -> str:
    """A trail's id, which says what it draws, as one page can hold the boards of several editions."""
    return f"j-trail-{seat}-of-{len(corners)}-{crc32(f'{edition.route} {edition.spaces}'.encode()):x}"


def _trail(edition: Edition, corners: tuple[int, ...], seat: int) -> Node:
    layout, corner, colours = layout_of(edition), corners[seat], _SEATS[seat]
    points = layout.trails[corner]
    course = curve(points)
    headings = [layout.heading(corner, step) for step in range(edition.centre)]
    others = {point for other in corners if other != corner for point in layout.trails[other]}
    crossings = [h("use", href="#j-crossing", x=x, y=y) for x, y in points[:-1] if (x, y) in others]
    stones = [
        h(
            "g",
            space(kind, seat, heading),
            transform=f"translate({x:g} {y:g})",
            data_send=message("space", step),
        )
        for step, (kind, (x, y), heading) in enumerate(zip(edition.spaces, points, headings, strict=False))
    ]
    return h(
        "g",
        _verge(edition, corner, headings),
        h("path", d=course, stroke="#2e1a08", stroke_width=33, **_ROUND),
        h("path", d=course, stroke=colours.trail, stroke_width=29, **_ROUND),
        crossings,
        stones,
        id=_trail_id(edition, corners, seat),
    )


def _verge(edition: Edition, corner: int, headings: list[float]) -> list[Node]:
    """Leaves along a trail, wherever they would hide no other."""
    layout, rng, leaves = layout_of(edition), Random(corner), []
    stones = [point for trail in layout.trails for point in trail]
    for (x, y), heading in list(zip(layout.trails[corner], headings, strict=False))[:_LEAFY_STEPS]:
        out = heading + rng.choice((-90, 90)) + rng.uniform(-25, 25)
        dx, dy = cos(radians(out)), sin(radians(out))
        tip = x + 34 * dx, y + 34 * dy
        if all(dist(tip, stone) > 26 for stone in stones):
            root = x + 11 * dx, y + 11 * dy
            leaves.append(plant("sprig", root, out + 90, rng.uniform(0.55, 0.8), rng.choice(_VERGE_GREENS)))
    return leaves


def space(kind: str, seat: int, heading: float = 0) -> list[Node]:
    """One space, about the origin. Each kind has its own shape as well as its own colour."""
    colours, turned = _SEATS[seat], f"rotate({heading:.0f})"
    if kind == CENTRE:
        return [plant("heart", (0, 0), scale=0.55)]
    if kind == BLANK:
        return [h("use", href="#j-stone", fill=colours.stone, stroke=colours.trail, transform=turned)]
    if kind in _SIGNS:
        return [h("use", href=f"#j-{_SIGNS[kind]}-space")]
    return [
        h("circle", r=22, fill="#2e1a08"),
        h("circle", r=19, fill=seat_colour(seat), stroke="#fff3d6", stroke_width=2),
        h("path", d="M-6-9L10 0-6 9z", fill=_INK, transform=turned),
    ]


@lru_cache(maxsize=8)
def _heart_and_frame(edition: Edition) -> Node:
    layout = layout_of(edition)
    x, y = layout.centre
    room = dist(layout.centre, layout.trails[0][-2]) - 13
    heart = h("g", plant("heart", (x, y), scale=room / 36), data_send=message("space", edition.centre))
    return h("g", heart, scenery.frame(layout.side), region="heart")


# What moves


def _way_ahead(state: JumanjiState) -> list[Node]:
    """Each space that the mover's die can reach carries its number. A sign keeps its face, and gets a tag."""
    if state.result or state.phase not in (rules.turn, rules.keep_die):
        return []
    layout, corner = layout_of(state.table.edition), state.table.corners[state.current]
    here, numbers = state.positions[state.current], []
    for number, kind in enumerate(state.table.edition.spaces[here + 1 :][: len(rules.NUMBER_DIE)], 1):
        if state.dice and number not in state.dice:
            continue
        x, y = layout.trails[corner][here + number]
        place = f"translate({x:g} {y:g})"
        if kind in _SIGNS:
            dx, dy = layout.sideways(corner, here + number)
            place = f"translate({x - 21 * dx:.0f} {y - 21 * dy:.0f}) scale(.8)"
        plate = h("circle", r=11.5, fill="#fff", stroke=_INK, stroke_width=1.5)
        figure = h("text", number, y=6, font_size=17, fill=_INK)
        numbers.append(h("g", plate, figure, transform=place, class_="ahead"))
    return numbers


def pawn(seat: int) -> list[Node]:
    return [
        h("ellipse", cy=17, rx=18, ry=7, fill="#0008"),
        h("use", href="#j-pawn", fill="#fff", stroke="#fff", stroke_width=8, stroke_linejoin="round"),
        h("use", href="#j-pawn", fill=seat_colour(seat), stroke=_INK, stroke_width=2.5),
        h("ellipse", cx=-3, cy=-17, rx=3.5, ry=2.5, fill="#fff9"),
        h("text", seat + 1, y=14, font_size=18, fill=_INK),
    ]


@cache
def _standing(seat: int) -> Node:
    return h("g", pawn(seat), transform="translate(0 -7) scale(.93)")


def _rhino(known: JumanjiState) -> Pawn:
    """In front of the pawn that it blocks, or at home in its wallow."""
    head = h("use", href="#j-rhino", x=-19, y=-22, width=40, height=40)
    if (seat := known.blocked) is None:
        return Pawn(WALLOW, picture=head)
    ring = h("circle", r=19, fill="#c22b1d", stroke="#fff", stroke_width=2.5)
    ahead = min(known.positions[seat] + 1, known.table.centre)
    point = layout_of(known.table.edition).trails[known.table.corners[seat]][ahead]
    return Pawn(on_trail(seat, ahead), len(_SEATS), [ring, head], point)


def cover() -> Node:
    """The picture on the box."""
    rng = Random(5)
    edge = [(x, y) for x in range(0, 401, 50) for y in (-8, 250)]
    edge += [(x, y) for x in (-5, 405) for y in range(40, 220, 45)]
    leaves = [
        plant("bush", point, rng.randrange(360), rng.uniform(1.5, 2.6), rng.choice(GREENS)) for point in edge
    ]
    ways = [
        [
            (200 + x * across, 120 + y * down)
            for x, y in ((0, 0), (52, 34), (96, 24), (122, 60), (168, 48), (230, 84))
        ]
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    trails = [
        (
            h("path", d=curve(way), stroke="#2e1a08", stroke_width=28, **_ROUND),
            h("path", d=curve(way), stroke=colours.trail, stroke_width=24, **_ROUND),
            h("path", d=curve(way), stroke=colours.stone, stroke_width=16, stroke_dasharray="0 24", **_ROUND),
        )
        for way, colours in zip(ways, _SEATS, strict=True)
    ]
    pawns = [
        h("g", pawn(seat), transform=f"translate({way[3][0]} {way[3][1] - 10})")
        for seat, way in enumerate(ways)
    ]
    ground = [h("rect", width=400, height=240, fill=f"url(#j-{layer})") for layer in ("ground", "thicket")]
    picture = art(), ground, trails, leaves, plant("heart", (200, 120), scale=1.6), pawns
    return h("svg", picture, viewBox="0 0 400 240", aria_hidden=True, font_weight=700, text_anchor="middle")
