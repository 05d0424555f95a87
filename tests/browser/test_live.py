"""Live play in the built site: each seat in a profile of its own, through relays that the tests start."""

import json
import re
import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from access import misfits, violations
from browser.test_shell_early import WAKE_LOCK
from browsing import PHONE
from layout import text_faults
from live_site import (
    DEVICE,
    SHORT_CITY,
    SHORT_JUMANJI,
    OwnRelay,
    RustNostr,
    Traffic,
    finished_games,
    join,
    open_room,
    play_if_asked,
    play_to_the_end,
    wait_for_table,
    with_relays,
    without_python,
)
from oddsboard_site import serve
from playing import click, settings_script, store, stored


@pytest.fixture
def device(open_page):
    def device(address, **options):
        script = settings_script(speed="instant", odds=False)
        return open_page(address, viewport=PHONE, init_script=script, **DEVICE, **options)

    return device


def hosts_record(host):
    code = host.evaluate("location.hash").rpartition("/")[2]
    return json.loads(stored(host, f"room/{code}")), json.loads(stored(host, f"room-state/{code}"))["kept"]


def checked_saves(pages):
    """Each device's save of the game that has ended. A guest has it only once it has checked the host's record."""
    verdict = "a seed that this device helped to make"
    for page in pages:
        expect(page.get_by_text(verdict)).to_be_visible()
    return [finished_games(page)[-1] for page in pages]


def test_friends_play_jumanji_to_a_search_and_the_relay_sees_no_secret(device, site_folder, tmp_path):
    with OwnRelay(site_folder, tmp_path) as relay:
        host = device(relay.site + "notices.html")
        traffic = Traffic(host)
        host.goto(relay.site)
        assert not host.evaluate("isSecureContext")
        host.get_by_role("heading", name="Join a live game").wait_for()
        assert not traffic.sent
        assert not host.evaluate("performance.getEntries().some(({name}) => name.includes('/live/'))")

        link = open_room(host, "jumanji", SHORT_JUMANJI)
        guest = join(device(link), "<i>Joon</i>")
        expect(host.get_by_role("img", name="The link as a QR code")).to_be_visible()
        expect(host.get_by_text("Joined: <i>Joon</i>.")).to_be_in_viewport()
        room, _ = hosts_record(host)
        steps, pages = [], [host, guest]
        while not any(str(step).startswith("Throws") for step in steps):  # no test can pick the seed
            click(host, "Start")
            wait_for_table(*pages)
            play_to_the_end(pages)
            hosts, guests = checked_saves(pages)
            assert hosts == guests
            steps = hosts["steps"]
            click(host, "Play again")
            click(guest, "To the next game")
            expect(guest.get_by_text(re.compile(r"wins: \d")).first).to_be_visible()
        seen = " ".join([*traffic.sent, *traffic.received])
        secrets = [link[-10:], link[-10:-2], room["host"], room["secret"], room["stretched"], "<i>Joon"]
        assert len(traffic.sent) > 5 and not [secret for secret in secrets if secret in seen]

        code = open_room(host, "city", answer="Close it")[-10:]
        expect(guest.get_by_role("alert")).to_contain_text("closed this room")
        click(guest, "Oddsboard", "link")
        guest.get_by_label("Room code").fill(f" {code[:5]} {code[5:]}".lower().replace("0", "o"))
        click(guest, "Enter")
        join(guest, "Joon")
        for page in pages:
            page.close()


def test_a_guest_is_told_of_each_turn_in_a_rooms_life(device, site_folder, tmp_path):
    with OwnRelay(site_folder, tmp_path) as relay:
        host = device(relay.site)
        link = open_room(host, "jumanji")
        guest = join(device(link), "Joon")
        for name, refusal in ("Ara", ""), ("Ara", "at this device already"), ("Sol", ""), ("Gil", "is taken"):
            guest.get_by_label("Another player here").fill(name)
            click(guest, "Add")
            answer = guest.get_by_text(refusal) if refusal else guest.get_by_label(f"Remove {name}")
            expect(answer).to_be_visible()
        click(host, "Remove Ara")
        expect(guest.get_by_text("The host has taken Ara off the table")).to_be_visible()
        expect(guest.get_by_text("Every seat is taken")).to_be_hidden()
        click(guest, "Remove Sol")

        click(host, "Change the game", "link")
        host.evaluate("location.hash = '#/city'")
        host.get_by_role("radio", name="Turf war").check()
        assert open_room(host, "city", answer="Play in that room") == link
        expect(guest.get_by_text("Turf war", exact=True)).to_be_visible()

        shares = []

        def start():
            click(host, "Start")
            wait_for_table(host, guest)
            shares.extend(share["value"] for share in hosts_record(host)[1]["shares"])

        def end_by_agreement():
            host.get_by_role("button", name=re.compile(r"\d left")).click()
            click(host, "End now and count wealth")

        start()
        click(host, "People")
        click(host, "Give up this game")
        host.get_by_text("Nobody wins").wait_for()
        click(host, "Give up this game")
        expect(guest.get_by_text("The host gave up the last game")).to_be_visible()

        start()
        guest.goto(relay.site + "notices.html")
        host.set_viewport_size({"width": 1280, "height": 720})
        expect(host.get_by_text("Joon is away.")).to_be_in_viewport(ratio=1)
        end_by_agreement()
        click(host, "Play again")
        guest.goto(link)
        expect(guest.get_by_text("Dice checked")).to_be_visible()
        assert finished_games(guest) == finished_games(host) != []
        click(guest, "Remove Joon")  # it follows the host to the lobby by itself, and now watches
        host.get_by_text("Screen 1").wait_for()

        start()
        expect(guest.get_by_role("button", name="Menu")).to_be_in_viewport(ratio=1)
        assert not text_faults(guest)
        end_by_agreement()
        click(guest, "Open the whole record")
        guest.wait_for_url(re.compile("#/game/"))
        click(host, "Open the whole record")
        host.get_by_role("button", name="Replay", exact=True).wait_for()
        click(host, "Play again")
        wait_for_table(host)
        click(host, "Play again")
        click(guest, "To the next game")
        guest.get_by_text("You are in.").wait_for()
        assert len(set(shares)) == 6

        click(host, "Close the room", "link")
        guest.goto(relay.site + "notices.html")
        click(host, "Close the room")
        expect(host.get_by_text("The room is closed.")).to_be_visible()
        guest.goto(link)
        expect(guest.get_by_role("alert")).to_contain_text("closed this room")
        click(guest, "Oddsboard", "link")
        for page in (host, guest):
            page.get_by_role("heading", name="Join a live game").wait_for()
            expect(page.get_by_role("link", name="Back to the room")).to_have_count(0)
            page.close()


def test_a_relay_that_says_mute_works_and_is_asked_for_no_backlog(device, site_folder, tmp_path):
    filters = []

    def answer(relay, text):
        match json.loads(text):
            case ["REQ", name, wanted]:
                filters.append(wanted)
                relay.send(json.dumps(["EOSE", name]))
            case ["EVENT", event]:
                relay.send(json.dumps(["OK", event["id"], False, "mute: no one was listening"]))
                relay.send(json.dumps(["EVENT", "room", event]))

    with OwnRelay(site_folder, tmp_path) as own:
        page = without_python(device(own.site + "notices.html"))
        page.route_web_socket("**/relay", lambda relay: relay.on_message(lambda text: answer(relay, text)))
        page.goto(f"{own.site}#/live/test")
        click(page, "Run the test")
        expect(page.get_by_text(re.compile("works, in"))).to_be_visible()
        assert [wanted["limit"] for wanted in filters] == [1]
        page.close()


@pytest.mark.slow
def test_a_game_survives_the_death_of_the_relay_of_a_guest_and_of_the_host(device, site_folder, tmp_path):
    with RustNostr(site_folder, tmp_path) as relay:
        host = device(relay.site, allow_errors=True)
        link = open_room(host, "city", SHORT_CITY)
        pages = [host, join(device(link, allow_errors=True), "Joon")]
        click(host, "Start")
        wait_for_table(*pages)

        def kill_the_relay():
            relay.kill()
            for page in pages:
                expect(page.get_by_text(re.compile("Reconnecting|No relay answers"))).to_be_visible()
                play_if_asked(page)
            relay.start()

        def kill_a_guest():
            profile = pages[1].context
            pages[1].close()
            pages[0].get_by_text("Joon is away.").wait_for()
            pages[1] = profile.new_page()
            pages[1].goto(link)

        def kill_the_host():
            profile = pages[0].context
            pages[0].close()
            pages[1].get_by_text("The host is not here.").wait_for()
            play_if_asked(pages[1])
            pages[0] = profile.new_page()
            pages[0].goto(relay.site)
            click(pages[0], "Back to the room", "link")

        moments = {2: kill_a_guest, 3: kill_the_relay, 5: kill_the_host}
        pasts = []

        def mishap(moves):
            if kill := moments.pop(moves, None):
                pasts.append(hosts_record(pages[0])[1]["steps"])
                kill()
                wait_for_table(*pages)

        play_to_the_end(pages, mishap)
        saves = checked_saves(pages)
        assert saves == [saves[0]] * 2
        assert [saves[0]["steps"][: len(past)] for past in pasts] == pasts and len(pasts) == 3
        for page in pages:
            page.close()


@pytest.mark.slow
def test_a_stored_room_resumes_and_its_door_answers_everyone_without_python(device, site_folder, tmp_path):
    storage = json.loads((Path(__file__).parents[1] / "fixtures/formats/room-1.json").read_text("utf-8"))
    with OwnRelay(site_folder, tmp_path) as relay:
        link = f"{relay.site}#/live/1/3BS4007Z5B"

        def visitor(address=link, prepare=lambda page: None):
            page = without_python(device(relay.site + "notices.html"))
            prepare(page)
            page.goto(address)
            return page

        guest = visitor(link[:-1] + "C")
        expect(guest.get_by_role("alert")).to_contain_text("not a room's code")
        guest.goto(link)
        expect(guest.get_by_role("alert")).to_contain_text("Nobody answers in this room")

        host = device(relay.site + "notices.html")
        for key, text in storage.items():
            store(host, key, text)
        host.goto(link)
        expect(host.get_by_text("Joon rolls 6.")).to_be_visible()
        expect(host.get_by_text("Joon is away.")).to_be_visible()
        assert not violations(guest) + misfits(guest)
        click(guest, "Just watch")
        expect(guest.get_by_text("Screen 3")).to_be_visible()
        assert not violations(guest) + misfits(guest)

        click(host, "People")
        click(host, "Lock the room", "switch")
        assert not violations(host) + misfits(host)
        host.get_by_role("button", name="Remove Spectator").last.click()
        host.get_by_text("leaves the room for good").wait_for()
        click(host, "Remove for good")
        expect(guest.get_by_role("alert")).to_contain_text("removed you")
        click(guest, "Oddsboard", "link")
        guest.get_by_role("heading", name="Join a live game").wait_for()
        expect(guest.get_by_role("link", name="Back to the room")).to_have_count(0)
        expect(visitor().get_by_role("alert")).to_contain_text("locked")

        built = (
            (tmp_path / "site/door/live/built.js").read_text("utf-8").replace('version = "', 'version = "x')
        )
        newer = {"body": built, "content_type": "text/javascript"}
        other = visitor(prepare=lambda page: page.route("**/built.js*", lambda route: route.fulfill(**newer)))
        expect(other.get_by_role("alert")).to_contain_text("another version")

        without_python(host.context.new_page()).goto(link)
        expect(host.get_by_role("alert")).to_contain_text("now open in another tab")
        other.goto(f"{relay.site}#/live/test")
        click(other, "Run the test")
        expect(other.get_by_role("status")).to_contain_text("Live games and a whole live class work")
        for context in host.context.browser.contexts:
            for page in context.pages:
                page.close()


@pytest.mark.slow
def test_with_no_relay_the_lobby_says_so_and_offers_play_by_link(device, site_folder, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with serve(with_relays(site_folder, tmp_path, [f"ws://{address}"]), 0) as server:
            host = without_python(device(server.url + "notices.html", allow_errors=True))
            host.add_init_script(WAKE_LOCK)
            host.goto(server.url + "#/jumanji")
            click(host, "Play live")
            expect(host.get_by_role("alert")).to_contain_text("No relay answers")
            expect(host.get_by_text(f"pass through {address}")).to_be_visible()
            assert host.evaluate("window.awake"), "a host that sleeps leaves the lobby unanswered"
            click(host, "Play by link instead", "link")
            expect(host.get_by_role("button", name="Play by link")).to_be_visible()
            host.goto(server.url + "#/live/test")
            click(host, "Run the test")
            expect(host.get_by_text(f"{address}: no answer")).to_be_visible()
            expect(host.get_by_role("status")).to_contain_text("Live play does not work from here")
            host.close()
