"""A game's set-up screen and its rules page, from its box."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from oddsboard import games
from oddsboard.engine.record import LONGEST_NAME
from oddsboard.engine.text import Text
from oddsboard.screen.box import Choice
from oddsboard.shell.added import BOT_MARK
from oddsboard.shell.door import words
from oddsboard.shell.door.forecast import forecasts
from oddsboard.shell.door.frame import file_button, heading, part_button, round_button
from oddsboard.shell.door.home import box_named, cover, edition_route, tags
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

_BOTS = {"steady": words.BOT_STEADY, "random": words.BOT_RANDOM, "expert": words.BOT_EXPERT}


def facts(name: str) -> dict[str, Any]:
    """What the set-up script needs to know of a game."""
    box, seats = box_named(name), games.spec_named(name).rules.seats
    variants = {choice.name: choice.label for choice in box.choices if choice.moves_doom}
    return {
        "title": box.title,
        "seats": [{"name": "", "bot": bot} for bot in box.seats],
        "fewest": seats[0],
        "most": seats[-1],
        "defaults": {choice.name: choice.default for choice in box.choices},
        "options": list(games.spec_named(name).rules.options),
        "forecastBy": list(variants),
        "forecasts": forecasts(name, variants),
    }


def edition_facts(name: str, game: str, text: str) -> dict[str, Any]:
    """An edition that comes with the site, as if it had been chosen from a file of this name."""
    return {"route": edition_route(name), "game": game, "edition": {"name": name, "text": text}}


def screen(name: str, live: bool) -> Node:
    box = box_named(name)
    choices = [_choice(choice) for choice in box.choices_with(_built_in_edition(name))]
    folded = choices[box.in_sight :], _edition_choice()
    how = h(
        "section",
        h("h2", words.HOW_TO_PLAY),
        choices[: box.in_sight],
        _forecast(),
        h("details", h("summary", words.MORE_CHOICES), h("div", folded, class_="stack"), data_part="more"),
        class_="card stack",
    )
    guided = _checkbox("guided", words.GUIDED, words.ABOUT_GUIDED, data_part="guided")
    guide = h("div", guided, class_="card guide")
    return h(
        "form",
        _lid(name, box.title, h("a", icon("book"), words.RULES, href=f"#/{name}/rules")),
        _edition_in_use(),
        h("div", h("div", _seats(), guide, class_="stack"), how, class_="halves"),
        h("div", _ways(live), role="group", aria_label=words.WAYS_TO_PLAY, class_="launch"),
        data_game=name,
        autocomplete="off",
        class_="view setup",
    )


def seat(name: str, added_bots: Sequence[str]) -> Node:
    """One row of the seats. The script fills in its number."""
    bots = games.spec_named(name).rules.bots
    kinds = {"": words.PERSON} | {kind: label for kind, label in _BOTS.items() if kind in bots}
    labels = {**kinds, **{BOT_MARK + bot: bot for bot in added_bots}}
    options = (h("option", label, value=kind) for kind, label in labels.items())
    return h(
        "li",
        h("span", data_part="number", class_="number", aria_hidden=True),
        h("input", data_part="name", aria_label=words.SEAT_NAME, maxlength=LONGEST_NAME, spellcheck="false"),
        h("span", data_part="face", class_="portrait"),
        h("select", options, data_part="kind", aria_label=words.SEAT_KIND),
        part_button("earlier", icon("up"), aria_label=words.SEAT_EARLIER, class_="quiet round"),
        part_button("remove", icon("close"), aria_label=words.SEAT_REMOVE, class_="quiet round"),
        class_="seat",
    )


def rules_page(name: str) -> Node:
    box = box_named(name)
    play = h("a", icon("play"), words.PLAY, href=f"#/{name}", class_="button primary big")
    lid = _lid(
        name, words.RULES_OF(title=box.title), part_button("print", icon("download"), words.PRINT_AND_PLAY)
    )
    rulebook = box.rulebook(_built_in_edition(name), {choice.name: choice.default for choice in box.choices})
    whose = h("p", words.RULES_AS_USUAL, data_part="whose", role="status", class_="notice info")
    book = h("div", rulebook, data_part="rulebook")
    return h("div", lid, whose, book, h("div", play, class_="launch"), class_="view reading setup")


def _built_in_edition(name: str) -> Any:
    rules = games.spec_named(name).rules
    return rules.edition(rules.differences({}))


def _lid(name: str, title: Text, *links: Node) -> Node:
    """The heading of a game's page, drawn as the lid of its box."""
    picture = h("div", cover(name), class_="cover", aria_hidden=True)
    return h(
        "div",
        picture,
        h("div", heading(title), tags(name, links), class_="stack"),
        class_="lid",
        data_scheme="dark",
    )


def _seats() -> Node:
    changes = (
        part_button("add", icon("plus"), words.ADD_SEAT),
        part_button("shuffle", icon("shuffle"), words.SHUFFLE),
    )
    return h(
        "section",
        h("h2", words.WHO_PLAYS),
        h("ol", data_part="seats", class_="seats"),
        h("div", changes, class_="row"),
        h("p", data_part="order", role="status", class_="sr-only"),
        class_="card stack",
    )


def _ways(live: bool) -> list[Node | None]:
    """The ways to play. Each is a button that starts the game, so none is left switched on from the last one."""
    return [
        _way("here", words.START, words.ABOUT_START, class_="primary big"),
        _way("live", words.PLAY_LIVE, words.ABOUT_LIVE) if live else None,
        _way("link", words.BY_LINK, words.ABOUT_BY_LINK),
    ]


def _way(way: str, label: Text, about: Text, **attributes: Any) -> Node:
    caption = h("small", about, id=f"about-{way}", aria_hidden=True)
    return h(
        "button",
        label,
        caption,
        type="submit",
        value=way,
        aria_describedby=caption.attributes["id"],
        **attributes,
    )


def _choice(choice: Choice) -> Node:
    by_link = None if choice.by_link is None else json.dumps(choice.by_link)
    common = {"name": choice.name, "data_choice": True, "data_by_link": by_link}
    if choice.values is None:
        return _checkbox(choice.name, choice.label, choice.help, checked=choice.default, **common)
    options = (
        h(
            "label",
            h("input", type="radio", value=json.dumps(value), checked=value == choice.default, **common),
            h("span", label, data_part="label"),
        )
        for value, label in choice.values.items()
    )
    return h(
        "fieldset",
        h("legend", choice.label),
        h("small", choice.help, id=f"about-{choice.name}"),
        h("div", options, class_="options"),
        aria_describedby=f"about-{choice.name}",
        class_="choice",
    )


def _checkbox(key: str, label: Text, about: Text, **attributes: Any) -> Node:
    box = h(
        "input",
        type="checkbox",
        aria_labelledby=f"label-{key}",
        aria_describedby=f"about-{key}",
        **attributes,
    )
    text = h("span", h("strong", label, id=f"label-{key}"), h("small", about, id=f"about-{key}"))
    return h("div", h("label", box, text), class_="choice")


def _edition_choice() -> Node:
    sample = part_button("sample", icon("download"), words.SAMPLE_EDITION)
    row = h("div", file_button("edition", words.CHOOSE_EDITION), sample, class_="row")
    return h("fieldset", h("legend", words.EDITION), h("small", words.ABOUT_EDITIONS), row, class_="choice")


def _edition_in_use() -> Node:
    return h(
        "div",
        h("strong", data_part="edition-name"),
        part_button("edition-share", icon("share"), words.SHARE_EDITION),
        round_button("edition-remove", "close", words.REMOVE_EDITION),
        data_part="edition-in-use",
        class_="card row edition",
    )


def _forecast() -> Node:
    figure = h("strong", words.ALL_LOSE), h("strong", data_part="chance", class_="figure")
    return h(
        "div",
        h("div", figure, role="status", class_="row spread"),
        h("div", class_="gauge"),
        h("p", data_part="advice"),
        h("small", data_part="basis"),
        data_part="forecast",
        class_="forecast",
    )
