"""Small parts that the classroom's pages are made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from oddsboard.classroom import words
from oddsboard.classroom.figures import stacked
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page
from oddsboard_widgets.qr import qr_code

COPIED = Text("Copied.", "복사했습니다.")
THE_LINK = Text("The link", "링크")
COPY_LINK = Text("Copy link", "링크 복사")
STEPS = Text("Steps", "단계")
ERASE_AND_START = Text("Erase and start again", "지우고 다시 시작")
KEEP_MY_WORK = Text("Keep my work", "그대로 두기")

STYLES = (*Page.styles, *(("oddsboard.classroom", name) for name in ("overview.css", "classroom.css")))
SCENE_STYLES = (
    *STYLES,
    ("oddsboard_widgets", "pieces.css"),
    ("oddsboard.classroom.pictures", "picture.css"),
)


class Problem:
    """A user's mistake, which stays on the page until their next try."""

    def __init__(self) -> None:
        self.text: Text | None = None

    @contextmanager
    def caught(self) -> Iterator[None]:
        self.text = None
        try:
            yield
        except OddsboardError as error:
            self.text = error.text

    def draw(self) -> Node | None:
        return controls.notice(self.text) if self.text else None


class ClassPage(Page):
    """A page under a class's link, with a place for a user's mistake, and buttons that copy."""

    styles = STYLES

    def __init__(self, site: PageSite, link: ClassLink) -> None:
        super().__init__()
        self.site, self.link, self.problem, self.clipboard = site, link, Problem(), Clipboard(self)
        self.dialog = ""
        """The name of the dialog that is open."""

    def answerers(self) -> Sequence[object]:
        return self.clipboard, *super().answerers()

    def on_dialog(self, name: str = "") -> None:
        self.dialog = name

    def column(self, kind: str, heading: Sequence[Any], *content: Any) -> Node:
        """The whole page: the way back and a title, with whatever stands beside that, above the content."""
        title, *beside = heading
        lessons = "#/lessons" if kind == "teacher" else self.link.href("lessons")
        header = h("header", back_link(words.LESSONS, lessons), h("h1", title), beside)
        return stacked(h("div", header, content, class_=f"column stack {kind}"), self.language)


class Clipboard:
    """Buttons that copy a text. The one that was pressed last shows a tick."""

    def __init__(self, page: Page) -> None:
        self._page, self._copied = page, ""

    def button(self, label: Text, text: str, **attributes: Any) -> Node:
        return button([icon("check" if text == self._copied else "copy"), label], "copy", text, **attributes)

    def sharing(self, address: str) -> Node:
        """An address to scan or copy."""
        field = h("input", type="url", readonly=True, value=address, aria_label=THE_LINK)
        entry = h("div", field, self.button(COPY_LINK, address), class_="entry")
        return h("div", qr_code(address, words.QR_OF_LINK), entry, class_="sharing")

    def on_copy(self, text: str) -> None:
        self._copied = text
        self._page.cue(cues.copy(text))
        announce(self._page, COPIED)


def announce(page: Page, text: Text) -> None:
    page.cue(cues.announce(text.say(page.language)))


def step_tabs(names: Mapping[str, Text], current: str, is_open: Callable[[str], bool]) -> Node:
    """Numbered steps. Each calls `on_step` with its key."""
    tabs = (
        button(
            [h("b", number, aria_hidden=True), name],
            "step",
            step,
            aria_current="step" if step == current else None,
            disabled=not is_open(step),
        )
        for number, (step, name) in enumerate(names.items(), 1)
    )
    return h("nav", tabs, aria_label=STEPS, class_="steps")


def restart_dialog(warning: Text) -> Node:
    """The question before work is erased. Yes calls `on_restart`."""
    erase = button(ERASE_AND_START, "restart", class_="primary")
    close = KEEP_MY_WORK, "dialog"
    return controls.dialog(words.START_AGAIN, h("p", warning), erase, close=close, key="restart")


def back_link(label: Any, href: str) -> Node:
    return h("a", icon("back"), label, href=href, class_="up")


def link_button(picture: str, label: Any, href: str, primary: bool = False) -> Node:
    return h("a", icon(picture), label, href=href, class_=["button", primary and "primary"])


def number_field(name: str, value: int | str | None = None, mode: str = "numeric") -> Node:
    return h("input", name=name, id=name, value=value, inputmode=mode, autocomplete="off", required=True)


def number_form(name: str, label: Text, submit: Text, value: int | None = None) -> Node:
    parts = h("label", label, for_=name), number_field(name, value), h("button", submit, class_="primary")
    return h("form", parts, data_send=message(name), class_="row guess")


def select(label: Any, choices: Mapping[Any, Any], chosen: Any, *send: Any, **attributes: Any) -> Node:
    """One of many values. It sends this message, and the value as text."""
    options = (
        h("option", text, value=value, selected=value == chosen, key=value) for value, text in choices.items()
    )
    return h("select", options, aria_label=label, data_send=message(*send), **attributes)


def file_button(label: Text, name: str, accept: str | None = None) -> Node:
    chooser = h("input", type="file", accept=accept, data_send=message(name), class_="sr-only")
    return h("label", icon("upload"), label, chooser, class_="button")
