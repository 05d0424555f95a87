"""The words of the PettingZoo environments."""

from oddsboard.engine.text import Text

RESET_FIRST = Text("No game is in play. Call reset().", "진행 중인 게임이 없습니다. reset()을 부르세요.")
