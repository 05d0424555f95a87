"""The games, by name. Only what arrives from outside, such as a save or a command, is looked up here."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief, cause_of
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.text import Text

NO_SUCH_GAME = Text(
    "There is no game {game} here. {hint} A game of someone's own must first be imported or installed.",
    "여기에 없는 게임입니다: {game}. {hint} 직접 만든 게임은 먼저 불러오거나 설치해야 합니다.",
)
GAME_NOT_LOADED = Text(
    'The installed game "{game}" could not be loaded from {source}. {cause}',
    '설치된 게임 "{game}"의 코드({source})를 불러오지 못했습니다. {cause}',
)
GAME_NOT_DEFINED = Text(
    'This save is of "{game}", a game with rules of its own. Define or import its class first.',
    '규칙을 바꾼 게임 "{game}"의 저장 파일입니다. 먼저 그 클래스를 정의하거나 불러오세요.',
)

BUILT_IN = {"jumanji": "Jumanji", "city": "City"}
"""Each game's folder, and the name of its class."""
VARIANT_MARK = "+"
"""In a save's name for a changed game, it stands between the game and the change."""
ENTRY_POINTS = "oddsboard.games"
"""The group in which an installed package names its games. Loading such an entry point registers the game."""

_specs: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    """Make a game known by its name. A `Game` class does this when it is defined."""
    _specs[spec.name] = spec


def names() -> list[str]:
    """The built-in games that are here. A site can be built without some."""
    return [name for name in BUILT_IN if find_spec(f"oddsboard.{name}")]


def known() -> list[str]:
    """The built-in games, those that have been registered, and those that are installed."""
    return list(dict.fromkeys([*names(), *_specs, *_installed()]))


def _installed() -> dict[str, Any]:
    if sys.platform == "emscripten":  # a site's games are all registered when it is built
        return {}
    from importlib.metadata import entry_points

    return {point.name.lower(): point for point in entry_points(group=ENTRY_POINTS)}


def _load(point: Any) -> None:
    try:
        point.load()
    except OddsboardError:
        raise
    except Exception as error:
        problem = GAME_NOT_LOADED(game=point.name, source=point.value, cause=cause_of(error))
        raise OddsboardError(problem) from error


def spec_named(name: object) -> GameSpec:
    wanted = name.strip().lower() if isinstance(name, str) else ""
    if wanted in BUILT_IN:
        if wanted not in names():
            raise OddsboardError(words.GAME_LEFT_OUT(game=wanted))
        import_module(f"oddsboard.{wanted}.game")
    if wanted not in _specs and wanted not in BUILT_IN and (point := _installed().get(wanted)):
        _load(point)
    if wanted in _specs:
        return _specs[wanted]
    if VARIANT_MARK in wanted:
        raise OddsboardError(GAME_NOT_DEFINED(game=wanted[:100]))
    raise OddsboardError(NO_SUCH_GAME(game=brief(name), hint=did_you_mean(name, known())))


def named(name: object) -> Any:
    """A game's class."""
    return spec_named(name).game
