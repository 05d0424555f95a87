"""What choices were worth, by playing the same dice after each of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot
from random import Random

from oddsboard.engine.model import Feed
from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy, at_random
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import TURN_LIMIT, State
from oddsboard.odds.estimate import Z95, Average, Estimate
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.sampled.future import play_on
from oddsboard.odds.sampled.rollout import Future
from oddsboard.odds.sampled.sampling import stand_ins
from oddsboard.odds.work import Work

FEWEST_PAIRS, MOST_PAIRS, MOST_STEPS = 20, 600, 1_000_000
"""Each choice gets between these numbers of pairs of games, as many as so many steps pay for in all."""
FIRST_PAIRS, FIRST_STEPS = 4, 20_000
"""The same, for a first answer."""
ALWAYS_TOLD = 1000
"""`trying` tells of each sample up to this many, and then of each so many, as telling copies them all."""
JUDGE_STEPS = 200
"""Judging both of a pair costs about as much as so many steps."""


def chances_after(
    future: Future, action: Action, policies: Sequence[Policy], judge: Judge | None
) -> Sequence[float]:
    """Each seat's chance after this action, in this future: 1 or 0 if it is played to the end."""
    turns = 4 if judge else TURN_LIMIT
    end = future.after(action, lambda known, *rest: policies[known.actor](known, *rest), turns)
    if end.result:
        return [seat in end.result.winners for seat in range(end.seats)]
    assert judge is not None
    while not (end.result or judge.features.can_read(end)):
        play_on(end, policies, Random(0), judge.features.can_read)
    return judge.values(end, ["steady"] * end.seats)


def trying(
    known: State, policies: Sequence[Policy], wins: dict[Action, Estimate], samples: int, steps: int
) -> Work[None]:
    """Keep `wins` up to date with the actor's chance to win after each of its actions, all on the same dice."""
    rng, spent = Random("actions"), 0
    hits = {action: bytearray() for action in known.actions()}
    for tried in range(1, samples + 1):
        future = Future(known, rng)
        for action, won in hits.items():
            won.append(int(chances_after(future, action, policies, None)[known.actor]))
            yield
        if tried < ALWAYS_TOLD or tried % ALWAYS_TOLD == 0 or tried == samples:
            wins |= {
                action: Estimate(won.count(1), tried, "actions", bytes(won)) for action, won in hits.items()
            }
        spent += future.steps
        if spent >= steps:
            return


@dataclass
class Departure:
    """A choice other than the one that `steady` would have made, and how each seat fared for it."""

    known: State
    made: Action
    usual: Action
    gains: list[Counter[float]] = field(init=False)

    def __post_init__(self) -> None:
        self.gains = [Counter() for _ in range(self.known.seats)]

    def compare(self, policies: Sequence[Policy], judge: Judge | None, rng: Random) -> int:
        """Play both on in one future, and give the steps that it took."""
        future = Future(self.known, rng)
        made, usual = (chances_after(future, action, policies, judge) for action in (self.made, self.usual))
        for seat, gains in enumerate(self.gains):
            gains[made[seat] - usual[seat]] += 1
        return future.steps + (JUDGE_STEPS if judge else 0)


@dataclass(frozen=True)
class Share:
    """How one seat's chance to win got from its start to the result. Luck is what choices do not explain."""

    choices: int
    departures: int
    own: Average
    """What its own departures from `steady` added."""
    others: Average
    """What the other seats' departures added."""

    @property
    def is_clear(self) -> bool:
        return abs(self.own.value) > Z95 * self.own.error


class Choices:
    """Every decision of a finished game, measured against `steady`. A `random` player's are luck.

    feeds: those of the seats whose decisions are weighed. Each is judged by what that seat knew.
    """

    def __init__(self, setup: Setup, feeds: Sequence[Feed], judge: Judge | None = None) -> None:
        self.setup, self.policies, self.judge = setup, stand_ins(setup), judge
        self._feeds = {feed.seat: feed for feed in feeds}
        self.made = [0] * len(setup.seats)
        self.departures: list[Departure] = []
        self.pairs = self._steps = 0
        self._rng = Random("choices")

    def weighing(self) -> Work[None]:
        """Find the departures, and weigh them well enough for a first answer."""
        yield from self._listing()
        yield from self._comparing(FIRST_PAIRS, FIRST_STEPS)

    def sharpening(self) -> Work[None]:
        yield from self._comparing(FEWEST_PAIRS, MOST_STEPS)

    def _comparing(self, pairs: int, steps: int) -> Work[None]:
        while self.departures and self.pairs < MOST_PAIRS and (self.pairs < pairs or self._steps < steps):
            for departure in self.departures:
                self._steps += departure.compare(self.policies, self.judge, self._rng)
                yield
            self.pairs += 1

    def _listing(self) -> Work[None]:
        for seat, feed in self._feeds.items():
            for step in (step for step in feed.steps() if step.seat == seat):
                before, policy = feed[step.number - 1], self.policies[step.seat]
                actions, known = before.actions, before.known.copy()
                if len(actions) > 1 and step.move in actions and policy is not at_random:
                    self.made[step.seat] += 1
                    is_steady = self.setup.seats[step.seat].bot == "steady"
                    if not is_steady and (usual := policy(known, actions, Random(0))) != step.move:
                        self.departures.append(Departure(known, step.move, usual))
                    yield

    def share(self, seat: int) -> Share:
        own = [departure for departure in self.departures if departure.known.actor == seat]
        others = [departure for departure in self.departures if departure.known.actor != seat]
        return Share(self.made[seat], len(own), self._sum(own, seat), self._sum(others, seat))

    def _sum(self, departures: Sequence[Departure], seat: int) -> Average:
        gains = [Average.of(departure.gains[seat]) for departure in departures]
        return Average(sum(gain.value for gain in gains), hypot(*(gain.error for gain in gains)), self.pairs)
