"""A unit's periods on the teacher's page."""

from __future__ import annotations

from oddsboard.classroom import units
from oddsboard.classroom.design import words as design_words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h


def draw(link: ClassLink, current: type[Lesson]) -> Node | None:
    if not link.unit:
        return None
    unit = units.UNITS[link.unit]
    periods: list[tuple[Text, str]] = [(kind.title, f"teach/{kind.name}") for kind in unit.lessons]
    tabs = (
        h(
            "a",
            h("small", units.PERIOD(number=number)),
            h("b", title),
            href=link.href(path),
            aria_current="page" if path == f"teach/{current.name}" else None,
        )
        for number, (title, path) in enumerate([*periods, (design_words.TITLE, "design/rubric")], 1)
    )
    return h(
        "div",
        h("p", h("b", unit.title), " ", h("span", unit.years, class_="tag"), " ", units.FOR_ALL_PERIODS),
        h("nav", tabs, aria_label=units.PERIODS, class_="periods"),
        class_="stack",
    )
