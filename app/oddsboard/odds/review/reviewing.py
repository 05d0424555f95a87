"""Working out a review: every decision's loss and every roll's luck, which add up to the result."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp

from oddsboard.engine.fields import whole
from oddsboard.engine.model import Model
from oddsboard.engine.updates import Step
from oddsboard.odds.choices import PLAYED_STEPS
from oddsboard.odds.estimate import mean
from oddsboard.odds.learned.judge import Judge, checked_judge
from oddsboard.odds.outlook import Outlook, Outlooks
from oddsboard.odds.progress import watch
from oddsboard.odds.review import chart
from oddsboard.odds.review.moves import Move, graded
from oddsboard.odds.review.report import Review, Roll
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import Work

REVIEW_STEPS = 1_000_000
"""Without a judge, the decisions share so much work."""
FALL_OFF = 0.1
"""A move's accuracy is 1 if it is the best, and falls to 1/e of itself with each such loss of chance."""


class Reviewing:
    """The review of a game's first steps, as it is being worked out.

    shown: the outlooks by which luck is measured, and which the chart shows.
    deciders: each seat whose decisions are weighed, and the outlooks of its own view. Other seats' count as luck.
    """

    def __init__(self, shown: Outlooks, deciders: Mapping[int, Outlooks], count: int) -> None:
        self._shown, self._deciders, self._count = shown, deciders, count
        self._decisions: list[tuple[Step, Outlook]] = []
        self._moves: dict[int, Move] = {}
        self.points: list[Outlook] = []
        self.progress = 0.0
        """The share of the decisions that are weighed. It is 1 once `of` is final."""

    def working(self) -> Work[None]:
        self.points = yield from chart.finding_points(self._shown, self._count)
        yield from self._listing()
        yield from chart.solving([*self.points, *(before for _, before in self._decisions)])
        for step, before in self._decisions:
            yield from before.choosing(min(REVIEW_STEPS // len(self._decisions), PLAYED_STEPS))
            if not before.judged:
                yield from chart.sharpening([before], chart.PASSES[0])
                yield from before.choosing(0)
            self._moves[step.number] = graded(before, step.move)
            self.progress = len(self._moves) / (len(self._decisions) + 1)
        for games in chart.PASSES:
            yield from chart.sharpening(self.points, games)
        self.progress = 1

    def _listing(self) -> Work[None]:
        for seat, outlooks in self._deciders.items():
            for step in outlooks.feed.steps(stop=self._count):
                actions = outlooks.feed[step.number - 1].actions
                if step.seat == seat and len(actions) > 1 and step.move in actions:
                    self._decisions.append((step, outlooks.at(step.number - 1)))
                yield

    def of(self, seat: int) -> Review:
        """One seat's review, from the decisions that are weighed so far. It needs `points`."""
        weighed = [(step, before) for step, before in self._decisions if step.number in self._moves]
        gains = {step.number: before.gain(step.move, seat) for step, before in weighed}
        own = [(self._moves[step.number], before.stake) for step, before in weighed if step.seat == seat]
        choice = sum(gains[move.step] for move, _ in own)
        start, end = (float(point.worth(seat)) for point in (self.points[0], self.points[-1]))
        return Review(
            seat=seat,
            moves=tuple(move for move, _ in own),
            rolls=self._rolls(seat, gains),
            start=start,
            end=end,
            choice=choice,
            others=sum(gains.values()) - choice,
            accuracy=mean([exp(-move.loss / stake / FALL_OFF) for move, stake in own]) if own else None,
            points=tuple(self.points),
        )

    def _rolls(self, seat: int, gains: Mapping[int, float]) -> tuple[Roll, ...]:
        """What changed between two points and no decision explains is the luck of the chance steps there.

        Where there were none, it waits for the next: a card that was shown, or the error in the figures.
        """
        spans: list[tuple[Step, Outlook, Outlook]] = []
        start = self.points[0]
        for after in self.points[1:]:
            steps = self._shown.feed.steps(start.update.count, after.update.count)
            if rolled := next((step for step in steps if step.phase.by_chance), None):
                spans.append((rolled, start, after))
                start = after
            elif after is self.points[-1] and spans:
                spans[-1] = (*spans[-1][:2], after)
        if not spans and (first := self._shown.feed.steps(stop=start.update.count)) and len(self.points) > 1:
            spans.append((first[0], start, self.points[-1]))  # the deal, before anyone acts
        rolls = []
        for step, before, after in spans:
            chosen = sum(gains.get(n + 1, 0) for n in range(before.update.count, after.update.count))
            luck = float(after.worth(seat)) - float(before.worth(seat)) - chosen
            rolls.append(Roll(step.number, step.turn, step.seat, luck, before, after))
        return tuple(rolls)


def review_of(game: Model, seat: int, judge: Judge | None) -> Review:
    """Other people's decisions are weighed too, unless their views hold secrets of a game that is not over."""
    setup, judge = game.driver.setup, checked_judge(judge)
    seat = whole("seat", seat, 0, len(setup.seats) - 1)
    are_open = game.result or not odds_spec(setup.spec).has_secrets
    seats = sorted({seat, *(setup.people if are_open else ())})
    deciders = {one: Outlooks(game.feed(one), judge) for one in seats}
    reviewing = Reviewing(Outlooks(game.feed(None), judge), deciders, game.driver.count)
    watch(reviewing.working(), lambda: (int(100 * reviewing.progress), 100), None)
    return reviewing.of(seat)
