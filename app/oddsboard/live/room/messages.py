"""What a host and its guests send each other, and the checked reading of it.

A message states where its sender stands, never what has changed. So a lost, late or repeated one does no harm.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NoReturn

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields, exactly
from oddsboard.live import words

LARGEST_REPORT = 8_000
"""Characters of JSON in a guest's report, and in the host's notice."""
LARGEST_MESSAGE = 14_000
MOST_MEMBERS = 60
MOST_FEEDS = 8
LONGEST_FEED = 1_000_000
LARGEST_NUMBER = 2**53 - 1
"""JavaScript's."""
LARGEST_SERIAL = LARGEST_NUMBER // 2
"""A guest's. It leaves room to count on."""

Json = dict[str, Any]


@dataclass(frozen=True)
class GuestMessage:
    serial: int
    """It rises with each message, also across reloads, as it follows the sender's clock."""
    report: Json | None = None
    feed: str = ""
    """The name of the feed that it follows, if any."""
    have: int = 0
    """How many entries of that feed the guest has."""
    asks: bool = False
    """Whether it waits for an answer."""
    leaves: bool = False

    @classmethod
    def read(cls, text: str) -> GuestMessage:
        fields = Fields(parse(text), cls.__dataclass_fields__)
        return cls(
            fields.whole("serial", 1, LARGEST_SERIAL),
            report_in(fields),
            fields.string("feed", 40, default=""),
            fields.whole("have", 0, LONGEST_FEED, default=0),
            fields.flag("asks", default=False),
            fields.flag("leaves", default=False),
        )


@dataclass(frozen=True)
class HostMessage:
    serial: int
    """It rises with each message, also across reloads. Nothing that a guest says can move it."""
    time: float
    """What the host's clock read."""
    notice: Json
    members: dict[str, list[int]]
    """By the start of each member's key: its number, its latest serial, and 1 if it is asked to speak up."""
    removed: list[str]
    closed: str
    """"locked" or "full" if nobody more may join."""
    feeds: dict[str, int]
    """Each feed's length, by its name."""

    @classmethod
    def read(cls, text: str) -> HostMessage:
        fields = Fields(parse(text), cls.__dataclass_fields__)
        members = fields.table("members", _table(fields, "members"))
        feeds = fields.table("feeds", list(_table(fields, "feeds"))[:MOST_FEEDS])
        return cls(
            fields.whole("serial", 1, LARGEST_NUMBER),
            fields.number("time", 0, LARGEST_NUMBER),
            _table(fields, "notice"),
            {key: members.wholes(key, 0, LARGEST_SERIAL, exactly(3)) for key in members.data},
            fields.items("removed", range(MOST_MEMBERS + 1)),
            fields.choice("closed", ("", "locked", "full")),
            {name: feeds.whole(name, 0, LONGEST_FEED) for name in feeds.data},
        )


def short(key: str) -> str:
    """Enough of a device's public key to tell it from every other."""
    return key[:16]


def write(data: GuestMessage | HostMessage | Mapping[str, Any]) -> str:
    plain = asdict(data) if isinstance(data, GuestMessage | HostMessage) else data
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def parse(text: str, largest: int = LARGEST_MESSAGE) -> Any:
    if len(text) > largest:
        raise OddsboardError(words.TOO_LARGE(size=len(text), largest=largest))
    try:
        return json.loads(text, parse_constant=_no_constant)
    except (ValueError, RecursionError):
        raise OddsboardError(words.MALFORMED) from None


def bounded(data: Mapping[str, Any]) -> Json:
    """A copy of a report or a notice as the other end will read it. It raises if that is too large."""
    try:
        copy: Json = parse(write(data), LARGEST_REPORT)
    except (ValueError, RecursionError):  # 1e999 reads as infinity
        raise OddsboardError(words.MALFORMED) from None
    return copy


def report_in(fields: Fields) -> Json | None:
    return None if fields.value("report", None) is None else bounded(_table(fields, "report"))


def _table(fields: Fields, key: str) -> Json:
    table = fields.value(key)
    if not isinstance(table, dict):
        raise OddsboardError(words.MALFORMED)
    return table


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)
