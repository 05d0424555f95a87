"""The words of City's odds."""

from oddsboard.engine.text import Text

LANDINGS = Text("The space that the dice lead to", "주사위로 도착하는 칸")
GOES_BANKRUPT = Text("Bankrupt this turn, paying each toll", "통행료를 낼 때 이번 차례에 파산")
WINS_DUEL = Text("{name} wins the duel", "{name:이/가} 결투에서 이김")
RESTING_ON = Text("{what} ({knowing})", "{what} ({knowing})")
