"""Games that are played for a score: Today's game, and a friend's challenge.

In both, one person plays against computers on a given deal: a table, with the seed of its dice and cards.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from zlib import crc32

from oddsboard import games
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot
from oddsboard.engine.record import OWN_BOT
from oddsboard.engine.text import Text
from oddsboard.game import record_for
from oddsboard.screen.box import box_of
from oddsboard.storage import files, saves

NO_CHALLENGE = Text(
    "A challenge is a finished game of one person against computers, and this link holds another.",
    "도전장은 한 사람이 컴퓨터와 끝까지 한 게임이어야 하는데, 이 링크의 게임은 그렇지 않아요.",
)

SEEDS_A_DAY = 100
"""A day's seeds are its date and two more digits: 2026123100 to 2026123199."""
FEWEST_DECISIONS = 7


@dataclass
class Contest:
    """What a saved game holds beside its match, if it is played for a score."""

    day: str | None = None
    """The date whose game it is, as 2026-12-31."""
    retry: bool = False
    """Whether this deal was played here before, so that the score does not count."""
    rival: str | None = None
    """The save of a friend's finished game on the same deal."""
    accuracy: float | None = None
    """The score, from 0 to 1, once the review has given it."""

    @classmethod
    def read(cls, fields: Fields) -> Contest:
        """From a saved game's entry."""
        return cls(
            day=fields.string("day", 10) if "day" in fields else None,
            retry=fields.flag("retry", default=False),
            rival=fields.string("rival", files.LARGEST_FILE) if "rival" in fields else None,
            accuracy=fields.number("accuracy", 0, 1) if "accuracy" in fields else None,
        )

    def entry(self, match: Match) -> dict[str, Any]:
        return {"deal": deal_of(match)} | {
            key: value for key, value in vars(self).items() if value is not None
        }

    def rival_match(self) -> Match | None:
        return saves.match_from(files.parse_json(self.rival)) if self.rival else None


def deal_of(match: Match) -> str:
    """A short name that games on one deal share, whatever their players are called."""
    data = match.head.to_data() | {"seats": [seat.bot for seat in match.head.seats]}
    return f"{match.head.seed}-{crc32(json.dumps(data, sort_keys=True).encode()):x}"


def can_be_a_challenge(match: Match) -> bool:
    """Whether it is over, and another person could play its deal against the same computers."""
    setup = match.setup
    is_alone = len(setup.people) == 1 and all(seat.bot != OWN_BOT for seat in setup.seats)
    return is_alone and not setup.real_dice and match.state.result is not None


def accept(rival: Match) -> tuple[Match, Contest]:
    """A new game on the deal of a friend's."""
    if not can_be_a_challenge(rival):
        raise OddsboardError(NO_CHALLENGE)
    seats = tuple(seat if seat.bot else replace(seat, name="") for seat in rival.head.seats)
    match = Match(rival.spec, replace(rival.head, seats=seats))
    return match, Contest(day=_day_of(match), rival=saves.save_text(rival))


def game_of_the_day(game: str, day: str, names: Sequence[str]) -> Match:
    """That date's game, with the first of its seeds that leaves enough to the person's choices."""
    kind = games.named(game)
    box = box_of(kind.spec)
    players = [Bot(bot, name) if bot else name for bot, name in zip(box.seats, names, strict=True)]
    head = record_for(kind, players, 0, None, box.options(box.daily or {}))
    first = int(date.fromisoformat(day).strftime("%Y%m%d")) * SEEDS_A_DAY
    heads = (replace(head, seed=seed) for seed in range(first, first + SEEDS_A_DAY))
    return Match(kind.spec, next(head for head in heads if _has_choices(Match(kind.spec, head))))


def _has_choices(match: Match) -> bool:
    """Whether the first turn has a decision, and `steady` in the person's seat would have enough of them in all."""
    turns = []
    match.run()
    while not match.state.result:
        state, actions = match.state, match.state.actions()
        move = actions[0]
        if len(actions) > 1:
            turns.append(state.turns)
            move = match.rules.bots["steady"](state.seen_by(state.actor), actions, match.rng("bot"))
        match.play(move)
        match.run()
    return len(turns) >= FEWEST_DECISIONS and turns[0] == 0


def _day_of(match: Match) -> str | None:
    """The date whose game has this deal, if there is one."""
    box = box_of(match.spec)
    try:
        day = date.fromisoformat(str(match.head.seed // SEEDS_A_DAY)).isoformat()
    except ValueError:
        return None
    is_daily = box.daily and match.head.game in games.BUILT_IN
    usual = is_daily and game_of_the_day(match.head.game, day, [""] * len(box.seats))
    return day if usual and deal_of(usual) == deal_of(match) else None
