"""House rules: what a class may change in a game. The lab and a teacher's link make their controls from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

import param

from oddsboard import games
from oddsboard.engine.text import Text
from oddsboard.storage import files


def slider(low: int, high: int, step: int = 1) -> Any:
    return param.Integer(default=low, bounds=(low, high), step=step)


class HouseRules(param.Parameterized):
    """A parameter for each rule: a `slider` or a `param.Boolean`. Each starts at the built-in edition's value."""

    game: ClassVar[str]
    labels: ClassVar[Mapping[str, Text]]
    """For each rule, in the order of the controls."""
    notes: ClassVar[Mapping[str, Text]] = {}
    """What the lab says once a rule is changed."""
    ending: ClassVar[tuple[Literal["all_lose", "one_left"], Text]]
    """The ending whose chance the lab compares, and what that chance is called."""
    batch: ClassVar[int]
    """How many games the lab plays each way, in a few seconds."""
    computers: ClassVar[int]
    """How many computer players a whole class plays against."""

    @classmethod
    def built_in(cls) -> Mapping[str, Any]:
        rules = games.spec_named(cls.game).rules
        return rules.read_base(rules.bases[0])

    @classmethod
    def usual(cls) -> dict[str, Any]:
        return {name: cls.built_in().get(name) for name in cls.labels}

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

    def options(self) -> dict[str, Any]:
        """The game's options without which people would not feel these rules."""
        return {}

    def class_options(self) -> dict[str, Any]:
        """The options of a whole class's game, which has a choice on most turns and fits a period."""
        return {}
