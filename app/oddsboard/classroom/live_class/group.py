"""A group's end of a live class: it reports its work, and follows what the teacher says."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from oddsboard.classroom import words
from oddsboard.classroom.live_class import words as text
from oddsboard.classroom.live_class.report import Report
from oddsboard.classroom.progress import STEPS, KeptProgress
from oddsboard.classroom.results.codes import MOST_GROUPS
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h, message
from oddsboard_widgets.page import Page

if TYPE_CHECKING:
    from oddsboard.live.room.guest import JoinedRoom

JOINING = Text("Joining the class…", "수업에 들어가는 중입니다…")
LIVE_AS = Text("Live, as group {group}", "실시간 · {group}모둠")
RESULTS_GO_LIVE = Text(
    "Your results reach the projector by themselves. Read out your codes only if your teacher asks.",
    "결과는 프로젝터 화면에 저절로 전달됩니다. 코드는 선생님이 물어볼 때만 불러 주세요.",
)
LIVE_PRIVACY = Text(
    "This device sends your group's number, step, prediction, trials and first answers, and no name. They pass sealed through {relays}.",
    "이 기기는 모둠 번호, 단계, 예상, 시행 결과, 처음 고른 답만 보내고 이름은 보내지 않습니다. 내용은 암호화되어 중계 서버({relays})를 거칩니다.",
)
NUMBER_TAKEN = Text(
    "Another group has the number {wanted}, so you are group {group}.",
    "{wanted}번은 다른 모둠이 쓰고 있습니다. 여러분은 {group}모둠입니다.",
)
OTHER_LESSON = Text("Your class is on another lesson.", "우리 반은 다른 수업을 하고 있습니다.")
GO_THERE = Text("Go there", "그 수업으로 가기")
NOT_ADMITTED = Text("This class admits no more devices.", "이 수업에는 기기가 더 들어갈 수 없습니다.")

OWN_GAP, PUBLIC_GAP = 2, 20
"""The seconds between reports of more trials, on the site's own relay and on a public one."""
_TRIALS = ("hand", "simulated", "coded")


class LivePupil:
    """A part of a lesson's page. It does nothing unless the link names a room."""

    def __init__(self, page: Page, host: PageSite, kept: KeptProgress, go_to: Callable[[str], None]) -> None:
        self._page, self._host, self._kept, self._go_to = page, host, kept, go_to
        self.room: JoinedRoom | None = None
        self._told: dict[str, Any] = {}
        self._told_at = 0.0
        self._limit = STEPS[-1]
        self._admitted = False
        self._taken: Text | None = None

    def join(self) -> None:
        if self.room is None and (code := self._kept.progress.link.room):
            self.room = self._host.rooms.join(code, self._heard)
            self.report()

    def leave(self) -> None:
        if self.room is not None:
            self.room.send(self._report())
            self._host.rooms.leave(self.room)
            self.room = None

    def _report(self) -> dict[str, Any]:
        return Report.of(self._kept.progress).to_data(self._kept.progress.lesson)

    def report(self) -> None:
        """A step, a prediction or an answer goes at once. More trials wait their turn."""
        if (room := self.room) is None or (report := self._report()) == self._told:
            return
        changed = {key for key in report.keys() | self._told.keys() if report.get(key) != self._told.get(key)}
        gap = OWN_GAP if room.connection.own and room.connection.state == "up" else PUBLIC_GAP
        if changed - set(_TRIALS) or room.connection.since(self._told_at) >= gap:
            self._told, self._told_at = report, room.connection.now()
            room.send(report)

    def on_report(self, seconds: float) -> None:
        self.report()

    def _heard(self) -> None:
        self._page.receive("follow")

    def on_follow(self) -> None:
        """Do as the teacher last said. A notice that makes no sense is passed over."""
        room, progress = self.room, self._kept.progress
        if room is None or room.notice.get("lesson") != [progress.lesson.number, progress.lesson.variant]:
            return
        with suppress(OddsboardError):
            notice = Fields(room.notice, room.notice)
            numbers = notice.value("groups")
            numbers = Fields(numbers, numbers if isinstance(numbers, dict) else ())
            self._admitted = str(room.number) in numbers
            self._limit, moves = notice.choice("limit", STEPS), notice.whole("moves", 0, 10**9)
            moved_to, revealed = notice.choice("moved_to", STEPS), notice.flag("revealed")
            before = progress.to_text()
            if self._admitted and room.answered and self._told.get("group") == progress.group:
                self._take_number(numbers.whole(str(room.number), 1, MOST_GROUPS))
            if progress.prediction is not None:
                if revealed:
                    progress.unlocked = progress.told = True
                step = moved_to if moves > progress.moves else progress.step
                progress.moves = moves
                if (step := min(step, self.limit, key=STEPS.index)) != progress.step:
                    self._go_to(step)
            if progress.to_text() != before:
                self._kept.save()

    def _take_number(self, number: int) -> None:
        progress = self._kept.progress
        if progress.group not in (None, number):
            self._taken = NUMBER_TAKEN(wanted=progress.group, group=number)
        progress.group = number

    def forget_news(self) -> None:
        self._taken = None

    @property
    def _trouble(self) -> Text | None:
        if (room := self.room) is None:
            return None
        away = text.PROJECTOR_AWAY if room.host_away else None
        return text.TROUBLES.get(room.connection.state) or away or (room.refusal and NOT_ADMITTED)

    @property
    def connected(self) -> bool:
        return self._admitted and self._trouble is None

    @property
    def limit(self) -> str:
        """The furthest step that may be opened. Nobody is held by a projector that has gone."""
        gone = self.room is None or self.room.host_away or self.room.connection.state not in ("up", "slowed")
        return STEPS[-1] if gone else self._limit

    def badge(self) -> Node | None:
        if self.room is None or self._trouble or self._other_route:
            return None
        group = self._kept.progress.group
        said = LIVE_AS(group=group) if self.connected and group else JOINING
        return h("span", said, role="status", class_="tag on-air")

    @property
    def _other_route(self) -> str | None:
        lesson, notice = self._kept.progress.lesson, self.room.notice if self.room else {}
        route = str(notice.get("route"))
        return (
            route
            if route.startswith("lessons/") and notice.get("lesson") != [lesson.number, lesson.variant]
            else None
        )

    def notices(self) -> list[Node | None]:
        if self.room is None:
            return []
        trouble, route = self._trouble, self._other_route
        unsent = self._report() != self._told
        return [
            controls.notice(text.USE_CODES(trouble=trouble), "info") if trouble else None,
            controls.notice([OTHER_LESSON, " ", h("a", GO_THERE, href=f"#/{route}")], "info")
            if route
            else None,
            controls.notice(self._taken, "info") if self._taken else None,
            h("span", hidden=True, data_every=1000, data_send=message("report"), key="report")
            if unsent
            else None,
        ]

    def about_pooling(self) -> tuple[Text, Text] | None:
        """How results reach the class, and what leaves this device."""
        if self.room is None:
            return None
        how = RESULTS_GO_LIVE if self.connected else words.POOL_HOW
        return how, LIVE_PRIVACY(relays=list(self.room.connection.relays) or "…")
