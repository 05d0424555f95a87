"""The root of the site's Python. It answers the front door, shows one page at a time, and serves that page."""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from oddsboard import links
from oddsboard.engine.fields import Fields
from oddsboard.game import Game
from oddsboard.screen.screen import screen_of
from oddsboard.screen.settings import Settings
from oddsboard.shell import NOTEBOOKS, arrivals, by_link, sharing
from oddsboard.shell.bridge import Bridge
from oddsboard.shell.sittings import Sitting, people
from oddsboard_widgets.page import Page


def main() -> Bridge:
    """The site's entry point."""
    return Host().bridge


class Host:
    def __init__(self) -> None:
        self.settings = Settings()
        self.notebooks = False
        self.bridge = Bridge(self._answer)
        self._root = ""
        self._kept: dict[str, str | None] = {}
        self._page: Page | None = None
        self._sitting: Sitting
        self._save: Callable[[], None]
        self._stop_saving: Callable[[], object] | None = None
        self._from_door = False
        self._setting_names = [name for name in self.settings.param if name != "name"]
        self.settings.param.watch(self._on_settings, self._setting_names)

    # What any page may ask

    def stored(self, key: str) -> str | None:
        return self._kept.get(key)

    def store(self, key: str, text: str | None) -> None:
        """Keep a text in this browser, for this site alone. None removes it."""
        self._kept[key] = text
        self.bridge.tell("keep", key=key, text=text)

    def address(self, route: str) -> str:
        return f"{self._root}#/{route}"

    def go(self, route: str) -> None:
        self.bridge.tell("go", route=route)

    def play(self, game: Game) -> None:
        """Open a copy of this game as a saved game of its own."""
        match = game._match
        self.bridge.tell("play", entry=Sitting.at(match.branch(len(match.steps))).entry())

    # What a game's menu may ask

    def save(self) -> None:
        self._save()

    def home(self) -> None:
        self.go("")

    def play_again(self) -> None:
        self.bridge.tell("play", entry=self._sitting.again().entry())

    def share(self) -> None:
        self.bridge.tell("share", **sharing.offer(self._sitting.game, self.address))

    def export(self) -> None:
        self.bridge.tell("export")

    def open_in_notebook(self) -> None:
        folder = f"{self._root}{NOTEBOOKS}/?lang={self.settings.language}"
        self.bridge.tell("visit", address=f"{folder}#/{links.route(self._sitting.game)}")

    # What the door may ask

    def _answer(self, question: str, given: dict[str, Any]) -> object:
        answers: dict[str, Callable[..., object]] = {
            "hello": self._greet,
            "settings": self._take_settings,
            "kept": self._take_kept,
            "set_up": arrivals.set_up,
            "check_edition": arrivals.check_edition,
            "read_link": arrivals.read_link,
            "read_file": arrivals.read_file,
            "go_by_link": self._go_by_link,
            "play": self.show_game,
            "lesson": self._show_lesson,
            "leave": self._show,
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
        if self._page is not None:
            self._page.language = self.settings.language
        if not self._from_door:
            self.bridge.tell("settings", changes={event.name: event.new for event in events})

    def _go_by_link(self, entry: Mapping[str, Any], seat: int) -> dict[str, Any]:
        match = Sitting.from_entry(entry).game._match
        Fields({"seat": seat}, ["seat"]).choice("seat", people(match))
        return {"entry": Sitting.at(by_link.seated(match, seat)).entry()}

    def show_game(self, sitting: int, entry: Mapping[str, Any], start: int | None) -> dict[str, Any]:
        opened = Sitting.from_entry(entry)
        game = opened.game

        def save(*_: object) -> None:
            self.bridge.tell("save", sitting=sitting, entry=opened.entry())

        # The first watcher runs first, so each step is on its way to storage before the screen draws it.
        watcher = game.param.watch(save, "history", onlychanged=False)
        self._show(screen_of(game.rules.name)(game, self.settings, self, guided=opened.guided, start=start))
        self._sitting, self._save, self._stop_saving = opened, save, lambda: game.param.unwatch(watcher)
        return {"note": opened.note()}

    def _show_lesson(self, route: str) -> None:
        from oddsboard.classroom.routes import page_for

        self._show(page_for(route, self))

    def _show(self, page: Page | None = None) -> None:
        """The old page goes only once the new one has been drawn, so a refusal leaves it as it was."""
        if page is not None:
            page.language = self.settings.language
        self.bridge.pages = [] if page is None else [page.__panel__()]
        if self._page is not None:
            self._page.close()
        if self._stop_saving is not None:
            self._stop_saving()
        self._page, self._stop_saving = page, None
        gc.collect()  # left alone, closed pages linger for dozens of games, and WebAssembly's memory never shrinks
