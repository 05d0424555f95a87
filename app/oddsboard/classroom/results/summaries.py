"""Tell groups from the rows that only sum them up. A word raises the suspicion, and arithmetic decides."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean, median

from oddsboard.classroom.results import values
from oddsboard.classroom.results.rows import FigureRow
from oddsboard.classroom.tally import HAND, TrialTally, is_numbered
from oddsboard.engine.errors import brief
from oddsboard.engine.text import Text

WRONG_TOTAL = Text(
    "The totals do not match the rows, which add up to {trials} trials and a count of {hits}.",
    "합계가 맞지 않습니다. 각 행을 더하면 시행 {trials}번, 센 횟수 {hits}입니다.",
)
IS_EXAMPLE = Text("Left out, as {name} is an example.", "예시여서 뺐습니다: {name}")
IS_TOTAL = Text("Left out, as {name} is the sum of other rows.", "다른 행의 합이어서 뺐습니다: {name}")
IS_BARE_TOTAL = Text("Left out, as it is the sum of other rows.", "다른 행의 합이어서 뺐습니다.")
IS_STATISTIC = Text("Left out, as {name} sums up other rows.", "다른 행을 요약한 값이어서 뺐습니다: {name}")
NO_STATISTIC = Text(
    "Counted as a group, as the figures of {name} do not sum up the other rows.",
    "다른 행을 요약한 값과 맞지 않아 모둠으로 넣었습니다: {name}",
)
LOOKS_LIKE_TOTAL = Text(
    "Counted as group {name}, though it equals the sum of the other rows.",
    "다른 행의 합과 같지만 모둠으로 넣었습니다: {name}",
)

_TOTALS = re.compile(
    r"(grand|class|sub|running)?(totals?|sum)|all|overall|(whole)?class"
    r"|(학급|우리반|전체|총|[0-9]+반)?(합계?|총계|소계|계|전체|누계)"
)
_EXAMPLES = re.compile(
    r"(example|eg|ex|예|예시|보기|예제|(작성|입력)예시?)[0-9]?(group|team|row|모둠|조)?|sample|샘플"
)
_STATISTICS: dict[str, Callable[[list[Fraction]], Fraction]] = {
    r"(class)?(average|avg|mean)|(학급|전체|[0-9]+반)?평균": mean,
    r"median|중앙값": median,
    r"max|maximum|highest|최대|최댓값|최고": max,
    r"min|minimum|lowest|최소|최솟값|최저": min,
}


@dataclass
class Sorting:
    """What became of each line, by its number."""

    left_out: dict[int, Text] = field(default_factory=dict)
    remarks: dict[int, Text] = field(default_factory=dict)
    """On lines that are counted, though they look like something else."""
    problems: dict[int, Text] = field(default_factory=dict)


def sort_out(lines: Sequence[FigureRow]) -> Sorting:
    sorting = Sorting()
    examples = [line for line in lines if _EXAMPLES.fullmatch(_word(line))]
    for line in examples:
        sorting.left_out[line.number] = IS_EXAMPLE(name=brief(line.label))
    _leave_out_statistics([line for line in lines if line.number not in sorting.left_out], sorting)
    rest = [line for line in lines if line.number not in sorting.left_out]
    totals = _totals(rest)
    if examples:  # a spreadsheet's sum may well take in the example
        both = sorted([*rest, *examples], key=lambda line: line.number)
        totals |= _totals(both) & {line.number for line in rest if _says_total(line)}
    groups = [line for line in rest if line.number not in totals and not _says_total(line)]
    whole = TrialTally.sum(line.tally for line in groups if line.tally)
    for line in rest:
        if line.number in totals or (_says_total(line) and line.has_formula):
            why = IS_TOTAL(name=brief(line.label)) if line.label else IS_BARE_TOTAL
            sorting.left_out[line.number] = why
        elif _says_total(line):
            if not any(group.problem for group in groups):
                sorting.problems[line.number] = WRONG_TOTAL(trials=whole.trials, hits=whole.hits)
        elif line.problem:
            sorting.problems[line.number] = line.problem
    last = groups[-1] if len(groups) > 2 else None
    if last and last.tally and not last.is_group and TrialTally.sum([last.tally] * 2) == whole:
        sorting.remarks[last.number] = LOOKS_LIKE_TOTAL(name=brief(last.label))
    return sorting


def _word(line: FigureRow) -> str:
    """The line's label, squeezed. "Total" may also stand among the pupils' names, beside a group's number."""
    label, part = (
        values.squeezed(re.sub(r"(?<=.)\(.*\)", "", cell[:100])) for cell in (line.label, line.part)
    )
    return "" if line.is_group else part if _TOTALS.fullmatch(part) or _EXAMPLES.fullmatch(part) else label


def _says_total(line: FigureRow) -> bool:
    return bool(_TOTALS.fullmatch(_word(line)))


def _statistic(line: FigureRow) -> Callable[[list[Fraction]], Fraction] | None:
    word = _word(line)
    return next((work for names, work in _STATISTICS.items() if re.fullmatch(names, word)), None)


def _leave_out_statistics(lines: Sequence[FigureRow], sorting: Sorting) -> None:
    """A row called "Mean" or "Max" is a group, unless its figures are that of the groups, or no result at all."""
    named = {line.number: work for line in lines if (work := _statistic(line))}
    if not named:
        return
    totals = _totals([line for line in lines if line.number not in named])
    every = [
        line for line in lines if not (line.number in named or line.number in totals or _says_total(line))
    ]
    start = 0
    for line in (line for line in lines if line.number in named):
        block = [other for other in every if start < other.number < line.number]
        start = line.number
        if not line.result or any(_is_statistic(line, named[line.number], part) for part in (every, block)):
            sorting.left_out[line.number] = IS_STATISTIC(name=brief(line.label))
        else:
            sorting.remarks[line.number] = NO_STATISTIC(name=brief(line.label))


def _is_statistic(
    line: FigureRow, work: Callable[[list[Fraction]], Fraction], others: Sequence[FigureRow]
) -> bool:
    tallies = [other.tally for other in others if other.tally]
    columns = [Fraction(tally.trials) for tally in tallies], [Fraction(tally.hits) for tally in tallies]
    return bool(tallies) and all(
        stated is None or abs(work(column) - Fraction(stated)) <= values.last_place(stated) / 2
        for stated, column in zip(line.stated, columns, strict=True)
    )


def _totals(lines: Sequence[FigureRow]) -> set[int]:
    """The numbers of the lines that add up others: those above them, those below them, or all."""
    found = set(_running_totals(lines))
    found |= set(_running_totals([line for line in reversed(lines) if line.number not in found]))
    groups = [line for line in lines if line.number not in found and line.tally and not _says_total(line)]
    whole = TrialTally.sum(line.tally for line in groups if line.tally)
    for line in lines:
        own = TrialTally() if _says_total(line) else line.tally or TrialTally()
        others = TrialTally(whole.trials - own.trials, whole.hits - own.hits)
        if _adds_up(line, others, len(groups) - bool(own.trials)):
            found.add(line.number)
    return found


def _running_totals(lines: Sequence[FigureRow]) -> Iterator[int]:
    """A total may run from the top or from the last total, or over one class or one method."""
    sums: dict[object, tuple[TrialTally, int]] = {}
    for line in lines:
        keys = ["top", "block", ("class", line.class_name), ("by hand", line.method == HAND)]
        tried = [*keys, ("by hand", True), ("by hand", False)]
        if any(_adds_up(line, *sums[key]) for key in tried if key in sums):
            sums.pop("block", None)
            yield line.number
        elif line.tally and not _says_total(line):
            for key in keys:
                so_far, count = sums.get(key, (TrialTally(), 0))
                sums[key] = TrialTally.sum([so_far, line.tally]), count + 1


def _adds_up(line: FigureRow, total: TrialTally, groups: int) -> bool:
    """A row that does not call itself a total must match in both figures, over two groups or more."""
    trials, hits = line.stated
    if _says_total(line):
        return groups > 0 and trials in (None, total.trials) and hits in (None, total.hits)
    may_be = not (line.is_group or is_numbered(line.label))
    return may_be and groups > 1 and trials == total.trials and hits == total.hits
