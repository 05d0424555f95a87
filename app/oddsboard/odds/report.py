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
from oddsboard.odds.estimate import Estimate, Exact
from oddsboard.odds.exact.answers import Answers
from oddsboard.odds.sampled.actions import ActionChances
from oddsboard.odds.sampled.sampling import Chances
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
WAITING = Text(
    "These take longer, and .exact[name] works them out: {names}.",
    "다음은 오래 걸리므로 .exact[이름]으로 꺼낼 때 계산합니다: {names}.",
)

MOST_SAMPLES = 10_000_000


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
    wins: tuple[Estimate | Exact, ...]
    """Each seat's chance to win. A shared win counts for each winner."""
    all_lose: Estimate | Exact
    samples: int
    """How many games were played out: none, if the win chances are exact."""
    all_can_lose: bool
    assumes: tuple[Text, ...] = ()
    """What the win chances take for granted."""

    _weigh: Callable[[], ActionChances] = field(kw_only=True, compare=False)

    @cached_property
    def choices(self) -> ActionChances:
        """The actor's chance to win after each legal action, with unseen cards dealt afresh. It is sampled now."""
        return self._weigh()

    def _chances(self) -> list[tuple[str, Estimate | Exact]]:
        doom = [(str(words.ALL_LOSE), self.all_lose)] if self.all_can_lose else []
        return [*zip(self.names, self.wins, strict=True), *doom]

    def _wins_table(self) -> display.BarTable:
        title = WINS_SAMPLED(samples=self.samples) if self.samples else WINS_EXACT
        return display.BarTable(
            str(title), [display.chance_row(name, chance) for name, chance in self._chances()]
        )

    def _notes(self) -> str:
        waiting = [WAITING(names=self.exact.waiting)] if self.exact.waiting else []
        return " ".join(map(str, [*self.assumes, *waiting]))

    def __repr__(self) -> str:
        answers = (answer.table().as_text() for answer in self.exact.ready.values())
        return "\n\n".join(filter(None, [self._wins_table().as_text(), self._notes(), *answers]))

    def _repr_html_(self) -> str:
        folded = (answer.table().as_folded_html(name) for name, answer in self.exact.ready.items())
        return "".join([self._wins_table().as_html(), f"<p>{escape(self._notes())}</p>", *folded])

    def plot(self) -> Plot:
        """A Bokeh bar chart of the win chances. Each answer in `exact` has a plot of its own."""
        return self._wins_table().as_plot()

    def to_frame(self) -> DataFrame:
        """A pandas table of every figure worked out so far. `samples` is 0 in a row that is exact."""
        rows = [
            ("win", name, p.value, p.low, p.high, 0 if isinstance(p, Exact) else p.samples)
            for name, p in self._chances()
        ]
        for question, answer in self.exact.ready.items():
            rows += [(question, outcome, float(p), float(p), float(p), 0) for outcome, p in answer.items()]
        return display.frame(rows, ["question", "outcome", "chance", "low", "high", "samples"])


def odds_of(game: Model, seat: int | None, samples: int) -> Odds:
    samples = whole("samples", samples, 1, MOST_SAMPLES)
    seat, driver = seat_at(game, seat), game.driver
    setup, odds = driver.setup, odds_spec(driver.setup.spec)
    chances = Chances.at(setup, driver.latest(seat), driver.clock.seconds)
    finish(chances.solving(odds))
    finish(chances.sampling(samples))
    return Odds(
        game=setup.spec.name,
        seat=seat,
        names=tuple(map(str, setup.names)),
        exact=Answers(chances.known, odds.questions(chances.known, seat)),
        wins=tuple(map(chances.of, range(len(setup.seats)))),
        all_lose=chances.of(None),
        samples=chances.samples,
        _weigh=partial(ActionChances, setup, chances.known, samples, chances.exact),
        all_can_lose=odds.all_can_lose,
        assumes=() if chances.known.result else tuple(filter(None, (words.STAND_INS, chances.assumes))),
    )
