"""Things on a game table: dice, badges, cards, choices, and the pads and sand of a timed search. pieces.css styles them."""

import json
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from oddsboard_widgets.data import Card, Choice
from oddsboard_widgets.html import Markup, Node, Phrase, asset, button, h, render
from oddsboard_widgets.svg_text import text_width

FACE_DOWN = Phrase("Face down", "엎어 둔 카드")

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@cache
@cache
def seat_colour(seat: int) -> str:
    """The theme's colour of a seat, for a picture that has no style sheet."""
    colours = re.findall(r"--seat-\d: (#\w+)", asset("oddsboard_widgets", "theme.css"))
    return str(colours[seat % len(colours)])


def seat_style(seat: int | None) -> str | None:
    """The `style` that gives an element this seat's colour, as `--seat`."""
    return None if seat is None else f"--seat: var(--seat-{seat})"


def badge(seat: int) -> Node:
    """A seat's colour, with its number so that colour is not the only cue."""
    return h("span", seat + 1, class_="badge", style=seat_style(seat), aria_hidden=True)


def named(seat: int | None, name: Any) -> Node:
    """A name, after its seat's badge if it has one."""
    return h("span", seat is not None and badge(seat), h("span", name), class_="odds-name")


def die(value: Any, sides: int, throw: Hashable, tumbling: bool = False, picture: Any = None) -> Node:
    """A die, with pips where a six-sided one has them. Each new `throw` tumbles afresh. Screen readers skip it."""
    words = "?" if value is None else value
    size = min(21, 54 / max(text_width(render(words, language)) for language in ("en", "ko")))
    face: Any = h("text", words, x=24, y=(31.5 if sides == 8 else 33) - 0.4 * (21 - size), font_size=size)
    if picture is not None:
        body, face = [], Markup(picture) if isinstance(picture, str) else picture
    elif sides == 6:
        body = [h("rect", x=4, y=4, width=40, height=40, rx=9, class_="body")]
        if value is None or value in _PIPS:
            pips = (divmod(int(pip), 3) for pip in _PIPS.get(value, ""))
            face = [h("circle", cx=13.5 + 10.5 * column, cy=13.5 + 10.5 * row, r=3.8) for row, column in pips]
    elif sides == 8:
        body = [
            h("path", d="M24 1l21 11.5v23L24 47 3 35.5v-23z", class_="side"),
            h("path", d="M24 1l21 34.5H3z", class_="body"),
        ]
    else:
        body = [h("path", d="M24 2l22 16-8.5 26h-27L2 18z", class_="body")]
    look = {"class_": ["die", tumbling and "tumbling"], "aria_hidden": True}
    return h("svg", body, h("g", face, class_="number"), viewBox="0 0 48 48", key=f"die {throw}", **look)


def token(value: Any) -> Any:
    """What stands for a choice's value in a message."""
    return json.loads(json.dumps(value, default=str))


def choice(offered: Choice, step: int, **attributes: Any) -> Node:
    """A button with a choice, its price and its chance. It sends "act" with the step that it was drawn at."""
    sent = token(offered.value)
    content = (
        h("span", str(offered.value) if offered.label is None else offered.label, class_="label"),
        offered.note and h("small", offered.note),
        offered.chance and h("small", offered.chance, class_="after"),
    )
    attributes |= {
        "key": f"{step} {sent}",
        "class_": ["offer", offered.look],
        "data_autofocus": not offered.risky,
    }
    return button(
        content, "act", step, sent, data_hotkey=sent if "key" in offered.look else None, **attributes
    )


def card(shown: Any) -> Node:
    """A `Card`, or just its words. None is face down."""
    figure, name, picture = shown if isinstance(shown, Card) else Card(shown)
    if figure is None and name is None:
        return h("li", picture, h("span", FACE_DOWN, class_="sr-only"), class_="held-card down", key="down")
    face = figure is not None and h("b", figure), picture, name and h("span", name, class_="name")
    return h("li", face, class_="held-card", key=render(h("i", figure, name), "en"))


def hand(title: Any, cards: Sequence[Any]) -> Node:
    return h("ul", map(card, cards), class_="hand", aria_label=title)


def held(title: Any, cards: Sequence[Any], seat: int | None = None, **attributes: Any) -> Node:
    """A hand under its title."""
    heading = h("small", seat is not None and badge(seat), h("span", title))
    return h("div", heading, hand(title, cards), class_="held", **attributes)


@dataclass(frozen=True)
class Pad:
    """One searcher. `faces` are the pictures that their die will show, up to their find or their last throw."""

    seat: int
    name: Any
    faces: Sequence[Node]
    finds: bool
    key: str | None = None
    """The letter that a person presses. A computer's pad has none."""
    label: Any = None
    side: int = 0
    """Where its owner sits at a tablet lying flat: 0 to 3, clockwise from the bottom."""


def pad(searcher: Pad, rolls: int, pace: float | None = None) -> Node:
    """A pad to tap or, given a pace in milliseconds a throw, one that plays its throws by itself."""
    faces = (h("span", face, class_="face", style=f"--nth: {n}") for n, face in enumerate(searcher.faces, 1))
    live = pace is None and searcher.key is not None
    return h(
        "button" if live else "div",
        live and h("span", searcher.label, class_="sr-only"),
        h("span", badge(searcher.seat), h("span", searcher.name), class_="who", aria_hidden=live or None),
        h("span", faces, class_="cup", aria_hidden=True),
        h("span", class_="mark", aria_hidden=True),
        live and h("kbd", searcher.key, aria_hidden=True),
        type="button" if live else None,
        class_=["pad", searcher.finds and "finds", pace is not None and "plays", f"side-{searcher.side}"],
        style=f"{seat_style(searcher.seat)}; --pace: {pace or 0:.0f}ms; --throws: {len(searcher.faces)}",
        data_pad=searcher.seat,
        data_code=f"Key{searcher.key}" if live else None,
        data_throws=0 if pace is None else len(searcher.faces),
        data_rolls=rolls,
    )


def chance_meter(
    label: Any, figures: Sequence[tuple[float, str]], pace: float = 0, **attributes: Any
) -> Node:
    """A bar for a chance, with its figure in words. Several take turns, one for each `pace` milliseconds."""
    readings = (
        h(
            "span",
            h("i"),
            h("b", text),
            style=f"--chance: {chance:.1%}; --nth: {nth}",
            aria_hidden=nth < len(figures) - 1 or None,
        )
        for nth, (chance, text) in enumerate(figures)
    )
    parts = h("span", label), h("span", readings, class_="readings")
    return h("p", parts, class_="chance-meter", style=f"--pace: {pace:.0f}ms", **attributes)


def sand_timer() -> Node:
    """An hourglass and a bar, as full as the CSS variable `--sand` says."""
    return h("span", h("span", class_="glass"), h("span", class_="sand"), class_="timer", aria_hidden=True)


def search(
    pads: Sequence[Pad], *, seconds: float, rolls: int, send: str, ready: Any, about: Any, key: str
) -> Node:
    """A race against the sand, which js/search.js runs. It ends by sending the message `send`, with each
    person's count of throws by seat."""
    start = h("button", ready, type="button", class_="ready primary big", data_autofocus=True)
    return h(
        "div",
        h("div", about, h("div", start, sand_timer(), class_="start"), class_="middle"),
        h(
            "div",
            (pad(searcher, rolls) for searcher in pads),
            class_="pads",
            style=f"--others: {max(1, len(pads) - 1)}",
        ),
        class_=["search", sum(searcher.key is not None for searcher in pads) > 1 and "shared"],
        key=key,
        data_static=True,
        data_stage="waiting",
        data_search=send,
        data_seconds=seconds,
        data_rolls=rolls,
    )
