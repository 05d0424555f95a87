"""What Jumanji's judges see of a position, and which of them is asked."""

from __future__ import annotations

from oddsboard.jumanji import rules
from oddsboard.jumanji.state import JumanjiState as State
from oddsboard.odds.learned.features import Features
from oddsboard.odds.learned.judge import Judge, shipped

STEPS, SLOTS, CARD_NUMBERS = 48, 12, (1, 2, 3, 4)
"""More steps to go or free doom slots than these count as these."""
_MOMENTS = {rules.turn: 0, rules.card_draw: 1, rules.curse: 2}


def can_read(state: State) -> bool:
    """At the start of a turn and, with Pathfinder, wherever keeping a die can lead."""
    phase = state.phase
    if phase is rules.turn:
        return True
    just_cursed = phase is rules.curse and state.actor == (state.current + 1) % state.seats
    return state.table.edition.pathfinder and (phase is rules.card_draw or just_cursed)


def rows(state: State) -> list[list[float] | None]:
    edition, seats, moment = state.table.edition, state.seats, _MOMENTS[state.phase]
    to_go = [min(edition.centre - position, STEPS) for position in state.positions]
    slots = min(edition.doom_slots - len(state.doom), SLOTS)
    pile = state.pile or state.discards
    numbers = [edition.cards[card].number for card in pile]
    shares = [4 * numbers.count(number) / len(pile) - 1 for number in CARD_NUMBERS]
    shared = [slots / 4 - 1.5, min(to_go) / 12 - 1.5, *shares]
    by_card = [4 * numbers.count(steps) / len(pile) for steps in to_go]  # a secret number takes it just home
    table = 2 * (seats - 2) + edition.joker
    found: list[list[float] | None] = []
    for seat, steps in enumerate(to_go):
        waits, blocked = (seat - state.current) % seats, seat == state.blocked
        rival = min(to_go[:seat] + to_go[seat + 1 :])
        as_mover = 0 if waits or moment or blocked else steps
        turn = 8 * moment + 2 * waits + blocked
        amounts = steps / 12 - 1.5, (rival - steps) / 8, max(rival - steps, 0) / 8, 4 / (steps + 3)
        earlier = [(state.current + place) % seats for place in range(waits)]
        race = (
            sum([to_go[other] in rules.NUMBER_DIE for other in earlier]),
            sum([by_card[other] for other in earlier]),
        )
        finish = *race, by_card[seat], by_card[state.current]
        found.append([steps, as_mover, turn, slots, table, *amounts, *finish, *shared])
    return found


def _edition(state: State) -> object:
    edition = state.table.edition
    cards = sorted(card.number for card in edition.cards)
    return (
        edition.route,
        edition.spaces,
        cards,
        edition.doom_slots,
        edition.rolls,
        edition.joker,
        edition.pathfinder,
    )


FEATURES = Features(rows, (STEPS + 1, STEPS + 1, 24, SLOTS + 1, 6), _edition, can_read, width=80)


def judge(state: State) -> Judge:
    return shipped("oddsboard.jumanji", "pathfinder" if state.table.edition.pathfinder else "usual")


def fitting_judge(state: State) -> Judge | None:
    """A judge knows the board space by space, so it is no help to the expert on any other."""
    return judge(state) if judge(state).fits(state) else None
