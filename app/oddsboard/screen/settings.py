"""How one person likes to see and hear a game. None of it changes the game."""

from typing import Any

import param

from oddsboard.engine.text import LANGUAGES, Reader

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": 50.0}
"""How many times faster than normal each speed plays."""


class Settings(param.Parameterized):
    language: Any = param.Selector(default="en", objects=list(LANGUAGES))
    theme: Any = param.Selector(default="auto", objects=["auto", "light", "dark"])
    speed: Any = param.Selector(default="normal", objects=list(SPEEDS))
    muted = param.Boolean(default=False)
    odds = param.Boolean(default=True, doc="Whether the odds are shown.")
    figures: Any = param.Selector(
        default="before", objects=["before", "after"], doc="Whether choices get their figures before a move."
    )


SETTINGS = Settings(muted=True, speed="fast")
"""Those of this Python, for games that are shown outside the site."""
SETTINGS.param.watch(lambda change: setattr(Reader, "language", change.new), "language")


def copy_of_settings() -> Settings:
    return Settings(**{name: value for name, value in SETTINGS.param.values().items() if name != "name"})
