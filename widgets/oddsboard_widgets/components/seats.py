"""The players at a glance, as a widget."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import param

from oddsboard_widgets import pieces
from oddsboard_widgets.bars import as_chance
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.data import Player
from oddsboard_widgets.html import Node, Phrase, button, h, render
from oddsboard_widgets.svg_text import text_width

CHANCE_TO_WIN = Phrase("Chance to win", "이길 확률")


class Seats(Component):
    """A card for each player, with whose turn it is.

    >>> seats = Seats(players=[Player("Mina", "$120", current=True), "Joon"], chances={"Mina": 0.6, "Joon": 0.4})
    """

    players: Any = param.ClassSelector(
        default=(), class_=(list, tuple), doc="Each one: a name, or a `Player`."
    )
    chances: Any = param.ClassSelector(default={}, class_=Mapping, doc="Each one's chance to win, by name.")
    chances_are: Any = param.Parameter(default=CHANCE_TO_WIN, doc="What screen readers call those figures.")
    footer: Any = param.Parameter(doc="Markup for below them: whatever else must always be in sight.")
    selectable = param.Boolean(default=False, doc="Whether a player can be tapped.")
    selected = param.Integer(default=None, doc="The seat that was last tapped.")

    holds = "selected"

    @property
    def _players(self) -> list[Player]:
        return [player if isinstance(player, Player) else Player(player) for player in self.players]

    def in_words(self) -> str:
        return "\n".join(f"{player.name}  {player.figure or ''}".rstrip() for player in self._players)

    @param.depends("players", "chances", "chances_are", "footer", "selectable")
    def draw(self) -> Node:
        players = self._players
        widths = (text_width(render(one.figure, "en")) for one in players if one.figure is not None)
        cards = h(
            "ul",
            (self._card(seat, player) for seat, player in enumerate(players)),
            class_=["players", len(players) > 4 and "many"],
            style=f"--count: {len(players)}; --letters: {max(widths, default=1)}",
        )
        return h("div", cards, self.footer, class_="seats", region="seats")

    def _card(self, seat: int, player: Player) -> Node:
        figure = h("b", player.figure, class_="figure", id=f"purse-{seat}")
        content = (
            h("span", pieces.badge(seat), h("b", player.face, player.name), class_="who"),
            h("span", figure, not player.out and self._chip(seat, player.name), class_="main"),
            h("span", player.details, h("span", player.counts, class_="counts"), class_="details"),
            h("span", player.signs, class_="signs"),
        )
        state = {"aria_current": player.current, "class_": ["player", player.out and "out"]}
        card = button(content, "seat", seat, **state) if self.selectable else h("div", content, **state)
        return h("li", card, style=f"{pieces.seat_style(seat)}; --progress: {player.progress:.0%}")

    def _chip(self, seat: int, name: Any) -> Node | None:
        """A region of its own, so that it can change while an animation's frames are waiting."""
        if name not in self.chances:
            return None
        chance = as_chance(self.chances[name])
        trend = h("i", class_="up" if chance.trend > 0 else "down") if chance.trend else None
        label = h("span", self.chances_are, " ", class_="sr-only")
        return h("span", label, trend, chance.figure, class_="win-chance", region=f"win {seat}")

    def on_seat(self, seat: int) -> None:
        self.report("selected", seat)
