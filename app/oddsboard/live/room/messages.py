"""What a host and its guests send each other, and the checked reading of it.

A message states where its sender stands, never what has changed. So a lost, late or repeated one does no harm.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NoReturn

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.live import words

LARGEST_REPORT = 8_000
"""Characters of JSON in a guest's report, and in the host's notice."""
LARGEST_MESSAGE = 14_000
MOST_MEMBERS = 60
LARGEST_NUMBER = 2**53 - 1
"""JavaScript's."""
BEAT = 20
"""Seconds after which a device with nothing to say says that it is still there."""
AWAY_AFTER = 45
"""Seconds of silence after which a device counts as away."""

Json = dict[str, Any]


@dataclass(frozen=True)
class GuestMessage:
    serial: int
    """It rises with each message, also across reloads, as it follows the sender's clock."""
    seen: int = 0
    """The serial of the host's latest message."""
    report: Json | None = None
    feed: str = ""
    have: int = 0
    """How many entries of that feed the guest has."""
    asks: bool = False
    """Whether it waits for an answer."""
    leaves: bool = False

    @classmethod
    def read(cls, text: str) -> GuestMessage:
        fields = Fields(parse(text), cls.__dataclass_fields__)
        return cls(
            fields.whole("serial", 1, LARGEST_NUMBER // 2),
            fields.whole("seen", 0, LARGEST_NUMBER // 2, default=0),
            None if fields.value("report", None) is None else bounded(_table(fields, "report")),
            fields.string("feed", 40, default=""),
            fields.whole("have", 0, LARGEST_NUMBER, default=0),
            fields.flag("asks", default=False),
            fields.flag("leaves", default=False),
        )


@dataclass(frozen=True)
class HostMessage:
    serial: int
    notice: Json
    members: dict[str, list[int]]
    """By the start of each member's key: its number, and the serial of its latest message, or 0."""
    removed: list[str]
    closed: str
    """"locked" or "full" if nobody more may join."""
    feed: str
    length: int

    @classmethod
    def read(cls, text: str) -> HostMessage:
        fields = Fields(parse(text), cls.__dataclass_fields__)
        members = fields.table("members", _table(fields, "members"))
        return cls(
            fields.whole("serial", 1, LARGEST_NUMBER),
            _table(fields, "notice"),
            {key: members.wholes(key, 0, LARGEST_NUMBER, range(2, 3)) for key in members.data},
            fields.items("removed", range(MOST_MEMBERS + 1)),
            fields.choice("closed", ("", "locked", "full")),
            fields.string("feed", 40),
            fields.whole("length", 0, LARGEST_NUMBER),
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


def _table(fields: Fields, key: str) -> Json:
    table = fields.value(key)
    if not isinstance(table, dict):
        raise OddsboardError(words.MALFORMED)
    return table


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)
