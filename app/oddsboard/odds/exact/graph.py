"""A game as arrays. A position has options, and an option has edges, each with its chance."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wholes = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Graph:
    """Positions are numbered from 0, and the endings follow them. A Markov chain has one option in each position."""

    options: Wholes
    """Position `n` has the options from `options[n]` up to `options[n + 1]`."""
    edges: Wholes
    """The same, for each option's edges."""
    targets: Wholes
    chances: Floats
    starts_turn: NDArray[np.bool_]
    """For each position and ending: whether an edge to it ends a turn."""

    @property
    def size(self) -> int:
        return len(self.options) - 1

    @cached_property
    def first_edges(self) -> Wholes:
        """As `edges`, but for all of each position's options together."""
        return self.edges[self.options]

    def following(self, choices: Wholes) -> Graph:
        """The chain that is left when each position takes its option of this number."""
        chosen = self.options[:-1] + choices
        kept = runs(self.edges, chosen)
        edges = np.concatenate([[0], np.cumsum(np.diff(self.edges)[chosen])])
        return Graph(
            np.arange(self.size + 1), edges, self.targets[kept], self.chances[kept], self.starts_turn
        )

    def can_end(self) -> NDArray[np.bool_]:
        """For each position, whether any way leads from it to an ending."""
        count = len(self.starts_turn)
        sources = np.repeat(np.arange(self.size, dtype=np.int32), np.diff(self.first_edges))[
            np.argsort(self.targets)
        ].data
        firsts = np.concatenate([[0], np.cumsum(np.bincount(self.targets, minlength=count))]).data
        found, open_ = bytearray(self.size), list(range(self.size, count))
        while open_:
            target = open_.pop()
            for source in sources[firsts[target] : firsts[target + 1]]:
                if not found[source]:
                    found[source] = 1
                    open_.append(source)
        return np.frombuffer(found, np.bool_)

    def layers(self) -> list[Wholes]:
        """The positions, in groups that lead within a turn only to earlier groups.

        Those on or after a circle within a turn have no such order, and make up the first group.
        """
        inner = ~self.starts_turn
        ways_in = np.bincount(self.targets, minlength=len(inner)) * inner
        layer, layers = np.flatnonzero(ways_in[: self.size] == 0), []
        while len(layer):
            layers.append(layer)
            targets = self.targets[runs(self.first_edges, layer)]
            reached, counts = np.unique(targets[inner[targets]], return_counts=True)
            ways_in[reached] -= counts
            layer = reached[ways_in[reached] == 0]
        return [np.flatnonzero(ways_in[: self.size]), *reversed(layers)]

    def matrix(self) -> Any:
        """A chain as a square SciPy array, in which each ending leads to itself."""
        from scipy.sparse import csr_array

        count = len(self.starts_turn)
        endings = np.arange(self.size, count)
        rows = np.concatenate([self.edges, self.edges[-1] + 1 + np.arange(len(endings))])
        entries = (
            np.concatenate([self.chances, np.ones(len(endings))]),
            np.concatenate([self.targets, endings]),
        )
        matrix = csr_array((*entries, rows), shape=(count, count))
        matrix.sum_duplicates()
        return matrix


def runs(firsts: Wholes, owners: Wholes) -> Wholes:
    """The numbers from `firsts[n]` up to `firsts[n + 1]`, for each of these owners in turn."""
    lengths = firsts[owners + 1] - firsts[owners]
    shifts: Wholes = np.repeat(firsts[owners] - np.cumsum(lengths) + lengths, lengths)
    return np.arange(len(shifts)) + shifts


def blocks(firsts: Wholes, owners: Wholes) -> Iterator[tuple[Wholes, Wholes]]:
    """`runs` as rectangles, which NumPy adds up fastest: owners with as many numbers, and a column for each."""
    lengths = firsts[owners + 1] - firsts[owners]
    for length in np.flatnonzero(np.bincount(lengths)):
        alike = owners[lengths == length]
        yield alike, firsts[alike] + np.arange(length)[:, None]
