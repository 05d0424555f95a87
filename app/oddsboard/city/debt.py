"""C12 to C14: paying what is owed, with cash, with a land, or with everything."""

from __future__ import annotations

from oddsboard.city import moves, rules
from oddsboard.city.moves import HandOver
from oddsboard.city.state import HIDDEN, LAST_STANDING, OFF_BOARD, Debt
from oddsboard.city.state import CityState as State
from oddsboard.engine.state import decision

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


def carry_on(state: State, why: str) -> None:
    state.actor, state.debt = state.current, None
    if why == "catch":
        rules.settle_catches(state)
    else:
        rules.end_turn(state)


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
