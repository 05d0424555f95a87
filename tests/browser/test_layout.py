"""No text overlaps or is cut off and no figure is wrapped, with the longest names and the largest amounts.

The tours of test_games_access.py, test_classroom.py and test_units.py check their screens in the same way.
"""

from itertools import chain

import pytest

import oddsboard as ob
from browser.test_games_access import after, city, each_screen
from editions import IN_WON, WIDEST_MONEY
from layout import TIGHTEST, faults_at, text_faults
from playing import click, seat, settings_script

LONG_NAMES = {"en": "Wolfeschlegelsteinhausen" * 2, "ko": "박하늘별님구름햇님보다사랑스러우리공주님"}
BOTS = [ob.Bot()] * 3
#: The animation stands still once it shows the scene that `holdOn` names.
HOLD_A_SCENE = """
const later = setTimeout;
const shows = (root) => root.querySelector(holdOn) || [...root.querySelectorAll("*")].some((e) => e.shadowRoot && shows(e.shadowRoot));
window.holdOn = null;
window.setTimeout = (run, ...more) => (holdOn && String(run).includes("this.next()") && shows(document) ? -1 : later(run, ...more));
"""


def door(page):
    for route in ("", "jumanji", "jumanji/rules", "city", "city/rules"):
        page.evaluate("(route) => { location.hash = `#/${route}`; }", route)
        page.wait_for_function("(route) => document.body.dataset.route === route", arg=route)
        yield f"door: {route}"


def scenes(page, name, money):
    """What passes in an animation."""
    seats, jungle, toll = [name, *BOTS], {"spaces": "J" * 43}, ("Roll", (4, 5))
    late = ob.City(
        [*seats, *BOTS[1:]], seed=1, dice="manual", edition=money | {"minutes": 4, "seconds_per_turn": 35}
    )
    poor = [10, *[money["cash"]] * 3]
    for selector, (game, choice) in {
        ".pad.plays": (ob.Jumanji(seats, seed=1, edition=jungle).arrange(doom=3), 0),
        ".side + .side .held-card:not(.down)": (
            city(seats, *toll, edition=money, hands=[[2], [4], [0], [1]]),
            1,
        ),
        ".bankruptcy": (city(seats, *toll, edition=money, lands=[(9, 1, 2)], cash=poor), 0),
        ".ranking": (after(late, "Roll", (6, 6)), 0),
    }.items():
        page.evaluate("(selector) => { holdOn = selector; }", selector)
        seat(page, game).locator(".choices .offer").nth(choice).click()
        page.locator(selector).first.wait_for()
        yield selector
    page.evaluate("holdOn = null")


def crowded(name, money):
    """The screens with the most names and amounts, as test_games_access.py lists its own."""
    seats, two, toll = [name, *BOTS], [name, name[::-1], *BOTS[1:]], ("Roll", (4, 5))
    sand = ob.Jumanji(two, seed=1, search="timed", edition={"spaces": "J" * 43}).arrange(doom=9)
    return {
        "sand": (after(sand, "Roll"),),
        "rhino": (after(ob.Jumanji(two, dice="manual", edition={"spaces": "R" * 43}), "Roll", 1),),
        "toll": (city(two, *toll, edition=money), '"seat",0', '"space",9', '"why","duel"'),
        "duel": (city(seats, *toll, "Duel", edition=money),),
        "deed": (city(seats, "Roll", (1, 1), edition=money | {"land_prices": 100}), '"why","deal"'),
        "flight": (city(seats, edition=money, places=[24, 0, 0, 0]), '"space",9', '"why","toll"'),
        "end": (
            ob.City([ob.Bot(name=name), *[ob.Bot()] * 5], seed=1, edition=money, minutes=20),
            '"odds","review","ledger"',
        ),
    }


@pytest.mark.slow
@pytest.mark.parametrize(("language", "money"), [("en", WIDEST_MONEY), ("ko", IN_WON)], ids=["en", "ko"])
def test_the_longest_names_and_the_largest_amounts(open_page, language, money):
    script, name = settings_script(speed="instant", odds=True, language=language), LONG_NAMES[language]
    page = open_page(init_script=script + HOLD_A_SCENE, reduced_motion=True, touch=True)
    tour = chain(scenes(page, name, money), each_screen(page, crowded(name, money)), door(page))
    names, sizes = [name, name[::-1]], [*TIGHTEST, (640, 360)]
    faults = [f"{screen}: {fault}" for screen in tour for fault in faults_at(page, sizes, names)]
    assert not faults, "\n".join(faults)


def test_a_tip_moves_nothing_and_real_dice_are_in_sight(open_game):
    page = open_game(ob.Jumanji(["Mina", *BOTS], seed=1), guided=True, odds=True, viewport=(390, 720))

    def places():
        return [page.locator(part).first.bounding_box() for part in (".ground", ".choices")]

    page.get_by_role("note").wait_for()
    page.evaluate("document.fonts.ready")
    before = places()
    assert page.locator(".chant").bounding_box()["y"] > before[0]["y"] + before[0]["height"]
    click(page, "Got it")
    page.get_by_role("note").wait_for(state="detached")
    assert places() == before

    last_key = seat(page, ob.Jumanji(["Mina", *BOTS], dice="manual")).get_by_role(
        "button", name="8", exact=True
    )
    assert (box := last_key.bounding_box())["y"] + box["height"] <= 720

    page.emulate_media(forced_colors="active")
    colours = "(knob) => [getComputedStyle(knob, '::before').backgroundColor, getComputedStyle(knob).backgroundColor]"
    assert len(set(page.locator(".knob").evaluate(colours))) == 2


def test_the_check_finds_each_kind_of_fault(open_page):
    page = open_page("notices.html")
    page.set_content("""
        <p style="width: 20px; overflow: hidden">clipped</p>
        <button style="width: 20px">spilling</button>
        <p>under</p><p style="margin-top: -34px">over</p>
        <p style="width: 20px; overflow: auto">scrolling</p>
        <p style="width: 20px; overflow-wrap: anywhere">$1,240</p>""")
    assert [fault.split('"')[1] for fault in text_faults(page)] == ["clipped", "spilling", "$1,240", "under"]
