"""Notices that a class's results, or the class itself, are under another link than the one on show."""

from __future__ import annotations

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink, kept_links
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
EARLIER_CLASS = Text(
    "This is link no. {number}. Your latest is no. {latest}.",
    "지금 보는 것은 {number}번 링크입니다. 가장 최근 링크는 {latest}번입니다.",
)
OPEN_LATEST = Text("Open the latest class", "최근 학급 열기")


def under_other_settings(host: PageSite, link: ClassLink, lesson: Lesson) -> list[Node]:
    """A notice for each other setting with results. Other settings give other chances, so they are pooled apart."""
    notices = []
    for variant in range(lesson.variant_count()):
        other = lesson.of_variant(variant)
        pool, _ = kept_class(host, link, other).load() if variant != lesson.variant else (None, None)
        if pool and pool.entries:
            said = RESULTS_ELSEWHERE(count=len(pool.entries), settings=other.settings)
            notices.append(_leading_to(link.with_settings_of(other), lesson, said, SHOW_THEM))
    return notices


def later_class(host: PageSite, link: ClassLink, lesson: Lesson) -> Node | None:
    """A notice that the teacher has a newer link. Back can lead to the projector of the class before."""
    links, _ = kept_links(host, link, lesson.name).load()
    if not links or link.class_number not in {old.class_number for old in links[1:]}:
        return None
    said = EARLIER_CLASS(number=link.class_number, latest=links[0].class_number)
    return _leading_to(links[0], lesson, said, OPEN_LATEST)


def _leading_to(link: ClassLink, lesson: Lesson, said: Text, label: Text) -> Node:
    return controls.notice([said, " ", h("a", label, href=link.href(f"teach/{lesson.name}/class"))], "info")
