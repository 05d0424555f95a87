"""A live class as the projector knows it: what each group last reported, and what that adds to the pool.

A report holds running totals, so it may come twice, late or not at all, and the last one is the whole truth.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.live_class.report import Report
from oddsboard.classroom.progress import STEPS, Sample
from oddsboard.classroom.results.codes import MOST_GROUPS
from oddsboard.classroom.results.inbox import Inbox
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.stored import read_stored
from oddsboard.classroom.tally import HAND, SAME_DICE, SIMULATED, UNANSWERED, GroupResult, Said
from oddsboard.engine.errors import OddsboardError

ROSTER_FORMAT = 2
MOST_CLEARED = 200


@dataclass(frozen=True)
class LiveGroup:
    number: int
    report: Report
    struck: bool = False
    """Whether the teacher has ruled out all that it sends."""


class Roster:
    """The groups, by the keys of their devices, and what the teacher has told them."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.groups: dict[str, LiveGroup] = {}
        self.cleared: list[int] = []
        """The attempts that the teacher has removed. Their devices count again once they start afresh."""
        self.limit = STEPS[-1]
        """The furthest step that pupils may open."""
        self.moves, self.moved_to = 0, STEPS[0]
        """How often the class has been moved, and where it was moved last."""

    @cached_property
    def _choices(self) -> tuple[int, ...]:
        return tuple(len(question.choices) for question in self.lesson.questions())

    def take(self, key: str, data: object, inbox: Inbox) -> None:
        """Take in a device's report, or refuse it whole. Its prediction and first answers never change."""
        report, before = Report.read(data, self.lesson, self._choices), self.groups.get(key)
        if report.attempt in self.cleared:
            return
        if before:
            pairs = zip(before.report.answers, report.answers, strict=True)
            answers = tuple(new if old == UNANSWERED else old for old, new in pairs)
            prediction = report.prediction if before.report.prediction is None else before.report.prediction
            report = replace(report, answers=answers, prediction=prediction)
        number = self._number_for(report, before, inbox.pool)
        self._put(key, LiveGroup(number, report, bool(before and before.struck)), inbox)

    def afresh(self) -> Roster:
        """The roster for the next class, into which no device can send this one's work."""
        fresh, reports = Roster(self.lesson), (group.report for group in self.groups.values())
        begun = [report.attempt for report in reports if report.prediction is not None]
        fresh.cleared = [*self.cleared, *begun][-MOST_CLEARED:]
        return fresh

    def include(self, other: Roster) -> None:
        """Add those groups of another roster whose devices and numbers are not in this one."""
        taken = {group.number for group in self.groups.values()}
        self.groups = {
            k: group for k, group in other.groups.items() if group.number not in taken
        } | self.groups

    def strike(self, number: int, struck: bool, inbox: Inbox) -> None:
        for key, group in list(self.groups.items()):
            if group.number == number:
                self._put(key, replace(group, struck=struck), inbox)

    def _number_for(self, report: Report, before: LiveGroup | None, pool: Pool) -> int:
        """The number that it asks for, unless another device has it, or results that are not its own."""
        taken = {group.number for group in self.groups.values()}

        def is_free(number: int) -> bool:
            pooled = (pool.by_place.get((str(number), by_hand)) for by_hand in (True, False))
            return number not in taken and all(self._is_own(entry, report) for entry in pooled if entry)

        if report.wanted and is_free(report.wanted):
            return report.wanted
        if before:
            return before.number
        if (lowest := next(filter(is_free, range(1, MOST_GROUPS + 1)), None)) is None:
            raise OddsboardError(words.BAD_GROUP_NUMBER(most=MOST_GROUPS))
        return lowest

    def _is_own(self, entry: GroupResult, report: Report) -> bool:
        said = (*report.coded, report.tally(self.lesson, entry.by_hand))
        return entry.group == str(report.wanted) and entry.tally in said

    def _result(self, group: LiveGroup | None, by_hand: bool) -> GroupResult | None:
        if group is None or group.struck or not group.report.counts[by_hand]:
            return None
        method = HAND if by_hand else SAME_DICE if group.report.same_dice else SIMULATED
        return GroupResult(str(group.number), method, group.report.tally(self.lesson, by_hand))

    def _put(self, key: str, group: LiveGroup, inbox: Inbox) -> None:
        """A code of the same group gives way to its live result, as does a tally typed over that. Any other stays."""
        before = self.groups.get(key)
        for by_hand in (True, False):
            old, new = self._result(before, by_hand), self._result(group, by_hand)
            if old != new:
                typed_over = old and inbox.pool.by_place.get(old.place)
                own = {*group.report.coded, *(result.tally for result in (old, new, typed_over) if result)}
                inbox.set_running(old, new, own)
        self.groups[key] = group

    # What the class has said

    def _said_live(self) -> list[Said]:
        reports = (group.report for group in self.groups.values() if not group.struck)
        return [Said(report.prediction, report.answers) for report in reports]

    def _said_in_codes(self, pool: Pool) -> list[Said]:
        live = {str(group.number) for group in self.groups.values()}
        return [said for group, said in pool.said.items() if group not in live]

    def predictions(self, pool: Pool, called_out: Sequence[float]) -> list[float]:
        """Those that were called out stand for those in exit codes, which came later from the same groups."""
        every = [*self._said_live(), *([] if called_out else self._said_in_codes(pool))]
        return [*called_out, *(said.prediction for said in every if said.prediction is not None)]

    def answers(self, pool: Pool, question: int) -> Counter[int]:
        """How many groups took each choice first, live or by their exit codes."""
        choices = (said.answers[question] for said in [*self._said_live(), *self._said_in_codes(pool)])
        return Counter(choice for choice in choices if choice != UNANSWERED)

    def sample(self, pool: Pool, by_hand: bool) -> Sample:
        """The trials of those live results that the pool counts."""
        counted, total = set(pool.counted(by_hand)), Sample(self.lesson)
        for group in self.groups.values():
            if (result := self._result(group, by_hand)) and result in counted:
                total.places.update(group.report.places[by_hand])
                total.trials, total.hits = total.trials + result.tally.trials, total.hits + result.tally.hits
        return total

    # Storage

    def to_text(self) -> str:
        groups = [
            {
                "key": key,
                "number": group.number,
                "struck": group.struck,
                "report": group.report.to_data(self.lesson),
            }
            for key, group in self.groups.items()
        ]
        told = {name: getattr(self, name) for name in ("limit", "moves", "moved_to", "cleared")}
        return json.dumps(
            {"format": ROSTER_FORMAT, **told, "groups": groups},
            separators=(",", ":"),
        )

    @classmethod
    def from_text(cls, text: str, lesson: Lesson) -> Roster:
        keys = ("code", "on", "limit", "moves", "moved_to", "cleared", "groups")
        stored, roster = read_stored(text, ROSTER_FORMAT, keys), cls(lesson)
        roster.cleared = stored.wholes("cleared", 0, 2**32, range(MOST_CLEARED + 1), default=[])
        roster.limit, roster.moved_to = stored.choice("limit", STEPS), stored.choice("moved_to", STEPS)
        roster.moves = stored.whole("moves", 0, 10**9)
        for row in stored.tables("groups", ("key", "number", "struck", "report"), range(MOST_GROUPS + 1)):
            report = Report.read(row.value("report"), lesson, roster._choices)
            roster.groups[row.string("key", 64)] = LiveGroup(
                row.whole("number", 1, MOST_GROUPS), report, row.flag("struck")
            )
        return roster
