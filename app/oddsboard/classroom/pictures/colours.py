"""What each colour means, in every chart and figure of the classroom. Each has its own dashes too."""

from __future__ import annotations

from typing import NamedTuple


class Meaning(NamedTuple):
    colour: str
    """It stands out by 3:1 or more from white and from near black."""
    dashes: tuple[int, ...] = ()

    @property
    def style(self) -> str:
        return f"--meaning: {self.colour}"


OBSERVED = Meaning("#2f7fc1")
"""The result that the page is about: a group's own or, on the projector, the class's."""
EXACT = Meaning("#2e9668", (10, 4))
CLAIM = Meaning("#d2691e", (10, 3, 2, 3))
PREDICTION = Meaning("#b45fb0", (2, 4))
OTHERS = Meaning("#7d858c")
"""Results to compare it with: other runs, single groups, the usual rules."""
