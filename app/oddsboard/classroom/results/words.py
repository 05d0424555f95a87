"""What several modules say about tables."""

from oddsboard.engine.text import Text

ROLES = {
    "": Text("Not used", "쓰지 않음"),
    "group": Text("Group", "모둠"),
    "trials": Text("Trials", "시행 횟수"),
    "hits": Text("Successes", "성공 횟수"),
    "misses": Text("Failures", "실패 횟수"),
    "trials-so-far": Text("Trials so far", "누적 시행 횟수"),
    "hits-so-far": Text("Successes so far", "누적 성공 횟수"),
    "rate": Text("Rate (35%)", "상대도수(0.35)"),
    "fraction": Text("Result (7/20)", "결과(7/20)"),
    "roll": Text("One trial", "시행 한 번의 결과"),
    "outcome": Text("Times this came", "이 결과가 나온 횟수"),
    "class": Text("Class", "반"),
    "part": Text("Pupil or round", "학생 또는 회차"),
    "method": Text("Method", "방법"),
    "code": Text("Result code", "결과 코드"),
    "lesson": Text("Lesson", "수업"),
    "settings": Text("Settings", "설정"),
    "format": Text("Format", "형식"),
}
"""What a column of a table can hold."""
OTHER_WORKBOOK = Text(
    "This is no .xlsx workbook, or it has a password. Copy its cells and paste them, or save it as .xlsx or CSV.",
    ".xlsx 파일이 아니거나 암호가 걸려 있습니다. 칸을 복사해 붙여 넣거나 .xlsx 또는 CSV로 저장하세요.",
)
EMPTY_CELL = Text("The cell under {column} is empty.", "{column} 칸이 비어 있습니다.")
REVIEW = Text("Check the table", "표 확인하기")
