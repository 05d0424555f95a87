"""Learning a game by self-play: each position is taught what the judge came to think later in that game, TD(λ)."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import count
from math import sqrt
from random import Random
from time import perf_counter, process_time
from typing import TYPE_CHECKING, Any

import numpy as np

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.players import BOT_KINDS
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.odds.estimate import mean
from oddsboard.odds.learned.features import Survey
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.learned.network import VALUE_STEPS
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.training.learner import OUT, Array, Learner
from oddsboard.odds.training.selfplay import Played, measuring, moments, playing
from oddsboard.odds.work import Work

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

NOTHING_TO_LEARN = Text(
    "Nobody ever acts in this game, so a judge has no position to learn. Give it a decision, if only to roll.",
    "이 게임에서는 아무도 행동하지 않아 심판이 배울 상태가 없습니다. 굴리기만이라도 결정을 하나 넣으세요.",
)

SURVEY_POSITIONS, SURVEY_GAMES = 6000, 12
"""A first look at a game plays until it has so many positions, from so many games at least."""
KEPT_A_GAME = 60
"""Of a longer game only about so many positions are learnt, as neighbours say much the same."""
ROUND, BATCH, REUSE, REMEMBERED = 2000, 256, 2, 250_000
"""Positions are played so many at a time, learnt so many at a time, each so often, from among so many of the latest."""
RATE = 0.003
TRACE = 0.7, 0.25
"""λ, at the start and at the end: how much of a position's target comes from further on than the next position."""
ROUNDS_AHEAD = 8
"""So many rounds are given out at once, so that workers need not wait for the learner."""
MEASURING, MEASURED_POSITIONS = 0.12, 60
"""This share of the budget goes to measuring the judge's error, in about so many positions."""


class Training:
    """One judge's training at some tables of one game. It ends after so many seconds or so many games.

    A table that is listed twice gets twice the games.
    """

    def __init__(
        self,
        setups: Sequence[Setup],
        seed: int,
        seconds: float | None,
        games: int | None,
        executor: Executor | None,
    ) -> None:
        self._setups, self._seed, self._executor = setups, seed, executor
        self._clock = perf_counter if executor else process_time
        self._began, self._seconds, self._games = self._clock(), seconds, games
        self._played = 0
        self._memory: dict[int, _Memory] = {}
        self._survey()

    @property
    def progress(self) -> float:
        """The share of the budget that is spent."""
        if self._games:
            return self._played / self._games
        assert self._seconds
        return (self._clock() - self._began) / self._seconds

    def _survey(self) -> None:
        """Play a few games, to see what kind of game it is and how long."""
        spec, rng = self._setups[0].spec, Random(f"{self._seed}/survey")
        states, ends = list[Any](), list[Any]()
        while len(ends) < max(SURVEY_GAMES, len(self._setups)) or len(states) + len(ends) < SURVEY_POSITIONS:
            *played, end = moments(self._setups[len(ends) % len(self._setups)], rng)
            states += played
            ends.append(end)
        if not states:
            raise OddsboardError(NOTHING_TO_LEARN)
        own = odds_spec(spec).features
        survey = None if own else Survey.of([*states, *(state.seen_by(None) for state in states[::10])])
        features = survey.features() if survey else own
        assert features is not None
        readable = [state for state in states if features.can_read(state)]
        amounts = len(next(filter(None, features.rows(readable[0])))) - len(features.categories)
        payoffs = [end.result.worth(seat) ** 2 for end in ends for seat in range(end.seats)]
        self._kept = min(KEPT_A_GAME * len(ends) / len(readable), 1)
        self._round = max(1, round(ROUND * len(ends) / len(readable) / self._kept))
        self._low, self._high = np.full(amounts, np.inf), np.full(amounts, -np.inf)
        self._judge = judge = Judge(
            game=spec.name,
            tables=sorted({features.table(setup.start()) for setup in self._setups}),
            survey=survey and asdict(survey),  # type: ignore[arg-type]
            shared_wins=mean([len(end.result.winners) > 1 for end in ends]) > 0.05,
            stake=(sqrt(mean(payoffs)) or 1) if spec.rules.has_payoffs else 0,
            weights={},
            ranges=[(0, 0)] * amounts,
            turns=max(1, round(mean([end.turns for end in ends]) / features.lines_a_game)),
        )
        categories = [len(BOT_KINDS), *features.categories]
        self._learner = Learner(
            categories, amounts, features.width, judge.shared_wins, judge.stake, self._seed
        )

    def working(self) -> Work[Judge]:
        for played in self._sharing(playing, self._rounds()):
            self._learn(played)
            yield
        ranges = (np.column_stack([self._low, self._high]) / VALUE_STEPS).round(3).tolist()
        judge = replace(self._judge, weights=self._learner.learnt(), ranges=ranges, games=self._played)
        return (yield from self._measured(judge))

    def _measured(self, judge: Judge) -> Work[Judge]:
        # A measured game is half as long as one that is learnt, and needs no features.
        games = max(20, round(3 * judge.games * MEASURING / MEASURED_POSITIONS))
        tasks = ((judge, self._setups, games, f"{self._seed}/measure/{n}") for n in range(MEASURED_POSITIONS))
        found = []
        for sums in self._sharing(measuring, tasks):
            found.append(sums)
            yield
        squares = np.array(found)[:, :2] / (np.mean(found, 0)[2] or 1)
        # The measure is noisy, so a judge is charged one standard error more than was found.
        doubt = squares.std(0, ddof=1) / sqrt(len(squares))
        error, line_error = np.sqrt(np.maximum(squares.mean(0), 0) + doubt).round(5).tolist()
        return replace(judge, error=max(error, 1.1 * line_error, 1e-4), line_error=line_error)

    def _rounds(self) -> Iterator[tuple[Any, ...]]:
        rng = Random(f"{self._seed}/rounds")
        by_seats = Counter(len(setup.seats) for setup in self._setups)
        for number in count():
            if self._stage >= 1 and number >= len(by_seats):
                return
            seats = len(rng.choice(self._setups).seats) if number >= len(by_seats) else [*by_seats][number]
            setups = [setup for setup in self._setups if len(setup.seats) == seats]
            yield self._judge, setups, self._kept, self._round, f"{self._seed}/{number}"

    @property
    def _stage(self) -> float:
        """The share of the learning that is over."""
        return min(self.progress / (1 if self._games else 1 - MEASURING), 1)

    def _sharing(self, task: Callable[..., Any], arguments: Iterator[tuple[Any, ...]]) -> Iterator[Any]:
        """Each result in order. The arguments are taken as far ahead with workers as without, for the same judge."""
        waiting: deque[tuple[tuple[Any, ...], Future[Any] | None]] = deque()
        try:
            while True:
                ahead = ROUNDS_AHEAD if self._executor or self._games else 1
                while len(waiting) < ahead and (given := next(arguments, None)):
                    waiting.append((given, self._executor.submit(task, *given) if self._executor else None))
                if not waiting:
                    return
                given, sent = waiting.popleft()
                yield sent.result() if sent else task(*given)
        finally:
            for _, sent in waiting:
                if sent:
                    sent.cancel()

    def _learn(self, played: Played) -> None:
        self._played += len(played.lengths)
        if not len(played.positions):
            return
        seats, stage, learner = played.positions.shape[1], self._stage, self._learner
        targets = self._targets(played, TRACE[0] + stage * (TRACE[1] - TRACE[0]))
        positions = np.concatenate([played.positions, played.views])
        taught = ~np.concatenate([played.explored, played.explored[played.viewed]])
        targets = np.concatenate([targets, targets[played.viewed]])
        self._memory.setdefault(seats, _Memory()).add(positions[taught], targets[taught])
        amounts = positions[positions[..., 0] != OUT][:, positions.shape[2] - len(self._low) :]
        self._low, self._high = np.minimum(self._low, amounts.min(0)), np.maximum(self._high, amounts.max(0))
        memories = [self._memory[n] for setup in self._setups if (n := len(setup.seats)) in self._memory]
        for _ in range(max(1, REUSE * len(positions) // BATCH)):
            memory = memories[learner.rng.integers(len(memories))]
            learner.learn(*memory.some(learner.rng), RATE * max(1 - stage, 0.005))

    def _targets(self, played: Played, trace: float) -> Array:
        """Working back from each game's end: what each position turned out to be worth."""
        values = self._learner.forward(played.positions).values
        targets, ends, later = values.copy(), np.cumsum(played.lengths), played.endings.copy()
        seats, lengths = played.positions.shape[1], np.array(played.lengths)
        if not self._judge.shared_wins:
            later[:, : seats + 1] /= later[:, : seats + 1].sum(1, keepdims=True)
        for back in range(1, lengths.max() + 1):
            games = np.flatnonzero(lengths >= back)
            at = ends[games] - back
            targets[at] = np.where(played.explored[at, None], values[at], later[games])
            later[games] = trace * targets[at] + (1 - trace) * values[at]
        return targets


class _Memory:
    """The latest positions with one number of seats, and their targets."""

    def __init__(self) -> None:
        self._count = 0
        self._arrays: list[Array] = []

    def add(self, positions: Array, targets: Array) -> None:
        if not self._arrays:
            self._arrays = [np.zeros((REMEMBERED, *new.shape[1:]), new.dtype) for new in (positions, targets)]
        places = np.arange(self._count, self._count + len(positions)) % REMEMBERED
        self._arrays[0][places], self._arrays[1][places] = positions, targets
        self._count += len(positions)

    def some(self, rng: np.random.Generator) -> tuple[Array, Array]:
        """A batch from the latest fifth of all that were added, as older targets came from a worse judge."""
        reach = min(max(self._count // 5, ROUND), self._count, REMEMBERED)
        places = (self._count - 1 - rng.integers(reach, size=BATCH)) % REMEMBERED
        return self._arrays[0][places], self._arrays[1][places]
