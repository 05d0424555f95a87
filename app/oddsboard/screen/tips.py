"""The tips of a first game: each thing is explained the first time that it happens."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from oddsboard.engine.text import Text
from oddsboard_widgets.controls import icon_button
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

GOT_IT = Text("Got it", "알겠어요")


class Tips:
    """The tip on screen, and which have been given.

    texts: by kind of event, or by the phase in which a person must decide.
    """

    def __init__(self, texts: Mapping[object, Text], announce: Callable[[Text], None]) -> None:
        self._texts, self._announce = texts, announce
        self.wanted = False
        self._tip: Text | None = None
        self._explained: set[object] = set()

    def explain(self, subject: object) -> bool:
        """Show the tip for this, if it has one that is new."""
        fresh = self.wanted and subject in self._texts and subject not in self._explained
        if fresh:
            self._explained.add(subject)
            self._tip = self._texts[subject]
            self._announce(self._tip)
        return fresh

    def draw(self) -> Node | None:
        if self._tip is None:
            return None
        dismiss = icon_button("close", GOT_IT, "dismiss")
        return h("div", icon("bulb"), h("p", self._tip), dismiss, class_="tip", role="note")

    def on_dismiss(self) -> None:
        self._tip = None

    def on_guide(self, wanted: bool) -> None:
        self.wanted, self._tip, self._explained = wanted, None, set()
