"""C26 on screen: both clocks, ending by agreement, and skipping to the result."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from oddsboard.city import moves
from oddsboard.city.screen import scenes
from oddsboard.city.state import CityState
from oddsboard.city.wording import CLOCK
from oddsboard.engine.text import Text
from oddsboard.screen.dialogs import CLOSE, Dialogs
from oddsboard.screen.look import Part
from oddsboard.screen.playback import Beat, Playback
from oddsboard.screen.words import RESUME
from oddsboard_widgets import cues
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

TIME_LEFT = Text("{time} left", "{time} 남음")
PAUSED = Text("{time}, paused", "{time} 멈춤")
COUNTED_CLOCK = Text(
    "Every turn takes {seconds} seconds, so {turns} {turns:turn is|turns are} left. Then the richest player wins.",
    "한 차례에 {seconds}초씩 줄어들어 {turns}차례가 남았어요. 그 뒤에는 재산이 가장 많은 사람이 이겨요.",
)
REAL_CLOCK = Text(
    "The clock runs while the game is shown, and stops while a window like this is open. When it runs out, "
    "the richest player wins.",
    "게임이 보이는 동안 시간이 흐르고, 이런 창이 열려 있으면 멈춰요. 시간이 다 되면 재산이 가장 많은 사람이 "
    "이겨요.",
)
LIVE_CLOCK = Text(
    "The clock is the whole table's, and does not stop for this window. When it runs out, the richest player wins.",
    "모두가 함께 쓰는 시계라서 이 창을 열어도 멈추지 않아요. 시간이 다 되면 재산이 가장 많은 사람이 이겨요.",
)
END_NOW = Text("End now and count wealth", "지금 끝내고 재산 세기")
ALL_AGREE = Text("If everyone at the table agrees:", "모두 동의한다면:")
SKIP_TO_RESULT = Text("Skip to the result", "결과 바로 보기")
LAST_ROUND = Text("Last round!", "마지막 한 바퀴!")
NEARLY_TIME = Text("Time is nearly up!", "시간이 얼마 안 남았어요!")

SKIPPING = Text("The computers play it out…", "컴퓨터들이 끝까지 두는 중…")
RICHEST_WINS = Text(
    "When the time is up, the richest player wins.", "시간이 끝나면 재산이 가장 많은 사람이 이겨요."
)

LAST_CALL = 3000
LATE = 300
_SKIPPING = "skip to the result"


class ClockFace(Part):
    """The time left, its dialog, and the ticker that runs a real clock."""

    def __init__(self, page: Page, playback: Playback[CityState], dialogs: Dialogs) -> None:
        self._page, self._playback, self._dialogs = page, playback, dialogs
        self._driver, self._edition = playback.driver, playback.edition
        self._read: tuple[float, float] | None = None
        """This view's own count, and the clock's when it last ticked. Two views must not run it twice as fast."""
        self._was_last_round = self.last_round

    @property
    def _real_time(self) -> bool:
        """Whether the real clock counts. Play by link counts turns, whatever clock the game began on."""
        return self._playback.shown.table.real_clock and not self._driver.travels_by_link

    @property
    def seconds_left(self) -> int:
        counted = self._playback.shown.turns * self._edition.seconds_per_turn
        run = self._driver.clock.seconds if self._real_time else counted
        return max(0, ceil(self._edition.minutes * 60 - run))

    @property
    def last_round(self) -> bool:
        """Whether there is time for at most one more turn each. On a real clock that is a guess."""
        shown = self._playback.shown
        a_round: int = len(shown.standing) * self._edition.seconds_per_turn
        return not shown.result and self.seconds_left <= a_round

    def interlude(self) -> Beat | None:
        """The call of the last round, as it begins."""
        begins, self._was_last_round = self.last_round and not self._was_last_round, self.last_round
        if not begins:
            return None
        call = NEARLY_TIME if self._real_time else LAST_ROUND
        scene = scenes.last_round(self._playback.shown, self._playback.names, call)
        return Beat(LAST_CALL, [cues.sound("doom")], scene=scene, prompt=RICHEST_WINS, says=call)

    @property
    def busy(self) -> bool:
        """Whether it is skipping to the result."""
        return self._page.working(_SKIPPING)

    def prompt(self) -> Text | None:
        return SKIPPING if self.busy else None

    @property
    def _running(self) -> bool:
        playback = self._playback
        held = self._dialogs.opened or self._driver.clock.paused or self.busy or playback.replaying
        return self._real_time and not playback.shown.result and (self._driver.is_live or not held)

    def ticker(self) -> Node | None:
        """What sends a tick each second. It stands apart from the face, which a duel or the curtain can cover."""
        ticks = self._running and self._driver.runs_clock
        return h("span", data_every=1000, data_send=message("tick"), key="ticker") if ticks else None

    def draw(self) -> Node:
        left = self.seconds_left
        text = PAUSED if self._real_time and not self._running else TIME_LEFT
        label = icon("clock"), text(time=f"{left // 60}:{left % 60:02}")
        return h("div", button(label, "clock", class_=["clock", left <= LATE and "late"]), region="clock")

    def skip_button(self) -> Node | None:
        playback = self._playback
        watching = set(playback.setup.people) <= set(playback.shown.out) and self._driver.due
        if not watching or playback.replaying or self.busy or playback.setup.real_dice:
            return None
        return button([icon("skip"), SKIP_TO_RESULT], "skip_to_result", class_="primary")

    def clock_dialog(self) -> Node:
        seconds = self._edition.seconds_per_turn
        counted = COUNTED_CLOCK(seconds=seconds, turns=ceil(self.seconds_left / seconds))
        resume = self._driver.clock.paused and button(RESUME, "go_on", class_="primary big", autofocus=True)
        end = self._may_end and (h("p", ALL_AGREE), button(END_NOW, "end_now"))
        real = LIVE_CLOCK if self._driver.is_live else REAL_CLOCK
        about = h("p", real if self._real_time else counted)
        return dialog(CLOCK, about, resume, end, close=CLOSE, key="clock")

    @property
    def _may_end(self) -> bool:
        return self._driver.may_interrupt and not (self._playback.replaying or self._playback.unaided)

    def on_clock(self) -> None:
        """Open the dialog. A real clock stays paused until someone resumes it, also through a reload."""
        self._dialogs.on_open("clock")
        self._playback.on_pause(not self._playback.feed.latest.known.result)

    def on_go_on(self) -> None:
        self._playback.on_pause(False)
        self._dialogs.on_close()

    def on_tick(self, seconds: float) -> None:
        clock = self._driver.clock
        own, last = self._read or (clock.seconds, clock.seconds)
        own = seconds + (own if last <= clock.seconds else clock.seconds)
        problem = self._playback.problem
        self._playback.attempt(self._driver.run_clock, own)
        self._read, self._playback.problem = (own, clock.seconds), self._playback.problem or problem
        self._playback.go_on()

    def on_end_now(self) -> None:
        if self._may_end:
            self._playback.attempt(self._driver.interrupt, moves.EndNow())
        self.on_go_on()

    def on_skip_to_result(self) -> None:
        if self.skip_button():
            self._playback.jump(self._playback.count)
            self._page.work(_SKIPPING, self._playing_out())

    def _playing_out(self) -> Iterator[None]:
        playback = self._playback
        while self._driver.due and playback.attempt(self._driver.hurry):
            playback.jump(playback.count)
            yield
