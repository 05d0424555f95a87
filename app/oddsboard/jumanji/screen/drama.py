"""Jumanji's odds as they happen: a search's chance while its dice land, and a word for what was rare."""

from __future__ import annotations

import json
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from math import prod
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.jumanji import moves, odds, rules
from oddsboard.jumanji.state import JumanjiState
from oddsboard.screen.odds.pictures import RARE, one_in
from oddsboard.screen.playback import LogLine
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node
from oddsboard_widgets.pieces import chance_meter

EVERYONE_FINDS = Text("Everyone finds it", "모두 찾을 확률")
EXACT_FINISH = Text("Just the number: {chance}!", "딱 그 숫자! {chance} 나오는 일이에요")
LONG_CURSE = Text("{count} misses in a row: a {chance} curse!", "{count}번 연속 꽝! {chance}짜리 저주예요")
NARROW_ESCAPE = Text("A {chance} escape!", "{chance}의 확률을 뚫었어요!")
RARE_FAILURE = Text(
    "Bad luck: only {chance} of such searches fail!", "운이 없네요. 실패할 확률은 {chance}였어요!"
)


def search_chances(known: JumanjiState, finds: Sequence[int], throws: Sequence[int]) -> list[Fraction]:
    """The chance that everyone finds the item: before any die lands, and after each round of throws.

    Whoever missed had only the throws that they made. Whoever found it stopped, and had the rest in hand.
    """
    within, rolls = odds.finding_within(known), known.table.edition.rolls
    searchers = [(find, rolls if find else made) for find, made in zip(finds, throws, strict=True)]

    def after(landed: int) -> Fraction:
        left = (within[max(limit - landed, 0)] for find, limit in searchers if not 0 < find <= landed)
        return prod(left, start=Fraction(1))

    return [after(landed) for landed in range(max(find or limit for find, limit in searchers) + 1)]


def search_meter(known: JumanjiState, search: moves.Searched | None, pace: float) -> Node:
    """The meter of a search's chance.

    Before the search, it has all that a timed one needs to follow its own dice. Then, one figure for each throw.
    """
    within = odds.finding_within(known)
    if search is None:
        to_come = len(known.searchers) - len(known.finds)
        chances = [Fraction(0) if 0 in known.finds else within[-1] ** to_come]
    elif pace:
        chances = search_chances(known, search.finds, search.throws)
    else:
        chances = [Fraction(0 not in search.finds)]
    figures = [(float(chance), percent(chance, 0)) for chance in chances]
    table = json.dumps([float(chance) for chance in within]) if search is None else None
    timed = {"data_within": table, "data_searchers": len(known.searchers)}
    return chance_meter(EVERYONE_FINDS, figures, pace, key=f"meter {search is None}", **timed)


def remark(before: Any, log: Sequence[LogLine]) -> Text | None:
    """A word for the log's last event, if it was rare. `before` is the state before its step.

    That for a search comes with the event after it, when its dice have been seen to land.
    """
    event = log[-1].event
    this_turn = [
        line.event for line in takewhile(lambda line: line.step.turn == log[-1].step.turn, reversed(log))
    ]
    match event:
        case moves.Moved(_, _, end) if end == before.table.centre and before.phase is rules.move_die:
            return EXACT_FINISH(chance=one_in(odds.landings(before)[end]))
        case moves.CurseEnded():
            rolls = list(takewhile(lambda told: not isinstance(told, moves.Cursed), this_turn))
            misses = sum(isinstance(told, moves.Rolled) for told in rolls) - event.broken
            chance = (1 - Fraction(len(rules.CURSE_BREAKERS), len(rules.NUMBER_DIE))) ** misses
            return LONG_CURSE(count=misses, chance=percent(chance, 0)) if chance <= RARE else None
        case moves.Moved() | moves.Blocked() | moves.Overshot() | moves.Doomed():
            first = log[-1].step.events[0]
            if isinstance(first, moves.Searched) and event is log[-1].step.events[1]:
                return _after_a_search(before, first)
    return None


def _after_a_search(before: JumanjiState, search: moves.Searched) -> Text | None:
    """A word for a search that came back from a small chance, or failed though that was unlikely."""
    if before.table.real_dice:
        return None
    chances = search_chances(before, search.finds, search.throws)
    if chances[-1] and min(chances) <= 2 * RARE:
        return NARROW_ESCAPE(chance=percent(min(chances), 0))
    if not chances[-1] and 1 - chances[0] <= RARE:
        return RARE_FAILURE(chance=percent(1 - chances[0], 0))
    return None
