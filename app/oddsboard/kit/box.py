"""The box that any game gets: a cover, and its author's account of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oddsboard.engine.rules import Rules
from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.kit.phrases import Phrases
from oddsboard.kit.track import NAMED
from oddsboard.screen.box import REAL_DICE, Box, Chapters, Rule
from oddsboard_widgets.board_picture import FELT
from oddsboard_widgets.html import Node, h

HOW_TO_PLAY = Text("How to play", "하는 법")
NO_RULES = Text("Its author has not written the rules down.", "만든 사람이 규칙을 적어 두지 않았어요.")


def plain_box(rules: Rules, phrases: Phrases, about: Text, picture: Node | None = None) -> Box:
    """A game's box, with its board for a cover if it has one.

    about: paragraphs, of which the first goes on the box. A blank such as `{goal}` is a key of the edition.
    """
    english, korean = (
        [" ".join(p.split()) for p in about.say(tongue).split("\n\n") if p.strip()] for tongue in LANGUAGES
    )
    if len(english) != len(korean):
        english, korean = [" ".join(english)], [" ".join(korean)]
    paragraphs = [Text(en, ko) for en, ko in zip(english, korean, strict=True)] or [NO_RULES]
    keys = [
        key for key, value in rules.read_base(rules.bases[0]).items() if isinstance(value, int | float | str)
    ]

    def amounts(edition: Any) -> Mapping[str, object]:
        return {key: getattr(edition, key) for key in keys if hasattr(edition, key)}

    def chapters(edition: Any, options: Mapping[str, Any]) -> Chapters:
        return {HOW_TO_PLAY: [Rule(str(number), text) for number, text in enumerate(paragraphs, 1)]}

    usual = amounts(rules.edition(rules.differences({})))
    for paragraph in paragraphs:  # a blank that is no key is refused now, and not when the rules are shown
        Phrases(phrases.title, {"about": paragraph}).filled("about", usual, ())
    return Box(
        title=phrases.title,
        blurb=paragraphs[0](**usual),
        age=None,
        minutes=None,
        cover=_cover(phrases.title, picture),
        seats=(None, *["steady"] * (max(rules.seats[0], min(2, rules.seats[-1])) - 1)),
        choices=(REAL_DICE,),
        chapters=chapters,
        amounts=amounts,
    )


def _cover(title: Text, picture: Node | None) -> Node:
    board = picture and h(
        "svg",
        picture.children,
        viewBox=picture.attributes["viewBox"],
        x=-10,
        y=-90,
        width=420,
        height=420,
        opacity=0.35,
    )
    size = min(54, 330 / max(0.62 * len(title.en), len(title.ko) if title.ko != title.en else 0, 1))
    name = h("text", title, x=200, y=120 + size * 0.36, font_size=size, fill=NAMED, stroke="#0c2b20")
    look = {"font_weight": 700, "text_anchor": "middle", "aria_hidden": True}
    lettering = h("g", name, stroke_width=size / 5, stroke_linejoin="round", paint_order="stroke")
    return h(
        "svg", h("rect", width=400, height=240, fill=FELT), board, lettering, viewBox="0 0 400 240", **look
    )
