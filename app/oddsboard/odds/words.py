"""The words of the odds that no game owns."""

from oddsboard.engine.text import Text

ALL_LOSE = Text("Everyone loses", "모두 패배")
STAND_INS = Text(
    "This assumes that a random player stays random, and that everyone else plays on as steady.",
    "무작위로 두는 컴퓨터는 계속 그렇게 두고, 나머지는 모두 보통 수준의 컴퓨터처럼 둔다고 가정했습니다.",
)
PAYOFFS = Text("Expected payoffs: {payoffs}.", "기대 점수: {payoffs}.")
RANGE = Text("{low} to {high}", "{low}~{high}")
PIPS_READING = Text(
    "{count} {count:roll|rolls}, {total} in all (expected: {expected})",
    "{count}번 굴려 합계 {total} (기댓값 {expected})",
)

# Errors
TOO_MANY_STATES = Text(
    "This game has more than {limit:,} positions, too many to solve exactly. Try exact=False, or sample it.",
    "이 게임은 상태가 {limit:,}개를 넘어 정확히 풀 수 없습니다. exact=False로 풀거나 모의실험을 하세요.",
)
POLICY_SAMPLES = Text(
    "A computer player here decides by chance, so this game cannot be solved. Sample it instead.",
    "컴퓨터 플레이어가 우연에 기대어 결정을 내리므로 이 게임은 풀 수 없습니다. 대신 모의실험을 하세요.",
)
