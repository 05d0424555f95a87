"""Three ways to roll from 1 to 8 where there are only six-sided dice: a paper die, a spinner and coins."""

from __future__ import annotations

from cmath import pi, rect
from collections import Counter
from itertools import product

from oddsboard.classroom import words
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import back_link
from oddsboard.classroom.sheets.page import PrintPage, sheet
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

DIE_TITLE = Text("An eight-sided die", "8면 주사위")
DIE_HOW = Text(
    "Cut along the solid line and fold along the dotted ones, numbers outwards. Glue each hatched tab under the edge that it meets. Thick paper works best. Read the face on top.",
    "실선을 따라 오리고, 숫자가 바깥으로 오게 점선을 접으세요. 빗금 친 날개에 풀칠해 만나는 모서리 안쪽에 붙입니다. 두꺼운 종이가 좋습니다. 맨 위에 온 면을 읽으세요.",
)
DIE_FAIRNESS = Text(
    "Glue and tape can load a paper die. The lesson “Is this die loaded?” tests yours.",
    "풀이나 테이프 때문에 종이 주사위가 한쪽으로 치우칠 수 있습니다. ‘이 주사위는 조작되었을까?’ 수업에서 확인해 보세요.",
)
DIE_PICTURE = Text("The net of an octahedron, with faces 1 to 8", "1부터 8까지 적힌 정팔면체의 전개도")
SPINNER_TITLE = Text("A spinner", "돌림판")
SPINNER_HOW = Text(
    "Hold a paper clip on the centre with a pencil point, and flick it. If it stops on a line, spin again.",
    "클립을 가운데에 놓고 연필 끝으로 누른 채 튕기세요. 선 위에 멈추면 다시 돌립니다.",
)
SPINNER_PICTURE = Text(
    "A circle in eight equal parts, numbered 1 to 8", "1부터 8까지 똑같이 여덟 칸으로 나눈 원"
)
COINS_TITLE = Text("Three coins", "동전 세 개")
COINS_HOW = Text(
    "Toss one coin three times, or three coins that you can tell apart. The order matters.",
    "동전 하나를 세 번 던지거나, 서로 구별되는 동전 세 개를 던지세요. 순서가 중요합니다.",
)
COIN = Text("Coin {n}", "동전 {n}")
HEADS = Text("Heads", "앞면")
TAILS = Text("Tails", "뒷면")
NUMBER = Text("Number", "주사위 눈")
AS_ADVENTURE_DIE = Text(
    "As an adventure die: 1 is the item that you are looking for, and 8 is the hourglass.",
    "모험 주사위로 쓸 때는 1을 찾는 아이템으로, 8을 모래시계로 칩니다.",
)

Point = tuple[int, int]
"""On a lattice of triangles: half edges across, and rows down."""

NET: dict[int, tuple[Point, Point, Point]] = {
    1: ((0, 2), (2, 2), (1, 1)),
    3: ((1, 1), (2, 2), (3, 1)),
    5: ((2, 2), (4, 2), (3, 1)),
    8: ((3, 1), (4, 2), (5, 1)),
    6: ((4, 2), (6, 2), (5, 1)),
    4: ((5, 1), (6, 2), (7, 1)),
    2: ((3, 1), (5, 1), (4, 0)),
    7: ((2, 2), (3, 3), (4, 2)),
}
"""Each face's corners, anticlockwise on the page. Folded, opposite faces add up to 9."""
TABS: tuple[tuple[Point, Point], ...] = (
    ((1, 1), (0, 2)),
    ((0, 2), (2, 2)),
    ((3, 1), (1, 1)),
    ((4, 2), (6, 2)),
    ((7, 1), (5, 1)),
)
"""One edge of each pair that is glued."""
_EDGE = 100


def _at(point: Point) -> complex:
    return complex(point[0] * _EDGE / 2, point[1] * _EDGE * 3**0.5 / 2)


def _path(*points: complex) -> str:
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def _number(number: int, point: complex) -> Node:
    """A dot tells the 6 from a 9. An underline would not do: Korean type sets it above centred text."""
    return h("text", "6." if number == 6 else number, x=point.real, y=point.imag)


def _tab(start: Point, end: Point) -> list[Node]:
    a, b = _at(start), _at(end)
    along, out = b - a, (b - a) * 0.16j
    hatches = " ".join(_path(a + along * n / 10, a + along * (n + 1) / 10 + out) for n in range(1, 8))
    outline = _path(a, a + along * 0.2 + out, b - along * 0.2 + out, b)
    return [h("path", d=hatches, class_="hatch"), h("path", d=outline)]


def _net() -> Node:
    edges = Counter(frozenset((face[n - 1], face[n])) for face in NET.values() for n in range(3))
    edges.update(map(frozenset, TABS))
    lines = (
        h("path", d=_path(*map(_at, sorted(edge))), class_=[uses > 1 and "fold"])
        for edge, uses in edges.items()
    )
    numbers = (_number(number, sum(map(_at, face)) / 3) for number, face in NET.items())
    tabs = (_tab(*tab) for tab in TABS)
    return h(
        "svg",
        lines,
        tabs,
        numbers,
        viewBox="-16 -4 372 268",
        role="img",
        aria_label=DIE_PICTURE,
        class_="net",
    )


def _spinner() -> Node:
    spokes = (h("path", d=_path(0j, rect(100, n * pi / 4))) for n in range(8))
    numbers = (_number(n + 1, rect(72, (n - 1.5) * pi / 4)) for n in range(8))
    rings = h("circle", r=100), h("circle", r=3, class_="hub")
    return h(
        "svg",
        rings,
        spokes,
        numbers,
        viewBox="-102 -102 204 204",
        role="img",
        aria_label=SPINNER_PICTURE,
        class_="spinner",
    )


def coins() -> Node:
    head = h("tr", (h("th", label, scope="col") for label in (*(COIN(n=n) for n in (1, 2, 3)), NUMBER)))
    rows = (
        h(
            "tr",
            (h("td", "● " if side is HEADS else "○ ", side) for side in sides),
            h("th", number, scope="row"),
        )
        for number, sides in enumerate(product((HEADS, TAILS), repeat=3), 1)
    )
    return h("table", h("caption", COINS_HOW), h("thead", head), h("tbody", rows), class_="form coins")


def page(link: ClassLink) -> PrintPage:
    notes = (DIE_HOW, AS_ADVENTURE_DIE, DIE_FAIRNESS)
    die = sheet(h("h1", DIE_TITLE), (h("p", note) for note in notes), _net())
    others = sheet(h("h2", SPINNER_TITLE), h("p", SPINNER_HOW), _spinner(), h("h2", COINS_TITLE), coins())
    return PrintPage(back_link(words.LESSONS, link.href("lessons")), [die, others])
