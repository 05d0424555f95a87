"""Counts of finished games. They take the same room however many games there are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from oddsboard.engine.state import Result


class Row(NamedTuple):
    """One game of a simulation."""

    game: int
    winners: tuple[int, ...]
    reason: str
    turns: int
    steps: int
    measured: Hashable


@dataclass
class Tally:
    games: int = 0
    steps: int = 0
    """Calls of `apply`, by players and by chance."""
    outcomes: Counter[Result] = field(default_factory=Counter)
    """How many games ended in each way. These add up to `games`."""
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games lasted each number of turns, counted from the game's very first."""
    measured: Counter[Hashable] = field(default_factory=Counter)
    """How many games gave each value of `measure`."""
    rows: list[Row] = field(default_factory=list)
    """Every game in order, if `rows=True` was asked for."""
    seconds: float = field(default=0.0, compare=False)

    def count(self, result: Result, turns: int, steps: int) -> None:
        self.games += 1
        self.steps += steps
        self.outcomes[result] += 1
        self.lengths[turns] += 1

    def add(self, more: Tally) -> None:
        self.games += more.games
        self.steps += more.steps
        self.outcomes.update(more.outcomes)
        self.lengths.update(more.lengths)
        self.measured.update(more.measured)
        self.rows += more.rows
        self.seconds += more.seconds
