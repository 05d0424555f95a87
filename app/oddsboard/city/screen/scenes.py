"""What covers the whole board: a duel, the curtain, a bankruptcy, the last round and the win."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.city import moves, weapons
from oddsboard.city.edition import TOP_LEVEL
from oddsboard.city.rules import duel
from oddsboard.city.screen import art, cards, words
from oddsboard.city.screen.accounts import ranking
from oddsboard.city.state import HIDDEN, CityState
from oddsboard.engine.text import Text
from oddsboard.screen.words import PASS_DEVICE
from oddsboard_widgets import pieces
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.pieces import badge

LOOK_AWAY = Text("Everyone else, look away.", "다른 사람은 보지 마세요.")
I_AM = Text("I am {name}: show my weapons", "{name}, 내 무기 보기")
NOT_NOW = Text("Not now", "나중에")
CHALLENGE = Text("“I challenge you to a duel.”", "“결투를 신청한다.”")
STAKES = Text("What is at stake for {name}", "{name}에게 걸린 것")
WIN_THE_LAND = Text(
    "Win: no toll, and may buy {space} for {money}", "이기면 통행료 면제, {space} {money}에 인수 가능"
)
WIN_NO_TOLL = Text("Win: no toll", "이기면 통행료 면제")
LOSE_MONEY = Text("Lose: pay {money}", "지면 {money} 지불")
LOSE_ALL = Text("Lose: owe {money}, with too little cash", "지면 {money} 지불, 현금 부족")
BANKRUPTED = Text("Bankrupt!", "파산!")
STILL_STANDING = Text("{count} {count:player is|players are} left.", "{count}명이 남았어요.")
STANDINGS = Text("Ranking so far", "지금까지의 순위")
WINS = Text("{name} wins!", "{name} 승리!")
SHARED_WIN = Text("A shared win!", "공동 우승!")
CASH_AND_TOLLS = Text("cash {cash} + tolls {tolls}", "현금 {cash} + 통행료 {tolls}")
RANKING = Text("Final ranking", "최종 순위")


def scene(*content: Any, kind: str) -> Node:
    return h("div", h("div", content, class_="backdrop"), class_=["scene", kind], key=kind)


def _portrait(seat: int) -> Node:
    drawing = art.pawn(seat)
    return h(
        "svg", drawing, viewBox="-18 -20 36 36", text_anchor="middle", aria_hidden=True, class_="portrait"
    )


def _side(seat: int, name: Text, hand: Node, total: Any = "?", wins: bool = False) -> Node:
    who = h("p", badge(seat), h("b", name), class_="who")
    return h("div", who, hand, h("p", total, class_="total", key=total), class_=["side", wins and "wins"])


def _stakes(state: CityState, names: Sequence[Text]) -> Node:
    """C10, C11: what the challenger stands to win and to lose."""
    seat, space = state.current, state.places[state.current]
    value, penalty = state.value(space), state.table.edition.duel_penalty * state.toll(space)
    may_take = state.levels[space] < TOP_LEVEL and state.cash[seat] >= value
    land = state.table.spaces[space].name
    win = WIN_THE_LAND(space=land, money=state.written(value)) if may_take else WIN_NO_TOLL
    lose = LOSE_ALL if state.cash[seat] < penalty else LOSE_MONEY
    return h(
        "ul",
        h("li", badge(seat), h("span", win), class_="gain"),
        h("li", badge(seat), h("span", lose(money=state.written(penalty))), class_="loss"),
        aria_label=STAKES(name=names[seat]),
        class_="stakes",
    )


def stand_off(state: CityState, names: Sequence[Text], viewer: int | None, meter: Node | None) -> Node:
    """A duel before its cards are turned up. Whoever is choosing sees their whole hand."""
    edition, count, sides = state.table.edition, duel.cards_to_lay(state), []
    for seat in state.current, duel.owner(state):
        choosing = seat == viewer == state.actor and state.phase in (duel.attack, duel.defence)
        held, title = state.hands[seat] if choosing else (HIDDEN,) * count, words.WEAPONS_OF(name=names[seat])
        sides.append(
            _side(seat, names[seat], pieces.hand(title, cards.hand(held, edition, state.parts[seat])))
        )
    return scene(h("p", CHALLENGE, class_="neon"), sides, meter, _stakes(state, names), kind="duel")


def showdown(
    state: CityState, fight: moves.Fought, names: Sequence[Text], turned: int, meter: Node | None
) -> Node:
    """C7: so many cards are up, alternately and the challenger's first. One more shows who has won."""
    edition, sides = state.table.edition, []
    for side, seat in enumerate(fight.seats):
        laid, up = fight.cards[side], (turned + 1 - side) // 2
        parts = tuple(part for part in fight.parts[side] if part is not None)
        total = weapons.damage(edition, laid[:up], parts)
        faces = [card if place < up else HIDDEN for place, card in enumerate(laid)]
        hand = pieces.hand(words.WEAPONS_OF(name=names[seat]), cards.hand(faces, edition, parts))
        wins = turned > 2 * len(laid) and total > fight.totals[1 - side]
        sides.append(_side(seat, names[seat], hand, total, wins))
    return scene(h("p", CHALLENGE, class_="neon"), sides, meter, _stakes(state, names), kind="duel")


def curtain(seat: int, name: Text, may_refuse: bool) -> Node:
    """The call to pass the device. Focus waits on its words, so the last player's Enter opens no hand."""
    return scene(
        _portrait(seat),
        h("p", PASS_DEVICE(name=name), class_="neon", tabindex=-1, data_autofocus=True),
        h("p", LOOK_AWAY),
        button(h("span", I_AM(name=name)), "unveil", seat, class_="primary", id="unveil"),
        may_refuse and button(NOT_NOW, "veil"),
        kind="curtain",
    )


def bankruptcy(state: CityState, fall: moves.Bankrupt, names: Sequence[Text]) -> Node:
    """A player's fall. `state` still has them in the game."""
    return scene(
        _portrait(fall.seat),
        h("p", names[fall.seat], class_="fallen"),
        h("p", BANKRUPTED, class_="neon"),
        h("p", STILL_STANDING(count=len(state.standing) - 1)),
        kind="bankruptcy",
    )


def last_round(state: CityState, names: Sequence[Text], call: Text) -> Node:
    return scene(h("p", call, class_="neon"), _places(state, names, STANDINGS), kind="ranking")


def _sum(state: CityState, seat: int) -> Node:
    cash = state.cash[seat]
    return h(
        "small",
        CASH_AND_TOLLS(cash=state.written(cash), tolls=state.written(state.wealth(seat) - cash)),
    )


def ending(state: CityState, names: Sequence[Text]) -> Node:
    winners = state.result.winners if state.result else ()
    if not winners:
        title = RANKING
    elif len(winners) == 1:
        title = WINS(name=names[winners[0]])
    else:
        title = SHARED_WIN
    return scene(h("p", title, class_="neon"), _places(state, names, RANKING), kind="ranking won")


def _places(state: CityState, names: Sequence[Text], label: Text) -> Node:
    rows = (
        h(
            "li",
            h("span", place, class_="place"),
            _portrait(seat),
            h("span", h("b", names[seat]), seat not in state.out and _sum(state, seat), class_="ranked"),
            h("span", words.OUT if seat in state.out else state.written(state.wealth(seat))),
            class_=[state.result is not None and seat in state.result.winners and "wins"],
        )
        for place, seat in ranking(state)
    )
    return h("ol", rows, aria_label=label, style=cards.letters(state, *map(state.wealth, range(state.seats))))
