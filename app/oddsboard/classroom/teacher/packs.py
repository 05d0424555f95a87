"""What is printed for a lesson: a pack for the pupils, one for the teacher, or any sheet of them alone."""

from __future__ import annotations

from oddsboard.classroom import words
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import back_link, link_button
from oddsboard.classroom.practice.page import new_numbers, practice_sheet, set_number
from oddsboard.classroom.practice.sets import has_practice
from oddsboard.classroom.sheets.page import PrintPage, lesson_sheets
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

PACKS = {"pupils": Text("Pupils' pack", "학생용 인쇄물"), "teacher": Text("Teacher's pack", "교사용 인쇄물")}

_SHEETS = {"pupils": ("worksheet", "practice"), "teacher": ("guide", "key", "practice-key")}
PRINTABLE = (*PACKS, *_SHEETS["pupils"], *_SHEETS["teacher"])


def printed(site: PageSite, link: ClassLink, kind: type[Lesson], name: str, given: list[str]) -> PrintPage:
    """`given` is the rest of the route, which may number the practice set."""
    school_class, number, path = Classes(site).of(link), set_number(given, link), f"teach/{kind.name}"
    sheets: list[Node] = []
    has_numbers = False
    for part in _SHEETS.get(name, [name]):
        if part in words.SHEETS:
            sheets += lesson_sheets(site, link, link.lesson(kind), part, school_class.label())
        elif part == name or has_practice(kind.name):
            sheets.append(practice_sheet(site, link, kind, part, number, school_class.label()))
            has_numbers = True
    other = "teacher" if name in ("pupils", *_SHEETS["pupils"]) else "pupils"
    tools = (
        back_link(words.TEACH, link.href(path)),
        new_numbers(link, f"{path}/{name}", number) if has_numbers else None,
        link_button("book", PACKS[other], link.href(f"{path}/{other}/{number}")) if given else None,
    )
    return PrintPage(h("div", tools, class_="row"), sheets)
