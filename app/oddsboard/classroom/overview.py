"""The list of lessons. It needs no Panel, so the site's front door can show it while Python loads."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from oddsboard.classroom import lessons, units, words
from oddsboard.classroom.design.words import ABOUT, RUBRIC, TITLE
from oddsboard.classroom.labels import emblem
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.practice.sets import has_practice
from oddsboard.classroom.practice.words import PRACTICE, PRACTICE_ON
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

LESSONS_TITLE = Text("Probability lessons", "확률 수업")
LESSONS_ABOUT = Text(
    "45 minutes each: predict, roll, simulate, pool, explain. No account.",
    "45분 동안 예상하고, 굴리고, 모의실험하고, 모으고, 설명합니다. 가입은 필요 없습니다.",
)
LAB_ABOUT = Text(
    "Change a rule, and see what it does to the game.", "규칙을 바꾸면 게임이 어떻게 달라지는지 알아봅니다."
)


def picture(lesson: Lesson | type[Lesson]) -> Node:
    return emblem(lesson.tiles)


def lesson_list(link: ClassLink, game_names: Collection[str] | None = None) -> Node:
    """Everything or, under a unit's link, its four periods."""
    if link.unit:
        return _unit(units.UNITS[link.unit], link)
    ways = [
        ("die", TITLE, ABOUT, link.href("design")),
        ("chart", words.LAB, LAB_ABOUT, link.href("lab")),
    ]
    tools = (
        h("a", icon(sign), h("span", h("b", title), h("small", about)), href=href, class_="card")
        for sign, title, about, href in ways
    )
    offered = [_unit_card(replace(link, unit=name), unit) for name, unit in units.offered(game_names).items()]
    return _page(
        LESSONS_TITLE,
        [
            h("span", LESSONS_ABOUT),
            None
            if link.class_number
            else h("a", icon("person"), words.MY_CLASSES, href="#/classes", class_="button"),
        ],
        h("ul", offered, aria_label=units.UNITS_TITLE, class_="lessons units")
        if offered and not link.class_number
        else None,
        h(
            "ol",
            (_lesson_card(kind, link) for kind in lessons.every(game_names)),
            aria_label=units.SINGLE_LESSONS,
            class_="lessons",
        ),
        h("div", tools, class_="workshop"),
    )


def _page(title: Text, about: object, *content: Node | None) -> Node:
    header = h(
        "header",
        h("h1", title, tabindex=-1, data_title=title),
        h("p", about, class_="muted row spread"),
        class_="stack",
    )
    return h("div", header, content, class_="column stack overview")


def _unit(unit: units.Unit, link: ClassLink) -> Node:
    periods = [_lesson_card(kind, link, number) for number, kind in enumerate(unit.lessons, 1)]
    project = _card(
        [emblem("A! : B"), _period(len(periods) + 1)],
        h("a", TITLE, href=link.href("design")),
        unit.task,
        h("a", RUBRIC, href=link.href("design/rubric"), class_="button"),
    )
    return _page(unit.title, unit.years, h("ol", periods, project, class_="lessons"))


def _unit_card(link: ClassLink, unit: units.Unit) -> Node:
    return _card(
        None,
        h("a", unit.title, href=link.href("lessons")),
        [h("span", unit.years, class_="tag"), " ", units.UNITS_TITLE],
        _teach(unit.title, link.href(f"teach/{unit.lesson_names[0]}")),
    )


def _lesson_card(kind: type[Lesson], link: ClassLink, period: int | None = None) -> Node:
    """A lesson in the list. Under a class's link it leads to no answer key."""
    label = PRACTICE_ON(title=kind.title)
    practise = h(
        "a",
        PRACTICE,
        href=link.href(f"practice/{kind.name}"),
        aria_label=label,
        class_="button",
    )
    for_pupils = practise if has_practice(kind.name) else None
    return _card(
        [emblem(kind.tiles), _period(period) if period else None],
        h("a", kind.title, href=link.href(f"lessons/{kind.name}")),
        kind.idea,
        for_pupils if link.class_number else _teach(kind.title, link.href(f"teach/{kind.name}")),
    )


def _card(top: object, title: Node, about: object, *footer: Node | None) -> Node:
    return h("li", top, h("h2", title), h("p", about), h("footer", footer), class_="card")


def _period(number: int) -> Node:
    return h("b", units.PERIOD(number=number), class_="period")


def _teach(title: Text, href: str) -> Node:
    return h("a", words.TEACH, href=href, aria_label=words.TEACH_THIS(title=title), class_="button")
