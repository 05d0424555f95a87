"""A game on paper: one HTML file with its board, pieces and rules, whose pages fit both A4 and Letter."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.screen.box import ON_PAPER, box_of
from oddsboard.screen.look import position_of
from oddsboard_widgets.board_picture import picture
from oddsboard_widgets.html import Node, asset, h, render

WIDTH, HEIGHT = 180, 232
"""What a page has room for under its heading, in millimetres."""

HEADING = Text("{title}: {what}", "{title}: {what}")
RULES = Text("rules", "규칙")
BOARD = Text("board", "게임판")
PART_OF_BOARD = Text(
    "board, row {row} and column {column} of {across} × {across}. Trim and join the parts.",
    "게임판 {across} × {across} 중 {row}행 {column}열. 잘라서 이어 붙이세요.",
)
PRINT = Text("Print", "인쇄")
HOW_TO_PRINT = Text(
    "Print on one side of A4 or Letter, at actual size. Cut along the dashed lines.",
    "A4나 Letter 용지에 실제 크기로 단면 인쇄하세요. 점선을 따라 자르면 돼요.",
)


@dataclass(frozen=True)
class Sheet:
    """One printed page."""

    what: Text
    content: Node


def poster(board: Node, across: int) -> list[Sheet]:
    """A square board that fills its parent, over so many pages each way."""
    sheets = []
    for row, column in product(range(across), repeat=2):
        place = f"width: {across}00%; height: {across}00%; top: -{row}00%; left: -{column}00%"
        what = PART_OF_BOARD(row=row + 1, column=column + 1, across=across) if across > 1 else BOARD
        sheets.append(Sheet(what, h("div", h("div", board, style=place), class_="tile")))
    return sheets


def cut_out(what: Text, pieces: Iterable[Any], width: int, height: int) -> list[Sheet]:
    """Pieces of one size in millimetres, as many to a page as fit."""
    cells, columns = [h("div", piece) for piece in pieces], WIDTH // width
    a_page, grid = columns * (HEIGHT // height), f"grid: auto-flow {height}mm / repeat({columns}, {width}mm)"
    pages = (cells[first : first + a_page] for first in range(0, len(cells), a_page))
    return [Sheet(what, h("div", page, class_="pieces", style=grid)) for page in pages]


def by_length(text: Text) -> str:
    """The CSS class that lets a user's text of this length fit its piece."""
    length = max(len(text.en), 2 * len(text.ko))
    return "short" if length <= 24 else "medium" if length <= 110 else "long"


def ems_of(figure: Text) -> float:
    """How wide a figure can be in bold type, in ems."""
    return max(sum(map(_ems_of_letter, side)) for side in (figure.en, figure.ko))


def _ems_of_letter(letter: str) -> float:
    return 0.7 if letter.isascii() and letter.isdigit() else 0.4 if letter in ",. " else 1.1


def fitted(figure: Text, room: float) -> Node:
    """A figure on one line, in smaller type if it would not fit so many millimetres."""
    return h("span", figure, class_="whole", style=f"font-size: min(1em, {room / ems_of(figure):.2f}mm)")


def document(table: Setup, language: str) -> str:
    """A game with no `paper` of its own gets its board as the screen draws it."""
    title, own = wording_of(table).title, table.spec.part("paper")
    if own:
        sheets: Sequence[Sheet] = own(table.edition)
    else:
        sheets = poster(picture(position_of(table, table.start().seen_by(None), language)), 1)
    pages = (
        h("section", h("h2", HEADING(title=title, what=sheet.what)), sheet.content, class_="sheet")
        for sheet in sheets
    )
    rulebook = box_of(table.spec).rulebook(table.edition, ON_PAPER)
    tools = h("p", h("button", PRINT, onclick="print()"), " ", HOW_TO_PRINT, class_="tools")
    head = (
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=760"),
        h("title", title),
        h("style", asset("oddsboard.screen", "paper.css")),
    )
    body = tools, h("section", h("h1", HEADING(title=title, what=RULES)), rulebook), pages
    return "<!doctype html>\n" + render(h("html", h("head", head), h("body", body), lang=language), language)
