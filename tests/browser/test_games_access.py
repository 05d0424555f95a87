"""Every screen of both games: WCAG 2.2 AA by axe-core, and a layout that fits."""

import pytest

import oddsboard as ob
from access import misfits, violations
from browsing import LAPTOP
from layout import SIZES, TIGHTEST, faults_at
from odds.checks import play_through
from playing import answered, seat

BOTS = [ob.Bot()] * 3
ARMED = {
    "hands": [[2, 12, 29], [4, 15], [0], [1]],
    "parts": [[1], [5], [], []],
    "lands": [(9, 1, 2), (2, 0, 1)],
}


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def jumanji(*moves, **options):
    return after(ob.Jumanji(["Mina", "준", "Ada", "하늘"], seed=1, **options), *moves)


def city(seats, *moves, edition=None, **position):
    return after(ob.City(seats, seed=1, dice="manual", edition=edition).arrange(**ARMED | position), *moves)


def screens():
    """By name: a game, and the messages of the buttons to press in it, each of which leads to another screen."""
    one, two, toll = ["Mina", *BOTS], ["Mina", "준", *BOTS[1:]], ("Roll", (4, 5))
    rules = '"open","menu"', '"open","rules"'
    sheets = '"why","doom"', '"why","wins"', '"odds","review"'
    return {
        "jumanji": (jumanji(), *rules, '"open","kind","F"', '"open","doom"', *sheets),
        "sand": (jumanji("Roll", search="timed", edition={"spaces": "J" * 43}),),
        "real die": (jumanji("Roll", dice="manual"),),
        "rhino": (jumanji("Roll", 4, dice="manual"), '"odds","hint"'),
        "jumanji's end": (play_through(jumanji().arrange(positions=[36, 37, 38, 39])), '"replay",true'),
        "city": (city(one), '"seat",0', '"space",9', '"clock"', '"why","toll"'),
        "deed": (city(one, "Roll", (3, 3)),),
        "toll": (city(one, *toll), '"why","duel"'),
        "duel": (city(one, *toll, "Duel"),),
        "curtain": (city(two, *toll, "Duel"),),
        "flight": (
            city(one, places=[24, 0, 8, 0], prison=[0, 0, 1, 0], wanted=[0, 2, 0, 0]),
            '"space",11',
        ),
        "workshop": (city(one, *toll, places=[7, 0, 0, 0]),),
        "city's end": (ob.City([ob.Bot()] * 6, seed=1, minutes=20), '"odds","review","ledger"'),
    }


def press(page, message):
    """Close an open dialog, unless the button is in it."""
    control = page.locator(f"[data-send='[{message}]']")
    if page.get_by_role("dialog").count() and not page.get_by_role("dialog").locator(control).count():
        page.keyboard.press("Escape")
        page.get_by_role("dialog").wait_for(state="detached")
    control.last.click()
    answered(page)


def each_screen(page, screens):
    for name, (game, *messages) in screens.items():
        answered(seat(page, game, guided=True))
        page.locator(".game .skip").wait_for(state="detached")
        yield name
        for message in messages:
            press(page, message)
            yield f"{name}: {message}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "theme", "viewport"),
    [("en", "light", LAPTOP), ("ko", "dark", (360, 640))],
)
def test_every_screen(open_game, language, theme, viewport):
    page = open_game(
        jumanji(), language=language, theme=theme, viewport=viewport, odds=True, reduced_motion=True
    )
    sizes = TIGHTEST if language == "en" else SIZES[:4]
    faults = [
        f"{name}: {fault}"
        for name in each_screen(page, screens())
        for fault in violations(page) + misfits(page) + faults_at(page, sizes)
    ]
    assert not faults, "\n".join(faults)


def test_the_board_and_the_next_action_are_in_sight_together(open_game):
    page, games, faults = open_game(jumanji(), reduced_motion=True), screens(), []
    for name in ("jumanji", "real die", "rhino", "city", "toll", "duel", "flight", "city's end"):
        seat(page, games[name][0])
        action = page.locator(".choices button:not(.skip)").first
        action.wait_for()
        for width, height in (360, 640), (640, 360), (390, 844), (820, 1180), (1280, 720), (1920, 1080):
            page.set_viewport_size({"width": width, "height": height})
            for box in page.locator(".board > .ground").bounding_box(), action.bounding_box():
                if (
                    min(
                        box["x"], box["y"], width - box["x"] - box["width"], height - box["y"] - box["height"]
                    )
                    < -1
                ):
                    faults.append(f"{name} at {width}x{height}: {box}")
            faults += [f"{name} at {width}x{height}: {fault}" for fault in misfits(page)]
    assert not faults
