"""Drivers: each says who moves which seat, and gives every seat its updates. A screen reaches nothing else."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import param

from oddsboard.engine import words
from oddsboard.engine.errors import IllegalAction
from oddsboard.engine.match import Match
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step, Update

NOT_FROM_HERE = Text(
    "This game is also on other devices, so it cannot be changed from here.",
    "다른 기기에서도 하고 있는 게임이라 여기서 바꿀 수 없어요.",
)


class Clock(param.Parameterized):
    """A game's real clock. It is no part of the record, so a replay needs no clock."""

    seconds = param.Number(default=0.0, doc="How long it has run.")
    paused = param.Boolean(default=False, doc="Whether the table has stopped it.")


class Driver:
    """The seam between a game and its screens.

    A driver needs only `count`, `updates` and `submit`, and calls `changed` when steps come or go. The rest is
    what it may offer besides, and by default does not.
    """

    paced = False
    """Whether computer players move only when a screen calls `advance`."""
    holds_the_record = False
    """Whether this device may undo, play on from an earlier step, and end the game for the table."""
    travels_by_link = False
    """Whether the other devices learn of a move only when someone sends them a link."""
    is_live = False
    """Whether other devices play at this moment. The record is then withheld, and no one device stops the clock."""

    def __init__(self, setup: Setup, here: frozenset[int]) -> None:
        self.setup = setup
        self.here = here
        """The seats played at this device."""
        self.clock = Clock()
        self._listeners: list[Callable[[int], None]] = []

    @property
    def count(self) -> int:
        """How many steps have been made."""
        raise NotImplementedError

    def updates(self, seat: int | None, since: int) -> Sequence[Update]:
        """What that seat or the spectator was told after `since` steps, and after each later one."""
        raise NotImplementedError

    def submit(self, seat: int, after: int, move: Any) -> None:
        """Move for a seat that is here. `after` counts the steps that it saw: a repeated tap is no second move."""
        raise NotImplementedError

    def listen(self, listener: Callable[[int], None]) -> None:
        """After each change, call this with the number of earlier steps that still stand."""
        self._listeners.append(listener)

    def changed(self, kept: int) -> None:
        for listener in self._listeners:
            listener(kept)

    def knows(self, seat: int) -> bool:
        """Whether this device may read that seat's updates."""
        return seat in self.here

    def latest(self, seat: int | None) -> Update:
        return self.updates(seat, self.count)[0]

    def steps(self, since: int) -> list[Step]:
        """The steps after the first `since`, as the spectator saw them."""
        return [update.step for update in self.updates(None, since)[1:] if update.step]

    @property
    def asked(self) -> int | None:
        """The seat for which someone at this device must move now, if there is one."""
        now = self.latest(None)
        by_hand = not now.known.result and self.setup.by_hand(now.phase, now.actor)
        return now.actor if by_hand and now.actor in self.here else None

    @property
    def raced(self) -> Mapping[int, bool]:
        """In a timed phase that several devices play, whether each seat that has finished succeeded."""
        return {}

    @property
    def due(self) -> bool:
        """Whether a computer player or chance is to move, when `advance` is called."""
        return False

    def advance(self) -> None:
        """Make the move that is due."""

    def rng(self, purpose: str) -> Random:
        """Dice of their own for one purpose at this step, which tell nothing of the game's dice."""
        return Random(f"{purpose}/{self.count}")

    def seconds_at(self, count: int) -> float:
        """Roughly what a real clock had run after so many steps, which are not timed one by one."""
        return self.clock.seconds * count / self.count if self.count else self.clock.seconds

    @property
    def runs_clock(self) -> bool:
        """Whether a screen at this device should count the real clock's time, with `run_clock`."""
        return False

    def run_clock(self, seconds: float) -> None:
        """Move the real clock on to this reading, and end the game if its time is up."""

    # For a driver that holds the record

    @property
    def may_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Go back to a person's last decision."""
        raise IllegalAction(NOT_FROM_HERE)

    def go_back(self, count: int) -> None:
        """Forget all but the first steps."""
        raise IllegalAction(NOT_FROM_HERE)

    @property
    def may_interrupt(self) -> bool:
        return False

    def interrupt(self, move: Any) -> None:
        """Make a move that is the whole table's and no seat's, such as ending the game by agreement."""
        raise IllegalAction(NOT_FROM_HERE)

    def hurry(self) -> None:
        """Advance, and charge a real clock as the counted one would be."""


class Local(Driver):
    """Every seat is at this device, which owns the match, the pace and the clock."""

    holds_the_record = True

    def __init__(self, match: Match, *, paced: bool = False) -> None:
        super().__init__(match.setup, frozenset(match.setup.people))
        self.match, self.paced = match, paced

    @property
    def count(self) -> int:
        return len(self.match.steps)

    def updates(self, seat: int | None, since: int) -> Sequence[Update]:
        steps, state = self.match.steps, self.match.state_at(since)
        updates = [Update.of(steps[since - 1] if since else None, state, seat)]
        for step in steps[since:]:
            state.apply(step.move)
            updates.append(Update.of(step, state, seat))
        return updates

    def knows(self, seat: int) -> bool:
        return True

    def steps(self, since: int) -> list[Step]:
        return [step.seen_by(None) for step in self.match.steps[since:]]

    @property
    def asked(self) -> int | None:
        """Real dice are rolled here for the computer players too."""
        state = self.match.state
        at_this_device = state.actor in self.here or state.phase.by_chance
        return state.actor if at_this_device and not state.result and not self.due else None

    @property
    def due(self) -> bool:
        return not self.match.waiting

    def submit(self, seat: int, after: int, move: Any) -> None:
        if after != self.count:
            return
        if seat != self.asked:
            raise IllegalAction(words.NOT_ASKED(name=self.setup.names[seat]))
        self.play(move)

    def play(self, move: Any) -> None:
        """Make a move for whoever is to act. If it is illegal, or a user's bot fails, nothing changes."""

        def make_move() -> None:
            self.match.play(move)
            self.match.draw()

        self._change(make_move)

    def advance(self) -> None:
        self._change(self.move_unasked)

    def move_unasked(self) -> None:
        """One move that is due, and the chance steps after it."""
        self.match.advance()

    def _change(self, make_move: Callable[[], None]) -> None:
        """All or nothing, told once. Unless the game is paced, the computer players then move."""

        def make_steps() -> None:
            make_move()
            while self.due and not self.paced:
                self.move_unasked()

        self._tell_of(lambda: self.match.all_or_nothing(make_steps), kept=self.count)
        self._end_if_time_is_up()

    def _tell_of(self, change: Callable[[], None], kept: int) -> None:
        """Change the match, and tell the listeners. Wherever Ctrl-C comes, they hear how the match then stands."""
        before = self.count
        try:
            change()
            if self.count != before:
                self.changed(kept)
        except KeyboardInterrupt:
            self.changed(kept)
            raise

    def rng(self, purpose: str) -> Random:
        return self.match.rng(purpose)

    def branch(self, count: int, seed: int | None = None) -> Local:
        """An independent game with the first steps of this one."""
        twin = Local(self.match.branch(count, seed))
        twin.clock.seconds = self.seconds_at(count)
        return twin

    # Going back

    @property
    def may_undo(self) -> bool:
        """Whether a person has moved. It is true where a secret blocks the undo too, so that a tap gets the reason."""
        return any(self.setup.by_hand(step.phase, step.seat) for step in reversed(self.match.steps))

    def undo(self) -> None:
        """Go back to a person's last decision. "Roll" and its real dice are one tap, and go back together."""
        count = self.match.undo_point()
        if count and self.match.steps[count].phase.by_chance:
            roll = self.match.state_at(count - 1)
            if roll.dice_ahead() is not None and self.setup.by_hand(roll.phase, roll.actor):
                count -= 1
        self.rewind(count)

    def go_back(self, count: int) -> None:
        self.guard_secrets(count)
        self.clock.seconds = self.seconds_at(count)
        self.rewind(count)

    def guard_secrets(self, count: int) -> None:
        """Refuse to play on from a step since which a secret has been seen, unless the game is over."""
        if not self.match.state.result:
            self.match.guard_secrets(count)

    def rewind(self, count: int) -> None:
        """Forget all but the first steps, whatever has been seen since."""
        self._tell_of(lambda: self.match.rewind(count), kept=count)

    # The clock

    @property
    def runs_clock(self) -> bool:
        return self.match.state.real_clock is not None

    def run_clock(self, seconds: float) -> None:
        self.clock.seconds = max(self.clock.seconds, seconds)
        self._end_if_time_is_up()

    def hurry(self) -> None:
        turns = self.match.state.turns
        self.advance()
        if clock := self.match.state.real_clock:
            self.run_clock(self.clock.seconds + (self.match.state.turns - turns) * clock.seconds_per_turn)

    def _end_if_time_is_up(self) -> None:
        clock = self.match.state.real_clock
        if clock and self._seconds_run >= clock.seconds and self._at_a_decision:
            self.interrupt(clock.time_up)

    @property
    def _seconds_run(self) -> float:
        return float(self.clock.seconds)

    @property
    def _at_a_decision(self) -> bool:
        state = self.match.state
        return not state.result and (not state.phase.by_chance or self.match.waiting)

    @property
    def may_interrupt(self) -> bool:
        return self._at_a_decision

    def interrupt(self, move: Any) -> None:
        """Only a decision can be interrupted, so a roll whose real dice have not been entered is taken back."""
        if self.match.state.phase.by_chance and self._at_a_decision:
            self.rewind(self.count - 1)
        self.play(move)
