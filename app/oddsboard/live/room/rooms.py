"""The one room that a page is in, and what the front door and Python say to each other about it.

Python orders `open`, `send`, `keep` and `close`. The door answers with the events that `Rooms.hear` lists. Each
carries the number of its opening, so that nothing from a room that was left reaches the next.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from oddsboard.live.room.connection import Line
from oddsboard.live.room.guest import RoomGuest
from oddsboard.live.room.host import RoomHost
from oddsboard.live.room.messages import MOST_MEMBERS

End = TypeVar("End", RoomHost, RoomGuest)


class Rooms:
    """A page's way into rooms, one at a time."""

    def __init__(self, order: Callable[..., None], now: Callable[[], float] = time.time) -> None:
        self._order, self._now = order, now
        self._room: RoomHost | RoomGuest | None = None
        self._opening = 0

    def host(
        self,
        code: str | None,
        on_change: Callable[[], object],
        *,
        most: int = MOST_MEMBERS,
        gap: float = 2.0,
        on_tick: Callable[[], object] = lambda: None,
    ) -> RoomHost:
        """Open a new room, or again one that this browser made."""
        return self._enter(RoomHost(self._line(), on_change, on_tick, most=most, gap=gap), code)

    def join(self, code: str, on_change: Callable[[], object]) -> RoomGuest:
        return self._enter(RoomGuest(self._line(), on_change), code)

    def leave(self, room: RoomHost | RoomGuest | None = None) -> None:
        """Given a room, leave only that one: a page is closed after the next has opened its own."""
        if self._room is not None and room in (None, self._room):
            self._room = None
            self._order(opening=self._opening, do="close")

    def hear(self, opening: int, event: str, **news: Any) -> None:
        room = self._room
        if room is None or opening != self._opening:
            return
        if event == "opened":
            room.opened(news["code"], news["key"], news["kept"])
        elif event == "line":
            room.line.state, room.line.relays, room.line.own = news["state"], news["relays"], news["own"]
            room.line_changed()
        elif event == "letter":
            room.receive(news["sender"], news["text"], news.get("part"))
        elif event == "tick":
            room.tick()
        elif event == "knock" and isinstance(room, RoomHost):
            room.knocked()
        elif event == "gone" and isinstance(room, RoomGuest):
            room.host_left()

    def _line(self) -> Line:
        self._opening += 1
        return Line(partial(self._order, opening=self._opening), self._now)

    def _enter(self, room: End, code: str | None) -> End:
        self._room = room
        self._order(opening=self._opening, do="open", code=code, hosting=isinstance(room, RoomHost))
        return room
