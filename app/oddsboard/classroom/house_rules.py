"""House rules as param objects. The lab and the teacher's link make their controls from these parameters."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Self

import param

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import one_of, whole
from oddsboard.engine.text import Text
from oddsboard.storage import files

NOT_IN_STEPS = Text(
    "{key}: must be a multiple of {step}, not {value}.", "{key}: {step}의 배수여야 합니다. 받은 값: {value}"
)

BLANK = "."
_SPACE_KINDS = {"curses": "F", "jungles": "J", "rhinos": "R"}
"""The letters of an edition file's `spaces`. A site may have no Jumanji to ask."""


def _slider(low: int, high: int, step: int = 1) -> Any:
    return param.Integer(default=low, bounds=(low, high), step=step)


class HouseRules(param.Parameterized):
    """The rules of one game that a class may change. Each starts at the built-in edition's value."""

    game: ClassVar[str]

    @classmethod
    def names(cls) -> list[str]:
        return [name for name in cls.param if name != "name"]

    @classmethod
    def built_in(cls) -> Mapping[str, Any]:
        rules = games.spec_named(cls.game).rules
        return rules.read_base(rules.bases[0])

    @classmethod
    def usual(cls) -> dict[str, Any]:
        return {name: cls.built_in().get(name) for name in cls.names()}

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """The usual rules, but for those of these values that belong to this game."""
        return cls(**{name: values.get(name, usual) for name, usual in cls.usual().items()})

    def changes(self) -> dict[str, Any]:
        return {
            name: getattr(self, name) for name, usual in self.usual().items() if getattr(self, name) != usual
        }

    def edition(self) -> dict[str, Any]:
        """The edition keys that these rules change."""
        return {name: value for name, value in self.changes().items() if name in self.built_in()}

    def edition_file(self) -> str:
        base = games.spec_named(self.game).rules.bases[0]
        return files.edition_text(self.game, {"base": base, **self.edition()})


class JumanjiRules(HouseRules):
    game = "jumanji"

    rolls = _slider(1, 20)
    joker = param.Boolean()
    timer_seconds = _slider(2, 30)
    doom_slots = _slider(1, 20)
    curses = _slider(0, 12)
    jungles = _slider(0, 12)
    rhinos = _slider(0, 12)

    @classmethod
    def usual(cls) -> dict[str, Any]:
        spaces = cls.built_in()["spaces"]
        return super().usual() | {name: spaces.count(kind) for name, kind in _SPACE_KINDS.items()}

    def edition(self, keeping: Collection[int] = ()) -> dict[str, Any]:
        """The steps in `keeping` stay the kind of space that they are."""
        spaces = self._spaces([n for n in _own_steps() if n + 1 not in keeping])
        return super().edition() | ({} if spaces == self.built_in()["spaces"] else {"spaces": spaces})

    def _spaces(self, free: Sequence[int]) -> str:
        """Take away the most crowded space of a kind, or add one in the widest gap, until the counts are right."""
        spaces = list(self.built_in()["spaces"])

        def room(step: int, kind: str) -> int:
            others = [n for n, other in enumerate(spaces) if other == kind and n != step]
            return min(abs(step - other) for other in [-1, *others, len(spaces)])

        for name, kind in _SPACE_KINDS.items():
            while spaces.count(kind) > getattr(self, name) and any(spaces[n] == kind for n in free):
                crowded = min((room(n, kind), n) for n in free if spaces[n] == kind)
                spaces[crowded[1]] = BLANK
        for name, kind in _SPACE_KINDS.items():
            while spaces.count(kind) < getattr(self, name):
                spaces[max((room(n, kind), n) for n in free if spaces[n] == BLANK)[1]] = kind
        return "".join(spaces)


@cache
def _own_steps() -> list[int]:
    """The places in `spaces` that no other path crosses, and which can therefore change alone."""
    rules = games.spec_named("jumanji").rules
    mine, *others = rules.edition({"base": rules.bases[0]}).paths
    return [n for n, cell in enumerate(mine[1:-1]) if not any(cell in path for path in others)]


class CityRules(HouseRules):
    game = "city"

    salary = _slider(0, 300, step=10)
    tolls = _slider(50, 300, step=10)
    minutes = _slider(10, 120, step=5)

    @classmethod
    def usual(cls) -> dict[str, Any]:
        return super().usual() | {"tolls": 100}

    def edition(self) -> dict[str, Any]:
        if "tolls" not in self.changes():
            return super().edition()
        return super().edition() | {"spaces": [self._scaled(space) for space in self.built_in()["spaces"]]}

    def _scaled(self, space: Mapping[str, Any]) -> dict[str, Any]:
        """Tolls are a percentage of the usual ones, to the nearest banknote."""
        tolls = [(toll * self.tolls + 500) // 1000 * 10 for toll in space.get("tolls", ())]
        return {**space, "tolls": tolls} if tolls else dict(space)


KINDS: dict[str, type[HouseRules]] = {kind.game: kind for kind in (JumanjiRules, CityRules)}
PARAMETERS: dict[str, Any] = {name: kind.param[name] for kind in KINDS.values() for name in kind.names()}


def here(hide_city: bool = False) -> list[type[HouseRules]]:
    """The rules of this site's games. A link can leave City out, unless the site has no other game."""
    kinds = [kind for game, kind in KINDS.items() if game in games.names()]
    return [kind for kind in kinds if not (hide_city and kind is CityRules)] or kinds


def read_rule(name: str, given: object) -> int | bool:
    """One rule's value, from a link or a control."""
    parameter, text = PARAMETERS[name], str(given).strip().lower()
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
