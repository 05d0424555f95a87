"""The figures for one moment of a game, which a game's `explain` fills in as they are worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from oddsboard.engine.text import Text


@dataclass(frozen=True)
class Fact:
    """One figure in the panel, and the picture behind it."""

    name: str
    label: Text
    figure: Text | str
    why: Callable[[], Any]
    """Draws what the "Why?" dialog holds."""
    samples: int = 0
    """0 for an exact figure."""


@dataclass
class Explanation:
    known: Any
    """The state as the screen's viewer knows it."""
    names: Sequence[Text]
    marks: dict[int, Fraction] = field(default_factory=dict)
    """The exact chance of each space that the roll can reach."""
    stakes: list[Text] = field(default_factory=list)
    """The few chances that matter most, in a few words each, the gravest first."""
    facts: list[Fact] = field(default_factory=list)
    assumes: Text | None = None

    def add(
        self, name: str, label: Text, figure: Text | str, why: Callable[[], Any], samples: int = 0
    ) -> None:
        self.facts.append(Fact(name, label, figure, why, samples))
