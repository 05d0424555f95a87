"""A lesson's picture: spots that collect a dot for every trial, as a grid, a tree, piles or a board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, reduce
from math import ceil, sqrt
from typing import Any

from oddsboard.classroom import words
from oddsboard.classroom.figures import Grid, Label, Piles, Tree, ratio
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import layouts
from oddsboard.classroom.pictures.layouts import ASPECT, Box
from oddsboard.classroom.pictures.results import Reference
from oddsboard.classroom.progress import Sample
from oddsboard.engine.text import Text
from oddsboard.screen.look import look_of, position_of
from oddsboard_widgets import board_picture
from oddsboard_widgets.data import Position
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, asset, h, message
from oddsboard_widgets.pieces import die

THE_TRIALS = Text("The trials, a dot for each", "시행 결과(점 하나가 한 번)")
SPOT = Text("{name}: {count:,} {count:trial|trials}", "{name}: {count:,}번")
AND_MORE = Text("{first}, {more}", "{first}, {more}")

FULL, FULL_BAR, FULL_BRANCH = 0.7, 0.95, 0.5
"""How much of its spot the fullest pile takes: under a label, in a plain bar, and under a branch's working."""
LARGEST_DOT, SMALLEST_DOT = 6, 0.55
"""In hundredths of the picture's height. Smaller dots run together."""


@dataclass
class Handling:
    """What pupils have done to the picture in its explanation."""

    marks: dict[int, list[tuple[str, Label]]] = field(default_factory=dict)
    """The look and name of each spot's marks, by its number."""
    followed: int = 0
    """How many branches of a tree show their expected counts."""
    bars: Mapping[Label, Sequence[int]] | None = None
    pivot: float | None = None
    """The value under which the bars rest."""
    asking: int | None = None
    """The page of the explanation whose task waits for taps."""
    arrows: bool = True
    """Whether arrow keys lead from spot to spot."""


class Picture:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.figure, self.spots = lesson, lesson.picture(), lesson.spots

    def _counts(self, sample: Sample) -> list[int]:
        """Spots that nothing tells apart, such as two cards with one number, take their trials in turn."""
        left, sharing = Counter(sample.places), Counter(spot.place for spot in self.spots if not spot.gone)
        counts = []
        for spot in self.spots:
            counts.append(0 if spot.gone else ceil(left[spot.place] / sharing[spot.place]))
            left[spot.place] -= counts[-1]
            sharing[spot.place] -= not spot.gone
        return counts

    def draw(
        self, sample: Sample, beside: Reference | None, state: Any = None, handling: Handling | None = None
    ) -> Node:
        """`beside` gives a line for each pile's expected count, and `state` is where the pawns stand."""
        counts, done = self._counts(sample), handling or Handling()
        boxes, behind = self._laid_out(counts, state or self.lesson.start, handling)
        full = FULL_BAR if done.bars and isinstance(self.figure, Piles) else FULL
        full = FULL_BRANCH if handling and isinstance(self.figure, Tree) and not done.bars else full
        crowding = (sqrt(counts[n] / (full * ASPECT * b.width * max(b.height, 6))) for n, b in boxes.items())
        dot = 1 / max(1 / LARGEST_DOT, sqrt(len(counts)) / 22, *crowding)
        has_levels = beside and not isinstance(self.figure, Grid) and not done.bars
        spots = []
        for number, spot in enumerate(self.spots):
            level = None
            if beside and has_levels:
                chance = beside.chances[spot.place] if isinstance(self.figure, Piles) else spot.chance
                level = float(chance * sum(counts))
            pile = _pile(counts[number], boxes[number], dot, level) if number in boxes else None
            spots.append(self._spot(number, counts[number], boxes.get(number), pile, handling))
        return h(
            "div",
            self._symbols,
            behind,
            h("div", spots, self._beam(done), class_="spots", style=self._tilt(done)),
            None if handling else self._ball(sample, boxes),
            role="group",
            aria_label=THE_TRIALS,
            data_arrows=done.arrows and done.asking is not None,
            style=beside and beside.meaning.style,
            class_=[
                "field",
                f"of-{type(self.figure).__name__.lower()}",
                done.bars and "in-bars",
                len(spots) < 9 and "few",
            ],
            key="field",
        )

    def _spot(self, number: int, count: int, box: Box | None, pile: Any, handling: Handling | None) -> Node:
        spot, done = self.spots[number], handling or Handling()
        marks, is_asked = done.marks.get(number, []), done.asking is not None
        has_star = spot.marked and count and not handling
        is_blank = isinstance(self.figure, Grid) and self.figure.hidden and not count and not handling
        working = None
        if isinstance(self.figure, Tree) and number < done.followed:
            working = self.figure.working(number)
        said: list[Any] = [SPOT(name=spot.name or spot.label, count=count), *(name for _, name in marks)]
        said += [words.MARKED] if has_star else [working] if working else []
        name = reduce(lambda first, more: AND_MORE(first=first, more=more), said)
        return h(
            "div",
            pile,
            h("b", None if is_blank else spot.label, "★" if has_star else None, aria_hidden=True),
            h("small", f"{count:,}" if count else None, aria_hidden=True),
            working and h("em", working, aria_hidden=True),
            h("span", name, class_="sr-only") if is_asked else None,
            role="button" if is_asked else "img",
            aria_label=None if is_asked else name,
            tabindex=(-1 if number and done.arrows else 0) if is_asked else None,
            data_send=message("spot", done.asking, number) if is_asked else None,
            hidden=box is None,
            style=box and box.style,
            class_=[
                "spot",
                (spot.marked or self.lesson.about_an_average) and "counts",
                *(look for look, _ in marks),
            ],
            key=number,
        )

    def _ball(self, sample: Sample, boxes: Mapping[int, Box]) -> Node | None:
        """The latest trial, on its way to its spot."""
        for number, spot in enumerate(self.spots):
            if sample.last and spot.place == self.lesson.place(sample.last) and not spot.gone:
                x, y, width, height = boxes[number]
                style = f"--x:{x + width / 2:.1f}%;--y:{y + 0.7 * height:.1f}%"
                return h("i", class_="ball", style=style, key=sample.trials)
        return None

    # Each kind's spots, and what lies behind them

    def _laid_out(
        self, counts: Sequence[int], state: Any, handling: Handling | None
    ) -> tuple[dict[int, Box], Node]:
        figure = self.figure
        if handling and handling.bars:
            under = self._under_bars(handling.bars, counts)
            return layouts.bars(self.spots, handling.bars, isinstance(figure, Grid)), h("div", under)
        if isinstance(figure, Grid):
            boxes, places = layouts.grid(figure)
            headings = zip(places, [*figure.across, *figure.down], strict=False)
            behind = [_caption(box, die(n, 6, n) if figure.dice else n) for box, n in headings]
        elif isinstance(figure, Tree):
            boxes, behind = layouts.row(len(counts), top=layouts.BINS), self._river(figure, counts, handling)
        elif figure.on:
            spaces = board_picture.laid_out(self._position.spaces, self._position.size)
            boxes, view = layouts.on_board([spaces[figure.on[spot.place]] for spot in self.spots], self._side)
            behind = [self._board(state, view, "under-spots")]
        else:
            boxes = layouts.row(len(counts), left=52 * figure.beside_board)
            behind = [self._board(state, None, "beside-spots")] if figure.beside_board else []
        return dict(enumerate(boxes)), h("div", behind, aria_hidden=True, key="behind")

    def _under_bars(self, bars: Mapping[Label, Sequence[int]], counts: Sequence[int]) -> list[Node]:
        """Each bar's name, its chance, and its share of the trials."""
        captions, cells = [], sum(not spot.gone for spot in self.spots)
        for box, (name, bar) in zip(layouts.row(len(bars), top=layouts.FLOOR), bars.items(), strict=True):
            chance = ratio(sum((self.spots[n].chance for n in bar), Fraction()))
            exact = f"{len(bar)}/{cells}" if isinstance(self.figure, Grid) else chance
            share = percent(sum(counts[n] for n in bar) / sum(counts), 0) if any(counts) else None
            captions.append(_caption(box, h("b", name), h("em", exact), h("small", share)))
        return captions

    def _river(self, tree: Tree, counts: Sequence[int], handling: Handling | None) -> list[Node]:
        """It is as wide as the trials that are still going: the real ones or, in the explanation, the expected."""
        weights = [float(spot.chance) for spot in self.spots] if handling else counts
        shares = [max(weight / sum(weights), 0.012) if any(weights) else 0.06 for weight in weights]
        paths = (
            h(
                "path",
                d=path,
                class_=[spot.marked and "counts", handling and n >= handling.followed and "faint"],
            )
            for n, (spot, path) in enumerate(zip(self.spots, layouts.branches(shares), strict=True))
        )
        drawn = [h("svg", paths, viewBox="0 0 100 100", preserveAspectRatio="none", class_="river")]
        for n, box in enumerate(layouts.row(len(counts), height=layouts.RIVER)[:-1]):
            going = h("small", f"{sum(counts[n:]):,}")
            if handling:
                going = h("em", tree.reaching(n) if n <= handling.followed else "?")
            drawn.append(_caption(box, h("b", tree.stages[n] if len(counts) < 9 else n + 1), going))
        return drawn

    @cached_property
    def _setup(self) -> Any:
        game = self.lesson.game()
        return game and game.driver.setup

    @cached_property
    def _symbols(self) -> Node | None:
        """The drawings that a game's board and dice refer to."""
        symbols = self._setup and self.lesson.game_name and look_of(self._setup.spec).symbols
        return (
            h("svg", asset(*symbols), aria_hidden=True, region="symbols", class_="sr-only")
            if symbols
            else None
        )

    @cached_property
    def _position(self) -> Position:
        return position_of(self._setup, self.lesson.start, "en")

    @property
    def _side(self) -> float:
        return self._position.size or board_picture.SIDE

    @cached_property
    def _ground(self) -> Node:
        still = board_picture.picture(self._position._replace(pawns={}))
        return h("g", still.children, region="still")

    def _board(self, state: Any, view: str | None, class_: str) -> Node:
        position, side = position_of(self._setup, state, "en"), self._side
        spaces = board_picture.laid_out(position.spaces, position.size)
        pawns = board_picture.pawns_of(board_picture.on_the_board(position.pawns), spaces)
        layers = [board_picture.svg(side, self._ground), board_picture.svg(side, pawns, class_="pawns")]
        for layer in layers if view else ():
            layer.attributes["viewBox"] = view
        return h("div", layers, inert=True, class_=class_)

    # The balance

    def _pivot_at(self, value: float) -> float:
        return 100 * (value - self.spots[0].place + 0.5) / len(self.spots)

    def _tilt(self, done: Handling) -> str | None:
        if done.pivot is None:
            return None
        angle = max(-5, min(5, 6 * (float(self.lesson.value()) - done.pivot)))
        return f"rotate:{angle:.1f}deg;transform-origin:{self._pivot_at(done.pivot):.1f}% {layouts.FLOOR}%"

    def _beam(self, done: Handling) -> Node | None:
        if done.pivot is None:
            return None
        return h("i", class_="beam", style=f"top:{layouts.FLOOR}%;--x:{self._pivot_at(done.pivot):.1f}%")


def _caption(box: Box, *content: Any) -> Node:
    return h("p", content, style=box.style, class_="caption")


def _pile(count: int, box: Box, dot: float, level: float | None) -> Node:
    """So many dots, row on row. Each row is one dotted line."""
    across = max(round(ASPECT * box.width / dot), 1)
    (rows, rest), high = divmod(count, across), max(box.height / dot, 1)
    lengths = [across] * rows + [rest] * bool(rest)
    dots = "".join(f"M.5 {-n - 0.5}h{length - 0.99:.2f}" for n, length in enumerate(lengths))
    line = h("path", d=f"M0 {-level / across:.2f}h{across}", class_="expected") if level else None
    drawn = h("path", d=dots, class_="solid" if dot < SMALLEST_DOT else "dotted"), line
    return h("svg", drawn, viewBox=f"0 {-high:.2f} {across} {high:.2f}", preserveAspectRatio="xMidYMax")
