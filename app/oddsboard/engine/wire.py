"""The JSON form of set-ups, views and updates, for a screen on a device that has no match.

Reading checks every value against the annotations of the game's state, actions and events. A name is looked up
only among the game's own phases, actions and events. docs/formats.md describes the form.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, NoReturn, Union, get_args, get_origin, get_type_hints

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import LONGEST_TEXT, Fields, is_text
from oddsboard.engine.moves import Action, Event
from oddsboard.engine.record import MOST_STEPS, Record
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.state import TURN_LIMIT, Phase, Result, State, own_by_name, phases_of
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step, Update

NOT_OF_THIS_GAME = Text("{value} is no part of this game.", "이 게임에 없는 값입니다: {value}")
NOT_AT_THIS_TABLE = Text("this position does not fit the table.", "이 판에 맞지 않는 상황입니다.")

LONGEST_LIST = 10_000
LARGEST_NUMBER = 2**1024

_OUTCOME: Any = int | str | tuple[int, ...] | None
_STEP_KEYS = ("number", "turn", "seat", "phase", "move", "events")


def setup_to_data(setup: Setup) -> dict[str, Any]:
    """The head of a save, without its seed."""
    data = setup.record(0).to_data()
    return {key: data[key] for key in data if key not in ("seed", "steps")} | {"arranged": setup.arranged}


def setup_from_data(data: object, spec_named: Callable[[object], GameSpec]) -> Setup:
    fields = Fields(data, ("kind", "format", "game", "rules", "edition", "seats", "options", "arranged"))
    head = {key: value for key, value in fields.data.items() if key != "arranged"} | {"seed": 0, "steps": []}
    spec = spec_named(fields.value("game"))
    record = Record.from_data(head, lambda _: spec.rules)
    return replace(Setup.of(spec, record), arranged=fields.flag("arranged"))


class Wire:
    """Writes and reads the views and updates of one table.

    >>> import oddsboard as ob
    >>> driver = ob.Jumanji(["Mina", "Joon"]).driver
    >>> wire = Wire(driver.setup)
    >>> wire.update_from_data(wire.update_to_data(driver.latest(0))).actions
    (Roll(),)
    """

    def __init__(self, setup: Setup) -> None:
        self._first = setup.start()
        self._parts = {
            name: kind for name, kind in _hints(type(self._first)).items() if name not in ("events", "table")
        }
        start = setup.spec.rules.start
        self._named: dict[type, dict[str, Any]] = {
            Phase: phases_of(self._first, start),
            Action: own_by_name(self._first, start, _kinds_of(Action)),
            Event: own_by_name(self._first, start, _kinds_of(Event)),
        }

    def view_to_data(self, known: State) -> dict[str, Any]:
        """A state that `seen_by` made."""
        return {name: _plain(getattr(known, name)) for name in self._parts}

    def view_from_data(self, data: object) -> State:
        fields, known = Fields(data, self._parts, "known"), self._first.copy()
        for name, kind in self._parts.items():
            setattr(known, name, self._read(fields.value(name), kind, fields.name(name)))
        if known.seats != self._first.seats or not known.fits_table():
            raise OddsboardError(words.BAD_KEY(key="known", problem=NOT_AT_THIS_TABLE))
        return known

    def update_to_data(self, update: Update) -> dict[str, Any]:
        step = update.step
        return {
            "step": None if step is None else {key: _plain(getattr(step, key)) for key in _STEP_KEYS},
            "known": self.view_to_data(update.known),
            "actor": update.actor,
            "phase": update.phase.name,
            "actions": _plain(update.actions),
        }

    def update_from_data(self, data: object) -> Update:
        fields = Fields(data, ("step", "known", "actor", "phase", "actions"))
        return Update(
            step=None if fields.value("step") is None else self._step(fields.table("step", _STEP_KEYS)),
            known=self.view_from_data(fields.value("known")),
            actor=fields.whole("actor", 0, self._first.seats - 1),
            phase=self._read(fields.value("phase"), Phase, "phase"),
            actions=self._read(fields.value("actions"), tuple[Action, ...], "actions"),
        )

    def _step(self, fields: Fields) -> Step:
        phase = self._read(fields.value("phase"), Phase, "step.phase")
        return Step(
            number=fields.whole("number", 1, MOST_STEPS),
            turn=fields.whole("turn", 1, TURN_LIMIT),
            seat=fields.whole("seat", 0, self._first.seats - 1),
            phase=phase,
            move=self._read(
                fields.value("move"), _OUTCOME if phase.by_chance else Action | None, "step.move"
            ),
            events=self._read(fields.value("events"), tuple[Event, ...], "step.events"),
        )

    def _look_up(self, kind: type, name: object, key: str) -> Any:
        """The game's own phase, action or event of this name."""
        if not isinstance(name, str) or name not in self._named[kind]:
            _refuse(name, key)
        return self._named[kind][name]

    def _read(self, value: Any, kind: Any, key: str) -> Any:
        """The value of this type that `_plain` wrote so."""
        shape, inner = get_origin(kind), get_args(kind)
        if shape in (Union, UnionType):
            fitting = (option for option in inner if _json_type(option) is type(value))
            return self._read(value, next(fitting, inner[0]), key)
        if not _is_sound(value, _json_type(kind)):
            _refuse(value, key)
        if kind is Phase:
            return self._look_up(Phase, value, key)
        if kind in (Action, Event):
            name, *fields = value or [None]
            move = self._read(fields, self._look_up(kind, name, key), key)
            if getattr(move, "seat", None) not in (None, *range(self._first.seats)):
                _refuse(value, key)
            return move
        if not isinstance(value, list):
            return value
        if shape is list or (shape is tuple and inner[-1] is ...):
            return shape(self._read(item, inner[0], key) for item in value)
        kinds = inner if shape is tuple else tuple(_hints(kind).values())
        if kind is Result and len(value) == 2:
            kinds = kinds[:2]  # it has no payoffs
        if len(kinds) != len(value):
            _refuse(value, key)
        items = [self._read(item, of, key) for item, of in zip(value, kinds, strict=True)]
        return tuple(items) if shape is tuple else kind(*items)


def _plain(value: Any) -> Any:
    if isinstance(value, Phase):
        return value.name
    if isinstance(value, Result) and value.payoffs is None:
        return [list(value.winners), value.reason]
    if is_dataclass(value):
        name = [type(value).__name__] if isinstance(value, Action | Event) else []
        return [*name, *(_plain(getattr(value, field)) for field in _hints(type(value)))]
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _json_type(kind: Any) -> type:
    return str if kind is Phase else kind if kind in (int, bool, float, str, NoneType) else list


def _is_sound(value: object, json_type: type) -> bool:
    if type(value) is not json_type:
        return False
    if isinstance(value, str):
        return is_text(value, LONGEST_TEXT)
    if isinstance(value, list):
        return len(value) <= LONGEST_LIST
    return not isinstance(value, int | float) or abs(value) < LARGEST_NUMBER


def _refuse(value: object, key: str) -> NoReturn:
    raise OddsboardError(words.BAD_KEY(key=key, problem=NOT_OF_THIS_GAME(value=brief(value))))


_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def _kinds_of(base: type) -> Iterator[type]:
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        yield kind
        yield from _kinds_of(kind)
