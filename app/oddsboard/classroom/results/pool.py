"""A class's results for one lesson. Rolls by hand and simulations are pooled apart."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from oddsboard.classroom import lessons, words
from oddsboard.classroom.lesson import LETTERS, Lesson
from oddsboard.classroom.results.codes import Code
from oddsboard.classroom.stored import read_stored
from oddsboard.classroom.tally import (
    LONGEST_GROUP_NAME,
    METHODS,
    MOST_TRIALS,
    SAME_DICE,
    UNANSWERED,
    GroupResult,
    Said,
    TrialTally,
    group_name,
)
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.text import Text

OTHER_LESSON = Text(
    "This result is for another lesson: “{theirs}” This one is “{ours}”",
    "다른 수업(‘{theirs}’)의 결과입니다. 지금 수업은 ‘{ours}’입니다.",
)
OTHER_SETTINGS = Text(
    "This result was made with {theirs}, but this class has {ours}. Have the group open the class's link.",
    "설정이 다른 결과입니다({theirs}). 이 학급의 설정은 {ours}입니다. 학급 링크로 다시 열게 하세요.",
)
REPEAT = Text(
    "This result of group {group} ({method}) is already in.", "이미 입력한 결과입니다: 모둠 {group}, {method}"
)
CLASH = Text(
    "Group {group} ({method}) already has {old}, and this result is {new}.",
    "모둠 {group}({method})의 결과가 이미 있습니다. 기존: {old}, 새 결과: {new}",
)
POOL_FULL = Text(
    "A class holds at most {most:,} results.", "한 학급에는 결과를 {most:,}개까지 넣을 수 있습니다."
)

CLASS_FORMAT = 2
MOST_ENTRIES = 1000


class Repeat(OddsboardError):
    """This very result is in the pool already."""


class Clash(OddsboardError):
    """The group has another result in the pool. Only the teacher knows whether it is the same group."""


def objection(known: GroupResult, entry: GroupResult) -> Repeat | Clash:
    """Why a result cannot join the one that stands in its place."""
    method = words.METHOD_NAMES[entry.method]
    if known == replace(entry, group=known.group):
        return Repeat(REPEAT(group=entry.group, method=method))
    old, new = (f"{tally.hits:,} / {tally.trials:,}" for tally in (known.tally, entry.tally))
    return Clash(CLASH(group=entry.group, method=method, old=old, new=new))


def entries_of(code: Code, lesson: Lesson) -> list[GroupResult]:
    """A code's results, if it belongs to this lesson with these settings."""
    require_same(lessons.numbered(code.lesson).of_variant(code.variant), lesson)
    for entry in code.entries:
        entry.tally.check(lesson.most_per_trial)
    return code.entries


def require_same(theirs: Lesson, ours: Lesson) -> None:
    if theirs.name != ours.name:
        raise OddsboardError(OTHER_LESSON(theirs=theirs.title, ours=ours.title))
    if theirs.variant != ours.variant:
        raise OddsboardError(OTHER_SETTINGS(theirs=theirs.settings, ours=ours.settings))


@dataclass(frozen=True)
class Pool:
    """The groups' results. Each change gives a new pool, so a refused entry or table leaves nothing half done."""

    entries: tuple[GroupResult, ...] = ()

    @cached_property
    def by_place(self) -> Mapping[tuple[str, bool], GroupResult]:
        return {entry.place: entry for entry in self.entries}

    @property
    def said(self) -> dict[str, Said]:
        """By group, for those that gave an exit code. Of two codes, it is that with more answers."""
        given = [(entry.group, entry.said) for entry in self.entries if entry.said]
        return dict(sorted(given, key=lambda pair: -pair[1].answers.count(UNANSWERED)))

    def add(self, *entries: GroupResult) -> Pool:
        places = dict(self.by_place)
        for entry in entries:
            if known := places.get(entry.place):
                raise objection(known, entry)
            if len(places) >= MOST_ENTRIES:
                raise OddsboardError(POOL_FULL(most=MOST_ENTRIES))
            places[entry.place] = entry
        return Pool(tuple(places.values()))

    def with_answers(self, *entries: GroupResult) -> Pool:
        """A group's later code adds the answers that it has given since to results that are here already."""
        later = {entry: entry.said for entry in entries if entry.said}

        def fuller(known: GroupResult) -> GroupResult:
            said = later.get(known)
            if said and known.said and said.answers.count(UNANSWERED) >= known.said.answers.count(UNANSWERED):
                return known
            return replace(known, said=said or known.said)

        return Pool(tuple(map(fuller, self.entries)))

    def replacing(self, *entries: GroupResult) -> Pool:
        return self.without(*entries).add(*entries)

    def beside(self, entry: GroupResult) -> Pool:
        """Add the entry as another group of the same name: "3 (2)"."""
        stem = entry.group[: LONGEST_GROUP_NAME - 7]
        renamed = (replace(entry, group=f"{stem} ({n})") for n in count(2))
        return self.add(next(twin for twin in renamed if twin.place not in self.by_place))

    def without(self, *entries: GroupResult) -> Pool:
        places = {entry.place for entry in entries}
        return Pool(tuple(known for known in self.entries if known.place not in places))

    def listed(self, by_hand: bool) -> list[GroupResult]:
        return [entry for entry in self.entries if entry.by_hand == by_hand]

    def counted(self, by_hand: bool) -> list[GroupResult]:
        """The results that add up. Runs on the same dice are one run seen several times, so only the longest counts."""
        listed = self.listed(by_hand)
        same = [entry for entry in listed if entry.method == SAME_DICE]
        longest = max(same, key=lambda entry: entry.tally.trials, default=None)
        return [entry for entry in listed if entry.method != SAME_DICE or entry is longest]

    def total(self, by_hand: bool) -> TrialTally:
        return TrialTally.sum(entry.tally for entry in self.counted(by_hand))

    def to_text(self) -> str:
        entries = [
            {"group": e.group, "method": e.method, "trials": e.tally.trials, "hits": e.tally.hits}
            | (e.said._asdict() if e.said else {})
            for e in self.entries
        ]
        return json.dumps({"format": CLASS_FORMAT, "entries": entries}, ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> Pool:
        stored = read_stored(text, CLASS_FORMAT, ["entries"])
        keys = ("group", "method", "trials", "hits", *Said._fields)
        rows = stored.tables("entries", keys, range(MOST_ENTRIES + 1))
        return cls.of(
            GroupResult(
                group_name(row.string("group")),
                row.choice("method", METHODS),
                TrialTally(row.whole("trials", 1, MOST_TRIALS), row.whole("hits", 0, 100 * MOST_TRIALS)),
                _said_in(row) if "answers" in row else None,
            )
            for row in rows
        )

    @classmethod
    def of(cls, entries: Iterable[GroupResult]) -> Pool:
        return cls().add(*entries)


def _said_in(row: Fields) -> Said:
    prediction = None if row.value("prediction") is None else row.number("prediction", 0, 100)
    return Said(prediction, tuple(row.wholes("answers", UNANSWERED, len(LETTERS) - 1, exactly(3))))
