"""What a designed game is played with: a die, some coins or a spinner."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import product

from oddsboard.classroom.design import words
from oddsboard.classroom.figures import Label
from oddsboard.classroom.tally import plain
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution

A_DIE = Text("a die with {count} faces", "{count}면 주사위")
SOME_COINS = Text("{count} {count:coin|coins}", "동전 {count}개")
A_SPINNER = Text("a spinner with sectors of {sizes}", "칸의 크기가 {sizes}인 돌림판")
BAD_DIE = Text(
    "A die has from 2 to {most} faces, not {value}.",
    "주사위의 면은 2개부터 {most}개까지입니다. 받은 값: {value}",
)
BAD_COINS = Text(
    "You can toss from 1 to {most} coins at once, not {value}.",
    "동전은 한 번에 1개부터 {most}개까지 던질 수 있습니다. 받은 값: {value}",
)
BAD_SPINNER = Text(
    "A spinner has from 2 to {most} sectors, each of a size from 1 to {largest}, such as 1 : 2 : 3. This is {value}.",
    "돌림판은 2칸부터 {most}칸까지이고, 칸의 크기는 1 : 2 : 3처럼 1부터 {largest}까지의 수로 적습니다. 받은 값: {value}",
)

MOST_FACES, MOST_COINS, MOST_SECTORS, LARGEST_SECTOR = 12, 3, 8, 12
USUAL_SIZES = {"die": "6", "coins": "1", "spinner": "1 2 3", "none": ""}
"""The kinds of device. Links keep their first letters."""


@dataclass(frozen=True)
class Device:
    kind: str
    sizes: tuple[int, ...] = ()
    """A die's faces, the number of coins, or the size of each of a spinner's sectors."""

    @classmethod
    def read(cls, kind: str, typed: str) -> Device:
        """A device from its sizes as they are typed. One that is too large or too small is refused with the limit."""
        parts = re.split(r"[\s,.:;]+" if kind == "spinner" else r"\s+", plain(typed[:200]).strip(" ,"))
        sizes = tuple(int(part) if re.fullmatch("[0-9]{1,9}", part) else 0 for part in parts)
        if kind == "die" and not (len(sizes) == 1 and 2 <= sizes[0] <= MOST_FACES):
            raise OddsboardError(BAD_DIE(most=MOST_FACES, value=brief(typed)))
        if kind == "coins" and not (len(sizes) == 1 and 1 <= sizes[0] <= MOST_COINS):
            raise OddsboardError(BAD_COINS(most=MOST_COINS, value=brief(typed)))
        fits = 2 <= len(sizes) <= MOST_SECTORS and all(1 <= size <= LARGEST_SECTOR for size in sizes)
        if kind == "spinner" and not fits:
            raise OddsboardError(BAD_SPINNER(most=MOST_SECTORS, largest=LARGEST_SECTOR, value=brief(typed)))
        return cls(kind, () if kind == "none" else sizes)

    @classmethod
    def from_code(cls, code: str) -> Device:
        for kind in USUAL_SIZES:
            if code.startswith(kind[0]):
                return cls.read(kind, code[1:])
        raise OddsboardError(words.BAD_LINK)

    @property
    def code(self) -> str:
        return self.kind[0] + ".".join(map(str, self.sizes))

    @property
    def weights(self) -> tuple[int, ...]:
        """How likely each outcome is, against the others."""
        if self.kind == "spinner":
            return self.sizes
        if self.kind == "none":
            return (1,)
        outcomes: int = 2 ** self.sizes[0] if self.kind == "coins" else self.sizes[0]
        return (1,) * outcomes

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def chances(self) -> Distribution[int]:
        """Each outcome's chance, by its place from 0."""
        return Distribution(dict(enumerate(self.weights)))

    def heads(self, place: int) -> tuple[bool, ...]:
        return list(product((True, False), repeat=self.sizes[0]))[place]

    def label(self, place: int) -> Label:
        if self.kind != "coins":
            return "" if self.kind == "none" else place + 1
        sides = [words.COIN_SIDES[head] for head in self.heads(place)]
        return Text("".join(side.en for side in sides), "".join(side.ko for side in sides))

    def number(self, place: int) -> int:
        """What an outcome is worth in a rule about numbers. For coins it is the number of heads."""
        return sum(self.heads(place)) if self.kind == "coins" else place + 1

    @property
    def name(self) -> Text:
        if self.kind == "spinner":
            return A_SPINNER(sizes=" : ".join(map(str, self.sizes)))
        return (A_DIE if self.kind == "die" else SOME_COINS)(count=sum(self.sizes))
