"""All that one class has given in one lesson: its pool, its live groups, and the predictions that it called out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from zlib import crc32

from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.roster import Roster
from oddsboard.classroom.presentation import MOST_PREDICTIONS, Presentation
from oddsboard.classroom.progress import QUESTIONS
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h

CANNOT_READ = Text(
    "Some results cannot be read ({key}). {cause}", "읽을 수 없는 결과가 있습니다({key}). {cause}"
)
RESULTS_ELSEWHERE = Text(
    "This class has {count} {count:result|results} made with {settings}. Other settings are pooled apart.",
    "이 학급에는 다른 설정({settings})으로 모은 결과가 {count}개 있습니다. 설정이 다르면 따로 모읍니다.",
)
SHOW_THEM = Text("Show those results", "그 결과 보기")

FOLDERS = ("class", "live", "presentation")
_KEY = re.compile(rf"classroom/({'|'.join(FOLDERS)})/([^/]+/\d+/\d+)")


@dataclass(frozen=True)
class Taught:
    """One lesson of one class, under one setting of the lesson's chances."""

    lesson: Lesson
    class_number: int
    pool: Pool
    roster: Roster
    shown: Presentation

    @classmethod
    def read(cls, lesson_name: str, variant: int, class_number: int, texts: Mapping[str, str]) -> Taught:
        """`texts` are those that the projector stores, by their folders."""
        lesson = lessons.named(lesson_name).of_variant(variant)
        return cls(
            lesson,
            class_number,
            Pool.from_text(texts["class"]) if "class" in texts else Pool(),
            Roster.from_text(texts["live"], lesson) if "live" in texts else Roster(lesson),
            Presentation.from_text(texts["presentation"]) if "presentation" in texts else Presentation(),
        )

    @property
    def texts(self) -> dict[str, str]:
        return {
            "class": self.pool.to_text(),
            "live": self.roster.to_text(),
            "presentation": self.shown.to_text(),
        }

    @property
    def place(self) -> str:
        return f"{self.lesson.name}/{self.lesson.variant}/{self.class_number}"

    @property
    def predictions(self) -> list[float]:
        return self.roster.predictions(self.pool, self.shown.predictions)

    @cached_property
    def fingerprint(self) -> int:
        """It changes with what the class has given, and not with what the projector shows."""
        answers = [sorted(self.roster.answers(self.pool, n).items()) for n in range(QUESTIONS)]
        return crc32(f"{self.place} {self.pool.to_text()} {self.predictions} {answers}".encode())

    def joined_with(self, other: Taught) -> Taught:
        """Every group once. Of two results of one group, that with more trials stays, or else this one's."""
        entries = dict(self.pool.by_place)
        for entry in other.pool.entries:
            if entry.place not in entries or entry.tally.trials > entries[entry.place].tally.trials:
                entries[entry.place] = entry
        roster = copy(self.roster)
        roster.include(other.roster)
        called_out = Counter(self.shown.predictions) | Counter(other.shown.predictions)
        shown = replace(self.shown, predictions=[*called_out.elements()][:MOST_PREDICTIONS])
        return replace(
            self, pool=Pool.of(entries.values()).with_answers(*other.pool.entries), roster=roster, shown=shown
        )

    def save(self, site: PageSite) -> None:
        for folder, text in self.texts.items():
            site.store(f"classroom/{folder}/{self.place}", text)


@lru_cache(maxsize=100)
def _stored_at(place: str, *texts: tuple[str, str]) -> Taught:
    """The teacher's pages ask at every key that is typed, and a live class is slow to read."""
    name, variant, number = place.split("/")
    return Taught.read(name, int(variant), int(number), dict(texts))


def all_taught(site: PageSite, below: str = "") -> tuple[list[Taught], Text | None]:
    """Every lesson in which a class has given something, in the lessons' order, and what could not be read."""
    texts: dict[str, dict[str, str]] = {}
    for key, text in site.stored_under("classroom/").items():
        if (found := _KEY.fullmatch(key)) and found[2].startswith(below):
            texts.setdefault(found[2], {})[found[1]] = text
    every, problem = [], None
    for place in texts:
        try:
            every.append(_stored_at(place, *texts[place].items()))
        except OddsboardError as error:
            problem = CANNOT_READ(key=place, cause=error.text)
    given = [taught for taught in every if taught.pool.entries or taught.predictions]
    return sorted(given, key=lambda taught: (taught.lesson.number, taught.lesson.variant)), problem


def under_other_settings(site: PageSite, link: ClassLink, lesson: Lesson) -> list[Node]:
    """A notice for each other setting with results. Other settings give other chances, so they are pooled apart."""
    notices = []
    for taught in all_taught(site, f"{lesson.name}/")[0]:
        other, count = taught.lesson, len(taught.pool.entries)
        if count and taught.class_number == link.class_number and other.variant != lesson.variant:
            said = RESULTS_ELSEWHERE(count=count, settings=other.settings)
            href = link.with_settings_of(other).href(f"teach/{lesson.name}/class")
            notices.append(controls.notice([said, " ", h("a", SHOW_THEM, href=href)], "info"))
    return notices
