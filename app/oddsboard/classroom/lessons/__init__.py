"""The lessons. Each file here holds one, with its words, and is found by being here."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean


@cache
def every() -> list[type[Lesson]]:
    modules = [import_module(f"{__name__}.{found.name}").__name__ for found in iter_modules(__path__)]
    kinds = [kind for kind in Lesson.__subclasses__() if kind.__module__ in modules]
    return sorted(kinds, key=lambda kind: kind.number)


def named(name: str) -> type[Lesson]:
    """A lesson by its name, or by its title in either language."""
    for kind in every():
        if name.casefold() in (kind.name, kind.title.en.casefold(), kind.title.ko):
            return kind
    hint = did_you_mean(name, [kind.name for kind in every()])
    raise OddsboardError(words.NO_SUCH_LESSON(name=brief(name), hint=hint))


def numbered(number: int) -> type[Lesson]:
    for kind in every():
        if kind.number == number:
            return kind
    raise OddsboardError(engine_words.NEWER_VERSION)
