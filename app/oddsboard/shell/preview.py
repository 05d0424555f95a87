"""The door's words and files for the table that is being set up. The door itself knows only the built-in one."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.screen.box import box_of
from oddsboard.shell.bridge import markup_in_both
from oddsboard.shell.open_game import Upload, chosen_table
from oddsboard.storage import files

SAMPLE_HEADING = Text(
    "# Every key of this edition. Change what you like: a key that you delete keeps its built-in value.\n",
    "# 이 에디션의 모든 항목이에요. 원하는 대로 고치세요. 지운 항목에는 기본값을 써요.\n",
)


def rulebook(table: Setup) -> dict[str, str]:
    """The rules of that table, as markup in each language."""
    return markup_in_both(box_of(table.spec).rulebook(table.edition, table.options))


def printable(table: Setup, language: str) -> dict[str, str]:
    """The board, the pieces and the rules, as a file for the door to save."""
    from oddsboard.screen.paper import document

    return {"name": f"{table.spec.name}-print.html", "text": document(table, language), "type": "text/html"}


def sample(table: Setup, language: str) -> dict[str, str]:
    """An edition file to start from, with every key of this table."""
    rules = table.spec.rules
    text = SAMPLE_HEADING.say(language) + files.edition_text(rules.name, rules.all_keys(table.keys))
    return {"name": f"{rules.name}-edition.toml", "text": text, "type": "application/toml"}


def choices(game: str, edition: Upload) -> dict[str, Any]:
    """The edition's title, what each choice says with it, and whether it has already made that choice."""
    table = chosen_table(game, {}, edition)
    words = {
        choice.name: {"texts": choice.texts(), "set": choice.set_by(table.edition)}
        for choice in box_of(table.spec).choices_with(table.edition)
    }
    return {"title": wording_of(table).title, "choices": words}
