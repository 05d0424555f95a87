"""The set-up screen and the rules page speak of the table that is being set up."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import oddsboard as ob
from editions import city_times
from playing import click, saved_game, wait_for_game

EDITION = b'format = 1\ngame = "city"\nminutes = 30\nsalary = 70\nland_pays_fines = true\n'


def test_set_up_and_the_rules_follow_the_choices_and_the_edition(open_page):
    page = open_page("#/city/rules")
    rules = page.locator(".rulebook")
    expect(rules).to_contain_text("After 90 minutes")
    click(page, "Play", "link")
    page.get_by_role("radio", name="Short game").check()
    click(page, "Rules", "link")
    expect(rules).to_contain_text("After 20 minutes", timeout=120_000)
    expect(rules).to_contain_text("Prices run from $40")

    page.go_back()
    page.get_by_role("radio", name="The rulebook's game").check()
    page.get_by_text("More choices").click()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": EDITION}
    page.locator("[data-part=edition]").set_input_files(file)
    fines = page.get_by_role("checkbox", name="Land pays fines")
    expect(page.get_by_text("clock has 30 minutes")).to_be_visible()
    expect(fines).to_be_checked()
    expect(fines).to_be_disabled()
    expect(page.get_by_text(re.compile(r"about \d+ min"))).to_have_count(0)
    click(page, "Rules", "link")
    expect(rules).to_contain_text("You collect $70")
    expect(page.get_by_text("with the edition mine.toml")).to_be_visible()

    with page.expect_download() as saved:
        click(page, "Print and play")
    assert "You collect $70" in Path(saved.value.path()).read_text("utf-8")

    page.go_back()
    click(page, "Start")
    wait_for_game(page)
    assert saved_game(page).minutes == 30
    click(page, "Menu")
    click(page, "Rules")
    expect(rules).to_contain_text("After 30 minutes")

    page.evaluate("location.hash = '#/city'")
    page.locator("[data-part=edition-remove]").click()
    page.get_by_text("More choices").click()
    expect(page.get_by_text("clock has 90 minutes")).to_be_visible()
    expect(fines).not_to_be_checked()
    expect(fines).to_be_enabled()


def test_an_edition_s_link_is_played_as_it_was_sent_and_stays(open_page):
    page = open_page("#/city")
    page.get_by_role("radio", name="Turf war").check()
    edition = {"title": "Busan", "cash": 12_000, "minutes": 6}
    page.goto(ob.City(["A"] * 4, edition=edition).link(page.url, set_up=True))
    expect(page.get_by_role("heading", name="Busan")).to_be_visible()
    click(page, "Rules", "link")
    page.reload()
    expect(page).to_have_title(re.compile("^Rules of Busan"))
    click(page, "Play", "link")
    click(page, "Share as a link")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert ob.City(["A"] * 4, edition=link).minutes == 6
    page.keyboard.press("Escape")
    page.get_by_text("More choices").click()
    with page.expect_download() as sample:
        click(page, "Get a sample file")
    assert ob.City(["A"] * 4, edition=sample.value.path()).view().cash[0] == 12_000
    click(page, "Start")
    wait_for_game(page)
    assert (saved_game(page).minutes, saved_game(page).view().cash[0]) == (6, 12_000)
    expect(page).to_have_title(re.compile("^Busan"))
    click(page, "Home")
    expect(page.get_by_role("main").get_by_role("listitem")).to_contain_text("Busan")


#: The text of each piece in which a figure is broken over two lines, or reaches past the piece's edge.
CUT_FIGURES = r"""(pieces) => pieces.filter((piece) => {
  const edge = piece.getBoundingClientRect(), texts = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    for (const figure of text.data.matchAll(/\S*\d[\d,]*/g)) {
      const range = new Range();
      range.setStart(text, figure.index);
      range.setEnd(text, figure.index + figure[0].length);
      const [box, ...more] = range.getClientRects();
      if (more.some((next) => next.top >= box.bottom - 1)) return true;
      if (box.left < edge.left || box.right > edge.right || box.top < edge.top || box.bottom > edge.bottom) return true;
    }
  }
}).map((piece) => piece.textContent)"""


@pytest.mark.parametrize(
    "edition",
    [
        city_times(10, currency="₩"),
        city_times(10_000, currency={"en": "{} won", "ko": "{}원"}),
        city_times(2_000_000, currency="황금도깨비금화들", land_prices=1000),
    ],
    ids=["thousands", "millions", "largest"],
)
def test_no_printed_figure_is_wrapped_or_cut(browser, tmp_path, edition):
    with browser.new_page() as page:
        for language in "en", "ko":
            ob.City(["A"] * 4, edition=edition).save_printable(tmp_path / "game.html", language)
            page.set_content((tmp_path / "game.html").read_text("utf-8"))
            assert page.locator(".pieces > div, .square").evaluate_all(CUT_FIGURES) == []


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "language"), [(ob.Jumanji, "en"), (ob.City, "ko")])
def test_each_printed_sheet_takes_one_page_and_no_piece_overflows(browser, tmp_path, kind, language):
    kind(["A"] * 4).save_printable(tmp_path / "game.html", language)
    with browser.new_page() as page:
        page.set_content((tmp_path / "game.html").read_text("utf-8"))
        overflows = (
            "(all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.textContent)"
        )
        assert page.locator(".pieces > div, .square").evaluate_all(overflows) == []
        sheets = page.locator(".sheet").count()
        page.locator("body > section:not(.sheet)").evaluate("(rules) => rules.remove()")
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
