"""A position, and the phases that say what may happen in it.

A game's rules are plain functions, each made a `Phase` by `@decision` or `@chance`. Play, replay, real dice,
computer players, exact odds and simulation all go through `State.apply`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from math import isfinite
from numbers import Real
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.moves import Action, Event, Roll, Weighted
from oddsboard.engine.text import Text

NOT_PAYOFFS = Text(
    "payoffs must be a list with a number for each of the {seats} seats, not {value}.",
    "payoffs는 {seats}자리마다 수를 하나씩 담은 리스트여야 합니다. 받은 값: {value}",
)

TURN_LIMIT = 2000
"""A game that is still open after this many turns ends with no winner, so that no edition can hang."""
OUT_OF_TURNS = "turn limit"
"""The reason in such a game's `Result`."""

Rule = Callable[[Any, Any], None]
Thing = TypeVar("Thing")
Offer = Sequence[Any] | Weighted | Mapping[Any, Any] | Callable[[Any], Sequence[Any] | Weighted]


@dataclass(frozen=True)
class Result:
    """How a game ended. `winners` is empty if all lost."""

    winners: tuple[int, ...]
    reason: str
    payoffs: tuple[int | float, ...] | None = None
    """What each seat gains, in a game that is played for points."""

    def worth(self, seat: int) -> float:
        """What a seat plays for: its payoff or, where there are none, 1 for a win and otherwise 0."""
        return self.payoffs[seat] if self.payoffs else int(seat in self.winners)

    def __repr__(self) -> str:
        payoffs = f", payoffs={self.payoffs}" if self.payoffs else ""
        return f"Result(winners={self.winners}, reason={self.reason!r}{payoffs})"


@dataclass(frozen=True)
class RealClock:
    """A limit on a game's real time, which a screen counts."""

    seconds: float
    seconds_per_turn: float
    """What a turn is charged where no real time passes."""
    time_up: Action
    """The move that ends the game."""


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
        self.offer = offering(offer)
        self.fixed: Any = None if callable(offer) else self.offer(None)
        self.by_chance, self.dice, self.secret, self.routine = by_chance, dice, secret, routine
        self.timed = timed
        PHASES.append(self)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return _phase_named, (self.apply.__module__, self.name)


def offering(offer: Offer) -> Callable[[Any], Any]:
    """An offer as a function of the state."""
    if callable(offer):
        return offer
    fixed = Weighted(offer) if isinstance(offer, Mapping) else offer
    return lambda _: fixed


PHASES: list[Phase] = []
"""Every phase of every game that has been imported."""


def own_by_name(
    first: State, start: object, things: Iterable[Thing], source: Callable[[Thing], Any] = lambda kind: kind
) -> dict[str, Thing]:
    """Those that were written in the packages of a game's state and `start`. Of two, the one beside `start` counts."""
    modules = {start.__module__, *(kind.__module__ for kind in type(first).__mro__[:-1])}
    homes = tuple(f"{module.rpartition('.')[0] or module}." for module in modules)
    own = [thing for thing in things if f"{source(thing).__module__}.".startswith(homes)]
    own.sort(key=lambda thing: source(thing).__module__ == start.__module__)
    return {source(thing).__name__: thing for thing in own}


def phases_of(first: State, start: object) -> dict[str, Phase]:
    return own_by_name(first, start, PHASES, lambda phase: phase.apply)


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

    `offer` gives equally likely outcomes in a fixed order, or `Weighted` ones, for which a fixed offer may be
    a plain dict. An outcome is a whole number, a string or a tuple of whole numbers.

    dice: a table with real dice enters this outcome by hand.
    secret: only the actor sees the outcome.
    """
    return lambda rule: Phase(rule, offer, by_chance=True, dice=dice, secret=secret)


@decision(())
def over(state: State, move: None) -> None:
    """The phase of a finished game, which offers nothing."""


class State:
    """What every game's state has. A game adds its own parts, `copy` and `key`.

    The parts are annotated in the class, and those types are what a view's JSON form is checked against.
    """

    seats: int
    phase: Phase
    current: int
    """Whose turn it is."""
    actor: int
    """Who decides now, or for whom chance moves."""
    turns: int
    """Turns finished, counting the one in which the game ended."""
    result: Result | None
    events: list[Event] | None
    """Where `tell` puts events. Nobody listens in a simulation or a copy."""

    __slots__ = tuple(__annotations__)

    if TYPE_CHECKING:
        engine_turns: int
        """`turns` under the name that the engine and the solvers use, so that a solver can tell if a game reads it."""

    has_hands = False
    """Whether each seat holds cards that only it sees, so that it needs its own view for every decision."""

    def __init__(self, seats: int, phase: Phase) -> None:
        self.seats, self.phase = seats, phase
        self.current = self.actor = self.turns = 0
        self.result = self.events = None

    def copy(self) -> Self:
        """An independent state. A game extends this with its own slots."""
        twin = object.__new__(type(self))
        twin.seats, twin.phase, twin.current = self.seats, self.phase, self.current
        twin.actor, twin.engine_turns, twin.result = self.actor, self.engine_turns, self.result
        twin.events = None
        return twin

    def key(self) -> Hashable:
        """Equal for two states of one table that have the same future, whatever the turn's number may change."""
        raise NotImplementedError

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what that seat cannot know. None is the spectator."""
        return self.copy()

    def redeal(self, rng: Random) -> Self:
        """From a state made by `seen_by`: a whole one, with the unknown parts dealt at random."""
        return self.copy()

    def fits_table(self) -> bool:
        """Whether a view that came from another device can be at this table. A game extends this."""
        winners, payoffs = (self.result.winners, self.result.payoffs) if self.result else ((), None)
        if payoffs is not None and len(payoffs) != self.seats:
            return False
        return all_below(self.seats, [self.current, self.actor, *winners]) and 0 <= self.turns <= TURN_LIMIT

    @property
    def real_clock(self) -> RealClock | None:
        """The limit on real time, at a table that plays with one."""
        return None

    def dice_ahead(self) -> Self | None:
        """If all that the actor can do is roll dice, the state in which those are in the air."""
        if tuple(self.actions()) != (Roll(),):
            return None
        rolling = self.copy()
        rolling.apply(Roll())
        return rolling if rolling.phase.dice else None

    def actions(self) -> Sequence[Action]:
        """The actor's legal actions. There are none when chance moves."""
        return () if self.phase.by_chance else self.phase.offer(self)

    @property
    def hides_actions(self) -> bool:
        """Whether the list of legal actions would tell others something that only the actor knows."""
        return self.phase.secret

    def unlisted_action(self, token: str) -> Action | None:
        """The legal action of this lower-case token, among those that `actions` leaves out.

        These come from outside the game, such as the throws that fitted in a timed search.
        """
        return None

    def racers(self) -> Sequence[int]:
        """In a timed phase, the seats that play it at once. In a live game each does so on its own device."""
        return (self.actor,)

    def wins_race(self, seat: int, move: Action) -> bool:
        """Whether a seat succeeds in this timed phase, given the move that its own device ended with."""
        return True

    def end_of_race(self, moves: Mapping[int, Action]) -> Action:
        """The one move that ends a timed phase, from those of the seats' devices. A seat may have sent none."""
        return moves.get(self.actor) or self.actions()[0]

    def weights(self) -> dict[Any, int]:
        """Each outcome of the coming chance step, with a whole number in proportion to its probability."""
        if not self.phase.by_chance:
            return {}
        offer = self.phase.offer(self)
        return offer.by_outcome() if type(offer) is Weighted else Counter(offer)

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
        if self.engine_turns + 1 >= TURN_LIMIT:
            self.finish((), OUT_OF_TURNS)
            return
        self.engine_turns += 1
        self.current = self.actor = seat
        self.phase = phase

    def finish(self, winners: tuple[int, ...], reason: str, payoffs: Iterable[Any] | None = None) -> None:
        """End this turn and the game. One that is played for points gives each seat's payoff."""
        self.engine_turns += 1
        self.result = Result(winners, reason, None if payoffs is None else _checked(payoffs, self.seats))
        self.phase = over
        self.tell(Ended, winners, reason)


State.engine_turns = vars(State)["turns"]


def turns_to_limit(state: State) -> int:
    """How many turns can still be played, counting this one."""
    return TURN_LIMIT - state.turns


def _checked(payoffs: Iterable[Any], seats: int) -> tuple[int | float, ...]:
    """Payoffs as Python's own numbers, which JSON can hold."""
    listed: list[Any] = (
        list(payoffs) if isinstance(payoffs, Iterable) and not isinstance(payoffs, Mapping) else []
    )
    if len(listed) != seats or not all(isinstance(payoff, Real) and isfinite(payoff) for payoff in listed):
        raise OddsboardError(NOT_PAYOFFS(seats=seats, value=brief(payoffs)))
    return tuple(int(payoff) if payoff == int(payoff) else float(payoff) for payoff in listed)


def all_below(limit: int, numbers: Iterable[int | None], lowest: int = 0) -> bool:
    """Whether each number that is not None can be an index into a list of this length."""
    return all(number is None or lowest <= number < limit for number in numbers)


def parts_of(state: State) -> list[str]:
    """The names of what makes up a position."""
    slots = {name for kind in type(state).__mro__ for name in getattr(kind, "__slots__", ())}
    names = slots.union(getattr(state, "__dict__", ())) - {"edition", "events", "table"}
    return sorted(name for name in names if not name.startswith("_"))


class CardDealt(Event):
    """A card that only this seat sees. A step of chance that deals it is that seat's, and hidden from the others."""

    seat: int
    card: int | str | None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else CardDealt(self.seat, None)

    def shows_secret_to(self, seat: int) -> bool:
        return seat == self.seat


class Ended(Event):
    winners: tuple[int, ...]
    reason: str
