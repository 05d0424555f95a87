"""The teacher's link: what it fixes for a class, as the query of a route. docs/formats.md lists the keys."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from oddsboard import games
from oddsboard.classroom import house_rules, lessons, units
from oddsboard.classroom.lesson import KNOBS, Lesson
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import LANGUAGES
from oddsboard.engine.words import NEWER_VERSION

LINK_FORMAT = 1
MOST_CLASSES = 99_999

_KEYS = ("v", "lang", "class", "exact", "dice", "die", "unit", "live", *games.BUILT_IN)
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
    left_out: frozenset[str] = frozenset()
    """The games that these pupils are too young for."""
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
            raise OddsboardError(NEWER_VERSION)
        rules = house_rules.in_order(given.keys() - _KEYS)
        if given.keys() - {*_KEYS, *rules}:  # the refusal names the nearest of all keys
            rules = [name for kind in house_rules.of_every_game() for name in kind.labels]
        fields = Fields(given, [*_KEYS, *rules])
        shown = {game: fields.choice(game, ("shown", "hidden"), default="shown") for game in games.BUILT_IN}
        exact = fields.choice("exact", ("shown", "hidden")) if "exact" in fields else None
        return cls(
            language=fields.choice("lang", LANGUAGES) if "lang" in fields else None,
            class_number=house_rules.whole_in("class", given.get("class", "0"), 0, MOST_CLASSES),
            hide_exact=exact == "hidden",
            show_exact=exact == "shown",
            unit=fields.choice("unit", units.UNITS) if "unit" in fields else None,
            room=fields.string("live", 20) if "live" in fields else None,
            left_out=frozenset(game for game in shown if shown[game] == "hidden"),
            same_dice=fields.choice("dice", ("own", "same"), default="own") == "same",
            die=house_rules.whole_in("die", given.get("die", "1"), 1, KNOBS["die"][-1]),
            rules={name: house_rules.read_rule(name, given[name]) for name in rules},
        )

    @property
    def query(self) -> str:
        """The link as a query, without what is as usual."""
        keys = {
            "lang": self.language,
            "class": self.class_number,
            "exact": "hidden" if self.hide_exact else self.show_exact and "shown",
            **dict.fromkeys(sorted(self.left_out), "hidden"),
            "dice": self.same_dice and "same",
            "die": self.die != 1 and self.die,
            "unit": self.unit,
            "live": self.room,
        }
        pairs = [(key, value) for key, value in keys.items() if value]
        pairs += [(name, str(self.rules[name]).lower()) for name in house_rules.in_order(self.rules)]
        return urlencode([("v", LINK_FORMAT), *pairs]) if pairs else ""

    def route(self, path: str) -> str:
        return f"{path}?{self.query}" if self.query else path

    def href(self, path: str) -> str:
        return f"#/{self.route(path)}"

    def entrance(self, lesson_name: str) -> str:
        """The route that pupils are given: one for all the periods of a unit, or else the lesson's."""
        return self.route("lessons" if self.has_in_unit(lesson_name) else f"lessons/{lesson_name}")

    def key(self, folder: str, lesson: Lesson) -> str:
        """Where the browser keeps something of this class's, for one setting of a lesson."""
        return f"classroom/{folder}/{lesson.name}/{lesson.variant}/{self.class_number}"

    def has_in_unit(self, lesson_name: str) -> bool:
        return self.unit is not None and lesson_name in units.UNITS[self.unit].lesson_names

    def next_die(self) -> ClassLink:
        return replace(self, die=self.die % len(KNOBS["die"]) + 1)

    @property
    def games(self) -> list[str]:
        """The site's games, less those that are left out, unless no other would be left."""
        return [game for game in games.names() if game not in self.left_out] or games.names()

    def lesson(self, kind: type[Lesson]) -> Lesson:
        return kind.for_class(self.rules, self.die, self.games)

    def with_settings_of(self, lesson: Lesson) -> ClassLink:
        """This link with the settings that decide that lesson's chances."""
        knobs = lesson.knob_values()
        rules = {**self.rules, **{name: knobs[name] for name in house_rules.in_order(knobs)}}
        left_out = {game for game in games.BUILT_IN if not knobs.get(game, game not in self.left_out)}
        return replace(self, rules=rules, die=knobs.get("die", self.die), left_out=frozenset(left_out))

    def answer_number(self, lesson: Lesson | type[Lesson]) -> str:
        """What the teacher announces to let pupils see the exact answers. It is a courtesy lock, not a secret."""
        return str(100 + crc32(f"{lesson.name}/{self.class_number}".encode()) % 900)

    def opens_with(self, number: str) -> bool:
        """Whether this is the class's answer number. That of any of its lessons opens them all."""
        return number in map(self.answer_number, lessons.every())
