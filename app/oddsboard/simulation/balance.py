"""A report on whether an edition makes a good game, from games between `steady` players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from math import ceil, comb, floor, inf, sqrt
from random import Random
from statistics import NormalDist, median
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
from oddsboard.odds.estimate import Z95, Average, Estimate
from oddsboard.odds.words import RANGE
from oddsboard.simulation.plan import game_class, seat_count
from oddsboard_widgets.figures import fixed, percent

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
MET = Text("met", "충족")
MISSED = Text("MISSED", "벗어남")
UNCLEAR = Text("needs more games", "판 수가 더 필요함")


@dataclass(frozen=True)
class Finding:
    """One line of the report. A median and a ratio are plain numbers."""

    label: Text
    figure: Estimate | Average | float
    interval: tuple[float, float]
    low: float | None = None
    high: float | None = None

    @property
    def verdict(self) -> Text:
        """A target is met or missed only if the whole interval says so."""
        least, most = self.interval
        low, high = -inf if self.low is None else self.low, inf if self.high is None else self.high
        if most < low or least > high:
            return MISSED
        return MET if low <= least and most <= high else UNCLEAR

    def cells(self) -> tuple[Any, ...]:
        least, most = map(self._shown, self.interval)
        target = self._target()
        verdict = (target, self.verdict) if target else ("", "")
        return self.label, self._shown(float(self.figure)), RANGE(low=least, high=most), *verdict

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
    """`figures` has each figure by name. `missed` names those outside their targets, and `unclear` those in doubt."""

    def __init__(self, title: Text, findings: dict[str, Finding]) -> None:
        super().__init__([Listing(title, [finding.cells() for finding in findings.values()], COLUMNS)])
        self.figures = {name: finding.figure for name, finding in findings.items()}
        self.missed = [name for name, finding in findings.items() if finding.verdict is MISSED]
        self.unclear = [name for name, finding in findings.items() if finding.verdict is UNCLEAR]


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
    players = [Bot("steady")] * seat_count(kind.rules, seats)
    setup = Setup.of(kind.spec, record_for(kind, players, 0, edition, options))
    setup = replace(setup, options=kind.rules.usual_options)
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
    findings = {measure.name: _finding(measure, seen) for measure, seen in zip(measures, values, strict=True)}
    findings["seats"] = _fairness([*wins.values()])
    return Balance(TITLE(game=wording_of(setup).title, games=games, seats=seats), findings)


def _finding(measure: Measure, seen: Counter[float]) -> Finding:
    if measure.summed_up == "median":
        ranked = sorted(seen.elements())
        return Finding(measure.label, median(ranked), _around_median(ranked), measure.low, measure.high)
    figure = Estimate(seen[True], seen.total()) if measure.summed_up == "chance" else Average.of(seen)
    return Finding(measure.label, figure, (figure.low, figure.high), measure.low, measure.high)


def _around_median(ranked: Sequence[float]) -> tuple[float, float]:
    """The values whose ranks hold the true median 95 times in 100."""
    middle, reach = (len(ranked) - 1) / 2, Z95 * sqrt(len(ranked)) / 2
    return ranked[max(floor(middle - reach), 0)], ranked[min(ceil(middle + reach), len(ranked) - 1)]


def _fairness(wins: Sequence[int]) -> Finding:
    """The best seat over the worst. Any pair of seats could be those, so the interval holds for all pairs at once."""
    z = NormalDist().inv_cdf(1 - 0.025 / max(comb(len(wins), 2), 1))
    shares = [Estimate(mine, mine + theirs).interval(z) for mine, theirs in permutations(wins, 2)]
    least = max([1, *(_ratio(low, 1 - low) for low, _ in shares)])
    most = max([1, *(_ratio(high, 1 - high) for _, high in shares)])
    return Finding(SEATS, _ratio(max(wins), min(wins)), (least, most), high=FAIR_SEATS)


def _ratio(one: float, other: float) -> float:
    return one / other if other else inf
