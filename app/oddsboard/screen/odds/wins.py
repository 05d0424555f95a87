"""Each seat's chance to win, as it stands on screen: on its chip, and as bars in the panel."""

from __future__ import annotations

from oddsboard.engine.text import Text
from oddsboard.odds.estimate import Estimate
from oddsboard.odds.figures import percent
from oddsboard.odds.review.timeline import Timeline
from oddsboard.odds.sampled.sampling import Chances
from oddsboard.odds.spec import OddsSpec
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.pictures import basis, interval, name_of
from oddsboard_widgets.data import Chance
from oddsboard_widgets.page import Page

FIRST_LOOK, SETTLED = 40, 300
"""New figures replace the old after the first number of games if they clearly differ, and else after the second."""
LIVE_SAMPLES, LIVE_STEPS = 2000, 250_000
"""Sampling stops at so many games, or so many steps, whichever comes first."""
A_SWING = 0.05
JOB = "odds wins"


class LiveWins:
    """The win chances on one screen, sampled between taps.

    Only a position that the browser has shown is sampled, so no figure gives away what is still to come.
    The old figures stay until new ones are ready, so none goes blank.
    """

    def __init__(self, page: Page, timeline: Timeline, odds: OddsSpec) -> None:
        self._page, self._timeline, self._odds = page, timeline, odds
        self._names = timeline.feed.setup.names
        self.latest: Chances | None = None
        """Those of the position on screen, which may have no samples yet."""
        self._shown: Chances | None = None
        self._before: Chances | None = None
        self._too_large = False

    def follow(self, count: int) -> None:
        """The browser has shown so many steps."""
        chances = self._timeline.at(count)
        if chances is not self.latest:
            self.latest = chances
            if chances.exact or chances.samples >= SETTLED:
                self._show(chances)
            if not self._page.working(JOB) or self._shown is chances:
                self._page.work(JOB, self._sampling())

    def stop(self) -> None:
        self.latest = None
        self._page.cancel(JOB)

    def _show(self, chances: Chances) -> None:
        if chances is not self._shown:
            self._before, self._shown = self._shown, chances

    def _sampling(self) -> Work[None]:
        """A position gets its first look even if the game moves on, or a quick game would show nothing new."""
        while (chances := self.latest) is not None:
            yield from chances.sampling(min(FIRST_LOOK, LIVE_SAMPLES))
            if self._differs(chances):
                self._show(chances)
            for _ in chances.sampling(LIVE_SAMPLES, LIVE_STEPS):
                if self.latest is not chances:
                    break
                if chances.samples >= SETTLED:
                    self._show(chances)
                yield
            if self.latest is chances:
                self._show(chances)
                yield from self._solving(chances)
            if self.latest is chances:
                return

    def _solving(self, chances: Chances) -> Work[None]:
        if not self._too_large:
            for _ in chances.solving(self._odds):
                if self.latest is not chances:
                    return
                yield
            self._too_large = not chances.exact

    def _differs(self, chances: Chances) -> bool:
        """Whether any figure on screen lies outside its new 95 % interval."""
        shown, new = self._shown, {seat: chances.of(seat) for seat in self.outcomes}
        return shown is None or any(not p.low <= shown.of(seat).value <= p.high for seat, p in new.items())

    @property
    def outcomes(self) -> list[int | None]:
        """Each seat, and then None if all can lose."""
        all_lost = self.latest is not None and self.latest.of(None).value > 0
        return [*range(len(self._names)), *([None] if self._odds.all_can_lose or all_lost else [])]

    @property
    def basis(self) -> Text:
        """What kind of figures they are."""
        return basis(0 if self._shown.exact else self._shown.samples) if self._shown else words.SAMPLING

    def chances(self) -> dict[Text, Chance]:
        """Each outcome's chance, by its name."""
        return {name_of(seat, self._names): self._chance(seat) for seat in self.outcomes}

    def _chance(self, seat: int | None) -> Chance:
        if self._shown is None:
            return Chance(0, "…", seat=seat)
        chance = self._shown.of(seat)
        change = chance.value - self._before.of(seat).value if self._before else 0
        trend = 0 if abs(change) < A_SWING else 1 if change > 0 else -1
        if not isinstance(chance, Estimate):
            return Chance(float(chance.value), percent(chance.value, 0), seat=seat, trend=trend)
        return Chance(
            chance.value, _roughly(chance.value), chance.low, chance.high, interval(chance), seat, trend
        )


def _roughly(chance: float) -> str:
    """A sampled chance, which is never 0 % or 100 %.

    >>> _roughly(0), _roughly(0.314), _roughly(1)
    ('<1%', '≈31%', '>99%')
    """
    said = percent(min(max(chance, 0.001), 0.999), 0)
    return f"≈{said}" if said[0].isdigit() else said
