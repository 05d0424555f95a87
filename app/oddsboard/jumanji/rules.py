"""The rules of Jumanji. J1 to J17 are the numbers on the rules page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.state import chance, decision
from oddsboard.jumanji import moves
from oddsboard.jumanji.edition import BLANK, CURSE, JUNGLE, RHINO, Edition
from oddsboard.jumanji.moves import KeepDie, LeaveRhino, SendRhino, Throws
from oddsboard.jumanji.state import JumanjiState as State
from oddsboard.jumanji.state import Table

NUMBER_DIE = (1, 2, 3, 4, 5, 6, 7, 8)
CURSE_BREAKERS = (5, 8)
ARRIVED, DOOM = "centre", "doom"
"""The reasons for which a game ends."""

_LEAVE_RHINO = LeaveRhino()
_KEEP_DIE = {number: KeepDie(number) for number in NUMBER_DIE}
_SEND_RHINO = tuple(SendRhino(seat) for seat in range(4))


def start(edition: Edition, humans: Sequence[bool], options: Mapping[str, Any], version: int = 1) -> State:
    """J1: every pawn on its corner, and seat 0 to roll."""
    return State(Table(edition, humans, options), doom_deal if edition.doom_start else turn)


@chance(lambda state: state.pile)
def doom_deal(state: State, card: int) -> None:
    """J15: cards from the pile start on the doom grid."""
    state.pile.remove(card)
    add_doom(state, card)
    if len(state.doom) == state.table.edition.doom_start:
        state.phase = turn


# A turn


@decision((Roll(),))
def turn(state: State, roll: Action) -> None:
    state.phase = first_die if state.table.edition.pathfinder else move_die


@chance(NUMBER_DIE, dice=True)
def move_die(state: State, number: int) -> None:
    state.tell(moves.Rolled, state.current, number)
    move(state, number)


def move(state: State, number: int) -> None:
    """J4: move and obey the space. J8: a blocked pawn moves only on an even roll, which sends the rhino home."""
    seat = state.current
    if state.blocked == seat and number % 2 == 0:
        state.blocked = None
        state.tell(moves.RhinoEscaped, seat)
    advance(state, seat, number)
    if state.result is None:
        obey_space(state, seat)


def obey_space(state: State, seat: int) -> None:
    space = state.table.edition.spaces[state.positions[seat]]
    if space in (BLANK, JUNGLE):
        need_card(state)
    elif space == CURSE:
        state.tell(moves.Cursed, seat)
        ask_next_to_break_curse(state)
    elif space == RHINO:
        state.phase = rhino
    else:
        end_turn(state)


def end_turn(state: State) -> None:
    if state.result is None:
        state.pass_turn((state.current + 1) % state.seats, turn)


# Pathfinder


@chance(NUMBER_DIE, dice=True)
def first_die(state: State, number: int) -> None:
    state.dice, state.phase = (number,), second_die


@chance(NUMBER_DIE, dice=True)
def second_die(state: State, number: int) -> None:
    """J17: roll two dice. Two that are alike leave no choice."""
    (first,) = state.dice
    state.tell(moves.RolledTwo, state.current, (first, number))
    if number == first:
        state.dice = ()
        move(state, number)
    else:
        state.dice, state.phase = (first, number), keep_die


@decision(lambda state: [_KEEP_DIE[number] for number in state.dice])
def keep_die(state: State, choice: KeepDie) -> None:
    """J17: J4, J8 and J11 apply to the die that is kept."""
    state.dice = ()
    state.tell(moves.Kept, state.current, choice.number)
    move(state, choice.number)


# Five or eight


def ask_next_to_break_curse(state: State) -> None:
    """J6: the others roll in turn, round and round without the cursed player."""
    roller = (state.actor + 1) % state.seats
    state.actor = (roller + 1) % state.seats if roller == state.current else roller
    state.phase = curse


@decision((Roll(),), routine=True)
def curse(state: State, roll: Action) -> None:
    state.phase = curse_die


@chance(NUMBER_DIE, dice=True)
def curse_die(state: State, number: int) -> None:
    """J6: each miss drags the pawn back a space, until a 5 or an 8, or its start."""
    cursed, broken = state.current, number in CURSE_BREAKERS
    state.tell(moves.Rolled, state.actor, number)
    if not broken:
        retreat(state, cursed, 1)
    if broken or state.positions[cursed] == 0:
        state.tell(moves.CurseEnded, cursed, broken)
        end_turn(state)
    else:
        ask_next_to_break_curse(state)


# The rhino


def rhino_choices(state: State) -> list[Action]:
    others = state.table.others_from[state.current]
    return [_LEAVE_RHINO, *[_SEND_RHINO[seat] for seat in others if seat != state.blocked]]


@decision(rhino_choices)
def rhino(state: State, choice: Action) -> None:
    """J8: the rhino blocks one player, so sending it to someone frees whoever it blocked."""
    if isinstance(choice, SendRhino):
        state.blocked = choice.seat
        state.tell(moves.RhinoSent, state.current, choice.seat)
    else:
        state.tell(moves.RhinoLeft, state.current)
    end_turn(state)


# Cards and the search


def need_card(state: State) -> None:
    """J3: an empty pile is made again from the discards. Cards on the doom grid never come back."""
    if not state.pile:
        state.pile, state.discards = sorted(state.discards), ()
        state.tell(moves.Reshuffled, len(state.pile))
    state.phase = card_draw


@chance(lambda state: state.pile)
def card_draw(state: State, card: int) -> None:
    """J5, J7: a card begins a search."""
    table, seat = state.table, state.current
    jungle = table.edition.spaces[state.positions[seat]] == JUNGLE
    state.pile.remove(card)
    state.card = card
    state.searchers = table.searchers(seat, jungle)
    state.actor = state.searchers[0]
    state.phase = state.search_phase = search_by_hand if table.real_dice else search
    state.tell(moves.CardDrawn, seat, card, jungle)


@chance(lambda state: state.table.finds)
def search(state: State, throw: int) -> None:
    """J9: one step for each searcher says on which throw their find would come, or 0."""
    finds = state.finds = (*state.finds, throw)
    searchers, table = state.searchers, state.table
    if len(finds) < len(searchers):
        state.actor = searchers[len(finds)]
    elif table.timed and any(table.humans[seat] for seat in searchers):
        state.actor = next(seat for seat in searchers if table.humans[seat])
        state.phase = sand
    else:
        end_search(state, finds, (table.edition.rolls,) * len(finds))


@chance(lambda state: state.table.finds, dice=True)
def search_by_hand(state: State, outcome: str) -> None:
    search.apply(state, int(outcome == moves.FOUND))


@decision(lambda state: (Throws((state.table.edition.rolls,) * state.seats),), timed=True)
def sand(state: State, made: Throws) -> None:
    """J9: in a timed search, a find counts only if its throw was begun before the sand ran out."""
    table = state.table
    throws = tuple(
        made.counts[seat] if table.humans[seat] else table.edition.rolls for seat in state.searchers
    )
    finds = tuple(find if find <= limit else 0 for find, limit in zip(state.finds, throws, strict=True))
    end_search(state, finds, throws)


def end_search(state: State, finds: tuple[int, ...], throws: tuple[int, ...]) -> None:
    """J5, J7: searchers advance on a success. A failure brings doom nearer, and then the adventurer falls back
    or, in the jungle, draws again."""
    card, searchers = state.card, state.searchers
    assert card is not None
    number = state.table.edition.cards[card].number
    state.tell(moves.Searched, card, searchers, finds, throws)
    state.card, state.searchers, state.finds, state.actor = None, (), (), state.current
    if 0 not in finds:
        state.discards += (card,)
        advance_each(state, searchers, number)
        end_turn(state)
    elif state.current in searchers:
        add_doom(state, card)
        if state.result is None:
            need_card(state)
    else:
        retreat(state, state.current, number)
        add_doom(state, card)
        end_turn(state)


def add_doom(state: State, card: int) -> None:
    """J14: everyone loses the moment the last slot is filled."""
    state.doom += (card,)
    state.tell(moves.Doomed, card, len(state.doom))
    if len(state.doom) == state.table.edition.doom_slots:
        state.finish((), DOOM)


# Moving


def advance_each(state: State, seats: Sequence[int], number: int) -> None:
    """J12: one at a time, from the current player to the left, until someone wins."""
    for seat in seats:
        advance(state, seat, number)
        if state.result is not None:
            return


def advance(state: State, seat: int, number: int) -> None:
    """J10: go on past taken spaces. J11: only an exact count enters the centre. J13: and wins at once."""
    if state.blocked == seat:
        state.tell(moves.Blocked, seat)
        return
    path, centre, origin = state.table.paths[seat], state.table.centre, state.positions[seat]
    target = origin + number
    while target < centre and path[target] in state.cells:
        target += 1
    if target >= centre and origin + number != centre:
        state.tell(moves.Overshot, seat, number)
        return
    state.place(seat, target)
    state.tell(moves.Moved, seat, origin, target)
    if target == centre:
        state.finish((seat,), ARRIVED)


def retreat(state: State, seat: int, number: int) -> None:
    """J5: at most to the start. J10: a pawn going back takes the next free space behind."""
    path, origin = state.table.paths[seat], state.positions[seat]
    target = max(origin - number, 0)
    while target > 0 and path[target] in state.cells:
        target -= 1
    state.place(seat, target)
    state.tell(moves.Moved, seat, origin, target)
