"""A game as plain data: all that a replay needs. docs/formats.md describes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields, whole
from oddsboard.engine.rules import Rules
from oddsboard.engine.state import State
from oddsboard.engine.text import Text, verbatim

PLAYER = Text("Player {number}", "플레이어 {number}")
COMPUTER = Text("Computer {number}", "컴퓨터 {number}")
NOT_A_SAVE = Text("This is not an Oddsboard save.", "오즈보드 저장 파일이 아닙니다.")

SAVE_FORMAT = 1
MOST_STEPS = 200_000
LONGEST_NAME = 100
LARGEST_SEED = 2**128
OWN_BOT = "own"
"""The kind of a computer player that a user wrote. A save cannot hold its code."""

_KEYS = ("format", "kind", "game", "rules", "edition", "seats", "seed", "options", "position", "steps")
_KIND = "oddsboard save"


@dataclass(frozen=True)
class Seat:
    """Who sits in one seat: a person, or a computer player of the kind `bot`."""

    name: str = ""
    bot: str | None = None

    def label(self, seat: int) -> Text:
        """What to call this seat. One without a name is numbered, in the reader's language."""
        if self.name:
            return verbatim(self.name)
        return (COMPUTER if self.bot else PLAYER)(number=seat + 1)


@dataclass(frozen=True)
class Record:
    """A table, its seed, its first position and every step since."""

    game: str
    rules: int
    edition: Mapping[str, Any]
    seats: tuple[Seat, ...]
    seed: int
    options: Mapping[str, Any]
    position: Mapping[str, Any] = field(default_factory=dict)
    steps: tuple[Any, ...] = ()
    """Actions as their tokens, and chance outcomes as they are."""

    def first_state(self, rules: Rules) -> State:
        humans = [not seat.bot for seat in self.seats]
        state = rules.start(rules.edition(self.edition), humans, self.options, self.rules)
        if self.position:
            rules.arrange(state, self.position)
        return state

    def to_data(self) -> dict[str, Any]:
        return {
            "kind": _KIND,
            "format": SAVE_FORMAT,
            "game": self.game,
            "rules": self.rules,
            "edition": dict(self.edition),
            "seats": [{"name": seat.name} | ({"bot": seat.bot} if seat.bot else {}) for seat in self.seats],
            "seed": self.seed,
            "options": dict(self.options),
            **({"position": dict(self.position)} if self.position else {}),
            "steps": list(self.steps),
        }

    @classmethod
    def from_data(cls, data: object, rules_of: Callable[[object], Rules]) -> Record:
        """Check all but the position and the steps, which a `Match` checks by replaying them."""
        rules = _rules_for(data, rules_of)
        fields = Fields(data, _KEYS)
        if not isinstance(fields.value("position", {}), Mapping):
            fields.table("position", ())
        return cls(
            game=fields.string("game").strip().lower(),
            rules=fields.value("rules"),
            edition=rules.differences(fields.value("edition")),
            seats=read_seats(fields, rules),
            seed=fields.whole("seed", -LARGEST_SEED, LARGEST_SEED),
            options=read_options(fields.value("options", {}), rules),
            position=fields.value("position", {}),
            steps=tuple(fields.items("steps", range(MOST_STEPS + 1))),
        )


def _rules_for(data: object, rules_of: Callable[[object], Rules]) -> Rules:
    """Tell other people's files and newer saves apart from broken ones, before any key is judged."""
    head = {str(key).lower(): value for key, value in data.items()} if isinstance(data, Mapping) else {}
    if not isinstance(kind := head.get("kind"), str) or kind.lower() != _KIND:
        raise OddsboardError(NOT_A_SAVE)
    fields = Fields(head, head)
    if fields.whole("format", 1, 10**6) > SAVE_FORMAT:
        raise OddsboardError(words.NEWER_VERSION)
    rules = rules_of(fields.value("game"))
    if fields.whole("rules", 1, 10**6) > rules.version:
        raise OddsboardError(words.NEWER_VERSION)
    return rules


def checked_seed(seed: object) -> int:
    """A seed that a user gave, as a plain int."""
    return whole("seed", seed, -LARGEST_SEED, LARGEST_SEED)


def read_seats(fields: Fields, rules: Rules) -> tuple[Seat, ...]:
    rules.check_seats(len(fields.items("seats", range(1000))))
    return tuple(
        Seat(
            seat.string("name", LONGEST_NAME, default=""),
            seat.choice("bot", [*rules.bots, OWN_BOT]) if "bot" in seat else None,
        )
        for seat in fields.tables("seats", ("name", "bot"), rules.seats)
    )


def read_options(given: object, rules: Rules) -> dict[str, Any]:
    fields = Fields(given, rules.options)
    return {name: fields.choice(name, values, default=values[0]) for name, values in rules.options.items()}
