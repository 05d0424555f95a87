"""The words of Jumanji's odds."""

from oddsboard.engine.text import Text

LANDINGS = Text("The step on which the roll leaves the pawn", "굴린 뒤 말이 서는 칸")
CURSE_DRAG = Text("Spaces that the curse drags the pawn back", "저주로 뒤로 가는 칸 수")
NEXT_CARD = Text("The next card", "다음 카드")
FIRST_FIND = Text("The throw that finds the item (0 is none)", "아이템을 찾는 굴림(0은 못 찾음)")
DOOM_CARDS = Text("Doom cards from this turn", "이번 차례에 늘어나는 파멸 카드")
TURN_EFFECT = Text("What this turn does", "이번 차례의 결과")
NOT_NOW = Text(
    "This question has no answer in the phase {phase}. Ask it in: {phases}.",
    "{phase} 단계에서는 구할 수 없는 확률입니다. 구할 수 있는 단계: {phases}.",
)
