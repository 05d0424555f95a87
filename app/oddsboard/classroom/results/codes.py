"""Result codes: a group's tally as twelve characters that survive being read aloud and typed.

The fields are the digits of one mixed-radix number, which is written in Crockford's base 32 and followed by two
check characters. docs/formats.md gives the layout. A very large tally makes the code longer.
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from math import isqrt

from oddsboard.classroom.tally import METHODS, GroupResult, TrialTally, plain
from oddsboard.engine import words as engine_words
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

CODE_LETTER = Text(
    "{code} is not a code: no code holds {letter}.",
    "코드가 아닙니다: {code}. 코드에 쓰이지 않는 글자가 있습니다: {letter}",
)
CODE_LENGTH = Text(
    "{code} has {count} {count:character|characters}, but a code has {wanted}. A tally is three numbers, such as 3 20 7.",
    "{code}: 코드는 {wanted}글자인데 {count}글자입니다. 집계는 3 20 7처럼 수 세 개로 적습니다.",
)
CODE_TYPO = Text(
    "{code} has a typo. Check it, and type it again.", "{code}: 오타가 있습니다. 확인하고 다시 입력하세요."
)

LENGTH, LONGEST = 12, 16
MOST_GROUPS = 99
LESSON_NUMBERS, VARIANTS = 24, 64

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_FORMS = len(METHODS) + 1
"""The first field is the method. Its last value is kept to mark a later format."""
_PRIME = 1021
"""A remainder by this prime changes with any one wrong character, and with any swap of two."""
_MIXER = 0x9E3779B97F4A7C15
"""Multiplying by an odd number loses nothing, and spares the typist long runs of zeros."""

_JAMO = (
    "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋㄸㅒㅖㅃㄲㅆㅉㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ"
)
_KEY_PAIRS = "HK HO HL NJ NP NL ML RT SW SG FR FA FQ FT FX FV FG QT"
_KEYS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZEOPQRTW", *_KEY_PAIRS.split()]
_KEY_OF_JAMO = {unicodedata.name(jamo).split()[-1]: key for jamo, key in zip(_JAMO, _KEYS, strict=True)}
"""The keys that type each Hangul letter, by its name, which is the same wherever it stands in a syllable."""


@dataclass(frozen=True)
class Code:
    lesson: int
    variant: int
    """The lesson's settings, as `Lesson.variant` numbers them."""
    entry: GroupResult

    def __str__(self) -> str:
        """The code as it is shown and read out.

        >>> str(Code(1, 0, GroupResult("3", "hand", TrialTally(20, 7))))
        '404H-KW2M-EC46'
        """
        entry = self.entry
        number = _pair(entry.tally.trials, entry.tally.hits)
        number = (number * VARIANTS + self.variant) * LESSON_NUMBERS + self.lesson
        number = (number * (MOST_GROUPS + 1) + int(entry.group)) * _FORMS + METHODS.index(entry.method)
        digits = max(LENGTH - 2, -(-number.bit_length() // 5))
        mixed = number * _MIXER % 32**digits
        whole = mixed * 32**2 + _check(mixed, digits)
        letters = "".join(_ALPHABET[whole >> 5 * place & 31] for place in reversed(range(digits + 2)))
        return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def read_code(typed: str) -> Code:
    """The code that was typed.

    Letter case, spaces, dashes, O for 0, I or L for 1 and a keyboard left in Hangul all make no difference.
    """
    letters = _letters(typed)
    if stray := [letter for letter in letters if letter not in _ALPHABET]:
        raise OddsboardError(CODE_LETTER(code=brief(typed), letter=brief(stray[0])))
    if not LENGTH <= len(letters) <= LONGEST:
        raise OddsboardError(CODE_LENGTH(code=brief(typed), count=len(letters), wanted=LENGTH))
    digits = len(letters) - 2
    mixed, check = divmod(sum(_ALPHABET.index(c) << 5 * n for n, c in enumerate(reversed(letters))), 32**2)
    if check != _check(mixed, digits):
        raise OddsboardError(CODE_TYPO(code=brief(typed)))
    number, method = divmod(mixed * pow(_MIXER, -1, 32**digits) % 32**digits, _FORMS)
    if method == len(METHODS):
        raise OddsboardError(engine_words.NEWER_VERSION)
    number, group = divmod(number, MOST_GROUPS + 1)
    number, lesson = divmod(number, LESSON_NUMBERS)
    number, variant = divmod(number, VARIANTS)
    if not group:
        raise OddsboardError(CODE_TYPO(code=brief(typed)))
    return Code(lesson, variant, GroupResult(str(group), METHODS[method], TrialTally(*_unpair(number))))


def is_code(typed: str) -> bool:
    try:
        read_code(typed)
    except OddsboardError:
        return False
    return True


def codes_in(line: str) -> list[str]:
    """Whatever looks like a code, sound or not, in a line such as a message in a chat."""
    if is_code(line):
        return [line]
    flags = re.ASCII | re.IGNORECASE
    dashed = re.findall(r"\b[0-9A-Z]{3,5}-[0-9A-Z]{3,5}-[0-9A-Z]{3,8}\b", line, flags)
    bare = re.findall(r"\b(?=[A-Z]*[0-9])[0-9A-Z]{11,16}\b", line, flags)
    return [*dashed, *filter(is_code, bare)] if dashed else bare


def _letters(typed: str) -> str:
    jamo = unicodedata.normalize("NFD", plain(typed[:200]))
    keys = "".join(map(_key_of, jamo))
    return re.sub(r"[\s\-‐-―−]", "", keys).upper().translate(_LOOK_ALIKES)


def _key_of(letter: str) -> str:
    name = unicodedata.name(letter, "")
    return _KEY_OF_JAMO.get(name.split()[-1], letter) if name.startswith("HANGUL") else letter


def _check(mixed: int, digits: int) -> int:
    return (digits - mixed * 32**2) % _PRIME


def _pair(a: int, b: int) -> int:
    """Szudzik's pairing: two numbers as one that is no larger than it must be."""
    return a * a + a + b if a >= b else b * b + a


def _unpair(number: int) -> tuple[int, int]:
    root = isqrt(number)
    rest = number - root * root
    return (rest, root) if rest < root else (root, rest - root)
