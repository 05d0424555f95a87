"""The teacher's view: enter each group's result, and watch the class close in on the exact value."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any, NamedTuple

from oddsboard import files
from oddsboard.classroom import data_words, stored, tables, words
from oddsboard.classroom.charts import Charts
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import Link
from oddsboard.classroom.pages import results
from oddsboard.classroom.pages.base import ClassroomPage, back_link, explained
from oddsboard.classroom.pool import Clash, Pool
from oddsboard.classroom.tally import HAND, SIMULATED, Entry
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.qr import qr_code

MOST_UNDOS = 100


class Refusal(NamedTuple):
    """It stays on the page until it is settled, as the teacher may have typed on without looking up."""

    typed: str
    why: Text
    clashing: Entry | None = None


class ProjectorPage(ClassroomPage):
    def __init__(self, host: stored.Host, link: Link, lesson: Lesson) -> None:
        super().__init__(host, link)
        self.lesson, self.charts = lesson, Charts(self)
        self._key = f"classroom/class/{lesson.name}/{lesson.variant}"
        self._stored: str | None = None
        self._earlier: list[Pool] = []
        self._refusals: dict[int, Refusal] = {}
        self._refused = 0
        self._news: Text | None = None
        self._dialog = ""
        self.pool, self.method = Pool(), HAND
        self.revealed = not link.hide_exact and lesson.claim_label is None
        self._catch_up()
        self.work("warm up", Charts.warming_up())

    def _catch_up(self) -> None:
        """Take in what is stored, which another tab may have changed."""
        if self.host.stored(self._key) != self._stored:
            self._stored, self._earlier = self.host.stored(self._key), []
            kept, self.problem = stored.load(self.host, self._key, Pool.from_text)
            self.pool = kept or Pool()

    def receive(self, name: str, *arguments: Any) -> None:
        self._catch_up()
        super().receive(name, *arguments)

    def _keep(self, pool: Pool, news: Text) -> None:
        self._earlier = [*self._earlier[-MOST_UNDOS:], self.pool]
        self.pool, self._stored, self._news = pool, pool.to_text(), news
        self.host.store(self._key, self._stored)

    # Entering results

    def on_hello(self) -> None:
        super().on_hello()
        self.cue(cues.focus("typed"))

    def on_enter(self, fields: Mapping[str, str]) -> None:
        if not (typed := fields["typed"].strip()):
            return
        entry = None
        try:
            entry = tables.read_line(typed, self.lesson, self.method)
            self._took(self.pool.add(entry), entry)
            self._refusals = {
                n: r for n, r in self._refusals.items() if r.clashing or not _alike(r.typed, typed)
            }
        except OddsboardError as error:
            self._refused, self._news = self._refused + 1, None
            self._refusals[self._refused] = Refusal(
                typed, error.text, entry if isinstance(error, Clash) else None
            )

    def _took(self, pool: Pool, entry: Entry) -> None:
        method, tally = words.METHOD_NAMES[entry.method], results.tallied(self.lesson, entry.tally)
        self._keep(pool, words.ADDED(group=entry.group, method=method, tally=tally))

    def on_settle(self, number: int, how: str) -> None:
        refusal = self._refusals.pop(number, None)
        if refusal and (entry := refusal.clashing) and how != "dismiss":
            with self.refusing():
                self._took(self.pool.replacing(entry) if how == "replace" else self.pool.beside(entry), entry)
        self.cue(cues.focus("typed"))

    def on_method(self, method: str) -> None:
        self.method = method

    def on_paste(self, fields: Mapping[str, str]) -> None:
        with self.refusing():
            self._take_table(fields["table"])

    def on_upload(self, file: Mapping[str, Any]) -> None:
        with self.refusing():
            if file["data"].startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
                raise OddsboardError(data_words.WORKBOOK)
            self._take_table(files.decode(file["data"]))

    def _take_table(self, text: str) -> None:
        reading = tables.read_table(text, self.pool, self.lesson, self.method)
        self._keep(reading.pool, reading.news())
        self._dialog = ""

    def on_remove(self, group: str, by_hand: bool) -> None:
        for entry in self.pool.listed(by_hand):
            if entry.group == group:
                self._keep(self.pool.without(entry), words.REMOVED(group=group))

    def on_clear(self) -> None:
        self._keep(Pool(), words.CLASS_CLEARED)
        self._dialog, self._refusals = "", {}

    def on_undo(self) -> None:
        if self._earlier:
            self._keep(self._earlier.pop(), words.CHANGE_UNDONE)
            self._earlier.pop()

    def on_export(self) -> None:
        table = tables.write_table(self.pool, self.lesson, self.language)
        self.cue(cues.download(f"oddsboard-{self.lesson.name}.csv", table.encode(), "text/csv"))

    def on_reveal(self, wanted: bool) -> None:
        self.revealed = wanted

    def on_dialog(self, name: str = "") -> None:
        self._dialog, self.problem = name, None

    # Drawing

    def render(self) -> Node:
        board = (
            h("div", map(self._panel, (True, False)), class_="halves") if self.pool.entries else self._welcome
        )
        dialogs = {"table": self._table_dialog, "groups": self._groups_dialog, "join": self._join_dialog}
        dialogs["explain"] = self._explain_dialog
        return h(
            "div",
            self._header(),
            self._entry_form(),
            None if self._dialog else self.problem_notice(),
            h("div", map(self._refusal, reversed(self._refusals)), class_="refusals"),
            board,
            dialogs[self._dialog]() if self._dialog else None,
            class_="projector stack",
        )

    def _header(self) -> Node:
        up = back_link(words.TEACH, self.link.href(f"teach/{self.lesson.name}"))
        number = words.LABELLED(label=words.ANSWER_NUMBER, value=self.link.answer_number(self.lesson))
        tools = h(
            "div",
            h("b", number, class_="number") if self.link.hide_exact and self.revealed else None,
            controls.switch(words.SHOW_EXACT, self.revealed, "reveal"),
            button([icon("bulb"), words.STEP_NAMES["explain"]], "dialog", "explain"),
            button([icon("share"), words.QR_CODE], "dialog", "join"),
            class_="row",
        )
        return h("header", h("div", up, h("h1", self.lesson.title), class_="row"), tools, class_="row spread")

    def _entry_form(self) -> Node:
        field = h(
            "input",
            name="typed",
            id="typed",
            aria_label=words.TYPE_HERE,
            placeholder=words.TYPE_HINT,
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
            button([icon("undo"), words.UNDO], "undo", aria_disabled=not self._earlier),
            button([icon("upload"), words.PASTE_TABLE], "dialog", "table"),
            button([icon("menu"), words.GROUPS], "dialog", "groups"),
            button([icon("download"), words.EXPORT], "export", aria_disabled=not self.pool.entries),
            class_="row",
        )
        news = h("p", self._news or words.TYPE_HOW(label=self.lesson.hits_label), id="news", role="status")
        return h("div", form, tools, news, self._method_choice(), class_="desk")

    def _method_choice(self) -> Node:
        names = {HAND: words.POOL_NAMES[True], SIMULATED: words.POOL_NAMES[False]}
        choice = controls.segments(words.TALLIES_ARE, names, self.method, "method")
        return h("div", h("small", words.TALLIES_ARE, aria_hidden=True), choice, class_="row method")

    def _refusal(self, number: int) -> Node:
        refusal = self._refusals[number]
        ways = {"replace": words.REPLACE, "beside": words.KEEP_BOTH} if refusal.clashing else {}
        buttons = (
            button(label, "settle", number, how) for how, label in (ways | {"dismiss": words.DISMISS}).items()
        )
        return h("div", controls.notice(refusal.why), buttons, class_="row", key=f"refusal-{number}")

    @cached_property
    def _invitation(self) -> Node:
        address = self.host.address(self.link.route(f"lessons/{self.lesson.name}"))
        return h(
            "div", qr_code(address, words.QR_OF_LINK), h("p", address, class_="address"), class_="invitation"
        )

    @cached_property
    def _welcome(self) -> Node:
        text = h(
            "div", h("p", self.lesson.story()), h("p", self.lesson.question(), class_="ask"), class_="stack"
        )
        return h("div", text, self._invitation, class_="welcome card")

    def _beside(self, by_hand: bool) -> results.Beside:
        return results.reference(self.lesson, by_hand=by_hand, told=self.revealed, unlocked=self.revealed)

    def _panel(self, by_hand: bool) -> Node:
        lesson, beside, name = self.lesson, self._beside(by_hand), words.POOL_NAMES[by_hand]
        counted, total = self.pool.counted(by_hand), self.pool.total(by_hand)
        levels = [(beside[0], float(lesson.value(beside[1])))] if beside else []
        share = lesson.show(total.mean) if counted else "–"
        figures = h(
            "dl",
            results.figure(words.GROUPS, len(counted)),
            results.figure(words.THE_CLASS, share, f"{total.hits:,} / {total.trials:,}"),
            results.expected(lesson, beside),
            class_="figures",
        )
        plot = self.charts.closing_in(f"class-{by_hand}", lesson, [entry.tally for entry in counted], levels)
        left_out = len(self.pool.listed(by_hand)) - len(counted)
        notes = [lesson.verdict(total), left_out and words.SAME_DICE_LEFT_OUT(count=left_out)]
        return h(
            "section",
            h("header", h("h2", name), figures),
            plot,
            (h("p", note) for note in notes if note),
            aria_label=name,
            class_="card panel",
        )

    def _open(self, title: Text, *content: Any) -> Node:
        return controls.dialog(
            title, *content, close=(words.CLOSE, "dialog"), key=self._dialog, class_="wide"
        )

    def _join_dialog(self) -> Node:
        return self._open(words.QR_CODE, self._invitation)

    def _explain_dialog(self) -> Node:
        return self._open(
            self.lesson.title, h("div", explained(self.lesson.explanation()), class_="stack prose")
        )

    def _table_dialog(self) -> Node:
        example = words.TABLE_EXAMPLE(group=words.GROUP, trials=words.TRIALS, hits=self.lesson.hits_label)
        box = h("textarea", name="table", id="table", rows=7, placeholder=example, spellcheck="false")
        chooser = h(
            "input",
            type="file",
            accept=".csv,.tsv,.txt,text/*",
            data_send=message("upload"),
            class_="sr-only",
        )
        upload = h("label", icon("upload"), words.UPLOAD, chooser, class_="button")
        form = h(
            "form",
            h("label", words.PASTE_HOW, for_="table"),
            box,
            h("div", h("button", words.ADD_TABLE, class_="primary"), upload, class_="row"),
            data_send=message("paste"),
            class_="stack",
        )
        return self._open(words.PASTE_TABLE, self.problem_notice(), form, self._method_choice())

    def _groups_dialog(self) -> Node:
        clear = button([icon("trash"), words.NEW_CLASS], "clear", aria_disabled=not self.pool.entries)
        return self._open(words.GROUPS, map(self._groups_table, (True, False)), h("div", clear, class_="row"))

    def _groups_table(self, by_hand: bool) -> Node:
        lesson, counted, rows = self.lesson, self.pool.counted(by_hand), []
        for entry in self.pool.listed(by_hand):
            tally = entry.tally
            so_far = (
                Pool(tuple(counted[: counted.index(entry) + 1])).total(by_hand) if entry in counted else None
            )
            remove = controls.icon_button(
                "trash", words.REMOVE(group=entry.group), "remove", entry.group, by_hand
            )
            pooled = lesson.show(so_far.mean) if so_far else words.NOT_POOLED
            rows.append(
                [entry.group, f"{tally.trials:,}", f"{tally.hits:,}", lesson.show(tally.mean), pooled, remove]
            )
        last = h("span", words.REMOVE_COLUMN, class_="sr-only")
        columns = [words.GROUP, words.TRIALS, lesson.hits_label, words.OBSERVED, words.THE_CLASS, last]
        return controls.table(words.POOL_NAMES[by_hand], columns, rows)


def _alike(mistyped: str, typed: str) -> bool:
    """Whether a code that has just gone in is the one that was mistyped before."""
    return len(typed) > 11 and SequenceMatcher(None, mistyped.upper(), typed.upper()).ratio() > 0.75
