"""What each class understood: for each lesson, a table of its questions by the classes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median

from oddsboard.classroom import words
from oddsboard.classroom.classes import SchoolClass
from oddsboard.classroom.lesson import Option, Question
from oddsboard.classroom.teacher.taught import Taught
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

PREDICTED = Text("The middle prediction", "예상의 중앙값")
SPREAD = Text("{count} {count:prediction|predictions}, from {low} to {high}", "예상 {count}개, {low}~{high}")
RIGHT_FIRST = Text("{right} of {count} right at first", "{count}개 모둠 중 {right}개 정답")
COMMONEST = Text("{count} chose “{answer}”.", "{count}개 모둠이 고른 오답: ‘{answer}’")
ASK_THEM = Text("Tell them: {why}", "도움말: {why}")
QUESTIONS_HEADING = Text("Question", "질문")


def by_lesson(classes: Sequence[SchoolClass], every: Sequence[Taught]) -> Iterator[Node]:
    """`every` is in the lessons' order. Other settings ask other questions, so they get a table of their own."""
    for _, same in groupby(every, key=lambda taught: (taught.lesson.name, taught.lesson.variant)):
        by_number = {taught.class_number: taught for taught in same}
        if columns := [(one, by_number[one.number]) for one in classes if one.number in by_number]:
            yield _lesson(columns)


def _lesson(columns: Sequence[tuple[SchoolClass, Taught]]) -> Node:
    every = [taught for _, taught in columns]
    lesson = every[0].lesson
    exact = h("small", words.LABELLED(label=lesson.exact_label, value=lesson.show(lesson.value())))
    rows: list[list[object]] = [
        [[PREDICTED, exact], *map(_predictions, every)],
        [words.POOL_NAMES[True], *map(_trials, every)],
    ]
    for number, question in enumerate(lesson.questions()):
        asked = f"{number + 1}. ", question.ask, h("small", icon("check"), question.right.answer)
        told: list[Option] = []
        rows.append(
            [asked, *(_answers(question, one.roster.answers(one.pool, number), told) for one in every)]
        )
    projectors = [
        h(
            "a",
            h("bdi", one.title, translate="no"),
            href=one.link.with_settings_of(lesson).href(f"teach/{lesson.name}/class"),
        )
        for one, _ in columns
    ]
    settings = h("small", ([setting, " "] for setting in lesson.settings)) if lesson.settings else None
    table = controls.table(lesson.title, [QUESTIONS_HEADING, *projectors], rows)
    return h("div", table, settings, class_="card understood", style=f"--columns: {len(columns) + 1}")


def _predictions(taught: Taught) -> object:
    lesson = taught.lesson
    if not (means := sorted(map(lesson.as_mean, taught.predictions))):
        return "–"
    spread = SPREAD(count=len(means), low=lesson.show(means[0]), high=lesson.show(means[-1]))
    return h("b", lesson.show(median(means))), h("small", spread)


def _trials(taught: Taught) -> object:
    total = taught.pool.total(by_hand=True)
    if not total.trials:
        return "–"
    return h("b", taught.lesson.show(total.mean)), h("small", taught.lesson.tallied(total))


def _answers(question: Question, answers: Counter[int], told: list[Option]) -> object:
    """How many were right, and the commonest wrong ideas. Each is answered once in its row, which `told` notes."""
    if not answers:
        return "–"
    right = answers[question.choices.index(question.right)]
    wrong = [(choice, answers[n]) for n, choice in enumerate(question.choices) if choice != question.right]
    most = max((count for _, count in wrong), default=0)
    ideas = []
    for choice in (choice for choice, count in wrong if count == most > 0):
        ideas.append(h("p", COMMONEST(count=most, answer=choice.answer)))
        if choice not in told:
            told.append(choice)
            ideas.append(h("small", ASK_THEM(why=choice.why)))
    bar = h("progress", value=right, max=answers.total(), aria_hidden=True)
    return h("b", RIGHT_FIRST(right=right, count=answers.total())), bar, ideas
