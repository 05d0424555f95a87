"""The Panel widgets. Each draws plain data or, given a game, is bound to a stage that follows it.

>>> import oddsboard as ob
>>> from oddsboard import widgets
>>> game = ob.Jumanji(["Mina", ob.Bot("steady")], seed=7)
>>> board = widgets.Board(game, marks={3: 0.12}, width=420)
>>> game.play("Roll")
>>> board.shown.positions
[6, 7]
"""

from __future__ import annotations

from typing import Any

import param
from panel.io.state import state

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.model import Model, seat_at
from oddsboard.engine.players import View
from oddsboard.engine.text import Text
from oddsboard.notebook import still
from oddsboard.screen.look import position_of
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import SETTINGS, copy_of_settings
from oddsboard.screen.stage import Stage
from oddsboard_widgets.components import board, chance_bars, controls, hand, log, odds_panel, seats, table
from oddsboard_widgets.components.component import Component
from oddsboard_widgets.components.die import Die
from oddsboard_widgets.components.sand_timer import SandTimer
from oddsboard_widgets.data import Card, Choice, Entry, Face, Fact, Pawn, Player, Space
from oddsboard_widgets.notebook.cell import Still

__all__ = [
    "Board", "Card", "ChanceBars", "Choice", "Controls", "Die", "Entry", "Face", "Fact", "Hand", "Log",
    "OddsPanel", "Pawn", "Player", "SandTimer", "Seats", "Space", "Table",
]  # fmt: skip

MADE_WITHOUT = Text(
    "game: a widget has a game from when it is made, or never. Make a new one.",
    "game: 위젯의 게임은 만들 때부터 있거나 끝까지 없어야 합니다. 위젯을 새로 만드세요.",
)
HAS_ITS_OWN_GAME = Text(
    "A table gives its widgets their game. Make them with none, as in Board(marks_as='heat').",
    "Table이 안의 위젯에 게임을 줍니다. Board(marks_as='heat')처럼 게임 없이 만드세요.",
)


class _SeatNumber(param.Integer):  # type: ignore[type-arg]
    """A seat, or None. NumPy's integers will do."""

    def _validate_value(self, value: Any, allow_none: bool) -> None:
        if not hasattr(value, "__index__"):
            super()._validate_value(value, allow_none)


class _Speaking(Component):
    """A widget whose errors are Oddsboard's, in the reader's language."""

    def refusal(self, english: str, korean: str) -> Exception:
        return OddsboardError(Text(english, korean))


class _OfAGame(_Speaking):
    """A widget that can be given a game. Its page is then a `Screen`, whose stage it is bound to."""

    game: Any = param.ClassSelector(
        class_=Model, doc="The game to show. Without one, it draws what it is given."
    )
    seat: Any = _SeatNumber(
        default=None,
        allow_None=True,
        doc="Whose view to show, and the one seat to move for. None is the spectator's, and moves for every person.",
    )

    def __init__(self, game: Any = None, **parameters: Any) -> None:
        if game is not None and not isinstance(param.parameterized.resolve_value(game), Model):
            raise OddsboardError(words.NOT_A_GAME(value=brief(game)))
        later = {name: parameters.pop(name) for name in ("marks",) if game is not None and name in parameters}
        super().__init__(game=game, **parameters)
        self.given |= later.keys()
        self._screen: Screen | None = None
        if self.game is not None:
            is_visitor = state.curdoc is not None and state.curdoc.session_context is not None
            settings = copy_of_settings() if is_visitor else SETTINGS
            self.page = self._screen = Screen(
                self.game, settings, seat=seat_at(self.game, self.seat), widget=self
            )
            self.param.update(later)  # marks are checked against the game's spaces

    @property
    def stage(self) -> Stage | None:
        """What its seat sees just now, as parameters that anything can be bound to."""
        return self._screen.stage if self._screen else None

    @param.depends("game", "seat", watch=True)
    def _turn_to_game(self) -> None:
        if (self._screen is None) != (self.game is None):
            raise OddsboardError(MADE_WITHOUT)
        if self._screen:
            self._screen.turn_to(self.game, seat_at(self.game, self.seat))
            self.param.trigger("stylesheets")

    def clone(self, **parameters: Any) -> Any:
        """As in Panel. The copy takes from a stage of its own whatever this one takes from its stage."""
        from_stage = self.stage.bound(self) if self.stage else ()
        own = {name: getattr(self, name) for name in self.param if not self.param[name].constant}
        kept = {name: value for name, value in own.items() if name not in (*from_stage, "name", "value")}
        changed = {name: value for name, value in kept.items() if value != self.param[name].default}
        return type(self)(**changed | parameters)

    def still(self) -> Still:
        return still.without_board(self.game) if self.game else super().still()


class Board(_OfAGame, board.Board):
    """A board, which plays each move as it is made, and can carry any figures on its spaces."""

    shown: Any = param.ClassSelector(
        class_=View, constant=True, doc="The game's `View` now on screen. It keeps step with the animation."
    )

    def __init__(self, game: Any = None, **parameters: Any) -> None:
        super().__init__(game, **parameters)
        if self.stage:
            self.stage.param.watch(self._take_shown, "shown")
            self._take_shown()

    def _take_shown(self, *_: object) -> None:
        with param.edit_constant(self):
            self.shown = self.stage and self.stage.shown

    def still(self) -> Still:
        if self.game is None:
            return Still(self.in_words(), svg=self.to_svg())
        driver = self.game.driver
        spectators = position_of(driver.setup, driver.latest(None).known, SETTINGS.language)
        return still.with_board(self.game, self.svg_of(spectators))


class Controls(_OfAGame, controls.Controls):
    """The dice, the prompt and the choices. A whole game can be played with nothing else."""


class Seats(_OfAGame, seats.Seats):
    """Each player at a glance, with whose turn it is."""


class Hand(_OfAGame, hand.Hand):
    """The cards that `seat` holds, face up. Without a seat: every hand, as the spectator knows it."""


class Log(_OfAGame, log.Log):
    """What has happened, in words, the latest first."""


class OddsPanel(_OfAGame, odds_panel.OddsPanel):
    """Each seat's chance to win and the exact odds of the turn, each with the reason behind it."""


class Table(_OfAGame, table.Table):
    """A game's whole screen. Any of its widgets can be replaced, and more can be added."""

    @param.depends("seats", "board", "controls", "more", watch=True, on_init=True)
    def _refuse_other_games(self) -> None:
        if any(getattr(widget, "game", None) for widget in self.parts):
            raise OddsboardError(HAS_ITS_OWN_GAME)

    def replay_from(self, step: int) -> None:
        """Open the replay bar at this step of its game."""
        if self._screen:
            self._screen.replay_bar.on_replay(True)
            self._screen.replay_bar.on_scrub(step)
            self._screen.refresh()

    def still(self) -> Still:
        return still.with_board(self.game) if self.game else super().still()


class ChanceBars(_Speaking, chance_bars.ChanceBars):
    """A bar and a percentage for each outcome. A sampled chance shows its 95 % interval too."""
