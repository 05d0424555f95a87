"""What a first visit does, acted out when the site is built, so that the first download holds what it needs.

Playing a game is one opening, and the lessons about a game are another.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from oddsboard import games
from oddsboard.screen.box import box_of
from oddsboard.shell import open_game
from oddsboard.shell.app import App
from oddsboard.shell.bridge import DoorBridge

LESSON_OF = "lesson/"


def first_visit(opening: str) -> DoorBridge:
    app = App()
    if opening.startswith(LESSON_OF):
        app.show_lesson(f"lessons/{_first_lesson(opening)}")
    else:
        seats = [{"name": "", "bot": bot} for bot in box_of(games.spec_named(opening)).seats]
        entry = open_game.set_up(opening, seats, {}, None, guided=True, linked=False)["entry"]
        app.show_game(0, entry, None, replay=False)
    return app.bridge


def lesson_openings(names: Sequence[str]) -> Mapping[str, str]:
    """For each lesson of a site with these games, its opening. One about no game shares the first game's."""
    from oddsboard.classroom import lessons

    return {kind.name: LESSON_OF + (kind.game_name or names[0]) for kind in lessons.every(names)}


def _first_lesson(opening: str) -> str:
    from oddsboard.classroom import lessons

    kinds = [kind for kind in lessons.every() if f"{LESSON_OF}{kind.game_name}" == opening]
    return (kinds or lessons.every())[0].name
