"""A room's way to the other devices, as Python sees it. The front door's scripts are at its other end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from oddsboard.engine.text import Text
from oddsboard.live import words

OWN_BEAT, PUBLIC_BEAT = 20, 60
"""Seconds after which a device with nothing to say says that it is still there. Public relays count by the hour."""

_TROUBLES = {
    "connecting": None,
    "up": None,
    "slowed": words.RELAY_SLOWS,
    "down": words.NO_RELAY,
    "clock": words.WRONG_CLOCK,
    "wrong code": words.WRONG_CODE,
    "no host": words.NO_HOST,
    "version": words.OTHER_VERSION,
    "elsewhere": words.IN_OTHER_TAB,
    "closed": words.CLOSED,
    "own room": words.OWN_ROOM,
    "unavailable": words.UNAVAILABLE,
}


class Connection:
    """One room's connection. `to_door` reaches the door, and `now` gives the seconds since 1970."""

    def __init__(self, to_door: Callable[..., None], now: Callable[[], float]) -> None:
        self._to_door, self.now = to_door, now
        self.state = "connecting"
        self.relays: Sequence[str] = ()
        """The names of the relays that see this device's address."""
        self.own = False
        """Whether the only relay is the one that serves this site, whose limits admit a full class."""

    @property
    def trouble(self) -> Text | None:
        """Why messages are not getting through, or only slowly."""
        return _TROUBLES[self.state]

    @property
    def beat(self) -> int:
        return OWN_BEAT if self.own else PUBLIC_BEAT

    def is_silent(self, heard_at: float) -> bool:
        """Whether a device that was last heard then has missed two beats."""
        return self.since(heard_at) > 2 * self.beat + 5

    def since(self, moment: float) -> float:
        """Seconds since a moment. A clock that was set back stalls nothing."""
        return abs(self.now() - moment)

    def serial_after(self, serial: int) -> int:
        return max(serial + 1, int(self.now() * 1000))

    def send(self, text: str, parts: Mapping[str, str] = {}) -> None:
        """A guest's message to the host, or the host's to all, with parts that only one key each can open."""
        self._to_door(do="send", text=text, parts=parts)

    def keep(self, text: str) -> None:
        """Store a text with the room. It is stored before any later message is sent."""
        self._to_door(do="keep", text=text)
