"""What can be said of a game, and drawn, with no browser. It is the spectator's unless a seat is named."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from oddsboard.engine.match import Step
from oddsboard.engine.moves import Event
from oddsboard.engine.text import Text
from oddsboard.notebook import words
from oddsboard.notebook.preferences import SETTINGS, copy_of_settings, said
from oddsboard.notebook.sheet import Sheet, printable
from oddsboard.screen.screen import screen_of
from oddsboard_widgets.html import render

if TYPE_CHECKING:
    from oddsboard.game import Game


class Onlooker:
    """A snapshot: it does not follow the game."""

    def __init__(self, game: Game, seat: int | None = None) -> None:
        self.seat, self.known, self.turn = seat, game.view(seat)._known, game.turn
        self.steps = [step.seen_by(seat) for step in game._match.steps]
        self._screen = screen = screen_of(game.rules.name)(game, copy_of_settings(odds=False))
        screen.close()
        screen.reader, screen.shown = seat, self.known
        self.names = screen.names
        self._summary = import_module(f"oddsboard.{game.rules.name}.summary")

    def heading(self) -> Text:
        heading = words.HEADING_AT_END if self.known.result else words.HEADING
        return heading(game=self._screen.box.title, turn=self.turn)

    def prompt(self) -> Text:
        """Who must do what, or how the game ended."""
        return self._screen.prompt()

    def standings(self) -> list[tuple[Text, Text]]:
        """A label and a few words for each seat, and then for whatever else matters at a glance."""
        seats = [
            (words.SEAT(number=seat, name=name), self._summary.seat_at_a_glance(self.known, seat))
            for seat, name in enumerate(self.names)
        ]
        return [*seats, *self._summary.table_at_a_glance(self.known)]

    def summary(self) -> str:
        return f"{Sheet(self.heading(), self.standings()).as_text()}\n{printable(said(self.prompt()))}"

    def still(self) -> str:
        """The board as an SVG file's text."""
        return render(self._screen.still(), SETTINGS.language)

    def events(self) -> Iterator[tuple[Step, Event, str | None]]:
        """Each event, with its line of the log if it has one."""
        for step in self.steps:
            for event in step.events:
                text = self._screen.narrate(event)
                yield step, event, said(text) if text else None
