"""The night-time board: its ground, its spaces and its pawns."""

from __future__ import annotations

from functools import cache, lru_cache, partial
from math import dist
from typing import NamedTuple

from oddsboard.city.edition import LAND, PANZER, TOP_LEVEL, Edition
from oddsboard.city.screen import art
from oddsboard.city.screen.art import INK, LAMP, PINK
from oddsboard.city.state import CityState
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard_widgets.board_picture import svg
from oddsboard_widgets.data import Pawn, Point, Position, Space
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import seat_colour

BOARD = Text("The board. {places}.", "게임판. {places}.")
PLACE = Text("{name} is on {space}", "{name:은/는} {space}")
FREE_LAND = Text("{space}, for sale at {amount}", "{space}, 땅값 {amount}")
OWNED_LAND = Text(
    "{space}, {name}'s, level {level}, toll {amount}", "{space}, {name}의 땅, {level}단계, 통행료 {amount}"
)
LOADED_PANZER = Text("{space}, {bullets} {bullets:bullet|bullets}", "{space}, 총알 {bullets}발")

DEPTH, NARROWEST, SMALLEST_MIDDLE = 62, 48, 336
LARGEST_NAME, SMALLEST_NAME = 11, 7.5
APART = 17.9
"""Pawns that are nearer than this hide each other's numbers."""

NEON = {
    "start": "#7dffb0",
    "prison": "#c3c9e6",
    "workshop": "#ffb061",
    "helicopter": "#6fe3ff",
    "exchange": PINK,
    "police": "#8db4ff",
    "chance": LAMP,
    "tax": "#ff9a8c",
    "panzer": "#c4ef6b",
}


class Cell(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    inwards: Point
    """The way to the middle of the board. It is (0, 0) for a corner."""


def middle(size: int) -> int:
    return max(SMALLEST_MIDDLE, NARROWEST * (size // 4 - 1))


@lru_cache(maxsize=8)
def cells(size: int) -> list[Cell]:
    """Clockwise from Start, at the top left."""
    inner, last = middle(size), size // 4
    step = inner / (last - 1)
    starts = [0, *(DEPTH + step * n for n in range(last))]
    lengths = [DEPTH, *[step] * (last - 1), DEPTH]
    found = []
    for space in range(size):
        side, n = divmod(space, last)
        column, row = ((n, 0), (last, n), (last - n, last), (0, last - n))[side]
        inwards = ((0, 1), (-1, 0), (0, -1), (1, 0))[side] if n else (0, 0)
        found.append(Cell(starts[column], starts[row], lengths[column], lengths[row], inwards))
    return found


def point_of(size: int, space: int, rank: int = 0, crowd: int = 1) -> Point:
    """Where one of a crowd of pawns stands: at the kerb in front of its space, or inside a corner."""
    x, y, width, height, (dx, dy) = cells(size)[space]
    x, y = x + width / 2, y + height / 2
    row, place = divmod(rank, 3)
    along = (place - (min(crowd - 3 * row, 3) - 1) / 2) * (22 if crowd < 3 else 18)
    if not dx and not dy:
        return x + along, y + (row * 23 - 9 if crowd > 3 else -5)
    last = size // 4 - 1
    if crowd == 1 and space % (last + 1) in (1, last):  # beside a corner, keep clear of the other kerb
        along += 12 if (x if dy else y) < DEPTH + middle(size) / 2 else -12
    out = DEPTH / 2 + 13 + 23 * row
    return x + dx * out + abs(dy) * along, y + dy * out + abs(dx) * along + 4 * (dy > 0)


def pawn_point(state: CityState, seat: int) -> Point:
    """Where a seat's pawn stands. Kerbs meet at a corner, so one whose place is taken gets the nearest free one."""
    size, taken = state.table.size, list[Point]()
    for earlier, space in enumerate(state.places[: seat + 1]):
        own = point_of(size, space, state.places[:earlier].count(space), state.places.count(space))
        spare = sorted((point_of(size, space, rank, 15) for rank in range(15)), key=partial(dist, own))
        taken.append(next((p for p in (own, *spare) if all(dist(p, q) >= APART for q in taken)), own))
    return taken[-1]


def position(setup: Setup, known: CityState, seat: int | None, language: str) -> Position:
    size, spaces = known.table.size, known.table.spaces
    pawns = {
        seat: Pawn(
            known.places[seat],
            seat,
            _pawn(seat, known.wanted[seat] > 0),
            pawn_point(known, seat),
            seat == known.current,
        )
        for seat in known.standing
    }
    places = [PLACE(name=setup.names[seat], space=spaces[known.places[seat]].name) for seat in known.standing]
    names = [None if owner is None else setup.names[owner] for owner in known.owners]
    held = zip(known.owners, names, known.levels, known.bullets, strict=True)
    return Position(
        spaces={
            number: _space(known.table.edition, number, *how, language) for number, how in enumerate(held)
        },
        paths=([*range(size), 0],),
        pawns=pawns,
        ground=_ground(size),
        overlay=_spotlight(known),
        size=middle(size) + 2 * DEPTH,
        description=BOARD(places=places),
    )


@lru_cache(maxsize=256)
def _space(
    edition: Edition,
    number: int,
    owner: int | None,
    name: Text | None,
    level: int,
    bullets: int,
    language: str,
) -> Space:
    """Its label is at the kerb, or at the top of a corner."""
    size, space = len(edition.spaces), edition.spaces[number]
    left, top, width, height, (dx, dy) = cells(size)[number]
    x, y, written = left + width / 2, top + height / 2, edition.currency.written
    if name is not None:
        about = OWNED_LAND(space=space.name, name=name, level=level, amount=written(space.tolls[level]))
    elif space.kind == LAND:
        about = FREE_LAND(space=space.name, amount=written(space.costs[0]))
    else:
        about = LOADED_PANZER(space=space.name, bullets=bullets) if space.kind == PANZER else space.name
    face = h(
        "g",
        _face(edition, number, owner, level, bullets, language),
        transform=f"translate({-width / 2:g} {-height / 2:g})",
    )
    at_kerb = bool(dx or dy)
    label = (x + dx * (DEPTH / 2 + 15), y + dy * (DEPTH / 2 + 6)) if at_kerb else (x, top + 9)
    stand = point_of(size, number) if at_kerb else None
    return Space(x, y, width, height, "square", picture=face, about=about, label=label, stand=stand)


@lru_cache(maxsize=8)
def _ground(size: int) -> Node:
    inner = middle(size)
    view = h("g", art.skyline(inner, inner), transform=f"translate({DEPTH} {DEPTH})")
    rim = {"x": DEPTH + 1, "y": DEPTH + 1, "width": inner - 2, "height": inner - 2, "rx": 4, "fill": "none"}
    return h(
        "g",
        art.definitions(),
        h("rect", width=inner + 2 * DEPTH, height=inner + 2 * DEPTH, rx=8, fill=INK),
        view,
        h("rect", stroke=PINK, stroke_width=6, opacity=0.25, **rim),
        h("rect", stroke=PINK, stroke_width=1.5, **rim),
        aria_hidden=True,
    )


def _face(edition: Edition, number: int, owner: int | None, level: int, bullets: int, language: str) -> Node:
    space = edition.spaces[number]
    _, _, width, height, _ = cells(len(edition.spaces))[number]
    name, centre = space.name.say(language), width / 2
    colour = seat_colour(owner) if owner is not None else "#232648" if space.kind == LAND else "#12132b"
    edge = NEON.get(space.kind, "#3d4274")
    plate = h(
        "rect", x=1, y=1, width=width - 2, height=height - 2, rx=6, fill=colour, stroke=edge, class_="plate"
    )
    if space.kind != LAND:
        lines, font = _fitted(name, width, 1 + (space.kind != PANZER))
        room = height - 5 - font * len(lines) - 11 * (space.kind == PANZER)
        loaded = space.kind == PANZER and _bullets(centre, room - 1, bullets, edition.bullets)
        sign = art.sign(space.kind, centre, room / 2 + 1.5, min(room - 4, 34), edge)
        return h(
            "g", plate, sign, loaded, _text(lines, font, centre, height - 5 - font * (len(lines) - 1), edge)
        )
    lines, font = _fitted(name, width, 1 + (height > NARROWEST or owner is None))
    amount = edition.currency.written(space.costs[0] if owner is None else space.tolls[level]).say(language)
    largest = round((width - 4) / sum(1 if ord(letter) > 0x1000 else 0.68 for letter in amount), 1)
    if owner is None:
        price = h(
            "text",
            amount,
            x=centre,
            y=height - 7,
            font_size=min(13, largest),
            fill="#b4badf",
            font_weight=400,
        )
        return h("g", plate, _text(lines, font, centre, 15, "#eef0ff"), price)
    toll = h("text", amount, x=centre, y=height - 5, font_size=min(15, largest), fill=INK)
    return h(
        "g", plate, _text(lines, font, centre, 12.5, INK), _holding(owner, level, centre, height - 20), toll
    )


def _holding(owner: int, level: int, x: float, y: float) -> Node:
    """The owner's number, and a tower for each level."""
    towers = (
        h(
            "rect",
            x=-3 + 8 * n,
            y=-7 - 3 * n,
            width=6,
            height=7 + 3 * n,
            fill=INK if n < level else "none",
            stroke=INK,
            stroke_width=0.8,
            opacity=1 if n < level else 0.45,
        )
        for n in range(TOP_LEVEL)
    )
    number = h("circle", cx=-13, cy=-6, r=6.5, fill=INK), h("text", owner + 1, x=-13, y=-2.3, fill="#fff")
    return h("g", number, towers, font_size=10.5, transform=f"translate({x:g} {y:g})")


def _bullets(x: float, y: float, loaded: int, most: int) -> list[Node]:
    return [
        h(
            "path",
            d=f"M{x + 10 * n - 5 * most + 2:g} {y + 10:g}v-5q0-4 3-5 3 1 3 5v5z",
            fill=LAMP if n < loaded else "none",
            stroke=LAMP if n < loaded else "#7c82ad",
        )
        for n in range(most)
    ]


def _ems(text: str) -> float:
    return sum(0.9 if letter >= "\u1100" else 0.33 if letter in " il'tfr" else 0.62 for letter in text)


def _fitted(name: str, width: float, most_lines: int) -> tuple[list[str], float]:
    """A name as lines and a font size that fit a space. What is still too long is cut."""
    lines, room = [name], width - 5
    if most_lines > 1 and _ems(name) * LARGEST_NAME > room:
        breaks = [n for n, letter in enumerate(name) if letter == " "]
        breaks = breaks or [n for n, letter in enumerate(name) if n and letter >= "\u1100"]
        if cut := min(breaks, key=lambda n: abs(2 * n - len(name)), default=0):
            lines = [name[:cut], name[cut:].strip()]
    font = max(SMALLEST_NAME, min(LARGEST_NAME, room / max(*map(_ems, lines), 1)))
    for number, line in enumerate(lines):
        while _ems(lines[number]) * font > room + 1:
            line = line[:-1]
            lines[number] = line + "…"
    return lines, round(font, 1)


def _text(lines: list[str], font: float, x: float, y: float, colour: str) -> list[Node]:
    return [h("text", line, x=x, y=y + n * font, font_size=font, fill=colour) for n, line in enumerate(lines)]


def _spotlight(state: CityState) -> Node | None:
    """A frame round the space of the player whose turn it is."""
    if state.result or state.current in state.out:
        return None
    x, y, width, height, _ = cells(state.table.size)[state.places[state.current]]
    frame = {"x": x + 1, "y": y + 1, "width": width - 2, "height": height - 2, "rx": 6}
    return h("rect", fill="none", stroke="#fff", stroke_width=2.5, key="spotlight", **frame)


@cache
def _pawn(seat: int, is_wanted: bool) -> Node:
    return h("g", art.pawn(seat, is_wanted))


def blast(size: int, space: int) -> Node:
    """A scene in which a land is blown up."""
    x, y, width, height, _ = cells(size)[space]
    flames = (
        h("use", href="#c-weapon", x=-reach, y=-reach, width=2 * reach, height=2 * reach, fill=colour)
        for reach, colour in ((44, "#ff5a3c"), (27, LAMP))
    )
    flash = h(
        "g", h("g", flames, class_="blast"), transform=f"translate({x + width / 2:g} {y + height / 2:g})"
    )
    return h("div", svg(middle(size) + 2 * DEPTH, flash), class_="scene open", key="blast", aria_hidden=True)
