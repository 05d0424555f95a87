"""A finished game on one picture, to send to friends."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.engine.text import Text
from oddsboard.screen.odds import chart, words
from oddsboard.screen.odds.pictures import name_of
from oddsboard_widgets.html import Node, h, render
from oddsboard_widgets.svg_text import wrapped

ON_ODDSBOARD = Text("{game} on Oddsboard", "오즈보드 · {game}")

MARGIN, LINE = 20, 21
PAPER, INK, QUIET = "#f7f1e5", "#26211a", "#5f5648"


def card(
    title: Text,
    outcome: Text,
    wins: chart.WinChart,
    names: Sequence[Text],
    sentences: Sequence[Text],
    language: str,
) -> str:
    """The text of an SVG file."""
    parts: list[Node] = []
    y = MARGIN

    def write(text: Text, size: int, **look: object) -> None:
        nonlocal y
        for line in wrapped(text.say(language), int(chart.WIDTH / size / 0.58)):
            y += round(size * 1.45)
            parts.append(h("text", line, x=MARGIN, y=y, font_size=size, **look))

    write(ON_ODDSBOARD(game=title), 13, fill=QUIET)
    write(outcome, 21, font_weight=700)
    y += 6
    write(words.CHART_TITLE, 13, fill=QUIET)
    picture = wins.picture(INK)
    size = {"x": MARGIN, "y": y + 8, "width": chart.WIDTH, "height": chart.HEIGHT}
    parts.append(h("svg", picture.children, **picture.attributes | size))
    y += chart.HEIGHT + 12
    for place, seat in enumerate(wins.outcomes):
        column = place % 2
        if column == 0:
            y += LINE
        x = MARGIN + column * chart.WIDTH // 2
        name, *rest = wrapped(name_of(seat, names).say(language), 20)
        parts.append(h("path", d=f"M{x} {y - 5}h34", **chart.stroke_of(seat)))
        parts.append(h("text", name, bool(rest) and "…", x=x + 42, y=y, font_size=14))
    for sentence in sentences:
        y += 8
        write(sentence, 14)
    whole = {"width": chart.WIDTH + 2 * MARGIN, "height": y + MARGIN}
    page = h("rect", fill=PAPER, **whole), h("g", parts, fill=INK, font_family="sans-serif")
    return render(h("svg", page, xmlns="http://www.w3.org/2000/svg", **whole), language)
