"""A game, or its replay, as a notebook's output."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from oddsboard.notebook.onlooker import Onlooker
from oddsboard_widgets import cell

if TYPE_CHECKING:
    from oddsboard.game import Game
    from oddsboard.notebook.board import Board


def output(subject: object, game: Game) -> cell.Bundle:
    """`subject` live, over a still of `game` that shows no secret: outputs are saved and passed on."""
    onlooker = Onlooker(game)
    return cell.bundle(subject, onlooker.summary(), svg=onlooker.still())


class Replay:
    """A board with the replay bar open. Each view has a copy of the game, so playing on there loses nothing."""

    def __init__(self, game: Game, step: int) -> None:
        self._start, self._game, self._step = game.at(step), game.fork(), step

    def __repr__(self) -> str:
        return repr(self._start)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> cell.Bundle:
        return output(self, self._start)

    def __panel__(self) -> Board:
        from oddsboard.notebook.board import Board

        return Board(self._game.fork(), self._step)
