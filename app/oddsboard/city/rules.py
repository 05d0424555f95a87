"""A turn of City from its roll to its end. C1 to C26 are the numbers on the rules page.

What a pawn lands on is in `spaces`, `cards`, `duel` and `debt`. Each of those ends by setting the next phase
or by calling `end_turn`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from oddsboard.city import debt, moves, spaces
from oddsboard.city.edition import Edition
from oddsboard.city.moves import Catch, Fly
from oddsboard.city.state import HIDDEN, TIME, Table
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.state import Phase, chance, decision

TWO_DICE = tuple(product(range(1, 7), repeat=2))


def start(edition: Edition, humans: Sequence[bool], options: Mapping[str, Any]) -> State:
    """C1: everyone on Start with the same cash, and seat 0 to roll once the knives are dealt."""
    return State(Table(edition, len(humans), options), len(humans), knife_deal)


def free_knives(state: State) -> list[int]:
    taken = set().union(*state.hands)
    return [knife for knife in range(state.table.edition.knives) if knife not in taken]


@chance(free_knives, secret=True)
def knife_deal(state: State, knife: int) -> None:
    """C2: each player draws one knife, face down."""
    seat = state.actor
    state.hands[seat] = (knife, *state.hands[seat][1:])
    state.known[seat] = (HIDDEN, *state.known[seat][1:])
    state.tell(moves.KnifeDealt, seat, knife)
    deal_or_begin(state)


def deal_or_begin(state: State) -> None:
    unarmed = [seat for seat in state.standing if not state.hands[seat]]
    state.actor = unarmed[0] if unarmed else state.current
    state.phase = knife_deal if unarmed else opening(state, state.current)


# A turn


def opening(state: State, seat: int) -> Phase:
    """C18: a turn that begins on the Helicopter may be a flight."""
    return flight if state.places[seat] == state.table.helicopter else turn


@decision((Roll(),))
def turn(state: State, roll: Action) -> None:
    state.phase = move_dice


@decision(lambda state: state.table.roll_or_fly)
def flight(state: State, choice: Action) -> None:
    """C18: fly forwards to any other space, or roll and let the flight lapse."""
    if isinstance(choice, Fly):
        state.flew = True
        advance(state, (choice.space - state.table.helicopter) % state.table.size, "flight")
    else:
        state.phase = move_dice


@chance(TWO_DICE, dice=True)
def move_dice(state: State, dice: tuple[int, int]) -> None:
    """C3: move by both dice. C16: a prisoner moves only on doubles, and is free after the last miss."""
    seat = state.current
    first, second = dice
    state.tell(moves.Rolled, seat, dice)
    if state.prison[seat]:
        state.prison[seat] = 0 if first == second else state.prison[seat] - 1
        state.tell(moves.TriedDoor, seat, first == second, state.prison[seat])
        if first != second:
            end_turn(state)
            return
    advance(state, first + second, "roll")


def advance(state: State, steps: int, how: str) -> None:
    """C4: passing Start or landing on it pays the salary."""
    laps, space = divmod(state.places[state.current] + steps, state.table.size)
    arrive(state, space, how, laps)


def arrive(state: State, space: int, how: str, salaries: int = 0) -> None:
    """C20: catches are settled, and then the space is obeyed."""
    seat, places = state.current, state.places
    state.tell(moves.Moved, seat, places[seat], space, how)
    meets = space in places and space != state.table.prison and any(state.wanted)
    places[seat] = space
    if salaries:
        state.pay(None, seat, salaries * state.table.edition.salary, "salary")
    if meets:
        meet(state)
    else:
        spaces.OBEY[state.table.spaces[space].kind](state, seat, space)


def end_turn(state: State) -> None:
    """C20: the wanted fine comes at the very end of the last wanted turn."""
    seat = state.current
    if state.wanted[seat]:
        state.wanted[seat] -= 1
        if not state.wanted[seat]:
            debt.charge(state, seat, None, state.table.edition.fine, "fine")
            return
    if state.last_turn is not None and state.turns + 1 >= state.last_turn:
        state.count_wealth(TIME)
        return
    state.flew = state.drew_card = state.used_panzer = False
    for following in state.table.others_from[seat]:
        if following not in state.out:
            state.pass_turn(following, opening(state, following))
            return


# The chase


def company(state: State) -> list[int]:
    """The others on the mover's space, from the mover's left."""
    places, seat = state.places, state.current
    return [other for other in state.table.others_from[seat] if places[other] == places[seat]]


def meet(state: State) -> None:
    """C20: any mover catches every wanted player there. A wanted mover who finds none catches one."""
    there = company(state)
    caught = [other for other in there if state.wanted[other]]
    if not caught and state.wanted[state.current]:
        if len(there) > 1:
            state.phase = catch
            return
        caught = there
    state.catches = tuple(caught)
    settle_catches(state)


@decision(lambda state: [Catch(other) for other in company(state)])
def catch(state: State, choice: Catch) -> None:
    state.catches = (choice.seat,)
    settle_catches(state)


def settle_catches(state: State) -> None:
    """C20: each catch lifts both marks and costs the bounty. Then the space is obeyed as it now stands."""
    seat = state.actor = state.current
    if not state.catches:
        space = state.places[seat]
        spaces.OBEY[state.table.spaces[space].kind](state, seat, space)
        return
    caught, state.catches = state.catches[0], state.catches[1:]
    state.wanted[seat] = state.wanted[caught] = 0
    state.tell(moves.Caught, caught, seat)
    debt.charge(state, caught, seat, state.table.edition.bounty, "catch")
