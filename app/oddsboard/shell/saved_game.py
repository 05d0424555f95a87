"""A game as the site holds it, and its entry in the list of saved games. docs/formats.md describes an entry."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from oddsboard.engine.drivers import Local
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields
from oddsboard.engine.match import Match
from oddsboard.engine.players import OwnPolicy, new_seed
from oddsboard.engine.record import OWN_BOT
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.engine.words import NEWER_VERSION, NOBODY_WON, WON
from oddsboard.shell import added
from oddsboard.shell.by_link import ByLink
from oddsboard.shell.contest import Contest
from oddsboard.storage import files, links, saves

NAMES = Text("{names}", "{names}")
AT_TURN = Text("Turn {turn}", "{turn}번째 차례")
WAITING_FOR = Text(
    "Turn {turn}, waiting for a link from {name}", "{turn}번째 차례, {name}의 링크를 기다리는 중"
)
OF_THE_DAY = Text("{game}, game of {day}", "{game}, {day}의 게임")
CHALLENGED = Text(
    "A challenge: you get the deal and the dice that your friend had. At the end you see who chose better.",
    "도전장이에요. 친구와 같은 패, 같은 주사위로 해요. 끝나면 누가 더 잘 골랐는지 보여 줘요.",
)
SECOND_TRY = Text(
    "This is another try at a deal that you have seen, so its score is not kept.",
    "이미 해 본 판을 다시 하는 것이라 점수는 기록하지 않아요.",
)
STANDS_IN = Text(
    'A save cannot hold the code of a user\'s own bot, so the "steady" computer plays for {names} here.',
    "직접 만든 봇의 코드는 저장 파일에 담기지 않아요. 여기서는 {names} 대신 기본 컴퓨터(steady)가 둬요.",
)

ENTRY_FORMAT = 1
STAND_IN = "steady"


@dataclass
class SavedGame:
    """A game in the site. Its driver is paced: the screen lets the computer players move one at a time."""

    driver: Local
    guided: bool = False
    lesson: str | None = None
    """The route of the lesson that it was opened from. Such a game waits for a tap before chance moves."""
    room: str | None = None
    """The code of the live room in which it was played."""
    contest: Contest | None = None

    @classmethod
    def of(
        cls, match: Match, seat: int | None = None, *, guided: bool = False, seconds: float = 0
    ) -> SavedGame:
        """Take over a match. Given a seat, it is played by link. `steady` stands in for a bot that is unknown."""
        match.own_bots = {
            number: match.rules.bots[STAND_IN] if bot is None else OwnPolicy(bot, match.setup)
            for number, bot in _own_bots(match).items()
        }
        driver = Local(match, paced=True) if seat is None else ByLink(match, seat)
        driver.clock.seconds = seconds
        return cls(driver, guided)

    @classmethod
    def copy_of(cls, driver: Local, count: int) -> SavedGame:
        """A game at this device with the first steps of another."""
        return cls.of(driver.match.branch(count), seconds=driver.seconds_at(count))

    @classmethod
    def from_entry(cls, entry: Mapping[str, Any]) -> SavedGame:
        fields = Fields(entry, [key.lower() for key in entry])
        if fields.whole("format", 1, 10**6) > ENTRY_FORMAT:
            raise OddsboardError(NEWER_VERSION)
        match = saves.match_from(files.parse_json(entry["save"]))
        seat = fields.choice("seat", [*match.setup.people, None], default=None)
        seconds = fields.number("seconds", 0, saves.LONGEST_CLOCK) if "seconds" in fields else 0
        saved = cls.of(match, seat, guided=fields.flag("guided", default=False), seconds=seconds)
        saved.driver.clock.paused = fields.flag("paused", default=False) and saved.driver.runs_clock
        if "room" in fields:
            saved.room = fields.string("room", 10)
        if "deal" in fields:
            saved.contest = Contest.read(fields)
        if fields.value("lesson", None) is not None:
            saved.lesson = fields.string("lesson", 2000)
            saved.driver.paced = len(match.setup.people) < len(match.setup.seats)
        return saved

    @property
    def match(self) -> Match:
        return self.driver.match

    @property
    def seat(self) -> int | None:
        """In play by link, the seat at this device."""
        return self.driver.seat if isinstance(self.driver, ByLink) else None

    @property
    def title(self) -> Text:
        game = wording_of(self.match.setup).title
        if self.contest and self.contest.day:
            return OF_THE_DAY(game=game, day=self.contest.day)
        return game

    def entry(self) -> dict[str, Any]:
        return {
            "format": ENTRY_FORMAT,
            "game": self.match.head.game,
            "save": saves.save_text(self.match),
            "seat": self.seat,
            "guided": self.guided,
            **({"lesson": self.lesson} if self.lesson else {}),
            **({"room": self.room} if self.room else {}),
            **(self.contest.entry(self.match) if self.contest else {}),
            "seconds": round(self.driver.clock.seconds),
            "paused": self.driver.clock.paused,
            "title": self.title,
            "players": NAMES(names=self.match.setup.names),
            "status": self._status(),
            "over": self.match.state.result is not None,
        }

    def route(self, seat: int | None = None) -> str:
        """What follows `#/` in a link to this game. Given a seat, it is a turn's link."""
        return links.route(self.match, seconds=self.driver.clock.seconds, seat=seat)

    def again(self) -> SavedGame:
        """The same table, played the same way, with other dice."""
        return self.of(Match(self.match.spec, replace(self.match.head, seed=new_seed())), self.seat)

    def note(self) -> Text | None:
        """What a player should be told on opening this game."""
        if self.contest and not self.match.steps and (self.contest.retry or self.contest.rival):
            return SECOND_TRY if self.contest.retry else CHALLENGED
        names = [self.match.setup.names[seat] for seat, bot in _own_bots(self.match).items() if bot is None]
        return STANDS_IN(names=names) if names and not self.match.state.result else None

    def _status(self) -> Text:
        state, names = self.match.state, self.match.setup.names
        if state.result:
            winners = [names[seat] for seat in state.result.winners]
            return WON(names=winners) if winners else NOBODY_WON
        if not self.driver.due and self.driver.asked is None:
            return WAITING_FOR(turn=state.turns + 1, name=names[state.actor])
        return AT_TURN(turn=state.turns + 1)


def _own_bots(match: Match) -> dict[int, Any]:
    """For each seat of a user's own bot, its function if it was added to this site, or else None."""
    names = {number: seat.name for number, seat in enumerate(match.setup.seats) if seat.bot == OWN_BOT}
    return {number: added.BOTS[name].kind if name in added.BOTS else None for number, name in names.items()}
