"""A feed: numbered entries that every member gets in order, each in a version that only that member can open."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.live import words
from oddsboard.live.room import messages

LARGEST_UNPACKED = 4_000_000
_PACKED_AT_ONCE = 8


@dataclass(frozen=True)
class RoomFeed:
    """What a host has for its members. An entry never changes."""

    length: int
    entry: Callable[[int, int], messages.Json]
    """Given a member's number and an index."""

    def part(self, member: int, since: int, room: int) -> tuple[str, int]:
        """A member's entries from `since`, until they fill about so many characters, and where they end.

        The entry before them is named by its checksum, which shows a guest whether they follow on from its own.
        """
        packer, packed, end = zlib.compressobj(), b"", since
        while end < self.length and (end == since or len(packed) * 4 / 3 < room):
            indexes = range(end, min(end + _PACKED_AT_ONCE, self.length))
            lines = b"".join(self._line(member, index) + b"\n" for index in indexes)
            packed += packer.compress(lines) + packer.flush(zlib.Z_SYNC_FLUSH)
            end = indexes.stop
        after = zlib.crc32(self._line(member, since - 1)) if since else 0
        entries = base64.b64encode(packed + packer.flush()).decode()
        return messages.write({"since": since, "after": after, "entries": entries}), end

    def _line(self, member: int, index: int) -> bytes:
        return messages.write(self.entry(member, index)).encode()


class FeedCopy:
    """A guest's entries. They only grow: when the host has gone back, the guest takes a new copy."""

    def __init__(self) -> None:
        self.entries: list[Any] = []
        self._sums: list[int] = []

    def take(self, part: str) -> bool:
        """Add what is new in a part. False if the part contradicts this copy."""
        fields = Fields(messages.parse(part, LARGEST_UNPACKED), ("since", "after", "entries"))
        since, have = fields.whole("since", 0, messages.LONGEST_FEED), len(self.entries)
        if since > have:
            return True
        lines = _unpacked(fields.value("entries"))
        sums = [zlib.crc32(line.encode()) for line in lines]
        follows = since == 0 or self._sums[since - 1] == fields.value("after")
        if not follows or any(mine != theirs for mine, theirs in zip(self._sums[since:], sums, strict=False)):
            return False
        self.entries += [messages.parse(line, LARGEST_UNPACKED) for line in lines[have - since :]]
        self._sums += sums[have - since :]
        return True


def _unpacked(packed: Any) -> list[str]:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.b64decode(packed, validate=True), LARGEST_UNPACKED).decode()
    except (TypeError, ValueError, zlib.error):
        raise OddsboardError(words.MALFORMED) from None
    if not unpacker.eof:
        raise OddsboardError(words.MALFORMED)
    return text.split("\n")[:-1]
