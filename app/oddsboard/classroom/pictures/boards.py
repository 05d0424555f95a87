"""Each game's own board and dice, as a lesson shows them. A game is imported only when its board is drawn."""

from __future__ import annotations

from random import Random
from typing import Any

from oddsboard_widgets.html import Node, h


def adventure_dice(state: Any, find: int, rng: Random) -> list[Node]:
    """One searcher's throws, up to their find or their last."""
    from oddsboard.jumanji.screen.scenes import faces

    shown = faces(state.table.edition, state.card, find, state.table.edition.rolls, rng)
    return [h("span", face, class_=["adventure-die", n == find and "hit"]) for n, face in enumerate(shown, 1)]
