"""How soon the built site can be played, beside stock Pyodide booting with nothing imported in the same run.

    python tests/benchmarks/load.py [SITE_FOLDER] [--visits 5] [--slow-visits 3] [--only line load taps heap slow]

Every first visit has a new browser and an empty profile on disk. The second is a new browser on that profile,
and the third a reload in it.
The host compresses as hosting services do, for stock Pyodide too, and counts the bytes that it sends.
"""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median, quantiles

HERE = Path(__file__).parent
sys.path[0] = str(HERE.parent)

from playwright.sync_api import sync_playwright  # noqa: E402

import oddsboard as ob  # noqa: E402
from browsing import LAPTOP, PHONE, Visit, build_site, heap_bytes, launch_options, page_counts  # noqa: E402
from hosts import PlainHost  # noqa: E402
from oddsboard import games  # noqa: E402
from playing import seat, settings_script  # noqa: E402

SLOW_LINE, SLOWER_CPU = 10_000_000 / 8, 4
WAYS = {"line": "10 Mbit/s", "load": "Localhost", "slow": f"10 Mbit/s, {SLOWER_CPU}x slower CPU"}
LESSON = "lessons/curse"
TAPS, GAMES, OPENINGS = 40, 50, 100
#: What the door needs to be drawn and usable. The other files are Python's, and load behind it.
DOOR_FILE = re.compile(r"^(?!/runtime/(packs|panel)/|/sw\.js)")


@contextmanager
def opened(playwright, profile):
    size = {"width": LAPTOP[0], "height": LAPTOP[1]}
    context = playwright.chromium.launch_persistent_context(profile, viewport=size, **launch_options())
    try:
        context.set_default_timeout(180_000)
        context.add_init_script(path=HERE / "loading/visitor.js")
        context.pages[0].wait_for_timeout(700)  # the browser's own start is no part of a visit
        yield context.pages[0]
    finally:
        context.close()


@contextmanager
def slowed(page):
    """Let the browser run for only a part of every 20 ms. DevTools' own throttle would not slow a worker."""
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
        "processInfo"
    ]
    (group,) = (process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(group) == group, "the browser should lead a process group of its own"
    done = threading.Event()

    def throttle():
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(0.02 / SLOWER_CPU)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - began) * (SLOWER_CPU - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(page, host, address, way):
    """Seconds until the door and until ready, and the bytes sent by then."""
    page.goto("about:blank")
    host.sent.clear()
    host.bytes_per_second = None if way == "load" else SLOW_LINE
    with slowed(page) if way == "slow" else nullcontext():
        page.goto(host.url + address, wait_until="commit")
        page.wait_for_function("window.marks?.ready && (marks.picture || !location.hash)", polling=200)
    host.bytes_per_second = None
    marks, began = page.evaluate("[marks, performance.timeOrigin / 1000]")
    sent = [piece for piece in host.sent if piece.time <= began + marks.get("offered", marks["ready"]) / 1000]
    return {name: at / 1000 for name, at in marks.items()} | {
        "bytes": sum(piece.bytes for piece in sent),
        "door bytes": sum(piece.bytes for piece in sent if DOOR_FILE.match(piece.path)),
    }


def loads(playwright, host, names, rounds, way):
    """The median of each figure, by the kind of visit. The kinds take turns, so a busy spell hits them all."""
    found = defaultdict(list)
    for _ in range(rounds):
        for name in (None, *names, *[LESSON] * (way == "line")):
            with tempfile.TemporaryDirectory() as profile:
                with opened(playwright, profile) as page:
                    found[name, 1].append(visit(page, host, f"#/{name}" if name else "stock.html", way))
                    if name != names[0] or way != "load":
                        continue
                    page.get_by_text("Ready offline").wait_for(state="attached")
                with opened(playwright, profile) as page:
                    for number in (2, 3):
                        found[name, number].append(visit(page, host, f"#/{name}", way))
    return {kind: {key: median(run[key] for run in runs) for key in runs[0]} for kind, runs in found.items()}


def load_rows(figures, names, way):
    stock, first = figures[None, 1], figures[names[0], 1]

    def timed(what, seconds, target):
        ratio = seconds / stock["ready"]
        verdict = () if way == "slow" else (f"{target}x", ratio <= target)
        return f"{WAYS[way]}: {what}", f"{seconds:.2f} s, {ratio:.2f}x", *verdict

    yield f"{WAYS[way]}: stock Pyodide", f"{stock['ready']:.2f} s, {stock['bytes'] / 1e6:.1f} MB"
    yield timed("set-up screen usable", first["door"], 0.15)
    for name in names:
        yield timed(f"first roll, first visit, {name}", figures[name, 1]["ready"], 0.85)
    if way == "line":
        for name in names:
            yield timed(f"the board on screen, {name}", figures[name, 1]["picture"], 0.15)
        yield timed("a lesson's scene and prediction on screen", figures[LESSON, 1]["picture"], 0.15)
        yield timed("the lesson ready", figures[LESSON, 1]["ready"], 0.85)
    if way == "load":
        second, most = figures[names[0], 2], max(figures[name, 1]["bytes"] for name in names)
        yield timed(f"first roll, second visit, {names[0]}", second["ready"], 0.5)
        yield timed(f"first roll after a reload, {names[0]}", figures[names[0], 3]["ready"], 0.36)
        yield (
            "Download of the door",
            f"{first['door bytes'] / 1e3:.0f} kB",
            "300 kB",
            first["door bytes"] < 3e5,
        )
        yield "Download up to the first roll", f"{most / 1e6:.2f} MB", "7.5 MB", most <= 7.5e6
        yield "Download on the second visit", f"{second['bytes']:.0f} B", "0 B", second["bytes"] == 0


def timed_taps(browser, url, name, odds):
    """Four people roll and choose. With the odds on, each tap comes while the new position is being weighed."""
    script = settings_script(speed="instant", odds=odds) + (HERE / "loading/taps.js").read_text("utf-8")
    with Visit(browser, url, init_script=script) as visiting:
        page = seat(visiting.page, games.named(name)(list("ABCD"), seed=3))
        for _ in range(TAPS):
            page.wait_for_timeout(150)
            choices = page.locator(".stage button[data-autofocus]:visible")
            control = choices.or_(page.get_by_role("button", name="Next space")).first
            if control.inner_text() == "Play again":
                break
            control.click()
            page.evaluate("taps.at(-1)")
        return page.evaluate("Promise.all(taps)")


def tap_rows(browser, url, name, visits):
    for odds in (False, True):
        taps = [tap for _ in range(visits) for tap in timed_taps(browser, url, name, odds)]
        felt, answered = (quantiles(times, n=20)[-1] for times in zip(*taps, strict=True))
        label = f"{name}, odds {'on' if odds else 'off'}, 95th percentile"
        yield f"Tap to first visible response, {label}", f"{felt:.0f} ms", "50 ms", felt < 50
        yield f"Tap to Python's answer, {label}", f"{answered:.0f} ms", "60 ms", answered <= 60


def renderer_megabytes(browser):
    """The resident memory of the largest renderer, which is the page with its worker."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = ",".join(str(process["id"]) for process in found if process["type"] == "renderer")
    return max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", renderers]).split())) / 1000


def heap_rows(browser, url, names):
    """The games take turns in one page. Each is replayed from its save, and computers play its last steps."""
    sizes, pages = [], []
    with Visit(browser, url, viewport=PHONE, init_script=settings_script(speed="instant")) as visiting:
        for number in range(GAMES):
            whole = games.named(names[number % len(names)])([ob.Bot("steady")] * 4, seed=number)
            page = seat(visiting.page, whole.at(max(0, len(whole.history) - 3)))
            page.get_by_role("button", name="Play again").wait_for()
            sizes.append(heap_bytes(page) / 1e6)
            if number + 1 in (10, GAMES):
                pages.append((*page_counts(page), renderer_megabytes(browser)))
    figures = f"{sizes[0]:.0f}, {sizes[9]:.0f} and {sizes[-1]:.0f} MB"
    yield f"Wasm heap after 1, 10 and {GAMES} games", figures, "150 MB, flat", sizes[9] == sizes[-1] < 150
    (early_nodes, early_listeners, early), (late_nodes, late_listeners, late) = pages
    yield f"DOM nodes after 10 and {GAMES} games", f"{early_nodes:,} and {late_nodes:,}"
    yield f"Listeners after 10 and {GAMES} games", f"{early_listeners} and {late_listeners}"
    figures = f"{early:.0f} and {late:.0f} MB, {late / early:.2f}x"
    yield f"Renderer memory after 10 and {GAMES} games", figures


def reopening_rows(browser, url):
    """One game is opened again and again. No offline copy is being saved meanwhile."""
    game, sizes = ob.Jumanji(["Mina", "Joon"], seed=1), []
    script = settings_script(speed="instant", odds=False)
    with Visit(browser, url, viewport=PHONE, init_script=script, service_workers="block") as visiting:
        for number in range(1, OPENINGS + 1):
            seat(visiting.page, game).get_by_role("button", name="Roll", exact=True).wait_for()
            if number in (1, OPENINGS):
                sizes.append((page_counts(visiting.page), renderer_megabytes(browser)))
    (first_counts, first), (last_counts, last) = sizes
    yield (
        f"Nodes and listeners after opening one game once and {OPENINGS} times",
        f"{first_counts} and {last_counts}",
    )
    figures = f"{first:.0f} and {last:.0f} MB, {last / first:.2f}x"
    yield (
        f"Renderer memory after opening one game once and {OPENINGS} times",
        figures,
        "1.1x",
        last / first < 1.1,
    )


def rows(playwright, host, given):
    names = given.games
    for way in ("line", "load"):
        if way in given.only:
            yield from load_rows(loads(playwright, host, names, given.visits, way), names, way)
    browser = playwright.chromium.launch(**launch_options())
    if "taps" in given.only:
        for name in names:
            yield from tap_rows(browser, host.url, name, given.visits)
    if "heap" in given.only:
        yield from heap_rows(browser, host.url, names)
        if "jumanji" in names:
            yield from reopening_rows(browser, host.url)
    browser.close()
    if "slow" in given.only:
        yield from load_rows(loads(playwright, host, names[:1], given.slow_visits, "slow"), names[:1], "slow")


def main():
    parts = ("line", "load", "taps", "heap", "slow")
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", nargs="?", help="a built site (default: build one)")
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--slow-visits", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--games", nargs="+", choices=games.names(), default=list(games.names()))
    given = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "site")
        shutil.copytree(given.site, folder) if given.site else build_site(folder, "--no-notebooks")
        shutil.copy(HERE / "loading/stock.html", folder)
        with PlainHost(folder, like_pages=True) as host:
            print("| | Measured | Target | |\n|---|---|---|---|")
            for what, figure, *verdict in rows(playwright, host, given):
                target, met = verdict or ("", None)
                print(
                    f"| {what} | {figure} | {target} | {'' if met is None else 'met' if met else 'MISSED'} |",
                    flush=True,
                )
                missed |= met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
