"""What a screen may ask of the site around it, and of other people. In a notebook there is neither."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, Nodes


class SiteActions(Protocol):
    @property
    def notebooks(self) -> bool:
        """Whether this site has notebooks."""

    def home(self) -> None: ...

    def share(self) -> None: ...

    def export(self) -> None: ...

    def open_in_notebook(self) -> None: ...

    def play_again(self) -> None:
        """Start a new game at the same table."""

    def play_from(self, count: int) -> None:
        """Open the first steps of this game as a game of its own."""


@runtime_checkable
class EditionActions(Protocol):
    """What a site may offer besides, for the edition that is being played."""

    def print_edition(self) -> None: ...

    def set_up_edition(self) -> None: ...


class Companion(Protocol):
    """The other people at a live table, as one more part of a screen."""

    @property
    def styles(self) -> Sequence[tuple[str, str]]: ...

    @property
    def classes(self) -> str: ...

    def prepare(self) -> None: ...

    def bar(self) -> Nodes:
        """What stands in the top bar in place of Undo."""

    def prompt(self) -> Text | None:
        """Words to stand in for the usual ones, while the game waits for another device."""

    def overlay(self) -> Node: ...

    def notes(self) -> Node: ...

    def while_waiting(self) -> Nodes: ...

    def at_the_end(self) -> Nodes: ...
