"""A sand timer as a widget."""

from __future__ import annotations

from math import ceil
from time import monotonic
from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.html import Node, button, h, message


class SandTimer(Component):
    """A sand timer. A tap starts and stops it, and turns it over once it has run out.

    The sand runs only while a browser shows it.
    """

    seconds = param.Number(
        default=8, bounds=(0, None), inclusive_bounds=(False, True), doc="The sand in all."
    )
    left = param.Number(default=None, allow_None=True, bounds=(0, None), doc="The seconds still to run.")
    running = param.Boolean(default=False, doc="Whether the sand is running.")
    label = param.String(default="Sand timer", doc="What screen readers call it.")

    holds = "left"

    def __init__(self, **parameters: Any) -> None:
        self._last_tick = 0.0
        super().__init__(**{"label": "Sand timer"} | parameters)
        if self.left is None:
            self._fill()

    @param.depends("seconds", watch=True)
    def _fill(self) -> None:
        self.left = self.seconds

    @param.depends("running", watch=True)
    def _turn_over(self) -> None:
        if self.running and not self.left:
            self._fill()

    def in_words(self) -> str:
        return f"SandTimer(seconds={self.seconds:g}, left={self.left:g})"

    def framed(self, node: Node) -> Node:
        return node

    @param.depends("seconds", "left", "running", "label", "disabled")
    def draw(self) -> Node:
        left = self.left or 0
        ticker = self.running and h("span", data_every=100, data_send=message("tick"), key="ticker")
        face = pieces.sand_timer(), h("b", ceil(round(left, 3)), role="timer")
        state = {"aria_label": self.label, "aria_pressed": self.running, "disabled": self.disabled}
        sand = f"--sand: {min(left / self.seconds, 1):.3f}"
        return h(
            "div", button(face, "run", not self.running, **state), ticker, class_="lone-timer", style=sand
        )

    def on_run(self, wanted: bool) -> None:
        self.report("running", wanted)

    def on_tick(self, seconds: float) -> None:
        """Every view ticks. So the sand falls by no more than the time that has passed since any did."""
        if self.running:
            now = monotonic()
            left = max((self.left or 0) - min(seconds, now - self._last_tick), 0)
            self._last_tick = now
            self.param.update(left=left, running=left > 0)
