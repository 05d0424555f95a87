"""What one row of a table says, under a plan."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import export, values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import TableRow
from oddsboard.classroom.results.codes import codes_in, read_code
from oddsboard.classroom.results.columns import COUNTS, FIGURES, ColumnPlan
from oddsboard.classroom.results.pool import entries_of, require_same
from oddsboard.classroom.tally import GroupResult, TrialTally, group_name
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import LANGUAGES, Text

NOT_A_FRACTION = Text(
    "{column} must be a result such as 7/20, not {value}. If a spreadsheet makes a date of that, write “7 out of 20”.",
    "{column} 칸은 7/20 같은 결과여야 합니다. 받은 값: {value}. 날짜로 바뀐다면 ‘20번 중 7번’으로 적으세요.",
)
NOT_AN_OUTCOME = Text(
    "{value} is no outcome of this lesson ({label}).", "이 수업에서 나올 수 없는 결과입니다({label}): {value}"
)
TOO_MANY_CELLS = Text(
    "This row has more cells than there are headings. Is there a comma inside a name or a number?",
    "제목보다 칸이 많습니다. 이름이나 수 안에 쉼표가 있나요?",
)
DO_NOT_ADD_UP = Text(
    "{hits} successes and {misses} failures do not make {trials} trials.",
    "성공 {hits}번과 실패 {misses}번의 합이 시행 {trials}번과 다릅니다.",
)
TOTAL_FALLS = Text(
    "A running total cannot fall from {before:,} to {after:,}.",
    "누적 횟수가 줄어듭니다: {before:,} → {after:,}",
)
NEEDS_LESSON = Text(
    "This table seems to list single trials or outcomes. Name its lesson, to say which of them count.",
    "시행의 결과를 하나하나 적은 표로 보입니다. 어느 결과를 셀지 알 수 있도록 수업을 지정하세요.",
)
NEVER_CALCULATED = Text(
    "The formula {formula} was never calculated. Open the file in a spreadsheet, and save it.",
    "계산되지 않은 수식입니다: {formula}. 파일을 스프레드시트에서 열어 다시 저장하세요.",
)


@dataclass(frozen=True)
class RowResult:
    """What a row gives, and whose it is."""

    number: int
    result: GroupResult
    class_name: str = ""
    part: str = ""
    """The pupil, the round or the trial, where a group has several rows."""


class RowReader:
    """Reads a table's rows from the top down, as a row may go on from the one above."""

    def __init__(self, plan: ColumnPlan, lesson: Lesson | None) -> None:
        self.plan = plan
        self.lesson = lesson
        """None until a row names one, when the table is read on its own."""
        self._class_name = self._group = ""
        self._so_far: dict[str, int] = {}

    def has_figures(self, row: TableRow) -> bool:
        """Whether a row holds anything that could be a result, as "absent" or a dash cannot."""
        plan = self.plan
        if plan.has("code") and not plan.header:
            return bool(self._codes(row))
        is_roll = any(values.outcome_name(cell) in self._scores for cell in plan.cells(row, "roll"))
        has_digits = any(re.search(r"\d|^=", cell) for cell in plan.cells(row, *FIGURES))
        return is_roll or has_digits or len(plan.cell(row, "code")) > 10

    def read(self, row: TableRow) -> list[RowResult]:
        """The row's result, or one for each of its codes. An empty class, or a pupil's empty group, is that above."""
        plan = self.plan
        if plan.header and any(row.cells[len(plan.header.cells) :]):
            raise OddsboardError(TOO_MANY_CELLS)
        if plan.cell(row, "format") and self._count(row, "format") > export.TABLE_FORMAT:
            raise OddsboardError(engine_words.NEWER_VERSION)
        self._class_name = plan.cell(row, "class") or self._class_name
        if codes := self._codes(row):
            results = (result for code in codes for result in self._coded(code))
            return [RowResult(row.number, result, self._class_name) for result in results]
        if name := plan.cell(row, "lesson"):
            self._belongs_to(row, lessons.named(name))
        tally = self.tally(row)
        tally.check(self._most_per_trial)
        if not plan.has("group"):
            self._group = str(row.number - (plan.header.number if plan.header else 0))
        elif plan.cell(row, "group") or not plan.cell(row, "part"):
            self._group = export.from_text_cell(self._filled(row, "group"))
        method = values.read_method(self._filled(row, "method")) if plan.has("method") else plan.method
        result = GroupResult(group_name(self._group), method, tally)
        return [
            RowResult(row.number, result, self._class_name, "".join(plan.cells(row, "part", "trials-so-far")))
        ]

    def tally(self, row: TableRow) -> TrialTally:
        plan = self.plan
        for cell in plan.cells(row, *FIGURES):
            if cell.startswith("="):
                raise OddsboardError(NEVER_CALCULATED(formula=brief(cell)))
        if plan.has("roll", "outcome"):
            return self._of_trials(row)
        if plan.has("fraction"):
            cell = self._filled(row, "fraction")
            if not (tally := values.fraction_in(cell)):
                column = brief(plan.heading("fraction"))
                raise OddsboardError(NOT_A_FRACTION(column=column, value=brief(cell)))
            return tally
        counts = {role: self._count(row, role) for role in COUNTS if plan.has(role)}
        for role in ("trials", "hits"):
            if (so_far := counts.pop(f"{role}-so-far", None)) is not None:
                counts.setdefault(role, self._growth(role, so_far))
        if list(counts) == ["trials"] and plan.has("rate"):
            rate = values.read_rate(
                self._filled(row, "rate"), plan.heading("rate"), in_percent=self._in_percent
            )
            counts["hits"] = round(rate * counts["trials"])
        if len(counts) < 2:
            raise OddsboardError(data_words.EMPTY_CELL(column=brief(plan.heading("code"))))
        trials = counts["trials"] if "trials" in counts else counts["hits"] + counts["misses"]
        hits = counts.get("hits", max(trials - counts.get("misses", 0), 0))
        if counts.get("misses", trials - hits) != trials - hits:
            raise OddsboardError(DO_NOT_ADD_UP(hits=hits, misses=counts["misses"], trials=trials))
        return TrialTally(trials, hits)

    def _growth(self, role: str, so_far: int) -> int:
        before, self._so_far[role] = self._so_far.get(role, 0), so_far
        if so_far < before:
            raise OddsboardError(TOTAL_FALLS(before=before, after=so_far))
        return so_far - before

    def _codes(self, row: TableRow) -> list[str]:
        """Under a heading, a cell is meant as a code whatever it looks like."""
        cells = filter(None, self.plan.cells(row, "code"))
        return [code for cell in cells for code in codes_in(cell) or ([cell] if self.plan.header else [])]

    def _coded(self, typed: str) -> list[GroupResult]:
        code = read_code(typed)
        self.lesson = self.lesson or lessons.numbered(code.lesson).of_variant(code.variant)
        return entries_of(code, self.lesson)

    def _belongs_to(self, row: TableRow, kind: type[Lesson]) -> None:
        if self.plan.cell(row, "settings"):
            theirs = kind.of_variant(self._count(row, "settings"))
        else:
            theirs = self.lesson if isinstance(self.lesson, kind) else kind()
        self.lesson = self.lesson or theirs
        require_same(theirs, self.lesson)

    def _filled(self, row: TableRow, role: str) -> str:
        if not (cell := self.plan.cell(row, role)):
            raise OddsboardError(data_words.EMPTY_CELL(column=brief(self.plan.heading(role))))
        return cell

    def _count(self, row: TableRow, role: str) -> int:
        return self.plan.count(row, self.plan.places[role][0])

    def _of_trials(self, row: TableRow) -> TrialTally:
        plan = self.plan
        seen = [(cell, 1) for cell in plan.cells(row, "roll") if cell not in ("", "-")]
        for place in plan.places.get("outcome", ()):
            if row.cell(place) not in ("", "-"):
                seen.append((plan.name_of(place), plan.count(row, place)))
        return TrialTally.sum(TrialTally(times, times * self._score(cell)) for cell, times in seen)

    def _score(self, cell: str) -> int:
        if not self.lesson:
            raise OddsboardError(NEEDS_LESSON)
        if (name := values.outcome_name(cell)) not in self._scores:
            raise OddsboardError(NOT_AN_OUTCOME(value=brief(cell), label=self.lesson.outcome_label))
        return self._scores[name]

    @property
    def _most_per_trial(self) -> int | None:
        """Without a lesson, only the heading of a lesson about an average allows more than one."""
        if self.lesson:
            return self.lesson.most_per_trial
        labels = [kind.hits_label for kind in lessons.every() if kind.about_an_average]
        sums = [values.squeezed(label.say(language)) for label in labels for language in LANGUAGES]
        return None if values.squeezed(self.plan.heading("hits")) in sums else 1

    @cached_property
    def _scores(self) -> dict[str, int]:
        return values.scores_by_name(self.lesson) if self.lesson else {}

    @cached_property
    def _in_percent(self) -> bool:
        """Rates without a sign are percentages if one is more than a trial can give."""
        rates = (values.decimal_in(self.plan.cell(row, "rate")) or 0 for row in self.plan.body)
        return any(rate > (self._most_per_trial or 1) for rate in rates)
