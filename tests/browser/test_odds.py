"""The odds in the built site."""

import re

from playwright.sync_api import expect

import oddsboard as ob
from browsing import PHONE
from oddsboard_widgets.figures import percent
from playing import saved_game, seat, settings_script, wait_for_game

ODD_NAME = "<b>$$x$$"


def panel(page):
    return page.get_by_role("region", name=re.compile("^(Odds|확률)$"))


def test_jumanji_from_the_first_look_to_the_review(open_page):
    game = ob.Jumanji([ODD_NAME, "Joon"], seed=3, dice="manual").arrange(positions=[0, 41])
    page = seat(open_page(init_script=settings_script(speed="instant"), color_scheme="dark"), game)
    expect(page.locator(".stakes-line")).to_contain_text("rhino 1 in 8")
    expect(page.locator(".win-chance")).to_have_text([re.compile(r"[≈<>]\d+%")] * 2)
    doom = panel(page).get_by_role("button", name="Doom grows this turn")
    expect(doom).to_contain_text(percent(game.odds(samples=1).exact["doom"].chance()))
    expect(panel(page)).to_contain_text("Estimated")

    panel(page).get_by_role("button", name="Lands on a rhino space").press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem").filter(has_text="✓")).to_have_text(["4 ✓Rhino"])
    page.keyboard.press("Escape")

    page.get_by_role("button", name="4", exact=True).click()
    expect(page.get_by_role("button", name="Block Joon")).to_contain_text(re.compile(r"wins [≈<>]\d+%"))
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Play that").click()
    escape = panel(page).get_by_role("button", name="gets past the rhino")
    expect(escape).to_contain_text("50%")
    assert saved_game(page).view().blocked == 1
    page.get_by_role("button", name="Undo").click()
    expect(escape).to_have_count(0)

    page.get_by_role("switch", name="Odds").click()
    expect(page.locator(".win-chance")).to_have_count(0)
    page.reload()
    wait_for_game(page)
    expect(page.get_by_role("switch", name="Odds")).not_to_be_checked()

    short = ob.Jumanji([ODD_NAME, "Joon"], dice="manual", pathfinder=True).arrange(positions=[41, 41])
    for move in ("Roll", 3, 8, "KeepDie 8", "Roll", 5, "Roll", 3, 8, "KeepDie 3"):
        short.play(move)
    seat(page, short)
    page.get_by_role("button", name="Review the game").click()
    review = page.get_by_role("dialog")
    again = review.get_by_role("button", name="Try it again").first
    expect(again).to_be_visible()
    review.get_by_text("Show as a table").click()
    expect(review.get_by_role("table", name="turn by turn").get_by_role("row")).to_have_count(short.turn + 2)
    again.click()
    retry = page.get_by_role("group", name="Try it again")
    retry.get_by_role("button", name="Show the answer").click()
    expect(retry).to_contain_text("wins 100%")
    retry.get_by_role("button", name="Play on from here").click()
    expect(page.get_by_role("button", name="Into the centre")).to_be_visible()


def test_city_on_a_phone_in_korean_plays_on_while_it_samples(open_game):
    game = ob.City(["미나", *[ob.Bot()] * 3], seed=1, dice="manual")
    game = game.arrange(hands=[[2, 12], [4, 15, 29], [0], [1]], lands=[(9, 1, 2)])
    page = open_game(game, odds=True, language="ko", viewport=PHONE)
    expect(page.locator(".board").get_by_text("17%")).to_have_count(1)
    panel(page).get_by_role("button", name="남의 땅에 도착").click()
    expect(page.get_by_role("dialog").get_by_role("cell", name="9✓")).to_have_count(4)
    page.keyboard.press("Escape")

    for move in ("Roll", (4, 5)):
        game.play(move)
    seat(page, game)
    duel = page.locator(".choices").get_by_role("button", name="결투")
    expect(duel).to_contain_text(f"승률 ≈{percent(game.odds(0).choices['Duel'].value, 0)}")
    panel(page).get_by_role("button", name="지금까지의 게임").click()
    page.get_by_role("dialog").get_by_role("button", name="운", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("1번 굴려 합계 9")
    page.keyboard.press("Escape")
    page.locator(".choices").get_by_role("button", name="내기").click()
    expect(duel).to_have_count(0)
    assert saved_game(page).view().cash[0] == 500 - game.view().toll(9)
