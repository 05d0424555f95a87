"""The chance to win after each legal action, as `odds.choices` gives it."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.moves import Action
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.estimate import Estimate, Exact
from oddsboard.odds.exact.solver import solving
from oddsboard.odds.exact.walk import TooLarge, within
from oddsboard.odds.progress import watch
from oddsboard.odds.sampled.choices import trying
from oddsboard.odds.sampled.sampling import SOLVER_SLICES, stand_ins
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

CHOICES_SAMPLED = Text(
    "{name}'s chance to win after each move, with 95% intervals (sampled: {samples:,} games each, on the same dice)",
    "수마다 {name:이/가} 이길 확률과 95% 구간(같은 주사위로 모의실험 {samples:,}판씩)",
)
CHOICES_EXACT = Text(
    "{name}'s chance to win after each move (exact)", "수마다 {name:이/가} 이길 확률(정확한 값)"
)
NO_CHOICES = Text(
    "There is no move to choose now, or none that this seat can see.",
    "지금은 고를 수 있는 수가 없거나, 이 자리에서는 볼 수 없습니다.",
)


class ActionChances(Mapping[Action, Estimate | Exact]):
    """Each legal action, or its name as a save writes it, and the actor's chance to win the game after it.

    All were tried on the same deals and dice, so one less another has a narrower interval than their own suggest.
    """

    def __init__(self, setup: Setup, known: State, samples: int, solved: bool) -> None:
        """samples: the games for each action, unless the position was `solved` and each action can be."""
        self._name = setup.names[known.actor]
        self._chances: Mapping[Action, Estimate | Exact] = {}
        if solved:
            with suppress(TooLarge):
                self._chances = {action: _solved(setup, known, action) for action in known.actions()}
        if known.actions() and not self._chances:
            self._chances = _sampled(setup, known, samples)

    def __getitem__(self, action: Action | str) -> Estimate | Exact:
        wanted = action.token if isinstance(action, Action) else str(action).strip()
        for legal, chance in self._chances.items():
            if legal.token.lower() == wanted.lower():
                return chance
        raise KeyError(f"{brief(action)}. {did_you_mean(wanted, (legal.token for legal in self))}")

    def __iter__(self) -> Iterator[Action]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def _table(self) -> display.BarTable:
        """The best comes first. Each other is followed by how far it is behind."""
        ranked = sorted(self.items(), key=lambda item: -item[1].value)
        best, rows = ranked[0][1], []
        for action, chance in ranked:
            row = display.chance_row(action.token, chance)
            behind = (
                "" if chance is best or not isinstance(chance, Estimate) else str((chance - best).brief())
            )
            rows.append(replace(row, cells=(*row.cells, behind)))
        if isinstance(best, Estimate):
            return display.BarTable(str(CHOICES_SAMPLED(name=self._name, samples=best.samples)), rows)
        return display.BarTable(str(CHOICES_EXACT(name=self._name)), rows)

    def __repr__(self) -> str:
        return f"{self._table().as_text()}\n{words.STAND_INS}" if self else str(NO_CHOICES)

    def _repr_html_(self) -> str:
        return f"{self._table().as_html()}<p>{words.STAND_INS}</p>" if self else f"<p>{NO_CHOICES}</p>"

    def plot(self) -> Plot:
        """A Bokeh bar chart, the best action first."""
        if not self:
            raise OddsboardError(NO_CHOICES)
        return self._table().as_plot()

    def to_frame(self) -> DataFrame:
        """A pandas table, with a row for each action. `samples` is 0 in a row that is exact."""
        rows = [
            (action.token, p.value, p.low, p.high, 0 if isinstance(p, Exact) else p.samples)
            for action, p in self.items()
        ]
        return display.frame(rows, ["action", "chance", "low", "high", "samples"])


def _solved(setup: Setup, known: State, action: Action) -> Exact:
    lens = odds_spec(setup.spec).lens(known, stand_ins(setup))
    solution = finish(within(solving(lens.after(known, action), lens), SOLVER_SLICES))
    return Exact(solution.wins[known.actor])


def _sampled(setup: Setup, known: State, samples: int) -> dict[Action, Estimate]:
    wins: dict[Action, Estimate] = {}
    work = trying(known, stand_ins(setup), wins, samples, sys.maxsize)
    watch(work, lambda: (min((chance.samples for chance in wins.values()), default=0), samples), None)
    return wins
