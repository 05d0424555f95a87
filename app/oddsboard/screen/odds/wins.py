"""Each seat's chance to win, as it stands on screen: on its chip, and as bars in the panel."""

from __future__ import annotations

from fractions import Fraction

from oddsboard.engine.text import Text
from oddsboard.odds.outlook import GAME_STEPS, GAMES, Outlook
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.pictures import basis, name_of
from oddsboard.screen.odds.views import Views, figure
from oddsboard_widgets.components.seats import CHANCE_TO_WIN
from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import interval
from oddsboard_widgets.page import Page

ESTIMATED = Text("Estimated", "어림한 값")
EXPECTED_POINTS = Text("Expected points", "기대 점수")

SETTLED = 300
"""Figures from fewer whole games than this replace the old only if they clearly differ."""
QUICK_SLICES = 50
"""What the solver is given before anything else, in a game that is not known to be small."""
A_SWING = 0.05
JOB = "odds wins"


class LiveWins:
    """The win chances on one screen, worked out between taps.

    The old figures stay until new ones are ready, so none goes blank.
    """

    def __init__(self, page: Page, views: Views) -> None:
        self._page, self._views, self._setup = page, views, views.setup
        self.heading = EXPECTED_POINTS if self._setup.spec.rules.has_payoffs else CHANCE_TO_WIN
        self.latest: Outlook | None = None
        """That of the position on screen, which may have no figures yet."""
        self._to_choose = False
        self.shown: Outlook | None = None
        self._before: Outlook | None = None
        self._is_small: bool | None = None
        """Whether the solver can do this game, once that is known."""

    def follow(self, outlook: Outlook, to_choose: bool) -> None:
        """to_choose: whether someone here must decide, so that each action needs a figure."""
        if outlook is self.latest:
            return
        if self.shown and self.shown.feed.seat not in (None, outlook.feed.seat):
            self.shown = None  # it rests on secrets that are hidden again
        self.latest, self._to_choose = outlook, to_choose
        self._offer(outlook)
        if not self._page.working(JOB):
            self._page.work(JOB, self._working())

    def stop(self) -> None:
        self.latest = self.shown = None
        self._page.cancel(JOB)

    def _working(self) -> Work[None]:
        """A position gets its first look even if the game moves on, or a quick game would show nothing new."""
        while (outlook := self.latest) is not None:
            if self._is_small:
                yield from self._solving(outlook)
            yield from outlook.glancing()
            for _ in self._sharpening(outlook):
                self._offer(outlook)
                if self.latest is not outlook:
                    break
                yield
            else:
                self._offer(outlook, is_final=True)
                if self.latest is outlook:
                    return

    def _sharpening(self, outlook: Outlook) -> Work[None]:
        yield
        if not outlook.judged:
            yield from self._solving(outlook, QUICK_SLICES)
        if self._to_choose:
            is_blank = True
            for _ in self._views.choosing(outlook):
                if is_blank and outlook.has_choices:
                    is_blank = False
                    self._page.draw_after_slice()
                yield
        yield from outlook.sampling(GAMES, GAME_STEPS)
        if self._is_small is None:
            yield from self._solving(outlook)
        if self._to_choose:  # the solver may have done it, or the judge may have been found lost
            yield from self._views.choosing(outlook)

    def _solving(self, outlook: Outlook, slices: int | None = None) -> Work[None]:
        yield from outlook.solving(slices)
        if slices is None or (outlook.solution and self._is_small is None):
            self._is_small = outlook.solution is not None

    def _offer(self, outlook: Outlook, is_final: bool = False) -> None:
        """Show these figures, if they are better than the old."""
        if outlook is self.shown or not outlook.is_ready or not self.latest:
            return
        may_be_seen = outlook.feed.seat in (None, self.latest.feed.seat)
        is_good = is_final or self._to_choose or outlook.exact or outlook.judged or outlook.samples >= SETTLED
        if may_be_seen and (is_good or self._differs(outlook)):
            has_gone_on = self.shown and self.shown.update.count < outlook.update.count
            self._before, self.shown = self.shown if has_gone_on else None, outlook
            self._page.draw_after_slice()

    def _differs(self, outlook: Outlook) -> bool:
        """Whether any figure on screen lies outside its new 95 % interval."""
        shown, new = self.shown, enumerate(map(outlook.of, range(len(self._setup.names))))
        return shown is None or any(not p.low <= shown.of(seat).value <= p.high for seat, p in new)

    @property
    def basis(self) -> Text:
        """What kind of figures they are."""
        if self.shown is None:
            return words.WAITING
        return ESTIMATED if self.shown.judged else basis(self.shown.samples)

    def chances(self) -> dict[Text, Chance]:
        """Each seat's figure by its name, and then the chance that all lose, if they can."""
        shown, names = self.shown, self._setup.names
        all_can_lose = self._views.odds.all_can_lose or (shown and shown.of(None).value > A_SWING / 10)
        doom = [None] if all_can_lose and not self._setup.spec.rules.has_payoffs else []
        return {name_of(seat, names): self._chance(seat) for seat in (*range(len(names)), *doom)}

    def _chance(self, seat: int | None) -> Chance:
        """It is rounded, so that a change too small to see draws nothing."""
        if (shown := self.shown) is None:
            return Chance(0, "…", seat=seat)
        before, worth = (
            one.of(None) if seat is None else one.worth(seat) for one in (self._before or shown, shown)
        )
        change = (float(worth) - float(before)) / shown.stake
        trend = 0 if abs(change) < A_SWING else 1 if change > 0 else -1
        chance = Chance(round(float(worth), 2), figure(worth, shown.has_payoffs), seat=seat, trend=trend)
        if isinstance(worth, Fraction) or shown.has_payoffs:
            return chance
        return chance._replace(low=round(worth.low, 2), high=round(worth.high, 2), spread=interval(worth))
