"""A unit on one link, and its lesson on "or"."""

import re
from fractions import Fraction as F

import pytest
from icepool import d

from oddsboard.classroom import lessons, units
from oddsboard.classroom.figures import Grid, Sums
from oddsboard.classroom.link import ClassLink


@pytest.mark.parametrize("city", [True, False])
def test_the_lesson_on_or_agrees_with_icepool(city):
    lesson, total = lessons.named("either")(city=city), 2 @ d(6)
    tests = (lambda t: t % 2 == 0, lambda t: t >= 8, lambda t: t in (8, 10, 12), lambda t: t not in (3, 5, 7))
    chances = [total.map(test).probability(True) for test in tests]
    grid, sums = (next(p for p in lesson.explanation() if isinstance(p, kind)) for kind in (Grid, Sums))
    assert lesson.value() == chances[-1] == F(sum(cell.marked for row in grid.rows for cell in row), 36)
    assert list(sums.rows.values()) == [[chance * 36, str(chance)] for chance in chances]
    first, second, _ = lesson.questions()
    assert F(first.right.answer) == total.is_in({5, 8}).probability(True)
    assert F(second.right.answer) == d(6).highest(2).probability(6)


@pytest.mark.parametrize("name", units.UNITS)
def test_one_link_serves_all_four_periods(site, other_site, name):
    unit = units.UNITS[name]
    teach = site.open("lessons").find("link", f"Teach: {unit.title.en}").get("href")[2:]
    teacher = site.open(teach).send("same_dice", True)
    given = teacher.find("textbox", "The link").get("value")
    for period in ("Period 2", "Period 3"):
        teacher = site.open(teacher.find("link", re.compile(period)).get("href")[2:])
        assert teacher.find("textbox", "The link").get("value") == given
    assert site.open(teach).find("textbox", "The link").get("value") == given

    route = given.partition("#/")[2]
    pupil = other_site.open(route)
    assert unit.years.en in pupil.text
    assert re.findall(r"Period (\d)", pupil.text) == ["1", "2", "3", "4"]
    assert not [link for link in pupil.links if link.startswith("teach")]
    assert len(pupil.links) == 8
    for link in pupil.links:
        assert ClassLink.read(link.partition("?")[2]) == teacher.page.link
        assert "rubric" in link or route in other_site.open(link).links


def test_a_lesson_outside_the_classes_unit_gets_its_own_route(site):
    number = site.open("teach/curse?unit=middle").page.link.class_number
    given = site.open("teach/search").find("textbox", "The link").get("value")
    assert f"#/lessons/search?v=1&lang=en&class={number}&" in given


def test_a_site_offers_only_the_units_that_it_has_the_lessons_for():
    assert (list(units.offered(["jumanji"])), list(units.offered(["city"]))) == (["middle", "high"], [])


def test_a_class_that_began_with_one_lesson_can_take_a_unit(site):
    first = site.open("teach/duel").click(re.compile("The City"), "switch").page.link
    tab = site.open("teach/curse?unit=middle")
    assert (tab.page.link.class_number, tab.page.link.games) == (first.class_number, ["jumanji"])
    assert "#/lessons?" in tab.find("textbox", "The link").get("value")
    assert "#/lessons/curse?" in tab.fill("The link opens", "", "combobox").find("textbox", "The link").get(
        "value"
    )
