"""The room that a projector opens, for a live class or for a vote."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from oddsboard.classroom.stored import PageSite
from oddsboard_widgets.page import Page

if TYPE_CHECKING:
    from oddsboard.live.room.host import HostedRoom


class ProjectorRoom:
    """A page's room, while it has one. Each change in it goes to `on_change`, and then the page is drawn."""

    def __init__(self, page: Page, host: PageSite, on_change: Callable[[HostedRoom], None]) -> None:
        self._page, self._host, self._on_change = page, host, on_change
        self.room: HostedRoom | None = None

    @property
    def is_lost(self) -> bool:
        """Whether this browser cannot open the room, so that its code is not worth keeping."""
        return self.room is not None and self.room.connection.state == "unavailable"

    def open(self, code: str | None) -> None:
        if self.room is None:
            self.room = self._host.rooms.host(code, self._changed)

    def close(self) -> None:
        if self.room is not None:
            self._host.rooms.leave(self.room)
            self.room = None

    def _changed(self) -> None:
        if self.room is None:
            return
        self._on_change(self.room)
        # A page is drawn when its jobs end, so an empty one makes a burst of changes cost two drawings.
        if not self._page.working("room"):
            self._page.work("room", iter(()))
            self._page.refresh()
