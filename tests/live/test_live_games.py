"""Whole games among several devices, over a pipe in memory."""

import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import oddsboard as ob
from live_tables import LiveTable, Phone, chosen, nothing
from oddsboard import games
from oddsboard.engine.match import Match
from oddsboard.engine.wire import Wire
from oddsboard.live.game import fairness
from oddsboard.live.game.host import HostedTable
from oddsboard.live.game.host_driver import PATIENCE
from oddsboard.live.words import REMOVED
from piping import CODE, Pipe


@pytest.fixture(autouse=True)
def seeded_host(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())


def jumanji(**options):
    return ob.Jumanji(["Mina", ob.Bot()], **{"search": "timed", "half_doom": True} | options)


def city(**options):
    return ob.City(["Mina", ob.Bot(), ob.Bot(), ob.Bot()], **{"minutes": 15} | options)


def names_at(table):
    return [(place["name"], place["bot"]) for place in table.host.room.notice["seats"]]


@pytest.mark.parametrize(
    ("make", "house_rule", "phase"), [(jumanji, "pathfinder", "keep_die"), (city, "turf_war", "weapon_deal")]
)
def test_a_house_rule_is_played_to_a_fair_end(make, house_rule, phase):
    table = LiveTable(Pipe(), make(**{house_rule: True}), "Joon", "Ara").start()
    table.play_out(Random(1))
    assert all(ending.fair for ending in table.endings)
    assert {1, 2} <= {step.seat for step in table.host.ending.match.steps if step.phase.name == phase}


def opened(device):
    """All that a device has received, unpacked."""
    for message in device.received:
        yield json.loads(message["text"])
        if message["part"]:
            lines = zlib.decompress(base64.b64decode(json.loads(message["part"])["entries"])).splitlines()
            yield from map(json.loads, lines)


def test_a_guest_gets_only_its_own_view_and_the_seed_only_at_the_end_for_two_messages_a_decision():
    pipe, rng = Pipe(), Random(1)
    table = LiveTable(pipe, city(minutes=30), "Joon", "Ara").start()
    joon, match = table.phones[0], table.host.driver.match
    secrets = [str(match.head.seed), *(share["value"] for share in table.host.room.kept["shares"])]
    sent, decisions = sum(len(device.sent) for device in pipe.devices.values()), 0
    while not match.state.result:
        early = len(joon.device.received)
        decisions += table.move(rng)
        pipe.run(0)
    assert sum(len(device.sent) for device in pipe.devices.values()) - sent <= 2 * decisions
    assert {"attack", "defence", "weapon_draw"} <= {step.phase.name for step in match.steps}

    del joon.device.received[early:]
    received = list(opened(joon.device))
    assert not [secret for secret in secrets if secret in json.dumps(received)]
    wire, (seat,) = Wire(match.setup), joon.driver.here
    updates = [wire.update_from_data(data) for entry in received for data in entry.get("updates", ())]
    assert len(updates) > len(match.steps)
    hidden = 0
    for update in updates:
        whole, known = match.state_at(update.count), update.known
        for other in set(range(4)) - {seat}:
            assert known.hands[other] == whole.seen_by(None).hands[other]
            hidden += known.hands[other] != whole.hands[other]
        if update.step and update.step.phase.secret and update.step.seat != seat:
            assert update.step.move is None
        if update.phase.secret and update.actor != seat:
            assert update.actions == ()
    assert hidden > len(updates)
    with pytest.raises(ob.OddsboardError):
        table.host.driver.updates(seat, 0)


def waiting_for(table, phone, rng, timed=False):
    def is_asked():
        return phone.driver.asked is not None and phone.driver.latest(None).phase.timed == timed

    while not is_asked():
        table.move(rng)
        table.pipe.run(0.5)
    table.settle()
    return phone.driver.asked, phone.driver.count


def test_a_move_out_of_turn_for_another_seat_or_not_on_offer_changes_nothing():
    table = LiveTable(Pipe(), city(clock="real"), "Joon", "Ara").start()
    joon, ara = table.phones
    seat, count = waiting_for(table, joon, Random(1))
    legal = joon.driver.latest(seat).actions[0].token
    attempts = [
        (ara, [seat, count, legal]),
        (ara, [seat + 1, count, legal]),
        (joon, [seat, count - 1, legal]),
    ]
    attempts += [(joon, [seat, count, token]) for token in ("EndNow", "TimeUp", "Fire 99", "", 7, None)]
    attempts += [(joon, move) for move in ([True, count, legal], [99, count, legal], [], "Roll", {})]
    for phone, move in attempts:
        nonsense = {"stand_in": [1, seat, count], "reaction": [2**60, 1], "back": {}}
        phone.game.room.send({"names": 7, "at": [], "wishes": {"round": 1, "move": move, **nonsense}})
        table.pipe.run(1)
    assert (table.host.driver.count, table.host.driver.stand_ins) == (count, set())
    assert table.host.driver.company.reactions == []
    for _ in range(2):
        joon.driver.submit(seat, count, legal)
    table.pipe.run(0)
    assert [step.seat for step in table.host.driver.match.steps[count : count + 1]] == [seat]


def test_a_stand_in_is_offered_after_a_minute_and_ends_only_when_the_player_says_so():
    table, rng = LiveTable(Pipe(), city(), "Joon", "Ara").start(), Random(1)
    joon, ara = table.phones
    seat, count = waiting_for(table, joon, rng)
    joon.driver.wishes.come_back()
    joon.device.hidden = True
    table.pipe.run(PATIENCE - 5)
    table.reload_host()
    table.pipe.run(2)
    assert ara.driver.company.overdue == []
    table.pipe.run(5)
    assert ara.driver.company.overdue == [seat]
    ara.driver.wishes.stand_in(seat, count)
    table.pipe.run(1)
    assert table.host.driver.count > count
    for mishap in (nothing, table.reload_host, joon.reload):
        mishap()
        table.pipe.run(130)
        assert ara.driver.company.stand_ins == [seat]
    joon.driver.wishes.come_back()
    table.until(lambda: not ara.driver.company.stand_ins, seconds=5).settle()
    assert waiting_for(table, joon, rng)[0] == seat


@pytest.mark.parametrize("timed", [False, True])
def test_a_stand_in_is_offered_at_once_for_a_guest_who_has_gone(timed):
    table = LiveTable(Pipe(), jumanji(half_doom=False), "Joon", "Ara").start()
    joon, ara = table.phones
    seat, _ = waiting_for(table, joon, Random(1), timed)
    joon.device.say_goodbye()
    table.pipe.run(1)
    assert ara.driver.company.overdue == [seat]


def test_a_press_that_was_made_while_the_host_was_away_outlives_a_reload():
    table = LiveTable(Pipe(), city(), "Joon").start()
    (joon,) = table.phones
    seat, count = waiting_for(table, joon, Random(1))
    table.pipe.devices["host"].say_goodbye()
    joon.driver.submit(seat, count, joon.driver.latest(seat).actions[0])
    joon.reload()
    table.pipe.run(5)
    table.reload_host()
    table.pipe.run(5)
    assert table.host.driver.match.steps[count].seat == seat


def searching():
    table = LiveTable(Pipe(), jumanji(half_doom=False), "Joon", "Ara", "Sol").start()
    while len(table.host.driver.company.racing) < 4:
        table.move(Random(1))
        table.pipe.run(1)
    return table, table.host.driver.count


def test_a_search_waits_for_each_devices_own_count_and_only_a_stand_in_gets_every_throw():
    table, count = searching()
    joon, ara, sol = table.phones
    table.host.driver.submit(0, count, "Throws 2,0,0,0")
    joon.driver.submit(1, count, "Throws 1,0,1,1")
    table.pipe.run(2)
    assert (ara.driver.raced[1], joon.driver.asked, ara.driver.asked) == (False, None, 2)
    table.reload_host()
    table.pipe.run(3 * PATIENCE)
    assert (table.host.driver.count, joon.driver.company.overdue) == (count, [2, 3])
    sol.driver.submit(3, count, "Throws 0,0,0,0")
    joon.driver.wishes.stand_in(2, count)
    table.pipe.run(2)
    assert table.host.driver.match.steps[count].move.counts == (2, 0, table.setup.edition.rolls, 0)


def test_throws_that_were_made_while_the_host_slept_count_as_they_were_made():
    table, count = searching()
    table.host.driver.submit(0, count, "Throws 2,0,0,0")
    table.pipe.devices["host"].asleep = True
    for seat, phone in enumerate(table.phones, 1):
        phone.driver.submit(seat, count, "Throws 1,1,1,1")
    table.pipe.run(200)
    table.pipe.devices["host"].come_back()
    table.pipe.run(5)
    assert table.host.driver.match.steps[count].move.counts == (2, 1, 1, 1)


def test_a_guest_who_was_away_gets_each_ending_though_the_host_is_games_ahead():
    table, rng = LiveTable(Pipe(), jumanji(search="counted"), "Joon").start(), Random(1)
    tv = Phone(table.pipe, "TV", names=[])
    table.pipe.run(2)
    tv.device.say_goodbye()
    first = table.play_out(rng).host.ending.match.record
    table.change_game(city(minutes=2))
    table.pipe.run(1)
    table.phones[0].move_on()
    second = table.start().play_out(rng).host.ending.match.record
    table.host.back_to_lobby()
    table.phones[0].move_on()
    table.reload_host()
    tv.reload()
    for record in (first, second):
        table.until(lambda: tv.game and tv.game.ending, seconds=10)
        assert tv.game.ending.match.record == record and tv.game.is_left_behind
        assert tv.game.ending.fair is None and "no share of this device's" in str(tv.game.ending.verdict)
        tv.move_on()
    table.pipe.run(2)
    assert (tv.game, table.host.room.notice["past"]) == (None, [])


def test_the_host_gives_up_a_game_or_changes_it_and_the_guests_keep_their_seats():
    table = LiveTable(Pipe(), jumanji(), "Joon").start()
    (joon,) = table.phones
    table.host.back_to_lobby()
    table.pipe.run(2)
    assert joon.game is None and joon.room.notice["given_up"]
    table.start().change_game(city())
    table.pipe.run(2)
    assert (joon.game, joon.room.notice["game"]) == (None, "city")
    assert table.start().phones[0].driver.setup.spec.name == "city" and joon.driver.here == {1}


def test_nobody_in_the_lobby_vanishes_or_is_taken_for_another():
    table = LiveTable(Pipe(), jumanji(), "Gil")
    pair = Phone(table.pipe, "pair", ["gil", "Ara", "Late"])
    table.pipe.run(2)
    assert [name for name, _ in names_at(table)] == ["Mina", "Gil", "gil 2", "Ara"]
    pair.device.say_goodbye()
    table.pipe.run(1)
    table.reload_host()
    table.pipe.run(1)
    assert table.host.room.notice["watchers"] == [{"device": 2, "name": "Late"}]
    table.host.remove_seat(table.host.room.notice["seats"][2]["id"])
    pair.reload()
    table.pipe.run(2)
    assert [name for name, _ in names_at(table)] == ["Mina", "Gil", "Ara", "Late"]
    assert (pair.names, pair.room.refusal, pair.room.notice["unseated"]) == (["Ara", "Late"], None, [])


def test_the_host_arranges_the_lobby_and_a_rematch_keeps_the_room_and_the_score():
    pipe = Pipe()
    table = LiveTable(pipe, jumanji(search="counted", half_doom=False), "Joon")
    host = table.host
    host.add_computer()
    host.add_computer()
    host.set_kind(3, "random")
    table.phones.append(Phone(pipe, "twins", ["Joon", "Joon", "x" * 25, " ", 7, "\x00"]))
    stranger = Phone(pipe, "stranger", ["<b>Hi</b>", "Late"])
    pipe.run(3)
    assert names_at(table) == [("Mina", None), ("Joon", None), ("<b>Hi</b>", None), ("Joon 2", None)]
    with pytest.raises(ob.OddsboardError, match="Every seat is taken"):
        host.add_person("Sol")
    seats = host.room.notice["seats"]
    for _ in range(2):
        host.remove_device(seats[2]["device"])
        host.move_seat(seats[1]["id"], 0)
    pipe.run(3)
    assert names_at(table) == [("Joon", None), ("Mina", None), ("Joon 2", None)]
    assert stranger.room.refusal == REMOVED

    wins, seeds = [0, 0, 0], set()
    for _ in range(3):
        table.start().play_out(Random(1))
        assert [driver.here for driver in table.drivers] == [{1}, {0}, {2}]
        assert all("Dice checked" in str(ending.verdict) for ending in table.endings)
        for seat in table.host.ending.match.state.result.winners:
            wins[seat] += 1
        seeds.add(table.host.ending.match.head.seed)
        table.reload_host()
        pipe.run(2)
        table.host.back_to_lobby()
        for phone in table.phones:
            phone.move_on()
        pipe.run(2)
    assert [place["wins"] for place in table.host.room.notice["seats"]] == wins != [0, 0, 0]
    assert len(seeds) == 3


def test_start_fills_the_table_and_goes_on_without_a_guest_who_has_gone():
    table = LiveTable(Pipe(), city(), "Joon")
    table.phones[0].device.cut_off = True
    table.host.start()
    table.until(lambda: table.host.driver, seconds=10)
    assert names_at(table) == [("Mina", None), ("Joon", None), ("", "steady"), ("", "steady")]


def test_a_real_clock_runs_at_the_host_and_ends_the_game_everywhere():
    table = LiveTable(Pipe(), city(clock="real", minutes=1), "Joon").start()
    table.pipe.run(30)
    for mishap in (table.phones[0].reload, table.reload_host):
        mishap()
        table.pipe.run(2)
        assert all(30 <= driver.clock.seconds <= 35 for driver in table.drivers)
    table.pipe.devices["host"].asleep = True
    table.pipe.run(300)
    table.pipe.devices["host"].come_back()
    table.pipe.run(1)
    assert all(30 <= driver.clock.seconds <= 36 for driver in table.drivers)
    table.pipe.run(35)
    assert [ending.match.state.result.reason for ending in table.endings] == ["time"] * 2


def test_a_rigged_die_a_chosen_seed_and_a_rewritten_record_each_fail_the_check(monkeypatch):
    def verdict_after(cheat):
        table = LiveTable(Pipe(), jumanji(search="counted"), "Joon")
        cheat(table)
        ending = table.play_out(Random(1)).phones[0].game.ending
        assert ending.fair is False
        return str(ending.verdict)

    def rig_a_die(table):
        match = table.start().host.driver.match
        twin = match.branch(len(match.steps))
        twin.play("Roll")
        twin.draw()
        match.play("Roll")
        match.play(twin.steps[len(match.steps)].move % 8 + 1)
        match.draw()

    def choose_the_seed(table):
        table.start().pipe.run(1)
        kept = json.loads(table.pipe.devices["host"].kept)
        kept["kept"]["shares"][0]["value"], kept["kept"]["steps"] = "f" * 64, []
        table.pipe.devices["host"].kept = json.dumps(kept)
        table.reload_host()
        table.pipe.run(5)

    def send_another_record(table):
        match = table.start().host.driver.match
        other = Match(match.spec, replace(match.head, steps=()))
        other.draw()
        monkeypatch.setattr(type(match), "record", property(lambda _, record=other.record: record))

    assert "does not follow from the seed" in verdict_after(rig_a_die)
    assert "not the one that was pledged" in verdict_after(choose_the_seed)
    assert "not the game that this device was shown" in verdict_after(send_another_record)


def test_dice_are_called_checked_only_if_this_devices_share_and_every_other_pledged_one_made_the_seed():
    host, own, spare = shares = ["a" * 64, "b" * 64, "c" * 64]
    deal = fairness.Deal([fairness.pledge_of(share) for share in shares], own)

    def verdict(used, deal=deal):
        match = Match(ob.Jumanji.spec, jumanji().driver.setup.record(fairness.seed_of(used)))
        ending = fairness.check(match, used, deal)
        assert bool(ending.fair) == ("Dice checked" in str(ending.verdict))
        return str(ending.verdict)

    assert "Dice checked" in verdict(shares)
    assert "no share of this device's" in verdict([host, spare])
    assert "could have picked" in verdict([host, own])
    assert "could have picked" in verdict(shares, replace(deal, again=True))


def test_every_share_changes_the_seed():
    shares = ["a" * 64, "b" * 64]
    seeds = {fairness.seed_of(each) for each in (shares, shares[:1], ["c" * 64, shares[1]])}
    assert len(seeds) == 3 and 120 < max(seeds).bit_length() <= 128


def test_a_room_stored_in_the_second_format_resumes_with_the_ending_that_a_guest_missed():
    device = Pipe().device("host")
    storage = json.loads((Path(__file__).parents[1] / "fixtures/formats/room-2.json").read_text("utf-8"))
    record, device.kept = storage.values()
    stamp = json.loads(record)["lobby"]["table"]["stamp"]
    host = HostedTable(device.rooms, CODE, chosen(None, stamp), games.spec_named, nothing)
    device.pipe.run(1)
    (member,), (past,) = host.room.members, host.room.notice["past"]
    assert (member.away, member.report["at"], past["round"], host.round) == (True, 1, 1, 2)
    assert past["company"]["stand_ins"] == [1] and host.driver.setup.keys["dealt_lands"]


def test_a_room_stored_in_the_first_format_resumes():
    device = Pipe().device("host")
    storage = json.loads((Path(__file__).parents[1] / "fixtures/formats/room-1.json").read_text("utf-8"))
    device.kept = storage["room-state/3BS4007Z5B"]
    host = HostedTable(device.rooms, CODE, chosen(None), games.spec_named, nothing)
    device.pipe.run(1)
    stored = json.loads(device.kept)["kept"]
    assert [member.number for member in host.room.members] == [1, 2]
    assert host.driver.setup.seats[1].name == "Joon"
    assert json.loads(json.dumps(host.driver.match.record.steps)) == stored["steps"] != []
    shares = [share["value"] for share in sorted(stored["shares"], key=lambda share: share["device"])]
    assert fairness.check(host.driver.match, shares, None).fair is None
