"""The front door, with Python held back or failing."""

import gzip
import json
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import oddsboard as ob
from access import misfits, violations
from browsing import LAPTOP, PHONE
from oddsboard.engine.text import in_both
from oddsboard.screen.menu import MENU, SHARE
from oddsboard.shell.door import words
from oddsboard.shell.saved_game import SavedGame
from playing import HOLD_PYTHON, click, saved_game, settings_script, store, stored, unfold, wait_for_game

ROUTES = ("", "jumanji", "jumanji/rules", "city", "city/rules")
NAME = '<b>&"쥬'


@pytest.fixture
def door(open_page):
    script = HOLD_PYTHON + settings_script(odds=False)
    return lambda address="", **options: open_page(address, init_script=script, **options)


def names(page):
    boxes = page.get_by_role("textbox", name="Name of seat")
    boxes.first.wait_for()
    return [box.input_value() for box in boxes.all()]


def go(page, route):
    page.evaluate("(route) => { location.hash = `#/${route}`; }", route)
    page.wait_for_function("(route) => document.body.dataset.route === route", arg=route)
    page.evaluate("document.fonts.ready")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_door_is_small_and_speaks_the_browser_s_language(door, site, site_folder, locale):
    page = door(locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    for route in ROUTES:
        go(page, route)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    paths = {"index.html", *(address.removeprefix(site).partition("?")[0] for address in fetched)}
    door_files = [path for path in paths if not path.endswith(".bin")]
    assert {".js", ".css", ".woff2"} <= {Path(path).suffix for path in door_files}
    assert sum(len(gzip.compress((site_folder / path).read_bytes())) for path in door_files) < 300_000


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("ko", "dark")])
def test_every_screen_is_accessible_and_fits(door, language, theme):
    page = door(locale=language, color_scheme=theme, allow_errors=True)

    def press(name):
        click(page, name.say(language))

    def check(screen):
        for width, height in LAPTOP, (640, 360), (360, 640):
            page.set_viewport_size({"width": width, "height": height})
            assert misfits(page) == [], (screen, width)
        # Anywhere else the start buttons float over some control, which axe takes for a small one.
        page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        assert violations(page) == [], screen

    long_name = "가나다라" * 25
    for number, game in enumerate(
        [ob.Jumanji(["Mina", "준"]), ob.Jumanji([ob.Bot(name=long_name), ob.Bot()], seed=2)]
    ):
        store(
            page,
            f"game/{number}",
            json.dumps(SavedGame.of(game.driver.match).entry() | {"time": 1}, default=in_both),
        )
    for route in (*ROUTES[1:], ""):
        go(page, route)
        page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
        check(route)
    page.get_by_role("button", name=words.DELETE.say(language)).last.click()
    check("notice")
    click(page, words.RESUME.say(language), "link")
    expect(page.get_by_role("progressbar")).to_be_visible()
    check("loading")
    page.evaluate("letPythonStart()")
    press(MENU)
    press(SHARE)
    page.locator("dialog.share").wait_for()
    check("share")
    page.workers[-1].evaluate("setTimeout(() => { throw new RangeError('Out of memory'); })")
    expect(page.get_by_role("alert")).to_be_visible()
    check("failure")
    page.goto(urljoin(page.url, "notices.html"))
    check("notices")


def test_home_says_what_each_game_is(door):
    page = door()
    expect(page.get_by_role("article").filter(has_text="Jumanji")).to_contain_text("2–4 players")
    expect(page.get_by_role("article").filter(has_text="The City")).to_contain_text("Age 15+")
    expect(page.get_by_role("contentinfo")).to_contain_text("unofficial")
    click(page, "Rules of Jumanji", "link")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.get_by_role("main")).to_contain_text("J16")
    page.evaluate("location.hash = '#/chess'")
    expect(page.get_by_role("alert")).to_contain_text("no page at that address")
    assert page.url.endswith("#/jumanji/rules")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_set_up_begins_with_the_ways_to_play_and_their_lengths_for_these_seats(door, locale):
    page = door("#/city", viewport=PHONE, locale=locale)
    ways, start = page.get_by_role("radio"), page.locator(".launch").bounding_box()
    expect(ways).to_have_count(3)
    expect(ways.first).to_be_checked()
    seats = page.locator("summary").first.bounding_box()
    assert ways.last.bounding_box()["y"] < seats["y"] < start["y"] - seats["height"]

    def minutes():
        return [int(re.search(r"\d+", text)[0]) for text in page.locator(".way .tag").all_inner_texts()]

    whole, turf_war, _ = minutes()
    assert 2 <= turf_war <= 4 < whole < 20
    unfold(page).get_by_role("combobox").nth(1).select_option("")
    assert minutes()[0] > whole
    page.locator("[name=clock]").last.check()
    assert minutes() == [90, 20, 20]


def test_the_chance_of_doom_follows_the_table(door):
    page = unfold(door("#/jumanji"))
    forecast = page.locator(".forecast")

    def shown():
        return float(re.search(r"([\d.]+)%", forecast.get_by_role("status").inner_text())[1]) / 100

    def sampled(seats, **variants):
        runs = ob.simulate(ob.Jumanji, [ob.Bot("steady")] * seats, games=1000, seed=5, **variants)
        return pytest.approx(runs.all_lose / 1000, abs=0.05)

    assert shown() == sampled(4)
    expect(forecast).not_to_contain_text("hardly ever")
    click(page, "Remove seat 4")
    click(page, "Remove seat 3")
    expect(page.get_by_role("button", name="Remove seat 2")).to_be_disabled()
    expect(forecast).to_contain_text(re.compile("hardly ever.*Half doom.*No joker"))
    page.get_by_role("checkbox", name="No joker").check()
    assert shown() == sampled(2, no_joker=True)


@pytest.mark.slow
def test_choices_made_before_python_is_ready_are_kept(door):
    page = unfold(door("#/jumanji", viewport=PHONE))
    expect(page.get_by_role("checkbox", name="Guide me")).to_be_checked()
    page.get_by_role("textbox", name="Name of seat 1").fill(NAME)
    page.get_by_role("combobox", name="Who plays seat 2").select_option("Person")
    page.get_by_role("textbox", name="Name of seat 2").focus()
    ime = page.context.new_cdp_session(page)
    for syllable in ("ㅈ", "주", "준"):
        ime.send("Input.imeSetComposition", {"text": syllable, "selectionStart": 1, "selectionEnd": 1})
    ime.send("Input.insertText", {"text": "준"})
    page.keyboard.press("Enter")
    click(page, "Remove seat 4")
    click(page, "Move seat 2 up")
    page.get_by_role("checkbox", name="Half doom").check()
    page.get_by_role("radio", name="No clock").check()
    click(page, "한국어")
    expect(page.get_by_role("textbox", name="2번 자리 이름")).to_have_value(NAME)
    click(page, "시작")
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.evaluate("sessionStorage.started = 1")
    page.reload()
    wait_for_game(page)
    game = saved_game(page)
    assert (game.names, game.half_doom, game.search) == (["준", NAME, "삐삐"], True, "counted")
    expect(page.get_by_text(NAME).first).to_be_visible()
    expect(page.get_by_role("button", name="굴리기")).to_be_visible()
    click(page, "메뉴")
    click(page, "English")
    page.keyboard.press("Escape")
    click(page, "Home")
    expect(page.get_by_role("main").get_by_role("listitem")).to_contain_text(f"준, {NAME} and 삐삐")
    click(page, "Play Jumanji", "link")
    expect(unfold(page).get_by_role("checkbox", name="Guide me")).not_to_be_checked()
    assert names(page) == ["준", NAME, ""]


def test_seats_shuffle_and_fill_up(door):
    page = unfold(door("#/city"))
    click(page, "Add a player")
    click(page, "Add a player")
    expect(page.get_by_role("button", name="Add a player")).to_be_hidden()
    for number, name in enumerate("ABCDEF", 1):
        page.get_by_role("textbox", name=f"Name of seat {number}").fill(name)
    orders = set()
    for _ in range(4):
        click(page, "Shuffle the order")
        orders.add("".join(names(page)))
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"ABCDEF"}


def test_the_theme_is_kept_and_damaged_storage_does_no_harm(door):
    page = door()
    for key, junk in {
        "settings": "[1,",
        "table/jumanji": '{"seats": [null, 7], "choices": 3}',
        "game/x": "{",
    }.items():
        store(page, key, junk)
    page.reload()
    page.get_by_role("button", name="Theme").click()
    page.get_by_role("button", name="Theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("listitem")).to_contain_text("A damaged save")
    click(page, "Delete")
    assert stored(page, "game/x") is None
    click(page, "Undo")
    assert stored(page, "game/x") == "{"
    click(page, "Play Jumanji", "link")
    assert names(unfold(page)) == ["", ""]


def test_each_place_to_play_is_in_plain_sight_and_none_stays_on(door):
    page = door("#/jumanji", viewport=(320, 568))
    store(page, "table/jumanji", '{"byLink": true}')
    page.reload()
    for name in "Start", "Play by link":
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport()
    click(page, "Play by link")
    expect(page.get_by_text("seat 2 is now your friend's")).to_be_visible()
    expect(page.get_by_role("textbox", name="Name of seat 2")).to_be_focused()

    def asked_for(way):
        click(page, way)
        given = page.evaluate("history.state.given")
        page.go_back()
        return given["linked"], given["choices"]["search"]

    assert asked_for("Play by link") == (True, "counted")
    assert asked_for("Start") == (False, "timed")


def test_computer_players_get_names_and_faces(door):
    page = unfold(door("#/jumanji"))
    seats = page.get_by_role("textbox", name="Name of seat")
    seats.first.fill("Pip")
    seats.last.fill("HAL")
    assert [seat.get_attribute("placeholder") for seat in seats.all()] == ["Pip", "Bolt", "Mochi", "HAL"]
    assert len({face.inner_html() for face in page.locator(".seat .robot").all()}) == 3
    click(page, "Start")
    given = page.evaluate("history.state.given.seats")
    assert [seat["name"] for seat in given] == ["Pip", "Bolt", "Mochi", "HAL"]
