"""Read a table that a user wrote (an edition, a save, a position), with errors that name the key."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NoReturn, SupportsIndex, TypeVar

from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import LANGUAGES, Text, verbatim

DID_YOU_MEAN = Text('Did you mean "{name}"?', '혹시 "{name}"인가요?')
CHOOSE_FROM = Text("Choose from: {names}.", "다음 중에서 고르세요: {names}.")
UNKNOWN_KEY = Text("there is no such key. {hint}", "없는 항목입니다. {hint}")
MISSING_KEY = Text("this key is missing.", "이 항목이 빠져 있습니다.")
KEY_TWICE = Text("one key stands twice, in different letter case.", "대소문자만 다른 항목이 두 번 나옵니다.")
NOT_A_TABLE = Text("must be a table of keys, not {value}.", "항목들의 표여야 합니다. 받은 값: {value}")
NOT_A_LIST = Text("must be a list, not {value}.", "목록이어야 합니다. 받은 값: {value}")
NOT_A_FLAG = Text("must be true or false, not {value}.", "true 또는 false여야 합니다. 받은 값: {value}")
NOT_A_CHOICE = Text("{value} is not known. {hint}", "알 수 없는 값입니다: {value}. {hint}")
NOT_WHOLE = Text(
    "must be a whole number from {low} to {high}, not {value}.",
    "{low}부터 {high}까지의 정수여야 합니다. 받은 값: {value}",
)
NOT_NUMBERED = Text(
    "its keys must be numbers from {low} to {high}, not {value}.",
    "항목 이름은 {low}부터 {high}까지의 번호여야 합니다. 받은 값: {value}",
)
NOT_A_NUMBER = Text(
    "must be a number from {low} to {high}, not {value}.",
    "{low}부터 {high}까지의 수여야 합니다. 받은 값: {value}",
)
NOT_TEXT = Text(
    "must be plain text of at most {longest} characters, not {value}.",
    "{longest}자 이하의 글이어야 합니다. 받은 값: {value}",
)
WRONG_LENGTH = Text("must have {wanted} entries, not {count}.", "{wanted}개여야 하는데 {count}개입니다.")

T = TypeVar("T")
REQUIRED: Any = object()
LONGEST_TEXT = 300


def did_you_mean(given: object, known: Iterable[object]) -> Text:
    """The nearest known name, or else all of them."""
    names = [str(name) for name in known]
    from difflib import get_close_matches  # large, and needed only after a mistake

    near = get_close_matches(given[:60].lower(), names, n=1) if isinstance(given, str) else []
    return DID_YOU_MEAN(name=near[0]) if near else CHOOSE_FROM(names=", ".join(names))


def is_text(value: object, longest: int) -> bool:
    """Whether this is a string that any page or file can hold."""
    return (
        isinstance(value, str)
        and len(value) <= longest
        and not any("\ud800" <= c <= "\udfff" or (c < " " and c not in "\n\r\t") for c in value)
    )


def whole(name: str, value: object, low: int, high: int) -> int:
    """An argument that must be a whole number within these bounds, as a plain int. NumPy's integers will do."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # an array has `__index__` too
            value = value.__index__()
    return Fields({name: value}, [name]).whole(name, low, high)


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    """An argument that must be one of these choices, in any letter case."""
    return Fields({name: value}, [name]).choice(name, choices)


def exactly(count: int) -> range:
    """The lengths allowed for a list that must have just so many entries."""
    return range(count, count + 1)


class Fields:
    """A table with known keys. Keys and choices may be in any letter case."""

    def __init__(self, data: object, known: Collection[str], path: str = "") -> None:
        self.path = path
        if not isinstance(data, Mapping):
            raise OddsboardError(words.BAD_KEY(key=path or "…", problem=NOT_A_TABLE(value=brief(data))))
        self.data = {str(key).lower(): value for key, value in data.items()}
        if len(self.data) < len(data):
            self.refuse("…", KEY_TWICE)
        for key in self.data:
            if key not in known:
                self.refuse(key[:60], UNKNOWN_KEY(hint=did_you_mean(key, known)))

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def name(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def refuse(self, key: str, problem: Text) -> NoReturn:
        raise OddsboardError(words.BAD_KEY(key=self.name(key), problem=problem))

    def value(self, key: str, default: Any = REQUIRED) -> Any:
        if key not in self.data and default is REQUIRED:
            self.refuse(key, MISSING_KEY)
        return self.data.get(key, default)

    def whole(self, key: str, low: int, high: int, default: int = REQUIRED) -> int:
        return self._whole(key, self.value(key, default), low, high)

    def _whole(self, key: str, value: object, low: int, high: int) -> int:
        if type(value) is not int or not low <= value <= high:
            self.refuse(key, NOT_WHOLE(low=low, high=high, value=brief(value)))
        return value

    def wholes(self, key: str, low: int, high: int, count: range, default: list[int] = REQUIRED) -> list[int]:
        """A list of whole numbers. Errors say "#2" for the second, which nobody takes for Python's `[2]`."""
        values = self.items(key, count, default)
        return [self._whole(f"{key} #{n}", value, low, high) for n, value in enumerate(values, 1)]

    def number(self, key: str, low: float, high: float) -> float:
        value = self.value(key)
        if type(value) not in (int, float) or not low <= value <= high:
            self.refuse(key, NOT_A_NUMBER(low=low, high=high, value=brief(value)))
        return float(value)

    def flag(self, key: str, default: bool = REQUIRED) -> bool:
        value = self.value(key, default)
        if not isinstance(value, bool):
            self.refuse(key, NOT_A_FLAG(value=brief(value)))
        return value

    def string(self, key: str, longest: int = LONGEST_TEXT, default: str = REQUIRED) -> str:
        value = self.value(key, default)
        if not is_text(value, longest):
            self.refuse(key, NOT_TEXT(longest=longest, value=brief(value)))
        return str(value)

    def choice(self, key: str, choices: Collection[T], default: T = REQUIRED) -> T:
        value = self.value(key, default)
        wanted = value.strip().lower() if isinstance(value, str) else value
        for choice in choices:
            if type(choice) is type(wanted) and choice == wanted:
                return choice
        self.refuse(key, NOT_A_CHOICE(value=brief(value), hint=did_you_mean(value, choices)))

    def text(self, key: str, default: str = REQUIRED) -> Text:
        """Words as `{ en = "…", ko = "…" }`. A plain string, or one language alone, serves both."""
        if not isinstance(self.value(key, default), Mapping):
            return verbatim(self.string(key, default=default))
        table = self.table(key, LANGUAGES)
        en, ko = (table.string(language, default="") for language in LANGUAGES)
        return Text(en or ko, ko or en)

    def items(self, key: str, count: range, default: list[Any] = REQUIRED) -> list[Any]:
        value = self.value(key, default)
        if not isinstance(value, list | tuple):
            self.refuse(key, NOT_A_LIST(value=brief(value)))
        if len(value) not in count:
            wanted = str(count[0]) if len(count) == 1 else f"{count[0]}–{count[-1]}"
            self.refuse(key, WRONG_LENGTH(wanted=wanted, count=len(value)))
        return list(value)

    def table(self, key: str, known: Collection[str], default: Mapping[str, Any] = REQUIRED) -> Fields:
        return Fields(self.value(key, default), known, self.name(key))

    def by_number(self, key: str, numbers: range) -> Fields:
        """A table whose keys are some of these numbers."""
        given = self.value(key)
        known = [str(number) for number in numbers]
        for name in map(str, given) if isinstance(given, Mapping) else ():
            if name not in known:
                self.refuse(key, NOT_NUMBERED(low=numbers.start, high=numbers.stop - 1, value=brief(name)))
        return self.table(key, known)

    def tables(self, key: str, known: Collection[str], count: range) -> list[Fields]:
        """A list of tables. Errors count them from 1, as a person reading the file does."""
        return [
            Fields(item, known, f"{self.name(key)}[{n}]") for n, item in enumerate(self.items(key, count), 1)
        ]
