"""What a game tells the engine about itself."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.moves import Action
from oddsboard.engine.state import State
from oddsboard.engine.text import Text

SEAT_COUNT = Text(
    "This game takes {low} to {high} seats, not {count}.",
    "이 게임은 {low}~{high}명이 합니다. {count}명으로는 할 수 없습니다.",
)
EXACT_SEAT_COUNT = Text(
    "This game takes {low} {low:seat|seats}, not {count}.",
    "이 게임은 {low}명이 합니다. {count}명으로는 할 수 없습니다.",
)

EDITION_FORMAT = 1
USUAL_SEATS = 4

Policy = Callable[[Any, Sequence[Any], Random], Action]
"""A computer player: from the state as its seat knows it, the legal actions and its own dice, to an action."""


def at_random(known: State, actions: Sequence[Action], rng: Random) -> Action:
    """The `random` player of every game."""
    return actions[int(rng.random() * len(actions))]


@dataclass(frozen=True, eq=False)
class Rules:
    """All that it takes to play a game: its tables, its editions, its first state and its computer players."""

    name: str
    version: int
    """Goes up when a fix changes what recorded steps mean. `start` must still serve every older version."""
    seats: range
    options: Mapping[str, tuple[Any, ...]]
    """How a table may play, apart from the edition: each option's values, the default first."""
    bases: tuple[str, ...]
    """The built-in editions. One that is released never changes."""
    read_base: Callable[[str], Mapping[str, Any]]
    """A built-in edition's keys, without `format` and `game`."""
    build_edition: Callable[[Fields], Any]
    start: Callable[[Any, Sequence[bool], Mapping[str, Any], int], State]
    """The first state, from an edition, whether each seat is human, the options, and the version of the rules."""
    arrange: Callable[[Any, Mapping[str, Any]], None]
    """Change a first state into the position that these keywords describe, or say why it makes no sense."""
    bots: Mapping[str, Policy]
    variants: Callable[[Mapping[str, Any]], Mapping[str, Mapping[Any, Mapping[str, Any]]]] = lambda keys: {}
    """Options that are short for edition keys. From an edition's keys: for each option and value, those it sets."""
    keywords: tuple[str, ...] = ()
    """The edition keys that can also be given as options."""
    later_keys: Mapping[str, Any] = field(default_factory=dict)
    """Edition keys that are newer than a built-in edition, with the values that leave its game as it was."""
    has_payoffs: bool = False
    """Whether the game is played for points, which each `Result` then gives."""

    def keys(self, base: str) -> Mapping[str, Any]:
        """Every key of a built-in edition."""
        return {**self.later_keys, **self.read_base(base)}

    def all_keys(self, differences: Mapping[str, Any]) -> dict[str, Any]:
        """Every key of an edition, from its base and what differs from it."""
        return {**self.keys(differences["base"]), **differences}

    def differences(self, edition: object) -> dict[str, Any]:
        """Check an edition's keys, and give them as a record holds them: a base, and what differs from it."""
        self._check_origin(edition)
        given = Fields(edition, ["format", "game", "base", *self.keys(self.bases[0])])
        base = given.choice("base", self.bases, default=self.bases[0])
        built_in = self.keys(base)
        changed = {key: value for key, value in given.data.items() if key in built_in}
        if changed:
            self.build_edition(Fields({**built_in, **changed}, built_in))
        plain = json.loads(json.dumps(changed))
        return {"base": base} | {key: value for key, value in plain.items() if value != built_in[key]}

    def _check_origin(self, edition: object) -> None:
        """Refuse another game's edition or a newer one as such, and not for the unknown keys that it has."""
        head = Fields(edition, {str(key).lower() for key in edition} if isinstance(edition, Mapping) else ())
        if head.whole("format", 1, 999, default=EDITION_FORMAT) > EDITION_FORMAT:
            head.refuse("format", words.NEWER_VERSION)
        head.choice("game", [self.name], default=self.name)
        base = head.string("base", default=self.bases[0]).strip().lower()
        if base not in self.bases and re.fullmatch(rf"{self.name}-[1-9][0-9]*", base):
            head.refuse("base", words.NEWER_VERSION)

    def edition(self, differences: Mapping[str, Any]) -> Any:
        """The game's own edition object, from what `differences` gave."""
        return _edition(self, json.dumps(differences))

    @property
    def usual_seats(self) -> int:
        """The size of a table where none is given."""
        return min(max(USUAL_SEATS, self.seats[0]), self.seats[-1])

    @property
    def usual_options(self) -> dict[str, Any]:
        """Each option's default."""
        return {name: values[0] for name, values in self.options.items()}

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            problem = SEAT_COUNT if len(self.seats) > 1 else EXACT_SEAT_COUNT
            raise OddsboardError(problem(low=self.seats[0], high=self.seats[-1], count=count))


@lru_cache(maxsize=16)
def _edition(rules: Rules, differences: str) -> Any:
    changed = json.loads(differences)
    built_in = rules.keys(changed.pop("base"))
    return rules.build_edition(Fields({**built_in, **changed}, built_in))
