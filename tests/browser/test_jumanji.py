"""Jumanji in the built site, played as people play it."""

import re

from playwright.sync_api import expect

import oddsboard as ob
from browsing import PHONE
from odds.checks import play_through
from oddsboard.jumanji.moves import Searched
from playing import fix_chance, long_count_in, saved_game, saved_past, seat, settings_script

MOVE = re.compile(r"^(Roll|Leave it|Play again)$")
ALL_JUNGLE = {"spaces": "J" * 43}


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def play_to_the_end(page, press):
    """Make the first move on offer until the game is over."""
    while True:
        control = button(page, MOVE).element_handle()
        if control.inner_text() == "Play again":
            return saved_game(page)
        press(control)
        control.wait_for_element_state("hidden")


def ending(seats, wins):
    """A game in its last rounds, and its future if the first move on offer is always made."""
    for seed in range(200):
        game = ob.Jumanji(seats, seed=seed).arrange(positions=[30] * len(seats), doom=7)
        future = play_through(game.fork())
        if future.result.winners == wins and 6 < future.turn < 13:
            return game, future
    raise AssertionError("no seed ends so")


def first_search(game):
    return next(event for step in game.history for event in step.events if isinstance(event, Searched))


def at_the_sand(seats, wanted, **edition):
    """A game stopped at a timed search by everyone, whose finds are as wanted."""
    for seed in range(5000):
        game = ob.Jumanji(seats, seed=seed, search="timed", edition=ALL_JUNGLE | edition)
        game.play("Roll")
        if wanted(game.whole_state().finds):
            return game
    raise AssertionError("no seed gives such a search")


def search_result(page):
    page.locator(".log li", has_text=re.compile("find")).first.wait_for(state="attached")
    return first_search(saved_game(page))


def test_set_up_and_a_game_by_keyboard_alone(open_page):
    page = open_page("#/jumanji", init_script=settings_script(speed="instant"))

    def tab_to(control):
        control.wait_for()
        for _ in range(80):
            if control.evaluate("(element) => element.matches(':focus')"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    tab_to(page.locator("summary", has_text="More choices"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("radio", name="Against the sand"))
    page.keyboard.press("ArrowRight")
    tab_to(button(page, "Start"))
    fix_chance(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Brave the jungle")).to_be_visible()

    def enter(control):
        page.wait_for_function("(element) => element.matches(':focus')", arg=control)
        page.keyboard.press("Enter")

    assert saved_game(page).search == "counted"
    enter(button(page, "Roll").element_handle())
    saved_past(page, 0)
    assert play_to_the_end(seat(page, ending(["Mina", ob.Bot()], wins=(0,))[0]), enter).result
    expect(page.locator("[aria-live] p").last).to_contain_text(re.compile("wins|Everyone loses"))
    page.keyboard.press("Enter")
    expect(button(page, "Roll")).to_be_visible()
    assert saved_game(page).turn == 1


def test_games_by_touch_to_a_win_and_to_doom(open_game):
    table = ['<b>&"쥬', ob.Bot(), ob.Bot("random"), ob.Bot()]
    game, future = ending(table, wins=(0,))
    page = open_game(game, viewport=PHONE, touch=True)
    assert play_to_the_end(page, lambda control: control.tap()).history == future.history
    expect(page.get_by_text("Jumanji!", exact=True)).to_be_visible()
    expect(page.locator(".prompt")).to_have_text('<b>&"쥬 reaches the centre and wins!')

    game, future = ending(table, wins=())
    assert play_to_the_end(seat(page, game), lambda control: control.tap()).history == future.history
    expect(page.get_by_text("Doomsday")).to_be_visible()
    expect(button(page, "Doom 10/10")).to_be_visible()


def test_the_timed_search(open_game):
    late = at_the_sand(list("ABCD"), lambda finds: 0 in finds and max(finds) > 4, timer_seconds=1.4)
    finds = late.whole_state().finds
    page = open_game(late, odds=True, touch=True)

    # Four keys held at once, while Python samples the odds: everyone gets every throw that they need.
    with long_count_in(page):
        for key in "qpmz":
            page.keyboard.down(key)
    result = search_result(page)
    assert (result.finds, result.throws) == (finds, tuple(find or 7 for find in finds))
    for key in "qpmz":
        page.keyboard.up(key)

    # Three fingers at once, and one player who does nothing.
    seat(page, late)
    boxes = [pad.bounding_box() for pad in button(page, re.compile("throw, with key")).all()[:3]]
    fingers = [{"x": box["x"] + 40, "y": box["y"] + 40, "id": n} for n, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    assert search_result(page).throws == (*(find or 7 for find in finds[:3]), 0)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


# Runs the page's clock by hand, so that the test does not depend on how busy this computer is.
HAND_CLOCK = """() => {
    let now = performance.now();
    performance.now = () => now;
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    window.pass = (milliseconds) => { now += milliseconds; return frames(); };
    window.tap = (code) => ["keydown", "keyup"].forEach((kind) => {
        const event = new KeyboardEvent(kind, { code, bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
    });
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""


def test_j9_taps_queue_one_throw_and_the_sand_stops_while_the_tab_is_hidden(open_game):
    game = at_the_sand(list("ABCD"), lambda finds: not any(finds), timer_seconds=3, rolls=3)
    page = open_game(game, odds=True)
    button(page, "Ready").wait_for()
    page.evaluate(HAND_CLOCK)
    button(page, "Ready").click()
    page.evaluate("""async () => {
        tap("KeyZ");                                           // during the count-in: no throw
        await pass(2100);
        for (let n = 0; n < 9; n++) tap("KeyP");               // nine taps in one tumble: two throws
        await pass(900);
        tap("KeyQ");                                           // starts late in the first tumble, and keeps on
        await pass(500);
        tap("KeyQ");
        await pass(600);
        hide(true);
        await pass(60000);
        hide(false);
    }""")
    button(page, "Ready").click()
    page.evaluate("""async () => {
        await pass(2100 + 100);
        tap("KeyQ");
        await pass(850);
        tap("KeyM");                                           // begun just in time
        await pass(100);
        tap("KeyZ");                                           // too late
        await pass(2000);
    }""")
    assert search_result(page).throws == (3, 2, 1, 0)

    # The chance goes by the throws that still fit: seven, two and then one.
    alone = ob.Jumanji(["A", "B"], seed=1, search="timed", edition={"spaces": "." * 43, "timer_seconds": 7})
    alone.play("Roll")
    button(seat(page, alone), "Ready").click()
    for wait, chance in (2100, "87%"), (5500, "44%"), (1000, "25%"):
        page.evaluate("(wait) => pass(wait)", wait)
        expect(page.locator(".chance-meter b")).to_have_text(chance)


def test_a_double_click_undo_real_dice_the_replay_bar_and_korean(open_game):
    page = open_game(ob.Jumanji(["Mina", "준"], seed=1, dice="manual"))
    button(page, "2").dblclick()
    button(page, "Not found").click()
    expect(button(page, "Doom 1/10")).to_be_visible()
    button(page, "8").wait_for()
    button(page, "Undo").click()
    button(page, "Found").click()
    expect(page.locator(".prompt")).to_have_text(re.compile("^준.*die"))
    expect(page.locator(".log")).not_to_contain_text("Doom")
    assert [step.move for step in saved_game(page).history][1::2] == [2, "found"]

    button(page, "Menu").click()
    button(page, "Replay").click()
    button(page, "To the start").click()
    expect(page.get_by_role("img", name=re.compile("Mina is 44 spaces"))).to_be_visible()
    page.get_by_role("slider", name="Replay").fill("2")
    expect(page.get_by_role("img", name=re.compile("Mina is 42 spaces"))).to_be_visible()
    button(page, "Close replay").click()

    button(page, "Menu").click()
    button(page, "한국어").click()
    page.keyboard.press("Escape")
    expect(page.locator(".log")).to_contain_text("Mina가 2를 굴렸어요.")
    expect(page.locator(".prompt")).to_contain_text("준의")
