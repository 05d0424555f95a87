"""The teacher's link: what it fixes for a class, as the query of a route. docs/formats.md lists the keys."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from oddsboard.classroom import house_rules, lessons, units
from oddsboard.classroom.lesson import KNOBS, Lesson
from oddsboard.classroom.stored import Kept, PageSite
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import LANGUAGES

LINK_FORMAT = 1
MOST_CLASSES = 99_999

_KEYS = ("v", "lang", "class", "exact", "city", "dice", "die", "unit", "live", *house_rules.PARAMETERS)
_TRACKERS = ("utm_", "fbclid", "gclid", "authuser")
"""What chat and mail programs add to an address."""


@dataclass(frozen=True)
class ClassLink:
    """The settings that a teacher gives a class."""

    language: str | None = None
    class_number: int = 0
    """Tells one class's link from the next. It seeds the dice that a class shares."""
    hide_exact: bool = False
    """Whether the explanation, and the exact values with it, wait for the teacher's number."""
    hide_city: bool = False
    same_dice: bool = False
    die: int = 1
    rules: Mapping[str, Any] = field(default_factory=dict)
    show_exact: bool = False
    """Whether exact values show from the first roll. Otherwise they come with the explanation."""
    unit: str | None = None
    """With one, the list of lessons is that unit's four periods."""
    room: str | None = None
    """The code of the live class that a pupil joins."""

    @classmethod
    def read(cls, query: str) -> ClassLink:
        pairs = parse_qsl(query[:2000].replace("&amp;", "&").rstrip(".,)>\"' "), keep_blank_values=True)
        given = {key.lower(): value for key, value in pairs if not key.lower().startswith(_TRACKERS)}
        if house_rules.whole_in("v", given.get("v", "1"), 1, 10**6) > LINK_FORMAT:
            raise OddsboardError(engine_words.NEWER_VERSION)
        fields = Fields(given, _KEYS)
        exact = fields.choice("exact", ("shown", "hidden")) if "exact" in fields else None
        return cls(
            language=fields.choice("lang", LANGUAGES) if "lang" in fields else None,
            class_number=house_rules.whole_in("class", given.get("class", "0"), 0, MOST_CLASSES),
            hide_exact=exact == "hidden",
            show_exact=exact == "shown",
            unit=fields.choice("unit", units.UNITS) if "unit" in fields else None,
            room=fields.string("live", 20) if "live" in fields else None,
            hide_city=fields.choice("city", ("shown", "hidden"), default="shown") == "hidden",
            same_dice=fields.choice("dice", ("own", "same"), default="own") == "same",
            die=house_rules.whole_in("die", given.get("die", "1"), 1, KNOBS["die"][-1]),
            rules={
                name: house_rules.read_rule(name, given[name])
                for name in house_rules.PARAMETERS
                if name in given
            },
        )

    @property
    def query(self) -> str:
        """The link as a query, without what is as usual."""
        keys = {
            "lang": self.language,
            "class": self.class_number,
            "exact": "hidden" if self.hide_exact else self.show_exact and "shown",
            "city": self.hide_city and "hidden",
            "dice": self.same_dice and "same",
            "die": self.die != 1 and self.die,
            "unit": self.unit,
            "live": self.room,
        }
        pairs = [(key, value) for key, value in keys.items() if value]
        pairs += [
            (name, str(self.rules[name]).lower()) for name in house_rules.PARAMETERS if name in self.rules
        ]
        return urlencode([("v", LINK_FORMAT), *pairs]) if pairs else ""

    def route(self, path: str) -> str:
        return f"{path}?{self.query}" if self.query else path

    def href(self, path: str) -> str:
        return f"#/{self.route(path)}"

    def next_die(self) -> ClassLink:
        return replace(self, die=self.die % len(KNOBS["die"]) + 1)

    def lesson(self, kind: type[Lesson]) -> Lesson:
        return kind(self.rules, die=self.die, city=not self.hide_city)

    def with_settings_of(self, lesson: Lesson) -> ClassLink:
        """This link with the settings that decide that lesson's chances."""
        knobs = lesson.knob_values()
        rules = {**self.rules, **{name: knobs[name] for name in knobs.keys() & house_rules.PARAMETERS}}
        hide_city = not knobs.get("city", not self.hide_city)
        return replace(self, rules=rules, die=knobs.get("die", self.die), hide_city=hide_city)

    def answer_number(self, lesson: Lesson | type[Lesson]) -> str:
        """What the teacher announces to let pupils see the exact answers. It is a courtesy lock, not a secret."""
        return str(100 + crc32(f"{lesson.name}/{self.class_number}".encode()) % 900)

    def opens_with(self, number: str) -> bool:
        """Whether this is the class's answer number. That of any of its lessons opens them all."""
        return number in map(self.answer_number, lessons.every())


def kept_links(host: PageSite, link: ClassLink, lesson_name: str) -> Kept[list[ClassLink]]:
    """The links that this browser has made for a lesson, or for the unit of this link, the latest first."""
    name = f"unit-{link.unit}" if link.unit else lesson_name
    return Kept(host, f"classroom/link/{name}", lambda text: [*map(ClassLink.read, text.split("\n"))])
