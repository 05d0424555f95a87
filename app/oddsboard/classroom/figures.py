"""A lesson's figures: a grid, a tree, piles and a table. A worksheet shows them with blanks to fill."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from operator import is_
from typing import Any, NamedTuple

from oddsboard.classroom import words
from oddsboard.engine.text import Text, say
from oddsboard_widgets.figures import fixed, fraction, nearest, percent
from oddsboard_widgets.html import Markup, Node, h

TO_FILL_IN = Text("to fill in", "빈칸")
MARK_THEM = Text("Mark them.", "표시해 보세요.")
CROSS_AND_MARK = Text(
    "Cross out what is gone, and circle what you beat.",
    "없는 카드는 지우고, 이기는 카드에 동그라미를 치세요.",
)
GONE = Text("ruled out", "제외됨")
IN_CELL = Text("{down} and {across} make {label}", "{down:과/와} {across}, 곧 {label}")
EXPECTED_OF = Text(
    "The counts are what to expect in {whole:,} trials.", "수는 {whole:,}번 시행할 때 기대되는 횟수입니다."
)

Label = Text | str | int
LARGEST_WHOLE = 10**7
"""A tree that would need more trials than this for whole counts is drawn for 10,000, and rounded."""

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
_FRACTION = re.compile(rf"(?<![\w/.,])({_NUMBER}/{_NUMBER})(?![0-9/]|\.[0-9])")
_PLAIN_TAGS = ("svg", "select", "textarea", "output")


def ratio(chance: Fraction) -> str:
    return fraction(chance) or percent(chance)


def decimal(value: Fraction | float) -> str:
    return fixed(value, 2).rstrip("0").rstrip(".")


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def power(base: Fraction | str, times: int) -> str:
    """A product written out, or as a power once that would be too long."""
    return " × ".join([str(base)] * times) if times <= 4 else f"({base}){superscript(times)}"


def stacked(node: Node, language: str) -> Node:
    """The same markup with every fraction in its text set over a bar. It is still read and copied as 12/40."""
    if node.tag in _PLAIN_TAGS or node.attributes.get("translate") == "no":
        return node
    children = [_stacked_child(child, language) for child in node.children]
    return node if all(map(is_, children, node.children)) else Node(node.tag, children, node.attributes)


def _stacked_child(child: Any, language: str) -> Any:
    if isinstance(child, Node):
        return stacked(child, language)
    parts = [] if isinstance(child, Markup) else _FRACTION.split(say(child, language))
    if len(parts) < 2:
        return child
    return h("span", (_over_a_bar(part) if n % 2 else part for n, part in enumerate(parts)))


def _over_a_bar(written: str) -> Node:
    over, under = written.split("/")
    drawn = h("span", aria_hidden=True, data_over=over, data_under=under)
    return h("span", h("span", written), drawn, class_="fraction")


def blank() -> Node:
    return h("span", h("span", TO_FILL_IN, class_="sr-only"), class_="blank")


def _mark() -> Node:
    return h("span", "★", role="img", aria_label=words.MARKED, class_="star")


class Spot(NamedTuple):
    """A cell, leaf or pile of a lesson's picture, where trials land."""

    label: Label
    place: int
    """What `Lesson.place` gives for its trials."""
    chance: Fraction
    marked: bool
    """Whether its trials count."""
    gone: bool = False
    name: Label = ""
    """What a screen reader calls it, if its label is not enough."""


@dataclass(frozen=True)
class Piles:
    """A picture with a pile for each outcome."""

    on: Mapping[int, Any] | None = None
    """The space of the game's board that each outcome's pile lies on."""
    beside_board: bool = False


class GridCell(NamedTuple):
    label: Label
    marked: bool = False
    gone: bool = False
    place: int | None = None
    """By default, its label."""


@dataclass(frozen=True)
class Grid:
    """Equally likely outcomes, one to a cell. `hidden` cells are for the pupil to work out."""

    caption: Label
    rows: Sequence[Sequence[GridCell]]
    across: Sequence[Label] = ()
    down: Sequence[Label] = ()
    hidden: bool = False
    dice: bool = False
    """Whether its headings are the faces of two dice."""

    def spots(self) -> list[Spot]:
        cells = [
            (down, across, cell) for down, row in enumerate(self.rows) for across, cell in enumerate(row)
        ]
        each = Fraction(1, sum(not cell.gone for *_, cell in cells))
        return [
            Spot(
                label,
                int(str(label)) if place is None else place,
                0 * each if gone else each,
                marked,
                gone,
                IN_CELL(down=self.down[down], across=self.across[across], label=label) if self.down else "",
            )
            for down, across, (label, marked, gone, place) in cells
        ]

    def draw(self, blanks: bool = False) -> Node:
        head = h("tr", h("td"), (h("th", label, scope="col") for label in self.across))
        rows = (
            h(
                "tr",
                h("th", self.down[n], scope="row") if self.down else None,
                [self._cell(c, blanks) for c in row],
            )
            for n, row in enumerate(self.rows)
        )
        task = CROSS_AND_MARK if any(cell.gone for row in self.rows for cell in row) else MARK_THEM
        caption = h("caption", self.caption, [" ", task] if blanks else None)
        return h("table", caption, h("thead", head) if self.across else None, h("tbody", rows), class_="grid")

    def _cell(self, cell: GridCell, blanks: bool) -> Node:
        if blanks:
            return h("td", h("span", TO_FILL_IN, class_="sr-only") if self.hidden else cell.label)
        if cell.gone:
            return h("td", h("s", cell.label), h("span", " ", GONE, class_="sr-only"), class_="gone")
        return h("td", cell.label, cell.marked and _mark(), class_=[cell.marked and "marked"])


class Leaf(NamedTuple):
    label: Label
    chance: Fraction
    marked: bool = False
    place: int | None = None
    """By default, its number from 0."""


@dataclass(frozen=True)
class Tree:
    """A tree diagram. At each stage a trial stops at a leaf or goes on; the last leaf is for those that never stop."""

    caption: Label
    stages: Sequence[Label]
    leaves: Sequence[Leaf]
    onward: Label

    @property
    def whole(self) -> int:
        """The fewest trials for which every expected count is a whole number."""
        fewest = lcm(*(leaf.chance.denominator for leaf in self.leaves))
        return fewest if fewest <= LARGEST_WHOLE else 10_000

    def spots(self) -> list[Spot]:
        names = [
            words.LABELLED(label=stage, value=leaf.label)
            for stage, leaf in zip(self.stages, self.leaves, strict=False)
        ]
        return [
            Spot(label, n if place is None else place, chance, marked, name=[*names, label][n])
            for n, (label, chance, marked, place) in enumerate(self.leaves)
        ]

    def reaching(self, stage: int) -> str:
        """How many of the whole are expected to get so far."""
        return self._expected(sum((leaf.chance for leaf in self.leaves[stage:]), Fraction()))

    def working(self, number: int) -> str:
        """How many are expected to end at a leaf, and why."""
        chance, left = self.leaves[number].chance, sum(leaf.chance for leaf in self.leaves[number:])
        product = f"{self.reaching(number)} × {ratio(chance / left)} = " if chance != left else ""
        return product + self._expected(chance)

    def _expected(self, chance: Fraction) -> str:
        count = chance * self.whole
        return f"{'' if count.denominator == 1 else '≈ '}{nearest(count):,}"

    def draw(self, blanks: bool = False) -> Node:
        left, stages = Fraction(1), []
        for number, (stage, leaf) in enumerate(zip(self.stages, self.leaves, strict=False)):
            hide, stop = blanks and number > 0, leaf.chance / left
            stages.append(
                h(
                    "li",
                    h("div", h("span", stage), self._count(left, hide), class_="node"),
                    h("div", blank() if hide else ratio(stop), class_="branch"),
                    self._leaf(leaf, hide, blanks),
                    h("div", self.onward, " ", blank() if hide else ratio(1 - stop), class_="onward"),
                )
            )
            left -= leaf.chance
        last = h("li", self._leaf(self.leaves[-1], blanks, blanks))
        caption = h("figcaption", self.caption, " ", EXPECTED_OF(whole=self.whole))
        return h("figure", caption, h("ol", stages, last), class_="tree")

    def _leaf(self, leaf: Leaf, hide: bool, blanks: bool) -> Node:
        marked = leaf.marked and not blanks
        label = h("span", leaf.label, marked and _mark())
        return h("div", label, self._count(leaf.chance, hide), class_=["node leaf", marked and "marked"])

    def _count(self, chance: Fraction, hide: bool) -> Node:
        return blank() if hide else h("b", self._expected(chance))


@dataclass(frozen=True)
class Sums:
    """A table of working."""

    caption: Label
    columns: Sequence[Label]
    rows: Mapping[Label, Sequence[Label]]
    worked: int = 1
    """How many rows a worksheet gives."""
    own_rows: Sequence[Label] = ()
    """What a worksheet calls the rows, where their names would give the answer away."""

    def draw(self, blanks: bool = False) -> Node:
        head = h("tr", (h("th", column, scope="col") for column in self.columns))
        rows = (
            h(
                "tr",
                h("th", self.own_rows[n] if blanks and self.own_rows else label, scope="row"),
                (h("td", blank() if blanks and n >= self.worked else c) for c in cells),
            )
            for n, (label, cells) in enumerate(self.rows.items())
        )
        return h("table", h("caption", self.caption), h("thead", head), h("tbody", rows), class_="sums")


Figure = Grid | Tree | Sums
