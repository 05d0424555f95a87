"""Live play on loopback, through relays that this script starts.

    python tests/benchmarks/live.py [SITE_FOLDER] [--moves 40] [--devices 2] [--only browser rate]

browser: devices in profiles of their own, and one more that plays alone, take turns move by move. They all draw at
the same moment, so more devices than cores measure the queue for a core.
rate: whole games at normal speed are played in memory, by people who tap the moment that they can. The host's
messages are then sent to rust-nostr's relay at just those times, so this part takes as long as the longest game.
"""

# ruff: noqa: E402

import argparse
import asyncio
import json
import re
import sys
import tempfile
import time
from bisect import bisect_left
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path[0] = str(Path(__file__).parents[1])

from nostr_sdk import EventBuilder, Keys, Kind
from tornado.websocket import websocket_connect

import oddsboard as ob
from browsing import PHONE, Visit, build_site, chromium
from live_site import (
    DEVICE,
    OwnRelay,
    RustNostr,
    Traffic,
    join,
    open_room,
    play_if_asked,
    wait_for_table,
    without_python,
)
from live_tables import LiveTable, Viewer
from piping import Pipe
from playing import click, seat, settings_script

LONG_JUMANJI = 'format = 1\ngame = "jumanji"\nbase = "jumanji-1"\ndoom_slots = 20\n'
OUTAGES = (1, 6, 12)
"""In seconds."""
RESTING = ".choices :is(.reactions, .score, [data-send*=act], [data-send*=play_again])"
SHORTEST_SEARCH = 2.1 + 8 / 7
"""The count-in and one throw."""

#: Notes when the page was last tapped, and when its log first changed after `arm()`.
WATCH = """(game) => {
  const now = () => performance.timeOrigin + performance.now();
  const log = () => game.querySelector(".log")?.textContent;
  let before;
  window.arm = () => { before = log(); window.seen = window.tapped = null; };
  addEventListener("click", () => (window.tapped ??= now()), true);
  const look = () => log() === before || (window.seen ??= now());
  new MutationObserver(look).observe(game, { subtree: true, childList: true });
}"""


def settle(pages):
    """Wait until every page rests on a move to make. A game that is over is followed by another."""
    for page in pages:
        page.locator(RESTING).first.wait_for()
    pages[0].wait_for_timeout(450)  # the pause after which a tap is no double tap
    if pages[0].get_by_role("button", name="Play again").count():
        click(pages[0], "Play again")
        if pages[1:]:
            click(pages[0], "Start")
        for page in pages:
            page.locator(".game:not(:has(.log li)) .choices button").first.wait_for()
            watched(page)
        settle(pages)


def timed_move(pages, after_tap=lambda: None):
    """Make the next move. It gives the milliseconds until it is in every log."""
    settle(pages)
    for page in pages:
        page.evaluate("arm()")
    while not (mover := next((page for page in pages if play_if_asked(page)), None)):
        pages[0].wait_for_timeout(100)
    began = after_tap() or mover.evaluate("tapped")
    return max(page.wait_for_function("seen", polling=100).json_value() for page in pages) - began


class Devices:
    def __init__(self, browser, relay):
        self.browser, self.relay, self.traffic = browser, relay, []

    def new(self):
        script = settings_script(speed="instant", odds=False)
        visit = Visit(
            self.browser, self.relay.site + "notices.html", viewport=PHONE, init_script=script, **DEVICE
        )
        self.traffic.append(Traffic(visit.page))
        return visit.page

    def at(self, address):
        page = self.new()
        page.goto(address)
        return page

    def room(self):
        host = self.at(self.relay.site + "#/jumanji")
        host.get_by_text("More choices").click()
        host.get_by_role("radio", name="No clock").check()
        return host, open_room(host, "jumanji", LONG_JUMANJI)

    def start(self, host, link, *names):
        pages = [host, *(join(self.at(link), name) for name in names)]
        click(host, "Start")
        wait_for_table(*pages)
        return [watched(page) for page in pages]

    @property
    def messages(self):
        return sum(frame.startswith('["EVENT"') for traffic in self.traffic for frame in traffic.sent)


def watched(page):
    page.locator(".game").evaluate(WATCH)
    return page


def lobby_bytes(devices, host, link):
    guest, requests = without_python(devices.new()), []
    guest.on("requestfinished", lambda request: requests.append(request))
    guest.goto(link)
    join(guest, "Sol").wait_for_timeout(1000)
    sizes = [request.sizes() for request in requests]
    guest.context.close()
    click(host, "Remove Sol")
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def in_browsers(site, moves, seats):
    with tempfile.TemporaryDirectory() as scratch, OwnRelay(site, scratch) as relay, chromium() as browser:
        devices = Devices(browser, relay)
        host, link = devices.room()
        size = lobby_bytes(devices, host, link)
        yield "The lobby, up to a guest's name in it", f"{size / 1000:.0f} kB", "400 kB", size < 400_000

        names = ["Mina", "Joon", "Ara", "Duri"][:seats]
        pages = devices.start(host, link, *names[1:])
        alone = watched(seat(devices.at(relay.site), ob.Jumanji(names, seed=1, edition={"doom_slots": 20})))
        live, local, messages = [], [], []
        while len(live) < moves:
            before = devices.messages
            times = timed_move(pages), timed_move([alone])
            live.append(times[0])
            local.append(times[1])
            messages.append(devices.messages - before)
        (high, base), middle = (
            (quantiles(each, n=20)[-1] for each in (live, local)),
            (median(live), median(local)),
        )
        figure = f"{high:.0f} ms against {base:.0f} (medians {middle[0]:.0f} and {middle[1]:.0f}), in {len(live)} moves"
        yield (
            f"A move on all {seats} devices, against one device: 95th percentile",
            figure,
            "150 ms more",
            high - base <= 150,
        )
        figure = f"{median(messages):.0f}; with presence {sum(messages) / len(messages):.1f}"
        yield "Messages on the socket for a decision: median", figure, "2", median(messages) <= 2

        def outage(seconds):
            host.wait_for_timeout(seconds * 1000)
            relay.start()
            return time.time() * 1000

        waits = []
        for seconds in OUTAGES:
            settle(pages)
            while not any(page.get_by_role("button", name="Roll", exact=True).count() for page in pages[1:]):
                timed_move(pages)
                settle(pages)
            relay.kill()
            waits.append(timed_move(pages, lambda seconds=seconds: outage(seconds)) / 1000)
        figure = ", ".join(f"{wait:.1f}" for wait in waits) + " s"
        yield (
            f"Back in play after outages of {', '.join(map(str, OUTAGES))} s",
            figure,
            "5 s",
            max(waits) <= 5,
        )


class Hasty(Viewer):
    """Sits through each animation at normal speed, by the pipe's clock, and moves the moment that it may."""

    def __init__(self, game, pipe):
        self._pipe, self._driver, self._rng, self._asked_at = pipe, game.driver, Random(1), None
        super().__init__(game, watch=False)

    def send_drawing(self, drawing):
        super().send_drawing(drawing)
        if drawing["frames"]:
            seconds = sum(frame["hold"] for frame in drawing["frames"]) / 1000
            self._pipe.later(seconds, lambda: self.page.receive("played", drawing["number"]))
        if self.page.playback.deciding and self._asked_at != self._driver.count:
            self._asked_at = count = self._driver.count
            now = self._driver.latest(self._driver.asked)
            move = self._rng.choice(now.actions).token
            self._pipe.later(SHORTEST_SEARCH * now.phase.timed, lambda: self.page.receive("act", count, move))
        self.frames, self.whole_frames = [], []


def hosts_messages(game, *names):
    """When the host sends each of its messages, in seconds from the room's opening."""
    pipe = Pipe(delay=0.02)
    table = LiveTable(pipe, game, *names).start()
    table.look(Hasty, pipe=pipe)
    table.until(lambda: all(table.endings), seconds=7200)
    moments = [message["at"] for message in pipe.devices["host"].sent]
    return [moment - moments[0] for moment in moments]


async def refusals(address, moments):
    socket, keys, began, refused = await websocket_connect(address), Keys.generate(), time.monotonic(), 0
    for number, moment in enumerate(moments):
        await asyncio.sleep(began + moment - time.monotonic())
        event = EventBuilder(Kind(24816), str(number)).finalize(keys)
        await socket.write_message(f'["EVENT",{event.as_json()}]')
        kind, _, accepted, reason = json.loads(await socket.read_message())
        assert kind == "OK" and (accepted or re.match("rate-limited", reason)), reason
        refused += not accepted
    return refused


def within_the_rate_limit(site):
    games = {
        "Jumanji, four people": hosts_messages(ob.Jumanji(["Mina", ob.Bot()], search="timed"), *"ABC"),
        "City in 20 minutes, six people": hosts_messages(
            ob.City(["Mina", *[ob.Bot()] * 3], quick=True), *"ABCDE"
        ),
    }
    with tempfile.TemporaryDirectory() as scratch, RustNostr(site, scratch) as relay:

        async def send_all():
            return await asyncio.gather(
                *(refusals(relay.address, each) for each in ([0] * 100, *games.values()))
            )

        flood, *counts = asyncio.run(send_all())
    assert flood, "this relay limits nothing"
    for (name, moments), refused in zip(games.items(), counts, strict=True):
        busiest = max(bisect_left(moments, moment + 60) - first for first, moment in enumerate(moments))
        figure = f"{refused} of {len(moments)} in {moments[-1]:.0f} s; {busiest} in the busiest minute"
        yield f"Refused by rust-nostr: {name}", figure, "0", refused == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", nargs="?", type=Path)
    parser.add_argument("--moves", type=int, default=40)
    parser.add_argument("--devices", type=int, choices=range(2, 5), default=2)
    parser.add_argument("--only", nargs="+", choices=["browser", "rate"], default=["browser", "rate"])
    given, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as scratch:
        site = given.site or build_site(Path(scratch, "site"), "--no-notebooks")
        parts = {
            "browser": in_browsers(site, given.moves, given.devices),
            "rate": within_the_rate_limit(site),
        }
        print("| | Measured | Target | |\n|---|---|---|---|")
        for part in given.only:
            for name, figure, target, met in parts[part]:
                print(f"| {name} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
