"""The host's end of a room: who is in it, what each has reported, and what all are told."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.live.room import messages
from oddsboard.live.room.connection import Connection
from oddsboard.live.room.feeds import LARGEST_UNPACKED, RoomFeed
from oddsboard.live.room.messages import LARGEST_NUMBER, MOST_MEMBERS, GuestMessage, HostMessage, Json

ROOM_FORMAT = 2
FEED_IN_A_MESSAGE = 12_000
"""Sealed twice, a message then stays below the 64 kB that relays commonly take."""
SLOWED_GAP = 2.0
BURST, PER_SECOND = 60, 10
"""How many of one member's messages are read."""
TIME_TO_ANSWER = 10
"""Seconds after which a member who was asked to speak up, and has not, is away."""
SERIALS_OF_AN_OPENING = 10**7

_STORED_OF_A_MEMBER = ("key", "number", "report", "away")


@dataclass
class Member:
    """A guest's device. Its key is its place in the room, so a reload comes back to the same number."""

    key: str
    number: int
    report: Json = field(default_factory=dict)
    """The latest thing that it said, also before a reload. Nothing in it is checked but its size."""
    away: bool = True
    serial: int = 0
    heard_at: float = 0.0
    called_at: float | None = None
    """When it was asked to speak up. Silence alone may be a hidden tab's slow timers, or the host's own sleep."""
    allowance: float = BURST
    feed: str = ""
    sent: int = 0
    """How far it has been sent that feed."""
    asked: bool = False

    @property
    def is_heard(self) -> bool:
        return not self.away and self.called_at is None


class HostedRoom:
    """The host of a room. It admits `most` guests, and gathers `gap` seconds of answers into one message.

    `on_change` is called when the room opens, and when its connection, a member or a report changes.
    `on_tick` is called about twice a second.
    """

    def __init__(
        self,
        connection: Connection,
        on_change: Callable[[], object],
        on_tick: Callable[[], object],
        *,
        most: int,
        gap: float,
    ) -> None:
        self.connection, self._on_change, self._on_tick = connection, on_change, on_tick
        self._most, self._gap = min(most, MOST_MEMBERS), gap
        self.code: str | None = None
        """None until the room is open."""
        self.members: list[Member] = []
        self.locked = False
        self.kept: Json = {}
        """What `keep` was last given, also before a reload."""
        self.notice: Json = {}
        self._feeds: Mapping[str, RoomFeed] = {}
        self._removed: list[str] = []
        self._joined = self._first_serial = self._serial = 0
        self._sent_at = 0.0
        self._due = self._urgent = self._reading = self._unstored = False

    def send(
        self, notice: Mapping[str, Any], feeds: Mapping[str, RoomFeed] = {}, *, urgent: bool = True
    ) -> None:
        """Replace what everyone is told, whoever joins later too. What is not urgent waits for the gap."""
        notice = messages.bounded(notice)
        if (notice, _lengths(feeds)) != (self.notice, _lengths(self._feeds)):
            self._due, self._urgent = True, self._urgent or urgent
        self.notice, self._feeds = notice, feeds
        self._send_if_due()

    def keep(self, data: Json) -> None:
        """Store this with the room, in the host's browser."""
        self.kept = data
        self._store()

    def lock(self, locked: bool) -> None:
        """A locked room admits nobody new. Its members can still come back."""
        self.locked = locked
        self._membership_changed()

    def remove(self, number: int) -> None:
        gone = [messages.short(member.key) for member in self.members if member.number == number]
        self._removed = [*self._removed, *gone][-MOST_MEMBERS:]
        self.members = [member for member in self.members if member.number != number]
        self._membership_changed()

    def forget_absent(self) -> None:
        """Free the places of those who are away. They may join again, as new members."""
        self.members = [member for member in self.members if not member.away]
        self._membership_changed()

    def _membership_changed(self) -> None:
        self._store()
        self._due = self._urgent = True
        self._send_if_due()

    # From the door

    def opened(self, code: str, key: str, kept: str | None) -> None:
        if kept is not None:
            self._restore(kept)
        # Above every earlier serial, even if the clock was set back or the last opening could not be stored.
        by_the_clock = int(self.connection.now() * 10**6)
        self._serial = self._first_serial = max(self._first_serial + SERIALS_OF_AN_OPENING, by_the_clock)
        self.code = code
        self._due = self._unstored = True
        self._changed()

    def connection_changed(self) -> None:
        """A message may have been lost, so all hear at once where things stand."""
        self._due = self._urgent = True
        self._changed()

    def knocked(self) -> None:
        """Someone who has only the code wants to hear from the host."""
        self._due = True
        self._send_if_due()

    def receive(self, sender: str, text: str, part: str | None = None) -> None:
        try:
            message = GuestMessage.read(text)
        except OddsboardError:
            return
        member = next((member for member in self.members if member.key == sender), None)
        if member is None and not message.leaves:
            member = self._admit(sender)
        if member is None or message.serial <= member.serial:
            self.knocked()
        elif self._allows(member):
            self._read(member, message)

    def tick(self) -> None:
        for member in self.members:
            if member.called_at is not None and self.connection.since(member.called_at) > TIME_TO_ANSWER:
                member.away, member.called_at = True, None
                self._store()
                self._changed()
            elif member.is_heard and self.connection.is_silent(member.heard_at):
                member.called_at, self._due = self.connection.now(), True
        self._on_tick()
        self._send_if_due()

    # Reading

    @property
    def _closed(self) -> str:
        return "locked" if self.locked else "full" if len(self.members) >= self._most else ""

    def _admit(self, key: str) -> Member | None:
        if self._closed or messages.short(key) in self._removed:
            return None
        self._joined += 1
        self.members.append(Member(key, self._joined))
        self._store()
        return self.members[-1]

    def _allows(self, member: Member) -> bool:
        member.allowance = min(BURST, member.allowance + self.connection.since(member.heard_at) * PER_SECOND)
        member.heard_at = self.connection.now()
        if member.allowance < 1:
            return False
        member.allowance -= 1
        return True

    def _read(self, member: Member, message: GuestMessage) -> None:
        before = member.report, member.away
        self._due |= message.asks or not member.is_heard
        member.serial, member.away, member.called_at = message.serial, message.leaves, None
        if message.report is not None:
            member.report = message.report
        if message.asks or member.feed != message.feed:
            member.feed, member.sent, member.asked = message.feed, message.have, True
        if (member.report, member.away) != before:
            self._unstored = True
            self._changed()
        if message.leaves:
            self._store()
        self._send_if_due()

    def _changed(self) -> None:
        """Whatever the owner sends in reply goes into one message with the answer."""
        self._reading = True
        try:
            self._on_change()
        finally:
            self._reading = False
        self._send_if_due()

    # Writing

    def _send_if_due(self) -> None:
        if self.code is None or self._reading:
            return
        waited = self.connection.since(self._sent_at)
        gap = 0 if self._urgent else self._gap if self._due else self.connection.beat
        if waited >= max(gap, SLOWED_GAP if self.connection.state == "slowed" else 0):
            self._send_now()

    def _send_now(self) -> None:
        """A report is stored before it is answered."""
        if self._unstored:
            self._store()
        parts = self._next_parts()
        self._serial, self._sent_at = self._serial + 1, self.connection.now()
        self._due, self._urgent = bool(self._behind()), False
        members = {
            messages.short(member.key): [member.number, member.serial, int(not member.is_heard)]
            for member in self.members
        }
        message = HostMessage(
            self._serial,
            self._sent_at,
            self.notice,
            members,
            self._removed,
            self._closed,
            _lengths(self._feeds),
        )
        self.connection.send(messages.write(message), parts)

    def _behind(self) -> list[Member]:
        """Those who are owed a part of their feed."""
        readers = (member for member in self.members if member.feed in self._feeds and not member.away)
        return [member for member in readers if member.asked or member.sent < self._feeds[member.feed].length]

    def _next_parts(self) -> dict[str, str]:
        parts: dict[str, str] = {}
        behind = self._behind()
        for member in behind:
            if sum(map(len, parts.values())) > FEED_IN_A_MESSAGE:
                break
            feed = self._feeds[member.feed]
            since, room = min(member.sent, feed.length), FEED_IN_A_MESSAGE // len(behind)
            parts[member.key], member.sent = feed.part(member.number, since, room)
            member.asked = False
        return parts

    # Storage

    def _store(self) -> None:
        if self.code is None:
            return
        room = {
            "format": ROOM_FORMAT,
            "members": [
                {key: getattr(member, key) for key in _STORED_OF_A_MEMBER} for member in self.members
            ],
            "joined": self._joined,
            "removed": self._removed,
            "locked": self.locked,
            "serial": self._first_serial,
            "kept": self.kept,
        }
        self.connection.keep(messages.write(room))
        self._unstored = False

    def _restore(self, text: str) -> None:
        data = messages.parse(text, LARGEST_UNPACKED)
        fields = Fields(data, data if isinstance(data, dict) else ())
        if fields.whole("format", 1, 10**6) > ROOM_FORMAT:
            raise OddsboardError(NEWER_VERSION)
        self._joined = fields.whole("joined", 0, 10**9)
        self._first_serial = fields.whole("serial", 0, LARGEST_NUMBER, default=0)
        for stored in fields.tables("members", _STORED_OF_A_MEMBER, range(MOST_MEMBERS + 1)):
            member = Member(stored.string("key", 64), stored.whole("number", 1, self._joined))
            member.report, member.away = messages.report_in(stored) or {}, stored.flag("away", default=True)
            member.called_at = None if member.away else self.connection.now()
            self.members.append(member)
        self._removed = fields.items("removed", range(MOST_MEMBERS + 1))
        self.locked, self.kept = fields.flag("locked"), fields.value("kept")


def _lengths(feeds: Mapping[str, RoomFeed]) -> dict[str, int]:
    return {name: feed.length for name, feed in feeds.items()}
