"""Chances as text, as HTML that needs no script, as a Bokeh plot and as a pandas table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Reader, Text
from oddsboard.odds import words
from oddsboard.odds.estimate import Estimate, Exact
from oddsboard.odds.guess import Guess
from oddsboard_widgets.bars import bars
from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import fraction, percent
from oddsboard_widgets.html import Node, h, render
from oddsboard_widgets.svg_text import aligned

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

MORE_ROWS = Text("(and {count} more)", "(그 밖에 {count}개)")
NAMED_FIGURE = Text("{name} {figure}", "{name} {figure}")
NEEDS_PANDAS = Text(
    "to_frame() needs pandas. Install it with: pip install pandas",
    "to_frame()에는 pandas가 필요합니다. pip install pandas로 설치하세요.",
)

MOST_ROWS = 60
NO_TEX = "tex2jax_ignore mathjax_ignore"
"""Or a notebook would read what stands between two dollar signs as mathematics."""


@dataclass(frozen=True)
class BarRow:
    label: str
    chance: float
    cells: tuple[str, ...]
    interval: tuple[float, float] | None = None

    def as_chance(self) -> Chance:
        low, high = self.interval or (None, None)
        figure, *more = self.cells
        return Chance(self.chance, figure, low, high, " ".join(f"· {cell}" for cell in more if cell))


@dataclass(frozen=True)
class BarTable:
    title: str
    rows: Sequence[BarRow]

    def _left_out(self) -> list[str]:
        return [str(MORE_ROWS(count=len(self.rows) - MOST_ROWS))] if len(self.rows) > MOST_ROWS else []

    def as_text(self) -> str:
        rows = [(row.label, *row.cells) for row in self.rows[:MOST_ROWS]]
        return "\n".join([plain_text(self.title, rows), *self._left_out()])

    def _bars(self) -> Node:
        rows = [(row.label, row.as_chance()) for row in self.rows[:MOST_ROWS]]
        table = bars(rows, _caption(" ".join([self.title, *self._left_out()])))
        return h("div", table, style="display: grid")  # so that the table is as wide as the cell

    def as_html(self) -> str:
        return _in_a_cell(self._bars())

    def as_folded_html(self, name: str) -> str:
        summary = h("summary", h("code", name), " ", self.title, style="cursor: pointer")
        return _in_a_cell(h("details", summary, replace(self, title="")._bars()))

    def as_plot(self) -> Plot:
        """In a notebook it shows by itself, over this table."""
        from oddsboard_widgets import plots
        from oddsboard_widgets.notebook import cell

        sampled = any(row.interval for row in self.rows)
        intervals = [row.interval or (row.chance, row.chance) for row in self.rows] if sampled else []
        series = plots.Series(
            self.title,
            [row.chance for row in self.rows],
            low=[low for low, _ in intervals],
            high=[high for _, high in intervals],
        )
        plot: Any = plots.bars([row.label for row in self.rows], [series], title=self.title)
        cell.make_showable(plot, self.as_text(), self.as_html())
        return cast("Plot", plot)


class Report:
    """A table of chances with some notes below it, as text and in a notebook."""

    def _table(self) -> BarTable:
        raise NotImplementedError

    def _notes(self) -> Sequence[Text]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"{self._table().as_text()}\n{' '.join(map(str, self._notes()))}"

    def _repr_html_(self) -> str:
        return self._table().as_html() + _in_a_cell(h("p", " ".join(map(str, self._notes()))))


def payoffs_note(names: Iterable[object], figures: Iterable[object]) -> Text:
    pairs = zip(names, figures, strict=True)
    return words.PAYOFFS(payoffs=[NAMED_FIGURE(name=name, figure=figure) for name, figure in pairs])


def chance_row(label: str, chance: Estimate | Guess | Exact) -> BarRow:
    if isinstance(chance, Exact):
        return BarRow(label, chance.value, (percent(chance), fraction(chance)))
    cells = percent(chance.value), str(words.RANGE(low=percent(chance.low), high=percent(chance.high)))
    return BarRow(label, chance.value, cells, (chance.low, chance.high))


def plain_text(title: str, rows: Sequence[Sequence[str]]) -> str:
    return "\n".join([title, *aligned(rows)]).lstrip("\n")


def plain_html(title: str, rows: Sequence[Sequence[str]]) -> str:
    """A table of words alone, whose first row and column are its headings."""
    head = h("tr", (h("th", cell, scope="col") for cell in rows[0]))
    body = (
        h("tr", h("th", label, scope="row"), (h("td", cell) for cell in cells)) for label, *cells in rows[1:]
    )
    return _in_a_cell(h("table", h("caption", _caption(title)), head, body))


def _caption(title: str) -> Node:
    return h("b", title, style="display: block; text-align: left")


def _in_a_cell(content: Node) -> str:
    return render(
        h("div", content, class_=NO_TEX, style="max-width: 44em; margin-bottom: 1em"), Reader.language
    )


def frame(rows: Sequence[Sequence[Any]], columns: Sequence[str]) -> DataFrame:
    return cast("DataFrame", pandas().DataFrame(list(rows), columns=list(columns)))


def pandas() -> Any:
    try:
        return import_module("pandas")
    except ImportError:
        raise OddsboardError(NEEDS_PANDAS) from None
