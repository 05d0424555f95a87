"""What a game consists of, and a table that is set up to play it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

from oddsboard.engine.record import Record, Seat
from oddsboard.engine.rules import Rules
from oddsboard.engine.state import Phase, State
from oddsboard.engine.text import Text

NAME_AND_SEAT = Text("{name} ({number})", "{name}({number}번)")


@dataclass(frozen=True, eq=False)
class GameSpec:
    """A game's rules, and its other parts, which are all optional.

    A part is the thing itself, or "module:NAME", which is imported when the part is first needed.
    """

    rules: Rules
    wording: Any = None
    """A kind of `Wording`: the log and the prompts."""
    box: Any = None
    """A `Box`: the cover, the set-up choices and the rulebook."""
    screen: Any = None
    """A kind of `Drawing`: the board, the seats and the choices."""
    odds: Any = None
    """An `OddsSpec`: the exact questions and the luck meter."""
    explain: Any = None
    """A function that fills in an `Explanation`, for the odds panel."""
    encoding: Any = None
    """A module that turns views and actions into PettingZoo's numbers."""
    balance: Any = None
    """A function from an edition and a number of seats to the `Measure`s of its balance report."""
    paper: Any = None
    """A function from an edition to the `Sheet`s of its printed board and pieces."""
    house_rules: Any = None
    """A kind of `HouseRules`: what a class may change, in the lab and under a teacher's link."""
    game: Any = None
    """The `Game` class, which sets this and `name` when it is defined."""
    name: str = ""
    """What a save calls the game."""

    def part(self, name: str) -> Any:
        """A part by its field's name, imported if need be. None if the game has none."""
        part = getattr(self, name)
        if not isinstance(part, str):
            return part
        module, _, member = part.partition(":")
        return getattr(import_module(module), member) if member else import_module(module)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process finds it by its class."""
        return getattr, (self.game, "spec")


@dataclass(frozen=True, eq=False)
class Setup:
    """All that everyone at a table knows before the first step. It has no seed and no arranged position."""

    spec: GameSpec
    version: int
    """The version of the rules."""
    keys: Mapping[str, Any]
    """The edition, as its base and what differs from it."""
    seats: tuple[Seat, ...]
    options: Mapping[str, Any]
    arranged: bool = False
    """Whether the game begins in another position than its usual one."""

    @classmethod
    def of(cls, spec: GameSpec, record: Record) -> Setup:
        return cls(spec, record.rules, record.edition, record.seats, record.options, bool(record.position))

    def record(self, seed: int) -> Record:
        """The record of a game at this table that has not begun."""
        return Record(self.spec.name, self.version, self.keys, self.seats, seed, self.options)

    def start(self) -> State:
        """The usual first state."""
        return self.record(0).first_state(self.spec.rules)

    @property
    def edition(self) -> Any:
        """The board, the cards and the amounts."""
        return self.spec.rules.edition(self.keys)

    @cached_property
    def names(self) -> list[Text]:
        """What to call each seat. Seats that share a name get their numbers, as on their pawns."""
        labels = [seat.label(number) for number, seat in enumerate(self.seats)]
        said = Counter(words for label in labels for words in {label.say("en"), label.say("ko")})
        return [
            NAME_AND_SEAT(name=label, number=number) if seat.name and said[seat.name] > 1 else label
            for number, (seat, label) in enumerate(zip(self.seats, labels, strict=True), 1)
        ]

    @property
    def people(self) -> list[int]:
        """The seats that no computer plays."""
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def real_dice(self) -> bool:
        return self.options.get("dice") == "manual"

    def by_hand(self, phase: Phase, seat: int) -> bool:
        """Whether a person makes this move: their decision, or the roll of real dice."""
        return phase.dice and self.real_dice if phase.by_chance else not self.seats[seat].bot
