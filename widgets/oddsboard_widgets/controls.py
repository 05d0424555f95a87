"""Controls that several pages share. theme.css styles them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon


def icon_button(picture: str, label: Any, name: str, *arguments: Any, **attributes: Any) -> Node:
    return button(
        icon(picture), name, *arguments, aria_label=label, title=label, class_="quiet round", **attributes
    )


def switch(label: Any, on: bool, name: str, *arguments: Any) -> Node:
    """Calls `on_NAME(*arguments, wanted)`."""
    knob = h("span", class_="knob", aria_hidden=True)
    return button([label, knob], name, *arguments, not on, role="switch", aria_checked=on, class_="switch")


def segments(label: Any, choices: Mapping[Any, Any], chosen: Any, name: str, *arguments: Any) -> Node:
    """One of a few values, each with its label. Calls `on_NAME(*arguments, value)`."""
    buttons = (
        button(text, name, *arguments, value, aria_pressed=value == chosen) for value, text in choices.items()
    )
    return h("div", buttons, role="group", aria_label=label, class_="segments")


def dialog(title: Any, *content: Any, close: tuple[Any, str] | None, key: str, class_: str = "") -> Node:
    """A modal dialog. `close` is the label and the message of its close button, Escape and a tap outside."""
    heading = h("h2", title, id=f"{key}-title")
    return h(
        "dialog",
        h("header", heading, close and icon_button("close", *close)),
        h("div", content, class_="body", tabindex=0, role="group", aria_labelledby=f"{key}-title"),
        aria_labelledby=f"{key}-title",
        data_send=close and message(close[1]),
        key=key,
        class_=class_,
    )


def table(caption: Any, columns: Sequence[Any], rows: Iterable[Sequence[Any]]) -> Node:
    """A table whose first column names its rows. It scrolls by itself if it is too wide."""
    head = h("thead", h("tr", (h("th", column, scope="col") for column in columns)))
    body = h(
        "tbody", (h("tr", h("th", row[0], scope="row"), (h("td", cell) for cell in row[1:])) for row in rows)
    )
    whole = h("table", h("caption", caption), head, body)
    return h("div", whole, class_="scrolls", tabindex=0, role="group", aria_label=caption)


def notice(text: Any, kind: str = "bad") -> Node:
    """A message that is announced as it appears. Its kind is "bad", "good" or "info"."""
    picture = {"bad": "warning", "good": "check", "info": "info"}[kind]
    return h(
        "p",
        icon(picture),
        h("span", text),
        role="alert" if kind == "bad" else "status",
        class_=["notice", kind],
    )
