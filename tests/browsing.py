"""Opens the site in a real browser, for tests, benchmarks and screenshot scripts.

with serve("dist/site", 0) as server, chromium() as browser, Visit(browser, server.url) as visit:
    visit.page.screenshot(path="home.png")
    assert not visit.problems
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

PHONE = (390, 844)
LAPTOP = (1366, 768)
#: A name for this computer that, unlike localhost, browsers treat as any other plain HTTP host.
CLASSROOM_HOST = "classroom.test"
#: No other name resolves, so no page, worker or service worker can reach another host.
ONLY_THIS_COMPUTER = f"MAP {CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
#: Only a test that fails waits this long, so it allows for a slow computer that runs two browsers.
TIMEOUT_MS = 120_000
CHROMIUMS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
#: Chromium without its own interface, which the whole browser draws even when headless, for every profile.
HEADLESS_SHELL = "chromium-headless-shell"


def launch_options(programs=(*CHROMIUMS, HEADLESS_SHELL)):
    """Chromium as named by ODDSBOARD_CHROMIUM, or as installed, or else Playwright's own."""
    program = os.environ.get("ODDSBOARD_CHROMIUM") or next(filter(None, map(shutil.which, programs)), None)
    arguments = [
        f"--host-resolver-rules={ONLY_THIS_COMPUTER}",
        "--no-proxy-server",
        "--disable-gpu",
        "--font-render-hinting=none",
    ]
    return {"executable_path": program, "args": arguments}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options((HEADLESS_SHELL, *CHROMIUMS)))
        try:
            yield browser
        finally:
            browser.close()


def build_site(out, *options):
    """Build the real site as a user does."""
    command = [sys.executable, "-c", "import sys, oddsboard.cli; sys.exit(oddsboard.cli.main())"]
    done = subprocess.run([*command, "build", str(out), *options], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"oddsboard build failed:\n{done.stdout}{done.stderr}")
    return out


def heap_bytes(page):
    """The size of Python's WebAssembly memory."""
    return page.workers[-1].evaluate("heapBytes()")


def page_counts(page):
    """How many DOM nodes and listeners the page holds, once it has let go of what it can."""
    page.wait_for_function(
        """() => Bokeh.documents.every((doc) =>
            doc.all_models.size === new Set(doc.all_roots.flatMap((root) => [...root.references()])).size)""",
        timeout=20_000,  # before Bokeh would tidy up by itself
    )
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    session.detach()
    return counts["nodes"], counts["jsEventListeners"]


class Visit:
    """A page in a profile of its own. `errors` and `outside` collect what should never happen in any of its tabs."""

    def __init__(
        self,
        browser,
        url,
        *,
        viewport=LAPTOP,
        locale="en-US",
        color_scheme="light",
        touch=False,
        reduced_motion=False,
        init_script=None,
        **context_options,
    ):
        self.errors, self.outside = [], []
        self._host = urlsplit(url).netloc
        self.context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            locale=locale,
            color_scheme=color_scheme,
            has_touch=touch,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            **context_options,
        )
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda failure: self.errors.append(f"uncaught: {failure.error.stack}"))
        self.context.on("request", self._note_request)
        if init_script:
            self.context.add_init_script(init_script)
        self.page = self.context.new_page()
        self.page.goto(url)

    @property
    def problems(self):
        return self.errors + self.outside

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(f"console: {message.text} ({message.location.get('url', '')})")

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc != self._host:
            self.outside.append(f"request to another host: {request.url}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
