"""A user's own Panel app, compiled by `oddsboard build --app`."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import PHONE, build_site
from hosts import PlainHost

pytestmark = pytest.mark.slow

LECTURE = Path(__file__).parents[1] / "lecture"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    options = "--app", LECTURE / "lecture.py", "--add", LECTURE / "note.txt"
    return build_site(tmp_path_factory.mktemp("lecture"), *map(str, options))


def test_an_app_of_lone_widgets_markdown_a_neighbour_and_data_runs_also_offline(open_page, folder):
    with PlainHost(folder) as host:
        page = open_page(host.url, viewport=PHONE, service_workers="allow")
        expect(page).to_have_title("Dice & <chance>")
        expect(page.get_by_text("주사위를 굴려요")).to_be_visible()
        page.wait_for_function("navigator.serviceWorker.controller")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator("strong", has_text="1/7")).to_be_visible()
    expect(page.get_by_role("img", name="7", exact=True)).to_be_visible()
    expect(page.get_by_text("Mina is on step 0.")).to_be_visible()
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text("Mina is on step 3.")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_an_app_reads_and_writes_its_address_and_shows_notifications(open_page, folder):
    with PlainHost(folder) as host:
        page = open_page(f"{host.url}?sides=12&reader=미나#top", viewport=PHONE)
        expect(page.locator("strong", has_text="1/12")).to_be_visible()
        page.get_by_role("slider").press("ArrowRight")
        expect(page).to_have_url(re.compile(r"\?sides=13&reader=%EB.*#top$"))
        page.evaluate("location.hash = 'end'")
        page.wait_for_function("[...Bokeh.documents[0].roots()].some((root) => root.hash === '#end')")
        page.get_by_role("button", name="Greet").click()
        expect(page.locator(".notyf__toast")).to_have_text("Hello, 미나#end")
        page.close()


def test_the_front_page_says_when_the_app_cannot_be_downloaded(open_page, folder):
    with PlainHost(folder) as host:
        host.refused = "/packs/"
        page = open_page(host.url, allow_errors=True, locale="ko-KR")
        expect(page.get_by_role("status")).to_contain_text("내려받지 못했어요")
        expect(page.get_by_role("button", name="다시 시도")).to_be_visible()
