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
from oddsboard.live.game.company import Attendance, Company, Wishes, feed_name
from oddsboard.live.game.fairness import Deal, Ending
from oddsboard.live.game.guest_driver import GuestDriver
from oddsboard.live.room.feeds import FeedCopy
from oddsboard.live.room.messages import MOST_FEEDS, MOST_MEMBERS, Json
from oddsboard.live.room.rooms import Rooms

RECORD_DIFFERS = Text(
    "The dice fail the check: the host's record is not the game that this device was shown.",
    "주사위 확인 실패: 방장의 기록이 이 기기에서 본 게임과 달라요.",
)


class JoinedTable:
    """A guest's side of one game. It lasts until the door moves on, even if the host is a game ahead.

    `driver` is None until this device has caught up, and is replaced if the host comes back with another past.
    """

    def __init__(
        self,
        rooms: Rooms,
        code: str,
        round: int,
        lobby: Json,
        deal: Deal | None,
        spec_named: Callable[[object], GameSpec],
        on_change: Callable[[], None],
    ) -> None:
        self._deal, self._spec_named, self._on_change = deal, spec_named, on_change
        self.round, self._lobby = round, lobby
        self.driver: GuestDriver | None = None
        self.ending: Ending | None = None
        self.problem: Text | None = None
        """Why what the host last sent cannot be shown."""
        self._feed: FeedCopy | None = None
        self._restored = False
        self.attendance = Attendance([], [], [], [])
        self.room = rooms.join(code, self._review, feed=feed_name(round))
        self._wishes = Wishes(round, self._report, self.room.connection.now)

    @property
    def number(self) -> int | None:
        return self.room.number

    @property
    def is_left_behind(self) -> bool:
        """Whether the host has opened a later round."""
        return bool(self.room.notice.get("round", self.round) != self.round)

    def report_for_lobby(self, lobby: Json) -> None:
        """The door's part of this device's report: its names, and its share of the next game's dice."""
        self._lobby = lobby
        if self._restored:
            self._report()

    def _report(self) -> None:
        self.room.send(self._lobby | {"wishes": self._wishes.report})

    def _review(self) -> None:
        room = self.room
        if room.code is not None and not self._restored:
            self._restored, before = True, (room.report or {}).get("wishes", {})
            if before.get("round") == self.round:
                self._wishes.report = before
            self._report()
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
            driver = GuestDriver(feed.entries[0], self._wishes, self.room, self._spec_named)
        else:
            return
        if self.room.answered and caught_up:
            driver.sent_after = None
        *steps, last = feed.entries
        is_over = isinstance(last, dict) and "shares" in last
        notice, seats = self._notice(), len(driver.setup.seats)
        company = Company.read(notice.get("company"), seats)
        attendance = Attendance.read(notice, driver.setup.spec.rules)
        if len(attendance.places) != seats:
            raise OddsboardError(words.MALFORMED)
        self.attendance = attendance
        driver.take((steps if is_over else feed.entries)[driver.count + 1 :], company)
        if driver is not self.driver:
            self.driver, self._feed, self.ending = driver, feed, None
        if is_over and not self.ending:
            self.ending = self._check(driver, Fields(last, ("steps", "shares")))

    def _notice(self) -> Json:
        """The host's notice, as far as it is about this round."""
        notice = self.room.notice
        pasts = Fields(notice, notice).tables(
            "past", ("round", "game", "seats", "company"), range(MOST_FEEDS)
        )
        return notice | next((past.data for past in pasts if past.value("round") == self.round), {})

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
        return fairness.check(match, shares, self._deal)
