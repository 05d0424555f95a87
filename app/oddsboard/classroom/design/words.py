"""The words of "Design a fair game"."""

from oddsboard.engine.text import Text

TITLE = Text("Design a fair game", "공정한 게임 만들기")
ABOUT = Text(
    "Invent a game of dice, coins or a spinner, test it, and mend it until it is fair.",
    "주사위, 동전, 돌림판으로 게임을 만들고, 시험해 보고, 공정해질 때까지 고칩니다.",
)
VERSION = Text("Version {number}", "{number}차 안")

# Devices
COIN_SIDES = {True: Text("H", "앞"), False: Text("T", "뒤")}
BAD_LINK = Text(
    "This game's link is damaged or cut short. Ask for it again.",
    "게임 링크가 손상되었거나 중간에 잘렸습니다. 링크를 다시 받으세요.",
)
TOO_LONG = Text(
    "That is too long: the limit is {most} characters.", "너무 깁니다. {most}자까지 쓸 수 있습니다."
)

# Painting
POINTS = Text("Points", "점수")

# Predicting and playing
FAIR_MEANS = Text(
    "A game is fair if, in the long run, both players get the same points per round.",
    "오래 했을 때 두 사람이 한 판에 얻는 평균 점수가 같으면 공정한 게임입니다.",
)
FAVOURS = {
    1: Text("It favours A", "A가 유리하다"),
    0: Text("It is fair", "공정하다"),
    -1: Text("It favours B", "B가 유리하다"),
}
AFTER_ROUNDS = Text("After {rounds:,} {rounds:round|rounds}", "{rounds:,}판의 결과")

# The exact answer
WORKING = Text("The working", "계산 과정")

# The report
REASON = Text("What did you change, and why is it fair now?", "무엇을 고쳤나요? 이제는 왜 공정한가요?")
THE_GAME = Text("The game", "게임 규칙")
KEY_TO_GRID = Text("“A2” is 2 points for A.", "‘A2’는 A가 2점을 얻는다는 뜻입니다.")

RUBRIC = Text("Rubric", "평가 기준")
THE_TASK = Text("The task:", "과제:")
