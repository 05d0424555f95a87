"""The teacher's side of pooling: results come in, wrong ones wait to be settled, and any change can be undone."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.results import tables, typed
from oddsboard.classroom.results.cells import RawTable
from oddsboard.classroom.results.columns import ColumnPlan
from oddsboard.classroom.results.pool import Clash, Pool, Repeat, objection
from oddsboard.classroom.results.tables import TableReading
from oddsboard.classroom.stored import Kept, PageSite
from oddsboard.classroom.tally import HAND, GroupResult, TrialTally
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

REPLACED = Text("Results replaced: {count}.", "결과 {count}개를 바꿨습니다.")
ADDED = Text("Added group {group}, {method}. {tally}.", "모둠 {group}({method}) 추가. {tally}")
ANSWERS_ADDED = Text("Added the answers of group {group}.", "모둠 {group}의 답을 추가했습니다.")
REMOVED = Text("Removed group {group}.", "삭제했습니다: 모둠 {group}")
CLASS_CLEARED = Text("Cleared. Undo brings the class back.", "비웠습니다. 되돌리기를 누르면 다시 돌아옵니다.")
CHANGE_UNDONE = Text("The last change was undone.", "마지막 변경을 되돌렸습니다.")
TABLE_ADDED = Text(
    "Results added: {added}. Entered before: {known}.",
    "결과 {added}개를 추가했습니다. 이미 있던 결과는 {known}개입니다.",
)

Restore = Callable[[], None]


class Refusal(NamedTuple):
    """A result that was not taken. It waits to be settled, as the teacher may have typed on without looking up."""

    number: int
    line: str
    why: Text
    clashing: GroupResult | None = None
    is_repeat: bool = False
    """A repeat leaves nothing to mend, so it waits only for the next line."""
    from_table: bool = False


class Inbox:
    """A class's stored pool, with its refusals and the pools before it."""

    def __init__(self, host: PageSite, link: ClassLink, lesson: Lesson) -> None:
        self.lesson, self.pool, self.school_class = lesson, Pool(), Classes(host).of(link)
        self.method = HAND
        """How the trials of a tally without a code were made."""
        self.news: Text | None = None
        self.refusals: list[Refusal] = []
        self.earlier: list[Pool] = []
        self.also_cleared: list[Callable[[], Restore]] = []
        """Each clears something else that the class has said, and gives the way to bring it back."""
        self._restores: dict[int, list[Restore]] = {}
        """By how many pools were earlier once the class was cleared."""
        self._kept, self._lines = Kept(host, link.key("class", lesson), Pool.from_text), 0

    def catch_up(self) -> Text | None:
        """Take in what is stored, and say what was wrong with it, if anything."""
        if not self._kept.changed:
            return None
        pool, problem = self._kept.load()
        self.pool, self.earlier, self._restores = pool or Pool(), [], {}
        return problem

    def enter(self, line: str) -> None:
        self.refusals = [refusal for refusal in self.refusals if not refusal.is_repeat]
        for result in typed.results_in(line):
            try:
                self._enter(result, typed.read_results(result, self.lesson, self.method))
            except OddsboardError as error:
                self._refuse(result, error)

    def _enter(self, line: str, entries: Sequence[GroupResult]) -> None:
        """What is new in a line goes in as one change. It is a repeat only if nothing is."""
        pool, added, objections = self.pool.with_answers(*entries), [], []
        for entry in entries:
            try:
                pool = pool.add(entry)
                added.append(self._added(entry))
            except (Clash, Repeat) as error:
                objections.append((error, entry))
        clashes = [(error, entry) for error, entry in objections if isinstance(error, Clash)]
        if added or pool.said != self.pool.said:
            self._change(pool, tables.joined(added or [ANSWERS_ADDED(group=entries[0].group)]))
            self.refusals = [r for r in self.refusals if r.clashing or not _alike(r.line, line)]
        elif not clashes:
            self._refuse(line, objections[0][0])
        for clash, entry in clashes:
            self._refuse(line, clash, entry)

    def _refuse(self, line: str, error: OddsboardError, clashing: GroupResult | None = None) -> None:
        self._lines += 1
        self.refusals.append(Refusal(self._lines, line, error.text, clashing, isinstance(error, Repeat)))
        self.news = None

    def settle(self, number: int, how: str) -> None:
        """A clash can "replace" the group's result, or stand "beside" it. Anything else drops the refusal.

        "replace all" replaces every result that a table has corrected.
        """
        if how == "replace all":
            entries = [r.clashing for r in self.refusals if r.clashing and r.from_table]
            self.refusals = [refusal for refusal in self.refusals if not refusal.from_table]
            if entries:
                self._change(self.pool.replacing(*entries), REPLACED(count=len(entries)))
        entry = next((refusal.clashing for refusal in self.refusals if refusal.number == number), None)
        if entry and how in ("replace", "beside"):
            pool = self.pool.replacing(entry) if how == "replace" else self.pool.beside(entry)
            self._change(pool, self._added(entry))
        self.refusals = [refusal for refusal in self.refusals if refusal.number != number]

    def read(
        self, plan: ColumnPlan, sheets: Sequence[RawTable], instead_of: Sequence[GroupResult]
    ) -> TableReading:
        """What a table would add, if the results of an earlier reading of it were taken out."""
        earlier = [entry for entry in instead_of if self.pool.by_place.get(entry.place) == entry]
        return tables.read(plan, self.pool.without(*earlier), self.lesson, sheets)

    def take(self, reading: TableReading) -> None:
        """Add a table's new results. Those that were corrected wait, in place of any earlier table's."""
        self.refusals = [refusal for refusal in self.refusals if not refusal.from_table]
        for entry in reversed(reading.changed):
            self._lines += 1
            why = objection(reading.pool.by_place[entry.place], entry).text
            self.refusals.append(Refusal(self._lines, "", why, entry, from_table=True))
        self._change(reading.pool, TABLE_ADDED(added=len(reading.added), known=reading.known))

    def set_running(
        self, old: GroupResult | None, new: GroupResult | None, own: Collection[TrialTally]
    ) -> None:
        """Put a live group's latest result where its last one stood. Undo does not take that back.

        own: the tallies that are this group's. Any other result under its number is kept, as another group.
        """

        def changed(pool: Pool) -> Pool:
            left = pool.by_place.get(old.place) if old else None
            if left and left.tally in own and not (new and new.place == left.place):
                pool = pool.without(left)
            if new is None:
                return pool
            there = pool.by_place.get(new.place)
            pool = Pool(tuple({**pool.by_place, new.place: new}.values()))
            return pool.beside(there) if there and there.tally not in own else pool

        self._keep(changed(self.pool), self.news)
        self.earlier = [*map(changed, self.earlier)]

    def remove(self, group: str, by_hand: bool) -> None:
        for entry in self.pool.listed(by_hand):
            if entry.group == group:
                self._change(self.pool.without(entry), REMOVED(group=group))

    def clear(self) -> None:
        self.earlier.append(self.pool)
        self._keep(Pool(), CLASS_CLEARED)
        self._restores[len(self.earlier)] = [clear() for clear in self.also_cleared]
        self.refusals = []

    def undo(self) -> None:
        if self.earlier:
            for restore in self._restores.pop(len(self.earlier), ()):
                restore()
            self._keep(self.earlier.pop(), CHANGE_UNDONE)

    def _added(self, entry: GroupResult) -> Text:
        method, tally = words.METHOD_NAMES[entry.method], self.lesson.tallied(entry.tally)
        return ADDED(group=entry.group, method=method, tally=tally)

    def _change(self, pool: Pool, news: Text) -> None:
        if (pool, pool.said) != (self.pool, self.pool.said):
            self.earlier.append(self.pool)
        self._keep(pool, news)

    def _keep(self, pool: Pool, news: Text | None) -> None:
        self.pool, self.news = pool, news
        self._kept.save(pool.to_text())


def _alike(mistyped: str, line: str) -> bool:
    """Whether a code that has just gone in is the one that was mistyped before."""
    first, second = ("".join(filter(str.isalnum, text.upper())) for text in (mistyped, line))
    return len(second) > 11 and SequenceMatcher(None, first, second).ratio() > 0.7
