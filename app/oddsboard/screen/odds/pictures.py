"""The pictures behind a number: a tree of chances, a table with bars, and the labels that go with them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from oddsboard.engine.text import Text
from oddsboard.odds.words import ALL_LOSE
from oddsboard.screen.odds import words
from oddsboard_widgets.bars import bars
from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import fraction, in_full, percent
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import named

SAMPLED = Text("Sampled {samples:,} times", "모의실험 {samples:,}번")
ONE_IN = Text("{count} in {of}", "{of}번 중 {count}번")
AND_SO_ON = Text("And so on", "그 뒤로도 계속")
TREE_HELP = Text(
    "Multiply the chances along the branches to get the chance in each box.",
    "가지를 따라가며 확률을 곱하면 상자 안의 확률이 돼요.",
)

MOST_FORKS = 6
RARE = Fraction(1, 8)
"""What happens at most this often is worth a remark."""


class Fork(NamedTuple):
    """One step of a tree, at which things either stop or go on."""

    step: Any
    stop: Any
    chance: Fraction
    """The chance, from the root, of getting this far and stopping."""


def tree(forks: Sequence[Fork], go_on: Any, last: Any) -> Node:
    """Each branch carries its own chance, and each leaf the product of the branches that lead to it."""
    reached, rungs = Fraction(1), []
    for fork in forks[:MOST_FORKS]:
        stop = fork.chance / reached
        reached -= fork.chance
        rungs.append(
            h(
                "li",
                h("b", fork.step, class_="step"),
                h("span", _short(stop), class_="across"),
                _leaf(fork.stop, fork.chance),
                h("span", _short(1 - stop), " ", go_on, class_="down") if reached else None,
            )
        )
        if not reached:
            break
    if reached:
        rungs.append(h("li", _leaf(AND_SO_ON if len(forks) > MOST_FORKS else last, reached)))
    return h(
        "div",
        h("ol", rungs, class_="odds-tree"),
        h("p", TREE_HELP, class_="muted"),
        class_="stack",
    )


def _short(chance: Fraction) -> str:
    return str(chance) if chance.denominator <= 100 else percent(chance)


def _leaf(label: Any, chance: Fraction) -> Node:
    return h("span", h("span", label), h("b", percent(chance)), class_="leaf")


def chances_table(caption: Any, heading: Any, rows: Iterable[tuple[Any, Fraction]]) -> Node:
    listed = list(rows)
    written = in_full if all(fraction(chance) for _, chance in listed) else percent
    return bars(
        ((label, Chance(float(p), written(p))) for label, p in listed), caption, (heading, words.CHANCE)
    )


def one_in(chance: Fraction) -> Text | str:
    """A chance as people say it at a table, or as a percentage where that would be a mouthful.

    >>> [str(one_in(Fraction(*pair))) for pair in ((1, 8), (6, 36), (15, 64))]
    ['1 in 8', '1 in 6', '23%']
    """
    if chance == 1 or chance.denominator > 36:
        return percent(chance, 0)
    return ONE_IN(count=chance.numerator, of=chance.denominator)


def basis(samples: int) -> Text:
    """What kind of figure something is. No samples means exact."""
    return SAMPLED(samples=samples) if samples else words.EXACT


def tag(samples: int) -> Node:
    return h("span", basis(samples), class_="tag")


def name_of(seat: int | None, names: Sequence[Text]) -> Text:
    return ALL_LOSE if seat is None else names[seat]


def seat_label(seat: int | None, names: Sequence[Text]) -> Node:
    return named(seat, name_of(seat, names))
