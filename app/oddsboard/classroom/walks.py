"""Walks through all that chance can do in a lesson's trial, so that the rules give its buttons and chances."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

Outcome = Callable[[Any, Sequence[Any]], int | None]
"""A trial's outcome in a state after some chance moves, or None while it goes on."""

MOST_STATES = 5000


def settle(state: Any, throws: Sequence[Any], outcome: Outcome) -> int | None:
    """Take the first action of each decision, until the trial has its outcome or chance must move."""
    while (ended := outcome(state, throws)) is None and not state.phase.by_chance:
        state.apply(state.actions()[0])
    return None if ended is None else int(ended)


def after(state: Any, move: Any) -> Any:
    state = state.copy()
    state.apply(move)
    return state


def chance_moves(start: Any, outcome: Outcome) -> list[Any]:
    """Every chance move that a trial can meet."""
    moves: dict[Any, None] = {}
    waiting, seen = deque([(start.copy(), list[Any]())]), set[Any]()
    while waiting and len(seen) < MOST_STATES:
        state, throws = waiting.popleft()
        if settle(state, throws, outcome) is None and state.key() not in seen:
            seen.add(state.key())
            moves |= dict.fromkeys(state.chance())
            waiting += ((after(state, move), [*throws, move]) for move in state.chance())
    return list(moves)


def chances(start: Any, outcome: Outcome) -> dict[int, Fraction] | None:
    """Each outcome's exact chance, or None if there are too many ways to count."""
    found: dict[int, Fraction] = {}
    waiting = deque([(start.copy(), list[Any](), Fraction(1))])
    for _ in range(MOST_STATES):
        state, throws, chance = waiting.popleft()
        if (ended := settle(state, throws, outcome)) is None:
            waiting += ((after(state, m), [*throws, m], chance * p) for m, p in state.chance().items())
        else:
            found[ended] = found.get(ended, 0) + chance
        if not waiting:
            return found
    return None
