"""What `game.odds()` gives."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from html import escape
from typing import TYPE_CHECKING

from oddsboard.engine.fields import whole
from oddsboard.engine.model import Model, seat_at
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.choice_table import ChoiceTable, columns_of, payoff_table
from oddsboard.odds.exact.answers import Answers
from oddsboard.odds.learned.judge import Judge, checked_judge
from oddsboard.odds.outlook import Chance, Outlook, Worth
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

WINS_EXACT = Text("Chances to win (exact)", "이길 확률(정확한 값)")
WINS_SAMPLED = Text(
    "Chances to win, with 95% intervals (sampled: {samples:,} games)",
    "이길 확률과 95% 구간(모의실험 {samples:,}판)",
)
WINS_JUDGED = Text(
    "Chances to win, with 95% intervals (judged: {samples:,} short lines of play)",
    "이길 확률과 95% 구간(짧은 수순 {samples:,}개를 보고 심판이 어림한 값)",
)
PAYOFFS = Text("Expected payoffs", "기대 점수")
WAITING = Text(
    "These take longer, and .exact[name] works them out: {names}.",
    "다음은 오래 걸리므로 .exact[이름]으로 꺼낼 때 계산합니다: {names}.",
)

USUAL_GAMES, MOST_SAMPLES = 1000, 10_000_000


@dataclass(frozen=True, repr=False)
class Odds:
    """The odds of one position, as one seat or the spectator knows it.

    >>> import oddsboard as ob
    >>> odds = ob.Jumanji(["Mina", "Joon"]).odds(samples=200)
    >>> odds.exact["landing"][3], odds.wins[0].samples
    (Fraction(1, 8), 200)
    """

    game: str
    seat: int | None
    names: tuple[str, ...]
    exact: Answers
    """What the next roll or choice can bring, by name. The names depend on the game and the moment."""
    wins: tuple[Chance, ...]
    """Each seat's chance to win. A shared win counts for each winner."""
    all_lose: Chance
    payoffs: tuple[Worth, ...] | None
    """Each seat's expected payoff, in a game that is played for points."""
    samples: int
    """How many games, or a judge's lines, were played: none, if the win chances are exact."""
    judged: bool
    """Whether a judge gave the win chances."""
    all_can_lose: bool
    assumes: tuple[Text, ...] = ()
    """What the win chances take for granted."""

    _weigh: Callable[[], ChoiceTable] = field(kw_only=True, compare=False)

    @cached_property
    def choices(self) -> ChoiceTable:
        """The actor's chance to win, or expected payoff, after each legal action. It is worked out now."""
        return self._weigh()

    def __getstate__(self) -> dict[str, object]:
        """A pickle has the choices worked out, and nothing of the game."""
        return vars(self) | {"choices": self.choices, "_weigh": None}

    def _chances(self) -> list[tuple[str, Chance]]:
        doom = [(str(words.ALL_LOSE), self.all_lose)] if self.all_can_lose else []
        return [*zip(self.names, self.wins, strict=True), *doom]

    def _wins_table(self) -> display.BarTable:
        title = (
            (WINS_JUDGED if self.judged else WINS_SAMPLED)(samples=self.samples)
            if self.samples
            else WINS_EXACT
        )
        return display.BarTable(
            str(title), [display.chance_row(name, chance) for name, chance in self._chances()]
        )

    def _tables(self) -> list[display.BarTable]:
        if self.payoffs is None:
            return [self._wins_table()]
        return [self._wins_table(), payoff_table(PAYOFFS, list(zip(self.names, self.payoffs, strict=True)))]

    def _notes(self) -> str:
        waiting = [WAITING(names=self.exact.waiting)] if self.exact.waiting else []
        return " ".join(map(str, [*self.assumes, *waiting]))

    def __repr__(self) -> str:
        answers = (answer.table().as_text() for answer in self.exact.ready.values())
        tables = (table.as_text() for table in self._tables())
        return "\n\n".join(filter(None, [*tables, self._notes(), *answers]))

    def _repr_html_(self) -> str:
        folded = (answer.table().as_folded_html(name) for name, answer in self.exact.ready.items())
        tables = (table.as_html() for table in self._tables())
        return "".join([*tables, f"<p>{escape(self._notes())}</p>", *folded])

    def plot(self) -> Plot:
        """A Bokeh bar chart of the win chances. Each answer in `exact` has a plot of its own."""
        return self._wins_table().as_plot()

    def to_frame(self) -> DataFrame:
        """A pandas table of every figure worked out so far. `samples` is 0 in a row that is exact."""
        rows = [("win", name, *columns_of(chance)) for name, chance in self._chances()]
        payoffs = zip(self.names, self.payoffs or (), strict=False)
        rows += [("payoff", name, *columns_of(payoff)) for name, payoff in payoffs]
        for question, answer in self.exact.ready.items():
            rows += [(question, outcome, float(p), float(p), float(p), 0) for outcome, p in answer.items()]
        return display.frame(rows, ["question", "outcome", "chance", "low", "high", "samples"])


def odds_of(game: Model, seat: int | None, samples: int | None = None, judge: Judge | None = None) -> Odds:
    seat, setup = seat_at(game, seat), game.driver.setup
    if samples is not None:
        samples = whole("samples", samples, 1, MOST_SAMPLES)
    outlook = Outlook(game.feed(seat), game.driver.count, checked_judge(judge), plain=samples is not None)
    finish(outlook.sampling(0))
    if judge or not outlook.judge or outlook.judge.survey:  # a shipped judge's table is too large to solve
        finish(outlook.solving())
    finish(outlook.sampling(samples or USUAL_GAMES))
    odds, seats = odds_spec(setup.spec), range(len(setup.seats))
    return Odds(
        game=setup.spec.name,
        seat=seat,
        names=tuple(map(str, setup.names)),
        exact=Answers(outlook.known, odds.questions(outlook.known, seat)),
        wins=tuple(map(outlook.of, seats)),
        all_lose=outlook.of(None),
        payoffs=tuple(map(outlook.worth, seats)) if outlook.has_payoffs else None,
        samples=outlook.samples,
        judged=outlook.judged,
        _weigh=partial(ChoiceTable, outlook, samples),
        all_can_lose=odds.all_can_lose,
        assumes=outlook.assumes,
    )
