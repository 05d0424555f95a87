"""A game's whole screen, in the site and in a notebook: the widgets, laid out under a bar."""

from __future__ import annotations

from typing import Any, ClassVar

from oddsboard.engine.text import Text
from oddsboard.screen.drawing import Nodes
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.widgets.board import Board
from oddsboard.widgets.controls import Controls
from oddsboard.widgets.game_widget import GameWidget
from oddsboard.widgets.side import Log, OddsPanel, Seats
from oddsboard_widgets.html import h

MORE = Text("Odds and log", "확률과 기록")


class _BoardInLayout(Board):
    """A board whose `shown` nobody reads, so that the browser need not report each frame."""

    watches_frames: ClassVar[bool] = False


class Layout(GameWidget):
    """All of a game's widgets on one screen, so that they share a cursor and one Bokeh model carries them.

    replay_at: open the replay bar at this step.
    """

    plays: ClassVar[bool] = True
    alone: ClassVar[bool] = False

    def __init__(self, game: Any, *, replay_at: int | None = None, **parameters: Any) -> None:
        super().__init__(game, **{"margin": 0} | parameters)
        self._replay_at = replay_at
        self.seats, self.board = Seats(self.game), _BoardInLayout(self.game)
        self.controls, self.odds, self.log = Controls(self.game), OddsPanel(self.game), Log(self.game)

    def make_page(self, shared: bool) -> Screen:
        screen = super().make_page(shared)
        if self._replay_at is not None:
            screen.replay_bar.on_replay(True)
            screen.replay_bar.on_scrub(self._replay_at)
        return screen

    def shows_odds(self, settings: Settings) -> bool:
        return bool(settings.odds)

    def tapped(self, screen: Screen, space: int) -> None:
        if not screen.drawing.pick(space):
            screen.dialogs.on_open("space", space)

    def draw(self, screen: Screen) -> Nodes:
        more = self.odds.draw(screen), screen.drawing.extras(), self.log.draw(screen)
        table = h(
            "div",
            self.seats.draw(screen),
            self.board.draw(screen),
            h("div", screen.drawing.scene(), class_="scenes", region="scene", data_skip=True),
            self.controls.draw(screen),
            h("div", more, class_="more", region="more", tabindex=0, role="group", aria_label=MORE),
            class_="table",
        )
        return screen.menu.bar(screen.companion.bar() if screen.companion else None), table
