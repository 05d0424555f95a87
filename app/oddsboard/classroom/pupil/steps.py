"""The forms of a lesson's steps. `LessonPage` answers their messages."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Question
from oddsboard.classroom.parts import Clipboard, number_field, number_form
from oddsboard.classroom.pictures import colours, results
from oddsboard.classroom.progress import Progress
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h, message
from oddsboard_widgets.icons import icon

LOCK_IN = Text("Lock it in", "예상 확정")
LOCKED = Text(
    "Your teacher is keeping the exact answer for later. When the class is ready, you will be given a number that opens it.",
    "정답은 선생님이 나중에 공개합니다. 때가 되면 알려 주는 열쇠 번호를 입력하세요.",
)
UNLOCK = Text("Open", "열기")
COPY = Text("Copy", "복사")
GET_CODE = Text("Get our code", "코드 받기")
NO_TRIALS_YET = Text("No trials yet.", "아직 시행하지 않았습니다.")
RESULT_CODE = Text("Result code", "결과 코드")
HAND_IN = Text(
    "Give your teacher this code. It now holds your first answers too.",
    "이 코드를 선생님께 알려 주세요. 이제 처음 고른 답도 들어 있습니다.",
)
LOOKING_BACK = Text("What you thought at first", "처음의 생각 돌아보기")
AT_FIRST = Text("At first", "처음에는")
RIGHT_ANSWER = Text("The answer", "정답")
WAS_RIGHT = Text("right", "맞음")
WAS_WRONG = Text("wrong", "틀림")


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


def ticket(clipboard: Clipboard, progress: Progress) -> list[Node | None]:
    """The group's number, which the page's `on_group` takes, and its one code."""
    form, code = number_form("group", words.GROUP_NUMBER, GET_CODE, progress.group), progress.code()
    if code is None:
        return [form, h("p", NO_TRIALS_YET, class_="muted") if progress.group else None]
    tallies = (
        h("p", h("b", words.POOL_NAMES[entry.by_hand]), " · ", progress.lesson.tallied(entry.tally))
        for entry in code.entries
    )
    shown = h("output", str(code), aria_label=RESULT_CODE, translate="no")
    return [form, h("div", shown, tallies, clipboard.button(COPY, str(code)), class_="ticket")]


def looking_back(
    clipboard: Clipboard, progress: Progress, questions: Sequence[Question], is_live: bool
) -> Node | None:
    """Once every question has an answer: the first thoughts beside the right ones, and the code for a teacher."""
    lesson, (prediction, answers) = progress.lesson, progress.said
    if prediction is None or len(progress.first_answers) < len(questions):
        return None
    rows: list[list[object]] = [
        [words.PREDICTION, lesson.show(lesson.as_mean(prediction)), lesson.show(lesson.value())]
    ]
    for number, (question, choice) in enumerate(zip(questions, answers, strict=True), 1):
        sign, said = ("check", WAS_RIGHT) if question.is_right(choice) else ("close", WAS_WRONG)
        mark = h("span", icon(sign), role="img", aria_label=said)
        rows.append(
            [
                words.QUESTION(number=number),
                [mark, " ", question.choices[choice].answer],
                question.right.answer,
            ]
        )
    table = controls.table(
        LOOKING_BACK, [h("span", words.STEP, class_="sr-only"), AT_FIRST, RIGHT_ANSWER], rows
    )
    has_teacher = (progress.link.class_number or progress.group) and not is_live
    handing_in = [h("p", HAND_IN), ticket(clipboard, progress)] if has_teacher else None
    return h("div", table, handing_in, class_="stack looking-back")
