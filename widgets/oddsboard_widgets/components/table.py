"""A whole game's screen, as a layout of widgets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

import param

from oddsboard_widgets.components.board import Board
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.components.controls import Controls
from oddsboard_widgets.components.log import Log
from oddsboard_widgets.components.odds_panel import OddsPanel
from oddsboard_widgets.components.seats import Seats
from oddsboard_widgets.html import Node, Phrase, h

MORE = Phrase("Odds and log", "확률과 기록")


class Table(Component):
    """The seats, a board and the controls, laid out to fit any screen, with more widgets after them.

    One Bokeh model carries them all, and each is still drawn only when it has changed.
    """

    seats: Any = param.ClassSelector(class_=Seats, doc="The players.")
    board: Any = param.ClassSelector(class_=Board, doc="The board.")
    controls: Any = param.ClassSelector(class_=Controls, doc="The prompt and the choices.")
    more: Any = param.List(
        item_type=Component, doc="The widgets that follow. By default, the odds and the log."
    )
    bar: Any = param.Parameter(doc="Markup for above all.")
    scene: Any = param.Parameter(doc="Markup that covers the board, of the CSS class `scene`.")
    extras: Any = param.Parameter(doc="Markup for before the last of `more`.")

    def __init__(self, **parameters: Any) -> None:
        usual: dict[str, Any] = {
            "seats": Seats,
            "board": Board,
            "controls": Controls,
            "more": lambda: [OddsPanel(), Log()],
        }
        made = {name: make() for name, make in usual.items() if name not in parameters}
        super().__init__(**{"margin": 0} | made | parameters)

    @property
    def parts(self) -> Sequence[Component]:
        return [self.seats, self.board, self.controls, *self.more]

    @param.depends("seats", "board", "controls", "more", watch=True, on_init=True)
    def _take_widgets(self) -> None:
        answers = Counter(
            name for widget in self.parts for name in dir(type(widget)) if name.startswith("on_")
        )
        if max(answers.values()) > 1:
            raise self.refusal(
                "more: a table holds only one of each widget that takes taps.",
                "more: 누를 수 있는 위젯은 종류마다 하나만 넣을 수 있습니다.",
            )
        for widget in self.parts:
            widget.holder = self

    def in_words(self) -> str:
        return "\n".join(widget.in_words() for widget in self.parts)

    def drawn(self) -> Node:
        """It only puts each widget in its place, so there is nothing to keep."""
        return self.framed(self.draw())

    @param.depends("seats", "board", "controls", "more", "bar", "scene", "extras")
    def draw(self) -> Node:
        more = [widget.drawn() for widget in self.more]
        more.insert(-1, h("div", self.extras, class_="extras", region="extras"))
        table = h(
            "div",
            self.seats.drawn(),
            self.board.drawn(),
            h("div", self.scene, class_="scenes", region="scene", data_skip=True),
            self.controls.drawn(),
            h("div", more, class_="more", region="more", tabindex=0, role="group", aria_label=MORE),
            class_="table",
        )
        return h("div", self.bar, table, class_="whole-table")
