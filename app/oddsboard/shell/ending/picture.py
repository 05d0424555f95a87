"""A result on one picture, under the cover of its game's box."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from oddsboard.engine.text import Text
from oddsboard.shell.ending.scores import Mark
from oddsboard_widgets.html import Node, h, render
from oddsboard_widgets.svg_text import wrapped

WIDTH, COVER_HEIGHT, MARGIN = 400, 180, 20
MARKS_A_ROW, MARK_PITCH, MARK_SIDE = 15, 24, 20
LETTER_WIDTH = 0.6
"""Of a narrow letter in the device's own font, as a share of the font's size."""
GROUND, INK, QUIET, GOLD = "#0b1210", "#f1ece2", "#b4b3ab", "#f2b94b"


@dataclass(frozen=True)
class Picture:
    cover: Node
    title: Text
    headline: Text
    figures: Mapping[Text, str]
    marks: Sequence[Mark]

    def svg(self, language: str) -> str:
        """The text of its file."""
        parts: list[Node] = []
        y = COVER_HEIGHT + 8
        for text, size, look in (self.title, 13, {"fill": QUIET}), (self.headline, 22, {"font_weight": 700}):
            for line in wrapped(text.say(language), int((WIDTH - 2 * MARGIN) / size / LETTER_WIDTH)):
                y += round(size * 1.45)
                parts.append(h("text", line, x=MARGIN, y=y, font_size=size, **look))
        for column, (name, figure) in enumerate(self.figures.items()):
            x = MARGIN + column * WIDTH // 2
            parts.append(h("text", name, x=x, y=y + 32, font_size=13, fill=QUIET))
            parts.append(h("text", figure, x=x, y=y + 72, font_size=40, font_weight=700, fill=GOLD))
        y += 84 if self.figures else 0
        for first in range(0, len(self.marks), MARKS_A_ROW):
            row = self.marks[first : first + MARKS_A_ROW]
            parts += [_square(mark, MARGIN + column * MARK_PITCH, y) for column, mark in enumerate(row)]
            y += MARK_PITCH
        whole = {"width": WIDTH, "height": y + MARGIN}
        cropped = {"width": WIDTH, "height": COVER_HEIGHT, "preserveAspectRatio": "xMidYMid slice"}
        cover = h("svg", self.cover.children, **self.cover.attributes | cropped)
        page = h("rect", fill=GROUND, **whole), cover, h("g", parts, fill=INK)
        svg = h("svg", page, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", **whole)
        return render(svg, language)


def _square(mark: Mark, x: int, y: int) -> Node:
    sign = h("text", mark.sign, x=x + MARK_SIDE // 2, y=y + 15, font_size=13, font_weight=700, fill=GROUND)
    square = h("rect", x=x, y=y, width=MARK_SIDE, height=MARK_SIDE, rx=4, fill=mark.colour)
    return h("g", square, sign, text_anchor="middle")
