"""What several parts of a game's screen say."""

from oddsboard.engine.text import Text

CLOSE = Text("Close", "닫기")
ROLL = Text("Roll", "굴리기")
PLAY_AGAIN = Text("Play again", "한 판 더")
RESUME = Text("Resume", "이어서 하기")
REPLAY = Text("Replay", "다시 보기")
PASS_DEVICE = Text("Pass the device to {name}", "{name}에게 기기를 넘겨주세요")
