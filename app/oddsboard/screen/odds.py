"""The odds on a game's screen."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.screen.playback import S
from oddsboard.screen.replay import Replay
from oddsboard_widgets.html import Node


class WithOdds(Replay[S]):
    def odds_panel(self) -> Node | None:
        """What stands beside the board while the odds are on."""
        return None

    def odds_dialog(self) -> Node | None:
        return None

    def odds_on_board(self) -> Mapping[Hashable, Any]:
        """A short label for each space that the roll can reach."""
        return {}

    def odds_of_choice(self, action: Action) -> Any:
        """A short note to go on an action's button, or None."""
        return None

    def hint_button(self) -> Node | None:
        return None
