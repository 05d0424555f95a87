"""What each device's screen shows and offers in a live game."""

import re
from random import Random

import pytest

import oddsboard as ob
from live_tables import LiveTable, Phone, move_at_random
from oddsboard.live.game.host_driver import PATIENCE
from oddsboard.live.game.people import ENDING_SECONDS
from piping import Mishaps, Pipe
from screens import moves_on_offer, some_move


@pytest.fixture(autouse=True)
def seeded_host(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "ab" * size)


def table_of(game, *names):
    table = LiveTable(Pipe(), game, *names)
    table.phones.append(Phone(table.pipe, "TV", names=[]))
    table.pipe.run(2)
    return table, table.start().look()


def wait(table, viewers, seconds=1):
    table.pipe.run(seconds)
    for viewer in viewers:
        viewer.sit_through()


def city(**options):
    return ob.City(["Mina", *[ob.Bot()] * 3], **options)


def test_only_the_device_that_is_asked_has_choices_and_each_sees_only_its_own_weapons():
    table, viewers = table_of(city(minutes=5), "Joon")
    mina, joon, tv = viewers
    assert [re.findall(r"(\w+)'s weapons", viewer.text) for viewer in viewers] == [["Mina"], ["Joon"], []]
    assert (list(moves_on_offer(mina)), moves_on_offer(joon), moves_on_offer(tv)) == (["Roll"], {}, {})
    assert (mina.calls, joon.calls) == ([{"asked": True, "buzz": True}], [])
    for viewer in viewers:
        assert not viewer.all("button", "Undo")
        assert not viewer.click("Menu").all("button", re.compile("Share|file|notebook", re.IGNORECASE))
        viewer.press("Escape")

    while table.phones[0].driver.asked is None:
        some_move(mina)
        wait(table, viewers)
    assert sum(call["buzz"] for call in mina.calls) == sum(call["buzz"] for call in joon.calls) == 1
    roll = moves_on_offer(joon)["Roll"]
    joon.click(roll).click(roll)
    assert "Sending your move" in joon.text and not moves_on_offer(joon)
    wait(table, viewers)
    assert tv.text.count("Joon rolls") == 1

    table.play_out(Random(1))
    wait(table, viewers)
    assert all("Dice checked" in viewer.text for viewer in viewers)
    assert [len(viewer.all("button", "Play again")) for viewer in viewers] == [1, 0, 0]


def test_two_people_at_one_phone_have_a_curtain_and_cannot_peek_at_another_phone():
    table = LiveTable(Pipe(), city())
    table.phones.append(Phone(table.pipe, "shared", ["Joon", "Ara"]))
    table.pipe.run(2)
    viewers = mina, shared = table.start().look()
    while table.phones[0].driver.asked is None:
        some_move(mina)
        wait(table, viewers)
    assert not shared.send("peek", 0).all("button", re.compile("^I am"))
    assert "Joon's weapons" in shared.send("peek", 1).click(re.compile("^I am Joon")).text


def test_a_reaction_shows_everywhere_for_a_moment_and_cannot_be_hammered():
    table, viewers = table_of(city(), "Joon")
    mina, joon, tv = viewers
    for reaction in ("Wow!", "Ouch!"):
        joon.click(reaction)
        wait(table, viewers, 0.6)
    assert [said for said in tv.heard if "!" in said] == ["Joon: Wow!"]
    assert "Joon Wow!" in mina.text
    wait(table, viewers, 5)
    assert "Joon Wow!" not in mina.wait(1).text


def test_the_table_is_offered_a_stand_in_and_the_player_takes_the_seat_back():
    table, viewers = table_of(city(), "Joon")
    mina, joon, tv = viewers
    wait(table, viewers, PATIENCE + 1)
    assert [len(viewer.all("button", "Let a computer stand in")) for viewer in viewers] == [0, 1, 0]
    joon.click("Let a computer stand in")
    wait(table, viewers, 10)
    assert "A computer stands in for Mina" in tv.text and "Mina rolls" in tv.text
    mina.click("I'm back")
    wait(table, viewers)
    assert "stands in" not in tv.text


def test_every_screen_says_when_its_connection_is_down_and_when_the_host_has_gone():
    table, (mina, joon, _) = table_of(city(), "Joon")
    for name, viewer in ("host", mina), ("Joon", joon):
        table.pipe.devices[name].receive("connection", state="down", relays=[], own=True)
        assert "No relay answers" in viewer.painted()
        table.pipe.devices[name].receive("connection", state="up", relays=[], own=True)
        assert "No relay answers" not in viewer.painted()
    table.pipe.devices["Joon"].receive("gone")
    assert "The host is not here" in joon.painted()


def test_in_a_search_each_phone_has_one_pad_and_sees_how_the_others_did():
    table, viewers = table_of(ob.Jumanji(["Mina", ob.Bot()], search="timed"), "Joon", "Ara")
    while len(table.host.driver.company.racing) < 2:
        table.move(Random(1))
        wait(table, viewers)
    first, second = table.host.driver.company.racing[:2]
    for seat, viewer in enumerate(viewers):
        pads = [pad.get("data_pad") for pad in viewer.all("button", re.compile("throw"))]
        assert pads == [seat] * (seat in table.host.driver.company.racing)
    viewers[first].send("throws", table.host.driver.count, {str(first): 0})
    wait(table, viewers)
    name = table.host.driver.setup.seats[first].name
    assert all(f"{name} Not found" in viewers[seat].text for seat in (first, second, 3))


def test_a_seat_with_a_stand_in_or_a_removed_one_is_not_shown_as_searching():
    table, viewers = table_of(ob.Jumanji(["Mina", ob.Bot()], search="timed"), "Joon", "Ara")
    while not {0, 1} <= set(table.host.driver.company.racing):
        table.move(Random(1))
        wait(table, viewers)
    table.host.remove_device(table.phones[0].game.number)
    wait(table, viewers)
    tv = viewers[-1].text
    assert "Mina Searching" in tv and re.search("Joon (Found|Not found)", tv)
    assert "The host has removed Joon" in tv


def test_a_locked_room_invites_nobody_on_any_screen():
    table, viewers = table_of(city(), "Joon")
    assert all("Whoever joins now" in viewer.click("People").text for viewer in viewers)
    table.host.lock(True)
    wait(table, viewers)
    assert all("nobody new can join" in v.text and "Whoever joins now" not in v.text for v in viewers)


def test_a_guest_keeps_an_ending_on_screen_and_follows_a_rematch_only_with_no_review_open():
    table, viewers = table_of(city(minutes=2), "Joon")
    mina, joon, tv = viewers
    table.play_out(Random(1))
    wait(table, [mina, joon])
    joon.click("Review the game")
    mina.click("Play again")
    wait(table, [joon])
    assert tv.page.playback.animating and "next game" not in tv.painted()
    wait(table, [tv])
    assert all("Dice checked" in v.text and "has opened the next game" in v.text for v in (joon, tv))
    assert ["live_next" in viewer.wait(ENDING_SECONDS).calls for viewer in (joon, tv)] == [False, True]


def test_guests_at_an_ending_are_told_when_the_host_leaves_and_when_the_room_closes():
    table, viewers = table_of(city(minutes=2), "Joon")
    table.play_out(Random(1))
    wait(table, viewers)
    table.pipe.devices["host"].say_goodbye()
    assert "The host has left" in viewers[1].painted()
    table.pipe.devices["Joon"].receive("connection", state="closed", relays=[], own=True)
    assert "closed this room" in viewers[1].painted() and "Dice checked" in viewers[1].painted()


def test_the_clock_window_says_that_a_live_clock_runs_on():
    _, (_, joon, _) = table_of(city(clock="real"), "Joon")
    text = joon.send("clock").text
    assert "does not stop" in text and "paused" not in text


@pytest.mark.parametrize(("game", "seed"), [("jumanji", 1), ("jumanji", 2), ("city", 3), ("city", 4)])
def test_every_screen_agrees_with_the_hosts_though_devices_reload_hide_and_drop_at_random(game, seed):
    games = {
        "jumanji": lambda: ob.Jumanji(["Mina", ob.Bot()], search="timed"),
        "city": lambda: city(clock="real", minutes=4),
    }
    pipe, rng = Pipe(seed, loss=0.1, repeats=0.2, delay=1), Random(seed)
    table = LiveTable(pipe, games[game](), "Joon", "Ara")
    table.phones.append(Phone(pipe, "TV", names=[]))
    pipe.run(10)
    table.start()
    mishaps = Mishaps(pipe, {"host": table.reload_host} | {p.name: p.reload for p in table.phones}, seed)
    steps, seconds = (), 0

    def public(viewer):
        """The log without its secrets, and the list of people."""
        viewer.sit_through()
        log = [str(line.text) for line in viewer.page.playback.log if not line.step.phase.secret]
        people = re.search("People(.*)Nice!", viewer.click("People").text.rpartition("Menu")[2])[1]
        return log, re.sub(r"this device|Close|Remove \w+|\s", "", people)

    while not all(table.endings):
        for _ in range(40):
            mishaps.strike(0.15)
            for name, driver in zip(mishaps.reloads, table.drivers, strict=True):
                if driver and mishaps.is_up(name):
                    move_at_random(driver, rng)
            pipe.run(1)
            if host := table.host.driver:
                assert host.match.record.steps[: len(steps)] == steps, "a step was lost or changed"
                assert host.clock.seconds > seconds - 1, "the clock went back"
                steps, seconds = host.match.record.steps, host.clock.seconds
        mishaps.calm(25)
        for driver in table.drivers:
            driver.run_clock(0)
            assert (driver.count, driver.company) == (table.host.driver.count, table.host.driver.company)
            assert driver.clock.seconds == pytest.approx(table.host.driver.clock.seconds, abs=2)
        hosts, *others = map(public, table.look())
        assert others == [hosts] * 3 and "away" not in hosts[1]
        for device in (table, *table.phones):
            device.viewer = None
        pipe.loss = 0.1
    assert len(mishaps.struck) == 4
    assert all(
        ending.fair and ending.match.record == table.host.ending.match.record for ending in table.endings
    )
