"""What has happened, as a widget."""

from __future__ import annotations

from typing import Any

import param

from oddsboard_widgets.components.component import Component
from oddsboard_widgets.data import Entry
from oddsboard_widgets.html import Node, Phrase, h
from oddsboard_widgets.pieces import seat_style

LOG = Phrase("What happened", "지난 일")
NOTHING_YET = Phrase("Nothing has happened yet.", "아직 아무 일도 없었어요.")


class Log(Component):
    """What has happened, in words, the latest first.

    >>> log = Log(entries=["Mina rolls 3.", "Joon rolls 5."])
    """

    entries: Any = param.ClassSelector(
        default=(), class_=(list, tuple), doc="Each line, the earliest first: words, or an `Entry`."
    )
    lines = param.Integer(default=30, bounds=(1, None), doc="How many lines to show.")

    holds = "entries"

    def __init__(self, **parameters: Any) -> None:
        self._items: dict[int, tuple[Any, Node]] = {}
        super().__init__(**parameters)

    def in_words(self) -> str:
        return "\n".join(str(getattr(entry, "text", entry)) for entry in self.entries[: -self.lines - 1 : -1])

    @param.depends("entries", "lines")
    def draw(self) -> Node:
        """A line that was drawn before is not drawn again."""
        before, shown = self._items, list(enumerate(self.entries))[-self.lines :]
        self._items = {
            n: before[n] if n in before and before[n][0] is entry else (entry, item(n, entry))
            for n, entry in shown
        }
        items = h("ol", (node for _, node in reversed(self._items.values())), reversed=True)
        return h(
            "section", h("h2", LOG), items if shown else h("p", NOTHING_YET, class_="muted"), class_="log"
        )


def item(number: int, entry: Any) -> Node:
    text, seat = entry if isinstance(entry, Entry) else Entry(entry)
    return h("li", text, key=number, style=seat_style(seat))
