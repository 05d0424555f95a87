"""Jumanji as the engine and its users know it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oddsboard.engine.rules import Rules, at_random
from oddsboard.engine.spec import GameSpec
from oddsboard.game import Game, option
from oddsboard.jumanji import bots, edition, expert, position, rules
from oddsboard.storage import files


def _variants(keys: Mapping[str, Any]) -> dict[str, dict[Any, dict[str, Any]]]:
    return {
        "half_doom": {True: {"doom_start": keys["doom_slots"] // 2}},
        "no_joker": {True: {"joker": False}},
        "pathfinder": {value: {"pathfinder": value} for value in (False, True)},
    }


RULES = Rules(
    name="jumanji",
    version=1,
    seats=range(2, 5),
    options={"search": ("counted", "timed"), "dice": ("seeded", "manual")},
    bases=("jumanji-1",),
    read_base=files.built_in_editions("oddsboard.jumanji"),
    build_edition=edition.build_edition,
    start=rules.start,
    arrange=position.arrange,
    bots={"random": at_random, "steady": bots.steady, "expert": expert.expert},
    variants=_variants,
    later_keys=edition.LATER_KEYS,
)


class Jumanji(Game):
    """A game of Jumanji for two to four seats.

    >>> game = Jumanji(["Mina", "Joon"], seed=7)
    >>> game.actions()
    [Roll()]
    """

    spec = GameSpec(
        RULES,
        wording="oddsboard.jumanji.wording:JumanjiWording",
        box="oddsboard.jumanji.box:BOX",
        screen="oddsboard.jumanji.screen.look:LOOK",
        odds="oddsboard.jumanji.odds:ODDS",
        explain="oddsboard.jumanji.screen.odds:explain",
        balance="oddsboard.jumanji.balance:measures",
        paper="oddsboard.jumanji.screen.paper:sheets",
        house_rules="oddsboard.jumanji.house_rules:JumanjiRules",
        encoding="oddsboard.jumanji.encoding",
    )

    search = option(RULES.options["search"], "Whether people search against the sand, or get every throw.")
    half_doom = option((False, True), "J15: half of the doom grid is filled at the start.")
    no_joker = option((False, True), "J16: the hourglass counts for nothing.")
    pathfinder = option((False, True), "J17: on your turn, roll two dice and keep one.")
