"""City's pieces of a screen: the board, what stands in its middle, and the dialogs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from oddsboard.city import moves
from oddsboard.city.edition import LAND
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.screen import accounts, board, cards, drama, scenes, words
from oddsboard.city.screen.beats import beat
from oddsboard.city.screen.choices import Offers
from oddsboard.city.screen.clock import ClockFace
from oddsboard.city.screen.real_dice import FACES, RealDice
from oddsboard.city.state import CityState
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.screen.curtain import Curtain
from oddsboard.screen.dialogs import CLOSE, Dialogs
from oddsboard.screen.drawing import Drawing, Nodes
from oddsboard.screen.marks import Spot
from oddsboard.screen.menu import entry
from oddsboard.screen.odds.figures import Figures
from oddsboard.screen.playback import Beat, Playback
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Cue, Page

BOARD = Text("The board. {places}.", "게임판. {places}.")
PLACE = Text("{name} is on {space}", "{name:은/는} {space}")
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
TURNING_UP = Text("The weapons are turned up…", "무기를 한 장씩 뒤집어요…")
SKIPPING = Text("The computers play it out…", "컴퓨터들이 끝까지 두는 중…")
LEDGER = Text("Ledger", "장부")
RICHEST_WINS = Text(
    "When the time is up, the richest player wins.", "시간이 끝나면 재산이 가장 많은 사람이 이겨요."
)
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

TURNING_A_CARD = 700
LAST_CALL = 3000

_ABOUT_THIS_LAND = (spaces.purchase, spaces.upgrade, duel.takeover)


class CityDrawing(Drawing[CityState]):
    symbols = ("oddsboard.city.screen", "art.svg")
    styles = (
        ("oddsboard.city.screen", "screen.css"),
        ("oddsboard.city.screen", "scenes.css"),
    )
    tips: ClassVar[Mapping[object, Text]] = {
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
    }

    def __init__(
        self, page: Page, playback: Playback[CityState], curtain: Curtain, figures: Figures, dialogs: Dialogs
    ) -> None:
        super().__init__(page, playback, curtain, figures, dialogs)
        self.clock = ClockFace(page, playback, dialogs)
        self.offers = Offers(page, playback, curtain, self.choice)
        self.keys = RealDice(page, playback)
        self.parts = self.clock, self.offers, self.keys
        self._turned = 0
        """How many cards of the duel on screen are face up."""
        self._was_last_round, self._calling_last_round = self.clock.last_round, False
        self._wealth: tuple[Update, dict[int, list[int]], Node] | None = None

    # What happens

    def animate(self, event: Any) -> Beat | None:
        if isinstance(event, moves.Fought):
            a_person_fights = any(seat in self.setup.people for seat in event.seats)
            turning = Beat(TURNING_A_CARD, peak=a_person_fights).brisk()
            for turned in range(1, 2 * len(event.cards[0]) + 1):
                self._turned = turned
                self.page.frame(turning.hold, [cues.sound("card")])
            self._turned += 1
        return beat(self.shown, event, self.page.language)

    def interlude(self, spoken: Callable[[Text], list[Cue]]) -> bool:
        begins = self.clock.last_round and not self._was_last_round
        self._was_last_round = self.clock.last_round
        if begins:
            self._calling_last_round = True
            self.page.frame(LAST_CALL, [cues.sound("doom"), *spoken(self.clock.last_call)])
            self._calling_last_round = False
        return begins

    def remark(self) -> Text | None:
        return drama.remark(self.playback.now.known, self.playback.event)

    def pick(self, space: int) -> bool:
        if picked := self.offers.pick(space):
            self.page.cue(cues.focus("confirm"))
        return picked

    @property
    def busy(self) -> bool:
        return self.clock.skipping

    def prompt(self) -> Text | None:
        event = self.playback.event
        if isinstance(event, moves.Fought) and self._turned <= 2 * len(event.cards[0]):
            return TURNING_UP
        if self._calling_last_round:
            return RICHEST_WINS
        if (seat := self.curtain.drawn_for) is not None:
            return words.PASS_DEVICE(name=self.names[seat])
        return SKIPPING if self.clock.skipping else None

    # The table

    @classmethod
    def picture(cls, setup: Setup, known: CityState, language: str) -> Node:
        return board.board(known, language, aria_label=_places(known, setup.names))

    @classmethod
    def spots(cls, known: CityState, seat: int | None) -> dict[int, Spot]:
        return {space: board.spot(known, space) for space in range(known.table.size)}

    @classmethod
    def explained(cls, known: CityState) -> list[tuple[Spot, tuple[Text, Text]]]:
        def does(number: int, kind: str) -> Text:
            if kind != LAND:
                return cards.what_it_does(kind, known.table.edition)
            return LAND_AT_FIRST(
                cost=known.written(known.cost(number)),
                toll=known.written(known.table.spaces[number].tolls[1]),
            )

        spaces = enumerate(known.table.spaces)
        return [
            (board.spot(known, number), (space.name, does(number, space.kind))) for number, space in spaces
        ]

    def board(self) -> Node:
        event = self.playback.event
        return board.board(
            self.shown,
            self.page.language,
            titles=self.offers.describe,
            control=partial(self.offers.space_control, targets=self.offers.targets()),
            blast=event.space if isinstance(event, moves.Fired) else None,
            role="group",
            aria_label=_places(self.shown, self.names),
        )

    def seats(self) -> Nodes:
        gangs = (
            accounts.glance(self.shown, seat, name, self.face(seat), self.figures.chip(seat))
            for seat, name in enumerate(self.names)
        )
        return [h("ul", gangs, class_=["gangs", len(self.names) > 4 and "many"])]

    def choices(self) -> Nodes:
        return self.offers.draw()

    def every_choice(self) -> Nodes:
        return [*map(self.offers.offer, self.playback.now.actions)]

    def real_dice(self, rolling: CityState) -> Nodes:
        return self.keys.draw()

    def timers(self) -> Nodes:
        return [self.clock.ticker()]

    def dice(self) -> Nodes:
        rolled = self.playback.latest(moves.Rolled)
        tumbling = rolled is not None and rolled is self.playback.event
        return [
            pieces.die(number, len(FACES), (tumbling and self.playback.cursor, nth), tumbling)
            for nth, number in enumerate(rolled.dice if rolled else (5, 2))
        ]

    def extras(self) -> Nodes:
        ledger = button([icon("notebook"), LEDGER], "open", "ledger")
        chart = self._wealth_chart() if self.shown.result and self.playback.live else None
        return [h("div", chart, ledger, class_="stack")]

    def _wealth_chart(self) -> Node:
        last = self.playback.feed.latest
        if self._wealth is None or self._wealth[0] is not last:
            wealth = accounts.wealth_by_turn(self.playback.feed)
            self._wealth = last, wealth, accounts.wealth_table(wealth, self.names, self.edition.currency)
        _, wealth, table = self._wealth
        plot = self.page.plot(
            "wealth", id(wealth), partial(accounts.wealth_plot, wealth, self.names, self.page.language)
        )
        return h("section", h("h2", words.WEALTH_OVER_TIME), plot, table, class_="card wealth")

    def menu_entries(self) -> Nodes:
        return entry("notebook", LEDGER, "open", "ledger"), entry("clock", words.CLOCK, "clock")

    # Scenes

    @property
    def decided_in_scene(self) -> bool:
        phase = self.playback.now.phase
        in_scene = self.curtain.drawn_for is not None or phase in (spaces.workshop, duel.attack, duel.defence)
        return self.playback.deciding and in_scene

    def scene(self) -> Node:
        shown, event = self.shown, self.playback.event
        if shown.result:
            return scenes.ending(shown, self.names)
        if self._calling_last_round:
            return scenes.last_round(shown, self.names, self.clock.last_call)
        if isinstance(event, moves.Bankrupt):
            return scenes.bankruptcy(shown, event, self.names)
        if (seat := self.curtain.drawn_for) is not None:
            return scenes.curtain(seat, self.names[seat], may_refuse=not self.curtain.must_look)
        if isinstance(event, moves.Fought):
            return scenes.showdown(shown, event, self.names, self._turned, self._meter(event))
        if isinstance(event, moves.Challenged) or (
            event is None and shown.phase in (duel.attack, duel.defence)
        ):
            return scenes.stand_off(shown, self.names, self.playback.viewer, self._meter(None))
        if self.playback.deciding and shown.phase is spaces.workshop:
            parts = h("div", map(self.offers.offer, self.playback.now.actions), class_="shelf")
            return scenes.scene(parts, self._own_hand(), kind="workshop")
        middle = h(
            "div",
            self.clock.draw(),
            self._on_show(),
            self.clock.skip_button() or self._own_hand(),
            class_="downtown",
            id="bank",
        )
        return h("div", middle, class_="scene open", key="open")

    def _meter(self, fight: moves.Fought | None) -> Node | None:
        return drama.duel_meter(self.shown, self.names, fight, self._turned) if self.figures.are_on else None

    def _on_show(self) -> Node:
        """The card that matters now, or else the city's sign."""
        shown, event = self.shown, self.playback.event
        if isinstance(event, moves.CardDrawn):
            return cards.chance_card(event.card, self.edition)
        if (picked := self.offers.picked) is not None:
            return cards.deed(shown, picked, self.names)
        if self.playback.deciding and shown.phase in _ABOUT_THIS_LAND:
            return cards.deed(shown, shown.places[shown.current], self.names)
        if self.playback.deciding and shown.phase is spaces.toll:
            owner = duel.owner(shown)
            parts = [cards.fits(part, self.edition) for part in shown.parts[owner]]
            spare = bool(parts) and h("small", WITH_PARTS(parts=parts))
            return h("div", self.hand(owner), spare, class_="rival", key="rival")
        return h("p", self.edition.title, class_="neon", aria_hidden=True, key="sign")

    def hand(self, seat: int) -> Node:
        name = self.names[seat]
        title = h("small", pieces.badge(seat), h("span", words.WEAPONS_OF(name=name)))
        hand = cards.hand_of(self.shown, seat, name)
        return h("div", title, hand, class_="held", data_send=message("open", "player", seat))

    def _own_hand(self) -> Node:
        seat = self.playback.viewer
        hand = seat is not None and seat not in self.shown.out and self.hand(seat)
        return h("div", hand, self._peek_button(self.shown.actor if seat is None else seat), class_="own")

    def _peek_button(self, seat: int) -> Node | None:
        if self.curtain.must_look or not self.curtain.may_peek(seat) or seat in self.shown.out:
            return None
        if self.playback.viewer == seat:
            return button(HIDE, "veil", key="peek")
        return button(PEEK(name=self.names[seat]), "peek", seat, key="peek")

    # Dialogs

    def space_dialog(self, space: int) -> Node:
        about = self.edition.spaces[space].kind == LAND and h("p", ABOUT_LAND)
        return dialog(DEED, cards.deed(self.shown, space, self.names), about, close=CLOSE, key="space")

    def player_dialog(self, seat: int) -> Node:
        name = self.names[seat]
        held = accounts.holdings(self.shown, seat, name)
        return dialog(
            [pieces.badge(seat), " ", name], held, self._peek_button(seat), close=CLOSE, key="player"
        )

    def ledger_dialog(self) -> Node:
        ledger = accounts.ledger(self.playback.log, self.shown, self.names)
        return dialog(LEDGER, ledger, close=CLOSE, key="ledger", class_="wide ledger")


def _places(known: CityState, names: Sequence[Text]) -> Text:
    spaces = known.table.spaces
    return BOARD(places=[PLACE(name=names[s], space=spaces[known.places[s]].name) for s in known.standing])
