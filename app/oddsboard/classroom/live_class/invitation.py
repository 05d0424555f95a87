"""The one QR code that pupils scan."""

from __future__ import annotations

from functools import lru_cache

from oddsboard.classroom import words
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.qr import qr_code

OPENING = Text("Opening the room…", "방을 여는 중…")
ROOM_CODE = Text("Room code", "방 코드")


@lru_cache(maxsize=2)
def invitation(address: str, room_code: str | None) -> Node:
    """An address to scan, with a live class's code, which can be typed on the home page."""
    code = room_code and h("b", f"{room_code[:5]} {room_code[5:]}", translate="no")
    named = h("p", ROOM_CODE, " ", code, class_="room-code") if code else None
    shown = h("p", address, class_="address", translate="no")
    return h("div", qr_code(address, words.QR_OF_LINK), named, shown, class_="invitation")


def opening() -> Node:
    return h("div", h("p", OPENING, role="status"), class_="invitation")
