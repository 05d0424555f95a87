"""Making a class, and naming it, on either of the teacher's pages."""

from __future__ import annotations

from dataclasses import replace

from oddsboard import games
from oddsboard.classroom.classes import LONGEST_NAME, Classes, SchoolClass
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.units import UNITS
from oddsboard.engine.fields import is_text
from oddsboard.engine.text import Text
from oddsboard.screen.box import box_of
from oddsboard_widgets.html import Node, h, message

CLASS_NAME = Text("The class's name", "학급 이름")
NEW_CLASS = Text("New class", "새 학급")


def too_old_for(unit: str | None) -> frozenset[str]:
    """The games whose boxes ask for older players than a unit's pupils or, without one, than the youngest."""
    age = UNITS[unit].age if unit else min(one.age for one in UNITS.values())
    return frozenset(game for game in games.names() if (box_of(games.spec_named(game)).age or 0) > age)


class Naming:
    """A part of a page. A name is stored at each key, so that no tap elsewhere loses it."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._at_first: dict[int, str] = {}
        """Each field's first text. An echo of what is typed would undo the keys that came after."""

    def add(self, like: ClassLink) -> ClassLink:
        """A new class, with these settings."""
        link = replace(like, class_number=self._classes.free_number(), room=None)
        self._classes.edit(SchoolClass(link))
        return link

    def on_name(self, number: int, typed: str) -> None:
        name = "".join(letter for letter in typed if is_text(letter, 1)).strip()[:LONGEST_NAME]
        if known := self._classes.numbered(number):
            self._classes.edit(known, name=name)

    def show_afresh(self) -> None:
        self._at_first = {}

    def field(self, school_class: SchoolClass) -> Node:
        return h(
            "input",
            value=self._at_first.setdefault(school_class.number, school_class.name),
            placeholder=CLASS_NAME,
            aria_label=CLASS_NAME,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            id=f"name-{school_class.number}",
            key=f"name-{school_class.number}",
            data_send=message("name", school_class.number),
            data_live=True,
        )
