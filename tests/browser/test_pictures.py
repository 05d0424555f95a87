"""Lessons' pictures in the built site."""

import pytest
from playwright.sync_api import expect

from access import misfits, violations


@pytest.mark.slow
def test_pictures_are_handled_by_keyboard_on_a_phone(open_page):
    page = open_page("#/lessons", viewport=(390, 844))
    keys, said = page.keyboard, page.locator("#explained")

    def press(name):
        page.get_by_role("button", name=name, exact=True).press("Enter")

    def explain(title):
        page.get_by_role("link", name=title, exact=True).click()
        page.get_by_role("button", name="Try it").wait_for()
        page.get_by_role("textbox").fill("3")
        keys.press("Enter")
        press("Roll on screen")
        page.get_by_text("1 of").first.wait_for()
        press("Explain")
        said.wait_for()

    explain("Why is seven common?")
    page.get_by_role("button", name="1 and 1 make 2").focus()
    for _ in range(6):
        for _ in range(5):
            keys.press("ArrowRight")
        keys.press("Enter")
    expect(said).to_contain_text("That is all of them: 6")
    assert not misfits(page) + violations(page)
    press("Go on")
    expect(said).to_be_focused()
    press("Slide the diagonals into bars")
    sevens = page.get_by_role("img", name="make 7:")
    expect(sevens).to_have_count(6)
    page.wait_for_function(
        "(cells) => new Set(cells.map((cell) => cell.offsetLeft)).size === 1", arg=sevens.element_handles()
    )

    page.get_by_role("link", name="Lessons").last.click()
    explain("How far back will I go?")
    press("Line the piles up")
    press("Go on")
    page.get_by_role("slider").focus()
    for _ in range(25):
        keys.press("ArrowRight")
    expect(said).to_contain_text("It balances at about 2.5")
    assert not misfits(page) + violations(page)
