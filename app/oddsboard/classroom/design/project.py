"""A pupil's work on the project: the game in hand, the versions before it, and what they wrote."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from oddsboard.classroom.design.devices import Device
from oddsboard.classroom.design.game import LONGEST_TITLE, MOST_POINTS, PLAYERS_AND_NOBODY, DesignedGame
from oddsboard.classroom.stored import read_stored
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.text import Text

TOO_MANY_ROUNDS = Text(
    "One version can be played for at most {most:,} rounds.", "한 가지 안은 {most:,}판까지 해 볼 수 있습니다."
)

PROJECT_FORMAT = 1
STEPS = ("design", "predict", "play", "exact", "report")
MOST_ROUNDS = 1_000_000
MOST_VERSIONS = 6
"""So many fit on the report. Past that, the oldest but the first is forgotten."""
LONGEST_REASON = 400

_PRIZES = range(-MOST_POINTS, MOST_POINTS + 1)
_VERSION_KEYS = ("number", "game", "prediction", "seen", "told")


@dataclass(frozen=True)
class Version:
    """One game of a project, and how far it has been tested."""

    game: DesignedGame
    number: int = 1
    prediction: int | None = None
    """The player whom the pupil expects it to favour, or `NOBODY`."""
    seen: Counter[int] = field(default_factory=Counter)
    """How often each prize came, in the rounds that were played and simulated."""
    told: bool = False
    """Whether the exact figures have been shown."""

    @property
    def rounds(self) -> int:
        return self.seen.total()

    def after(self, cells: list[int]) -> Version:
        if self.rounds + len(cells) > MOST_ROUNDS:
            raise OddsboardError(TOO_MANY_ROUNDS(most=MOST_ROUNDS))
        return replace(self, seen=self.seen + Counter(self.game.prizes[cell] for cell in cells))

    def to_data(self) -> dict[str, Any]:
        seen = [self.seen[prize] for prize in _PRIZES]
        return dict(
            zip(_VERSION_KEYS, (self.number, self.game.code, self.prediction, seen, self.told), strict=True)
        )

    @classmethod
    def from_data(cls, data: Fields) -> Version:
        seen = data.wholes("seen", 0, MOST_ROUNDS, exactly(len(_PRIZES)))
        return cls(
            DesignedGame.from_code(data.string("game", 300)),
            data.whole("number", 1, 10**6),
            None if data.value("prediction") is None else data.choice("prediction", PLAYERS_AND_NOBODY),
            +Counter(dict(zip(_PRIZES, seen, strict=True))),
            data.flag("told"),
        )


@dataclass(frozen=True)
class Project:
    """A pupil's project. Each change gives a new one, so Undo only has to keep the old."""

    now: Version = Version(DesignedGame.blank(Device("die", (6,)), Device("die", (6,))))
    earlier: tuple[Version, ...] = ()
    step: str = STEPS[0]
    title: str = ""
    reason: str = ""

    def with_game(self, game: DesignedGame) -> Project:
        """A changed game has to be predicted and played anew. The old one is kept, if it was ever played."""
        if game == self.now.game:
            return self
        if not self.now.rounds:
            return replace(self, now=Version(game, self.now.number))
        earlier = (*self.earlier, self.now)
        kept = earlier if len(earlier) < MOST_VERSIONS else (earlier[0], *earlier[2:])
        return replace(self, now=Version(game, self.now.number + 1), earlier=kept)

    def can_go_to(self, step: str) -> bool:
        """The answer comes last: each step waits for the one before."""
        now = self.now
        done = [now.game.is_playable, now.prediction is not None, now.rounds > 0, now.told]
        return step in STEPS and all(done[: STEPS.index(step)])

    def at(self, step: str) -> Project:
        return replace(self, step=step, now=replace(self.now, told=self.now.told or step == "exact"))

    def to_text(self) -> str:
        versions = [version.to_data() for version in (*self.earlier, self.now)]
        written = {"step": self.step, "title": self.title, "reason": self.reason}
        return json.dumps({"format": PROJECT_FORMAT, **written, "versions": versions}, ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> Project:
        stored = read_stored(text, PROJECT_FORMAT, ["step", "title", "reason", "versions"])
        *earlier, now = map(
            Version.from_data, stored.tables("versions", _VERSION_KEYS, range(1, MOST_VERSIONS + 1))
        )
        project = cls(
            now,
            tuple(version for version in earlier if version.rounds),
            stored.choice("step", STEPS),
            stored.string("title", LONGEST_TITLE),
            stored.string("reason", LONGEST_REASON),
        )
        return project if project.can_go_to(project.step) else project.at(STEPS[0])
