"""Set up a position by keyword, and check that it makes sense. docs/editions.md lists the keywords."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddsboard.city import words
from oddsboard.city.edition import LAND, PANZER, TOP_LEVEL, amounts
from oddsboard.city.rules.start import deal_hands, deal_lands
from oddsboard.city.state import HIDDEN, OFF_BOARD
from oddsboard.city.state import CityState as State
from oddsboard.city.weapons import Cards
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.state import TURN_LIMIT
from oddsboard.engine.text import Text

OUT_BUT_PLAYING = Text(
    "seat {seat} is bankrupt, so it can have no cards, no land and no turn.",
    "{seat}번 자리는 파산했으므로 카드도 땅도 차례도 가질 수 없습니다.",
)
NOT_AT_PRISON = Text(
    "seat {seat} is locked up, so its place must be {space}.",
    "{seat}번 자리는 갇혀 있으므로 위치(places)가 {space}번 칸이어야 합니다.",
)
BAD_LAND = Text(
    "must be a land ({lands}), a seat from 0 to {last}, and a level from 1 to 3.",
    "땅({lands}), 0~{last}번 자리, 1~3단계를 차례로 적어야 합니다.",
)
NOT_HELD = Text("card {card} is in nobody's hand.", "{card}번 카드는 아무도 갖고 있지 않습니다.")
ONE_KNIFE = Text(
    "the hand of seat {seat} must hold exactly one knife (cards 0 to {last}).",
    "{seat}번 자리는 나이프(0~{last}번 카드)를 꼭 한 장 가져야 합니다.",
)

_KEYWORDS = (
    *("places", "cash", "prison", "wanted", "hands", "parts"),
    *("lands", "bullets", "known", "discards", "out", "current", "turns"),
)


def arrange(state: State, position: Mapping[str, Any]) -> None:
    """Change a first state into the position that these keywords describe.

    places, cash, prison, wanted, hands, parts: one entry for each seat. lands: (space, owner, level) for each.
    bullets: one number for each Panzer. known: cards in hands that the table has seen. discards: chance cards
    already drawn. out: bankrupt seats. current: whose turn it is. turns: how many have been played.
    """
    fields = Fields(position, _KEYWORDS)
    _seat(state, fields)
    _build(state, fields)
    _arm(state, fields)
    cards = state.table.edition.cards
    discards = _numbers(fields, "discards", len(cards))
    state.deck = tuple(card for card in state.deck if card not in discards)
    state.turns = fields.whole("turns", 0, min(state.last_turn or TURN_LIMIT, TURN_LIMIT) - 1, default=0)
    for seat in state.out:
        if state.hands[seat] or state.parts[seat] or state.lands(seat) or seat == state.current:
            fields.refuse("out", OUT_BUT_PLAYING(seat=seat))
        state.places[seat] = OFF_BOARD
        state.cash[seat] = state.prison[seat] = state.wanted[seat] = 0
    if "lands" in fields:
        deal_hands(state)
    else:
        deal_lands(state)


def _seat(state: State, fields: Fields) -> None:
    table, each = state.table, exactly(state.seats)
    state.places = fields.wholes("places", 0, table.size - 1, each, state.places)
    state.prison = fields.wholes("prison", 0, table.edition.prison_turns, each, state.prison)
    state.wanted = fields.wholes("wanted", 0, table.edition.wanted_turns, each, state.wanted)
    state.current = fields.whole("current", 0, state.seats - 1, default=0)
    state.out = _numbers(fields, "out", state.seats, most=state.seats - 2)
    if "cash" in fields:
        state.cash = amounts(fields, "cash", state.seats)
    for seat, turns in enumerate(state.prison):
        if turns and state.places[seat] != table.prison:
            fields.refuse("prison", NOT_AT_PRISON(seat=seat, space=table.prison))


def _build(state: State, fields: Fields) -> None:
    table = state.table
    for row in _rows(fields, "lands", range(table.size + 1)):
        (key,) = row.data
        space, owner, level = row.wholes(key, 0, table.size - 1, exactly(3))
        if table.spaces[space].kind != LAND or owner >= state.seats or not 1 <= level <= TOP_LEVEL:
            row.refuse(key, BAD_LAND(lands=", ".join(map(str, table.lands)), last=state.seats - 1))
        if state.levels[space]:
            row.refuse(key, words.NAMED_TWICE(what=space))
        state.owners[space], state.levels[space] = owner, level
    panzers = table.edition.where(PANZER)
    usual = [table.edition.bullets_loaded] * len(panzers)
    loaded = fields.wholes("bullets", 0, table.edition.bullets, exactly(len(panzers)), usual)
    for space, bullets in zip(panzers, loaded, strict=True):
        state.bullets[space] = bullets


def _arm(state: State, fields: Fields) -> None:
    """Hand out the weapons and the parts. An empty hand is dealt as usual."""
    edition = state.table.edition
    state.hands = _by_seat(state, fields, "hands", len(edition.weapons), edition.hand_limit)
    state.parts = _by_seat(state, fields, "parts", len(edition.parts), len(edition.parts))
    held, taken = set().union(*state.hands), set().union(*state.parts)
    state.pile = tuple(card for card in state.pile if card not in held)
    state.open_parts = tuple(part for part in state.open_parts if part not in taken)
    known = _numbers(fields, "known", len(edition.weapons))
    for card in set(known) - held:
        fields.refuse("known", NOT_HELD(card=card))
    for seat, hand in enumerate(state.hands):
        if hand and sum(card < edition.knives for card in hand) != 1:
            fields.refuse("hands", ONE_KNIFE(seat=seat, last=edition.knives - 1))
        faces = [card if card in known else HIDDEN for card in hand]
        state.known[seat] = (*faces[:1], *sorted(faces[1:], key=lambda card: card == HIDDEN))


def _rows(fields: Fields, key: str, count: range) -> list[Fields]:
    """Each list in a list of lists, as a table of one key, so that errors name the row."""
    rows = enumerate(fields.items(key, count, []) if key in fields else [], 1)
    return [Fields({f"{key} #{n}": row}, [f"{key} #{n}"]) for n, row in rows]


def _by_seat(state: State, fields: Fields, key: str, size: int, most: int) -> list[Cards]:
    rows = _rows(fields, key, exactly(state.seats))
    held = [tuple(sorted(_numbers(row, next(iter(row.data)), size, most))) for row in rows]
    _once_each(fields, key, [card for cards in held for card in cards])
    return held or [()] * state.seats


def _numbers(fields: Fields, key: str, size: int, most: int | None = None) -> Cards:
    numbers = fields.wholes(key, 0, size - 1, range((size if most is None else most) + 1), [])
    _once_each(fields, key, numbers)
    return tuple(numbers)


def _once_each(fields: Fields, key: str, numbers: Sequence[int]) -> None:
    for place, number in enumerate(numbers):
        if number in numbers[:place]:
            fields.refuse(key, words.NAMED_TWICE(what=number))
