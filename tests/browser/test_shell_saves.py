"""Nothing is lost: reloads, tabs, storage, files and links, in the built site."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import oddsboard as ob
from browsing import heap_bytes
from oddsboard import games
from oddsboard.engine.text import in_both
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import saves
from playing import (
    HOLD_PYTHON,
    answered,
    click,
    roll,
    saved_game,
    saved_past,
    seat,
    settings_script,
    store,
    stored,
    unfold,
    wait_for_game,
)
from saving import text_of_save

FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
BLANKS = {"spaces": "." * 43}
INSTANT = settings_script(speed="instant", odds=False)
#: An animation stays at its first frame. A replay that has run to its end would put its bar away.
HOLD_ANIMATIONS = """() => {
  const later = setTimeout;
  window.setTimeout = (run, ...more) => (String(run).includes("this.next()") ? -1 : later(run, ...more));
}"""


def from_menu(page, name):
    click(page, "Menu")
    click(page, name)


def shared_link(page):
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return link


def saved_ids(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes(' game/'))")


def give_file(page, name, content, label="Open a file"):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


@pytest.mark.slow
@pytest.mark.parametrize("name", games.names())
def test_a_reload_at_any_moment_finds_the_same_game(open_game, name):
    """Computers play, so that reloads fall in the middle of moves. CPython says how the game must go."""
    whole = games.named(name)([ob.Bot("steady")] * 4, seed=11)
    page, rng, reached = open_game(whole.at(0), speed="fast"), Random(name), 0
    for _ in range(2):
        saved_past(page, reached)
        page.wait_for_timeout(rng.randrange(900))
        lines = page.locator(".log li").all_inner_texts()
        address, reached = page.url, len(saved_game(page).history)
        page.reload()
        wait_for_game(page)
        history = saved_game(page).history
        assert (page.url, history) == (address, whole.history[: len(history)])
        assert len(history) >= reached
        assert not lines or lines[0] in page.locator(".log li").all_inner_texts()
    assert len(saved_ids(page)) == 1


def test_a_move_is_saved_before_it_is_shown_and_a_search_survives_a_reload(open_game):
    game = ob.Jumanji(["Mina", "Joon"], seed=4, search="timed", edition=BLANKS)
    page = open_game(game, speed="normal")
    page.locator(".stage .page").evaluate("""(shown) => {
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...entry) {
        window.shownWhenSaved ??= shown.innerText;
        setItem.apply(this, entry);
      };
    }""")
    before = page.locator(".stage .page").inner_text()
    roll(page)
    assert page.evaluate("shownWhenSaved") == before
    page.reload()
    wait_for_game(page)
    game.play("Roll")
    assert saved_game(page).history == game.history
    assert saved_game(page).whole_state().finds == game.whole_state().finds != ()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_hidden()


def before_an_attack():
    """A duel in which the defender will have a choice too."""
    for seed in range(200):
        game, rng = ob.City(["Mina", "Joon", "Ara", "Bo"], seed=seed, edition={"duel_limit": 1}), Random(seed)
        while game.result is None and game.turn < 80:
            steps, phase = len(game.history), game.whole_state().phase.name
            game.play(rng.choice(game.actions()))
            if (phase, game.whole_state().phase.name) == ("attack", "defence"):
                return game.at(steps)
    raise AssertionError("no seed comes to such a duel")


@pytest.mark.slow
def test_a_reload_in_a_duel_keeps_what_was_laid_and_draws_the_curtain_again(open_game):
    game = before_an_attack()
    page = open_game(game)
    page.get_by_role("button", name=f"I am {game.names[game.to_act]}").click()
    page.locator('.choices [data-send*="Lay"]').last.click()
    saved_past(page, len(game.history))
    laid = saved_game(page)
    assert laid.whole_state().phase.name == "defence"
    curtain = page.get_by_role("button", name=f"I am {laid.names[laid.to_act]}")
    curtain.wait_for()
    before = page.locator(".table").inner_text()
    curtain.click()
    expect(curtain).to_be_hidden()
    page.reload()
    curtain.wait_for()
    assert (page.locator(".table").inner_text(), saved_game(page).history) == (before, laid.history)


def test_play_goes_on_after_a_crash_and_when_storage_is_full(open_game):
    page = open_game(ob.Jumanji(["Mina", "Joon"], seed=1, edition=BLANKS), allow_errors=True)
    roll(page)
    page.workers[-1].evaluate("setTimeout(() => { throw new RangeError('Out of memory'); })")
    expect(page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    expect(page.get_by_role("main")).to_contain_text("Out of memory")
    click(page, "Try again")
    expect(page.locator(".prompt")).to_contain_text("Joon")

    page.evaluate("""() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
      }
    }""")
    click(page, "Roll")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    expect(page.locator(".prompt")).to_contain_text("Mina, roll")
    assert saved_game(page).turn == 2
    page.evaluate("localStorage.removeItem('filler')")
    roll(page)
    expect(page.get_by_role("alert")).to_be_hidden()
    assert saved_game(page).turn == 4


@pytest.mark.slow
def test_two_tabs_never_overwrite_each_other(open_game):
    game = ob.Jumanji(["Mina", "Joon"], seed=1, dice="manual", edition=BLANKS)
    game.play("Roll")
    first = open_game(game)
    second = first.context.new_page()
    second.goto(first.url)
    wait_for_game(second)
    click(first, "3")
    expect(second.get_by_text("gone on in another tab")).to_be_visible()
    click(second, "5")
    expect(second.get_by_text("Both are kept")).to_be_visible()
    expect(second).not_to_have_url(first.url)
    assert [saved_game(tab).view().positions[0] for tab in (first, second)] == [3, 5]

    seat(first, ob.Jumanji(["Ara", "Bo"], seed=1, edition=BLANKS))
    second.goto(first.url)
    expect(second.get_by_text("Ara").first).to_be_visible()
    roll(first)
    click(second, "Catch up")
    expect(second.locator(".prompt")).to_contain_text("Bo")
    roll(second)
    assert (second.url, saved_game(second).turn, len(saved_ids(second))) == (first.url, 3, 3)


def test_blocked_storage_is_said_and_a_game_can_still_be_played_and_exported(open_page):
    blocked = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("", "SecurityError"); },
    })"""
    page = open_page("#/jumanji", init_script=blocked)
    click(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("does not let the site save")
    click(page, "Roll")
    click(page, "Home")
    with page.expect_download() as download:
        click(page, "Export")
    assert ob.load(download.value.path()).history[0].move.token == "Roll"


def test_files_go_both_ways_between_cpython_and_the_site(open_page, tmp_path):
    page = open_page(init_script=INSTANT)
    for name in games.names():
        game = games.named(name)(["미나", *[ob.Bot("steady")] * 3], seed=2**100 + 1)
        game.play("Roll")
        give_file(page, "monday.json", text_of_save(game).replace("\n", "\r\n").encode("cp949"))
        wait_for_game(page)
        with page.expect_download() as download:
            from_menu(page, "Save to a file")
        assert Path(download.value.path()).read_text("utf-8") == text_of_save(game)
        click(page, "Home")

    own = ob.Jumanji(["Mina", ob.Bot(lambda view, actions: actions[0], name="Mine")], seed=1, edition=BLANKS)
    give_file(page, "own.json", text_of_save(own).encode())
    expect(page.get_by_text('"steady" computer plays for Mine')).to_be_visible()
    roll(page)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    own.play("Roll")
    assert saved_game(page).history == own.history
    click(page, "Home")

    give_file(page, "cut.json", text_of_save(own)[:150].encode())
    expect(page.get_by_role("alert")).to_contain_text("cut.json: This save is cut short")
    edition = (FIXTURES / "jumanji-edition-1.toml").read_bytes()
    give_file(page, "small.toml", edition)
    expect(page.get_by_text("small.toml")).to_be_visible()
    give_file(page, "typo.toml", edition.replace(b"rolls", b"rols"), "Use an edition file")
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "rolls"?')
    click(page, "Start")
    wait_for_game(page)
    assert saved_game(page).view().edition.size == 5


def test_an_exported_game_keeps_its_real_clock(open_page):
    page = open_page(init_script=HOLD_PYTHON)
    saved = SavedGame.of(ob.City(["A"] * 4, clock="real").driver.match, seconds=88)
    store(page, "game/a", json.dumps(saved.entry(), default=in_both))
    page.reload()
    with page.expect_download() as download:
        click(page, "Export")
    assert Path(download.value.path()).read_text("utf-8") == saves.save_text(saved.match, seconds=88)


def test_stored_games_and_links_of_every_format_open(open_page):
    page = open_page(init_script=INSTANT)
    page.evaluate(
        """(kept) => Object.entries(kept).forEach(([key, text]) => {
          localStorage[`oddsboard ${location.pathname} ${key}`] = text;
        })""",
        json.loads((FIXTURES / "storage-1.json").read_text("utf-8")),
    )
    page.reload()
    expect(page.get_by_role("listitem")).to_contain_text("미나 and Joon")
    page.evaluate(HOLD_ANIMATIONS)
    click(page, "Replay", "link")
    expect(page.get_by_role("slider", name="Replay")).to_be_visible()
    click(page, "Home")
    click(page, "Play Jumanji", "link")
    expect(page.get_by_role("textbox", name="Name of seat 1")).to_have_value("미나")
    click(page, "Oddsboard", "link")
    page.get_by_role("textbox", name="Paste a link").fill((FIXTURES / "link-1.txt").read_text("utf-8"))
    click(page, "Open")
    wait_for_game(page)
    assert saved_game(page).history == ob.load(FIXTURES / "link-1.txt").history


@pytest.mark.slow
def test_a_shared_game_opens_elsewhere_and_a_bad_link_leaves_the_game_alone(open_game, open_page):
    game = ob.Jumanji(["Mina", "Joon"], seed=1, edition=BLANKS)
    for _ in range(3):
        game.play("Roll")
    sender = open_game(game)
    from_menu(sender, "Share")
    expect(sender.get_by_role("img", name="QR code")).to_be_visible()
    expect(sender.get_by_role("dialog")).to_contain_text("every seat's secrets")
    link = shared_link(sender)
    assert ob.load(link).history == game.history

    page = open_page(f"{link[:120]}%0A{link[120:]}%20", init_script=INSTANT)
    wait_for_game(page)
    address = page.url
    page.goto(link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert (page.url, saved_game(page).history) == (address, game.history)
    from_menu(page, "Replay")
    click(page, "Step back")
    click(page, "Play on from here")
    expect(page).not_to_have_url(address)
    wait_for_game(page, page.url.rpartition("/")[2])
    assert (saved_game(page).turn, len(saved_ids(page))) == (3, 2)
    from_menu(page, "Share")
    click(page, "I am Joon")
    expect(page.get_by_role("button", name="Send the link to Mina")).to_be_visible()
    assert len(saved_ids(page)) == 2


def test_two_friends_play_by_link(open_page):
    mina = open_page("#/jumanji", init_script=INSTANT)
    unfold(mina)
    mina.get_by_role("combobox", name="Who plays seat 3").select_option("Person")
    mina.get_by_role("textbox", name="Name of seat 1").fill("Mina")
    mina.get_by_role("textbox", name="Name of seat 3").fill("Joon")
    give_file(
        mina, "a.toml", f'format = 1\ngame = "jumanji"\nspaces = "{"." * 43}"'.encode(), "Use an edition file"
    )
    expect(mina.get_by_text("a.toml")).to_be_visible()
    click(mina, "Play by link")
    wait_for_game(mina)
    assert saved_game(mina).search == "counted"
    joon, sent = open_page(init_script=INSTANT), []
    for sender, receiver, name in [(mina, joon, "Joon"), (joon, mina, "Mina"), (mina, joon, "Joon")]:
        click(sender, "Roll")
        click(sender, f"Send the link to {name}")
        sent.append(shared_link(sender))
        expect(sender.get_by_role("button", name="Roll", exact=True)).to_be_hidden()
        sender.goto(sent[-1])
        expect(sender).to_have_url(re.compile("#/game/"))
        answered(sender)
        expect(sender.get_by_role("button", name=f"Send the link to {name}")).to_be_visible()
        receiver.goto(sent[-1])
        if len(sent) == 1:
            expect(joon.get_by_role("heading", name="This is Joon's turn. Are you Joon?")).to_be_visible()
            assert saved_ids(joon) == []
            click(joon, "Yes, I am Joon")
        expect(receiver.get_by_role("button", name="Roll", exact=True)).to_be_visible()
        assert saved_game(receiver).history == saved_game(sender).history
    joon.evaluate(HOLD_ANIMATIONS)
    joon.goto(sent[0])
    expect(joon).to_have_url(re.compile("#/game/"))
    answered(joon)
    expect(joon.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    assert (saved_game(joon).turn, len(saved_ids(mina)), len(saved_ids(joon))) == (7, 1, 1)
    assert json.loads(stored(joon, saved_ids(joon)[0].rpartition(" ")[2]))["seat"] == 2

    with mina.expect_download() as download:
        from_menu(mina, "Save to a file")
    mina.evaluate("localStorage.clear(); location.hash = '#/'")
    give_file(mina, "mine.json", Path(download.value.path()).read_bytes())
    click(mina, "Yes, I am Mina")
    expect(mina.get_by_role("button", name="Send the link to Joon")).to_be_visible()


@pytest.mark.slow
def test_fifty_new_games_need_no_reload_and_leave_nothing_behind(open_game):
    tiny = {"size": 3, "route": "ES", "spaces": ".", "doom_slots": 1, "rolls": 1, "joker": False}
    page = open_game(ob.Jumanji([ob.Bot("steady")] * 4, seed=1, edition=tiny))
    measure = """[
      Bokeh.documents[0].roots()[0].references().size, [...Bokeh.index.all_views()].length, performance.timeOrigin,
    ]"""
    for number in range(50):
        address = page.url
        click(page, "Play again")
        expect(page).not_to_have_url(address)
        wait_for_game(page, page.url.rpartition("/")[2])
        if number == 9:
            early = (heap_bytes(page), page.evaluate(measure))
    assert (heap_bytes(page), page.evaluate(measure)) == early
    assert len(saved_ids(page)) == 51
