"""What one row of a table says, under a plan."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import export, headings, values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import TableRow
from oddsboard.classroom.results.codes import read_code
from oddsboard.classroom.results.columns import FIGURES, ColumnPlan
from oddsboard.classroom.results.pool import entry_of, require_same
from oddsboard.classroom.tally import GroupResult, TrialTally, group_name
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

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


@dataclass
class FigureRow:
    """A row that has figures. It is a group's result, unless it proves to be a total or the like."""

    number: int
    label: str
    class_name: str
    part: str
    """The pupil or the round, where a group has several rows."""
    method: str = ""
    tally: TrialTally | None = None
    stated: tuple[Decimal | None, Decimal | None] = (None, None)
    """The trials and the count as they are written, which in an average need not be whole."""
    result: GroupResult | None = None
    problem: Text | None = None
    """Why it cannot be a group's result."""
    is_group: bool = False
    """Whether that is certain: it has a code, comes from an export, or was ticked."""
    has_formula: bool = False


class RowReader:
    def __init__(self, plan: ColumnPlan, lesson: Lesson | None, method: str) -> None:
        self.plan, self.method = plan, method
        self.lesson = lesson
        """None until a row names one, when the table is read on its own."""

    def has_figures(self, row: TableRow) -> bool:
        """Whether a row holds anything that could be a result, as "absent" or a dash cannot."""
        if self.plan.has("roll"):
            cells = self.plan.cells(row, "roll")
            return any(values.outcome_name(cell) in self._scores or re.search(r"\d", cell) for cell in cells)
        code = self.plan.cell(row, "code")
        return len(code) > 10 or any(re.search(r"\d", cell) for cell in self.plan.cells(row, *FIGURES))

    def lines(self, rows: list[TableRow]) -> Iterator[FigureRow]:
        """What each row says. An empty class, or a pupil's empty group, is that of the row above, as if merged."""
        plan, class_name, group = self.plan, "", ""
        for order, row in enumerate(rows, 1):
            own_class, part = plan.cell(row, "class"), plan.cell(row, "part")
            class_name = own_class or class_name
            beside = "" if plan.roles[0] in FIGURES else row.cell(0)
            own_group = export.from_text_cell(plan.cell(row, "group"))
            group = (own_group or (group if part else "")) if plan.has("group") else str(order)
            line = FigureRow(row.number, own_group or part or beside or group, class_name, part)
            coded = plan.cell(row, "code") or (plan.cell(row, "lesson") and group)
            line.is_group = bool(coded or plan.ticks.get(row.number))
            line.stated = self._stated(row, "trials"), self._stated(row, "hits")
            line.has_formula = any(cell.startswith("=") for cell in plan.cells(row, *FIGURES))
            try:
                self._read(row, group, line)
            except OddsboardError as error:
                line.problem = error.text
            yield line

    def coded(self, typed: str) -> GroupResult:
        code = read_code(typed)
        self.lesson = self.lesson or lessons.numbered(code.lesson).of_variant(code.variant)
        result = entry_of(code, self.lesson)
        result.tally.check(self.lesson.most_per_trial)
        return result

    def _read(self, row: TableRow, group: str, line: FigureRow) -> None:
        plan = self.plan
        if plan.header and any(row.cells[len(plan.header.cells) :]):
            raise OddsboardError(TOO_MANY_CELLS)
        if plan.cell(row, "format") and self._count(row, "format") > export.TABLE_FORMAT:
            raise OddsboardError(engine_words.NEWER_VERSION)
        if code := plan.cell(row, "code"):
            line.result = self.coded(code)
            line.tally, line.method = line.result.tally, line.result.method
            return
        if name := plan.cell(row, "lesson"):
            self._belongs_to(row, lessons.named(name))
        line.tally = tally = self._tally(row)
        line.stated = Decimal(tally.trials), Decimal(tally.hits)
        if self.lesson:
            tally.check(self.lesson.most_per_trial)
        else:
            tally.check(None if headings.is_a_sum(plan.heading("hits")) else 1)
        line.method = values.read_method(self._filled(row, "method")) if plan.has("method") else self.method
        line.result = GroupResult(group_name(group or self._filled(row, "group")), line.method, tally)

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

    def _stated(self, row: TableRow, role: str) -> Decimal | None:
        try:
            return Decimal(self._count(row, role)) if self.plan.has(role) else None
        except OddsboardError:
            return values.decimal_in(self.plan.cell(row, role))

    def _tally(self, row: TableRow) -> TrialTally:
        plan = self.plan
        if plan.has("roll", "outcome"):
            return self._of_trials(row)
        if plan.has("fraction"):
            cell = self._filled(row, "fraction")
            if not (tally := values.fraction_in(cell)):
                column = brief(plan.heading("fraction"))
                raise OddsboardError(NOT_A_FRACTION(column=column, value=brief(cell)))
            return tally
        counts = {role: self._count(row, role) for role in ("trials", "hits", "misses") if plan.has(role)}
        if list(counts) == ["trials"] and plan.has("rate"):
            cell, heading = plan.cell(row, "rate"), plan.heading("rate")
            counts["hits"] = values.hits_at_rate(cell, heading, counts["trials"], in_percent=self._in_percent)
        if len(counts) < 2:
            raise OddsboardError(data_words.EMPTY_CELL(column=brief(plan.heading("code"))))
        trials = counts["trials"] if "trials" in counts else counts["hits"] + counts["misses"]
        hits = counts.get("hits", max(trials - counts.get("misses", 0), 0))
        if counts.get("misses", trials - hits) != trials - hits:
            raise OddsboardError(DO_NOT_ADD_UP(hits=hits, misses=counts["misses"], trials=trials))
        return TrialTally(trials, hits)

    def _of_trials(self, row: TableRow) -> TrialTally:
        plan = self.plan
        seen = [(cell, 1) for cell in plan.cells(row, "roll") if cell not in ("", "-")]
        for place in plan.places.get("outcome", ()):
            if row.cell(place) not in ("", "-"):
                seen.append((plan.name_of(place), plan.count(row, place)))
        return TrialTally.sum(TrialTally(times, times * self._score(cell)) for cell, times in seen)

    def _score(self, cell: str) -> int:
        if not self.lesson:
            raise OddsboardError(data_words.NEEDS_LESSON)
        if (name := values.outcome_name(cell)) not in self._scores:
            raise OddsboardError(NOT_AN_OUTCOME(value=brief(cell), label=self.lesson.outcome_label))
        return self._scores[name]

    @cached_property
    def _scores(self) -> dict[str, int]:
        return values.scores_by_name(self.lesson) if self.lesson else {}

    @cached_property
    def _in_percent(self) -> bool:
        """Rates without a sign are percentages if the heading says so, or if one is too large for a share."""
        if self.lesson and self.lesson.about_an_average:
            return False
        rates = (values.decimal_in(self.plan.cell(row, "rate")) or 0 for row in self.plan.body)
        said = re.search("%|percent|백분율", self.plan.heading("rate").casefold())
        return bool(said) or any(rate > 1 for rate in rates)
