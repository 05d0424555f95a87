"""The result of a simulation, and the ways to show it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import isfinite, nan
from operator import sub
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.state import OUT_OF_TURNS, TURN_LIMIT
from oddsboard.engine.text import Reader, Text, verbatim
from oddsboard.odds import Average, Difference, Estimate, Exact, display
from oddsboard.simulation import words
from oddsboard.simulation.plan import table_named
from oddsboard.simulation.tally import GameRow, Tally
from oddsboard_widgets.figures import fixed, percent, signed

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

SIMULATION = Text("Wins in {games:,} {games:game|games} of {game}", "{game} {games:,}판의 승수")
TOURNAMENT = Text(
    "Wins in {games:,} {games:game|games} of {game}, seats rotated",
    "자리를 바꿔 가며 둔 {game} {games:,}판의 승수",
)
INTERVAL = Text("95% interval {low} to {high}", "95% 구간 {low}~{high}")
LENGTH = Text(
    "A game lasts {turns} turns on average. Seed {seed}, {seconds:.2f} s.",
    "한 판은 평균 {turns}차례입니다. 시드 {seed}, {seconds:.2f}초.",
)
SHARED = Text(
    "{count:,} shared {count:win counts|wins count} for each winner.",
    "공동 승리 {count:,}판은 이긴 사람마다 한 번씩 셌습니다.",
)
STOPPED_AT_LIMIT = Text(
    "{count:,} {count:game|games} reached the turn limit of {limit:,}, with no winner.",
    "{count:,}판은 차례 한도({limit:,})에 이르러 승자 없이 끝났습니다.",
)
IMPOSSIBLE = Text("cannot happen", "일어날 수 없음")
CHANGE = Text("change", "변화")
WITH_INTERVAL = Text("{value} ({low} to {high})", "{value}({low}~{high})")
PAIRED = Text(
    "The difference, with 95% intervals ({pairs:,} pairs of games on the same dice)",
    "차이와 95% 구간(같은 주사위로 둔 {pairs:,}쌍)",
)
UNPAIRED = Text(
    "The difference, with 95% intervals (the games are not paired)", "차이와 95% 구간(판끼리 짝짓지 않음)"
)
NO_ROWS = Text(
    "Those rows were not kept. Simulate again with rows={rows}.",
    "그 기록은 남기지 않았습니다. 다음을 주고 다시 시뮬레이션하세요: rows={rows}",
)
SEATS_DIFFER = Text(
    "Runs with {first} seats and with {second} cannot be subtracted. Subtract single chances instead.",
    "자리가 {first}개인 결과와 {second}개인 결과는 뺄 수 없습니다. 확률을 하나씩 빼세요.",
)


@dataclass(kw_only=True, repr=False)
class Runs(Tally, display.Report):
    """What happened in many games. In a tournament, read "player" for "seat"."""

    game: str
    names: tuple[str, ...]
    seed: int
    rotated: bool = False
    seatings: tuple[tuple[int, ...], ...] = ()
    """The player in each seat, for one game after another, round and round."""
    hopeless: Collection[int | None] = ()
    """The seats that could not win from the start, and None if it could not happen that all lose."""
    kept: frozenset[str] = frozenset()
    """Which tables `to_frame` has rows for."""

    @property
    def wins(self) -> list[int]:
        """A count for each seat. A shared win counts for each winner."""
        return [
            sum(count for result, count in self.outcomes.items() if seat in result.winners)
            for seat in range(len(self.names))
        ]

    @property
    def all_lose(self) -> int:
        """Games with no winner, those stopped by the turn limit among them."""
        return sum(count for result, count in self.outcomes.items() if not result.winners)

    @property
    def shared(self) -> int:
        """Games with more than one winner."""
        return sum(count for result, count in self.outcomes.items() if len(result.winners) > 1)

    @property
    def reasons(self) -> Counter[str]:
        """How many games ended for each reason."""
        reasons: Counter[str] = Counter()
        for result in sorted(self.outcomes, key=lambda result: result.reason):
            reasons[result.reason] += self.outcomes[result]
        return reasons

    @property
    def win_chances(self) -> tuple[Estimate | Exact, ...]:
        return tuple(self._chance(seat, count) for seat, count in enumerate(self.wins))

    @property
    def all_lose_chance(self) -> Estimate | Exact:
        return self._chance(None, self.all_lose)

    @property
    def payoffs(self) -> tuple[Average, ...] | None:
        """Each seat's mean payoff, in a game that is played for points."""
        if not any(result.payoffs for result in self.outcomes):
            return None
        counts = [Counter[float]() for _ in self.names]
        for result, count in self.outcomes.items():
            for seat, payoffs in enumerate(counts):
                payoffs[result.worth(seat)] += count
        return tuple(Average.of(dict(sorted(payoffs.items()))) for payoffs in counts)

    def _chance(self, seat: int | None, count: int) -> Estimate | Exact:
        if seat in self.hopeless and not count:
            return Exact(0)
        return Estimate(count, self.games, self.seed, self.winners.hits(seat))

    def __sub__(self, other: Runs) -> RunsDifference:
        """Game by game, if both had one seed and as many games."""
        if not isinstance(other, Runs):
            return NotImplemented
        if len(self.names) != len(other.names):
            raise OddsboardError(SEATS_DIFFER(first=len(self.names), second=len(other.names)))
        names = (
            name if name == theirs else f"{name} − {theirs}"
            for name, theirs in zip(self.names, other.names, strict=True)
        )
        wins = map(Difference.of, self.win_chances, other.win_chances)
        all_lose = Difference.of(self.all_lose_chance, other.all_lose_chance)
        payoffs = tuple(map(sub, self.payoffs, other.payoffs)) if self.payoffs and other.payoffs else None
        return RunsDifference(tuple(names), tuple(wins), all_lose, self.turns - other.turns, payoffs)

    @property
    def turns(self) -> Average:
        """The mean length of a game, with its interval."""
        return Average.of(dict(sorted(self.lengths.items())))

    @property
    def mean_turns(self) -> float:
        return self.turns.value

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as `oddsboard simulate --json` prints it. Intervals are 95 %."""
        payoffs = self.payoffs or ()
        paid = {"payoffs": [p.value for p in payoffs], "payoff_intervals": [[p.low, p.high] for p in payoffs]}
        return {
            "game": self.game,
            "seats": list(self.names),
            "rotated": self.rotated,
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "all_lose": self.all_lose,
            "shared": self.shared,
            "reasons": dict(self.reasons),
            "win_intervals": [list(chance.interval()) for chance in self.win_chances],
            "all_lose_interval": list(self.all_lose_chance.interval()),
            **(paid if payoffs else {}),
            "mean_turns": self.mean_turns,
            "steps": self.steps,
            "seconds": self.seconds,
        }

    def to_frame(self, rows: bool | str = False) -> DataFrame:
        """A pandas table of each seat's chance, or of the "games", "turns" or "events" that were kept.

        The turns have a row for each seat, as it stood after each turn of each game. True means "games".
        """
        if not rows:
            chances = [
                (str(name), count, self.games, p.value, p.low, p.high) for name, count, p in self._chances()
            ]
            frame = display.frame(chances, ["winner", "wins", "games", "chance", "low", "high"])
            return frame.assign(payoff=[*map(float, self.payoffs), nan]) if self.payoffs else frame
        wanted = table_named(rows) if isinstance(rows, str) else "games"
        if wanted not in self.kept:
            raise OddsboardError(NO_ROWS(rows=repr(rows)))
        if wanted == "games":
            return self._games_frame()
        frame = (
            self.journal.turns_frame(len(self.names)) if wanted == "turns" else self.journal.events_frame()
        )
        if self.rotated and "seat" in frame:
            seats, count = frame["seat"].astype("Int64"), len(self.names)
            players = display.pandas().Series(
                [player for order in self.seatings for player in order], dtype="Int64"
            )
            frame["player"] = (frame["game"] % len(self.seatings) * count + seats).map(players)
        return frame

    def _games_frame(self) -> DataFrame:
        frame = display.frame(self.rows, GameRow._fields)
        if not self.payoffs:
            frame = frame.drop(columns="payoffs")
        if self.measured and isinstance(self.measured, Counter):
            return frame
        frame = frame.drop(columns="measured")
        for name in self.measured:
            frame[f"{name}_" if name in frame else name] = [row.measured.get(name) for row in self.rows]
        return frame

    def plot(self) -> Plot:
        """A Bokeh plot of each seat's chance to win, with its interval."""
        return self._table().as_plot()

    def summary(self) -> Text:
        """The table and its notes, for a terminal."""
        en, ko = (
            "\n".join([self._table(language).as_text(), *(note.say(language) for note in self._notes())])
            for language in ("en", "ko")
        )
        return Text(en, ko)

    def __repr__(self) -> str:
        return str(self.summary())

    def _chances(self) -> list[tuple[Text, int, Estimate | Exact]]:
        names = map(verbatim, self.names)
        return [
            *zip(names, self.wins, self.win_chances, strict=True),
            (words.NOBODY, self.all_lose, self.all_lose_chance),
        ]

    def _table(self, language: str | None = None) -> display.BarTable:
        language = language or Reader.language
        title = (TOURNAMENT if self.rotated else SIMULATION)(games=self.games, game=self.game)
        rows = [
            display.BarRow(
                name.say(language), chance.value, _cells(count, chance, language), chance.interval()
            )
            for name, count, chance in self._chances()
        ]
        return display.BarTable(title.say(language), rows)

    def _notes(self) -> list[Text]:
        notes = [LENGTH(turns=fixed(self.mean_turns), seed=self.seed, seconds=self.seconds)]
        if self.payoffs:
            notes.insert(0, display.payoffs_note(self.names, (_in_words(mean, 3) for mean in self.payoffs)))
        if self.shared:
            notes.append(SHARED(count=self.shared))
        if stopped := self.reasons[OUT_OF_TURNS]:
            notes.append(STOPPED_AT_LIMIT(count=stopped, limit=TURN_LIMIT))
        return notes


@dataclass(frozen=True, repr=False)
class RunsDifference:
    """One simulation less another."""

    names: tuple[str, ...]
    wins: tuple[Difference, ...]
    all_lose: Difference
    turns: Average
    payoffs: tuple[Average, ...] | None = None

    def _sheet(self) -> tuple[str, list[tuple[str, str]]]:
        pairs = max(gap.pairs for gap in self.wins)
        chances = [*zip(self.names, self.wins, strict=True), (str(words.NOBODY), self.all_lose)]
        rows = [
            ("", str(CHANGE)),
            *((name, str(gap.brief())) for name, gap in chances),
            *(
                (str(words.PAYOFF_OF(name=name)), str(_in_words(gap, 3)))
                for name, gap in zip(self.names, self.payoffs or (), strict=False)
            ),
            (str(words.TURNS), str(_in_words(self.turns))),
        ]
        return str(PAIRED(pairs=pairs) if pairs else UNPAIRED), rows

    def __repr__(self) -> str:
        title, rows = self._sheet()
        return display.plain_text(title, rows[1:])

    def _repr_html_(self) -> str:
        return display.plain_html(*self._sheet())


def _in_words(mean: Average, places: int = 1) -> Text:
    value, low, high = (
        signed(figure, places) if isfinite(figure) else "?" for figure in (mean.value, mean.low, mean.high)
    )
    return WITH_INTERVAL(value=value, low=low, high=high)


def _cells(count: int, chance: Estimate | Exact, language: str) -> tuple[str, ...]:
    interval = INTERVAL(low=percent(chance.low), high=percent(chance.high))
    interval = IMPOSSIBLE if isinstance(chance, Exact) else interval
    return f"{count:,}", percent(chance.value), interval.say(language)
