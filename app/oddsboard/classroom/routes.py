"""The classroom's addresses. Each may carry a teacher's link as its query.

lessons, lessons/NAME · practice/NAME/SET · design · together/GAME, vote · lab, lab/GAME · dice
teach/NAME, and below it class, worksheet, key, guide, practice/SET and practice-key/SET

A page is imported only when its address is opened, so that a pupil does not wait for the teacher's pages.
"""

from __future__ import annotations

from dataclasses import replace

from oddsboard import games
from oddsboard.classroom import house_rules, lessons, words
from oddsboard.classroom.link import ClassLink, kept_links
from oddsboard.classroom.parts import STYLES
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node
from oddsboard_widgets.page import Page

NO_SUCH_PAGE = Text("There is no page {path}.", "없는 페이지입니다: {path}")
CITY_IS_HIDDEN = Text(
    "This class's link leaves out City.", "이 학급의 링크에서는 도시 게임을 쓸 수 없습니다."
)

_FOR_PUPILS = ("lessons", "practice", "design", "vote")
"""These routes, the projector and the sheets speak the link's language."""


class OverviewPage(Page):
    """The list of lessons."""

    styles = STYLES

    def __init__(self, link: ClassLink) -> None:
        from oddsboard.classroom.overview import lesson_list

        super().__init__()
        self._list = lesson_list(link)

    def render(self) -> Node:
        return self._list


def page_for(route: str, host: PageSite) -> Page:
    """The page at an address, in the language that it should speak."""
    path, _, query = route.partition("?")
    link = ClassLink.read(query)
    parts = path.lower().strip("/. ").split("/")
    page = _page(parts, host, replace(link, room=None) if parts[0] == "teach" else link)
    for_pupils = parts[0] in _FOR_PUPILS
    if for_pupils and link.language not in (None, host.settings.language) and not _made_here(link, host):
        host.settings.language = link.language
    for_the_class = for_pupils or parts[0] == "together" or (parts[0] == "teach" and len(parts) > 2)
    page.language = (for_the_class and link.language) or host.settings.language
    return page


def _offered(game: str, link: ClassLink) -> type[house_rules.HouseRules]:
    """A game's rules, if both the site and the link have that game."""
    games.named(game)
    if house_rules.KINDS[game] not in house_rules.here(link.hide_city):
        raise OddsboardError(CITY_IS_HIDDEN)
    return house_rules.KINDS[game]


def _made_here(link: ClassLink, host: PageSite) -> bool:
    """Whether it is the teacher who is trying the link, whose own language must stay."""
    made = (kept_links(host, link, kind.name).load()[0] or () for kind in lessons.every())
    return any(link.class_number == own.class_number for links in made for own in links)


def _page(parts: list[str], host: PageSite, link: ClassLink) -> Page:
    match parts:
        case ["lessons" | "teach"]:
            return OverviewPage(link)
        case ["lessons", name]:
            from oddsboard.classroom.pupil.page import LessonPage

            return LessonPage(host, link, link.lesson(lessons.named(name)))
        case ["teach", *_]:
            return _teachers_page(parts, host, link)
        case ["practice", name, *number]:
            from oddsboard.classroom.practice.page import PracticePage, set_number

            return PracticePage(host, link, lessons.named(name), set_number(number, link))
        case ["design", *below]:
            from oddsboard.classroom.design import page as designer

            return designer.page(host, link, below)
        case ["dice"]:
            from oddsboard.classroom.sheets import dice

            return dice.page(link)
        case ["lab"]:
            return _page(["lab", house_rules.here(link.hide_city)[0].game], host, link)
        case ["lab", game] if game in house_rules.KINDS:
            from oddsboard.classroom.lab.page import LabPage

            return LabPage(host, link, _offered(game, link))
        case ["together", game] if game in house_rules.KINDS:
            from oddsboard.classroom.class_game.together import Together

            return Together(host, link, _offered(game, link).game).screen
        case ["vote"]:
            from oddsboard.classroom.class_game.vote import VotePage

            return VotePage(host, link)
    raise _no_such_page(parts)


def _teachers_page(parts: list[str], host: PageSite, link: ClassLink) -> Page:
    from oddsboard.classroom.practice import page as practice
    from oddsboard.classroom.projector.page import ProjectorPage
    from oddsboard.classroom.projector.words import SECTIONS
    from oddsboard.classroom.sheets import page as sheets
    from oddsboard.classroom.teacher.page import TeacherPage

    match parts[1:]:
        case [name]:
            return TeacherPage(host, link, lessons.named(name))
        case [name, "class"]:
            return ProjectorPage(host, link, link.lesson(lessons.named(name)))
        case [name, "class", section, page] if section in SECTIONS and page.isdecimal() and len(page) < 4:
            return ProjectorPage(host, link, link.lesson(lessons.named(name)), (section, int(page) - 1))
        case [name, sheet] if sheet in words.SHEETS:
            return sheets.page(host, link, link.lesson(lessons.named(name)), sheet)
        case [name, sheet, *number] if sheet in practice.SHEETS:
            return practice.printed(host, link, lessons.named(name), sheet, practice.set_number(number, link))
    raise _no_such_page(parts)


def _no_such_page(parts: list[str]) -> OddsboardError:
    return OddsboardError(NO_SUCH_PAGE(path=brief("/".join(parts))))
