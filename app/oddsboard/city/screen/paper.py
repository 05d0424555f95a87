"""City on paper: the board, the deeds, the cards, the money and the markers."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, count, cycle
from math import gcd
from typing import Any

from oddsboard.city.edition import CHANCE, EFFECTS, LAND, MOST_SEATS, PANZER, TOP_LEVEL, Card, Edition, Space
from oddsboard.city.narration import effect_of
from oddsboard.city.screen import art, board, words
from oddsboard.city.screen.cards import class_picture, fits, what_it_does
from oddsboard.city.words import WHY
from oddsboard.engine.text import Text
from oddsboard.screen.paper import WIDTH, Sheet, by_length, cut_out, ems_of, fitted, poster
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import seat_colour

CARD, SMALL_CARD, NOTE, MARKER = (45, 46), (30, 46), (60, 25), (15, 15)
NOTES_A_PAGE = 27
NOTES = (10, 30, 50, 100, 500)
"""The small notes. Each larger one is worth ten of the last."""
NOTE_COLOURS = ("#444", "#17703c", "#1c5fa8", "#b3261e", "#7a3db8", "#9a6400", "#0b7477")
BOARD_PAGES = 2
"""Each way."""
CARD_WIDTHS = (CARD[0], 60, 90, WIDTH)
SMALL_TYPE, LARGE_TYPE = 2.9, 3.4
"""The em of a deed's table, and of a card's sentence, in millimetres."""

DEEDS = Text("deeds", "땅문서")
WEAPONS = Text("knives and weapons. Keep them in two piles.", "나이프와 무기. 따로 두 더미로 두세요.")
PARTS = Text("parts", "파츠")
CHANCE_CARDS = Text("chance cards", "찬스 카드")
MONEY = Text("money. Everyone begins with {cash}.", "돈. 저마다 {cash:을/를} 가지고 시작해요.")
MARKERS = Text(
    "pawns, wanted marks, bullets, and each gang's markers. Put one marker on a land for each level.",
    "말, 현상수배 표시, 총알, 조직별 표지. 땅에는 단계마다 표지를 하나씩 놓아요.",
)
VALUE = Text("Value", "가치")


def sheets(edition: Edition) -> list[Sheet]:
    lands = [edition.spaces[space] for space in edition.where(LAND)]
    parts = (
        [class_picture(edition, part.fits), _name(part.name), h("span", fits(number, edition))]
        for number, part in enumerate(edition.parts)
    )
    in_a_row = max((3 * _ems(edition, max(*land.values, *land.tolls)) for land in lands), default=0)
    on_a_card = max((_ems(edition, amount) for amount in _card_amounts(edition)), default=0)
    deed, chance = _card(in_a_row * SMALL_TYPE + 9), _card((on_a_card + 2) * LARGE_TYPE)
    return [
        *poster(_board(edition), BOARD_PAGES),
        *cut_out(DEEDS, (_deed(land, edition) for land in lands), *deed),
        *cut_out(WEAPONS, (_weapon(card, edition) for card in range(len(edition.weapons))), *SMALL_CARD),
        *cut_out(PARTS, parts, *SMALL_CARD),
        *cut_out(CHANCE_CARDS, (_chance(card, edition) for card in edition.cards), *chance),
        *cut_out(MONEY(cash=edition.currency.spoken(edition.cash)), _money(edition), *NOTE),
        *cut_out(MARKERS, _markers(edition), *MARKER),
    ]


def _ems(edition: Edition, amount: int) -> float:
    return ems_of(edition.currency.written(amount))


def _card_amounts(edition: Edition) -> list[int]:
    return [card.number for card in edition.cards if EFFECTS[card.effect] == "amount"]


def _card(needed: float) -> tuple[int, int]:
    """The size of the narrowest card with so many millimetres inside its margins."""
    return next((width for width in CARD_WIDTHS if needed <= width - 4), WIDTH), CARD[1]


def _name(name: Text) -> Node:
    return h("b", name, class_=by_length(name))


def _board(edition: Edition) -> Node:
    squares = []
    side = board.middle(len(edition.spaces)) + 2 * board.DEPTH
    for space, cell in zip(edition.spaces, board.cells(len(edition.spaces)), strict=True):
        box = {"left": cell.x, "top": cell.y, "width": cell.width, "height": cell.height}
        style = "".join(f"{name}: {length / side:.3%};" for name, length in box.items())
        room = BOARD_PAGES * WIDTH * cell.width / side - 3
        if space.kind == LAND:
            price, *tolls = (
                fitted(edition.currency.written(n), room) for n in (space.costs[0], *space.tolls[1:])
            )
            by_level = [part for toll in tolls for part in (h("span", "/"), toll)][1:]
            about = (
                h("span", price, class_="figure"),
                h("small", h("span", WHY["toll"]), by_level, class_="tolls"),
            )
        else:
            widest = _ems(edition, max(edition.salary, edition.tax, edition.bounty, edition.fine))
            size = f"font-size: min(7.5pt, {room / (2 * widest):.2f}mm)"  # the words need room too
            about = art.picture(space.kind), h("small", what_it_does(space.kind, edition), style=size)
            style += f"background: {board.NEON[space.kind]}55"
        squares.append(h("div", _name(space.name), about, class_="square", style=style))
    return h(
        "div", h("svg", art.definitions(), class_="drawings"), squares, h("p", edition.title, class_="middle")
    )


def _deed(land: Space, edition: Edition) -> list[Node]:
    head = h("tr", (h("th", title) for title in (words.LEVEL, words.COST, words.TOLL, VALUE)))
    rows = (
        h(
            "tr",
            h("th", level),
            (
                h("td", edition.currency.written(sum_))
                for sum_ in (cost, land.tolls[level], land.values[level])
            ),
        )
        for level, cost in enumerate(land.costs, 1)
    )
    return [art.picture(LAND), _name(land.name), h("table", head, rows)]


def _weapon(card: int, edition: Edition) -> list[Any]:
    weapon, knife = edition.weapons[card], card < edition.knives
    kinds = [
        *([words.KNIFE] if knife else []),
        *([] if weapon.kind is None else [edition.classes[weapon.kind]]),
    ]
    picture = art.picture("knife") if knife else class_picture(edition, weapon.kind)
    return [
        h("span", weapon.damage, class_="figure"),
        picture,
        _name(weapon.name),
        [h("small", kind) for kind in kinds],
    ]


def _chance(card: Card, edition: Edition) -> list[Node]:
    return [
        art.picture(CHANCE),
        h("i", card.text, class_=by_length(card.text)),
        h("b", effect_of(card, edition)),
    ]


def _money(edition: Edition) -> Iterator[Node]:
    """A page of each note, up to the first that brings the bank to three times what a full table starts with."""
    dearest = max((space.values[-1] for space in edition.spaces if space.values), default=0)
    printed, needed = 0, 3 * MOST_SEATS * max(edition.cash, dearest, edition.salary)
    for amount, colour in zip(_notes(edition), cycle(NOTE_COLOURS)):
        figure = fitted(edition.currency.written(amount), NOTE[0] - 9)
        note = h("span", figure, class_="note figure", style=f"color: {colour}")
        yield from [note] * NOTES_A_PAGE
        printed += amount * NOTES_A_PAGE
        if printed >= needed:
            return


def _notes(edition: Edition) -> Iterator[int]:
    """Ever larger notes. Where every amount ends in more noughts than ten does, so does the smallest note."""
    of_lands = (amount for space in edition.spaces for amount in (*space.costs, *space.tolls))
    fixed = edition.cash, edition.salary, edition.tax, edition.bounty, edition.fine
    common, scale = gcd(*fixed, *of_lands, *_card_amounts(edition)), 1
    while common and common % (10 * scale * NOTES[0]) == 0:
        scale *= 10
    return (note * scale for note in chain(NOTES, (NOTES[-1] * 10**power for power in count(1))))


def _markers(edition: Edition) -> list[Node]:
    def disc(colour: str, label: object) -> Node:
        face = h("circle", r=11, fill=colour, stroke="#000"), h("text", label, y=5, font_size=14)
        return h("svg", face, viewBox="-12 -12 24 24", font_weight=700, text_anchor="middle")

    seats = range(MOST_SEATS)
    pawns = [
        h("svg", art.pawn(seat), viewBox="-16 -19 32 32", font_weight=700, text_anchor="middle")
        for seat in seats
    ]
    bullets = [art.picture(PANZER)] * (edition.bullets * len(edition.where(PANZER)))
    each = TOP_LEVEL * len(edition.where(LAND)) // 2
    levels = [disc(seat_colour(seat), seat + 1) for seat in seats for _ in range(each)]
    return [*pawns, *[art.picture("police")] * MOST_SEATS, *bullets, *levels]
