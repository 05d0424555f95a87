"""Cards, as a widget."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.html import Node, Phrase, h

NO_HANDS = Phrase("In this game nobody holds cards.", "이 게임에는 손에 드는 카드가 없어요.")


class Hand(Component):
    """The cards that one or more players hold.

    >>> hand = Hand(hands={"Mina": ["K♠", "Q♥"], "Joon": [None, None]})
    """

    hands: Any = param.ClassSelector(
        default={},
        class_=Mapping,
        doc="Each hand's cards, by its title: words, a `Card`, or None for one face down.",
    )

    holds = "hands"

    def in_words(self) -> str:
        return "\n".join(f"{title}: {len(cards)}" for title, cards in self.hands.items())

    @param.depends("hands")
    def draw(self) -> Node:
        hands = [pieces.held(title, cards) for title, cards in self.hands.items()]
        return h("div", hands or h("p", NO_HANDS, class_="muted"), class_="hands")
