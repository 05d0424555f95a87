"""Python in the browser, as any compiled app gets it. `tally` is a tiny app that does what it is told."""

import re

import pytest
from playwright.sync_api import expect

from hosts import Answer, PlainHost
from oddsboard_site import build
from oddsboard_site.sources import importable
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
    page.wait_for_function("window.door?.booted && window.echoes?.includes('hello')")
    return page


def ask(page, do, value=None):
    """What the app answers."""
    page.evaluate("(message) => { echoes.length = 0; tally.send_msg(message); }", {"do": do, "value": value})
    page.wait_for_function("echoes.length")
    return page.evaluate("echoes[0]")


def test_nothing_is_lost_or_reordered_while_python_is_busy_and_progress_is_real(open_page, host):
    page = booted(open_page(host.url))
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
    first = sum(piece.bytes for piece in host.sent if re.search(r"/packs/(?!late|models)", piece.path))
    assert loaded == sorted(loaded)
    assert (loaded[0], loaded[-1], steps[-1]["total"]) == (0, first, first)
    assert list(dict.fromkeys(step["stage"] for step in steps)) == ["download", "start", "draw"]


def test_what_is_not_in_the_first_download_loads_on_demand_even_after_a_failure(open_page, host):
    host.refused = "/late."
    page = booted(open_page(host.url, allow_errors=True))
    with page.context.expect_event("console", lambda message: "OSError" in message.text):
        page.evaluate("tally.send_msg({ do: 'load', value: 'segno' })")
    host.refused = None
    for module in ("segno", "xml.dom.minidom", "yaml", "panel.widgets.slider"):
        assert ask(page, "load", module) == module
    assert ask(page, "lacking", [name for name in importable([], []) if not name.startswith("_")]) == []
    ask(page, "late", "Label")
    expect(page.get_by_text("A late label")).to_be_visible()
    assert page.evaluate("'Plot' in Bokeh.Models") is False
    ask(page, "late", "array_plot")
    roots = "Bokeh.documents[0].get_model_by_name('roots')?.data_source.data.y"
    assert page.wait_for_function(f"{roots} && [...{roots}]").json_value() == [n**0.5 for n in range(4)]
    expect(page.locator("canvas").first).to_be_visible()


def test_a_cut_download_a_failing_handler_and_a_crash_are_each_got_over(open_page, host):
    host.cut = "/snapshot."
    page = open_page(host.url, allow_errors=True)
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


def test_a_plot_whose_script_cannot_be_fetched_says_so_and_shows_after_a_fresh_start(open_page, host):
    host.refused = "/models."
    page = booted(open_page(host.url, allow_errors=True))
    page.evaluate("tally.send_msg({ do: 'late', value: 'plot' })")
    expect(page.get_by_role("alert")).to_contain_text("download: packs/models.")
    host.refused = None
    page.evaluate("() => { echoes.length = 0; return door.start(); }")
    ask(booted(page), "late", "plot")
    expect(page.locator("canvas").first).to_be_visible()


#: What an iPad with iPadOS 18.4 calls itself.
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15"
#: Counts the small modules that are compiled with an instruction for garbage-collected types, which begins 0xfb.
NOTE_SMALL_MODULES = b"""self.small = 0;
const note = (real, code) => (code.byteLength < 1000 && code.includes(0xfb) && self.small++, real);
WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (real, _, [code]) => note(real, code)(code) });
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (real, [code]) => new (note(real, code))(code) });
"""


@pytest.mark.parametrize(
    ("user_agent", "modules"), [(IPAD, 0), (IPAD.replace("18.4", "26.0"), 2)], ids=["18", "26"]
)
def test_an_ipad_is_spared_the_webassembly_that_crashes_it(open_page, host, user_agent, modules):
    host.meddle = lambda path, answer: (
        answer._replace(content=NOTE_SMALL_MODULES + answer.content)
        if path.endswith("/worker.js")
        else answer
    )
    page = booted(open_page(host.url, user_agent=user_agent))
    assert ask(page, "load", "segno") == "segno"
    assert page.workers[-1].evaluate("small") == modules


def test_an_old_browser_is_told_what_it_lacks(open_page, host):
    page = open_page(host.url, init_script="delete window.DecompressionStream")
    expect(page.get_by_role("alert")).to_have_text("browser: no DecompressionStream")


FOR_EVER = (("Cache-Control", "max-age=31536000"),)
OTHER_PAGE = Answer(b"<!doctype html><title>Blocked</title>", headers=FOR_EVER)


def offline_state(page, state):
    page.wait_for_function("(state) => door.states.at(-1) === state", arg=state)


@pytest.mark.slow
def test_a_host_that_rewrites_pages_and_sniffs_gzip_gives_a_site_that_works_offline(open_page, folder):
    def meddle(path, answer):
        if answer and answer.content.startswith(b"\x1f\x8b"):
            return answer._replace(headers=(("Content-Encoding", "gzip"),))
        if answer and answer.type == "text/html":
            return answer._replace(content=answer.content.replace(b"</body>", b"<script>0</script></body>"))
        return (
            answer._replace(content=answer.content + b"\n") if path.endswith(("door.js", ".css")) else answer
        )

    with PlainHost(folder) as host:
        host.meddle = meddle
        page = booted(open_page(host.url, allow_errors=True, service_workers="allow"))
        offline_state(page, "ready")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    # With the large packs gone from the offline copy too, only their unpacked copies can start it.
    dropped = page.evaluate("""async () => {
      const [copy, unpacked] = [await caches.open("site /"), await caches.open("unpacked /")];
      return Promise.all((await unpacked.keys()).map((request) => copy.delete(request, { ignoreSearch: true })));
    }""")
    assert dropped == [True] * 5
    page.reload()
    assert ask(booted(page), "load", "segno") == "segno"


def test_a_page_in_place_of_a_pack_is_noticed_and_not_kept(open_page, host):
    """As from a host that answers 200 for a missing file, or from a school's filter."""
    blocked = ["/imports.", "/late."]
    host.meddle = lambda path, answer: OTHER_PAGE if any(part in path for part in blocked) else answer
    page = open_page(host.url, allow_errors=True, service_workers="allow")
    expect(page.get_by_role("alert")).to_contain_text("gone: packs/imports.")
    del blocked[0]
    page.evaluate("door.start()")
    offline_state(booted(page), "failed")
    blocked.clear()
    assert ask(page, "load", "segno") == "segno"
    page.evaluate("dispatchEvent(new Event('online'))")
    offline_state(page, "ready")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda answer: answer._replace(type="text/plain"), "does not send .js files as JavaScript"),
        (
            lambda answer: answer._replace(content=answer.content[:-9], headers=FOR_EVER),
            "missing or incomplete",
        ),
    ],
    ids=["plain text", "cut"],
)
def test_a_script_that_cannot_run_is_said_and_can_be_tried_again(open_page, host, change, cause):
    host.meddle = lambda path, answer: change(answer) if path.endswith("/door.js") else answer
    page = open_page(host.url, allow_errors=True)
    expect(page.get_by_role("alert").first).to_contain_text(cause)
    host.meddle, host.refused = None, "/packs/"
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert").last).to_contain_text("HTTP 503")  # its own script speaks again
    expect(page.get_by_text("could not start")).to_have_count(0)


def test_a_site_opened_as_a_file_says_how_to_serve_it(open_page, folder):
    page = open_page((folder / "index.html").as_uri(), allow_errors=True, locale="ko-KR")
    expect(page.get_by_role("alert").first).to_contain_text("웹 서버가 필요해요")
