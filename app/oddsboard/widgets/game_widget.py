"""What all widgets of a game share: the game, a seat, and a screen for each place that shows them."""

from __future__ import annotations

from typing import Any, ClassVar

import param

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.model import Model, seat_at
from oddsboard.engine.state import State
from oddsboard.notebook import still
from oddsboard.screen.drawing import Nodes
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import SETTINGS, Settings, copy_of_settings
from oddsboard_widgets.cell import Still
from oddsboard_widgets.component import Component


class SeatNumber(param.Integer):  # type: ignore[type-arg]
    """A seat, or None. NumPy's integers will do."""

    def _validate_value(self, value: Any, allow_none: bool) -> None:
        if not hasattr(value, "__index__"):
            super()._validate_value(value, allow_none)


class GameWidget(Component):
    """A widget that shows one seat's view of a game. It is the `Content` of each of its screens."""

    game: Any = param.ClassSelector(class_=Model, allow_refs=True, doc="The game to show.")
    seat: Any = SeatNumber(
        default=None, allow_None=True, allow_refs=True, doc="Whose view to show. None is the spectator's."
    )

    plays: ClassVar[bool] = False
    alone: ClassVar[bool] = True
    watches_frames: ClassVar[bool] = False

    def __init__(self, game: Any, **parameters: Any) -> None:
        if not isinstance(param.parameterized.resolve_value(game), Model):
            raise OddsboardError(words.NOT_A_GAME(value=brief(game)))
        super().__init__(game=game, **parameters)
        seat_at(self.game, self.seat)

    @param.depends("game", "seat", watch=True)
    def _turn_to_game(self) -> None:
        seat_at(self.game, self.seat)
        for screen in self.pages:
            assert isinstance(screen, Screen)
            screen.bind()

    def make_page(self, shared: bool) -> Screen:
        """A server's visitors have settings of their own."""
        return Screen(self, SETTINGS if shared else copy_of_settings())

    def draw(self, screen: Screen) -> Nodes:
        """This widget on a screen, which may be its own or a layout's."""
        raise NotImplementedError

    def still(self) -> Still:
        return still.without_board(self.game)

    def shows_odds(self, settings: Settings) -> bool:
        return False

    def tapped(self, screen: Screen, space: int) -> None:
        """Someone tapped a space of the board."""

    def now_showing(self, known: State, count: int) -> None:
        """The browser has reached this state, in or after the step of this number."""
