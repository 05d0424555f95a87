"""What the share dialog shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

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
SHARE_ENDING = Text("Send the ending to the others", "다른 사람들에게 결말을 보내세요")
LOOK_AT_GAME = Text("Have a look at this game of {game}.", "이 {game} 게임 한번 보세요.")
YOUR_TURN = Text("{name}, it is your turn in {game}.", "{game}: {name} 차례예요.")
SEE_ENDING = Text("See how our game of {game} ended.", "우리 {game} 게임의 결말을 보세요.")
I_AM = Text("I am {name}", "나는 {name}")


def offer(saved: SavedGame, address_of: Callable[[str], str]) -> dict[str, Any]:
    """The link to this game, and the words round it: an `Offer` of `share.js`."""
    match, linked = saved.match, saved.seat is not None
    names, people = match.setup.names, match.setup.people
    title, about = SHARE_POSITION, ABOUT_POSITION
    game = wording_of(match.setup).title
    message = LOOK_AT_GAME(game=game)
    if linked and (seat := by_link.addressee(match)) is not None:
        title, about = SHARE_TURN(name=names[seat]), ABOUT_TURN(name=names[seat])
        message = YOUR_TURN(name=names[seat], game=game)
    elif linked:
        title, message = SHARE_ENDING, SEE_ENDING(game=game)
    could_link = not linked and not match.state.result and len(people) > 1
    address = address_of(links.route(match, turn=linked))
    code = qr_code(address, words.QR_CODE)
    return {
        "title": title,
        "about": about,
        "message": message,
        "address": address,
        "seat": by_link.receiver(match) if linked else None,
        "qr": code and markup_in_both(code),
        "people": [{"seat": n, "label": I_AM(name=names[n])} for n in people if could_link],
    }
