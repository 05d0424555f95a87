"""Today's game on the home screen. `today.js` shows the card of the day's game, and the days so far."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard import games
from oddsboard.screen.box import box_of
from oddsboard.shell.door import forecast, words
from oddsboard.shell.door.frame import cover
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon


def games_of_the_days(names: Sequence[str]) -> list[str]:
    """Those of a site's games that take turns to be Today's."""
    return [name for name in games.BUILT_IN if name in names and box_of(games.spec_named(name)).daily]


def card(name: str) -> Node:
    box = box_of(games.spec_named(name))
    chosen, way = box.daily or {}, box.choices[0]
    minutes = forecast.minutes(name, 1, len(box.seats), chosen)
    what = words.TODAY_IS(way=(way.values or {})[chosen[way.name]], title=box.title, minutes=minutes)
    about = h(
        "div",
        h("h2", words.TODAY, id="today-title"),
        h("p", what),
        h("small", words.ABOUT_TODAY, data_part="standing"),
        class_="about",
    )
    play = h("a", icon("play"), h("span", data_part="go"), href="#/today", class_="button primary big")
    days = h("ol", data_part="days", aria_label=words.YOUR_DAYS), h("small", data_part="growth")
    return h(
        "section",
        h("div", cover(name), aria_hidden=True, class_="cover"),
        about,
        play,
        h("div", days, data_part="history", class_="days"),
        aria_labelledby="today-title",
        class_="card today",
    )


def day() -> Node:
    """One day's score, as a bar."""
    return h("li", h("b", data_part="score"), h("span", class_="score"), h("small", data_part="date"))
