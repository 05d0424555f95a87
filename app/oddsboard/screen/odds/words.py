"""The words of the odds on screen."""

from oddsboard.engine.text import Text

EXACT = Text("Exact", "정확한 값")
CHANCE = Text("Chance", "확률")
HINT = Text("Hint", "힌트")
REVIEW = Text("Review the game", "게임 돌아보기")
WAITING = Text("Working it out…", "계산하는 중…")
TURN = Text("Turn {turn}", "{turn}번째 차례")
