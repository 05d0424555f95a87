"""The exact odds that any game without secrets gets: its next roll, and where that takes the pawn."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import Any

from oddsboard.engine.moves import Roll
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.kit.phrases import Phrases
from oddsboard.kit.track import Track
from oddsboard.odds.distribution import Distribution
from oddsboard.odds.exact.answers import Questions
from oddsboard.odds.work import Work
from oddsboard.screen.odds.explanation import Explanation
from oddsboard_widgets.controls import table
from oddsboard_widgets.figures import in_full

NEXT_ROLL = Text("The next roll", "다음에 나올 것")
OUTCOME = Text("Outcome", "결과")
CHANCE = Text("Chance", "확률")
OUTCOMES = Text("{count} {count:outcome|outcomes}", "결과 {count}가지")


def questions(known: State, seat: int | None) -> Questions:
    rolling = _rolling(known)
    return {"roll": Distribution(rolling.chance(), NEXT_ROLL)} if rolling else {}


def explain(phrases: Phrases, track: Track | None, explanation: Explanation) -> Work[None]:
    if rolling := _rolling(explanation.known):
        chances = rolling.chance()
        rows = [(phrases.value(outcome), in_full(chance)) for outcome, chance in chances.items()]
        heads = OUTCOME, CHANCE
        explanation.add(
            "roll",
            NEXT_ROLL,
            OUTCOMES(count=len(rows)),
            lambda: table(NEXT_ROLL, heads, rows),
        )
        if track:
            explanation.marks = _landings(track, rolling)
    yield


def _rolling(known: State) -> State | None:
    """The state in which chance moves, now or after "Roll"."""
    state = known.copy()
    if Roll() in state.actions():
        state.apply(Roll())
    return state if state.phase.by_chance and not state.phase.secret else None


def _landings(track: Track, rolling: State) -> dict[int, Fraction]:
    """The chance of each space to which the roll itself moves one of the roller's pawns."""
    seat, landings = rolling.actor, Counter[Any]()
    before = set(track.places(rolling, seat))
    for outcome, chance in rolling.chance().items():
        after = rolling.copy()
        after.apply(outcome)
        landings.update(dict.fromkeys(set(track.places(after, seat)) - before - {None}, chance))
    return dict(landings)
