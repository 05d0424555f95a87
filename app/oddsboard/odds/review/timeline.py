"""The spectator's win chances through a game, and the turns in which they swung."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import hypot

from oddsboard.engine.model import Feed
from oddsboard.engine.updates import Update
from oddsboard.odds.estimate import Estimate, Exact
from oddsboard.odds.sampled.sampling import Chances
from oddsboard.odds.work import Work

MOST_POINTS = 30
PASSES, POINT_STEPS = (10, 60, 400), 60_000
"""The samples that each point has after each pass, unless it has spent so many steps."""
MOST_TURNING_POINTS = 3
FALSE_ALARMS = 0.05
SMALLEST_SWING = 0.1


@dataclass(frozen=True)
class Point:
    """One position on the chart of win chances."""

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

    def error(self, z: float) -> float:
        """How far sampling alone could have made the chance seem to move this way (Newcombe's interval)."""
        lower, higher = sorted(self.ends, key=float)
        return hypot(lower.interval(z)[1] - lower.value, higher.value - higher.interval(z)[0])

    def is_real(self, z: float) -> bool:
        return abs(self.size) > max(self.error(z), SMALLEST_SWING)


class Timeline:
    """The win chances of a game's positions. Each is kept for as long as the steps that led there stand."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self._known: dict[int, tuple[Update, Chances]] = {}

    def at(self, count: int) -> Chances:
        feed, update = self.feed, self.feed[count]
        if count not in self._known or self._known[count][0] is not update:
            self._known[count] = update, Chances.at(feed.setup, update, feed.seconds_at(count))
        return self._known[count][1]

    def points(self, count: int) -> list[Point]:
        """The starts of turns within so many steps, thinned out in a long game, and the game's end."""
        starts = {step.turn - 1: step.number - 1 for step in reversed(self.feed.steps(stop=count))}
        starts.setdefault(self.at(count).known.turns, count)
        first, last = min(starts), max(starts)
        stride = (last - first) // MOST_POINTS + 1
        turns = [turn for turn in sorted(starts) if (turn - first) % stride == 0 or turn == last]
        return [self._point(turn, starts[turn]) for turn in turns]

    def _point(self, turns: int, count: int) -> Point:
        return Point(turns, count, self.at(count))

    def turning_points(self, points: Sequence[Point], samples: int = PASSES[-1]) -> Work[list[Swing]]:
        """The largest swings between sampled points, in the order they came, each narrowed to its turn if it can be.

        So many are compared that each must clear a wider bar than its own 95 % interval: in 19 games of 20,
        sampling error alone puts none here.
        """
        seats = [*range(len(self.feed.setup.seats)), None]
        from statistics import NormalDist  # large, and not needed for a first roll

        z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(seats) / len(points))
        found = []
        for before, after in pairwise(points):
            if real := [swing for seat in seats if (swing := Swing(seat, before, after)).is_real(z)]:
                found.append(max(real, key=lambda swing: (round(abs(swing.size), 6), swing.size)))
        narrowed = []
        for swing in sorted(found, key=lambda swing: -abs(swing.size))[:MOST_TURNING_POINTS]:
            narrowed.append((yield from self._narrowed(swing, z, samples)))
        return sorted(narrowed, key=lambda swing: swing.before.count)

    def _narrowed(self, swing: Swing, z: float, samples: int) -> Work[Swing]:
        """Halve a swing of several turns, for as long as one half holds a real swing the same way."""
        while swing.after.turns - swing.before.turns > 1:
            turns = (swing.before.turns + swing.after.turns) // 2
            middle = self._point(turns, next(s.number - 1 for s in self.feed.steps() if s.turn > turns))
            yield from sampling([middle], samples)
            halves = replace(swing, after=middle), replace(swing, before=middle)
            half = (max if swing.size > 0 else min)(halves, key=lambda half: half.size)
            if not half.is_real(z):
                break
            swing = half
        return swing


def sampling(points: Sequence[Point], samples: int) -> Work[None]:
    for point in points:
        yield from point.chances.sampling(samples, POINT_STEPS)
