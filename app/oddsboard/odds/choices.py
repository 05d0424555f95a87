"""What each legal action does to the chances. The buttons, the hint, the expert and the review all ask this."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import hypot
from operator import mul, sub
from random import Random

from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy, at_random
from oddsboard.engine.state import State
from oddsboard.odds.guess import FEWEST_LINES, Tally, blend
from oddsboard.odds.learned.judge import Values
from oddsboard.odds.learned.lines import Lines
from oddsboard.odds.sampled.deals import Deal
from oddsboard.odds.sampled.future import BALANCED, balanced_futures
from oddsboard.odds.work import Work

JUDGED_STEPS, PLAYED_STEPS = 9000, 120_000
"""The work for one decision, with a judge and without. It is counted, not timed, so that it is the same anywhere."""
GLANCING_STEPS = 5400
"""At most so much of it goes to the glance."""
HABIT_DRAWS = 16
"""A policy that throws dice of its own is asked so often."""
MOST_FUTURES, TURNS_AHEAD = 1000, 4
JUDGED_RACE, PLAYED_RACE = FEWEST_LINES // 2, 50
"""After every so many futures, an action that trails by `CLEARLY` standard errors is tried no more."""
CLEARLY = 2.5
GLANCE_ERROR, LINES_ERROR = 0.5, 0.3
"""A judge errs alike in like positions. So its error in a gain is only this share of its error in a position: that
which lines mend, and that which they leave."""


@dataclass(frozen=True)
class Gain:
    """What an action adds to a position's values, beside the usual play."""

    values: Values
    value: float
    """What it adds for the seat that acts."""
    error: float
    samples: int


def habit(policy: Policy, known: State, actions: Sequence[Action]) -> dict[Action, float]:
    """The actions that a policy takes, each with its share of the time."""
    rng, shares = Random(0), Counter[Action](actions if policy is at_random else ())
    unused, weights = rng.getstate(), getattr(policy, "weights", None)
    for _ in range(0 if shares else HABIT_DRAWS):
        shares.update(
            weights(known.copy(), actions, rng) if weights else [policy(known.copy(), actions, rng)]
        )
        if rng.getstate() == unused:
            break
    return {action: share / shares.total() for action, share in shares.items() if share}


class Choices:
    """Tries every action on the same deals and dice: at a glance first, and then in lines of a few turns.

    usual: the `habit` of the actor's stand-in. The position's own figure is that after it, so its gain is 0.
    """

    def __init__(
        self, known: State, actions: Sequence[Action], lines: Lines, deal: Deal, rng: Random
    ) -> None:
        self.actions, self._lines, self._place = actions, lines, lines.place(known.actor)
        self.usual = habit(lines.policies[known.actor], known, actions)
        self._futures, self._seats = balanced_futures(deal, rng), known.seats
        self._glances, self._played = ({action: Tally() for action in actions} for _ in range(2))
        self._racing, self._position = list(actions), Tally()
        self._began = lines.steps

    @property
    def is_ready(self) -> bool:
        """Whether every action has a figure."""
        return self._position.count >= (2 if self._lines.judge else FEWEST_LINES)

    def glancing(self, steps: int = GLANCING_STEPS) -> Work[None]:
        """Ask the judge where each action leads."""
        return self._trying(self._glances, 0, BALANCED, steps)

    def weighing(self, steps: int = PLAYED_STEPS) -> Work[None]:
        """The glance and then the lines or, without a judge, so many steps of whole games."""
        if self._lines.judge:
            yield from self.glancing()
            yield from self._trying(self._played, TURNS_AHEAD, MOST_FUTURES, JUDGED_STEPS)
        else:
            yield from self._trying(self._played, 0, MOST_FUTURES, steps)

    def _trying(self, tallies: dict[Action, Tally], turns: int, most: int, steps: float) -> Work[None]:
        """It can be dropped at any pause, and taken up again."""
        lines, is_glance = self._lines, tallies is self._glances
        worth, race = lines.glance if is_glance else lines.worth, JUDGED_RACE if lines.judge else PLAYED_RACE
        tried = tallies[next(iter(self.usual))]
        for future in islice(self._futures, most - tried.count):
            if self.is_ready and lines.steps - self._began >= steps:
                return
            found = {}
            for action in dict.fromkeys([*self.usual, *self._racing]):
                found[action] = worth(lines.reach(future, action, turns))
                yield
            usual = [
                sum(map(mul, values, self.usual.values()))
                for values in zip(*map(found.get, self.usual), strict=True)
            ]
            for action, values in found.items():
                tallies[action].add(list(map(sub, values, usual)))
            if is_glance or not lines.judge:
                self._position.add(usual)
            if tried.count % race == 0 and tried.count >= 2 * race:
                self._drop_stragglers()

    def _drop_stragglers(self) -> None:
        """Where only two are left both go on, as their figures are shown."""
        gains = {action: self.gain(action) for action in self._racing}
        first, second, *_ = sorted(gains.values(), key=lambda gain: -gain.value)
        self._racing = [
            action
            for action, gain in gains.items()
            if gain.value >= min(second.value, first.value - CLEARLY * hypot(first.error, gain.error))
        ]

    def gain(self, action: Action) -> Gain:
        place, played, glance, judge = (
            self._place,
            self._played[action],
            self._glances[action],
            self._lines.judge,
        )
        if self.usual.get(action) == 1:
            return Gain([0.0] * len(self._position.means), 0, 0, played.count)
        if judge is None:
            # A few games that all went alike do not show that every game would.
            return Gain(
                played.means, played.means[place], hypot(played.error(place), 1 / played.count), played.count
            )
        error = judge.error * judge.scales(self._position.means, self._seats)[place]
        doubts = [hypot(GLANCE_ERROR * error, glance.error(place))] * len(glance.means)
        values, errors = blend(glance.means, doubts, played, [place])
        return Gain(values, values[place], hypot(errors[place], LINES_ERROR * error), played.count)
