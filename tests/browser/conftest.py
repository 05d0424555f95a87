"""The built site, and pages on it that fail their test on a console error or a request to another host."""

import os
from pathlib import Path
from urllib.parse import urljoin

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from browsing import TIMEOUT_MS, Visit, build_site, chromium
from oddsboard_site import serve
from playing import seat, settings_script

expect.set_options(timeout=TIMEOUT_MS / 2)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """One build for all of pytest-xdist's workers. ODDSBOARD_SITE names a folder that may hold it already."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = Path(os.environ.get("ODDSBOARD_SITE") or shared / "site").resolve()
    with FileLock(shared / "site.lock"):
        return folder if (folder / "sw.js").exists() else build_site(folder)


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, under a sub-path."""
    with serve(site_folder, 0, path="/school/games/") as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser, request):
    """Open a full address, or one relative to the site such as "#/jumanji", in a fresh profile.

    It takes the options of `browsing.Visit`, and `allow_errors=True` where console errors are the point.
    No offline copy is saved, which is a second download of the whole site, without `service_workers="allow"`.
    """
    visits = []

    def open_page(address="", *, allow_errors=False, **options):
        url = address if "://" in address else urljoin(request.getfixturevalue("site"), address)
        options.setdefault("service_workers", "block")
        visits.append((Visit(browser, url, **options), allow_errors))
        return visits[-1][0].page

    yield open_page
    problems = [
        problem for visit, allowed in visits for problem in (visit.outside if allowed else visit.problems)
    ]
    for visit, _ in visits:
        visit.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_game(open_page):
    """Open any `Game` in the site, ready to play. It takes `open_page`'s options, and any of the `Settings`."""

    def open_game(game, *, guided=False, present=None, **options):
        names = ("language", "theme", "speed", "muted", "odds")
        # Sampling would take a core from every other test.
        settings = {"speed": "instant", "odds": False} | {
            name: options.pop(name) for name in names if name in options
        }
        script = settings_script(**settings) + options.pop("init_script", "")
        return seat(open_page(init_script=script, **options), game, guided=guided, present=present)

    return open_game
