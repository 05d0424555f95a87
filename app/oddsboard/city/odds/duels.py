"""The odds of a duel against cards that cannot be seen.

Every deal that fits what the view has seen is taken as equally likely, and a side whose choice is still to come,
or lies face down, as laying its strongest cards. Nothing is read into how anyone has played.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from oddsboard.city import moves, weapons
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.state import HIDDEN
from oddsboard.city.state import CityState as State
from oddsboard.city.weapons import Cards
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.odds.distribution import Distribution, mix
from oddsboard.odds.exact.walk import TooLarge, require, told
from oddsboard.odds.work import Work

DUEL_VERDICT = Text(
    "The duel, for the challenger, if every unseen hand is as likely and the strongest cards are laid",
    "보지 못한 패가 모두 똑같이 가능하고 가장 센 무기를 낼 때, 도전자의 결투 결과",
)
DUEL_COST = Text("Money that the challenger then owes", "결투 뒤 도전자가 내야 할 돈")
TOO_MANY_HANDS = Text(
    "Both hands are hidden, or one can be more than {limit:,} hands: too many to count. Sample them instead.",
    "양쪽 패가 모두 가려져 있거나 가능한 패가 {limit:,}가지를 넘어 다 셀 수 없어요. 대신 모의실험을 하세요.",
)

DUELLING = (spaces.toll, duel.attack, duel.defence)
WIN, TIE, LOSS = "win", "tie", "loss"
MOST_HANDS = 20_000
HANDS_A_SLICE = 100


class Fight(NamedTuple):
    """A duel, from the challenger's side."""

    attack: int
    defence: int
    cost: int
    """The toll that is then owed."""
    bankrupt: bool

    @property
    def verdict(self) -> str:
        return WIN if self.attack > self.defence else TIE if self.attack == self.defence else LOSS


def fight(whole: State, lay: Action | None = None) -> Fight:
    """Play the duel out in a state with every card dealt. `lay` is the choice of the side that is to act."""
    state, seat = whole.copy(), whole.current
    state.events = []
    state.apply(moves.Duel() if state.phase is spaces.toll else lay or state.actions()[0])
    while not told(state, moves.Fought):
        state.apply(state.actions()[0])
    owed = [paid.amount for paid in told(state, moves.Paid) if paid.why in turn.TOLLS]
    owed += [event.owed for event in told(state, moves.Bankrupt) if event.why in turn.TOLLS]
    owed += [event.owed for event in told(state, moves.HandedOver)]
    if not owed and state.debt and state.debt.why in turn.TOLLS:
        owed = [state.debt.amount]
    return Fight(*told(state, moves.Fought)[0].totals, sum(owed[:1]), seat in state.out)


def blind_sides(known: State) -> list[int]:
    """The duellists whose hands this view does not see in full."""
    return [seat for seat in (known.current, duel.owner(known)) if HIDDEN in known.hands[seat]]


def can_count(known: State) -> bool:
    """Whether this view sees one side's hand, and the other's can be few enough hands to go through them all."""
    blind = blind_sides(known)
    if len(blind) != 1:
        return not blind
    (knife, *held), (knives, others) = known.hands[blind[0]], known.unseen(blind[0])
    return (len(knives) if knife == HIDDEN else 1) * comb(len(others), held.count(HIDDEN)) <= MOST_HANDS


def fights(known: State, lay: Action | None = None) -> Work[Distribution[Fight]]:
    """How the duel ends, exactly, for a view that sees one side's hand. Raises `TooLarge` unless `can_count`."""
    require(known, *DUELLING)
    if not can_count(known):
        raise TooLarge(TOO_MANY_HANDS(limit=MOST_HANDS))
    opponent = duel.owner(known) if known.actor == known.current else known.current
    (rival,) = blind_sides(known) or [opponent]
    edition, parts, count = known.table.edition, known.parts[rival], duel.cards_to_lay(known)
    examples: dict[int, Cards] = {}
    weights: Counter[int] = Counter()
    for number, (hand, deals) in enumerate(_hands(known, rival)):
        total = weapons.best_damage(edition, hand, parts, count)
        examples.setdefault(total, hand)
        weights[total] += deals
        if number % HANDS_A_SLICE == 0:
            yield
    return mix((fight(_holding(known, rival, examples[t]), lay), Fraction(w)) for t, w in weights.items())


def verdicts(fights: Distribution[Fight]) -> Distribution[str]:
    return fights.map(lambda fight: fight.verdict).titled(DUEL_VERDICT)


def costs(fights: Distribution[Fight]) -> Distribution[int]:
    return fights.map(lambda fight: fight.cost).titled(DUEL_COST)


def sampled_fights(known: State, samples: int, lay: Action | None = None) -> Work[Counter[Fight]]:
    """For any view: how so many duels end, each with the unseen cards dealt afresh."""
    rng, counts = Random("duel"), Counter[Fight]()
    for number in range(samples):
        counts[fight(known.redeal(rng), lay)] += 1
        if number % 20 == 0:
            yield
    return counts


def _holding(known: State, seat: int, hand: Cards) -> State:
    state = known.copy()
    state.hands[seat] = hand
    return state.redeal(Random(0))


def _hands(known: State, seat: int) -> Iterator[tuple[Cards, int]]:
    """Each hand that this seat can hold, and the number of ways to deal the other hidden weapons beside it."""
    knife, *held = known.hands[seat]
    knives, unseen = known.unseen(seat)
    knives = knives if knife == HIDDEN else [knife]
    others = [
        (set(known.unseen(s)[1]), known.hands[s][1:].count(HIDDEN)) for s in known.standing if s != seat
    ]
    others.sort(key=lambda other: len(other[0]))
    for drawn in combinations(unseen, held.count(HIDDEN)):
        deals, gone = 1, 0
        for allowed, count in others:  # these sets nest, so earlier seats' cards all come out of this one
            if count:
                deals *= comb(max(len(allowed.difference(drawn)) - gone, 0), count)
                gone += count
        rest = sorted([*drawn, *(card for card in held if card != HIDDEN)])
        yield from (((knife, *rest), deals) for knife in knives if deals)
