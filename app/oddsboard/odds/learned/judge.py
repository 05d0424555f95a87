"""A trained judge, and its file."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache, cached_property
from importlib import resources
from itertools import islice
from math import exp, sqrt
from random import Random
from typing import Any

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.model import Model
from oddsboard.engine.players import BOT_KINDS
from oddsboard.engine.state import Result, State
from oddsboard.engine.text import Text
from oddsboard.odds.estimate import mean
from oddsboard.odds.learned.features import Features, Survey
from oddsboard.odds.learned.network import Network, from_text
from oddsboard.odds.sampled.future import BALANCED, balanced_futures, level, stand_in
from oddsboard.storage import files

NOT_A_JUDGE = Text(
    "{path} is not a judge that this version can read. Train one with ob.train, and save it.",
    "{path}: 이 버전이 읽을 수 있는 심판 파일이 아닙니다. ob.train으로 학습시켜 저장하세요.",
)
NO_JUDGE_GIVEN = Text(
    "judge must be what ob.train or ob.Judge.load gives. Got {value}.",
    "judge에는 ob.train이나 ob.Judge.load가 돌려준 것을 주세요. 받은 값: {value}",
)
DOES_NOT_FIT = Text(
    'This judge learnt "{game}", and not with these rules, this edition and this number of seats.',
    '이 심판은 "{game}" 게임을 배웠지만, 이 규칙과 에디션과 인원으로는 배우지 않았습니다.',
)

FORMAT = 1
LEEWAY = 0.1
"""A position is familiar while no amount is further outside the range that training met than this share of it."""

Values = list[float]
"""What a position is worth: each seat's chance to win, the chance that all lose, and then any payoffs."""


def values_of(result: Result, seats: int, has_payoffs: bool) -> Values:
    """The values of a finished game."""
    payoffs = [float(result.worth(seat)) for seat in range(seats * has_payoffs)]
    return [*[float(seat in result.winners) for seat in range(seats)], float(not result.winners), *payoffs]


@dataclass(frozen=True, eq=False, repr=False)
class Judge:
    """A guess at every seat's chance to win, learnt by self-play. `ob.train` makes one.

    `judge(game)` gives a float for each seat, from what the spectator knows, for the players that the game has.
    It is the chance to win or, in a game that is played for points, the expected payoff.
    """

    game: str
    tables: Sequence[str]
    """The editions and the numbers of seats that it learnt."""
    survey: dict[str, Any] | None
    """How it reads a game that has no features of its own."""
    shared_wins: bool
    """Whether seats often win together, so that their chances need not add up to 1."""
    stake: float
    """The size of a typical payoff, or 0 in a game that has none."""
    weights: dict[str, list[str]]
    ranges: Sequence[Sequence[float]] = ()
    """The lowest and the highest of each amount that training met."""
    games: int = 0
    """How many games it learnt from."""
    error: float = 0.5
    """Its measured error against whole games, as the standard error of an even chance."""
    line_error: float = 0.5
    """The same, of its mean after `turns` more turns."""
    turns: int = 1

    def __call__(self, game: Model) -> list[float]:
        feed = game.feed(None)
        setup, known = feed.setup, feed.latest.known.copy()
        if setup.spec.name != self.game or not self.fits(known):
            raise OddsboardError(DOES_NOT_FIT(game=self.game))
        setup.spec.part("odds").read_clock(known, feed.seconds_at(feed.count))
        policies = [setup.spec.rules.bots[stand_in(seat.bot)] for seat in setup.seats]
        futures = islice(balanced_futures(known.redeal, Random(0)), BALANCED)
        ends = [future.after(None, policies, self.features.can_read).seen_by(None) for future in futures]
        levels = [level(seat.bot) for seat in setup.seats]
        values = [mean(column) for column in zip(*(self.values(end, levels) for end in ends), strict=True)]
        return values[known.seats + 1 :] or values[: known.seats]

    def __repr__(self) -> str:
        return (
            f"Judge({self.game!r}, {self.games:,} games, error {100 * self.error:.1f} points at even chances)"
        )

    def save(self, path: files.FilePath) -> None:
        """Write it to a file, for `Judge.load` or `kit.spec(..., judge=path)`."""
        files.write_text(path, json.dumps({"judge": FORMAT, **asdict(self)}, separators=(",", ":")) + "\n")

    @classmethod
    def load(cls, path: files.FilePath) -> Judge:
        data = files.parse_json(files.read_text(path))
        names = {part.name for part in fields(cls)}
        if not isinstance(data, dict) or data.pop("judge", None) != FORMAT or data.keys() != names:
            raise OddsboardError(NOT_A_JUDGE(path=brief(str(path))))
        judge = cls(**data)
        try:
            judge._network([])
        except (TypeError, ValueError, LookupError, AttributeError, struct.error):
            raise OddsboardError(NOT_A_JUDGE(path=brief(str(path)))) from None
        return judge

    def __reduce__(self) -> tuple[Any, ...]:
        """Without what it has worked out since it was made."""
        return Judge, tuple(getattr(self, part.name) for part in fields(self))

    @cached_property
    def features(self) -> Features:
        if self.survey:
            return Survey(**self.survey).features()
        own: Features = games.spec_named(self.game).part("odds").features
        return own

    @cached_property
    def _network(self) -> Network:
        weights = {name: from_text(rows) for name, rows in self.weights.items()}
        return Network([len(BOT_KINDS), *self.features.categories], weights)

    def fits(self, state: State) -> bool:
        """Whether it learnt this edition with this many seats."""
        return self.features.table(state) in self.tables

    def is_familiar(self, state: State) -> bool:
        """Whether training met positions like this one, which must be one that the features can read."""
        split = len(self.features.categories)
        return all(
            low - LEEWAY * (high - low) <= amount <= high + LEEWAY * (high - low)
            for row in filter(None, self.features.rows(state))
            for amount, (low, high) in zip(row[split:], self.ranges, strict=True)
        )

    def values(self, state: State, levels: Sequence[str]) -> Values:
        """What a position is worth, with a computer player of these kinds in each seat."""
        seats = state.seats
        if state.result:
            return values_of(state.result, seats, bool(self.stake))
        rows = {
            seat: [BOT_KINDS.index(stand_in(levels[seat])), *row]
            for seat, row in enumerate(self.features.rows(state))
            if row is not None
        }
        scores, nobody, payoffs = zip(*self._network(list(rows.values())), strict=True)
        if "expert" in levels:
            edge = self.features.expert_edge(state)
            scores = tuple(
                s + edge * (levels[seat] == "expert") for seat, s in zip(rows, scores, strict=True)
            )
        odds = [exp(max(-40, min(score, 40))) for score in (*scores, sum(nobody) / len(rows))]
        total = sum(odds)
        values = [0.0] * (2 * seats + 1 if self.stake else seats + 1)
        for place, one in zip([*rows, seats], odds, strict=True):
            values[place] = one / (1 + one if self.shared_wins else total)
        if self.stake:
            for seat, payoff in zip(rows, payoffs, strict=True):
                values[seats + 1 + seat] = payoff * self.stake
        return values

    def scales(self, values: Values, seats: int) -> Values:
        """How large the error of each value is beside that of an even chance. It is smaller near 0 and 1."""
        chances = [sqrt(4 * max(chance * (1 - chance), 0) + 0.01) for chance in values[: seats + 1]]
        return chances + [2 * self.stake] * (len(values) - seats - 1)


def checked_judge(given: object) -> Judge | None:
    """A judge that a user gave, if any."""
    if given is None or isinstance(given, Judge):
        return given
    raise OddsboardError(NO_JUDGE_GIVEN(value=brief(given)))


@cache
def shipped(package: str, name: str) -> Judge:
    """A judge that comes with a game, from its folder `judges`."""
    with resources.as_file(resources.files(package) / "judges" / f"{name}.json") as path:
        return Judge.load(path)
