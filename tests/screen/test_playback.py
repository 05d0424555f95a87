"""The screen's side of a game, driven by the messages that a browser would send."""

import gc
import json
import re
import weakref
from html import unescape

import pytest

import oddsboard as ob
from oddsboard import games
from oddsboard.screen.screen import screen_of
from oddsboard.screen.settings import Settings
from oddsboard_widgets.html import render

pytestmark = pytest.mark.parametrize("name", games.names())

ODD_NAME = '<b>&"쥬'


ONE_HUMAN = ("Mina", *[ob.Bot()] * 3)


def shown(name, seats=ONE_HUMAN, paced=False, **settings):
    kind = games.named(name)
    options = {"undo_secrets": True} if "undo_secrets" in kind.rules.options else {}
    game = kind(list(seats), seed=5, **options)
    screen = screen_of(name)(kind._of(game._match, paced=paced), Settings(**settings))
    screen.receive("hello")
    return settled(screen)


def settled(screen):
    while screen.animating:
        screen.receive("played")
    return screen


def markup(screen):
    return render(screen.render(), screen.language)


def first_move(screen):
    return ["act", len(screen.game.history), screen.game.actions()[0].token]


def play(screen, moves):
    for _ in range(moves):
        if screen.game.result is None:
            screen.receive(*first_move(screen))
            settled(screen)
    return screen


def test_a_double_click_is_one_move_even_after_the_animation(name):
    screen = shown(name)
    click = json.loads(unescape(re.search(r'data-send="(\[&quot;act[^"]*)"', markup(screen))[1]))
    screen.receive(*click)
    once = screen.game.history
    screen.receive(*click)
    settled(screen).receive(*click)
    assert once == screen.game.history
    assert screen.deciding


def test_computer_players_move_one_at_a_time_in_a_paced_game_and_the_game_is_the_same(name):
    paced, whole = shown(name, paced=True), shown(name)
    paced.receive(*first_move(paced))
    assert paced.game.turn <= 2
    assert play(settled(paced), 12).game.history == play(whole, 13).game.history


def test_computer_players_wait_while_the_menu_is_open(name):
    screen = shown(name, paced=True)
    while screen.match.waiting:
        settled(screen).receive(*first_move(screen))
    screen.receive("open", "menu")
    steps = len(screen.game.history)
    assert len(settled(screen).game.history) == steps
    screen.receive("close")
    assert len(screen.game.history) > steps


def test_after_an_undo_the_page_is_as_it_was(name):
    screen = play(shown(name), 3)
    before = markup(screen)
    play(screen, 1).receive("undo", len(screen.game.history))
    assert markup(settled(screen)) == before


def test_a_move_made_in_code_reaches_the_screen(name):
    screen = shown(name)
    screen.game.play(screen.game.actions()[0])
    assert screen.animating
    assert settled(screen).cursor == len(screen.game.history)


def test_the_replay_bar_steps_scrubs_plays_and_plays_on(name):
    screen = play(shown(name), 3)
    history = screen.game.history
    screen.receive("replay", True)
    screen.receive("scrub", "20")
    assert screen.shown.key() == screen.game.at(20).view(0).key()
    screen.receive(*first_move(screen))
    screen.receive("step_forward")
    stop = screen.cursor
    screen.receive("step_forward")
    screen.receive("step_back")
    assert 20 < stop == screen.cursor
    screen.receive("roll_replay", True)
    assert settled(screen).deciding
    assert screen.game.history == history
    screen.receive("replay", True)
    screen.receive("scrub", stop)
    screen.receive("play_on")
    assert screen.game.history == history[:stop]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_whole_game_can_be_told_and_a_name_stays_text(name, language):
    screen = shown(name, [ODD_NAME, *[ob.Bot()] * 3], language=language)
    while screen.game.result is None:
        screen.game.play(screen.game.actions()[0])
    screen.receive("open", "log")
    screen.jump(len(screen.game.history))
    page = markup(screen)
    assert '&lt;b&gt;&amp;"쥬' in page
    assert ODD_NAME not in page
    assert not re.search(r"\{[a-z]+[:}]", page)


def test_a_closed_screen_is_let_go(name):
    screen = play(shown(name), 2)
    game, settings, gone = screen.game, screen.settings, weakref.ref(screen)
    screen.close()
    del screen
    gc.collect()
    assert (gone(), game.param.watchers["history"]["value"], settings.param.watchers["speed"]["value"]) == (
        None,
        [],
        [],
    )
