"""What each position is worth, with a bound on the error: a chain's chances, and the best choices of a game.

Both sweep backwards through the layers of a turn, so one sweep looks one turn further ahead.
"""

from __future__ import annotations

from importlib.util import find_spec
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.odds import words
from oddsboard.odds.exact.graph import Floats, Graph, Wholes, blocks, runs
from oddsboard.odds.exact.walk import TooLarge
from oddsboard.odds.work import Work

TOO_SLOW = Text(
    "After looking {sweeps:,} turns ahead, the error is still {error}. Allow a larger tolerance.",
    "{sweeps:,}차례 앞까지 보았는데도 오차가 {error}입니다. tolerance를 더 크게 잡으세요.",
)
NEEDS_DIRECT = Text(
    "After looking {sweeps:,} turns ahead, the error is still {error}. So long a game needs SciPy: pip install scipy",
    "{sweeps:,}차례 앞까지 보았는데도 오차가 {error}입니다. 이렇게 긴 게임에는 SciPy가 필요합니다: pip install scipy",
)
TOO_ROUGH = Text(
    "This game lasts so long that floats leave an error of up to {error}. Allow a larger tolerance.",
    "게임이 너무 길어 부동소수점으로는 오차가 {error}까지 남습니다. tolerance를 더 크게 잡으세요.",
)

MOST_SWEEPS = 20_000
FEWEST_SWEEPS, POSITIONS_A_SWEEP = 10, 200
"""A chain gets a sweep for each so many positions, before it is solved directly. Large ones would fill the memory."""
ROUNDING = 1e-13
"""What is added to each bound for the rounding of floats."""


class ValuePass:
    """Gives each of some positions the value of its best option. `signs` is -1 where the lowest is best.

    It takes values in an order of its own, layer by layer, which suits the processor's cache:
    `values[order]` is in that order, and `ordered[places]` is back in the graph's.
    """

    def __init__(self, graph: Graph, open_: NDArray[np.bool_], signs: Floats | None = None) -> None:
        layers = graph.layers()
        self.order = np.concatenate([*layers, np.arange(graph.size, len(graph.starts_turn))])
        self.places = places = np.argsort(self.order)
        self._layers: list[tuple[Floats, list[Any], list[Any]]] = []
        for layer in layers:
            layer = layer[open_[layer]]
            options = runs(graph.options, layer)
            sums = [
                (np.searchsorted(options, owners), places[graph.targets[edges]], graph.chances[edges])
                for owners, edges in blocks(graph.edges, options)
            ]
            picks = [
                (places[owners], np.searchsorted(options, own), None if signs is None else signs[owners])
                for owners, own in blocks(graph.options, layer)
            ]
            self._layers.append((np.empty(len(options)), sums, picks))

    def update(self, values: Floats, costs: Floats | None = None) -> None:
        """Change the values in place. In a chain, each position can add a cost of its own."""
        for worth, sums, picks in self._layers:
            for options, targets, chances in sums:
                worth[options] = np.einsum("ij,ij->j", chances, values.take(targets))
            for owners, options, signs in picks:
                if signs is not None:
                    values[owners] = (worth.take(options) * signs).max(axis=0) * signs
                else:
                    values[owners] = worth if costs is None else worth + costs.take(owners)

    def choices(self, values: Floats) -> Wholes:
        """Each position's best option from these values, in the graph's order. Of equals, the first."""
        self.update(values)
        choices = np.zeros(len(values), np.intp)
        for worth, _, picks in self._layers:
            for owners, options, signs in picks:
                choices[owners] = (worth.take(options) * signs).argmax(axis=0)
        return choices[self.places]


class Solver:
    """The sweeps over a graph, which go on until the error is within the tolerance."""

    def __init__(self, tolerance: float) -> None:
        self.tolerance, self.error = tolerance, 1.0

    def reached(self) -> tuple[int, int]:
        """How far the error has come down, out of 100, for a progress bar."""
        return min(int(100 * log(min(self.error, 1)) / log(self.tolerance)), 100), 100

    def choosing(self, graph: Graph, payoffs: Floats, signs: Floats) -> Work[tuple[Wholes, Floats]]:
        """The best option in each position, and two rows between which each position's worth must lie.

        Each side chooses by the bound that it is sure of, which only a way to the end can raise.

        payoffs: what each ending is worth. A game that never ends is worth 0.
        """
        open_ = graph.can_end()
        sweep = ValuePass(graph, open_, signs)
        extremes = payoffs.max(initial=0), payoffs.min(initial=0)
        high, low = (np.concatenate([open_ * end, payoffs])[sweep.order] for end in extremes)
        gap = np.inf
        for _ in range(MOST_SWEEPS):
            sweep.update(high)
            sweep.update(low)
            gaps = high - low
            self.error, before, gap = gaps.max() + ROUNDING, gap, gaps.sum()
            if self.error <= self.tolerance:
                for_highest, for_lowest = (sweep.choices(bound)[: graph.size] for bound in (low, high))
                return np.where(signs > 0, for_highest, for_lowest), np.array([low, high])[:, sweep.places]
            if gap >= before:
                raise OddsboardError(words.CAN_STALL)
            yield
        raise TooLarge(TOO_SLOW(sweeps=MOST_SWEEPS, error=f"{self.error:.1e}"))

    def absorbing(self, chain: Graph, endings: Floats) -> Work[tuple[Floats, float | None]]:
        """A chain's chance of each kind of ending from each position, and its mean turns from the first.

        endings: a row for each kind, with 1 for its endings. One more row in the answer is for never ending.
        """
        open_ = chain.can_end()
        never = np.concatenate([~open_, np.zeros(endings.shape[1])])
        values = np.vstack([np.hstack([np.zeros((len(endings), chain.size)), endings]), never])
        ends_turn = np.add.reduceat(chain.chances * chain.starts_turn[chain.targets], chain.edges[:-1])
        can_solve = find_spec("scipy") is not None
        sweeps = max(FEWEST_SWEEPS, chain.size // POSITIONS_A_SWEEP) if can_solve else MOST_SWEEPS
        turns = yield from self._sweeping(ValuePass(chain, open_), values, ends_turn, sweeps)
        if self.error > self.tolerance and can_solve:
            turns = self._solve_directly(chain, np.flatnonzero(open_), values, ends_turn)
        if self.error > self.tolerance:
            problem = TOO_ROUGH if can_solve else NEEDS_DIRECT
            raise TooLarge(problem(sweeps=sweeps, error=f"{self.error:.1e}"))
        return values, None if values[-1, 0] > 0 else turns

    def _sweeping(self, sweep: ValuePass, values: Floats, ends_turn: Floats, sweeps: int) -> Work[float]:
        """Chances only grow, so the error is the most that any position still lacks of 1. Gives the mean turns."""
        rows = {number: row[sweep.order] for number, row in enumerate(values) if row.any()}
        turns, costs = np.zeros(len(sweep.order)), ends_turn[sweep.order[: len(ends_turn)]]
        for _ in range(sweeps):
            for row in rows.values():
                sweep.update(row)
            sweep.update(turns, costs)
            self.error = max(1 - np.min(sum(rows.values())), 0) + ROUNDING
            if self.error <= self.tolerance:
                break
            yield
        for number, row in rows.items():
            values[number] = row[sweep.places]
        return float(turns[sweep.places[0]])

    def _solve_directly(self, chain: Graph, open_: Wholes, values: Floats, ends_turn: Floats) -> float:
        """By sparse LU. The error is at most the largest residual, once for each step that the chain can expect."""
        from scipy.sparse import eye_array
        from scipy.sparse.linalg import splu

        matrix = chain.matrix()[open_]
        solve = splu((eye_array(len(open_)) - matrix[:, open_]).tocsc()).solve
        residual = 0.0
        for row in values:
            row[open_] += solve(matrix @ row - row[open_])
            residual += np.abs(matrix @ row - row[open_]).max() + np.finfo(float).eps
        self.error = residual * np.abs(solve(np.ones(len(open_)))).max() + ROUNDING
        return float(solve(ends_turn[open_])[0])
