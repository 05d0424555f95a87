"""The classroom's words. A lesson's own words stand in its file."""

from oddsboard.engine.text import Text

LABELLED = Text("{label}: {value}", "{label}: {value}")
PAGE_OF = Text("{page} of {pages}", "{pages}쪽 중 {page}쪽")
CLOSE = Text("Close", "닫기")
UNDO = Text("Undo", "되돌리기")
STOP = Text("Stop", "멈추기")
QR_OF_LINK = Text("QR code of the link", "링크의 QR 코드")

# The list of lessons
LESSONS = Text("Lessons", "수업")
MY_CLASSES = Text("My classes", "내 학급")
TEACH = Text("Teach", "교사용")
TEACH_THIS = Text("Teach: {title}", "교사용: {title}")
STANDARDS_SOURCE = Text(
    "The curriculum codes come from secondary sources. Check them against the official documents.",
    "성취기준 코드는 2차 자료에서 가져왔습니다. 공식 교육과정 문서로 확인해 주세요.",
)
LAB = Text("House-rule lab", "규칙 실험실")
PRINTABLE_DICE = Text("Printable dice", "인쇄용 주사위")

# What lessons share
EIGHT_SIDED_DIE = Text("an eight-sided die", "8면 주사위")

# Figures
MARKED = Text("counts", "해당함")

# A lesson's steps
STEP_NAMES = {
    "predict": Text("Predict", "예상"),
    "roll": Text("Roll", "굴리기"),
    "simulate": Text("Simulate", "모의실험"),
    "pool": Text("Pool", "모으기"),
    "explain": Text("Explain", "설명"),
    "check": Text("Check", "확인"),
}
STEP_TITLES = {
    "predict": Text("Make a prediction", "예상해 보기"),
    "roll": Text("Try it by hand", "직접 해 보기"),
    "simulate": Text("Let the computer roll", "컴퓨터로 해 보기"),
    "pool": Text("Pool the class", "학급의 결과 모으기"),
    "explain": Text("Why it comes out this way", "왜 이렇게 될까"),
    "check": Text("Check yourself", "스스로 확인하기"),
}
SECTIONS = {
    "scene": STEP_NAMES["predict"],
    "predictions": STEP_NAMES["predict"],
    "roll": STEP_NAMES["roll"],
    "simulation": STEP_NAMES["simulate"],
    "results": STEP_NAMES["pool"],
    "explanation": STEP_NAMES["explain"],
    "quiz": STEP_NAMES["check"],
}
"""Each kind of slide, as addresses name it, and the pupils' step that it belongs to."""
STEP = Text("Step", "단계")
QUESTION = Text("Question {number}", "{number}번 문제")
NEXT = Text("Next: {step}", "다음: {step}")
START_AGAIN = Text("Start again", "처음부터 다시")

OUT_OF_100 = Text("out of 100", "번")
GUESS_FREELY = Text(
    "Go with your hunch. Nobody marks a prediction.", "느낌대로 적어 보세요. 예상은 채점하지 않습니다."
)


THE_POSITION = Text("The game at the position of the story", "이야기 속 장면의 게임판")
OTHER_RUNS = Text("{count} other runs", "다른 실험 {count}개")
OBSERVED = Text("Observed", "상대도수")
EXACT = Text("Exact", "수학적 확률")
PREDICTION = Text("Prediction", "예상")
TRIALS = Text("Trials", "시행 횟수")
COUNT = Text("Count", "횟수")

POOL_HOW = Text(
    "A whole class makes far more trials than one group. Enter the number that your teacher gave your group, and read out your code. On your own? Go on to the next step.",
    "학급 전체의 결과를 모으면 시행 횟수가 훨씬 많아집니다. 선생님이 정해 준 모둠 번호를 입력하고 코드를 불러 주세요. 혼자 하고 있다면 다음 단계로 넘어가세요.",
)
GROUP_NUMBER = Text("Group number", "모둠 번호")
BAD_GROUP_NUMBER = Text("A group's number is from 1 to {most}.", "모둠 번호는 1부터 {most}까지입니다.")

ANSWER_NUMBER = Text("Answer number", "열쇠 번호")

# The teacher's link
ANSWER_NUMBER_IS = Text(
    "Pupils open the answers with the number {number}. The projector view shows it once you show the exact value.",
    "학생은 열쇠 번호 {number:으로/로} 답을 엽니다. 프로젝터 화면에서 ‘정답 공개’를 켜면 이 번호가 함께 나옵니다.",
)
PROJECTOR = Text("Projector view", "프로젝터 화면")
SHEETS = {
    "worksheet": Text("Worksheet", "활동지"),
    "key": Text("Answer key", "정답과 해설"),
    "guide": Text("Teacher's guide", "교사용 안내"),
}

# The projector view
POOL_NAMES = {True: Text("By hand", "직접 굴림"), False: Text("Simulated", "모의실험")}
METHOD_NAMES = {
    "hand": Text("by hand", "직접 굴림"),
    "simulated": Text("simulated", "모의실험"),
    "same dice": Text("same dice", "같은 주사위"),
}
GROUP = Text("Group", "모둠")
GROUPS = Text("Groups", "모둠별 결과")
MORE_REFUSED = Text("and {count} more", "외 {count}건")
THE_CLASS = Text("The class", "학급 전체")
ADD = Text("Add", "추가")
SAME_DICE_LEFT_OUT = Text(
    "Runs on the same dice repeat each other, so only the longest is pooled ({count} left out).",
    "같은 주사위로 한 모의실험은 서로 겹치므로 가장 긴 것만 합칩니다({count}개 제외).",
)
