"""Making a game known, so that saves, commands and other processes find it."""

from __future__ import annotations

import inspect
import sys
from dataclasses import replace
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.kit.checking import played
from oddsboard.kit.describing import check_name

NOT_A_SPEC = Text(
    "register takes what kit.spec(...) gives. Got {value}.",
    "register에는 kit.spec(...)이 돌려준 것을 주세요. 받은 값: {value}",
)


def register(spec: GameSpec) -> type[Game]:
    """Make a game known by its name, and give its class. Registering a name again replaces the game.

    It first plays two games, and raises an `OddsboardError` that names any mistake that they show.
    """
    if not isinstance(spec, GameSpec):
        raise OddsboardError(NOT_A_SPEC(value=brief(spec)))
    check_name(spec.rules.name)
    return checked_class(spec.rules.name, Game, replace(spec, name=spec.rules.name), callers_module())


def checked_class(name: str, base: type[Game], spec: GameSpec, module: str) -> type[Game]:
    if any(match.state.result and match.state.result.payoffs for match in played(spec, 2, {})):
        spec = replace(spec, rules=replace(spec.rules, has_payoffs=True))
    kind: type[Game] = importable(class_name(name), base, module, spec=spec)
    return kind


def class_name(name: str) -> str:
    return name.title().replace("-", "")


def importable(name: str, base: type, module: str, **members: Any) -> Any:
    """A new class that `pickle` can find in this module, unless something else there has its name."""
    kind = type(name, (base,), {"__module__": module, **members})
    names = vars(sys.modules[module]) if module in sys.modules else {}
    if isinstance(older := names.get(name, kind), type) and issubclass(older, base):
        names[name] = kind
    return kind


def callers_module() -> str:
    """The module of whoever called the function that asks."""
    return str(inspect.stack(0)[2].frame.f_globals.get("__name__", "__main__"))
