"""A site with a user's own games, bot, lesson and edition, on a host that has no page for a folder."""

import re
import shutil
from pathlib import Path

import pytest
from kuhn import Kuhn
from pig import Hold
from playwright.sync_api import expect
from yut_nori import YutNori

from browsing import build_site
from engines import until
from hosts import PlainHost
from playing import answered, click, saved_game, saved_past, settings_script, unfold, wait_for_game

ROOT = Path(__file__).parents[2]
OWN = *(ROOT / "docs/examples").glob("*.py"), *(ROOT / "tests/added").glob("*.*")


@pytest.fixture(scope="module")
def page_address(tmp_path_factory):
    away = tmp_path_factory.mktemp("own")
    files = [shutil.copy(file, away) for file in OWN]
    folder = build_site(away / "site", "--no-notebooks", "--games", "jumanji", "--add", *files)
    with PlainHost(folder) as host:
        host.meddle = lambda path, answer: None if path.endswith("/") else answer
        yield f"{host.url}index.html"


def at_my_move(page):
    """The saved game, once seat 0 must decide or it is over."""

    def look():
        game = saved_game(page)
        return (game.result or game.to_act == 0) and game

    return until(look, "my move")


def press(page, name):
    steps = len(saved_game(page).history)
    page.get_by_role("button", name=re.compile(name)).first.click()
    saved_past(page, steps)
    answered(page)  # a move is saved before it is drawn, and until then the old buttons are there


@pytest.mark.slow
def test_added_games_bots_editions_and_lessons_are_played_and_shared(open_page, page_address):
    page = open_page(
        page_address, init_script=settings_script(speed="instant", odds=False), service_workers="block"
    )
    expect(page.get_by_role("article").get_by_role("heading").first).to_have_text(
        re.compile("Pig|Yut|Kuhn|[Ss]low")
    )

    page.get_by_role("link", name="Quick Pig").click()
    page.get_by_role("combobox").nth(1).select_option(label="Timid")
    click(page, "Start")
    wait_for_game(page)
    page.reload()  # the bot is found again by its name
    wait_for_game(page)
    while not (game := at_my_move(page)).result:
        press(page, "^Hold" if game.view().points else "^Roll")
    assert (game.names[1], game.view().edition.goal, game.result.reason) == ("Timid", 12, "goal")
    states = [game.at(step).view() for step in range(len(game.history))]
    its_moves = [
        (now.points, step.move) for now, step in zip(states, game.history, strict=True) if step.seat == 1
    ]
    assert all(move == Hold() for points, move in its_moves if points)

    page.goto(f"{page_address}#/yut-nori")
    expect(page.get_by_role("option", name="Timid")).to_have_count(0)
    click(page, "Start")
    wait_for_game(page)
    for _ in range(4):
        at_my_move(page)
        press(page, "^(Throw|New piece|Move from)")
    assert isinstance(saved_game(page), YutNori)
    click(page, "Menu")
    click(page, "Share")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link.startswith(f"{page_address}#/open/")

    page.goto(f"{page_address}#/jumanji+slow")
    click(page, "Start")
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text(re.compile(r"rolls [1-4]\b")).first).to_be_attached()

    page.goto(f"{page_address}#/lessons")
    page.get_by_role("link", name="Sevens in 7b").first.click()
    expect(page.locator(".stage").get_by_role("heading", name="Sevens in 7b").first).to_be_visible()


@pytest.mark.slow
def test_a_card_game_and_a_lesson_of_ones_own_are_played(open_page, page_address):
    page = open_page(f"{page_address}#/kuhn", init_script=settings_script(speed="instant", odds=False))
    unfold(page).get_by_role("combobox", name="Who plays seat 2").select_option("Person")
    for number, name in enumerate(("Mina", "Joon"), 1):
        page.get_by_role("textbox", name=f"Name of seat {number}").fill(name)
    click(page, "Start")
    wait_for_game(page)
    assert isinstance(saved_game(page), Kuhn)
    face_up = page.get_by_role("listitem").filter(has_text=re.compile("^[JQK]$"))
    for seat, (name, action) in enumerate([("Mina", "Bet"), ("Joon", "Call")]):
        look = page.get_by_role("button", name=f"Pass the device to {name}")
        look.wait_for()
        expect(face_up).to_have_count(0)
        look.click()
        mine, theirs = (saved_game(page).whole_state().hands[one][0] for one in (seat, 1 - seat))
        expect(face_up.first).to_have_text(mine)
        expect(page.locator(".stage").get_by_text(re.compile(rf"\b{theirs}\b"))).to_have_count(0)
        press(page, f"^{action}")
    assert sorted(saved_game(page).result.payoffs) == [-2, 2]

    page.goto(f"{page_address}#/lessons")
    page.get_by_role("link", name="How far is the first throw?").first.click()
    page.get_by_role("button", name="Try it").wait_for()
    page.get_by_role("textbox", name="Out of 100 first throws").fill("40")
    page.keyboard.press("Enter")
    keys = page.get_by_role("group", name="What did you roll?").get_by_role("button")
    expect(keys).to_have_text(["do", "gae", "geol", "yut", "mo"])
    keys.last.click()
    expect(page.get_by_role("img", name="5: 1 trial, counts")).to_be_visible()
    page.get_by_role("button", name="Explain", exact=True).click()
    page.get_by_role("button", name="5: 1 trial").click()
    page.get_by_role("button", name="4: 0 trials").click()
    expect(page.locator("#explained")).to_contain_text("That is all of them: 2")
