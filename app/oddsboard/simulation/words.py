"""The words of simulations."""

from oddsboard.engine.text import Text

NOBODY = Text("all lose", "모두 패배")
PAYOFF_OF = Text("{name}'s payoff", "{name}의 점수")
TURNS = Text("turns", "차례 수")
