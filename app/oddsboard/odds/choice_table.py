"""The figure after each legal action, as `odds.choices` shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.estimate import Average, Estimate
from oddsboard.odds.outlook import Outlook, Worth, stand_ins
from oddsboard.odds.progress import watch
from oddsboard.odds.sampled.future import Future
from oddsboard.odds.work import Work, finish
from oddsboard_widgets.figures import fixed

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

CHOICES_SAMPLED = Text(
    "{name}'s chance to win after each move, with 95% intervals (sampled: {samples:,} games each, on the same dice)",
    "수마다 {name:이/가} 이길 확률과 95% 구간(같은 주사위로 모의실험 {samples:,}판씩)",
)
CHOICES_COMPARED = Text(
    "{name}'s chance to win after each move, with 95% intervals (compared on the same dice)",
    "수마다 {name:이/가} 이길 확률과 95% 구간(같은 주사위로 비교)",
)
CHOICES_EXACT = Text(
    "{name}'s chance to win after each move (exact)", "수마다 {name:이/가} 이길 확률(정확한 값)"
)
CHOICES_PAYOFFS = Text("{name}'s expected payoff after each move", "수마다 {name}의 기대 점수")
NO_CHOICES = Text(
    "There is no move to choose now, or none that this seat can see.",
    "지금은 고를 수 있는 수가 없거나, 이 자리에서는 볼 수 없습니다.",
)


class ChoiceTable(display.Report, Mapping[Action, Worth]):
    """Each legal action, or its name as a save writes it, and the actor's chance to win the game after it. In a game
    that is played for points, it is the expected payoff.

    All were tried on the same deals and dice, so one less another has a narrower interval than their own suggest.
    """

    def __init__(self, outlook: Outlook, samples: int | None) -> None:
        """samples: so many plain games for each action, unless the position is solved."""
        self._name, self._assumes = outlook.setup.names[outlook.known.actor], outlook.assumes
        self._has_payoffs, self._worths = outlook.has_payoffs, dict[Action, Worth]()
        if samples is None or outlook.exact:
            finish(outlook.choosing())
            self._worths = outlook.choices
        elif outlook.known.actions():
            played: dict[Action, list[float]] = {action: [] for action in outlook.known.actions()}
            watch(_playing(outlook, played, samples), lambda: (min(map(len, played.values())), samples), None)
            self._worths = {
                action: _counted(worths, outlook.has_payoffs) for action, worths in played.items()
            }

    def __getitem__(self, action: Action | str) -> Worth:
        wanted = action.token if isinstance(action, Action) else str(action).strip()
        for legal, worth in self._worths.items():
            if legal.token.lower() == wanted.lower():
                return worth
        raise KeyError(f"{brief(action)}. {did_you_mean(wanted, (legal.token for legal in self))}")

    def __iter__(self) -> Iterator[Action]:
        return iter(self._worths)

    def __len__(self) -> int:
        return len(self._worths)

    def _table(self) -> display.BarTable:
        """The best comes first. Each other is followed by how far it is behind."""
        ranked: list[tuple[Action, Any]] = sorted(self.items(), key=lambda item: -float(item[1]))
        name, best, rows = self._name, ranked[0][1], []
        if self._has_payoffs:
            return payoff_table(
                CHOICES_PAYOFFS(name=name), [(action.token, worth) for action, worth in ranked]
            )
        for action, chance in ranked:
            row = display.chance_row(action.token, chance)
            behind = "" if chance is best or isinstance(chance, Fraction) else str((chance - best).brief())
            rows.append(replace(row, cells=(*row.cells, behind)))
        if isinstance(best, Estimate):
            return display.BarTable(str(CHOICES_SAMPLED(name=name, samples=best.samples)), rows)
        are_exact = all(isinstance(chance, Fraction) for chance in self.values())
        return display.BarTable(str((CHOICES_EXACT if are_exact else CHOICES_COMPARED)(name=name)), rows)

    def _notes(self) -> Sequence[Text]:
        return self._assumes

    def __repr__(self) -> str:
        return super().__repr__() if self else str(NO_CHOICES)

    def _repr_html_(self) -> str:
        return super()._repr_html_() if self else f"<p>{NO_CHOICES}</p>"

    def plot(self) -> Plot:
        """A Bokeh bar chart, the best action first."""
        if not self:
            raise OddsboardError(NO_CHOICES)
        return self._table().as_plot()

    def to_frame(self) -> DataFrame:
        """A pandas table, with a row for each action. `samples` is 0 in a row that is exact."""
        rows = [(action.token, *columns_of(worth)) for action, worth in self.items()]
        figure = "payoff" if self._has_payoffs else "chance"
        return display.frame(rows, ["action", figure, "low", "high", "samples"])


def columns_of(worth: Worth) -> tuple[float, float, float, int]:
    """A figure, its interval and its samples."""
    if isinstance(worth, Fraction):
        return float(worth), float(worth), float(worth), 0
    return worth.value, worth.low, worth.high, worth.samples


def payoff_table(title: Text, payoffs: Sequence[tuple[str, Worth]]) -> display.BarTable:
    """The bars rise from the lowest payoff, or from 0."""
    floor, rows = min(0, *(float(payoff) for _, payoff in payoffs)), []
    for label, payoff in payoffs:
        value, low, high, _ = columns_of(payoff)
        spread = (
            payoff if isinstance(payoff, Fraction) else words.RANGE(low=fixed(low, 2), high=fixed(high, 2))
        )
        rows.append(display.BarRow(label, value - floor, (fixed(value, 2), str(spread))))
    return display.BarTable(str(title), rows)


def _playing(outlook: Outlook, played: dict[Action, list[float]], samples: int) -> Work[None]:
    known, rng, policies = outlook.known, Random("actions"), stand_ins(outlook.setup).policies
    for _ in range(samples):
        future = Future(known.redeal(rng), rng)
        for action, worths in played.items():
            result = future.after(action, policies).result
            assert result is not None
            worths.append(result.worth(known.actor))
            yield


def _counted(worths: list[Any], are_payoffs: bool) -> Estimate | Average:
    if are_payoffs:
        return Average.of(Counter(worths))
    return Estimate(sum(worths), len(worths), "actions", bytes(worths))
