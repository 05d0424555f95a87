"""How this Python shows games. A board's own menu changes the same settings."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.fields import Fields
from oddsboard.engine.text import say
from oddsboard.screen.settings import SETTINGS


def configure(**settings: Any) -> None:
    """Change how games are shown in this notebook or terminal, also on the boards that are open.

    language: "en" or "ko", also for errors and tables.
    theme: "auto", "light" or "dark". speed: "slow", "normal", "fast" or "instant".
    muted, odds: True or False. figures: "before" or "after", to see a choice's chance only once it is made.

    >>> configure(language="en", speed="fast")
    """
    given = Fields(settings, [name for name in SETTINGS.param if name != "name"])
    choices = {name: getattr(SETTINGS.param[name], "objects", (False, True)) for name in given.data}
    SETTINGS.param.update({name: given.choice(name, values) for name, values in choices.items()})


def said(words: object) -> str:
    return say(words, SETTINGS.language)
