"""What an edition's money is called."""

from __future__ import annotations

from dataclasses import dataclass

from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text

BAD_CURRENCY = Text(
    'must have at most {longest} characters, and one {number} where the number goes, as in "{number} won".',
    '{longest}자 이하여야 하고, 수가 들어갈 자리에 {number} 표시를 한 번만 씁니다. 예: "{number}원"',
)

NUMBER = "{}"
LONGEST = 8
"""Beside its number, which a space of the board must hold too."""


@dataclass(frozen=True)
class Currency:
    """Two patterns, in which `NUMBER` marks where the number goes.

    >>> DOLLARS.written(-1200).ko, DOLLARS.spoken(1200).ko
    ('−$1,200', '1,200달러')
    """

    on_labels: Text
    in_sentences: Text

    def written(self, amount: int) -> Text:
        """For a button, a card or a table."""
        return _filled(self.on_labels, amount)

    def spoken(self, amount: int) -> Text:
        """For a sentence, where a Korean particle may follow it."""
        return _filled(self.in_sentences, amount)


DOLLARS = Currency(Text("${}", "${}"), Text("${}", "{}달러"))


def _filled(pattern: Text, amount: int) -> Text:
    sign, number = "−" if amount < 0 else "", f"{abs(amount):,}"
    return Text(sign + pattern.en.replace(NUMBER, number), sign + pattern.ko.replace(NUMBER, number))


def read_currency(fields: Fields) -> Currency:
    """The edition's currency. A sign with no `NUMBER` stands before the number."""
    given = fields.text("currency")
    if not given.en.strip():
        return DOLLARS
    en, ko = (side if NUMBER in side else side + NUMBER for side in (given.en, given.ko))
    if any(side.count(NUMBER) > 1 or len(side) > LONGEST + len(NUMBER) for side in (en, ko)):
        fields.refuse("currency", BAD_CURRENCY(longest=LONGEST, number=NUMBER))
    return Currency(Text(en, ko), Text(en, ko))
