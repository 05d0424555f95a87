"""How a game looks: plain functions from a moment to the data that the widgets draw."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from oddsboard.engine.model import Feed
from oddsboard.engine.moves import Action, Event
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.screen.playback import Beat, LogLine, S
from oddsboard_widgets.data import Card, Choice, Face, Player, Position
from oddsboard_widgets.html import Node


class Part:
    """Something that a game runs by itself on a screen, such as a clock.

    Its `on_NAME` methods answer messages, and its `NAME_dialog` methods draw dialogs.
    """

    @property
    def busy(self) -> bool:
        """Whether the game must not go on by itself."""
        return False

    def prompt(self) -> Text | None:
        """Words to stand in for the usual prompt."""
        return None

    def interlude(self) -> Beat | None:
        """A frame for after a move, which none of its events brings."""
        return None


OwnPart = TypeVar("OwnPart", bound=Part)


@dataclass(frozen=True)
class Moment(Generic[S]):
    """One frame of a game, as the screen's viewer knows it."""

    setup: Setup
    shown: S
    now: Update
    """The latest update that has been shown in full."""
    event: Event | None
    """The event of this frame, if it has one."""
    log: Sequence[LogLine]
    feed: Feed
    viewer: int | None
    deciding: bool
    """Whether someone at this screen must move."""
    replaying: bool
    language: str
    odds: bool
    """Whether the odds are on."""
    picked: int | None
    """The space that waits to be confirmed."""
    curtain_for: int | None
    """The seat to which the device must be passed."""
    may_peek: frozenset[int]
    """The seats whose secrets someone may ask to see, or to hide again."""
    chance_after: Callable[[Action], Text | None]
    """The figure that an action's button carries."""
    parts: Sequence[Part]

    @property
    def names(self) -> list[Text]:
        return self.setup.names

    @property
    def edition(self) -> Any:
        return self.setup.edition

    def part(self, kind: type[OwnPart]) -> OwnPart:
        return next(part for part in self.parts if isinstance(part, kind))

    def latest(self, kind: Any) -> Any:
        """The last event of this kind that was shown, or None."""
        return next((line.event for line in reversed(self.log) if isinstance(line.event, kind)), None)


class Scene(NamedTuple):
    """What covers the board: a card, a duel, the ending."""

    markup: Node
    """Of the CSS class `scene`."""
    has_controls: bool = False
    """Whether the decision is made in it, and not below the board."""


@dataclass(frozen=True)
class Look:
    """The `screen` of a `GameSpec`."""

    position: Callable[[Setup, Any, int | None, str], Position]
    """The board, from the table, a state, the seat whose spaces have plain numbers, and a language."""
    player: Callable[[Moment[Any], int], Player]
    beats: Callable[[Moment[Any]], Iterator[Beat]]
    """The frames of the moment's event. Before each, it changes `shown` to look as it then should."""
    choice: Callable[[Moment[Any], Any], Choice]
    """How an action, or the outcome of a real die, is offered. The look "in-scene" leaves it to the scene."""
    dice: Callable[[Moment[Any]], Sequence[Face]]
    scene: Callable[[Moment[Any]], Scene | None]
    css_class: str
    styles: Sequence[tuple[str, str]] = ()
    symbols: tuple[str, str] | None = None
    """The package and file of the SVG symbols that its pictures use."""
    hand: Callable[[Moment[Any], int], Sequence[Card]] = lambda moment, seat: ()
    remark: Callable[[Moment[Any]], Text | None] = lambda moment: None
    """A word for the moment's event, if it was rare."""
    explained: Callable[[Any], Mapping[Any, tuple[Text, Text]]] = lambda known: {}
    """Each space's name and what it does, for someone who waits to play."""
    panels: Mapping[str, Callable[[Moment[Any]], Any]] = field(default_factory=dict)
    """More markup, by its place: under the "seats", among the "choices", in the "controls", "more" or "menu"."""
    dialogs: Mapping[str, Callable[..., Node]] = field(default_factory=dict)
    """Each takes the moment and its message's arguments. A tap on the board opens "space", and on a seat "player"."""
    records: Mapping[str, tuple[Text, Callable[[Moment[Any]], Any]]] = field(default_factory=dict)
    """More parts of the review, such as a ledger: each with its title, and what draws it."""
    tips: Mapping[object, Text] = field(default_factory=dict)
    """What a first game explains, by kind of event, or by the phase in which a person must decide."""
    parts: Callable[[Any], Sequence[Part]] = lambda screen: ()


def look_of(spec: GameSpec) -> Look:
    look: Look = spec.part("screen")
    return look


def position_of(setup: Setup, known: Any, language: str) -> Position:
    """A game's board, which needs no screen."""
    return look_of(setup.spec).position(setup, known, None, language)
