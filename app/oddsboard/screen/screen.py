"""One seat's screen of a game: it sets the stage for each frame, and is the page that carries the widgets."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from oddsboard.engine.model import Model
from oddsboard.engine.players import View
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.screen import cast, offers, words
from oddsboard.screen.curtain import Curtain
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.look import Moment, Scene, look_of
from oddsboard.screen.menu import Menu
from oddsboard.screen.odds.figures import Figures
from oddsboard.screen.playback import Beat, LogLine, Playback
from oddsboard.screen.real_dice import TwoDice
from oddsboard.screen.replay import ReplayBar
from oddsboard.screen.settings import SPEEDS, Settings
from oddsboard.screen.site import Companion, SiteActions
from oddsboard.screen.stage import Stage
from oddsboard.screen.tips import Tips
from oddsboard_widgets import cues
from oddsboard_widgets.components.board import Board
from oddsboard_widgets.components.component import STYLES, Component
from oddsboard_widgets.components.controls import Controls
from oddsboard_widgets.components.odds_panel import OddsPanel
from oddsboard_widgets.components.seats import Seats
from oddsboard_widgets.components.table import Table
from oddsboard_widgets.controls import notice
from oddsboard_widgets.data import Choice, Player
from oddsboard_widgets.html import Node, Nodes, asset, h
from oddsboard_widgets.page import Cue, Page

GAME_PAUSED = Text("The game is paused.", "게임을 잠시 멈췄어요.")
WAITING_FOR = Text("It is {name}'s move, on their own device.", "{name}의 기기에서 둘 차례예요.")

READING_A_TIP, READING_A_REMARK = 3000, 700
"""The milliseconds that each adds to its frame."""

_STYLES = (*STYLES, ("oddsboard.screen", "screen.css"), ("oddsboard.screen.odds", "odds.css"))


class Screen(Page):
    """It follows the model, and reads nothing of the game but its seats' updates.

    seat: whose view it is, and the one seat that it moves for. widget: what it shows. By default, a whole `Table`.
    """

    def __init__(
        self,
        model: Model,
        settings: Settings,
        site: SiteActions | None = None,
        *,
        seat: int | None = None,
        widget: Component | None = None,
    ) -> None:
        super().__init__(language=settings.language)
        self.settings, self.site, self.stage, self.widget = settings, site, Stage(), widget or Table()
        self._plays = isinstance(self.widget, Table | Controls)
        """Whether people move here. Such a screen speaks, and shows a lone person their own secrets."""
        self._unwatchers: list[Callable[[], object]] = []
        self._bound: list[Component] = []
        self._beat: Beat | None = None
        self._scene: Scene | None = None
        self.companion: Companion | None = None
        self.ending: Callable[[], Nodes] | None = None
        """What stands below a finished game, in place of the usual buttons."""
        self.after_closing: list[Callable[[], object]] = []
        self.turn_to(model, seat)
        self._bind_widgets()

    def turn_to(self, model: Model, seat: int | None = None) -> None:
        """Show this game from now on."""
        was_playing = bool(self._unwatchers) and self.playback.in_browser
        self._unwatch()
        here = model.driver.here
        reader = min(here) if seat is None and self._plays and len(here) == 1 else seat
        self.model, self._seat, self.look = model, seat, look_of(model.driver.setup.spec)
        self.playback: Playback[Any] = Playback(self, model, reader, seat)
        playback = self.playback
        self.dialogs = dialogs = Dialogs(playback.go_on)
        self.curtain = Curtain(self, playback, dialogs)
        records = {
            name: (title, partial(self._draw, draw)) for name, (title, draw) in self.look.records.items()
        }
        self.figures = Figures(self, playback, dialogs, self.settings, self._shows_odds, records)
        self.tips = Tips(self.look.tips, self.announce)
        self.replay_bar = ReplayBar(playback, dialogs, self.site)
        self.menu = Menu(playback, partial(self._panel, "menu"), self.tips, dialogs, self.settings, self.site)
        self._two_dice, self._own_parts = TwoDice(self, playback), self.look.parts(self)
        shared = playback, dialogs, self.curtain, self.figures, self.tips, self.replay_bar, self.menu
        self.parts = (*shared, self.figures.retry, self._two_dice, *self._own_parts)
        self.styles = (*_STYLES, *self.look.styles)
        self._prompted: Text | None = None
        self._framed: list[tuple[State, int]] = []
        """The state and the cursor of each frame that the browser is to report."""
        self._reached = 0
        """The cursor of the last frame that it has reported."""
        self._watch(model, ["history"], self._game_changed)
        self._watch(model.driver.clock, ["paused"], self._game_changed)
        self._watch(model.pointer, ["picked"], self.refresh)
        self._watch(self.settings, list(self.settings.param), self._settings_changed)
        self._rest()
        if was_playing:
            self.cut()
            playback.begin()
        self.refresh()

    def _bind_widgets(self, *_: object) -> None:
        """Give each new widget the stage's references, and hear what it reports."""
        for widget in dict.fromkeys((self.widget, *self.widget.parts)):
            if widget in self._bound:
                continue
            self._bound.append(widget)
            self.stage.bind(widget)
            if isinstance(widget, Table):
                widget.param.watch(self._bind_widgets, ["seats", "board", "controls", "more"])
            elif isinstance(widget, Board):
                widget.param.watch(self._space_tapped, "selected")
            elif isinstance(widget, Seats):
                widget.param.watch(lambda tap: self.dialogs.on_open("player", tap.new), "selected")
            elif isinstance(widget, OddsPanel):
                widget.param.watch(lambda tap: self.figures.on_odds("why", tap.new), "selected")
            elif isinstance(widget, Controls):
                widget.param.watch(self._chosen, "value")
                widget.param.watch(self._picked_with_arrows, "picked")
                self.stage.param.watch(partial(_copy_to, widget), "picked")

    def add_companion(self, companion: Companion) -> None:
        self.companion, self.parts = companion, (*self.parts, companion)
        self.styles = (*self.styles, *companion.styles)

    def answerers(self) -> Sequence[object]:
        return self, *self.widget.parts, *self.parts

    def close(self) -> None:
        self._unwatch()
        super().close()
        while self.after_closing:
            self.after_closing.pop()()

    # Following the game

    def _watch(self, source: Any, names: list[str], method: Callable[[], None]) -> None:
        """The game and the settings do not keep a screen alive."""
        weak_method = weakref.WeakMethod(method)

        def call(*_: object) -> None:
            if (alive := weak_method()) is not None:
                alive()

        watcher = source.param.watch(call, names, precedence=10)
        self._unwatchers.append(weakref.finalize(self, source.param.unwatch, watcher))

    def _unwatch(self) -> None:
        while self._unwatchers:
            self._unwatchers.pop()()

    def _game_changed(self) -> None:
        if not self.playback.changing:
            self.playback.follow()
            self.refresh()

    def _settings_changed(self) -> None:
        self.language = self.settings.language
        self.refresh()

    def refresh(self) -> None:
        """Where no browser shows it, the stage still follows the game."""
        if self.is_shown:
            super().refresh()
        else:
            self.prepare_alone()

    def detach(self, carrier: Any) -> None:
        super().detach(carrier)
        if not self.is_shown:
            self.playback.end()

    def _shows_odds(self) -> bool:
        return isinstance(self.widget, OddsPanel) or (self._plays and bool(self.settings.odds))

    # Setting the stage

    def moment(self) -> Moment[Any]:
        playback = self.playback
        return Moment(
            setup=playback.setup,
            shown=playback.shown,
            now=playback.now,
            event=playback.event,
            log=playback.log,
            feed=playback.feed,
            viewer=playback.viewer,
            deciding=playback.deciding,
            replaying=playback.replaying,
            language=self.language,
            odds=self.figures.are_on,
            picked=playback.pointer.picked if playback.deciding else None,
            curtain_for=self.curtain.drawn_for,
            may_peek=self.curtain.may_peek,
            chance_after=self.figures.after,
            parts=self._own_parts,
        )

    def prepare(self) -> None:
        """Set the stage for the frame that is about to be drawn."""
        playback, look, beat = self.playback, self.look, self._beat
        self.figures.follow(max(playback.settled, min(self._reached, playback.cursor)))
        if self.companion:
            self.companion.prepare()
        moment, prompt = self.moment(), self.prompt()
        self._say_what_is_asked(prompt if moment.deciding else None)
        self._scene = Scene(beat.scene) if beat and beat.scene else look.scene(moment)
        choices, is_whole = self._choices(moment), isinstance(self.widget, Table)
        targets = [choice.space for choice in choices if choice.space is not None]
        seats = range(len(moment.names))
        self.stage.show(
            **look.position(moment.setup, moment.shown, self._seat, self.language)._asdict(),
            targets=targets or list(self._tap_moves(moment)),
            picked=moment.picked if moment.picked in targets else None,
            pace=beat.pace if beat else 0,
            leaps=bool(beat and beat.leaps),
            prompt=prompt,
            dice=list(look.dice(moment)),
            throw=len(playback.log) if beat and beat.throws else None,
            choices=choices,
            step=playback.count,
            tools=list(self._tools(moment)),
            notes=self._notes(moment),
            players=[self._player(moment, seat) for seat in seats],
            footer=self._panel("seats", moment),
            selectable="player" in look.dialogs,
            hands=self._hands(moment, seats if self._seat is None else [self._seat]),
            entries=playback.entries,
            bar=self.menu.bar(self.companion.bar() if self.companion else None) if is_whole else None,
            scene=self._scene and self._scene.markup,
            extras=self._panel("more", moment) if is_whole else None,
            **self.figures.on_stage(),
        )

    def prompt(self) -> Text:
        """What is happening, or who must do what."""
        playback = self.playback
        own = [self._beat and self._beat.prompt, *(part.prompt() for part in self._own_parts)]
        if text := next(filter(None, own), None) or (playback.event is not None and playback.log[-1].text):
            return text
        if (seat := self.curtain.drawn_for) is not None:
            return words.PASS_DEVICE(name=playback.names[seat])
        if playback.live and playback.driver.clock.paused and not playback.shown.result:
            return GAME_PAUSED
        if playback.away:
            waiting = self.companion.prompt() if self.companion else None
            return waiting or WAITING_FOR(name=playback.names[playback.now.actor])
        return playback.wording.prompt(playback.now, playback.dice_awaited or playback.shown)

    def _say_what_is_asked(self, prompt: Text | None) -> None:
        if prompt and self.is_shown:
            self.tips.explain(self.playback.now.phase)
            if prompt != self._prompted:
                self.announce(prompt)
        self._prompted = prompt if self.is_shown else None

    def every_choice(self) -> list[Choice]:
        """Each legal action as it is offered, also those that are made in the scene."""
        return offers.choices(self.look.choice, self.moment(), self.playback.now.actions)

    def _choices(self, moment: Moment[Any]) -> list[Choice]:
        if not moment.deciding or moment.curtain_for is not None or self._two_dice.are_awaited:
            return []
        rolling = self.playback.dice_awaited
        moves = list(rolling.chance()) if rolling else moment.now.actions
        choices = offers.choices(self.look.choice, moment, moves)
        return [choice for choice in choices if "in-scene" not in choice.look]

    def _tap_moves(self, moment: Moment[Any]) -> dict[int, str]:
        """The actions that a tap on the board makes at once: each is the only one with its `space`."""
        offered = moment.deciding and moment.curtain_for is None and "space" not in self.look.dialogs
        spaces = {
            action: getattr(action, "space", None) for action in (moment.now.actions if offered else ())
        }
        named = list(spaces.values())
        return {at: action.token for action, at in spaces.items() if at is not None and named.count(at) == 1}

    def _tools(self, moment: Moment[Any]) -> Sequence[Any]:
        """What stands beside the choices, or in their place."""
        playback, driver = self.playback, self.playback.driver
        by_link = self.site is not None and driver.travels_by_link
        if playback.replaying:
            return [(self.figures.retry if self.figures.retry.is_open else self.replay_bar).draw()]
        if not playback.live:  # a dialog may hold back moves that are still to be shown
            return [offers.SKIP_BUTTON] if playback.animating else []
        if playback.shown.result and self.ending:
            return self.ending()
        if playback.shown.result and self.companion:
            return self.companion.at_the_end()
        if playback.shown.result:
            return offers.at_the_end(in_site=self.site is not None, by_link=by_link)
        if driver.clock.paused:
            return [offers.main_button(words.RESUME, "pause", False)]
        if playback.away and self.companion:
            return self.companion.while_waiting()
        if playback.away:
            is_a_persons = moment.now.actor in moment.setup.people
            return [offers.send_link(moment.names[moment.now.actor])] if by_link and is_a_persons else []
        if not moment.deciding:
            return [offers.main_button(offers.CONTINUE, "resume")] if driver.due and not driver.paced else []
        if (seat := moment.curtain_for) is not None:
            return (
                [] if self._scene and self._scene.has_controls else [offers.unveil(seat, moment.names[seat])]
            )
        if playback.dice_awaited:
            return self._two_dice.draw()
        return self._panel("choices", moment), self.figures.hint_button()

    def _notes(self, moment: Moment[Any]) -> list[Any]:
        problem = self.playback.problem and notice(self.playback.problem)
        return [
            problem,
            None if moment.shown.result else self.tips.draw(),
            self.companion and self.companion.notes(),
            self._panel("controls", moment),
        ]

    def _player(self, moment: Moment[Any], seat: int) -> Player:
        """A computer player has a face before its name, unless it is only called "Computer 2"."""
        player = moment.setup.seats[seat]
        face = cast.face(player.name, seat) if player.bot and player.name else None
        return self.look.player(moment, seat)._replace(face=face)

    def _hands(self, moment: Moment[Any], seats: Sequence[int]) -> dict[Text, Any]:
        hands = ((moment.names[seat], self.look.hand(moment, seat)) for seat in seats)
        return {name: cards for name, cards in hands if cards}

    def _panel(self, place: str, moment: Moment[Any] | None = None) -> Any:
        return self.look.panels[place](moment or self.moment()) if place in self.look.panels else None

    def _draw(self, draw: Callable[[Moment[Any]], Any]) -> Any:
        return draw(self.moment())

    # The page

    def render(self) -> Node:
        settings, is_whole = self.settings, isinstance(self.widget, Table)
        needs_scene = isinstance(self.widget, Controls) and self._scene and self._scene.has_controls
        symbols = None if is_whole else self.look.symbols
        own_dialogs = {name: partial(self._own_dialog, name) for name in self.look.dialogs}
        return h(
            "div",
            self.widget.drawn(),
            self.stage.scene if needs_scene else None,
            symbols and h("svg", asset(*symbols), class_="sr-only", aria_hidden=True, region="symbols"),
            self.companion and self.companion.overlay(),
            h("div", self.dialogs.draw(self.parts, own_dialogs), region="dialog"),
            class_=[
                "game",
                self.look.css_class,
                "alone" if not is_whole else "fills" if self.site else "in-cell",
                self.playback.setup.real_dice and "by-hand",
                self.tips.wanted and "guided",
                self.figures.are_on and "with-odds",
                self.companion and self.companion.classes,
            ],
            style=f"--speed: {SPEEDS[settings.speed]}",
            data_scheme=settings.theme,
            data_speed=SPEEDS[settings.speed],
            data_sound=self._plays and not settings.muted and settings.speed != "instant",
        )

    def _own_dialog(self, name: str, *arguments: Any) -> Node:
        return self.look.dialogs[name](self.moment(), *arguments)

    def announce(self, text: Text) -> None:
        self.cue(*self._spoken(text))

    def _spoken(self, text: Text | None) -> list[Cue]:
        return [cues.announce(text.say(self.language))] if text and self._plays else []

    # What the playback asks of it

    @property
    def paused(self) -> bool:
        return self.dialogs.opened is not None or any(part.busy for part in self._own_parts)

    def show(self, line: LogLine) -> bool:
        has_frames = False
        for beat in self.look.beats(self.moment()):
            self.playback.shown = beat.shown or self.playback.shown
            if not beat.leads_in and self.figures.are_on and (remark := self.look.remark(self.moment())):
                self.figures.remark = remark
                beat = replace(
                    beat, hold=beat.hold + READING_A_REMARK, cues=[*beat.cues, *self._spoken(remark)]
                )
            if self.playback.shown.current not in self.playback.setup.people:
                beat = beat.brisk()
            if not beat.leads_in:
                reading = READING_A_TIP if self.tips.explain(type(line.event)) else 0
                beat = replace(beat, hold=beat.hold + reading, cues=[*beat.cues, *self._spoken(line.text)])
            self._play(beat)
            has_frames = True
        if not has_frames:
            self.cue(*self._spoken(line.text))
        return has_frames

    def interlude(self) -> bool:
        beats = [beat for part in self._own_parts if (beat := part.interlude())]
        for beat in beats:
            self._play(replace(beat, cues=[*beat.cues, *self._spoken(beat.says)]))
        return bool(beats)

    def _play(self, beat: Beat) -> None:
        self._beat = beat
        try:
            self.frame(beat.hold, beat.cues)
        finally:
            self._beat = None

    def frame(self, hold: float, asked: Sequence[Cue] = (), /) -> None:
        """The browser reports a frame if someone who watches `shown`, or the win chances, must keep step with it."""
        cursor, last = self.playback.cursor, self._framed[-1][1] if self._framed else self.playback.settled
        if self.stage.param.watchers.get("shown") or (self.figures.are_on and cursor != last and hold):
            asked = [*asked, cues.report("reached", len(self._framed))]
            self._framed.append((self.playback.shown.copy(), cursor))
        super().frame(hold, asked)

    def jumped(self) -> None:
        self.cut()
        self.figures.put_dialog_away()
        self.figures.retry.end()
        self._rest()

    def _rest(self) -> None:
        self._framed, self._reached = [], 0
        self._reach(self.playback.now.known, self.playback.cursor)

    def _reach(self, known: State, count: int) -> None:
        self.stage.show(shown=View(known.copy(), self._seat, self.playback.setup, Random(f"shown/{count}")))

    # From the browser

    def on_hello(self) -> None:
        super().on_hello()
        self.playback.begin()

    def on_reached(self, frame: int) -> None:
        if frame < len(self._framed):
            known, self._reached = self._framed[frame]
            self._reach(known, self._reached)

    def on_played(self) -> None:
        self._rest()
        self.playback.played()
        if not self.playback.animating:
            self._rest()

    # From the widgets

    def _chosen(self, choice: Any) -> None:
        if self.playback.deciding and choice.new is not None:
            self.tips.on_dismiss()
            self.playback.act(choice.obj.step, choice.new)

    def _picked_with_arrows(self, pick: Any) -> None:
        if pick.new != self.stage.picked and pick.new in self.stage.targets:
            self.playback.pointer.picked = pick.new
            self.announce(self.stage.spaces[pick.new].about)

    def _space_tapped(self, tap: Any) -> None:
        space, moves = tap.new, self._tap_moves(self.moment())
        if space is None:
            return
        if space in moves:
            self.playback.act(self.playback.count, moves[space])
        elif space in self.stage.targets:
            self.playback.pointer.picked = space
            self.cue(cues.focus("confirm"))
        elif isinstance(self.widget, Table) and "space" in self.look.dialogs:
            self.dialogs.on_open("space", space)
        if isinstance(self.widget, Table):  # it keeps no ring on the space
            tap.obj.selected = None


def _copy_to(widget: Component, change: Any) -> None:
    setattr(widget, change.name, change.new)
