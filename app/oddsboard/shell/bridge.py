"""The bridge between the front door's JavaScript and Python. It is the same in the worker and on a live server.

The door asks, `{"ask": name, "ticket": n, "given": {…}}`, and gets an `answer` or a `refusal` with that ticket.
Python tells, `{"tell": name, "news": {…}}`. Messages keep their order with changes to the page, so a save that is
told before a move is drawn is stored before the move is seen.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from panel.custom import JSComponent
from panel.viewable import Children

from oddsboard.engine.errors import OddsboardError, cause_of
from oddsboard.engine.text import LANGUAGES, Text, in_both
from oddsboard_widgets.html import Node, asset, render

OUR_FAULT = Text(
    "Something went wrong inside Oddsboard ({cause}). Your saved games are as they were.",
    "오즈보드 안에서 문제가 생겼어요({cause}). 저장된 게임은 그대로 있어요.",
)


def markup_in_both(node: Node | None) -> dict[str, str]:
    """Markup for the door, which picks the language itself."""
    return {language: render(node, language) for language in LANGUAGES}


class DoorBridge(JSComponent):
    """Python's end of that bridge, and the holder of the page on show."""

    _esm = str(asset("oddsboard.shell", "bridge.js"))
    _render_policy = "manual"

    pages = Children()

    def __init__(self, answer: Callable[[str, dict[str, Any]], object]) -> None:
        super().__init__(margin=0, sizing_mode="stretch_width")
        self._answer = answer

    def send(self, name: str, **news: object) -> None:
        self._send_json(tell=name, news=news)

    def _send_json(self, **message: object) -> None:
        self._send_msg(json.dumps(message, default=in_both))

    def _handle_msg(self, data: str) -> None:
        question = json.loads(data)
        ticket = question["ticket"]
        try:
            self._send_json(ticket=ticket, answer=self._answer(question["ask"], question["given"]))
        except OddsboardError as error:
            self._send_json(ticket=ticket, refusal=error.text)
        except Exception as error:  # a fault of ours: the door must not wait for ever
            self._send_json(ticket=ticket, refusal=OUR_FAULT(cause=cause_of(error)))
            raise
