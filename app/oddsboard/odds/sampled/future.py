"""Imagined futures, in which every action that is compared meets the same dice."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.record import MOST_STEPS
from oddsboard.engine.rules import Policy
from oddsboard.engine.state import State

Slot = tuple[int, int, int]
"""Whose turn it is, how many they have had, and how many draws it has had."""
Until = Callable[[Any], bool]
"""Whether play may stop in this position."""

BALANCED = 72
"""Among so many futures, every face of a die with 4, 6 or 8, and every roll of two dice, comes equally often."""


def stand_in(bot: str | None) -> str:
    """The kind of bot that is assumed to play on for a seat: `random` stays so, and all else is `steady`."""
    return "random" if bot == "random" else "steady"


def level(bot: str | None) -> str:
    """The kind of bot that a judge takes a seat for. Unlike a line of play, it can allow for an expert."""
    return "expert" if bot == "expert" else stand_in(bot)


def never(state: State) -> bool:
    return False


def play_on(state: State, policies: Sequence[Policy], rng: Random, until: Until) -> None:
    """Play in place for one step at least, up to the next position in which play may stop, or the end."""
    for _ in range(MOST_STEPS):
        phase = state.phase
        phase.apply(state, state.outcome(rng.random()) if phase.by_chance else _action(state, policies, rng))
        if state.result or until(state):
            return
    raise OddsboardError(words.ENDLESS(steps=MOST_STEPS, phase=state.phase.name))


def _action(state: State, policies: Sequence[Policy], rng: Random) -> Any:
    offer = state.phase.offer(state)
    return offer[0] if len(offer) == 1 else policies[state.actor](state.seen_by(state.actor), offer, rng)


class Future:
    """A deal of what the seat cannot see, and dice for each turn to come.

    The dice go by seat and round, so two lines of play stay alike even if one draws more often than the
    other, or loses a player. What is left of their difference is the action's doing, and far less is luck.

    draw: gives the draw for a slot. Without it, the future is a plain one: its draws come from
    `rng`, and what is left of the open turn counts as a round.
    """

    def __init__(self, start: State, rng: Random, draw: Callable[[Slot], float] | None = None) -> None:
        self._start, self._rng, self._draw = start, rng, draw
        self._draws: dict[Slot, float] = {}
        self.steps = 0
        """The work done so far."""

    def after(
        self, action: object, policies: Sequence[Policy], until: Until = never, turns: int = 0
    ) -> State:
        """The first position in which play may stop after this action, if any, and so many turns. Or the end."""
        state, rng, draws = self._start.copy(), self._rng, self._draws
        stop, rounds, drawn, steps = state.turns + turns, [0] * state.seats, 0, 1
        turn, seat = state.turns if self._draw else -1, state.current
        if action is not None:
            state.apply(action)
        while state.result is None and not (state.turns >= stop and until(state)):
            if state.turns != turn:
                turn, seat, drawn = state.turns, state.current, 0
                rounds[seat] += 1
            phase = state.phase
            if phase.by_chance:
                slot, drawn = (seat, rounds[seat], drawn), drawn + 1
                if slot not in draws:
                    draws[slot] = self._draw(slot) if self._draw else rng.random()
                phase.apply(state, state.outcome(draws[slot]))
            else:
                phase.apply(state, _action(state, policies, rng))
            if (steps := steps + 1) > MOST_STEPS:
                raise OddsboardError(words.ENDLESS(steps=MOST_STEPS, phase=phase.name))
        self.steps += steps
        return state


def balanced_futures(deal: Callable[[Random], State], rng: Random) -> Iterator[Future]:
    """Futures with the luck taken out: each draw goes through all of its range once in every `BALANCED` of them.

    Each future is still as likely as in real play, so a mean over any number of them is unbiased.
    """
    unused: dict[Slot, list[int]] = {}

    def draw(slot: Slot) -> float:
        if not (left := unused.get(slot)):
            left = unused[slot] = list(range(BALANCED))
        pick = int(rng.random() * len(left))
        left[pick], left[-1] = left[-1], left[pick]
        return (left.pop() + rng.random()) / BALANCED

    while True:
        yield Future(deal(rng), rng, draw)
