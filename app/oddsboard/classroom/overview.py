"""The list of lessons. It needs no Panel, so the site's front door can show it while Python loads."""

from __future__ import annotations

from oddsboard.classroom import lessons, words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import Link
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon


def picture(lesson: Lesson | type[Lesson]) -> Node:
    tiles = (
        h("span", sign.rstrip("!"), class_=["sign" if sign in "+:" else "tile", sign.endswith("!") and "lit"])
        for sign in lesson.tiles.split()
    )
    return h("div", tiles, aria_hidden=True, class_="emblem")


def standards(kind: type[Lesson]) -> Text:
    return words.STANDARDS(
        ccss=words.CCSS(codes=kind.standards[0]), korea=words.KOREA(codes=kind.standards[1])
    )


def static_list(link: Link | None = None) -> Node:
    link = link or Link()
    tools = (
        h(
            "a",
            icon(sign),
            h("span", h("b", title), h("small", about)),
            href=link.href(path),
            class_="card tool",
        )
        for sign, title, about, path in (
            ("chart", words.LAB, words.LAB_ABOUT, "lab"),
            ("print", words.PRINTABLE_DICE, words.DICE_ABOUT, "dice"),
        )
    )
    return h(
        "div",
        h(
            "header",
            h("h1", words.LESSONS_TITLE),
            h("p", words.LESSONS_ABOUT, class_="muted"),
            class_="stack",
        ),
        h("ol", (_card(kind, link) for kind in lessons.every()), class_="lessons"),
        h("div", tools, class_="halves"),
        h("small", words.STANDARDS_SOURCE),
        class_="column stack overview",
    )


def _card(kind: type[Lesson], link: Link) -> Node:
    teach = words.TEACH_THIS(title=kind.title)
    return h(
        "li",
        picture(kind),
        h("h2", h("a", kind.title, href=link.href(f"lessons/{kind.name}"))),
        h("p", kind.idea),
        h("small", words.CCSS(codes=kind.standards[0]), h("br"), words.KOREA(codes=kind.standards[1])),
        h("a", words.TEACH, href=link.href(f"teach/{kind.name}"), aria_label=teach, class_="button"),
        class_="card",
    )
