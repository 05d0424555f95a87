"""A class's predictions as a dot plot, with the results as lines through it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from oddsboard.classroom.figures import decimal
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import colours
from oddsboard.classroom.pictures.charts import Level
from oddsboard.engine.text import Text
from oddsboard_widgets.figures import nearest
from oddsboard_widgets.html import Node, h

PREDICTIONS_ARE = Text("{count} {count:prediction|predictions}: {values}", "예상 {count}개: {values}")

COLUMNS = 50
"""Dots would overlap if they stood closer than one fiftieth of the scale, so they stack at the nearest."""


def dot_plot(lesson: Lesson, predictions: Sequence[float], levels: Sequence[Level] = ()) -> Node:
    most = lesson.most_per_trial
    columns = 8 * most if lesson.about_an_average else COLUMNS
    stacks = Counter(nearest(lesson.as_mean(value) / most * columns) for value in predictions)
    ticks = range(most + 1) if lesson.about_an_average else [n / 10 for n in range(11)]
    dots = (
        h(
            "span",
            (h("i") for _ in range(count)),
            class_="dots",
            style=f"--at: {column / columns:.4f}",
            key=column,
        )
        for column, count in sorted(stacks.items())
    )
    lines = (
        h("span", class_="level", style=f"--at: {level.value / most:.4f}; {level.meaning.style}")
        for level in levels
    )
    scale = (h("span", lesson.show(tick), class_="tick", style=f"--at: {tick / most:.4f}") for tick in ticks)
    said = PREDICTIONS_ARE(count=len(predictions), values=", ".join(map(decimal, sorted(predictions))))
    style = f"{colours.PREDICTION.style}; --tallest: {max(stacks.values(), default=1)}"
    return h("div", h("div", lines, dots, scale), role="img", aria_label=said, class_="dot-plot", style=style)
