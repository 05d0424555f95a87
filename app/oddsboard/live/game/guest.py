"""A room for games, at a guest, for the length of one game. The lobby before it is the front door's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.record import MOST_STEPS
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.text import Text
from oddsboard.live import words
from oddsboard.live.game import fairness
from oddsboard.live.game.company import Company, Wishes
from oddsboard.live.game.fairness import Deal, Ending
from oddsboard.live.game.guest_driver import GuestDriver
from oddsboard.live.room.feeds import FeedCopy
from oddsboard.live.room.messages import MOST_MEMBERS, Json
from oddsboard.live.room.rooms import Rooms

RECORD_DIFFERS = Text(
    "The dice fail the check: the host's record is not the game that this device was shown.",
    "주사위 확인 실패: 방장의 기록이 이 기기에서 본 게임과 달라요.",
)


class JoinedTable:
    """A guest's side of one game. It goes on sending `lobby`, its report from the lobby.

    `driver` is None until this device has caught up, and is replaced if the host comes back with another past.
    """

    def __init__(
        self,
        rooms: Rooms,
        code: str,
        lobby: Json,
        deal: Deal | None,
        spec_named: Callable[[object], GameSpec],
        on_change: Callable[[], None],
    ) -> None:
        self._deal, self._spec_named, self._on_change = deal, spec_named, on_change
        self.round: int = lobby["round"]
        self.driver: GuestDriver | None = None
        self.ending: Ending | None = None
        self.problem: Text | None = None
        """Why what the host last sent cannot be shown."""
        self._feed: FeedCopy | None = None
        self.room = rooms.join(code, self._review, feed=f"round {self.round}")
        self.room.send(lobby)
        self._wishes = Wishes(
            self.round, lambda wishes: self.room.send(lobby | wishes), self.room.connection.now
        )

    @property
    def number(self) -> int | None:
        return self.room.number

    def _review(self) -> None:
        room = self.room
        if room.feed.entries:
            try:
                self._follow(room.feed)
                self.problem = None
            except OddsboardError as error:
                self.problem = error.text
        self._on_change()

    def _follow(self, feed: FeedCopy) -> None:
        caught_up = len(feed.entries) == self.room.length
        if feed is self._feed and self.driver:
            driver = self.driver
        elif caught_up:
            driver = GuestDriver(feed.entries[0], self._wishes, self._spec_named)
        else:
            return
        if self.room.answered and caught_up:
            driver.sent_after = None
        *steps, last = feed.entries
        is_over = isinstance(last, dict) and "shares" in last
        company = Company.read(self.room.notice.get("company"), len(driver.setup.seats))
        driver.take((steps if is_over else feed.entries)[driver.count + 1 :], company)
        if driver is not self.driver:
            self.driver, self._feed, self.ending = driver, feed, None
        if is_over and not self.ending:
            self.ending = self._check(driver, Fields(last, ("steps", "shares")))

    def _check(self, driver: GuestDriver, told: Fields) -> Ending:
        """Replay the whole record. It must be the game that this device was shown, and its draws the seed's."""
        shares = told.items("shares", range(1, MOST_MEMBERS + 2))
        if not all(map(fairness.is_share, shares)):
            raise OddsboardError(words.MALFORMED)
        steps = tuple(told.items("steps", range(MOST_STEPS + 1)))
        match = Match(driver.setup.spec, replace(driver.setup.record(fairness.seed_of(shares)), steps=steps))
        for seat in (None, *driver.here):
            shown = [update.step for update in driver.updates(seat, 1)]
            if shown != [step.seen_by(seat) for step in match.steps]:
                return Ending(match, False, RECORD_DIFFERS)
        return Ending(match, *fairness.check(match, shares, self._deal))
