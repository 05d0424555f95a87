"""How Jumanji looks: its players, its choices, its beats and its dialogs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from oddsboard.engine.moves import Roll
from oddsboard.engine.state import OUT_OF_TURNS, Ended
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.jumanji import moves, rules, words
from oddsboard.jumanji.edition import BLANK, CENTRE, CURSE, JUNGLE, RHINO, START
from oddsboard.jumanji.screen import board, drama, scenes
from oddsboard.jumanji.screen.search import SearchScene
from oddsboard.jumanji.state import JumanjiState
from oddsboard.screen import look
from oddsboard.screen.dialogs import CLOSE
from oddsboard.screen.look import Look, Scene
from oddsboard.screen.playback import Beat
from oddsboard.screen.words import ROLL
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.board_picture import PACE, hopping_time
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.data import Choice, Face, Player
from oddsboard_widgets.html import Node, button, h

Moment = look.Moment[JumanjiState]

LEADS_TO = Text("{number} ahead: {space}", "{number}칸 앞: {space}")
STAYS_ON = Text("You stay: {space}", "제자리: {space}")
FREES = Text("{leads}, free of the rhino", "{leads}, 코뿔소 탈출")
STILL_BLOCKED = Text("{leads}, still blocked", "{leads}, 계속 막힘")
WINS_THE_GAME = Text("Into the centre: you win!", "가운데 도착, 승리!")
WAY_AHEAD = Text("The spaces ahead", "앞에 놓인 칸")
LEAVE_RHINO = Text("Leave it", "그대로 두기")
TO_GO = Text("{count} to go", "{count}칸 남음")
IS_BLOCKED = Text("blocked by the rhino", "코뿔소에 막힘")
DOOM_COUNT = Text("Doom {filled}/{slots}", "파멸 {filled}/{slots}")
SPACES = Text("Kinds of space", "칸의 종류")
BLANK_DOES = Text(
    "Draw a card, and the others search for its item. If they all find it, they advance by its secret number. "
    "If not, you fall back that far and doom draws near.",
    "카드를 뽑고, 동료들이 그 아이템을 찾아요. 모두 찾으면 동료들이 비밀 숫자만큼 나아가요. "
    "한 명이라도 못 찾으면 내가 그만큼 물러나고 파멸이 다가와요.",
)
CURSE_DOES = Text(
    "A curse! The others roll in turn. Each roll that is not 5 or 8 drags the cursed pawn back one space.",
    "저주예요! 동료들이 돌아가며 굴리고, 5나 8이 아닐 때마다 저주받은 말이 한 칸씩 물러나요.",
)
JUNGLE_DOES = Text(
    "Draw a card, and everyone searches. If all find the item, all advance. "
    "If not, the card goes on the doom grid and you must draw again.",
    "카드를 뽑고 모두가 찾아요. 모두 찾으면 다 함께 나아가요. 못 찾으면 카드를 파멸의 칸에 놓고 다시 뽑아야 해요.",
)
RHINO_DOES = Text(
    "You may send the rhino to block another player. They cannot advance until they roll an even number.",
    "코뿔소를 보내 다른 사람을 가로막을 수 있어요. 막힌 사람은 짝수를 굴려야 나아가요.",
)
START_DOES = Text(
    "A pawn's path begins here. This space asks nothing of you.",
    "길이 시작되는 곳이에요. 여기서는 아무 일도 없어요.",
)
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

_DOES = {
    BLANK: BLANK_DOES,
    CURSE: CURSE_DOES,
    JUNGLE: JUNGLE_DOES,
    RHINO: RHINO_DOES,
    START: START_DOES,
    CENTRE: CENTRE_DOES,
}


# What happens


def beats(moment: Moment) -> Iterator[Beat]:
    shown, search = moment.shown, moment.part(SearchScene)
    match event := moment.event:
        case moves.Rolled(seat, number):
            yield Beat(700, [cues.sound("dice")], peak=number == shown.steps_left(seat), throws=True)
        case moves.RolledTwo(seat, dice):
            yield Beat(700, [cues.sound("dice")], peak=shown.steps_left(seat) in dice, throws=True)
        case moves.Kept():
            shown.dice = ()
            yield Beat(400)
        case moves.Moved(_, start, end) if start != end:
            yield _walk(moment, event)
        case moves.RhinoSent(_, target):
            shown.blocked = target
            yield Beat(1100, [cues.sound("stomp")], peak=target in moment.setup.people, pace=200, leaps=True)
        case moves.RhinoEscaped():
            shown.blocked = None
            yield Beat(800, [cues.sound("good")], pace=200, leaps=True)
        case moves.CardDrawn(seat, card, in_the_jungle):
            shown.card, shown.searchers = card, shown.table.searchers(seat, in_the_jungle)
            to_be_searched = moment.feed.latest.phase is rules.sand and not moment.replaying
            yield Beat(400 if to_be_searched else 1300, [cues.sound("card")], peak=search.slots_left == 1)
        case moves.Searched():
            shown.card = None
            yield search.beat(event)
        case moves.Doomed(card):
            shown.doom += (card,)
            yield Beat(1100, [cues.sound("doom")], peak=search.slots_left <= scenes.NEAR_DOOM)
        case moves.Cursed() | moves.Blocked() | moves.Overshot():
            yield Beat(900, [cues.sound("bad")])
        case moves.CurseEnded() | moves.RhinoLeft():
            yield Beat(700)
        case Ended(winners):
            yield Beat(200, [cues.sound("win" if winners else "bad")])


def _walk(moment: Moment, move: moves.Moved) -> Beat:
    """Pawns that move for one search set off almost together."""
    moment.shown.place(move.seat, move.end)
    events = moment.log[-1].step.events
    following = events[events.index(move) + 1 :]
    is_followed = bool(following) and isinstance(following[0], moves.Moved)
    hold = PACE if is_followed else hopping_time(abs(move.end - move.start)) + 90
    wins = move.end == moment.shown.table.centre
    return Beat(hold + 500 * wins, peak=wins, pace=PACE)


def dice(moment: Moment) -> list[Face]:
    rolled = moment.latest(moves.Rolled | moves.RolledTwo)
    if rolled is None:
        return [Face(None, len(rules.NUMBER_DIE))] * (1 + moment.edition.pathfinder)
    numbers = rolled.dice if isinstance(rolled, moves.RolledTwo) else [rolled.number]
    return [Face(number, len(rules.NUMBER_DIE)) for number in numbers]


def scene(moment: Moment) -> Scene | None:
    shown, search = moment.shown, moment.part(SearchScene)
    if shown.result and shown.result.reason == OUT_OF_TURNS:
        return None
    if shown.result:
        return Scene(scenes.ending(shown.result.winners, wording_of(moment.setup).outcome(shown)))
    if shown.card is not None or isinstance(moment.event, moves.Searched):
        return Scene(search.scene(), search.is_raced_here)
    return None


# The table


def player(moment: Moment, seat: int) -> Player:
    shown = moment.shown
    blocked = h("span", board.picture("rhino"), h("span", IS_BLOCKED, class_="sr-only"), class_="rhino")
    return Player(
        moment.names[seat],
        TO_GO(count=shown.steps_left(seat)),
        signs=[blocked] if shown.blocked == seat else [],
        progress=shown.positions[seat] / shown.table.centre,
        current=seat == shown.current,
    )


@cache
def _doom_grid(filled: int, slots: int) -> Node:
    grid = (
        h(
            "span",
            n < filled and board.picture("skull"),
            class_=["slot", n < filled and "filled"],
            key=f"{n} {n < filled}",
        )
        for n in range(slots)
    )
    content = h("b", DOOM_COUNT(filled=filled, slots=slots)), h("span", grid, class_="slots")
    return button(content, "open", "doom", class_=["doom", slots - filled <= scenes.NEAR_DOOM and "near"])


@cache
def _legend() -> Node:
    kinds = (
        button([_space_picture(kind), words.SPACES[kind]], "open", "kind", kind, class_="quiet")
        for kind in (BLANK, CURSE, JUNGLE, RHINO)
    )
    return h("div", kinds, class_="legend", role="group", aria_label=SPACES)


def _more(moment: Moment) -> list[Node | None]:
    """The chant stays until the first roll."""
    has_begun = moment.setup.arranged or moment.latest(moves.Rolled | moves.RolledTwo)
    return [_legend(), None if has_begun else scenes.chant()]


# Choices


def choice(moment: Moment, move: Any) -> Choice:
    match move:
        case Roll():
            return Choice(move, ROLL, look="primary big")
        case moves.KeepDie():
            return _keeping(moment.shown, move)
        case moves.SendRhino(seat):
            return Choice(move, [pieces.badge(seat), h("span", words.BLOCK(name=moment.names[seat]))])
        case moves.Throws():
            return Choice(move, look="in-scene")
        case _ if moment.now.phase is rules.rhino:
            return Choice(move, LEAVE_RHINO)
        case _ if moment.now.phase is rules.search_by_hand:
            is_found = move == moves.FOUND
            return Choice(
                move, words.FOUND if is_found else words.NOT_FOUND, look="primary big" if is_found else "big"
            )
    return Choice(move, look="key big")


def _keeping(shown: JumanjiState, action: moves.KeepDie) -> Choice:
    """A die says where it leads, past any taken space, and whether it frees a pawn from the rhino."""
    seat, moved = shown.current, shown.copy()
    moved.apply(action)
    kind, steps = moved.space(seat), moved.positions[seat] - shown.positions[seat]
    leads = (LEADS_TO if steps else STAYS_ON)(number=steps, space=words.SPACES[kind])
    if moved.result:
        leads = WINS_THE_GAME
    elif shown.blocked == seat:
        leads = (STILL_BLOCKED if moved.blocked == seat else FREES)(leads=leads)
    return Choice(action, [_space_picture(kind, seat), words.KEEP(number=action.number)], leads, look="keep")


def _way_ahead(moment: Moment) -> Node | None:
    """The spaces that the die can reach, again at full size, as a phone's board has small ones."""
    shown, seat = moment.shown, moment.shown.current
    if shown.phase is not rules.turn:
        return None
    kinds = moment.edition.spaces[shown.positions[seat] + 1 :][: len(rules.NUMBER_DIE)]
    spaces = (_ahead(number, kind, seat) for number, kind in enumerate(kinds, 1))
    return h(
        "div", spaces, role="group", aria_label=WAY_AHEAD, class_="way-ahead", style=pieces.seat_style(seat)
    )


@cache
def _ahead(number: int, kind: str, seat: int) -> Node:
    said = h("span", LEADS_TO(number=number, space=words.SPACES[kind]), class_="sr-only")
    content = _space_picture(kind, seat), h("b", number, aria_hidden=True), said
    return button(content, "open", "kind", kind, class_="quiet")


# Dialogs


def _kind_dialog(moment: Moment, kind: str) -> Node:
    title, does = words.SPACES[kind], _DOES[kind]
    picture = kind in (BLANK, CURSE, JUNGLE, RHINO) and _space_picture(kind)
    return dialog(title, h("div", picture, h("p", does), class_="explains"), close=CLOSE, key="space")


def _doom_dialog(moment: Moment) -> Node:
    cards = (scenes.decoder(card, moment.edition) for card in moment.shown.doom)
    return dialog(DOOM_GRID, h("p", DOOM_DOES), cards, close=CLOSE, key="doom")


def explained(known: JumanjiState) -> dict[str, tuple[Text, Text]]:
    spaces = list(enumerate((words.SPACES[kind], _DOES[kind]) for kind in known.table.edition.spaces))
    return {board.on_trail(seat, step): about for seat in range(known.seats) for step, about in spaces}


def _space_picture(kind: str, seat: int = 2) -> Node:
    return h(
        "svg",
        board.space(kind, seat),
        viewBox="-20 -20 40 40",
        aria_hidden=True,
        font_weight=700,
        text_anchor="middle",
    )


LOOK = Look(
    position=board.position,
    player=player,
    beats=beats,
    choice=choice,
    dice=dice,
    scene=scene,
    css_class="jumanji",
    styles=[("oddsboard.jumanji.screen", "screen.css")],
    symbols=("oddsboard.jumanji.screen", "art.svg"),
    remark=lambda moment: drama.remark(moment.now.known, moment.log),
    explained=explained,
    panels={
        "seats": lambda moment: _doom_grid(len(moment.shown.doom), moment.edition.doom_slots),
        "choices": _way_ahead,
        "more": _more,
    },
    dialogs={
        "space": lambda moment, step: _kind_dialog(moment, moment.edition.spaces[step]),
        "kind": _kind_dialog,
        "doom": _doom_dialog,
    },
    tips={
        rules.turn: TIP_ROLL,
        rules.keep_die: TIP_KEEP,
        rules.rhino: RHINO_DOES,
        moves.CardDrawn: TIP_CARD,
        moves.Cursed: CURSE_DOES,
        moves.RhinoSent: TIP_BLOCKED,
        moves.Doomed: DOOM_DOES,
        moves.Overshot: CENTRE_DOES,
    },
    parts=lambda screen: [SearchScene(screen, screen.playback, screen.figures)],
)
