"""Play by link, with each device as the site would run it."""

import base64
import re
from pathlib import Path
from random import Random

import pytest

import oddsboard as ob
from driving import User
from oddsboard import games
from oddsboard.engine.match import SECRET_SEEN
from oddsboard.shell import by_link, open_game, sharing
from oddsboard.shell.app import App
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import links
from saving import route_to, text_of_save
from screens import moves_on_offer, play

SEATS = ["Mina", "Joon", ob.Bot("steady"), "Hana"]
FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
PLAIN = {"spaces": "." * 43}


def play_here(saved):
    """Until the game is over or needs someone who is not here. Gives the phases that this device was asked."""
    driver, asked = saved.driver, []
    while driver.due or driver.asked is not None:
        if driver.due:
            driver.advance()
            continue
        now = driver.latest(saved.seat)
        assert driver.asked == now.actor == saved.seat
        asked.append(now.phase)
        driver.submit(
            saved.seat, now.count, saved.match.rules.bots["steady"](now.known, now.actions, Random(0))
        )
    return asked


def send(saved):
    offer = sharing.offer(saved, lambda route: f"https://school.example/#/{route}")
    arrived = open_game.read_link(offer["address"])
    return SavedGame.from_entry(arrived["entry"]), arrived["start"], offer["title"].say("en")


def begin(game, seat=0):
    return SavedGame.of(by_link.counted(game.driver.match), seat)


class Device:
    """The site's Python with a game on its stage. `told` has what it has told the front door."""

    def __init__(self, saved, start=None, **options):
        self.app = app = App()
        self.told = {}
        app.bridge.send = lambda name, **news: self.told.update({name: news})
        app.show_game(1, saved.entry(), start, replay=False)
        self.user = User(app.page, **options)


@pytest.mark.parametrize("name", games.names())
def test_a_whole_game_goes_round_by_links(name):
    options = {"jumanji": {"search": "timed"}, "city": {"clock": "real", "minutes": 10}}[name]
    saved, seen, asked = begin(games.named(name)(SEATS, seed=3, **options)), {}, []
    assert "counted" in saved.match.head.options.values()
    while not saved.match.state.result:
        asked += play_here(saved)
        seen[saved.seat] = saved.driver.count
        received, start, title = send(saved)
        assert received.match.steps == saved.match.steps
        assert received.seat not in (None, saved.seat)
        if not saved.match.state.result:
            assert received.seat == saved.match.state.actor
            assert title == f"Send this link to {SEATS[received.seat]}"
        assert start == seen.get(received.seat, 0)
        saved = received
    assert seen.keys() == {0, 1, 3}
    by_people = [step for step in saved.match.steps if not step.phase.by_chance and step.seat != 2]
    automatic = len(by_people) - len(asked)
    assert 0 <= automatic <= sum(step.phase.routine for step in by_people)


def test_an_absent_player_s_curse_roll_is_automatic_and_one_s_own_is_not():
    saved = begin(ob.Jumanji(["Mina", "Joon"], seed=1, edition={"size": 15, "spaces": "F" * 43}))
    assert [phase.name for phase in play_here(saved)] == ["turn"]
    assert any(step.phase.name == "curse" and step.seat == 1 for step in saved.match.steps)
    assert (saved.match.state.actor, saved.match.state.turns) == (1, 1)


def test_a_game_with_timed_searches_behind_it_goes_on_counted():
    game = ob.Jumanji(["Mina", "Joon"], seed=1, search="timed", edition=PLAIN)
    game.play("Roll")
    game.play("Throws 0,0")
    linked = begin(game, seat=1)
    assert linked.match.steps == game.driver.match.steps
    assert [phase.name for phase in play_here(linked)] == ["turn"]
    assert linked.match.steps[-1].move.counts == (7, 7)


def test_a_device_neither_moves_for_a_friend_nor_reads_their_updates_nor_goes_back():
    saved = begin(ob.City(SEATS, seed=1))
    play_here(saved)
    driver, steps = saved.driver, list(saved.match.steps)
    for refused in (
        lambda: driver.submit(1, driver.count, "Roll"),
        lambda: driver.updates(1, 0),
        lambda: driver.go_back(5),
        driver.undo,
    ):
        with pytest.raises(ob.OddsboardError, match="device"):
            refused()
    assert saved.match.steps == steps


def test_a_link_made_while_a_computer_is_to_move_is_for_the_next_person():
    saved = begin(ob.Jumanji(["Mina", ob.Bot("steady"), "Joon"], seed=1, edition=PLAIN))
    saved.driver.play("Roll")
    assert saved.match.state.actor == 1
    assert send(saved)[0].seat == 2


@pytest.mark.parametrize("route", ["turn", "open"])
def test_a_turn_s_link_asks_whose_it_is_however_its_route_is_edited(route):
    saved = begin(ob.City(SEATS, seed=1))
    play_here(saved)
    link = sharing.offer(saved, lambda route: f"#/{route}")["address"]
    arrived = open_game.read_link(link.replace("turn", route, 1))
    assert arrived["entry"]["seat"] == 1
    assert arrived["claim"]["question"].say("en") == "This is Joon's turn. Are you Joon?"
    assert "claim" not in open_game.take_turn(arrived["entry"], 0)


@pytest.mark.parametrize("name", ["turn-link-1.txt", "turn-link-1-with-seat.txt"])
def test_turn_links_of_every_release_open_for_their_seat(name):
    link = (FIXTURES / name).read_text("utf-8")
    arrived = open_game.read_link(link)
    assert (arrived["entry"]["seat"], "claim" in arrived) == (1, True)
    assert ("by_link" in links.text_in(link)) == ("seat" in name)


def test_a_game_by_link_is_not_offered_to_the_notebook_which_shows_every_hand():
    for seat, offered in (0, False), (None, True):
        device = Device(SavedGame.of(ob.City(SEATS, seed=1).driver.match, seat))
        device.app.notebooks = True
        assert bool(device.user.click("Menu").all("button", "Open in notebook")) == offered


@pytest.mark.parametrize("sender", [0, 2])
def test_only_one_device_enters_a_computer_s_real_dice(sender):
    seats = ["Mina", ob.Bot(), "Joon", ob.Bot()]
    game = ob.Jumanji(seats, seed=1, dice="manual", edition=PLAIN).arrange(current=sender)
    saved = begin(game, sender)
    while saved.match.state.current == sender or saved.driver.due:
        state = saved.match.state
        if saved.driver.due:
            saved.driver.advance()
        else:
            saved.driver.play(next(iter(state.chance() if state.phase.by_chance else state.actions())))
    received, _, title = send(saved)
    assert (received.seat, title) == (sender, "It is still your move")
    friend = SavedGame.from_entry(open_game.take_turn(received.entry(), 2 - sender)["entry"])
    assert (saved.driver.asked, friend.driver.asked) == (sender + 1, None)


def test_a_plain_link_keeps_every_seat_at_the_table():
    game = ob.Jumanji(["Mina", "Joon"], seed=1)
    assert open_game.read_link(f"#/{route_to(game)}")["entry"]["seat"] is None
    assert [person["seat"] for person in sharing.offer(SavedGame(game.driver), str)["game"]["people"]] == [
        0,
        1,
    ]
    assert not sharing.offer(SavedGame(ob.Jumanji(["Mina", ob.Bot()]).driver), str)["game"]["people"]


def test_a_received_turn_plays_back_with_nothing_to_fork_it():
    sent = begin(ob.Jumanji(["Mina", "Joon"], seed=1, edition=PLAIN))
    play_here(sent)
    device = Device(*send(sent)[:2], watch=False)
    user = device.user
    assert user.all("button", "Skip")
    assert not user.all("button", "Play on from here")
    assert "Mina rolls" in "".join(user.sit_through().heard)
    user.click("Menu").click("Replay").click("To the start").send("play_on")
    assert not user.all("button", "Play on from here")
    assert "play" not in device.told
    assert user.click("Close replay").all("button", "Roll")


def test_an_ending_is_sent_and_the_next_game_is_by_link_too():
    game = ob.Jumanji(["Mina", "Joon"], seed=7, edition=PLAIN).arrange(positions=[41, 0])
    device = Device(begin(game))
    device.user.click("Roll").click("Send the ending")
    received = open_game.read_link(device.told["share"]["address"])
    friend = Device(SavedGame.from_entry(received["entry"]), received["start"])
    assert "Mina" in friend.user.click("Play again").text
    assert friend.told["play"]["entry"]["seat"] == 1


@pytest.mark.parametrize(("seat", "problem"), [(1, None), (2, "by_link: 2 is not known"), ('"x"', "by_link")])
def test_a_file_that_names_a_seat_goes_on_by_link(seat, problem, tmp_path):
    game = ob.City(SEATS, seed=1)
    text = text_of_save(game).replace("{", f'{{"by_link": {seat},', 1)
    file = {"name": "a.json", "data": base64.b64encode(text.encode()).decode()}
    if problem:
        with pytest.raises(ob.OddsboardError, match=problem):
            open_game.read_file(file)
    else:
        assert open_game.read_file(file)["entry"]["seat"] == seat
        (tmp_path / "a.json").write_text(text, "utf-8")
        assert ob.load(tmp_path / "a.json").history == game.history


def test_playing_on_from_a_replay_in_the_site_takes_back_no_secret_until_the_game_is_over():
    armed = {"hands": [[2, 12, 29], [4, 15], [0], [1]], "lands": [(9, 1, 2)]}
    game = ob.City(["Mina", *[ob.Bot()] * 3], seed=1, dice="manual").arrange(**armed)
    device = Device(SavedGame.of(game.driver.match))
    user = play(device.user.press("4").press("5"), "Duel", "Lay 12,29")

    def play_on():
        return user.click("Menu").click("Replay").fill("Replay", 2, role="slider").click("Play on from here")

    assert str(SECRET_SEEN) in play_on().text
    assert "play" not in device.told
    assert not moves_on_offer(user)
    user.click("Close replay").click("Menu").click("Clock").click(re.compile("^End"))
    play_on()
    assert SavedGame.from_entry(device.told["play"]["entry"]).driver.count == 2
