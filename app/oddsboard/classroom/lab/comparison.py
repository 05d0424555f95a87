"""The house-rule lab's experiment: many games under the usual rules, and as many under the changed ones."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple

from oddsboard import games
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import read_stored
from oddsboard.engine.fields import Fields
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard.odds import Average, Estimate
from oddsboard.odds.estimate import clear_sign
from oddsboard.screen.house_rules import HouseRules

if TYPE_CHECKING:
    from oddsboard.simulation import Runs

GAME_LENGTH = Text("Average number of turns", "평균 차례 수")
FIRST_WINS = Text(
    "The first player's share of the games that somebody won",
    "승자가 나온 판 가운데 먼저 한 사람이 이긴 비율",
)

DOWN, SAME, UP = -1, 0, 1
EXPERIMENT_FORMAT = 1
MOST_GAMES = 10**6

_COUNTS = ("all_lose", "first_wins", "one_left")


@dataclass(frozen=True)
class Endings:
    """How the games under one set of rules ended."""

    lengths: Counter[int] = field(default_factory=Counter)
    all_lose: int = 0
    first_wins: int = 0
    one_left: int = 0

    @property
    def games(self) -> int:
        return self.lengths.total()

    def plus(self, runs: Runs) -> Endings:
        return Endings(
            self.lengths + runs.lengths,
            self.all_lose + runs.all_lose,
            self.first_wins + runs.wins[0],
            self.one_left + runs.reasons["last standing"],
        )

    def to_data(self) -> dict[str, Any]:
        lengths = [{"turns": turns, "games": count} for turns, count in self.lengths.items()]
        return {"lengths": lengths, **{name: getattr(self, name) for name in _COUNTS}}

    @classmethod
    def read(cls, stored: Fields) -> Endings:
        rows = stored.tables("lengths", ("turns", "games"), range(10**4))
        lengths = Counter({row.whole("turns", 0, 10**6): row.whole("games", 1, MOST_GAMES) for row in rows})
        all_lose = stored.whole("all_lose", 0, lengths.total())
        return cls(
            lengths, all_lose, *(stored.whole(name, 0, lengths.total() - all_lose) for name in _COUNTS[1:])
        )


class Yardstick(NamedTuple):
    name: Text
    of: Callable[[Endings], Any]
    """It gives an `Estimate` or an `Average`."""


def measures(kind: type[HouseRules]) -> list[Yardstick]:
    """What is compared in a game. The pupil predicts the first two."""
    ending, name = kind.ending
    return [
        Yardstick(name, lambda ended: Estimate(getattr(ended, ending), ended.games)),
        Yardstick(GAME_LENGTH, lambda ended: Average.of(ended.lengths)),
        Yardstick(FIRST_WINS, lambda ended: Estimate(ended.first_wins, ended.games - ended.all_lose)),
    ]


class RuleComparison:
    """One experiment: its rules, the pupil's predictions and the games so far."""

    def __init__(self, rules: HouseRules, seats: int = 4, seed: int | None = None) -> None:
        self.rules, self.seats = rules, seats
        self.seed = SystemRandom().getrandbits(32) if seed is None else seed
        self.guesses: dict[int, int] = {}
        self.wanted = 0
        """How many games have been asked for, each way."""
        self.sides = Endings(), Endings()
        """Before and after. They roll different dice, so that their errors are independent."""

    @property
    def games(self) -> int:
        return self.sides[0].games

    def play(self) -> Iterator[None]:
        """Play the games that are wanted, a pair at a time."""
        from oddsboard.simulation import simulating

        kind, bots = games.named(self.rules.game), [Bot("steady")] * self.seats
        (before, after), seed = self.sides, 2 * (self.seed * MOST_GAMES + self.games)
        runs = (
            simulating(kind, bots, games=MOST_GAMES, seed=seed + side, edition=edition)
            for side, edition in enumerate((None, self.rules.edition()))
        )
        for _, usual, changed in zip(range(self.wanted - self.games), *runs, strict=False):
            self.sides = before.plus(usual), after.plus(changed)
            yield

    def change(self, measure: Yardstick) -> int:
        """Which way the measure moved, if by more than chance would explain at the 5 % level."""
        before, after = map(measure.of, self.sides)
        return clear_sign(after - before) if before.samples and after.samples else SAME

    def to_text(self) -> str:
        data = {
            "format": EXPERIMENT_FORMAT,
            "rules": ClassLink(rules=self.rules.changes()).query,
            **{name: getattr(self, name) for name in ("seats", "seed", "wanted")},
            "guesses": [{"measure": measure, "guess": guess} for measure, guess in self.guesses.items()],
            "sides": [side.to_data() for side in self.sides],
        }
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str, kind: type[HouseRules]) -> RuleComparison:
        keys = ("rules", "seats", "seed", "wanted", "guesses", "sides")
        stored = read_stored(text, EXPERIMENT_FORMAT, keys)
        rules = kind.of(ClassLink.read(stored.string("rules")).rules)
        seats = stored.choice("seats", games.spec_named(kind.game).rules.seats)
        comparison = cls(rules, seats, stored.whole("seed", 0, 2**32))
        comparison.wanted = stored.whole("wanted", 0, MOST_GAMES)
        guesses = stored.tables("guesses", ("measure", "guess"), range(3))
        comparison.guesses = {row.whole("measure", 0, 1): row.whole("guess", DOWN, UP) for row in guesses}
        before, after = map(Endings.read, stored.tables("sides", ("lengths", *_COUNTS), range(2, 3)))
        comparison.sides = before, after
        return comparison
