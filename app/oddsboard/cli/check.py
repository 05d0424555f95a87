"""`oddsboard check`: say what a file or a link is and that it is sound, or else why it is not."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from oddsboard.cli import terminal
from oddsboard.cli.parser import Parser
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.engine.words import EMPTY_FILE
from oddsboard.storage import files, links
from oddsboard.storage.saves import match_from

if TYPE_CHECKING:
    from oddsboard.classroom.results.pool import Pool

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
SOUND_TABLE = Text("A sound class table.", "올바른 학급 표입니다.")
GUESSED_TABLE = Text(
    "A class table, read by a guess. Check it, and correct it with --lesson or --columns.",
    "학급 표를 짐작으로 읽었습니다. 확인해 보고, 틀렸으면 --lesson이나 --columns로 바로잡으세요.",
)
TABLE_AS_TOLD = Text("A class table, read with the columns given.", "알려 준 열대로 학급 표를 읽었습니다.")
OF_LESSON = Text("Lesson: {lesson}", "수업: {lesson}")
TABLE_TOTALS = Text(
    "{method}: {groups} {groups:group|groups}, {trials} trials, a count of {hits} ({mean:.4g} a trial).",
    "{method}: 모둠 {groups}개, 시행 {trials}번, 센 횟수 {hits} (시행당 {mean:.4g})",
)
COLUMN_IS = Text("{heading} as “{role}”", "{heading} → {role}")
COLUMNS_READ = Text("Read {columns}.", "열을 이렇게 읽었습니다: {columns}")
UNREAD_TABLE = Text(
    "{problem}\nIf its columns were misread, use --lesson or --columns, or open it on the projector.",
    "{problem}\n열을 잘못 읽은 것이라면 --lesson이나 --columns로 알려 주거나, 프로젝터 화면에서 여세요.",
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
    from oddsboard.classroom.results import cells, tables

    is_link = links.is_link(given.file) and not os.path.exists(given.file)  # noqa: PTH110 (Path fails on a long link)
    raw = (
        given.file.encode("utf-8", "replace") if is_link else files.read_bytes(given.file, cells.LARGEST_FILE)
    )
    is_table = given.lesson or given.columns or tables.is_workbook(raw)
    terminal.tell(_table(raw, given.lesson, given.columns) if is_table else verdict(raw))


def verdict(raw: bytes) -> Text:
    """What a sound file or link is. Only its content counts, as a file's name may say anything."""
    from oddsboard.classroom.results import tables
    from oddsboard.classroom.results.pool import Pool

    text = files.unfenced(tables.text_in(raw))
    if not text.strip():
        raise OddsboardError(EMPTY_FILE)
    if _SAVE.match(text) or files.is_edition(text):
        try:
            return (
                SOUND_SAVE(game=_described(files.decode(raw)))
                if _SAVE.match(text)
                else _edition(files.decode(raw))
            )
        except OddsboardError:
            with suppress(OddsboardError):  # a table's title may begin as these do: "[1반]" or "p = 1/4"
                if tables.read_table(raw, Pool(), None).plan.header:
                    return _table(raw)
            raise
    if links.is_link(text) and links.is_edition(text):
        return _edition(links.text_in(text))
    if links.is_link(text):
        return SOUND_LINK(game=_described(links.save_in(text)))
    try:
        return _table(raw)
    except OddsboardError as error:
        raise OddsboardError(BAD_TABLE(problem=error.text)) from None


def _table(raw: bytes, route: str | None = None, columns: str | None = None) -> Text:
    """What "Check the table" would show: how it was read, its totals, and what was left out."""
    from oddsboard.classroom import lessons
    from oddsboard.classroom.link import ClassLink
    from oddsboard.classroom.results import tables
    from oddsboard.classroom.results.pool import Pool
    from oddsboard.classroom.results.words import ROLES

    name, _, query = (route or "").partition("?")
    lesson = ClassLink.read(query).lesson(lessons.named(name)) if name else None
    roles = [role.strip().lower() for role in columns.split(",")] if columns else ()
    try:
        reading = tables.read_table(raw, Pool(), lesson, roles)
    except OddsboardError as error:
        raise OddsboardError(UNREAD_TABLE(problem=error.text)) from None
    lines = [SOUND_TABLE]
    if not reading.is_certain:
        plan = reading.plan
        used = [
            COLUMN_IS(heading=brief(plan.name_of(n)), role=ROLES[role])
            for n, role in enumerate(plan.roles)
            if role
        ]
        lines = [TABLE_AS_TOLD if columns else GUESSED_TABLE, COLUMNS_READ(columns=used)]
    if reading.lesson:
        lines.append(OF_LESSON(lesson=reading.lesson.title))
    return tables.joined([*lines, *_totals(reading.pool), *reading.account()])


def _totals(pool: Pool) -> Iterator[Text]:
    from oddsboard.classroom import words

    for by_hand, method in words.POOL_NAMES.items():
        if counted := pool.counted(by_hand):
            total = pool.total(by_hand)
            yield TABLE_TOTALS(
                method=method, groups=len(counted), trials=total.trials, hits=total.hits, mean=total.mean
            )
        if left_out := len(pool.listed(by_hand)) - len(counted):
            yield words.SAME_DICE_LEFT_OUT(count=left_out)


def _edition(text: str) -> Text:
    from oddsboard.shell.open_game import game_of_edition

    rules = game_of_edition(text).rules
    differences = rules.differences(files.parse_edition(text))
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
