"""What the classroom keeps in the browser. Data that cannot be read is set aside, never written over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.storage import files

if TYPE_CHECKING:
    from oddsboard.game import Game
    from oddsboard.live.room.rooms import Rooms

STORED_UNREADABLE = Text(
    "What this browser had kept here cannot be read, and was set aside. {cause}",
    "이 브라우저에 저장되어 있던 내용을 읽을 수 없어 따로 보관했습니다. {cause}",
)

T = TypeVar("T")


class PageSite(Protocol):
    """The site around a page."""

    @property
    def settings(self) -> Any: ...

    @property
    def rooms(self) -> Rooms: ...

    def stored(self, key: str) -> str | None: ...

    def stored_under(self, prefix: str) -> dict[str, str]: ...

    def store(self, key: str, text: str | None) -> None: ...

    def address(self, route: str) -> str: ...

    def go(self, route: str) -> None: ...

    def rename(self, route: str) -> None:
        """Give the page on show another address, in place of its own in the history."""

    def play(self, game: Game, lesson: str | None = None) -> None: ...


def read_stored(text: str, newest: int, keys: Iterable[str]) -> Fields:
    """The fields of a stored JSON text. Its format is judged first, as a newer one may have unknown keys."""
    data = files.parse_json(text)
    if Fields(data, data if isinstance(data, Mapping) else ()).whole("format", 1, 10**6) > newest:
        raise OddsboardError(NEWER_VERSION)
    return Fields(data, ["format", *keys])


class Kept(Generic[T]):
    """What is stored under one key. Another tab may change it at any time."""

    def __init__(self, site: PageSite, key: str, read: Callable[[str], T]) -> None:
        self._site, self._key, self._read = site, key, read
        self._seen: str | None = None

    @property
    def changed(self) -> bool:
        """Whether the text is another than this page last loaded or saved."""
        return self._site.stored(self._key) != self._seen

    def load(self) -> tuple[T | None, Text | None]:
        """The value, if there is one, and what was wrong with it, if anything."""
        text = self._seen = self._site.stored(self._key)
        try:
            return (None if text is None else self._read(text)), None
        except OddsboardError as error:
            self._site.store(f"{self._key}/unreadable", text)
            return None, STORED_UNREADABLE(cause=error.text)

    def save(self, text: str) -> None:
        self._seen = text
        if text != self._site.stored(self._key):
            self._site.store(self._key, text)
