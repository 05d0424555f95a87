"""Python in the browser, as any compiled app gets it. `tally` is a tiny app that does what it is told."""

import pytest
from playwright.sync_api import expect

from hosts import PlainHost
from oddsboard_site import build
from tally.site import SITE


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    build(SITE, out := tmp_path_factory.mktemp("tally"))
    return out


@pytest.fixture
def host(folder):
    with PlainHost(folder) as plain:
        yield plain


def booted(page):
    page.wait_for_function("window.door?.booted")
    return page


def ask(page, do, value=None):
    """What the app answers."""
    page.evaluate("(message) => { echoes.length = 0; tally.send_msg(message); }", {"do": do, "value": value})
    page.wait_for_function("echoes.length")
    return page.evaluate("echoes[0]")


def test_nothing_is_lost_or_reordered_while_python_is_busy_and_progress_is_real(open_page, host):
    page = booted(open_page(host.url))
    page.wait_for_function("echoes.includes('hello')")
    page.evaluate("""() => {
      echoes.length = 0;
      tally.send_msg({ do: "stall", value: 0.3 });
      for (let n = 0; n < 100; n++) n % 2 ? tally.send_msg({ do: "echo", value: `${n}` }) : (tally.note = `${n}`);
      tally.send_msg({ do: "later", value: "last" });
    }""")
    page.wait_for_function("echoes.includes('last')")
    assert [echo for echo in page.evaluate("echoes") if echo] == [*map(str, range(100)), "last"]

    steps = page.evaluate("door.progress")
    loaded = [step["loaded"] for step in steps]
    first = sum(piece.bytes for piece in host.sent if "/packs/" in piece.path and "/late." not in piece.path)
    assert loaded == sorted(loaded)
    assert (loaded[0], loaded[-1], steps[-1]["total"]) == (0, first, first)
    assert list(dict.fromkeys(step["stage"] for step in steps)) == ["download", "start", "draw"]


def test_what_is_not_in_the_first_download_loads_on_demand_even_after_a_failure(open_page, host):
    host.refused = "/late."
    page = booted(open_page(host.url, allow_errors=True, service_workers="block"))
    with page.context.expect_event("console", lambda message: "OSError" in message.text):
        page.evaluate("tally.send_msg({ do: 'load', value: 'segno' })")
    host.refused = None
    for module in ("segno", "xml.dom.minidom", "yaml", "panel.widgets.slider"):
        assert ask(page, "load", module) == module
    ask(page, "late", "Label")
    expect(page.get_by_text("A late label")).to_be_visible()
    ask(page, "late", "array_plot")
    roots = "Bokeh.documents[0].get_model_by_name('roots')?.data_source.data.y"
    assert page.wait_for_function(f"{roots} && [...{roots}]").json_value() == [n**0.5 for n in range(4)]
    expect(page.locator("canvas").first).to_be_visible()


def test_a_cut_download_a_failing_handler_and_a_crash_are_each_got_over(open_page, host):
    host.cut = "/snapshot."
    page = open_page(host.url, allow_errors=True, service_workers="block")
    expect(page.get_by_role("alert")).to_contain_text("download: packs/snapshot.")
    host.cut = None
    page.evaluate("door.start()")
    first_draw = ask(booted(page), "chance")

    with page.context.expect_event("console", lambda message: "ValueError: on purpose" in message.text):
        page.evaluate("tally.send_msg({ do: 'fail', value: 'on purpose' })")
    assert ask(page, "echo", "alive") == "alive"

    page.evaluate("tally.send_msg({ do: 'crash' })")
    expect(page.get_by_role("alert")).to_contain_text("python:")
    page.evaluate("door.start()")
    page.get_by_role("button", name="Tap").click()
    expect(page.get_by_role("status")).to_have_text("1")
    assert ask(page, "chance") != first_draw, "every start would roll the snapshot's dice"


def test_an_old_browser_is_told_what_it_lacks(open_page, host):
    page = open_page(host.url, init_script="delete window.DecompressionStream")
    expect(page.get_by_role("alert")).to_have_text("browser: no DecompressionStream")
