"""The board, prices, cards and clock that the rulebook leaves open. docs/editions.md lists the keys."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from oddsboard.city import words
from oddsboard.city.currency import Currency, read_currency
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.text import Text

NOT_IN_NOTES = Text(
    "every amount must be a multiple of {note}, not {amount}.",
    "금액은 모두 {note}의 배수여야 합니다. 받은 값: {amount}",
)
NOT_FOUR_SIDES = Text(
    "four equal sides need a multiple of 4 spaces, not {count}.",
    "네 변의 길이가 같으려면 칸 수가 4의 배수여야 하는데 {count}칸입니다.",
)
CORNER_NEEDED = Text(
    'this corner must be "{corner}", not "{kind}".',
    '이 모서리는 "{corner}" 칸이어야 합니다. 받은 값: "{kind}"',
)
NOT_A_CORNER = Text(
    '"{kind}" belongs on its corner alone.', '"{kind}" 칸은 정해진 모서리에만 놓을 수 있습니다.'
)
KEY_NOT_FOR = Text('"{kind}" takes no such key.', '"{kind}"에는 쓰지 않는 항목입니다.')
NO_STEPS = Text(
    "a move needs at least one step, forwards or back.", "앞으로든 뒤로든 한 칸은 움직여야 합니다."
)

CORNERS = START, PRISON, WORKSHOP, HELICOPTER = "start", "prison", "workshop", "helicopter"
BETWEEN = LAND, EXCHANGE, POLICE, CHANCE, TAX, PANZER = (
    "land",
    "exchange",
    "police",
    "chance",
    "tax",
    "panzer",
)
TOP_LEVEL = 3
MOST_SEATS = 6
MOST_SPACES = 48
MOST_CARDS = 100
MOST_MONEY = 1_000_000_000
NOTE = 10
"""The smallest banknote."""
LATER_KEYS = {
    "title": "",
    "currency": "",
    "change_spaces": {},
    "dealt_lands": 0,
    "dealt_weapons": 0,
    "bullets_loaded": 0,
}

EFFECTS = {
    "gain": "amount",
    "pay": "amount",
    "collect_each": "amount",
    "pay_each": "amount",
    "move_to": "space",
    "move_by": "steps",
    "prison": None,
    "wanted": None,
    "draw_weapon": None,
    "lose_weapon": None,
    "take_part": None,
    "free_upgrade": None,
}
"""What a chance card can do, and the key that holds its number."""

_LAND_KEYS = ("name", "price", "upgrades", "tolls")
_SPACE_KEYS = ("kind", *_LAND_KEYS)
_NUMBER_KEYS = ("amount", "space", "steps")


@dataclass(frozen=True)
class Space:
    """The tuples go by level, from 0 for free land. They are empty for a space that is not land."""

    kind: str
    name: Text
    costs: tuple[int, ...] = ()
    """What the next level costs: the price, and then each upgrade."""
    tolls: tuple[int, ...] = ()
    values: tuple[int, ...] = ()
    """C10: price plus upgrades."""


@dataclass(frozen=True)
class Weapon:
    name: Text
    damage: int
    kind: int | None
    """Its class, as a place in `Edition.classes`."""


@dataclass(frozen=True)
class Part:
    name: Text
    damage: int
    fits: int


@dataclass(frozen=True)
class Card:
    effect: str
    number: int
    """The amount, space or steps that the effect takes, or 0."""
    text: Text


@dataclass(frozen=True, eq=False)
class Edition:
    title: Text
    currency: Currency
    spaces: tuple[Space, ...]
    classes: tuple[Text, ...]
    weapons: tuple[Weapon, ...]
    """The knives, and then the cards of the weapon pile."""
    knives: int
    parts: tuple[Part, ...]
    cards: tuple[Card, ...]
    cash: int
    salary: int
    tax: int
    bounty: int
    fine: int
    wanted_turns: int
    prison_turns: int
    bullets: int
    hand_limit: int
    duel_limit: int
    duel_penalty: int
    land_pays_fines: bool
    land_prices: int
    """The percentage of the listed prices that `spaces` charge."""
    dealt_lands: int
    dealt_weapons: int
    bullets_loaded: int
    minutes: int
    seconds_per_turn: int

    @property
    def turns(self) -> int:
        """C26: the number of turns after which the counted clock has run out."""
        return ceil(self.minutes * 60 / self.seconds_per_turn)

    def where(self, kind: str) -> tuple[int, ...]:
        """The spaces of one kind, clockwise."""
        return tuple(number for number, space in enumerate(self.spaces) if space.kind == kind)


def build_edition(fields: Fields) -> Edition:
    land_prices = fields.whole("land_prices", 10, 1000)
    spaces = _read_spaces(fields, land_prices)
    classes = _read_classes(fields)
    ids = list(classes)
    knives = _read_weapons(fields, "knives", ids, MOST_SEATS)
    bullets = fields.whole("bullets", 1, 5)
    title = fields.text("title")
    return Edition(
        title=title if title.en.strip() else words.TITLE,
        currency=read_currency(fields),
        spaces=spaces,
        classes=tuple(classes.values()),
        weapons=knives + _read_weapons(fields, "weapons", ids, 0),
        knives=len(knives),
        parts=tuple(
            Part(part.text("name"), part.whole("damage", 1, 99), ids.index(part.choice("class", ids)))
            for part in fields.tables("parts", ("name", "damage", "class"), range(MOST_CARDS + 1))
        ),
        cards=_read_cards(fields, spaces),
        cash=money(fields, "cash"),
        salary=money(fields, "salary"),
        tax=money(fields, "tax"),
        bounty=money(fields, "bounty"),
        fine=money(fields, "fine"),
        wanted_turns=fields.whole("wanted_turns", 1, 9),
        prison_turns=fields.whole("prison_turns", 1, 9),
        bullets=bullets,
        hand_limit=fields.whole("hand_limit", 1, 5),
        duel_limit=fields.whole("duel_limit", 1, 5),
        duel_penalty=fields.whole("duel_penalty", 1, 10),
        land_pays_fines=fields.flag("land_pays_fines"),
        land_prices=land_prices,
        dealt_lands=fields.whole("dealt_lands", 0, MOST_SPACES),
        dealt_weapons=fields.whole("dealt_weapons", 0, MOST_CARDS),
        bullets_loaded=fields.whole("bullets_loaded", 0, bullets),
        minutes=fields.whole("minutes", 1, 600),
        seconds_per_turn=fields.whole("seconds_per_turn", 1, 600),
    )


def money(fields: Fields, key: str) -> int:
    return _in_notes(fields, key, fields.whole(key, 0, MOST_MONEY))


def amounts(fields: Fields, key: str, count: int) -> list[int]:
    given = fields.wholes(key, 0, MOST_MONEY, exactly(count))
    return [_in_notes(fields, key, amount) for amount in given]


def _in_notes(fields: Fields, key: str, amount: int) -> int:
    if amount % NOTE:
        fields.refuse(key, NOT_IN_NOTES(note=NOTE, amount=amount))
    return amount


def _read_spaces(fields: Fields, percent: int) -> tuple[Space, ...]:
    given = fields.tables("spaces", _SPACE_KEYS, range(8, MOST_SPACES + 1))
    if len(given) % 4:
        fields.refuse("spaces", NOT_FOUR_SIDES(count=len(given)))
    changes = fields.by_number("change_spaces", range(len(given)))
    for name in changes.data:
        given[int(name)] = _changed(given[int(name)], changes.table(name, _SPACE_KEYS))
    side = len(given) // 4
    return tuple(
        _read_space(space, None if n % side else CORNERS[n // side], percent) for n, space in enumerate(given)
    )


def _changed(space: Fields, change: Fields) -> Fields:
    """A space keeps the keys that a change leaves out, unless it becomes another kind."""
    kind = space.choice("kind", CORNERS + BETWEEN)
    kept = space.data if change.choice("kind", CORNERS + BETWEEN, default=kind) == kind else {}
    return Fields(kept | change.data, _SPACE_KEYS, change.path)


def _read_space(space: Fields, corner: str | None, percent: int) -> Space:
    kind = space.choice("kind", CORNERS + BETWEEN)
    if corner and kind != corner:
        space.refuse("kind", CORNER_NEEDED(corner=corner, kind=kind))
    if not corner and kind in CORNERS:
        space.refuse("kind", NOT_A_CORNER(kind=kind))
    if kind != LAND:
        _refuse_others(space, _LAND_KEYS[1:], kind)
        return Space(kind, space.text("name") if "name" in space else words.SPACES[kind])
    listed = (money(space, "price"), *amounts(space, "upgrades", TOP_LEVEL - 1))
    costs = tuple(cost * percent // (100 * NOTE) * NOTE for cost in listed)
    values = tuple(sum(costs[:level]) for level in range(TOP_LEVEL + 1))
    return Space(kind, space.text("name"), costs, (0, *amounts(space, "tolls", TOP_LEVEL)), values)


def _refuse_others(fields: Fields, keys: tuple[str, ...], kind: str) -> None:
    for key in keys:
        if key in fields:
            fields.refuse(key, KEY_NOT_FOR(kind=kind))


def _read_classes(fields: Fields) -> dict[str, Text]:
    classes: dict[str, Text] = {}
    for entry in fields.tables("classes", ("id", "name"), range(13)):
        name = entry.string("id", 40).strip().lower()
        if name in classes:
            entry.refuse("id", words.NAMED_TWICE(what=name))
        classes[name] = entry.text("name", default=name)
    return classes


def _read_weapons(fields: Fields, key: str, ids: list[str], fewest: int) -> tuple[Weapon, ...]:
    return tuple(
        Weapon(
            weapon.text("name"),
            weapon.whole("damage", 0, 99),
            ids.index(weapon.choice("class", ids)) if "class" in weapon else None,
        )
        for weapon in fields.tables(key, ("name", "damage", "class"), range(fewest, MOST_CARDS + 1))
    )


def _read_cards(fields: Fields, spaces: tuple[Space, ...]) -> tuple[Card, ...]:
    fewest = int(any(space.kind == CHANCE for space in spaces))
    given = fields.tables("cards", ("effect", "text", *_NUMBER_KEYS), range(fewest, MOST_CARDS + 1))
    return tuple(_read_card(card, len(spaces) - 1) for card in given)


def _read_card(card: Fields, last_space: int) -> Card:
    effect = card.choice("effect", EFFECTS)
    key, number = EFFECTS[effect], 0
    _refuse_others(card, tuple(other for other in _NUMBER_KEYS if other != key), effect)
    if key == "amount":
        number = money(card, key)
    elif key == "space":
        number = card.whole(key, 0, last_space)
    elif key == "steps" and not (number := card.whole(key, -last_space, last_space)):
        card.refuse(key, NO_STEPS)
    return Card(effect, number, card.text("text", default=""))
