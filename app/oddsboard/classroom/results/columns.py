"""Which column of a table is which: found from its headings where they are clear, and else guessed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import headings, values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow, column_letters
from oddsboard.classroom.tally import is_numbered
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

NO_SUCH_ROLE = Text(
    "No column can be {name}. Choose from: {known}.", "열의 종류가 아닙니다: {name}. 쓸 수 있는 값: {known}"
)
MAY_BE_TRIALS = Text(
    "Each cell may be the outcome of one whole trial, but no heading says so.",
    "칸마다 시행 한 번의 결과를 적은 듯하지만, 제목만으로는 알 수 없습니다.",
)
NO_HEADER = Text(
    "No row names the columns, as Group, Trials and Successes would.",
    "‘모둠, 시행 횟수, 성공 횟수’ 같은 열 제목을 찾지 못했습니다.",
)
COLUMN_MISSING = Text("There is no column “{column}”.", "‘{column}’ 열이 없습니다.")
COLUMN_TWICE = Text(
    "The columns {first} and {second} mean the same. Keep one, or rename the other.",
    "뜻이 같은 열이 둘 있습니다: {first}, {second}. 하나만 남기거나 이름을 바꾸세요.",
)

LAST_HEADER_ROW = 50
FIGURES = ("trials", "hits", "misses", "rate", "fraction", "code", "roll", "outcome")
"""The roles of the columns that hold a result. The last two may stand many times."""

_FRACTIONS = ("result", "results", "score", "outcome", "fraction", "결과", "기록", "실험결과")
_ROLL = r"(?:roll|trial|throw)s?(?:no|number|#)?|회차?|번째|시행|차"


@dataclass(frozen=True)
class ColumnPlan:
    """A table, and how to read it."""

    table: RawTable
    header: TableRow | None
    roles: Sequence[str]
    """For each column, a key of `data_words.ROLES`."""
    doubt: Text | None = None
    """Why the roles are only a guess."""
    confirmed: bool = False
    """Whether a person has looked it over."""
    ticks: Mapping[int, bool] = field(default_factory=dict)
    """The rows that the teacher counts or leaves out, whatever they look like."""

    @cached_property
    def places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, role in enumerate(self.roles):
            places.setdefault(role, []).append(place)
        return places

    def has(self, *roles: str) -> bool:
        return any(role in self.places for role in roles)

    def cells(self, row: TableRow, *roles: str) -> list[str]:
        return [row.cell(place) for role in roles for place in self.places.get(role, ())]

    def cell(self, row: TableRow, role: str) -> str:
        return row.cell(self.places[role][0]) if role in self.places else ""

    def name_of(self, place: int) -> str:
        """A column's heading, or else what a spreadsheet calls it."""
        unnamed = str(place + 1) if self.table.upright else column_letters(place + 1)
        return (self.header.cell(place) if self.header else "") or unnamed

    def heading(self, role: str) -> str:
        return self.name_of(self.places[role][0]) if role in self.places else ""

    def count(self, row: TableRow, place: int) -> int:
        return values.read_count(row.cell(place), self.name_of(place), dots_group=self.table.separator == ";")

    @property
    def body(self) -> list[TableRow]:
        return [row for row in self.table.rows if not self.header or row.number > self.header.number]

    @property
    def fault(self) -> Text | None:
        """Why these roles give no result, if they do not."""
        for role, places in self.places.items():
            if role not in ("", "roll", "outcome") and len(places) > 1:
                first, second = (brief(self.name_of(place)) for place in places[:2])
                return COLUMN_TWICE(first=first, second=second)
        counts = [role for role in ("trials", "hits", "misses") if self.has(role)]
        if len(counts) > 1 or self.has("code", "fraction", "roll", "outcome"):
            return None
        if self.has("trials"):
            return None if self.has("rate") else COLUMN_MISSING(column=data_words.ROLES["hits"])
        return COLUMN_MISSING(column=data_words.ROLES["trials"])

    def with_roles(self, names: Sequence[str]) -> ColumnPlan:
        """The plan that a person has spelt out, with one word for each column."""
        roles = [name if name in data_words.ROLES else headings.clear_role(name) for name in names]
        for name, role in zip(names, roles, strict=True):
            if not role and name not in ("", "skip"):
                known = ", ".join(filter(None, data_words.ROLES))
                raise OddsboardError(NO_SUCH_ROLE(name=brief(name), known=known))
        roles += [""] * (self.table.width - len(roles))
        return replace(self, roles=roles, doubt=None, confirmed=True)


def best_plan(tables: Sequence[RawTable], lesson: Lesson | None) -> ColumnPlan:
    """The clearest plan among several ways to split one text, or among a workbook's sheets."""

    def merit(plan: ColumnPlan) -> tuple[bool, int, int]:
        is_split = sum(len(row.filled) > 1 for row in plan.table.rows)
        if plan.table.sheet:
            return not plan.doubt, 0, 0
        return not plan.doubt, sum(map(bool, plan.roles)), is_split

    return max((plan_for(table, lesson) for table in tables), key=merit)


def plan_for(table: RawTable, lesson: Lesson | None) -> ColumnPlan:
    """The first plan that leaves no doubt, with the table upright or on its side. Else the best guess."""
    guesses = []
    for find in (_under_headings, _of_trials):
        for way in (table, table.turned()):
            for plan in find(way, lesson):
                if not plan.doubt:
                    return plan
                guesses.append(plan)
    return _filled_in(guesses[0]) if guesses else guess(table, lesson)


def guess(table: RawTable, lesson: Lesson | None) -> ColumnPlan:
    """A plan for the table this way up, to be put before the teacher."""
    if found := [*_under_headings(table, lesson), *_of_trials(table, lesson)]:
        return _filled_in(min(found, key=lambda plan: bool(plan.doubt)))
    first = next((row for row in table.rows if len(row.filled) > 1), None)
    header = first if first and all(values.decimal_in(cell) is None for cell in first.filled[1:]) else None
    roles = headings.roles_of([header.cell(n) if header else "" for n in range(table.width)])
    return _filled_in(ColumnPlan(table, header, roles, NO_HEADER))


def _filled_in(plan: ColumnPlan) -> ColumnPlan:
    """Guess the roles that are missing: the group comes first, and there are more trials than successes."""
    if not plan.doubt:
        return plan
    roles = [
        role if role in ("roll", "outcome") or plan.places[role][0] == place else ""
        for place, role in enumerate(plan.roles)
    ]
    rows = [row for row in plan.body if len(row.filled) > 1][:50]
    free = [n for n, role in enumerate(roles) if not role and any(row.cell(n) for row in rows)]
    whole = {n: [int(row.cell(n)) for row in rows if re.fullmatch("[0-9]{1,7}", row.cell(n))] for n in free}
    counts = [n for n in free if 2 * len(whole[n]) > len(rows)]
    missing = [role for role in ("trials", "hits") if role not in roles and replace(plan, roles=roles).fault]
    if "group" not in roles and free and (free[0] not in counts or len(counts) > len(missing)):
        roles[free[0]] = "group"
    counts = [n for n in counts if not roles[n]][: len(missing)]
    for role, place in zip(missing, sorted(counts, key=lambda n: -sum(whole[n])), strict=False):
        roles[place] = role
    return replace(plan, roles=roles)


def _under_headings(table: RawTable, lesson: Lesson | None) -> Iterator[ColumnPlan]:
    """A plan for each of the first rows that names two columns, or the column of codes."""
    width = table.width
    for index, row in enumerate(table.rows[:LAST_HEADER_ROW]):
        roles = headings.roles_of([row.cell(place) for place in range(width)])
        below = table.rows[index + 1 : index + 6]
        if ColumnPlan(table, row, roles).fault:
            for place, role in enumerate(roles):
                may_be = role == "hits" or headings.bare(row.cell(place)) in _FRACTIONS
                if may_be and any(values.fraction_in(other.cell(place)) for other in below):
                    roles[place] = "fraction"
        named = set(roles) - {""}
        if not (len(named) > 1 and named & set(FIGURES)) and "code" not in named:
            continue
        if "group" not in named:
            unnamed = (n for n in range(width) if not row.cell(n) and any(other.cell(n) for other in below))
            if (place := next(unnamed, width)) < min(n for n, role in enumerate(roles) if role in FIGURES):
                roles[place] = "group"
        plan = ColumnPlan(table, row, roles)
        doubt = plan.fault
        if not doubt and not plan.has("group", "code"):
            doubt = COLUMN_MISSING(column=data_words.ROLES["group"])
        yield replace(plan, doubt=doubt and table.at([row.number], doubt))


def _of_trials(table: RawTable, lesson: Lesson | None) -> Iterator[ColumnPlan]:
    """The plan of a table that lists each trial, or how often each outcome came."""
    rows = [row for row in table.rows if len(row.filled) > 1]
    if not rows:
        return
    first, *others = rows
    if all(map(_is_group, first.filled)):
        return
    start = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    corner, names = first.cell(start), [values.outcome_name(first.cell(n)) for n in range(table.width)]
    names[: start + 1] = [""] * (start + 1)
    outcomes = values.outcomes_by_name(lesson) if lesson else {}
    roles = [""] * table.width
    if _is_group(corner) or (lesson and corner and _lists_trials(rows, start, lesson)):
        header, is_sure = None, _is_group(corner) and max(len(row.filled) for row in rows) > 4
        roles[start + 1 :] = ["roll"] * (table.width - start - 1)
    else:
        header, word = first, values.squeezed(corner)
        numbers = [re.sub(_ROLL, "", name) for name in names]
        in_order = [number for number in numbers if number.isdecimal()]
        said_rolls = bool(re.fullmatch(_ROLL, word)) or any(n.isdecimal() and n not in names for n in numbers)
        are_outcomes = {outcomes.get(name) for name in names} - {None} == set(outcomes.values())
        if lesson and are_outcomes and not said_rolls and all(number in outcomes for number in in_order):
            roles = ["outcome" if name in outcomes else "" for name in names]
        elif len(in_order) > 2 and list(map(int, in_order)) == [n + 1 for n in range(len(in_order))]:
            roles = ["roll" if number.isdecimal() else "" for number in numbers]
        else:
            return
        own = [values.squeezed(lesson.outcome_label.say(way)) for way in ("en", "ko")] if lesson else []
        has_groups = bool(others) and _is_group(others[0].cell(start))
        if table.upright and not (has_groups or said_rolls or word in (*own, "face", "눈")):
            return
        is_sure = "outcome" in roles or said_rolls or len(in_order) > len(set(outcomes.values()))
    roles[start] = "group"
    # Where a trial takes several rolls, only the teacher knows whether a cell is a roll or a whole trial.
    if lesson and "roll" in roles and any(lesson.by_hand([key]) != key for key in lesson.buttons()):
        is_sure = False
    doubt = data_words.NEEDS_LESSON if not lesson else None if is_sure else MAY_BE_TRIALS
    yield ColumnPlan(table, header, roles, doubt)


def _is_group(cell: str) -> bool:
    """Whether a cell says that it is a group, as "Group 3" and "3모둠" do."""
    return is_numbered(cell) and not cell.isdecimal()


def _lists_trials(rows: Sequence[TableRow], start: int, lesson: Lesson) -> bool:
    """Whether every row is a name and then outcomes, with no row of headings such as 1, 2, 3."""
    scores = values.scores_by_name(lesson)
    cells = [[values.outcome_name(cell) for cell in row.cells[start + 1 :] if cell] for row in rows]
    in_order = cells[0] == sorted(set(cells[0]), key=lambda cell: (len(cell), cell))
    return len(cells[0]) > 3 and not in_order and all(cell in scores for row in cells for cell in row)
