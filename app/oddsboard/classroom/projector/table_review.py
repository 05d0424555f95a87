"""A table on the projector, where the teacher says which column is which, and which rows count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from oddsboard.classroom.results import columns
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow
from oddsboard.classroom.results.columns import ColumnPlan
from oddsboard.classroom.results.inbox import Inbox
from oddsboard.classroom.results.tables import TableReading, joined
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h, message

REVIEW_HOW = Text(
    "Say what each column holds, and untick any row that should not count.",
    "각 열이 무엇인지 고르고, 넣지 않을 행은 체크를 해제하세요.",
)
GUESSED = Text("{doubt} What you see is a guess.", "{doubt} 아래는 짐작으로 읽은 것입니다.")
HAS_HEADINGS = Text("It has headings", "제목 줄 있음")
GROUPS_ACROSS = Text("Groups are in columns", "모둠이 가로로 놓임")
SHEET = Text("Sheet", "시트")
COUNTS = Text("Use", "넣기")
COUNT_ROW = Text("Use {row}", "{row} 넣기")
READ_AS = Text("Read as", "읽은 결과")
MORE_ROWS = Text(
    "{count:,} more {count:row is|rows are} read, but not shown.",
    "나머지 {count:,}행은 보이지 않지만 함께 읽습니다.",
)
REVIEW_TOTAL = Text("{count:,} {count:row|rows}. {tally}.", "{count:,}행. {tally}")
TAKE_TABLE = Text("Add these results", "이대로 추가")
ANOTHER_TABLE = Text("Back to pasting", "다시 붙여넣기")

SHOWN_ROWS, SHOWN_COLUMNS = 60, 60

_FROM_EXPORTS = ("lesson", "settings", "format")


class TableReview:
    def __init__(self, inbox: Inbox, plan: ColumnPlan, sheets: Sequence[RawTable]) -> None:
        self._inbox, self._plan, self._sheets = inbox, plan, sheets
        self._doubt: Text | None = None
        self._taken: Sequence[GroupResult] = ()
        """What this table has added to the class. Taking it again puts the new reading in their place."""

    def reading(self) -> TableReading:
        return self._inbox.read(self._plan, self._sheets, self._taken)

    def confirm(self) -> None:
        """From now on a person sees the plan, so a guess may stand."""
        fault = self.reading().fault
        self._plan = replace(self._plan, confirmed=True)
        self._doubt = GUESSED(doubt=fault) if fault and not self.reading().fault else None

    def take(self) -> bool:
        """Add the table to the class, unless something is wrong with it."""
        reading = self.reading()
        if not reading.error:
            self._inbox.take(reading)
            self._taken = reading.added
        return not reading.error

    def change(self, what: str, number: int, value: str | bool) -> None:
        plan, lesson = self._plan, self._inbox.lesson
        if what == "role" and isinstance(value, str) and value in data_words.ROLES:
            # A role that stands once moves to the column that was chosen last.
            roles = ["" if role == value and role not in ("roll", "outcome") else role for role in plan.roles]
            plan = replace(plan, roles=[value if n == number else role for n, role in enumerate(roles)])
        elif what == "tick":
            plan = replace(plan, ticks={**plan.ticks, number: bool(value)})
        elif what == "headings":
            first = next((row for row in plan.table.rows if len(row.filled) > 1), None)
            plan = replace(plan, header=first if value else None)
        elif what == "turn" and value != bool(plan.table.upright):
            plan = columns.guess(plan.table.turned(), lesson)
        elif what == "sheet":
            plan = columns.plan_for(next(s for s in self._sheets if s.sheet == value), lesson)
        self._plan = replace(plan, confirmed=True)

    def draw(self, method_choice: Node) -> list[Node | None]:
        reading, plan = self.reading(), self._plan
        sheets = {sheet.sheet: sheet.sheet for sheet in self._sheets}
        tools = h(
            "div",
            controls.switch(HAS_HEADINGS, bool(plan.header), "review", "headings", 0),
            controls.switch(GROUPS_ACROSS, bool(plan.table.upright), "review", "turn", 0),
            None if plan.has("method", "code") else method_choice,
            class_="row",
        )
        whole = TrialTally.sum(reading.counted.values())
        found = REVIEW_TOTAL(count=len(reading.counted), tally=self._inbox.lesson.tallied(whole))
        verdict = (
            controls.notice(reading.error)
            if reading.error
            else controls.notice(joined([found, *reading.notes]), "good")
        )
        actions = h(
            "div",
            button(TAKE_TABLE, "take_table", class_="primary", aria_disabled=bool(reading.error)),
            button(ANOTHER_TABLE, "entry_dialog", "table"),
            class_="row",
        )
        return [
            h("p", self._doubt, " ", REVIEW_HOW),
            controls.segments(SHEET, sheets, plan.table.sheet, "review", "sheet", 0)
            if len(sheets) > 1
            else None,
            tools,
            self._table(reading),
            h("div", verdict, actions, class_="review-foot"),
        ]

    def _table(self, reading: TableReading) -> Node:
        """The first rows, and every later one that needs a look."""
        plan = reading.plan
        flagged = [*reading.problems, *reading.left_out, *reading.remarks][:SHOWN_ROWS]
        rows = [
            row
            for order, row in enumerate(plan.table.rows)
            if (order < SHOWN_ROWS or row.number in flagged or row.number in plan.ticks)
            and row != plan.header
        ]
        places = [n for n in range(plan.table.width) if any(row.cell(n) for row in plan.table.rows)]
        places = places[:SHOWN_COLUMNS]
        head = h(
            "tr",
            h("th", COUNTS, scope="col"),
            (h("th", self._role_choice(plan, place), scope="col") for place in places),
            h("th", READ_AS, scope="col"),
        )
        more = len(plan.table.rows) - len(rows) - bool(plan.header)
        table = h(
            "table",
            h("caption", MORE_ROWS(count=more)) if more else None,
            h("thead", head),
            h("tbody", (self._row(reading, row, places) for row in rows)),
        )
        return h(
            "div", table, class_="review scrolls", tabindex=0, role="group", aria_label=data_words.REVIEW
        )

    def _role_choice(self, plan: ColumnPlan, place: int) -> Node:
        chosen = plan.roles[place]
        names = {**data_words.ROLES, "hits": self._inbox.lesson.hits_label}
        options = (
            h("option", name, value=role, selected=role == chosen)
            for role, name in names.items()
            if role == chosen or role not in _FROM_EXPORTS
        )
        choice = h(
            "select",
            options,
            aria_label=plan.name_of(place),
            data_send=message("review", "role", place),
            class_=[chosen and "used"],
        )
        return h("label", h("span", plan.name_of(place)[:80]), choice)

    def _row(self, reading: TableReading, row: TableRow, places: Sequence[int]) -> Node:
        plan, number = reading.plan, row.number
        mark = plan.table.mark(number)
        tally, problem = reading.counted.get(number), reading.problems.get(number)
        counts = bool(tally or problem) or (
            bool(reading.fault) and plan.ticks.get(number, number not in reading.left_out)
        )
        tick = h(
            "input",
            type="checkbox",
            checked=counts,
            aria_label=COUNT_ROW(row=mark),
            data_send=message("review", "tick", number),
        )
        said = problem or reading.left_out.get(number) or (tally and f"{tally.hits:,} / {tally.trials:,}")
        return h(
            "tr",
            h("th", h("label", tick, mark), scope="row"),
            (h("td", row.cell(place)[:60]) for place in places),
            h("td", said),
            class_=[problem and "wrong", not counts and "unused"],
            key=f"row-{mark}",
        )
