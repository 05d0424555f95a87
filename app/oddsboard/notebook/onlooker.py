"""What can be said of a game, and drawn, with no browser. It is the spectator's unless a seat is named."""

from __future__ import annotations

from collections.abc import Iterator

from oddsboard.engine.model import Model, seat_at
from oddsboard.engine.moves import Event
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step
from oddsboard.engine.wording import wording_of
from oddsboard.notebook.listing import Listing, printable
from oddsboard.notebook.preferences import said
from oddsboard.screen.settings import SETTINGS

HEADING = Text("{game}, turn {turn}", "{game}, {turn}번째 차례")
HEADING_AT_END = Text("{game}, over after {turn} {turn:turn|turns}", "{game}, {turn}번째 차례에 끝남")
SEAT = Text("[{number}] {name}", "[{number}] {name}")


class Onlooker:
    """One seat's view of a game as it stands, in words and as a picture. It builds no screen."""

    def __init__(self, game: Model, seat: int | None = None) -> None:
        self._game, self.seat, self.setup = game, seat_at(game, seat), game.driver.setup
        self._now, self._wording = game.driver.latest(self.seat), wording_of(self.setup)
        self.known, self.names = self._now.known, self.setup.names

    @property
    def steps(self) -> list[Step]:
        return self._game.feed(self.seat).steps()

    def heading(self) -> Text:
        heading = HEADING_AT_END if self.known.result else HEADING
        return heading(game=self._wording.title, turn=self._game.turn)

    def prompt(self) -> Text:
        """Who must do what, or how the game ended."""
        return self._wording.prompt(self._now, self.known)

    def standings(self) -> list[tuple[Text, Text]]:
        """A label and a few words for each seat, and then for whatever else matters at a glance."""
        seats = [
            (SEAT(number=seat, name=name), self._wording.seat_at_a_glance(self.known, seat))
            for seat, name in enumerate(self.names)
        ]
        return [*seats, *self._wording.table_at_a_glance(self.known)]

    def summary(self) -> str:
        return f"{Listing(self.heading(), self.standings()).as_text()}\n{printable(said(self.prompt()))}"

    def board(self) -> str:
        """The board as an SVG file's text."""
        from oddsboard.screen.look import position_of
        from oddsboard_widgets.board_picture import as_file, picture

        return as_file(picture(position_of(self.setup, self.known, SETTINGS.language)), SETTINGS.language)

    def events(self) -> Iterator[tuple[Step, Event, str | None]]:
        """Each event, with its line of the log if it has one."""
        for step in self.steps:
            for event in step.events:
                text = self._wording.narrate(event)
                yield step, event, said(text) if text else None
