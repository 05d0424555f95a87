"""The list of lessons. It needs no Panel, so the site's front door can show it while Python loads."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from oddsboard import games
from oddsboard.classroom import lessons, units, words
from oddsboard.classroom.design import words as design_words
from oddsboard.classroom.lab import words as lab_words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.practice import words as practice_words
from oddsboard.classroom.practice.sets import has_practice
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

LESSONS_TITLE = Text("Probability lessons", "확률 수업")
LESSONS_ABOUT = Text(
    "Each starts from a moment in a game and takes 45 minutes: predict, roll real dice, simulate, pool the class, explain. No account, and no preparation.",
    "게임의 한 장면에서 시작하는 45분 수업입니다. 예상하고, 직접 굴리고, 모의실험하고, 학급의 결과를 모은 뒤 설명합니다. 가입도 준비도 필요 없습니다.",
)
CCSS = Text("CCSS {codes}", "미국 CCSS {codes}")
KOREA = Text("Korea 2022: {codes}", "2022 개정 {codes}")
STANDARDS = Text("{ccss} · {korea}", "{korea} · {ccss}")
LAB_ABOUT = Text(
    "Change a rule, and see what it does to the game.", "규칙을 바꾸면 게임이 어떻게 달라지는지 알아봅니다."
)
TOGETHER = Text("Play as a class", "반 전체가 함께 게임하기")
TOGETHER_AT = Text("Play as a class: {game}", "반 전체가 함께 게임하기: {game}")
TOGETHER_ABOUT = Text("Vote on each choice, and then see the odds.", "선택마다 투표한 뒤 확률을 확인합니다.")
DICE_ABOUT = Text(
    "An eight-sided die, a spinner and a table for three coins.",
    "8면 주사위 전개도, 돌림판, 동전 세 개용 표입니다.",
)


def picture(lesson: Lesson | type[Lesson]) -> Node:
    return _emblem(lesson.tiles)


def _emblem(signs: str) -> Node:
    tiles = (
        h("span", sign.rstrip("!"), class_=["sign" if sign in "+:" else "tile", sign.endswith("!") and "lit"])
        for sign in signs.split()
    )
    return h("div", tiles, aria_hidden=True, class_="emblem")


def standards(kind: type[Lesson]) -> Text:
    return STANDARDS(ccss=CCSS(codes=kind.standards[0]), korea=KOREA(codes=kind.standards[1]))


def lesson_list(link: ClassLink, game_names: Collection[str] | None = None) -> Node:
    """Everything or, under a unit's link, its four periods."""
    if link.unit:
        return _unit(units.UNITS[link.unit], link)
    tools = (
        h(
            "a",
            icon(sign),
            h("span", h("b", title), h("small", about)),
            href=link.href(path),
            class_="card",
        )
        for sign, title, about, path in (
            ("die", design_words.TITLE, design_words.ABOUT, "design"),
            ("chart", words.LAB, LAB_ABOUT, "lab"),
            ("print", words.PRINTABLE_DICE, DICE_ABOUT, "dice"),
        )
    )
    offered = [_unit_card(replace(link, unit=name), unit) for name, unit in units.offered(game_names).items()]
    return _page(
        LESSONS_TITLE,
        LESSONS_ABOUT,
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
        None if link.class_number else _together(link, games.names() if game_names is None else game_names),
    )


def _together(link: ClassLink, game_names: Collection[str]) -> Node:
    offered = [
        game
        for game in lab_words.GAME_TITLES
        if game in game_names and not (game == "city" and link.hide_city)
    ]
    starts = (
        h(
            "a",
            lab_words.GAME_TITLES[game],
            href=link.href(f"together/{game}"),
            aria_label=TOGETHER_AT(game=lab_words.GAME_TITLES[game]),
            class_="button",
        )
        for game in offered
    )
    about = h("span", h("b", TOGETHER), h("small", TOGETHER_ABOUT))
    return h("div", icon("person"), about, starts, class_="card row together")


def _page(title: Text, about: object, *content: Node | None) -> Node:
    header = h(
        "header", h("h1", title, tabindex=-1, data_title=title), h("p", about, class_="muted"), class_="stack"
    )
    return h("div", header, content, h("small", words.STANDARDS_SOURCE), class_="column stack overview")


def _unit(unit: units.Unit, link: ClassLink) -> Node:
    periods = [_lesson_card(kind, link, number) for number, kind in enumerate(unit.lessons, 1)]
    project = _card(
        [_emblem("A! : B"), _period(len(periods) + 1)],
        h("a", design_words.TITLE, href=link.href("design")),
        unit.task,
        _codes(unit.standards),
        h("a", design_words.RUBRIC, href=link.href("design/rubric"), class_="button"),
    )
    about = [h("span", unit.years, class_="tag"), " ", units.ONE_LINK]
    return _page(unit.title, about, h("ol", periods, project, class_="lessons"))


def _unit_card(link: ClassLink, unit: units.Unit) -> Node:
    return _card(
        None,
        h("a", unit.title, href=link.href("lessons")),
        [h("span", unit.years, class_="tag"), " ", units.UNITS_TITLE],
        h("small", ([kind.title, " · "] for kind in unit.lessons), design_words.TITLE),
        _teach(unit.title, link.href(f"teach/{unit.lesson_names[0]}")),
    )


def _lesson_card(kind: type[Lesson], link: ClassLink, period: int | None = None) -> Node:
    """A lesson in the list. Under a class's link it leads to no answer key."""
    label = practice_words.TITLE(title=kind.title)
    practise = h(
        "a",
        practice_words.PRACTICE,
        href=link.href(f"practice/{kind.name}"),
        aria_label=label,
        class_="button",
    )
    for_pupils = practise if has_practice(kind.name) else None
    return _card(
        [picture(kind), _period(period) if period else None],
        h("a", kind.title, href=link.href(f"lessons/{kind.name}")),
        kind.idea,
        _codes(kind.standards),
        for_pupils if link.class_number else _teach(kind.title, link.href(f"teach/{kind.name}")),
    )


def _card(top: object, title: Node, about: object, *footer: Node | None) -> Node:
    return h("li", top, h("h2", title), h("p", about), h("footer", footer), class_="card")


def _period(number: int) -> Node:
    return h("b", units.PERIOD(number=number), class_="period")


def _codes(codes: tuple[str, str]) -> Node:
    return h("small", CCSS(codes=codes[0]), h("br"), KOREA(codes=codes[1]))


def _teach(title: Text, href: str) -> Node:
    return h("a", words.TEACH, href=href, aria_label=words.TEACH_THIS(title=title), class_="button")
