"""A review in a few words and marks, the same on screen, in a message and in a picture."""

from __future__ import annotations

from typing import NamedTuple

from oddsboard.engine.text import Text
from oddsboard.odds.review.report import Review
from oddsboard.screen.odds.story import Story
from oddsboard_widgets.figures import percent

ACCURACY = Text("Accuracy", "정확도")
LUCK = Text("Luck", "운")

NEVER_BELOW = Text(
    "{name}'s chance never fell below {chance}.", "{name}의 승률은 {chance} 밑으로 떨어진 적이 없어요."
)
ALL_LOST_FROM = Text(
    "Everyone lost, from a risk as low as {chance}.",
    "모두 질 확률이 {chance}였던 때도 있었는데, 모두 졌어요.",
)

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


def headline(story: Story) -> Text | None:
    """A finished game's best line or, if nothing stood out, how far it ever was from its ending."""
    if story.best_line or not story.is_ready:
        return story.best_line
    end = story.turns[-1]
    winner = min(end.known.result.winners, default=None) if end.known.result else None
    chance = percent(min(point.of(winner).value for point in story.turns), 0)
    if winner is None:
        return ALL_LOST_FROM(chance=chance)
    return NEVER_BELOW(name=end.setup.names[winner], chance=chance)


def marks(review: Review) -> list[Mark]:
    moves = review.moves if len(review.moves) <= MOST_MARKS else ()
    return [_MARKS.get(move.grade, _SOUND) for move in moves]


def figures(review: Review) -> dict[Text, str]:
    """Its accuracy, if it had a decision, and its luck."""
    accuracy = {} if review.accuracy is None else {ACCURACY: percent(review.accuracy, 0)}
    return accuracy | {LUCK: review.change(review.luck)}
