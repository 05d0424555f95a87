"""A table on the projector, where the teacher says which column is which, and which rows count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from oddsboard.classroom import words
from oddsboard.classroom.parts import select
from oddsboard.classroom.results import guess, tables
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import TableRow
from oddsboard.classroom.results.columns import REPEATABLE, ColumnPlan
from oddsboard.classroom.results.inbox import Inbox
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.tables import TableReading, joined
from oddsboard.classroom.tally import HAND, SIMULATED, GroupResult
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h, message

REVIEW_HOW = Text(
    "This is how the table would be read. If that is wrong, change what a column holds, or which rows count.",
    "표를 이렇게 읽으려고 합니다. 틀린 곳이 있으면 열의 종류나 넣을 행을 바꾸세요.",
)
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
WOULD_ADD = Text("{method}: {count:,} {count:group|groups}. {tally}.", "{method}: 모둠 {count:,}개. {tally}")
ALREADY_IN = Text(
    "Entered before, and not added again: {count}.", "이미 입력되어 다시 넣지 않는 결과: {count}개"
)
DIFFERENT = Text(
    "Groups that already have another result: {count}. You choose next.",
    "이미 다른 결과가 있는 모둠: {count}개. 다음 화면에서 고릅니다.",
)
ROWS_LEFT_OUT = Text("Left out.", "뺐습니다.")
TAKE_TABLE = Text("Add these results", "이대로 추가")
ANOTHER_TABLE = Text("Back to pasting", "다시 붙여넣기")

SHOWN_ROWS, SHOWN_COLUMNS = 60, 60

_FROM_EXPORTS = ("lesson", "settings", "format")


class TableReview:
    def __init__(self, inbox: Inbox, data: bytes | str) -> None:
        self._inbox = inbox
        self._plan, self._sheets = tables.open_table(data, inbox.lesson, inbox.method)
        self._taken: Sequence[GroupResult] = ()
        """What this table has added to the class. Taking it again puts the new reading in their place."""

    def reading(self) -> TableReading:
        return self._inbox.read(self._plan, self._sheets, self._taken)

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
            roles = ["" if role == value and role not in REPEATABLE else role for role in plan.roles]
            plan = replace(plan, roles=[value if n == number else role for n, role in enumerate(roles)])
            plan = guess.with_its_method(plan)
        elif what == "tick":
            plan = replace(plan, ticks={**plan.ticks, number: bool(value)})
        elif what == "method" and value in (HAND, SIMULATED):
            plan = replace(plan, method=str(value))
        elif what == "headings":
            plan = replace(plan, header=plan.table.top if value else None)
        elif what == "turn" and value != bool(plan.table.upright):
            plan = guess.guess(plan.table.turned(), lesson, plan.method, may_turn=False)
        elif what == "sheet":
            sheet = next(sheet for sheet in self._sheets if sheet.sheet == value)
            plan = guess.guess(sheet, lesson, self._inbox.method)
        self._plan = plan

    def draw(self) -> list[Node | None]:
        reading, plan = self.reading(), self._plan
        sheets = {sheet.sheet: sheet.sheet for sheet in self._sheets}
        methods = {HAND: words.POOL_NAMES[True], SIMULATED: words.POOL_NAMES[False]}
        method_choice = controls.segments(
            data_words.ROLES["method"], methods, plan.method, "review", "method", 0
        )
        tools = h(
            "div",
            controls.switch(HAS_HEADINGS, bool(plan.header), "review", "headings", 0),
            controls.switch(GROUPS_ACROSS, bool(plan.table.upright), "review", "turn", 0),
            None if plan.has("method", "code") else method_choice,
            class_="row",
        )
        verdict = (
            controls.notice(reading.error)
            if reading.error
            else controls.notice(self._summary(reading), "info")
        )
        actions = h(
            "div",
            button(TAKE_TABLE, "take_table", class_="primary", aria_disabled=bool(reading.error)),
            button(ANOTHER_TABLE, "entry_dialog", "table"),
            class_="row",
        )
        return [
            h("p", REVIEW_HOW),
            controls.segments(SHEET, sheets, plan.table.sheet, "review", "sheet", 0)
            if len(sheets) > 1
            else None,
            tools,
            self._table(reading),
            h("div", verdict, actions, class_="review-foot"),
        ]

    def _summary(self, reading: TableReading) -> Text:
        """The totals that the table would add, and what it leaves out."""
        added, lines = Pool.of(reading.added), []
        for by_hand, method in words.POOL_NAMES.items():
            if counted := added.counted(by_hand):
                tally = self._inbox.lesson.tallied(added.total(by_hand))
                lines.append(WOULD_ADD(method=method, count=len(counted), tally=tally))
        if reading.known:
            lines.append(ALREADY_IN(count=reading.known))
        if reading.changed:
            lines.append(DIFFERENT(count=len(reading.changed)))
        if reading.left_out:
            lines.append(reading.plan.table.at(sorted(reading.left_out), ROWS_LEFT_OUT))
        return joined([*lines, *reading.notes, *reading.by_row(reading.remarks)])

    def _table(self, reading: TableReading) -> Node:
        """The first rows, and every later one that needs a look."""
        plan = reading.plan
        flagged = [*reading.problems, *reading.left_out, *reading.remarks][:SHOWN_ROWS]
        rows = [
            row
            for order, row in enumerate(plan.table.rows)
            if (order < SHOWN_ROWS or row.number in flagged or row.number in plan.ticks)
            and not (plan.header and row.number == plan.header.number)
        ]
        places = plan.table.filled_places[:SHOWN_COLUMNS]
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
        roles = {role: name for role, name in names.items() if role == chosen or role not in _FROM_EXPORTS}
        choice = select(
            plan.name_of(place), roles, chosen, "review", "role", place, class_=[chosen and "used"]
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
