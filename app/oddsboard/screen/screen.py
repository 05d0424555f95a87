"""One view of a game in a browser: the parts that widgets draw from, and the page that carries the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Protocol

from oddsboard.engine.model import Model
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.screen.curtain import Curtain
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.drawing import Nodes, drawing_of
from oddsboard.screen.log import LogBook
from oddsboard.screen.menu import Menu
from oddsboard.screen.odds.figures import Figures
from oddsboard.screen.playback import LogLine, Playback
from oddsboard.screen.replay import ReplayBar
from oddsboard.screen.settings import SPEEDS, Settings
from oddsboard.screen.site import SiteActions
from oddsboard.screen.tips import Tips
from oddsboard_widgets.cues import announce, report
from oddsboard_widgets.html import Node, asset, h
from oddsboard_widgets.page import Cue, Page

GAME_PAUSED = Text("The game is paused.", "게임을 잠시 멈췄어요.")
WAITING_FOR = Text("It is {name}'s move, on their own device.", "{name}의 기기에서 둘 차례예요.")

READING_A_TIP, READING_A_REMARK = 3000, 700
"""The milliseconds that each adds to its frame."""

_STYLES = (
    *Page.styles,
    ("oddsboard_widgets", "pieces.css"),
    ("oddsboard.screen", "screen.css"),
    ("oddsboard.screen.odds", "odds.css"),
)
_ALONE = ("oddsboard.screen", "alone.css")


class Content(Protocol):
    """What a screen shows: a widget, or a layout of them."""

    game: Any
    seat: Any
    plays: ClassVar[bool]
    """Whether people move here. Such a screen speaks, and shows a lone person their own secrets."""
    alone: ClassVar[bool]
    """Whether it is one widget by itself, with no frame round it."""
    watches_frames: ClassVar[bool]
    """Whether `now_showing` is to be called as the browser reaches each frame."""

    def draw(self, screen: Screen) -> Nodes: ...

    def shows_odds(self, settings: Settings) -> bool: ...

    def tapped(self, screen: Screen, space: int) -> None: ...

    def now_showing(self, known: State, count: int) -> None: ...


class Companion(Protocol):
    """The other people at a live table, as one more part of a screen."""

    @property
    def styles(self) -> Sequence[tuple[str, str]]: ...

    @property
    def classes(self) -> str: ...

    def prepare(self) -> None: ...

    def bar(self) -> Nodes:
        """What stands in the top bar in place of Undo."""

    def prompt(self) -> Text | None:
        """Words to stand in for the usual ones, while the game waits for another device."""

    def overlay(self) -> Node: ...

    def notes(self) -> Node: ...

    def while_waiting(self) -> Nodes: ...

    def at_the_end(self) -> Nodes: ...


class Screen(Page):
    """The page of one view. It follows the model, and reads nothing of the game but its seats' updates."""

    def __init__(self, content: Content, settings: Settings, site: SiteActions | None = None) -> None:
        super().__init__(language=settings.language)
        self.content, self.settings, self.site = content, settings, site
        self._watchers: list[Any] = []
        self._greeted = False
        self.companion: Companion | None = None
        self.after_closing: list[Callable[[], object]] = []
        self.bind()

    def bind(self) -> None:
        """Turn to the content's game and seat, which may have changed."""
        self._unwatch()
        model: Model = self.content.game
        seat, here = self.content.seat, model.driver.here
        reader = min(here) if seat is None and self.content.plays and len(here) == 1 else seat
        self.playback: Playback[Any] = Playback(self, model, reader, seat)
        playback = self.playback
        self.dialogs = dialogs = Dialogs(playback.go_on)
        self.curtain = Curtain(self, playback, dialogs)
        self.figures = Figures(self, playback, dialogs, lambda: self.content.shows_odds(self.settings))
        self.drawing = drawing_of(playback.setup.spec)(self, playback, self.curtain, self.figures, dialogs)
        self.tips = Tips(self.drawing.tips, self.announce)
        self.log = LogBook(playback)
        self.replay_bar = ReplayBar(playback, dialogs, self.site)
        self.menu = Menu(playback, self.drawing, self.tips, dialogs, self.settings, self.site)
        own = playback, dialogs, self.curtain, self.figures, self.tips, self.log, self.replay_bar, self.menu
        self.parts = (*own, self.drawing, *self.drawing.parts)
        self.styles = (*_STYLES, *self.drawing.styles, _ALONE)
        self._prompted: Text | None = None
        self._framed: list[tuple[State, int]] = []
        """The state and the cursor of each frame that the browser is to report."""
        self._reached = 0
        """The cursor of the last frame that it has reported."""
        self._watchers = [
            model.param.watch(self._game_changed, "history", precedence=10),
            model.pointer.param.watch(self._redraw, "picked"),
            model.driver.clock.param.watch(self._game_changed, "paused"),
            self.settings.param.watch(self._settings_changed, list(self.settings.param)),
        ]
        if self._greeted:
            self.cut()
            playback.begin()

    def add_companion(self, companion: Companion) -> None:
        self.companion, self.parts = companion, (*self.parts, companion)
        self.styles = (*self.styles, *companion.styles)

    def close(self) -> None:
        self._unwatch()
        super().close()
        while self.after_closing:
            self.after_closing.pop()()

    def _unwatch(self) -> None:
        for watcher in self._watchers:
            watcher.inst.param.unwatch(watcher)
        self._watchers = []

    def _game_changed(self, *_: object) -> None:
        if not self.playback.changing:
            self.playback.follow()
            self.refresh()

    def _settings_changed(self, *_: object) -> None:
        self.language = self.settings.language
        self.refresh()

    def _redraw(self, *_: object) -> None:
        self.refresh()

    # Drawing

    def render(self) -> Node:
        settings, setup = self.settings, self.playback.setup
        symbols = self.drawing.symbols if self.content.alone else None
        place = "alone" if self.content.alone else "fills" if self.site else "in-cell"
        return h(
            "div",
            self.content.draw(self),
            symbols and h("svg", asset(*symbols), class_="sr-only", aria_hidden=True, region="symbols"),
            self.companion and self.companion.overlay(),
            h("div", self.dialogs.draw(self.parts), region="dialog"),
            class_=[
                "game",
                self.drawing.look,
                place,
                setup.real_dice and "by-hand",
                self.tips.wanted and "guided",
                self.companion and self.companion.classes,
            ],
            style=f"--speed: {SPEEDS[settings.speed]}",
            data_scheme=settings.theme,
            data_speed=SPEEDS[settings.speed],
            data_sound=self.content.plays and not settings.muted and settings.speed != "instant",
        )

    def prompt(self) -> Text:
        """What is happening, or who must do what."""
        playback = self.playback
        if text := self.drawing.prompt() or (playback.event is not None and playback.log[-1].text):
            return text
        if playback.live and playback.driver.clock.paused and not playback.shown.result:
            return GAME_PAUSED
        if playback.away:
            waiting = self.companion.prompt() if self.companion else None
            return waiting or WAITING_FOR(name=playback.names[playback.now.actor])
        return playback.wording.prompt(playback.now, playback.dice_awaited or playback.shown)

    def prepare(self) -> None:
        """Say what is new, and set the odds to work on the position, before it is drawn."""
        playback = self.playback
        self.figures.follow(max(playback.settled, min(self._reached, playback.cursor)))
        if self.companion:
            self.companion.prepare()
        prompt = self.prompt() if playback.deciding else None
        if prompt:
            self.tips.explain(playback.now.phase)
            if prompt != self._prompted:
                self.announce(prompt)
        self._prompted = prompt

    def announce(self, text: Text) -> None:
        self.cue(*self._spoken(text))

    def _spoken(self, text: Text | None) -> list[Cue]:
        return [announce(text.say(self.language))] if text and self.content.plays else []

    # The playback's stage

    @property
    def paused(self) -> bool:
        return self.dialogs.opened is not None or self.drawing.busy

    def show(self, line: LogLine) -> bool:
        beat = self.drawing.animate(line.event)
        if beat is None:
            self.cue(*self._spoken(line.text))
            return False
        if self.figures.are_on and (remark := self.drawing.remark()):
            self.figures.remark = remark
            beat = replace(beat, hold=beat.hold + READING_A_REMARK, cues=[*beat.cues, *self._spoken(remark)])
        if self.playback.shown.current not in self.playback.setup.people:
            beat = beat.brisk()
        reading = READING_A_TIP if self.tips.explain(type(line.event)) else 0
        self.frame(beat.hold + reading, [*beat.cues, *self._spoken(line.text)])
        return True

    def interlude(self) -> bool:
        return self.drawing.interlude(self._spoken)

    def frame(self, hold: float, cues: Sequence[Cue] = ()) -> None:
        """The browser reports a frame if a widget or the win chances must keep step with it."""
        cursor, last = self.playback.cursor, self._framed[-1][1] if self._framed else self.playback.settled
        if self.content.watches_frames or (self.figures.are_on and cursor != last and hold):
            cues = [*cues, report("reached", len(self._framed))]
            self._framed.append((self.playback.shown.copy(), cursor))
        super().frame(hold, cues)

    def jumped(self) -> None:
        self.cut()
        self.figures.put_dialog_away()
        self._rest()

    def _rest(self) -> None:
        self._framed, self._reached = [], 0
        self.content.now_showing(self.playback.now.known, self.playback.cursor)

    # From the browser

    def on_hello(self) -> None:
        super().on_hello()
        self._greeted = True
        self.playback.begin()

    def on_reached(self, frame: int) -> None:
        if frame < len(self._framed):
            known, self._reached = self._framed[frame]
            self.content.now_showing(known, self._reached)

    def on_played(self) -> None:
        self._rest()
        self.playback.played()
        if not self.playback.animating:
            self._rest()

    def on_act(self, steps: int, move: object) -> None:
        if self.playback.deciding:
            self.tips.on_dismiss()
        self.playback.on_act(steps, move)

    def on_space(self, space: int) -> None:
        self.content.tapped(self, space)
