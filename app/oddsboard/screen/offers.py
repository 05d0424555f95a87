"""What a screen offers under its prompt: the choices of whoever must move, or else the way on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.look import Moment
from oddsboard.screen.odds.words import REVIEW
from oddsboard_widgets.data import Choice
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

SKIP = Text("Skip", "건너뛰기")
CONTINUE = Text("Continue", "계속")
SEND_LINK = Text("Send the link to {name}", "{name}에게 링크 보내기")
SEND_ENDING = Text("Send the ending", "결말 보내기")
SHOW_TO = Text("Pass the device to {name}, and look", "{name}에게 넘긴 뒤 보기")

SKIP_BUTTON = h("button", icon("skip"), SKIP, type="button", data_skip=True, class_="quiet skip")


def choices(
    offer: Callable[[Moment[Any], Any], Choice], moment: Moment[Any], moves: Sequence[Any]
) -> list[Choice]:
    """Each move as the game offers it. An action has its token, and its figure unless the game knows a surer one."""
    offered = []
    for move in moves:
        choice = offer(moment, move)
        if isinstance(move, Action):
            figure = moment.chance_after(move)
            choice = choice._replace(value=move.token, chance=figure and (choice.chance or figure))
        offered.append(choice)
    return offered


def main_button(label: object, name: str, *arguments: object, **attributes: Any) -> Node:
    return button(label, name, *arguments, class_="primary big", data_autofocus=True, **attributes)


def unveil(seat: int, name: Text) -> Node:
    return main_button(SHOW_TO(name=name), "unveil", seat, id="unveil")


def send_link(name: Text) -> Node:
    return main_button([icon("share"), SEND_LINK(name=name)], "site", "share")


def at_the_end(*, in_site: bool, by_link: bool) -> list[Node | None]:
    replay = button([icon("replay"), words.REPLAY], "replay", True)
    review = button([icon("chart"), REVIEW], "odds", "review", class_="big", aria_haspopup="dialog")
    if by_link:
        send = main_button([icon("share"), SEND_ENDING], "site", "share")
        return [send, review, button(words.PLAY_AGAIN, "site", "play_again"), replay]
    return [main_button(words.PLAY_AGAIN, "site", "play_again") if in_site else None, review, replay]
