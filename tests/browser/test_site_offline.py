"""The site after its host has gone, has changed, has a twin, or is a laptop in a classroom."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

import oddsboard as ob
from browsing import CLASSROOM_HOST, build_site
from engines import until
from hosts import PlainHost
from oddsboard import games
from oddsboard.classroom import lessons
from playing import click, roll, saved_game, seat, settings_script, wait_for_game
from saving import route_to

INSTANT = settings_script(speed="instant")
CACHED = """async () => Object.fromEntries(await Promise.all(
  (await caches.keys()).filter((name) => name.startsWith("site ")).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))"""


@pytest.fixture(scope="module")
def jumanji_only(tmp_path_factory):
    """Another version of the site, with other pages and other Python."""
    return build_site(tmp_path_factory.mktemp("jumanji"), "--games", "jumanji", "--no-notebooks")


@pytest.fixture
def open_page(open_page):
    return partial(open_page, service_workers="allow")


def publish(site, folder):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(
        site, folder, ignore=shutil.ignore_patterns("notebooks", "pyodide"), copy_function=shutil.copyfile
    )


def ready_offline(page):
    page.get_by_text("Ready offline").wait_for(state="attached")
    return page


def tabs_known(page):
    count = "clients.matchAll({ includeUncontrolled: true }).then((tabs) => tabs.length)"
    return page.context.service_workers[-1].evaluate(count)


def show_odds(page):
    expect(page.locator(".odds").first).to_contain_text("Exact")


def test_one_visit_to_the_home_screen_is_enough_to_play_and_learn_offline(open_page, site_folder):
    with PlainHost(site_folder) as host:
        page = ready_offline(open_page(host.url, init_script=INSTANT))
    assert not [piece for piece in host.sent if piece.path.startswith(("/notebooks", "/pyodide"))]
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(host.url)
    for name in games.names():
        page.goto(f"{host.url}#/{name}")
        click(page, "Start")
        wait_for_game(page)
        roll(page)
    show_odds(seat(page, ob.Jumanji(["Mina", "준"], seed=1)))
    for lesson in lessons.every():
        page.goto(f"{host.url}#/lessons/{lesson.name}")
        expect(page.locator(".stage").get_by_role("heading", name=lesson.title.en).first).to_be_visible()
    ready_offline(page)


@pytest.mark.slow
def test_a_site_built_without_city_offers_only_what_it_can_open(open_page, jumanji_only):
    with PlainHost(jumanji_only) as host:
        page = open_page(host.url, service_workers="block")
        expect(page.get_by_role("main")).not_to_contain_text("City")
        page.get_by_role("textbox", name="Paste a link").fill(f"#/{route_to(ob.City(list('ABCD')))}")
        click(page, "Open")
        expect(page.get_by_role("alert")).to_contain_text("city")
        page.goto(f"{host.url}#/lessons")
        listed = page.locator('a[href^="#/lessons/"]:visible')
        listed.first.wait_for()
        for route in [*listed.evaluate_all("(links) => links.map((link) => link.hash.slice(2))"), "lab"]:
            page.goto(f"{host.url}#/{route}")
            page.locator(f'body[data-scene=lesson][data-route="{route}"] .stage .page').wait_for()
        page.close()


@pytest.mark.slow
def test_an_update_waits_for_the_game_and_for_other_tabs(open_page, jumanji_only, site_folder, tmp_path):
    publish(jumanji_only, tmp_path / "site")
    with PlainHost(tmp_path / "site") as host:
        page = ready_offline(open_page(host.url, init_script=INSTANT))
        expect(page.get_by_role("article")).to_have_count(1)
        seat(page, ob.Jumanji(["Mina", "Joon"], seed=1, edition={"spaces": "." * 43}))
        roll(page)
        began = page.evaluate("performance.timeOrigin")

        publish(site_folder, tmp_path / "site")
        host.sent.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        offer = page.get_by_text("A new version is ready")
        offer.wait_for(state="attached")
        assert not [piece for piece in host.sent if "/wasm." in piece.path or "/snapshot." in piece.path]
        show_odds(page)
        roll(page)
        expect(offer).to_be_hidden()
        assert page.evaluate("performance.timeOrigin") == began

        other = page.context.new_page()
        other.goto(host.url)
        expect(other.get_by_role("article")).to_have_count(1)
        played = saved_game(page).history
        click(page, "Home")
        click(page, "Update")
        expect(page.get_by_text("Close this site's other tabs")).to_be_visible()
        other.close()
        until(lambda: tabs_known(page) == 1, "the service worker to miss the closed tab")
        click(page, "Update")
        expect(page.get_by_role("article")).to_have_count(len(games.names()))
        click(page, "Resume", "link")
        wait_for_game(page)
        assert saved_game(page).history == played
        roll(page)
        (kept,) = ready_offline(page).evaluate(CACHED).values()
        assert len({address.partition("?")[0] for address in kept}) == len(kept)
        assert len([address for address in kept if "/imports." in address]) == 1


@pytest.mark.slow
def test_a_first_visit_that_an_update_overtakes_starts_afresh_with_the_same_table(
    open_page, jumanji_only, site_folder, tmp_path
):
    publish(jumanji_only, tmp_path / "site")
    with PlainHost(tmp_path / "site") as host:
        host.refused = "/imports."
        page = open_page(f"{host.url}#/jumanji", allow_errors=True)
        page.get_by_text("Who is playing?").click()
        page.get_by_role("textbox", name="Name of seat 1").fill("Mina")
        click(page, "Start")
        expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
        expect(page.get_by_role("main")).to_contain_text("HTTP 503")
        publish(site_folder, tmp_path / "site")
        host.refused = None
        click(page, "Try again")
        expect(page.get_by_role("alert")).to_contain_text("may have just been updated")
        click(page, "Try again")
        wait_for_game(page)
        assert saved_game(page).names[0] == "Mina"
        page.close()


@pytest.mark.slow
def test_two_sites_on_one_host_keep_their_caches_and_games_apart(
    open_page, jumanji_only, site_folder, tmp_path
):
    """One is even inside the other's folder."""
    publish(site_folder, tmp_path / "site")
    publish(jumanji_only, tmp_path / "site/juniors")
    with PlainHost(tmp_path / "site") as host:
        page = ready_offline(open_page(f"{host.url}#/{route_to(ob.Jumanji(['Mina', 'Joon']))}"))
        wait_for_game(page)
        outer = page.evaluate(CACHED)
        page.goto(f"{host.url}juniors/")
        both = ready_offline(page).evaluate(CACHED)
    assert len(both) == 2
    assert outer.items() < both.items()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_role("article")).to_have_count(1)
    expect(page.get_by_text("Every game saves itself")).to_be_visible()
    page.goto(f"{host.url}index.html")
    expect(page.get_by_role("article")).to_have_count(len(games.names()))
    expect(page.get_by_role("listitem")).to_contain_text("Mina and Joon")


def test_plain_http_gives_all_but_offline_mode(open_page, site_folder):
    with PlainHost(site_folder) as host:
        page = open_page(f"http://{CLASSROOM_HOST}:{host.server_port}/#/jumanji", init_script=INSTANT)
        assert not page.evaluate("isSecureContext")
        click(page, "Start")
        wait_for_game(page)
        show_odds(page)
        click(page, "Menu")
        click(page, "Share")
        click(page, "Copy the link")
        expect(page.get_by_text("Copied.")).to_be_visible()
        page.keyboard.press("Escape")
        roll(page)
        click(page, "Home")
        expect(page.get_by_role("link", name="Resume")).to_be_visible()
        expect(page.get_by_role("banner")).not_to_contain_text("offline")
        page.close()
