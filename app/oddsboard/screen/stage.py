"""The stage: what one seat sees just now, as typed parameters that the widgets are bound to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import param

from oddsboard.engine.players import View
from oddsboard_widgets.components.board import Board
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.components.controls import Controls
from oddsboard_widgets.components.hand import Hand
from oddsboard_widgets.components.log import Log
from oddsboard_widgets.components.odds_panel import OddsPanel
from oddsboard_widgets.components.seats import CHANCE_TO_WIN, Seats
from oddsboard_widgets.components.table import Table
from oddsboard_widgets.data import Position

SHOWS: Mapping[type[Component], tuple[str, ...]] = {
    Board: (*Position._fields, "marks", "targets", "picked", "pace", "leaps"),
    Controls: ("prompt", "stakes", "dice", "throw", "choices", "step", "tools", "notes"),
    Seats: ("players", "chances", "chances_are", "footer", "selectable"),
    Hand: ("hands",),
    Log: ("entries",),
    OddsPanel: ("chances", "chances_are", "basis", "facts", "heading", "assumes", "more"),
    Table: ("bar", "scene", "extras"),
}
"""The parameters that each kind of widget takes from the stage. They have the same names on both."""


class Stage(param.Parameterized):
    """What one seat sees just now. Each parameter but `shown` is described at the widget that takes it.

    They are set together for each frame of an animation, and only those that differ are set at all.
    """

    shown: Any = param.ClassSelector(class_=View, doc="The `View` that the browser has reached.")

    spaces: Any = param.Dict({})
    paths: Any = param.ClassSelector(default=(), class_=tuple)
    pawns: Any = param.Dict({})
    cards: Any = param.Dict({})
    ground: Any = param.Parameter()
    overlay: Any = param.Parameter()
    size: Any = param.Number(None)
    description: Any = param.Parameter()
    marks: Any = param.Dict({})
    targets: Any = param.List()
    picked: Any = param.Parameter()
    pace: Any = param.Number(0)
    leaps = param.Boolean()

    prompt: Any = param.Parameter()
    stakes: Any = param.Parameter()
    dice: Any = param.List()
    throw: Any = param.Parameter()
    choices: Any = param.List()
    step = param.Integer()
    tools: Any = param.List()
    notes: Any = param.List()

    players: Any = param.List()
    footer: Any = param.Parameter()
    selectable = param.Boolean()
    hands: Any = param.Dict({})
    entries: Any = param.List()

    chances: Any = param.Dict({})
    chances_are: Any = param.Parameter(CHANCE_TO_WIN)
    basis: Any = param.Parameter()
    facts: Any = param.List()
    heading: Any = param.Parameter()
    assumes: Any = param.Parameter()
    more: Any = param.List()

    bar: Any = param.Parameter()
    scene: Any = param.Parameter()
    extras: Any = param.Parameter()

    def show(self, **frame: Any) -> None:
        """param takes any object that it cannot compare for a change, so the comparing is done here."""
        if changes := {name: value for name, value in frame.items() if value != getattr(self, name)}:
            self.param.update(changes)

    def bind(self, widget: Component) -> None:
        """Hand a widget a reference for all that it shows, but for what it was given already."""
        widget.param.update({name: self.param[name] for name in self.bound(widget)})

    def bound(self, widget: Component) -> list[str]:
        names = next((names for kind, names in SHOWS.items() if isinstance(widget, kind)), ())
        return [name for name in names if name not in widget.given]
