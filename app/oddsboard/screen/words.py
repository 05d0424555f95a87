"""The words of the frame around every game."""

from oddsboard.engine.text import Text

# The bar and the menu
ODDS = Text("Odds", "확률")
CLOSE = Text("Close", "닫기")
WHOLE_LOG = Text("Whole log", "전체 기록")

# Play
ROLL = Text("Roll", "굴리기")
PLAY_AGAIN = Text("Play again", "한 판 더")
RESUME = Text("Resume", "이어서 하기")

# Replay
REPLAY = Text("Replay", "다시 보기")
