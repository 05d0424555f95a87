"""A report on whether an edition makes a good game, from games between `steady` players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from statistics import median
from typing import Any

from oddsboard.engine.fields import whole
from oddsboard.engine.moves import Event
from oddsboard.engine.players import Bot
from oddsboard.engine.playout import play_out
from oddsboard.engine.record import checked_seed
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.game import EditionSource, record_for
from oddsboard.notebook.listing import Listing, Listings
from oddsboard.odds.balance import Measure
from oddsboard.odds.estimate import Average, Estimate
from oddsboard.odds.figures import fixed, percent
from oddsboard.odds.words import RANGE
from oddsboard.simulation.plan import game_class

FAIR_SEATS = 1.35

TITLE = Text(
    "{game}: {games:,} games of {seats} steady players", "{game}: steady 봇 {seats}명이 둔 {games:,}판"
)
COLUMNS = (
    Text("Figure", "값"),
    Text("95% interval", "95% 구간"),
    Text("Target", "목표"),
    Text("Verdict", "판정"),
)
TURNS = Text("Turns in a game", "한 판의 차례 수")
SEATS = Text("Best seat's wins over the worst's", "가장 많이 이긴 자리와 적게 이긴 자리의 비")
AT_LEAST = Text("at least {low}", "{low} 이상")
AT_MOST = Text("at most {high}", "{high} 이하")
MET, MISSED = Text("met", "충족"), Text("MISSED", "벗어남")


@dataclass(frozen=True)
class Finding:
    """One line of the report. A median and a ratio are plain numbers."""

    label: Text
    figure: Estimate | Average | float
    low: float | None
    high: float | None

    @property
    def met(self) -> bool:
        return (self.low or 0) <= float(self.figure) <= (inf if self.high is None else self.high)

    def cells(self) -> tuple[Any, ...]:
        figure = self.figure
        interval: Text | str = ""
        if isinstance(figure, Estimate | Average):
            interval = RANGE(low=self._shown(figure.low), high=self._shown(figure.high))
        target = self._target()
        verdict = (target, MET if self.met else MISSED) if target else ("", "")
        return self.label, self._shown(float(figure)), interval, *verdict

    def _target(self) -> Text | None:
        low, high = (None if end is None else self._shown(end) for end in (self.low, self.high))
        if low and high:
            return RANGE(low=low, high=high)
        return AT_LEAST(low=low) if low else AT_MOST(high=high) if high else None

    def _shown(self, number: float) -> str:
        if isinstance(self.figure, Estimate):
            return percent(number)
        return fixed(number, 2) if number < inf else "∞"


class Balance(Listings):
    """`figures` has each figure by its name, and `missed` the names of those that are outside their targets."""

    def __init__(self, title: Text, findings: dict[str, Finding]) -> None:
        super().__init__([Listing(title, [finding.cells() for finding in findings.values()], COLUMNS)])
        self.figures = {name: finding.figure for name, finding in findings.items()}
        self.missed = [name for name, finding in findings.items() if not finding.met]


def balance(
    game: Any,
    seats: int | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    edition: EditionSource = None,
    **options: Any,
) -> Balance:
    """Measure an edition against its game's targets: fair seats, and whatever else makes that game a good one.

    seats: how many play. Four, if the game allows it.
    edition, options: as for a game, such as `turf_war=True`. Clocks are counted and dice are seeded.
    """
    kind = game_class(game)
    rules = kind.rules
    count = rules.usual_seats if seats is None else whole("seats", seats, rules.seats[0], rules.seats[-1])
    setup = Setup.of(kind.spec, record_for(kind, [Bot("steady")] * count, 0, edition, options))
    setup = replace(setup, options=rules.usual_options)
    rng = Random(f"{checked_seed(seed)}/balance")
    return report(setup, whole("games", games, 2, 10**7), rng)


def report(setup: Setup, games: int, rng: Random) -> Balance:
    seats, own = len(setup.seats), setup.spec.part("balance")
    measures = [
        *(own(setup.edition, seats) if own else ()),
        Measure("turns", TURNS, lambda end, _: end.turns, "mean"),
    ]
    values: list[Counter[float]] = [Counter() for _ in measures]
    wins, first = Counter(dict.fromkeys(range(seats), 0)), setup.start()
    for _ in range(games):
        end = first.copy()
        events: list[Event] = []
        end.events = events
        play_out(end, [setup.spec.rules.bots["steady"]] * seats, rng)
        wins.update(end.result.winners if end.result else ())
        for measure, seen in zip(measures, values, strict=True):
            seen[measure.of_game(end, events)] += 1
    findings = {
        measure.name: Finding(measure.label, _summed_up(measure, seen), measure.low, measure.high)
        for measure, seen in zip(measures, values, strict=True)
    }
    findings["seats"] = Finding(SEATS, _ratio([*wins.values()]), None, FAIR_SEATS)
    return Balance(TITLE(game=wording_of(setup).title, games=games, seats=seats), findings)


def _summed_up(measure: Measure, seen: Counter[float]) -> Estimate | Average | float:
    if measure.summed_up == "chance":
        return Estimate(seen[True], seen.total())
    return Average.of(seen) if measure.summed_up == "mean" else median(seen.elements())


def _ratio(wins: Sequence[int]) -> float:
    return max(wins) / min(wins) if min(wins) else inf
