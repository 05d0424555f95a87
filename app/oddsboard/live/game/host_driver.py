"""The driver at the host's device. It has the match, and makes the moves that every device reports."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from oddsboard.engine import words as game_words
from oddsboard.engine.drivers import Driver, Local
from oddsboard.engine.errors import IllegalAction, OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match, legal_move
from oddsboard.engine.moves import Action
from oddsboard.engine.updates import Update
from oddsboard.engine.wire import Wire, setup_to_data
from oddsboard.live.game.company import LONGEST_CLOCK, REACTIONS, Company, Wishes, wish_in
from oddsboard.live.game.seating import HOST
from oddsboard.live.room.messages import LARGEST_NUMBER, Json

PATIENCE = 60
"""Seconds after which the table may ask for a stand-in for someone who is not known to be away."""
STAND_IN = "steady"
STAND_IN_PAUSE = 2
"""Seconds that a stand-in takes, so that a game cannot rush to its end while its player walks back."""
THINKING_AT_ONCE = 0.1
"""Seconds after which slow computer players hold up no more of one message."""
BETWEEN_REACTIONS = 2
LONGEST_TICK = 65
"""A hidden tab ticks once a minute. A host that was still for longer was asleep, and the real clock with it."""


class HostDriver(Driver):
    """The host's driver. `devices` has for each seat the number of its device, or None for a computer.

    `on_change` is called after steps and before any screen hears of them, so that they are stored first.
    """

    is_live = True

    def __init__(
        self,
        match: Match,
        devices: Sequence[int | None],
        round: int,
        on_change: Callable[[], None],
        now: Callable[[], float],
    ) -> None:
        self._devices, self._round, self._on_change, self._now = devices, round, on_change, now
        super().__init__(match.setup, self.seats_at(HOST))
        self.match, self._local, self._wire = match, Local(match, paced=True), Wire(match.setup)
        self.clock = self._local.clock
        self.wishes = Wishes(round, self._wished, now)
        self.stand_ins: set[int] = set()
        self.away: set[int] = set()
        """The devices that are known to have gone."""
        self._states = [match.state_at(count) for count in range(len(match.steps) + 1)]
        self._moved_at = self._settled_at = now()
        self._clock_zero = 0.0
        """When the real clock would have read 0, had it never stopped. The guests' clocks go by this."""
        self._race: dict[int, Action] = {}
        self._reactions: dict[int, list[int]] = {}
        self._reacted_at: dict[int, float] = {}
        self._granted: dict[int, int] = {}
        """For each device, the serial of the last wish that was read."""

    def seats_at(self, device: int) -> frozenset[int]:
        return frozenset(seat for seat, at in enumerate(self._devices) if at == device)

    # For the host's own screen

    @property
    def count(self) -> int:
        return len(self._states) - 1

    def updates(self, seat: int | None, since: int) -> Sequence[Update]:
        if seat is not None and seat not in self.here:
            raise OddsboardError(game_words.NOT_HERE(name=self.setup.names[seat]))
        return [self._update(seat, count) for count in range(since, self.count + 1)]

    @property
    def asked(self) -> int | None:
        return self.company.asked(self.latest(None), self.here)

    @property
    def raced(self) -> Mapping[int, bool]:
        state = self._states[-1]
        if not state.phase.timed:
            return {}
        finished = set(state.racers()).intersection(self.setup.people).difference(self._racing())
        return {seat: state.wins_race(seat, state.end_of_race(self._race)) for seat in sorted(finished)}

    def submit(self, seat: int, after: int, move: Any) -> None:
        if after != self.count:
            return
        if seat != self.asked:
            raise IllegalAction(game_words.NOT_ASKED(name=self.setup.names[seat]))
        self.wishes.move(seat, after, legal_move(self.match.state, move).token)

    @property
    def runs_clock(self) -> bool:
        return self._local.runs_clock

    def run_clock(self, seconds: float) -> None:
        """The clock is the whole table's, so `settle` runs it whatever this device's screen shows."""

    @property
    def may_interrupt(self) -> bool:
        return self._local.may_interrupt

    def interrupt(self, move: Any) -> None:
        self._local.interrupt(move)
        self.settle()

    # For the room

    @property
    def company(self) -> Company:
        runs = self._clock_runs
        return Company(
            count=self.count,
            racing=self._racing(),
            raced=[[seat, int(won)] for seat, won in self.raced.items()],
            overdue=self._overdue(),
            stand_ins=sorted(self.stand_ins),
            reactions=[[device, *reaction] for device, reaction in self._reactions.items()],
            seconds=0 if runs else int(self.clock.seconds),
            since=int(1000 * self._clock_zero) if runs else 0,
        )

    def entry(self, device: int, count: int) -> Json:
        """All that a device is told of one step: the spectator's update, and that of each of its seats."""
        seats = [None, *sorted(self.seats_at(device))]
        updates = [self._wire.update_to_data(self._update(seat, count)) for seat in seats]
        opening = {} if count else {"setup": setup_to_data(self.setup), "here": seats[1:]}
        return {"updates": updates, **opening}

    def read(self, device: int, wishes: object) -> None:
        """Grant what is due in a device's wishes, and pass over the rest. `settle` makes it known."""
        if not isinstance(wishes, dict) or wishes.get("round") != self._round:
            return
        granted = self._granted.get(device, 0)
        numbered = (
            ("back", 0, self._come_back),
            ("stand_in", 2, self._stand_in),
            ("reaction", 1, self._react),
        )
        for name, details, grant in numbered:
            if (wish := wish_in(wishes, name, int, *[int] * details)) and wish[0] > granted:
                self._granted[device] = max(self._granted.get(device, 0), wish[0])
                grant(device, *wish[1:])
        if wish := wish_in(wishes, "move", int, int, str):
            with suppress(IllegalAction):
                self._move(device, *wish)

    def settle(self) -> None:
        """Make every move that needs nobody, and tell the room and the screens once."""
        before, began = self.count, self._now()
        if self._clock_runs:
            passed = abs(began - self._settled_at)
            self._local.run_clock(self.clock.seconds + (passed if passed <= LONGEST_TICK else 0))
            if abs(began - self._clock_zero - self.clock.seconds) > 0.5:
                self._clock_zero = began - self.clock.seconds
        self._settled_at = began
        self._note_steps()
        while self._since(began) < THINKING_AT_ONCE and self._move_unasked():
            self._note_steps()
        self._on_change()
        if self.count > before:
            self.changed(before)

    # Storage

    def to_data(self) -> Json:
        """All that a reload would lose, besides the steps."""
        return {
            "stand_ins": sorted(self.stand_ins),
            "seconds": int(self.clock.seconds),
            "moved_at": int(self._moved_at),
            "race": [[seat, move.token] for seat, move in self._race.items()],
            "granted": [list(pair) for pair in self._granted.items() if pair[0] != HOST],
        }

    def restore(self, kept: Fields) -> None:
        seats = len(self._devices)
        self.stand_ins = set(kept.wholes("stand_ins", 0, seats - 1, range(seats + 1)))
        self.clock.seconds = kept.whole("seconds", 0, LONGEST_CLOCK)
        self._moved_at = kept.whole("moved_at", 0, LARGEST_NUMBER, default=int(self._moved_at))
        self._race = {seat: legal_move(self.match.state, token) for seat, token in kept.value("race", ())}
        self._granted = dict(kept.value("granted", ()))

    # The moves

    @property
    def _clock_runs(self) -> bool:
        return self.runs_clock and not self.match.state.result

    def _since(self, moment: float) -> float:
        """Seconds since a moment. A clock that was set back stalls nothing."""
        return abs(self._now() - moment)

    @property
    def _waited(self) -> float:
        return self._since(self._moved_at)

    def _update(self, seat: int | None, count: int) -> Update:
        return Update.of(self.match.steps[count - 1] if count else None, self._states[count], seat)

    def _unattended(self, seat: int) -> bool:
        return self._devices[seat] is None or seat in self.stand_ins

    def _racing(self) -> list[int]:
        state = self._states[-1]
        racers = state.racers() if state.phase.timed else ()
        return [seat for seat in racers if seat not in self._race and not self._unattended(seat)]

    def _overdue(self) -> list[int]:
        state = self._states[-1]
        if state.result:
            return []
        awaited = sorted(self._racing()) if state.phase.timed else [state.actor]
        people = (seat for seat in awaited if not self._unattended(seat))
        return [seat for seat in people if self._waited >= PATIENCE or self._devices[seat] in self.away]

    def _wished(self) -> None:
        self.read(HOST, self.wishes.report)
        self.settle()

    def _move(self, device: int, seat: int, after: int, token: str) -> None:
        """Only an action on offer is taken, so no guest can end the game for the table."""
        state, seats = self.match.state, self.seats_at(device)
        if not after == len(self.match.steps) == self.count or seat not in seats or state.phase.by_chance:
            return
        move = legal_move(state, token)
        if state.phase.timed:
            self._race = dict.fromkeys(seats.intersection(state.racers()), move) | self._race
        elif seat == state.actor and seat not in self.stand_ins and move in state.actions():
            self._local.play(move)

    def _stand_in(self, device: int, seat: int, after: int) -> None:
        """The host, or a device with a seat, may hand an overdue seat to a computer."""
        may_ask = device == HOST or device in self._devices
        if may_ask and after == len(self.match.steps) and seat in self._overdue():
            self.stand_ins.add(seat)

    def _come_back(self, device: int) -> None:
        if self.stand_ins & self.seats_at(device):
            self.stand_ins -= self.seats_at(device)
            self._moved_at = self._now()

    def _move_unasked(self) -> bool:
        state = self.match.state
        if self._local.due:
            self._local.advance()
        elif state.result:
            return False
        elif state.phase.timed and not self._racing():
            self._local.play(state.end_of_race(self._race))
        elif not state.phase.timed and state.actor in self.stand_ins and self._waited >= STAND_IN_PAUSE:
            policy = self.match.rules.bots.get(STAND_IN) or self.match.rules.bots["random"]
            self._local.play(policy(state.seen_by(state.actor), state.actions(), self.match.rng("bot")))
        else:
            return False
        return True

    def _note_steps(self) -> None:
        for step in self.match.steps[self.count :]:
            self._states.append(self._states[-1].copy())
            self._states[-1].apply(step.move)
            self._moved_at, self._race = self._now(), {}

    def _react(self, device: int, which: int) -> None:
        rested = self._since(self._reacted_at.get(device, 0)) >= BETWEEN_REACTIONS
        if rested and which < len(REACTIONS):
            self._reactions[device], self._reacted_at[device] = [self._granted[device], which], self._now()
