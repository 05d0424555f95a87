"""A game as the site holds it, and its entry in the list of saved games. docs/formats.md describes an entry."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from oddsboard import files, games
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.record import OWN_BOT, Record
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.game import Game, match_from
from oddsboard.shell import words

ENTRY_FORMAT = 1
STAND_IN = "steady"


@dataclass(frozen=True)
class Sitting:
    """`game` is paced: the screen lets the computer players move one at a time."""

    game: Game
    guided: bool = False

    @classmethod
    def at(cls, match: Match, *, guided: bool = False) -> Sitting:
        """Take over a match. A built-in player stands in for each bot that a user wrote."""
        match.own_bots = dict.fromkeys(_own_seats(match.head), match.rules.bots[STAND_IN])
        return cls(games.named(match.head.game)._of(match, paced=True), guided)

    @classmethod
    def from_entry(cls, entry: Mapping[str, Any]) -> Sitting:
        fields = Fields(entry, [key.lower() for key in entry])
        if fields.whole("format", 1, 10**6) > ENTRY_FORMAT:
            raise OddsboardError(NEWER_VERSION)
        match = match_from(files.parse_json(entry["save"]))
        if fields.value("seat", None) is not None:
            match.present = fields.choice("seat", people(match))
        if "seconds" in fields:
            match.seconds = fields.number("seconds", 0, 10**9)
        return cls.at(match, guided=fields.flag("guided", default=False))

    def entry(self) -> dict[str, Any]:
        match = self.game._match
        return {
            "format": ENTRY_FORMAT,
            "game": match.head.game,
            "save": self.game._save_text(),
            "seat": match.present,
            "guided": self.guided,
            "seconds": round(match.seconds),
            "players": words.NAMES(names=labels(match)),
            "status": _status(match),
            "over": match.state.result is not None,
        }

    def again(self) -> Sitting:
        """The same table, with other dice."""
        match = self.game._match
        fresh = Match(match.rules, replace(match.head, seed=SystemRandom().getrandbits(32)))
        fresh.present = match.present
        return Sitting.at(fresh)

    def note(self) -> Text | None:
        """What a player should be told on opening this game."""
        match = self.game._match
        names = [labels(match)[seat] for seat in _own_seats(match.head)]
        return words.STAND_IN(names=names) if names and not match.state.result else None


def labels(match: Match) -> list[Text]:
    return [seat.label(number) for number, seat in enumerate(match.head.seats)]


def people(match: Match) -> list[int]:
    return [number for number, seat in enumerate(match.head.seats) if not seat.bot]


def _own_seats(head: Record) -> list[int]:
    return [number for number, seat in enumerate(head.seats) if seat.bot == OWN_BOT]


def _status(match: Match) -> Text:
    state, names = match.state, labels(match)
    if state.result:
        winners = [names[seat] for seat in state.result.winners]
        return words.WON(names=winners) if winners else words.NOBODY_WON
    if match.away:
        return words.WAITING_FOR(turn=state.turns + 1, name=names[state.actor])
    return words.AT_TURN(turn=state.turns + 1)
