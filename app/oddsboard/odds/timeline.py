"""The spectator's win chances through a game, and the turns in which they swung."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import NormalDist

from oddsboard.engine.match import Match, Step
from oddsboard.odds.estimate import Z95, Estimate, Exact
from oddsboard.odds.sampling import Chances
from oddsboard.odds.work import Work

MOST_POINTS = 32
FIRST_SAMPLES, POINT_SAMPLES, POINT_STEPS = 30, 400, 100_000
"""A point gets a first few samples, and then more until it has the second number or has spent the third."""
MOST_TURNING_POINTS = 3
FALSE_ALARMS = 0.05
SMALLEST_SWING = 0.1


@dataclass(frozen=True)
class Point:
    turns: int
    """How many turns had been played."""
    count: int
    """How many steps had been made."""
    chances: Chances


@dataclass(frozen=True)
class Swing:
    """A change in one seat's chance to win or, for None, in the chance that all lose."""

    seat: int | None
    before: Point
    after: Point

    @property
    def ends(self) -> tuple[Estimate | Exact, Estimate | Exact]:
        return self.before.chances.of(self.seat), self.after.chances.of(self.seat)

    @property
    def size(self) -> float:
        first, last = self.ends
        return last.value - first.value

    def error(self, z: float = Z95) -> float:
        """How far sampling alone could have made the chance seem to move this way (Newcombe's interval)."""
        lower, higher = sorted(self.ends, key=float)
        up = lower.interval(z)[1] - lower.value if isinstance(lower, Estimate) else 0
        down = higher.value - higher.interval(z)[0] if isinstance(higher, Estimate) else 0
        return float((up**2 + down**2) ** 0.5)


class Timeline:
    """Remembers what was sampled for each position, for as long as the steps that led there stand."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._known: dict[int, tuple[Step | None, Chances]] = {}

    def at(self, count: int) -> Chances:
        last = self.match.steps[count - 1] if count else None
        if count not in self._known or self._known[count][0] is not last:
            self._known[count] = last, Chances.at(self.match, count)
        return self._known[count][1]

    def points(self, count: int) -> list[Point]:
        """The starts of turns within so many steps, thinned out in a long game, and the game's end."""
        steps = self.match.steps[:count]
        starts = {step.turn - 1: step.number - 1 for step in reversed(steps)}
        starts.setdefault(self.at(count).known.turns, count)
        last, stride = max(starts), 1
        while last // stride >= MOST_POINTS:
            stride *= 2
        turns = [turn for turn in sorted(starts) if turn % stride == 0 or turn == last]
        return [Point(turn, starts[turn], self.at(starts[turn])) for turn in turns]


def sampling(points: Sequence[Point]) -> Work[None]:
    """A rough line first, so that there is something to see, and then each point in full."""
    for samples in (FIRST_SAMPLES, POINT_SAMPLES):
        for point in points:
            yield from point.chances.sampling(samples, POINT_STEPS)


def turning_points(points: Sequence[Point]) -> list[Swing]:
    """The largest swings, in the order they came. So many are compared that each must clear a wider bar than its
    own 95 % interval: in 19 games of 20, sampling error alone puts none here."""
    seats = [*range(points[0].chances.known.seats), None]
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(seats) / len(points))
    found = []
    for before, after in pairwise(points):
        swings = [Swing(seat, before, after) for seat in seats]
        if real := [swing for swing in swings if abs(swing.size) > max(swing.error(z), SMALLEST_SWING)]:
            found.append(max(real, key=lambda swing: (round(abs(swing.size), 6), swing.size)))
    largest = sorted(found, key=lambda swing: -abs(swing.size))[:MOST_TURNING_POINTS]
    return sorted(largest, key=lambda swing: swing.before.count)
