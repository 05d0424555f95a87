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
from oddsboard.live.room.messages import AWAY_AFTER, BEAT, MOST_MEMBERS, GuestMessage, HostMessage, Json

ROOM_FORMAT = 1
FEED_IN_A_MESSAGE = 12_000
"""Sealed twice, a message then stays below the 64 kB that relays commonly take."""
SLOWED_GAP = 2.0
BURST, PER_SECOND = 60, 10
"""How many of one member's messages are read."""


@dataclass
class Member:
    """A guest's device. Its key is its place in the room, so a reload comes back to the same number."""

    key: str
    number: int
    report: Json = field(default_factory=dict)
    """The latest thing that it said. Nothing in it is checked but its size."""
    away: bool = True
    serial: int = 0
    heard_at: float = 0.0
    allowance: float = BURST
    feed: str = ""
    sent: int = 0
    """How far it has been sent that feed."""
    asked: bool = False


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
        self._feed = RoomFeed()
        self._removed: list[str] = []
        self._joined = self._serial = 0
        self._sent_at = 0.0
        self._due = self._urgent = self._reading = False

    def send(self, notice: Mapping[str, Any], feed: RoomFeed | None = None, *, urgent: bool = True) -> None:
        """Replace what everyone is told, whoever joins later too. What is not urgent waits for the gap."""
        notice, feed = messages.bounded(notice), feed or RoomFeed()
        if (notice, feed.name, feed.length) != (self.notice, self._feed.name, self._feed.length):
            self._due, self._urgent = True, self._urgent or urgent
        self.notice, self._feed = notice, feed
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

    def _membership_changed(self) -> None:
        self._store()
        self._due = self._urgent = True
        self._send_if_due()

    # From the door

    def opened(self, code: str, key: str, kept: str | None) -> None:
        if kept is not None:
            self._restore(kept)
        self.code, self._due = code, True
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
        silent = [m for m in self.members if not m.away and self.connection.since(m.heard_at) > AWAY_AFTER]
        for member in silent:
            member.away = True
        if silent:
            self._changed()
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
        self._serial = max(self._serial, message.seen)  # in case this device's clock was set back
        self._due |= message.asks or not member.serial
        member.serial, member.away = message.serial, message.leaves
        if message.report is not None:
            member.report = message.report
        if message.asks or member.feed != message.feed:
            member.feed, member.sent, member.asked = message.feed, message.have, True
        if (member.report, member.away) != before:
            self._changed()
        self._send_if_due()

    def _changed(self) -> None:
        """Whatever the owner announces in reply goes into one message with the answer."""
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
        gap = 0 if self._urgent else self._gap if self._due else BEAT
        if waited >= max(gap, SLOWED_GAP if self.connection.state == "slowed" else 0):
            self._send_now()

    def _send_now(self) -> None:
        feed = self._feed
        parts: dict[str, str] = {}
        readers = [member for member in self.members if member.feed and not member.away]
        for member in readers:
            if member.feed != feed.name:
                member.feed, member.sent = feed.name, 0
        behind = [member for member in readers if member.sent < feed.length or (member.asked and feed.length)]
        for member in behind:
            if sum(map(len, parts.values())) > FEED_IN_A_MESSAGE:
                break
            since, room = min(member.sent, feed.length), FEED_IN_A_MESSAGE // len(behind)
            parts[member.key], member.sent = feed.part(member.number, since, room)
            member.asked = False
        self._serial, self._sent_at = self.connection.serial_after(self._serial), self.connection.now()
        self._due, self._urgent = any(member.sent < feed.length or member.asked for member in behind), False
        members = {messages.short(member.key): [member.number, member.serial] for member in self.members}
        message = HostMessage(
            self._serial, self.notice, members, self._removed, self._closed, feed.name, feed.length
        )
        self.connection.send(messages.write(message), parts)

    # Storage

    def _store(self) -> None:
        if self.code is not None:
            members = [{"key": member.key, "number": member.number} for member in self.members]
            room = {
                "members": members,
                "joined": self._joined,
                "removed": self._removed,
                "locked": self.locked,
            }
            self.connection.keep(messages.write({"format": ROOM_FORMAT, **room, "kept": self.kept}))

    def _restore(self, text: str) -> None:
        data = messages.parse(text, LARGEST_UNPACKED)
        fields = Fields(data, data if isinstance(data, dict) else ())
        if fields.whole("format", 1, 10**6) > ROOM_FORMAT:
            raise OddsboardError(NEWER_VERSION)
        self._joined = fields.whole("joined", 0, 10**9)
        self.members = [
            Member(member.string("key", 64), member.whole("number", 1, self._joined))
            for member in fields.tables("members", ("key", "number"), range(MOST_MEMBERS + 1))
        ]
        self._removed = fields.items("removed", range(MOST_MEMBERS + 1))
        self.locked, self.kept = fields.flag("locked"), fields.value("kept")
