"""City as the engine and its users know it."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, cast

import param

from oddsboard.city import bots, edition, position
from oddsboard.city.bots import expert
from oddsboard.city.rules.start import start
from oddsboard.city.state import CityState
from oddsboard.engine.fields import whole
from oddsboard.engine.rules import Rules, at_random
from oddsboard.engine.spec import GameSpec
from oddsboard.game import Game, option
from oddsboard.odds.work import finish
from oddsboard.storage import files


def _variants(keys: Mapping[str, Any]) -> dict[str, dict[Any, dict[str, Any]]]:
    turf_war = {"minutes": 20, "land_prices": 40, "cash": 270, "dealt_lands": 4, "dealt_weapons": 1}
    return {
        "quick": {True: {"minutes": 20, "land_prices": 50}},
        "turf_war": {True: turf_war | {"bullets_loaded": keys["bullets"]}},
        "land_pays_fines": {value: {"land_pays_fines": value} for value in (False, True)},
    }


RULES = Rules(
    name="city",
    version=1,
    seats=range(4, edition.MOST_SEATS + 1),
    options={"clock": ("counted", "real"), "dice": ("seeded", "manual"), "undo_secrets": (False, True)},
    bases=("city-1",),
    read_base=files.built_in_editions("oddsboard.city"),
    build_edition=edition.build_edition,
    start=start,
    arrange=position.arrange,
    bots={"random": at_random, "steady": bots.steady, "expert": expert.expert},
    variants=_variants,
    later_keys=edition.LATER_KEYS,
    keywords=("minutes",),
)


class City(Game):
    """A game of The City That Never Sleeps for four to six seats. `play("EndNow")` ends it and counts wealth.

    >>> from oddsboard import Bot
    >>> game = City(["Mina", Bot(), Bot(), Bot()], seed=7, quick=True)
    >>> game.actions(), game.view().cash
    ([Roll()], [500, 500, 500, 500])
    """

    spec = GameSpec(
        RULES,
        wording="oddsboard.city.wording:CityWording",
        box="oddsboard.city.box:BOX",
        screen="oddsboard.city.screen.look:LOOK",
        odds="oddsboard.city.odds:ODDS",
        explain="oddsboard.city.screen.odds:explain",
        balance="oddsboard.city.balance:measures",
        paper="oddsboard.city.screen.paper:sheets",
        house_rules="oddsboard.city.house_rules:CityRules",
        encoding="oddsboard.city.encoding",
    )

    clock = option(
        RULES.options["clock"], "C26: count the turns, or run a real clock while the game is shown."
    )
    undo_secrets = option(RULES.options["undo_secrets"], "Whether undo may take back a card that was seen.")
    minutes = param.Integer(default=90, constant=True, doc="C26: the time after which wealth is counted.")
    quick = option((False, True), "20 minutes, with land at half price so that it can still pay for itself.")
    turf_war = option((False, True), "C27: 20 minutes, with lands and weapons dealt and the Panzers loaded.")
    land_pays_fines = option((False, True), "C13: a land may settle a wanted fine or the tax, too.")

    def visits(self) -> dict[int, Fraction]:
        """How many times a turn one pawn lands on each space, exactly, in the long run.

        The pawn never flies or rides a Panzer, and draws each chance card from a full pile.
        """
        from oddsboard.city.odds import moving

        return dict(finish(moving.visits(cast("CityState", self.whole_state()))))

    def payback(self, level: int = 1) -> dict[int, Fraction | None]:
        """For each land, the rounds in which its step up to this level earns its cash back. None is never.

        Each rival who is still standing pays the toll on each of their `visits`.
        """
        from oddsboard.city.odds import moving

        level = whole("level", level, 1, edition.TOP_LEVEL)
        state, rates = cast("CityState", self.whole_state()), self.visits()
        return {space: moving.payback(state, rates, space, level) for space in state.table.lands}
