"""A live game among devices on a `Pipe`. A `Phone` plays the front door's part in the lobby."""

import hashlib

from driving import User
from oddsboard import games
from oddsboard.engine.model import Model
from oddsboard.engine.moves import Action
from oddsboard.live.game.fairness import Deal, pledge_of
from oddsboard.live.game.guest import JoinedTable
from oddsboard.live.game.host import HostedTable
from oddsboard.live.game.people import People
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from piping import CODE


def nothing():
    pass


class Viewer(User):
    """A person at one device's screen. `calls` are the times that the site was asked to say "your turn"."""

    notebooks = True

    def __init__(self, game, **options):
        screen = Screen(Model(game.driver), Settings(odds=False), self)
        self.people, self.calls = People(screen, game, self, nothing), []
        screen.add_companion(self.people)
        super().__init__(screen, **options)

    @property
    def on_screen(self):
        """The markup that has reached the browser. `text` would draw the page afresh."""
        return self._painted("")

    def call_attention(self, **call):
        self.calls.append(call)


class Phone:
    def __init__(self, pipe, name, names=None):
        self.pipe, self.name, self.names = pipe, name, [name] if names is None else names
        self.deals, self.viewer = {}, None
        self.reload()

    def reload(self):
        self.device, self.game = self.pipe.device(self.name), None
        self.room = self.device.rooms.join(CODE, self._in_lobby)

    @property
    def driver(self):
        return self.game and self.game.driver

    def _in_lobby(self):
        notice = self.room.notice
        if not notice:
            return
        round = notice["round"]
        share = hashlib.sha256(f"{self.name} {round}".encode()).hexdigest()
        if pledge_of(share) in notice["pledges"]:
            self.deals.setdefault(round, Deal(notice["pledges"], share))
        lobby = {"names": self.names, "round": round}
        if notice["stage"] == "playing" and self.room.number:
            deal = self.deals.get(round)
            self.game = JoinedTable(self.device.rooms, CODE, lobby, deal, games.spec_named, self._in_game)
        else:
            self.room.send(
                lobby | {"pledge": pledge_of(share), "share": share if round in self.deals else ""}
            )

    def _in_game(self):
        if self.viewer:
            self.viewer.people.follow()
        if self.game and self.game.room.notice.get("round", self.game.round) != self.game.round:
            self.reload()


class LiveTable:
    """A host, at the table of `game`, and a phone for each name."""

    def __init__(self, pipe, game, *names):
        self.pipe, self.setup, self.viewer = pipe, game.driver.setup, None
        self.reload_host()
        self.phones = [Phone(pipe, name) for name in names]
        self.until(lambda: len(self.host.room.notice.get("seats", ())) > len(names))

    def reload_host(self):
        rooms = self.pipe.device("host").rooms
        self.host = HostedTable(rooms, CODE, lambda: self.setup, games.spec_named, self._changed)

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
        asked = [driver for driver in self.drivers if driver and driver.asked is not None]
        for driver in asked:
            if (seat := driver.asked) is not None:
                move: Action = rng.choice(driver.latest(seat).actions)
                driver.submit(seat, driver.count, move)
        return len(asked)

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
