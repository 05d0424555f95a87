"""What each position is worth, with a bound on the error: a chain's chances, and the best choices of a game.

Both sweep backwards through the layers of a turn, so each sweep looks just one turn further ahead.
"""

from __future__ import annotations

from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.odds.exact.graph import Floats, Graph, Wholes, blocks, runs
from oddsboard.odds.exact.turns import TurnMatters
from oddsboard.odds.work import Work

CAN_STALL = Text(
    "In some position the players can put off the end for ever, at no loss, so best play cannot be settled there.",
    "손해 없이 게임의 끝을 영원히 미룰 수 있는 상태가 있어서 최선의 수를 정할 수 없습니다.",
)

ROUNDING = 1e-12
"""What is added to each bound for the rounding of floats."""
POSITIONS_A_BATCH = 20_000
"""A layer is worked on in batches, so that the arrays on the way stay small."""
SETTLED = 1e-15
"""A circle within a turn is gone round until no value changes by more than this."""


def _narrow(numbers: Wholes) -> Wholes:
    """In half the room."""
    return numbers.astype(np.int32)


class Layer:
    """Positions that are valued together, from the values of those that they lead to."""

    def __init__(self, graph: Graph, positions: Wholes, places: Wholes, signs: Wholes | None) -> None:
        self._sums: list[tuple[Wholes, Wholes, Floats]] = []
        self._picks: list[tuple[Wholes, Wholes, Any]] = []
        count = 0
        for first in range(0, len(positions), POSITIONS_A_BATCH):
            batch = positions[first : first + POSITIONS_A_BATCH]
            options = runs(graph.options, batch)
            for owners, edges in blocks(graph.edges, options):
                slots = _narrow(count + np.searchsorted(options, owners))
                self._sums.append((slots, places[graph.targets[edges]], graph.chances[edges]))
            for owners, own in blocks(graph.options, batch):
                slots = _narrow(count + np.searchsorted(options, own))
                self._picks.append((places[owners], slots, None if signs is None else signs[owners]))
            count += len(options)
        self._worth = np.empty(count)
        """A slot for each option."""
        self.places = places[positions]

    def update(self, values: Floats) -> None:
        worth = self._worth
        for options, targets, chances in self._sums:
            worth[options] = np.einsum("ij,ij->j", chances, values.take(targets))
        for owners, options, signs in self._picks:
            offered = worth.take(options)
            values[owners] = offered[0] if signs is None else (offered * signs).max(axis=0) * signs

    def note_best(self, choices: Wholes) -> None:
        """Write each position's best option at the last update. Of equals, the first."""
        for owners, options, signs in self._picks:
            choices[owners] = (self._worth.take(options) * signs).argmax(axis=0)


class Sweep:
    """Gives each of some positions the value of its best option. `signs` is -1 where the lowest is best.

    It takes values in an order of its own, layer by layer, which suits the processor's cache:
    `values[order]` is in that order, and `ordered[places]` is back in the graph's.
    """

    def __init__(self, graph: Graph, open_: NDArray[np.bool_], signs: Wholes | None = None) -> None:
        layers = graph.layers()
        self.order = _narrow(np.concatenate([*layers, np.arange(graph.size, len(graph.starts_turn))]))
        self.places = _narrow(np.argsort(self.order))
        self._circling, *self._layers = (Layer(graph, one[open_[one]], self.places, signs) for one in layers)

    def update(self, values: Floats) -> None:
        """Change the values in place."""
        circling, moving = self._circling.places, len(self._circling.places) > 0
        while moving:
            before = values[circling]
            self._circling.update(values)
            moving = np.abs(values[circling] - before).max() > SETTLED
        for layer in self._layers:
            layer.update(values)

    def choices(self, values: Floats) -> Wholes:
        """Each position's best option from these values, in the graph's order."""
        self.update(values)
        choices = np.zeros(len(values), np.int32)
        for layer in (self._circling, *self._layers):
            layer.note_best(choices)
        return choices[self.places]


class Outlook(NamedTuple):
    """What a chain leads to."""

    values: Floats
    """The mean of each thing that was measured at the end, in a row with a column for each position."""
    open_after: list[float]
    """From the first position, the chance that the game is still open after each number of turns, from 0."""
    may_never_end: bool


class Solver:
    """The sweeps over a graph, which go on until the error is within the tolerance or the turns run out."""

    def __init__(self, tolerance: float) -> None:
        self.tolerance, self.error = tolerance, 1.0

    def reached(self) -> tuple[int, int]:
        """How far the error has come down, out of 100, for a progress bar."""
        return min(int(100 * log(min(self.error, 1)) / log(self.tolerance)), 100), 100

    def choosing(self, graph: Graph, aims: Floats, signs: Wholes, turns: int) -> Work[tuple[Wholes, Floats]]:
        """The best option in each position, and two rows between which each position's worth must lie.

        Each side chooses by the bound that it is sure of, which only a way to the end can raise.

        aims: what each ending is worth, from -1 to 1. A game that never ends is worth 0.
        """
        open_ = graph.can_end()
        sweep = Sweep(graph, open_, signs)
        extremes = aims.max(initial=0), aims.min(initial=0)
        high, low = (np.concatenate([np.where(open_, end, 0), aims])[sweep.order] for end in extremes)
        gap = np.inf
        for _ in range(turns):
            sweep.update(high)
            sweep.update(low)
            self.error, before, gap = (high - low).max() + ROUNDING, gap, (high - low).sum()
            if self.error <= self.tolerance:
                for_highest, for_lowest = sweep.choices(low)[: graph.size], sweep.choices(high)[: graph.size]
                places = sweep.places[: graph.size]
                del sweep  # this is the peak of memory
                return np.where(signs > 0, for_highest, for_lowest), np.array([low[places], high[places]])
            if gap >= before:
                raise OddsboardError(CAN_STALL)
            yield
        raise TurnMatters  # the best move depends on how near the limit is

    def absorbing(self, chain: Graph, measures: Floats, kinds: int, turns: int) -> Work[Outlook]:
        """What a chain leads to within so many turns. A game that is still open then measures 0.

        measures: rows with a number for each ending. The first rows are so many kinds of ending, with 1 for
            those of that kind. What they still lack of 1 is the chance that the game is open, and so the error.
        """
        can_end = chain.can_end()
        sweep = Sweep(chain, can_end)
        rows = np.hstack([np.zeros((len(measures), chain.size)), measures]).take(sweep.order, axis=1)
        stuck = np.concatenate([~can_end, np.zeros(measures.shape[1])])[sweep.order]
        swept: list[Any] = [*rows, stuck] if stuck.any() else [*rows]
        first, open_after = sweep.places[0], [1.0]
        for _ in range(turns):
            for row in swept:
                sweep.update(row)
            ended = rows[:kinds].sum(axis=0)
            open_after.append(max(1 - float(ended[first]), 0))
            self.error = max(1 - (ended + stuck).min(), 0) + ROUNDING
            if self.error <= self.tolerance:
                break
            yield
        else:
            self.error = ROUNDING * 10  # nothing lies beyond the limit, so only rounding is left
        return Outlook(rows[:, sweep.places[: chain.size]], open_after, bool(stuck[first] > 0))
