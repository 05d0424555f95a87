"""At a shared device, a hand is shown only behind a curtain, and only until the next move."""

from __future__ import annotations

from typing import Any

from oddsboard.city.screen import words
from oddsboard.city.state import CityState
from oddsboard.screen.screen import Screen
from oddsboard_widgets import cues
from oddsboard_widgets.html import Node, button


class Curtained(Screen[CityState]):
    _asked: tuple[int, int] | None = None
    _unveiled: tuple[int, int] | None = None
    """A seat, and the cursor at which it asked for its hand, or was shown it."""

    def _seat_of(self, moment: tuple[int, int] | None) -> int | None:
        return moment[0] if moment and moment[1] == self.cursor and self.deciding else None

    @property
    def viewer(self) -> int | None:
        return self._seat_of(self._unveiled) if self.reader is None else self.reader

    @property
    def must_look(self) -> bool:
        """Whether the decision on screen cannot be made without seeing the hand."""
        return self.deciding and self.match.state.phase.secret

    @property
    def curtain_for(self) -> int | None:
        """The seat to which the device must be passed."""
        seat = self._seat_of(self._asked)
        if seat is None and self.must_look:
            seat = self.match.state.actor
        return None if seat == self.viewer else seat

    def may_peek(self, seat: int) -> bool:
        return self.reader is None and self.deciding and seat in self.humans and seat not in self.shown.out

    def peek_button(self, seat: int) -> Any:
        if self.must_look or not self.may_peek(seat):
            return None
        if self.viewer == seat:
            return button(words.HIDE, "veil", key="peek")
        return button(words.PEEK(name=self.names[seat]), "peek", seat, key="peek")

    def hint_button(self) -> Node | None:
        return super().hint_button() if self.curtain_for is None else None

    def jump(self, count: int) -> None:
        self._asked = self._unveiled = None
        super().jump(count)

    def _show_move(self) -> None:
        self.on_veil()
        super()._show_move()

    def on_peek(self, seat: int) -> None:
        if self.may_peek(seat):
            self.on_veil()
            self.opened, self._asked = None, (seat, self.cursor)
            self.cue(cues.focus("unveil"))

    def on_unveil(self, seat: int) -> None:
        if seat == self.curtain_for:
            self._unveiled = seat, self.cursor
            self.look_again()

    def on_veil(self) -> None:
        self._asked = self._unveiled = None
        self.look_again()
