"""Two Korean board games that show their true odds.

>>> import oddsboard as ob
>>> game = ob.Jumanji(["Mina", ob.Bot("steady")], seed=7)
>>> game.play(game.actions()[0])

Importing this stays light: a game is loaded when it is first named, and Panel when something is first shown.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oddsboard import games
from oddsboard.engine.errors import IllegalAction, OddsboardError
from oddsboard.engine.model import CHANCE
from oddsboard.engine.players import Bot, View
from oddsboard.game import Game, load

if TYPE_CHECKING:
    from oddsboard.city.game import City
    from oddsboard.jumanji.game import Jumanji
    from oddsboard.kit.registering import register
    from oddsboard.notebook.charts import chart
    from oddsboard.notebook.comparison import compare
    from oddsboard.notebook.preferences import configure
    from oddsboard.odds.learned.judge import Judge
    from oddsboard.simulation import Runs, simulate, sweep, tournament
    from oddsboard.simulation.balance import balance
    from oddsboard.simulation.training import train

__all__ = [
    "CHANCE",
    "Bot",
    "City",
    "Game",
    "IllegalAction",
    "Judge",
    "Jumanji",
    "OddsboardError",
    "Runs",
    "View",
    "balance",
    "chart",
    "compare",
    "configure",
    "load",
    "register",
    "simulate",
    "sweep",
    "tournament",
    "train",
]

_HOMES = {
    **dict.fromkeys(("Runs", "simulate", "sweep", "tournament"), "simulation"),
    "Judge": "odds.learned.judge",
    "balance": "simulation.balance",
    "chart": "notebook.charts",
    "compare": "notebook.comparison",
    "configure": "notebook.preferences",
    "register": "kit.registering",
    "train": "simulation.training",
}
"""The modules of the names that are imported when they are first used."""


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"oddsboard.{_HOMES[name]}"), name)
    for game, class_name in games.BUILT_IN.items():
        if name == class_name:
            return games.named(game)
    raise AttributeError(f"module 'oddsboard' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
