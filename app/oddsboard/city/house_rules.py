"""What a class may change in City."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from oddsboard.engine.text import Text
from oddsboard.screen.house_rules import HouseRules, slider


class CityRules(HouseRules):
    game, batch, computers = "city", 200, 3
    ending = "one_left", Text("Chance that all but one go bankrupt", "한 명만 남고 모두 파산할 확률")
    labels: ClassVar[Mapping[str, Text]] = {
        "salary": Text("Salary ($)", "월급($)"),
        "tolls": Text("Tolls (% of the usual)", "통행료(원래의 %)"),
        "minutes": Text("Clock (minutes)", "제한 시간(분)"),
    }

    salary = slider(0, 300, step=10)
    tolls = slider(50, 300, step=10)
    minutes = slider(10, 120, step=5)

    @classmethod
    def usual(cls) -> dict[str, Any]:
        return super().usual() | {"tolls": 100}

    def class_options(self) -> dict[str, Any]:
        """The short game, whose own clock gives way to one that was changed."""
        return {"quick": True} | ({"minutes": self.minutes} if "minutes" in self.changes() else {})

    def edition(self) -> dict[str, Any]:
        if "tolls" not in self.changes():
            return super().edition()
        return super().edition() | {"spaces": [self._scaled(space) for space in self.built_in()["spaces"]]}

    def _scaled(self, space: Mapping[str, Any]) -> dict[str, Any]:
        """Tolls are a percentage of the usual ones, to the nearest banknote."""
        tolls = [(toll * self.tolls + 500) // 1000 * 10 for toll in space.get("tolls", ())]
        return {**space, "tolls": tolls} if tolls else dict(space)
