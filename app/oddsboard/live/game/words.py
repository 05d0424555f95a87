"""The words of a live game's screen."""

from oddsboard.engine.text import Text

# Reactions
REACTIONS = Text("Reactions", "반응")


# The list of people
HOST = Text("host", "방장")
