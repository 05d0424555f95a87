"""A turn of City from its roll to its end, with the catches and debts that it brings.

What a pawn lands on is in `spaces`, `cards` and `duel`. Each of those ends by setting the next phase
or by calling `end_turn`.
"""

from __future__ import annotations

from itertools import product

from oddsboard.city import moves
from oddsboard.city.moves import Catch, Fly, HandOver
from oddsboard.city.state import HIDDEN, LAST_STANDING, OFF_BOARD, TIME, Debt
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.state import Phase, chance, decision

TWO_DICE = tuple(product(range(1, 7), repeat=2))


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
        state.table.handlers[space](state, seat, space)


def end_turn(state: State) -> None:
    """C20: the wanted fine comes at the very end of the last wanted turn."""
    seat = state.current
    if state.wanted[seat]:
        state.wanted[seat] -= 1
        if not state.wanted[seat]:
            charge(state, seat, None, state.table.edition.fine, "fine")
            return
    if state.last_turn is not None and state.turns + 1 >= state.last_turn:
        state.count_wealth(TIME)
        return
    state.flew = state.drew_card = state.used_panzer = False
    for following in state.table.others_from[seat]:
        if following not in state.out:
            state.pass_turn(following, opening(state, following))
            return


def miss(state: State, why: str) -> None:
    """End the turn, because the space or card has nothing to offer."""
    state.tell(moves.Missed, state.current, why)
    end_turn(state)


def decline(state: State) -> None:
    state.tell(moves.Declined, state.current)
    end_turn(state)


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
        state.table.handlers[space](state, seat, space)
        return
    caught, state.catches = state.catches[0], state.catches[1:]
    state.wanted[seat] = state.wanted[caught] = 0
    state.tell(moves.Caught, caught, seat)
    charge(state, caught, seat, state.table.edition.bounty, "catch")


# Debts: C12 to C14

TOLLS = ("toll", "lost duel")
"""The debts that C12 covers. The others are fines."""


def charge_toll(state: State, times: int, why: str) -> None:
    space = state.places[state.current]
    charge(state, state.current, state.owners[space], times * state.toll(space), why)


def charge(state: State, debtor: int, creditor: int | None, amount: int, why: str) -> None:
    """C14: paying your last dollar is no bankruptcy. C12: if any land would settle the debt, one must."""
    if state.cash[debtor] >= amount:
        state.pay(debtor, creditor, amount, why)
        carry_on(state, why)
        return
    state.debt = owed = Debt(debtor, creditor, amount, why)
    lands = settling_lands(state, debtor, amount, why)
    if len(lands) > 1:
        state.actor, state.phase = debtor, hand_over
    elif lands:
        hand_over.apply(state, HandOver(lands[0]))
    else:
        go_bankrupt(state, owed)


def settling_lands(state: State, debtor: int, amount: int, why: str) -> list[int]:
    """C12: the lands worth more than a toll. C13: they settle a fine only by the house rule."""
    if why not in TOLLS and not state.table.edition.land_pays_fines:
        return []
    return [space for space in state.lands(debtor) if state.value(space) > amount]


def toll_ruins(state: State, toll: int) -> bool:
    """C12: whether neither the mover's cash nor any of their lands would cover this toll."""
    return state.cash[state.current] < toll and not settling_lands(state, state.current, toll, "toll")


def carry_on(state: State, why: str) -> None:
    state.actor, state.debt = state.current, None
    if why == "catch":
        settle_catches(state)
    else:
        end_turn(state)


def hand_overs(state: State) -> list[HandOver]:
    assert state.debt is not None
    debtor, _, amount, why = state.debt
    return [HandOver(space) for space in settling_lands(state, debtor, amount, why)]


@decision(hand_overs)
def hand_over(state: State, choice: HandOver) -> None:
    """C12: there is no change, the debtor keeps their cash, and the land keeps its level."""
    assert state.debt is not None
    debtor, creditor, amount, why = state.debt
    state.give_land(choice.space, creditor)
    state.tell(moves.HandedOver, debtor, creditor, choice.space, amount)
    carry_on(state, why)


def go_bankrupt(state: State, owed: Debt) -> None:
    """C12: for a toll, the owner gets all. C13: for a fine, only the cash goes to whoever was owed.
    C25: the last player standing wins at once."""
    seat, heir = owed.debtor, owed.creditor if owed.why in TOLLS else None
    state.tell(moves.Bankrupt, seat, owed.creditor, owed.amount, owed.why)
    state.pay(seat, owed.creditor, state.cash[seat], "bankruptcy")
    for space in state.lands(seat):
        state.give_land(space, heir)
    if heir is None:
        state.open_parts = tuple(sorted(state.open_parts + state.parts[seat]))
        state.put_back(state.hands[seat][1:])
    else:
        state.parts[heir] = tuple(sorted(state.parts[heir] + state.parts[seat]))
        inherit_weapons(state, heir, seat)
    leave(state, seat)
    if len(state.out) == state.seats - 1:
        state.debt, state.catches = None, ()
        state.finish(tuple(state.standing), LAST_STANDING)
    else:
        carry_on(state, owed.why)


def inherit_weapons(state: State, heir: int, seat: int) -> None:
    """C12: the owner keeps their own knife and the strongest other weapons of both hands."""
    edition, left = state.table.edition, state.hands[seat][1:]
    if not left:
        return
    both = sorted(state.hands[heir][1:] + left, key=lambda card: (-edition.weapons[card].damage, card))
    state.hold(heir, both[: edition.hand_limit - 1])
    state.put_back(both[edition.hand_limit - 1 :])
    state.ruled_out[heir] &= state.ruled_out[seat]
    state.tell(moves.Inherited, heir, left)


def leave(state: State, seat: int) -> None:
    """C12: the knife and the pawn leave the game."""
    if state.known[seat][0] != HIDDEN:
        state.lost_knives += state.known[seat][:1]
    state.hands[seat] = state.known[seat] = state.parts[seat] = ()
    state.prison[seat] = state.wanted[seat] = state.ruled_out[seat] = 0
    state.places[seat] = OFF_BOARD
    state.out += (seat,)
