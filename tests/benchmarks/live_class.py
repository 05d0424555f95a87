"""A full class: 60 scripted pupils join the real projector, and the relay is restarted while they roll.

Usage: python tests/benchmarks/live_class.py SITE

The projector is the built site in Chromium, on the relay that `oddsboard play` serves. Each pupil is a real lesson
page in this process, whose messages go through the site's own scripts over a socket of its own. Those share one tab,
which works out the code's slow hashes once, where real devices would each do so side by side.
"""

import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from types import SimpleNamespace

sys.path[0] = str(Path(__file__).parents[1])

from browsing import Visit, chromium  # noqa: E402
from live_site import DEVICE, OwnRelay  # noqa: E402
from oddsboard.classroom.routes import page_for  # noqa: E402
from oddsboard.classroom.tally import TrialTally  # noqa: E402
from oddsboard.live.room.rooms import Rooms  # noqa: E402
from oddsboard.screen.settings import Settings  # noqa: E402

PUPILS, ROLLS, TARGET = 60, 36, 10

SWITCHBOARD = """async (code) => {
    const { Connection } = await import("./door/live/connection.js");
    const { newSecret } = await import("./door/live/seals.js");
    const first = await Connection.open(code);
    while (!first.hasHeardHost) await new Promise((resolve) => setTimeout(resolve, 50));
    first.close();
    const connections = [], news = [];
    window.exchange = (orders) => {
        for (const [pupil, order] of orders) {
            if (order.do === "open") {
                const connection = (connections[pupil] = new Connection(code, { ...first.record, secret: newSecret() }));
                news.push([pupil, { event: "opened", code, key: connection.key, kept: null }]);
                connection.listen((heard) => news.push([pupil, heard]));
            } else if (order.do === "send") connections[pupil].send(order.text);
        }
        return news.splice(0);
    };
}"""


def device(rooms):
    kept = {}
    return SimpleNamespace(rooms=rooms, settings=Settings(), stored=kept.get, store=kept.__setitem__)


class Pupils:
    def __init__(self, tab, route):
        self.tab, self.orders = tab, []
        self.rooms = [Rooms(lambda n=n, **order: self.orders.append([n, order])) for n in range(PUPILS)]
        self.pages = [page_for(route, device(rooms)) for rooms in self.rooms]

    def wait_until(self, done, seconds=120):
        """Carry messages, and give the seconds that it took."""
        began = monotonic()
        while not done():
            if monotonic() - began > seconds:
                raise SystemExit(f"Nothing after {seconds} s.")
            orders, self.orders = self.orders, []
            for pupil, news in self.tab.evaluate("(orders) => exchange(orders)", orders):
                self.rooms[pupil].receive(1, **news)
            for rooms, page in zip(self.rooms, self.pages, strict=True):
                rooms.receive(1, "tick")
                page.receive("report", 0)
            self.tab.wait_for_timeout(100)
        return monotonic() - began

    def roll(self, rng, trials):
        for _ in range(trials):
            for page in self.pages:
                page.receive("tap", rng.randint(1, 6))
                page.receive("tap", rng.randint(1, 6))
            soon = monotonic() + 0.1
            self.wait_until(lambda soon=soon: monotonic() > soon)


def main(folder):
    rng = Random(1)
    with (
        TemporaryDirectory() as scratch,
        OwnRelay(folder, scratch) as relay,
        chromium() as browser,
        Visit(browser, f"{relay.site}#/teach/seven/class", **DEVICE) as teacher,
    ):
        projector = teacher.page
        for name in ("Go live", "Start the live class"):
            projector.get_by_role("button", name=name).click()
        route = projector.get_by_text(re.compile("live=")).inner_text().partition("#/")[2]
        projector.get_by_role("button", name="Pool", exact=True).click()
        tab = browser.new_page()
        tab.goto(f"{relay.site}notices.html")
        tab.evaluate(SWITCHBOARD, route.rpartition("live=")[2])

        pupils = Pupils(tab, route)
        for page in pupils.pages:
            page.receive("hello")
            page.receive("predict", {"guess": str(rng.randint(5, 50))})
        joined = pupils.wait_until(lambda: all(page.progress.group for page in pupils.pages))
        pupils.roll(rng, ROLLS // 3)
        relay.kill()
        pupils.roll(rng, ROLLS // 3)
        relay.start()
        pupils.roll(rng, ROLLS // 3)

        total = TrialTally.sum(page.progress.hand.tally for page in pupils.pages)
        shown = projector.get_by_text(f"{total.hits:,}/{total.trials:,}")
        settled = pupils.wait_until(shown.count)
        numbers = {page.progress.group for page in pupils.pages}
    print(
        f"{len(numbers)} pupils had joined and got their numbers after {joined:.1f} s. The target is {TARGET} s."
    )
    print(
        f"The relay was restarted midway. The projector had all {total.trials:,} trials {settled:.1f} s later."
    )
    return joined > TARGET or len(numbers) != PUPILS


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1]))
