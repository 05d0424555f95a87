"""The templates of a live game's lobby, and of the page that tests a network."""

from __future__ import annotations

from oddsboard.engine.text import Text
from oddsboard.live.game import words as game_words
from oddsboard.live.game.seating import LONGEST_NAME
from oddsboard.shell.door import lobby_words as words
from oddsboard.shell.door import words as door_words
from oddsboard.shell.door.frame import heading, part_button
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

_TEST = h("a", door_words.TEST_NETWORK, href="#/live/test", class_="button")


def screen() -> Node:
    """The whole lobby. The script shows the parts that fit this device and this moment."""
    by_link = h("a", words.BY_LINK_INSTEAD, href="#/", data_part="by-link", class_="button")
    trouble = h(
        "div",
        h("p", data_part="cause", role="alert"),
        h("div", by_link, _TEST, data_part="remedies", class_="row"),
        data_part="trouble",
        class_="notice bad stack",
    )
    title = heading(words.LIVE_GAME, data_part="heading")
    locked = h("p", game_words.ROOM_IS_LOCKED, data_part="locked", class_="card")
    start = part_button("start", door_words.START, class_="primary big")
    return h(
        "div",
        h("div", title, h("strong", data_part="about"), h("p", data_part="status", role="status")),
        trouble,
        _joining(),
        h("div", _invitation(), locked, _seats(), data_part="room", class_="halves"),
        h("small", data_part="relays"),
        h("div", start, data_part="launch", class_="launch"),
        class_="view setup lobby",
    )


def _name_field(part: str, **attributes: object) -> Node:
    return h("input", data_part=part, maxlength=LONGEST_NAME, required=True, spellcheck="false", **attributes)


def _joining() -> Node:
    return h(
        "form",
        h("label", h("strong", words.YOUR_NAME), _name_field("name", enterkeyhint="go"), class_="field"),
        h("button", words.JOIN, class_="primary big"),
        part_button("watch", words.JUST_WATCH, class_="quiet"),
        data_part="joining",
        autocomplete="off",
        class_="card stack joining",
    )


def _invitation() -> Node:
    actions = part_button("copy", icon("copy"), door_words.COPY), h("span", data_part="copied", role="status")
    return h(
        "section",
        h("h2", words.INVITE),
        h("div", data_part="qr", class_="picture"),
        h(
            "p",
            h("small", door_words.CODE_OF_ROOM),
            h("strong", data_part="code", translate="no"),
            class_="code",
        ),
        h("a", data_part="link"),
        h("div", actions, class_="row"),
        h("small", words.ONLY_THIS_COMPUTER, data_part="local"),
        data_part="invitation",
        class_="card stack invitation",
    )


def _seats() -> Node:
    another = h(
        "form",
        _name_field("other", aria_label=words.OTHER_NAME, placeholder=words.OTHER_NAME),
        h("button", words.ADD),
        data_part="another",
        autocomplete="off",
    )
    lock = h("label", h("input", type="checkbox", data_part="lock"), game_words.LOCK)
    change = h("a", words.CHANGE_GAME, href="#/", data_part="change", class_="button")
    close = h("a", game_words.CLOSE_ROOM, data_part="close", class_="button")
    controls = part_button("computer", icon("robot"), words.ADD_COMPUTER), lock
    return h(
        "section",
        h("h2", door_words.WHO_PLAYS),
        h("ol", data_part="seats", class_="places"),
        h("small", data_part="missing"),
        h("h3", words.WATCHING, data_part="watching"),
        h("ul", data_part="watchers", class_="places"),
        another,
        h("div", controls, data_part="controls", class_="row spread"),
        h("div", change, close, data_part="ways-out", class_="row spread"),
        data_part="table",
        class_="card stack",
    )


def seat() -> Node:
    """One row of the seats, or of those who watch. The script names its controls."""
    return h(
        "li",
        h("span", data_part="number", class_="number", aria_hidden=True),
        h("span", h("strong", data_part="name"), h("small", data_part="about"), class_="who"),
        h("select", data_part="kind"),
        part_button("earlier", icon("up"), class_="quiet round"),
        part_button("remove", icon("close"), class_="quiet round"),
    )


def which_room() -> Node:
    """The question for a host who sets up a game while their last room is open."""
    same = part_button("same", words.SAME_ROOM, class_="primary big")
    answers = same, part_button("other", words.OTHER_ROOM), part_button("both", words.BOTH_ROOMS)
    return _question(words.WHICH_ROOM, *answers)


def closing() -> Node:
    close = part_button("close", game_words.CLOSE_ROOM, class_="primary big")
    back = h("a", door_words.RETURN_TO_ROOM, data_part="back", class_="button")
    return _question(game_words.CLOSE_ROOM, h("p", words.ABOUT_CLOSING), close, back)


def _question(title: Text, *rest: Node) -> Node:
    unfinished = h("p", words.UNFINISHED, data_part="unfinished", class_="notice bad")
    card = h("div", h("strong", data_part="code"), unfinished, rest, class_="card stack joining")
    return h("div", heading(title), card, class_="view reading lobby")


def network_test() -> Node:
    return h(
        "div",
        heading(door_words.TEST_NETWORK),
        h("p", words.ABOUT_TEST),
        h("div", part_button("run", words.RUN_TEST, class_="primary big")),
        h("ul", data_part="findings", class_="card findings", hidden=True),
        h("p", data_part="verdict", role="status"),
        h("small", data_part="relays"),
        class_="view reading lobby",
    )
