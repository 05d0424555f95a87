"""What a teacher types for one group: its code, or "group trials hits"."""

from __future__ import annotations

import re

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results.codes import codes_in, is_code, read_code
from oddsboard.classroom.results.pool import entries_of
from oddsboard.classroom.tally import GroupResult, TrialTally, group_name, plain
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

THREE_NUMBERS = Text(
    "{value} has too many numbers. A tally is the group, its trials and its count.",
    "{value}: 수가 너무 많습니다. 모둠, 시행 횟수, 센 횟수만 적으세요.",
)

_CODE = re.compile(r"(?:[0-9A-Za-z]{4}[ -]){2,4}[0-9A-Za-z]{4}")
_TALLY = re.compile(r"(.+?)[\s,;/:]+([0-9]{1,9})[\s,;/]+([0-9]{1,9})")


def results_in(line: str) -> list[str]:
    """The results in a line: itself, unless it was pasted with other words or codes around a code."""
    codes = codes_in(plain(line))
    return codes if any(map(is_code, codes)) else [line]


def read_results(typed: str, lesson: Lesson, method: str) -> list[GroupResult]:
    entry = None if is_code(typed) or _CODE.fullmatch(plain(typed)) else _tally(typed, method)
    if entry is None:
        return entries_of(read_code(typed), lesson)
    entry.tally.check(lesson.most_per_trial)
    return [entry]


def _tally(typed: str, method: str) -> GroupResult | None:
    line = plain(typed[:200])
    if re.search(r"[0-9][,;/]? +[0-9]", line):
        line = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", line)
    if not (parts := _TALLY.fullmatch(line)):
        return None
    if re.fullmatch(r"[0-9]+([\s,;/]+[0-9]+)+", parts[1]):
        raise OddsboardError(THREE_NUMBERS(value=brief(typed)))
    return GroupResult(group_name(parts[1]), method, TrialTally(int(parts[2]), int(parts[3])))
