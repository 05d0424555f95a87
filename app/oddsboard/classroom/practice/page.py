"""A practice set: on screen, where each answer is checked, and on paper with its key."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from oddsboard.classroom.figures import blank
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES, ClassPage, announce, link_button
from oddsboard.classroom.practice import sets, words
from oddsboard.classroom.practice.exercise import LONGEST_ANSWER, Exercise, read_number
from oddsboard.classroom.sheets.page import heading, name_line, sheet
from oddsboard.classroom.stored import Kept, PageSite, read_stored
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import exactly
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message

SET = Text("Set {number}", "{number}번 세트")
HOW = Text(
    "Type each answer as a fraction, such as 3/8. An exact decimal or percentage will do too.",
    "답은 3/8처럼 분수로 입력하세요. 딱 떨어지는 소수나 백분율도 됩니다.",
)
HOW_ON_PAPER = Text(
    "Show your working, and give exact answers.", "풀이를 쓰고, 답은 어림하지 말고 정확하게 적으세요."
)
CHECK = Text("Check", "채점")
CHECK_ONE = Text("Check answer {number}", "{number}번 채점")
ANSWER_TO = Text("Answer {number}", "{number}번 답")
ANSWER = Text("Answer", "답")
SHOW_WORKING = Text("Show me how", "풀이 보기")
RIGHT = Text("Right. {solution}", "맞았습니다. {solution}")
SCORE = Text("{right} of {count} solved", "{count}문제 중 {right}문제 해결")
ALL_DONE = Text(
    "That is the whole set. Try another, with new numbers.",
    "이 세트를 다 풀었습니다. 수를 바꿔 한 번 더 풀어 보세요.",
)
NEW_NUMBERS = Text("New numbers", "수 바꾸기")
SHEET = Text("Practice sheet", "연습 문제지")
KEY = Text("Practice key", "연습 문제 정답")
ON_SCREEN = Text("Check your answers", "채점하기")
NO_SUCH_SET = Text(
    "A practice set has a number from 1 to {most}, not {value}.",
    "연습 문제 세트의 번호는 1부터 {most}까지입니다. 받은 값: {value}",
)

PRACTICE_FORMAT = 1
SHEETS = {"practice": SHEET, "practice-key": KEY}
TRIES_BEFORE_HELP = 2


@dataclass
class Answer:
    typed: str = ""
    misses: int = 0
    shown: bool = False
    """Whether the pupil gave up, and asked for the working."""


def set_number(given: list[str], link: ClassLink) -> int:
    """The set that a route names. Without one, a class shares a set of its own."""
    if not given:
        return link.class_number % sets.MOST_SETS + 1
    text = "/".join(given)
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= sets.MOST_SETS):
        raise OddsboardError(NO_SUCH_SET(most=sets.MOST_SETS, value=brief(text)))
    return int(text)


def new_numbers(link: ClassLink, path: str, number: int, primary: bool = False) -> Node:
    return link_button("shuffle", NEW_NUMBERS, link.href(f"{path}/{number % sets.MOST_SETS + 1}"), primary)


class PracticePage(ClassPage):
    styles = (*STYLES, ("oddsboard.classroom.practice", "practice.css"))

    def __init__(self, site: PageSite, link: ClassLink, kind: type[Lesson], number: int) -> None:
        super().__init__(site, link)
        self.kind, self.number = kind, number
        self.exercises = sets.practice_set(kind.name, number)
        self.answers = [Answer() for _ in self.exercises]
        self._unreadable: dict[int, Text] = {}
        self._kept = Kept(site, f"classroom/practice/{kind.name}/{number}/{link.class_number}", self._read)
        self.catch_up()

    def _read(self, text: str) -> list[Answer]:
        count = len(self.exercises)
        stored = read_stored(text, PRACTICE_FORMAT, ["answers"])
        answers = [
            Answer(row.string("typed", LONGEST_ANSWER), row.whole("misses", 0, 10**6), row.flag("shown"))
            for row in stored.tables("answers", ("typed", "misses", "shown"), exactly(count))
        ]
        for answer in answers:
            read_number(answer.typed or "0")  # it raises, if what was stored is no number
        return answers

    def catch_up(self) -> None:
        if self._kept.changed:
            answers, self.problem.text = self._kept.load()
            self.answers = answers or [Answer() for _ in self.exercises]

    def _save(self) -> None:
        self._kept.save(json.dumps({"format": PRACTICE_FORMAT, "answers": list(map(asdict, self.answers))}))

    def _is_solved(self, place: int) -> bool:
        typed = self.answers[place].typed
        return bool(typed) and self.exercises[place].is_right(typed)

    def _is_open(self, place: int) -> bool:
        return not (self._is_solved(place) or self.answers[place].shown)

    def on_check(self, place: int, fields: Mapping[str, str]) -> None:
        exercise, answer = self.exercises[place], self.answers[place]
        typed = " ".join(fields[f"answer-{place}"].split())
        if not self._is_open(place):
            return
        try:
            right = exercise.is_right(typed)
        except OddsboardError as error:
            self._unreadable[place] = error.text
            return
        self._unreadable.pop(place, None)
        if not right and typed != answer.typed:
            answer.misses += 1
        answer.typed = typed
        self._save()
        if right:
            self._go_on(RIGHT(solution=exercise.solution), place)

    def on_show(self, place: int) -> None:
        self.answers[place].shown = True
        self._save()
        self._go_on(self.exercises[place].solution, place)

    def _go_on(self, said: Text, place: int) -> None:
        announce(self, said)
        places = range(len(self.exercises))
        coming = next(filter(self._is_open, [*places[place:], *places[:place]]), None)
        self.cue(cues.focus("done" if coming is None else f"answer-{coming}"))

    def render(self) -> Node:
        kind, places = self.kind, range(len(self.exercises))
        done = not any(map(self._is_open, places))
        score = SCORE(right=sum(map(self._is_solved, places)), count=len(places))
        return self.column(
            "lesson practice",
            [words.PRACTICE_ON(title=kind.title), h("span", SET(number=self.number), class_="tag")],
            h("p", HOW, class_="muted", translate="no"),
            self.problem.draw(),
            h("ol", map(self._exercise, places), class_="exercises"),
            h(
                "footer",
                h("p", h("b", score), [". ", ALL_DONE] if done else None, id="done", tabindex=-1),
                new_numbers(self.link, f"practice/{kind.name}", self.number, primary=done),
                class_="row spread",
            ),
        )

    def _exercise(self, place: int) -> Node:
        exercise, answer, is_open = self.exercises[place], self.answers[place], self._is_open(place)
        field = h(
            "input",
            name=f"answer-{place}",
            id=f"answer-{place}",
            value=answer.typed,
            readonly=not is_open,
            maxlength=LONGEST_ANSWER,
            aria_label=ANSWER_TO(number=place + 1),
            aria_describedby=f"ask-{place}",
            autocomplete="off",
            spellcheck="false",
        )
        check = h("button", CHECK, aria_label=CHECK_ONE(number=place + 1), disabled=not is_open)
        stuck = is_open and answer.misses >= TRIES_BEFORE_HELP
        return h(
            "li",
            h("p", h("b", place + 1, aria_hidden=True), h("span", exercise.ask, id=f"ask-{place}")),
            h("form", field, check, data_send=message("check", place), class_="entry"),
            self._feedback(place),
            h("div", button(SHOW_WORKING, "show", place)) if stuck else None,
            class_="card stack",
            key=place,
        )

    def _feedback(self, place: int) -> Node | None:
        exercise, answer = self.exercises[place], self.answers[place]
        if self._is_solved(place):
            return controls.notice(RIGHT(solution=exercise.solution), "good")
        if answer.shown:
            return controls.notice(exercise.solution, "info")
        if place in self._unreadable:
            return controls.notice(h("span", self._unreadable[place], translate="no"))
        return controls.notice(exercise.hint(answer.typed)) if answer.typed else None


def practice_sheet(
    site: PageSite, link: ClassLink, kind: type[Lesson], name: str, number: int, whose: Node | None
) -> Node:
    """The sheet, whose QR code opens the same set on screen, or its key."""

    def asked(exercise: Exercise) -> Node:
        return h("li", exercise.ask, h("p", ANSWER, " ", blank(), class_="answer-line"))

    def answered(exercise: Exercise) -> Node:
        return h("li", exercise.ask, h("p", exercise.working, " = ", h("b", exercise.written)))

    is_key = name == "practice-key"
    on_screen = site.address(link.route(f"practice/{kind.name}/{number}"))
    about = [kind.idea, " · ", SET(number=number)]
    return sheet(
        heading(SHEETS[name], kind.title, about, None if is_key else (on_screen, ON_SCREEN), whose),
        None if is_key else [name_line(), h("p", HOW_ON_PAPER)],
        h(
            "ol",
            map(answered if is_key else asked, sets.practice_set(kind.name, number)),
            class_="questions drills",
        ),
    )
