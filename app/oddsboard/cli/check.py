"""`oddsboard check`: say what a file or a link is and that it is sound, or else why it is not."""

from __future__ import annotations

import os
import re
from argparse import Namespace

from oddsboard import games
from oddsboard.cli import terminal
from oddsboard.cli.parser import Parser
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.engine.words import EMPTY_FILE
from oddsboard.storage import files, links
from oddsboard.storage.saves import match_from

CHECK_ABOUT = Text(
    "Say whether an edition, a save, a link or a class's table is sound.",
    "에디션, 저장 파일, 링크, 학급 표에 문제가 없는지 확인합니다.",
)
FILE_HELP = Text("a file, or a link in quotes", "파일, 또는 따옴표로 묶은 링크")
LESSON_HELP = Text(
    "a table's lesson, such as curse or 'search?rolls=5'",
    "표가 어느 수업의 것인지(예: curse, 'search?rolls=5')",
)
COLUMNS_HELP = Text(
    "what a table's columns hold, such as skip,group,trials,hits",
    "표의 각 열이 무엇인지(예: skip,group,trials,hits)",
)
UNCLEAR_TABLE = Text(
    "{problem}\nSay what it holds with --lesson or --columns, or open it on the projector.",
    "{problem}\n--lesson이나 --columns로 표의 내용을 알려 주거나, 프로젝터 화면에서 여세요.",
)
SOUND_EDITION = Text(
    "A sound edition of {game}. It differs from {base} in: {keys}.",
    "문제없는 {game} 에디션입니다. {base:과/와} 다른 항목: {keys}.",
)
SAME_EDITION = Text(
    "A sound edition of {game}, the same as {base}.", "문제없는 {game} 에디션입니다. {base:과/와} 같습니다."
)
SOUND_SAVE = Text("A sound save of {game}", "문제없는 저장 파일입니다. {game}")
SOUND_LINK = Text("A sound link to {game}", "문제없는 링크입니다. {game}")
A_GAME = Text(
    "{game}, with {names}: {steps} {steps:step|steps}, {standing}.",
    "{game} ({names}): {steps}수, {standing}.",
)
IN_PLAY = Text("in turn {turn}", "{turn}번째 차례 진행 중")
WON = Text("won by {names}", "{names} 승리")
LOST = Text("over with no winner", "승자 없이 끝남")
BAD_TABLE = Text(
    "This is no edition, save or link, so it was read as a class's table. {problem}",
    "에디션, 저장 파일, 링크가 아니어서 학급 표로 읽었습니다. {problem}",
)

_SAVE = re.compile(r"""\s*(\{|\[\s*["{\[\]\d])""")


def add_commands(parser: Parser) -> None:
    command = parser.command("check", CHECK_ABOUT, run)
    command.option("file", FILE_HELP, metavar="FILE")
    command.option("--lesson", LESSON_HELP, metavar="NAME")
    command.option("--columns", COLUMNS_HELP, metavar="LIST")


def run(given: Namespace) -> None:
    from oddsboard.classroom.results import tables

    is_link = links.is_link(given.file) and not os.path.exists(given.file)  # noqa: PTH110 (Path fails on a long link)
    raw = given.file.encode("utf-8", "replace") if is_link else files.read_bytes(given.file)
    is_table = given.lesson or given.columns or tables.is_table(raw)
    terminal.tell(_table(raw, given.lesson, given.columns) if is_table else verdict(raw))


def verdict(raw: bytes) -> Text:
    """What a sound file or link is. Only its content counts, as a file's name may say anything."""
    text = files.decode(raw)
    if not text.strip():
        raise OddsboardError(EMPTY_FILE)
    if _SAVE.match(text):
        return SOUND_SAVE(game=_described(text))
    if files.is_edition(text):
        return _edition(text)
    if links.is_link(text) and links.is_edition(text):
        return _edition(links.text_in(text))
    if links.is_link(text):
        return SOUND_LINK(game=_described(links.save_in(text)))
    try:
        return _table(raw)
    except OddsboardError as error:
        raise OddsboardError(BAD_TABLE(problem=error.text)) from None


def _table(raw: bytes, route: str | None = None, columns: str | None = None) -> Text:
    from oddsboard.classroom import lessons
    from oddsboard.classroom.link import ClassLink
    from oddsboard.classroom.results import tables
    from oddsboard.classroom.results.pool import Pool

    name, _, query = (route or "").partition("?")
    lesson = ClassLink.read(query).lesson(lessons.named(name)) if name else None
    roles = [role.strip().lower() for role in columns.split(",")] if columns else ()
    try:
        return tables.verdict(tables.read_table(raw, Pool(), lesson, roles=roles))
    except tables.Unclear as error:
        raise OddsboardError(UNCLEAR_TABLE(problem=error.text)) from None


def _edition(text: str) -> Text:
    keys = files.parse_edition(text)
    rules = games.spec_named(next(value for key, value in keys.items() if key.lower() == "game")).rules
    differences = rules.differences(keys)
    base = differences.pop("base")
    sound = SOUND_EDITION if differences else SAME_EDITION
    return sound(game=rules.name, base=base, keys=", ".join(differences))


def _described(save: str) -> Text:
    match = match_from(files.parse_json(save))
    names = match.setup.names
    result = match.state.result
    if result is None:
        standing = IN_PLAY(turn=match.state.turns + 1)
    else:
        standing = WON(names=[names[seat] for seat in result.winners]) if result.winners else LOST
    return A_GAME(game=match.head.game, names=names, steps=len(match.steps), standing=standing)
