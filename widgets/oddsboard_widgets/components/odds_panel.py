"""The odds of a position, as a widget."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.bars import as_chance, bars
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.components.seats import CHANCE_TO_WIN
from oddsboard_widgets.data import Fact
from oddsboard_widgets.html import Node, Phrase, button, h

ODDS = Phrase("Odds", "확률")
WHY = Phrase("Why?", "왜?")

WINS = "wins"
"""What `selected` is when the reason for the chances to win is asked for."""


class OddsPanel(Component):
    """Each player's chance to win, and other figures, each with a Why? to tap.

    >>> panel = OddsPanel(chances={"Mina": 0.6, "Joon": 0.4}, facts=[Fact("six", "A six", "1/6", "Exact")])
    """

    chances: Any = param.ClassSelector(default={}, class_=Mapping, doc="Each one's chance to win, by name.")
    chances_are: Any = param.Parameter(default=CHANCE_TO_WIN, doc="The heading of those figures.")
    basis: Any = param.Parameter(doc="What kind of figures those are, such as exact.")
    facts: Any = param.ClassSelector(default=(), class_=(list, tuple), doc="Each other figure, as a `Fact`.")
    heading: Any = param.Parameter(doc="What the facts are about.")
    assumes: Any = param.Parameter(doc="What the facts assume.")
    more: Any = param.Parameter(doc="Markup for the end, such as buttons.")
    selected: Any = param.Parameter(doc="The name of the fact whose reason was last asked for, or 'wins'.")

    holds = "selected"

    def in_words(self) -> str:
        chances = (f"{name}  {as_chance(chance).figure}" for name, chance in self.chances.items())
        return "\n".join([*chances, *(f"{fact.label}  {fact.figure}" for fact in self.facts)])

    @param.depends("chances", "chances_are", "basis", "facts", "heading", "assumes", "more")
    def draw(self) -> Node:
        if not (self.chances or self.facts or self.more):
            return h("div", hidden=True)
        parts = self._wins() if self.chances else None, self._facts() if self.facts else None
        return h(
            "section",
            parts,
            h("div", self.more, class_="tools"),
            class_="odds",
            aria_label=ODDS,
            region="odds",
        )

    def _wins(self) -> Node:
        why = button([WHY, h("span", " ", self.chances_are, class_="sr-only")], "why", WINS, class_="why")
        chances = [(name, as_chance(chance)) for name, chance in self.chances.items()]
        rows = ((pieces.named(chance.seat, name), chance) for name, chance in chances)
        longest = max(1, *(chance.high or chance.value for _, chance in chances))
        return h(
            "div", h("header", h("h2", self.chances_are), _tag(self.basis), why), bars(rows, longest=longest)
        )

    def _facts(self) -> Node:
        """If all are of one kind, the heading says which."""
        shared = (
            self.facts[0].basis if all(fact.basis == self.facts[0].basis for fact in self.facts) else None
        )

        def row(fact: Fact) -> Node:
            label = h("span", fact.label, None if shared else [" ", _tag(fact.basis)])
            content = label, h("b", fact.figure), h("span", WHY, class_="why")
            return button(content, "why", fact.name, class_="fact", key=fact.name)

        heading = h("header", self.heading and h("h2", self.heading), _tag(shared))
        return h("div", heading, map(row, self.facts), self.assumes and h("p", h("small", self.assumes)))

    def on_why(self, name: str) -> None:
        self.report("selected", name)


def _tag(basis: Any) -> Node | None:
    return h("span", basis, class_="tag") if basis else None
