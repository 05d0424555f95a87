"""The two Bokeh figures that notebooks show: bars side by side, and lines with bands.

Importing this loads Bokeh's models and numpy, so import it inside the function that draws. Labels are plain
strings, already in the reader's language, and are never read as TeX or HTML.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

import bokeh.models
from bokeh.models import Plot

models: Any = bokeh.models
"""Bokeh's type stubs lack half of these models, and refuse sound arguments to the others."""

FONT = '"Oddsboard Sans", system-ui, sans-serif'
COLOURS = ("#2f7fc1", "#d2691e", "#2e9668", "#b45fb0", "#a08508", "#d9536b", "#7d858c")
"""Each stands out by 3:1 or more from white and from near black."""
DASHES = ("solid", [8, 4], [2, 3], [10, 3, 2, 3], [14, 4], [5, 5], [1, 5])
HATCHES = (None, "/", ".", "x", "-", "|", "o")
GRID, HATCH, LETTERS = "#80808040", "#ffffff", "#767676"
"""Each shows on a light page and on a dark one."""
MOST_BAR_LABELS = 13
LEGEND_ROW = 23


@dataclass(frozen=True)
class Series:
    """One set of bars, or one line. `low` and `high` are its intervals; `x` is for lines only."""

    name: str
    y: Sequence[float]
    x: Sequence[float] = ()
    low: Sequence[float] = ()
    high: Sequence[float] = ()


def bars(
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    percent: bool = True,
) -> Plot:
    """A group of bars for each label. The series differ in hatching as well as in colour."""
    plot = _frame(title, x_label, y_label, percent, models.Range1d(-0.6, len(labels) - 0.4))
    ticks = range(0, len(labels), ceil(len(labels) / MOST_BAR_LABELS) or 1)
    plot.below[0].update(
        ticker=models.FixedTicker(ticks=list(ticks)),
        major_label_overrides={tick: models.PlainText(labels[tick]) for tick in ticks},
        major_label_orientation=0.7 if sum(len(labels[tick]) for tick in ticks) > 40 else "horizontal",
    )
    width, drawn = 0.8 / max(len(series), 1), []
    for number, one in enumerate(series):
        x = [place - 0.4 + width * (number + 0.5) for place in range(len(one.y))]
        look = {"fill_color": _nth(COLOURS, number), "line_color": None, "hatch_color": HATCH}
        bar = models.VBar(x="x", top="y", width=width * 0.92, hatch_pattern=_nth(HATCHES, number), **look)
        drawn.append((one.name, plot.add_glyph(_source(x=x, y=one.y), bar)))
        if one.low:
            whisker = models.Segment(
                x0="x", x1="x", y0="low", y1="high", line_color=COLOURS[-1], line_width=3
            )
            plot.add_glyph(_source(x=x, low=one.low, high=one.high), whisker)
    _add_legend(plot, drawn)
    return plot


def lines(
    series: Sequence[Series],
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    percent: bool = True,
) -> Plot:
    """Lines over whole numbers, each in its own dash, with a band for its intervals."""
    x_range = models.DataRange1d(range_padding=0.04)
    plot = _frame(title, x_label, y_label, percent, x_range)
    drawn = []
    for number, one in enumerate(series):
        x, colour = one.x or range(1, len(one.y) + 1), _nth(COLOURS, number)
        if one.low:
            band = models.VArea(x="x", y1="low", y2="high", fill_color=colour, fill_alpha=0.16)
            plot.add_glyph(_source(x=x, low=one.low, high=one.high), band)
        line = models.Line(x="x", y="y", line_color=colour, line_width=2.5, line_dash=_nth(DASHES, number))
        drawn.append((one.name, plot.add_glyph(_source(x=x, y=one.y), line)))
        dot = models.Scatter(x="x", y="y", size=7, fill_color=colour, line_color=None)
        plot.add_glyph(_source(x=x[-1:], y=one.y[-1:]), dot)
    _add_legend(plot, drawn)
    return plot


def _nth(looks: Sequence[Any], number: int) -> Any:
    return looks[number % len(looks)]


def _source(**columns: Sequence[float]) -> Any:
    return models.ColumnDataSource({name: [float(v) for v in values] for name, values in columns.items()})


def _lettering(part: str, size: int) -> dict[str, Any]:
    style = {"font": FONT, "font_size": f"{size}px", "font_style": "normal", "color": LETTERS}
    return {f"{part}text_{name}": value for name, value in style.items()}


def _frame(title: str, x_label: str, y_label: str, percent: bool, x_range: Any) -> Plot:
    plot: Plot = models.Plot(
        title=models.Title(text=models.PlainText(title), **_lettering("", 14)) if title else None,
        height=260,
        sizing_mode="stretch_width",
        x_range=x_range,
        y_range=models.DataRange1d(start=0),
        toolbar_location=None,
        context_menu=None,
        outline_line_color=None,
        background_fill_color=None,
        border_fill_color=None,
        min_border_right=16,
    )
    plot.add_layout(_axis(x_label, models.BasicTicker(min_interval=1), "0,0"), "below")
    plot.add_layout(_axis(y_label, models.BasicTicker(), "0.[00]%" if percent else "0,0.[00]"), "left")
    plot.add_layout(models.Grid(dimension=1, axis=plot.left[0], grid_line_color=GRID))
    return plot


def _axis(label: str, ticker: Any, numbers: str) -> Any:
    return models.LinearAxis(
        axis_label=models.PlainText(label) if label else None,
        ticker=ticker,
        formatter=models.NumeralTickFormatter(format=numbers),
        axis_line_color=COLOURS[-1],
        major_tick_line_color=COLOURS[-1],
        major_tick_in=0,
        minor_tick_line_color=None,
        **_lettering("axis_label_", 13),
        **_lettering("major_label_", 12),
    )


def _add_legend(plot: Plot, drawn: Sequence[tuple[str, Any]]) -> None:
    named = [(name if len(name) <= 24 else name[:23] + "…", renderer) for name, renderer in drawn if name]
    if len(named) < 2:
        return
    columns = 3 if max(len(name) for name, _ in named) <= 8 else 2
    plot.height = (plot.height or 0) + LEGEND_ROW * ceil(len(named) / columns)
    legend = models.Legend(
        items=[models.LegendItem(label={"value": name}, renderers=[renderer]) for name, renderer in named],
        ncols=columns,
        spacing=3,
        label_standoff=6,
        location="top_left",
        glyph_width=26,
        margin=0,
        padding=4,
        border_line_color=None,
        background_fill_color=None,
        **_lettering("label_", 13),
    )
    plot.add_layout(legend, "above")
