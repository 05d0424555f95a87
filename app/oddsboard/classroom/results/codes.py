"""Result codes: a group's work as twenty characters that survive being read aloud and typed.

The fields are the digits of one mixed-radix number, which is written in Crockford's base 32 and followed by two
check characters. docs/formats.md gives the layout. A very large tally makes the code longer, and one tally with
no prediction or answers takes twelve characters.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

from oddsboard.classroom.tally import (
    HAND,
    METHODS,
    SAME_DICE,
    SIMULATED,
    GroupResult,
    Said,
    TrialTally,
    plain,
)
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.engine.words import NEWER_VERSION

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

SHORT_LENGTHS, LENGTHS = range(12, 17), range(20, 29)
MOST_GROUPS = 99
LESSON_NUMBERS, VARIANTS = 24, 64

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_FORMS = len(METHODS) + 1
"""The first field is a short code's method, or else this less 1."""
_EXIT_RADICES = (4, 2, 5, 5, 5, 1002, 40)
"""An exit code's format, same dice, three answers, prediction in tenths, and the bits in its tally by hand."""
_HEAD_RADICES = (MOST_GROUPS + 1, LESSON_NUMBERS, VARIANTS)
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
    simulated: GroupResult | None = None
    """The same group's simulation, in an exit code whose `entry` is by hand."""

    @property
    def entries(self) -> list[GroupResult]:
        return [self.entry, self.simulated] if self.simulated else [self.entry]

    def __str__(self) -> str:
        """The code as it is shown and read out.

        >>> str(Code(1, 0, GroupResult("3", "hand", TrialTally(20, 7))))
        '404H-KW2M-EC46'
        """
        entry, head = self.entry, (int(self.entry.group), self.lesson, self.variant)
        if entry.said is None:
            number = _joined(head, _HEAD_RADICES, _pair(entry.tally))
            return _written(number * _FORMS + METHODS.index(entry.method), SHORT_LENGTHS[0])
        tallies = {one.by_hand: _pair(one.tally) for one in self.entries}
        hand, (prediction, answers) = tallies.get(True, 0), entry.said
        same_dice = int(self.entries[-1].method == SAME_DICE)
        tenths = 0 if prediction is None else round(prediction * 10) + 1
        fields = (0, same_dice, *(choice + 1 for choice in answers), tenths, hand.bit_length(), *head)
        number = _joined(
            fields, _EXIT_RADICES + _HEAD_RADICES, tallies.get(False, 0) << hand.bit_length() | hand
        )
        return _written(number * _FORMS + len(METHODS), LENGTHS[0])


def read_code(typed: str) -> Code:
    """The code that was typed.

    Letter case, spaces, dashes, O for 0, I or L for 1 and a keyboard left in Hangul all make no difference.
    """
    number, form = divmod(_number_in(typed), _FORMS)
    tallies: dict[str, int]
    if form < len(METHODS):
        group, lesson, variant, pair = _split(number, _HEAD_RADICES)
        tallies, said = {METHODS[form]: pair}, None
    else:
        later, same_dice, *answers, tenths, bits, number = _split(number, _EXIT_RADICES)
        if later:
            raise OddsboardError(NEWER_VERSION)
        group, lesson, variant, hand, simulated = _split(number, (*_HEAD_RADICES, 2**bits))
        tallies = {HAND: hand, SAME_DICE if same_dice else SIMULATED: simulated}
        said = Said((tenths - 1) / 10 if tenths else None, tuple(choice - 1 for choice in answers))
    entries = [
        GroupResult(str(group), method, _unpair(pair), said) for method, pair in tallies.items() if pair
    ]
    if not (group and entries):
        raise OddsboardError(CODE_TYPO(code=brief(typed)))
    return Code(lesson, variant, *entries)


def _joined(digits: Sequence[int], radices: Sequence[int], rest: int) -> int:
    """One number with these digits, the lowest first, and `rest` above them."""
    for digit, radix in zip(reversed(digits), reversed(radices), strict=True):
        rest = rest * radix + digit
    return rest


def _split(number: int, radices: Sequence[int]) -> list[int]:
    """A number's digits, the lowest first, and then the rest of it."""
    digits = []
    for radix in radices:
        number, digit = divmod(number, radix)
        digits.append(digit)
    return [*digits, number]


def _written(number: int, shortest: int) -> str:
    digits = max(shortest - 2, -(-number.bit_length() // 5))
    mixed = number * _MIXER % 32**digits
    whole = mixed * 32**2 + _check(mixed, digits)
    letters = "".join(_ALPHABET[whole >> 5 * place & 31] for place in reversed(range(digits + 2)))
    last = shortest - 4
    return "-".join([*(letters[n : n + 4] for n in range(0, last, 4)), letters[last:]])


def _number_in(typed: str) -> int:
    letters = _letters(typed)
    if stray := [letter for letter in letters if letter not in _ALPHABET]:
        raise OddsboardError(CODE_LETTER(code=brief(typed), letter=brief(stray[0])))
    if len(letters) not in (*SHORT_LENGTHS, *LENGTHS):
        raise OddsboardError(CODE_LENGTH(code=brief(typed), count=len(letters), wanted=LENGTHS[0]))
    digits = len(letters) - 2
    mixed, check = divmod(sum(_ALPHABET.index(c) << 5 * n for n, c in enumerate(reversed(letters))), 32**2)
    if check != _check(mixed, digits):
        raise OddsboardError(CODE_TYPO(code=brief(typed)))
    return int(mixed * pow(_MIXER, -1, 32**digits) % 32**digits)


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
    dashed = re.findall(r"\b(?:[0-9A-Z]{3,5}-){2,4}[0-9A-Z]{3,12}\b", line, flags)
    bare = re.findall(r"\b(?=[A-Z]*[0-9])[0-9A-Z]{11,28}\b", line, flags)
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


def _pair(tally: TrialTally) -> int:
    """Szudzik's pairing: two numbers as one that is no larger than it must be."""
    a, b = tally.trials, tally.hits
    return a * a + a + b if a >= b else b * b + a


def _unpair(number: int) -> TrialTally:
    root = isqrt(number)
    rest = number - root * root
    return TrialTally(rest, root) if rest < root else TrialTally(root, rest - root)
