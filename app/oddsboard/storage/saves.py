"""A match as the text of a save, and back. docs/formats.md describes it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot, BotFunction, OwnPolicy
from oddsboard.engine.record import OWN_BOT, Record
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text

SAMPLE_CANNOT_BE_SAVED = Text(
    "A game from view.sample() has no past, so it cannot be saved. Save the game that the view came from.",
    "view.sample()로 만든 게임은 지나온 기록이 없어 저장할 수 없습니다. 원래 게임을 저장하세요.",
)
BAD_BOTS = Text(
    "bots must be a dict from seats to functions, for the seats that users' own bots played: {seats}. Got {value}.",
    "bots는 직접 만든 봇이 두던 자리({seats})마다 함수를 담은 dict여야 합니다. 받은 값: {value}",
)

LONGEST_CLOCK = 10**9
"""In seconds."""
_BESIDE_THE_RECORD = ("by_link", "seconds")

Bots = Mapping[int, BotFunction | Bot] | None


@dataclass(frozen=True)
class Save:
    """What a save holds: a match, and what its record does not say."""

    match: Match
    seconds: float
    """How long a real clock had run."""
    seat: int | None
    """In play by link, the one seat that it is for."""


def save_text(match: Match, *, seconds: float = 0, seat: int | None = None) -> str:
    """JSON with one key on each line. It holds every seat's secrets."""
    if match.origin is not None:
        raise OddsboardError(SAMPLE_CANNOT_BE_SAVED)
    data = match.record.to_data()
    if seat is not None:
        data["by_link"] = seat
    if round(seconds):
        data["seconds"] = round(seconds)
    lines = (f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read(data: object, bots: Bots = None) -> Save:
    """Check a save's data by replaying it through the rules."""
    record = dict(data) if isinstance(data, Mapping) else {}
    rest = {key: record.pop(key) for key in list(record) if str(key).lower() in _BESIDE_THE_RECORD}
    match, fields = _replayed(record, bots), Fields(rest, _BESIDE_THE_RECORD)
    seconds = fields.number("seconds", 0, LONGEST_CLOCK) if "seconds" in fields else 0
    seat = fields.choice("by_link", match.setup.people) if "by_link" in fields else None
    return Save(match, seconds, seat)


def match_from(data: object, bots: Bots = None) -> Match:
    """The match in a save's data."""
    return read(data, bots).match


def _replayed(data: object, bots: Bots) -> Match:
    record = Record.from_data(data, lambda name: games.spec_named(name).rules)
    spec = games.spec_named(record.game)
    own_seats = [number for number, seat in enumerate(record.seats) if seat.bot == OWN_BOT]
    if not isinstance(bots, Mapping | None):
        raise OddsboardError(BAD_BOTS(seats=str(own_seats), value=brief(bots)))
    policies = {}
    for seat, bot in (bots or {}).items():
        function = bot.kind if isinstance(bot, Bot) else bot
        if seat not in own_seats or not callable(function):
            raise OddsboardError(BAD_BOTS(seats=str(own_seats), value=brief(bots)))
        policies[seat] = OwnPolicy(function, Setup.of(spec, record))
    return Match(spec, record, policies)
