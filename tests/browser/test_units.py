"""A unit in the built site: its link, a practice set and the project; and every printed page."""

import re

import pytest
from playwright.sync_api import expect

from access import misfits, violations
from layout import TIGHTEST, faults_at
from oddsboard.classroom import lessons
from oddsboard.classroom.design.devices import MOST_FACES
from oddsboard.classroom.design.game import LONGEST_TITLE
from oddsboard.classroom.design.project import LONGEST_REASON, MOST_VERSIONS
from oddsboard.classroom.practice.sets import practice_set
from playing import stored_script


def press(page, *names, role="button"):
    for name in names:
        page.get_by_role(role, name=name, exact=isinstance(name, str)).click()


def go(page, route, showing):
    page.evaluate("(route) => { location.hash = `#/${route}`; }", route)
    page.locator(f'body[data-route="{route}"]').wait_for()
    page.get_by_text(showing).locator("visible=true").first.wait_for()


def printed_pages(page, route):
    go(page, route, re.compile("^(Print|인쇄)$"))
    page.evaluate("document.fonts.ready")
    pdf = page.pdf(format="Letter", margin=dict.fromkeys(("top", "right", "bottom", "left"), "10mm"))
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def screens(page):
    """Goes through a unit as its teacher and then as a pupil, and yields the name of each screen."""
    page.get_by_role("link", name="Teach: Probability for middle school").wait_for()
    yield "list"
    press(page, "Teach: Probability for middle school", role="link")
    address = page.get_by_role("textbox", name="The link").input_value()
    go(page, address.partition("#/")[2], "Grade 7")

    press(page, "Practice: Does “or” mean add?", role="link")
    number = int(page.get_by_text(re.compile(r"^Set \d+$")).text_content().split()[1])
    first, second, *_ = practice_set("either", number)
    page.get_by_role("textbox", name="Answer 1").fill(first.written)
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Answer 2")).to_be_focused()
    page.keyboard.type(f"{next(iter(second.slips))}\n")
    expect(page.get_by_text("counted them twice")).to_be_visible()
    yield "practice"
    page.go_back()

    press(page, "Design a fair game", role="link")
    page.get_by_role("combobox", name="Across").select_option("spinner")
    page.get_by_role("combobox", name="Down").select_option("coins")
    press(page, "Paint column 3", "B", "1 and H: no points")
    page.get_by_role("button", name="1 and H: 1 point for B").wait_for()
    yield "design"
    press(page, "Next: Predict")
    press(page, "It is fair", "+10,000 rounds", "Play a round")
    expect(page.get_by_role("table", name="After 10,001 rounds")).to_be_visible()
    yield "play"
    press(page, "Next: Work it out")
    expect(page.get_by_text("The game is not fair")).to_be_visible()
    yield "exact"
    press(
        page,
        "Mend the game",
        "Paint the rest",
        "Next: Predict",
        "It is fair",
        "+100 rounds",
        "Next: Work it out",
    )
    expect(page.get_by_text("The game is fair")).to_be_visible()
    press(page, "Next: Report")
    page.get_by_role("textbox", name="Your game's name").fill("Lucky three")
    page.get_by_role("textbox", name="What did you change").fill("The big sector is half the wheel.")
    yield "share"
    press(page, "The report, to print", role="link")
    expect(page.locator(".sheet")).to_contain_text(re.compile("Lucky three.*half the wheel"))
    yield "report"
    go(page, "teach/back/teacher/7", "Earlier rolls")
    yield "teacher's pack"


@pytest.mark.slow
def test_a_unit_from_its_link_to_the_report_passes_axe_and_fits_a_small_phone(open_page):
    page = open_page("#/lessons", viewport=(360, 640), reduced_motion=True)
    assert not [
        f"{name}: {fault}"
        for name in screens(page)
        for fault in (*misfits(page), *violations(page), *faults_at(page, TIGHTEST[:1]))
    ]


def largest_project():
    """What is stored for the longest report: the largest grids, every prize, every version and all the words."""
    prizes = ("abcdefghijklmnopqrstuvwxy" * 6)[: MOST_FACES**2]
    version = {
        "game": f"d{MOST_FACES}-d{MOST_FACES}-{prizes}",
        "prediction": 0,
        "seen": [9] * 25,
        "told": True,
    }
    return {
        "format": 1,
        "step": "report",
        "title": "긴" * LONGEST_TITLE,
        "reason": ("까닭을 적은 " * LONGEST_REASON)[:LONGEST_REASON],
        "versions": [version | {"number": n + 1} for n in range(MOST_VERSIONS)],
    }


@pytest.mark.slow
def test_every_sheet_prints_on_its_pages_in_both_languages(open_page):
    """Letter is the shorter paper, and sheets are no wider on it than on A4."""
    page = open_page("#/lessons", init_script=stored_script("kept/classroom/design/5/own", largest_project()))
    pages = {"design/report": 1, "design/rubric": 1, "dice": 2} | {
        f"teach/{kind.name}/{pack}": count
        for kind in lessons.every()
        for pack, count in (("pupils", 3), ("teacher", 4))
    }
    wanted = {
        f"{path}?class=5&exact=hidden&city=hidden&lang={language}": count
        for language in ("en", "ko")
        for path, count in pages.items()
    }
    assert {route: printed_pages(page, route) for route in wanted} == wanted
