"""A City position in a few words, for a terminal."""

from collections.abc import Sequence

from oddsboard.city.state import CityState
from oddsboard.engine.text import Text

STANDING = Text(
    "${cash:,}, {lands} {lands:land|lands}, {weapons} {weapons:weapon|weapons}, on {space}",
    "${cash:,}, 땅 {lands}곳, 무기 {weapons}개, 위치 {space}",
)
IN_PRISON = Text("{standing}, locked up", "{standing}, 수감 중")
WANTED = Text("{standing}, wanted", "{standing}, 수배 중")
BANKRUPT = Text("bankrupt", "파산")
CLOCK = Text("Clock", "시계")
TURNS_LEFT = Text("{count} {count:turn|turns} left", "{count}차례 남음")
REAL_TIME = Text("real time", "실제 시간")


def seat_at_a_glance(known: CityState, seat: int) -> Text:
    if seat in known.out:
        return BANKRUPT
    standing = STANDING(
        cash=known.cash[seat],
        lands=len(known.lands(seat)),
        weapons=len(known.hands[seat]),
        space=known.table.spaces[known.places[seat]].name,
    )
    standing = IN_PRISON(standing=standing) if known.prison[seat] else standing
    return WANTED(standing=standing) if known.wanted[seat] else standing


def table_at_a_glance(known: CityState) -> Sequence[tuple[Text, Text]]:
    return [(CLOCK, REAL_TIME if known.turns_left is None else TURNS_LEFT(count=known.turns_left))]
