"""The classroom's plots. Each is made once and then refilled, so that a tap does not rebuild a figure."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import accumulate
from math import ceil, floor
from typing import Any, NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.figures import Label
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import colours
from oddsboard.classroom.pictures.colours import Meaning
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard.engine.text import Text, say
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.page import Page

EACH_GROUP = Text("Each group", "각 모둠")
GROUPS_ENTERED = Text("Groups, in the order entered", "모둠(입력한 순서)")

Columns = dict[str, Sequence[Any]]
Run = Sequence[TrialTally]
"""A tally at points along the way."""
"""How many fit side by side under one of the projector's plots."""


class Level(NamedTuple):
    """A value that stands as a line across a plot."""

    label: Text
    meaning: Meaning
    value: float


class Bars(NamedTuple):
    label: Text
    meaning: Meaning
    shares: Sequence[float]


class Charts:
    """The plots of one page, by name."""

    def __init__(self, page: Page, letters: int = 13) -> None:
        """letters: the size of the axes' lettering, in pixels. Lines and dots grow with it."""
        self._page, self._letters, self._pen = page, f"{letters}px", letters / 5
        self._figures: dict[str, Any] = {}

    @staticmethod
    def warming_up() -> Iterator[None]:
        """A job that imports Bokeh's models. That takes seconds on a slow laptop, best spent while the pupil reads."""
        yield
        import_module("oddsboard_widgets.plots")

    def _say(self, label: object) -> str:
        return say(label, self._page.language)

    def _show(self, name: str, shows: Hashable, make: Callable[[Any], Any], data: Sequence[Columns]) -> Node:
        """A plot's place on the page, with `data` in its glyphs, in their order.

        `make` is given the plots module, which is slow to import.
        """

        def made() -> Any:
            from oddsboard_widgets import plots

            plot = self._figures[name] = make(plots)
            plot.update(height=None, sizing_mode="stretch_both", min_border_right=round(10 * self._pen))
            for axis in (*plot.left, *plot.below):
                axis.update(major_label_text_font_size=self._letters, axis_label_text_font_size=self._letters)
            return plot

        slot = self._page.plot(name, shows, made)
        for renderer, columns in zip(getattr(self._figures.get(name), "renderers", ()), data, strict=False):
            fresh = {**renderer.data_source.data, **{key: list(values) for key, values in columns.items()}}
            if fresh != renderer.data_source.data:
                renderer.data_source.data = fresh
        return slot

    def bars(self, name: str, labels: Sequence[Label], sets: Sequence[Bars], x_label: Text) -> Node:
        def make(plots: Any) -> Any:
            series = [plots.Series("", one.shares, colour=one.meaning.colour) for one in sets]
            return plots.bars([*map(self._say, labels)], series, x_label=self._say(x_label))

        shows = tuple(labels), tuple(one.meaning for one in sets)
        slot = self._show(name, shows, make, [{"y": one.shares} for one in sets])
        return _chart(slot, (_key(one.label, one.meaning, "block") for one in sets))

    def _lines(self, plots: Any, lesson: Lesson, levels: Sequence[Level], x_label: Text) -> Any:
        """A band, the observed line and the dot at its end, and then the levels."""
        plot = plots.lines(
            [plots.Series("", [0], low=[0], high=[0], colour=colours.OBSERVED.colour)],
            levels=[("", level.value) for level in levels],
            x_label=self._say(x_label),
            percent=not lesson.about_an_average,
            y_range=(0, 1),
        )
        plot.x_range = plots.models.Range1d(0, 10)
        plot.renderers[1].glyph.line_width = 1.3 * self._pen
        for rule, level in zip(plot.renderers[3:], levels, strict=True):
            look = {"line_color": level.meaning.colour, "line_dash": list(level.meaning.dashes)}
            rule.glyph.update(line_width=self._pen, **look)
        return plot

    def running(
        self, lesson: Lesson, run: Run, levels: Sequence[Level], end: int, others: Sequence[Run] = ()
    ) -> Node:
        """The tally's mean as the trials pile up to `end`. A lesson that tests a claim shows the interval too."""
        x, y = [point.trials for point in run], [point.mean for point in run]
        intervals = {point.trials: ends for point in run if lesson.claim_label and (ends := point.interval)}

        def make(plots: Any) -> Any:
            plot = self._lines(plots, lesson, levels, words.TRIALS)
            plot.below[0].ticker.desired_num_ticks = 4
            thin = plots.models.MultiLine(xs="xs", ys="ys", line_color=colours.OTHERS.colour, line_alpha=0.55)
            plot.add_glyph(plots.models.ColumnDataSource({"xs": [], "ys": []}), thin, level="underlay")
            return plot

        data: list[Columns] = [
            {
                "x": list(intervals),
                "low": [low for low, _ in intervals.values()],
                "high": [high for _, high in intervals.values()],
            },
            {"x": x, "y": y},
            {"x": x[-1:], "y": y[-1:]},
            *map(_rule, levels),
            {
                "xs": [[p.trials for p in other] for other in others],
                "ys": [[p.mean for p in other] for other in others],
            },
        ]
        slot = self._show("running", tuple(level.meaning for level in levels), make, data)
        if figure := self._figures.get("running"):
            low, high = _window(lesson, end)
            figure.y_range.update(start=low, end=high)
            figure.x_range.end = 1.02 * end
        keys = [
            _key(lesson.observed_label, colours.OBSERVED),
            *(_key(level.label, level.meaning) for level in levels),
            _key(words.OTHER_RUNS(count=len(others)), colours.OTHERS) if others else None,
        ]
        return _chart(slot, keys)

    def closing_in(
        self,
        name: str,
        lesson: Lesson,
        entries: Sequence[GroupResult],
        levels: Sequence[Level],
        means: Sequence[float],
    ) -> Node:
        """A dot for each group, and a line for the class as its groups come in. The scale holds all `means`."""
        x, tallies = list(range(1, len(entries) + 1)), [entry.tally for entry in entries]
        pooled = [total.mean for total in accumulate(tallies, lambda a, b: TrialTally.sum((a, b)))]

        def make(plots: Any) -> Any:
            plot = self._lines(plots, lesson, levels, GROUPS_ENTERED)
            apart = plots.models.NoOverlap(min_distance=8)
            plot.below[0].update(ticker=plots.models.FixedTicker(), major_label_policy=apart)
            dots = plots.models.Scatter(
                x="x", y="y", size=4 * self._pen, fill_color=colours.OTHERS.colour, line_color=None
            )
            plot.add_glyph(plots.models.ColumnDataSource({"x": [], "y": []}), dots, level="underlay")
            return plot

        data: list[Columns] = [
            {"x": [], "low": [], "high": []},
            {"x": x, "y": pooled},
            {"x": x[-1:], "y": pooled[-1:]},
            *map(_rule, levels),
            {"x": x, "y": [tally.mean for tally in tallies]},
        ]
        slot = self._show(name, tuple(level.meaning for level in levels), make, data)
        if figure := self._figures.get(name):
            start, end = _around([*means, *(level.value for level in levels)], lesson.most_per_trial)
            figure.y_range.update(start=start, end=end)
            figure.x_range.update(start=0.4, end=max(len(x), 5) + 0.6)
            _name_ticks(figure.below[0], [entry.group for entry in entries])
        keys = [
            _key(words.THE_CLASS, colours.OBSERVED),
            _key(EACH_GROUP, colours.OTHERS, "dot"),
            *(_key(level.label, level.meaning) for level in levels),
        ]
        return _chart(slot, keys)


def _rule(level: Level) -> Columns:
    return {"y": [level.value]}


def _chart(slot: Node, keys: Iterable[Node | None]) -> Node:
    return h("div", h("div", keys, aria_hidden=True, class_="chart-keys"), slot, class_="chart")


def _key(label: Text, meaning: Meaning, shape: str = "line") -> Node:
    drawn = {
        "line": h(
            "path", d="M0 6h26", stroke=meaning.colour, stroke_width=3, stroke_dasharray=meaning.dashes
        ),
        "block": h("rect", x=12, width=14, height=12, fill=meaning.colour),
        "dot": h("circle", cx=19, cy=6, r=6, fill=meaning.colour),
    }
    return h("span", h("svg", drawn[shape], viewBox="0 0 26 12"), label)


def _name_ticks(axis: Any, names: Sequence[str]) -> None:
    """Put each group's name under its dot. The browser leaves out those that would run together."""
    from oddsboard_widgets.plots import models

    short = [name if len(name) <= 6 else name[:5] + "…" for name in names]
    wanted = dict(enumerate(short, 1))
    if wanted != {tick: label.text for tick, label in axis.major_label_overrides.items()}:
        axis.ticker.ticks = list(wanted)
        axis.major_label_overrides = {tick: models.PlainText(name) for tick, name in wanted.items()}


def _around(values: Sequence[float], most: int) -> tuple[float, float]:
    """A scale in tenths of the whole one, with some room around these values."""
    step = most / 10
    low, high = floor(min(values, default=0) / step - 0.5), ceil(max(values, default=most) / step + 0.5)
    return max(low, -0.3) * step, min(high, 10.3) * step


def _window(lesson: Lesson, trials: int) -> tuple[float, float]:
    """The whole scale or, once many trials have tested a claim, the part in which a small difference shows."""
    if lesson.claim_label is None or trials < 100:
        return -0.02 * lesson.most_per_trial, 1.02 * lesson.most_per_trial
    claimed = float(lesson.value(lesson.claimed()))
    return max(claimed - 0.25, 0), claimed + 0.3
