"""Chances as text, as HTML that needs no script, as a Bokeh plot and as a pandas table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.odds import words
from oddsboard.odds.estimate import Estimate, Exact
from oddsboard.odds.figures import fraction, percent
from oddsboard_widgets.svg_text import aligned as aligned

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
BAR_WIDTH = 240
BAR_COLOUR = "#4f9ad6"
NO_TEX = "tex2jax_ignore mathjax_ignore"
"""Or a notebook would read what stands between two dollar signs as mathematics."""


@dataclass(frozen=True)
class BarRow:
    label: str
    chance: float
    cells: tuple[str, ...]
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class BarTable:
    title: str
    rows: Sequence[BarRow]

    def _left_out(self) -> list[str]:
        return [str(MORE_ROWS(count=len(self.rows) - MOST_ROWS))] if len(self.rows) > MOST_ROWS else []

    def as_text(self) -> str:
        rows = [(row.label, *row.cells) for row in self.rows[:MOST_ROWS]]
        return "\n".join([self.title, *aligned(rows), *self._left_out()])

    def as_html(self) -> str:
        longest = max(row.interval[1] if row.interval else row.chance for row in self.rows) or 1
        rows = "".join(
            f'<tr><th scope="row">{escape(row.label)}</th><td>{_bar(row, BAR_WIDTH / longest)}</td>'
            + "".join(f'<td style="text-align: left">{escape(cell)}</td>' for cell in row.cells)
            + "</tr>"
            for row in self.rows[:MOST_ROWS]
        )
        return _html_table(" ".join([self.title, *self._left_out()]), rows)

    def as_folded_html(self, name: str) -> str:
        summary = (
            f'<summary style="cursor: pointer"><code>{escape(name)}</code> {escape(self.title)}</summary>'
        )
        return f"<details>{summary}{replace(self, title='').as_html()}</details>"

    def as_plot(self) -> Plot:
        """In a notebook it shows by itself, over this table."""
        from oddsboard_widgets import cell, plots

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
        return f"{self._table().as_html()}<p>{escape(' '.join(map(str, self._notes())))}</p>"


def payoffs_note(names: Iterable[object], figures: Iterable[object]) -> Text:
    pairs = zip(names, figures, strict=True)
    return words.PAYOFFS(payoffs=[NAMED_FIGURE(name=name, figure=figure) for name, figure in pairs])


def chance_row(label: str, chance: Estimate | Exact) -> BarRow:
    if isinstance(chance, Exact):
        return BarRow(label, chance.value, (percent(chance), fraction(chance)))
    cells = percent(chance.value), str(words.RANGE(low=percent(chance.low), high=percent(chance.high)))
    return BarRow(label, chance.value, cells, (chance.low, chance.high))


def plain_html(title: str, rows: Sequence[Sequence[str]]) -> str:
    """A table of words alone, whose first row and column are its headings."""
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in rows[0])
    body = "".join(
        f'<tr><th scope="row">{escape(label)}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in cells)}</tr>'
        for label, *cells in rows[1:]
    )
    return _html_table(title, f"<tr>{head}</tr>{body}")


def _html_table(title: str, rows: str) -> str:
    caption = (
        f'<caption style="text-align: left; color: inherit; font-weight: bold">{escape(title)}</caption>'
    )
    return f'<table class="{NO_TEX}" style="margin: 0 0 1em; table-layout: auto">{caption}{rows}</table>'


def _bar(row: BarRow, scale: float) -> str:
    marks = f'<rect y="1" height="12" width="{row.chance * scale:.1f}" fill="{BAR_COLOUR}"/>'
    if row.interval:
        low, high = (f"{end * scale:.1f}" for end in row.interval)
        marks += f'<path d="M{low} 3v8m0-4H{high}m0-4v8" fill="none" stroke="currentColor"/>'
    return f'<svg width="{BAR_WIDTH + 1}" height="14" aria-hidden="true">{marks}</svg>'


def frame(rows: Sequence[Sequence[Any]], columns: Sequence[str]) -> DataFrame:
    return cast("DataFrame", pandas().DataFrame(list(rows), columns=list(columns)))


def pandas() -> Any:
    try:
        return import_module("pandas")
    except ImportError:
        raise OddsboardError(NEEDS_PANDAS) from None
