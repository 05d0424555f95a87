"""A position's values from a judge: a glance, and then short lines with the luck taken out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from math import hypot, sqrt
from random import Random

from oddsboard.engine.state import State
from oddsboard.odds.guess import FEWEST_LINES, Tally, blend
from oddsboard.odds.learned.lines import Lines
from oddsboard.odds.sampled.deals import Deal
from oddsboard.odds.sampled.future import BALANCED, balanced_futures
from oddsboard.odds.work import Work

GLANCES = BALANCED // 3
"""Where the judge cannot read the position itself, it is asked so many times about what comes next."""
TURNS_A_TURN, JUDGE_TURNS = 600, 10
"""The lines get so many turns for each turn of one line, which is about the work of 300 whole games. Asking the
judge counts as so many turns."""
EDGE_ERROR = 0.3
"""What experts add to a figure is rough, and taken to be off by this share of it."""
ASTRAY, ASTRAY_IF_ARRANGED = 8, 3
"""The judge is lost in a position whose lines are so many standard errors from its glance."""


class Forecast:
    """levels: each seat's kind of bot. An expert is too slow for the lines, so the judge alone adds its edge."""

    def __init__(self, known: State, lines: Lines, levels: Sequence[str], deal: Deal, rng: Random) -> None:
        assert lines.judge is not None
        self.judge, self._known, self._lines, self._levels = lines.judge, known, lines, levels
        self._futures = balanced_futures(deal, rng)
        self._glances, self._edges, self._played = Tally(), Tally(), Tally()
        self._open = 0
        """How many lines stopped before the game's end."""
        self._figures: tuple[list[float], list[float]] | None = None

    @property
    def samples(self) -> int:
        return self._played.count

    def glancing(self) -> Work[bool]:
        """Ask the judge, and say whether it knows such positions."""
        lines, known, is_familiar = self._lines, self._known, None
        if known.result or (lines.looks_at_view and self.judge.features.can_read(known)):
            ends = iter([known])
        else:
            ends = (lines.reach(future, None) for future in islice(self._futures, GLANCES))
        for end in ends:
            if is_familiar is None and not end.result:
                is_familiar = self.judge.is_familiar(end)
            usual = lines.glance(end)
            self._glances.add(usual)
            actual = usual if self._levels == lines.levels else lines.glance(end, self._levels)
            self._edges.add([mine - plain for mine, plain in zip(actual, usual, strict=True)])
            if end is not known:
                yield
        return is_familiar is not False

    def sharpening(self) -> Work[None]:
        turns = self.judge.turns
        wanted = max(round(TURNS_A_TURN * turns / (turns + JUDGE_TURNS) / BALANCED), 2) * BALANCED
        for future in islice(self._futures, wanted - self._played.count):
            end = self._lines.reach(future, None, turns)
            self._played.add(self._lines.worth(end))
            self._open += not end.result
            self._figures = None
            yield

    def of(self, place: int) -> tuple[float, float]:
        """One of the position's values, and its standard error."""
        if self._figures is None:
            left, doubts = self._errors()
            values, errors = blend(self._glances.means, doubts, self._played, self._places)
            edges = self._edges.means
            self._figures = (
                [value + edge for value, edge in zip(values, edges, strict=True)],
                [hypot(a, b, EDGE_ERROR * edge) for a, b, edge in zip(errors, left, edges, strict=True)],
            )
        return self._figures[0][place], self._figures[1][place]

    def is_astray(self, is_arranged: bool) -> bool:
        glance, played, (left, doubts) = self._glances.means, self._played, self._errors()
        limit = ASTRAY_IF_ARRANGED if is_arranged else ASTRAY
        return any(
            abs(played.means[place] - glance[place]) > limit * hypot(doubts[place], played.error(place))
            for place in self._places
            if left[place]
        )

    @property
    def _places(self) -> list[int]:
        return [self._lines.place(seat) for seat in range(self._known.seats)]

    def _errors(self) -> tuple[list[float], list[float]]:
        """The judge's error that its lines leave, and the glance's that they can mend."""
        judge, glances, played = self.judge, self._glances, self._played
        is_open = self._open / played.count if played.count >= FEWEST_LINES else 1
        scales = judge.scales(glances.means, self._known.seats)
        mended = sqrt(judge.error**2 - (is_open * judge.line_error) ** 2)
        noise = [glances.error(place) if glances.count > 1 else 0 for place in range(len(scales))]
        # Lines that all reached the end may yet have missed what is rare.
        left = hypot(is_open * judge.line_error, 0 if is_open == 1 else 1 / played.count)
        return [left * scale for scale in scales], list(
            map(hypot, (mended * scale for scale in scales), noise)
        )
