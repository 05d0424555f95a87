"""A group's end of a live class: it reports its work, and follows what the teacher says."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from oddsboard.classroom import words
from oddsboard.classroom.live_class.report import Report
from oddsboard.classroom.live_class.rooms import USE_CODES, PupilsRoom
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
    "Your results reach the projector by themselves. Read out your code only if your teacher asks.",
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
CLEARED = Text(
    "Your teacher has cleared the class's results. Press Start again to take part.",
    "선생님이 학급의 결과를 지웠습니다. ‘처음부터 다시’를 누르면 다시 참여할 수 있습니다.",
)
ENDED = Text("The live class has ended", "실시간 수업이 끝났습니다")

OWN_GAP, PUBLIC_GAP = 2, 20
"""The seconds between reports of more trials, on the site's own relay and on a public one."""
_TRIALS = ("hand", "simulated", "hand_places", "simulated_places", "coded")


class LivePupil:
    """A part of a lesson's page. It does nothing unless the class has a room."""

    def __init__(self, page: Page, site: PageSite, kept: KeptProgress, go_to: Callable[[str], None]) -> None:
        self._page, self._kept, self._go_to = page, kept, go_to
        self._joined = PupilsRoom(site, kept.progress.link, self._heard)
        self._told: dict[str, Any] = {}
        self._told_at = 0.0
        self._admitted = False
        self._taken: Text | None = None

    @property
    def room(self) -> JoinedRoom | None:
        return self._joined.room

    def join(self) -> None:
        self._joined.join()

    def leave(self) -> None:
        if self.room and self._is_here:
            self.room.send(self._report())
        self._joined.leave()

    @property
    def _is_here(self) -> bool:
        """Whether the class is live, and on this lesson. Until it is, no work leaves this device."""
        lesson = self._kept.progress.lesson
        return self._joined.notice.get("lesson") == [lesson.number, lesson.variant]

    @property
    def _is_cleared(self) -> bool:
        cleared = self._joined.notice.get("cleared")
        return self._is_here and isinstance(cleared, list) and self._kept.progress.attempt in cleared

    def _report(self) -> dict[str, Any]:
        return Report.of(self._kept.progress).to_data(self._kept.progress.lesson)

    def report(self) -> None:
        """A step, a prediction or an answer goes at once. More trials wait their turn."""
        if (room := self.room) is None or not self._is_here or (report := self._report()) == self._told:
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
        if room is None or not self._is_here:
            return
        self.report()
        with suppress(OddsboardError):
            notice = Fields(room.notice, room.notice)
            numbers = notice.value("groups")
            numbers = Fields(numbers, numbers if isinstance(numbers, dict) else ())
            self._admitted = str(room.number) in numbers
            self._joined.remember(limit=notice.choice("limit", STEPS))
            moves = notice.whole("moves", 0, 10**9)
            moved_to, revealed = notice.choice("moved_to", STEPS), notice.flag("revealed")
            before = progress.to_text()
            if self._admitted and room.answered and self._told.get("group") == progress.group:
                self._take_number(numbers.whole(str(room.number), 1, MOST_GROUPS))
            if progress.prediction is not None and not self._is_cleared:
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
    def connected(self) -> bool:
        return self._admitted and self._is_here and self._joined.trouble is None

    @property
    def limit(self) -> str:
        """The furthest step that may be opened. Nobody is held by a projector that has gone."""
        room, known = self.room, self._joined.known
        if room is None or known.ended or known.limit not in STEPS or (room.notice and not self._is_here):
            return STEPS[-1]
        is_gone = room.host_away or room.connection.state not in ("connecting", "up", "slowed")
        return STEPS[-1] if is_gone else known.limit

    def badge(self) -> Node | None:
        if self._joined.known.ended:
            return h("span", ENDED, role="status", class_="tag")
        if (
            self.room is None
            or self._joined.trouble
            or self._is_cleared
            or (self.room.notice and not self._is_here)
        ):
            return None
        group = self._kept.progress.group
        said = LIVE_AS(group=group) if self.connected and group else JOINING
        return h("span", said, role="status", class_="tag on-air")

    def notices(self) -> list[Node | None]:
        trouble, unsent = self._joined.trouble, self._is_here and self._report() != self._told
        return [
            controls.notice(USE_CODES(trouble=trouble), "info") if trouble else None,
            None if self._is_here else self._joined.way_to_the_class(),
            controls.notice(CLEARED, "info") if self._is_cleared else None,
            controls.notice(self._taken, "info") if self._taken else None,
            h("span", hidden=True, data_every=1000, data_send=message("report"), key="report")
            if unsent
            else None,
        ]

    def about_pooling(self) -> tuple[Text, Text] | None:
        """How results reach the class, and what leaves this device."""
        if self.room is None or self._joined.known.ended:
            return None
        how = RESULTS_GO_LIVE if self.connected else words.POOL_HOW
        return how, LIVE_PRIVACY(relays=list(self.room.connection.relays) or "…")
