"""My classes: each with its way on, what each understood, and the file or link that carries them all."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oddsboard import games
from oddsboard.classroom import lessons, units, words
from oddsboard.classroom.classes import Classes, SchoolClass
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES, ClassPage, file_button
from oddsboard.classroom.stored import PageSite
from oddsboard.classroom.teacher import carrying, understanding
from oddsboard.classroom.teacher.naming import NEW_CLASS, Naming, too_old_for
from oddsboard.classroom.teacher.taught import all_taught
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.screen.box import box_of
from oddsboard.storage import files, links
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

UNDERSTOOD = Text("What each class understood", "학급별 이해도")
NOTHING_YET = Text(
    "Predictions and first answers will show here, from a live class or from the groups' result codes.",
    "실시간 수업을 하거나 모둠의 결과 코드를 입력하면 예상과 처음 고른 답이 여기에 나옵니다.",
)
PREPARE = Text("Prepare", "수업 준비")
TOGETHER = Text("Play as a class: {game}", "반 전체가 함께: {game}")
REMOVE = Text("Remove {name}", "{name} 삭제")
REMOVE_WARNING = Text(
    "This erases the class and all its results in this browser.",
    "이 브라우저에 있는 이 학급과 그 결과가 모두 지워집니다.",
)
ERASE = Text("Erase the class", "학급 지우기")
CARRY = Text("To another computer, and back", "다른 컴퓨터로 옮기기")
CARRY_HOW = Text(
    "The file and the link each hold all your classes and their results. Opening one adds what is new, and doubles nothing.",
    "파일과 링크에는 모든 학급과 결과가 들어 있습니다. 열면 새로운 것만 더해지고, 같은 것이 두 번 들어가지 않습니다.",
)
OPEN_FILE = Text("Open a file of classes", "학급 파일 열기")
COPY_CLASSES = Text("Copy them as a link", "링크로 복사")
LINK_COPIED = Text(
    "Copied. Open the link on the other computer.", "복사했습니다. 다른 컴퓨터에서 이 링크를 여세요."
)

LINK_FORMAT = "1"


class ClassesPage(ClassPage):
    styles = (*STYLES, ("oddsboard.classroom.teacher", "teacher.css"))

    def __init__(self, site: PageSite, carried: list[str]) -> None:
        """`carried` is the rest of a link that holds classes: its format and its data."""
        super().__init__(site, ClassLink())
        self.classes = Classes(site)
        self.naming, self.backup = Naming(self.classes), carrying.Backup(self, site)
        self.parts = self.naming, self.backup
        self._news: Text | None = None
        self._is_copied = False
        self._order: list[int] = []
        self._removing: SchoolClass | None = None
        if carried:
            if carried[0].isdecimal() and carried[0] != LINK_FORMAT:
                raise OddsboardError(NEWER_VERSION)
            self._news = carrying.merge(site, links.unpack("".join(carried[1:])))
        self._came_by_link = bool(carried)

    def on_hello(self) -> None:
        super().on_hello()
        self.naming.show_afresh()
        if self._came_by_link:  # a reload must not bring back a class that was removed since
            self.site.rename("classes")

    def on_add(self) -> None:
        last = self.classes.last_chosen(None)
        usual = ClassLink(language=self.site.settings.language, left_out=too_old_for(None))
        self.cue(cues.focus(f"name-{self.naming.add(last.link if last else usual).class_number}"))

    def on_removing(self, number: int | None = None) -> None:
        self._removing = None if number is None else self.classes.numbered(number)

    def on_remove(self, number: int) -> None:
        self.classes.remove(number)
        self._removing = None

    def on_open_classes(self, file: Mapping[str, Any]) -> None:
        self._news = None
        with self.problem.caught():
            self._news = carrying.merge(self.site, files.decode(file["data"]))
        self.naming.show_afresh()

    def on_copy_classes(self) -> None:
        data = links.pack(carrying.pack(self.site))
        self.cue(cues.copy(self.site.address(f"classes/{LINK_FORMAT}/{data}")))
        self._is_copied = True

    def render(self) -> Node:
        (every, unreadable), classes = all_taught(self.site), self.classes.every()
        trouble = unreadable or self.classes.problem
        reports = list(understanding.by_lesson(classes, every))
        return self.column(
            "teacher",
            [words.MY_CLASSES],
            controls.notice(trouble) if trouble else None,
            controls.notice(self._news, "good") if self._news else None,
            h("ul", map(self._card, self._in_first_order(classes)), class_="classes") if classes else None,
            h("div", button([icon("plus"), NEW_CLASS], "add"), class_="row"),
            h("h2", UNDERSTOOD),
            reports or h("p", NOTHING_YET, class_="muted"),
            self._carrying(),
            self._dialog(),
        )

    def _in_first_order(self, classes: list[SchoolClass]) -> list[SchoolClass]:
        """A card stays where it is while its name is typed."""
        self._order += [one.number for one in classes if one.number not in self._order]
        return sorted(classes, key=lambda one: self._order.index(one.number))

    def _card(self, one: SchoolClass) -> Node:
        link, here = one.link, [kind.name for kind in lessons.every()]
        unit = units.offered().get(link.unit or "")
        lesson = (
            lessons.named(one.lesson)
            if one.lesson in here
            else (unit.lessons if unit else lessons.every())[0]
        )
        together = (
            h("a", TOGETHER(game=box_of(games.spec_named(game)).title), href=link.href(f"together/{game}"))
            for game in link.games
        )
        prepare = h("a", PREPARE, href=link.href(f"teach/{lesson.name}"), class_="button")
        remove = controls.icon_button("trash", REMOVE(name=one.title), "removing", one.number)
        return h(
            "li",
            h("div", self.naming.field(one), remove, class_="entry"),
            h("small", None if one.name else [one.title, " · "], unit.title if unit else lesson.title),
            h("div", prepare if one.number else None, h("div", together, class_="games"), class_="row"),
            key=one.number,
            class_="card stack",
        )

    def _carrying(self) -> Node:
        ways = (
            self.backup.button(),
            button([icon("copy"), COPY_CLASSES], "copy_classes"),
            file_button(OPEN_FILE, "open_classes"),
        )
        return h(
            "section",
            h("h2", CARRY),
            h("p", CARRY_HOW, [" ", h("b", carrying.ONLY_HERE)] if self.backup.is_due() else None),
            h("div", ways, class_="row"),
            controls.notice(LINK_COPIED, "good") if self._is_copied else None,
            self.problem.draw(),
            class_="card stack",
        )

    def _dialog(self) -> Node | None:
        if not (one := self._removing):
            return None
        erase = button(ERASE, "remove", one.number, class_="primary")
        title, close = REMOVE(name=one.title), (words.CLOSE, "removing")
        return controls.dialog(title, h("p", REMOVE_WARNING), erase, close=close, key="remove")
