"""The log on screen: the latest lines beside the board, and all of them in a dialog."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.dialogs import CLOSE
from oddsboard.screen.playback import LogLine, Playback
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import seat_style

LOG = Text("What happened", "지난 일")


class LogBook:
    def __init__(self, playback: Playback[Any]) -> None:
        self._playback = playback
        self._drawn: dict[int, tuple[LogLine, Node]] = {}

    def latest(self, count: int) -> Node | None:
        """The last lines, newest first. The event on screen joins them afterwards, or they would give it away."""
        past = self._playback.log[-2 * count - 10 : None if self._playback.event is None else -1]
        told = [line for line in past if line.text][-count:]
        self._drawn = {id(line): self._drawn.get(id(line)) or (line, _item(line)) for line in told}
        items = h("ol", (item for _, item in reversed(self._drawn.values())), reversed=True, region="log")
        return h("section", h("h2", LOG), items, class_="log") if told else None

    def log_dialog(self) -> Node:
        items = h("ol", (_item(line) for line in self._playback.log if line.text))
        return dialog(words.WHOLE_LOG, h("div", items, class_="log"), close=CLOSE, key="log")


def _item(line: LogLine) -> Node:
    seat = getattr(line.event, "seat", None)
    key = f"{line.step.number}.{line.step.events.index(line.event)}"
    return h("li", line.text, key=key, style=seat_style(seat))
