"""The words that several parts of City's screen use."""

from oddsboard.engine.text import Text

WORTH = Text("worth {amount}", "가치 {amount}")
LEVEL = Text("Level", "단계")
COST = Text("Cost", "비용")
TOLL = Text("Toll", "통행료")
OUT = Text("Bankrupt", "파산")
KNIFE = Text("Knife", "나이프")
WEAPONS = Text("Weapons", "무기")
WEAPONS_OF = Text("{name}'s weapons", "{name}의 무기")
WINS_DUEL = Text("{name} wins the duel", "{name:이/가} 결투에서 이김")
