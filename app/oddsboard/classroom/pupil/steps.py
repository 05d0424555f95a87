"""The forms of a lesson's steps. `LessonPage` answers their messages."""

from __future__ import annotations

from oddsboard.classroom import words
from oddsboard.classroom.parts import Clipboard
from oddsboard.classroom.pictures import colours, results
from oddsboard.classroom.progress import Progress
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h, message

COPY = Text("Copy", "복사")
LOCK_IN = Text("Lock it in", "예상 확정")
GET_CODES = Text("Get our codes", "코드 받기")
NO_TRIALS_YET = Text("No trials yet.", "아직 시행하지 않았습니다.")
CODE_FOR = Text("Result code: {method}", "결과 코드: {method}")
COPY_CODE = Text("Copy the code: {method}", "코드 복사: {method}")
LOCKED = Text(
    "Your teacher is keeping the exact answer for later. When the class is ready, you will be given a number that opens it.",
    "정답은 선생님이 나중에 공개합니다. 때가 되면 알려 주는 열쇠 번호를 입력하세요.",
)
UNLOCK = Text("Open", "열기")


def _number_field(name: str, value: int | str | None = None, mode: str = "numeric") -> Node:
    return h("input", name=name, id=name, value=value, inputmode=mode, autocomplete="off", required=True)


def _number_form(name: str, label: Text, submit: Text, value: int | None = None) -> Node:
    parts = h("label", label, for_=name), _number_field(name, value), h("button", submit, class_="primary")
    return h("form", parts, data_send=message(name), class_="row guess")


def predict(progress: Progress, tries: Node, typed: str | None) -> list[Node]:
    lesson = progress.lesson
    story = h("p", lesson.story(), class_="story")
    if made := results.predicted(progress):
        return [story, tries, h("p", lesson.question(), class_="ask"), h("dl", made, class_="figures")]
    unit = h("span", words.SPACES if lesson.about_an_average else words.OUT_OF_100)
    submit = h("button", LOCK_IN, class_="primary")
    form = h(
        "form",
        h("label", lesson.question(), for_="guess", class_="ask"),
        h("div", _number_field("guess", typed, mode="decimal"), unit, submit, class_="row guess"),
        h("small", words.GUESS_FREELY),
        data_send=message("predict"),
        class_="stack prediction",
        style=colours.PREDICTION.style,
    )
    return [story, tries, form]


def pool(
    clipboard: Clipboard, progress: Progress, notice: Node | None, about: tuple[Text, Text]
) -> list[Node | None]:
    form = _number_form("group", words.GROUP_NUMBER, GET_CODES, progress.group)
    tickets = (_ticket(clipboard, progress, by_hand) for by_hand in (True, False))
    codes = h("div", tickets, class_="halves") if progress.group else None
    how, privacy = about
    return [h("p", how), form, notice, codes, h("small", privacy)]


def _ticket(clipboard: Clipboard, progress: Progress, by_hand: bool) -> Node:
    """A result code, to read out or copy."""
    code, name = progress.code(by_hand), words.POOL_NAMES[by_hand]
    if code is None:
        return h("div", h("h3", name), h("p", NO_TRIALS_YET, class_="muted"), class_="ticket")
    return h(
        "div",
        h("h3", name),
        h("output", str(code), aria_label=CODE_FOR(method=name), translate="no"),
        h("p", progress.lesson.tallied(code.entry.tally)),
        clipboard.button(COPY, str(code), aria_label=COPY_CODE(method=name)),
        class_="ticket",
    )


def locked() -> list[Node]:
    return [h("p", LOCKED), _number_form("unlock", words.ANSWER_NUMBER, UNLOCK)]
