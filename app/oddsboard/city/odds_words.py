"""The words of City's odds."""

from oddsboard.engine.text import Text

LANDINGS = Text("The space that the dice lead to", "주사위로 도착하는 칸")
TURN_COST = Text(
    "Dollars that this turn costs, paying each toll and buying nothing",
    "통행료는 내고 아무것도 사지 않을 때 이번 차례에 드는 돈(달러)",
)
GOES_BANKRUPT = Text("Bankrupt this turn, paying each toll", "통행료를 낼 때 이번 차례에 파산")
PRISON_ROLLS = Text("The roll that opens the prison door (0 is none)", "감옥 문을 여는 굴림(0은 열지 못함)")
DUEL_VERDICT = Text(
    "The duel, for the challenger, if every unseen hand is as likely and the strongest cards are laid",
    "보지 못한 패가 모두 똑같이 가능하고 가장 센 무기를 낼 때, 도전자의 결투 결과",
)
DUEL_COST = Text("Dollars that the challenger then owes", "결투 뒤 도전자가 내야 할 돈(달러)")
TOO_MANY_HANDS = Text(
    "Both hands are hidden, or one can be more than {limit:,} hands: too many to count. Sample them instead.",
    "양쪽 패가 모두 가려져 있거나 가능한 패가 {limit:,}가지를 넘어 다 셀 수 없습니다. 대신 모의실험을 하세요.",
)
PIPS = Text("Rolls of two dice", "주사위 두 개")
RIVAL_LAND = Text("Rolls that hit a rival's land", "남의 땅에 걸린 횟수")
RIVAL_LAND_READING = Text(
    "{total} of {count} (expected: {expected})", "{count}번 중 {total}번 (기댓값 {expected})"
)
