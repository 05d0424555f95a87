"""Jumanji's words."""

from oddsboard.engine.text import Text

TITLE = Text("Jumanji", "쥬만지")


# The log
WON = Text("{name} reaches the centre and wins!", "{name:이/가} 가운데에 도착해 이겼어요!")
ALL_LOST = Text("The doom grid is full. Everyone loses.", "파멸의 칸이 다 찼어요. 모두 졌어요.")

# Who must do what
SEARCHING = Text("The search for the {item} is on…", "{item:을/를} 찾는 중…")
BLOCK = Text("Block {name}", "{name} 막기")
KEEP = Text("Keep the {number}", "{number} 고르기")
FOUND = Text("Found", "찾았어요")
NOT_FOUND = Text("Not found", "못 찾았어요")

# The table
SPACES = {
    ".": Text("Blank", "빈칸"),
    "F": Text("5 or 8", "5 아니면 8"),
    "J": Text("Jungle", "정글"),
    "R": Text("Rhino", "코뿔소"),
    "S": Text("Start", "출발 칸"),
    "C": Text("The centre", "가운데 칸"),
}
SECRET_NUMBER = Text("Secret number {number}", "비밀 숫자 {number}")

CURSE_DRAG = Text("Spaces that the curse drags the pawn back", "저주로 뒤로 가는 칸 수")
DOOM_CARDS = Text("Doom cards from this turn", "이번 차례에 늘어나는 파멸 카드")
TURN_EFFECT = Text("What this turn does", "이번 차례의 결과")
RHINO_ESCAPE = Text("The roll gets past the rhino", "코뿔소에게서 벗어남")
CURSE_BREAK = Text("The next roll breaks the curse", "다음 굴림에 저주가 풀림")
SEARCH_SUCCEEDS = Text("Every searcher finds the item", "모두가 아이템을 찾음")
