"""The luck meter: each player's dice against what fair dice bring."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from oddsboard.engine.model import Feed
from oddsboard.odds.spec import Gauge
from oddsboard.odds.work import Work

FALSE_ALARMS = 0.05
"""The share of games with fair dice in which anything on the whole meter is called unusual, at most."""
FEWEST_READINGS = 5
NEGLIGIBLE = 1e-15


@dataclass
class Reading:
    """One seat's total on one gauge, and the chance of every total that it could have had."""

    count: int = 0
    total: int = 0
    chances: dict[int, float] = field(default_factory=lambda: {0: 1.0})

    def add(self, score: int, chances: Mapping[int, float]) -> None:
        sums: dict[int, float] = defaultdict(float)
        for added, share in chances.items():
            for total, chance in self.chances.items():
                sums[total + added] += chance * share
        self.count, self.total = self.count + 1, self.total + score
        self.chances = {total: chance for total, chance in sums.items() if chance > NEGLIGIBLE}

    @property
    def expected(self) -> float:
        return sum(total * chance for total, chance in self.chances.items())

    @property
    def tail(self) -> float:
        """The chance of a total this low or, if that is smaller, of one this high."""
        low = sum(chance for total, chance in self.chances.items() if total <= self.total)
        return min(low, sum(chance for total, chance in self.chances.items() if total >= self.total))

    def rank(self, gauge: Gauge) -> float:
        """The share of fair games with less luck than this. A game with just as much counts half."""
        lower = sum(chance for total, chance in self.chances.items() if total < self.total)
        share = lower + self.chances.get(self.total, 0) / 2
        return share if gauge.more_is_luckier else 1 - share


class Luck:
    """The luck meter of one game: a reading for each gauge and seat."""

    def __init__(self, gauges: Sequence[Gauge], seats: int) -> None:
        self.gauges = gauges
        self.readings = [[Reading() for _ in range(seats)] for _ in gauges]
        self.tail = FALSE_ALARMS / 2 / max(len(gauges) * seats, 1)
        """Among many readings one is bound to look odd, so they share the false alarms (Bonferroni)."""

    def reading(self, feed: Feed, count: int) -> Work[None]:
        """Add up the first steps of a feed. In an unfinished turn only dice count, as the rest may be unseen."""
        open_turn = feed[count].known.turns
        for step in feed.steps(stop=count):
            state = feed[step.number - 1].known
            for event, (gauge, readings) in product(
                step.events, zip(self.gauges, self.readings, strict=True)
            ):
                for seat, succeeded, odds in gauge.tries(state, event):
                    readings[seat].add(int(succeeded), {1: float(odds), 0: float(1 - odds)})
            if step.phase.by_chance and step.move is not None and (step.phase.dice or step.turn <= open_turn):
                for gauge, readings in zip(self.gauges, self.readings, strict=True):
                    if scores := gauge.score(state):
                        chances: dict[int, float] = defaultdict(float)
                        for outcome, chance in state.chance().items():
                            chances[scores[outcome]] += float(chance)
                        readings[step.seat].add(scores[step.move], chances)
                yield

    def _each(self) -> Iterator[tuple[Gauge, int, Reading]]:
        for gauge, readings in zip(self.gauges, self.readings, strict=True):
            for seat, reading in enumerate(readings):
                yield gauge, seat, reading

    def is_unusual(self, reading: Reading) -> bool:
        return reading.count >= FEWEST_READINGS and reading.tail <= self.tail

    def rarity(self, reading: Reading) -> float:
        """At most this share of fair games has any reading so far out."""
        return max(reading.tail, NEGLIGIBLE) * FALSE_ALARMS / self.tail

    def strangest(self) -> tuple[Gauge, int, Reading] | None:
        """The gauge, the seat and the reading that lie furthest outside ordinary luck, if any does."""
        unusual = [
            (gauge, seat, reading) for gauge, seat, reading in self._each() if self.is_unusual(reading)
        ]
        return min(unusual, key=lambda found: found[2].tail, default=None)
