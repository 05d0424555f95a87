"""The classroom's addresses. Each may carry a teacher's link as its query.

lessons, lessons/NAME · practice/NAME/SET · design · together/GAME, vote · lab, lab/GAME · dice · classes
teach/NAME, and below it class, the packs pupils/SET and teacher/SET, and each of their sheets

A page is imported only when its address is opened, so that a pupil does not wait for the teacher's pages.
"""

from __future__ import annotations

from oddsboard import games
from oddsboard.classroom import house_rules, lessons
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.rooms import PupilsRoom
from oddsboard.classroom.parts import STYLES
from oddsboard.classroom.stored import PageSite
from oddsboard.classroom.words import SECTIONS
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.page import Page

NO_SUCH_PAGE = Text("There is no page {path}.", "없는 페이지입니다: {path}")
GAME_IS_HIDDEN = Text("This class's link leaves out {game}.", "이 학급의 링크에서 뺀 게임입니다: {game}")

_FOR_PUPILS = ("lessons", "practice", "design", "vote")
"""These routes, the projector and the sheets speak the link's language."""


class OverviewPage(Page):
    """The list of lessons. While a class is live, it leads to the page that the class is on."""

    styles = STYLES

    def __init__(self, site: PageSite, link: ClassLink) -> None:
        from oddsboard.classroom.overview import lesson_list

        super().__init__()
        self._list, self._joined = lesson_list(link), PupilsRoom(site, link, self.refresh)

    def on_hello(self) -> None:
        super().on_hello()
        self._joined.join()

    def close(self) -> None:
        self._joined.leave()
        super().close()

    def render(self) -> Node:
        way = self._joined.way_to_the_class()
        return h("div", way and h("div", way, class_="column overview"), self._list)


def page_for(route: str, site: PageSite) -> Page:
    """The page at an address, in the language that it should speak."""
    path, _, query = route.partition("?")
    link = ClassLink.read(query)
    parts = path.lower().strip("/. ").split("/")
    page = _page(parts, site, link)
    for_pupils = parts[0] in _FOR_PUPILS
    is_new = for_pupils and link.language not in (None, site.settings.language)
    # A teacher who tries the link keeps their own language.
    if is_new and not (link.class_number and Classes(site).numbered(link.class_number)):
        site.settings.language = link.language
    for_the_class = for_pupils or parts[0] in ("together", "dice") or (parts[0] == "teach" and len(parts) > 2)
    page.language = (for_the_class and link.language) or site.settings.language
    return page


def _offered(game: str, link: ClassLink) -> str:
    """A game's name, if both the site and the link have that game."""
    spec = games.spec_named(game)
    if game not in link.games:
        from oddsboard.screen.box import box_of

        raise OddsboardError(GAME_IS_HIDDEN(game=box_of(spec).title))
    return game


def _page(parts: list[str], site: PageSite, link: ClassLink) -> Page:
    match parts:
        case ["lessons" | "teach"]:
            return OverviewPage(site, link)
        case ["lessons", name]:
            from oddsboard.classroom.pupil.page import LessonPage

            return LessonPage(site, link, link.lesson(lessons.named(name)))
        case ["teach", *_]:
            return _teachers_page(parts, site, link)
        case ["practice", name, *number]:
            from oddsboard.classroom.practice.page import PracticePage, set_number

            return PracticePage(site, link, lessons.named(name), set_number(number, link))
        case ["design", *below]:
            from oddsboard.classroom.design import page as designer

            return designer.page(site, link, below)
        case ["dice"]:
            from oddsboard.classroom.sheets import dice

            return dice.page(link)
        case ["lab"]:
            return _page(["lab", link.games[0]], site, link)
        case ["lab", game] if game in games.BUILT_IN:
            from oddsboard.classroom.lab.page import LabPage

            return LabPage(site, link, house_rules.of_game(_offered(game, link)))
        case ["together", game] if game in games.BUILT_IN:
            from oddsboard.classroom.class_game.together import Together

            return Together(site, link, _offered(game, link)).screen
        case ["classes", *carried]:
            from oddsboard.classroom.teacher.classes_page import ClassesPage

            return ClassesPage(site, carried)
        case ["vote"]:
            from oddsboard.classroom.class_game.vote import VotePage

            return VotePage(site, link)
    raise _no_such_page(parts)


def _teachers_page(parts: list[str], site: PageSite, link: ClassLink) -> Page:
    from oddsboard.classroom.teacher import packs

    match parts[1:]:
        case [name]:
            from oddsboard.classroom.teacher.page import TeacherPage

            return TeacherPage(site, link, lessons.named(name))
        case [name, "class", *slide]:
            return _projector(site, link, lessons.named(name), slide)
        case [name, sheet, *number] if sheet in packs.PRINTABLE:
            return packs.printed(site, link, lessons.named(name), sheet, number)
    raise _no_such_page(parts)


def _projector(site: PageSite, link: ClassLink, kind: type[Lesson], slide: list[str]) -> Page:
    from oddsboard.classroom.projector.page import ProjectorPage

    match slide:
        case []:
            opening = None
        case [section, page] if section in SECTIONS and page.isdecimal() and len(page) < 4:
            opening = section, int(page) - 1
        case _:
            raise _no_such_page(["teach", kind.name, "class", *slide])
    if link.class_number:
        Classes(site).choose(link, kind.name)
    return ProjectorPage(site, link, link.lesson(kind), opening)


def _no_such_page(parts: list[str]) -> OddsboardError:
    return OddsboardError(NO_SUCH_PAGE(path=brief("/".join(parts))))
