"""The presenter's slides that need no picture: predictions, and a question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import median

from oddsboard.classroom import words
from oddsboard.classroom.lesson import LETTERS, Lesson, Question
from oddsboard.classroom.pictures import colours, results
from oddsboard.classroom.pictures.charts import Level
from oddsboard.classroom.projector.dot_plot import dot_plot
from oddsboard.classroom.results.pool import Pool
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

NO_PREDICTIONS_YET = Text("What is your hunch?", "여러분의 예상은 얼마인가요?")
MEDIAN_PREDICTION = Text("Middle prediction", "예상의 중앙값")
PREDICTION_COUNT = Text("Predictions", "예상 개수")
ANSWERED = Text("First answers of {count} {count:group|groups}", "{count}개 모둠이 처음 고른 답")
GROUPS_CHOSE = Text("{count} {count:group|groups}", "{count}개 모둠")
IS_RIGHT = Text("Right answer", "정답")


def _middle(lesson: Lesson, predictions: Sequence[float]) -> Node:
    shown = lesson.show(lesson.as_mean(median(predictions))) if predictions else "–"
    return results.figure(MEDIAN_PREDICTION, shown, meaning=colours.PREDICTION)


def predictions_alone(lesson: Lesson, predictions: Sequence[float]) -> list[Node]:
    count = results.figure(PREDICTION_COUNT, len(predictions), meaning=colours.PREDICTION)
    figures = h("dl", count, _middle(lesson, predictions), class_="figures")
    head = h("h2", lesson.question()), figures if predictions else h("p", NO_PREDICTIONS_YET)
    return [h("div", head, class_="lead"), dot_plot(lesson, predictions)]


def predictions_and_results(
    lesson: Lesson, predictions: Sequence[float], pool: Pool, revealed: bool
) -> list[Node]:
    """The predictions beside the class's result: that of its own dice, or of its simulations if it rolled none."""
    by_hand = pool.total(True).trials > 0
    total, beside = pool.total(by_hand), results.reference(lesson, by_hand=by_hand, told=revealed)
    label = words.LABELLED(
        label=words.THE_CLASS, value=words.METHOD_NAMES["hand" if by_hand else "simulated"]
    )
    levels = [Level(label, colours.OBSERVED, total.mean), *([beside.level(lesson)] if beside else [])]
    figures = (
        _middle(lesson, predictions),
        results.observed(lesson, label, total),
        results.expected(lesson, beside),
    )
    return [h("dl", figures, class_="figures"), dot_plot(lesson, predictions, levels)]


def question(number: int, asked: Question, answers: Counter[int], marked: bool) -> list[Node | None]:
    """With a live class, each choice shows how many took it first. Marked, each says why."""

    def option(place: int) -> Node:
        choice, right, count = asked.choices[place], marked and asked.is_right(place), answers[place]
        sign = (icon("check"), h("span", IS_RIGHT, class_="sr-only")) if right else None
        bar = h(
            "span",
            h("i", style=f"width: {count / (answers.total() or 1):.1%}"),
            class_="chose",
            aria_hidden=True,
        )
        return h(
            "li",
            h("b", LETTERS[place], class_="letter"),
            h("div", h("p", choice.answer, sign), h("small", choice.why) if marked else None),
            h("div", GROUPS_CHOSE(count=count), bar, class_="chosen") if answers else None,
            class_=[right and "right"],
        )

    return [
        h("h2", f"{number + 1}. ", asked.ask),
        h("ol", map(option, range(len(asked.choices))), class_="options", style=colours.OBSERVED.style),
        h("small", ANSWERED(count=answers.total())) if answers else None,
    ]
