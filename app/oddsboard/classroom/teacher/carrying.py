"""All of a teacher's classes as one text, in a file or a link: the way to another computer, and the backup.

A browser remembers the fingerprints of the results that it has sent or received. So a merge knows which of two
versions came from the other, and a correction is carried as well as an addition.
"""

from __future__ import annotations

import json
from dataclasses import replace
from datetime import date

from oddsboard.classroom.classes import Classes, SchoolClass
from oddsboard.classroom.results.codes import VARIANTS
from oddsboard.classroom.stored import Kept, PageSite, read_stored
from oddsboard.classroom.teacher.taught import FOLDERS, Taught, all_taught
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text
from oddsboard.storage import files
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

NOT_CLASSES = Text(
    "This is not a file of classes. Save one from My classes.",
    "학급 파일이 아닙니다. ‘내 학급’에서 저장한 파일을 여세요.",
)
MERGED = Text(
    "New classes: {classes}. Lessons with new results: {lessons}.",
    "새 학급 {classes}개, 결과가 새로 들어온 수업 {lessons}개입니다.",
)
MERGED_BOTH = Text(
    "{merged} {count} had changed on both computers, so each group keeps its result with more trials.",
    "{merged} 그중 {count}개는 두 컴퓨터에서 모두 바뀌어, 모둠마다 시행 횟수가 더 많은 결과를 남겼습니다.",
)
ONLY_HERE = Text(
    "The latest results are only in this browser, which may erase them.",
    "최근 결과가 이 브라우저에만 있습니다. 브라우저가 지울 수도 있습니다.",
)
SAVE_FILE = Text("Save my classes", "학급 파일 저장")

CLASSES_FORMAT = 1
KIND = "oddsboard classes"
MOST_CARRIED = 1000


def _carried(site: PageSite) -> Kept[list[int]]:
    return Kept(site, "classroom/carried", lambda text: _fingerprints(read_stored(text, 1, ["carried"])))


def _fingerprints(fields: Fields) -> list[int]:
    return fields.wholes("carried", 0, 2**32, range(MOST_CARRIED + 1))


def _note_carried(site: PageSite, fingerprints: list[int]) -> list[int]:
    earlier = [one for one in _carried(site).load()[0] or [] if one not in fingerprints]
    carried = [*earlier, *fingerprints][-MOST_CARRIED:]
    _carried(site).save(json.dumps({"format": 1, "carried": carried}))
    return carried


def pack(site: PageSite) -> str:
    """The classes as a text. A room stays behind, as only the browser that made it can open it."""
    every, _ = all_taught(site)
    classes = [
        {
            "about": replace(one, link=replace(one.link, room=None), live=False, ended=0).to_text(),
            "lessons": [
                {"lesson": taught.lesson.name, "settings": taught.lesson.variant, **taught.texts}
                for taught in every
                if taught.class_number == one.number
            ],
        }
        for one in Classes(site).every()
    ]
    carried = _note_carried(site, [taught.fingerprint for taught in every])
    data = {"kind": KIND, "format": CLASSES_FORMAT, "classes": classes, "carried": carried}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _unpack(text: str) -> tuple[list[SchoolClass], list[Taught], list[int]]:
    if KIND not in text[:100]:
        raise OddsboardError(NOT_CLASSES)
    stored, classes, every = read_stored(text, CLASSES_FORMAT, ("kind", "classes", "carried")), [], []
    for row in stored.tables("classes", ("about", "lessons"), range(1000)):
        classes.append(SchoolClass.from_text(row.string("about", files.LARGEST_FILE)))
        for one in row.tables("lessons", ("lesson", "settings", *FOLDERS), range(1000)):
            texts = {folder: one.string(folder, files.LARGEST_FILE) for folder in FOLDERS}
            every.append(
                Taught.read(
                    one.string("lesson"), one.whole("settings", 0, VARIANTS), classes[-1].number, texts
                )
            )
    return classes, every, _fingerprints(stored)


def merge(site: PageSite, text: str) -> Text:
    """Take in a text that `pack` gave, whole or not at all, and say what was new."""
    their_classes, their_lessons, they_carried = _unpack(text)
    classes, carried_here = Classes(site), _carried(site).load()[0] or []
    ours = {taught.place: taught for taught in all_taught(site)[0]}
    newer, joined = [], []
    for theirs in their_lessons:
        mine = ours.get(theirs.place)
        if mine is None or (mine.fingerprint != theirs.fingerprint and mine.fingerprint in they_carried):
            newer.append(theirs)
        elif theirs.fingerprint not in (mine.fingerprint, *carried_here):
            joined.append(mine.joined_with(theirs))
    added = 0
    for other in their_classes:
        known = classes.numbered(other.number)
        if known is None:
            added += 1
            classes.save(other)
        elif other.edited > known.edited:
            link = replace(other.link, room=known.link.room)
            classes.save(replace(known, link=link, name=other.name, edited=other.edited))
    for taught in (*newer, *joined):
        taught.save(site)
    _note_carried(site, they_carried)
    merged = MERGED(classes=added, lessons=len(newer) + len(joined))
    return MERGED_BOTH(merged=merged, count=len(joined)) if joined else merged


class Backup:
    """A part of a page, which offers the file while there are results that no file holds."""

    def __init__(self, page: Page, site: PageSite) -> None:
        self._page, self._site = page, site

    def on_save_classes(self) -> None:
        name = f"oddsboard-classes-{date.today()}.json"
        self._page.cue(cues.download(name, pack(self._site).encode(), "application/json"))

    def button(self) -> Node:
        return button([icon("download"), SAVE_FILE], "save_classes")

    def is_due(self) -> bool:
        carried = _carried(self._site).load()[0] or []
        return any(taught.fingerprint not in carried for taught in all_taught(self._site)[0])

    def offer(self) -> Node | None:
        if not self.is_due():
            return None
        return h("div", controls.notice(ONLY_HERE, "info"), self.button(), class_="row backup", key="backup")
