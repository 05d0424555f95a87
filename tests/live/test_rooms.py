"""A room over a pipe in memory."""

import base64
import json
import zlib
from functools import cache
from random import Random

import pytest

from oddsboard import OddsboardError
from oddsboard.live.room.feeds import RoomFeed
from oddsboard.live.room.host import BURST
from oddsboard.live.words import FULL, LOCKED, RELAY_SLOWS, REMOVED
from piping import CODE, Pipe


def nothing():
    pass


def room_with(*names, pipe=None, **options):
    pipe = pipe or Pipe()
    host = pipe.device("host").rooms.host(None, nothing, **options)
    guests = [pipe.device(name).rooms.join(CODE, nothing, feed="one") for name in names]
    pipe.run(5)
    return pipe, host, guests


@cache
def entry(member, index, past="a"):
    return {
        "for": member,
        "index": index,
        "noise": Random(f"{past}{member}/{index}").randbytes(60).hex(),
    }


@pytest.mark.parametrize("seed", range(12))
def test_all_agree_though_messages_are_dropped_repeated_and_reordered_and_pages_reload(seed):
    pipe, rng = Pipe(seed, loss=0.3, repeats=0.3, delay=4), Random(seed)
    _, host, guests = room_with(*"abc", pipe=pipe, gap=0.5)
    guests, totals, length = dict(zip("abc", guests, strict=True)), dict.fromkeys("abc", 0), 0
    for _ in range(60):
        name, dice = rng.choice("abc"), rng.random()
        if dice < 0.1:
            pipe.devices["host"].skew += rng.uniform(-900, 900)
            host = pipe.device("host").rooms.host(CODE, nothing, gap=0.5)
        elif dice < 0.2:
            pipe.devices[name].skew += rng.uniform(-900, 900)
            guests[name] = pipe.device(name).rooms.join(CODE, nothing, feed="one")
        totals[name] += 1
        length += rng.choice([0, 1, 2, 40])
        for each, guest in guests.items():
            guest.send({"name": each, "total": totals[each]})
        host.send({"length": length}, {"one": RoomFeed(length, entry)})
        pipe.run(rng.uniform(0, 3))
        for guest in guests.values():
            assert guest.feed.entries[-3:] == [
                entry(guest.number, n) for n in range(len(guest.feed.entries))[-3:]
            ]
    pipe.loss = 0
    pipe.run(90)
    assert {m.report["name"]: m.report["total"] for m in host.members} == totals
    assert sorted(guest.number for guest in guests.values()) == [1, 2, 3]
    for guest in guests.values():
        assert (guest.notice, guest.answered) == ({"length": length}, True)
        assert guest.feed.entries == [entry(guest.number, index) for index in range(length)]


@pytest.mark.parametrize("length", [3, 10, 20])
def test_guests_follow_a_host_that_came_back_with_another_past(length):
    pipe, host, (guest,) = room_with("a")
    host.send({}, {"one": RoomFeed(10, entry)})
    pipe.run(5)
    host = pipe.device("host").rooms.host(CODE, nothing)
    host.send({}, {"one": RoomFeed(length, lambda member, index: entry(member, index, "b"))})
    pipe.run(10)
    assert guest.feed.entries == [entry(1, index, "b") for index in range(length)]


def test_a_long_feed_comes_in_messages_of_bounded_size():
    pipe, host, guests = room_with(*"abcdef", gap=0.5)
    host.send({}, {"one": RoomFeed(600, entry)})
    pipe.run(30)
    assert all(len(guest.feed.entries) == 600 for guest in guests)
    assert max(len(json.dumps(message)) for message in pipe.devices["host"].sent) < 20_000


def test_sixty_pupils_totals_are_exact_and_the_host_answers_in_batches():
    pipe, host, guests = room_with(*map(str, range(61)), pipe=Pipe(delay=0.3))
    assert [guest.refusal for guest in guests if guest.number is None] == [FULL]
    before = len(pipe.devices["host"].sent)
    for total in (10, 20, 30):
        for guest in guests:
            guest.send({"total": total})
            pipe.run(1 / 3)
    pipe.run(3)
    assert sum(member.report["total"] for member in host.members) == 60 * 30
    assert len(pipe.devices["host"].sent) - before <= 33


def test_a_locked_room_admits_its_members_only_and_a_removed_guest_stays_out():
    pipe, host, (mina, joon) = room_with("mina", "joon")
    host.lock(True)
    host.remove(joon.number)
    host = pipe.device("host").rooms.host(CODE, nothing)
    mina, late = (pipe.device(name).rooms.join(CODE, nothing, feed="one") for name in ("mina", "late"))
    pipe.run(5)
    assert (mina.number, late.refusal, joon.refusal) == (1, LOCKED, REMOVED)
    host.lock(False)
    pipe.run(30)
    assert (late.number, late.refusal, joon.refusal) == (3, None, REMOVED)


def test_silence_shows_as_away_at_both_ends_and_a_returning_relay_heals_it_at_once():
    pipe, host, (guest,) = room_with("a")
    pipe.run(300)
    assert not host.members[0].away and not guest.host_away
    device = pipe.devices["a"]
    device.cut_off = True
    guest.send({"move": 1})
    pipe.run(60)
    assert host.members[0].away and guest.host_away
    device.cut_off = False
    device.receive("connection", state="up", relays=[], own=True)
    pipe.run(2.5)
    assert (host.members[0].report, host.members[0].away, guest.host_away) == ({"move": 1}, False, False)


@pytest.mark.parametrize("who", ["a", "host"])
def test_a_hidden_tab_is_never_away(who):
    pipe, host, (guest,) = room_with("a")
    pipe.devices[who].hidden = True
    for _ in range(300):
        pipe.run(1)
        assert not host.members[0].away and not guest.host_away


def test_a_host_that_wakes_or_reloads_calls_away_only_those_who_do_not_answer():
    pipe, host, (here, _) = room_with("here", "gone")
    here.send({"name": "Mina"})
    pipe.run(1)
    pipe.devices["host"].asleep = pipe.devices["gone"].cut_off = True
    pipe.run(200)
    pipe.devices["host"].come_back()
    assert not host.members[0].away
    pipe.run(15)
    assert [member.away for member in host.members] == [False, True]
    host = pipe.device("host").rooms.host(CODE, nothing)
    pipe.devices["here"].cut_off = True
    pipe.run(1)
    assert [(member.away, member.report) for member in host.members] == [
        (False, {"name": "Mina"}),
        (True, {}),
    ]
    host.forget_absent()
    assert [member.number for member in host.members] == [1]


def test_a_report_that_was_made_while_the_host_was_away_outlives_a_reload():
    pipe, host, (guest,) = room_with("a")
    pipe.devices["host"].asleep = True
    guest.send({"move": "Roll"})
    pipe.run(1)
    guest = pipe.device("a").rooms.join(CODE, nothing)
    pipe.run(1)
    pipe.devices["host"].come_back()
    pipe.run(3)
    assert guest.report == host.members[0].report == {"move": "Roll"}


def test_a_quiet_table_of_four_uses_half_of_a_public_relays_720_events_an_hour_at_most():
    pipe, _, _ = room_with(*"abc")
    for device in pipe.devices.values():
        device.receive("connection", state="up", relays=["relay.example"], own=False)
    pipe.run(3600)
    assert sum(len(device.sent) for device in pipe.devices.values()) <= 360


def test_a_host_that_the_relay_turns_away_gathers_its_messages():
    pipe, host, (guest,) = room_with("a")
    device = pipe.devices["host"]
    device.receive("connection", state="slowed", relays=[], own=False)
    before = len(device.sent)
    for step in range(100):
        host.send({"step": step})
        pipe.run(0.1)
    pipe.run(3)
    assert len(device.sent) - before <= 7
    assert (guest.notice, host.connection.trouble) == ({"step": 99}, RELAY_SLOWS)


BIG = 2**51
NONSENSE = ["", "[]", "null", "{}", "[" * 9000, '{"serial": NaN}', '{"serial": ' + "9" * 5000 + "}"]


@pytest.mark.parametrize(
    "text",
    [
        *NONSENSE,
        json.dumps({"serial": BIG, "report": []}),
        json.dumps({"serial": BIG, "report": {"a": "x" * 9000}}),
        json.dumps({"serial": BIG, "report": {}, "have": -1}),
        json.dumps({"serial": BIG, "report": {}, "do": "close"}),
        json.dumps({"serial": BIG, "report": {}, "seen": 2**52 - 1}),
        json.dumps({"serial": BIG, "report": {}, "have": 2**52}),
        json.dumps({"serial": 2**53, "report": {}}),
        json.dumps({"serial": 1, "report": {"old": True}}),
        f'{{"serial": {BIG}, "report": {{"a": 1e999}}}}',
    ],
    ids=lambda text: text[:50],
)
def test_a_bad_message_from_a_guest_changes_nothing(text):
    pipe, host, (guest,) = room_with("a")
    guest.send({"total": 1})
    pipe.run(1)
    pipe.devices["host"].receive("message", sender=pipe.devices["a"].key, text=text)
    assert host.members[0].report == {"total": 1}
    guest.send({"total": 2})
    pipe.run(1)
    assert host.members[0].report == {"total": 2}


def test_a_bad_message_from_the_host_changes_nothing():
    pipe, host, (guest,) = room_with("a")
    host.send({"step": 1}, {"one": RoomFeed(2, entry)})
    pipe.run(5)
    good = json.loads(pipe.devices["host"].sent[-1]["text"]) | {"serial": BIG, "notice": {"step": 2}}
    bomb = base64.b64encode(zlib.compress(b"0\n" * 3_000_000)).decode()
    bad = [(text, None) for text in NONSENSE]
    bad += [(json.dumps(good | {key: -0.5}), None) for key in good]
    bad += [(json.dumps(good), json.dumps({"since": 0, "after": 0, "entries": e})) for e in (bomb, "?", 7)]
    for text, part in bad:
        pipe.devices["a"].receive("message", sender="", text=text, part=part)
    assert (guest.notice, len(guest.feed.entries)) == ({"step": 1}, 2)


def test_a_flood_from_one_guest_is_dropped_and_its_last_report_still_arrives():
    pipe, changes = Pipe(), []
    host = pipe.device("host").rooms.host(None, lambda: changes.append(1))
    guest = pipe.device("a").rooms.join(CODE, nothing, feed="one")
    pipe.run(5)
    changes.clear()
    for count in range(1000):
        guest.send({"count": count})
    pipe.run(0)
    assert len(changes) <= BURST
    pipe.run(10)
    assert host.members[0].report == {"count": 999}


def test_too_large_a_report_is_refused_where_it_is_made():
    _, _, (guest,) = room_with("a")
    with pytest.raises(OddsboardError, match="too large"):
        guest.send({"a": "x" * 9000})
