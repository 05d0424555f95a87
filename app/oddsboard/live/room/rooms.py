"""The one room that a page is in, and what the front door and Python say to each other about it.

Python sends `open`, `send`, `keep` and `close`. The door answers with the events that `Rooms.receive` lists. Each
carries the number of its opening, so that nothing from a room that was left reaches the next.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from oddsboard.live.room.connection import Connection
from oddsboard.live.room.guest import JoinedRoom
from oddsboard.live.room.host import HostedRoom
from oddsboard.live.room.messages import MOST_MEMBERS

End = TypeVar("End", HostedRoom, JoinedRoom)


class Rooms:
    """A page's way into rooms, one at a time."""

    def __init__(self, to_door: Callable[..., None], now: Callable[[], float] = time.time) -> None:
        self._to_door, self._now = to_door, now
        self._room: HostedRoom | JoinedRoom | None = None
        self._opening = 0

    def host(
        self,
        code: str | None,
        on_change: Callable[[], object],
        *,
        most: int = MOST_MEMBERS,
        gap: float = 2.0,
        on_tick: Callable[[], object] = lambda: None,
    ) -> HostedRoom:
        """Open a new room, or again one that this browser made."""
        return self._enter(HostedRoom(self._connection(), on_change, on_tick, most=most, gap=gap), code)

    def join(self, code: str, on_change: Callable[[], object], *, feed: str = "") -> JoinedRoom:
        """Enter someone else's room, and follow the feed of that name."""
        return self._enter(JoinedRoom(self._connection(), on_change, feed), code)

    def leave(self, room: HostedRoom | JoinedRoom | None = None) -> None:
        """Given a room, leave only that one: a page is closed after the next has opened its own."""
        if self._room is not None and room in (None, self._room):
            self._room = None
            self._to_door(opening=self._opening, do="close")

    def receive(self, opening: int, event: str, **news: Any) -> None:
        room = self._room
        if room is None or opening != self._opening:
            return
        if event == "opened":
            room.opened(news["code"], news["key"], news["kept"])
        elif event == "connection":
            connection = room.connection
            connection.state, connection.relays, connection.own = news["state"], news["relays"], news["own"]
            room.connection_changed()
        elif event == "message":
            room.receive(news["sender"], news["text"], news.get("part"))
        elif event == "tick":
            room.tick()
        elif event == "knock" and isinstance(room, HostedRoom):
            room.knocked()
        elif event == "gone" and isinstance(room, JoinedRoom):
            room.host_left()

    def _connection(self) -> Connection:
        self._opening += 1
        return Connection(partial(self._to_door, opening=self._opening), self._now)

    def _enter(self, room: End, code: str | None) -> End:
        self._room = room
        self._to_door(opening=self._opening, do="open", code=code, hosting=isinstance(room, HostedRoom))
        return room
