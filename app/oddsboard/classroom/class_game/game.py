"""A game that a class plays together against the computer, as the projector keeps it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field

from oddsboard import games
from oddsboard.classroom import house_rules
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import read_stored
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot
from oddsboard.game import record_for
from oddsboard.storage import saves

CLASS_GAME_FORMAT = 2


@dataclass
class ClassGame:
    """The match, and the vote on the choice at hand."""

    match: Match
    number: int = 0
    """How many games came before it. With the count of steps, it names a vote."""
    votes: dict[str, str] = field(default_factory=dict)
    """Each device's move."""
    closed: bool = False
    """Whether the odds have been shown."""

    @classmethod
    def new(cls, game: str, link: ClassLink, name: str) -> ClassGame:
        kind, rules = games.named(game), house_rules.of_game(game).of(link.rules)
        seats = [name, *[Bot("steady")] * rules.computers]
        return cls(Match(kind.spec, record_for(kind, seats, None, rules.edition(), rules.class_options())))

    def to_text(self) -> str:
        votes = [{"key": key, "move": move} for key, move in self.votes.items()]
        vote = {"number": self.number, "votes": votes, "closed": self.closed}
        return json.dumps({"format": CLASS_GAME_FORMAT, **vote, "save": self.match.record.to_data()})

    @classmethod
    def from_text(cls, text: str) -> ClassGame:
        stored = read_stored(text, CLASS_GAME_FORMAT, ("number", "code", "voting", "votes", "closed", "save"))
        rows = stored.tables("votes", ("key", "move"), range(1000)) if "votes" in stored else []
        return cls(
            saves.match_from(stored.value("save")),
            stored.whole("number", 0, 10**9),
            {row.string("key"): row.string("move") for row in rows},
            stored.flag("closed", default=False),
        )
