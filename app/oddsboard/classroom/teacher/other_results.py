"""Notices that a class has results under other settings than those on show."""

from __future__ import annotations

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.results.inbox import kept_class
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h

RESULTS_ELSEWHERE = Text(
    "This class has {count} {count:result|results} made with {settings}. Other settings are pooled apart.",
    "이 학급에는 다른 설정({settings})으로 모은 결과가 {count}개 있습니다. 설정이 다르면 따로 모읍니다.",
)
SHOW_THEM = Text("Show those results", "그 결과 보기")


def under_other_settings(site: PageSite, link: ClassLink, lesson: Lesson) -> list[Node]:
    """A notice for each other setting with results. Other settings give other chances, so they are pooled apart."""
    notices = []
    for variant in range(lesson.variant_count()):
        other = lesson.of_variant(variant)
        pool, _ = kept_class(site, link, other).load() if variant != lesson.variant else (None, None)
        if pool and pool.entries:
            said = RESULTS_ELSEWHERE(count=len(pool.entries), settings=other.settings)
            href = link.with_settings_of(other).href(f"teach/{lesson.name}/class")
            notices.append(controls.notice([said, " ", h("a", SHOW_THEM, href=href)], "info"))
    return notices
