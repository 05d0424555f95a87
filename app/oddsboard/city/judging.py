"""What City's judges see of a position, and which of them is asked.

Money is counted in typical top tolls and damage in typical weapons, so that the expert can use a judge in an edition
on any scale. A hidden card counts as an average one.
"""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import combinations
from math import log, sqrt
from typing import Any

from oddsboard.city.edition import TAX, TOP_LEVEL, Edition
from oddsboard.city.rules import turn
from oddsboard.city.state import HIDDEN
from oddsboard.city.state import CityState as State
from oddsboard.city.weapons import Cards, damage
from oddsboard.odds.distribution import Distribution
from oddsboard.odds.estimate import mean
from oddsboard.odds.learned.features import Features
from oddsboard.odds.learned.judge import Judge, shipped

LONG_GAME, PLACES, ROUNDS = 180, 32, 11
"""More turns left than the first count as that many. A board is scaled to so many places, and so many last rounds
are told apart."""
RICHEST = 40
"""More than so many top tolls count as that many."""
EXPERT_WINS, SHORT_EXPERT_WINS = 0.44, 0.33
"""The share of long games, and of short ones, that an expert wins against three `steady`: see docs/benchmarks.md."""

_DIE = Distribution.uniform(range(1, 7))
_ROLLS = [(total, float(chance)) for total, chance in (2 @ _DIE).items()]
_TWO_ROLLS = {total: float(chance) for total, chance in (4 @ _DIE).items()}

Strength = list[tuple[float, float]]
"""The mean and the variance of the damage of the knife, and then of the best one, two, three… cards."""


@dataclass(slots=True)
class Standing:
    """One seat that is still in the game, summed up. Amounts are in typical top tolls."""

    cash: float
    strength: Strength
    waits: int
    rounds: int
    """The turns that it has left."""
    lands: int = 0
    tolls: float = 0
    exposed: float = 0
    """The tolls below the top level, where a duel or a Panzer can take the land."""
    most_exposed: float = 0
    to_build: float = 0
    dearest: float = 0
    highest_toll: float = 0
    top_lands: int = 0
    income: float = 0
    """What the rivals' next rolls bring it."""
    drift: float = 0
    """What a round of tolls brings it, less what it pays."""
    next_roll: tuple[float, ...] = (0, 0, 0, 0, 0)
    second_roll: float = 0
    """What tolls bring it on everyone's roll after the next, less what it pays."""
    fatal: float = 0
    """How many rivals' lands would ruin it. One where it may well win a duel counts for less."""
    costly: float = 0
    """The same, of those that would cost it a land."""
    prey: float = 0
    """What it inherits in a usual round from rivals whom its tolls ruin."""
    next_prey: float = 0
    """The same, from their next rolls."""
    prospect: float = 0
    """Its wealth at the end, if things go on as they are."""


def rows(state: State) -> list[list[float] | None]:
    """At the start of a turn."""
    survey = _Survey(state)
    return [survey.row(seat) if seat in survey.seats else None for seat in range(state.seats)]


class _Survey:
    """What the seats' features share, worked out once for a position."""

    def __init__(self, state: State) -> None:
        self.state, self.edition = state, state.table.edition
        self.money, self.weapon = _units(self.edition)
        standing, first = state.standing, state.standing.index(state.current)
        left = state.turns_left or max(self.edition.turns - state.turns, state.seats)
        self.left, count = min(left, LONG_GAME), len(standing)
        shown = frozenset([hand[0] for hand in state.hands if hand] + [*state.lost_knives])
        self.seats: dict[int, Standing] = {}
        for place, seat in enumerate(standing):
            hand, waits = state.hands[seat], (place - first) % count
            strength = _strength(self.edition, hand, state.parts[seat], shown if hand[0] == HIDDEN else None)
            rounds = (self.left - waits + count - 1) // count
            self.seats[seat] = Standing(min(state.cash[seat] / self.money, RICHEST), strength, waits, rounds)
        self.tolls = [0.0] * state.table.size
        self._count_lands()
        self.knives = {seat: dict[int, float]() for seat in standing}
        self.duels = {seat: dict[int, float]() for seat in standing}
        """Each seat's edge over each rival, from −1 to 1: with the knife alone, and with all that both can lay."""
        for one, other in combinations(standing, 2):
            mine, theirs = self.seats[one].strength, self.seats[other].strength
            for edges, cards in (self.knives, 0), (self.duels, min(len(mine), len(theirs)) - 1):
                lead, variance = mine[cards][0] - theirs[cards][0], mine[cards][1] + theirs[cards][1]
                edges[one][other] = edge = lead and lead / sqrt(lead * lead + variance)
                edges[other][one] = -edge
        for seat in standing:
            self._look_ahead(seat)
        self._weigh_tolls()
        for own in self.seats.values():
            owed, _, _, _, gain = own.next_roll
            own.prospect = own.cash + own.tolls + own.income - owed + gain
            own.prospect += own.drift * min(max(own.rounds - 1, 0), 10)
        loaded = max(state.bullets) / max(self.edition.bullets, 1)
        free = 1 - sum([own.lands for own in self.seats.values()]) / max(len(state.table.lands), 1)
        self.shared = 2 * sqrt(self.left / LONG_GAME) - 1, 6 / (4 + self.left), loaded, 2 * free - 1

    def _count_lands(self) -> None:
        state, money = self.state, self.money
        for space in state.table.lands:
            if (owner := state.owners[space]) is not None:
                land, level, own = self.edition.spaces[space], state.levels[space], self.seats[owner]
                toll = self.tolls[space] = land.tolls[level] / money
                own.lands += 1
                own.tolls += toll
                own.highest_toll = max(own.highest_toll, toll)
                own.top_lands += level == TOP_LEVEL
                if (value := land.values[level] / money) > own.dearest:
                    own.dearest = value
                if level < TOP_LEVEL:
                    own.exposed += toll
                    own.most_exposed = max(own.most_exposed, toll)
                    own.to_build += land.tolls[TOP_LEVEL] / money - toll

    def _weigh_tolls(self) -> None:
        """What each toll means to each rival beyond the next roll."""
        state, size = self.state, self.state.table.size
        for space in state.table.lands:
            if (owner := state.owners[space]) is None:
                continue
            toll, host = self.tolls[space], self.seats[owner]
            for seat, edge in self.duels[owner].items():
                guest, paying = self.seats[seat], 1 + edge if edge < 0 else 1
                if guest.rounds > 1:
                    paid = toll * paying * _TWO_ROLLS.get((space - state.places[seat]) % size, 0)
                    guest.second_roll -= paid
                    host.second_roll += paid
                if toll > guest.cash and toll >= guest.dearest:
                    guest.fatal += paying
                    host.prey += paying * (guest.cash + guest.tolls) / size
                elif toll > guest.cash:
                    guest.costly += paying

    def _look_ahead(self, seat: int) -> None:
        """The next roll's mean toll, its chances of ruin, of taking land and of building, and its other gains."""
        state, table, own, duels = self.state, self.state.table, self.seats[seat], self.duels[seat]
        for rival, edge in duels.items():
            paid = self.seats[rival].tolls * (1 - 0.7 * max(edge, 0)) / table.size
            own.drift -= paid
            self.seats[rival].drift += paid
        cash, place = state.cash[seat], state.places[seat]
        if state.prison[seat] or place == table.helicopter or not own.rounds:
            return
        owed = ruin = taking = building = gain = 0.0
        for total, chance in _ROLLS:
            laps, space = divmod(place + total, table.size)
            land, owner, level = table.spaces[space], state.owners[space], state.levels[space]
            purse = cash + laps * self.edition.salary
            gain += chance * (purse - cash)
            if not land.tolls:
                if land.kind == TAX:
                    gain -= chance * self.edition.tax
                    ruin += chance * (self.edition.tax > purse)
            elif owner is None or owner == seat:
                building += chance * (level < TOP_LEVEL and land.costs[level] <= purse)
            else:
                winning = chance * max(duels[owner], 0)
                paying, toll = chance - winning, self.tolls[space]
                taking += winning * (level < TOP_LEVEL and land.values[level] <= purse)
                owed += paying * toll
                self.seats[owner].income += paying * toll
                if land.tolls[level] > purse and toll >= own.dearest:
                    ruin += paying
                    self.seats[owner].next_prey += paying * (own.cash + own.tolls)
        own.next_roll = owed, ruin, taking, building, gain / self.money

    def row(self, seat: int) -> list[float]:
        state, own, edition = self.state, self.seats[seat], self.edition
        place = state.places[seat] * PLACES // state.table.size
        hand, wanted, cash = state.hands[seat], state.wanted[seat], state.cash[seat]
        categories = (
            PLACES + min(state.prison[seat], 2) - 1 if state.prison[seat] else place,
            own.waits,
            min(own.rounds, ROUNDS),
            2 * (len(self.seats) - 2) + edition.land_pays_fines,
            2 * min(wanted, 3) + (cash < max(edition.fine, edition.bounty)),
            3 * (min(len(hand), 3) - 1) + (hand[0] == HIDDEN) + (state.known[seat][0] == HIDDEN),
        )
        owed, ruin, taking, building, _ = own.next_roll
        coming = 3 * owed, 4 * ruin, 4 * taking, 2 * building, 3 * own.income, 5 * own.drift
        later = (
            4 * own.second_roll,
            sqrt(own.fatal),
            sqrt(own.costly),
            2 * sqrt(own.prey),
            2 * sqrt(own.next_prey),
        )
        stakes = *self._stakes(own, self.knives[seat]), *self._stakes(own, self.duels[seat])
        return [*categories, *self.shared, *self._wealth(seat), *self._arms(seat), *coming, *later, *stakes]

    def _wealth(self, seat: int) -> tuple[float, ...]:
        """What the seat has, and its lead in the time that is left."""
        own, rivals = self.seats[seat], [other for rival, other in self.seats.items() if rival != seat]
        wealth, pace = own.cash + own.tolls, 6 / sqrt(self.left + 1)
        lead = (wealth - max([rival.cash + rival.tolls for rival in rivals])) * pace
        prospects = [rival.prospect for rival in rivals]
        ahead, above = (own.prospect - max(prospects)) * pace, (own.prospect - mean(prospects)) * pace
        return (
            *(lead / (1 + abs(lead)) * 2, ahead / (1 + abs(ahead) / 4), above / (1 + abs(above) / 4)),
            *(sqrt(own.cash) - 1, 2 * min(own.cash, 1) - 1, self.state.cash[seat] < self.edition.tax),
            *(sqrt(wealth) - 1.5, sqrt(own.tolls) - 1, sqrt(own.lands) - 1.5, own.dearest - 1),
            *(sqrt(own.exposed), own.most_exposed, sqrt(max(own.to_build, 0)) - 1),
            *(own.highest_toll - 1, sqrt(own.top_lands) - 1),
        )

    def _arms(self, seat: int) -> tuple[float, ...]:
        strength, weapon = self.seats[seat].strength, self.weapon
        fitted = sum([self.edition.parts[part].damage for part in self.state.parts[seat]])
        knife, one, best = strength[0][0] / weapon, strength[1][0] / weapon, strength[-1][0] / weapon
        return 2 * knife - 1.5, one - knife, (best - knife) / 2, sqrt(fitted / weapon)

    def _stakes(self, own: Standing, edges: dict[int, float]) -> tuple[float, ...]:
        """Whose tolls this seat can dodge and whose land it can take, and who can do so to it."""
        tolls = exposed = beaten = 0.0
        for rival, edge in edges.items():
            if edge > 0:
                exposed += self.seats[rival].exposed * edge
                tolls -= self.seats[rival].tolls * edge
            else:
                beaten -= edge
            tolls += self.seats[rival].tolls
        edge = sum(edges.values()) / len(edges)
        return edge, beaten / len(edges) * sqrt(own.tolls), sqrt(abs(tolls)) - 1, sqrt(exposed)


@lru_cache(maxsize=16)
def _units(edition: Edition) -> tuple[float, float]:
    tolls = [space.tolls[TOP_LEVEL] for space in edition.spaces if space.tolls]
    return max(mean(tolls or [1]), 1), max(mean([weapon.damage for weapon in edition.weapons]), 1)


@lru_cache(maxsize=4096)
def _strength(edition: Edition, hand: Cards, parts: Cards, shown: frozenset[int] | None) -> Strength:
    """shown: the knives that a hidden one cannot be."""

    def spread(cards: list[int]) -> tuple[float, float]:
        damages = [damage(edition, (card,), parts) for card in cards]
        return mean(damages), mean([(one - mean(damages)) ** 2 for one in damages])

    knives = [knife for knife in range(edition.knives) if knife not in (shown or ())]
    weapons = list(range(edition.knives, len(edition.weapons)))
    cards = [
        spread([card] if card != HIDDEN else weapons if slot else knives) for slot, card in enumerate(hand)
    ]
    found, best = [cards[0]], sorted(cards, reverse=True)
    for count in range(1, min(len(hand), edition.duel_limit) + 1):
        if HIDDEN in hand:
            found.append((sum(card[0] for card in best[:count]), sum(card[1] for card in best[:count])))
        else:
            found.append((max(damage(edition, laid, parts) for laid in combinations(hand, count)), 0))
    return found


@lru_cache(maxsize=16)
def _numbers(edition: Edition) -> str:
    """All of an edition but its words."""
    things: list[Any] = [*edition.spaces, *edition.weapons, *edition.parts, *edition.cards, edition]
    unread = {"name", "text", "title", "currency", "classes", "spaces", "weapons", "parts", "cards"}
    return repr([[getattr(one, f.name) for f in fields(one) if f.name not in unread] for one in things])


def _expert_edge(state: State) -> float:
    """It fades evenly as the clock runs down."""
    turns = state.table.edition.turns
    wins = EXPERT_WINS if turns > LONG_GAME / 3 else SHORT_EXPERT_WINS
    return log(3 * wins / (1 - wins)) * max(state.turns_left or turns - state.turns, 0) / turns


FEATURES = Features(
    rows,
    (PLACES + 2, 6, ROUNDS + 1, 10, 8, 9),
    lambda state: _numbers(state.table.edition),
    lambda state: state.phase is turn.turn or state.phase is turn.flight,
    _expert_edge,
    width=64,
    lines_a_game=4,
)


def judge(state: State) -> Judge:
    edition = state.table.edition
    name = "turf-war" if edition.dealt_lands else "usual" if edition.turns > LONG_GAME / 3 else "quick"
    return shipped("oddsboard.city", name)
