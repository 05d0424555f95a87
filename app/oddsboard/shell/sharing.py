"""What the share dialog shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.shell import by_link, words
from oddsboard.shell.bridge import markup_in_both
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import links
from oddsboard_widgets.qr import qr_code

SHARE_POSITION = Text("Share this game", "이 게임 공유하기")
ABOUT_POSITION = Text(
    "Whoever opens this link can step through the game, and play on from it.",
    "링크를 연 사람은 게임을 한 수씩 돌려 보고, 이어서 할 수 있어요.",
)
SHARE_TURN = Text("Send this link to {name}", "{name}에게 이 링크를 보내세요")
ABOUT_TURN = Text(
    "{name} opens it, sees what has happened, plays, and sends a link on.",
    "{name:이/가} 링크를 열면 그동안의 진행을 보고, 자기 차례를 둔 뒤 다음 링크를 보내요.",
)
STILL_HERE = Text("It is still your move", "아직 내가 할 일이 남았어요")
ABOUT_STILL_HERE = Text(
    "Play on until the game waits for someone else. This link only takes your own seat to another device.",
    "다른 사람 차례가 될 때까지 진행하세요. 이 링크로는 내 자리를 다른 기기로 옮길 수만 있어요.",
)
SHARE_ENDING = Text("Send the ending to the others", "다른 사람들에게 결말을 보내세요")
LOOK_AT_GAME = Text("Have a look at this game of {game}.", "이 {game} 게임 한번 보세요.")
YOUR_TURN = Text("{name}, it is your turn in {game}.", "{game}: {name} 차례예요.")
SEE_ENDING = Text("See how our game of {game} ended.", "우리 {game} 게임의 결말을 보세요.")
I_AM = Text("I am {name}", "나는 {name}")
SHARE_EDITION = Text("Share this edition", "이 에디션 공유하기")
ABOUT_EDITION = Text(
    "This link opens the set-up screen, with this board and these amounts chosen.",
    "링크를 열면 이 게임판과 숫자를 고른 채로 게임 준비 화면이 나와요.",
)
TRY_EDITION = Text("Try this edition: {game}.", "이 에디션으로 해 보세요: {game}")

Offer = dict[str, Any]
"""A link and the words round it, as `share.js` describes them."""


def offer(saved: SavedGame, address_of: Callable[[str], str]) -> Offer:
    """The link to this game."""
    match, names = saved.match, saved.match.setup.names
    game = wording_of(match.setup).title
    seat = None if saved.seat is None else by_link.receiver(match)
    if seat is None:
        said = SHARE_POSITION, ABOUT_POSITION, LOOK_AT_GAME(game=game)
    elif by_link.addressee(match) is None:
        said = SHARE_ENDING, ABOUT_POSITION, SEE_ENDING(game=game)
    elif seat == saved.seat:
        said = STILL_HERE, ABOUT_STILL_HERE, YOUR_TURN(name=names[seat], game=game)
    else:
        name = names[seat]
        said = SHARE_TURN(name=name), ABOUT_TURN(name=name), YOUR_TURN(name=name, game=game)
    could_link = seat is None and not match.state.result and len(match.setup.people) > 1
    people = [{"seat": n, "label": I_AM(name=names[n])} for n in match.setup.people if could_link]
    return link_offer(*said, address_of(saved.route(seat))) | {"game": {"seat": seat, "people": people}}


def edition_offer(table: Setup, address_of: Callable[[str], str]) -> Offer:
    """The link to the set-up screen, with this table's edition."""
    message = TRY_EDITION(game=wording_of(table).title)
    return link_offer(SHARE_EDITION, ABOUT_EDITION, message, address_of(links.edition_route(table)))


def link_offer(title: Text, about: Text, message: Text, address: str) -> Offer:
    code = qr_code(address, words.QR_CODE)
    qr = code and markup_in_both(code)
    return {"title": title, "about": about, "message": message, "address": address, "qr": qr}
