"""The words of Jumanji's odds."""

from oddsboard.engine.text import Text

LANDINGS = Text("The step on which the roll leaves the pawn", "굴린 뒤 말이 서는 칸")
CURSE_DRAG = Text("Spaces that the curse drags the pawn back", "저주로 뒤로 가는 칸 수")
NEXT_CARD = Text("The next card", "다음 카드")
FIRST_FIND = Text("The throw that finds the item (0 is none)", "아이템을 찾는 굴림(0은 못 찾음)")
DOOM_CARDS = Text("Doom cards from this turn", "이번 차례에 늘어나는 파멸 카드")
TURN_EFFECT = Text("What this turn does", "이번 차례의 결과")
RHINO_ESCAPE = Text("The roll gets past the rhino", "코뿔소에게서 벗어남")
CURSE_BREAK = Text("The next roll breaks the curse", "다음 굴림에 저주가 풀림")
SEARCH_SUCCEEDS = Text("Every searcher finds the item", "모두가 아이템을 찾음")
MOVED = Text("Spaces that seat {seat} gains this turn", "{seat}번 자리의 말이 이번 차례에 나아가는 칸 수")
PIPS = Text("Rolls to move", "이동 주사위")
FINDS = Text("Searches, counting every throw allowed", "아이템 찾기(기회를 모두 쓴다고 할 때)")
FINDS_READING = Text(
    "found {total} of {count} (expected: {expected})", "{count}번 중 {total}번 찾음 (기댓값 {expected})"
)
