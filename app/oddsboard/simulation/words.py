"""The words of simulations."""

from oddsboard.engine.text import Text

# Results
NOBODY = Text("all lose", "모두 패배")

TURNS = Text("turns", "차례 수")
