"""The classroom's charts: a share as its trials pile up, and many samples side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, log10
from random import Random
from typing import Any, NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.figures import decimal
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import colours
from oddsboard.classroom.pictures.colours import Meaning
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard.classroom.tasks import Resample
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

AFTER = Text("{mean} after {trials:,}", "{trials:,}번에 {mean}")
PASSING = Text(
    "{name}: {count} of {samples} samples of {size:,}",
    "{name}: 크기가 {size:,}인 표본 {samples}개 중 {count}개",
)
EACH_GROUP = Text("Each group", "각 모둠")

SAMPLES = 40
MOST_NAMED = 20
"""The names of more groups than this would run together."""

Run = Sequence[TrialTally]
"""A tally at points along the way."""


class Level(NamedTuple):
    """A value that stands as a line across a chart."""

    label: Text
    meaning: Meaning
    value: float


class Scale(NamedTuple):
    """Round numbers that reach just past some values, or stop short of the greatest."""

    ticks: Sequence[float]
    end: float

    @classmethod
    def around(cls, values: Sequence[float], stops_short: bool = False) -> Scale:
        low, high = min(values), max(values)
        rough = (high - low or high or 1) / 4
        step = next(s for n in (1, 2, 5, 10) if (s := n * 10 ** floor(log10(rough))) >= rough * 0.99)
        first = floor(low / step + 1e-9)
        ticks = [n * step for n in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)]
        return cls([tick for tick in ticks if tick <= high], high) if stops_short else cls(ticks, ticks[-1])

    def at(self, value: float) -> float:
        """From 0 to 100."""
        return round(100 * (value - self.ticks[0]) / (self.end - self.ticks[0]), 1)


def _as_share(value: float) -> str:
    return f"{decimal(100 * value)}%"


def _line(points: Iterable[tuple[float, float]], meaning: Meaning, class_: str = "") -> Node:
    d = "M" + "L".join(f"{x:g} {100 - y:g}" for x, y in points)
    return h("path", d=d, stroke=meaning.colour, stroke_dasharray=meaning.dashes, class_=class_)


def _key(label: Any, meaning: Meaning, class_: str = "") -> Node:
    ends = [(13, 94)] * 2 if class_ else [(0, 94), (26, 94)]
    return h("span", h("svg", _line(ends, meaning, class_), viewBox="0 0 26 12"), label)


def _chart(lines: Any, said: Text, *names: Node, **axes: tuple[Scale, Callable[[float], str]]) -> Node:
    ticks = (
        h("span", show(tick), class_=name, style=f"--at:{scale.at(tick)}%")
        for name, (scale, show) in axes.items()
        for tick in scale.ticks
    )
    drawn = h("svg", lines, viewBox="0 0 100 100", preserveAspectRatio="none")
    return h("div", ticks, drawn, names, role="img", aria_label=said, class_="axes")


def running(
    lesson: Lesson,
    run: Run,
    levels: Sequence[Level],
    end: int,
    others: Sequence[Run] = (),
    groups: Sequence[GroupResult] = (),
) -> Node:
    """The mean as the trials pile up to `end`, with its interval if a claim is tested.

    groups: those that were added to make each point of the run. The scale fits all but the first few trials.
    """
    settled = [point for one in (run, *others) for point in one if point.trials >= one[-1].trials / 20]
    band = [(point.trials, ends) for point in run if lesson.claim_label and (ends := point.interval)]
    values = [
        *(point.mean for point in (*settled, *(group.tally for group in groups))),
        *(level.value for level in levels),
    ]
    values += [*band[-1][1]] if band else [] if run else [0, lesson.most_per_trial]
    across, up = Scale.around([0, max(end, 4)], stops_short=True), Scale.around(values)

    def points(one: Run) -> list[tuple[float, float]]:
        return [(across.at(point.trials), up.at(point.mean)) for point in one]

    edge = [(across.at(n), up.at(ends[side])) for side in (0, 1) for n, ends in band[:: 1 - 2 * side]]
    dots = [(across.at(total.trials), up.at(one.tally.mean)) for total, one in zip(run, groups, strict=False)]
    lines = [
        edge and _line(edge, colours.OBSERVED, "band"),
        [_line(points(other), colours.OTHERS, "thin") for other in others],
        [_line([dot, dot], colours.OTHERS, "dot") for dot in dots],
        [_line([(0, up.at(level.value)), (100, up.at(level.value))], level.meaning) for level in levels],
        _line(points(run), colours.OBSERVED) if run else None,
        [_line([end, end], colours.OBSERVED, "dot") for end in points(run[-1:])],
    ]
    keys = [
        _key(words.THE_CLASS if groups else lesson.observed_label, colours.OBSERVED),
        [_key(level.label, level.meaning) for level in levels],
        others and _key(words.OTHER_RUNS(count=len(others)), colours.OTHERS),
        groups and _key(EACH_GROUP, colours.OTHERS, "dot"),
    ]
    stops = [AFTER(mean=lesson.show(p.mean), trials=p.trials) for p in run[:: -(len(run) // 5 + 1)][::-1]]
    names = (
        h("b", group.group[:8], style=f"left:{x}%;bottom:{y}%")
        for group, (x, y) in zip(groups, dots, strict=True)
    )
    chart = _chart(
        lines,
        words.LABELLED(label=lesson.observed_label, value=stops),
        *(names if len(groups) <= MOST_NAMED else ()),
        across=(across, lambda trials: f"{trials:,.0f}"),
        up=(up, decimal if lesson.about_an_average else _as_share),
    )
    return h("div", h("p", keys, aria_hidden=True, class_="chart-keys"), chart, class_="chart")


def size_of(task: Resample, wanted: int) -> int:
    return wanted if wanted in task.sizes else task.sizes[0]


@lru_cache(maxsize=2)
def _drawn(chance: Fraction, size: int, draw: int) -> list[TrialTally]:
    random, limit = Random(f"{size} {draw}").random, float(chance)
    return [TrialTally(size, sum([random() < limit for _ in range(size)])) for _ in range(SAMPLES)]


def passing(task: Resample, size: int, draw: int) -> Text:
    size = size_of(task, size)
    count = sum(bool(task.test(tally)) for tally in _drawn(task.chance, size, draw))
    return PASSING(name=task.name, count=count, samples=SAMPLES, size=size)


def samples(task: Resample, size: int, draw: int, claimed: Fraction, claim: Text | None) -> list[Node]:
    """A row for each sample. The scale is that of the smallest size, so that larger ones are seen to close in."""
    spread = (4 + 1.2 * task.intervals) * (float(task.chance * (1 - task.chance)) / task.sizes[0]) ** 0.5
    scale = Scale.around([max(task.chance - spread, 0), min(task.chance + spread, 1)])
    lines = [_line([(scale.at(float(claimed)), y) for y in (0, 100)], colours.CLAIM)]
    for number, tally in enumerate(_drawn(task.chance, size_of(task, size), draw)):
        y, passes = 100 * (number + 1) / (SAMPLES + 1), task.test(tally)
        meaning = colours.OBSERVED if passes else colours.OTHERS
        if task.intervals and tally.interval:
            lines.append(
                _line([(scale.at(end), y) for end in tally.interval], meaning, "" if passes else "thin")
            )
        lines.append(_line([(scale.at(tally.mean), y)] * 2, meaning, "square dot" if passes else "dot"))
    keys = _key(task.name, colours.OBSERVED, "square dot"), claim and _key(claim, colours.CLAIM)
    chart = _chart(lines, passing(task, size, draw), across=(scale, _as_share))
    return [h("p", keys, aria_hidden=True, class_="marks chart-keys"), chart]
