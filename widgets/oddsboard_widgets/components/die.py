"""A die as a widget."""

from __future__ import annotations

from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.html import Node, h


class Die(Component):
    """A die that tumbles to each value it is given.

    >>> Die(value=7, sides=8).value, Die(value=0, faces=[0, 1, 2]).value
    (7, 0)
    """

    value: Any = param.Parameter(default=None, doc="The face that is up, if any is.")
    sides = param.Integer(default=6, bounds=(2, 100), doc="How many faces it has, numbered from 1.")
    faces: Any = param.ClassSelector(
        class_=(list, tuple, range, dict),
        doc="Its faces, in place of `sides`: numbers or words, or a dict that has each one's picture.",
    )

    def __init__(self, **parameters: Any) -> None:
        self._throws = 0
        sized = parameters.keys() & {"width", "sizing_mode"}
        super().__init__(**parameters if sized else {"width": 72} | parameters)

    @param.depends("value", "sides", "faces", watch=True, on_init=True)
    def _throw(self) -> None:
        if self.value is not None and self.value not in (self.faces or range(1, self.sides + 1)):
            allowed = (
                f"one of {list(self.faces)}" if self.faces else f"from 1 to {self.sides}, the number of sides"
            )
            raise ValueError(f"Die.value must be {allowed}, not {self.value!r}.")
        self._throws += 1

    def in_words(self) -> str:
        return f"Die(value={self.value}, sides={len(self.faces or ()) or self.sides})"

    @param.depends("value", "sides", "faces")
    def draw(self) -> Node:
        picture = self.faces.get(self.value) if isinstance(self.faces, dict) else None
        sides = len(self.faces or ()) or self.sides
        die = pieces.die(self.value, sides, self._throws, tumbling=self._throws > 1, picture=picture)
        return h(
            "div",
            die,
            role="img",
            aria_label="?" if self.value is None else str(self.value),
            class_="lone-die",
        )
