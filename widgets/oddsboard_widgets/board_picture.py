"""A position as SVG. It needs no style sheet and no Panel, so it also serves as a still and on paper."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import combinations, pairwise
from math import cos, dist, pi, sin
from typing import Any

from oddsboard_widgets.data import Card, Pawn, Point, Position, Space
from oddsboard_widgets.html import Markup, Node, h, message, render
from oddsboard_widgets.pieces import seat_colour
from oddsboard_widgets.svg_text import text_width

SIDE, EDGE, WIDEST = 600, 22, 120
"""The size of a board that has none of its own, its margin, and the widest that its spaces get by themselves."""
INK, FELT, LINE, STONE = "#1b1408", "#1d5c47", "#8fbfa5", "#fff8e6"
HEAT = ((255, 244, 196), (250, 163, 62), (196, 32, 48))
"""From the lowest figure to the highest. It darkens all the way, so it reads without colour too."""
MOST_HOPS = 12
"""A pawn that would need more hops than this leaps."""
PACE = 110
"""The milliseconds that a hop usually takes."""

_PAWN = "M-17 20C-17 6-9 0-6-7a10 10 0 1 1 12 0C9 0 17 6 17 20z"
_LETTERING = {"font_weight": 700, "text_anchor": "middle"}


def _corners(count: int, inner: float = 1) -> str:
    reaches = [(inner if corner % 2 else 1, 2 * pi * corner / count) for corner in range(count)]
    return " ".join(f"{reach * sin(turn):.3f},{-reach * cos(turn):.3f}" for reach, turn in reaches)


POLYGONS = {"diamond": _corners(4), "hexagon": _corners(6), "star": _corners(10, 0.6)}


def as_markup(picture: Any) -> Any:
    """A picture that was given as text is SVG."""
    return Markup(picture) if isinstance(picture, str) else picture


# Where things lie


def laid_out(spaces: Mapping[Any, Any], size: float | None) -> dict[Hashable, Space]:
    """Each space with its width and height, in the picture's units. With no size, they are fitted to `SIDE`."""
    given = {key: space if isinstance(space, Space) else Space(*space) for key, space in spaces.items()}
    if not given or (size and all(space.width and space.height for space in given.values())):
        return given
    points = [(space.x, space.y) for space in given.values()]
    gap = min((dist(*pair) for pair in combinations(set(points), 2)), default=1)
    middle, scale = (0.0, 0.0), 1.0
    if size is None:
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
        widest = max(max(space.width or gap, space.height or 0) for space in given.values())
        scale = (SIDE - 2 * EDGE) / (max(right - left, bottom - top) + widest)
        middle = SIDE / 2 - scale * (left + right) / 2, SIDE / 2 - scale * (top + bottom) / 2
    usual = min(0.84 * gap * scale, WIDEST * (size or SIDE) / SIDE)

    def placed(x: float, y: float) -> Point:
        return round(middle[0] + scale * x, 1), round(middle[1] + scale * y, 1)

    def fitted(space: Space) -> Space:
        (x, y), width = placed(space.x, space.y), scale * space.width if space.width else usual
        label, stand = (point and placed(*point) for point in (space.label, space.stand))
        height = scale * space.height if space.height else width
        return space._replace(x=x, y=y, width=width, height=height, label=label, stand=stand)

    return {key: fitted(space) for key, space in given.items()}


def on_the_board(pawns: Mapping[Any, Any]) -> dict[Hashable, Pawn]:
    """A pawn that is given only as its space has the seat of its place in the order. None is off the board."""
    whole = (pawn if isinstance(pawn, Pawn) else Pawn(pawn, seat) for seat, pawn in enumerate(pawns.values()))
    return {name: pawn for name, pawn in zip(pawns, whole, strict=True) if pawn.space is not None}


def stand_of(space: Space) -> Point:
    return space.stand or (space.x, space.y)


def between(paths: Sequence[Sequence[Any]], start: Hashable, end: Hashable) -> list[Hashable]:
    """The spaces that a pawn passes: a short way forward along the paths, or else back, or else none."""
    forward = [step for path in paths for step in pairwise(path)]
    for steps in forward, [(to, at) for at, to in forward]:
        ways, seen = deque([[start]]), {start}
        while ways and len(ways[0]) <= MOST_HOPS:
            way = ways.popleft()
            onward = [to for at, to in steps if at == way[-1] and to not in seen]
            if end in onward:
                return way[1:]
            seen.update(onward)
            ways += ([*way, space] for space in onward)
    return []


def hopping_time(hops: int, pace: float = PACE) -> float:
    """The milliseconds that a pawn is on its way. A leap is one long hop, and a long way is hurried."""
    return pace * min(max(hops, 3), 9)


# What stays


def outline(space: Space, inset: float = 0, **attributes: Any) -> Node:
    """A space's shape, in its place."""
    across, down = (space.width or 0) / 2 - inset, (space.height or 0) / 2 - inset
    if space.shape in ("circle", "square"):
        corner = min(across, down) * (1 if space.shape == "circle" else 0.2)
        box = {"x": space.x - across, "y": space.y - down, "width": 2 * across, "height": 2 * down}
        return h("rect", rx=corner, **box, **attributes)
    corners = (map(float, corner.split(",")) for corner in POLYGONS.get(space.shape, space.shape).split())
    points = " ".join(f"{space.x + across * x:.1f},{space.y + down * y:.1f}" for x, y in corners)
    return h("polygon", points=points, stroke_linejoin="round", **attributes)


def ground_of(ground: Any, spaces: Mapping[Any, Space], paths: Sequence[Sequence[Any]], side: float) -> Any:
    """The board's own picture, or else felt with its paths."""
    if ground is not None:
        return as_markup(ground)
    width = min((space.width or 0 for space in spaces.values()), default=0) / 6
    lines = (
        h("polyline", points=" ".join(f"{spaces[key].x:g},{spaces[key].y:g}" for key in path))
        for path in paths
    )
    look = {"fill": "none", "stroke": LINE, "stroke_width": width, "stroke_linejoin": "round"}
    return h("g", h("rect", width=side, height=side, rx=0.03 * side, fill=FELT), h("g", lines, **look))


def _lettering(words: Any, space: Space, **attributes: Any) -> Node:
    """Words in the middle of a space, as large as fits."""
    widths = (text_width(render(words, language)) for language in ("en", "ko"))
    size = min(0.4 * (space.height or 0), 1.3 * (space.width or 0) / max(*widths, 1))
    return h("text", words, x=space.x, y=space.y + size * 0.36, font_size=size, **attributes)


def _ink_on(colour: str) -> str:
    """Dark or light letters, whichever can be read on a colour that is written as #rrggbb."""
    is_dark = len(colour) == 7 and colour[0] == "#" and sum(bytes.fromhex(colour[1:] + colour[3:5])) < 4 * 128
    return STONE if is_dark else INK


def spaces_of(
    spaces: Mapping[Any, Space], control: Callable[[Any], Mapping[str, Any]] = lambda key: {}
) -> Node:
    """The spaces that the ground does not show. `control` gives more attributes for each."""

    def face(key: Hashable, space: Space) -> Any:
        if space.picture is not None:
            return h("g", as_markup(space.picture), transform=f"translate({space.x:g} {space.y:g})")
        colour, name = space.colour or STONE, key if space.name is None else space.name
        return outline(space, fill=colour, stroke="#0005"), _lettering(name, space, fill=_ink_on(colour))

    drawn = (
        h(
            "g",
            space.about and h("title", space.about),
            face(key, space),
            space.about and outline(space, 1, fill="none", class_="rim"),
            id=f"space-{key}",
            data_send=message("space", key),
            **control(key),
        )
        for key, space in spaces.items()
        if space.picture != ""
    )
    return h("g", drawn, region="spaces", data_arrows=True)


# What moves


def cards_of(cards: Mapping[Any, Any], spaces: Mapping[Any, Space]) -> list[Node]:
    """Cards and tiles, each as large as its space."""

    def drawn(key: Hashable, card: Card) -> Node:
        space, is_up = spaces[key]._replace(shape="square"), card != Card()
        plate = outline(space, 1, fill=STONE if is_up else "#7a2338", stroke=INK, stroke_width=2)
        words = card.name if card.figure is None else card.figure
        face: Any = outline(space, 6, fill="none", stroke="#f2c75b", stroke_width=2)
        if card.picture is not None:
            face = h("g", as_markup(card.picture), transform=f"translate({space.x:g} {space.y:g})")
        elif is_up:
            face = _lettering(words, space, fill=INK)
        return h("g", plate, face, key=f"{key} {is_up}", class_="tile")

    return [drawn(key, card if isinstance(card, Card) else Card(card)) for key, card in cards.items()]


def pawns_of(
    pawns: Mapping[Any, Pawn], spaces: Mapping[Any, Space], hops: Mapping[Any, str] | None = None
) -> list[Node]:
    """A seat's pawns on one space are one stack. `hops` has the way that some have just come, for js/hop.js."""
    hops, stacks, drawn = hops or {}, dict[tuple[Hashable, int], list[Hashable]](), []
    for name, pawn in pawns.items():
        stacks.setdefault((pawn.space, pawn.seat), []).append(name)
    for (key, seat), names in stacks.items():
        name = next((name for name in names if name in hops), names[0])
        pawn, sharing = pawns[name], [other for space, other in stacks if space == key]
        x, y = pawn.at or stand_of(spaces[key])
        room = min(spaces[key].width or 0, spaces[key].height or 0)
        size = max(room / 2 * (1 if len(sharing) == 1 else 0.72), 16)
        place = None if pawn.at or len(sharing) == 1 else _share(sharing.index(seat), len(sharing), size)
        picture = h("g", _token(seat), transform=f"scale({size / 20:.2f})")
        body = picture if pawn.picture is None else as_markup(pawn.picture)
        stack = h(
            "g",
            body,
            len(names) > 1 and _tally(len(names), size),
            class_=["pawn", pawn.current and "current"],
            fill=seat_colour(seat),
        )
        style = f"translate: {x:g}px {y:g}px"
        drawn.append(
            h(
                "g",
                h("g", stack, transform=place),
                id=f"pawn-{name}",
                style=style,
                data_hop=hops.get(name, ""),
            )
        )
    return drawn


def _share(rank: int, crowd: int, size: float) -> str:
    columns = min(crowd, 2 if crowd <= 4 else 3)
    row, column = divmod(rank, columns)
    across, down = 1.7 * (column - (columns - 1) / 2), 2.3 * (row - (crowd > columns) / 2)
    return f"translate({size * across:.1f} {size * down:.1f})"


def _token(seat: int) -> list[Node]:
    """The usual pawn. Its shape sets it apart from the spaces, which have numbers too."""
    return [
        h("ellipse", cy=19, rx=19, ry=6, fill="#0007"),
        h("path", d=_PAWN, stroke=INK, stroke_width=2.5, stroke_linejoin="round"),
        h("text", seat + 1, y=15.5, font_size=19, fill=INK),
    ]


def _tally(count: int, size: float) -> Node:
    plate = h("rect", x=-15, y=-9, width=30, height=18, rx=9, fill=INK, stroke="#fff")
    figure = h("text", f"×{count}", y=5.5, font_size=16, fill="#fff")
    return h("g", plate, figure, transform=f"translate(0 {-0.95 * size:.1f})")


# Figures on the spaces


def label(space: Space, text: str, crowded: bool) -> Node:
    """A figure beside a space. One that lies where pawns stand moves out, when they do."""
    x, y = space.label or (space.x, space.y + (space.height or 0) / 2 - 2)
    if crowded and space.stand:
        reach = dist((x, y), (space.x, space.y)) or 1
        x, y = x + 28 * (x - space.x) / reach, y + 28 * (y - space.y) / reach
    width = max(36, 8 + 7.5 * text_width(text))
    plate = h(
        "rect", x=-width / 2, y=-8, width=width, height=16, rx=6, fill="#fff", stroke=INK, stroke_width=1.5
    )
    figure = h("text", text, y=4.7, font_size=13, fill=INK)
    return h("g", plate, figure, transform=f"translate({x:g} {y:g})", class_="label")


def heat(space: Space, share: float) -> Node:
    """A space ringed and tinted by its place, from 0 to 1, between the lowest and the highest figure."""
    colour = heat_colour(share)
    return outline(space, 2, fill=colour, fill_opacity=0.45, stroke=colour, stroke_width=4, class_="heat")


def heat_colour(share: float) -> str:
    place = share * (len(HEAT) - 1)
    stop = min(int(place), len(HEAT) - 2)
    mixed = (
        low + (high - low) * (place - stop) for low, high in zip(HEAT[stop], HEAT[stop + 1], strict=True)
    )
    return "#" + "".join(f"{round(part):02x}" for part in mixed)


def ring(space: Space) -> Node:
    return outline(space, fill="none", stroke="#ff4fb2", stroke_width=4, class_="selected")


# The whole


def svg(side: float, *layers: Any, **attributes: Any) -> Node:
    return h("svg", layers, viewBox=f"0 0 {side:g} {side:g}", **_LETTERING, **attributes)


def picture(position: Position, below: Sequence[Node] = (), above: Sequence[Node] = ()) -> Node:
    """A whole position, with more drawn below its pawns and above them."""
    spaces, side = laid_out(position.spaces, position.size), position.size or SIDE
    still = ground_of(position.ground, spaces, position.paths, side), spaces_of(spaces)
    pieces = cards_of(position.cards, spaces), pawns_of(on_the_board(position.pawns), spaces)
    layers = still, below, as_markup(position.overlay), pieces, above
    return svg(side, layers, role="img", aria_label=position.description)


def as_file(board: Node, language: str) -> str:
    """A board's picture as the text of an SVG file."""
    alone = {"xmlns": "http://www.w3.org/2000/svg", "width": 440, "height": 440, "font_family": "sans-serif"}
    title = h("title", board.attributes["aria_label"])
    return render(h("svg", title, board.children, **board.attributes | alone), language)
