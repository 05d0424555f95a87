"""What every game's screen does."""

import gc
import re
import weakref

import pytest

import oddsboard as ob
from oddsboard import games
from screens import as_in_the_site, at_screen, moves_on_offer, some_move

pytestmark = pytest.mark.parametrize("name", games.names())

ODD_NAME = '<b>&"쥬'
ONE_HUMAN = ("Mina", *[ob.Bot()] * 3)


def new_game(name, seats=ONE_HUMAN, **options):
    kind = games.named(name)
    options |= {"undo_secrets": True} if "undo_secrets" in kind.rules.options else {}
    return kind(list(seats), seed=5, **options)


def after(moves, game):
    user = at_screen(game)
    for _ in range(moves):
        some_move(user)
    return user


def test_a_double_click_is_one_move_even_after_the_animation(name):
    game = new_game(name)
    user = at_screen(game, watch=False)
    roll = user.find("button", "Roll")
    once = user.click(roll) and game.history
    user.click(roll).sit_through().click(roll)
    assert once == game.history
    assert user.page.playback.deciding


def test_computer_players_move_one_at_a_time_in_a_paced_game_and_the_game_is_the_same(name):
    paced, whole = as_in_the_site(new_game(name)), new_game(name)
    user = at_screen(paced, watch=False).click("Roll")
    assert paced.turn <= 2
    user.sit_through().watch = True
    while paced.result is None and paced.turn < 14:
        some_move(user)
    while len(whole.history) < len(paced.history):
        some_move(at_screen(whole))
    assert paced.history == whole.history


def test_computer_players_wait_while_the_menu_is_open_and_get_no_orders(name):
    game = as_in_the_site(new_game(name))
    user = at_screen(game, watch=False)
    while not game.driver.due:
        some_move(user.sit_through())
    steps = len(game.history)
    user.click("Menu").sit_through()
    assert len(game.history) == steps
    assert f"It is Computer {game.to_act + 1}'s move." in user.text
    user.click("Close")
    assert len(game.history) > steps


def test_after_an_undo_the_page_is_as_it_was(name):
    user = after(3, new_game(name))
    before = user.markup
    assert some_move(user).markup != before
    assert user.click("Undo").markup == before


def test_a_move_or_an_undo_made_in_code_reaches_the_screen(name):
    game = new_game(name)
    user = at_screen(game)
    before = user.markup
    game.play("Roll")
    assert user.all("button", "Skip")
    assert "Mina rolls" in user.sit_through().text
    game.undo()
    assert user.markup == before


def test_the_replay_bar_steps_scrubs_plays_and_plays_on(name):
    game = new_game(name)
    user = after(3, game)
    history, playback = game.history, user.page.playback
    user.click("Menu").click("Replay").fill("Replay", 20, role="slider")
    assert playback.shown.key() == game.at(20).view(0).key()
    assert not moves_on_offer(user)
    stop = user.click("Step forward") and playback.cursor
    user.click("Step forward").click("Step back")
    assert 20 < stop == playback.cursor
    user.click("Play")
    assert playback.deciding
    assert game.history == history
    user.click("Menu").click("Replay").fill("Replay", stop, role="slider").click("Play on from here")
    assert game.history == history[:stop]


def test_real_dice_need_no_tap_on_roll_and_go_back_in_one_undo(name):
    game = new_game(name, "ABCD", dice="manual")
    user = at_screen(game)
    before, steps = user.markup, len(game.history)
    assert not user.all("button", "Roll")
    for key in {"jumanji": "4", "city": "34"}[name]:
        user.press(key)
    assert [step.move for step in game.history[steps : steps + 2]][1] in (4, (3, 4))
    assert user.click("Undo").markup == before
    assert len(game.history) == steps


def test_two_seats_with_one_name_are_told_apart(name):
    game = new_game(name, ["Mina", "Mina", "Computer 4", ob.Bot()])
    user = after(8, game)
    told = ["Mina (1)", "Mina (2)", "Computer 4 (3)", "Computer 4"]
    assert {"Mina (1)", "Mina (2)"} <= set(re.findall(r"(Mina \(\d\)) rolls", user.text + str(game.log())))
    assert list(game.odds(samples=1).names) == told
    assert set(game.to_frame()["name"]) <= set(told)
    assert game.names[:2] == ["Mina", "Mina"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_whole_game_can_be_told_and_a_name_stays_text(name, language):
    game = new_game(name, [ODD_NAME, *[ob.Bot()] * 3])
    while game.result is None:
        game.play(game.actions()[0])
    page = at_screen(game, language=language).send("odds", "review", "log").markup
    assert '&lt;b&gt;&amp;"쥬' in page
    assert ODD_NAME not in page
    assert not re.search(r"\{[a-z]+[:}]", page)


def test_a_closed_screen_is_let_go(name):
    game = new_game(name)
    screen = after(2, game).page
    settings, gone = screen.settings, weakref.ref(screen)
    screen.close()
    del screen
    gc.collect()
    assert gone() is None
    for watched in game, game.pointer, game.driver.clock, settings:
        assert not any(kinds["value"] for kinds in watched.param.watchers.values())
