"""The best guess at what a table's columns hold. It may be wrong, so a person sees it before it counts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow
from oddsboard.classroom.results.codes import codes_in, is_code
from oddsboard.classroom.results.columns import FIGURES, ColumnPlan
from oddsboard.classroom.tally import HAND, SIMULATED, is_numbered
from oddsboard.engine.text import LANGUAGES

ROWS_LOOKED_AT = 50

_NO_RESULT = (
    r"predict|guess|expect|think|theor|people|timestamp|예상|예측|기대|이론|수학적|몇 ?명|인원|타임스탬프"
)
_SO_FAR = r"cumul|running|so far|누적|누계"
_SIMULATED = r"simul|computer|모의|시뮬|컴퓨터"
_CLUES = {
    "method": r"^(method|how|mode|(실험 ?)?방[법식])$",
    "code": r"\bcodes?\b|코드",
    "rate": r"%|\brate\b|percent|proportion|\bshare\b|relative|probability|상대 ?도수|비율|백분율|[공승]률|확률",
    "misses": r"\bfail|\bmiss|\blos[est]|\bnot\b|n['’]t\b|unsucc|실패|못 |안 |않",
    "hits": r"succe|\bhits?\b|\bbr(eak|oke)|\bw[io]ns?\b|\bf(ou|i)nd|rescue|sevens|^(k|count|frequency|도수)$"
    r"|성공|풀[린렸]|이[긴겼]|찾[은았]|나[온왔].*횟수|승리",
    "trials": r"^(n|games|(총|전체|실험) ?횟수)$"
    r"|^(?!.*([0-9]|\ban? (?!di)|나[온왔])).*(\broll|\bthr[oe]w|\btri(al|es)|\battempts|굴[린렸]|던[진졌]|시행|시도)",
    "class": r"^(class|period|반|학급|학반)$|^(?!.*(group|team)).*((which|what|your) (class|period)|(몇|어느) ?반)",
    "group": r"\b(group|team)s?\b|모둠|그룹|^(몇 ?|어느 ?)?[조팀]",
    "part": r"\b(name|pupil|student|round)\b|이름|성명|학생|회차",
}
"""Words that give a heading away. The first that is found decides."""


def printed_roles(lesson: Lesson | None) -> dict[str, str]:
    """The role of each heading that we print ourselves, in either language. These are no guess."""
    labels = [kind.hits_label for kind in ([lesson] if lesson else lessons.every())]
    named = [*data_words.ROLES.items(), *(("hits", label) for label in labels)]
    return {values.squeezed(text.say(language)): role for role, text in named for language in LANGUAGES}


def guess(table: RawTable, lesson: Lesson | None, method: str, *, may_turn: bool = True) -> ColumnPlan:
    """The first kind of table that this one looks like, upright or on its side."""
    ways = [table, table.turned()] if may_turn else [table]
    if table.top and sum(map(_is_group, table.top.filled)) > 1:
        ways.reverse()
    kinds = (_with_headings, _of_codes, _of_outcomes, _of_rolls)
    plans = (plan for kind in kinds for way in ways if (plan := kind(way, lesson)))
    plan = next(plans, None) or _with_any_headings(table, lesson)
    return with_its_method(replace(_filled_in(plan), method=method))


def with_its_method(plan: ColumnPlan) -> ColumnPlan:
    """The plan with the method that the headings of its figures name, if they name one."""
    headings = " ".join(plan.cells(plan.header, *FIGURES)).casefold() if plan.header else ""
    if re.search(_SIMULATED, headings):
        return replace(plan, method=SIMULATED)
    return replace(plan, method=HAND) if re.search("by hand|직접", headings) else plan


def _roles(header: TableRow, width: int, printed: dict[str, str]) -> list[str]:
    """Each role goes to the first heading that claims it. Simulations and running totals claim last."""
    headings = [header.cell(place)[:200].casefold() for place in range(width)]
    roles = [""] * width
    for place in sorted(range(width), key=lambda n: bool(re.search(f"{_SIMULATED}|{_SO_FAR}", headings[n]))):
        heading = headings[place]
        role = printed.get(values.squeezed(heading)) if "%" not in heading else None
        if not role and not re.search(_NO_RESULT, heading):
            role = next((role for role, clue in _CLUES.items() if re.search(clue, heading)), None)
        if role and role not in roles:
            is_running = role in ("trials", "hits") and re.search(_SO_FAR, heading)
            roles[place] = f"{role}-so-far" if is_running else role
    return roles


def _with_headings(table: RawTable, lesson: Lesson | None) -> ColumnPlan | None:
    """A table with a row that names a figure and one more column, or the column of codes."""
    printed = printed_roles(lesson)
    for index, row in enumerate(table.rows[:ROWS_LOOKED_AT]):
        if index and len(set(row.filled)) < len(row.filled) and _is_wordy(row):
            row = _under(table.rows[index - 1], row)
        roles = _roles(row, table.width, printed)
        named = set(roles) - {""}
        names_codes = "code" in named and not any(map(codes_in, row.filled))
        if names_codes or (len(named) > 1 and named & set(FIGURES) and "code" not in named):
            return ColumnPlan(table, row, roles)
    return None


def _under(above: TableRow, row: TableRow) -> TableRow:
    """Headings that repeat, told apart by the wider ones above them: "By hand Trials". A title tells nothing."""
    if len(above.filled) < 2:
        return row
    cells, wide = [], ""
    for place in range(max(len(above.cells), len(row.cells))):
        wide, own = above.cell(place) or wide, row.cell(place)
        cells.append(own if own == wide else f"{wide} {own}".strip())
    return replace(row, cells=cells)


def _with_any_headings(table: RawTable, lesson: Lesson | None) -> ColumnPlan:
    if table.top and _is_wordy(table.top):
        return ColumnPlan(table, table.top, _roles(table.top, table.width, printed_roles(lesson)))
    return ColumnPlan(table, None, [""] * table.width)


def _of_codes(table: RawTable, lesson: Lesson | None) -> ColumnPlan | None:
    """A list of codes, which may stand among other words, as in a chat."""
    found = [(n, code) for row in table.rows for n, cell in enumerate(row.cells) for code in codes_in(cell)]
    if not any(is_code(code) for _, code in found[:ROWS_LOOKED_AT]):
        return None
    places = {place for place, _ in found}
    return ColumnPlan(table, None, ["code" if place in places else "" for place in range(table.width)])


def _of_outcomes(table: RawTable, lesson: Lesson | None) -> ColumnPlan | None:
    """A table whose headings are the lesson's outcomes, once each, with how often each came."""
    if not (lesson and table.top) or _is_group(table.top.cell(0)):
        return None
    if table.upright and re.search(_CLUES["group"], table.top.cell(0).casefold()):
        return None
    known = values.outcomes_by_name(lesson)
    outcomes = [known.get(values.outcome_name(table.top.cell(place))) for place in range(table.width)]
    if sorted(outcome for outcome in outcomes if outcome is not None) != sorted(lesson.exact):
        return None
    return ColumnPlan(table, table.top, ["" if outcome is None else "outcome" for outcome in outcomes])


def _of_rolls(table: RawTable, lesson: Lesson | None) -> ColumnPlan | None:
    """A table with a name and then three or more trials in each row."""
    if not (top := table.top):
        return None
    outcomes = values.scores_by_name(lesson) if lesson else [str(total) for total in range(13)]

    def are_rolls(cells: Sequence[str]) -> bool:
        rolls = [values.outcome_name(cell) in outcomes for cell in cells if cell]
        return 2 * sum(rolls) >= len(rolls) > 0

    numbers_rolls = top.filled[1:4] == ["1", "2", "3"] and not _is_group(top.filled[0])
    plan = ColumnPlan(table, top if numbers_rolls or not are_rolls(top.cells[1:]) else None, [])
    rows = [row for row in plan.body if len(row.filled) > 1]
    roles = [
        "roll"
        if place and are_rolls([row.cell(place) for row in rows]) and not values.says_total(top.cell(place))
        else ""
        for place in range(table.width)
    ]
    return replace(plan, roles=roles) if roles.count("roll") > 2 else None


def _filled_in(plan: ColumnPlan) -> ColumnPlan:
    """Guess from the cells what the headings leave open. There are more trials than successes."""
    if plan.has("code"):
        return plan
    rows = [row for row in plan.body if len(row.filled) > 1][:ROWS_LOOKED_AT]
    columns = [[row.cell(place) for row in rows if row.cell(place)] for place in range(plan.table.width)]
    counts = [[int(cell) for cell in cells if re.fullmatch("[0-9]{1,9}", cell)] for cells in columns]
    roles = list(plan.roles)

    def free() -> list[int]:
        unclaimed = (place for place, cells in enumerate(columns) if cells and not roles[place])
        return [place for place in unclaimed if not re.search(_NO_RESULT, plan.name_of(place).casefold())]

    if not plan.has("group"):
        first_figure = next(
            (n for n, role in enumerate(roles) if role in FIGURES), len(roles) - len(plan.missing)
        )
        for place in (plan.places.get("part") or [place for place in free() if place < first_figure])[:1]:
            roles[place] = "group"
    numeric = [place for place in free() if 2 * len(counts[place]) > len(columns[place])]
    if len(numeric) >= len(plan.missing):
        largest_first = sorted(numeric[: len(plan.missing)], key=lambda place: -sum(counts[place]))
        for role, place in zip(plan.missing, largest_first, strict=True):
            roles[place] = role
    else:
        for place in reversed([*free(), *plan.places.get("hits", ())]):
            is_result = re.search("result|score|결과", plan.name_of(place).casefold())
            if is_result or any(map(values.fraction_in, columns[place])):
                roles[place] = "fraction"
                break
    for place, role in enumerate(roles):
        if (
            role == "trials"
            and len(counts[place]) > 2
            and counts[place] == [*range(1, len(counts[place]) + 1)]
        ):
            roles[place] = "trials-so-far"  # the trials are numbered, one to a row
        elif role == "rate" and not replace(plan, roles=[r for r in roles if r != "rate"]).missing:
            roles[place] = ""
    return replace(plan, roles=roles)


def _is_wordy(row: TableRow) -> bool:
    return not any(cell[0].isdecimal() and not _is_group(cell) for cell in row.filled[1:])


def _is_group(cell: str) -> bool:
    """Whether a cell says that it is a group, as "Group 3" and "3모둠" do."""
    return is_numbered(cell) and not cell.isdecimal()
