"""A class's one room, which serves its lessons and its game: the projector's end, and a pupil's."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from oddsboard.classroom import words
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import Kept, PageSite, read_stored
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.page import Page
from oddsboard_widgets.qr import qr_code

if TYPE_CHECKING:
    from oddsboard.live.room.guest import JoinedRoom
    from oddsboard.live.room.host import HostedRoom

ELSEWHERE = Text("Your class is live on another page.", "우리 반은 다른 화면에서 실시간 수업 중입니다.")
GO_THERE = Text("Go there", "그 화면으로 가기")
OPENING = Text("Opening the room…", "방을 여는 중…")
ROOM_CODE = Text("Room code", "방 코드")
PROJECTOR_AWAY = Text("The projector does not answer.", "프로젝터 화면이 응답하지 않아요.")
USE_CODES = Text(
    "{trouble} Nothing is lost, and result codes still work.",
    "{trouble} 기록은 그대로 남아 있고, 결과 코드로도 모을 수 있어요.",
)

JOINED_FORMAT = 1
FAREWELL_SECONDS = 600
"""For so long after the end, a projector that is loaded again still says that the class has ended."""


class ProjectorRoom:
    """The class's room. Each change in it goes to `on_change` while the class is live, and then the page is drawn."""

    def __init__(self, page: Page, site: PageSite, link: ClassLink, on_change: Callable[[], None]) -> None:
        self._page, self._site, self._link, self._on_change = page, site, link, on_change
        self._classes = Classes(site)
        self._open: HostedRoom | None = None
        self.has_ended = False
        """Whether it has just been ended. The room then stays open, to tell the devices that were away."""

    @property
    def room(self) -> HostedRoom | None:
        """The room, while the class is live."""
        return None if self.has_ended else self._open

    @property
    def link(self) -> ClassLink:
        """The pupils' link. It keeps the room between periods."""
        return replace(self._link, room=self._classes.of(self._link).link.room)

    def _keep(self, code: str | None, **changes: Any) -> None:
        known = self._classes.of(self._link)
        self._classes.save(replace(known, link=replace(known.link, room=code), **changes))

    def resume(self) -> None:
        """Open the room as it was, after a reload or on going to the class's next lesson."""
        known = self._classes.of(self._link)
        self.has_ended = not known.live and abs(time.time() - known.ended) < FAREWELL_SECONDS
        if self._open is None and (known.live or (self.has_ended and known.link.room)):
            self._open = self._site.rooms.host(known.link.room, self._changed)
        else:
            self._changed()

    def start(self) -> None:
        self._keep(self.link.room, live=True)
        self.resume()

    def end(self) -> None:
        """The code is kept for the next period, unless this browser cannot open it."""
        is_lost = self._open is not None and self._open.connection.state == "unavailable"
        self._keep(None if is_lost else self.link.room, live=False, ended=int(time.time()))
        if is_lost:
            self.leave()
        self.resume()

    def leave(self) -> None:
        if self._open is not None:
            self._site.rooms.leave(self._open)
            self._open = None

    @property
    def trouble(self) -> Text | None:
        return self.room.connection.trouble if self.room else None

    def invitation(self, route: str) -> Node:
        """The one QR code that pupils scan, with the room's code, which can be typed on the home page."""
        if self.room and not (self.room.code or self.trouble):
            return h("div", h("p", OPENING, role="status"), class_="invitation")
        return _invitation(self._site.address(route), self.room.code if self.room else None)

    def _changed(self) -> None:
        if (room := self._open) is None:
            return
        if room.code not in (None, self.link.room):
            self._keep(room.code)
        if self.has_ended:
            room.send({"ended": True, "route": self.link.route("lessons")})
            return
        from oddsboard.live.room.messages import MOST_MEMBERS

        if len(room.members) >= MOST_MEMBERS and not room.locked and any(one.away for one in room.members):
            room.forget_absent()
        self._on_change()
        # A page is drawn when its jobs end, so an empty one makes a burst of changes cost two drawings.
        if not self._page.working("room"):
            self._page.work("room", iter(()))
            self._page.refresh()


@lru_cache(maxsize=2)
def _invitation(address: str, code: str | None) -> Node:
    named = code and h(
        "p", ROOM_CODE, " ", h("b", f"{code[:5]} {code[5:]}", translate="no"), class_="room-code"
    )
    shown = h("p", address, class_="address", translate="no")
    return h("div", qr_code(address, words.QR_OF_LINK), named, shown, class_="invitation")


@dataclass
class Joined:
    """What a pupil's device remembers of its class's room, through a reload and until the next period."""

    code: str = ""
    ended: bool = False
    limit: str = ""
    """The step at which the teacher holds the class."""

    @classmethod
    def from_text(cls, text: str) -> Joined:
        stored = read_stored(text, JOINED_FORMAT, vars(cls()))
        return cls(stored.string("code", 20), stored.flag("ended"), stored.string("limit"))


class PupilsRoom:
    """The room that a link names or, failing that, the one in which this device last met the link's class."""

    def __init__(self, site: PageSite, link: ClassLink, on_change: Callable[[], object]) -> None:
        self._site, self._on_change = site, on_change
        self._kept = Kept(site, f"classroom/joined/{link.class_number}", Joined.from_text)
        before = self._kept.load()[0] or Joined()
        code = link.room or (before.code if link.class_number else "")
        self.known = before if code == before.code else Joined(code)
        self.room: JoinedRoom | None = None

    def join(self) -> None:
        if self.room is None and self.known.code:
            self.room = self._site.rooms.join(self.known.code, self._changed)

    def leave(self) -> None:
        if self.room is not None:
            self._site.rooms.leave(self.room)
            self.room = None

    def remember(self, **changes: Any) -> None:
        self.known = replace(self.known, **changes)
        self._kept.save(json.dumps({"format": JOINED_FORMAT, **vars(self.known)}))

    def _changed(self) -> None:
        if self.room and self.room.notice:
            self.remember(ended=bool(self.room.notice.get("ended")))
        self._on_change()

    @property
    def notice(self) -> dict[str, Any]:
        """What the projector says, while the class is live."""
        return self.room.notice if self.room and not self.known.ended else {}

    @property
    def trouble(self) -> Text | None:
        if (room := self.room) is None or self.known.ended:
            return None
        away = PROJECTOR_AWAY if room.host_away or room.connection.state == "no host" else None
        if room.connection.state in ("up", "no host"):
            return away or room.refusal
        return room.connection.trouble or away

    def way_to_the_class(self) -> Node | None:
        """A notice that leads to the page that the class is on."""
        route = str(self.notice.get("route"))
        if not route.startswith(("lessons/", "vote?")) or (self.room and self.room.host_away):
            return None
        return controls.notice([ELSEWHERE, " ", h("a", GO_THERE, href=f"#/{route}")], "info")
