"""A board as a widget. It knows no rules: it is given a position, and reports a tap."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from math import isfinite
from numbers import Real
from typing import Any

import param

from oddsboard_widgets import board_picture as picture
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.data import Point, Position, Space
from oddsboard_widgets.figures import fixed, percent
from oddsboard_widgets.html import Node, Phrase, h

SPACE = Phrase("Space ", "칸 ")
BOARD = Phrase("The board", "게임판")

LONGEST_LABEL = 12
_SEVERAL = (list, tuple, range, set, frozenset)


class Board(Component):
    """Spaces, with pawns that hop between them, cards or tiles, and figures.

    >>> board = Board(spaces={"a": (0, 0), "b": (1, 0)}, pawns={"Mina": "a"})
    >>> board.pawns = {"Mina": "b"}
    """

    spaces: Any = param.ClassSelector(
        default={}, class_=Mapping, doc="Each space, by key: (x, y), or a `Space`."
    )
    paths: Any = param.ClassSelector(
        default=(), class_=_SEVERAL, doc="Runs of spaces, along which pawns hop."
    )
    pawns: Any = param.ClassSelector(
        default={}, class_=Mapping, doc="Each pawn, by name: its space, or a `Pawn`."
    )
    cards: Any = param.ClassSelector(
        default={}, class_=Mapping, doc="The `Card` or tile on each of some spaces."
    )
    ground: Any = param.Parameter(
        doc="SVG for under the spaces. By default, felt with a line along each path."
    )
    overlay: Any = param.Parameter(doc="SVG for above the spaces, and under the pawns.")
    size: Any = param.Number(
        default=None,
        bounds=(0, None),
        doc="The side of the picture, in the spaces' unit. By default they are fitted.",
    )
    description: Any = param.Parameter(doc="The position in words, for screen readers.")
    marks: Any = param.ClassSelector(
        default={},
        class_=Mapping,
        doc="A number or a short text for each of some spaces. Numbers that are all from 0 to 1 read as chances.",
    )
    marks_as: Any = param.Selector(
        default="labels", objects=["labels", "heat"], doc="How the marks are drawn."
    )
    targets: Any = param.ClassSelector(default=(), class_=_SEVERAL, doc="The spaces that can be chosen now.")
    picked: Any = param.Parameter(doc="The target that waits to be confirmed.")
    selected: Any = param.Parameter(doc="The space that was last tapped.")
    pace = param.Number(
        default=picture.PACE, bounds=(0, None), doc="The milliseconds that a hop takes. At 0, pawns jump."
    )
    leaps = param.Boolean(default=False, doc="Whether a pawn that is moved goes in one leap, off the paths.")

    holds = "selected"

    def __init__(self, **parameters: Any) -> None:
        self._stood: dict[Hashable, tuple[Hashable, Point]] = {}
        self._hops: dict[Hashable, str] = {}
        self._places: dict[Hashable, Space] = {}
        super().__init__(**parameters)

    # What it is given

    @param.depends("spaces", "size", watch=True, on_init=True)
    def _lay_out(self) -> None:
        try:
            self._places = picture.laid_out(self.spaces, self.size)
        except TypeError:
            raise self.refusal(
                "spaces: each must be a point (x, y) or a Space.",
                "spaces: 칸은 점 (x, y)나 Space여야 합니다.",
            ) from None

    @param.depends("paths", "cards", watch=True, on_init=True)
    def _check_keys(self) -> None:
        self._require("paths", (key for path in self.paths for key in path))
        self._require("cards", self.cards)

    @param.depends("marks", "marks_as", watch=True, on_init=True)
    def _check_marks(self) -> None:
        self._require("marks", self.marks)
        for figure in self.marks.values():
            is_label = self.marks_as == "labels" and isinstance(figure, str) and len(figure) <= LONGEST_LABEL
            if _number(figure) is None and not is_label:
                raise self.refusal(
                    f"marks: a mark is a finite number or, among labels, a text of at most {LONGEST_LABEL} characters. Got {figure!r}.",
                    f"marks: 유한한 수여야 합니다. 라벨로 그릴 때는 {LONGEST_LABEL}자 이하의 글도 됩니다. 받은 값: {figure!r}",
                )

    def _require(self, name: str, keys: Iterable[Any]) -> None:
        for key in keys:
            if isinstance(key, bool) or key not in self.spaces:
                known: list[Any] = (
                    [one for one in self.spaces if isinstance(one, int)] or list(self.spaces) or ["…"]
                )
                first, last = known[0], known[-1]
                raise self.refusal(
                    f"{name}: there is no space {key!r}. This board's spaces are {first!r} to {last!r}.",
                    f"{name}: 없는 칸입니다: {key!r}. 이 판의 칸은 {first!r}부터 {last!r}까지입니다.",
                )

    @param.depends("pawns", "pace", watch=True, on_init=True)
    def _note_hops(self) -> None:
        """Work out the way that each pawn has come, which the browser then shows."""
        pawns, places = picture.on_the_board(self.pawns), self._places
        self._require("pawns", (pawn.space for pawn in pawns.values()))
        before, self._hops = self._stood, {}
        self._stood = {
            name: (p.space, p.at or picture.stand_of(places[p.space])) for name, p in pawns.items()
        }
        for name, (end, point) in self._stood.items():
            start, origin = before.get(name, (end, point))
            if start != end and self.pace:
                passed = [] if self.leaps else picture.between(self.paths, start, end)
                way = [origin, *(picture.stand_of(places[key]) for key in passed), point]
                self._hops[name] = json.dumps([picture.hopping_time(len(way) - 1, self.pace), *way])

    # Drawing. The ground and what moves are two pictures: in one, each frame of a hop would paint the ground again.

    @param.depends(*Position._fields, "marks", "marks_as", "targets", "picked", "selected", "pace")
    def draw(self) -> Node:
        side, has_buttons = self.size or picture.SIDE, any(space.about for space in self._places.values())
        below, above = self._figures()
        about = {"role": "group" if has_buttons else "img", "aria_label": self.description or BOARD}
        ground = picture.svg(
            side, self.kept(self._draw_ground), self.kept(self._draw_spaces), class_="ground", **about
        )
        layers = (
            h("g", below),
            h("g", picture.as_markup(self.overlay)),
            self.kept(self._draw_pieces),
            h("g", above),
        )
        moving = picture.svg(side, layers, class_="moving", aria_hidden=True)
        board = h("div", ground, moving, class_="board", region="board", data_skip=True)
        return h("div", board, self._key(), class_="with-key")

    @param.depends("ground", "spaces", "paths", "size")
    def _draw_ground(self) -> Node:
        ground = picture.ground_of(self.ground, self._places, self.paths, self.size or picture.SIDE)
        return h("g", ground, region="under")

    @param.depends("spaces", "size", "targets", "picked")
    def _draw_spaces(self) -> Node:
        """One space is a tab stop, and arrow keys lead from it to the others."""
        targets, picked = list(self.targets), self.picked
        stop = picked if picked in targets else next(iter(targets or self._places), None)

        def control(key: Hashable) -> dict[str, Any]:
            if not self._places[key].about:
                return {"class_": "space"}
            if targets and key not in targets:
                return {"class_": "space dim", "aria_hidden": True}
            return {
                "class_": ["space", bool(targets) and "target"],
                "role": "button",
                "tabindex": 0 if key == stop else -1,
                "aria_pressed": key == picked if targets else None,
                "data_autofocus": bool(targets) and key == stop,
            }

        return picture.spaces_of(self._places, control)

    @param.depends("spaces", "size", "pawns", "cards", "pace")
    def _draw_pieces(self) -> Node:
        pawns = picture.pawns_of(picture.on_the_board(self.pawns), self._places, self._hops)
        return h("g", h("g", picture.cards_of(self.cards, self._places)), h("g", pawns))

    def _figures(self) -> tuple[list[Node], list[Node]]:
        """What lies below the pawns, and what above them."""
        places, numbers = self._places, self._heat()
        low, high = min(numbers.values(), default=0), max(numbers.values(), default=0)
        shares = {key: (n - low) / (high - low) if high > low else 1 for key, n in numbers.items()}
        below = [picture.heat(places[key], float(share)) for key, share in shares.items() if key in places]
        ringed = [self.selected, *(key for key in self.targets if key in places and not places[key].about)]
        taken = {space for space, _ in self._stood.values()}
        labels = self._labels() if self.marks_as == "labels" else {}
        above = [
            picture.label(places[key], text, key in taken) for key, text in labels.items() if key in places
        ]
        return below, [*(picture.ring(places[key]) for key in ringed if key in places), *above]

    def _heat(self) -> dict[Hashable, Fraction | float]:
        numbers = ((key, _number(figure)) for key, figure in self.marks.items())
        return {key: number for key, number in numbers if number is not None and self.marks_as == "heat"}

    def _labels(self) -> dict[Hashable, str]:
        numbers = {key: _number(figure) for key, figure in self.marks.items()}
        are_chances = all(number is None or 0 <= float(number) <= 1 for number in numbers.values())
        return {key: self.marks[key] if n is None else _short(n, are_chances) for key, n in numbers.items()}

    def _key(self) -> Node | None:
        """The heat map's scale, and for screen readers each mark in words."""
        if not self.marks:
            return None
        labels, numbers, scale = self._labels(), self._heat(), None
        if numbers:
            low, high = (labels[end(numbers, key=numbers.__getitem__)] for end in (min, max))
            ramp = f"background: linear-gradient(90deg, {', '.join(map(picture.heat_colour, (0, 0.5, 1)))})"
            scale = h("p", low, h("span", style=ramp), high, class_="heat-scale", aria_hidden=True)
        listed = (h("li", SPACE, f"{key}: {text}") for key, text in labels.items())
        return h("div", scale, h("ul", listed, class_="sr-only"), class_="heat-key", region="key")

    def to_svg(self) -> str:
        """The board as it is shown, with its marks, as the text of an SVG file."""
        return self.svg_of(Position(*(getattr(self, name) for name in Position._fields)))

    def svg_of(self, position: Position) -> str:
        described = position._replace(description=position.description or BOARD)
        return picture.as_file(picture.picture(described, *self._figures()), self.page.language)

    def in_words(self) -> str:
        return (
            f"Board({len(self.spaces)} spaces, pawns={ {name: at for name, (at, _) in self._stood.items()} })"
        )

    def on_space(self, sent: Any) -> None:
        key = tuple(sent) if isinstance(sent, list) else sent
        if key in self.spaces:
            self.report("selected", key)


def _number(figure: Any) -> Fraction | float | None:
    figure = getattr(figure, "value", figure)
    if isinstance(figure, Fraction):
        return figure
    return float(figure) if isinstance(figure, Real) and isfinite(figure) else None


def _short(number: Fraction | float, is_chance: bool) -> str:
    if is_chance:
        return percent(number)
    return fixed(number, 0 if abs(float(number)) >= 100 or number == int(number) else 1)
