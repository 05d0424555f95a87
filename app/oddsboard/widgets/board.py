"""The board as a widget."""

from __future__ import annotations

import weakref
from collections.abc import Mapping
from fractions import Fraction
from math import isfinite
from numbers import Real
from random import Random
from typing import Any, ClassVar

import param

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import is_text
from oddsboard.engine.players import View
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.notebook import still
from oddsboard.odds.estimate import Average, Estimate
from oddsboard.odds.figures import fixed, percent
from oddsboard.screen import marks
from oddsboard.screen.drawing import Nodes, drawing_of
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import SETTINGS
from oddsboard.widgets.game_widget import GameWidget
from oddsboard_widgets.cell import Still
from oddsboard_widgets.html import Node, h, render

MARK = Text("Space {space}: {figure}", "{space}번 칸: {figure}")
NO_SUCH_SPACE = Text(
    "marks: there is no space {space}. This board's spaces are {low} to {high}.",
    "marks: 없는 칸입니다: {space}. 이 판의 칸은 {low}부터 {high}까지입니다.",
)
NOT_A_MARK = Text(
    "marks: a mark is a finite number or, among labels, a text of at most {longest} characters. Got {value}.",
    "marks: 유한한 수여야 합니다. 라벨로 그릴 때는 {longest}자 이하의 글도 됩니다. 받은 값: {value}",
)

LONGEST_LABEL = 12


class Board(GameWidget):
    """The bare board, which plays each move as it is made, and can carry any figures on its spaces.

    In Jumanji a space is a step on the path of `seat`, or else of whoever's turn it is.
    """

    marks: Any = param.ClassSelector(
        default={},
        class_=Mapping,
        allow_refs=True,
        doc="A number or a short text for each of some spaces. Numbers that are all from 0 to 1 read as chances.",
    )
    marks_as: Any = param.Selector(
        default="labels", objects=["labels", "heat"], allow_refs=True, doc="How the marks are drawn."
    )
    selected = param.Integer(default=None, allow_None=True, allow_refs=True, doc="The space last picked.")
    shown: Any = param.ClassSelector(
        class_=View, constant=True, doc="The `View` now on screen. It keeps step with the animation."
    )

    watches_frames: ClassVar[bool] = True
    not_drawn = frozenset({"shown"})

    def __init__(self, game: Any, **parameters: Any) -> None:
        super().__init__(game, **parameters)
        self._let_go: Any = None
        self._follow()

    @param.depends("game", "seat", watch=True)
    def _follow(self) -> None:
        """Where no browser shows it, `shown` is the game as it stands. The game does not keep the board alive."""
        if not self.watches_frames:
            return
        if self._let_go:
            self._let_go()
        catch_up = weakref.WeakMethod(self._catch_up)
        watcher = self.game.param.watch(lambda _: (method := catch_up()) and method(), "spectator")
        self._let_go = weakref.finalize(self, self.game.param.unwatch, watcher)
        self._check_marks()
        self._show_latest()

    def _catch_up(self) -> None:
        if not self.pages:
            self._show_latest()

    def _show_latest(self) -> None:
        self.now_showing(self.game.driver.latest(self.seat).known, self.game.driver.count)

    def now_showing(self, known: State, count: int) -> None:
        self._known = known.copy()
        view = View(known.copy(), self.seat, self.game.driver.setup, Random(f"shown/{count}"))
        if view != self.shown:
            with param.edit_constant(self):
                self.shown = view

    @param.depends("marks", "marks_as", watch=True)
    def _check_marks(self) -> None:
        driver = self.game.driver
        spots = self.marks and drawing_of(driver.setup.spec).spots(driver.latest(None).known, self.seat)
        for space, figure in self.marks.items():
            if isinstance(space, bool) or space not in spots:
                raise OddsboardError(NO_SUCH_SPACE(space=brief(space), low=min(spots), high=max(spots)))
            if _number(figure) is None and not (self.marks_as == "labels" and is_text(figure, LONGEST_LABEL)):
                raise OddsboardError(NOT_A_MARK(value=brief(figure), longest=LONGEST_LABEL))

    def to_svg(self) -> str:
        """The board as it is shown, with its marks, as the text of an SVG file."""
        return self._svg(self._known)

    def still(self) -> Still:
        return still.with_board(self.game, self._svg(self.game.driver.latest(None).known))

    def _svg(self, known: State) -> str:
        setup, language = self.game.driver.setup, SETTINGS.language
        drawing = drawing_of(setup.spec)
        picture = drawing.picture(setup, known, language)
        marked = self._marked(picture, drawing.spots(known, self.seat), {})
        return render(marks.standing_alone(marked), language)

    def draw(self, screen: Screen) -> Nodes:
        picture, odds = screen.drawing.board(), screen.figures.marks()
        marked = odds or self.marks or self.selected is not None
        spots = screen.drawing.spots(screen.playback.shown, self.seat) if marked else {}
        layers = _in_layers(self._marked(picture, spots, odds))
        return h("div", layers, class_="board", region="board", data_skip=True), self._key()

    def tapped(self, screen: Screen, space: int) -> None:
        screen.drawing.pick(space)
        self.selected = space

    def _marked(self, picture: Node, spots: Mapping[int, marks.Spot], odds: Mapping[int, str]) -> Node:
        below = [marks.ring(spot) for space, spot in spots.items() if space == self.selected]
        labels = {**odds, **self._labels()} if self.marks_as == "labels" else odds
        if numbers := self._heat():
            low, high = min(numbers.values()), max(numbers.values())
            shares = {space: (n - low) / (high - low) if high > low else 1 for space, n in numbers.items()}
            below[:0] = [marks.heat(spots[space], float(shares[space])) for space in shares if space in spots]
        above = [marks.label(spots[space], text) for space, text in labels.items() if space in spots]
        return marks.marked(picture, below, above)

    def _heat(self) -> dict[int, Fraction | float]:
        numbers = ((space, _number(figure)) for space, figure in self.marks.items())
        return {space: n for space, n in numbers if n is not None and self.marks_as == "heat"}

    def _labels(self) -> dict[int, str]:
        numbers = {space: _number(figure) for space, figure in self.marks.items()}
        are_chances = all(number is None or 0 <= float(number) <= 1 for number in numbers.values())
        return {
            space: str(self.marks[space]) if number is None else _short(number, are_chances)
            for space, number in numbers.items()
        }

    def _key(self) -> Node | None:
        """The heat map's scale, and for screen readers each mark in words."""
        if not self.marks:
            return None
        labels, numbers = self._labels(), self._heat()
        listed = (h("li", MARK(space=space, figure=text)) for space, text in labels.items())
        scale = None
        if numbers:
            low, high = (labels[end(numbers, key=numbers.__getitem__)] for end in (min, max))
            ramp = f"background: linear-gradient(90deg, {', '.join(map(marks.heat_colour, (0, 0.5, 1)))})"
            scale = h("p", low, h("span", style=ramp), high, class_="heat-scale", aria_hidden=True)
        return h("div", scale, h("ul", listed, class_="sr-only"))


def _number(figure: Any) -> Fraction | float | None:
    figure = figure.value if isinstance(figure, Estimate | Average) else figure
    if isinstance(figure, Fraction):
        return figure
    return float(figure) if isinstance(figure, Real) and isfinite(figure) else None


def _short(number: Fraction | float, is_chance: bool) -> str:
    if is_chance:
        return percent(number)
    return fixed(number, 0 if abs(float(number)) >= 100 or number == int(number) else 1)


def _in_layers(board: Node) -> tuple[Node, Node]:
    """The ground and what moves, as two pictures. In one, each frame of a hop would paint the ground again."""
    *ground, moving = board.children
    above = board.attributes | {"role": None, "aria_label": None, "aria_hidden": True}
    return h("svg", ground, class_="ground", **board.attributes), h("svg", moving, class_="moving", **above)
