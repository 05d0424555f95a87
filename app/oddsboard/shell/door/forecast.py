"""The chance that everyone loses at each table that a set-up screen offers, sampled when the site is built."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Any

import oddsboard as ob
from oddsboard import games
from oddsboard.engine.text import Text
from oddsboard.odds import Estimate, Exact
from oddsboard.odds.figures import percent
from oddsboard.shell.door import words

GAMES = 2000
TOO_SAFE = 0.05
"""Below this chance, the screen suggests a harder variant."""


def forecasts(name: str, variants: Mapping[str, Text]) -> dict[str, Any]:
    """A forecast for each number of seats and each way to switch these variants, by the key that `setup.js` makes."""
    if not variants:
        return {}
    found = {}
    for seats in games.spec_named(name).rules.seats:
        for are_on in product((False, True), repeat=len(variants)):
            key = json.dumps([seats, *are_on], separators=(",", ":"))
            found[key] = _forecast(name, seats, dict(zip(variants, are_on, strict=True)), variants)
    return found


def _forecast(name: str, seats: int, switches: dict[str, bool], labels: Mapping[str, Text]) -> dict[str, Any]:
    doom = _doom(name, seats, **switches)
    return {
        "share": float(doom.value),
        "chance": percent(doom.value),
        "basis": words.FORECAST_BASIS(games=GAMES, low=percent(doom.low), high=percent(doom.high)),
        "advice": _advice(name, seats, switches, labels) if doom.value < TOO_SAFE else None,
    }


def _advice(name: str, seats: int, switches: dict[str, bool], labels: Mapping[str, Text]) -> Text | None:
    """The variants that would more than double the chance of doom at this table, if they were switched on."""
    doom = _doom(name, seats, **switches)
    tips: Text | str = ""
    for variant, label in labels.items():
        harder = _doom(name, seats, **switches | {variant: True})
        if harder.value > 2 * doom.value:
            tips = words.TRY_VARIANT(earlier=tips, variant=label, chance=percent(harder.value))
    return words.TOO_SAFE(tips=tips) if tips else None


@cache
def _doom(name: str, seats: int, **switches: Any) -> Estimate | Exact:
    bots = [ob.Bot("steady")] * seats
    return ob.simulate(name, bots, games=GAMES, seed=1, progress=False, **switches).all_lose_chance
