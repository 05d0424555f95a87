"""A Jumanji position."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Self

from oddsboard.engine.moves import Action, Weighted
from oddsboard.engine.state import Phase, State, all_below
from oddsboard.jumanji.edition import FACES, Edition
from oddsboard.jumanji.moves import FOUND, NOT_FOUND, Throws


class Table:
    """What stays the same through one game, worked out once."""

    def __init__(self, edition: Edition, humans: Sequence[bool], options: Mapping[str, Any]) -> None:
        seats = len(humans)
        self.edition = edition
        self.humans = tuple(humans)
        self.centre = edition.centre
        self.real_dice = options.get("dice") == "manual"
        self.timed = options.get("search") == "timed" and not self.real_dice
        self.corners = (0, 2) if seats == 2 else tuple(range(seats))
        """J1: seats take corners clockwise, and two players take opposite ones."""
        self.paths = tuple(
            tuple(row * edition.size + column for row, column in edition.paths[corner])
            for corner in self.corners
        )
        """Each seat's cells, numbered so that comparing them is quick."""
        self.everyone_from = tuple(tuple((seat + n) % seats for n in range(seats)) for seat in range(seats))
        self.others_from = tuple(order[1:] for order in self.everyone_from)
        self.finds = _finds(edition, self.real_dice)

    def searchers(self, seat: int, in_the_jungle: bool) -> tuple[int, ...]:
        """J5: on a blank space the others search. J7: in the jungle everyone does."""
        return (self.everyone_from if in_the_jungle else self.others_from)[seat]


def _finds(edition: Edition, real_dice: bool) -> Weighted:
    """J2, J9, J16: on which throw a searcher's first find comes, or 0 if on none."""
    hits, rolls = 1 + edition.joker, edition.rolls
    misses = FACES - hits
    if real_dice:
        return Weighted({FOUND: FACES**rolls - misses**rolls, NOT_FOUND: misses**rolls})
    on_throw = {n: misses ** (n - 1) * hits * FACES ** (rolls - n) for n in range(1, rolls + 1)}
    return Weighted(on_throw | {0: misses**rolls})


class JumanjiState(State):
    """Cards are their places in the edition's list. Piles have no order, so they are kept sorted."""

    table: Table
    positions: list[int]
    """Each pawn's steps from its start."""
    cells: list[int]
    blocked: int | None
    """The seat that the rhino stands in front of."""
    dice: tuple[int, ...]
    """J17: the dice that lie on the table until one is kept."""
    pile: list[int]
    discards: tuple[int, ...]
    doom: tuple[int, ...]
    """The cards on the doom grid, in the order they came."""
    card: int | None
    """The card under the decoder."""
    searchers: tuple[int, ...]
    finds: tuple[int, ...]
    search_phase: Phase
    """The phase in which the open search began."""

    __slots__ = tuple(__annotations__)

    def __init__(self, table: Table, phase: Phase) -> None:
        super().__init__(len(table.humans), phase)
        self.table, self.search_phase = table, phase
        self.positions = [0] * self.seats
        self.cells = [path[0] for path in table.paths]
        self.pile = list(range(len(table.edition.cards)))
        self.blocked = self.card = None
        self.dice = self.discards = self.doom = self.searchers = self.finds = ()

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.table, twin.blocked, twin.card = self.table, self.blocked, self.card
        twin.positions, twin.cells, twin.pile = self.positions[:], self.cells[:], self.pile[:]
        twin.dice, twin.discards, twin.doom = self.dice, self.discards, self.doom
        twin.searchers, twin.finds, twin.search_phase = self.searchers, self.finds, self.search_phase
        return twin

    def key(self) -> Hashable:
        turn = self.phase, self.current, self.actor, self.result, self.dice
        cards = tuple(self.pile), tuple(sorted(self.discards)), len(self.doom), self.card
        return turn, tuple(self.positions), self.blocked, cards, self.searchers, self.finds

    def seen_by(self, seat: int | None) -> Self:
        """Nothing is secret, but nobody knows a search's finds until its dice have been thrown."""
        known = self.copy()
        if self.searchers and not self.table.real_dice:
            known.finds, known.actor, known.phase = (), self.searchers[0], self.search_phase
        return known

    def fits_table(self) -> bool:
        return (
            super().fits_table()
            and len(self.positions) == len(self.cells) == self.seats
            and all_below(self.table.centre + 1, self.positions)
            and all(1 <= number <= FACES for number in self.dice)
            and all_below(self.seats, [self.blocked, *self.searchers])
            and all_below(len(self.table.edition.cards), [self.card, *self.pile, *self.discards, *self.doom])
        )

    def unlisted_action(self, token: str) -> Action | None:
        """J9: a timed search lists only the ending with every throw used, and takes any with fewer."""
        if not any(isinstance(action, Throws) for action in self.actions()):
            return None
        name, _, counts = token.partition(" ")
        legal = {str(count): count for count in range(self.table.edition.rolls + 1)}
        made = counts.split(",")
        if name == "throws" and len(made) == self.seats and all(count in legal for count in made):
            return Throws(tuple(legal[count] for count in made))
        return None

    def racers(self) -> Sequence[int]:
        return self.searchers

    def wins_race(self, seat: int, move: Action) -> bool:
        return 0 < self.finds[self.searchers.index(seat)] <= self._throws_of(seat, move)

    def end_of_race(self, moves: Mapping[int, Action]) -> Action:
        """J9: a device counts only its own seats' throws. A seat that sent no count gets them all."""
        return Throws(tuple(self._throws_of(seat, moves.get(seat)) for seat in range(self.seats)))

    def _throws_of(self, seat: int, move: Action | None) -> int:
        return move.counts[seat] if isinstance(move, Throws) else self.table.edition.rolls

    def place(self, seat: int, step: int) -> None:
        self.positions[seat] = step
        self.cells[seat] = self.table.paths[seat][step]

    def space(self, seat: int) -> str:
        """The kind of space that this seat's pawn stands on."""
        return self.table.edition.spaces[self.positions[seat]]

    def steps_left(self, seat: int) -> int:
        return self.table.centre - self.positions[seat]
