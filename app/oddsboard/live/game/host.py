"""A room for games, at its host: the lobby, the deal, and one game after another.

The notice says which `round` and `stage` it is, the `seats`, `watchers` and who is `away`, the `pledges` of the deal,
and during a game its `company`. The feed has an entry for each step, and a last one that gives the seed away.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import asdict, replace

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.record import MOST_STEPS, Seat
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wire import setup_from_data, setup_to_data
from oddsboard.live.game import fairness
from oddsboard.live.game.fairness import Deal, Ending, is_share, pledge_of
from oddsboard.live.game.host_driver import STAND_IN, HostDriver
from oddsboard.live.game.seating import HOST, LONGEST_NAME, Seating, names_in, read_places
from oddsboard.live.room.feeds import RoomFeed
from oddsboard.live.room.messages import Json
from oddsboard.live.room.rooms import Rooms

TABLE_FULL = Text("Every seat is taken.", "빈자리가 없어요.")
NOBODY_SEATED = Text("At least one person must have a seat.", "사람이 적어도 한 명은 자리에 앉아야 해요.")

MOST_GUESTS = 12
GAP = 0.5
DEAL_SECONDS = 8
"""How long each half of the deal waits for a guest that is not known to be away."""

_KEPT = ("setup", "round", "stage", "places", "made", "pledges", "shares", "steps", "stand_ins", "seconds")


class HostedTable:
    """The host's side of a room's games. `table` gives what the set-up screen chose, if the room is new."""

    def __init__(
        self,
        rooms: Rooms,
        code: str,
        table: Callable[[], Setup],
        spec_named: Callable[[object], GameSpec],
        on_change: Callable[[], None],
    ) -> None:
        self._table, self._spec_named, self._on_change = table, spec_named, on_change
        self.number = HOST
        self.round, self.stage = 1, "opening"
        self.driver: HostDriver | None = None
        self.ending: Ending | None = None
        self._pledges: dict[int, str] = {}
        self._shares: dict[int, str] = {}
        self._away: set[int] = set()
        self._connection_state = ""
        self._setup: Setup
        self._seating: Seating
        self.room = rooms.host(code, self._review, most=MOST_GUESTS, gap=GAP, on_tick=self._review)
        self._dealt_at = self.room.connection.now()

    # The host's orders

    def add_person(self, name: str) -> None:
        if self.stage == "lobby" and not self._seating.add(name[:LONGEST_NAME], HOST):
            raise OddsboardError(TABLE_FULL)
        self._review()

    def add_computer(self) -> None:
        if self.stage == "lobby":
            self._add_computer()
        self._review()

    def set_kind(self, id: int, kind: str) -> None:
        place = self._seating.find(id)
        if self.stage == "lobby" and place and place.bot and kind in self._setup.spec.rules.bots:
            place.bot = kind
        self._review()

    def move_seat(self, id: int, to: int) -> None:
        if self.stage == "lobby" and (place := self._seating.find(id)):
            self._seating.move(place, to)
        self._review()

    def remove_seat(self, id: int) -> None:
        """A guest's seat goes with its device."""
        if self.stage == "lobby" and (place := self._seating.find(id)):
            self._seating.places.remove(place)
            self.remove_device(place.device or HOST)

    def remove_device(self, device: int) -> None:
        """During a game, computers play on for its seats."""
        if device != HOST:
            self.room.remove(device)
            if self.driver:
                self.driver.stand_ins |= self.driver.seats_at(device)
        self._review()

    def lock(self, locked: bool) -> None:
        self.room.lock(locked)
        self._on_change()

    def start(self) -> None:
        if self.stage != "lobby":
            return
        if all(place.bot for place in self._seating.places):
            raise OddsboardError(NOBODY_SEATED)
        while len(self._seating.places) < self._seating.sizes[0]:
            self._add_computer()
        self.stage, self._dealt_at = "dealing", self.room.connection.now()
        self._pledges, self._shares = {}, {HOST: secrets.token_hex(32)}
        self._review()

    def play_again(self) -> None:
        if self.ending:
            self.round, self.stage, self.driver, self.ending = self.round + 1, "lobby", None, None
            self._pledges, self._shares = {}, {}
            self._review()

    # Following the room

    def _add_computer(self) -> None:
        """The set-up screen's computers come first, with their names."""
        bots, taken = self._setup.spec.rules.bots, {place.name for place in self._seating.places}
        chosen = [seat for seat in self._setup.seats if seat.bot in bots]
        usual = next(kind for kind in (*(seat.bot for seat in chosen), STAND_IN, *bots) if kind in bots)
        seat = next(
            (seat for seat in chosen if seat.name and seat.name[:LONGEST_NAME] not in taken), Seat("", usual)
        )
        self._seating.add(seat.name[:LONGEST_NAME], bot=seat.bot)

    def _review(self) -> None:
        """Act on every report, and on the time that has passed. Doing so twice changes nothing."""
        if self.room.code is None:
            return self._on_change()
        if self.stage == "opening":
            self._open()
        if self.stage == "lobby":
            self._seat_guests()
        if self.stage == "dealing":
            self._deal()
        away = {member.number for member in self.room.members if member.away}
        returned, self._away = self._away - away, away
        if self.driver is None:
            return self._publish()
        for member in self.room.members:
            if member.number in returned:
                self.driver.welcome_back(member.number)
            self.driver.read(member.number, member.report)
        return self.driver.settle()

    def _open(self) -> None:
        if self.room.kept:
            return self._restore(Fields(self.room.kept, _KEPT))
        self._setup = self._table()
        self._seating, self.stage = Seating(self._setup.spec.rules.seats), "lobby"
        own_name = next((seat.name for seat in self._setup.seats if not seat.bot), "")
        self._seating.add(own_name[:LONGEST_NAME], HOST)

    def _seat_guests(self) -> None:
        """A guest that has not been heard since the host's reload keeps its seats."""
        places, most = self._seating.places, self._seating.sizes[-1]
        self._seating.seat_guests(
            {
                member.number: names_in(member.report["names"], most)
                if "names" in member.report
                else [place.name for place in places if place.device == member.number]
                for member in self.room.members
            }
        )

    def _deal(self) -> None:
        connection = self.room.connection
        reports = {m.number: m.report for m in self.room.members if m.report.get("round") == self.round}
        present = {member.number for member in self.room.members if not member.away}
        if not self._pledges:
            pledges = {device: r["pledge"] for device, r in reports.items() if is_share(r.get("pledge"))}
            if not present <= pledges.keys() and connection.since(self._dealt_at) < DEAL_SECONDS:
                return
            self._pledges, self._dealt_at = {HOST: pledge_of(self._shares[HOST]), **pledges}, connection.now()
        for device, report in reports.items():
            if is_share(share := report.get("share")) and pledge_of(str(share)) == self._pledges.get(device):
                self._shares[device] = str(share)
        awaited = self._pledges.keys() - self._shares.keys()
        if not awaited or connection.since(self._dealt_at) >= DEAL_SECONDS:
            self.stage = "playing"
            self._begin(())

    @property
    def _ordered_shares(self) -> list[str]:
        return [self._shares[device] for device in self._pledges if device in self._shares]

    def _begin(self, steps: tuple[object, ...]) -> HostDriver:
        places = self._seating.places
        table = replace(self._setup, seats=tuple(Seat(place.name, place.bot) for place in places))
        match = Match(table.spec, replace(table.record(fairness.seed_of(self._ordered_shares)), steps=steps))
        devices = [place.device for place in places]
        self.driver = HostDriver(match, devices, self.round, self._publish, self.room.connection.now)
        return self.driver

    def _publish(self) -> None:
        """Store, then send, then show: nobody sees a step that a reload would lose."""
        driver, before = self.driver, self.room.notice
        if driver and driver.match.state.result and not self.ending:
            self._end(driver)
            for seat in driver.match.state.result.winners:
                self._seating.places[seat].wins += 1
        notice = self._notice()
        connection_was, self._connection_state = self._connection_state, self.room.connection.state
        if notice == before and connection_was == self._connection_state:
            return
        if (kept := self._to_keep()) != self.room.kept:
            self.room.keep(kept)
        then, now = ((each.get("stage"), each.get("company", {}).get("count")) for each in (before, notice))
        self.room.send(notice, self._feed(), urgent=now != then or self.stage != "playing")
        self._on_change()

    def _end(self, driver: HostDriver) -> None:
        deal = Deal(list(self._pledges.values()), self._shares[HOST])
        self.ending = Ending(driver.match, *fairness.check(driver.match, self._ordered_shares, deal))

    def _notice(self) -> Json:
        places = self._seating.places
        seated = {place.device for place in places}
        watchers = [
            {"device": member.number, "name": ", ".join(names_in(member.report.get("names"), 2))}
            for member in self.room.members
            if member.number not in seated
        ]
        return {
            "game": self._setup.spec.name,
            "round": self.round,
            "stage": self.stage,
            "seats": [asdict(place) for place in places],
            "bots": list(self._setup.spec.rules.bots),
            "watchers": watchers,
            "away": sorted(self._away),
            "pledges": list(self._pledges.values()) if self.stage == "dealing" else [],
            **({"company": asdict(self.driver.company)} if self.driver else {}),
        }

    def _feed(self) -> dict[str, RoomFeed]:
        if (driver := self.driver) is None:
            return {}
        shares = self._ordered_shares

        def entry(device: int, index: int) -> Json:
            if index <= driver.count:
                return driver.entry(device, index)
            return {"steps": list(driver.match.record.steps), "shares": shares}

        updates = driver.count + 1
        return {f"round {self.round}": RoomFeed(updates + 1 if self.ending else updates, entry)}

    # Storage

    def _to_keep(self) -> Json:
        driver = self.driver
        return {
            "setup": setup_to_data(self._setup),
            "round": self.round,
            "stage": self.stage,
            "places": [asdict(place) for place in self._seating.places],
            "made": self._seating.made,
            "pledges": [{"device": device, "value": value} for device, value in self._pledges.items()],
            "shares": [{"device": device, "value": value} for device, value in self._shares.items()],
            "steps": list(driver.match.record.steps) if driver else [],
            "stand_ins": sorted(driver.stand_ins) if driver else [],
            "seconds": driver.company.seconds if driver else 0,
        }

    def _restore(self, kept: Fields) -> None:
        def by_device(key: str) -> dict[int, str]:
            rows = kept.tables(key, ("device", "value"), range(MOST_GUESTS + 2))
            return {row.whole("device", 0, 10**9): row.string("value", 64) for row in rows}

        self._setup = setup_from_data(kept.value("setup"), self._spec_named)
        rules = self._setup.spec.rules
        self._seating = Seating(rules.seats, read_places(kept, "places", rules), kept.whole("made", 0, 10**9))
        self._pledges, self._shares = by_device("pledges"), by_device("shares")
        self.round = kept.whole("round", 1, 10**9)
        stage = kept.choice("stage", ("lobby", "dealing", "playing"))
        if stage == "playing":
            driver = self._begin(tuple(kept.items("steps", range(MOST_STEPS + 1))))
            driver.stand_ins = set(kept.wholes("stand_ins", 0, len(driver.setup.seats) - 1, range(100)))
            driver.clock.seconds = kept.whole("seconds", 0, 10**9)
            if driver.match.state.result:
                self._end(driver)
        self.stage = stage
