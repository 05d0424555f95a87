"""What the share dialog shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from oddsboard import links
from oddsboard.engine.text import LANGUAGES
from oddsboard.game import Game
from oddsboard.shell import by_link, words
from oddsboard.shell.sittings import labels, people
from oddsboard_widgets.html import render
from oddsboard_widgets.qr import qr_code


def offer(game: Game, address_of: Callable[[str], str]) -> dict[str, Any]:
    match = game._match
    names, linked = labels(match), match.present is not None
    title, about = words.SHARE_POSITION, words.ABOUT_POSITION
    if linked and (seat := by_link.addressee(match)) is not None:
        title, about = words.SHARE_TURN(name=names[seat]), words.ABOUT_TURN(name=names[seat])
    elif linked:
        title = words.SHARE_ENDING
    could_link = not linked and not match.state.result and len(people(match)) > 1
    address = address_of(links.route(game, turn=linked))
    code = qr_code(address, words.QR_CODE)
    return {
        "title": title,
        "about": about,
        "address": address,
        "qr": code and {language: render(code, language) for language in LANGUAGES},
        "people": [{"seat": n, "label": words.I_AM(name=names[n])} for n in people(match) if could_link],
    }
