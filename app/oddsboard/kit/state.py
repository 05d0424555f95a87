"""A state that needs only its parts declared."""

from __future__ import annotations

from collections.abc import Hashable
from inspect import get_annotations
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Self, Union, get_args, get_origin, get_type_hints

from oddsboard.engine import state as engine
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import did_you_mean
from oddsboard.engine.moves import Action, Event, Roll
from oddsboard.engine.text import Text

NAME_TAKEN = Text(
    "A state cannot have a part called {part}: every state already uses that name.",
    "상태의 부분 이름으로 쓸 수 없습니다: {part}. 모든 상태가 이미 쓰는 이름입니다.",
)
NOT_PLAIN = Text(
    "The part {part} is a {kind}, which a state cannot copy or save. Use int, bool, float, str, or lists or"
    " tuples of those, as in list[int].",
    "{part}의 타입({kind})은 상태가 복사하거나 저장할 수 없습니다. int, bool, float, str이나 list[int]처럼"
    " 그것들의 리스트, 튜플을 쓰세요.",
)
NO_SUCH_PART = Text(
    "The state declares no part {part}. {hint}", "상태에 선언되지 않은 부분입니다: {part}. {hint}"
)
PART_MISSING = Text(
    "The first state needs a value for its part {part}.", "첫 상태에 {part}의 값이 필요합니다."
)


class ActionTaken(Event):
    """The log's line for a decision whose rule told no event. A secret action is None."""

    seat: int
    action: Action | None


class OutcomeDrawn(Event):
    """The log's line for a step of chance whose rule told no event. A secret outcome is None."""

    seat: int
    outcome: int | str | tuple[int, ...] | None
    dice: bool


class HandShown(Event):
    seat: int
    cards: tuple[int | str, ...]


class PaidOut(Event):
    payoffs: tuple[int | float, ...]


class State(engine.State):
    """A position. Declare its parts with their types, and it copies, compares and logs itself.

    A part is an int, bool, float or str, or a list or tuple of those, and may be None. `edition` has the keys of
    the edition being played.

    >>> class Race(State):
    ...     places: list[int]
    ...     bonus: int = 0
    """

    if TYPE_CHECKING:  # an annotation would make each a part
        edition: Any
        parts: ClassVar[tuple[str, ...]]
        """The names of the parts that the game declares."""
        _written: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        own = {
            name: kind
            for name, kind in get_type_hints(cls).items()
            if name in _declared(cls) and get_origin(kind) is not ClassVar
        }
        for name, kind in own.items():
            if hasattr(State, name) or name in ("edition", "parts", "table"):
                raise OddsboardError(NAME_TAKEN(part=name))
            if not _is_plain(kind):
                raise OddsboardError(NOT_PLAIN(part=name, kind=getattr(kind, "__name__", str(kind))))
        inherited = getattr(cls, "_written", {})
        cls.parts, cls._written = tuple(own), _written_out(own)
        for name, method in cls._written.items():
            if getattr(cls, name) in (getattr(State, name), inherited.get(name)):
                setattr(cls, name, method)

    def __init__(self, seats: int, phase: engine.Phase, **parts: Any) -> None:
        super().__init__(seats, phase)
        self.edition = None
        if unknown := sorted(parts.keys() - self.parts):
            raise OddsboardError(NO_SUCH_PART(part=unknown[0], hint=did_you_mean(unknown[0], self.parts)))
        for name in self.parts:
            if name not in parts and not hasattr(self, name):
                raise OddsboardError(PART_MISSING(part=name))
            setattr(self, name, _copied(parts[name] if name in parts else getattr(self, name)))

    def copy(self) -> Self:
        twin: Self = self._written["copy"](self)
        return twin

    def key(self) -> Hashable:
        key: Hashable = self._written["key"](self)
        return key

    def apply(self, move: Any) -> None:
        """A step whose rule tells no event of its own gets a plain one. "Roll" needs none, as the dice come next."""
        seat, phase, events = self.actor, self.phase, self.events
        if events is None:
            phase.apply(self, move)
            return
        before = len(events)
        phase.apply(self, move)
        if self.result and self.result.payoffs:
            events.insert(len(events) - 1, PaidOut(self.result.payoffs))
        own_events = [event for event in events[before:] if not _needs_its_move(event, phase)]
        if type(move) is not Roll and not own_events:
            seen = None if phase.secret else move
            events.insert(
                before, OutcomeDrawn(seat, seen, phase.dice) if phase.by_chance else ActionTaken(seat, seen)
            )

    @property
    def next_seat(self) -> int:
        """The seat after the one whose turn it is."""
        return (self.current + 1) % self.seats


def _needs_its_move(event: Event, phase: engine.Phase) -> bool:
    """Whether this is one of the kit's events, which follow from a move but do not say what it was."""
    if type(event) is engine.CardDealt:
        return not phase.by_chance
    return type(event) in (engine.Ended, PaidOut, HandShown)


def _written_out(kinds: dict[str, Any]) -> dict[str, Any]:
    """`copy` and `key` as straight code, as a dataclass gets its methods. The solver calls them millions of times."""
    copies = {
        name: f"self.{name}"
        for name in ("seats", "phase", "current", "actor", "engine_turns", "result", "edition")
    }
    keys = ["self.phase", "self.current", "self.actor", "self.result"]
    for name, kind in kinds.items():
        depth = str(kind).count("list")
        flat = depth == 1 and get_origin(kind) is list
        copies[name] = f"self.{name}[:]" if flat else f"copied(self.{name})" if depth else f"self.{name}"
        keys.append(f"tuple(self.{name})" if flat else f"frozen(self.{name})" if depth else f"self.{name}")
    lines = [
        "def copy(self):",
        "    twin = new(type(self))",
        "    twin.events = None",
        *(f"    twin.{name} = {value}" for name, value in copies.items()),
        "    return twin",
        f"def key(self): return {', '.join(keys)}",
    ]
    methods: dict[str, Any] = {}
    exec("\n".join(lines), {"new": object.__new__, "copied": _copied, "frozen": _frozen}, methods)
    return methods


def _declared(kind: type) -> set[str]:
    """The names that a game's own classes annotate."""
    return {name for own in kind.__mro__[: kind.__mro__.index(State)] for name in get_annotations(own)}


def fits(value: object, kind: Any) -> bool:
    """Whether a value is of a part's declared type."""
    shape, inner = get_origin(kind), get_args(kind)
    if shape in (Union, UnionType):
        return any(fits(value, option) for option in inner)
    if shape is None:
        return type(value) is kind
    if type(value) is not shape:
        return False
    assert isinstance(value, list | tuple)
    kinds = inner[:1] * len(value) if shape is list or inner[-1] is ... else inner
    return len(kinds) == len(value) and all(map(fits, value, kinds))


def _is_plain(kind: Any, may_change: bool = True) -> bool:
    shape, inner = get_origin(kind), [option for option in get_args(kind) if option is not ...]
    if shape in (Union, UnionType, tuple) or (shape is list and may_change):
        return bool(inner) and all(_is_plain(option, may_change and shape is not tuple) for option in inner)
    return kind in (int, bool, float, str, NoneType)


def _copied(value: Any) -> Any:
    if type(value) is not list:
        return value
    return [_copied(item) if type(item) is list else item for item in value]


def _frozen(value: Any) -> Any:
    if type(value) is not list:
        return value
    return tuple([_frozen(item) if type(item) is list else item for item in value])
