"""What has happened in a game: as words, and as tidy tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING, Any, overload

from oddsboard.engine.fields import one_of
from oddsboard.engine.model import Model
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step
from oddsboard.notebook.listing import Listing, printable
from oddsboard.notebook.onlooker import Onlooker
from oddsboard.notebook.preferences import said
from oddsboard.odds.display import frame

if TYPE_CHECKING:
    from pandas import DataFrame

NOTHING_YET = Text("Nothing has happened yet.", "아직 아무 일도 없었습니다.")
TURN = Text("Turn {turn}", "{turn}번째 차례")

STEP_COLUMNS = ("step", "turn", "seat", "name", "phase", "by_chance", "move")
EVENT_COLUMNS = ("step", "turn", "event", "words")


class Transcript(Sequence[str]):
    """The lines of a game's log. It shows grouped by turn, and so does a slice of it."""

    def __init__(self, lines: Sequence[tuple[int, str]]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Transcript: ...
    def __getitem__(self, index: int | slice) -> str | Transcript:
        return Transcript(self._lines[index]) if isinstance(index, slice) else self._lines[index][1]

    def _turns(self) -> list[tuple[str, list[str]]]:
        turns = groupby(self._lines, key=lambda line: line[0])
        return [(said(TURN(turn=turn)), [text for _, text in lines]) for turn, lines in turns]

    def __repr__(self) -> str:
        turns = ("\n  ".join([turn, *map(printable, lines)]) for turn, lines in self._turns())
        return "\n".join(turns) or said(NOTHING_YET)

    def _repr_html_(self) -> str:
        rows = [(turn, " ".join(lines)) for turn, lines in self._turns()]
        return Listing("" if rows else NOTHING_YET, rows).as_html()


def log_of(game: Model, seat: int | None) -> Transcript:
    return Transcript([(step.turn, text) for step, _, text in Onlooker(game, seat).events() if text])


def frame_of(game: Model, rows: str, seat: int | None) -> DataFrame:
    wanted = one_of("rows", rows, ("steps", "events"))
    onlooker = Onlooker(game, seat)
    if wanted == "steps":
        return frame([_step_row(step, onlooker) for step in onlooker.steps], STEP_COLUMNS)
    events = [
        {"step": step.number, "turn": step.turn, "event": type(event).__name__, "words": text} | asdict(event)
        for step, event, text in onlooker.events()
    ]
    columns = list(dict.fromkeys([*EVENT_COLUMNS, *(name for event in events for name in event)]))
    return frame([[event.get(name) for name in columns] for event in events], columns).convert_dtypes()


def _step_row(step: Step, onlooker: Onlooker) -> tuple[Any, ...]:
    move = step.move.token if isinstance(step.move, Action) else step.move
    name = said(onlooker.names[step.seat])
    return step.number, step.turn, step.seat, name, step.phase.name, step.phase.by_chance, move
