"""The odds on a game's screen. Nothing behind the "Odds" switch is loaded or worked out until it is on."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any

from oddsboard.engine.moves import Action
from oddsboard.screen.playback import S
from oddsboard.screen.replay import Replay
from oddsboard_widgets.html import Node

if TYPE_CHECKING:
    from oddsboard.odds.screen.desk import Desk
    from oddsboard.odds.screen.sheets import Sheet


class WithOdds(Replay[S]):
    opened: tuple[Any, ...] | None
    _desk: Desk | None = None
    _sheet: Sheet | None = None
    _move_began = sys.maxsize

    @property
    def desk(self) -> Desk | None:
        """The figures for the position on screen, while the odds are on."""
        if not self.settings.odds:
            return None
        if self._desk is None:
            from oddsboard.odds.screen.desk import Desk

            self._desk = Desk(self, min(self._move_began, self.cursor) if self.animating else self.cursor)
        self._desk.follow()
        return self._desk

    def odds_panel(self) -> Node | None:
        """What stands beside the board."""
        return desk.panel() if (desk := self.desk) else None

    def odds_on_board(self) -> Mapping[Hashable, Any]:
        """A short label for each space that the roll can reach."""
        return desk.marks() if (desk := self.desk) else {}

    def odds_of_choice(self, action: Action) -> Any:
        """A short note to go on an action's button, or None."""
        return desk.note(action) if (desk := self.desk) else None

    def hint_button(self) -> Node | None:
        return desk.hint_button() if (desk := self.desk) else None

    def odds_dialog(self) -> Node | None:
        return self._sheet.dialog() if self._sheet else None

    def moved(self) -> None:
        if self._desk and not self.settings.odds:
            self._desk.stop()
            self._desk = None

    def jump(self, count: int) -> None:
        """An open sheet is about the position that is being left."""
        self._put_sheet_away()
        super().jump(count)

    def _put_sheet_away(self) -> None:
        self._sheet = None
        self.cancel("odds sheet")
        if self.opened == ("odds",):
            self.opened = None

    def _show_move(self) -> None:
        """Catch up first, or the figures would stand still through all the computer players' turns."""
        self._move_began = self.cursor
        if self._desk:
            self._desk.follow()
        super()._show_move()

    def on_odds(self, kind: str, *arguments: Any) -> None:
        """Open a sheet: "why", "chart", "luck" or "hint"."""
        if (desk := self.desk) and (sheet := desk.sheet(kind, *arguments)):
            self._sheet, self.opened = sheet, ("odds",)
            self.work("odds sheet", sheet.working())

    def on_close_odds(self) -> None:
        self._put_sheet_away()
        self.go_on()

    def on_take_hint(self, steps: int, move: str) -> None:
        self._put_sheet_away()
        self.on_act(steps, move)

    def on_watch(self, count: int) -> None:
        """Replay a turning point."""
        self.replaying = True
        self.on_scrub(count)
        self.on_roll_replay(True)

    def close(self) -> None:
        self._desk = self._sheet = None
        super().close()
