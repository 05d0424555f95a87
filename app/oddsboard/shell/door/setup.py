"""A game's set-up screen and its rules page, from its box."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

from oddsboard import games
from oddsboard.engine.record import LONGEST_NAME
from oddsboard.engine.text import Text
from oddsboard.screen.box import Choice
from oddsboard.shell.added import BOT_MARK
from oddsboard.shell.door import words
from oddsboard.shell.door.forecast import forecasts, telling_choices
from oddsboard.shell.door.frame import cover, file_button, heading, part_button, round_button
from oddsboard.shell.door.home import box_named, edition_route, tags
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon

_BOTS = {"steady": words.BOT_STEADY, "random": words.BOT_RANDOM, "expert": words.BOT_EXPERT}


def facts(name: str) -> dict[str, Any]:
    """What the set-up script needs to know of a game."""
    box, seats = box_named(name), games.spec_named(name).rules.seats
    return {
        "title": box.title,
        "seats": [{"name": "", "bot": bot} for bot in box.seats],
        "fewest": seats[0],
        "most": seats[-1],
        "defaults": {choice.name: choice.default for choice in box.choices},
        "options": list(games.spec_named(name).rules.options),
        "forecastBy": [choice.name for choice in telling_choices(name)],
        "forecasts": forecasts(name),
    }


def edition_facts(name: str, game: str, text: str) -> dict[str, Any]:
    """An edition that comes with the site, as if it had been chosen from a file of this name."""
    return {"route": edition_route(name), "game": game, "edition": {"name": name, "text": text}}


def screen(name: str, live: bool) -> Node:
    box = box_named(name)
    choices = box.choices_with(_built_in_edition(name))
    ways = [_ways_to_play(choice) for choice in choices if not isinstance(choice.help, Text)]
    others = [_choice(choice) for choice in choices if isinstance(choice.help, Text)]
    guided = _checkbox(
        "guided", words.GUIDED, h("small", words.ABOUT_GUIDED, id="about-guided"), data_part="guided"
    )
    more = _folded("more", words.MORE_CHOICES, others, guided, _edition_choice())
    return h(
        "form",
        _lid(name, box.title, h("a", icon("book"), words.RULES, href=f"#/{name}/rules")),
        _edition_in_use(),
        ways,
        h("div", _seats(unfolded=not ways), more, class_="halves"),
        _doom(),
        h("div", _starts(live), role="group", aria_label=words.WHERE_TO_PLAY, class_="launch"),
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


def _folded(name: str, title: Text, *content: Any, **attributes: Any) -> Node:
    """A card that folds into one line, where the script says what has been chosen."""
    line = h("span", h("strong", title), h("small", data_part=f"{name}-line"))
    body = h("div", content, class_="stack")
    return h("details", h("summary", line), body, data_part=name, class_="card", **attributes)


def _seats(unfolded: bool) -> Node:
    changes = (
        part_button("add", icon("plus"), words.ADD_SEAT),
        part_button("shuffle", icon("shuffle"), words.SHUFFLE),
    )
    return _folded(
        "who",
        words.WHO_PLAYS,
        h("ol", data_part="seats", class_="seats"),
        h("div", changes, class_="row"),
        h("p", data_part="order", role="status", class_="sr-only"),
        open=unfolded,
    )


def _starts(live: bool) -> list[Node | None]:
    """Each place to play has a button that starts the game, so none is left switched on from the last one."""
    return [
        _start("here", words.START, words.ABOUT_START, class_="primary big"),
        _start("live", words.PLAY_LIVE, words.ABOUT_LIVE) if live else None,
        _start("link", words.BY_LINK, words.ABOUT_BY_LINK),
    ]


def _start(where: str, label: Text, about: Text, **attributes: Any) -> Node:
    caption = h("small", about, id=f"about-{where}", aria_hidden=True)
    return h(
        "button", label, caption, type="submit", value=where, aria_describedby=f"about-{where}", **attributes
    )


def _ways_to_play(choice: Choice) -> Node:
    cards = []
    for number, (value, label) in enumerate((choice.values or {}).items()):
        key, decides = f"way-{number}", cast("Mapping[Any, Text]", choice.help)[value]
        radio = _radio(choice, value, aria_labelledby=key, aria_describedby=f"length-{key} about-{key}")
        length = h("span", id=f"length-{key}", data_part="length", class_="tag")
        name, about = (
            _said("strong", choice, label, id=key),
            _said("small", choice, decides, id=f"about-{key}"),
        )
        cards.append(h("label", radio, name, length, about, class_="card way"))
    return h("fieldset", h("legend", choice.label), h("div", cards), class_="ways")


def _choice(choice: Choice) -> Node:
    about = _said("small", choice, choice.help, id=f"about-{choice.name}")
    if choice.values is None:
        return _checkbox(choice.name, choice.label, about, checked=choice.default, **_of_choice(choice))
    options = (
        h("label", _radio(choice, value), _said("span", choice, label))
        for value, label in choice.values.items()
    )
    return h(
        "fieldset",
        h("legend", choice.label),
        about,
        h("div", options, class_="options"),
        aria_describedby=f"about-{choice.name}",
        class_="choice",
    )


def _said(tag: str, choice: Choice, text: object, **attributes: Any) -> Node:
    """One of a choice's `texts`, which an edition may change."""
    return h(tag, text, data_text_of=choice.name, **attributes)


def _of_choice(choice: Choice) -> dict[str, Any]:
    by_link = None if choice.by_link is None else json.dumps(choice.by_link)
    return {"name": choice.name, "data_choice": True, "data_by_link": by_link}


def _radio(choice: Choice, value: object, **attributes: Any) -> Node:
    is_usual = value == choice.default
    return h(
        "input", type="radio", value=json.dumps(value), checked=is_usual, **_of_choice(choice), **attributes
    )


def _checkbox(key: str, label: Text, about: Node, **attributes: Any) -> Node:
    box = h(
        "input",
        type="checkbox",
        aria_labelledby=f"label-{key}",
        aria_describedby=f"about-{key}",
        **attributes,
    )
    text = h("span", h("strong", label, id=f"label-{key}"), about)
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


def _doom() -> Node:
    figure = h("strong", words.ALL_LOSE), h("strong", data_part="chance", class_="figure")
    return h(
        "div",
        h("div", figure, role="status", class_="row spread"),
        h("div", class_="gauge"),
        h("p", data_part="advice"),
        h("small", data_part="basis"),
        data_part="doom",
        class_="forecast",
    )
