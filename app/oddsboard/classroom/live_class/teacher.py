"""The teacher's end of a live class: its room, who is where, and the means to hold it, move it and strike a group."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from oddsboard.classroom import words
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.rooms import USE_CODES, ProjectorRoom
from oddsboard.classroom.live_class.roster import LiveGroup, Roster
from oddsboard.classroom.live_class.roster_table import STRUCK, write_roster
from oddsboard.classroom.progress import STEPS
from oddsboard.classroom.results.inbox import Inbox, Restore
from oddsboard.classroom.stored import Kept, PageSite
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

if TYPE_CHECKING:
    from oddsboard.live.room.host import HostedRoom

GO_LIVE = Text("Go live", "실시간 수업")
LIVE_CLASS = Text("Live class", "실시간 수업")
LIVE_COUNT = Text("Live class: {count}", "실시간: {count}개 모둠")
WHAT_LIVE_IS = Text(
    "Pupils scan one code. Their predictions, trials and first answers then come to this screen by themselves, under group numbers and no names.",
    "학생들이 QR 코드 하나만 찍으면 예상, 시행 결과, 처음 고른 답이 이 화면에 저절로 모입니다. 이름 없이 모둠 번호만 씁니다.",
)
WHAT_RELAYS_SEE = Text(
    "The messages pass through a relay, sealed, which sees each device's address. A full class is promised only when this laptop serves the site (oddsboard play --lan). Codes and tables work too, and a result counts once.",
    "메시지는 암호화되어 중계 서버를 거치며, 중계 서버는 각 기기의 주소를 볼 수 있습니다. 학급 전체의 접속은 이 컴퓨터에서 사이트를 열었을 때(oddsboard play --lan)만 보장됩니다. 코드와 표도 함께 쓸 수 있고, 같은 결과는 한 번만 셉니다.",
)
START = Text("Start the live class", "실시간 수업 시작")
END = Text("End the live class", "실시간 수업 끝내기")
PUBLIC_RELAYS = Text(
    "These public relays see each device's address: {relays}. Results come every 20 seconds at best. If some do not come, take codes.",
    "공개 중계 서버({relays})가 각 기기의 주소를 볼 수 있습니다. 결과는 빨라야 20초마다 들어옵니다. 들어오지 않는 결과는 코드로 받으세요.",
)
WHO_IS_WHERE = Text("Who is on which step", "단계별 모둠")
HOLD_HERE = Text("Hold here", "여기까지만")
HOLD_AT = Text("Hold here: {step}", "여기까지만: {step}")
MOVE_HERE = Text("Move all here", "모두 여기로")
MOVE_TO = Text("Move all here: {step}", "모두 여기로: {step}")
HELD = Text("held here", "여기까지만")
STRIKE = Text("Strike", "제외")
STRIKE_GROUP = Text("Strike group {group}", "{group}모둠 제외")
AWAY = Text("away", "연결 끊김")
LOCK = Text("Admit nobody new", "새 기기 받지 않기")
NOBODY_YET = Text("No group has joined yet.", "아직 들어온 모둠이 없습니다.")
RESULTS_COME_HERE = Text(
    "Each group's results appear here as it rolls.", "모둠에서 굴린 결과가 여기에 바로 나타납니다."
)
EXPORT_ALL = Text("Export everything", "모두 내보내기")


class LiveClass:
    """A part of the projector. Nothing is sent anywhere until the teacher starts it."""

    def __init__(
        self, page: Page, site: PageSite, link: ClassLink, inbox: Inbox, revealed: Callable[[], bool]
    ) -> None:
        self._page, self._inbox, self._revealed = page, inbox, revealed
        lesson = inbox.lesson
        self._kept = Kept(site, link.key("live", lesson), lambda stored: Roster.from_text(stored, lesson))
        self.roster = Roster(lesson)
        self.hosted = ProjectorRoom(page, site, link, self._heard)
        self._read: dict[str, object] = {}
        """The last report that was read of each device."""
        self._open = False
        inbox.also_cleared.append(self._clear)

    def catch_up(self) -> Text | None:
        """Take in what is stored, and say what was wrong with it, if anything."""
        if not self._kept.changed:
            return None
        roster, problem = self._kept.load()
        self.roster, self._read = roster or Roster(self._inbox.lesson), {}
        return problem

    def _save(self) -> None:
        self._kept.save(self.roster.to_text())

    # The room

    @property
    def room(self) -> HostedRoom | None:
        return self.hosted.room

    def _heard(self) -> None:
        """Take in the new reports. They are stored before they are answered."""
        self._inbox.catch_up()
        self.catch_up()
        members = self.room.members if self.room else []
        fresh = [
            member for member in members if member.report and member.report != self._read.get(member.key)
        ]
        for member in fresh:
            self._read[member.key] = member.report
            with suppress(OddsboardError):
                self.roster.take(member.key, member.report, self._inbox)
        if fresh:
            self._save()
        self.send(urgent=False)

    def send(self, urgent: bool = True) -> None:
        if (room := self.room) is None or room.code is None:
            return
        roster = self.roster
        notice = {
            "route": self.hosted.link.route(f"lessons/{roster.lesson.name}"),
            "lesson": [roster.lesson.number, roster.lesson.variant],
            "groups": {
                str(m.number): roster.groups[m.key].number for m in room.members if m.key in roster.groups
            },
            "cleared": roster.cleared,
            "limit": roster.limit,
            "moves": roster.moves,
            "moved_to": roster.moved_to,
            "revealed": self._revealed(),
        }
        room.send(notice, urgent=urgent)

    def _told(self) -> None:
        self._save()
        self.send()

    # What the teacher does

    def on_live_dialog(self, wanted: bool = False) -> None:
        self._open = wanted

    def on_go_live(self) -> None:
        self._open = False
        self.hosted.start()

    def on_end_live(self) -> None:
        self.roster.limit, self._open = STEPS[-1], False
        self._save()
        self.hosted.end()

    def _clear(self) -> Restore:
        before = self.roster

        def start_from(roster: Roster) -> None:
            self.roster, self._read = roster, {}
            self._told()

        def restore() -> None:
            self.roster.include(before)
            self.roster.cleared = before.cleared
            start_from(self.roster)

        start_from(before.afresh())
        return restore

    def on_hold(self, step: str) -> None:
        self.roster.limit = step
        self._told()

    def on_move(self, step: str) -> None:
        """A hold that the class is moved past goes along with it."""
        roster = self.roster
        roster.moves, roster.moved_to = roster.moves + 1, step
        roster.limit = max(roster.limit, step, key=STEPS.index)
        self._told()

    def on_strike(self, number: int, struck: bool) -> None:
        self.roster.strike(number, struck, self._inbox)
        self._save()

    def on_lock(self, wanted: bool) -> None:
        if self.room:
            self.room.lock(wanted)

    def on_export_all(self) -> None:
        table = write_roster(self.roster, self._inbox.pool, self._page.language)
        name = self._inbox.school_class.file_name(f"{self._inbox.lesson.name}-everything.csv")
        self._page.cue(cues.download(name, table.encode(), "text/csv"))

    # Drawing

    def button(self) -> Node:
        label = LIVE_COUNT(count=len(self.roster.groups)) if self.room else GO_LIVE
        return button(
            [icon("person"), label], "live_dialog", True, key="live", class_=[bool(self.room) and "on-air"]
        )

    def trouble(self) -> Node | None:
        return controls.notice(USE_CODES(trouble=self.hosted.trouble)) if self.hosted.trouble else None

    def awaiting(self) -> Text | None:
        return RESULTS_COME_HERE if self.room else None

    def invitation(self) -> Node:
        return self.hosted.invitation(self.hosted.link.entrance(self._inbox.lesson.name))

    def _on(self, step: str) -> list[int]:
        return sorted(group.number for group in self.roster.groups.values() if group.report.step == step)

    def whereabouts(self) -> Node | None:
        """How many groups are on each step."""
        if not self.room:
            return None
        held = self.roster.limit if self.roster.limit != STEPS[-1] else None
        steps = (
            h(
                "li",
                words.STEP_NAMES[step],
                " ",
                h("b", len(self._on(step))),
                step == held and [" ", h("small", HELD)],
            )
            for step in STEPS
        )
        return h("ol", steps, aria_label=WHO_IS_WHERE, class_="whereabouts")

    def dialog(self) -> Node | None:
        if not self._open:
            return None
        export = bool(self.roster.groups or self._inbox.pool.said) and button(
            [icon("download"), EXPORT_ALL], "export_all"
        )
        if self.room is None:
            start = h("div", button(START, "go_live", class_="primary"), export, class_="row")
            content: list[Any] = [h("p", WHAT_LIVE_IS), h("small", WHAT_RELAYS_SEE), start]
        else:
            connection, lock = self.room.connection, controls.switch(LOCK, self.room.locked, "lock")
            public = (
                h("small", PUBLIC_RELAYS(relays=list(connection.relays)))
                if connection.relays and not connection.own
                else None
            )
            tools = h("div", lock, export, button(END, "end_live"), class_="row spread")
            content = [h("div", map(self._step, STEPS), class_="class-steps"), public, tools]
        content.append(self._groups_table() if self.roster.groups else self.room and h("p", NOBODY_YET))
        width = "widest" if self.room or self.roster.groups else ""
        return controls.dialog(
            LIVE_CLASS, content, close=(words.CLOSE, "live_dialog"), key="live", class_=f"{width} live"
        )

    def _step(self, step: str) -> Node:
        name, held = words.STEP_NAMES[step], self.roster.limit == step
        hold = button(
            HOLD_HERE, "hold", STEPS[-1] if held else step, aria_pressed=held, aria_label=HOLD_AT(step=name)
        )
        return h(
            "section",
            h("h3", name),
            h("p", ([h("span", number, class_="tag"), " "] for number in self._on(step))),
            hold if step != STEPS[-1] else h("span"),
            button(MOVE_HERE, "move", step, aria_label=MOVE_TO(step=name)),
            aria_label=name,
        )

    def _groups_table(self) -> Node:
        lesson = self._inbox.lesson
        away = {member.key for member in self.room.members if member.away} if self.room else set()

        def row(key: str, group: LiveGroup) -> list[Any]:
            report = group.report
            tallies = (report.tally(lesson, by_hand) for by_hand in (True, False))
            label = STRIKE_GROUP(group=group.number)
            return [
                [group.number, key in away and [" ", h("small", AWAY)]],
                "–" if report.prediction is None else lesson.show(lesson.as_mean(report.prediction)),
                *(f"{tally.hits:,}/{tally.trials:,}" if tally.trials else "–" for tally in tallies),
                button(
                    STRIKE,
                    "strike",
                    group.number,
                    not group.struck,
                    aria_pressed=group.struck,
                    aria_label=label,
                ),
            ]

        rows = (row(*pair) for pair in sorted(self.roster.groups.items(), key=lambda pair: pair[1].number))
        return controls.table(
            words.GROUPS, [words.GROUP, words.PREDICTION, *words.POOL_NAMES.values(), STRUCK], rows
        )
