"""The forms of a lesson's steps. `LessonPage` answers their messages."""

from __future__ import annotations

from oddsboard.classroom import words
from oddsboard.classroom.handing_in import ticket
from oddsboard.classroom.parts import Clipboard, number_field, number_form
from oddsboard.classroom.pictures import colours, results
from oddsboard.classroom.progress import Progress
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h, message

LOCK_IN = Text("Lock it in", "예상 확정")
LOCKED = Text(
    "Your teacher is keeping the exact answer for later. When the class is ready, you will be given a number that opens it.",
    "정답은 선생님이 나중에 공개합니다. 때가 되면 알려 주는 열쇠 번호를 입력하세요.",
)
UNLOCK = Text("Open", "열기")


def predict(progress: Progress, typed: str | None) -> list[Node]:
    lesson = progress.lesson
    if made := results.predicted(progress):
        return [h("p", lesson.question(), class_="ask"), h("dl", made, class_="figures")]
    unit = h("span", lesson.unit)
    submit = h("button", LOCK_IN, class_="primary")
    form = h(
        "form",
        h("label", lesson.question(), for_="guess", class_="ask"),
        h("div", number_field("guess", typed, mode="decimal"), unit, submit, class_="row guess"),
        h("small", words.GUESS_FREELY),
        data_send=message("predict"),
        class_="stack prediction",
        style=colours.PREDICTION.style,
    )
    return [form]


def pool(
    clipboard: Clipboard, progress: Progress, notice: Node | None, about: tuple[Text, Text]
) -> list[Node | None]:
    how, privacy = about
    return [h("p", how), *ticket(clipboard, progress), notice, h("small", privacy)]


def locked() -> list[Node]:
    return [h("p", LOCKED), number_form("unlock", words.ANSWER_NUMBER, UNLOCK)]
