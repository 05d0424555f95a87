"""The model: a game as typed parameters, which widgets bind to. A driver feeds it."""

from __future__ import annotations

from enum import Enum
from typing import Any

import param

from oddsboard.engine import words
from oddsboard.engine.drivers import Driver, Local
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import whole
from oddsboard.engine.players import View
from oddsboard.engine.state import Result, State
from oddsboard.engine.updates import Step, Update


class Mover(Enum):
    CHANCE = "chance"

    def __repr__(self) -> str:
        return self.name


CHANCE = Mover.CHANCE
"""`game.to_act` when real dice are to be rolled."""


class Feed:
    """One seat's updates so far, or the spectator's. `feed[n]` is the update after n steps."""

    def __init__(self, driver: Driver, seat: int | None) -> None:
        self.setup, self.seat, self.seconds_at = driver.setup, seat, driver.seconds_at
        self._driver = driver
        self._updates: list[Update] = []

    @property
    def count(self) -> int:
        """How many steps have been made."""
        return self._driver.count

    def __getitem__(self, count: int) -> Update:
        if count >= len(self._updates):
            self._updates += self._driver.updates(self.seat, len(self._updates))
        return self._updates[count]

    @property
    def latest(self) -> Update:
        return self[self.count]

    def known(self, count: int) -> State:
        """A copy of the state after so many steps."""
        return self[count].known.copy()

    def steps(self, start: int = 0, stop: int | None = None) -> list[Step]:
        """The steps after the first `start`, up to number `stop`."""
        counts = range(start + 1, (self.count if stop is None else stop) + 1)
        return [step for count in counts if (step := self[count].step)]

    def forget_after(self, kept: int) -> None:
        del self._updates[kept + 1 :]


class Pointer(param.Parameterized):
    """What is half chosen. Widgets share it, so that a space picked on a board can be confirmed in the controls."""

    picked = param.Integer(default=None, allow_None=True, doc="A space, or the first of two real dice.")


class Model(param.Parameterized):
    """A game as one device knows it. Its parameters change together, once for each move, and can be watched."""

    to_act: Any = param.ClassSelector(
        class_=(int, Mover),
        constant=True,
        doc="The seat that must decide, `CHANCE` for a real die, or None once the game is over.",
    )
    result: Any = param.ClassSelector(
        class_=Result, constant=True, doc="None, or how the game ended: `.winners`, `.reason` and `.payoffs`."
    )
    turn = param.Integer(default=1, constant=True, doc="The number of the turn being played, from 1.")
    history: Any = param.ClassSelector(
        default=(), class_=tuple, constant=True, doc="Every step so far, as the spectator saw it."
    )
    spectator: Any = param.ClassSelector(
        class_=View, constant=True, doc="The spectator's `View` of the position."
    )

    def __init__(self, driver: Driver, **parameters: Any) -> None:
        super().__init__(**parameters)
        self.driver, self.pointer = driver, Pointer()
        self._feeds: dict[int | None, Feed] = {}
        driver.listen(self._publish)
        self._publish(kept=0)

    def _publish(self, kept: int) -> None:
        """Tell watchers of every step after the first `kept`, all at once."""
        for feed in self._feeds.values():
            feed.forget_after(kept)
        with param.discard_events(self.pointer):
            self.pointer.picked = None
        now = self.driver.latest(None)
        result, steps = now.known.result, self.driver.steps(kept)
        with param.parameterized.batch_call_watchers(self), param.edit_constant(self):
            self.to_act = None if result else CHANCE if now.phase.by_chance else now.actor
            self.result = result
            self.turn = now.known.turns if result else now.known.turns + 1
            self.history = (*self.history[:kept], *steps)
            self.spectator = self._view(now, None)

    @property
    def names(self) -> list[str]:
        """Each seat's name."""
        return [str(seat.label(number)) for number, seat in enumerate(self.driver.setup.seats)]

    def view(self, seat: int | None = None) -> View:
        """What that seat knows. Without a seat, what the spectator knows."""
        seat = seat_at(self, seat)
        return self._view(self.driver.latest(seat), seat)

    def _view(self, update: Update, seat: int | None) -> View:
        return View(update.known.copy(), seat, self.driver.setup, self.driver.rng(f"view {seat}"))

    def feed(self, seat: int | None) -> Feed:
        """All that a seat, or the spectator, has been told."""
        if seat not in self._feeds:
            self._feeds[seat] = Feed(self.driver, seat)
        return self._feeds[seat]


def seat_at(model: Model, seat: object) -> int | None:
    """A seat that a user gave, checked. None is the spectator."""
    return None if seat is None else whole("seat", seat, 0, len(model.driver.setup.seats) - 1)


def local(game: object) -> Local:
    """The driver of a game that is whole at this device, and so has a match."""
    if not isinstance(game, Model) or not isinstance(game.driver, Local):
        raise OddsboardError(words.NOT_A_GAME(value=brief(game)))
    return game.driver
