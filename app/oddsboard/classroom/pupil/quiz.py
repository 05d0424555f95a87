"""A question that checks itself. Every choice, right or wrong, says why."""

from __future__ import annotations

from oddsboard.classroom.lesson import Question
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

RIGHT = Text("Right. {why}", "맞았습니다. {why}")
NOT_QUITE = Text("Not quite. {why}", "다시 생각해 보세요. {why}")


def feedback(question: Question, picked: int) -> Text:
    return (RIGHT if question.is_right(picked) else NOT_QUITE)(why=question.choices[picked].why)


def draw(number: int, question: Question, picked: int | None) -> Node:
    choices = (
        button(choice.answer, "answer", number, n, aria_pressed=n == picked)
        for n, choice in enumerate(question.choices)
    )
    told = None
    if picked is not None and picked < len(question.choices):
        sign, kind = ("check", "good") if question.is_right(picked) else ("close", "bad")
        told = h("p", icon(sign), h("span", feedback(question, picked)), class_=["notice", kind])
    legend = h("legend", f"{number + 1}. ", question.ask, class_="ask")
    return h("fieldset", legend, h("div", choices, class_="choices"), told, class_="question")
