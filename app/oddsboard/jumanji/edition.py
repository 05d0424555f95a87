"""The board, cards and timer that the rulebook leaves open. docs/editions.md lists the keys."""

from __future__ import annotations

from dataclasses import dataclass

from oddsboard.engine.fields import Fields
from oddsboard.engine.text import Text
from oddsboard.jumanji import words

ROPE = Text("rope", "밧줄")
TORCH = Text("torch", "횃불")
MACHETE = Text("machete", "정글 칼")
COMPASS = Text("compass", "나침반")
RAFT = Text("raft", "뗏목")
DRUM = Text("drum", "북")
KEY = Text("key", "열쇠")
SIZE_EVEN = Text(
    "must be odd, so that there is a centre, not {size}.",
    "가운데 칸이 있도록 홀수여야 합니다. 받은 값: {size}",
)
TOO_FEW_CARDS = Text(
    "there must be more cards ({cards}) than doom_slots ({slots}).",
    "카드({cards}장)가 doom_slots({slots}칸)보다 많아야 합니다.",
)
BAD_LETTER = Text(
    'step {step} is "{letter}", and must be one of {letters}.',
    '{step}번째 글자가 "{letter}"입니다. {letters} 중 하나여야 합니다.',
)
ROUTE_PASSES_CENTRE = Text(
    "step {step} enters the centre, which only the last step may do.",
    "{step}번째 걸음이 가운데에 들어갑니다. 마지막 걸음만 들어갈 수 있습니다.",
)
ROUTE_LEAVES_BOARD = Text("step {step} leaves the board.", "{step}번째 걸음이 게임판을 벗어납니다.")
ROUTE_REPEATS = Text("step {step} visits a cell twice.", "{step}번째 걸음이 같은 칸을 다시 지납니다.")
ROUTE_TOUCHES_CORNER = Text(
    "step {step} touches another corner.", "{step}번째 걸음이 다른 귀퉁이에 닿습니다."
)
ROUTE_MISSES_CENTRE = Text(
    "the last step must enter the centre of a board of size {size}.",
    "마지막 걸음이 크기(size) {size}인 게임판의 가운데에 들어가야 합니다.",
)
SPACES_LENGTH = Text(
    "must have one letter for each step of the route before the centre: {wanted}, not {count}.",
    "가운데에 닿기 전의 걸음(route)마다 한 글자씩 {wanted}자여야 하는데 {count}자입니다.",
)
CROSSING_DISAGREES = Text(
    "steps {first} and {second} are one space, where paths cross, so they must be of one kind.",
    "{first}번째와 {second}번째 걸음은 길이 만나는 같은 칸이므로 종류가 같아야 합니다.",
)

KINDS = BLANK, CURSE, JUNGLE, RHINO = ".", "F", "J", "R"
START, CENTRE = "S", "C"
ITEMS = 7
FACES = ITEMS + 1
HOURGLASS = FACES
LARGEST_BOARD = 31
LATER_KEYS = {"title": "", "items": {}, "change_spaces": {}, "pathfinder": False}
ITEM_NAMES = (ROPE, TORCH, MACHETE, COMPASS, RAFT, DRUM, KEY)

_COMPASS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}

Cell = tuple[int, int]
"""Row and column, from the top left."""


@dataclass(frozen=True)
class Card:
    number: int
    item: int
    text: Text


@dataclass(frozen=True)
class Edition:
    title: Text
    items: tuple[Text, ...]
    """What the faces of the adventure die are called, from face 1."""
    size: int
    route: str
    paths: tuple[tuple[Cell, ...], ...]
    """For each corner, clockwise from the top left: every cell from the start to the centre."""
    spaces: str
    """The kind of space at each step of a path, the start and the centre included."""
    doom_slots: int
    doom_start: int
    joker: bool
    pathfinder: bool
    timer_seconds: float
    rolls: int
    cards: tuple[Card, ...]

    @property
    def centre(self) -> int:
        """The number of steps in a path."""
        return len(self.spaces) - 1


def build_edition(fields: Fields) -> Edition:
    size = fields.whole("size", 3, LARGEST_BOARD)
    if size % 2 == 0:
        fields.refuse("size", SIZE_EVEN(size=size))
    route = fields.string("route", LARGEST_BOARD**2).upper()
    paths = _turned_four_ways(_walk_route(fields, route, size), size)
    doom_slots = fields.whole("doom_slots", 1, 100)
    cards = tuple(
        Card(card.whole("number", 1, 100), card.whole("item", 1, ITEMS), card.text("text", default=""))
        for card in fields.tables("cards", ("number", "item", "text"), range(1, 501))
    )
    if len(cards) <= doom_slots:
        fields.refuse("cards", TOO_FEW_CARDS(cards=len(cards), slots=doom_slots))
    title, renamed = fields.text("title"), fields.by_number("items", range(1, ITEMS + 1))
    names = (renamed.text(str(face), default="") for face in range(1, ITEMS + 1))
    return Edition(
        title=title if title.en.strip() else words.TITLE,
        items=tuple(
            name if name.en.strip() else usual for name, usual in zip(names, ITEM_NAMES, strict=True)
        ),
        size=size,
        route=route,
        paths=paths,
        spaces=_read_spaces(fields, paths),
        doom_slots=doom_slots,
        doom_start=fields.whole("doom_start", 0, doom_slots - 1),
        joker=fields.flag("joker"),
        pathfinder=fields.flag("pathfinder"),
        timer_seconds=fields.number("timer_seconds", 0.1, 600),
        rolls=fields.whole("rolls", 1, 100),
        cards=cards,
    )


def _walk_route(fields: Fields, route: str, size: int) -> list[Cell]:
    centre, edge = (size // 2, size // 2), size - 1
    path = [(0, 0)]
    for step, letter in enumerate(route, 1):
        if letter not in _COMPASS:
            fields.refuse("route", BAD_LETTER(step=step, letter=letter, letters="N, E, S, W"))
        row, column = cell = (path[-1][0] + _COMPASS[letter][0], path[-1][1] + _COMPASS[letter][1])
        if path[-1] == centre:
            fields.refuse("route", ROUTE_PASSES_CENTRE(step=step - 1))
        if not (0 <= row <= edge and 0 <= column <= edge):
            fields.refuse("route", ROUTE_LEAVES_BOARD(step=step))
        if cell in path:
            fields.refuse("route", ROUTE_REPEATS(step=step))
        if row in (0, edge) and column in (0, edge):
            fields.refuse("route", ROUTE_TOUCHES_CORNER(step=step))
        path.append(cell)
    if path[-1] != centre:
        fields.refuse("route", ROUTE_MISSES_CENTRE(size=size))
    return path


def _turned_four_ways(path: list[Cell], size: int) -> tuple[tuple[Cell, ...], ...]:
    paths = [tuple(path)]
    while len(paths) < 4:
        paths.append(tuple((column, size - 1 - row) for row, column in paths[-1]))
    return tuple(paths)


def _read_spaces(fields: Fields, paths: tuple[tuple[Cell, ...], ...]) -> str:
    between = fields.string("spaces", LARGEST_BOARD**2).upper()
    if len(between) != len(paths[0]) - 2:
        fields.refuse("spaces", SPACES_LENGTH(wanted=len(paths[0]) - 2, count=len(between)))
    changes = fields.by_number("change_spaces", range(1, len(between) + 1))
    kinds = [*between]
    for name in changes.data:
        kind = changes.string(name, 1).upper()
        if kind not in KINDS:
            changes.refuse(name, BAD_LETTER(step=name, letter=kind, letters='".", F, J, R'))
        crossed = {path[int(name)] for path in paths}
        kinds = [kind if cell in crossed else was for was, cell in zip(kinds, paths[0][1:], strict=False)]
    between = "".join(kinds)
    first_step_on: dict[Cell, int] = {}
    for step, kind in enumerate(between, 1):
        if kind not in KINDS:
            fields.refuse("spaces", BAD_LETTER(step=step, letter=kind, letters='".", F, J, R'))
        for path in paths:
            other = first_step_on.setdefault(path[step], step)
            if between[other - 1] != kind:
                fields.refuse("spaces", CROSSING_DISAGREES(first=other, second=step))
    return START + between + CENTRE
