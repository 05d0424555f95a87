"""C26 on screen: both clocks, ending by agreement, and skipping to the result."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import Any

from oddsboard.city import moves
from oddsboard.city.screen import words
from oddsboard.city.screen.curtain import Curtained
from oddsboard.engine.moves import Action
from oddsboard.screen.menu import CLOSE
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon

LATE = 300
SAVE_EVERY = 5
_SKIPPING = "skip to the result"


class Clocked(Curtained):
    _seconds: float | None = None
    """This view's own count, so that two views of one game do not run its clock twice as fast."""

    @property
    def _real_time(self) -> bool:
        """Play by link counts turns, whatever clock the game began on."""
        return self.shown.table.real_clock and self.match.present is None

    @property
    def seconds_left(self) -> int:
        counted = self.shown.turns * self.edition.seconds_per_turn
        return max(0, ceil(self.edition.minutes * 60 - (self.match.seconds if self._real_time else counted)))

    @property
    def skipping(self) -> bool:
        return self.working(_SKIPPING)

    @property
    def paused(self) -> bool:
        return super().paused or self.skipping

    @property
    def _running(self) -> bool:
        return self.shown.table.real_clock and not (self.paused or self.replaying or self.shown.result)

    def ticker(self) -> Any:
        """It stands apart from the clock's face, which a duel or the curtain can cover."""
        return self._running and h("span", data_every=1000, data_send=message("tick"), key="ticker")

    def clock(self) -> Node:
        left = self.seconds_left
        text = words.PAUSED if self._real_time and not self._running else words.TIME_LEFT
        label = icon("clock"), text(time=f"{left // 60}:{left % 60:02}")
        return h(
            "div", button(label, "open", "clock", class_=["clock", left <= LATE and "late"]), region="clock"
        )

    def skip_button(self) -> Any:
        watching = set(self.humans) <= set(self.shown.out) and self.game.dice != "manual"
        return (
            watching
            and not (self.replaying or self.skipping or self.shown.result)
            and button([icon("skip"), words.SKIP_TO_RESULT], "skip_to_result", class_="primary")
        )

    def clock_dialog(self) -> Node:
        seconds = self.edition.seconds_per_turn
        counted = words.COUNTED_CLOCK(seconds=seconds, turns=ceil(self.seconds_left / seconds))
        end = (
            self._may_end
            and not self.match.away
            and (h("p", words.ALL_AGREE), button(words.END_NOW, "end_now"))
        )
        return dialog(
            words.CLOCK,
            h("p", words.REAL_CLOCK if self._real_time else counted),
            end,
            close=CLOSE,
            key="clock",
        )

    @property
    def _may_end(self) -> bool:
        return not (self.replaying or self.match.state.result) and self._last_decision is not None

    @property
    def _last_decision(self) -> int | None:
        """Only a decision can end the game, so a roll whose real dice have not been entered is taken back."""
        match = self.match
        if not match.state.phase.by_chance:
            return len(match.steps)
        return len(match.steps) - 1 if match.waiting else None

    def _end(self, ending: Action) -> None:
        if (count := self._last_decision) is not None and count < len(self.match.steps):
            self.attempt(self.game._rewind, count)
        self.attempt(self.game.play, ending)

    def _end_if_time_is_up(self) -> None:
        if self.shown.table.real_clock and not self.seconds_left and self._may_end:
            self._end(moves.TimeUp())

    def on_tick(self, seconds: float) -> None:
        if self._real_time:
            before = self.match.seconds if self._seconds is None else self._seconds
            self._seconds = before + seconds
            self.match.seconds = max(self.match.seconds, self._seconds)
            if self.host and before // SAVE_EVERY != self._seconds // SAVE_EVERY:
                self.host.save()
        self._end_if_time_is_up()
        self.go_on()

    def on_play_on(self) -> None:
        steps, seconds = len(self.match.steps), self.match.seconds_at(self.cursor)
        super().on_play_on()
        if len(self.match.steps) < steps:
            self.match.seconds, self._seconds = seconds, None

    def on_end_now(self) -> None:
        if self._may_end:
            self._end(moves.EndNow())
        self.on_close()

    def on_skip_to_result(self) -> None:
        if self.skip_button():
            self.jump(len(self.match.steps))
            self.work(_SKIPPING, self._playing_out())

    def _playing_out(self) -> Iterator[None]:
        """A real clock is charged as the counted one would be."""
        match = self.match
        while not match.waiting:
            turns = match.state.turns
            if not self.attempt(self.game.resume):
                return
            match.seconds += (match.state.turns - turns) * self.edition.seconds_per_turn
            self._end_if_time_is_up()
            self.jump(len(match.steps))
            yield
