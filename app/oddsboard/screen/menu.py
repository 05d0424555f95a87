"""The bar above a game, and the menu behind it."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.host import Host
from oddsboard.screen.settings import Settings
from oddsboard_widgets.controls import dialog, icon_button, segments, switch
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

CLOSE = (words.CLOSE, "close")

_CHOICES: dict[str, tuple[Text, dict[str, Any]]] = {
    "speed": (
        words.SPEED,
        {"slow": words.SLOW, "normal": words.NORMAL, "fast": words.FAST, "instant": words.INSTANT},
    ),
    "language": (
        words.LANGUAGE,
        {"en": h("span", "English", lang="en"), "ko": h("span", "한국어", lang="ko")},
    ),
    "theme": (words.THEME, {"auto": words.AUTO, "light": words.LIGHT, "dark": words.DARK}),
}


def top_bar(title: Text, settings: Settings, host: Host | None, steps: int, can_undo: bool) -> Node:
    return h(
        "div",
        host and icon_button("home", words.HOME, "host", "home"),
        h("h1" if host else "b", title, class_="title"),
        switch(words.ODDS, settings.odds, "set", "odds"),
        icon_button("undo", words.UNDO, "undo", steps, aria_disabled=not can_undo),
        icon_button("menu", words.MENU, "open", "menu"),
        class_="bar",
        region="bar",
    )


def menu(settings: Settings, host: Host | None, guided: bool, extra: Any) -> Node:
    entries = [
        entry("book", words.RULES, "open", "rules"),
        entry("replay", words.REPLAY, "replay", True),
        entry("notebook", words.WHOLE_LOG, "open", "log"),
        host and entry("share", words.SHARE, "host", "share"),
        host and entry("download", words.EXPORT, "host", "export"),
        host and host.notebooks and entry("chart", words.OPEN_IN_NOTEBOOK, "host", "open_in_notebook"),
        extra,
    ]
    switches = switch(words.SOUND, not settings.muted, "sound"), switch(words.TIPS, guided, "guide")
    choices = (
        h("div", h("b", label), segments(label, values, getattr(settings, name), "set", name), class_="field")
        for name, (label, values) in _CHOICES.items()
    )
    pairs = h("div", entries, class_="pairs"), h("div", switches, class_="pairs")
    return dialog(words.MENU, pairs, choices, close=CLOSE, key="menu")


def entry(picture: str, label: Text, name: str, *arguments: Any) -> Node:
    return button([icon(picture), label], name, *arguments)
