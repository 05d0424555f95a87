"""Practice sets: six exercises for a lesson, whose numbers follow from the number of the set."""

from __future__ import annotations

from oddsboard.classroom.practice import averages, counting, sampling, stages
from oddsboard.classroom.practice.exercise import Exercise, Maker, Picks
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

NO_PRACTICE = Text("This lesson has no practice sets.", "이 수업에는 연습 문제가 없습니다.")

MOST_SETS = 9999
ROUNDS = 2

MAKERS: dict[str, tuple[Maker, ...]] = {
    "curse": (counting.faces, counting.bag, averages.expected_count),
    "seven": (counting.total, counting.total_at_least, counting.heads),
    "either": (counting.two_totals, counting.multiples, counting.clubs),
    "search": (stages.all_miss, stages.at_least_once, stages.first_find),
    "helpers": (stages.both_find, stages.all_find, stages.just_one),
    "back": (stages.after_failures, averages.spinner, averages.spaces_back),
    "duel": (stages.higher_card, stages.given_a_club, averages.cost_of_a_duel),
    "loaded": (averages.expected_count, sampling.exactly, sampling.at_least),
    "first": (sampling.share, sampling.margin, sampling.sample_size),
}
"""Printed keys name their set, so what a set holds never changes."""


def has_practice(lesson_name: str) -> bool:
    """A lesson that a user has added has none."""
    return lesson_name in MAKERS


def practice_set(lesson_name: str, number: int) -> list[Exercise]:
    """Each kind of exercise twice, with different answers."""
    if not has_practice(lesson_name):
        raise OddsboardError(NO_PRACTICE)
    picks, exercises = Picks(f"{lesson_name}/{number}"), list[Exercise]()
    for make in MAKERS[lesson_name] * ROUNDS:
        exercise = make(picks)
        while exercise.answer in (other.answer for other in exercises):
            exercise = make(picks)
        exercises.append(exercise)
    return exercises
