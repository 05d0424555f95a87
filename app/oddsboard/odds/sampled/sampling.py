"""Each seat's chance to win, from playing the game out many times with dice of our own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random

from oddsboard.engine.playout import play_out
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Result, State
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.odds.estimate import Estimate, Exact, Impossible, Winners
from oddsboard.odds.exact.solver import Solution, solving
from oddsboard.odds.exact.walk import TooLarge, within
from oddsboard.odds.spec import OddsSpec, odds_spec
from oddsboard.odds.work import Work

SOLVER_SLICES = 1500
"""How long win chances wait for the solver before they are left to sampling."""


def stand_in(bot: str | None) -> str:
    """The kind of bot that is assumed to play on for a seat: `random` stays so, and all else is `steady`."""
    return "random" if bot == "random" else "steady"


def stand_ins(setup: Setup) -> list[Policy]:
    """The policy of each seat's stand-in."""
    return [setup.spec.rules.bots[stand_in(seat.bot)] for seat in setup.seats]


@dataclass
class Chances:
    """The win chances in one position, as one seat or the spectator knows it. They sharpen as work is done.

    Its dice depend on the step's number alone, so the figures tell nothing of the game's seed or its secrets.
    """

    known: State
    policies: list[Policy]
    rng: Random
    assumes: Text | None = None
    endings: Counter[Result] = field(default_factory=Counter)
    steps: int = 0
    solution: Solution | None = None
    winners: Winners = field(default_factory=Winners)
    dice: Hashable = None
    hopeless: Collection[int | None] = ()
    """The seats that cannot win any more, and None if it cannot happen that all lose."""

    @classmethod
    def at(cls, setup: Setup, update: Update, seconds: float) -> Chances:
        """seconds: how long a real clock had run."""
        known, odds = update.known.copy(), odds_spec(setup.spec)
        assumes, dice = odds.read_clock(known, seconds), f"odds/{update.count}"
        return cls(known, stand_ins(setup), Random(dice), assumes, dice=dice, hopeless=odds.hopeless(known))

    def afresh(self) -> Chances:
        """The same position with no samples, and dice that these have not used."""
        return replace(self, endings=Counter(), steps=0, winners=Winners(), dice=None)

    @property
    def samples(self) -> int:
        return self.endings.total()

    @property
    def exact(self) -> bool:
        return self.solution is not None or self.known.result is not None

    def of(self, seat: int | None) -> Estimate | Exact:
        """The chance that this seat is among the winners or, for None, that all lose."""

        def counts(ending: Result) -> bool:
            return not ending.winners if seat is None else seat in ending.winners

        if self.known.result:
            return Exact(Fraction(counts(self.known.result)))
        if self.solution:
            return Exact(self.solution.endings.chance(counts))
        count = sum(count for ending, count in self.endings.items() if counts(ending))
        if seat in self.hopeless and not count:
            return Impossible(self.samples)
        return Estimate(count, self.samples, self.dice, self.winners.hits(seat))

    def sampling(self, samples: int, steps: float = float("inf")) -> Work[None]:
        """Play on until there are so many samples, or so many steps are spent on this position."""
        while not self.exact and self.samples < samples and self.steps < steps:
            state = self.known.redeal(self.rng)
            self.steps += play_out(state, self.policies, self.rng)
            assert state.result is not None
            self.endings[state.result] += 1
            self.winners.add(state.result.winners)
            yield

    def solving(self, odds: OddsSpec) -> Work[None]:
        """Make the chances exact, if the game is small enough."""
        if odds.has_secrets or self.exact:
            return
        with suppress(TooLarge):
            work = solving(self.known, odds.lens(self.known, self.policies))
            self.solution = yield from within(work, SOLVER_SLICES)
