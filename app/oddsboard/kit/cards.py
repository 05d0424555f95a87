"""A state with a face-down deck, and a hand for each seat that only that seat sees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Self

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.moves import Action
from oddsboard.engine.state import CardDealt, Phase
from oddsboard.engine.text import Text
from oddsboard.kit.state import HandShown, State

NOT_IN_DECK = Text(
    "The card {card} cannot be dealt: it is not in the deck.",
    "더미에 없는 카드는 나눠 줄 수 없습니다: {card}",
)
NO_SUCH_HAND = Text(
    "There is no hand for the seat {seat}. The seats are 0 to {last}.",
    "없는 자리입니다: {seat}. 자리는 0부터 {last}까지입니다.",
)


class CardState(State):
    """A position in a card game. A card is a string or a whole number.

    In a view, a card in another's hand is None, and `deck` has every card that the viewer has not seen.
    """

    deck: list[int | str]
    """It has no order: a `@chance` phase offers it, and so picks the next card."""
    hands: list[list[int | str | None]]
    shown: list[bool]
    """Whether each hand lies face up."""

    has_hands = True

    def __init__(self, seats: int, phase: Phase, deck: Iterable[int | str], **parts: Any) -> None:
        empty = {"hands": [[] for _ in range(seats)], "shown": [False] * seats}
        super().__init__(seats, phase, deck=_in_order(deck), **empty | parts)

    def deal(self, seat: int, card: int | str) -> None:
        """Move a card from the deck to a seat's hand. No other seat learns which it was."""
        hand = self._hand(seat)
        if card not in self.deck:
            raise OddsboardError(NOT_IN_DECK(card=brief(card)))
        self.deck.remove(card)
        hand.append(card)
        self.shown[seat] = False
        self.tell(CardDealt, seat, card)

    def show(self, seat: int) -> None:
        """Turn a seat's hand face up, until it is next dealt a card."""
        self.tell(HandShown, seat, tuple(self._hand(seat)))
        self.shown[seat] = True

    def _hand(self, seat: int) -> list[int | str | None]:
        if seat not in range(self.seats):
            raise OddsboardError(NO_SUCH_HAND(seat=brief(seat), last=self.seats - 1))
        return self.hands[seat]

    def seen_by(self, seat: int | None) -> Self:
        known, unseen = self.copy(), list(self.deck)
        for other, hand in enumerate(self.hands):
            if other != seat and not self.shown[other]:
                unseen += [card for card in hand if card is not None]
                known.hands[other] = [None] * len(hand)
        known.deck = _in_order(unseen)
        return known

    def redeal(self, rng: Random) -> Self:
        whole = self.copy()
        for hand in whole.hands:
            for place, card in enumerate(hand):
                if card is None:
                    hand[place] = whole.deck.pop(int(rng.random() * len(whole.deck)))
        return whole

    def actions(self) -> Sequence[Action]:
        """A view that lacks the actor's hand cannot tell which actions that hand allows."""
        return () if self.hides_actions and None in self.hands[self.actor] else super().actions()

    @property
    def hides_actions(self) -> bool:
        return super().hides_actions or not self.phase.fixed

    def fits_table(self) -> bool:
        face_down = sum(hand.count(None) for hand in self.hands)
        has_all = len(self.hands) == len(self.shown) == self.seats and face_down <= len(self.deck)
        return has_all and super().fits_table()


def _in_order(cards: Iterable[int | str]) -> list[int | str]:
    """So that a card's place tells nothing of where it came from."""
    return sorted(cards, key=lambda card: (isinstance(card, str), card))
