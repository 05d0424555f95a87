"""A game, or its replay, as a notebook's output."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from typing import Any

from oddsboard.engine.model import Model
from oddsboard.notebook import still
from oddsboard_widgets.notebook import cell


def output(subject: Any, game: Model) -> cell.Bundle:
    """`subject`'s layout live, over a still of `game`. Panel is imported only when a browser asks."""
    return cell.bundle(subject, lambda shown: closing(shown.__panel__().page), still.with_board(game))


class Replay:
    """A board with the replay bar open. Each view has a copy of the game, so playing on there loses nothing.

    start: the game at the step that shows first. layout: makes the widget for one view.
    """

    def __init__(self, start: Model, layout: Callable[[], Any]) -> None:
        self._start, self._layout = start, layout

    def __repr__(self) -> str:
        return repr(self._start)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> cell.Bundle:
        return output(self, self._start)

    def __panel__(self) -> Any:
        return self._layout()
