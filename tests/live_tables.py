"""A live game among devices on a `Pipe`. A `Phone` plays the front door's part in the lobby."""

import hashlib
from types import SimpleNamespace

from driving import User
from oddsboard import games
from oddsboard.engine.model import Model
from oddsboard.live.game.fairness import Deal, pledge_of
from oddsboard.live.game.guest import JoinedTable
from oddsboard.live.game.host import HostedTable
from oddsboard.live.game.people import People
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from piping import CODE


def nothing():
    pass


def move_at_random(driver, rng):
    """It gives whether this device was asked."""
    if (seat := driver.asked) is not None:
        driver.submit(seat, driver.count, rng.choice(driver.latest(seat).actions))
    return seat is not None


class Viewer(User):
    """A person at one device's screen. `calls` are what the front door was told."""

    notebooks = True

    def __init__(self, game, **options):
        screen = Screen(Model(game.driver), Settings(odds=False), self)
        self.people, self.calls = People(screen, game, self._to_door, nothing), []
        screen.add_companion(self.people)
        super().__init__(screen, **options)

    def _to_door(self, kind, **given):
        self.calls.append(given if kind == "live_turn" else kind)


class Phone:
    """It stays at a game's ending until `move_on`."""

    def __init__(self, pipe, name, names=None):
        self.pipe, self.name, self.names = pipe, name, [name] if names is None else names
        self.deals, self.at, self.viewer = {}, None, None
        self.reload()

    def reload(self):
        self.device = self.pipe.device(self.name)
        self._enter_lobby()

    def move_on(self):
        self.at += 1
        self._enter_lobby()

    @property
    def driver(self):
        return self.game and self.game.driver

    def _enter_lobby(self):
        self.game = self.viewer = None
        self.room = self.device.rooms.join(CODE, self._in_lobby)
        self.room.connection.keep = lambda text: None  # the door's own reports are not stored

    def _follow(self, notice):
        """The lobby's report, and whether this device is at a game."""
        round, games = notice["round"], [past["round"] for past in notice["past"]]
        games += [round] * (notice["stage"] == "playing")
        self.at = next((game for game in games if game >= (self.at or round)), round)
        gone = [guest["name"] for guest in notice["unseated"] if guest["device"] == self.room.number]
        self.names = [name for name in self.names if name not in gone]
        lobby, share = (
            {"names": self.names, "at": self.at},
            hashlib.sha256(f"{self.name} {round}".encode()).hexdigest(),
        )
        if pledge_of(share) in notice["pledges"]:
            self.deals.setdefault(round, Deal(notice["pledges"], share))
        if notice["stage"] == "dealing":
            lobby |= {"round": round, "pledge": pledge_of(share), "share": share * (round in self.deals)}
        return lobby, self.at in games

    def _in_lobby(self):
        if not self.room.notice:
            return
        lobby, is_at_a_game = self._follow(self.room.notice)
        if is_at_a_game and self.room.number:
            deal = self.deals.get(self.at)
            self.game = JoinedTable(
                self.device.rooms, CODE, self.at, lobby, deal, games.spec_named, self._in_game
            )
            self.room = self.game.room
        else:
            self.room.send(lobby)

    def _in_game(self):
        if not self.room.notice:
            return
        lobby, is_at_a_game = self._follow(self.room.notice)
        if not is_at_a_game or self.at != self.game.round:
            return self._enter_lobby()
        self.game.report_for_lobby(lobby)
        if self.viewer:
            self.viewer.people.follow()


def chosen(setup, stamp=0):
    return SimpleNamespace(stamp=stamp, setup=lambda: setup, about=lambda setup: [])


class LiveTable:
    """A host, at the table of `game`, and a phone for each name."""

    def __init__(self, pipe, game, *names):
        self.pipe, self.setup, self.viewer, self.stamp = pipe, game.driver.setup, None, 0
        self.reload_host()
        self.phones = [Phone(pipe, name) for name in names]
        self.until(lambda: len(self.host.room.notice.get("seats", ())) > len(names))

    def reload_host(self):
        self.viewer = None
        rooms = self.pipe.device("host").rooms
        self.host = HostedTable(rooms, CODE, chosen(self.setup, self.stamp), games.spec_named, self._changed)

    def change_game(self, game):
        self.setup, self.stamp = game.driver.setup, self.stamp + 1
        self.reload_host()

    def _changed(self):
        if self.viewer and self.host.driver:
            self.viewer.people.follow()

    def look(self, kind=Viewer, **options):
        """Put a screen on every device, the host's first."""
        self.viewer = kind(self.host, **options)
        for phone in self.phones:
            phone.viewer = kind(phone.game, **options)
        return [self.viewer, *(phone.viewer for phone in self.phones)]

    @property
    def drivers(self):
        return [self.host.driver, *(phone.driver for phone in self.phones)]

    def until(self, condition, seconds=600):
        for _ in range(seconds * 10):
            if condition():
                return self
            self.pipe.run(0.1)
        raise AssertionError("it never came to that")

    def start(self):
        self.host.start()
        return self.settle()

    def settle(self):
        return self.until(lambda: all(self.drivers) and len({driver.count for driver in self.drivers}) == 1)

    def move(self, rng):
        """Everyone who is asked moves at random. It gives how many did."""
        return sum(move_at_random(driver, rng) for driver in self.drivers if driver)

    @property
    def endings(self):
        return [self.host.ending, *(phone.game and phone.game.ending for phone in self.phones)]

    def play_out(self, rng, between=nothing):
        for _ in range(20_000):
            if all(self.endings):
                return self
            self.move(rng)
            between()
            self.pipe.run(0.5)
        raise AssertionError("the game did not end")
