"""What the classroom keeps in the browser. Data that cannot be read is set aside, never written over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from oddsboard.classroom import words
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text

if TYPE_CHECKING:
    from oddsboard.game import Game

T = TypeVar("T")


class Host(Protocol):
    """The site around a page."""

    @property
    def settings(self) -> Any: ...

    def stored(self, key: str) -> str | None: ...

    def store(self, key: str, text: str | None) -> None: ...

    def address(self, route: str) -> str: ...

    def go(self, route: str) -> None: ...

    def play(self, game: Game) -> None: ...


def read_stored(data: object, newest: int, keys: Iterable[str]) -> Fields:
    """The format is judged first, as a newer one may have keys that we do not know."""
    if Fields(data, data if isinstance(data, Mapping) else ()).whole("format", 1, 10**6) > newest:
        raise OddsboardError(engine_words.NEWER_VERSION)
    return Fields(data, ["format", *keys])


def load(host: Host, key: str, read: Callable[[str], T]) -> tuple[T | None, Text | None]:
    """What is stored under a key, if anything, and what was wrong with it, if anything."""
    text = host.stored(key)
    try:
        return (None if text is None else read(text)), None
    except OddsboardError as error:
        host.store(f"{key}/unreadable", text)
        return None, words.STORED_UNREADABLE(cause=error.text)
