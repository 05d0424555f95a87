"""Live play in the built site, for tests and benchmarks. Its pages know only relays that were started here.

with OwnRelay(site_folder, scratch) as relay:
    host = Visit(browser, relay.site, **DEVICE).page
    link = open_room(host, "jumanji")
    join(Visit(browser, link, **DEVICE).page, "Joon")
"""

import json
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Error as BrowserError

from browsing import CLASSROOM_HOST
from oddsboard_site import Relay, serve
from playing import click

#: The copy's list of relays differs from the one that the service worker knows by its hash.
DEVICE = {"service_workers": "block", "reduced_motion": True}
SHORT_JUMANJI = (
    'format = 1\ngame = "jumanji"\nbase = "jumanji-1"\ndoom_slots = 2\nrolls = 2\ntimer_seconds = 1\n'
)
SHORT_CITY = 'format = 1\ngame = "city"\nbase = "city-1"\nminutes = 4\ndealt_lands = 4\ndealt_weapons = 1\n'

_MOVES = """button[data-send^='["act"']:not([data-sent])"""
_RUST_NOSTR = """
import asyncio, sys
from nostr_sdk import LocalRelayBuilder

async def main():
    relay = LocalRelayBuilder().addr("127.0.0.1").port(int(sys.argv[1])).build()
    await relay.run()
    print(flush=True)
    await asyncio.to_thread(sys.stdin.read)

asyncio.run(main())
"""


def with_relays(site_folder, scratch, relays):
    """A copy of a built site whose list of relays is this one."""
    copy = Path(scratch, "site")
    shutil.copytree(site_folder, copy, ignore=shutil.ignore_patterns("notebooks", "pyodide"))
    built = copy / "door/live/built.js"
    line = f"export const relays = {json.dumps(relays)};"
    text, replaced = re.subn(r"(?m)^export const relays = .*$", line, built.read_text("utf-8"))
    assert replaced == 1
    built.write_text(text, "utf-8")
    return copy


class OwnRelay(ExitStack):
    """The site and its relay on one port, as `oddsboard play` has them, under a name that is no secure context."""

    def __init__(self, site_folder, scratch):
        super().__init__()
        self._folder, self._port = with_relays(site_folder, scratch, ["relay"]), 0
        self.start()
        self.site = f"http://{CLASSROOM_HOST}:{self._port}/school/"
        self.callback(self.kill)

    def start(self):
        self._server = serve(self._folder, self._port, path="/school/", handlers=Relay().at("relay"))
        self._port = self._server.port

    def kill(self):
        self._server.close()


class RustNostr(ExitStack):
    """rust-nostr's relay with its default limits, in a process of its own, and the site on another port."""

    def __init__(self, site_folder, scratch):
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.address = f"ws://127.0.0.1:{self._port}"
        self.start()
        self.callback(self.kill)
        folder = with_relays(site_folder, scratch, [self.address])
        self.site = self.enter_context(serve(folder, 0)).url

    def start(self):
        command = [sys.executable, "-c", _RUST_NOSTR, str(self._port)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout.readline(), "the relay did not start"

    def kill(self):
        if self._process.poll() is None:
            self._process.kill()
            self._process.communicate()


class Traffic:
    """Every frame on a page's sockets from now on, which is what a relay sees."""

    def __init__(self, page):
        self.sent, self.received = [], []
        page.on("websocket", self._watch)

    def _watch(self, connection):
        connection.on("framesent", lambda frame: self.sent.append(frame))
        connection.on("framereceived", lambda frame: self.received.append(frame))


def without_python(page):
    """From now on, Python's download never ends in this page."""
    page.route(re.compile("/runtime/(packs/|worker.js)"), lambda route: None)
    return page


def open_room(host, game, edition=None, answer=None):
    """Set a game up, press "Play live", answer the question about an open room, and give the lobby's link."""
    host.evaluate("(game) => { location.hash = `#/${game}`; }", game)
    host.get_by_role("button", name="Play live").wait_for()
    if edition:
        file = {"name": "short.toml", "mimeType": "text/plain", "buffer": edition.encode()}
        host.locator("[data-part=edition]").set_input_files(file)
        host.get_by_text("short.toml").wait_for(state="attached")
    click(host, "Play live")
    if answer:
        host.get_by_role("button", name=answer).click()
    return host.get_by_role("link", name="#/live/1/").get_attribute("href")


def join(guest, name):
    guest.get_by_label("Your name").fill(name)
    click(guest, "Join")
    guest.get_by_text("You are in.").wait_for()
    return guest


def wait_for_table(*pages):
    for page in pages:
        page.locator("body[data-scene=game] .game.live").wait_for()


def is_over(page):
    return page.locator(".score").count() > 0


def play_if_asked(page):
    """Make this device's move, if it has one. It buys and duels whenever it can. It gives what was pressed."""
    if not page.locator(f"{_MOVES}, button.ready, .picker").count():  # far cheaper than looking by role
        return None
    pad, ready = page.locator(".search button.pad"), page.get_by_role("button", name="Ready", exact=True)
    try:
        if ready.is_visible():
            assert pad.count() == 1
            ready.click(timeout=5000)
            page.keyboard.down("Space")
            page.locator(".search:not([data-stage=over])").wait_for(state="detached")
            page.keyboard.up("Space")
            return "Ready"
        moves = page.locator(f"{_MOVES}:visible")
        duel = moves.filter(has_text=re.compile("^Duel"))
        picks = page.get_by_role("button", name="Next space")
        for choice in (duel, moves, picks):
            if choice.count():
                pressed = choice.first.get_attribute("data-send", timeout=5000)
                choice.first.click(timeout=5000)
                return pressed
    except BrowserError as error:  # the host's answer has just redrawn it
        if "Timeout 5000" not in str(error):
            raise
    return None


def play_to_the_end(pages, between=lambda moves: None, patience=600):
    """`between` is told the number of moves so far, after each."""
    pressed, idle = [], 0
    while not all(map(is_over, pages)):
        idle += 1
        assert idle < patience, "nobody is asked to move"
        for page in pages:
            if move := play_if_asked(page):
                pressed.append(move)
                idle = 0
                between(len(pressed))
        if idle:
            pages[0].wait_for_timeout(min(200, 40 * idle))
    return pressed


def finished_games(page):
    """The saves of the games that this device has in its list, the latest last."""
    entries = page.evaluate(
        "Object.keys(localStorage).filter((key) => key.includes(' game/')).map((key) => localStorage[key])"
    )
    return [
        json.loads(entry["save"])
        for entry in sorted(map(json.loads, entries), key=lambda entry: entry["time"])
    ]
