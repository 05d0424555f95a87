"""A game in words: its log, its prompts and its standings. It needs no screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.moves import Action
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import OUT_OF_TURNS
from oddsboard.engine.text import Text, verbatim
from oddsboard.engine.updates import Update

TO_MOVE = Text("It is {name}'s move.", "{name} 차례예요.")
TURN_LIMIT = Text("The turn limit is reached, and nobody wins.", "차례 한도에 이르러 승자 없이 끝났어요.")


class Wording:
    """Plain words for any game. A game's own subclass says more."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.names, self.edition = setup, setup.names, setup.edition

    @property
    def title(self) -> Text:
        return verbatim(self.setup.spec.game.__name__)

    def narrate(self, event: Any) -> Text | None:
        """The event as a line of the log, if it deserves one."""
        return verbatim(repr(event))

    def asks(self, known: Any) -> Text:
        """What a person must do in this position, or what chance is about to."""
        return TO_MOVE(name=self.names[known.actor])

    def move(self, known: Any, action: Action) -> Text:
        """An action in a few words, as its button has it."""
        return verbatim(action.token)

    def outcome(self, known: Any) -> Text:
        """How the game ended."""
        winners = [self.names[seat] for seat in known.result.winners]
        return words.WON(names=winners) if winners else words.NOBODY_WON

    def seat_at_a_glance(self, known: Any, seat: int) -> Text:
        return Text("", "")

    def table_at_a_glance(self, known: Any) -> Sequence[tuple[Text, Text]]:
        """A label and a few words for whatever matters besides the seats."""
        return []

    def prompt(self, now: Update, known: Any) -> Text:
        """Who must do what, or how the game ended. A computer player gets no orders."""
        if known.result:
            return TURN_LIMIT if known.result.reason == OUT_OF_TURNS else self.outcome(known)
        if self.setup.seats[now.actor].bot and not self.setup.by_hand(now.phase, now.actor):
            return self.asks(known) if self.is_everyones(known) else TO_MOVE(name=self.names[now.actor])
        return self.asks(known)

    def is_everyones(self, known: Any) -> bool:
        """Whether `asks` speaks to the table here, and not to the one seat that is to act."""
        return False


def wording_of(setup: Setup) -> Wording:
    wording: Wording = (setup.spec.part("wording") or Wording)(setup)
    return wording
