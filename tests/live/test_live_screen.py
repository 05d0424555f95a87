"""What each device's screen shows and offers in a live game."""

import re
from random import Random

import pytest

import oddsboard as ob
from live_tables import LiveTable, Phone
from oddsboard.live.game.host_driver import PATIENCE
from piping import Pipe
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
        assert "No relay answers" in viewer.on_screen
        table.pipe.devices[name].receive("connection", state="up", relays=[], own=True)
        assert "No relay answers" not in viewer.on_screen
    table.pipe.devices["Joon"].receive("gone")
    assert "The host is away" in joon.on_screen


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
