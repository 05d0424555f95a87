"""A guest's end of a room: what the host last said, and the report that is sent until the host has it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text
from oddsboard.live import words
from oddsboard.live.room import messages
from oddsboard.live.room.connection import Connection
from oddsboard.live.room.feeds import FeedCopy
from oddsboard.live.room.messages import GuestMessage, HostMessage, Json

REPORT_FORMAT = 1
FIRST_RETRY = 3.0
"""Seconds before an unanswered message is sent again. The wait doubles, up to a beat."""
IN_FLIGHT = 1.0
"""A message that is younger than this may just have crossed with the host's."""

_REFUSALS = {"removed": words.REMOVED, "locked": words.LOCKED, "full": words.FULL}


class JoinedRoom:
    """A guest in a room.

    `on_change` is called when the room opens, and when its connection or anything that the host says changes.
    """

    def __init__(self, connection: Connection, on_change: Callable[[], object], feed: str) -> None:
        self.connection, self._on_change, self._feed_name = connection, on_change, feed
        self.code: str | None = None
        """None until the room is open."""
        self.number: int | None = None
        """This device's number in the room, once the host has admitted it."""
        self.refusal: Text | None = None
        """Why the host does not admit it."""
        self.locked = False
        self.notice: Json = {}
        self.report: Json | None = None
        """What `send` was last given, also before a reload."""
        self.feed = FeedCopy()
        self.length = 0
        """How many entries the host's feed has."""
        self.host_away = False
        self._key = ""
        self._serial = self._seen = 0
        self._awaited: int | None = 0
        """The first message that held the present report, until the host has answered it or a later one."""
        self._sent_at = self._heard_at = self._host_ahead = 0.0
        self._retry = FIRST_RETRY

    @property
    def answered(self) -> bool:
        """Whether the host has the present report."""
        return self._awaited is None

    @property
    def host_time(self) -> float:
        """What the host's clock reads now."""
        return self.connection.now() + self._host_ahead

    def send(self, report: Mapping[str, Any]) -> None:
        """Replace this device's report. A host may miss a report that is soon replaced, but never the last."""
        if (report := messages.bounded(report)) != self.report:
            self.report = report
            self._store()
            self._ask()

    # From the door

    def opened(self, code: str, key: str, kept: str | None) -> None:
        self.code, self._key, self._heard_at = code, messages.short(key), self.connection.now()
        if self.report is not None:
            self._store()
        elif kept is not None:
            self._restore(kept)
        self._on_change()
        if not self._serial:  # unless that has sent a report
            self._ask()

    def connection_changed(self) -> None:
        if self.connection.state == "up":
            self._ask()
        self._on_change()

    def receive(self, sender: str, text: str, part: str | None = None) -> None:
        before = self._standing()
        try:
            message = HostMessage.read(text)
            if message.serial <= self._seen:
                return
            progressed = self._follow(message, part)
        except OddsboardError:
            return
        self._seen, self._heard_at, self.host_away = message.serial, self.connection.now(), False
        self.notice, self.locked = message.notice, message.closed == "locked"
        self._host_ahead = message.time - self._heard_at
        self.number, heard, called = message.members.get(self._key, (None, 0, 1))
        refusal = "removed" if self._key in message.removed else message.closed
        self.refusal = _REFUSALS.get(refusal) if self.number is None else None
        forgotten = self.answered and bool(called)  # the host has reloaded, or has missed this device
        if heard > self._serial:  # a message from before a reload, and this device's clock is now behind it
            self._serial, forgotten = heard, True
        elif self._awaited is not None and heard >= self._awaited:
            self._awaited = None
        missed = self.answered and self._behind and not progressed
        overdue = not self.answered and self.connection.since(self._sent_at) > IN_FLIGHT
        if not self.refusal and (forgotten or missed or overdue):
            self._ask()
        if self._standing() != before:
            self._on_change()

    def tick(self) -> None:
        if self.code is None or self.connection.state == "closed":
            return
        beat = self.connection.beat
        waits = not self.refusal and (not self.answered or self._behind)
        quiet = self.connection.since(
            self._sent_at if not self.answered else max(self._sent_at, self._heard_at)
        )
        if self.connection.since(self._sent_at) >= beat or (waits and quiet >= self._retry):
            self._retry = min(2 * self._retry, beat) if waits else FIRST_RETRY
            self._send_now(asks=waits)
        if not self.host_away and self.connection.is_silent(self._heard_at):
            self.host_away = True
            self._on_change()

    def host_left(self) -> None:
        """The host's page has closed. Its next message shows that it is back."""
        self.host_away = True
        self._on_change()

    # Reading and writing

    @property
    def _behind(self) -> bool:
        return len(self.feed.entries) < self.length

    def _standing(self) -> object:
        feed = id(self.feed), len(self.feed.entries), self.length
        return self.notice, self.number, self.refusal, self.locked, self.host_away, self.answered, feed

    def _follow(self, message: HostMessage, part: str | None) -> bool:
        """Take a message's part of the feed, and say whether that brought anything."""
        length = message.feeds.get(self._feed_name, 0)
        if length < len(self.feed.entries):
            self.feed = FeedCopy()
        had = len(self.feed.entries)
        if part is not None and not self.feed.take(part):
            self.feed = FeedCopy()
        self.length = length
        return len(self.feed.entries) > had

    def _ask(self) -> None:
        if self.code is not None:
            self._retry = FIRST_RETRY
            self._send_now(asks=True)
            self._awaited = self._serial

    def _send_now(self, *, asks: bool) -> None:
        self._serial, self._sent_at = self.connection.serial_after(self._serial), self.connection.now()
        message = GuestMessage(self._serial, self.report, self._feed_name, len(self.feed.entries), asks)
        self.connection.send(messages.write(message))

    # Storage

    def _store(self) -> None:
        if self.code is not None:
            self.connection.keep(messages.write({"format": REPORT_FORMAT, "report": self.report}))

    def _restore(self, text: str) -> None:
        """A report that cannot be read is as one that was never made."""
        with suppress(OddsboardError):
            fields = Fields(messages.parse(text), ("format", "report"))
            if fields.value("format") == REPORT_FORMAT:
                self.report = messages.report_in(fields)
