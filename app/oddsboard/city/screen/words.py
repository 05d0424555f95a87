"""The words of City's screen."""

from oddsboard.engine.text import Text

# Choices
WORTH = Text("worth {amount}", "가치 {amount}")

# The board and the deeds
LEVEL = Text("Level", "단계")
COST = Text("Cost", "비용")
TOLL = Text("Toll", "통행료")

# Players
OUT = Text("Bankrupt", "파산")
KNIFE = Text("Knife", "나이프")
WEAPONS_OF = Text("{name}'s weapons", "{name}의 무기")

# The clock
CLOCK = Text("Clock", "시계")

# The ledger and the end
WEALTH_OVER_TIME = Text("Wealth over time", "재산의 변화")
