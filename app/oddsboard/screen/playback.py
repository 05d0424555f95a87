"""A seat's updates, shown one event at a time at a pace that people can follow.

The game runs ahead, and a cursor follows it. Replay is the same cursor, moved by hand.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar, cast

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.model import Model
from oddsboard.engine.moves import Event, Roll
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step, Update
from oddsboard.engine.wording import wording_of
from oddsboard_widgets.data import Entry
from oddsboard_widgets.html import Node
from oddsboard_widgets.page import Cue

S = TypeVar("S", bound=State)

FURTHEST_BEHIND = 120
"""When code has played more steps than this ahead of the screen, the screen jumps."""
FIRST_LOOK, THINKING = 900, 100
"""The milliseconds before the first move that a new browser sees, and between one move and the next."""
BRISK = 0.5
"""A computer's routine takes this share of the time that the same event gets in a person's turn."""


@dataclass(frozen=True)
class Beat:
    """One frame of an event: how many milliseconds it lasts, and what the browser does as it begins."""

    hold: float
    cues: Sequence[Cue] = ()
    peak: bool = False
    """Whether it matters enough to get its full time, whoever's turn it is."""
    pace: float = 0
    """The milliseconds of each hop, for the pawns that have moved."""
    leaps: bool = False
    throws: bool = False
    """Whether the dice tumble."""
    leads_in: bool = False
    """Whether more frames of its event follow. The event is told only with the last."""
    shown: State | None = None
    """The state to show from here on, in place of the one that was being changed."""
    scene: Node | None = None
    prompt: Text | None = None
    says: Text | None = None
    """What screen readers are told, if it has no event."""

    def brisk(self) -> Beat:
        """As it is shown in a computer's turn."""
        return self if self.peak else replace(self, hold=self.hold * BRISK, pace=self.pace * BRISK)


@dataclass(frozen=True)
class LogLine:
    """An event that has been shown."""

    step: Step
    event: Event
    text: Text | None

    @cached_property
    def entry(self) -> Entry:
        return Entry(self.text, getattr(self.event, "seat", None))


class Animator(Protocol):
    """What a playback shows its events on."""

    @property
    def paused(self) -> bool:
        """Whether computer players and the replay should wait."""

    def show(self, line: LogLine) -> bool:
        """Add the frames of one event, and say whether it has any."""

    def interlude(self) -> bool:
        """Add any frames that belong after a move and to none of its events, and say whether there are any."""

    def frame(self, hold: float, /) -> None: ...

    def jumped(self) -> None:
        """The position on screen was left at once, and its animation with it."""


class Playback(Generic[S]):
    """One screen's cursor in a game, and the moves that are made there.

    reader: the seat whose secrets are always shown, or None for the spectator's screen.
    only: the one seat that this screen moves for, if it is not for every seat at this device.
    """

    def __init__(self, animator: Animator, model: Model, reader: int | None, only: int | None) -> None:
        self._animator, self.feed_of = animator, model.feed
        self.driver, self.setup, self.pointer = model.driver, model.driver.setup, model.pointer
        self.wording, self.names, self.edition = wording_of(self.setup), self.setup.names, self.setup.edition
        self.reader, self._only, self.feed = reader, only, model.feed(reader)
        self.viewer = reader
        """Whose secrets are on screen just now. Behind a curtain it is another seat, until the next move."""
        self.cursor = 0
        """How many steps have been shown."""
        self.log: list[LogLine] = []
        self.event: Event | None = None
        """The event of the frame being drawn."""
        self.animating = False
        self.replaying = self.rolling = False
        """Whether the replay bar is open, and whether it is playing by itself."""
        self.problem: Text | None = None
        self.unaided = False
        """Whether the game is played for a score: with no undo, no hint, and no figure on a choice until it is made."""
        self.changing = False
        """Whether this screen is itself changing the game."""
        self._move_began = 0
        self.in_browser = False
        self.now: Update
        """The update at the cursor, for `viewer`."""
        self.shown: S
        """A copy of its state, which a game's beats change from frame to frame."""
        self._rests_on: Update
        """The reader's update at the cursor. If the feed has another there, steps were taken back."""
        self._look_at(self.driver.count)

    # Where things stand

    @property
    def count(self) -> int:
        """How many steps the game has."""
        return self.driver.count

    @property
    def settled(self) -> int:
        """The cursor or, while a move is being shown, where that began."""
        return min(self._move_began, self.cursor) if self.animating else self.cursor

    @property
    def live(self) -> bool:
        """Whether the screen rests on the game as it is now."""
        return not self.animating and not self.replaying and self.cursor == self.count

    @property
    def deciding(self) -> bool:
        """Whether someone at this screen must move now."""
        asked = self.driver.asked if self.live and not self.driver.clock.paused else None
        return asked is not None and (self._only in (None, asked) or self.now.phase.by_chance)

    @property
    def away(self) -> bool:
        """Whether the game waits for a person at another screen."""
        now = self.now
        by_hand = self.live and not now.known.result and self.setup.by_hand(now.phase, now.actor)
        return by_hand and not (self.deciding or self.driver.due or self.driver.clock.paused)

    @property
    def dice_awaited(self) -> S | None:
        """The state in which real dice are to be entered. Where "Roll" is the only move, it takes no tap."""
        if not (self.setup.real_dice and self.deciding):
            return None
        return self.shown if self.now.phase.by_chance else self.shown.dice_ahead()

    @property
    def may_fork(self) -> bool:
        """Whether one may play on from an earlier step. A game that goes on at other devices would split."""
        is_over = bool(self.feed.latest.known.result)
        return not self.unaided and (
            self.driver.holds_the_record or (self.driver.travels_by_link and is_over)
        )

    @property
    def may_undo(self) -> bool:
        return self.driver.may_undo and not (self.replaying or self.unaided)

    @property
    def entries(self) -> list[Entry]:
        """The log. The event on screen joins it afterwards, or the log would give it away."""
        return [line.entry for line in self.log[: None if self.event is None else -1] if line.text]

    def look_as(self, viewer: int | None) -> None:
        self.viewer, self.now = viewer, self.feed_of(viewer)[self.cursor]
        self.shown = cast(S, self.now.known.copy())
        self._rests_on = self.feed[self.cursor]

    # Moving the cursor

    def jump(self, count: int) -> None:
        """Show the game after so many steps, at once."""
        self.animating = False
        self._look_at(count)
        self._animator.jumped()

    def _look_at(self, count: int) -> None:
        while self.log and self.log[-1].step.number > count:
            self.log.pop()
        for step in self.feed.steps(self.cursor, count):
            self.log += [LogLine(step, event, self.wording.narrate(event)) for event in step.events]
        self.cursor = count
        self.look_as(self.reader)

    def _leave_old_line(self) -> None:
        """Steps that were shown may have been taken back, and others made in their place."""
        if self.cursor > self.count or self.feed[self.cursor] is not self._rests_on:
            self.cursor, self.log = 0, []
            self.jump(self.count)

    def follow(self) -> None:
        """The game was changed from elsewhere."""
        self._leave_old_line()
        if not self.replaying and self.count - self.cursor > (FURTHEST_BEHIND if self.in_browser else 0):
            self.jump(self.count)
        self.go_on()

    def go_on(self) -> None:
        """Show the next move, or let a computer player make one, unless something is being shown."""
        driver = self.driver
        while self.in_browser and not (self.animating or self._animator.paused):
            if self.replaying and not self.rolling:
                return
            if self.cursor < self.count:
                self._show_move()
            elif self.replaying:
                self.replaying = self.rolling = False
            elif driver.clock.paused or not (driver.paced and driver.due and self.attempt(driver.advance)):
                return

    def attempt(self, change: Callable[..., object], *arguments: Any) -> bool:
        """Change the game. If the rules refuse, the screen says why."""
        self.changing, self.problem = True, None
        try:
            change(*arguments)
        except OddsboardError as error:
            self.problem = error.text
        finally:
            self.changing = False
        self._leave_old_line()
        return self.problem is None

    def next_stop(self) -> int:
        """Where the move at the cursor ends: just before the next decision or real die."""
        stops = (count for count in range(self.cursor + 1, self.count) if self.begins_move(count))
        return next(stops, self.count)

    def begins_move(self, count: int) -> bool:
        """Whether the step that follows so many is a decision or a real die."""
        before = self.feed[count]
        return not before.phase.by_chance or self.setup.by_hand(before.phase, before.actor)

    def _show_move(self) -> None:
        self.look_as(self.reader)
        self.animating, self._move_began, has_frames = True, self.cursor, False
        for step in self.feed.steps(self.cursor, self.next_stop()):
            for self.event in step.events:
                self.log.append(LogLine(step, self.event, self.wording.narrate(self.event)))
                has_frames |= self._animator.show(self.log[-1])
            self.cursor, self.event = step.number, None
            self.look_as(self.reader)
        has_frames |= self._animator.interlude()
        if has_frames:  # the end is a frame too, or the browser would show it before the others
            self._animator.frame(THINKING if self.cursor < self.count or self.driver.due else 0)
        self.animating = has_frames

    def begin(self) -> None:
        """A browser has appeared. It gets a moment to look, before anything moves."""
        self.in_browser, self._move_began = True, self.cursor
        self.animating = self.cursor < self.count or (self.driver.paced and self.driver.due)
        if self.animating:
            self._animator.frame(FIRST_LOOK)

    def end(self) -> None:
        """The last browser has gone."""
        self.in_browser = False
        self.jump(self.cursor if self.replaying else self.count)

    def played(self) -> None:
        self.animating = False
        self.go_on()

    # From the controls

    def act(self, steps: int, move: object) -> None:
        """A move carries the number of steps that its button saw, so a second click is no second move."""
        if steps != self.count or not self.deciding:
            return
        rolls_first = self.dice_awaited is not None and not self.now.phase.by_chance
        moves = [Roll(), move] if rolls_first and move != Roll().token else [move]
        for after, made in enumerate(moves, steps):
            if not self.attempt(self.driver.submit, self.driver.asked, after, made):
                break
        self.go_on()

    def on_resume(self) -> None:
        if self.live and self.attempt(self.driver.advance):
            self.go_on()

    def on_undo(self, steps: int) -> None:
        if steps == self.count and not (self.replaying or self.unaided):
            self.attempt(self.driver.undo)

    def on_pause(self, wanted: bool) -> None:
        self.driver.clock.paused = wanted and self.driver.runs_clock and not self.driver.is_live
        self.go_on()
