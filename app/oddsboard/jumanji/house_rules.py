"""What a class may change in Jumanji."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

import param

from oddsboard import games
from oddsboard.engine.text import Text
from oddsboard.screen.house_rules import HouseRules, slider

TIMER_NOTE = Text(
    "Computer players always get every throw in, so the timer matters only when people play.",
    "컴퓨터는 언제나 정해진 횟수를 다 던지므로, 모래시계의 길이는 사람이 할 때만 영향을 줍니다.",
)

_BLANK = "."
_SPACE_KINDS = {"curses": "F", "jungles": "J", "rhinos": "R"}
"""The letters of an edition file's `spaces`."""


class JumanjiRules(HouseRules):
    game, batch, computers = "jumanji", 500, 1
    ending = "all_lose", Text("Chance that everyone loses", "모두 패배할 확률")
    labels: ClassVar[Mapping[str, Text]] = {
        "rolls": Text("Throws in a search", "던지는 횟수"),
        "joker": Text("The hourglass is a joker", "모래시계는 조커"),
        "timer_seconds": Text("Sand timer (seconds)", "모래시계(초)"),
        "doom_slots": Text("Doom slots", "파멸의 칸"),
        "curses": Text("Five-or-eight spaces", "5 아니면 8 칸"),
        "jungles": Text("Jungle spaces", "정글 칸"),
        "rhinos": Text("Rhino spaces", "코뿔소 칸"),
    }
    notes: ClassVar[Mapping[str, Text]] = {"timer_seconds": TIMER_NOTE}

    rolls = slider(1, 20)
    joker = param.Boolean()
    timer_seconds = slider(2, 30)
    doom_slots = slider(1, 20)
    curses = slider(0, 12)
    jungles = slider(0, 12)
    rhinos = slider(0, 12)

    @classmethod
    def usual(cls) -> dict[str, Any]:
        spaces = cls.built_in()["spaces"]
        return super().usual() | {name: spaces.count(kind) for name, kind in _SPACE_KINDS.items()}

    def options(self) -> dict[str, Any]:
        return {"search": "timed"} if "timer_seconds" in self.changes() else {}

    def class_options(self) -> dict[str, Any]:
        return {"pathfinder": True}

    def edition(self, keeping: Collection[int] = ()) -> dict[str, Any]:
        """The steps in `keeping` stay the kind of space that they are."""
        spaces = self._spaces([n for n in _own_steps() if n + 1 not in keeping])
        return super().edition() | ({} if spaces == self.built_in()["spaces"] else {"spaces": spaces})

    def _spaces(self, free: Sequence[int]) -> str:
        """Take away the most crowded space of a kind, or add one in the widest gap, until the counts are right."""
        spaces = list(self.built_in()["spaces"])

        def room(step: int, kind: str) -> int:
            others = [n for n, other in enumerate(spaces) if other == kind and n != step]
            return min(abs(step - other) for other in [-1, *others, len(spaces)])

        for name, kind in _SPACE_KINDS.items():
            while spaces.count(kind) > getattr(self, name) and any(spaces[n] == kind for n in free):
                crowded = min((room(n, kind), n) for n in free if spaces[n] == kind)
                spaces[crowded[1]] = _BLANK
        for name, kind in _SPACE_KINDS.items():
            while spaces.count(kind) < getattr(self, name):
                spaces[max((room(n, kind), n) for n in free if spaces[n] == _BLANK)[1]] = kind
        return "".join(spaces)


@cache
def _own_steps() -> list[int]:
    """The places in `spaces` that no other path crosses, and which can therefore change alone."""
    rules = games.spec_named("jumanji").rules
    mine, *others = rules.edition({"base": rules.bases[0]}).paths
    return [n for n, cell in enumerate(mine[1:-1]) if not any(cell in path for path in others)]
