"""The templates that belong to no one screen. A script finds an element by its `data_part`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib import resources
from types import ModuleType
from typing import Any

from oddsboard import games
from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.screen.box import box_of
from oddsboard.shell.door import icon as app_icon
from oddsboard.shell.door import words
from oddsboard_widgets.html import Markup, Node, h, render
from oddsboard_widgets.icons import icon

_THEME_ICONS = {"auto": "contrast", "light": "sun", "dark": "moon"}


def in_each_language(templates: Mapping[str, Node]) -> list[Node]:
    """The elements in which `template` of `words.js` finds these, by their names."""
    return [
        h("template", Markup(render(node, language)), id=f"{language}:{name}")
        for name, node in templates.items()
        for language in LANGUAGES
    ]


def words_named_in(scripts: Iterable[str], *catalogues: ModuleType) -> dict[str, Text]:
    """The messages of these modules that the scripts name in quotes."""
    source, found = "".join(scripts), (item for module in catalogues for item in vars(module).items())
    return {name: text for name, text in found if isinstance(text, Text) and f'"{name}"' in source}


def scripts_in(folder: str) -> dict[str, str]:
    """The text of each script in a folder of the door's, by its file's name."""
    found = resources.files("oddsboard.shell.door").joinpath(folder).iterdir()
    return dict(sorted((file.name, file.read_text("utf-8")) for file in found if file.name.endswith(".js")))


def part_button(name: str, *label: Any, **attributes: Any) -> Node:
    return h("button", label, type="button", data_part=name, **attributes)


def round_button(name: str, picture: str, label: Text) -> Node:
    return part_button(name, icon(picture), aria_label=label, title=label, class_="quiet round")


def file_button(name: str, label: Text) -> Node:
    """A button that picks any file. Its content says what it is, and a filter would grey out files on phones."""
    return h(
        "label",
        icon("upload"),
        label,
        h("input", type="file", data_part=name, class_="sr-only"),
        class_="button",
    )


def heading(text: Any, **attributes: Any) -> Node:
    """A screen's title. It takes the focus when the screen appears, and names the tab."""
    return h("h1", text, tabindex=-1, data_title=text, **attributes)


def cover(name: str) -> Node:
    """The picture on a box, cropped to fill its frame."""
    picture = box_of(games.spec_named(name)).cover
    return h("svg", picture.children, **picture.attributes | {"preserveAspectRatio": "xMidYMid slice"})


def bar() -> Node:
    themes = (h("span", icon(picture), class_=name) for name, picture in _THEME_ICONS.items())
    return h(
        "div",
        h("a", app_icon.drawing(), h("span", words.NAME), href="#/", title=words.HOME, class_="brand"),
        h("span", data_part="mark", class_="mark"),
        h("a", words.LESSONS, href="#/lessons", class_="button quiet to-lessons"),
        part_button(
            "language",
            icon("globe"),
            words.OTHER_LANGUAGE,
            lang=words.OTHER_LANGUAGE_CODE,
            class_="quiet language",
        ),
        part_button("theme", themes, class_="quiet round theme"),
        class_="bar",
    )


def foot() -> Node:
    about = h("p", words.UNOFFICIAL, " ", words.PRIVATE)
    return h("div", about, h("a", words.NOTICES, href="notices.html"), class_="foot")


def notice() -> Node:
    return h(
        "div",
        h("p", data_part="text"),
        part_button("action"),
        h("a", data_part="link", target="_blank", rel="noopener", class_="button"),
        round_button("close", "close", words.CLOSE),
        class_="toast",
    )


def waiting() -> Node:
    working = h(
        "div",
        h("progress", data_part="progress", aria_labelledby="stage-name"),
        h("p", data_part="stage-name", id="stage-name", role="status"),
        h("small", data_part="amount"),
        data_part="working",
        class_="stack",
    )
    failure = h(
        "div",
        h("p", data_part="cause", role="alert", class_="notice bad"),
        h("code", data_part="details", lang="en", tabindex=0),
        part_button("retry", words.TRY_AGAIN, class_="primary big"),
        data_part="failure",
        class_="stack",
        hidden=True,
    )
    title = heading(words.GETTING_READY, data_part="heading")
    return h("div", app_icon.drawing(), title, working, failure, class_="waiting")


def claim() -> Node:
    """What a turn's link asks, in a browser that has no seat in its game yet."""
    answers = part_button("yes", class_="primary big"), h("a", words.NOT_ME, href="#/", class_="button big")
    about = h("p", data_part="about", class_="muted")
    return h(
        "div", about, heading("", data_part="question"), h("p", words.WHY_ASKED), answers, class_="view claim"
    )


def share() -> Node:
    actions = h(
        "div",
        part_button(
            "copy", icon("copy"), h("span", words.COPY, data_part="copies"), class_="primary", autofocus=True
        ),
        part_button("send", icon("share"), words.SEND),
        part_button("send-picture", icon("download"), words.SHARE_PICTURE),
        part_button("export", icon("download"), words.AS_FILE),
        h("span", data_part="copied", role="status"),
        class_="row",
    )
    by_link = h("h3", words.GO_BY_LINK), h("div", data_part="people", class_="row")
    body = h(
        "div",
        h("p", data_part="about"),
        h("div", h("small", words.NO_QR_CODE), data_part="qr"),
        h("img", data_part="picture", alt=words.PICTURE_OF_RESULT),
        h("p", data_part="message", class_="message"),
        h("input", data_part="address", readonly=True, aria_label=words.LINK),
        actions,
        h("small", words.LINK_HOLDS_SECRETS, data_part="secrets"),
        h("section", by_link, data_part="by-link", class_="stack"),
        class_="body",
    )
    header = h(
        "header", h("h2", data_part="title", id="share-title"), round_button("close", "close", words.CLOSE)
    )
    return h("dialog", header, body, aria_labelledby="share-title", class_="share")
