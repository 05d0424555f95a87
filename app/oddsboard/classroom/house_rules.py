"""The house rules of this site's games, and their values as a link or a control gives them."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import param

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import one_of, whole
from oddsboard.engine.text import Text
from oddsboard.screen.house_rules import HouseRules

NOT_IN_STEPS = Text(
    "{key}: must be a multiple of {step}, not {value}.", "{key}: {step}의 배수여야 합니다. 받은 값: {value}"
)


def of_game(game: str) -> type[HouseRules]:
    kind: type[HouseRules] = games.spec_named(game).part("house_rules")
    return kind


def of_every_game() -> Iterator[type[HouseRules]]:
    """Each game is imported only when its turn comes."""
    return map(of_game, games.names())


def in_order(keys: Collection[str]) -> list[str]:
    """Those of these keys that name a house rule, in the games' own order."""
    found: list[str] = []
    for game in games.names():
        if len(found) < len(keys):
            found += [name for name in of_game(game).labels if name in keys]
    return found


def owner(name: str) -> type[HouseRules]:
    """The rules that this is one of."""
    return next(kind for kind in of_every_game() if name in kind.labels)


def read_rule(name: str, given: object) -> int | bool:
    """One rule's value, from a link or a control."""
    parameter, text = owner(name).param[name], str(given).strip().lower()
    if isinstance(parameter, param.Boolean):
        return one_of(name, text, ("true", "false")) == "true"
    value = whole_in(name, text, *parameter.bounds)
    if value % parameter.step:
        raise OddsboardError(NOT_IN_STEPS(key=name, step=parameter.step, value=brief(value)))
    return value


def whole_in(name: str, text: str, low: int, high: int) -> int:
    """A whole number within these bounds, as it is written in a link or typed."""
    value = int(text) if text.isdecimal() and len(text) < 12 else text
    return whole(name, value, low, high)
