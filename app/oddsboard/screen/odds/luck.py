"""The luck meter, which is a part of the review: each player's dice against what fair dice bring."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.engine.text import Text
from oddsboard.odds.review.luck import Luck
from oddsboard.screen.odds.pictures import seat_label
from oddsboard_widgets.bars import bars
from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import fixed, percent
from oddsboard_widgets.html import Node, h

ALL_ORDINARY = Text(
    "Everyone's dice are within ordinary luck: fair dice do this all the time.",
    "모두의 주사위가 평범한 운의 범위 안에 있어요. 공정한 주사위에서 흔히 있는 일이에요.",
)
UNUSUAL = Text(
    "{name} is unusually {way} on “{gauge}”: fair dice give someone at the table luck this strange in at most "
    "1 game in {games:,}.",
    "{name}의 ‘{gauge}’ 기록이 유난히 {way}. "
    "공정한 주사위로 누군가에게 이런 운이 오는 일은 많아야 {games:,}판에 한 번이에요.",
)
HIGH, LOW = Text("high", "높아요"), Text("low", "낮아요")
LUCK_METER = Text("Luck meter", "운 측정기")
LUCK_HELP = Text(
    "Each bar is the share of games with fair dice that have less luck than this. It is counted, not sampled. With "
    "several players one is bound to look unlucky, so only what is rare for the whole table is called unusual.",
    "막대는 공정한 주사위로 한 게임 가운데 이보다 운이 나쁜 게임의 비율이에요. 모의실험이 아니라 경우의 수로 계산했어요. "
    "여럿을 견주면 누군가는 꼭 운이 나빠 보이므로, 모두를 통틀어 드문 일만 유난하다고 해요.",
)

RAREST_SAID = 1_000_000


def luck_meter(luck: Luck, names: Sequence[Text]) -> list[Node]:
    parts = [h("h3", LUCK_METER), h("p", _verdict(luck, names))]
    for gauge, readings in zip(luck.gauges, luck.readings, strict=True):
        rows = []
        for seat, read in enumerate(readings):
            told = gauge.reading(count=read.count, total=read.total, expected=fixed(read.expected))
            rank = Chance(read.rank(gauge), percent(read.rank(gauge), 0), seat=seat)
            rows += [((seat_label(seat, names), h("small", told)), rank)] if read.count else []
        parts += [bars(rows, gauge.title, longest=1)] if rows else []
    return [*parts, h("p", LUCK_HELP, class_="muted")]


def _verdict(luck: Luck, names: Sequence[Text]) -> Text:
    if (strangest := luck.strangest()) is None:
        return ALL_ORDINARY
    gauge, seat, reading = strangest
    games = min(int(1 / luck.rarity(reading)), RAREST_SAID)
    way = HIGH if reading.total > reading.expected else LOW
    return UNUSUAL(name=names[seat], way=way, gauge=gauge.title, games=games)
