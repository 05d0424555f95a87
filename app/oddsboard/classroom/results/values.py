"""What one cell says: a count, a fraction, a rate, a method, or a name that a spreadsheet took for a date."""

from __future__ import annotations

import re
from decimal import Decimal

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.tally import HAND, SAME_DICE, SIMULATED, TrialTally, plain
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import LANGUAGES, Text, say

NOT_A_RATE = Text(
    "{column} must be a rate such as 35% or 0.35, not {value}.",
    "{column} 칸은 35%나 0.35 같은 비율이어야 합니다. 받은 값: {value}",
)
NOT_A_COUNT = Text(
    "{column} must be a whole number, 0 or more, not {value}.",
    "{column} 칸은 0 이상의 정수여야 합니다. 받은 값: {value}",
)
AMBIGUOUS_NUMBER = Text(
    "{value} under {column} could be in thousands or a decimal. Write it without the dot.",
    "{column} 칸의 {value}: 천 단위 구분인지 소수인지 알 수 없습니다. 점 없이 적으세요.",
)
NOT_A_METHOD = Text(
    "The method must be “by hand” or “simulated”, not {value}.",
    "방법은 ‘직접 굴림’이나 ‘모의실험’이어야 합니다. 받은 값: {value}",
)

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_METHODS = {
    HAND: "hand byhand manual real realdice 직접 직접굴림 직접굴리기 손 손으로 수동 실제 실물",
    SIMULATED: "simulated simulation simulate sim computer 시뮬레이션 모의 모의실험 컴퓨터",
    SAME_DICE: "samedice simulatedsamedice 같은주사위 시뮬레이션같은주사위",
}
_YES_AND_NO = dict.fromkeys(("o", "○", "✓", "y", "yes", "true", "success", "성공", "예"), 1) | dict.fromkeys(
    ("x", "×", "✗", "n", "no", "false", "failure", "fail", "실패", "아니요"), 0
)
_TOTAL = re.compile(
    r"(grand|class|sub|running)?(totals?|sum)|all|overall|(whole)?class"
    r"|(학급|우리반|전체|총|[0-9]+반)?(합계?|총계|소계|계|전체|누계)"
)
_COUNT = r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})\s*(?:회|번|개|판)?"


def squeezed(text: str) -> str:
    """A heading or a word without its letter case, spaces and punctuation."""
    return re.sub(r"[^\w#]|_", "", plain(text).casefold())


def says_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(squeezed(cell)))


def read_count(cell: str, heading: str, *, dots_group: bool = False) -> int:
    """A whole number as a spreadsheet or a person writes it: 1,000 or 20.0 or 1.0E+04 or 20회."""
    text = re.sub(r"^['+]|\s*(회|번|개|칸|판|times|rolls|trials)$", "", cell[:40])
    if not text:
        raise OddsboardError(data_words.EMPTY_CELL(column=brief(heading)))
    if grouped := re.fullmatch(r"([1-9][0-9]{0,2}([,. '’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]0+)?", text):
        if grouped[2] == "." and not dots_group:
            raise OddsboardError(AMBIGUOUS_NUMBER(column=brief(heading), value=brief(cell)))
        return int(grouped[1].replace(grouped[2], ""))
    if (number := decimal_in(text)) is not None and number == int(number):
        return int(number)
    raise OddsboardError(NOT_A_COUNT(column=brief(heading), value=brief(cell)))


def decimal_in(text: str) -> Decimal | None:
    if re.fullmatch(r"([0-9]{1,12}([.,][0-9]{0,20})?|[.,][0-9]{1,20})([eE][+-]?0*[0-9])?", text):
        return Decimal(text.replace(",", "."))
    return None


def fraction_in(cell: str) -> TrialTally | None:
    """7/20, "7 out of 20" and "20번 중 7번" are all 7 in 20 trials."""
    text = cell[:60].casefold().lstrip("'")
    if found := re.fullmatch(rf"{_COUNT}\s*(?:[/⁄]|out of|of|in)\s*{_COUNT}", text):
        hits, trials = found.groups()
    elif found := re.fullmatch(rf"{_COUNT}\s*중(?:에서?)?\s*{_COUNT}(?:\s*성공)?", text):
        trials, hits = found.groups()
    else:
        return None
    return TrialTally(int(trials.replace(",", "")), int(hits.replace(",", "")))


def read_rate(cell: str, heading: str, *, in_percent: bool) -> Decimal:
    """35%, 0.35 and 7/20 are all 0.35."""
    if (fraction := fraction_in(cell)) and fraction.trials:
        return Decimal(fraction.hits) / fraction.trials
    if (number := decimal_in(cell.removesuffix("%").strip())) is None:
        raise OddsboardError(NOT_A_RATE(column=brief(heading), value=brief(cell)))
    return number / 100 if in_percent or cell.endswith("%") else number


def read_method(cell: str) -> str:
    for method, spellings in _METHODS.items():
        if squeezed(cell) in spellings.split():
            return method
    raise OddsboardError(NOT_A_METHOD(value=brief(cell)))


def outcomes_by_name(lesson: Lesson) -> dict[str, int]:
    """A lesson's outcomes, under the names that its pages give them in either language."""
    return {
        squeezed(say(lesson.label(outcome), language)): outcome
        for outcome in lesson.exact
        for language in LANGUAGES
    }


def scores_by_name(lesson: Lesson) -> dict[str, int]:
    """What one trial adds to a tally, for each way of writing it down."""
    named = {name: lesson.score(outcome) for name, outcome in outcomes_by_name(lesson).items()}
    return named if lesson.about_an_average else _YES_AND_NO | named


def outcome_name(cell: str) -> str:
    """A cell as a key of those two tables. A number keeps its sign and its point."""
    if re.fullmatch(r"[-+.,0-9]+", cell):
        return re.sub(r"[.,]0+$", "", cell)
    return squeezed(cell) or cell


def names_before_date(cell: str) -> list[str]:
    """The names that a spreadsheet turns into this date.

    >>> names_before_date("01-Mar")[:2]
    ['3-1', '1-3']
    """
    text = re.sub(r"\b(19|20)[0-9]{2}\b|[ t]00:00.*", "", cell.casefold())
    months = [number for number, month in enumerate(MONTHS, 1) if re.search(rf"\b{month}", text)]
    parts = [*months, *map(int, re.findall("[0-9]+", text))]
    if not (months or "월" in text or text != cell.casefold() or len(parts) == 3) or len(parts) < 2:
        return []
    return [f"{a}{sign}{b}" for sign in "-/." for a, b in (parts[:2], parts[1::-1])]
