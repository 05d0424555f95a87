"""No text overlaps or is cut off, on any screen, from a phone of 320 px to a projector.

The tours of test_games_access.py, test_classroom.py and test_units.py check their screens in the same way.
"""

from itertools import chain

import pytest

import oddsboard as ob
from browser import test_games_access
from layout import SIZES, TIGHTEST, faults_at, text_faults
from playing import click, seat, settings_script

LONG_NAME = "Wolfeschlegelsteinhausen" * 2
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


def scenes(page, name):
    """What passes in an animation, and the tables that are hardest to fit."""
    jungle, armed = {"spaces": "J" * 43}, test_games_access.ARMED
    seats = [name, *BOTS]
    at_the_sand = ob.Jumanji(seats, seed=1, search="timed", edition=jungle).arrange(doom=9)
    at_the_sand.play("Roll")
    search = ob.Jumanji(seats, seed=1, edition=jungle).arrange(doom=3)
    duel = ob.City(seats, seed=1, dice="manual").arrange(**armed | {"hands": [[2, 12], [4, 15], [0], [1]]})
    ruin = ob.City(seats, seed=1, dice="manual").arrange(lands=[(9, 1, 2)], cash=[10, 500, 500, 500])
    late = ob.City([*seats, *BOTS[1:]], seed=1, dice="manual", edition={"minutes": 4, "seconds_per_turn": 35})
    for game, moves in (duel, ["Roll", (4, 5)]), (ruin, ["Roll", (4, 5)]), (late, ["Roll", (3, 3)]):
        test_games_access.after(game, *moves)
    for selector, game in {
        ".search": at_the_sand,
        ".pad.plays": search,
        ".side + .side .weapon:not(.down)": duel,
        ".bankruptcy": ruin,
        ".ranking": late,
    }.items():
        page.evaluate("(selector) => { holdOn = selector; }", selector)
        seat(page, game)
        if game is not at_the_sand:
            page.locator(".choices button:not(.skip)").nth(1 if game is duel else 0).click()
        page.locator(selector).first.wait_for()
        yield f"{selector} with {name}"
    page.evaluate("holdOn = null")


@pytest.mark.parametrize(
    ("language", "names", "sizes"),
    [("en", ["Mina"], TIGHTEST), pytest.param("ko", ["미나", LONG_NAME], SIZES, marks=pytest.mark.slow)],
    ids=["en", "ko"],
)
def test_the_scenes_and_the_door(open_page, language, names, sizes):
    script = settings_script(speed="instant", odds=True, language=language) + HOLD_A_SCENE
    page = open_page(init_script=script, reduced_motion=True, touch=True)
    tour = chain(*(scenes(page, name) for name in names), door(page))
    faults = [f"{screen}: {fault}" for screen in tour for fault in faults_at(page, sizes, [LONG_NAME])]
    assert not faults, "\n".join(faults)


def test_a_tip_moves_nothing_and_real_dice_are_in_sight(open_game):
    page = open_game(ob.Jumanji(["Mina", *BOTS], seed=1), guided=True, odds=True, viewport=(390, 720))

    def places():
        return [page.locator(part).first.bounding_box() for part in (".ground", ".choices")]

    page.get_by_role("note").wait_for()
    page.evaluate("document.fonts.ready")
    board, chant, before = (
        page.locator(".ground").bounding_box(),
        page.locator(".chant p").bounding_box(),
        places(),
    )
    assert chant["y"] > board["y"] + 0.6 * board["height"], "the gem is in the middle"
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
        <p style="width: 20px; overflow: auto">scrolling</p>""")
    assert [fault.split('"')[1] for fault in text_faults(page)] == ["clipped", "spilling", "under"]
