"""How long a game takes, and the chance that everyone loses, at each table that a set-up screen offers.

Both are sampled when the site is built.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import oddsboard as ob
from oddsboard import games
from oddsboard.engine.text import Text
from oddsboard.screen.box import Choice, box_of
from oddsboard.shell.door import words
from oddsboard.shell.open_game import chosen_table
from oddsboard_site import cache
from oddsboard_widgets.figures import percent

GAMES_FOR_DOOM, GAMES_FOR_LENGTH = 2000, 30
TOO_SAFE = 0.05
"""Below this chance, the screen suggests a harder variant."""


class Sample(NamedTuple):
    """A table's mean number of turns, and its chance that everyone loses, with that chance's interval."""

    turns: float
    doom: float
    low: float
    high: float


def telling_choices(name: str) -> list[Choice]:
    """Those that a forecast depends on. A game with a user's own rules has none, as nothing has been measured."""
    choices = box_of(games.spec_named(name)).choices if name in games.BUILT_IN else ()
    return [choice for choice in choices if choice.moves_doom or choice.moves_length]


def forecasts(name: str) -> dict[str, Any]:
    """A forecast for each number of seats and each way to make those choices, by the key that `forecast.js` makes."""
    choices = telling_choices(name)
    if not choices:
        return {}
    found = {}
    for seats in games.spec_named(name).rules.seats:
        for values in product(*(choice.values or (False, True) for choice in choices)):
            chosen = {choice.name: value for choice, value in zip(choices, values, strict=True)}
            found[json.dumps([seats, *values], separators=(",", ":"))] = {
                "minutes": [minutes(name, people, seats, chosen) for people in range(seats + 1)],
                "doom": _doom(name, seats, chosen),
            }
    return found


def minutes(name: str, people: int, seats: int, chosen: Mapping[str, Any]) -> int | None:
    """How long a game takes, with so many people in these seats and computers in the rest."""
    table = chosen_table(name, chosen, None, [""] * people + [ob.Bot()] * (seats - people))
    length = box_of(table.spec).minutes
    return max(1, round(length(table, _sample(name, seats, chosen).turns))) if length else None


def usual_minutes(name: str) -> tuple[int, int] | None:
    """The shortest and the longest way to play at the usual seats, from one person in them to all."""
    if not telling_choices(name):
        return None
    box = box_of(games.spec_named(name))
    way, seats = box.choices[0], len(box.seats)
    tables = product((1, seats), way.values or ())
    lengths = [minutes(name, people, seats, {way.name: value}) or 0 for people, value in tables]
    return min(lengths), max(lengths)


def _doom(name: str, seats: int, chosen: Mapping[str, Any]) -> dict[str, Any] | None:
    if not _may_be_doomed(name):
        return None
    sample = _sample(name, seats, chosen)
    return {
        "share": sample.doom,
        "chance": percent(sample.doom),
        "basis": words.FORECAST_BASIS(
            games=GAMES_FOR_DOOM, low=percent(sample.low), high=percent(sample.high)
        ),
        "advice": _advice(name, seats, chosen) if sample.doom < TOO_SAFE else None,
    }


def _advice(name: str, seats: int, chosen: Mapping[str, Any]) -> Text | None:
    """The variants that would more than double the chance of doom at this table, if they were switched on."""
    tips: Text | str = ""
    for choice in (choice for choice in telling_choices(name) if choice.moves_doom):
        harder = _sample(name, seats, {**chosen, choice.name: True}).doom
        if harder > 2 * _sample(name, seats, chosen).doom:
            label = choice.values[True] if choice.values else choice.label
            tips = words.TRY_VARIANT(earlier=tips, variant=label, chance=percent(harder))
    return words.TOO_SAFE(tips=tips) if tips else None


def _may_be_doomed(name: str) -> bool:
    return any(choice.moves_doom for choice in telling_choices(name))


def _sample(name: str, seats: int, chosen: Mapping[str, Any]) -> Sample:
    """Sampling is slow, so the build cache keeps each result until the code that plays changes."""
    edition = chosen_table(name, chosen, None).keys
    count = GAMES_FOR_DOOM if _may_be_doomed(name) else GAMES_FOR_LENGTH

    def play(folder: Path) -> None:
        runs = ob.simulate(
            name, [ob.Bot("steady")] * seats, games=count, seed=1, progress=False, edition=edition
        )
        doom = runs.all_lose_chance
        figures = runs.mean_turns, doom.value, doom.low, doom.high
        (folder / "sample.json").write_text(json.dumps([float(figure) for figure in figures]), "utf-8")

    key = cache.digest(_code_that_plays(name), json.dumps([count, seats, edition]))
    return Sample(*json.loads((cache.layer("forecasts", key, play) / "sample.json").read_bytes()))


@functools.cache
def _code_that_plays(name: str) -> str:
    """A digest of the engine's source and of a built-in game's, its screen apart."""
    folders = (Path(ob.__path__[0], folder) for folder in ("engine", "simulation", name))
    files = sorted(file for folder in folders for file in folder.rglob("*") if file.parent.name != "screen")
    return cache.digest(name, *(file.read_bytes() for file in files if file.suffix in (".py", ".toml")))
