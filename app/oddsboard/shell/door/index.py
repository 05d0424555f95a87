"""The static files of the site: one page that holds every screen as a template, in both languages."""

from __future__ import annotations

import json
from string import Template
from typing import Any

from oddsboard import classroom
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.overview import lesson_list
from oddsboard.engine.text import LANGUAGES, in_both
from oddsboard.live import words as room_words
from oddsboard.screen.cast import CAST, portrait
from oddsboard.shell.contents import Contents
from oddsboard.shell.door import early, frame, home, icon, invitation, setup, today, words
from oddsboard.shell.warm_up import lesson_openings
from oddsboard.storage import files
from oddsboard_widgets.html import Markup, Node, asset, h, render

ICON_SIDES = (192, 512)

_PACKAGE = "oddsboard.shell.door"
_STYLES = (
    ("oddsboard_widgets", "theme.css"),
    (_PACKAGE, "door.css"),
    ("oddsboard.classroom", "overview.css"),
)


def pages(
    contents: Contents, *, notebooks: bool, live: bool = True, address: str | None = None
) -> dict[str, bytes]:
    """By path. `address` is where the site will be published, if that is known."""
    scripts = {f"door/{name}": text for name, text in frame.scripts_in("scripts").items()}
    scripts["js/taps.js"] = asset("oddsboard_widgets", "js/taps.js")
    facts = {
        "words": frame.words_named_in(scripts.values(), room_words, words),
        "games": {name: setup.facts(name) for name in contents.games},
        "editions": [setup.edition_facts(name, *edition) for name, edition in contents.editions.items()],
        "daily": today.games_of_the_days(contents.games),
        "cast": [robot.name for robot in CAST],
        "lessons": lesson_openings(contents.games),
        "classroom": classroom.PREFIXES,
        "largestFile": files.LARGEST_FILE,
        "notebooks": notebooks,
        "live": live,
    }
    texts = {
        "index.html": _index(_templates(contents, notebooks, live), facts, list(scripts), address),
        "door/door.css": "\n".join(asset(*sheet) for sheet in _STYLES),
        "door/icon.svg": render(icon.drawing(), "en"),
        **scripts,
        **early.files(contents.games),
    }
    pictures = {f"door/icon-{side}.png": icon.picture(side) for side in ICON_SIDES}
    pictures[invitation.PICTURE] = invitation.picture()
    return {path: text.encode() for path, text in texts.items()} | pictures


def _templates(contents: Contents, notebooks: bool, live: bool) -> dict[str, Node]:
    """By name. `page/ROUTE` is a screen that needs no script of its own."""
    names = contents.games
    templates = {
        "bar": frame.bar(),
        "foot": frame.foot(),
        "notice": frame.notice(),
        "waiting": frame.waiting(),
        "claim": frame.claim(),
        "share": frame.share(),
        "home": home.screen(names, contents.editions, notebooks, live),
        "save": home.saved_game(),
        "day": today.day(),
        **{f"{name}/today": today.card(name) for name in today.games_of_the_days(names)},
        "faces": h("div", map(portrait, range(len(CAST)))),
        "room": home.room(),
        "page/lessons": lesson_list(ClassLink(), names),
    }
    for name in names:
        templates[f"{name}/setup"] = setup.screen(name, live)
        bots = [bot for bot, played in contents.bots.items() if name in played]
        templates[f"{name}/seat"] = setup.seat(name, bots)
        templates[f"{name}/rules"] = setup.rules_page(name)
    return templates


def _index(templates: dict[str, Node], facts: dict[str, Any], scripts: list[str], address: str | None) -> str:
    head = [
        h("title", words.NAME),
        h("meta", name="description", content=words.TAGLINE),
        *invitation.tags(address),
        *(h("link", rel="modulepreload", href=script) for script in scripts),
    ]
    data = json.dumps(facts, ensure_ascii=False, default=in_both).replace("<", "\\u003c")
    body = [
        h("noscript", (h("p", words.NEEDS_SCRIPTS.say(language), lang=language) for language in LANGUAGES)),
        h("script", Markup(data), type="application/json", id="facts"),
        *frame.in_each_language(templates),
    ]
    parts = {"head": head, "body": body}
    return Template(asset(_PACKAGE, "index.html")).substitute(
        {name: "\n    ".join(render(node, "en") for node in nodes) for name, nodes in parts.items()}
    )
