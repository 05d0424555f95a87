"""A position, and the phases that say what may happen in it.

A game's rules are plain functions, each made a `Phase` by `@decision` or `@chance`. Play, replay, real dice,
computer players, exact odds and simulation all go through `State.apply`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from random import Random
from typing import Any, Self

from oddsboard.engine.moves import Action, Event, Weighted

TURN_LIMIT = 2000
"""A game that is still open after this many turns ends with no winner, so that no edition can hang."""

Rule = Callable[[Any, Any], None]
Offer = tuple[Any, ...] | Weighted | Callable[[Any], Sequence[Any] | Weighted]


@dataclass(frozen=True)
class Result:
    """How a game ended. `winners` is empty if all lost."""

    winners: tuple[int, ...]
    reason: str


class Phase:
    """A moment at which a seat or chance must move: the moves on offer, and the rule that applies one."""

    __slots__ = ("apply", "by_chance", "dice", "fixed", "name", "offer", "routine", "secret", "timed")

    def __init__(
        self,
        apply: Rule,
        offer: Offer,
        *,
        by_chance: bool,
        dice: bool = False,
        secret: bool = False,
        routine: bool = False,
        timed: bool = False,
    ) -> None:
        self.name = apply.__name__
        self.apply = apply
        self.fixed: Any = None if callable(offer) else offer
        self.offer: Callable[[Any], Any] = offer if callable(offer) else lambda _: offer
        self.by_chance, self.dice, self.secret, self.routine = by_chance, dice, secret, routine
        self.timed = timed

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return _phase_named, (self.apply.__module__, self.name)


def _phase_named(module: str, name: str) -> Any:
    return getattr(import_module(module), name)


def decision(
    offer: Offer, *, secret: bool = False, routine: bool = False, timed: bool = False
) -> Callable[[Rule], Phase]:
    """A phase in which `state.actor` picks an action. `offer` is the legal actions, or a function giving them.

    secret: only the actor sees the choice.
    routine: in play by link, the first action is played for an absent player.
    timed: the table plays it against a clock. In play by link, the first action is played for everyone.
    """
    return lambda rule: Phase(rule, offer, by_chance=False, secret=secret, routine=routine, timed=timed)


def chance(offer: Offer, *, dice: bool = False, secret: bool = False) -> Callable[[Rule], Phase]:
    """A phase in which chance moves for `state.actor`.

    `offer` gives equally likely outcomes in a fixed order, or `Weighted` ones. An outcome is a whole number,
    a string or a tuple of whole numbers.

    dice: a table with real dice enters this outcome by hand.
    secret: only the actor sees the outcome.
    """
    return lambda rule: Phase(rule, offer, by_chance=True, dice=dice, secret=secret)


@decision(())
def over(state: State, move: None) -> None:
    """The phase of a finished game, which offers nothing."""


class State:
    """What every game's state has. A game adds its own slots, `copy` and `key`."""

    __slots__ = ("actor", "current", "events", "phase", "result", "seats", "turns")

    def __init__(self, seats: int, phase: Phase) -> None:
        self.seats = seats
        self.phase = phase
        self.current = 0
        """Whose turn it is."""
        self.actor = 0
        """Who decides now, or for whom chance moves."""
        self.turns = 0
        """Turns finished, counting the one in which the game ended."""
        self.result: Result | None = None
        self.events: list[Event] | None = None
        """Where `tell` puts events. Nobody listens in a simulation or a copy."""

    def copy(self) -> Self:
        """An independent state. A game extends this with its own slots."""
        twin = object.__new__(type(self))
        twin.seats, twin.phase, twin.current = self.seats, self.phase, self.current
        twin.actor, twin.turns, twin.result = self.actor, self.turns, self.result
        twin.events = None
        return twin

    def key(self) -> Hashable:
        """Equal for two states of one table that have the same future, the turn limit aside."""
        raise NotImplementedError

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what that seat cannot know. None is the spectator."""
        return self.copy()

    def redeal(self, rng: Random) -> Self:
        """From a state made by `seen_by`: a whole one, with the unknown parts dealt at random."""
        return self.copy()

    def actions(self) -> Sequence[Action]:
        """The actor's legal actions. There are none when chance moves."""
        return () if self.phase.by_chance else self.phase.offer(self)

    def unlisted_action(self, token: str) -> Action | None:
        """The legal action of this lower-case token, among those that `actions` leaves out.

        These come from outside the game, such as the throws that fitted in a timed search.
        """
        return None

    def weights(self) -> dict[Any, int]:
        """Each outcome of the coming chance step, with a whole number in proportion to its probability."""
        if not self.phase.by_chance:
            return {}
        offer = self.phase.offer(self)
        if type(offer) is Weighted:
            return dict(zip(offer.outcomes, offer.weights, strict=True))
        return Counter(offer)

    def chance(self) -> dict[Any, Fraction]:
        """Each outcome of the coming chance step, with its exact probability."""
        weights = self.weights()
        total = sum(weights.values())
        return {outcome: Fraction(weight, total) for outcome, weight in weights.items()}

    def outcome(self, draw: float) -> Any:
        """The outcome of the coming chance step that a draw from 0 up to 1 falls on."""
        offer = self.phase.offer(self)
        return offer.pick(draw) if type(offer) is Weighted else offer[int(draw * len(offer))]

    def apply(self, move: Any) -> None:
        """Make a legal move: one step."""
        self.phase.apply(self, move)

    def tell(self, kind: type[Event], *fields: Any) -> None:
        if self.events is not None:
            self.events.append(kind(*fields))

    def pass_turn(self, seat: int, phase: Phase) -> None:
        """End this turn and give the next to `seat`, unless the turn limit is reached."""
        if self.turns + 1 >= TURN_LIMIT:
            self.finish((), "turn limit")
            return
        self.turns += 1
        self.current = self.actor = seat
        self.phase = phase

    def finish(self, winners: tuple[int, ...], reason: str) -> None:
        """End this turn and the game."""
        self.turns += 1
        self.result = Result(winners, reason)
        self.phase = over
        self.tell(Ended, winners, reason)


class Ended(Event):
    winners: tuple[int, ...]
    reason: str
