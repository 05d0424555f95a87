"""Read a class's results from a table that a teacher pasted or opened. Every row is accounted for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import cells, columns, headings, summaries, values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow
from oddsboard.classroom.results.codes import codes_in, is_code
from oddsboard.classroom.results.columns import FIGURES, ColumnPlan
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.rows import FigureRow, RowReader
from oddsboard.classroom.tally import HAND, LONGEST_GROUP_NAME, GroupResult, TrialTally, plain
from oddsboard.engine import words as file_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

PARTS_ALIKE = Text(
    "The rows of each group are all alike. They may be one result that every member handed in.",
    "같은 모둠의 행이 모두 똑같습니다. 한 결과를 모둠원마다 낸 것일 수 있습니다.",
)
GROUP_TWICE_ACROSS = Text(
    "Group {group} already stands in column {row}.", "같은 모둠({group})이 {row}열에 이미 있습니다."
)
NO_RESULTS = Text("The table has headings, but no results.", "표에 제목만 있고 결과가 없습니다.")
GROUP_TWICE = Text(
    "Group {group} already stands in row {row}.", "같은 모둠({group})이 {row}행에 이미 있습니다."
)
TABLE_IS_SOUND = Text("A sound class table.", "올바른 학급 표입니다.")
TABLE_OF = Text("A sound class table for “{lesson}”", "올바른 학급 표입니다: {lesson}")
TABLE_TOTALS = Text(
    "{method}: {groups} {groups:group|groups}, {trials} trials, a count of {hits} ({mean:.4g} a trial).",
    "{method}: 모둠 {groups}개, 시행 {trials}번, 센 횟수 {hits} (시행당 {mean:.4g})",
)
COLUMN_IS = Text("{heading} as “{role}”", "{heading} → {role}")
COLUMNS_READ = Text("Read {columns}.", "열을 이렇게 읽었습니다: {columns}")
COLUMNS_UNREAD = Text(
    "The figures under {columns} were not counted.", "다음 열의 수는 넣지 않았습니다: {columns}"
)
FROM_RATES = Text(
    "The counts were worked out from the rates under {column}.", "횟수는 {column} 열의 비율로 계산했습니다."
)
CELLS_ARE_TRIALS = Text(
    "Each cell was read as one trial ({label}).", "한 칸을 시행 한 번의 결과({label})로 읽었습니다."
)
CELLS_ARE_COUNTS = Text(
    "Each cell was read as how often an outcome came ({label}).", "각 칸을 결과({label})별 횟수로 읽었습니다."
)
PARTS_ADDED = Text(
    "Rows of one group were added up, as they differ under {column}.",
    "모둠이 같고 {column} 칸이 다른 행은 하나로 합쳤습니다.",
)
OTHER_SHEETS = Text(
    "The sheet {sheet} was read, and not {others}.", "{sheet} 시트만 읽었습니다. 읽지 않은 시트: {others}"
)
NO_RESULT = Text("Left out, as there is no result in {name}.", "결과가 없어 뺐습니다: {name}")
NO_CODE = Text("Left out, as there is no code.", "코드가 없어 뺐습니다.")
UNTICKED = Text("Left out by you.", "직접 뺐습니다.")
ABOVE_HEADINGS = Text("Left out, as it stands above the headings.", "열 제목보다 앞에 있어 뺐습니다.")
COUNTED_ABOVE = Text(
    "Counted, though it stands above the headings.", "열 제목보다 앞에 있지만 결과로 넣었습니다."
)

MOST_PROBLEMS = 5

_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Unclear(OddsboardError):
    """Nothing need be wrong with the table, but a person must say which column is which."""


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
        named = self._by_row(self.problems)
        more = [words.MORE_REFUSED(count=len(named) - MOST_PROBLEMS)] if named[MOST_PROBLEMS:] else []
        return joined([*named[:MOST_PROBLEMS], *more])

    def account(self) -> list[Text]:
        """How the table was understood, and which rows were left out, and why."""
        return [*self.notes, *self._by_row(self.left_out | self.remarks)]

    def _by_row(self, remarks: dict[int, Text]) -> list[Text]:
        rows: dict[Text, list[int]] = {}
        for number, remark in sorted(remarks.items()):
            rows.setdefault(joined([remark]), []).append(number)
        return [self.plan.table.at(numbers, remark) for remark, numbers in rows.items()]


def is_table(raw: bytes) -> bool:
    """Whether a file can only be meant as a table, even if it begins as a save or an edition does."""
    if raw.startswith((_ZIP, _OLD_WORKBOOK)):
        return True
    try:
        if cells.decode(raw).lstrip().startswith("{"):
            return False
        plan, _ = open_table(raw, None)
    except OddsboardError:
        return False
    return not plan.doubt or (cells.is_western(raw) and plan.has(*FIGURES))


def open_table(data: bytes | str, lesson: Lesson | None) -> tuple[ColumnPlan, list[RawTable]]:
    """The best plan for a file or a pasted text, and the sheets to choose from, if it is a workbook."""
    raw = data.encode("utf-8", "replace") if isinstance(data, str) else data
    if raw.startswith(_OLD_WORKBOOK):
        raise OddsboardError(data_words.OTHER_WORKBOOK)
    if raw.startswith(_ZIP):
        from oddsboard.classroom.results.workbook import sheets_in

        if not (sheets := sheets_in(raw)):
            raise OddsboardError(file_words.EMPTY_FILE)
        return columns.best_plan(sheets, lesson), sheets
    text = cells.decode(raw)
    if not text.strip():
        raise OddsboardError(file_words.EMPTY_FILE)
    plan = columns.best_plan(cells.ways_to_split(text), lesson)
    if plan.doubt and not _codes_listed(plan.table) and not plan.has(*FIGURES):
        plan = columns.best_plan([plan.table, *cells.ways_to_align(text)], lesson)
    return plan, []


def read_table(
    data: bytes | str, pool: Pool, lesson: Lesson | None, method: str = HAND, roles: Sequence[str] = ()
) -> TableReading:
    """Add a table, or a list of codes, to a pool. The error names each bad row and its cause."""
    plan, sheets = open_table(data, lesson)
    reading = read(plan.with_roles(roles) if roles else plan, pool, lesson, method, sheets)
    if error := reading.error:
        raise (Unclear if reading.fault and reading.plan.doubt else OddsboardError)(error)
    return reading


def read(
    plan: ColumnPlan, pool: Pool, lesson: Lesson | None, method: str, sheets: Sequence[RawTable] = ()
) -> TableReading:
    """What a plan makes of its table. `method` is for a table that does not say how its trials were made."""
    reader, reading = RowReader(plan, lesson, method), TableReading(plan, lesson, pool)
    upright = plan.table.upright or plan.table
    if (plan.doubt or plan.fault) and _codes_listed(upright):
        reading.plan = replace(plan, table=upright, header=None, roles=[""] * upright.width)
        lines = _lines_of_codes(reader, reading)
    elif fault := (None if plan.confirmed else plan.doubt) or plan.fault:
        return replace(reading, fault=fault)
    else:
        lines = _lines_of_results(reader, reading)
        reading.notes = _how_it_was_read(plan, reader.lesson)
    if others := [sheet.sheet for sheet in sheets if sheet.sheet != plan.table.sheet]:
        reading.notes.append(OTHER_SHEETS(sheet=brief(plan.table.sheet), others=list(map(brief, others))))
    reading.lesson = reader.lesson
    try:
        _merge(_groups(lines, reading), reading)
    except OddsboardError as error:
        reading.fault = error.text
    if not lines and not reading.problems:
        reading.fault = joined([NO_RESULTS, *reading.account()])
    return reading


def _codes_listed(table: RawTable) -> bool:
    return any(is_code(code) for row in table.rows[:50] for cell in row.cells for code in codes_in(cell))


def _lines_of_codes(reader: RowReader, reading: TableReading) -> list[FigureRow]:
    """Without headings, only codes say what they are. They may follow a name, as in a chat."""
    lines: list[FigureRow] = []
    for row in reading.plan.table.rows:
        codes = [code for cell in row.filled for code in codes_in(cell)]
        if reading.plan.ticks.get(row.number) is False:
            reading.left_out[row.number] = UNTICKED
        elif not codes:
            reading.left_out[row.number] = NO_CODE
        else:
            try:
                lines += [FigureRow(row.number, "", "", "", result=reader.coded(code)) for code in codes]
            except OddsboardError as error:
                reading.problems[row.number] = error.text
    return lines


def _lines_of_results(reader: RowReader, reading: TableReading) -> list[FigureRow]:
    plan, rows = reader.plan, []
    top = plan.header.number if plan.header else 0
    heading_words = _words(plan.header) if plan.header else None
    for row in plan.table.rows:
        tick = plan.ticks.get(row.number)
        if _words(row) == heading_words:
            continue
        if tick or reader.has_figures(row):
            rows.append(row)
        elif row.number > top:
            reading.left_out[row.number] = NO_RESULT(name=brief(" ".join(row.filled)))
    lines = list(reader.lines(rows))
    sizes = [line.tally.trials for line in lines if line.tally and line.number > top] or [0]
    usual = range(min(sizes) // 2, max(sizes) * 2 + 1)
    for line in lines:
        if plan.ticks.get(line.number) is False:
            reading.left_out[line.number] = UNTICKED
        elif line.number < top and not line.is_group:
            # Above the headings, only what is much like the other results is one. The rest is a title or a date.
            if line.result and line.result.tally.trials in usual:
                reading.remarks[line.number] = COUNTED_ABOVE
            else:
                reading.left_out[line.number] = ABOVE_HEADINGS
    lines = [line for line in lines if line.number not in reading.left_out]
    sorting = summaries.sort_out(lines)
    reading.left_out |= sorting.left_out
    reading.problems |= sorting.problems
    remarks = reading.remarks | sorting.remarks
    reading.remarks = {number: remark for number, remark in remarks.items() if number not in reading.left_out}
    return [
        line for line in lines if line.number not in reading.left_out and line.number not in reading.problems
    ]


def _words(row: TableRow) -> list[str]:
    return [cell.casefold() for cell in row.filled]


def _how_it_was_read(plan: ColumnPlan, lesson: Lesson | None) -> list[Text]:
    """Whatever was not spelt out in the headings."""
    notes = []
    guessed = [
        COLUMN_IS(heading=brief(plan.heading(role)), role=data_words.ROLES[role])
        for role in ("group", "trials", "hits", "misses")
        if plan.has(role) and not plan.confirmed
        if not headings.clear_role(plan.heading(role)) and headings.hinted_role(plan.heading(role))
    ]
    if guessed and plan.header:
        notes.append(COLUMNS_READ(columns=guessed))
    unread = [
        brief(heading)
        for heading in (plan.cells(plan.header, "") if plan.header else ())
        if headings.hinted_role(re.sub("[0-9]", "", heading)) in ("trials", "hits", "misses")
    ]
    if unread:
        notes.append(COLUMNS_UNREAD(columns=unread))
    if plan.has("rate") and not plan.has("hits", "misses"):
        notes.append(FROM_RATES(column=brief(plan.heading("rate"))))
    if lesson and plan.has("roll", "outcome"):
        said = CELLS_ARE_TRIALS if plan.has("roll") else CELLS_ARE_COUNTS
        notes.append(said(label=lesson.outcome_label))
    return notes


def _in_class(class_name: str, group: str) -> str:
    short = re.sub("(?i)^class |반$", "", class_name)
    return plain(f"{short}-{group}")[-LONGEST_GROUP_NAME:]


def _groups(lines: Sequence[FigureRow], reading: TableReading) -> list[tuple[GroupResult, list[str]]]:
    """Each group's result, with the other names under which the pool may have it.

    Pupils of one group are added up. Where there are several classes, group 1 of class 2 is "2-1".
    """
    several = len({line.class_name for line in lines}) > 1
    groups: dict[tuple[str, bool], tuple[GroupResult, list[str]]] = {}
    members: dict[tuple[str, bool], dict[str, FigureRow]] = {}
    for line in lines:
        assert line.result, "a line that is no result has been left out, or is a problem"
        result, names = line.result, values.names_before_date(line.result.group)
        if line.class_name:
            full = _in_class(line.class_name, result.group)
            names.append(result.group if several else full)
            result = replace(result, group=full) if several else result
        parts = members.setdefault(result.place, {})
        rivals = [parts.get(line.part.casefold()), parts.get("")] if line.part else parts.values()
        if twin := next(filter(None, rivals), None):
            row = reading.plan.table.mark(twin.number)
            twice = GROUP_TWICE_ACROSS if reading.plan.table.upright else GROUP_TWICE
            reading.problems[line.number] = twice(group=result.group, row=row)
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
        reading.notes.append(PARTS_ADDED(column=brief(reading.plan.heading("part"))))
        if not reading.plan.confirmed and all(len({line.tally for line in group}) == 1 for group in shared):
            reading.fault = PARTS_ALIKE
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
    reading.pool = reading.pool.add(*reading.added)


def verdict(reading: TableReading) -> Text:
    """A table's totals, for `oddsboard check`."""
    lines = [TABLE_OF(lesson=reading.lesson.title) if reading.lesson else TABLE_IS_SOUND]
    for by_hand, method in words.POOL_NAMES.items():
        if counted := reading.pool.counted(by_hand):
            total = reading.pool.total(by_hand)
            counts = {"groups": len(counted), "trials": total.trials, "hits": total.hits}
            lines.append(TABLE_TOTALS(method=method, mean=total.mean, **counts))
        if left_out := len(reading.pool.listed(by_hand)) - len(counted):
            lines.append(words.SAME_DICE_LEFT_OUT(count=left_out))
    return joined([*lines, *reading.account()])


def joined(texts: Sequence[Text]) -> Text:
    return Text("\n".join(text.say("en") for text in texts), "\n".join(text.say("ko") for text in texts))
