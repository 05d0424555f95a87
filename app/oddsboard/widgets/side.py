"""The small widgets that stand beside a board."""

from __future__ import annotations

import param

from oddsboard.engine.text import Text
from oddsboard.screen.drawing import Nodes
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.widgets.game_widget import GameWidget
from oddsboard_widgets.html import h

NO_HANDS = Text("In this game nobody holds cards.", "이 게임에는 손에 드는 카드가 없어요.")
NOTHING_YET = Text("Nothing has happened yet.", "아직 아무 일도 없었어요.")


class Seats(GameWidget):
    """Each player at a glance, with whose turn it is."""

    def draw(self, screen: Screen) -> Nodes:
        return [h("div", screen.drawing.seats(), class_="seats", region="seats")]


class Hand(GameWidget):
    """The cards that `seat` holds, face up. Without a seat: every hand, as the spectator knows it."""

    def draw(self, screen: Screen) -> Nodes:
        seats = range(len(screen.playback.names)) if self.seat is None else [self.seat]
        hands = [hand for seat in seats if (hand := screen.drawing.hand(seat))]
        return [h("div", hands or h("p", NO_HANDS, class_="muted"), class_="hands")]


class Log(GameWidget):
    """What has happened, in words, the latest first."""

    lines = param.Integer(default=30, bounds=(1, None), allow_refs=True, doc="How many lines to show.")

    def draw(self, screen: Screen) -> Nodes:
        nothing = h("p", NOTHING_YET, class_="muted") if screen.content is self else None
        return [screen.log.latest(self.lines) or nothing]


class OddsPanel(GameWidget):
    """Each seat's chance to win and the exact odds of the turn, each with the reason behind it."""

    def shows_odds(self, settings: Settings) -> bool:
        return True

    def draw(self, screen: Screen) -> Nodes:
        return [screen.figures.panel()]
