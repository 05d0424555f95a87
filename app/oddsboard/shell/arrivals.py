"""The ways in which a game comes into the site: a set-up screen, a link, or a file."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from oddsboard import files, games, links
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Match
from oddsboard.game import match_from
from oddsboard.players import Bot
from oddsboard.shell import by_link, words
from oddsboard.shell.sittings import Sitting, people

Upload = Mapping[str, str]
"""A file's `name`, and its `data` in base 64."""


def set_up(
    game: str,
    seats: list[dict[str, Any]],
    choices: dict[str, Any],
    edition: Upload | None,
    guided: bool,
    linked: bool,
) -> dict[str, Any]:
    kind = games.named(game)
    players = [Bot(seat["bot"], seat["name"]) if seat["bot"] else seat["name"] for seat in seats]
    keys = check_edition(game, edition) if edition else None
    # A choice that was left alone must not overrule the edition file.
    changed = {name: value for name, value in choices.items() if value != kind.param[name].default}
    match = Match(kind.rules, kind._record(players, None, keys, changed))
    if linked:
        match = by_link.seated(match, people(match)[0])
    return {"entry": Sitting.at(match, guided=guided).entry()}


def check_edition(game: str, edition: Upload) -> dict[str, Any]:
    with _text_of(edition) as text:
        return games.named(game).rules.differences(files.parse_edition(text))


def read_link(link: str) -> dict[str, Any]:
    """A turn's link also says from which step the receiver should be shown what has happened."""
    sitting = Sitting.at(match_from(files.parse_json(links.save_in(link))))
    if not links.is_turn(link):
        return {"entry": sitting.entry()}
    match = sitting.game._match
    match.present = by_link.addressee(match)
    return {"entry": sitting.entry(), "start": by_link.seen_until(match, match.present)}


def read_file(file: Upload) -> dict[str, Any]:
    """A save or a link gives its entry. An edition gives the game whose set-up screen should take it."""
    with _text_of(file) as text:
        if links.is_link(text):
            return read_link(text)
        if files.is_edition(text):
            keys = {key.lower(): value for key, value in files.parse_edition(text).items()}
            rules = games.named(keys["game"]).rules
            rules.differences(files.parse_edition(text))
            return {"game": rules.name}
        return {"entry": Sitting.at(match_from(files.parse_json(text))).entry()}


@contextmanager
def _text_of(file: Upload) -> Iterator[str]:
    """Whatever is wrong with the file is said with its name."""
    try:
        yield files.decode(base64.b64decode(file["data"]))
    except OddsboardError as error:
        raise OddsboardError(words.IN_FILE(name=file["name"], problem=error.text)) from None
