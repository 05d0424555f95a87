"""The people at a live table: what the host says of them, and what one device asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.updates import Update
from oddsboard.live.room.messages import LARGEST_NUMBER, MOST_MEMBERS, Json

REACTIONS = ("nice", "wow", "ouch", "haha")
"""All that can be said. There is no free chat, as children play."""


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
    """The seat that has kept the table waiting for a minute, if there is one."""
    stand_ins: list[int] = field(default_factory=list)
    reactions: list[list[int]] = field(default_factory=list)
    """Each device's latest: the device, a number that changes with each, and its place in `REACTIONS`."""
    seconds: int = 0
    """A real clock's reading at the last step."""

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
            seconds=fields.whole("seconds", 0, LARGEST_NUMBER),
        )

    def asked(self, now: Update, here: frozenset[int]) -> int | None:
        """The seat among these for which a person must move."""
        if now.known.result or now.phase.by_chance or now.count != self.count:
            return None
        awaited = self.racing if now.phase.timed else [now.actor]
        return next((seat for seat in awaited if seat in here and seat not in self.stand_ins), None)


class Wishes:
    """One device's report during a game. The host's own goes the same way as a guest's.

    Each wish says when it was made, so the host can read the whole report any number of times.
    """

    def __init__(self, round: int, send: Callable[[Json], None], now: Callable[[], float]) -> None:
        self._send, self.now = send, now
        self.report: Json = {"round": round}
        self._serial = 0

    def move(self, seat: int, after: int, token: str) -> None:
        self._add(move=[seat, after, token])

    def stand_in(self, seat: int, after: int) -> None:
        self._add(stand_in=[seat, after])

    def come_back(self) -> None:
        self._add(back=[self._next()])

    def react(self, reaction: str) -> None:
        self._add(reaction=[self._next(), REACTIONS.index(reaction)])

    def _next(self) -> int:
        self._serial = max(self._serial + 1, int(self.now() * 1000))
        return self._serial

    def _add(self, **wish: object) -> None:
        self.report = self.report | wish
        self._send(self.report)


def wish_in(report: Mapping[str, Any], name: str, *kinds: type) -> list[Any] | None:
    """A wish in a guest's report, if it is a list of just these types."""
    wish = report.get(name)
    return wish if isinstance(wish, list) and tuple(map(type, wish)) == kinds else None
