"""The driver at a guest's device. It has no match: all that it knows is the updates that the host sends it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from oddsboard.engine import words as game_words
from oddsboard.engine.drivers import Driver
from oddsboard.engine.errors import IllegalAction, OddsboardError
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.moves import Action
from oddsboard.engine.spec import GameSpec
from oddsboard.engine.updates import Update
from oddsboard.engine.wire import Wire, setup_from_data
from oddsboard.live import words
from oddsboard.live.game.company import Company, Wishes
from oddsboard.live.room.guest import JoinedRoom

_ENTRY_KEYS = ("updates", "setup", "here")


class GuestDriver(Driver):
    """A guest's driver. `first` is the feed's first entry, which gives the table and the seats that are here."""

    is_live = True

    def __init__(
        self, first: object, wishes: Wishes, room: JoinedRoom, spec_named: Callable[[object], GameSpec]
    ) -> None:
        fields = Fields(first, _ENTRY_KEYS)
        setup = setup_from_data(fields.value("setup"), spec_named)
        here = fields.wholes("here", 0, len(setup.seats) - 1, range(len(setup.seats) + 1))
        super().__init__(setup, frozenset(here))
        self.wishes, self._room, self._wire = wishes, room, Wire(setup)
        self.company = Company(count=-1)
        self.sent_after: int | None = None
        """The step after which this device has sent a move, until the host has answered."""
        self._updates: dict[int | None, list[Update]] = {seat: [] for seat in (None, *sorted(self.here))}
        self._add(first)

    @property
    def count(self) -> int:
        return len(self._updates[None]) - 1

    def updates(self, seat: int | None, since: int) -> Sequence[Update]:
        if seat is not None and seat not in self.here:
            raise OddsboardError(game_words.NOT_HERE(name=self.setup.names[seat]))
        return self._updates[seat][since:]

    @property
    def asked(self) -> int | None:
        return None if self.sent_after == self.count else self.company.asked(self.latest(None), self.here)

    @property
    def raced(self) -> Mapping[int, bool]:
        return {seat: bool(won) for seat, won in self.company.raced if self.company.count == self.count}

    def submit(self, seat: int, after: int, move: Any) -> None:
        if after != self.count or after == self.sent_after:
            return
        if seat != self.asked:
            raise IllegalAction(game_words.NOT_ASKED(name=self.setup.names[seat]))
        self.sent_after = after
        self.wishes.move(seat, after, move.token if isinstance(move, Action) else str(move))

    @property
    def runs_clock(self) -> bool:
        return self._updates[None][-1].known.real_clock is not None

    def run_clock(self, seconds: float) -> None:
        """It only shows the host's clock, which is the one that ends the game, and stops while the host is away."""
        if not self.company.since:
            self.clock.seconds = self.company.seconds
        elif not self._room.host_away:
            self.clock.seconds = max(0, self._room.host_time - self.company.since / 1000)

    def take(self, entries: Sequence[object], company: Company) -> None:
        """Add the next steps. If one cannot be read, those before it stand."""
        before, self.company = self.count, company
        self.run_clock(0)
        try:
            for entry in entries:
                self._add(entry)
        finally:
            if self.count > before:
                self.changed(before)

    def _add(self, entry: object) -> None:
        views = len(self._updates)
        told = Fields(entry, _ENTRY_KEYS).items("updates", exactly(views))
        updates = [self._wire.update_from_data(data) for data in told]
        if any(update.count != self.count + 1 for update in updates):
            raise OddsboardError(words.MALFORMED)
        for known, update in zip(self._updates.values(), updates, strict=True):
            known.append(update)
