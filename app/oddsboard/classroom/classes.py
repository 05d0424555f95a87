"""A teacher's classes. Each has a name, one link and one live room, and its number keeps its results apart."""

from __future__ import annotations

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from oddsboard.classroom.link import MOST_CLASSES, ClassLink
from oddsboard.classroom.stored import Kept, PageSite, read_stored
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.storage import files
from oddsboard_widgets.html import Node, h

UNNAMED = Text("Class {number}", "{number}번 학급")

ABOUT_FORMAT = 1
LONGEST_NAME = 40

_ABOUT, _CHOSEN, _LINKS = "classroom/about/", "classroom/chosen", "classroom/link/"
_OF_A_CLASS = re.compile(
    r"classroom/(?:(?:class|live|presentation|projected)/([^/]+)/\d+|together/[^/]+)/(\d+)(?:/own|/same)?"
)
"""The key of something that the projector keeps, with its lesson and its class's number."""


@dataclass(frozen=True)
class SchoolClass:
    """One class. Its link names its room, once it has gone live in this browser."""

    link: ClassLink
    name: str = ""
    lesson: str = ""
    """The one that was last prepared or taught."""
    live: bool = False
    ended: int = 0
    """When it was last live, in seconds since 1970."""
    edited: int = 0
    """When its name or a setting last changed, in milliseconds since 1970. In a merge the later one wins."""

    @property
    def number(self) -> int:
        return self.link.class_number

    @property
    def title(self) -> Text | str:
        return self.name or UNNAMED(number=self.number)

    def label(self, **attributes: Any) -> Node | None:
        """Its name, as it was typed. A page that was opened for no class has none."""
        return h("bdi", self.title, translate="no", **attributes) if self.name or self.number else None

    def file_name(self, ending: str) -> str:
        name = re.sub(r"\W+", "-", self.name).strip("-") or self.number
        return f"oddsboard-{name}-{ending}" if name else f"oddsboard-{ending}"

    def to_text(self) -> str:
        return json.dumps({"format": ABOUT_FORMAT, **vars(self), "link": self.link.query}, ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> SchoolClass:
        stored = read_stored(text, ABOUT_FORMAT, ("link", "name", "lesson", "live", "ended", "edited"))
        return cls(
            ClassLink.read(stored.string("link", 2000)),
            stored.string("name", LONGEST_NAME),
            stored.string("lesson"),
            stored.flag("live"),
            stored.whole("ended", 0, 2**53),
            stored.whole("edited", 0, 2**53),
        )


class Classes:
    """The classes in this browser. Each answer is read afresh, as another tab may have changed them."""

    def __init__(self, site: PageSite) -> None:
        self._site = site
        self.problem: Text | None = None
        """What could not be read."""
        self._adopt_links()
        self._adopt_results()

    def numbered(self, number: int) -> SchoolClass | None:
        known, problem = Kept(self._site, f"{_ABOUT}{number}", SchoolClass.from_text).load()
        self.problem = problem or self.problem
        return known

    def of(self, link: ClassLink) -> SchoolClass:
        """A link's class. One that was made in another browser has no name here."""
        return self.numbered(link.class_number) or SchoolClass(replace(link, room=None))

    def every(self) -> list[SchoolClass]:
        """By name, with 2-9 before 2-10."""
        numbers = (key.removeprefix(_ABOUT) for key in self._site.stored_under(_ABOUT))
        found = filter(None, (self.numbered(int(number)) for number in numbers if number.isdecimal()))
        return sorted(found, key=lambda one: (not one.name, _padded(one.name), one.number))

    def last_chosen(self, unit: str | None) -> SchoolClass | None:
        """The class that the teacher last worked with or, if that is taking another unit, one that is not."""
        numbered = [one for one in self.every() if one.number]
        fitting = [one for one in numbered if unit is None or one.link.unit in (None, unit)]
        chosen = [one for one in fitting if str(one.number) == self._site.stored(_CHOSEN)]
        return next(iter(chosen or fitting), None)

    def choose(self, link: ClassLink, lesson_name: str) -> None:
        self.save(replace(self.of(link), lesson=lesson_name))
        self._site.store(_CHOSEN, str(link.class_number))

    def free_number(self) -> int:
        taken = {one.number for one in self.every()}
        drawn = SystemRandom().sample(range(1, MOST_CLASSES + 1), len(taken) + 1)
        return next(number for number in drawn if number not in taken)

    def save(self, school_class: SchoolClass) -> None:
        self._site.store(f"{_ABOUT}{school_class.number}", school_class.to_text())

    def edit(self, school_class: SchoolClass, **changes: Any) -> None:
        edited = max(int(time.time() * 1000), school_class.edited + 1)
        self.save(replace(school_class, **changes, edited=edited))

    def remove(self, number: int) -> None:
        """Erase a class and all its results."""
        for key in self._site.stored_under("classroom/"):
            found = _OF_A_CLASS.fullmatch(key)
            if key == f"{_ABOUT}{number}" or (found and int(found[2]) == number):
                self._site.store(key, None)

    def _adopt_links(self) -> None:
        """Earlier releases kept a list of links for each lesson and unit, the latest first. Each is a class."""
        for key in self._site.stored_under(_LINKS):
            if key.endswith("/unreadable"):
                continue
            links, problem = Kept(self._site, key, _read_links).load()
            self.problem = problem or self.problem
            for link in reversed(links or []):
                self.choose(link, "" if link.unit else key.removeprefix(_LINKS))
            self._site.store(key, None)
            for link in links or []:
                self._adopt_room(link.class_number)

    def _adopt_results(self) -> None:
        """Results that no link led to get a class too."""
        for key in self._site.stored_under("classroom/"):
            if (found := _OF_A_CLASS.fullmatch(key)) and self._site.stored(_ABOUT + found[2]) is None:
                self.save(SchoolClass(ClassLink(class_number=int(found[2])), lesson=found[1] or ""))
                self._adopt_room(int(found[2]))

    def _adopt_room(self, number: int) -> None:
        """Earlier releases kept a room with each live lesson and class game. One that is open is preferred."""
        for key, text in self._site.stored_under("classroom/").items():
            if re.fullmatch(rf"classroom/(live|together)/.*/{number}", key):
                with suppress(OddsboardError, AttributeError):
                    old, known = files.parse_json(text), self.of(ClassLink(class_number=number))
                    is_open = bool(old.get("on") or old.get("voting"))
                    if old.get("code") and (is_open or not known.link.room):
                        self.save(replace(known, link=replace(known.link, room=old["code"]), live=is_open))


def _read_links(text: str) -> list[ClassLink]:
    return [ClassLink.read(line) for line in text.split("\n")]


def _padded(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name.casefold())
