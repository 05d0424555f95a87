"""The projector as slides."""

import re

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.engine.text import Text

CLASS = "teach/curse/class"


def section(tab):
    return next(button.name for button in tab.all("button") if button.get("aria_current"))


@pytest.mark.parametrize("kind", lessons.every(), ids=lambda kind: kind.name)
def test_the_arrow_key_goes_through_the_whole_lesson_and_the_answer_comes_last(site, kind):
    tab, lesson = site.open(f"teach/{kind.name}/class"), kind()
    seen = [(section(tab), tab.text)]
    while not tab.find("button", "Next").get("aria_disabled"):
        seen.append((section(tab.press("ArrowRight")), tab.text))
    parts, questions = tab.page.explanation.parts, len(lesson.questions())
    before = ["Predict", "Predict", "Roll", "Simulate", "Pool"]
    assert [name for name, _ in seen] == [*before, *["Explain"] * len(parts), *["Check"] * 2 * questions]
    assert not any(f"{lesson.show(lesson.value())} {lesson.value()}" in text for _, text in seen[:5])
    for place, (shown, task) in enumerate(parts, len(before)):
        said = (task.ask if task else shown if isinstance(shown, Text) else shown.caption).say("en")
        assert (said in seen[place - 1][1], said in seen[place][1]) == (False, True)
    why = lesson.questions()[-1].right.why.say("en")
    assert [why in text for _, text in seen[-2:]] == [False, True]


def test_a_clicker_turns_the_slides_and_stops_at_both_ends(site):
    tab = site.open(CLASS).press("PageUp")
    assert section(tab.press("PageDown").press("PageDown").press("ArrowLeft")) == "Predict"


def test_it_opens_on_the_results_if_there_are_any_and_a_reload_keeps_the_slide(site):
    tab = site.open(CLASS)
    assert (section(tab), tab.all("textbox")) == ("Predict", [])
    tab.click("Enter results").fill("Result code or tally", "1 20 7").submit("Result code or tally")
    assert not tab.click("Enter results").all("textbox")
    tab.click("Check").click("Next")
    assert site.reload().text == tab.text
    assert section(site.open(CLASS)) == "Pool"


def test_a_reload_keeps_the_exact_value_and_the_simulation(site):
    tab = site.open(CLASS).click("Simulate").click("+100 trials")
    assert "Exact ?" in site.reload().text
    assert "Exact 25% 1/4" in tab.click("Exact value", "switch").text
    assert site.reload().text == tab.text
    assert "/100" in tab.text


def test_the_explanation_reveals_the_exact_value(site):
    tab = site.open(CLASS).enter("1 20 7")
    assert "Exact 25% 1/4" in tab.click("Explain").click("Pool").text
    assert "Exact 25% 1/4" in site.open(f"{CLASS}?class=2&exact=shown").enter("1 20 7").text


def test_predictions_that_are_called_out_stand_as_dots_and_then_beside_the_result(site):
    field = "Predictions, with spaces between"
    tab = site.open(CLASS).click("Predict").click("Next").click("Enter predictions")
    tab.fill(field, "50, 50 25% 12,5 99").submit(field).click("Undo")
    assert "from 0 to 100" in tab.fill(field, "30 300").submit(field).text
    assert site.reload().find("img", re.compile("predictions")).name == "4 predictions: 12.5, 25, 50, 50"
    assert re.search(r'--at: 0.5000"[^>]*><i></i><i></i></span>', tab.markup)
    tab.enter("1 20 7").click("Against the predictions")
    assert "Middle prediction 37.5% The class: by hand 35% 7/20 Exact ?" in tab.text


def test_an_address_with_a_page_that_is_not_there(site):
    assert section(site.open(f"{CLASS}/quiz/99")) == "Check"
    with pytest.raises(OddsboardError, match="no page"):
        site.open(f"{CLASS}/answers/1")
