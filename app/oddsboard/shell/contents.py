"""What a site is to hold: its built-in games, and the files of `oddsboard build --add`, read and checked."""

from __future__ import annotations

import json
import re
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from oddsboard import classroom, games
from oddsboard.classroom import lessons
from oddsboard.classroom.lesson import LETTERS, Lesson
from oddsboard.classroom.progress import QUESTIONS
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard.shell import added, words
from oddsboard.shell.open_game import game_of_edition
from oddsboard.storage import files
from oddsboard_site.sources import blaming, import_file, neighbours

UNKNOWN_KIND = Text(
    "Only Python (.py), an edition (.toml) or a notebook (.ipynb) can be added.",
    "파이썬 파일(.py), 에디션(.toml), 노트북(.ipynb)만 더할 수 있습니다.",
)
NOT_A_NOTEBOOK = Text("This is not a Jupyter notebook of format 4.", "형식 4의 주피터 노트북이 아닙니다.")
ADDS_NOTHING = Text(
    "It holds no registered game, no ob.Bot(function) and no lesson.",
    "등록된 게임도, ob.Bot(함수)도, 수업도 들어 있지 않습니다.",
)
NAME_TAKEN = Text(
    "The name {name} is taken in this site. Choose another.",
    "이 사이트에서 이미 쓰는 이름입니다: {name}. 다른 이름을 고르세요.",
)
GAME_MISSING = Text("It is for {game}, which is not in this site.", "이 사이트에 없는 게임용입니다: {game}")
WRONG_QUIZ = Text(
    "A lesson needs {wanted} questions, and {lesson} has {count}.",
    "수업에는 문제가 {wanted}개 있어야 하는데, {lesson}에는 {count}개가 있습니다.",
)
TOO_MANY_CHOICES = Text("A question has at most {most} choices.", "문제의 보기는 {most}개까지입니다.")
BAD_SCORE = Text(
    "{lesson} scores the outcome {outcome} as {score}. A score is 0 or 1, or with about_an_average any whole number from 0.",
    "{lesson}: 결과 {outcome}의 score가 {score}입니다. score는 0이나 1이고, about_an_average에서는 0 이상의 정수입니다.",
)
NO_SPOT = Text(
    "The picture of {lesson} has no spot for a trial whose place is {place}.",
    "{lesson}의 그림에 place가 {place}인 시행이 놓일 자리가 없습니다.",
)
BOT_FITS_NO_GAME = Text(
    "{bot} cannot play any game of this site.{causes}",
    "{bot}: 이 사이트의 어느 게임도 둘 수 없습니다.{causes}",
)
CAUSE = Text("{earlier}\n  {game}: {cause}", "{earlier}\n  {game}: {cause}")

ROUTES = (
    "challenge",
    "edition",
    "game",
    "live",
    "new",
    "open",
    "replay",
    "today",
    "turn",
    *classroom.PREFIXES,
)
"""The site's own addresses, which a game's name would hide."""
TRIAL_GAMES = 3


@dataclass
class Contents:
    games: list[str]
    """Those of the site, the added ones first."""
    modules: list[str] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)
    """Those modules and the neighbours that they import, by their paths below site-packages."""
    bots: dict[str, list[str]] = field(default_factory=dict)
    """For each bot's name, the games that it can play."""
    editions: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each file's name, its game and its text."""
    notebooks: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By file name."""


def read(paths: Sequence[Path], built_in: Sequence[str], importable: set[str]) -> Contents:
    """The contents of a site with these files, games and importable modules. This runs the Python files."""
    own = Contents(list(built_in))
    bots: list[tuple[Path, Bot]] = []
    # Python goes first, since the rest may be for a game that it registers.
    for path in sorted(paths, key=lambda path: path.suffix != ".py"):
        with _naming(path):
            if path.suffix == ".py":
                bots += [(path, bot) for bot in _take_module(path, own, importable)]
            elif path.suffix.lower() == ".toml":
                own.editions[path.name] = _edition(path, own.games)
            elif path.suffix.lower() == ".ipynb":
                own.notebooks[f"{path.stem}.ipynb"] = _notebook(path)
            else:
                raise OddsboardError(UNKNOWN_KIND)
    own.games.sort(key=lambda name: name in built_in)
    for path, bot in bots:
        with _naming(path):
            _refuse_taken(bot.name, own.bots)
            own.bots[bot.name] = _games_played_by(bot, own.games)
    return own


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OddsboardError as error:
        raise OddsboardError(words.IN_FILE(name=path, problem=error.text)) from None


def _refuse_taken(name: str, taken: Container[str]) -> None:
    if name in taken:
        raise OddsboardError(NAME_TAKEN(name=name))


def _take_module(path: Path, own: Contents, importable: set[str]) -> list[Bot]:
    """Add a module's games and lessons, and give its bots, which can be tried only once all the games are known."""
    name = re.sub(r"\W", "_", path.stem)
    _refuse_taken(name, {*importable, *own.modules})
    own.files |= {**neighbours(path, importable), f"{name}.py": path}
    own.modules.append(name)
    with blaming(own.files.values()):
        module = import_file(name, path)
    its_games, its_bots, its_lessons = added.games_in(module), added.bots_in(module), added.lessons_in(module)
    if not (its_games or its_bots or its_lessons):
        raise OddsboardError(ADDS_NOTHING)
    for game in its_games:
        _refuse_taken(game, ROUTES)
    own.games = list(dict.fromkeys([*own.games, *its_games]))
    for lesson in its_lessons:
        if lesson.game_name not in (None, *own.games):
            raise OddsboardError(GAME_MISSING(game=lesson.game_name))
        lessons.add(lesson)
        _try_lesson(lesson, own.files)
    return list(its_bots.values())


def _try_lesson(kind: type[Lesson], sources: dict[str, Path]) -> None:
    """Ask a lesson for each of its parts, since no visit to it is rehearsed."""
    with blaming(sources.values()):
        lesson, name = kind(), kind.__name__
        for part in ("story", "question", "how_to_roll", "buttons", "explanation"):
            getattr(lesson, part)()
        for outcome in lesson.exact:
            score = lesson.score(outcome)
            if not isinstance(score, int) or not 0 <= score <= lesson.most_per_trial:
                raise OddsboardError(BAD_SCORE(lesson=name, outcome=outcome, score=score))
        for seed in range(TRIAL_GAMES):
            if (place := lesson.place(lesson.play(Random(seed)))) not in lesson.places:
                raise OddsboardError(NO_SPOT(lesson=name, place=place))
        if (count := len(questions := lesson.questions())) != QUESTIONS:
            raise OddsboardError(WRONG_QUIZ(lesson=name, count=count, wanted=QUESTIONS))
        if any(len(question.choices) > len(LETTERS) for question in questions):
            raise OddsboardError(TOO_MANY_CHOICES(most=len(LETTERS)))


def _games_played_by(bot: Bot, names: Sequence[str]) -> list[str]:
    """The games that a bot gets through. It says nothing of the one that it is for, so it is tried at each."""
    played = []
    causes: Text | str = ""
    for name in names:
        kind = games.named(name)
        try:
            for seed in range(TRIAL_GAMES):
                kind([bot] * kind.rules.usual_seats, seed=seed)
        except OddsboardError as error:
            causes = CAUSE(earlier=causes, game=name, cause=error.text)
        else:
            played.append(name)
    if not played:
        raise OddsboardError(BOT_FITS_NO_GAME(bot=bot.name, causes=causes))
    return played


def _edition(path: Path, names: Sequence[str]) -> tuple[str, str]:
    text = files.read_text(path)
    spec = game_of_edition(text)
    if spec.name not in names:
        raise OddsboardError(GAME_MISSING(game=spec.name))
    return spec.name, text


def _notebook(path: Path) -> dict[str, Any]:
    """A notebook's JSON. With its outputs it may be far larger than a save, so it is read without that limit."""
    try:
        notebook: dict[str, Any] = json.loads(path.read_bytes())
        if notebook["nbformat"] == 4 and all(
            "cell_type" in cell and "source" in cell for cell in notebook["cells"]
        ):
            return notebook
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise OddsboardError(NOT_A_NOTEBOOK)
