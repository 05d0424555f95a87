"""The door's words for the table that is being set up. The door itself knows only the built-in one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from oddsboard.engine.wording import wording_of
from oddsboard.screen.box import box_of
from oddsboard.shell.bridge import markup_in_both
from oddsboard.shell.open_game import Upload, chosen_table


def rulebook(game: str, choices: Mapping[str, Any], edition: Upload | None) -> dict[str, str]:
    """The rules of that table, as markup in each language."""
    table = chosen_table(game, choices, edition)
    return markup_in_both(box_of(table.spec).rulebook(table.edition, table.options))


def printable(game: str, choices: Mapping[str, Any], edition: Upload | None, language: str) -> str:
    from oddsboard.screen.paper import document

    return document(chosen_table(game, choices, edition), language)


def choices(game: str, edition: Upload) -> dict[str, Any]:
    """The edition's title, what each choice says with it, and whether it has already made that choice."""
    table = chosen_table(game, {}, edition)
    words = {
        choice.name: {
            "help": choice.help,
            "labels": [*(choice.values or {}).values()],
            "set": choice.set_by(table.edition),
        }
        for choice in box_of(table.spec).choices_with(table.edition)
    }
    return {"title": wording_of(table).title, "choices": words}
