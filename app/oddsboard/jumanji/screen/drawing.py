"""Jumanji's pieces of a screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from oddsboard.engine.moves import Roll
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import OUT_OF_TURNS, Ended
from oddsboard.engine.text import Text
from oddsboard.jumanji import moves, rules, words
from oddsboard.jumanji.edition import BLANK, CENTRE, CURSE, JUNGLE, RHINO, START
from oddsboard.jumanji.screen import board, drama, scenes
from oddsboard.jumanji.screen.search import SearchScene
from oddsboard.jumanji.state import JumanjiState
from oddsboard.screen.curtain import Curtain
from oddsboard.screen.dialogs import CLOSE, Dialogs
from oddsboard.screen.drawing import Drawing, Nodes
from oddsboard.screen.marks import Spot
from oddsboard.screen.odds.figures import Figures
from oddsboard.screen.playback import Beat, Playback
from oddsboard.screen.words import ROLL
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.page import Page
from oddsboard_widgets.pieces import seat_style

LEADS_TO = Text("{number} ahead: {space}", "{number}칸 앞: {space}")
STAYS_ON = Text("You stay: {space}", "제자리: {space}")
WAY_AHEAD = Text("The spaces ahead", "앞에 놓인 칸")
LEAVE_RHINO = Text("Leave it", "그대로 두기")
BOARD = Text("The jungle board. {places}.", "정글 게임판. {places}.")
PLACE = Text("{name} is {count} {count:space|spaces} from the centre", "{name:은/는} 가운데까지 {count}칸")
TO_GO = Text("{count} to go", "{count}칸 남음")
IS_BLOCKED = Text("blocked by the rhino", "코뿔소에 막힘")
DOOM_COUNT = Text("Doom {filled}/{slots}", "파멸 {filled}/{slots}")
SPACES = Text("Kinds of space", "칸의 종류")
BLANK_SPACE = Text("Blank", "빈칸")
BLANK_DOES = Text(
    "Draw a card, and the others search for its item. If they all find it, they advance by its secret number. "
    "If not, you fall back that far and doom draws near.",
    "카드를 뽑고, 동료들이 그 아이템을 찾아요. 모두 찾으면 동료들이 비밀 숫자만큼 나아가요. "
    "한 명이라도 못 찾으면 내가 그만큼 물러나고 파멸이 다가와요.",
)
CURSE_SPACE = Text("5 or 8", "5 아니면 8")
CURSE_DOES = Text(
    "A curse! The others roll in turn. Each roll that is not 5 or 8 drags the cursed pawn back one space.",
    "저주예요! 동료들이 돌아가며 굴리고, 5나 8이 아닐 때마다 저주받은 말이 한 칸씩 물러나요.",
)
JUNGLE_SPACE = Text("Jungle", "정글")
JUNGLE_DOES = Text(
    "Draw a card, and everyone searches. If all find the item, all advance. "
    "If not, the card goes on the doom grid and you must draw again.",
    "카드를 뽑고 모두가 찾아요. 모두 찾으면 다 함께 나아가요. 못 찾으면 카드를 파멸의 칸에 놓고 다시 뽑아야 해요.",
)
RHINO_SPACE = Text("Rhino", "코뿔소")
RHINO_DOES = Text(
    "You may send the rhino to block another player. They cannot advance until they roll an even number.",
    "코뿔소를 보내 다른 사람을 가로막을 수 있어요. 막힌 사람은 짝수를 굴려야 나아가요.",
)
START_SPACE = Text("Start", "출발 칸")
START_DOES = Text(
    "A pawn's path begins here. This space asks nothing of you.",
    "길이 시작되는 곳이에요. 여기서는 아무 일도 없어요.",
)
CENTRE_SPACE = Text("The centre", "가운데 칸")
CENTRE_DOES = Text(
    "The first pawn in the centre wins. It takes an exact count: with too high a number, the pawn stays.",
    "가운데에 먼저 닿는 말이 이겨요. 수가 딱 맞아야 하고, 너무 크면 제자리에 머물러요.",
)
DOOM_GRID = Text("The doom grid", "파멸의 칸")
DOOM_DOES = Text(
    "Each failed search puts its card on the doom grid. When the grid is full, everyone loses.",
    "찾기에 실패할 때마다 그 카드가 파멸의 칸에 놓여요. 칸이 다 차면 모두가 져요.",
)
TIP_ROLL = Text(
    "Follow your colour to the green gem, and get there first. Tap any space to see what it does.",
    "내 색깔 길을 따라 초록 보석에 가장 먼저 가세요. 칸을 누르면 무슨 칸인지 알려 줘요.",
)
TIP_KEEP = Text(
    "The higher die is not always the better one. Look at where each would take you.",
    "큰 눈이 늘 좋은 것은 아니에요. 어느 칸에 서게 되는지 살펴보세요.",
)
TIP_CARD = Text(
    "Searchers throw their picture dice for the card's item. If all of them find it, they move forward.",
    "찾는 사람들은 그림 주사위를 던져 카드의 아이템을 찾아요. 모두 찾으면 찾은 사람들이 나아가요.",
)
TIP_BLOCKED = Text(
    "A blocked pawn cannot advance until its player rolls even, or the rhino is sent elsewhere.",
    "막힌 말은 짝수를 굴리거나 코뿔소가 다른 곳으로 가야 나아갈 수 있어요.",
)

HOP = 110

_SPACES = {
    BLANK: (BLANK_SPACE, BLANK_DOES),
    CURSE: (CURSE_SPACE, CURSE_DOES),
    JUNGLE: (JUNGLE_SPACE, JUNGLE_DOES),
    RHINO: (RHINO_SPACE, RHINO_DOES),
    START: (START_SPACE, START_DOES),
    CENTRE: (CENTRE_SPACE, CENTRE_DOES),
}


class JumanjiDrawing(Drawing[JumanjiState]):
    symbols = ("oddsboard.jumanji.screen", "art.svg")
    styles = (("oddsboard.jumanji.screen", "screen.css"),)
    tips: ClassVar[Mapping[object, Text]] = {
        rules.turn: TIP_ROLL,
        rules.keep_die: TIP_KEEP,
        rules.rhino: RHINO_DOES,
        moves.CardDrawn: TIP_CARD,
        moves.Cursed: CURSE_DOES,
        moves.RhinoSent: TIP_BLOCKED,
        moves.Doomed: DOOM_DOES,
        moves.Overshot: CENTRE_DOES,
    }

    def __init__(
        self,
        page: Page,
        playback: Playback[JumanjiState],
        curtain: Curtain,
        figures: Figures,
        dialogs: Dialogs,
    ) -> None:
        super().__init__(page, playback, curtain, figures, dialogs)
        self.search = SearchScene(page, playback, figures)
        self.parts = [self.search]

    # Events

    def animate(self, event: Any) -> Beat | None:
        shown, slots_left = self.shown, self.search.slots_left
        match event:
            case moves.Rolled(seat, number):
                return Beat(700, [cues.sound("dice")], peak=number == shown.steps_left(seat))
            case moves.RolledTwo(seat, dice):
                return Beat(700, [cues.sound("dice")], peak=shown.steps_left(seat) in dice)
            case moves.Kept():
                shown.dice = ()
                return Beat(400)
            case moves.Moved(_, start, end) if start != end:
                return self._walk(event)
            case moves.RhinoSent(_, target):
                shown.blocked = target
                return Beat(1100, [cues.sound("stomp")], peak=target in self.setup.people)
            case moves.RhinoEscaped():
                shown.blocked = None
                return Beat(800, [cues.sound("good")])
            case moves.CardDrawn(_, card):
                shown.card = card
                to_be_searched = self.playback.feed.latest.phase is rules.sand and not self.playback.replaying
                return Beat(400 if to_be_searched else 1300, [cues.sound("card")], peak=slots_left == 1)
            case moves.Searched():
                shown.card = None
                return self.search.beat(event)
            case moves.Doomed(card):
                shown.doom += (card,)
                return Beat(1100, [cues.sound("doom")], peak=self.search.slots_left <= scenes.NEAR_DOOM)
            case moves.Cursed() | moves.Blocked() | moves.Overshot():
                return Beat(900, [cues.sound("bad")])
            case moves.CurseEnded() | moves.RhinoLeft():
                return Beat(700)
            case Ended(winners):
                return Beat(200, [cues.sound("win" if winners else "bad")])
        return None

    def _walk(self, move: moves.Moved) -> Beat:
        """Pawns that move for one search set off almost together."""
        shown, events = self.shown, self.playback.log[-1].step.events
        shown.place(move.seat, move.end)
        way = 1 if move.end > move.start else -1
        points = [board.point_of(shown, move.seat, step) for step in range(move.start, move.end + way, way)]
        time = HOP * min(len(points) - 1, 8)
        following = events[events.index(move) + 1 :]
        hold = HOP if following and isinstance(following[0], moves.Moved) else time + 150
        wins = move.end == shown.table.centre
        return Beat(hold + 500 * wins, [cues.walk(f"pawn-{move.seat}", points, time)], peak=wins)

    # Words

    def remark(self) -> Text | None:
        return drama.remark(self.playback.now.known, self.playback.log)

    def prompt(self) -> Text | None:
        return self.search.prompt()

    # The table

    @classmethod
    def picture(cls, setup: Setup, known: JumanjiState, language: str) -> Node:
        places = [PLACE(name=name, count=known.steps_left(seat)) for seat, name in enumerate(setup.names)]
        return board.board(known, role="img", aria_label=BOARD(places=places))

    @classmethod
    def spots(cls, known: JumanjiState, seat: int | None) -> dict[int, Spot]:
        walker = known.current if seat is None else seat
        points = (board.point_of(known, walker, step) for step in range(known.table.centre + 1))
        return {
            step: Spot(x - 15, y - 15, 30, 30, 15, board.beside(known, walker, step))
            for step, (x, y) in enumerate(points)
        }

    @classmethod
    def explained(cls, known: JumanjiState) -> list[tuple[Spot, tuple[Text, Text]]]:
        kinds = known.table.edition.spaces
        paths = (cls.spots(known, seat) for seat in range(known.seats))
        return [(spot, _SPACES[kinds[step]]) for path in paths for step, spot in path.items()]

    def seats(self) -> Nodes:
        shown, slots = self.shown, self.edition.doom_slots
        filled = len(shown.doom)
        grid = [
            h(
                "span",
                n < filled and board.picture("skull"),
                class_=["slot", n < filled and "filled"],
                key=f"{n} {n < filled}",
            )
            for n in range(slots)
        ]
        count = DOOM_COUNT(filled=filled, slots=slots)
        near = slots - filled <= scenes.NEAR_DOOM and "near"
        doom = button([h("b", count), h("span", grid, class_="slots")], "open", "doom", class_=["doom", near])
        return h("ul", map(self._seat, range(shown.seats)), class_="party"), doom

    def _seat(self, seat: int) -> Node:
        shown = self.shown
        blocked = shown.blocked == seat and (
            board.picture("rhino"),
            h("span", IS_BLOCKED, class_="sr-only"),
        )
        return h(
            "li",
            pieces.badge(seat),
            h("b", self.face(seat), self.names[seat]),
            h("small", TO_GO(count=shown.steps_left(seat)), blocked),
            self.figures.chip(seat),
            style=f"{seat_style(seat)}; --gone: {shown.positions[seat] / shown.table.centre:.0%}",
            aria_current=seat == shown.current,
        )

    def _last_roll(self) -> moves.Rolled | moves.RolledTwo | None:
        events = (line.event for line in reversed(self.playback.log))
        return next((event for event in events if isinstance(event, moves.Rolled | moves.RolledTwo)), None)

    def dice(self) -> Nodes:
        rolled = self._last_roll()
        tumbling = rolled is not None and rolled is self.playback.event
        numbers: Sequence[int | None] = [None] * (1 + self.edition.pathfinder)
        if rolled:
            numbers = rolled.dice if isinstance(rolled, moves.RolledTwo) else [rolled.number]
        return [
            pieces.die(number, len(rules.NUMBER_DIE), (tumbling and self.playback.cursor, nth), tumbling)
            for nth, number in enumerate(numbers)
        ]

    def choices(self) -> Nodes:
        now = self.playback.now
        if now.phase is rules.rhino:
            return [self._rhino_choice(action) for action in now.actions]
        if now.phase is rules.keep_die:
            return [self._die_choice(action) for action in now.actions]
        if now.phase is rules.sand:
            return []
        return self.choice(Roll(), ROLL, class_="primary big"), self._way_ahead()

    def _way_ahead(self) -> Node | None:
        """The spaces that the die can reach, again at full size, as a phone's board has small ones."""
        shown = self.shown
        if shown.phase is not rules.turn:
            return None
        kinds = self.edition.spaces[shown.positions[shown.current] + 1 :][: len(rules.NUMBER_DIE)]
        spaces = (
            button(
                [
                    _space_picture(kind, shown.current),
                    h("b", number, aria_hidden=True),
                    h("span", LEADS_TO(number=number, space=_SPACES[kind][0]), class_="sr-only"),
                ],
                "open",
                "kind",
                kind,
                class_="quiet",
            )
            for number, kind in enumerate(kinds, 1)
        )
        colour = seat_style(shown.current)
        return h("div", spaces, role="group", aria_label=WAY_AHEAD, class_="way-ahead", style=colour)

    def _die_choice(self, action: Any) -> Node:
        """The button that keeps a die. It says where the die leads, past any taken space."""
        seat, moved = self.shown.current, self.shown.copy()
        moved.apply(action)
        kind, steps = moved.space(seat), moved.positions[seat] - self.shown.positions[seat]
        leads = (LEADS_TO if steps else STAYS_ON)(number=steps, space=_SPACES[kind][0])
        label = [_space_picture(kind, seat), words.KEEP(number=action.number), h("small", leads)]
        return self.choice(action, label, class_="keep")

    def _rhino_choice(self, action: Any) -> Node:
        if isinstance(action, moves.SendRhino):
            return self.choice(action, [pieces.badge(action.seat), words.BLOCK(name=self.names[action.seat])])
        return self.choice(action, LEAVE_RHINO)

    def real_dice(self, rolling: JumanjiState) -> Nodes:
        if rolling.phase is not rules.search_by_hand:
            return super().real_dice(rolling)
        found = self.choice(moves.FOUND, words.FOUND, class_="primary big")
        return found, self.choice(moves.NOT_FOUND, words.NOT_FOUND, class_="big")

    def extras(self) -> Nodes:
        kinds = (
            button([_space_picture(kind), _SPACES[kind][0]], "open", "kind", kind, class_="quiet")
            for kind in (BLANK, CURSE, JUNGLE, RHINO)
        )
        return [h("div", kinds, class_="legend", role="group", aria_label=SPACES)]

    def space_dialog(self, step: int) -> Node:
        return self.kind_dialog(self.edition.spaces[step])

    def kind_dialog(self, kind: str) -> Node:
        title, does = _SPACES[kind]
        picture = kind in (BLANK, CURSE, JUNGLE, RHINO) and _space_picture(kind)
        return dialog(title, h("div", picture, h("p", does), class_="explains"), close=CLOSE, key="space")

    def doom_dialog(self) -> Node:
        cards = (scenes.decoder(card, self.edition) for card in self.shown.doom)
        return dialog(DOOM_GRID, h("p", DOOM_DOES), cards, close=CLOSE, key="doom")

    # Scenes

    @property
    def decided_in_scene(self) -> bool:
        return self.search.is_raced_here

    def scene(self) -> Node | None:
        shown, event = self.shown, self.playback.event
        if shown.result and shown.result.reason == OUT_OF_TURNS:
            return None
        if shown.result:
            return scenes.ending(shown.result.winners, self.playback.wording.outcome(shown))
        if shown.card is not None or isinstance(event, moves.Searched):
            return self.search.scene()
        return scenes.chant() if not self._last_roll() and not self.setup.arranged else None


def _space_picture(kind: str, seat: int = 2) -> Node:
    return h(
        "svg",
        board.space(kind, seat),
        viewBox="-20 -20 40 40",
        aria_hidden=True,
        font_weight=700,
        text_anchor="middle",
    )
