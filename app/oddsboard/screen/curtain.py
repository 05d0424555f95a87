"""At a shared device, a seat's secrets are shown only behind a curtain, and only until the next move."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.updates import Update
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.playback import Playback
from oddsboard_widgets import cues
from oddsboard_widgets.page import Page


class Curtain:
    """Whose secrets may be shown. A game draws it, with buttons that send "peek", "unveil" and "veil"."""

    def __init__(self, page: Page, playback: Playback[Any], dialogs: Dialogs) -> None:
        self._page, self._playback, self._dialogs = page, playback, dialogs
        self._asked: tuple[int, Update] | None = None
        """A seat that asked for its hand, and the position in which it did."""

    @property
    def must_look(self) -> bool:
        """Whether the decision on screen cannot be made without seeing the hand."""
        playback = self._playback
        return playback.deciding and (playback.now.phase.secret or playback.shown.has_hands)

    @property
    def drawn_for(self) -> int | None:
        """The seat to which the device must be passed."""
        playback, seat = self._playback, None
        if self._asked and playback.deciding and self._asked[1] is playback.feed.latest:
            seat = self._asked[0]
        elif self.must_look:
            seat = playback.now.actor
        return None if seat == playback.viewer else seat

    @property
    def may_peek(self) -> frozenset[int]:
        """The seats that may ask for their hands just now."""
        playback = self._playback
        is_optional = playback.reader is None and playback.deciding and not self.must_look
        return playback.driver.here if is_optional else frozenset()

    def on_peek(self, seat: int) -> None:
        if seat in self.may_peek:
            self.on_veil()
            self._dialogs.opened, self._asked = None, (seat, self._playback.feed.latest)
            self._page.cue(cues.focus("unveil"))

    def on_unveil(self, seat: int) -> None:
        if seat == self.drawn_for:
            self._asked = None
            self._playback.look_as(seat)

    def on_veil(self) -> None:
        self._asked = None
        self._playback.look_as(self._playback.reader)
