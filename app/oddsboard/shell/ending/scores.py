"""A person's review in a few words and marks, the same on screen, in a message and in a picture."""

from __future__ import annotations

from typing import NamedTuple

from oddsboard.engine.text import Text
from oddsboard.odds.figures import percent
from oddsboard.odds.review.report import Review

ACCURACY = Text("Accuracy", "정확도")
LUCK = Text("Luck", "운")

MOST_MARKS = 40
"""A game with more decisions has only their count."""


class Mark(NamedTuple):
    """The square that stands for one decision. Its sign is the one that chess books use."""

    emoji: str
    colour: str
    sign: str = ""


_SOUND = Mark("🟩", "#5fd6a2")
_MARKS = {
    "unclear": Mark("⬜", "#c9ccc8"),
    "inaccuracy": Mark("🟨", "#f5c93f", "?!"),
    "mistake": Mark("🟧", "#f79a4a", "?"),
    "blunder": Mark("🟥", "#f2715e", "??"),
}


def marks(review: Review) -> list[Mark]:
    moves = review.moves if len(review.moves) <= MOST_MARKS else ()
    return [_MARKS.get(move.grade, _SOUND) for move in moves]


def figures(review: Review) -> dict[Text, str]:
    """Its accuracy, if it had a decision, and its luck."""
    accuracy = {} if review.accuracy is None else {ACCURACY: percent(review.accuracy, 0)}
    return accuracy | {LUCK: review.change(review.luck)}
