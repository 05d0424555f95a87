"""Read a class's results from a table that a teacher pasted or opened.

A guess is never silent: a reading accounts for every column and row, and says whether it `is_certain`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import cells, guess, summaries, values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow
from oddsboard.classroom.results.columns import FIGURES, ColumnPlan
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.rows import RowReader, RowResult
from oddsboard.classroom.tally import HAND, LONGEST_GROUP_NAME, GroupResult, TrialTally, plain
from oddsboard.engine import words as file_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.storage import files

PARTS_ALIKE = Text(
    "The rows of each group are all alike. They may be one result that every member handed in.",
    "같은 모둠의 행이 모두 똑같습니다. 한 결과를 모둠원마다 낸 것일 수 있습니다.",
)
NO_RESULTS = Text("The table has headings, but no results.", "표에 제목만 있고 결과가 없습니다.")
GROUP_TWICE = Text("Group {group} stands more than once.", "같은 모둠({group})이 여러 번 나옵니다.")
NO_SUCH_ROLE = Text(
    "No column can be {name}. Choose from: {known}.", "열의 종류가 아닙니다: {name}. 쓸 수 있는 값: {known}"
)
COLUMNS_LEFT_OUT = Text("{count:Column|Columns} left out: {columns}.", "넣지 않은 열: {columns}")
MAY_BE_RUNNING = Text(
    "The trials grow evenly from row to row. Are they running totals?",
    "시행 횟수가 행마다 일정하게 늘어납니다. 누적 횟수가 아닌가요?",
)
PARTS_ADDED = Text(
    "Rows of one group were added up, as they differ under {column}.",
    "모둠이 같고 {column} 칸이 다른 행은 하나로 합쳤습니다.",
)
OTHER_SHEETS = Text(
    "The sheet {sheet} was read, and not {others}.", "{sheet} 시트만 읽었습니다. 읽지 않은 시트: {others}"
)
IN_SHEET = Text("Sheet {sheet}: {problem}", "{sheet} 시트: {problem}")
NO_RESULT = Text("Left out, as there is no result in {name}.", "결과가 없어 뺐습니다: {name}")
HIDDEN = Text("Left out, as hidden in the sheet.", "시트에서 숨긴 행이어서 뺐습니다.")
UNTICKED = Text("Left out by you.", "직접 뺐습니다.")
ABOVE_HEADINGS = Text("Left out, as it stands above the headings.", "열 제목보다 앞에 있어 뺐습니다.")

MOST_PROBLEMS = 5

_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass
class TableReading:
    """A table on its way into a pool. Nothing of it is kept while it has a problem."""

    plan: ColumnPlan
    lesson: Lesson | None
    pool: Pool
    """With the table's new results in it."""
    added: list[GroupResult] = field(default_factory=list)
    known: int = 0
    """Results that were in the pool before, as when a growing sheet is pasted again."""
    changed: list[GroupResult] = field(default_factory=list)
    """Results of groups that have another in the pool. They wait for the teacher."""
    counted: dict[int, TrialTally] = field(default_factory=dict)
    """By the number of the row, as are the next three."""
    left_out: dict[int, Text] = field(default_factory=dict)
    remarks: dict[int, Text] = field(default_factory=dict)
    problems: dict[int, Text] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)
    """On the table as a whole."""
    fault: Text | None = None
    """What is wrong with the table as a whole."""

    @property
    def error(self) -> Text | None:
        """Why the table cannot be taken as it stands."""
        if self.fault or not self.problems:
            return self.fault
        named = self.by_row(self.problems)
        more = [words.MORE_REFUSED(count=len(named) - MOST_PROBLEMS)] if named[MOST_PROBLEMS:] else []
        return joined([*named[:MOST_PROBLEMS], *more])

    @property
    def is_certain(self) -> bool:
        """Whether nothing was guessed: each column has a heading that we print, or holds codes, and each row counts."""
        plan, printed = self.plan, guess.printed_roles(self.lesson)
        if self.error or self.account() or plan.table.upright:
            return False
        if not plan.header:
            return plan.has("code")
        headings = {place: plan.header.cell(place) for place in plan.table.filled_places}
        are_ours = all(printed.get(values.squeezed(cell)) == plan.roles[n] for n, cell in headings.items())
        return are_ours and plan.has("group", "code") and not plan.has("rate", "roll", "outcome")

    def account(self) -> list[Text]:
        """What was left out and why, and what else deserves a look."""
        return [*self.notes, *self.by_row(self.left_out | self.remarks)]

    def by_row(self, remarks: dict[int, Text]) -> list[Text]:
        rows: dict[Text, list[int]] = {}
        for number, remark in sorted(remarks.items()):
            rows.setdefault(joined([remark]), []).append(number)
        return [self.plan.table.at(numbers, remark) for remark, numbers in rows.items()]


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _OLD_WORKBOOK))


def open_table(data: bytes | str, lesson: Lesson | None, method: str) -> tuple[ColumnPlan, list[RawTable]]:
    """The best guess for a file or a pasted text, and its sheets. The first that gives results is chosen."""
    sheets = _sheets_in(data)
    if not any(sheet.rows or sheet.fault for sheet in sheets):
        raise OddsboardError(file_words.EMPTY_FILE)
    plans = [guess.guess(sheet, lesson, method) for sheet in sheets]
    return next((plan for plan in plans if not plan.fault), plans[0]), sheets


def _sheets_in(data: bytes | str) -> list[RawTable]:
    files.check_size(data, cells.LARGEST_FILE)
    if isinstance(data, str):
        return [cells.table_in(re.sub("\r\n?", "\n", data.lstrip("\ufeff")))]
    if data.startswith(_OLD_WORKBOOK):
        raise OddsboardError(data_words.OTHER_WORKBOOK)
    if data.startswith(_ZIP):
        from oddsboard.classroom.results.workbook import sheets_in

        return sheets_in(data)
    return [cells.table_in(text_in(data))]


def text_in(raw: bytes) -> str:
    """A table's text. Beside what any file may be, it may be Windows-1252, as Excel writes in the West."""
    return files.decode(raw, (*files.ENCODINGS, "cp1252"), cells.LARGEST_FILE)


def read_table(
    data: bytes | str, pool: Pool, lesson: Lesson | None, roles: Sequence[str] = ()
) -> TableReading:
    """A table's reading, by the best guess or with these roles. The error names each bad row and its cause."""
    plan, sheets = open_table(data, lesson, HAND)
    if roles:
        unnamed = [""] * (plan.table.width - len(roles))
        plan = guess.with_its_method(replace(plan, roles=[*map(_role_named, roles), *unnamed], method=HAND))
    reading = read(plan, pool, lesson, sheets)
    if reading.error:
        raise OddsboardError(reading.error)
    return reading


def _role_named(name: str) -> str:
    known = {**guess.printed_roles(None), **{role: role for role in data_words.ROLES}, "skip": ""}
    if name not in known:
        raise OddsboardError(NO_SUCH_ROLE(name=brief(name), known=", ".join(filter(None, data_words.ROLES))))
    return known[name]


def read(
    plan: ColumnPlan, pool: Pool, lesson: Lesson | None, sheets: Sequence[RawTable] = ()
) -> TableReading:
    """What a plan makes of its table."""
    reading, sheet = TableReading(plan, lesson, pool), brief(plan.table.sheet)
    if plan.fault:
        return replace(
            reading, fault=IN_SHEET(sheet=sheet, problem=plan.fault) if plan.table.sheet else plan.fault
        )
    if others := [brief(other.sheet) for other in sheets if other.sheet != plan.table.sheet]:
        reading.notes.append(OTHER_SHEETS(sheet=sheet, others=others))
    rows = _rows_that_count(reading)
    unused = [brief(plan.name_of(n)) for n in plan.places.get("", ()) if any(row.cell(n) for row in rows)]
    if unused:
        reading.notes.append(COLUMNS_LEFT_OUT(count=len(unused), columns=unused))
    reader, lines = RowReader(plan, lesson), []
    for row in rows:
        try:
            lines += reader.read(row)
        except OddsboardError as error:
            reading.problems[row.number] = error.text
    reading.lesson = reader.lesson
    if not _are_all_groups(plan) and _grow_evenly([line.result.tally for line in lines]):
        reading.notes.append(MAY_BE_RUNNING)
    try:
        _merge(_groups(lines, reading), reading)
    except OddsboardError as error:
        reading.fault = error.text
    if not rows:
        reading.fault = joined([NO_RESULTS, *reading.account()])
    return reading


def _rows_that_count(reading: TableReading) -> list[TableRow]:
    """The rows to read. Each of the others is entered as left out, with the reason."""
    plan, header = reading.plan, reading.plan.header
    reader = RowReader(plan, reading.lesson)
    rows = [row for row in plan.table.rows if not header or row.number != header.number]
    left_out, labels, tallies = {}, {}, {}
    for row in rows:
        if row.hidden:
            left_out[row.number] = HIDDEN
        elif header and row.number < header.number:
            left_out[row.number] = ABOVE_HEADINGS
        elif not reader.has_figures(row) or (header and row.filled == header.filled):
            left_out[row.number] = NO_RESULT(name=brief(" ".join(row.filled)))
        elif not _are_all_groups(plan):
            labels[row.number] = _label(plan, row)
            with suppress(OddsboardError):
                tallies[row.number] = reader.tally(row)
    for number, counts, why in summaries.suspicions(labels, tallies):
        (reading.remarks if counts else left_out)[number] = why
    for number, is_ticked in plan.ticks.items():
        reading.remarks.pop(number, None)
        left_out.pop(number, None)
        if not is_ticked:
            left_out[number] = UNTICKED
    reading.left_out = left_out
    return [row for row in rows if row.number not in left_out]


def _are_all_groups(plan: ColumnPlan) -> bool:
    """In an export or a list of codes, even "Total" is a group's name."""
    return plan.has("lesson", "code")


def _label(plan: ColumnPlan, row: TableRow) -> str:
    """What a row calls itself. "Total" may stand in any column beside the figures."""
    beside = [row.cell(place) for place, role in enumerate(plan.roles) if role not in FIGURES]
    return next(filter(values.says_total, beside), plan.cell(row, "group") or "".join(beside[:2]))


def _grow_evenly(tallies: Sequence[TrialTally]) -> bool:
    """Whether these look like the running totals of groups that made equally many trials."""
    steps = list(pairwise(tallies))
    return len(steps) > 1 and all(
        b.trials - a.trials == tallies[0].trials and b.hits >= a.hits for a, b in steps
    )


def _in_class(class_name: str, group: str) -> str:
    short = re.sub("(?i)^class |반$", "", class_name)
    return plain(f"{short}-{group}")[-LONGEST_GROUP_NAME:]


def _groups(lines: Sequence[RowResult], reading: TableReading) -> list[tuple[GroupResult, list[str]]]:
    """Each group's result, with the other names under which the pool may have it.

    Pupils of one group are added up. Where there are several classes, group 1 of class 2 is "2-1".
    """
    several = len({line.class_name for line in lines}) > 1
    groups: dict[tuple[str, bool], tuple[GroupResult, list[str]]] = {}
    members: dict[tuple[str, bool], dict[str, RowResult]] = {}
    for line in lines:
        result, names = line.result, values.names_before_date(line.result.group)
        if line.class_name:
            full = _in_class(line.class_name, result.group)
            names.append(result.group if several else full)
            result = replace(result, group=full) if several else result
        parts = members.setdefault(result.place, {})
        rivals = [parts.get(line.part.casefold()), parts.get("")] if line.part else parts.values()
        if twin := next(filter(None, rivals), None):
            reading.problems[twin.number] = reading.problems[line.number] = GROUP_TWICE(group=result.group)
            continue
        parts[line.part.casefold()] = line
        reading.counted[line.number] = TrialTally.sum(
            [reading.counted.get(line.number, TrialTally()), result.tally]
        )
        if result.place in groups:
            result = replace(result, tally=TrialTally.sum([groups[result.place][0].tally, result.tally]))
            result.tally.check(None)
        groups[result.place] = result, names
    shared = [list(parts.values()) for parts in members.values() if len(parts) > 1]
    if shared:
        column = reading.plan.heading("part") or reading.plan.heading("trials-so-far")
        reading.notes.append(PARTS_ADDED(column=brief(column)))
        if all(len({line.result.tally for line in group}) == 1 for group in shared):
            reading.notes.append(PARTS_ALIKE)
    return list(groups.values())


def _merge(groups: Sequence[tuple[GroupResult, list[str]]], reading: TableReading) -> None:
    """Each result of the pool answers to one group of the table at most: by its name, or else by another."""
    unclaimed = dict(reading.pool.by_place)
    own = [unclaimed.pop(result.place, None) for result, _ in groups]

    def others(result: GroupResult, names: list[str]) -> list[GroupResult]:
        places = (replace(result, group=name).place for name in names)
        return [unclaimed[place] for place in places if place in unclaimed]

    unsettled = []
    for (result, names), before in zip(groups, own, strict=True):
        kept_both = others(result, [f"{result.group} (2)"])
        candidates = [before, *kept_both] if before else others(result, names)
        if same := [known for known in candidates if known == replace(result, group=known.group)]:
            unclaimed.pop(same[0].place, None)
            reading.known += 1
        else:
            unsettled.append((result, names, before))
    for result, names, before in unsettled:
        if before := before or next(iter(others(result, names)), None):
            unclaimed.pop(before.place, None)
            reading.changed.append(replace(result, group=before.group))
        else:
            reading.added.append(result)
    reading.pool = reading.pool.add(*reading.added).with_answers(*(result for result, _ in groups))


def joined(texts: Sequence[Text]) -> Text:
    return Text("\n".join(text.say("en") for text in texts), "\n".join(text.say("ko") for text in texts))
