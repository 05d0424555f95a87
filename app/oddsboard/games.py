"""The games, by name. A new game is one folder and one line here."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from oddsboard import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean

if TYPE_CHECKING:
    from oddsboard.game import Game

_CLASSES = {
    "jumanji": "Jumanji",
    "city": "City",
}


def names() -> list[str]:
    """The games that are here. A site can be built without some."""
    return [name for name in _CLASSES if find_spec(f"oddsboard.{name}")]


def named(name: object) -> type[Game]:
    wanted = name.strip().lower() if isinstance(name, str) else ""
    if wanted in names():
        kind: type[Game] = getattr(import_module(f"oddsboard.{wanted}.game"), _CLASSES[wanted])
        return kind
    if wanted in _CLASSES:
        raise OddsboardError(words.GAME_LEFT_OUT(game=wanted))
    raise OddsboardError(words.NO_SUCH_GAME(game=brief(name), hint=did_you_mean(name, names())))


def named_by_class(class_name: str) -> type[Game] | None:
    return next((named(name) for name, known in _CLASSES.items() if known == class_name), None)
