"""The ways in which a game comes into the site: a set-up screen, a link, or a file."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from oddsboard import games
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import one_of
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot
from oddsboard.engine.record import Record
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.text import Text
from oddsboard.game import Game, record_for
from oddsboard.screen.box import box_of
from oddsboard.shell import added, by_link, contest, words
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import files, links, saves

WHOSE_TURN = Text("This is {name}'s turn. Are you {name}?", "{name}의 차례예요. {name} 맞나요?")
WHOSE_SEAT = Text("This is {name}'s seat in a game. Are you {name}?", "{name}의 자리예요. {name} 맞나요?")
YES = Text("Yes, I am {name}", "네, {name:이에요/예요}")

Upload = Mapping[str, str]
"""A file's `name`, and its `text` or else its `data` in base 64."""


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


def today(game: str, day: str, names: list[str], guided: bool) -> dict[str, Any]:
    match = contest.game_of_the_day(game, day, names)
    return {"entry": replace(SavedGame.of(match, guided=guided), contest=contest.Contest(day)).entry()}


def new_match(
    game: str, seats: list[dict[str, Any]], choices: dict[str, Any], edition: Upload | None
) -> Match:
    """The game that a set-up screen describes."""
    kind = games.named(game)
    players = [added.bot_for(seat["bot"], seat["name"]) if seat["bot"] else seat["name"] for seat in seats]
    return Match(kind.spec, _record(kind, players, choices, edition))


def chosen_table(
    game: str, choices: Mapping[str, Any], edition: Upload | None, seats: Sequence[str | Bot] = ()
) -> Setup:
    """The table that a set-up screen would start. A choice that is left out has its default."""
    kind = games.named(game)
    made = {choice.name: choices.get(choice.name, choice.default) for choice in box_of(kind.spec).choices}
    return Setup.of(kind.spec, _record(kind, seats or [""] * kind.rules.seats[0], made, edition))


def _record(kind: type[Game], players: object, choices: Mapping[str, Any], edition: Upload | None) -> Record:
    keys = _keys_of(edition, kind.spec) if edition else None
    options = box_of(kind.spec).options(choices)
    # A choice that was left alone must not overrule the edition file.
    changed = {name: value for name, value in options.items() if value != kind.param[name].default}
    return record_for(kind, players, None, keys, changed)


def _keys_of(edition: Upload, spec: GameSpec) -> dict[str, Any]:
    with _text_of(edition) as text:
        return spec.rules.differences(files.parse_edition(text))


def read_link(link: str) -> dict[str, Any]:
    """A link's game, as an `Arrival` of `arrivals.js`, or its edition for the set-up screen."""
    text = links.text_in(link)
    if links.is_edition(link):
        game = game_of_edition(text).rules.name
        return {"game": game, "edition": {"name": f"{game}.toml", "text": text}}
    save = saves.read(files.parse_json(text))
    if save.seat is None and links.kind_of(link) == "challenge":
        match, accepted = contest.accept(save.match)
        return {"entry": replace(SavedGame.of(match), contest=accepted).entry()}
    if save.seat is None and links.kind_of(link) == "turn":
        save = replace(save, seat=by_link.receiver(save.match))
    return _arrival(save)


def read_file(file: Upload) -> dict[str, Any]:
    """The same for a file that holds a save, a link or an edition."""
    with _text_of(file) as text:
        if links.is_link(text):
            return read_link(text)
        if files.is_edition(text):
            return {"game": game_of_edition(text).rules.name, "edition": file}
        return _arrival(saves.read(files.parse_json(text)))


def _arrival(save: saves.Save) -> dict[str, Any]:
    match, seat = save.match, save.seat
    if seat is None:
        return {"entry": SavedGame.of(match, seconds=save.seconds).entry()}
    if match.state.result:
        return _as_turn(match, seat)
    name = match.setup.names[seat]
    question = WHOSE_TURN if seat == by_link.addressee(match) else WHOSE_SEAT
    return _as_turn(match, seat) | {"claim": {"question": question(name=name), "yes": YES(name=name)}}


def take_turn(entry: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """A turn's link at a device that already plays a seat in that game, and goes on playing it."""
    return _as_turn(SavedGame.from_entry(entry).match, seat)


def go_by_link(entry: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """A game at one device goes on by link, with this seat staying here."""
    return _as_turn(by_link.counted(SavedGame.from_entry(entry).match), seat)


def _as_turn(match: Match, seat: int) -> dict[str, Any]:
    """The entry of a game that this seat plays by link, and the step from which to show it what has happened."""
    one_of("seat", seat, match.setup.people)
    return {"entry": SavedGame.of(match, seat).entry(), "start": by_link.seen_until(match, seat)}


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
        yield file["text"] if "text" in file else files.decode(base64.b64decode(file["data"]))
    except OddsboardError as error:
        raise OddsboardError(words.IN_FILE(name=file["name"], problem=error.text)) from None
