"""What the lessons about Jumanji's search have in common."""

from __future__ import annotations

from random import Random
from typing import Any

from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

ADVENTURE_DIE = {
    True: Text(
        "The adventure die has eight faces, and two of them will do: the rope and the hourglass.",
        "모험 주사위의 여덟 면 가운데 밧줄과 모래시계, 두 면이 나오면 찾은 것입니다.",
    ),
    False: Text(
        "The adventure die has eight faces, and just one of them is the rope.",
        "모험 주사위의 여덟 면 가운데 밧줄은 한 면뿐입니다.",
    ),
}
FINDING_FACES = {
    True: Text(
        "On an eight-sided die, let 1 be the rope and 8 the hourglass.",
        "8면 주사위의 1을 밧줄로, 8을 모래시계로 칩니다.",
    ),
    False: Text("On an eight-sided die, let 1 be the rope.", "8면 주사위의 1을 밧줄로 칩니다."),
}


def adventure_dice(state: Any, find: int, rng: Random) -> list[Node]:
    """One searcher's throws, up to their find or their last."""
    from oddsboard.jumanji.screen.scenes import faces

    shown = faces(state.table.edition, state.card, find, state.table.edition.rolls, rng)
    return [h("span", face, class_=["adventure-die", n == find and "hit"]) for n, face in enumerate(shown, 1)]
