"""Each person's best and worst decision of a game, found by trying the other moves on the same dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from oddsboard.engine.model import Feed
from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import Setup
from oddsboard.engine.updates import Update
from oddsboard.odds.estimate import Z95, Average, mean
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.review.choices import JUDGE_STEPS, chances_after
from oddsboard.odds.sampled.rollout import Future
from oddsboard.odds.sampled.sampling import stand_ins
from oddsboard.odds.work import Work

MOST_OTHERS = 6
"""Of more other moves than this, a first look takes `steady`'s and some at random."""
CANDIDATES = 2
"""So many of each person's decisions are looked at closely as the best, and so many as the worst."""
FIRST_LOOK, CLOSE_LOOK, CLOSER_LOOK = (2, 300, 60_000), (20, 500, 60_000), (20, 1000, 300_000)
"""The fewest and the most futures for each decision, and the steps after which no more are begun."""


@dataclass
class Decision:
    """A move that a person made, beside others that they could have made."""

    before: Update
    """What they knew."""
    made: Action
    others: Sequence[Action]
    chances: dict[Action, list[float]] = field(default_factory=dict)
    """Their chance to win after each move, in each future that was tried."""

    def chance(self, action: Action) -> float:
        return mean(self.chances[action])

    @property
    def rival(self) -> Action:
        """The best of the other moves."""
        return max(self.others, key=self.chance)

    @property
    def lead(self) -> Average:
        """How much better the move was than its rival. It is below 0 for a mistake."""
        pairs = zip(self.chances[self.made], self.chances[self.rival], strict=True)
        return Average.of(Counter(float(made - rival) for made, rival in pairs))

    @property
    def is_clear(self) -> bool:
        return abs(self.lead.value) > Z95 * self.lead.error


class Decisions:
    """The best and the worst decisions of a finished game: a first look at all, and a close one at the extremes.

    The close look uses fresh dice, so that picking the extremes of a first look does not inflate them.

    feeds: those of the people whose decisions are weighed. Each is judged by what that person knew.
    """

    def __init__(self, setup: Setup, feeds: Sequence[Feed], judge: Judge | None) -> None:
        self._policies, self._judge, self._rng = stand_ins(setup), judge, Random("decisions")
        self._feeds = feeds
        self.of: dict[int, list[Decision]] = {}
        """Each person's decisions that were looked at closely, the worst first."""

    def weighing(self) -> Work[None]:
        made = {seat: self._made_by(feed) for feed in self._feeds if (seat := feed.seat) is not None}
        yield from self._trying([decision for own in made.values() for decision in own], *FIRST_LOOK)
        self.of = {
            seat: [Decision(d.before, d.made, [d.rival]) for d in _extremes(own)]
            for seat, own in made.items()
        }
        yield from self._looking(CLOSE_LOOK)

    def sharpening(self) -> Work[None]:
        return self._looking(CLOSER_LOOK)

    def _looking(self, budget: tuple[int, int, int]) -> Work[None]:
        yield from self._trying([decision for own in self.of.values() for decision in own], *budget)
        for own in self.of.values():
            own.sort(key=lambda decision: decision.lead.value)

    def _made_by(self, feed: Feed) -> list[Decision]:
        turns = ((feed[step.number - 1], step.move) for step in feed.steps() if step.seat == feed.seat)
        return [
            Decision(before, move, self._others(before, move, self._policies[before.actor]))
            for before, move in turns
            if len(before.actions) > 1 and move in before.actions
        ]

    def _others(self, before: Update, made: Action, steady: Policy) -> list[Action]:
        others = [action for action in before.actions if action != made]
        if len(others) > MOST_OTHERS:
            usual = steady(before.known.copy(), before.actions, self._rng)
            self._rng.shuffle(others)
            others.sort(key=lambda action: action != usual)
        return others[:MOST_OTHERS]

    def _trying(self, decisions: Sequence[Decision], fewest: int, most: int, steps: int) -> Work[None]:
        for tried in range(most):
            if tried >= fewest and steps <= 0:
                return
            for decision in decisions:
                future = Future(decision.before.known, self._rng)
                for action in decision.made, *decision.others:
                    chances = chances_after(future, action, self._policies, self._judge)
                    decision.chances.setdefault(action, []).append(chances[decision.before.actor])
                    steps -= JUDGE_STEPS // 2 if self._judge else 0
                    yield
                steps -= future.steps


def _extremes(decisions: Sequence[Decision]) -> Sequence[Decision]:
    ranked = sorted(decisions, key=lambda decision: decision.lead.value)
    return ranked if len(ranked) <= 2 * CANDIDATES else [*ranked[:CANDIDATES], *ranked[-CANDIDATES:]]
