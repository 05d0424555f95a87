"""City in the built site, played as people play it."""

import re

from playwright.sync_api import expect

import oddsboard as ob
from browsing import PHONE
from oddsboard.engine.match import SECRET_SEEN
from playing import fix_chance, saved_game, saved_past, seat, settings_script

BOTS = [ob.Bot()] * 3


def button(page, name):
    return page.get_by_role("button", name=name).first


def after_a_roll(seats, dice, **position):
    game = ob.City(seats, seed=1, dice="manual").arrange(**position)
    game.play("Roll")
    game.play(dice)
    return game


def play_to_the_end(page, press):
    """Press whatever the screen offers first, until the game is over."""
    while True:
        control = page.locator("#confirm, .game [data-autofocus]").first.element_handle()
        if control.text_content() == "Play again":
            return saved_game(page)
        if control.get_attribute("role") == "button":  # a space on the board
            press(control)
            control = page.locator("#confirm").element_handle()
        press(control)
        control.wait_for_element_state("hidden")


def test_set_up_and_a_whole_game_to_the_clock_by_keyboard_alone(open_page):
    page = open_page("#/city", init_script=settings_script(speed="instant"))
    page.get_by_role("radio", name="Short game").press("Space")
    fix_chance(page)
    button(page, "Start").press("Enter")
    expect(button(page, "20:00 left")).to_be_visible()
    dealt = len(saved_game(page).history)

    def enter(control):
        page.wait_for_function("(element) => element.matches(':focus')", arg=control)
        page.keyboard.press("Enter")

    enter(button(page, "Roll").element_handle())
    saved_past(page, dealt)
    game = play_to_the_end(seat(page, ob.City(["Mina", *BOTS], seed=1, minutes=6)), enter)
    assert (game.result.reason, game.turn) == ("time", 12)
    expect(page.get_by_role("list", name="Final ranking").get_by_role("listitem")).to_have_count(4)
    button(page, "Ledger").press("Enter")
    page.get_by_text("Show as a table").press("Enter")
    expect(page.get_by_role("table", name="Wealth over time").get_by_role("row")).to_have_count(14)


def test_a_whole_game_to_the_last_one_standing_by_touch(open_game):
    lands = [(space, 0, 3) for space in ob.City(list("ABCD")).whole_state().table.lands]
    game = ob.City(['<b>&"쥬', *BOTS], seed=2, edition={"salary": 10})
    game = game.arrange(lands=lands, cash=[500, 10, 10, 10])
    future = game.fork()
    while future.result is None:
        picks = [action for action in future.actions() if hasattr(action, "space")]
        future.play(min(picks, key=lambda action: action.space) if picks else future.actions()[0])
    page = open_game(game, viewport=PHONE, touch=True)
    assert play_to_the_end(page, lambda control: control.tap()).history == future.history
    expect(page.locator(".prompt")).to_have_text('<b>&"쥬 is the last one standing, and wins!')
    expect(page.get_by_role("list", name="Final ranking").get_by_text("Bankrupt")).to_have_count(3)


#: Notes what each frame shows, since one lasts less than a second.
WATCH_THE_DUEL = """(game) => {
    window.duel = { spoilt: false };
    const shown = (selector) => [game.querySelector(selector)].find((found) => found?.checkVisibility())?.textContent;
    new MutationObserver(() => {
        const turning = shown(".duel .total")?.match(/\\d/) && game.querySelector(".down");
        duel.spoilt ||= Boolean(turning) && game.textContent.includes("beats");
        duel.challenge ??= shown(".duel .neon");
        duel.winning ??= shown(".duel .wins .total");
    }).observe(game, { subtree: true, childList: true, characterData: true, attributes: true });
}"""


def test_a_duel_between_two_humans_behind_the_curtain(open_game):
    hands = [[2, 29], [4, 15, 21], [0], [1]]
    game = after_a_roll(["Mina", "Joon", "C", "D"], (4, 5), hands=hands, lands=[(9, 1, 2)])
    page = open_game(game, speed="fast")
    stage = page.locator(".game")
    expect(stage).not_to_contain_text("Tommy gun")
    button(page, "Show Mina's weapons").click()
    button(page, "I am Mina").click()
    expect(stage).to_contain_text("Tommy gun")
    stage.evaluate(WATCH_THE_DUEL)
    button(page, re.compile("^Duel")).dblclick()
    expect(page.locator(".curtain .neon")).to_be_focused()
    assert page.evaluate("duel.challenge") == "“I challenge you to a duel.”"
    page.keyboard.press("Enter")
    expect(stage).not_to_contain_text(re.compile("Tommy gun|Magnum"))
    button(page, "I am Joon").click()
    expect(page.locator(".choices button").first).to_have_text("Lay Stiletto and Magnumdamage 13")
    button(page, "Lay Stiletto and Derringer").click()
    button(page, "Take over for $190").wait_for()
    assert page.evaluate("[duel.winning, duel.spoilt]") == ["13", False]
    expect(stage).not_to_contain_text("Magnum")
    button(page, "Undo").click()
    expect(page.locator(".controls")).to_contain_text(SECRET_SEEN.en)
    button(page, "Take over for $190").click()
    expect(button(page, "Inwood, Mina's, level 2, toll $110")).to_be_visible()


def test_a_catch_a_panzer_shot_a_debt_and_a_bankruptcy(open_game):
    people, log = list("ABCD"), ".log"
    page = open_game(after_a_roll(people, (1, 1), places=[0, 2, 2, 0], wanted=[2, 0, 0, 0]))
    button(page, "Catch C").click()
    expect(page.locator(log)).to_contain_text("C pays A $100 (caught).")

    lands = [(1, 1, 1), (9, 2, 2), (31, 3, 3)]
    seat(page, after_a_roll(people, (6, 6), bullets=[3, 0], lands=lands))
    expect(page.locator(".board").get_by_role("button")).to_have_count(2)
    button(page, "Coney Island").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(button(page, "Fire at Inwood")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Inwood, for sale")).to_be_visible()

    lands = [(9, 1, 1), (1, 0, 1), (31, 0, 1)]
    seat(page, after_a_roll(people, (4, 5), cash=[10, 500, 500, 500], lands=lands))
    button(page, "costs a land").click()
    button(page, "Previous space").click()
    button(page, "Hand over Wall Street").click()
    expect(button(page, "Wall Street, B's")).to_be_visible()

    seat(page, after_a_roll(["A", *BOTS], (4, 5), cash=[10, 500, 500, 500], lands=lands[:1]))
    button(page, "short of cash: bankrupt").click()
    expect(page.locator(log)).to_contain_text("A cannot pay Computer 2 $50, and is bankrupt.")
    page.get_by_role("group", name="First die").get_by_role("button", name="3").click()
    page.get_by_role("group", name="Second die").get_by_role("button", name="4").click()
    expect(page.locator(log)).to_contain_text("Computer 2 rolls 3 + 4 = 7.")
    button(page, "Ledger").click()
    expect(page.get_by_role("row").last).to_have_text("1AComputer 2$10bankruptcy")


def test_the_real_clock_runs_and_a_table_with_no_human_can_be_skipped(open_game):
    page = open_game(ob.City(["Mina", *BOTS], seed=1, clock="real", minutes=20), speed="normal")
    button(page, re.compile(r"19:\d\d left")).click()
    button(page, "End now and count wealth").click()
    expect(page.locator(".prompt")).to_contain_text("The game is called.")

    game = ob.City([ob.Bot()] * 4, seed=2, minutes=8)
    seat(page, game.at(4))
    button(page, "Skip to the result").click()
    button(page, "Play again").wait_for()
    assert saved_game(page).history == game.history
