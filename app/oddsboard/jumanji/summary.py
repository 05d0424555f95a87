"""A Jumanji position in a few words, for a terminal."""

from collections.abc import Sequence

from oddsboard.engine.text import Text
from oddsboard.jumanji.state import JumanjiState

ON_THE_WAY = Text("step {step}, {left} to go", "{step}칸째, {left}칸 남음")
BLOCKED = Text("{place}, behind the rhino", "{place}, 코뿔소에 막힘")
DOOM = Text("Doom", "파멸")
FILLED = Text("{filled} of {slots}", "{slots}칸 중 {filled}칸")


def seat_at_a_glance(known: JumanjiState, seat: int) -> Text:
    place = ON_THE_WAY(step=known.positions[seat], left=known.steps_left(seat))
    return BLOCKED(place=place) if known.blocked == seat else place


def table_at_a_glance(known: JumanjiState) -> Sequence[tuple[Text, Text]]:
    return [(DOOM, FILLED(filled=len(known.doom), slots=known.table.edition.doom_slots))]
