"""The replay bar: step, scrub, play, and play on from here."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.playback import Playback
from oddsboard.screen.site import SiteActions
from oddsboard_widgets.controls import icon_button
from oddsboard_widgets.html import Node, button, h, message

STEP_OF = Text("Step {step} of {steps}", "{steps}수 중 {step}수")
FIRST_STEP = Text("To the start", "맨 처음으로")
STEP_BACK = Text("Step back", "한 수 뒤로")
PLAY = Text("Play", "재생")
PAUSE = Text("Pause", "멈춤")
STEP_FORWARD = Text("Step forward", "한 수 앞으로")
LAST_STEP = Text("To the end", "맨 끝으로")
PLAY_ON = Text("Play on from here", "여기서부터 하기")
CLOSE_REPLAY = Text("Close replay", "다시 보기 닫기")


class ReplayBar:
    def __init__(self, playback: Playback[Any], dialogs: Dialogs, site: SiteActions | None) -> None:
        self._playback, self._dialogs, self._site = playback, dialogs, site

    @property
    def _may_play_on(self) -> bool:
        return self._playback.may_fork and not self._playback.shown.result

    def draw(self) -> Node:
        playback, last = self._playback, self._playback.count
        place = STEP_OF(step=playback.cursor, steps=last)
        slider = h(
            "input",
            type="range",
            min=0,
            max=last,
            value=playback.cursor,
            aria_label=words.REPLAY,
            aria_valuetext=place,
            data_send=message("scrub"),
            data_live=True,
        )
        picture, label = ("pause", PAUSE) if playback.rolling else ("play", PLAY)
        keys = (
            icon_button("first", FIRST_STEP, "scrub", 0),
            icon_button("back", STEP_BACK, "step_back"),
            icon_button(picture, label, "roll_replay", not playback.rolling, data_autofocus=True),
            icon_button("forward", STEP_FORWARD, "step_forward"),
            icon_button("last", LAST_STEP, "scrub", last),
        )
        ways_out = (
            self._may_play_on and button(PLAY_ON, "play_on", class_="primary"),
            button(CLOSE_REPLAY, "replay", False),
        )
        rows = h("div", keys, h("small", place), class_="row"), slider, h("div", ways_out, class_="row")
        return h("div", rows, role="group", aria_label=words.REPLAY, class_="replay")

    def on_replay(self, wanted: bool) -> None:
        playback = self._playback
        self._dialogs.opened = None
        playback.replaying, playback.rolling = wanted, False
        playback.jump(playback.count)
        playback.go_on()

    def on_scrub(self, count: str | int) -> None:
        playback = self._playback
        if playback.replaying:
            playback.rolling = False
            playback.jump(max(0, min(int(count), playback.count)))

    def on_step_forward(self) -> None:
        self.on_scrub(self._playback.next_stop())

    def on_step_back(self) -> None:
        earlier = filter(self._playback.begins_move, reversed(range(self._playback.cursor)))
        self.on_scrub(next(earlier, 0))

    def on_roll_replay(self, wanted: bool) -> None:
        playback = self._playback
        if wanted and playback.cursor == playback.count:
            self.on_scrub(0)
        playback.rolling = wanted and playback.replaying
        playback.go_on()

    def on_watch(self, count: int) -> None:
        """Play the replay from this step."""
        self._playback.replaying = True
        self.on_scrub(count)
        self.on_roll_replay(True)

    def on_play_on(self) -> None:
        if self._may_play_on:
            self.on_play_from(self._playback.cursor)

    def on_play_from(self, count: int) -> None:
        """The site keeps the old line as a game of its own. A notebook's game goes back, as after an undo."""
        playback = self._playback
        if not playback.may_fork or not 0 <= count <= playback.count:
            return
        if count == playback.count:
            self.on_replay(False)
        elif self._site:
            playback.attempt(self._site.play_from, count)
        elif playback.attempt(playback.driver.go_back, count):
            self.on_replay(False)
