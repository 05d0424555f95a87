"""Where the teacher enters a class's results: a line to type in, what was refused, tables, and the list of groups."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oddsboard.classroom import words
from oddsboard.classroom.parts import Problem, file_button
from oddsboard.classroom.projector import class_views
from oddsboard.classroom.projector.table_review import TableReview
from oddsboard.classroom.results import export
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.inbox import Inbox
from oddsboard.classroom.tally import HAND, SIMULATED
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

REPLACE_ALL = Text("Replace all", "모두 바꾸기")
NO_GROUPS_YET = Text("No result has been entered yet.", "아직 입력한 결과가 없습니다.")
TYPE_HERE = Text("Result code or tally", "결과 코드 또는 집계")
TYPE_HINT = Text("A code, or 3 20 7", "코드 또는 3 20 7")
TYPE_HOW = Text(
    "Type a code, or a tally as: Group, Trials, {label}. Then press Enter.",
    "코드를 입력하거나 ‘모둠, 시행 횟수, {label}’ 순서로 적고 Enter를 누르세요.",
)
TALLIES_ARE = Text("Tallies without a code are", "수로 적은 집계는")
REPLACE = Text("Replace", "바꾸기")
KEEP_BOTH = Text("Keep both", "둘 다 두기")
DISMISS = Text("Dismiss", "넘어가기")
CLEAR_CLASS = Text("Remove all", "모두 삭제")
EXPORT = Text("Export CSV", "CSV 내보내기")
PASTE_TABLE = Text("Paste a table", "표 붙여넣기")
PASTE_HOW = Text(
    "Paste cells from a spreadsheet with their headings, or a list of codes.",
    "스프레드시트의 칸을 제목 줄과 함께 붙여 넣거나, 코드 목록을 붙여 넣으세요.",
)
TABLE_EXAMPLE = Text(
    "{group}, {trials}, {hits}\n1, 20, 7\n2, 20, 4", "{group}, {trials}, {hits}\n1, 20, 7\n2, 20, 4"
)
ADD_TABLE = Text("Add the table", "표 추가")
UPLOAD = Text("Open an Excel or CSV file", "엑셀·CSV 파일 열기")


class ResultEntry:
    """A part of a page, which shows `draw` and `dialog`, and calls `catch_up` before each message."""

    def __init__(self, page: Page, inbox: Inbox) -> None:
        self._page, self.inbox, self.problem = page, inbox, Problem()
        self._dialog = self._pasted = ""
        self._review: TableReview | None = None
        self._table_news: Text | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """Take in what another tab has stored, so that no change is written over it."""
        self.problem.text = self.inbox.catch_up() or self.problem.text

    def on_enter(self, fields: Mapping[str, str]) -> None:
        if line := fields["typed"].strip():
            self.inbox.enter(line)

    def on_settle(self, number: int, how: str) -> None:
        with self.problem.caught():
            self.inbox.settle(number, how)
        self._page.cue(cues.focus("typed"))

    def on_method(self, method: str) -> None:
        self.inbox.method = method

    def on_paste(self, fields: Mapping[str, str]) -> None:
        self._pasted = fields["table"]
        self._open_table(fields["table"])

    def on_upload(self, file: Mapping[str, Any]) -> None:
        self._open_table(file["data"])

    def _open_table(self, data: bytes | str) -> None:
        """A table that needs no guess goes straight in. Any other is put before the teacher."""
        with self.problem.caught():
            self._review = TableReview(self.inbox, data)
            self._dialog = "review"
            if self._review.reading().is_certain:
                self.on_take_table()

    def on_review(self, what: str, number: int, value: str | bool) -> None:
        if self._review:
            self._review.change(what, number, value)

    def on_take_table(self) -> None:
        if self._dialog == "review" and self._review and self._review.take():
            self._dialog, self._pasted, self._table_news = "", "", self.inbox.news

    def on_remove(self, group: str, by_hand: bool) -> None:
        self.inbox.remove(group, by_hand)

    def on_clear(self) -> None:
        self.inbox.clear()
        self._dialog = ""

    def on_undo(self) -> None:
        self.inbox.undo()

    def on_export(self) -> None:
        lesson = self.inbox.lesson
        table = export.write_table(self.inbox.pool, lesson, self._page.language)
        name = self.inbox.school_class.file_name(f"{lesson.name}.csv")
        self._page.cue(cues.download(name, table.encode(), "text/csv"))

    def on_entry_dialog(self, name: str = "") -> None:
        self._dialog, self.problem.text = name, None

    # Drawing

    def draw(self) -> list[Node | None]:
        return [self._form(), None if self._dialog else self.problem.draw(), self._refusal()]

    def dialog(self) -> Node | None:
        if self._dialog == "review" and self._review:
            return self._open(data_words.REVIEW, self._review.draw())
        dialogs = {"table": self._table_dialog, "groups": self._groups_dialog}
        return dialogs[self._dialog]() if self._dialog in dialogs else None

    def _open(self, title: Text, *content: Any) -> Node:
        width = "widest" if self._dialog == "review" else "wide"
        return controls.dialog(
            title, *content, close=(words.CLOSE, "entry_dialog"), key=self._dialog, class_=width
        )

    def _form(self) -> Node:
        field = h(
            "input",
            name="typed",
            id="typed",
            aria_label=TYPE_HERE,
            placeholder=TYPE_HINT,
            aria_describedby="news",
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            data_autofocus=True,
        )
        form = h(
            "form",
            field,
            h("button", words.ADD, class_="primary"),
            data_send=message("enter"),
            data_reset=True,
            class_="entry",
        )
        tools = h(
            "div",
            button([icon("undo"), words.UNDO], "undo", aria_disabled=not self.inbox.earlier),
            button([icon("upload"), PASTE_TABLE], "entry_dialog", "table"),
            button([icon("menu"), words.GROUPS], "entry_dialog", "groups"),
            button([icon("download"), EXPORT], "export", aria_disabled=not self.inbox.pool.entries),
            class_="row",
        )
        news = h(
            "p",
            self.inbox.news or TYPE_HOW(label=self.inbox.lesson.hits_label),
            id="news",
            role="status",
        )
        can_review = self._review and self.inbox.news and self.inbox.news is self._table_news
        review = button(data_words.REVIEW, "entry_dialog", "review") if can_review else None
        return h(
            "div",
            form,
            tools,
            h("div", news, review, class_="news"),
            self._method_choice(),
            class_="desk",
            key="desk",
        )

    def _method_choice(self) -> Node:
        names = {HAND: words.POOL_NAMES[True], SIMULATED: words.POOL_NAMES[False]}
        choice = controls.segments(TALLIES_ARE, names, self.inbox.method, "method")
        return h("div", h("small", TALLIES_ARE, aria_hidden=True), choice, class_="row method")

    def _refusal(self) -> Node | None:
        """One at a time, the latest first, so that the plots stay on the screen."""
        if not self.inbox.refusals:
            return None
        *others, refusal = self.inbox.refusals
        ways = {"replace": REPLACE, "beside": KEEP_BOTH} if refusal.clashing else {}
        if refusal.from_table and any(other.from_table for other in others):
            ways["replace all"] = REPLACE_ALL
        buttons = (
            button(label, "settle", refusal.number, how)
            for how, label in (ways | {"dismiss": DISMISS}).items()
        )
        more = h("b", words.MORE_REFUSED(count=len(others))) if others else None
        return h(
            "div",
            controls.notice(refusal.why),
            more,
            buttons,
            class_="row refusal",
            key=f"refusal-{refusal.number}",
        )

    def _table_dialog(self) -> Node:
        example = TABLE_EXAMPLE(group=words.GROUP, trials=words.TRIALS, hits=self.inbox.lesson.hits_label)
        box = h(
            "textarea",
            self._pasted,
            name="table",
            id="table",
            rows=7,
            placeholder=example,
            spellcheck="false",
        )
        upload = file_button(UPLOAD, "upload", ".xlsx,.csv,.tsv,.txt,text/*")
        form = h(
            "form",
            h("label", PASTE_HOW, for_="table"),
            box,
            h("div", h("button", ADD_TABLE, class_="primary"), upload, class_="row"),
            data_send=message("paste"),
            class_="stack",
        )
        return self._open(PASTE_TABLE, self.problem.draw(), form, self._method_choice())

    def _groups_dialog(self) -> Node:
        pool = self.inbox.pool
        listed = (class_views.groups_table(self.inbox.lesson, pool, by_hand) for by_hand in (True, False))
        clear = button([icon("trash"), CLEAR_CLASS], "clear")
        shown = listed if pool.entries else h("p", NO_GROUPS_YET)
        return self._open(words.GROUPS, shown, h("div", clear, class_="row"))
