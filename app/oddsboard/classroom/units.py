"""The units: three lessons and the project, in four periods on one link."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import Lesson
from oddsboard.engine.text import Text

UNITS_TITLE = Text("A whole unit on one link", "링크 하나로 하는 단원 수업")
SINGLE_LESSONS = Text("Single lessons", "한 차시 수업")
PERIOD = Text("Period {number}", "{number}차시")
PERIODS = Text("The four periods", "차시 구성")


class Unit(NamedTuple):
    title: Text
    years: Text
    age: int
    """Of its youngest pupils."""
    lesson_names: tuple[str, ...]
    task: Text
    """What the project, in the last period, asks of this age."""
    standards: tuple[str, str]
    """The project's, as a lesson has its own."""

    @property
    def lessons(self) -> list[type[Lesson]]:
        return [lessons.named(name) for name in self.lesson_names]


UNITS = {
    "middle": Unit(
        Text("Probability for middle school", "중학교 확률 단원"),
        Text("Grade 7, ages 12 to 14", "중학교 2학년"),
        12,
        ("curse", "seven", "either"),
        Text(
            "Give both players the same chance, in a game that does not look fair.",
            "공정해 보이지 않지만 두 사람이 이길 확률은 같은 게임을 만듭니다.",
        ),
        ("7.SP.C.7-8", "9수04-05, 06"),
    ),
    "high": Unit(
        Text("Probability for high school", "고등학교 확률 단원"),
        Text("Grades 10 to 12, ages 15 to 18", "고등학교 2~3학년, 확률과 통계"),
        15,
        ("either", "duel", "helpers"),
        Text(
            "Give the players unequal chances, and balance them with the points.",
            "이길 확률은 서로 다르지만 점수의 기댓값은 같은 게임을 만듭니다.",
        ),
        ("HSS-MD.B.5-6", "12확통03-02"),
    ),
}


def offered(game_names: Collection[str] | None = None) -> dict[str, Unit]:
    """The units whose lessons a site with these games has."""
    here = {kind.name for kind in lessons.every(game_names)}
    return {name: unit for name, unit in UNITS.items() if here.issuperset(unit.lesson_names)}
