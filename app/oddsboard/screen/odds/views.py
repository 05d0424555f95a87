"""The outlooks behind one screen. Its chips, choices, hint, chart and review all read these, so they agree."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from oddsboard.engine.model import Feed
from oddsboard.engine.text import Text
from oddsboard.odds.outlook import Outlook, Outlooks, Worth
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import Work
from oddsboard_widgets.figures import percent, signed

WINS = Text("wins {figure}", "승률 {figure}")
POINTS = Text("{figure} points", "{figure}점")
BY_ALL = Text("Chances use nobody's secret cards", "누구의 비밀 카드도 보지 않은 확률")
BY_ONE = Text("Chances use what {name} knows", "{name:이/가} 아는 것만으로 구한 확률")


class Views:
    """The outlooks of each seat's view. In a game with no secrets, every seat has the spectator's."""

    def __init__(self, feed_of: Callable[[int | None], Feed]) -> None:
        self._feed_of, self.setup = feed_of, feed_of(None).setup
        self.odds = odds_spec(self.setup.spec)
        self._outlooks: dict[int | None, Outlooks] = {}
        self._begun: dict[Outlook, Work[None]] = {}

    def of(self, seat: int | None) -> Outlooks:
        viewer = seat if self.odds.has_secrets else None
        if viewer not in self._outlooks:
            self._outlooks[viewer] = Outlooks(self._feed_of(viewer))
        return self._outlooks[viewer]

    def choosing(self, outlook: Outlook) -> Work[None]:
        """Weigh a decision, from where that was left. So its figures do not depend on how fast a person moved."""
        for _ in self._begun.setdefault(outlook, outlook.choosing()):
            yield  # `yield from` would close it when this job is dropped
        self._begun.pop(outlook, None)

    def catching_up(self) -> Work[None]:
        """Finish the decisions that were made before they were weighed."""
        for outlook in list(self._begun):
            yield from self.choosing(outlook)

    def knowledge(self, outlook: Outlook) -> Text | None:
        """Whose knowledge an outlook's figures rest on, in a game where that differs."""
        if not self.odds.has_secrets or outlook.known.result:
            return None
        return BY_ALL if outlook.feed.seat is None else BY_ONE(name=self.setup.names[outlook.feed.seat])


def figure(worth: Worth | float, is_payoff: bool = False) -> str:
    """A figure as chips and buttons write it. One that is not exact is marked, and is never 0 % or 100 %.

    >>> figure(Fraction(1, 4)), figure(0.0), figure(0.314), figure(1.0), figure(-0.25, is_payoff=True)
    ('25%', '<1%', '≈31%', '>99%', '≈−0.25')
    """
    if isinstance(worth, Fraction):
        return signed(worth, 2) if is_payoff else percent(worth, 0)
    said = signed(float(worth), 2) if is_payoff else percent(min(max(float(worth), 0.001), 0.999), 0)
    return said if said[0] in "<>" else f"≈{said}"


def on_a_choice(outlook: Outlook, worth: Worth) -> Text:
    return (POINTS if outlook.has_payoffs else WINS)(figure=figure(worth, outlook.has_payoffs))
