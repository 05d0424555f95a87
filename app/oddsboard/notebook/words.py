"""What a notebook or a terminal says about a game."""

from oddsboard.engine.text import Text

NOW = Text("Now", "지금")
