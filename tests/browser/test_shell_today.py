"""Today's game and challenges, in the built site."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import oddsboard as ob
from access import misfits, violations
from browsing import PHONE
from contests import play_on
from hosts import PlainHost
from layout import TIGHTEST, faults_at
from oddsboard.engine.players import game_of
from oddsboard.storage import saves
from playing import HOLD_PYTHON, click, roll, saved_game, seat, settings_script, store, stored, wait_for_game

FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
#: The page's calendar stands at `sessionStorage.now`, or else at noon on the last day of 2026.
CALENDAR = """if (location.protocol === "http:") {
  const Real = Date;
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [sessionStorage.now ?? "2026-12-31T12:00"])); }
  };
}"""
PHONE_OPTIONS = {"viewport": PHONE, "init_script": CALENDAR + settings_script(speed="instant", odds=False)}


def set_clock(page, now):
    page.evaluate(
        "(now) => { sessionStorage.now = now; document.dispatchEvent(new Event('visibilitychange')); }", now
    )


def finish(page, **how):
    """The game on the stage is played to its end in CPython, and opened again."""
    name, match = page.url.rpartition("/")[2], saved_game(page).driver.match
    click(page, "Home")
    page.get_by_role("heading", name="Today's game").wait_for()
    play_on(match, **how)
    entry = json.loads(stored(page, f"game/{name}")) | {"save": saves.save_text(match), "over": True}
    store(page, f"game/{name}", json.dumps(entry))
    follow(page, f"#/game/{name}")


def follow(page, link):
    page.evaluate("(link) => { location.hash = link.split('#')[1]; }", link)


def shared_route(page, button):
    click(page, button)
    link = page.get_by_role("textbox", name="Link").input_value()
    click(page, "Close")
    return link


def scores(page):
    expect(page.get_by_text(re.compile("chose (better|equally)"))).to_be_visible()
    return re.findall(r"\d+%", page.get_by_role("region", name="Scores").inner_text())


@pytest.mark.slow
def test_two_browsers_play_one_day_s_game_and_a_challenge_goes_there_and_back(open_page, site_folder):
    mina = open_page(permissions=["clipboard-read", "clipboard-write"], **PHONE_OPTIONS)
    click(mina, "Play today's game", "link")
    wait_for_game(mina)
    roll(mina)
    expect(mina.locator(".choices .offer")).to_have_count(len(saved_game(mina).actions()))
    assert len(saved_game(mina).actions()) > 1, "the third tap is a decision"

    with PlainHost(site_folder) as host:
        joon = open_page(host.url, service_workers="allow", timezone_id="Asia/Seoul", **PHONE_OPTIONS)
        joon.get_by_text("Ready offline").wait_for(state="attached")
    joon.reload()
    click(joon, "Play today's game", "link")
    wait_for_game(joon)
    roll(joon)
    assert saved_game(joon).driver.match.record == saved_game(mina).driver.match.record

    set_clock(mina, "2027-01-01T00:05")
    finish(mina, badly=True)
    click(mina, "Share your result")
    click(mina, "Copy text and link")
    message = mina.evaluate("navigator.clipboard.readText()")
    accuracy = re.search(r"game of 2026-12-31\nAccuracy (\d+%)\n.*#/challenge/1/", message, re.DOTALL)[1]
    with mina.expect_download() as picture:
        click(mina, "Share the picture")
    assert Path(picture.value.path()).read_bytes()[:20].endswith(b"IHDR" + (1200).to_bytes(4))
    assert violations(mina) + misfits(mina) == []
    click(mina, "Close")
    click(mina, "Home")
    expect(mina.get_by_role("link", name="Play today's game")).to_be_visible()
    set_clock(mina, "2026-12-31T23:00")
    expect(mina.get_by_text(f"Your accuracy today: {accuracy}")).to_be_visible()

    match = ob.Jumanji(["Mina", ob.Bot()], seed=3, pathfinder=True).driver.match
    play_on(match, badly=True)
    address = seat(mina, game_of(match)).url
    follow(joon, shared_route(mina, "Share your result"))
    expect(joon.get_by_text("A challenge: you get the deal")).to_be_visible()
    wait_for_game(joon, joon.url.rpartition("/")[2])
    assert (saved_game(joon).seed, saved_game(joon).history) == (3, ())
    finish(joon)
    own, hers = scores(joon)
    assert violations(joon) + misfits(joon) + faults_at(joon, TIGHTEST) == []
    follow(mina, shared_route(joon, "Send your result back"))
    assert (scores(mina), mina.url) == ([hers, own], address)


def test_home_keeps_the_days_and_follows_the_calendar(open_page):
    page = open_page(viewport=(320, 568), init_script=CALENDAR + HOLD_PYTHON)
    expect(page.get_by_role("link", name="Play today's game")).to_be_in_viewport()
    expect(page.get_by_role("banner").get_by_role("link", name="Lessons")).to_be_in_viewport()
    expect(page.get_by_role("main").get_by_role("link", name="See the lessons")).to_be_in_viewport()
    for key, text in json.loads((FIXTURES / "storage-today-1.json").read_text("utf-8")).items():
        store(page, key, text)
    store(page, "day/2026-12-20", "{")
    page.reload()
    card = page.get_by_role("region", name="Today's game")
    expect(card.get_by_role("listitem")).to_have_text([re.compile(f"^{n}%") for n in (60, 70, 80, 90)])
    expect(card).to_contain_text("4 days played. Your accuracy was 65% at first, and is 85% lately.")
    expect(card.get_by_role("link")).to_have_text("See and share your result")
    assert violations(page) + misfits(page) == []

    set_clock(page, "2027-01-01T00:00")
    expect(card.get_by_role("link")).to_have_text("Play today's game")
    set_clock(page, "2026-12-30T09:00")
    expect(card.get_by_role("link")).to_have_text("Try again, with no score")
    expect(card).to_contain_text("Your accuracy today: 80%")
