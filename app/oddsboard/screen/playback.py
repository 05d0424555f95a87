"""Show a game's steps one event at a time, at a pace that people can follow.

The game runs ahead, and a cursor follows it. Replay is the same cursor, moved by hand.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Step
from oddsboard.engine.moves import Event
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.screen.settings import Settings
from oddsboard_widgets import cues
from oddsboard_widgets.page import Cue, Page

S = TypeVar("S", bound=State)

FURTHEST_BEHIND = 120
"""When code has played more steps than this ahead of the screen, the screen jumps."""
THINKING = 450


@dataclass(frozen=True)
class Beat:
    """One frame of an event: how many milliseconds it lasts, and what the browser does as it begins."""

    hold: float
    cues: Sequence[Cue] = ()


@dataclass(frozen=True)
class Entry:
    """An event that has been shown."""

    step: Step
    event: Event
    text: Text | None


class Playback(Page, Generic[S]):
    def __init__(self, game: Game, settings: Settings, start: int | None = None) -> None:
        super().__init__(language=settings.language)
        self.game, self.settings, self.match = game, settings, game._match
        self.edition = game.rules.edition(self.match.head.edition)
        self.names = [seat.label(number) for number, seat in enumerate(self.match.head.seats)]
        self.humans = [number for number, seat in enumerate(self.match.head.seats) if not seat.bot]
        self.reader = self.humans[0] if len(self.humans) == 1 else self.match.present
        """The one seat whose secrets this screen always shows, or None on a shared screen."""
        self.cursor = 0
        """How many steps have been shown."""
        self.log: list[Entry] = []
        self.event: Event | None = None
        """The event of the frame being drawn."""
        self.animating = False
        self.replaying = self.rolling = start is not None
        """Whether the replay bar is open, and whether it is playing by itself."""
        self.problem: Text | None = None
        self._in_browser = self._moving = False
        self.shown: S
        """The state at the cursor, as `viewer` sees it. `animate` changes it from frame to frame."""
        self._look_at(len(self.match.steps) if start is None else min(start, len(self.match.steps)))
        self._watchers = [
            (game, game.param.watch(self._game_changed, "history", precedence=10)),
            (settings, settings.param.watch(self._settings_changed, list(settings.param))),
        ]

    # What a game's screen fills in

    def narrate(self, event: Any) -> Text | None:
        """The event as a line of the log, if it deserves one."""
        raise NotImplementedError

    def animate(self, event: Any) -> Beat | None:
        """Change `shown`, which starts as it was before the step, to look as it does after this event."""
        raise NotImplementedError

    @property
    def viewer(self) -> int | None:
        """Whose secrets are on screen just now. A game with a curtain overrides this, and calls `look_again`."""
        return self.reader

    @property
    def paused(self) -> bool:
        """Whether computer players and the replay should wait."""
        return False

    def moved(self) -> None:
        """The cursor or the settings have changed, and what was worked out for the last position is stale."""

    # Where things stand

    @property
    def live(self) -> bool:
        """Whether the screen rests on the game as it is now."""
        return not self.animating and not self.replaying and self.cursor == len(self.match.steps)

    @property
    def deciding(self) -> bool:
        """Whether someone at this device must move now."""
        return self.live and self.match.waiting and not self.match.state.result and not self.match.away

    def latest(self, kind: type[Any]) -> Any:
        """The last event of this kind that was shown, or None."""
        return next((entry.event for entry in reversed(self.log) if isinstance(entry.event, kind)), None)

    def look_again(self) -> None:
        self.shown = cast(S, self.match.state_at(self.cursor).seen_by(self.viewer))

    def close(self) -> None:
        for watched, watcher in self._watchers:
            watched.param.unwatch(watcher)
        self._watchers = []
        super().close()

    # Moving the cursor

    def jump(self, count: int) -> None:
        """Show the game after so many steps, at once."""
        self.cut()
        self.animating = False
        self._look_at(count)
        self.moved()

    def _look_at(self, count: int) -> None:
        while self.log and self.log[-1].step.number > count:
            self.log.pop()
        for step in self.match.steps[self.cursor : count]:
            seen = step.seen_by(self.reader)
            self.log += [Entry(seen, event, self.narrate(event)) for event in seen.events]
        self.cursor = count
        self.look_again()

    def _game_changed(self, *_: object) -> None:
        steps = len(self.match.steps)
        if not self._moving:
            if self.cursor > steps or (not self.replaying and steps - self.cursor > FURTHEST_BEHIND):
                self.jump(steps)
            self.go_on()
            self.refresh()

    def _settings_changed(self, *_: object) -> None:
        self.language = self.settings.language
        self.moved()
        self.refresh()

    def go_on(self) -> None:
        """Show the next move, or let a computer player make one, unless something is being shown."""
        match = self.match
        while (
            self._in_browser
            and not self.animating
            and not self.paused
            and (self.rolling or not self.replaying)
        ):
            if self.cursor < len(match.steps):
                self._show_move()
            elif self.replaying:
                self.replaying = self.rolling = False
            elif match.waiting or not self.game._paced or not self.attempt(self.game.resume):
                return

    def attempt(self, change: Any, *arguments: Any) -> bool:
        """Change the game. If the rules refuse, the screen says why."""
        self._moving, self.problem = True, None
        try:
            change(*arguments)
        except OddsboardError as error:
            self.problem = error.text
        finally:
            self._moving = False
        if self.cursor > len(self.match.steps):
            self.jump(len(self.match.steps))
        return self.problem is None

    def next_stop(self) -> int:
        """Where the move at the cursor ends: just before the next decision or real die."""
        steps, stop = self.match.steps, self.cursor + 1
        while stop < len(steps) and not self.begins_move(steps[stop]):
            stop += 1
        return min(stop, len(steps))

    def begins_move(self, step: Step) -> bool:
        return not step.phase.by_chance or self.match.by_hand(step.phase, step.seat)

    def _show_move(self) -> None:
        self.animating, frames = True, 0
        for step in self.match.steps[self.cursor : self.next_stop()]:
            frames += sum(self._show_event(step.seen_by(self.reader), n) for n in range(len(step.events)))
            self.cursor += 1
            self.event = None
            self.look_again()
        self.moved()
        more = self.cursor < len(self.match.steps) or not self.match.waiting
        if frames:  # the end is a frame too, or the browser would show it before the others
            self.frame(THINKING if more else 0)
        self.animating = frames > 0

    def _show_event(self, step: Step, index: int) -> bool:
        self.event = event = step.events[index]
        text = self.narrate(event)
        self.log.append(Entry(step, event, text))
        beat = self.animate(event)
        said = [cues.announce(text.say(self.language))] if text else []
        if beat is None:
            self.cue(*said)
        else:
            self.frame(self.hold_for(beat), [*beat.cues, *said])
        return beat is not None

    def hold_for(self, beat: Beat) -> float:
        return beat.hold

    # From the browser

    def on_hello(self) -> None:
        super().on_hello()
        self._in_browser, self.animating = True, False
        self.moved()
        if self.cursor < len(self.match.steps) or (self.game._paced and not self.match.waiting):
            self.animating = True
            self.frame(2 * THINKING)

    def on_played(self) -> None:
        self.animating = False
        self.go_on()

    def on_act(self, steps: int, move: object) -> None:
        """A move carries the number of steps that its button saw, so a second click is no second move."""
        if steps == len(self.match.steps) and self.deciding and self.attempt(self.game.play, move):
            self.go_on()

    def on_resume(self) -> None:
        if self.live and self.attempt(self.game.resume):
            self.go_on()

    def on_undo(self, steps: int) -> None:
        if steps == len(self.match.steps) and not self.replaying:
            self.attempt(self.game.undo)
