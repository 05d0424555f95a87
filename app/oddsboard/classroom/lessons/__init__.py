"""The lessons. Each file here holds one, with its words, and is found by being here."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from importlib import import_module
from itertools import chain
from pkgutil import iter_modules
from types import ModuleType

from oddsboard import games
from oddsboard.classroom.lesson import Lesson
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.text import Text
from oddsboard.engine.words import GAME_LEFT_OUT, NEWER_VERSION

LESSON_NUMBER = Text(
    "The lesson {lesson} needs a number of its own, one of: {free}",
    "{lesson} 수업의 number는 다음 중 하나여야 합니다: {free}",
)
LESSON_NAME = Text(
    "The lesson {lesson} needs a name of its own, in small letters, digits and hyphens.",
    "{lesson} 수업의 name은 영어 소문자, 숫자, 하이픈으로 쓰고 다른 수업과 달라야 합니다.",
)
LESSON_LACKS = Text("The lesson {lesson} lacks: {parts}", "{lesson} 수업에 빠진 것: {parts}")
NO_SUCH_LESSON = Text("There is no lesson {name}. {hint}", "없는 수업입니다: {name}. {hint}")

OWN_NUMBERS = range(16, 24)
"""The numbers that result codes keep for users' lessons."""
_METHODS = ("game", "story", "question", "how_to_roll", "explanation", "questions")


def _files() -> list[str]:
    return [found.name for found in iter_modules(__path__) if not found.ispkg]


def in_module(module: ModuleType) -> list[type[Lesson]]:
    """The lessons that a module defines."""
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Lesson))
    return [kind for kind in kinds if kind.__module__ == module.__name__]


def _in_file(name: str) -> list[type[Lesson]]:
    """The lesson in one of these files, unless it is about Jumanji in a site without it."""
    try:
        module = import_module(f"{__name__}.{name}")
    except ModuleNotFoundError:
        if "jumanji" in games.names():
            raise
        return []
    return in_module(module)


@cache
def _found() -> tuple[list[type[Lesson]], list[str]]:
    """The lessons, and the names of those that this site has left out."""
    by_file = {name: _in_file(name) for name in _files()}
    kinds = sorted(chain(*by_file.values()), key=lambda kind: kind.number)
    return kinds, [name for name, found in by_file.items() if not found]


def add(kind: type[Lesson]) -> None:
    """Make a user's lesson one of this site's."""
    kinds = _found()[0]
    if kind in kinds:
        return
    missing = [part for part in Lesson.__annotations__ if not hasattr(kind, part)]
    missing += [f"{part}()" for part in _METHODS if getattr(kind, part) is getattr(Lesson, part)]
    if kind.outcome is Lesson.outcome and kind.play is Lesson.play:
        missing.append("outcome()")
    if missing:
        raise OddsboardError(LESSON_LACKS(lesson=kind.__name__, parts=", ".join(missing)))
    free = [number for number in OWN_NUMBERS if all(other.number != number for other in kinds)]
    if kind.number not in free:
        raise OddsboardError(LESSON_NUMBER(lesson=kind.__name__, free=", ".join(map(str, free))))
    if not re.fullmatch("[a-z][a-z0-9-]*", kind.name) or any(other.name == kind.name for other in kinds):
        raise OddsboardError(LESSON_NAME(lesson=kind.__name__))
    kinds.append(kind)


def every(game_names: Collection[str] | None = None) -> list[type[Lesson]]:
    """The lessons of a site with these games, or of this one."""
    here = games.known() if game_names is None else game_names
    return [kind for kind in _found()[0] if kind.game_name in (None, *here)]


def named(name: str) -> type[Lesson]:
    """A lesson by its name, or by its title in either language. One in a file of its name is imported alone."""
    for kind in _in_file(name) if name in _files() else ():
        if kind.name == name and kind.game_name in (None, *games.names()):
            return kind
    for kind in every():
        if name.casefold() in (kind.name, kind.title.en.casefold(), kind.title.ko):
            return kind
    if name.casefold() in _found()[1]:
        raise OddsboardError(GAME_LEFT_OUT(game="jumanji"))
    hint = did_you_mean(name, [kind.name for kind in every()])
    raise OddsboardError(NO_SUCH_LESSON(name=brief(name), hint=hint))


def numbered(number: int) -> type[Lesson]:
    for kind in every():
        if kind.number == number:
            return kind
    raise OddsboardError(GAME_LEFT_OUT(game="jumanji") if _found()[1] else NEWER_VERSION)
