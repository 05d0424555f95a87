"""An author's words for the things in a game, with plain ones where there are none."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import fields
from functools import cached_property
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.moves import Action, Event, Roll
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import CardDealt, Ended
from oddsboard.engine.text import LANGUAGES, Text, verbatim
from oddsboard.engine.wording import Wording
from oddsboard.kit import words
from oddsboard.kit.cards import CardState
from oddsboard.kit.state import ActionTaken, HandShown, OutcomeDrawn, PaidOut, State
from oddsboard.screen.words import ROLL

YES = Text("yes", "예")
NO = Text("no", "아니요")
WITH_VALUE = Text("{name} {value}", "{name} {value}")
ROLLED = Text("{name} rolls {what}.", "{name:이/가} {what:을/를} 굴렸어요.")
DREW = Text("{name} draws {what}.", "{name:이/가} {what:을/를} 뽑았어요.")
CHOSE_IN_SECRET = Text("{name} chooses in secret.", "{name:이/가} 몰래 골랐어요.")
DREW_IN_SECRET = Text("{name} draws in secret.", "{name:이/가} 몰래 뽑았어요.")
DEALT = Text("{name} is dealt {card}.", "{name:이/가} {card} 카드를 받았어요.")
DEALT_FACE_DOWN = Text("{name} is dealt a card.", "{name:이/가} 카드를 한 장 받았어요.")
SHOWED = Text("{name} shows {cards}.", "{name:이/가} 패를 공개했어요: {cards}")
HAND = Text("Hand", "손패")
FACE_DOWN = Text("?", "?")
PAYOFFS = Text("Payoffs: {payoffs}.", "점수: {payoffs}.")
YOUR_MOVE = Text("{name}, it is your move.", "{name} 차례예요.")
ENTER_ROLL = Text("{name}, roll and enter the result.", "{name} 차례예요. 굴려서 나온 것을 눌러 주세요.")
WON = Text("{names} {names:wins|win}!", "{names} 승리!")
NOBODY_WON = Text("Nobody wins.", "이긴 사람이 없어요.")
NOT_WORDS = Text(
    "{what}: must be a string or a Text(en, ko). Got {value}.",
    "{what}: 문자열이나 Text(en, ko)여야 합니다. 받은 값: {value}",
)
BAD_BLANK = Text(
    "The words for {name} have a blank that cannot be filled: {blank}. Its blanks can be: {known}.",
    "{name}의 글에 채울 수 없는 빈칸이 있습니다: {blank}. 쓸 수 있는 빈칸: {known}",
)


def as_text(given: object, what: str) -> Text:
    """An author's words, checked. A plain string serves both languages."""
    if not isinstance(given, str | Text):
        raise OddsboardError(NOT_WORDS(what=what, value=brief(given)))
    return given if isinstance(given, Text) else verbatim(given)


def spelt_out(name: str) -> Text:
    """A name from code as words: "SendRhino" and "send_rhino" are "Send rhino"."""
    return verbatim(re.sub("(?<=[a-z0-9])(?=[A-Z])|[_-]", " ", name).capitalize())


def _joined(mark: str, texts: Sequence[Text]) -> Text:
    english, korean = (mark.join(text.say(language) for text in texts) for language in LANGUAGES)
    return Text(english, korean)


class Phrases:
    """The words for the things in one game.

    given: words by the name of a part, key, action, event, phase or outcome. None hides a part or an event.
    spaces: from an edition, the names of some of its board's spaces.
    """

    def __init__(
        self,
        title: Text,
        given: Mapping[str, str | Text | None],
        spaces: Callable[[Any], Mapping[int, Text]] = lambda edition: {},
    ) -> None:
        self.title, self._spaces_of = title, spaces
        self._spaces: Mapping[int, Text] = {}
        self.hidden = {name for name, text in given.items() if text is None}
        self._given = {
            name: as_text(text, f"words[{name!r}]") for name, text in given.items() if text is not None
        }

    def for_edition(self, edition: Any) -> Phrases:
        """The same words, in which a `space` that has a name is called by it."""
        twin = copy(self)
        twin._spaces = self._spaces_of(edition)
        return twin

    def name(self, name: str) -> Text:
        return self._given.get(name) or spelt_out(name)

    def value(self, value: object) -> Text:
        """A part's value, or an outcome."""
        if isinstance(value, list | tuple) and value:
            return _joined(", ", [self.value(item) for item in value])
        if isinstance(value, bool):
            return YES if value else NO
        if isinstance(value, str):
            return self._given.get(value, verbatim(value))
        if value is None or value in ([], ()):
            return verbatim("–")
        return verbatim(f"{value:g}" if isinstance(value, float) else str(value))

    def filled(self, name: str, values: Mapping[str, object], names: Sequence[Text]) -> Text | None:
        """The author's words for this name, if there are any, with their blanks filled. `seat` is a seat's name."""
        if name not in self._given:
            return None
        text = self._given[name](**{key: self._blank(key, value, names) for key, value in values.items()})
        try:
            for language in LANGUAGES:
                text.say(language)
        except (KeyError, ValueError) as error:
            raise OddsboardError(BAD_BLANK(name=name, blank=str(error), known=list(values))) from None
        return text

    def of(self, thing: Action | Event, names: Sequence[Text]) -> Text:
        """An action's label, or an event's line of the log."""
        name = type(thing).__name__
        values = {field.name: getattr(thing, field.name) for field in fields(thing)}
        if text := self.filled(name, values, names):
            return text
        text = ROLL if type(thing) is Roll else spelt_out(name)
        seat = values.pop("seat", None) if isinstance(thing, Event) else None
        for key, value in values.items():
            text = WITH_VALUE(name=text, value=self._blank(key, value, names))
        return text if seat is None else words.DID(name=names[seat], what=text)

    def _blank(self, key: str, value: object, names: Sequence[Text]) -> object:
        if key == "seat" and isinstance(value, int):
            return names[value]
        if key == "space" and isinstance(value, int) and value in self._spaces:
            return self._spaces[value]
        return value if type(value) in (int, float) else self.value(value)


class PlainWording(Wording):
    """The log, the prompts and the standings, from the state's parts and the author's phrases."""

    phrases: Phrases
    """Each game has a subclass that sets them."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.phrases = self.phrases.for_edition(self.edition)

    @property
    def title(self) -> Text:
        return self.phrases.title

    def narrate(self, event: Any) -> Text | None:
        match event:
            case Ended(winners, _):
                return self._ending(winners)
            case PaidOut(payoffs):
                return self._paid(payoffs)
            case CardDealt(seat, None):
                return DEALT_FACE_DOWN(name=self.names[seat])
            case CardDealt(seat, card):
                return DEALT(name=self.names[seat], card=self.phrases.value(card))
            case HandShown(seat, cards):
                return SHOWED(name=self.names[seat], cards=self.phrases.value(cards))
            case ActionTaken(seat, None):
                return CHOSE_IN_SECRET(name=self.names[seat])
            case ActionTaken(seat, action) if action:
                return words.DID(name=self.names[seat], what=self.phrases.of(action, self.names))
            case OutcomeDrawn(seat, None, _):
                return DREW_IN_SECRET(name=self.names[seat])
            case OutcomeDrawn(seat, outcome, dice):
                got = ROLLED if dice else DREW
                return got(name=self.names[seat], what=self.phrases.value(outcome))
        return None if type(event).__name__ in self.phrases.hidden else self.phrases.of(event, self.names)

    def asks(self, known: State) -> Text:
        name, phase = self.names[known.actor], known.phase
        if phase.dice and self.setup.real_dice:
            return ENTER_ROLL(name=name)
        values = {part: getattr(known, part) for part in known.parts} | {"seat": known.actor}
        return self.phrases.filled(phase.name, values, self.names) or YOUR_MOVE(name=name)

    def outcome(self, known: Any) -> Text:
        ending, payoffs = self._ending(known.result.winners), known.result.payoffs
        return _joined(" ", [ending, self._paid(payoffs)]) if payoffs else ending

    def _paid(self, payoffs: Sequence[float]) -> Text:
        figures = (f"{payoff:+,.10g}".replace("-", "−") if payoff else "0" for payoff in payoffs)
        pairs = [
            WITH_VALUE(name=name, value=figure) for name, figure in zip(self.names, figures, strict=False)
        ]
        return PAYOFFS(payoffs=_joined(", ", pairs))

    def _ending(self, winners: Sequence[int]) -> Text:
        return WON(names=[self.names[seat] for seat in winners]) if winners else NOBODY_WON

    def hand(self, known: Any, seat: int) -> list[Text | None]:
        """A seat's cards, with None for each that is face down."""
        cards = known.hands[seat] if known.has_hands else ()
        return [None if card is None else self.phrases.value(card) for card in cards]

    def seat_figures(self, known: State, seat: int) -> list[tuple[Text, Text]]:
        """A seat's cards, and its parts by name: those lists that have an item for each seat, at every size of table."""
        shown = (part for part in self._shown(known) if self._is_per_seat(known, part))
        figures = [
            (self.phrases.name(part), self.phrases.value(getattr(known, part)[seat])) for part in shown
        ]
        cards = [card or FACE_DOWN for card in self.hand(known, seat)]
        return [(HAND, _joined(", ", cards)), *figures] if cards else figures

    def seat_at_a_glance(self, known: State, seat: int) -> Text:
        figures = [WITH_VALUE(name=name, value=value) for name, value in self.seat_figures(known, seat)]
        return _joined("; ", figures)

    def table_at_a_glance(self, known: State) -> Sequence[tuple[Text, Text]]:
        shown = (part for part in self._shown(known) if not self._is_per_seat(known, part))
        return [(self.phrases.name(part), self.phrases.value(getattr(known, part))) for part in shown]

    def _shown(self, known: State) -> list[str]:
        hidden = self.phrases.hidden.union(CardState.parts if known.has_hands else ())
        return [part for part in known.parts if part not in hidden]

    def _is_per_seat(self, known: State, part: str) -> bool:
        firsts = self._first_states
        return all(
            isinstance(v := getattr(one, part), list | tuple) and len(v) == one.seats
            for one in (known, *firsts)
        )

    @cached_property
    def _first_states(self) -> list[Any]:
        setup, rules = self.setup, self.setup.spec.rules
        counts = {rules.seats[0], rules.seats[-1]}
        return [rules.start(setup.edition, [True] * count, setup.options, setup.version) for count in counts]
