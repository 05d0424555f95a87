"""One game at a live table, as its host has it: the deal of its seed, and then its play."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace

from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.record import Seat
from oddsboard.engine.spec import Setup
from oddsboard.engine.wire import setup_to_data
from oddsboard.live.game import fairness
from oddsboard.live.game.fairness import Deal, Ending, is_share, pledge_of
from oddsboard.live.game.host_driver import HostDriver
from oddsboard.live.game.seating import HOST, Place
from oddsboard.live.room.feeds import RoomFeed
from oddsboard.live.room.host import Member
from oddsboard.live.room.messages import LARGEST_NUMBER, MOST_MEMBERS, Json

PLEDGE_SECONDS, SHARE_SECONDS = 8, 20
"""How long the deal waits for a guest's pledge, and then for its share. A reload fits into the second."""


@dataclass
class Dealing:
    """The pledges and the shares so far, by device. There are no pledges until all are fixed."""

    since: float
    shares: dict[int, str] = field(default_factory=lambda: {HOST: secrets.token_hex(32)})
    pledges: dict[int, str] = field(default_factory=dict)

    def follow(self, round: int, members: Sequence[Member], now: float) -> bool:
        """Take what the guests report, and say whether the deal is done."""
        reports = {member.number: member.report for member in members if member.report.get("round") == round}
        if not self.pledges:
            pledges = {device: r["pledge"] for device, r in reports.items() if is_share(r.get("pledge"))}
            present = {member.number for member in members if not member.away}
            if not present <= pledges.keys() and abs(now - self.since) < PLEDGE_SECONDS:
                return False
            self.pledges, self.since = {HOST: pledge_of(self.shares[HOST]), **pledges}, now
        for device, report in reports.items():
            if is_share(share := report.get("share")) and pledge_of(str(share)) == self.pledges.get(device):
                self.shares[device] = str(share)
        return self.pledges.keys() <= self.shares.keys() or abs(now - self.since) >= SHARE_SECONDS

    @property
    def ordered_shares(self) -> list[str]:
        return [self.shares[device] for device in self.pledges if device in self.shares]

    def to_data(self) -> Json:
        return {
            "pledges": [{"device": device, "value": value} for device, value in self.pledges.items()],
            "shares": [{"device": device, "value": value} for device, value in self.shares.items()],
        }

    @classmethod
    def read(cls, kept: Fields, now: float) -> Dealing:
        def by_device(key: str) -> dict[int, str]:
            rows = kept.tables(key, ("device", "value"), range(MOST_MEMBERS + 2))
            return {row.whole("device", 0, LARGEST_NUMBER): row.string("value", 64) for row in rows}

        return cls(now, by_device("shares"), by_device("pledges"))


class Round:
    """A game that has been dealt. Its feed has an entry for each step, and a last one that gives the seed away."""

    def __init__(
        self,
        number: int,
        setup: Setup,
        places: Sequence[Place],
        dealing: Dealing,
        steps: Sequence[object],
        on_change: Callable[[], None],
        now: Callable[[], float],
    ) -> None:
        self.number, self._setup, self.places, self._dealing = number, setup, places, dealing
        table = replace(setup, seats=tuple(Seat(place.name, place.bot) for place in places))
        record = replace(table.record(fairness.seed_of(dealing.ordered_shares)), steps=tuple(steps))
        devices = [place.device for place in places]
        self.driver = HostDriver(Match(table.spec, record), devices, number, on_change, now)
        self.ending = self._checked() if self.driver.match.state.result else None

    def score(self) -> None:
        """If the game has just ended, check it and count its wins."""
        if (result := self.driver.match.state.result) and not self.ending:
            self.ending = self._checked()
            for seat in result.winners:
                self.places[seat].wins += 1

    def _checked(self) -> Ending:
        deal = Deal(list(self._dealing.pledges.values()), self._dealing.shares[HOST])
        return fairness.check(self.driver.match, self._dealing.ordered_shares, deal)

    @property
    def feed(self) -> RoomFeed:
        updates = self.driver.count + 1
        return RoomFeed(updates + 1 if self.ending else updates, self._entry)

    def _entry(self, device: int, index: int) -> Json:
        if index <= self.driver.count:
            return self.driver.entry(device, index)
        return {"steps": list(self.driver.match.record.steps), "shares": self._dealing.ordered_shares}

    def notice(self) -> Json:
        return {
            "round": self.number,
            "game": self._setup.spec.name,
            "seats": [asdict(place) for place in self.places],
            "company": asdict(self.driver.company),
        }

    def to_data(self) -> Json:
        return {
            "round": self.number,
            "setup": setup_to_data(self._setup),
            "places": [asdict(place) for place in self.places],
            "steps": list(self.driver.match.record.steps),
            **self._dealing.to_data(),
            **self.driver.to_data(),
        }
