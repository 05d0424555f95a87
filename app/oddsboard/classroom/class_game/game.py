"""A game that a class plays together against the computer, as the projector keeps it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from oddsboard import games
from oddsboard.classroom import house_rules
from oddsboard.classroom.class_game import words as vote_words
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import read_stored
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot
from oddsboard.game import record_for
from oddsboard.storage import saves

CLASS_GAME_FORMAT = 1

_TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "jumanji": (1, {"pathfinder": True}),
    "city": (3, {"quick": True}),
}
"""How many computer players there are, and the options that give a choice on most turns and fit a period."""


@dataclass
class ClassGame:
    """The match, and the room in which the class votes on it."""

    match: Match
    number: int = 0
    """How many games came before it. With the count of steps, it names a vote."""
    code: str | None = None
    """The room's, once there is one."""
    voting: bool = False

    @classmethod
    def new(cls, game: str, link: ClassLink, language: str) -> ClassGame:
        kind, (computers, options) = games.named(game), _TABLES[game]
        seats = [vote_words.THE_CLASS[language], *[Bot("steady")] * computers]
        edition = house_rules.KINDS[game].of(link.rules).edition()
        minutes = {"minutes": edition["minutes"]} if "minutes" in edition else {}
        return cls(Match(kind.spec, record_for(kind, seats, None, edition, options | minutes)))

    def to_text(self) -> str:
        room = {"number": self.number, "code": self.code or "", "voting": self.voting}
        return json.dumps({"format": CLASS_GAME_FORMAT, **room, "save": self.match.record.to_data()})

    @classmethod
    def from_text(cls, text: str) -> ClassGame:
        stored = read_stored(text, CLASS_GAME_FORMAT, ("number", "code", "voting", "save"))
        match, number = saves.match_from(stored.value("save")), stored.whole("number", 0, 10**9)
        return cls(match, number, stored.string("code", 20) or None, stored.flag("voting"))
