"""The kit for a game of your own. docs/own-game.md builds Pig with it."""

from oddsboard.engine.moves import Action, Event, Roll, Weighted
from oddsboard.engine.state import chance, decision
from oddsboard.engine.text import Text
from oddsboard.kit.cards import CardState
from oddsboard.kit.changing import changed
from oddsboard.kit.checking import check
from oddsboard.kit.describing import spec
from oddsboard.kit.state import State
from oddsboard.kit.track import Track
from oddsboard_widgets.data import Space

__all__ = [
    "Action",
    "CardState",
    "Event",
    "Roll",
    "Space",
    "State",
    "Text",
    "Track",
    "Weighted",
    "chance",
    "changed",
    "check",
    "decision",
    "spec",
]
