"""The people at a live table: what the host says of them, and what one device asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.rules import Rules
from oddsboard.engine.updates import Update
from oddsboard.live.game.seating import LONGEST_NAME, Place, read_places
from oddsboard.live.room.messages import LARGEST_NUMBER, MOST_MEMBERS, Json

REACTIONS = ("nice", "wow", "ouch", "haha")
"""All that can be said. There is no free chat, as children play."""
LONGEST_CLOCK = 10**9


def feed_name(round: int) -> str:
    return f"round {round}"


@dataclass(frozen=True)
class Attendance:
    """Who is at the table, as the host last said. Devices go by their numbers."""

    places: list[Place]
    away: list[int]
    removed: list[int]
    watchers: list[tuple[int, str]]

    @classmethod
    def read(cls, notice: Json, rules: Rules) -> Attendance:
        fields, many = Fields(notice, notice), range(MOST_MEMBERS * rules.seats[-1])
        watchers = fields.tables("watchers", ("device", "name"), many)
        return cls(
            read_places(fields, "seats", rules),
            fields.wholes("away", 0, LARGEST_NUMBER, many),
            fields.wholes("removed", 0, LARGEST_NUMBER, many),
            [
                (each.whole("device", 0, LARGEST_NUMBER), each.string("name", LONGEST_NAME))
                for each in watchers
            ],
        )


@dataclass(frozen=True)
class Company:
    """All that is true of a table besides the game itself. Every device may know it."""

    count: int = 0
    """The number of steps at which this was so."""
    racing: list[int] = field(default_factory=list)
    """In a timed phase, the seats that have yet to finish."""
    raced: list[list[int]] = field(default_factory=list)
    """Each seat that has, and 1 if it succeeded."""
    overdue: list[int] = field(default_factory=list)
    """The seats that the table waits for, and that are away or have had a minute."""
    stand_ins: list[int] = field(default_factory=list)
    reactions: list[list[int]] = field(default_factory=list)
    """Each device's latest: the device, a number that changes with each, and its place in `REACTIONS`."""
    seconds: int = 0
    """A real clock's reading, once it has stopped."""
    since: int = 0
    """While it runs: when it would have read 0, in milliseconds by the host's own watch."""

    @classmethod
    def read(cls, data: object, seats: int) -> Company:
        fields = Fields(data, cls.__dataclass_fields__, "company")

        def some_seats(key: str) -> list[int]:
            return fields.wholes(key, 0, seats - 1, range(seats + 1))

        def rows(key: str, *limits: int) -> list[list[int]]:
            found = [Fields({key: row}, [key]) for row in fields.items(key, range(MOST_MEMBERS + 2))]
            read = [row.wholes(key, 0, LARGEST_NUMBER, exactly(len(limits))) for row in found]
            return [
                row for row in read if all(value < limit for value, limit in zip(row, limits, strict=True))
            ]

        return cls(
            count=fields.whole("count", 0, LARGEST_NUMBER),
            racing=some_seats("racing"),
            raced=rows("raced", seats, 2),
            overdue=some_seats("overdue"),
            stand_ins=some_seats("stand_ins"),
            reactions=rows("reactions", LARGEST_NUMBER, LARGEST_NUMBER, len(REACTIONS)),
            seconds=fields.whole("seconds", 0, LONGEST_CLOCK),
            since=fields.whole("since", 0, LARGEST_NUMBER),
        )

    def asked(self, now: Update, here: frozenset[int]) -> int | None:
        """The seat among these for which a person must move."""
        if now.known.result or now.phase.by_chance or now.count != self.count:
            return None
        awaited = self.racing if now.phase.timed else [now.actor]
        return next((seat for seat in awaited if seat in here and seat not in self.stand_ins), None)


class Wishes:
    """What one device asks for during a game. The host's own go the same way as a guest's.

    A move names the step that it follows, and any other wish has a rising serial. So each is granted only once,
    however often the host reads it.
    """

    def __init__(self, round: int, send: Callable[[], None], now: Callable[[], float]) -> None:
        self._send, self._now = send, now
        self.report: Json = {"round": round}

    def move(self, seat: int, after: int, token: str) -> None:
        self._add(move=[seat, after, token])

    def stand_in(self, seat: int, after: int) -> None:
        self._add_numbered("stand_in", seat, after)

    def come_back(self) -> None:
        self._add_numbered("back")

    def react(self, reaction: str) -> None:
        self._add_numbered("reaction", REACTIONS.index(reaction))

    def _add_numbered(self, name: str, *details: int) -> None:
        serial = max(self.report.get("serial", 0) + 1, int(self._now() * 1000))
        self._add(serial=serial, **{name: [serial, *details]})

    def _add(self, **wish: object) -> None:
        self.report = self.report | wish
        self._send()


def wish_in(wishes: Mapping[str, Any], name: str, *kinds: type) -> list[Any] | None:
    """One of a guest's wishes, if it is a list of just these types, and its numbers are within bounds."""
    wish = wishes.get(name)
    if not isinstance(wish, list) or tuple(map(type, wish)) != kinds:
        return None
    return wish if all(0 <= part <= LARGEST_NUMBER for part in wish if isinstance(part, int)) else None
