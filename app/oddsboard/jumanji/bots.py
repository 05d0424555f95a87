"""Jumanji's rules of thumb. The only choice in the game is where to send the rhino."""

from collections.abc import Sequence
from random import Random

from oddsboard.engine.moves import Action
from oddsboard.jumanji.moves import SendRhino
from oddsboard.jumanji.state import JumanjiState


def steady(known: JumanjiState, actions: Sequence[Action], rng: Random) -> Action:
    """Keep the rhino in front of the rival who is furthest ahead, and never in front of oneself."""

    def lead_of_blocked(action: Action) -> int:
        blocked = action.seat if isinstance(action, SendRhino) else known.blocked
        return -1 if blocked is None or blocked == known.actor else known.positions[blocked]

    return max(actions, key=lead_of_blocked)
