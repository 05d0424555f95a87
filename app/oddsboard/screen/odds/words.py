"""The words of the odds on screen."""

from oddsboard.engine.text import Text

# The panel
EXACT = Text("Exact", "정확한 값")
SAMPLING = Text("Sampling…", "모의실험 중…")
WIN_CHANCES = Text("Chance to win", "이길 확률")
LUCK_METER = Text("Luck meter", "운 측정기")

# Why?
CHANCE = Text("Chance", "확률")
WHO = Text("Who", "누구")
GAMES = Text("Games", "판 수")

# The hint
HINT = Text("Hint", "힌트")


# The chart
CHART_TITLE = Text("Chance to win, turn by turn", "차례에 따른 이길 확률")
WAITING = Text("Working it out…", "계산하는 중…")

REVIEW = Text("Review the game", "게임 돌아보기")
