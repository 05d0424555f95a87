"""Chances as text, as HTML that needs no script, as a Bokeh plot and as a pandas table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

from oddsboard.engine.errors import OddsboardError
from oddsboard.odds import words

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

MOST_ROWS = 60
BAR_WIDTH = 160
BAR_COLOUR = "#2f7fc1"


@dataclass(frozen=True)
class Row:
    label: str
    chance: float
    cells: tuple[str, ...]
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Table:
    title: str
    rows: Sequence[Row]

    def _left_out(self) -> list[str]:
        return [str(words.MORE_ROWS(count=len(self.rows) - MOST_ROWS))] if len(self.rows) > MOST_ROWS else []

    def as_text(self) -> str:
        rows = [(row.label, *row.cells) for row in self.rows[:MOST_ROWS]]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        lines = (
            "".join(
                f"  {cell}{' ' * (width - _width(cell))}" for cell, width in zip(row, widths, strict=True)
            )
            for row in rows
        )
        return "\n".join([self.title, *map(str.rstrip, lines), *self._left_out()])

    def as_html(self) -> str:
        """The `ignore` classes keep a notebook from reading dollar signs in a name as TeX."""
        longest = max(row.interval[1] if row.interval else row.chance for row in self.rows) or 1
        rows = "".join(
            f'<tr><th scope="row">{escape(row.label)}</th><td>{_bar(row, BAR_WIDTH / longest)}</td>'
            + "".join(f"<td>{escape(cell)}</td>" for cell in row.cells)
            + "</tr>"
            for row in self.rows[:MOST_ROWS]
        )
        caption = escape(" ".join([self.title, *self._left_out()]))
        return f'<table class="tex2jax_ignore mathjax_ignore"><caption>{caption}</caption>{rows}</table>'

    def as_plot(self) -> Plot:
        from oddsboard_widgets import plots

        intervals = [row.interval for row in self.rows if row.interval]
        series = plots.Series(
            self.title,
            [row.chance for row in self.rows],
            low=[low for low, _ in intervals],
            high=[high for _, high in intervals],
        )
        return plots.bars([row.label for row in self.rows], [series], title=self.title)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _bar(row: Row, scale: float) -> str:
    marks = f'<rect y="1" height="12" width="{row.chance * scale:.1f}" fill="{BAR_COLOUR}"/>'
    if row.interval:
        low, high = (f"{end * scale:.1f}" for end in row.interval)
        marks += f'<path d="M{low} 3v8m0-4H{high}m0-4v8" fill="none" stroke="currentColor"/>'
    return f'<svg width="{BAR_WIDTH + 1}" height="14" aria-hidden="true">{marks}</svg>'


def frame(rows: Sequence[Sequence[Any]], columns: Sequence[str]) -> DataFrame:
    try:
        from pandas import DataFrame
    except ImportError:
        raise OddsboardError(words.NEEDS_PANDAS) from None
    return DataFrame(list(rows), columns=list(columns))
