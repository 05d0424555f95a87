"""윷놀이 (Yut Nori), in which four sticks are the dice. Importing this file registers the game.

Two rules are simpler than at most tables: each throw is moved before the next, and there is no backward throw.
"""

from fractions import Fraction
from functools import cache
from math import comb

import oddsboard as ob
from oddsboard.kit import Action, Event, Roll, Space, State, Text, Track, Weighted, chance, decision, spec

STEPS = {"do": 1, "gae": 2, "geol": 3, "yut": 4, "mo": 5}
START, CENTRE, LAST, HOME = 0, 23, 20, 30
ROUND = [*range(21), HOME]
FIRST_CUT = [5, 21, 22, CENTRE, 24, 25, *range(15, 21), HOME]
SECOND_CUT = [10, 26, 27, CENTRE, 28, 29, LAST, HOME]


def ahead(space, steps):
    """A piece that rests on a corner or in the centre takes the short cut from there."""
    way = SECOND_CUT if space in SECOND_CUT[:6] else FIRST_CUT if space in FIRST_CUT[:6] else ROUND
    return way[min(way.index(space) + steps, len(way) - 1)]


class Enter(Action):
    """Bring a new piece on."""


class Move(Action):
    space: int  # an action with a `space` can also be made by tapping that space


class Threw(Event):
    seat: int
    throw: str
    steps: int


class Caught(Event):
    seat: int
    count: int


class YutState(State):
    pieces: list[list[int]]
    home: list[int]
    throw: str | None = None


def start(edition, seats):
    return YutState(seats, turn, pieces=[[START] * edition.pieces] * seats, home=[0] * seats)


@cache
def throws(flat_percent):
    """One to four sticks flat side up are do, gae, geol and yut. None is mo."""
    flat = Fraction(flat_percent, 100)
    flats = {name: steps % 5 for name, steps in STEPS.items()}
    return Weighted({name: comb(4, n) * flat**n * (1 - flat) ** (4 - n) for name, n in flats.items()})


@decision((Roll(),))
def turn(state, action):
    state.phase = sticks


@chance(lambda state: throws(state.edition.flat), dice=True)
def sticks(state, throw):
    state.tell(Threw, state.current, throw, STEPS[throw])
    state.throw, state.phase = throw, move


def moves(state):
    spaces = sorted(set(state.pieces[state.current]) - {HOME}, reverse=True)
    return [Enter() if space == START else Move(space) for space in spaces]


@decision(moves)
def move(state, action):
    seat, mine = state.current, state.pieces[state.current]
    space = getattr(action, "space", START)
    end = ahead(space, STEPS[state.throw])
    for piece in [mine.index(START)] if space == START else [n for n, at in enumerate(mine) if at == space]:
        mine[piece] = end
    caught = victims(state, end)
    for other, piece in caught:
        state.pieces[other][piece] = START
    if caught:
        state.tell(Caught, seat, len(caught))
    again, state.throw = caught or state.throw in ("yut", "mo"), None
    state.home[seat] = mine.count(HOME)
    if state.home[seat] == len(mine):
        state.finish((seat,), "home")
    else:
        state.pass_turn(seat if again else state.next_seat, turn)


def victims(state, space):
    return [
        (seat, piece)
        for seat, pieces in enumerate(state.pieces)
        for piece, at in enumerate(pieces)
        if at == space != HOME and seat != state.current
    ]


def steady(view, actions):
    """Catch if you can, then go home, then take a short cut, and else move the leading piece."""

    def worth(action):
        end = ahead(getattr(action, "space", START), STEPS[view.throw])
        return len(victims(view, end)), end == HOME, end in (5, 10, CENTRE)

    return max(actions, key=worth)


# The board: a sheet of paper on a straw mat, 600 wide and high.

INK, PAPER, RED, BLUE, GOLD = "#33241a", "#f7ecd2", "#b5312c", "#1f4e8c", "#e9b63c"
LINES = [ROUND, FIRST_CUT[:7], SECOND_CUT[:7]]


def spaces():
    """Round the square from the bottom right, then the two diagonals. Start and home lie between them."""
    side = [(6, 6 - 1.2 * n) for n in range(5)] + [(6 - 1.2 * n, 0) for n in range(5)]
    ring = side + [(6 - x, 6 - y) for x, y in side]
    first_cut, second_cut = [(6 - n, n) for n in range(1, 6)], [(n, n) for n in (1, 2, 4, 5)]
    points = [(4.9, 3), *ring[1:], ring[0], *first_cut, *second_cut, (3, 4.9)]
    looks = {
        **{corner: {"width": 66, "colour": BLUE} for corner in (5, 10, 15)},
        LAST: {"width": 66, "colour": RED},
        CENTRE: {"width": 92, "shape": "star", "colour": GOLD},
        START: {"width": 76, "height": 110, "shape": "square", "colour": "#dfe6c3"},
        HOME: {"width": 110, "height": 76, "shape": "square", "colour": "#f3d3b8"},
    }
    usual = {"width": 48, "colour": "#fffaf0"}
    return [Space(78 + 74 * x, 78 + 74 * y, **looks.get(n, usual)) for n, (x, y) in enumerate(points)]


def ground():
    halos = "".join(
        f'<circle cx="{x}" cy="{y}" r="{width / 2 + 3}"/>' for x, y, width, *_ in spaces()[1:HOME]
    )
    petals = "".join(f'<ellipse cy="-19" rx="11" ry="15" transform="rotate({72 * n})"/>' for n in range(5))
    blossom = f'<g fill="#e8a0a8" stroke="{RED}">{petals}</g><circle r="8" fill="{GOLD}"/>'
    return f"""
    <pattern id="straw" width="20" height="12" patternUnits="userSpaceOnUse">
      <rect width="20" height="12" fill="#a67c3d"/>
      <path d="M2 3h16M-8 9h16M12 9h16" stroke="#d8b56c" stroke-width="4.5" stroke-linecap="round"/>
    </pattern>
    <rect width="600" height="600" rx="18" fill="url(#straw)"/>
    <rect x="22" y="22" width="556" height="556" rx="6" fill="{PAPER}" stroke="{INK}" stroke-width="2"/>
    <rect x="30" y="30" width="540" height="540" fill="none" stroke="{RED}" stroke-width="2"/>
    <path d="M78 78H522V522H78ZL522 522M522 78L78 522" fill="none" stroke="{INK}" stroke-width="5"/>
    <g fill="{INK}">{halos}</g>
    <path d="M480 95l-14 29-15-15zM95 120l29 14-15 15zM510 486l12-18 12 18z" fill="{RED}"/>
    <text x="300" y="196" font-size="76" fill="{RED}">윷</text>
    <g transform="translate(168 300)">{blossom}</g>
    """


def pawn(seat):
    """A round token. What has no fill of its own gets the seat's colour."""
    return f"""
    <circle cy="4" r="21" fill="{INK}"/>
    <circle r="21" stroke="{INK}" stroke-width="2"/>
    <circle r="16" fill="none" stroke="#fff9" stroke-width="2"/>
    <text y="7" font-size="20" fill="{INK}">{seat + 1}</text>
    """


def fallen_sticks(flat):
    """Four sticks, of which so many show their pale, flat side. The round side is marked with crosses."""
    pale = f'<rect y="2" width="10" height="44" rx="4" fill="{PAPER}" stroke="{INK}"/>'
    crosses = "".join(f"M2.5 {y}l5 6m0-6l-5 6" for y in (9, 21, 33))
    dark = f'{pale.replace(PAPER, "#8a5426")}<path d="{crosses}" stroke="{PAPER}"/>'
    return "".join(
        f'<g transform="translate({1 + 12 * n})">{pale if n < flat else dark}</g>' for n in range(4)
    )


YutNori = ob.register(
    spec(
        "yut-nori",
        start,
        edition={"pieces": 4, "flat": 60},
        limits={"pieces": range(1, 5), "flat": range(1, 100)},
        steady=steady,
        board=Track(
            spaces(),
            pawns=lambda state, seat: state.pieces[seat],
            lines=LINES,
            ground=ground(),
            size=600,
            pawn=pawn,
            faces={name: fallen_sticks(steps % 5) for name, steps in STEPS.items()},
            names={START: Text("Start", "출발"), HOME: Text("Home", "도착")},
        ),
        title=Text("Yut Nori", "윷놀이"),
        about=Text(
            """Throw four sticks, and be the first to bring your {pieces} pieces round the board.

            A stick falls flat side up {flat} times in 100. One to four flat sides move a piece one to four
            spaces (do, gae, geol, yut), and none moves it five (mo). After yut or mo, throw again.

            A piece that stops on 5, 10 or the centre takes the short cut. Your pieces on one space move as one.

            Land on another player's pieces to send them back to the start, and throw again.""",
            """윷가락 네 개를 던져서 말 {pieces}개를 가장 먼저 한 바퀴 돌리면 이겨요.

            윷가락은 100번에 {flat}번꼴로 평평한 쪽이 위로 와요. 평평한 쪽이 하나부터 넷까지면 도, 개, 걸,
            윷으로 그 수만큼 가고, 하나도 없으면 모로 다섯 칸 가요. 윷이나 모가 나오면 한 번 더 던져요.

            5번, 10번 칸이나 가운데에 멈춘 말은 지름길로 가요. 한 칸에 모인 내 말은 업어서 함께 가요.

            다른 사람의 말이 있는 칸에 멈추면 그 말을 잡아 출발로 돌려보내고 한 번 더 던져요.""",
        ),
        words={
            "pieces": None,
            "throw": None,
            "home": Text("Home", "도착"),
            "Roll": Text("Throw", "던지기"),
            "Enter": Text("New piece", "새 말"),
            "Move": Text("Move from {space}", "{space}번 말 옮기기"),
            "turn": Text("{seat}, throw the sticks.", "{seat} 차례예요. 윷을 던져요."),
            "move": Text(
                "{seat}, which piece takes the {throw}?", "{seat}, 어느 말을 {throw:으로/로} 옮길까요?"
            ),
            "Threw": Text(
                "{seat} throws {throw}, for {steps}.", "{seat:이/가} {throw:을/를} 던졌어요. {steps}칸 가요."
            ),
            "Caught": Text(
                "{seat} catches {count} {count:piece|pieces}!", "{seat:이/가} 말 {count}개를 잡았어요!"
            ),
            **{name: Text(name, ko) for name, ko in zip(STEPS, "도개걸윷모", strict=True)},
        },
    )
)
