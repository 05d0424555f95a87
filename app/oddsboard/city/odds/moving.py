"""City's exact odds for moving about. Each question walks the rules from a state as `seen_by` gives it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from oddsboard.city import bots, moves
from oddsboard.city.edition import Edition
from oddsboard.city.rules import cards, spaces, turn
from oddsboard.city.rules.start import start
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.text import Text
from oddsboard.odds.distribution import Distribution
from oddsboard.odds.exact.solver import long_run
from oddsboard.odds.exact.walk import Listening, require, told, turn_ends, walk
from oddsboard.odds.work import Work

LANDINGS = Text("The space that the dice lead to", "주사위로 도착하는 칸")
GOES_BANKRUPT = Text("Bankrupt this turn, paying each toll", "통행료를 낼 때 이번 차례에 파산")
PRISON_ROLLS = Text("The roll that opens the prison door (0 is none)", "교도소 문을 여는 굴림(0은 열지 못함)")

BEFORE_MOVING = (turn.turn, turn.flight, turn.move_dice)

Dice = tuple[int, int]


def passer_by(known: State, actions: Sequence[Action], rng: Random) -> Action:
    """The policy behind every figure here: roll, pay each toll, and decline whatever can be declined."""
    plain = (action for action in actions if isinstance(action, Roll | moves.Pay | moves.Decline))
    return next(plain, None) or bots.steady(known, actions, rng)


class TurnLens(Listening[State]):
    """Dice differ only by their total and by being doubles, and weapons not at all."""

    def __init__(self, seats: int) -> None:
        super().__init__([passer_by] * seats)

    def kind(self, state: State, outcome: Any) -> Hashable:
        if state.phase is turn.move_dice:
            return sum(outcome), state.prison[state.current] and outcome[0] == outcome[1]
        if state.phase in (spaces.weapon_draw, cards.weapon_loss):
            return None
        return super().kind(state, outcome)


def dealt(known: State) -> State:
    """A whole state that fits a view. No answer here depends on the hidden cards, so any deal will do."""
    return known.redeal(Random(0))


class Bill(NamedTuple):
    cost: int
    """Dollars asked of the mover, less those received. A debt counts in full, however it is settled."""
    bankrupt: bool


def bill(end: State, seat: int) -> Bill:
    paid = [paid for paid in told(end, moves.Paid) if (paid.why, paid.seat) != ("bankruptcy", seat)]
    cost = sum(p.amount for p in paid if p.seat == seat) - sum(p.amount for p in paid if p.to == seat)
    cost += sum(debt.owed for debt in told(end, moves.HandedOver) if debt.seat == seat)
    ruin = [debt.owed for debt in told(end, moves.Bankrupt) if debt.seat == seat]
    return Bill(cost + sum(ruin), bool(ruin))


def rolls(known: State) -> dict[Dice, int | None]:
    """Before a roll: the space that each throw of the dice leads to, or None if it leaves the pawn in prison."""
    require(known, *BEFORE_MOVING)
    lens, ready = TurnLens(known.seats), dealt(known)
    ready = ready if ready.phase is turn.move_dice else lens.after(ready, Roll())
    steps = {dice: told(lens.after(ready, dice), moves.Moved) for dice in ready.weights()}
    return {dice: moved[0].end if moved else None for dice, moved in steps.items()}


def landings(known: State) -> Distribution[int]:
    """The space that the dice lead to, before any card or Panzer moves the pawn on."""
    here = known.places[known.current]
    ends = (here if space is None else space for space in rolls(known).values())
    return Distribution.uniform(ends).titled(LANDINGS)


def turn_bill(known: State, first: Any = None) -> Distribution[Bill]:
    """What the rest of this turn costs a `passer_by`, after this action or throw of the dice if one is given."""
    lens, start, seat = TurnLens(known.seats), dealt(known), known.current
    if isinstance(first, tuple) and start.phase is not turn.move_dice:
        start = lens.after(start, Roll())
    start = start if first is None else lens.after(start, first)
    if start.turns > known.turns:
        return Distribution({bill(start, seat): 1})
    return walk(start, turn_ends(start), lambda end: bill(end, seat), lens)


def prison_escape(known: State) -> Fraction:
    """The chance that a prisoner's next roll opens the door."""
    return Distribution.uniform(rolls(known).values()).chance(lambda space: space is not None)


def on_rival_land(state: State) -> dict[Dice, int] | None:
    """Before a roll: 1 for each throw that leads to a rival's land, and 0 for the others."""
    if state.phase not in BEFORE_MOVING:
        return None
    friendly = (None, state.current)
    return {
        dice: int(to is not None and state.owners[to] not in friendly) for dice, to in rolls(state).items()
    }


# One pawn, round and round


class LoneLens(TurnLens):
    """One pawn that takes every turn. All else is put back after each, so every card comes from a full pile."""

    def __init__(self, known: State) -> None:
        super().__init__(known.seats)
        self.fresh = start(known.table.edition, [False] * known.seats, {"clock": "real"})
        while self.fresh.phase.by_chance:
            self.fresh.apply(self.fresh.outcome(0))
        self.fresh.cash = [10**9] * known.seats

    def standing(self, place: int, prison: int) -> State:
        state = self.fresh.copy()
        state.places[0], state.prison[0] = place, prison
        return state

    def position(self, state: State) -> Hashable:
        return state.places[0], state.prison[0]

    def after(self, state: State, move: Any) -> State:
        following = super().after(state, move)
        if following.turns == state.turns:
            return following
        again = self.standing(following.places[0], following.prison[0])
        again.turns, again.events = following.turns, following.events
        return again


def prison_rolls(known: State) -> Distribution[int]:
    """The roll on which a prisoner throws doubles, or 0 if the time is served first."""
    lens, place = LoneLens(known), known.places[known.current]
    chances, locked = {}, Fraction(1)
    for roll, turns_left in enumerate(range(known.prison[known.current], 0, -1), 1):
        chances[roll] = locked * prison_escape(lens.standing(place, turns_left))
        locked -= chances[roll]
    return Distribution({**chances, 0: locked}, PRISON_ROLLS)


_VISITS: WeakKeyDictionary[Edition, Mapping[int, Fraction]] = WeakKeyDictionary()


def visits(known: State) -> Work[Mapping[int, Fraction]]:
    """How many times a turn a `passer_by` lands on each space, in the long run. It depends on the edition alone."""
    edition = known.table.edition
    if edition not in _VISITS:
        lens = LoneLens(known)
        rates = yield from long_run(
            lens.fresh, lens, lambda end: [step.end for step in told(end, moves.Moved)]
        )
        _VISITS[edition] = {space: rates.get(space, Fraction(0)) for space in range(known.table.size)}
    return _VISITS[edition]


def income(known: State, rates: Mapping[int, Fraction], space: int, toll: int) -> Fraction:
    """What this toll brings in a round on average, if every rival pays it on every visit."""
    return toll * rates[space] * (len(known.standing) - 1)


def payback(known: State, rates: Mapping[int, Fraction], space: int, level: int) -> Fraction | None:
    """The rounds in which a land's step up to this level earns its cost back, or None if it never does."""
    land = known.table.spaces[space]
    gain = income(known, rates, space, land.tolls[level] - land.tolls[level - 1])
    return land.costs[level - 1] / gain if gain > 0 else None
