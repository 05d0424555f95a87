"""Counts of finished games. They take the same room however many games there are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.state import Result
from oddsboard.engine.text import Text
from oddsboard.odds.estimate import Winners
from oddsboard.simulation.tidy import Journal

MEASURE_VARIES = Text(
    "measure must give a dict for every game, or for none.",
    "measure는 모든 판에서 dict를 돌려주거나, 어느 판에서도 돌려주지 않아야 합니다.",
)


class GameRow(NamedTuple):
    """One game of a simulation."""

    game: int
    winners: tuple[int, ...]
    reason: str
    turns: int
    steps: int
    measured: Any
    payoffs: tuple[float, ...] | None = None


@dataclass
class Tally:
    """The counts of some finished games. Each worker fills its own, and they are added up."""

    games: int = 0
    steps: int = 0
    """Calls of `apply`, by players and by chance."""
    outcomes: Counter[Result] = field(default_factory=Counter)
    """How many games ended in each way. These add up to `games`."""
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games lasted each number of turns, counted from the game's very first."""
    measured: Any = field(default_factory=Counter)
    """How many games gave each value of `measure`. If that gives dicts, there is such a `Counter` for each key."""
    rows: list[GameRow] = field(default_factory=list)
    """Every game in order, if any rows were asked for."""
    winners: Winners = field(default_factory=Winners, compare=False)
    journal: Journal = field(default_factory=Journal)
    seconds: float = field(default=0.0, compare=False)

    def count(self, result: Result, turns: int, steps: int) -> None:
        self.games += 1
        self.steps += steps
        self.outcomes[result] += 1
        self.lengths[turns] += 1
        self.winners.add(result.winners)

    def add_measured(self, counts: Counter[Hashable] | dict[Hashable, Counter[Hashable]]) -> None:
        if not self.measured:
            self.measured = type(counts)()
        if counts and type(counts) is not type(self.measured):
            raise OddsboardError(MEASURE_VARIES)
        if isinstance(counts, Counter):
            self.measured.update(counts)
        else:
            for name, values in counts.items():
                self.measured.setdefault(name, Counter()).update(values)

    def add(self, more: Tally) -> None:
        self.games += more.games
        self.steps += more.steps
        self.outcomes.update(more.outcomes)
        self.lengths.update(more.lengths)
        self.add_measured(more.measured)
        self.winners.extend(more.winners)
        self.journal.add(more.journal)
        self.rows += more.rows
        self.seconds += more.seconds
