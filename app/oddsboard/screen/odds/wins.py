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
from oddsboard.screen.odds.pictures import interval, seat_label, tag
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.page import Page
from oddsboard_widgets.pieces import seat_style

WHY_OF = Text("Why? {label}", "왜? {label}")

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

    def chip(self, seat: int) -> Node:
        """A region of its own, so that it can change while an animation's frames are waiting."""
        figure: tuple[object, ...] = ("…",)
        if self._shown is not None:
            chance = self._shown.of(seat)
            change = chance.value - self._before.of(seat).value if self._before else 0
            trend = abs(change) >= A_SWING and h("i", class_="up" if change > 0 else "down")
            figure = (
                trend,
                _roughly(chance.value) if isinstance(chance, Estimate) else percent(chance.value, 0),
            )
        label = h("span", words.WIN_CHANCES, " ", class_="sr-only")
        return h("span", label, figure, class_="win-chance", region=f"win {seat}")

    def bars(self) -> Node:
        shown = self._shown
        kind = tag(0 if shown.exact else shown.samples) if shown else h("span", words.SAMPLING, class_="tag")
        label = WHY_OF(label=words.WIN_CHANCES)
        why = button(words.WHY, "odds", "why", "wins", aria_label=label, class_="why")
        rows = h("ul", map(self._bar, self.outcomes), class_="wins")
        return h("div", h("header", h("h2", words.WIN_CHANCES), kind, why), rows)

    def _bar(self, seat: int | None) -> Node:
        style, figure, spread = None, "…", ""
        if self._shown is not None:
            chance = self._shown.of(seat)
            style = f"--chance:{chance.value:.1%};--low:{chance.low:.1%};--high:{chance.high:.1%}"
            figure = percent(chance.value, 1 if self._shown.exact else 0)
            spread = interval(chance) if isinstance(chance, Estimate) else ""
        bar = h("span", h("i"), class_="range", style=style, aria_hidden=True)
        cells = seat_label(seat, self._names), bar, h("b", figure), h("small", spread)
        return h("li", cells, style=seat_style(seat))


def _roughly(chance: float) -> str:
    """A sampled chance, which is never 0 % or 100 %.

    >>> _roughly(0), _roughly(0.314), _roughly(1)
    ('<1%', '≈31%', '>99%')
    """
    said = percent(min(max(chance, 0.001), 0.999), 0)
    return f"≈{said}" if said[0].isdigit() else said
