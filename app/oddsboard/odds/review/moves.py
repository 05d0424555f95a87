"""A decision, held against every legal move."""

from __future__ import annotations

from dataclasses import dataclass
from math import log

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.odds.outlook import Outlook

GRADES = {
    "best": Text("Best", "최선"),
    "good": Text("Good", "좋은 수"),
    "unclear": Text("Too close to tell", "판단하기 어려움"),
    "inaccuracy": Text("Inaccuracy", "아쉬운 수"),
    "mistake": Text("Mistake", "실수"),
    "blunder": Text("Blunder", "큰 실수"),
}
FAULTS = {"blunder": 0.1, "mistake": 0.05, "inaccuracy": 0.02}
"""The least chance that a move must lose for each of these grades."""


@dataclass(frozen=True)
class Move:
    """Figures are chances from 0 to 1 or, in a game that is played for points, payoffs."""

    step: int
    """Its number in the game's history. `game.at(step - 1)` is the position before it."""
    turn: int
    action: Action
    best: Action
    worth: float
    """The player's figure after the action, from what they knew."""
    loss: float
    """How much higher that is after the best move."""
    grade: str
    """One of "best", "good", "unclear", "inaccuracy", "mistake" and "blunder"."""

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS


def graded(before: Outlook, action: Action) -> Move:
    """before: the actor's outlook, with its choices worked out.

    A fault must exceed its error by a margin that grows with the number of moves, as the best of many noisy figures
    is too high.
    """
    choices, best = before.choices, before.best
    worth = float(choices[action])
    loss, margin = float(choices[best]) - worth, 2 + log(len(choices) - 1) / 3
    grade = next((name for name, least in FAULTS.items() if loss >= least * before.stake), "good")
    if not loss:
        grade, best = "best", action
    elif grade in FAULTS and loss <= margin * before.doubt(best, action):
        grade = "unclear"
    return Move(before.update.count + 1, before.known.turns + 1, action, best, worth, loss, grade)
