"""A room for games, at its host: the lobby, and one round after another.

The notice says which `game`, `round` and `stage` it is, the `seats`, `watchers` and who is `away`, the `pledges` of
the deal, and during a game its `company`. Finished games that a device has yet to see to their end are `past`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Protocol

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.record import MOST_STEPS, Seat
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.text import Text, in_both
from oddsboard.engine.wire import setup_from_data, setup_to_data
from oddsboard.live.game.company import Attendance, feed_name
from oddsboard.live.game.fairness import Ending
from oddsboard.live.game.host_driver import STAND_IN, HostDriver
from oddsboard.live.game.rounds import Dealing, Round
from oddsboard.live.game.seating import HOST, LONGEST_NAME, Seating, names_in, read_places
from oddsboard.live.game.words import TABLE_FULL
from oddsboard.live.room.messages import LARGEST_NUMBER, Json
from oddsboard.live.room.rooms import Rooms

NOBODY_SEATED = Text("At least one person must have a seat.", "사람이 적어도 한 명은 자리에 앉아야 해요.")

MOST_GUESTS = 12
MOST_PAST = 3
GAP = 0.5


class Chosen(Protocol):
    """What the set-up screen last chose for a room."""

    @property
    def stamp(self) -> int:
        """It differs from one choice to the next."""

    def setup(self) -> Setup: ...

    def about(self, setup: Setup) -> list[Text]:
        """The game's title, and then what is special about this table."""


class HostedTable:
    """The host's side of a room's games. A room that is opened with a new choice changes its game."""

    number = HOST

    def __init__(
        self,
        rooms: Rooms,
        code: str,
        chosen: Chosen,
        spec_named: Callable[[object], GameSpec],
        on_change: Callable[[], None],
    ) -> None:
        self._chosen, self._spec_named, self._on_change = chosen, spec_named, on_change
        self.round = 1
        self._dealing: Dealing | None = None
        self._playing: Round | None = None
        self._past: list[Round] = []
        self._given_up = False
        self._about: list[Text] | None = None
        """None until the room is open."""
        self._stored: object = None
        self._shown: object = None
        self._setup: Setup
        self._seating: Seating
        self.room = rooms.host(code, self._review, most=MOST_GUESTS, gap=GAP, on_tick=self._review)
        self._now = self.room.connection.now

    @property
    def stage(self) -> str:
        if self._about is None:
            return "opening"
        return "playing" if self._playing else "dealing" if self._dealing else "lobby"

    @property
    def driver(self) -> HostDriver | None:
        return self._playing.driver if self._playing else None

    @property
    def ending(self) -> Ending | None:
        return self._playing.ending if self._playing else None

    @property
    def attendance(self) -> Attendance:
        return Attendance.read(self.room.notice, self._setup.spec.rules)

    # What the host may do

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
        """Its device stays in the room."""
        if self.stage == "lobby" and (place := self._seating.find(id)):
            self._seating.remove(place)
        self._review()

    def remove_device(self, device: int) -> None:
        """During a game, computers play on for its seats."""
        if device != HOST:
            if self.driver:
                self.driver.stand_ins |= self.driver.seats_at(device)
                self._store()
            self.room.remove(device)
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
        self._dealing = Dealing(self._now())
        self._review()

    def back_to_lobby(self) -> None:
        """After an ending, for a rematch. Before it, the game is given up."""
        self._end_round()
        self._review()

    def _end_round(self) -> None:
        if self._playing and self._playing.ending:
            self._playing.places = [replace(place) for place in self._playing.places]
            self._past.append(self._playing)
        if self._playing or self._dealing:
            self.round, self._given_up = self.round + 1, not self.ending
        self._playing = self._dealing = None

    def _add_computer(self) -> None:
        """The set-up screen's computers come first, with their names."""
        bots, taken = self._setup.spec.rules.bots, {place.name for place in self._seating.places}
        chosen = [seat for seat in self._setup.seats if seat.bot in bots]
        usual = next(kind for kind in (*(seat.bot for seat in chosen), STAND_IN, *bots) if kind in bots)
        seat = next(
            (seat for seat in chosen if seat.name and seat.name[:LONGEST_NAME] not in taken), Seat("", usual)
        )
        self._seating.add(seat.name[:LONGEST_NAME], bot=seat.bot)

    # Following the room

    def _review(self) -> None:
        """Act on every report, and on the time that has passed. Doing so twice changes nothing."""
        members = self.room.members
        if self.room.code is None:
            return self._on_change()
        if self.stage == "opening":
            self._open()
        if self.stage == "lobby":
            self._seat_guests()
        if self._dealing and self._dealing.follow(self.round, members, self._now()):
            places = self._seating.places
            self._playing = Round(
                self.round, self._setup, places, self._dealing, (), self._publish, self._now
            )
            self._dealing = None
        self._past = [past for past in self._past if self._is_awaited(past)][-MOST_PAST:]
        if (driver := self.driver) is None:
            return self._publish()
        driver.away = {member.number for member in members if member.away}
        for member in members:
            driver.read(member.number, member.report.get("wishes"))
        return driver.settle()

    def _open(self) -> None:
        kept = Fields(self.room.kept, self.room.kept)
        if kept.data:
            self._restore(kept)
        else:
            self._setup = self._chosen.setup()
            self._seating = Seating(self._setup.spec.rules.seats)
            own_name = next((seat.name for seat in self._setup.seats if not seat.bot), "")
            self._seating.add(own_name[:LONGEST_NAME], HOST)
        if kept.data and kept.value("stamp", 0) != self._chosen.stamp:
            self._setup = self._chosen.setup()
            self._end_round()
            self._seating.change_game(self._setup.spec.rules.seats)
        self._about = self._chosen.about(self._setup)

    def _seat_guests(self) -> None:
        """A guest that has reported no names keeps the seats that it has."""
        most = self._seating.sizes[-1]
        self._seating.seat_guests(
            {
                member.number: names_in(member.report["names"], most)
                if "names" in member.report
                else self._seating.names_at(member.number)
                for member in self.room.members
            }
        )

    def _is_awaited(self, past: Round) -> bool:
        """A guest reports which round it is `at`, and moves on only when it has shown that one's ending."""
        rounds = (member.report.get("at") for member in self.room.members)
        return any(isinstance(at, int) and at <= past.number for at in rounds)

    def _publish(self) -> None:
        """Store, then send, then show: nobody sees a step that a reload would lose."""
        if self._playing:
            self._playing.score()
        before, notice = self.room.notice, self._notice()
        if (stored := (notice, self.driver and self.driver.to_data())) != self._stored:
            self._stored = stored
            self._store()
        if (shown := (notice, self.room.connection.state)) != self._shown:
            self._shown = shown
            then, now = ((n.get("stage"), n.get("company", {}).get("count")) for n in (before, notice))
            feeds = {feed_name(game.number): game.feed for game in (*self._past, self._playing) if game}
            self.room.send(notice, feeds, urgent=now != then or self.stage != "playing")
            self._on_change()

    def _notice(self) -> Json:
        members, places = self.room.members, self._seating.places
        return {
            "game": self._setup.spec.name,
            "about": [in_both(text) for text in self._about or ()],
            "round": self.round,
            "stage": self.stage,
            "given_up": self._given_up,
            "seats": [asdict(place) for place in places],
            "unseated": self._seating.unseated,
            "bots": list(self._setup.spec.rules.bots),
            "watchers": self._watchers(),
            "away": [member.number for member in members if member.away],
            "removed": sorted(
                {place.device for place in places if place.device} - {m.number for m in members}
            ),
            "pledges": list(self._dealing.pledges.values()) if self._dealing else [],
            "past": [past.notice() for past in self._past],
            **(self._playing.notice() if self._playing else {}),
        }

    def _watchers(self) -> list[Json]:
        """Those who wait for a seat, and each device that has no name at all."""
        watchers = []
        for member in self.room.members:
            seated = self._seating.names_at(member.number)
            names = names_in(member.report.get("names"), self._seating.sizes[-1])
            waiting = [name for name in names if name not in seated]
            watchers += [
                {"device": member.number, "name": name} for name in waiting or ([] if seated else [""])
            ]
        return watchers

    # Storage

    def _store(self) -> None:
        under_way = self._playing or self._dealing
        table = {
            "stamp": self._chosen.stamp,
            "setup": setup_to_data(self._setup),
            "round": self.round,
            "stage": self.stage,
            "given_up": self._given_up,
            "over": self.ending is not None,
            "past": [past.to_data() for past in self._past],
        }
        self.room.keep(table | self._seating.to_data() | (under_way.to_data() if under_way else {}))

    def _restore(self, kept: Fields) -> None:
        self._setup = setup_from_data(kept.value("setup"), self._spec_named)
        self._seating = Seating.read(kept, self._setup.spec.rules)
        self.round = kept.whole("round", 1, LARGEST_NUMBER)
        self._given_up = kept.flag("given_up", default=False)
        self._past = [
            self._read_round(Fields(past, past)) for past in kept.items("past", range(MOST_PAST + 1), [])
        ]
        stage = kept.choice("stage", ("lobby", "dealing", "playing"))
        if stage == "dealing":
            self._dealing = Dealing.read(kept, self._now())
        elif stage == "playing":
            self._playing = self._read_round(kept)
            self._playing.places = self._seating.places

    def _read_round(self, kept: Fields) -> Round:
        setup = setup_from_data(kept.value("setup"), self._spec_named)
        game = Round(
            kept.whole("round", 1, LARGEST_NUMBER),
            setup,
            read_places(kept, "places", setup.spec.rules),
            Dealing.read(kept, self._now()),
            kept.items("steps", range(MOST_STEPS + 1)),
            self._publish,
            self._now,
        )
        game.driver.restore(kept)
        return game
