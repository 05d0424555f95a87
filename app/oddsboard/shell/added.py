"""The games, bots and lessons that a user's modules hold. A site imports those modules at the start of each visit."""

from __future__ import annotations

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from oddsboard import games
from oddsboard.engine.players import Bot
from oddsboard.game import Game

BOTS: dict[str, Bot] = {}
"""The added bots, by name. A save holds only that name, so it also opens where the bot is unknown."""
BOT_MARK = "+"
"""In front of such a name, it makes the set-up screen's word for that kind of seat."""


def take(*names: str) -> None:
    """Import these modules, which registers their games, and make their bots and lessons part of this site."""
    for module in map(import_module, names):
        BOTS.update(bots_in(module))
        for lesson in lessons_in(module):
            from oddsboard.classroom import lessons

            lessons.add(lesson)


def bot_for(kind: str, name: str) -> Bot:
    """The computer player that a set-up screen means."""
    own = BOTS.get(kind.removeprefix(BOT_MARK)) if kind.startswith(BOT_MARK) else None
    return own or Bot(kind, name)


def games_in(module: ModuleType) -> list[str]:
    """The names of the games that it holds, less the built-in ones."""
    kinds = [kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Game)]
    return [
        kind.spec.name for kind in kinds if hasattr(kind, "spec") and kind.spec.name not in games.BUILT_IN
    ]


def bots_in(module: ModuleType) -> dict[str, Bot]:
    """Its bots that are a function, by name. One that was given no name takes its variable's."""
    found = {name: bot for name, bot in vars(module).items() if isinstance(bot, Bot) and callable(bot.kind)}
    return {bot.name or name: Bot(bot.kind, bot.name or name) for name, bot in found.items()}


def lessons_in(module: ModuleType) -> list[Any]:
    """The lessons that it defines. It has none unless the classroom is imported, so a visit is spared that import."""
    if "oddsboard.classroom.lesson" not in sys.modules:
        return []
    from oddsboard.classroom import lessons

    return lessons.in_module(module)
