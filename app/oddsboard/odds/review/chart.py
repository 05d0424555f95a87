"""The positions of a game that its chart shows, and between which its luck is measured."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.odds.outlook import Outlook, Outlooks
from oddsboard.odds.work import Work

MOST_SAMPLED = 30
PASSES, POINT_STEPS = (60, 400), 60_000
"""Without a judge: the whole games that each point has after each pass, unless it has spent so many steps."""
SOLVER_SLICES = 50


def finding_points(outlooks: Outlooks, count: int) -> Work[list[Outlook]]:
    """Among the first so many steps: the start of each turn, and the last position. Each has its first figures.

    A judge also gives every other position that it can read. Without one, a long game is thinned out.
    """
    feed, counts = outlooks.feed, list[int]()
    for number in range(count):
        if feed[number].actions and (not counts or feed[number].known.turns > feed[counts[-1]].known.turns):
            counts.append(number)
        yield
    first = outlooks.at(counts[0] if counts else count)
    yield from first.glancing()
    if first.judge:
        readable = (
            n for n in range(first.update.count, count) if first.judge.features.can_read(feed[n].known)
        )
        counts = sorted({*counts, *readable})
    else:
        counts = counts[:: len(counts) // MOST_SAMPLED + 1]
    points = [outlooks.at(number) for number in (*counts, count)]
    for point in points:
        yield from point.glancing()
        yield
    return points


def solving(positions: Sequence[Outlook]) -> Work[None]:
    """If a game's first position has no judge and can be solved, so can the rest."""
    for position in () if positions[0].judged else positions:
        yield from position.solving()
        if not positions[0].solution:
            return


def sharpening(points: Sequence[Outlook], games: int) -> Work[None]:
    """One pass over the points that no judge gives."""
    for point in points:
        if not point.judged:
            yield from point.solving(SOLVER_SLICES)
            yield from point.sampling(games, POINT_STEPS)
