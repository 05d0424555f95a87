"""All that a live class has sent, as a table for a spreadsheet."""

from __future__ import annotations

from oddsboard.classroom import words
from oddsboard.classroom.figures import decimal
from oddsboard.classroom.lesson import LETTERS
from oddsboard.classroom.live_class.roster import LiveGroup, Roster
from oddsboard.classroom.results.export import as_text_cell, write_rows
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.tally import UNANSWERED, Said
from oddsboard.engine.text import Text, say

STRUCK = Text("Struck", "제외함")
YES = Text("yes", "예")
RIGHT_FIRST = Text("Right at first try", "처음에 맞힌 문제 수")


def write_roster(roster: Roster, pool: Pool, language: str) -> str:
    """A row for each group, live or not. One that was typed, or came in a table, has only its tallies."""
    lesson, questions = roster.lesson, roster.lesson.questions()
    live = {
        str(group.number): group for group in sorted(roster.groups.values(), key=lambda group: group.number)
    }
    headings: list[object] = [words.GROUP, STRUCK, words.STEP, words.PREDICTION]
    for method in words.POOL_NAMES.values():
        outcomes = (words.LABELLED(label=lesson.outcome_label, value=lesson.label(n)) for n in lesson.exact)
        headings += [
            words.LABELLED(label=method, value=what) for what in (words.TRIALS, lesson.hits_label, *outcomes)
        ]
    headings += [*(words.QUESTION(number=n + 1) for n in range(len(questions))), RIGHT_FIRST]

    def trials(name: str, group: LiveGroup | None, by_hand: bool) -> list[object]:
        """The pool's tally, where it has one. Outcomes stand only beside the tally that they add up to."""
        pooled = pool.by_place.get((name.casefold(), by_hand))
        sent = group and group.report.tally(lesson, by_hand)
        tally = pooled.tally if pooled else sent if group and group.struck else None
        counts = (group.report.counts[by_hand][n] if group and tally == sent else "" for n in lesson.exact)
        return [*((tally.trials, tally.hits) if tally else ("", "")), *counts]

    def row(name: str, group: LiveGroup | None) -> list[object]:
        counted = [*trials(name, group, True), *trials(name, group, False)]
        if group:
            said: Said | None = Said(group.report.prediction, group.report.answers)
            standing = [YES if group.struck else "", words.STEP_NAMES[group.report.step]]
        else:
            said, standing = pool.said.get(name), ["", ""]
        if said is None:
            return [as_text_cell(name), *standing, "", *counted, *[""] * (len(questions) + 1)]
        prediction = "" if said.prediction is None else decimal(said.prediction)
        letters = ("" if choice == UNANSWERED else LETTERS[choice] for choice in said.answers)
        right = sum(
            question.is_right(choice) for question, choice in zip(questions, said.answers, strict=True)
        )
        return [as_text_cell(name), *standing, prediction, *counted, *letters, right]

    names = dict.fromkeys([*live, *(entry.group for entry in pool.entries)])
    rows = [headings, *(row(name, live.get(name)) for name in names)]
    return write_rows([[say(cell, language) for cell in cells] for cells in rows])
