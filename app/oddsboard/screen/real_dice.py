"""Keys for two real dice."""

from __future__ import annotations

from itertools import product
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.screen.playback import Playback
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.page import Page

FIRST_DIE = Text("First die", "첫째 주사위")
SECOND_DIE = Text("Second die", "둘째 주사위")

FACES = range(1, 7)
_THROWS = set(product(FACES, FACES))


class TwoDice:
    """A row for each die. The second row makes the move. A typed digit goes to whichever die is next."""

    def __init__(self, page: Page, playback: Playback[Any]) -> None:
        self._page, self._playback = page, playback
        self._entered: tuple[Update, int] | None = None
        """The position in which a first die was entered, and its number."""

    @property
    def are_awaited(self) -> bool:
        rolling = self._playback.dice_awaited
        return rolling is not None and set(rolling.chance()) == _THROWS

    @property
    def _first(self) -> int | None:
        return self._entered[1] if self._entered and self._entered[0] is self._playback.feed.latest else None

    def draw(self) -> list[Node]:
        if not self.are_awaited:
            return []
        first, steps = self._first, self._playback.count
        firsts = (
            button(
                _face(n), "first_die", steps, n, aria_label=n, aria_pressed=n == first, data_autofocus=True
            )
            for n in FACES
        )
        seconds = (
            button(_face(n), "enter", steps, first, n, aria_label=n, id=f"second-{n}")
            if first
            else h("button", _face(n), type="button", aria_label=n, disabled=True)
            for n in FACES
        )
        rows = (FIRST_DIE, firsts), (SECOND_DIE, seconds)
        return [
            *(h("div", keys, role="group", aria_label=label, class_="two-dice") for label, keys in rows),
            *(h("span", hidden=True, data_hotkey=n, data_send=message("type_die", steps, n)) for n in FACES),
        ]

    def on_first_die(self, steps: int, number: int) -> None:
        if steps == self._playback.count and self._playback.deciding:
            self._entered = self._playback.feed.latest, number
            self._page.cue(cues.focus("second-1"))

    def on_type_die(self, steps: int, number: int) -> None:
        if (first := self._first) is None:
            self.on_first_die(steps, number)
        else:
            self.on_enter(steps, first, number)

    def on_enter(self, steps: int, first: int, second: int) -> None:
        self._entered = None
        self._playback.act(steps, (first, second))


def _face(number: int) -> Node:
    return pieces.die(number, len(FACES), number)
