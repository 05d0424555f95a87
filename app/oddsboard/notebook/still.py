"""A game as a picture, for where no kernel runs: the board, each seat's standing, and how to get the live one."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.model import Model
from oddsboard.engine.text import Text
from oddsboard.notebook import words
from oddsboard.notebook.listing import Listing, printable
from oddsboard.notebook.onlooker import Onlooker
from oddsboard.notebook.preferences import said
from oddsboard_widgets.html import Markup, Node, h, render
from oddsboard_widgets.notebook.cell import Still
from oddsboard_widgets.pieces import seat_colour
from oddsboard_widgets.svg_text import wrapped

ONLY_A_STILL = Text(
    "This is a still picture. For the live board, run this cell in a notebook that has anywidget.",
    "멈춘 그림입니다. 움직이는 게임판을 보려면 anywidget이 있는 노트북에서 이 셀을 실행하세요.",
)

BOARD_SIDE = 440
"""The size that `board_picture.as_file` gives a board."""
MARGIN, LINE = 12, 21
LETTERS_A_LINE = 52
_BOLD, _QUIET = {"font_weight": 700}, {"fill": "#5f5648", "font_size": 12.5}


def with_board(game: Model, board: str = "") -> Still:
    """A still of the board over a caption. It is the spectator's, as outputs are saved and passed on.

    board: an SVG in place of the plain one.
    """
    onlooker = Onlooker(game)
    return Still(onlooker.summary(), svg=_captioned(onlooker, board or onlooker.board()))


def without_board(game: Model) -> Still:
    onlooker = Onlooker(game)
    rows = [*onlooker.standings(), (words.NOW, onlooker.prompt())]
    hint = render(h("p", h("small", said(ONLY_A_STILL))), "en")
    return Still(onlooker.summary(), html=Listing(onlooker.heading(), rows).as_html() + hint)


def _captioned(onlooker: Onlooker, board: str) -> str:
    standings, names = onlooker.standings(), onlooker.names
    caption: list[tuple[str, int | None, dict[str, Any]]] = [(said(onlooker.heading()), None, _BOLD)]
    for row, (label, standing) in enumerate(standings):
        seat = row if row < len(names) else None
        caption.append((f"{said(label if seat is None else names[seat])}: {said(standing)}", seat, {}))
    caption += [(said(onlooker.prompt()), None, _BOLD), (said(ONLY_A_STILL), None, _QUIET)]

    marks, y = [], MARGIN + BOARD_SIDE + 4
    for text, seat, look in caption:
        if seat is not None:
            marks.append(_badge(seat, y + LINE))
        for line in wrapped(printable(text), LETTERS_A_LINE):
            y += LINE
            marks.append(h("text", line, x=MARGIN + (0 if seat is None else 24), y=y, **look))
    size = {"width": BOARD_SIDE + 2 * MARGIN, "height": y + MARGIN + 2}
    picture = h(
        "svg",
        h("rect", rx=14, fill="#f7f1e5", **size),
        h("g", Markup(board), transform=f"translate({MARGIN} {MARGIN})"),
        marks,
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 {width} {height}".format(**size),
        font_family="sans-serif",
        font_size=14,
        **size,
    )
    return render(picture, "en")


def _badge(seat: int, y: int) -> Node:
    """The colour and the number of a seat's pawn."""
    number = h("text", seat + 1, y=4.5, font_size=12, text_anchor="middle", **_BOLD)
    return h(
        "g", h("circle", r=9, fill=seat_colour(seat)), number, transform=f"translate({MARGIN + 9} {y - 5})"
    )
