"""The games for PettingZoo and Gymnasium, with the `pettingzoo` extra, and for OpenSpiel, with `openspiel`.

>>> from oddsboard.environments import env
>>> table = env("jumanji", seats=2)
>>> table.reset(seed=1)
>>> for agent in table.agent_iter():
...     seen, reward, ended, stopped, info = table.last()
...     table.step(None if ended or stopped else table.action_space(agent).sample(seen["action_mask"]))
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard.game import EditionSource, Game
from oddsboard.simulation.plan import game_class

if TYPE_CHECKING:
    from oddsboard.environments.aec import Environment
    from oddsboard.environments.spiel import SpielGame

NEEDS_PETTINGZOO = Text(
    "Environments need PettingZoo: pip install pettingzoo",
    "환경을 쓰려면 PettingZoo가 필요합니다: pip install pettingzoo",
)
NEEDS_OPENSPIEL = Text(
    "This needs OpenSpiel: pip install open-spiel", "OpenSpiel이 필요합니다: pip install open-spiel"
)

__all__ = ["env", "openspiel"]


def env(
    game: type[Game] | str,
    seats: int | Sequence[str | Bot] | None = None,
    *,
    edition: EditionSource = None,
    render_mode: str | None = None,
    skip_forced: bool = False,
    **options: Any,
) -> Environment:
    """An AEC environment of a game, with an agent in each seat: four, or as near as the game allows.

    seats: how many, or a name for each agent and a `Bot` for each opponent, in the order of play.
    edition, options: as for a game, such as `half_doom=True`.
    render_mode: "ansi" for `render` to give the spectator's text, or "human" to print it at each step.
    skip_forced: make an agent's move for it when it has only one, such as "Roll".
    """
    if not find_spec("pettingzoo"):
        raise OddsboardError(NEEDS_PETTINGZOO)
    from oddsboard.environments.aec import Environment

    return Environment(game_class(game), seats, edition, render_mode, skip_forced, options)


def openspiel(
    game: type[Game] | str, seats: int | None = None, *, edition: EditionSource = None, **options: Any
) -> SpielGame:
    """A game as a `pyspiel.Game`, for OpenSpiel's algorithms. Its `bot(policy)` gives one of their policies a seat.

    seats: how many play. Four, or as near as the game allows.
    edition, options: as for a game, such as `half_doom=True`.
    """
    if not find_spec("pyspiel"):
        raise OddsboardError(NEEDS_OPENSPIEL)
    from oddsboard.environments.spiel import spiel_game

    return spiel_game(game_class(game), seats, edition, options)
