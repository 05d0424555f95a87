"""The one dialog that a screen has open."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from oddsboard.screen import words
from oddsboard_widgets.html import Node

CLOSE = (words.CLOSE, "close")


class Dialogs:
    """Which dialog is open, if any.

    closed: called when a person closes it, so that the game can go on.
    """

    def __init__(self, closed: Callable[[], None]) -> None:
        self._closed = closed
        self.opened: tuple[Any, ...] | None = None
        """A name, and arguments for the method `NAME_dialog` of one of the screen's parts."""

    def draw(self, parts: Sequence[object], others: Mapping[str, Callable[..., Node]]) -> Node | None:
        if self.opened is None:
            return None
        name, *arguments = self.opened
        if name in others:
            return others[name](*arguments)
        owner = next(part for part in parts if hasattr(part, f"{name}_dialog"))
        dialog: Node | None = getattr(owner, f"{name}_dialog")(*arguments)
        return dialog

    def on_open(self, *name_and_arguments: Any) -> None:
        self.opened = name_and_arguments

    def on_close(self) -> None:
        self.opened = None
        self._closed()
