"""The live game that this page is in: what the lobby asks of Python, and the game's way onto the stage."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Protocol

from oddsboard import games
from oddsboard.engine.drivers import Driver
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.model import Model
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.live import words as room_words
from oddsboard.live.game.fairness import Deal, Ending
from oddsboard.live.game.guest import JoinedTable
from oddsboard.live.game.host import HostedTable
from oddsboard.live.game.people import People
from oddsboard.live.room.rooms import Rooms
from oddsboard.screen.box import box_of
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.screen.site import SiteActions
from oddsboard.shell import open_game, words
from oddsboard.shell.bridge import markup_in_both
from oddsboard.shell.saved_game import SavedGame
from oddsboard_widgets.html import Node
from oddsboard_widgets.qr import qr_code

CHOSEN = Text("{label}: {value}", "{label}: {value}")

_ARRANGEMENTS = (
    "add_person",
    "add_computer",
    "set_kind",
    "move_seat",
    "remove_seat",
    "remove_device",
    "lock",
    "start",
)


class LiveSite(SiteActions, Protocol):
    """The site, as a live game needs it."""

    settings: Settings

    @property
    def rooms(self) -> Rooms: ...

    def address(self, route: str) -> str: ...


class LiveGames:
    """This device's end of a live game. `to_door` reaches the door, and `show` puts a screen on the stage."""

    def __init__(self, site: LiveSite, to_door: Callable[..., None], show: Callable[[Screen], None]) -> None:
        self._site, self._to_door, self._show = site, to_door, show
        self._game: HostedTable | JoinedTable | None = None
        self._people: People | None = None
        self._ready: Driver | None = None
        """The driver that the door was last told is ready for the stage."""
        self._stored: Ending | None = None
        """The ending that the door was last given to save."""

    def answer(self, do: str, **given: Any) -> object:
        answers: dict[str, Callable[..., object]] = {
            "host": self._host,
            "arrange": self._arrange,
            "join": self._join,
            "report": self._report,
            "screen": self._show_screen,
            "leave": self._leave,
            "qr": self._qr_markup,
        }
        return answers[do](**given)

    # What the lobby may ask

    def _host(self, code: str, table: dict[str, Any], is_new: bool) -> None:
        self._leave()
        chosen = _Chosen(**table)
        if is_new:
            chosen.setup()  # a table that cannot be played is refused before the room hears of it
        self._game = HostedTable(self._site.rooms, code, chosen, games.spec_named, self._changed)

    def _arrange(self, change: str, **given: Any) -> None:
        if isinstance(self._game, HostedTable) and change in _ARRANGEMENTS:
            getattr(self._game, change)(**given)

    def _join(self, code: str, round: int, lobby: dict[str, Any], deal: dict[str, Any] | None) -> None:
        self._leave()
        known = Deal(deal["pledges"], deal["share"], deal.get("again", False)) if deal else None
        self._game = JoinedTable(self._site.rooms, code, round, lobby, known, games.spec_named, self._changed)

    def _report(self, lobby: dict[str, Any]) -> None:
        if isinstance(self._game, JoinedTable):
            self._game.report_for_lobby(lobby)

    def _show_screen(self) -> None:
        game = self._game
        if game is None or game.driver is None:
            raise OddsboardError(room_words.UNAVAILABLE)
        screen = Screen(Model(game.driver), self._site.settings, self._site)
        self._people = People(screen, game, self._to_door, partial(self._invitation, game.room.code))
        screen.add_companion(self._people)
        screen.after_closing.append(partial(self._screen_closed, self._people))
        self._show(screen)

    def _screen_closed(self, people: People) -> None:
        if self._people is people:
            self._people = None

    def _leave(self) -> None:
        if self._game:
            self._site.rooms.leave(self._game.room)
        self._game = self._people = self._ready = self._stored = None

    def _qr_markup(self, code: str) -> dict[str, str]:
        return markup_in_both(self._invitation(code))

    def _invitation(self, code: str | None) -> Node | None:
        return _qr_code(self._site.address(f"live/1/{code}"))

    # Following the room

    def _changed(self) -> None:
        if (game := self._game) is None:
            return
        if game.ending and game.ending is not self._stored:
            self._stored = game.ending
            entry = SavedGame.of(game.ending.match).entry() | {"room": game.room.code}
            self._to_door("live_over", entry=entry, round=game.round)
        if game.driver is not self._ready:
            was_shown = self._people is not None
            self._ready, self._people = game.driver, None
            if game.driver:
                self._to_door("live_ready", code=game.room.code, round=game.round)
            if game.driver and was_shown:
                self._show_screen()
        elif self._people:
            self._people.follow()
        if isinstance(game, JoinedTable) and game.problem and not game.driver:
            self._to_door("live_problem", text=game.problem)


@dataclass(frozen=True)
class _Chosen:
    """The set-up screen's table. Real dice are left out: they cannot be checked, and have no one table to fall on."""

    game: str
    seats: list[dict[str, Any]]
    choices: dict[str, Any]
    edition: open_game.Upload | None = None
    stamp: int = 0

    @property
    def _choices(self) -> dict[str, Any]:
        return {name: value for name, value in self.choices.items() if name != "dice"}

    def setup(self) -> Setup:
        return open_game.new_match(self.game, self.seats, self._choices, self.edition).setup

    def about(self, setup: Setup) -> list[Text]:
        about = [wording_of(setup).title]
        for choice in box_of(setup.spec).choices_with(setup.edition):
            value = self._choices.get(choice.name, choice.default)
            if value == choice.default:
                continue
            if not choice.values:
                about.append(choice.label)
            elif isinstance(choice.help, Text):
                about.append(CHOSEN(label=choice.label, value=choice.values[value]))
            else:  # a way to play has a name of its own
                about.append(choice.values[value])
        return about


@lru_cache(maxsize=1)
def _qr_code(address: str) -> Node | None:
    return qr_code(address, words.QR_CODE)
