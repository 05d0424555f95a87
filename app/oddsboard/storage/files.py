"""Saves and editions on disk: read them as people really store them, and write them whole or not at all."""

from __future__ import annotations

import json
import math
import os
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.rules import EDITION_FORMAT
from oddsboard.engine.text import Text

CANNOT_READ = Text("Cannot read {path}: {cause}.", "파일을 읽을 수 없습니다: {path} ({cause})")
CANNOT_WRITE = Text("Cannot write {path}: {cause}.", "파일을 쓸 수 없습니다: {path} ({cause})")
NOT_A_PATH = Text("Give the path of a file, not {value}.", "파일 경로를 주세요. 받은 값: {value}")
TOO_DEEP = Text(
    "This is nested too deeply: the limit is {limit} levels.",
    "너무 깊이 중첩되어 있습니다. 한도는 {limit}단계입니다.",
)
NUMBER_TOO_LONG = Text("A number in this file has too many digits.", "파일 안의 수 하나가 너무 깁니다.")
NOT_TEXT = Text(
    "This is not text in UTF-8, UTF-16 or CP949, or it is cut short.",
    "UTF-8, UTF-16, CP949로 된 글 파일이 아니거나 중간에 잘렸습니다.",
)
NOT_JSON = Text(
    "This is not an Oddsboard save: it is not valid JSON at line {line}, column {column}.",
    "오즈보드 저장 파일이 아닙니다. {line}번째 줄 {column}번째 글자에서 JSON 형식이 깨집니다.",
)
SAVE_CUT_SHORT = Text(
    "This save is cut short: it breaks off at line {line}, column {column}.",
    "저장 파일이 중간에 잘렸습니다. {line}번째 줄 {column}번째 글자에서 끊깁니다.",
)
NOT_TOML = Text("This edition is not valid TOML: {cause}.", "에디션이 올바른 TOML 형식이 아닙니다: {cause}")
EDITION_NEEDS = Text(
    '{key}: this key is missing. An edition begins with format = 1 and, for example, game = "jumanji".',
    '{key}: 이 항목이 빠져 있습니다. 에디션은 format = 1과 game = "jumanji" 같은 줄로 시작합니다.',
)

LARGEST_FILE = 4_000_000
DEEPEST_NESTING = 12
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949")

FilePath = str | os.PathLike[str]

_FENCED = re.compile(r"^```\w*\s*$(.*?)```", re.MULTILINE | re.DOTALL)
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?+|'[^'\n]*+'?+)"""
_TOML_TOKEN = re.compile(
    rf"(?P<deep_key>{_KEY_PART}(?:\s*+\.\s*+{_KEY_PART}){{{DEEPEST_NESTING}}})|{_KEY_PART}|#.*"
)
_EDITION_KEY = re.compile(r"""["']?(format|game|base)["']?\s*=""", re.IGNORECASE)
_ANY_KEY = re.compile(r"[A-Za-z_][\w.]*\s*=|\[\[?[A-Za-z_][\w.]*\]\]?$")


def check_size(content: str | bytes, largest: int = LARGEST_FILE) -> None:
    if len(content) > largest:
        raise OddsboardError(words.TOO_LARGE(limit=f"{largest / 10**6:g}"))


def decode(raw: bytes, encodings: Sequence[str] = ENCODINGS, largest: int = LARGEST_FILE) -> str:
    """A file's text, with or without a byte-order mark, and with any line ending. Sound UTF-8 is UTF-8."""
    from charset_normalizer import from_bytes

    check_size(raw, largest)
    possible = [name for name in encodings if b"\0" in raw or not name.startswith("utf_16")]
    # No threshold: a board's row of dots or a name full of signs is sound text, however odd it looks.
    matches = from_bytes(raw, cp_isolation=possible, threshold=math.inf)
    texts = [str(match) for match in sorted(matches, key=lambda match: match.encoding != "utf_8")]
    text = next((text for text in texts if "\0" not in text), None)
    if text is None:
        raise OddsboardError(NOT_TEXT)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """What stands inside a Markdown fence, as a chat gives it. Any other text is returned whole."""
    fenced = _FENCED.search(text)
    return fenced[1] if fenced else text


def read_text(path: FilePath) -> str:
    return decode(read_bytes(path))


def read_bytes(path: FilePath, largest: int = LARGEST_FILE) -> bytes:
    """A file, or as much of it as shows that it is too large."""
    try:
        with _as_path(path).open("rb") as file:
            return file.read(largest + 1)
    except (OSError, ValueError) as error:
        raise OddsboardError(CANNOT_READ(path=path, cause=_cause(error))) from None


def write_text(path: FilePath, text: str) -> None:
    """Write beside the file and then rename, so that a crash leaves the old file whole."""
    try:
        target = _as_path(path).resolve()
        if target.is_file():
            target.open("a").close()  # a rename would replace even a read-only file
        draft = target.with_name(f".oddsboard-{os.urandom(6).hex()}.part")
        try:
            with draft.open("x", encoding="utf-8", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise OddsboardError(CANNOT_WRITE(path=path, cause=_cause(error))) from None


def _as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise OddsboardError(NOT_A_PATH(value=brief(path)))
    return Path(path).expanduser()


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def parse_json(text: str) -> Any:
    try:
        return _parse(text, json.loads)
    except json.JSONDecodeError as error:
        read = error.doc.rstrip()
        cut_short = error.pos >= len(read) or not read.endswith("}")
        problem = SAVE_CUT_SHORT if cut_short and read.lstrip().startswith("{") else NOT_JSON
        raise OddsboardError(problem(line=error.lineno, column=error.colno)) from None


def parse_toml(text: str) -> Any:
    try:
        return _parse(text, _load_toml)
    except tomllib.TOMLDecodeError as error:
        raise OddsboardError(NOT_TOML(cause=str(error)[:200])) from None


def _load_toml(text: str) -> Any:
    """Keys of many dotted parts are refused first, as they cost tomllib quadratic time and memory."""
    if any(token["deep_key"] for token in _TOML_TOKEN.finditer(text)):
        raise OddsboardError(TOO_DEEP(limit=DEEPEST_NESTING))
    return tomllib.loads(text)


def _load_pasted(text: str, loads: Callable[[str], Any]) -> Any:
    """The text as it stands, or else without the fence and the no-break spaces that a chat adds."""
    try:
        return loads(text)
    except (json.JSONDecodeError, tomllib.TOMLDecodeError):
        return loads(re.sub("[\u00a0\u202f\u3000]", " ", unfenced(text)))


def _parse(text: str, loads: Callable[[str], Any]) -> Any:
    check_size(text)
    if not text.strip():
        raise OddsboardError(words.EMPTY_FILE)
    try:
        data = _load_pasted(text, loads)
    except RecursionError:
        raise OddsboardError(TOO_DEEP(limit=DEEPEST_NESTING)) from None
    except ValueError as error:
        if type(error) is not ValueError:
            raise
        raise OddsboardError(NUMBER_TOO_LONG) from None
    level = [data]
    for _ in range(DEEPEST_NESTING + 1):
        level = [
            part
            for whole in level
            if isinstance(whole, dict | list)
            for part in (whole.values() if isinstance(whole, dict) else whole)
        ]
    if level:
        raise OddsboardError(TOO_DEEP(limit=DEEPEST_NESTING))
    return data


def is_edition(text: str) -> bool:
    """Whether this is meant as an edition, sound or not: it has one of its first keys, or begins as TOML does."""
    lines = [line.strip() for line in unfenced(text).split("\n")]
    first = next((line for line in lines if line and not line.startswith("#")), "")
    return bool(_ANY_KEY.match(first)) or any(map(_EDITION_KEY.match, lines))


def parse_edition(text: str) -> dict[str, Any]:
    """An edition file's keys. Unlike an edition given in code, it must say what it is."""
    keys: dict[str, Any] = parse_toml(text)
    for required in ("format", "game"):
        if required not in map(str.lower, keys):
            raise OddsboardError(EDITION_NEEDS(key=required))
    return keys


def edition_text(game: str, keys: Mapping[str, Any]) -> str:
    """An edition file with these keys.

    >>> print(edition_text("city", {"base": "city-1", "title": {"en": "Busan"}}), end="")
    format = 1
    game = "city"
    base = "city-1"
    title = { en = "Busan" }
    """
    return "".join(
        f"{_pair(*item, 0)}\n" for item in {"format": EDITION_FORMAT, "game": game, **keys}.items()
    )


def _pair(key: str, value: object, depth: int) -> str:
    return f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else _toml(key, depth)} = {_toml(value, depth)}"


def _toml(value: object, depth: int) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_pair(key, part, depth + 1) for key, part in value.items()) + " }"
    if isinstance(value, list | tuple):
        parts = [_toml(part, depth + 1) for part in value]
        return f"[{', '.join(parts)}]" if depth else "[\n" + "".join(f"  {part},\n" for part in parts) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def built_in_editions(package: str) -> Callable[[str], Mapping[str, Any]]:
    """A reader of the editions that a game's package ships, for `Rules.read_base`."""

    @cache
    def read(name: str) -> Mapping[str, Any]:
        keys = tomllib.loads(resources.files(package).joinpath(f"{name}.toml").read_text("utf-8"))
        return {key: value for key, value in keys.items() if key not in ("format", "game")}

    return read
