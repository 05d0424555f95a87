"""The ways in which a game comes into the site: a set-up screen, a link, or a file."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from oddsboard import games
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import one_of
from oddsboard.engine.match import Match
from oddsboard.engine.record import BY_LINK, Record
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.game import Game, record_for
from oddsboard.screen.box import box_of
from oddsboard.shell import added, by_link, words
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import files, links, saves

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
    match = new_match(game, seats, choices, edition)
    if linked:
        return {"entry": SavedGame.of(by_link.counted(match), match.setup.people[0], guided=guided).entry()}
    return {"entry": SavedGame.of(match, guided=guided).entry()}


def new_match(
    game: str, seats: list[dict[str, Any]], choices: dict[str, Any], edition: Upload | None
) -> Match:
    """The game that a set-up screen describes."""
    kind = games.named(game)
    players = [added.bot_for(seat["bot"], seat["name"]) if seat["bot"] else seat["name"] for seat in seats]
    return Match(kind.spec, _record(kind, players, choices, edition))


def chosen_table(game: str, choices: Mapping[str, Any], edition: Upload | None) -> Setup:
    """The table that a set-up screen would start, whoever sits there. A choice that is left out has its default."""
    kind = games.named(game)
    made = {choice.name: choices.get(choice.name, choice.default) for choice in box_of(kind.spec).choices}
    return Setup.of(kind.spec, _record(kind, [""] * kind.rules.seats[0], made, edition))


def _record(kind: type[Game], players: object, choices: Mapping[str, Any], edition: Upload | None) -> Record:
    keys = check_edition(kind.spec.name, edition) if edition else None
    options = box_of(kind.spec).options(choices)
    # A choice that was left alone must not overrule the edition file.
    changed = {name: value for name, value in options.items() if value != kind.param[name].default}
    return record_for(kind, players, None, keys, changed)


def check_edition(game: str, edition: Upload) -> dict[str, Any]:
    with _text_of(edition) as text:
        return games.spec_named(game).rules.differences(files.parse_edition(text))


def read_link(link: str) -> dict[str, Any]:
    """The entry of a link's game or, for the set-up screen, a link's edition as a file."""
    if links.is_edition(link):
        text = links.text_in(link)
        game = game_of_edition(text).rules.name
        return {
            "game": game,
            "edition": {"name": f"{game}.toml", "data": base64.b64encode(text.encode()).decode()},
        }
    saved = SavedGame.of(saves.match_from(files.parse_json(links.save_in(link))))
    seat = by_link.receiver(saved.match) if links.is_turn(link) else None
    return {"entry": saved.entry()} if seat is None else _as_turn(saved.match, seat)


def take_turn(entry: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """A turn's link at a device that already plays another seat in that game, and goes on playing it."""
    return _as_turn(SavedGame.from_entry(entry).match, seat)


def go_by_link(entry: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """A game at one device goes on by link, with this seat staying here."""
    return {"entry": _as_turn(by_link.counted(SavedGame.from_entry(entry).match), seat)["entry"]}


def _as_turn(match: Match, seat: object) -> dict[str, Any]:
    """The entry of a game that this seat plays by link, and the step from which to show it what has happened."""
    checked = one_of(BY_LINK, seat, match.setup.people)
    return {"entry": SavedGame.of(match, checked).entry(), "start": by_link.seen_until(match, checked)}


def read_file(file: Upload) -> dict[str, Any]:
    """A save or a link gives its entry. An edition gives the game whose set-up screen should take it."""
    with _text_of(file) as text:
        if links.is_link(text):
            return read_link(text)
        if files.is_edition(text):
            return {"game": game_of_edition(text).rules.name}
        data = files.parse_json(text)
        saved = SavedGame.of(saves.match_from(data))
        seat = next((value for key, value in data.items() if key.lower() == BY_LINK), None)
        return {"entry": saved.entry()} if seat is None else _as_turn(saved.match, seat)


def game_of_edition(text: str) -> GameSpec:
    """The game that an edition file is for. A faulty edition is refused."""
    keys = files.parse_edition(text)
    spec = games.spec_named(next(value for key, value in keys.items() if key.lower() == "game"))
    spec.rules.differences(keys)
    return spec


@contextmanager
def _text_of(file: Upload) -> Iterator[str]:
    """The file's text. Whatever is found wrong with it is said with the file's name."""
    try:
        yield files.decode(base64.b64decode(file["data"]))
    except OddsboardError as error:
        raise OddsboardError(words.IN_FILE(name=file["name"], problem=error.text)) from None
