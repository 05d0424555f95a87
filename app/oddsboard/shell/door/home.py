"""The home screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from oddsboard import games
from oddsboard.engine.text import Text
from oddsboard.screen.box import Box, box_of
from oddsboard.shell import NOTEBOOKS
from oddsboard.shell.door import forecast, words
from oddsboard.shell.door.frame import cover, file_button, heading, part_button, round_button
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

_NOTEBOOKS_ADDRESS = Text(f"{NOTEBOOKS}/index.html?lang=en", f"{NOTEBOOKS}/index.html?lang=ko")


def screen(
    names: Sequence[str], editions: Mapping[str, tuple[str, str]], notebooks: bool, live: bool
) -> Node:
    latest = h("span", words.CONTINUE, h("small", data_part="about"))
    places = [
        *(_edition(name, game) for name, (game, _) in editions.items()),
        _place("#/lessons", "chart", words.LESSONS, words.ABOUT_LESSONS),
        _place("#/lab", "bulb", words.LAB, words.ABOUT_LAB),
        notebooks and _place(_NOTEBOOKS_ADDRESS, "notebook", words.NOTEBOOKS, words.ABOUT_NOTEBOOKS),
    ]
    return h(
        "div",
        h(
            "div",
            heading(words.TAGLINE),
            h("p", words.PITCH, " ", h("a", words.FOR_TEACHERS, href="#/lessons")),
            class_="hero",
        ),
        h(
            "a",
            icon("play"),
            latest,
            href="#/",
            data_part="latest",
            class_="button primary latest",
            hidden=True,
        ),
        h("div", data_part="today"),
        h("section", map(_box, names), aria_label=words.GAMES, class_="boxes"),
        live and _joining(),
        h("nav", places, aria_label=words.EXPLORE, class_="places"),
        _saved_games(),
        class_="view",
    )


def box_named(name: str) -> Box:
    return box_of(games.spec_named(name))


def tags(name: str, *more: Any) -> Node:
    """What the side of a box says."""
    box, seats = box_named(name), games.spec_named(name).rules.seats
    players = (
        words.PLAYERS(low=seats[0], high=seats[-1]) if seats[1:] else words.PLAYERS_EXACTLY(count=seats[0])
    )
    facts = box.age and words.AGE(age=box.age), players
    return h("div", (h("span", fact, class_="tag") for fact in facts if fact), more, class_="row")


def _box(name: str) -> Node:
    box = box_named(name)
    play, minutes = words.PLAY_GAME(title=box.title), forecast.usual_minutes(name)
    length = minutes and h("span", words.MINUTES(low=minutes[0], high=minutes[1]), class_="tag")
    actions = h(
        "div",
        h("a", icon("play"), words.PLAY, href=f"#/{name}", aria_label=play, class_="button primary big"),
        h(
            "a",
            words.RULES,
            href=f"#/{name}/rules",
            aria_label=words.RULES_OF(title=box.title),
            class_="button big",
        ),
        class_="row actions",
    )
    return h(
        "article",
        h("a", cover(name), href=f"#/{name}", tabindex=-1, aria_hidden=True, class_="cover"),
        h("div", h("h2", box.title), tags(name, length), h("p", box.blurb), actions, class_="stack"),
        class_="card box",
    )


def edition_route(name: str) -> str:
    """The address of an added edition's set-up screen, from its file's name. The router reads it in small letters."""
    return f"edition/{quote(PurePath(name).stem)}".lower()


def _edition(name: str, game: str) -> Node:
    about = words.EDITION_OF(title=box_named(game).title)
    return _place(f"#/{edition_route(name)}", "play", PurePath(name).stem, about)


def _place(address: str | Text, picture: str, title: str | Text, about: Text) -> Node:
    return h("a", icon(picture), h("strong", title), h("small", about), href=address, class_="card place")


def _joining() -> Node:
    label = words.CODE_OF_ROOM
    field = h(
        "input",
        data_part="room-code",
        aria_label=label,
        placeholder=label,
        required=True,
        autocapitalize="characters",
        spellcheck="false",
    )
    form = h("form", field, h("button", words.ENTER_ROOM), autocomplete="off")
    test = h("a", words.TEST_NETWORK, href="#/live/test", class_="button quiet")
    return h(
        "section",
        h("h2", words.JOIN_LIVE, id="join-title"),
        h("div", form, test, class_="row bring"),
        h("ul", data_part="rooms", class_="saves"),
        aria_labelledby="join-title",
        class_="stack",
    )


def room() -> Node:
    """A live room that this device has been in."""
    about = h("strong", data_part="title"), h("small", data_part="status")
    enter = h("a", words.RETURN_TO_ROOM, data_part="enter", class_="button primary")
    actions = h("div", enter, round_button("delete", "trash", words.FORGET_ROOM), class_="row")
    return h("li", h("div", about, class_="about"), actions, class_="card save")


def _saved_games() -> Node:
    title = h("h2", words.SAVED_GAMES, id="saves-title", data_part="saves-title", tabindex=-1)
    return h(
        "section",
        title,
        h("p", words.NO_SAVED_GAMES, data_part="none", class_="muted"),
        h("ul", data_part="saves", class_="saves"),
        part_button("all", hidden=True),
        h("small", data_part="storage", hidden=True),
        h("div", file_button("file", words.OPEN_FILE), _link_form(), class_="row bring"),
        aria_labelledby="saves-title",
        class_="stack",
    )


def _link_form() -> Node:
    """A field to paste a link into, since an installed app has no address bar."""
    label = words.PASTE_LINK
    field = h("input", data_part="link", aria_label=label, placeholder=label, required=True, inputmode="url")
    return h("form", field, h("button", words.OPEN_LINK), autocomplete="off")


def saved_game() -> Node:
    about = h("strong", data_part="title"), h("span", data_part="players"), h("small", data_part="status")
    actions = (
        h("a", words.RESUME, data_part="resume", class_="button primary"),
        h("a", words.REPLAY, data_part="replay", class_="button"),
        round_button("export", "download", words.EXPORT),
        round_button("delete", "trash", words.DELETE),
    )
    picture = h("div", data_part="picture", aria_hidden=True, class_="cover")
    return h(
        "li", picture, h("div", about, class_="about"), h("div", actions, class_="row"), class_="card save"
    )
