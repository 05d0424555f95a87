"""What covers the jungle board: the card under its decoder, the search, the chant and the ending."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.jumanji import words
from oddsboard.jumanji.edition import FACES, HOURGLASS, ITEM_NAMES, Edition
from oddsboard.jumanji.narration import item_on
from oddsboard.jumanji.screen.board import pawn, picture
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import badge

RESCUE = Text("Rescue {name}!", "{name:을/를} 구하라!")
MISSES_TO_DOOM = Text("{count} failures from doom", "파멸까지 실패 {count}번")
LAST_CHANCE = Text("Fail, and everyone loses!", "실패하면 모두 패배!")
CHANT = Text(
    "Brave the jungle, win the game: reach its heart and shout its name!",
    "고난의 정글을 돌파하고 쥬만지를 외쳐라!",
)
SHOUT = Text("Jumanji!", "쥬만지!")
DOOMSDAY = Text("Doomsday", "파멸의 날")

KEYS = "QPMZ"
"""Each corner's key lies in that corner of the keyboard."""
NEAR_DOOM = 3
"""With so few slots left, doom is shown as near."""


def scene(*content: Any, class_: str, key: str) -> Node:
    return h("div", h("div", content, class_="backdrop"), class_=["scene", class_], key=key)


def stakes(seat: int, name: Text, slots_left: int) -> Node:
    """Who is to be rescued, and how many failed searches would bring doom."""
    doom = LAST_CHANCE if slots_left == 1 else MISSES_TO_DOOM(count=slots_left)
    return h(
        "div",
        h("p", badge(seat), h("b", RESCUE(name=name)), class_="rescued"),
        h("p", picture("skull"), doom, class_=["peril", slots_left <= NEAR_DOOM and "near"]),
        class_="stakes",
        key="stakes",
    )


def face_picture(face: int, edition: Edition) -> Node:
    """A face of the adventure die. An item that the edition has renamed shows its number."""
    if face == HOURGLASS or edition.items[face - 1] == ITEM_NAMES[face - 1]:
        return picture(f"item-{face}")
    disc = h("circle", cx=24, cy=24, r=21, fill="#f5c02f", stroke="#4d3305", stroke_width=2)
    number = h(
        "text", face, x=24, y=34.5, font_size=30, font_weight=700, text_anchor="middle", fill="#2b1c03"
    )
    return h("svg", disc, number, viewBox="0 0 48 48", aria_hidden=True)


def decoder(card: int, edition: Edition, reveals: bool = False) -> Node:
    drawn = edition.cards[card]
    lens = h("div", face_picture(drawn.item, edition), class_="lens")
    need = h(
        "p",
        h("b", item_on(card, edition)),
        " ",
        h("span", words.SECRET_NUMBER(number=drawn.number)),
        class_="need",
    )
    return h(
        "div",
        lens,
        h("div", h("p", drawn.text, class_="rhyme"), need),
        class_=["decoder", reveals and "reveals"],
    )


def faces(edition: Edition, card: int, find: int, throws: int, rng: Random) -> list[Node]:
    """What a searcher's die shows: misses, and then the find if there is one. The same dice give the same misses."""
    hits = [edition.cards[card].item, *([HOURGLASS] if edition.joker else [])]
    misses = [face for face in range(1, FACES + 1) if face not in hits]
    hit = hits[int(rng.random() * len(hits))]
    shown = [misses[int(rng.random() * len(misses))] for _ in range(find - 1 if find else throws)]
    return [face_picture(face, edition) for face in [*shown, *([hit] if find else [])]]


def chant() -> Node:
    return h("p", CHANT, class_="chant")


def ending(winners: Sequence[int], says: Text) -> Node:
    if not winners:
        return scene(
            picture("skull"),
            h("p", DOOMSDAY, class_="shout"),
            h("p", says),
            class_="ending lost",
            key="end",
        )
    winner = h(
        "svg",
        pawn(winners[0]),
        viewBox="-28 -30 56 56",
        aria_hidden=True,
        font_weight=700,
        text_anchor="middle",
    )
    return scene(winner, h("p", SHOUT, class_="shout"), h("p", says), class_="ending won", key="end")
