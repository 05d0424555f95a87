"""How an `expert` decides, in any game: it tries each action in imagined games, and says why it chose."""

from oddsboard.expert.expert import Expert, Hint, has_hints, hint_of

__all__ = ["Expert", "Hint", "has_hints", "hint_of"]
