"""A pupil's ballot in the class's game."""

from __future__ import annotations

from typing import Any

from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.rooms import PupilsRoom
from oddsboard.classroom.parts import STYLES
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.page import Page

CLASS_GAME = Text("The class's game", "우리 반 게임")
JOINING = Text("Joining…", "들어가는 중…")
WATCH = Text(
    "Watch the projector. The next choice will appear here.",
    "프로젝터 화면을 보세요. 다음 선택이 여기에 나와요.",
)
VOTE_NOW = Text(
    "Tap your choice. You can change it until the odds show.",
    "하나를 골라요. 확률이 나오기 전까지는 바꿀 수 있어요.",
)
COUNTED = Text(
    "Your vote is in. You can change it until the odds show.",
    "투표했어요. 확률이 나오기 전까지는 바꿀 수 있어요.",
)
CLOSED = Text(
    "The vote is closed. The odds are on the projector.", "투표가 끝났어요. 확률은 프로젝터 화면에 있어요."
)
OVER = Text("The game is over. {result}", "게임이 끝났어요. {result}")
ENDED = Text("The voting has ended. Thank you!", "투표를 마쳤어요. 고마워요!")
NO_ROOM = Text(
    "This address names no room. Scan the code on the projector.",
    "주소에 방 코드가 없어요. 프로젝터 화면의 QR 코드를 찍어 주세요.",
)


class VotePage(Page):
    styles = (*STYLES, ("oddsboard.classroom.live_class", "live.css"))

    def __init__(self, site: PageSite, link: ClassLink) -> None:
        super().__init__()
        self._joined = PupilsRoom(site, link, self.refresh)
        self._joined.join()
        if self._joined.room is None:
            raise OddsboardError(NO_ROOM)
        self.room = self._joined.room

    def close(self) -> None:
        self._joined.leave()
        super().close()

    def on_vote(self, round_: str, move: str) -> None:
        """A vote names its round, so that a late tap is no vote on the next choice."""
        if round_ == self._joined.notice.get("round") and not self._joined.notice.get("closed"):
            self.room.send({"round": round_, "move": move})

    @property
    def _vote(self) -> object:
        """This device's move in the round at hand, which its room keeps through a reload."""
        report = self.room.report or {}
        return report.get("move") if report.get("round") == self._joined.notice.get("round") else None

    @property
    def _options(self) -> list[Any]:
        options = self._joined.notice.get("options")
        return (
            [one for one in options if isinstance(one, list) and len(one) == 2]
            if isinstance(options, list)
            else []
        )

    def _status(self) -> Text:
        notice = self._joined.notice
        if self._joined.known.ended:
            return ENDED
        if notice.get("over"):
            return OVER(result=str(notice.get("ask")))
        if self.room.number is None or not self._options:
            return JOINING if self.room.number is None else WATCH
        if notice.get("closed"):
            return CLOSED
        return COUNTED if self._vote and self.room.answered else VOTE_NOW

    def render(self) -> Node:
        notice, trouble = self._joined.notice, self._joined.trouble
        round_, closed = str(notice.get("round")), bool(notice.get("closed"))
        options = (
            button(
                str(label), "vote", round_, str(move), aria_pressed=self._vote == move, aria_disabled=closed
            )
            for move, label in self._options
        )
        ballot = h("div", options, role="group", aria_labelledby="ask", class_="votes", key=round_)
        return h(
            "div",
            h("h1", CLASS_GAME),
            controls.notice(trouble) if trouble else h("p", self._status(), role="status"),
            None if "round" in notice else self._joined.way_to_the_class(),
            (h("h2", str(notice.get("ask")), id="ask"), ballot) if self._options else None,
            class_="column stack",
        )
