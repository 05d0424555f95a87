"""What the waiting screen shows while Python loads: a game's first position, or a lesson's scene and question.

Each is a small file of markup, fetched only by someone who waits for that game or lesson.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from oddsboard import games
from oddsboard.classroom import lessons
from oddsboard.classroom import words as lesson_words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.overview import picture
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import LANGUAGES
from oddsboard.game import record_for
from oddsboard.screen.look import look_of, position_of
from oddsboard.shell.door import words
from oddsboard_widgets import board_picture
from oddsboard_widgets.html import Node, h, render


def files(names: Sequence[str]) -> dict[str, str]:
    """By path. They are JSON, which no host rewrites, in ASCII, so that their letters stay out of the door's font."""
    return {
        f"door/early/{name}.{language}.json": json.dumps(render(draw(language), language))
        for name, draw in _views(names)
        for language in LANGUAGES
    }


def _views(names: Sequence[str]) -> Iterator[tuple[str, Callable[[str], Node]]]:
    for name in names:
        for seats in games.spec_named(name).rules.seats:
            yield f"{_file_name(name)}-{seats}", partial(_first_position, name, seats)
    for kind in lessons.every(names):
        yield f"lesson_{kind.name}", partial(_question, kind(city="city" in names))


def _file_name(game: str) -> str:
    """S3 reads a plus in an address as a space."""
    return game.replace(games.VARIANT_MARK, "_")


def _first_position(name: str, seats: int, language: str) -> Node:
    kind = games.named(name)
    setup = Setup.of(kind.spec, record_for(kind, [""] * seats, 0, None, {}))
    known = setup.start().seen_by(None)
    position, explained = position_of(setup, known, language), look_of(kind.spec).explained(known)
    kinds = list(dict.fromkeys(explained.values()))
    targets = [
        board_picture.outline(position.spaces[key], fill="transparent", data_about=kinds.index(about))
        for key, about in explained.items()
    ]
    board = board_picture.picture(position, above=targets)
    if not explained:
        return h("div", board, class_="early")
    listed = h("ul", (h("li", h("b", title), " ", does) for title, does in kinds), data_part="spaces")
    return h(
        "div",
        board,
        h("p", words.TAP_A_SPACE, data_part="about", aria_live="polite"),
        h("details", h("summary", words.ALL_SPACES), listed),
        class_="early",
    )


def _question(lesson: Lesson, language: str) -> Node:
    game = lesson.game()
    scene = picture(lesson)
    if game:
        scene = h(
            "div", board_picture.picture(position_of(game.driver.setup, lesson.start, language)), inert=True
        )
    most = lesson.most_per_trial if lesson.about_an_average else 100
    field = h(
        "input", type="number", min=0, max=most, step="any", required=True, id="early", data_part="guess"
    )
    unit = h("span", lesson.unit)
    form = h(
        "form",
        h("p", h("strong", lesson.title)),
        h("p", lesson.story()),
        h("label", lesson.question(), for_="early"),
        h("div", field, unit, h("button", words.KEEP_PREDICTION, class_="primary"), class_="row"),
        h("p", words.PREDICTION_KEPT, data_part="kept", role="status", class_="notice good", hidden=True),
        class_="card stack",
    )
    return h(
        "div", h("div", scene, role="img", aria_label=lesson_words.THE_POSITION), form, class_="early asks"
    )
