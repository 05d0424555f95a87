"""The root of the site's Python. It answers the front door, shows one page at a time, and serves that page."""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from oddsboard.engine.model import Model, local
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.shell import NOTEBOOKS, open_game, preview, sharing
from oddsboard.shell.bridge import DoorBridge
from oddsboard.shell.open_game import chosen_table
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import links
from oddsboard_widgets.html import Nodes
from oddsboard_widgets.page import Page

if TYPE_CHECKING:
    from oddsboard.live.room.rooms import Rooms
    from oddsboard.shell.live_games import LiveGames

CLOCK_SAVED_EVERY = 5
"""In seconds of a real clock."""


def main() -> DoorBridge:
    """The site's entry point."""
    return App().bridge


class App:
    def __init__(self) -> None:
        self.settings = Settings()
        self.notebooks = False
        self.bridge = DoorBridge(self._answer)
        self._root = ""
        """The address of the page itself, which ends in `index.html` on a host that has no page for a folder."""
        self._kept: dict[str, str | None] = {}
        self.page: Page | None = None
        self._saved: SavedGame
        self._from_door = False
        self._setting_names = [name for name in self.settings.param if name != "name"]
        self.settings.param.watch(self._on_settings, self._setting_names)

    # What any page may ask

    def stored(self, key: str) -> str | None:
        return self._kept.get(key)

    def stored_under(self, prefix: str) -> dict[str, str]:
        """Every kept text whose key begins so."""
        return {key: text for key, text in self._kept.items() if key.startswith(prefix) and text is not None}

    def store(self, key: str, text: str | None) -> None:
        """Keep a text in this browser, for this site alone. None removes it."""
        self._kept[key] = text
        self.bridge.send("keep", key=key, text=text)

    def address(self, route: str) -> str:
        return f"{self._root}#/{route}"

    @cached_property
    def rooms(self) -> Rooms:
        """Imported late, like all of live play, to stay out of the first download."""
        from oddsboard.live.room.rooms import Rooms

        return Rooms(partial(self.bridge.send, "room"))

    def go(self, route: str) -> None:
        self.bridge.send("go", route=route)

    def rename(self, route: str) -> None:
        """Give the page on show another address, in place of its own in the history."""
        self.bridge.send("rename", route=route)

    def play(self, game: Model, lesson: str | None = None) -> None:
        """Open a copy of this game as a saved game of its own. It leads back to the route of its lesson."""
        saved = replace(SavedGame.copy_of(local(game), game.driver.count), lesson=lesson)
        self.bridge.send("play", entry=saved.entry())

    # What a game's menu may ask

    def play_from(self, count: int) -> None:
        self._saved.driver.guard_secrets(count)
        self.bridge.send("play", entry=SavedGame.copy_of(self._saved.driver, count).entry())

    def home(self) -> None:
        self.go("")

    def play_again(self) -> None:
        if self._saved.room:
            self.go(f"live/1/{self._saved.room}")
        else:
            self.bridge.send("play", entry=self._saved.again().entry())

    def share(self) -> None:
        self.bridge.send("share", **sharing.offer(self._saved, self.address))

    def export(self) -> None:
        self.bridge.send("export")

    def open_in_notebook(self) -> None:
        page = urljoin(self._root, f"{NOTEBOOKS}/index.html?lang={self.settings.language}")
        self.bridge.send("visit", address=f"{page}#/{self._saved.route()}")

    def print_edition(self) -> None:
        self.bridge.send("file", file=preview.printable(self._saved.match.setup, self.settings.language))

    def set_up_edition(self) -> None:
        self.go(links.edition_route(self._saved.match.setup))

    # What the door may ask

    def _answer(self, question: str, given: dict[str, Any]) -> object:
        answers: dict[str, Callable[..., object]] = {
            "hello": self._greet,
            "settings": self._take_settings,
            "kept": self._take_kept,
            "set_up": open_game.set_up,
            "today": open_game.today,
            "choices": preview.choices,
            "rulebook": lambda **table: preview.rulebook(chosen_table(**table)),
            "printable": lambda **table: preview.printable(chosen_table(**table), self.settings.language),
            "sample": lambda **table: preview.sample(chosen_table(**table), self.settings.language),
            "share_edition": lambda **table: sharing.edition_offer(chosen_table(**table), self.address),
            "read_link": open_game.read_link,
            "read_file": open_game.read_file,
            "take_turn": open_game.take_turn,
            "go_by_link": open_game.go_by_link,
            "play": self.show_game,
            "lesson": self.show_lesson,
            "early": self._take_early_prediction,
            "leave": self._show,
            "room": lambda **news: self.rooms.receive(**news),
            "live": lambda **given: self._live_games.answer(**given),
        }
        return answers[question](**given)

    def _greet(
        self, root: str, settings: Mapping[str, Any], kept: Mapping[str, str], notebooks: bool
    ) -> None:
        self._root, self._kept, self.notebooks = root, dict(kept), notebooks
        self._take_settings(settings)

    def _take_settings(self, changes: Mapping[str, Any]) -> None:
        """A stored setting that this version does not know, or no longer allows, is passed over."""
        self._from_door = True
        try:
            for name in changes.keys() & self._setting_names:
                with suppress(ValueError, TypeError):
                    setattr(self.settings, name, changes[name])
        finally:
            self._from_door = False

    def _take_kept(self, key: str, text: str | None) -> None:
        self._kept[key] = text

    def _on_settings(self, *events: Any) -> None:
        if self.page is not None and any(event.name == "language" for event in events):
            self.page.language = self.settings.language
        if not self._from_door:
            self.bridge.send("settings", changes={event.name: event.new for event in events})

    def show_game(
        self, slot: int, entry: Mapping[str, Any], start: int | None, replay: bool
    ) -> dict[str, Any]:
        """start: show what has happened since this step, with the replay bar open if `replay` is true."""
        saved = SavedGame.from_entry(entry)

        def save() -> None:
            self.bridge.send("save", slot=slot, entry=saved.entry())

        # The first listener is told first, so each step is on its way to storage before the screen draws it.
        _keep_saving(saved, save)
        screen = Screen(Model(saved.driver), self.settings, self)
        screen.tips.wanted, screen.menu.lesson = saved.guided, saved.lesson
        screen.playback.unaided = saved.contest is not None
        self._give_ending(screen, saved, save)
        if start is not None:
            screen.playback.jump(min(start, saved.driver.count))
            screen.playback.replaying = screen.playback.rolling = replay
        self._show(screen)
        self._saved = saved
        return {"note": saved.note(), "title": saved.title}

    def _give_ending(self, screen: Screen, saved: SavedGame, save: Callable[[], None]) -> None:
        """Its code is loaded only once the game is over, to stay out of the first download."""

        def first_ending() -> Nodes:
            from oddsboard.shell.ending.panel import Ending

            ending = Ending(
                screen, saved, save, lambda offer: self.bridge.send("share", **offer), self.address
            )
            screen.parts, screen.ending = (*screen.parts, ending), ending.draw
            return ending.draw()

        screen.ending = first_ending
        screen.styles = (*screen.styles, ("oddsboard.shell", "ending/ending.css"))

    @cached_property
    def _live_games(self) -> LiveGames:
        from oddsboard.shell.live_games import LiveGames

        return LiveGames(self, self.bridge.send, self._show)

    def show_lesson(self, route: str) -> None:
        from oddsboard.classroom.routes import page_for

        self._show(page_for(route, self))

    def _take_early_prediction(self, guess: str, locked: bool) -> None:
        if self.page is not None and hasattr(self.page, "on_early"):
            self.page.receive("early", guess, locked)

    def _show(self, page: Page | None = None) -> None:
        """The old page goes only once the new one has been drawn, so a refusal leaves it as it was."""
        self.bridge.pages = [] if page is None else [page.__panel__()]
        if self.page is not None:
            self.page.close()
        self.page = page
        gc.collect()  # left alone, closed pages linger for dozens of games, and WebAssembly's memory never shrinks


def _keep_saving(saved: SavedGame, save: Callable[[], None]) -> None:
    def clock_changed(change: Any) -> None:
        if change.name == "paused" or change.old // CLOCK_SAVED_EVERY != change.new // CLOCK_SAVED_EVERY:
            save()

    saved.driver.listen(lambda kept: save())
    saved.driver.clock.param.watch(clock_changed, "seconds")
    saved.driver.clock.param.watch(clock_changed, "paused")
