"""The luck meter, which is a part of the review: each player's dice against what fair dice bring."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.engine.text import Text
from oddsboard.odds.figures import fixed, nearest
from oddsboard.odds.review.luck import Luck, Reading
from oddsboard.odds.spec import Gauge
from oddsboard.screen.odds.pictures import seat_label
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import seat_style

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
LUCK_KEY = Text(
    "The dot is what happened, the line is what was expected, and the band is ordinary luck.",
    "점은 실제 기록, 세로선은 기댓값, 띠는 평범한 운의 범위예요.",
)
LUCK_HELP = Text(
    "The bands are counted from the dice, not sampled. With several players, one is bound to look unlucky, so they "
    "are wide enough that fair dice keep the whole table inside them in at least 19 games of 20.",
    "띠는 모의실험이 아니라 경우의 수로 계산했어요. 여럿을 견주면 누군가는 꼭 운이 나빠 보이므로, 공정한 주사위라면 "
    "스무 판에 열아홉 판 이상은 모두가 띠 안에 들도록 넉넉히 잡았어요.",
)
NOTHING_YET = Text("Nothing yet", "아직 없음")
LUCKIER = Text("luckier than {games} {games:game|games} in 10", "10판 중 {games}판보다 운이 좋음")
UNLUCKIER = Text("unluckier than {games} games in 10", "10판 중 {games}판보다 운이 나쁨")
READING = Text("{reading}. Ordinary: {low} to {high}.", "{reading}. 평범한 범위: {low}~{high}")

RAREST_SAID = 1_000_000


def luck_meter(luck: Luck, names: Sequence[Text]) -> list[Node]:
    meters = (
        h(
            "section",
            h("h4", gauge.title),
            h("ul", (_meter(luck, names, gauge, *pair) for pair in enumerate(readings))),
            class_="meters",
        )
        for gauge, readings in zip(luck.gauges, luck.readings, strict=True)
    )
    return [h("p", _verdict(luck, names)), *meters, h("p", LUCK_KEY, " ", LUCK_HELP, class_="muted")]


def _verdict(luck: Luck, names: Sequence[Text]) -> Text:
    if (strangest := luck.strangest()) is None:
        return ALL_ORDINARY
    gauge, seat, reading = strangest
    games = min(int(1 / luck.rarity(reading)), RAREST_SAID)
    way = HIGH if reading.total > reading.expected else LOW
    return UNUSUAL(name=names[seat], way=way, gauge=gauge.title, games=games)


def _meter(luck: Luck, names: Sequence[Text], gauge: Gauge, seat: int, reading: Reading) -> Node:
    name = seat_label(seat, names)
    if not reading.count:
        return h("li", name, h("small", NOTHING_YET))
    low, high = reading.ordinary(luck.tail)
    expected = reading.expected
    reach = 1.25 * max(abs(value - expected) for value in (low, high, reading.total)) or 1
    places = {"low": low, "high": high, "chance": reading.total}
    style = ";".join(f"--{end}:{0.5 + (value - expected) / reach / 2:.1%}" for end, value in places.items())
    unusual = luck.is_unusual(reading)
    told = gauge.reading(count=reading.count, total=reading.total, expected=fixed(expected))
    return h(
        "li",
        name,
        h("span", luck_rank(reading.rank(gauge)), class_=["tag", unusual and "unusual"]),
        h("span", h("i"), class_="meter", style=style, aria_hidden=True),
        h("small", READING(reading=told, low=low, high=high)),
        style=seat_style(seat),
    )


def luck_rank(rank: float) -> Text:
    """A share of fair games that are less lucky, in words that never say "all".

    >>> str(luck_rank(0.02)), str(luck_rank(0.74))
    ('unluckier than 9 games in 10', 'luckier than 7 games in 10')
    """
    sentence, share = (LUCKIER, rank) if rank >= 0.45 else (UNLUCKIER, 1 - rank)
    return sentence(games=min(nearest(10 * share), 9))
