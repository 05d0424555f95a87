"""Dealing the unseen cards so that they fit what the computer players have done with them."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from oddsboard.engine.model import Feed
from oddsboard.engine.moves import Event
from oddsboard.engine.rules import at_random
from oddsboard.engine.state import State
from oddsboard.odds.work import Work

Deal = Callable[[Random], State]
"""Gives a whole state that fits a view."""

TRIALS, FEWEST_FITTING = 120, 4
"""Moves are heeded if so many trial deals of so many explain them. Otherwise the earlier half is let go."""


def heeding(feed: Feed, count: int, memory: int) -> Work[Deal | None]:
    """Deals in which each `steady` computer would have made its moves among so many latest steps.

    None if those moves show nothing. Nothing is read into anyone else's moves: they may bluff.
    """
    setup = feed.setup
    if setup.spec.rules.bots["steady"] is at_random:
        return None
    tells = [
        step.number
        for step in feed.steps(max(count - memory, 0), count)
        if not step.phase.by_chance and step.seat != feed.seat and setup.seats[step.seat].bot == "steady"
        if len(feed[step.number - 1].actions) != 1
    ]
    while tells:
        replay, rng, fitting = _Replay(feed, tells[0] - 1, count), Random("deals"), 0
        for _ in range(TRIALS):
            fitting += replay.attempt(rng) is not None
            yield
        if fitting >= FEWEST_FITTING:
            return replay.deal if replay.has_told else None
        tells = tells[(len(tells) + 1) // 2 :]
    return None


class _Replay:
    """Deals the cards at an earlier step, and keeps the deal if it leads through all that was seen since."""

    def __init__(self, feed: Feed, start: int, stop: int) -> None:
        self._seat, self._steps, self._setup = feed.seat, feed.steps(start, stop), feed.setup
        self._first, self._last = feed[start].known, feed[stop].known.key()
        self._likeliest = 0.0
        self.has_told = False
        """Whether a deal was dropped because a computer would have played otherwise."""

    def deal(self, rng: Random) -> State:
        while (state := self.attempt(rng)) is None:
            pass
        return state

    def attempt(self, rng: Random) -> State | None:
        state, steady, likelihood = self._first.redeal(rng), self._setup.spec.rules.bots["steady"], 1.0
        for step in self._steps:
            move = step.move
            if state.phase is not step.phase or state.actor != step.seat:
                return None
            if step.phase.by_chance and move is None:
                move = state.outcome(rng.random())
            elif step.phase.by_chance:
                if not (likelihood := likelihood * state.chance().get(move, 0)):
                    return None
            elif move is not None and move not in state.actions():
                return None
            elif move is None or (self._setup.seats[step.seat].bot == "steady" and step.seat != self._seat):
                actions = state.actions()
                move = actions[0] if len(actions) == 1 else steady(state.seen_by(step.seat), actions, rng)
                if step.move not in (None, move):
                    self.has_told = True
                    return None
            events: list[Event] = []
            state.events = events
            state.apply(move)
            state.events = None
            if tuple(event.seen_by(self._seat) for event in events) != step.events:
                return None
        if state.seen_by(self._seat).key() != self._last:
            return None
        self._likeliest = max(self._likeliest, likelihood)
        return state if rng.random() * self._likeliest <= likelihood else None
