"""Solve a Markov chain exactly, by removing its states one at a time, in whole numbers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from math import gcd, lcm
from typing import Any

from oddsboard.odds.work import Work

BITS_A_SLICE = 200_000


@dataclass
class ChainState:
    """One state. Only the ratios of its weights count, so a way back to the state itself can be left out."""

    leads_to: dict[int, int]
    exits: dict[Hashable, int]
    """The ways in which the chain stops here."""
    tallies: dict[Hashable, int]
    """What is counted on each visit, on the same scale as the weights."""

    @classmethod
    def of(
        cls,
        chances: Mapping[Any, Fraction],
        states: Mapping[Any, int],
        tallies: Mapping[Hashable, Fraction] = {},
    ) -> ChainState:
        """From the chance of each target. A target that has no number in `states` is an exit."""
        scale = lcm(*(p.denominator for p in (*chances.values(), *tallies.values())))
        return cls(
            {states[target]: int(p * scale) for target, p in chances.items() if target in states},
            {target: int(p * scale) for target, p in chances.items() if target not in states},
            {name: int(p * scale) for name, p in tallies.items()},
        )

    @property
    def parts(self) -> tuple[dict[Any, int], ...]:
        return self.leads_to, self.exits, self.tallies

    @property
    def total(self) -> int:
        return sum(self.leads_to.values()) + sum(self.exits.values())

    def bypass(self, number: int, gone: ChainState, gone_total: int) -> None:
        """Go straight to wherever the removed state would have led."""
        weight = self.leads_to.pop(number)
        common = gcd(weight, gone_total)
        mine, theirs = gone_total // common, weight // common
        parts = self.parts
        for part, added in zip(parts, gone.parts, strict=True):
            _combine(part, mine, added, theirs)
        if (common := gcd(*(value for part in parts for value in part.values()))) > 1:
            for part in parts:
                part.update({key: value // common for key, value in part.items()})


def _combine(part: dict[Any, int], mine: int, added: Mapping[Any, int], theirs: int) -> None:
    for key in part:
        part[key] *= mine
    for key, value in added.items():
        part[key] = part.get(key, 0) + value * theirs


@dataclass(frozen=True, eq=False)
class Forever:
    """The exit of a chain that has entered states which it never leaves. Tallies there keep these ratios."""

    tallies: Mapping[Hashable, int]


def solving(nodes: list[ChainState]) -> Work[tuple[dict[Hashable, Fraction], dict[Hashable, Fraction]]]:
    """From the first node: the chance of each exit, and each tally's expected total until then."""
    source = len(nodes)
    left = dict(enumerate([*nodes, ChainState({0: 1}, {}, {})]))
    comes_from: dict[int, set[int]] = defaultdict(set)
    for number, node in left.items():
        node.leads_to.pop(number, None)
        for target in node.leads_to:
            comes_from[target].add(number)

    def cost(number: int) -> int:
        return len(comes_from[number]) * len(left[number].leads_to)

    queue = sorted((cost(number), number) for number in range(source))
    spent = 0
    while queue:
        queued_cost, number = heappop(queue)
        if number not in left or queued_cost != cost(number):
            continue
        gone, earlier = left.pop(number), comes_from.pop(number)
        if not gone.total:
            gone = ChainState({}, {Forever(gone.tallies): 1}, {})
        total = gone.total
        for before in earlier:
            left[before].bypass(number, gone, total)
            left[before].leads_to.pop(before, None)
            spent += (len(left[before].leads_to) + 1) * max(total.bit_length(), 100)
            if spent > BITS_A_SLICE:
                spent = 0
                yield
        for target in gone.leads_to:
            comes_from[target] = (comes_from[target] | earlier) - {number, target}
        for touched in {*earlier, *gone.leads_to} - {source}:
            heappush(queue, (cost(touched), touched))
    last = left[source]
    return (
        {exit_: Fraction(weight, last.total) for exit_, weight in last.exits.items()},
        {name: Fraction(weight, last.total) for name, weight in last.tallies.items()},
    )
