"""How City looks: what stands in the middle of its board, and its dialogs."""

from __future__ import annotations

from oddsboard.city import moves
from oddsboard.city.edition import LAND
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.screen import accounts, board, cards, drama, scenes, words
from oddsboard.city.screen.beats import beats
from oddsboard.city.screen.choices import DEALS, choice
from oddsboard.city.screen.clock import ClockFace
from oddsboard.city.state import CityState
from oddsboard.city.wording import CLOCK
from oddsboard.engine.text import Text
from oddsboard.screen import look, offers
from oddsboard.screen.dialogs import CLOSE
from oddsboard.screen.look import Look, Scene
from oddsboard_widgets import pieces
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.data import Face
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon

Moment = look.Moment[CityState]

LAND_AT_FIRST = Text(
    "This land costs {cost}. Its toll is {toll}, until it is upgraded.",
    "땅값은 {cost}, 업그레이드하기 전의 통행료는 {toll}.",
)
DEED = Text("Deed", "땅문서")
ABOUT_LAND = Text(
    "A rival who lands here pays the toll or calls a duel. At the top level, the land is safe from takeovers "
    "and Panzers.",
    "여기 온 상대는 통행료를 내거나 결투를 신청해요. 최고 단계가 되면 인수도 폭파도 당하지 않아요.",
)
WITH_PARTS = Text("Parts: {parts}", "파츠: {parts}")
PEEK = Text("Show {name}'s weapons", "{name}의 무기 보기")
HIDE = Text("Hide weapons", "무기 숨기기")
LEDGER = Text("Ledger", "장부")
TIP_ROLL = Text(
    "Buy land and collect tolls until your rivals are bankrupt. Tap any space or player to learn more.",
    "땅을 사고 통행료를 받아 상대를 파산시켜요. 칸이나 플레이어를 누르면 설명이 나와요.",
)
TIP_BUY = Text(
    "Rivals who land on your land owe you its toll. Keep some cash for theirs.",
    "내 땅에 온 상대는 통행료를 내요. 남의 땅에서 낼 현금도 남겨 두세요.",
)
TIP_UPGRADE = Text(
    "Each level raises the toll. Level 3 can be neither taken nor blown up.",
    "단계를 올리면 통행료가 올라요. 3단계는 빼앗기지도 폭파되지도 않아요.",
)
TIP_TOLL = Text(
    "In a duel the higher damage wins. Win, and you pay nothing and may take the land. Lose, and you pay more.",
    "결투는 데미지 합이 큰 쪽이 이겨요. 이기면 통행료 없이 땅도 인수할 수 있지만, 지면 더 내요.",
)
TIP_LAY = Text(
    "Weapons that you lay are used up. Only the knife comes back.", "낸 무기는 사라지고 나이프만 돌아와요."
)
TIP_PART = Text("A part helps only a weapon of its own class.", "파츠는 종류가 맞는 무기에만 달 수 있어요.")
TIP_PICK = Text("Tap a glowing space, and then confirm it below.", "빛나는 칸을 누른 뒤 아래에서 확정해요.")
TIP_WANTED = Text(
    "A wanted player must land on a rival in time, and not be landed on. The loser pays.",
    "수배자는 잡히기 전에 제때 다른 말을 잡아야 해요. 못 하면 돈을 내요.",
)
TIP_PRISON = Text(
    "Doubles open the prison door. Prisoners still collect tolls.",
    "더블이 나오면 탈출해요. 갇혀 있어도 통행료는 받아요.",
)
TIP_PANZER = Text(
    "Whoever finds a Panzer full of bullets blows up a land.",
    "총알이 가득 찬 판저에 도착한 사람은 땅 하나를 폭파해요.",
)

_LEDGER_BUTTON = button([icon("notebook"), LEDGER], "odds", "review", "ledger")


def dice(moment: Moment) -> list[Face]:
    rolled = moment.latest(moves.Rolled)
    return [Face(number) for number in (rolled.dice if rolled else (5, 2))]


def explained(known: CityState) -> dict[int, tuple[Text, Text]]:
    def does(number: int, kind: str) -> Text:
        if kind != LAND:
            return cards.what_it_does(kind, known.table.edition)
        toll = known.table.spaces[number].tolls[1]
        return LAND_AT_FIRST(cost=known.written(known.cost(number)), toll=known.written(toll))

    return {number: (space.name, does(number, space.kind)) for number, space in enumerate(known.table.spaces)}


# Scenes


def scene(moment: Moment) -> Scene:
    shown, event, names = moment.shown, moment.event, moment.names
    if shown.result:
        return Scene(scenes.ending(shown, names))
    if isinstance(event, moves.Bankrupt):
        return Scene(scenes.bankruptcy(shown, event, names))
    if (seat := moment.curtain_for) is not None:
        return Scene(scenes.curtain(seat, names[seat], may_refuse=bool(moment.may_peek)), has_controls=True)
    if isinstance(event, moves.Challenged) or (event is None and shown.phase in (duel.attack, duel.defence)):
        meter = drama.duel_meter(shown, names, None, 0) if moment.odds else None
        return Scene(scenes.stand_off(shown, names, moment.viewer, meter), moment.deciding)
    if moment.deciding and shown.phase is spaces.workshop:
        parts = (
            pieces.choice(part, moment.now.count)
            for part in offers.choices(choice, moment, moment.now.actions)
        )
        return Scene(
            scenes.scene(h("div", parts, class_="shelf"), _own_hand(moment), kind="workshop"),
            has_controls=True,
        )
    clock = moment.part(ClockFace)
    middle = clock.draw(), _on_show(moment), clock.skip_button() or _own_hand(moment)
    return Scene(h("div", h("div", middle, class_="downtown", id="bank"), class_="scene open", key="open"))


def _on_show(moment: Moment) -> Node:
    """The card that matters now, or else the city's sign."""
    shown = moment.shown
    if isinstance(moment.event, moves.CardDrawn):
        return cards.chance_card(moment.event.card, moment.edition)
    if moment.picked is not None:
        return cards.deed(shown, moment.picked, moment.names)
    if moment.deciding and shown.phase in DEALS:
        return cards.deed(shown, shown.places[shown.current], moment.names)
    if moment.deciding and shown.phase is spaces.toll:
        owner = duel.owner(shown)
        parts = [cards.fits(part, moment.edition) for part in shown.parts[owner]]
        spare = bool(parts) and h("small", WITH_PARTS(parts=parts))
        return h("div", _held(moment, owner), spare, class_="rival", key="rival")
    return h("p", moment.edition.title, class_="neon", aria_hidden=True, key="sign")


def _held(moment: Moment, seat: int) -> Node:
    title, opens = words.WEAPONS_OF(name=moment.names[seat]), message("open", "player", seat)
    return pieces.held(title, cards.hand_of(moment.shown, seat), seat, data_send=opens)


def _own_hand(moment: Moment) -> Node:
    seat = moment.viewer
    hand = seat is not None and seat not in moment.shown.out and _held(moment, seat)
    return h("div", hand, _peek_button(moment, moment.shown.actor if seat is None else seat), class_="own")


def _peek_button(moment: Moment, seat: int) -> Node | None:
    if seat not in moment.may_peek or seat in moment.shown.out:
        return None
    if moment.viewer == seat:
        return button(HIDE, "veil", key="peek")
    return button(h("span", PEEK(name=moment.names[seat])), "peek", seat, key="peek")


# Dialogs


def _space_dialog(moment: Moment, space: int) -> Node:
    about = moment.edition.spaces[space].kind == LAND and h("p", ABOUT_LAND)
    return dialog(DEED, cards.deed(moment.shown, space, moment.names), about, close=CLOSE, key="space")


def _player_dialog(moment: Moment, seat: int) -> Node:
    name = moment.names[seat]
    content = accounts.holdings(moment.shown, seat, name), _peek_button(moment, seat)
    return dialog([pieces.badge(seat), " ", name], content, close=CLOSE, key="player")


def _ledger(moment: Moment) -> list[Node]:
    payments = h("div", accounts.ledger(moment.log, moment.shown, moment.names), class_="ledger")
    return [accounts.wealth_chart(moment.feed, moment.now.count), payments]


LOOK = Look(
    position=board.position,
    player=lambda moment, seat: accounts.glance(moment.shown, seat, moment.names[seat]),
    beats=beats,
    choice=choice,
    dice=dice,
    scene=scene,
    css_class="city",
    styles=[("oddsboard.city.screen", "screen.css"), ("oddsboard.city.screen", "scenes.css")],
    symbols=("oddsboard.city.screen", "art.svg"),
    hand=lambda moment, seat: cards.hand_of(moment.shown, seat),
    remark=lambda moment: drama.remark(moment.now.known, moment.event),
    explained=explained,
    panels={
        "controls": lambda moment: moment.part(ClockFace).ticker(),
        "more": lambda moment: _LEDGER_BUTTON,
        "menu": lambda moment: [_LEDGER_BUTTON, button([icon("clock"), CLOCK], "clock")],
    },
    dialogs={"space": _space_dialog, "player": _player_dialog},
    records={"ledger": (LEDGER, _ledger)},
    tips={
        turn.turn: TIP_ROLL,
        turn.flight: TIP_PICK,
        spaces.purchase: TIP_BUY,
        spaces.upgrade: TIP_UPGRADE,
        spaces.toll: TIP_TOLL,
        spaces.workshop: TIP_PART,
        spaces.panzer_move: TIP_PICK,
        duel.attack: TIP_LAY,
        duel.defence: TIP_LAY,
        moves.Wanted: TIP_WANTED,
        moves.Jailed: TIP_PRISON,
        moves.Loaded: TIP_PANZER,
    },
    parts=lambda screen: [ClockFace(screen, screen.playback, screen.dialogs)],
)
