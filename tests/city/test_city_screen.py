"""City's screen."""

import json
import re
from html import unescape
from random import Random

import pytest

import oddsboard as ob
from driving import text_of
from oddsboard import widgets
from oddsboard.city.rules import duel
from oddsboard.city.screen.accounts import ranking
from oddsboard.engine.match import SECRET_SEEN
from oddsboard.shell.saved_game import SavedGame
from screens import as_in_the_site, at_screen, moves_on_offer, play

BOTS = [ob.Bot()] * 3
ARMED = {"hands": [[2, 12, 29], [4, 15], [0], [1]], "lands": [(9, 1, 2)]}


def in_the_site(game, **options):
    """The paced copy, and a user at its screen."""
    game = as_in_the_site(game)
    return game, at_screen(game, **options)


def at_a_toll(seats, **position):
    game, user = in_the_site(ob.City(seats, seed=1, dice="manual").arrange(**ARMED | position))
    return game, user.press("4").press("5")


def all_shown(user):
    return "".join([*user.frames, user.markup, json.dumps(user.cues)])


def reopened(game):
    return ob.City.driven_by(SavedGame.from_entry(SavedGame(game.driver).entry()).driver)


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "ko")])
def test_every_legal_action_has_a_control_and_every_frame_is_in_words(seed, language):
    game, user = in_the_site(ob.City(list("ABCDE"), seed=seed, minutes=30), language=language)
    rng = Random(seed)
    while game.result is None:
        for curtain in user.all("button", re.compile("^I am |내 무기 보기$")):
            user.click(curtain)
        offered = moves_on_offer(user)
        for space in user.all("button"):
            if space.get("aria_pressed") is not None:
                offered |= moves_on_offer(user.click(space))
        assert offered.keys() == {action.token for action in game.actions()}
        user.click(offered[rng.choice(sorted(offered))])
    assert len(user.frames) > 200
    assert not re.findall(r"\{\w+(?::.*?)?\}|None|False", text_of("".join(user.frames)))


@pytest.mark.parametrize("seats", [["Mina", *BOTS], ["Mina", "Joon", *BOTS[1:]]])
def test_another_seats_secrets_change_nothing_on_the_page(seats):
    pages = []
    for other in ([4, 15], [5, 27]):
        _, user = at_a_toll(seats, hands=[[2, 12, 29], other, [0], [1]])
        seen = [user.markup]
        for message in (
            ("open", "player", 1),
            ("odds", "review", "log"),
            ("close_odds",),
            ("peek", 0),
            ("unveil", 0),
        ):
            seen.append(user.send(*message).markup)
        pages.append([*seen, all_shown(user.click(moves_on_offer(user)["Duel"]))])
    assert pages[0] == pages[1]
    assert "Tommy gun" in "".join(pages[0])


def test_a_shared_screen_shows_a_hand_only_behind_the_curtain_and_until_the_next_move():
    game, user = at_a_toll(["Mina", "Joon", *BOTS[1:]], hands=[[2, 29], [4, 15, 21], [0], [1]])
    user.send("unveil", 1).click("Show Mina's weapons")
    assert "Pass the device to Mina" in user.text
    assert "Tommy gun" not in all_shown(user)
    assert "Tommy gun" in user.click(re.compile("^I am Mina")).text
    play(user, "Duel")
    assert game.whole_state().phase is duel.defence
    assert not re.search("Tommy gun|Magnum", all_shown(user))
    assert "Pass the device to Joon" in user.text
    assert not moves_on_offer(user)
    assert "Magnum" in user.click(re.compile("^I am Joon")).text
    assert "Tommy gun" not in user.text
    assert "Magnum" not in all_shown(play(user, "Lay 4,15"))


def test_one_human_has_no_curtain_and_c7_cards_turn_up_alternately_with_running_totals():
    _, user = at_a_toll(["Mina", *BOTS], parts=[[9], [], [], []])
    play(user, "Duel", "Lay 12,29")
    totals = [tuple(re.findall(r'class="total"[^>]*>(\d+)', frame)) for frame in user.whole_frames]
    assert [pair for pair in totals if pair] == [
        ("5", "0"),
        ("5", "5"),
        ("18", "5"),
        ("18", "8"),
        ("18", "8"),
    ]
    assert "Pass the device" not in "".join(user.frames)
    verdicts = [("beats" in frame, "side wins" in frame) for frame in user.whole_frames]
    assert verdicts[-6:] == [(False, False)] * 4 + [(True, True), (True, False)]


def test_c26_the_real_clock_is_kept_in_the_autosave_and_its_end_is_a_recorded_move():
    game, user = in_the_site(ob.City(["Mina", *BOTS], seed=1, clock="real", minutes=20))
    assert "18:59 left" in user.wait(61).text
    assert "18:59 left" in user.click("Menu").wait(30).click("Close").text
    game = reopened(game)
    user = at_screen(game).wait(1138)
    assert game.result is None
    user.wait(1)
    assert game.result.reason == "time"
    assert game.history[-1].move.token == "TimeUp"


def test_a_paused_clock_offers_resume_and_stays_paused_through_a_reload():
    game, user = in_the_site(ob.City(["Mina", *BOTS], seed=1, clock="real", minutes=20))
    user.wait(60).click("19:00 left")
    assert user.all("button", "Resume")
    game = reopened(game)
    user = at_screen(game).wait(60)
    assert "The game is paused." in user.text
    assert not moves_on_offer(user)
    assert "18:50 left" in user.click("Resume").wait(10).text
    assert user.click("18:50 left").click("Resume").all("button", "Roll")


def test_two_views_do_not_run_the_clock_twice_as_fast():
    game = ob.City(["Mina", *BOTS], seed=1, clock="real")
    views = at_screen(game), at_screen(game)
    for view in views:
        view.wait(0)
    for view in views * 10:
        view.wait(1)
    assert game.driver.clock.seconds == 10


@pytest.mark.parametrize("clock", ["counted", "real"])
def test_skip_to_the_result_once_no_human_is_left(clock):
    game = ob.City(["Mina", *BOTS], seed=1, clock=clock, minutes=20)
    assert not at_screen(game).all("button", "Skip to the result")
    fallen = game.arrange(out=[0], current=1)
    watched, user = in_the_site(fallen.at(3), watch=False)
    user.click("Skip to the result").finish_work()
    assert user.page.playback.shown.result.reason == "time"
    assert watched.turn in (40, 41)
    if clock == "counted":
        assert watched.history == fallen.history


@pytest.mark.parametrize("rolled", [False, True])
def test_the_game_can_end_while_real_dice_are_awaited(rolled):
    game = ob.City(["Mina", *BOTS], seed=1, clock="real", dice="manual")
    if rolled:
        game.play("Roll")
    agreed, user = in_the_site(game)
    user.click("90:00 left").click(re.compile("^End"))
    timed, user = in_the_site(game)
    user.wait(5400)
    assert (agreed.result.reason, timed.result.reason) == ("agreed", "time")


def test_win_chances_follow_the_real_clock():
    game, user = in_the_site(
        ob.City(["Mina", *BOTS], seed=1, clock="real").arrange(cash=[900, 500, 500, 500])
    )
    assert game.odds(samples=40).wins[0].value < 0.9
    user.wait(5399)
    assert game.odds(samples=40).wins[0].value == 1


def test_typed_dice_need_no_pause_and_a_late_tap_picks_nothing():
    game, user = in_the_site(ob.City(list("ABCD"), seed=1, dice="manual"))
    late = user.all("button", "6")[0]
    user.press("1").press("4").click(late)
    assert (1, 4) in [step.move for step in game.history]
    assert not any(key.get("aria_pressed") for key in user.all("button", "6"))


def test_a_dialog_that_holds_back_a_move_shows_no_choice_from_beyond_it():
    game, user = at_a_toll(["Mina", "Joon", *BOTS[1:]], hands=[[2], [4, 15, 21], [0], [1]])
    user.click("Menu").click("Whole log")
    game.play("Duel")
    assert '"act"' not in unescape(user.markup)
    assert "Magnum" not in user.markup


def test_playing_on_from_a_replay_takes_back_no_secret_in_a_notebook():
    game, user = at_a_toll(["Mina", *BOTS])
    before = len(game.history)
    history = play(user, "Duel", "Lay 12,29") and game.history
    user.click("Menu").click("Replay").fill("Replay", before, role="slider").click("Play on from here")
    assert game.history == history
    assert str(SECRET_SEEN) in user.text


def test_c26_equal_wealth_shares_a_place_and_the_first_to_fall_is_last():
    game = ob.City(list("ABCDEF"), seed=1).arrange(
        cash=[0, 70, 100, 0, 100, 20], out=[3, 0], lands=[(1, 1, 1)], current=1
    )
    assert ranking(game.whole_state()) == [(1, 1), (1, 2), (1, 4), (4, 5), (5, 0), (6, 3)]


def test_the_ledger_and_the_wealth_table_follow_an_undo():
    _, user = at_a_toll(['<b>&"쥬', "B", "C", "D"])
    play(user, "Pay").click("Ledger")
    assert '<td>&lt;b&gt;&amp;"쥬</td><td>B</td><td>$110</td><td>toll' in user.markup
    assert "No money has changed hands" in user.click("Close").click("Undo").click("Ledger").text
    user.click("Close").click("Menu").click("Clock").click(re.compile("^End")).click("Ledger")
    assert "<td>$500</td><td>$610</td>" in user.markup


def test_a_small_board_with_long_names_is_drawn():
    long = {
        "kind": "land",
        "name": "<i>" + "가W" * 100,
        "price": 10,
        "upgrades": [10, 10],
        "tolls": [10, 20, 30],
    }
    corners = ("start", "prison", "workshop", "helicopter")
    edition = {"spaces": [space for kind in corners for space in ({"kind": kind}, long)], "cards": []}
    still = widgets.Board(ob.City(list("ABCD"), edition=edition)).to_svg()
    assert still.count("…") == 8
    assert "<i>" not in still
