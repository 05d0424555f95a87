"""The rows that look like no group's result: totals, means and examples."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from statistics import mean, median

from oddsboard.classroom.results import values
from oddsboard.classroom.tally import TrialTally, is_numbered
from oddsboard.engine.errors import brief
from oddsboard.engine.text import Text

IS_EXAMPLE = Text("Left out, as {name} is an example.", "예시여서 뺐습니다: {name}")
SUMS_UP = Text("Left out, as it sums up other rows.", "다른 행의 합이나 평균이어서 뺐습니다.")
WRONG_TOTAL = Text(
    "Left out as a total, though all the groups add up to {trials} trials and a count of {hits}.",
    "합계로 보고 뺐습니다. 다만 모든 모둠을 더하면 시행 {trials}번, 센 횟수 {hits}입니다.",
)
MAY_SUM_UP = Text(
    "Counted as group {name}, though it may only sum up other rows.",
    "다른 행을 요약한 값일 수도 있지만 모둠으로 넣었습니다: {name}",
)

_EXAMPLE = re.compile(r"(example|sample|eg|ex|예|예시|보기|예제|샘플|(작성|입력)예시?)[0-9]?(group|모둠|조)?")
_STATISTIC = re.compile(r"(class)?(average|avg|mean|median|max|min)|.*평균|중앙값|최[대소고저]|최[댓솟]값")


def suspicions(
    labels: Mapping[int, str], tallies: Mapping[int, TrialTally]
) -> Iterator[tuple[int, bool, Text]]:
    """Each row that may be no group: its number, whether it is guessed to be one, and why.

    Labels and tallies are by the row's number. A row that cannot be read has no tally.
    """
    words = {number: values.squeezed(label.partition("(")[0] or label) for number, label in labels.items()}
    named = {
        n
        for n, word in words.items()
        if values.says_total(word) or _EXAMPLE.fullmatch(word) or _STATISTIC.fullmatch(word)
    }
    others = {number: tally for number, tally in tallies.items() if number not in named}
    sums = set(_sums(others))
    groups = [tally for number, tally in others.items() if number not in sums]
    whole, counts = TrialTally.sum(groups), [tally.hits for tally in groups] or [0]
    statistics = {round(work(counts)) for work in (mean, median, min, max)}
    for number in sorted(named | sums):
        word, name, tally = words[number], brief(labels[number]), tallies.get(number)
        if _EXAMPLE.fullmatch(word):
            yield number, False, IS_EXAMPLE(name=name)
        elif values.says_total(word) and tally not in (None, whole):
            yield number, False, WRONG_TOTAL(trials=whole.trials, hits=whole.hits)
        elif is_numbered(word) or (_STATISTIC.fullmatch(word) and tally and tally.hits not in statistics):
            yield number, True, MAY_SUM_UP(name=name)
        else:
            yield number, False, SUMS_UP


def _sums(tallies: Mapping[int, TrialTally]) -> Iterator[int]:
    """The rows that equal the sum of two or more: of all the others, of those above, or of those since the last sum."""
    whole, above, block = TrialTally.sum(tallies.values()), TrialTally(), TrialTally()
    previous = None
    for number, tally in tallies.items():
        is_half = len(tallies) > 2 and TrialTally.sum([tally, tally]) == whole
        if is_half or (tally in (above, block) and tally != previous):
            yield number
            block = TrialTally()
        else:
            above, block, previous = TrialTally.sum([above, tally]), TrialTally.sum([block, tally]), tally
