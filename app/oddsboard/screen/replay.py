"""The replay bar: step, scrub, play, and play on from here."""

from __future__ import annotations

from oddsboard.screen import words
from oddsboard.screen.playback import Playback, S
from oddsboard_widgets.controls import icon_button
from oddsboard_widgets.html import Node, button, h, message


class Replay(Playback[S]):
    def replay_bar(self) -> Node:
        last = len(self.match.steps)
        place = words.STEP_OF(step=self.cursor, steps=last)
        slider = h(
            "input",
            type="range",
            min=0,
            max=last,
            value=self.cursor,
            aria_label=words.REPLAY,
            aria_valuetext=place,
            data_send=message("scrub"),
            data_live=True,
        )
        picture, label = ("pause", words.PAUSE) if self.rolling else ("play", words.PLAY)
        keys = (
            icon_button("first", words.FIRST_STEP, "scrub", 0),
            icon_button("back", words.STEP_BACK, "step_back"),
            icon_button(picture, label, "roll_replay", not self.rolling, data_autofocus=True),
            icon_button("forward", words.STEP_FORWARD, "step_forward"),
            icon_button("last", words.LAST_STEP, "scrub", last),
        )
        ways_out = (
            not self.shown.result and button(words.PLAY_ON, "play_on", class_="primary"),
            button(words.CLOSE_REPLAY, "replay", False),
        )
        rows = h("div", keys, h("small", place), class_="row"), slider, h("div", ways_out, class_="row")
        return h("div", rows, role="group", aria_label=words.REPLAY, class_="replay")

    def on_replay(self, wanted: bool) -> None:
        self.replaying, self.rolling = wanted, False
        self.jump(len(self.match.steps))
        self.go_on()

    def on_scrub(self, count: str | int) -> None:
        if self.replaying:
            self.rolling = False
            self.jump(max(0, min(int(count), len(self.match.steps))))

    def on_step_forward(self) -> None:
        self.on_scrub(self.next_stop())

    def on_step_back(self) -> None:
        earlier = (step for step in reversed(self.match.steps[: self.cursor]) if self.begins_move(step))
        self.on_scrub(next((step.number - 1 for step in earlier), 0))

    def on_roll_replay(self, wanted: bool) -> None:
        if wanted and self.cursor == len(self.match.steps):
            self.on_scrub(0)
        self.rolling = wanted and self.replaying
        self.go_on()
