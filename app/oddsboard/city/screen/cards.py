"""City's cards: deeds, weapons, parts and chance."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.city.edition import CHANCE, LAND, TOP_LEVEL, Edition
from oddsboard.city.narration import effect_of
from oddsboard.city.screen import words
from oddsboard.city.screen.art import picture
from oddsboard.city.screen.board import NEON
from oddsboard.city.state import HIDDEN, CityState
from oddsboard.city.weapons import Cards, fitted
from oddsboard.city.words import SPACES
from oddsboard.engine.text import Text
from oddsboard_widgets.data import Card
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import badge, seat_style
from oddsboard_widgets.svg_text import text_width

FOR_SALE = Text("For sale", "주인 없음")
DOES = {
    "start": Text(
        "Passing pays {salary}. Land here to draw a weapon or upgrade a land.",
        "지나가면 {salary:을/를} 받아요. 멈추면 무기를 뽑거나 땅을 업그레이드해요.",
    ),
    "prison": Text(
        "You are locked up for {prison} {prison:turn|turns}, unless you roll doubles.",
        "{prison}차례 동안 갇혀요. 더블이 나오면 탈출해요.",
    ),
    "workshop": Text(
        "Take a part, which adds damage to a weapon of its class.",
        "파츠를 하나 가져가요. 종류가 맞는 무기가 강해져요.",
    ),
    "helicopter": Text("Next turn you may fly to any space.", "다음 차례에 어느 칸으로든 날아갈 수 있어요."),
    "exchange": Text("Draw a weapon, unless you hold {hand}.", "무기가 {hand}장보다 적으면 한 장 뽑아요."),
    "police": Text(
        "You are wanted for {wanted} {wanted:turn|turns}. Land on a rival to collect {bounty}, "
        "before one lands on you. With no catch you pay {fine}.",
        "{wanted}차례 동안 현상수배돼요. 먼저 다른 말을 잡으면 {bounty:을/를} 받고, 잡히면 내요. 아무 일도 "
        "없으면 벌금 {fine:이에요/예요}.",
    ),
    "chance": Text("Draw a chance card, and do what it says.", "찬스 카드를 뽑아 적힌 대로 해요."),
    "tax": Text("Pay the bank {tax}.", "은행에 {tax:을/를} 내요."),
    "panzer": Text(
        "Load a bullet, and ride along this side if you like. With {bullets} loaded, blow up a land instead.",
        "총알을 장전하고, 원하면 이 라인을 따라 움직여요. {bullets}발이 차 있으면 땅 하나를 폭파해요.",
    ),
}
FITS = Text("{kind} +{damage}", "{kind} +{damage}")

_CLASS_PICTURES = {"Club": "club", "Pistol": "exchange", "Long gun": "long"}


def what_it_does(kind: str, edition: Edition) -> Text:
    """For a space that is not land."""
    return DOES[kind](
        salary=edition.currency.spoken(edition.salary),
        prison=edition.prison_turns,
        hand=edition.hand_limit,
        wanted=edition.wanted_turns,
        bounty=edition.currency.spoken(edition.bounty),
        fine=edition.currency.spoken(edition.fine),
        tax=edition.currency.spoken(edition.tax),
        bullets=edition.bullets,
    )


def letters(state: CityState, *amounts: int) -> str:
    """The `style` that says how wide the largest amount is, so that its type can shrink to fit."""
    written = state.written(max(amounts))
    return f"--letters: {max(text_width(written.en), text_width(written.ko))}"


def deed(state: CityState, number: int, names: Sequence[Text]) -> Node:
    space, owner = state.table.spaces[number], state.owners[number]
    if space.kind != LAND:
        head = h("header", picture(space.kind), h("b", space.name))
        does = h("p", what_it_does(space.kind, state.table.edition))
        return h("div", head, does, class_="deed", style=f"--seat: {NEON[space.kind]}", key=f"deed {number}")
    levels = range(1, TOP_LEVEL + 1)

    def row(title: Text, cells: Sequence[Any], tag: str = "td") -> Node:
        marked = (
            h(tag, cell, class_=[level == state.levels[number] and "now"])
            for level, cell in zip(levels, cells, strict=True)
        )
        return h("tr", h("th", title, scope="row"), marked)

    prices = h(
        "table",
        row(words.LEVEL, levels, "th"),
        row(words.COST, [state.written(cost) for cost in space.costs]),
        row(words.TOLL, [state.written(toll) for toll in space.tolls[1:]]),
    )
    holder = FOR_SALE if owner is None else (badge(owner), h("span", names[owner]))
    worth = owner is not None and h("span", words.WORTH(amount=state.written(state.value(number))))
    return h(
        "div",
        h("header", picture(LAND), h("b", space.name)),
        h("p", holder, worth, class_="holder"),
        prices,
        class_="deed",
        style=f"{letters(state, *space.values, *space.tolls)}; {seat_style(owner) or ''}",
        key=f"deed {number}",
    )


def chance_card(number: int, edition: Edition) -> Node:
    card = edition.cards[number]
    return h(
        "div",
        h("header", picture(CHANCE), h("b", SPACES[CHANCE])),
        h("p", h("i", card.text)),
        h("p", h("b", effect_of(card, edition))),
        class_="deed",
        style=f"--seat: {NEON[CHANCE]}",
        key=f"chance {number}",
    )


def class_picture(edition: Edition, kind: int | None) -> Node:
    return picture(_CLASS_PICTURES.get("" if kind is None else edition.classes[kind].en, "weapon"))


def weapon(card: int, edition: Edition, part: int | None = None) -> Card:
    """A weapon, face up with the part that it carries, or face down if it is HIDDEN."""
    if card == HIDDEN:
        return Card(picture=picture("hat"))
    held, knife = edition.weapons[card], card < edition.knives
    kind = words.KNIFE if knife else None if held.kind is None else edition.classes[held.kind]
    bonus = part is not None and h("sup", f"+{edition.parts[part].damage}")
    name = held.name, h("span", " ", kind, class_="sr-only")
    return Card((held.damage, bonus), name, picture("knife") if knife else class_picture(edition, held.kind))


def hand(cards: Sequence[int], edition: Edition, parts: Cards = ()) -> list[Card]:
    """Each weapon that is face up carries the one of these parts that it would in a duel."""
    seen = tuple(card for card in cards if card != HIDDEN)
    carried = dict(zip(seen, fitted(edition, seen, parts), strict=True))
    return [weapon(card, edition, carried.get(card)) for card in cards]


def hand_of(state: CityState, seat: int) -> list[Card]:
    return hand(state.hands[seat], state.table.edition, state.parts[seat])


def fits(number: int, edition: Edition) -> Text:
    held = edition.parts[number]
    return FITS(kind=edition.classes[held.fits], damage=held.damage)


def part(number: int, edition: Edition) -> list[Node]:
    held = edition.parts[number]
    label = h("span", h("b", fits(number, edition)), " ", h("span", held.name), class_="fitting")
    return [class_picture(edition, held.fits), label]
