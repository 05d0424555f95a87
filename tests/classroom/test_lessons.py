"""A lesson as a pupil takes it."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from oddsboard import OddsboardError, games
from oddsboard.classroom import lessons
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.overview import lesson_list
from oddsboard.classroom.progress import STEPS
from oddsboard.classroom.results.codes import read_code
from oddsboard.classroom.tally import GroupResult, TrialTally
from oddsboard_widgets.html import render

NAMES = [kind.name for kind in lessons.every()]
CITY_WORDS = re.compile(r"city|knife|knives|\$|도시|칼", re.IGNORECASE)


def begun(site, route="lessons/curse"):
    return site.open(route).send("predict", {"guess": "3"})


def tried(site, route="lessons/curse"):
    return begun(site, route).send("roll_on_screen")


def codes(tab, group):
    tab.send("step", "pool").send("group", {"group": str(group)})
    return read_code(re.search(r"<output[^>]*>(.*?)<", tab.markup)[1]).entries


def every_page(site, name, query=""):
    """The text of all that a lesson shows to pupils and to the teacher."""
    tab = site.open(f"lessons/{name}{query}")
    yield tab.text
    tab.send("predict", {"guess": "3"}).send("run", 30).send("group", {"group": "1"})
    for step in STEPS:
        yield tab.send("step", step).text
    for number, question in enumerate(tab.page.questions):
        for choice in range(len(question.choices)):
            yield tab.send("answer", number, choice).text
    for page in ("class", "worksheet", "key", "guide"):
        yield re.sub(r"https://\S+", "", site.open(f"teach/{name}/{page}{query}").text)


@pytest.mark.parametrize("name", NAMES)
def test_nothing_shows_before_the_prediction(site, name):
    tab = site.open(f"lessons/{name}").send("step", "explain")
    assert tab.page.progress.step == "predict"
    assert tab.page.lesson.show(tab.page.lesson.value()) not in tab.text


@pytest.mark.parametrize(
    ("typed", "taken"), [("２５", 25), ("25%", 25), ("12,5", 12.5), (" 25번", 25), ("0", 0)]
)
def test_a_prediction_is_read_as_it_is_typed_and_then_locked(site, typed, taken):
    tab = site.open("lessons/curse").send("predict", {"guess": typed}).send("predict", {"guess": "99"})
    assert tab.page.progress.prediction == taken


@pytest.mark.parametrize("typed", ["", "many", "101", "-1", "nan", "inf"])
def test_a_prediction_that_cannot_be_says_so(site, typed):
    tab = site.open("lessons/curse").send("predict", {"guess": typed})
    assert "from 0 to 100" in tab.text
    assert tab.page.progress.prediction is None


def test_undo_takes_back_one_die_even_of_a_finished_trial(site):
    tab = begun(site, "lessons/seven")
    for face in (3, 4, 6, 6):
        tab.send("tap", face)
    assert tab.page.progress.hand.tally == TrialTally(2, 1)
    assert "First die: 6" in tab.send("undo").text
    assert codes(tab.send("tap", 1), 5) == [GroupResult("5", "hand", TrialTally(2, 2))]


def test_a_reload_keeps_the_work_and_rolls_nothing_again(site):
    tab = begun(site).send("tap", 5).send("run", 100).send("answer", 0, 1).send("step", "simulate")
    before = dict(site.kept)
    counts = tab.send("run", 10).page.progress.simulated.counts
    site.kept = before
    again = site.open("lessons/curse")
    assert (again.page.progress.step, again.page.progress.answers) == ("simulate", {0: 1})
    assert again.page.progress.hand.tally == TrialTally(1, 1)
    assert again.send("run", 10).page.progress.simulated.counts == counts


def test_two_tabs_lose_no_roll(site):
    one, two = begun(site), site.open("lessons/curse")
    one.send("tap", 5)
    two.send("tap", 1)
    assert one.send("tap", 8).page.progress.hand.tally == TrialTally(3, 2)


def test_taps_during_a_long_run_all_count(site):
    tab = begun(site)
    tab.page.receive("run", 10_000)
    tab.page.receive("slice")
    assert tab.send("run", 100).page.progress.simulated.trials == 10_100


def test_pupils_roll_other_dice_unless_the_teacher_asks(site, other_site):
    def paths(query):
        one = begun(site, f"lessons/curse?{query}").send("run", 100).send("run", 100)
        two = begun(other_site, f"lessons/curse?{query}").send("run", 200)
        return [tab.page.progress.simulated.path for tab in (one, two)], codes(one, 1)[0].method

    (mine, yours), method = paths("class=7")
    assert (mine != yours, method) == (True, "simulated")
    (mine, yours), method = paths("class=7&dice=same")
    assert (mine == yours, method) == (True, "same dice")


def test_correcting_the_group_number_keeps_every_trial(site):
    tab = begun(site).send("tap", 5).send("run", 100)
    before = [result.tally for result in codes(tab, "1모둠")]
    assert [(result.group, result.tally) for result in codes(tab, 2)] == [("2", tally) for tally in before]
    assert len(before) == 2
    assert "as group 1, tell your teacher" in tab.text


def test_a_reload_finishes_a_running_simulation(site):
    tab = site.open("lessons/curse", work=False).send("predict", {"guess": "3"}).click("Simulate")
    tab.click("+10,000 trials")
    assert tab.page.progress.simulated.trials == 0
    assert "/10,000" in site.reload().text


@pytest.mark.parametrize("typed", ["0", "100", "Mina"])
def test_a_group_is_a_number(site, typed):
    assert "from 1 to 99" in begun(site).send("step", "pool").send("group", {"group": typed}).text


def test_hidden_answers_open_with_the_teachers_number(site):
    tab = begun(site, "lessons/search?class=9&exact=hidden").send("run", 10)
    for step in STEPS:
        assert not re.search(r"68\.4|175/256", tab.send("step", step).text)
    assert "not the number" in tab.send("unlock", {"unlock": "1"}).text
    guide = site.open("teach/search/guide?class=9&exact=hidden").text
    tab.send("step", "explain").send("unlock", {"unlock": re.search(r"the number (\d+)", guide)[1]})
    assert "175/256" in site.open("lessons/search?class=9&exact=hidden").text


def test_the_mystery_die_is_not_given_away_before_the_explanation(site):
    tab = begun(site, "lessons/loaded?die=2").send("step", "simulate")
    assert "1/5" not in tab.text
    assert (
        "is loaded: an 8 has a chance of 1/5"
        in tab.send("run", 1).send("step", "explain").send("part", 9).text
    )
    assert "1/5" not in site.open("teach/loaded/worksheet?die=2").text


def test_a_lesson_is_complete_once_every_answer_is_right(site):
    tab = tried(site).send("step", "check")
    for number, question in enumerate(tab.page.questions):
        right = question.choices.index(question.right)
        assert "Not quite" in tab.send("answer", number, (right + 1) % len(question.choices)).text
        assert "complete" not in tab.text
        tab.send("answer", number, right)
    assert "Lesson complete" in tab.text


def test_starting_again_asks_first(site):
    tab = begun(site).send("tap", 5).send("dialog", "restart")
    assert site.open("lessons/curse").page.progress.taps == [5]
    tab.send("restart")
    assert site.open("lessons/curse").page.progress.prediction is None


@pytest.mark.parametrize("name", NAMES)
def test_the_game_opens_at_the_position_of_the_question(site, name):
    lesson = begun(site, f"lessons/{name}?rolls=3").send("play").page.lesson
    (game,) = site.played
    assert game.whole_state().phase is lesson.start.phase
    assert len(game.history) == len(lesson.game().history)
    assert name in ("seven", "duel", "either") or game.view().edition.rolls == 3
    game.play(game.actions()[0])


def test_the_real_board_is_sampled_with_an_interval(site):
    tab = tried(site, "lessons/first").send("step", "explain").send("part", 9).send("sequel")
    won = int(re.search(r"(\d+) games that somebody won", tab.text)[1])
    assert won == sum(map(int, re.findall(r"Player \d (\d+) ", tab.text))) > 250
    assert "Player 1: The 95% interval" in tab.text


@pytest.mark.parametrize("name", NAMES)
def test_korean_pages_hold_no_english_and_no_empty_blank(site, name):
    site.settings.language = "ko"
    for text in every_page(site, name):
        assert not re.search(r"[a-z]{3}|[{}]", text.replace("Enter", "")), text


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["seven", "duel"])
def test_a_link_that_hides_city_shows_nothing_of_it(site, name, language):
    site.settings.language = language
    assert any(map(CITY_WORDS.search, every_page(site, name)))
    assert not any(map(CITY_WORDS.search, every_page(site, name, "?class=3&city=hidden")))


@pytest.fixture
def no_city(monkeypatch):
    found = games.find_spec
    monkeypatch.setattr(games, "find_spec", lambda name: None if name == "oddsboard.city" else found(name))


@pytest.mark.parametrize("name", NAMES)
def test_every_lesson_works_in_a_site_without_city(site, no_city, name):
    pages = [*every_page(site, name), site.open(f"teach/{name}").text, site.open("lab").text]
    assert not any(map(CITY_WORDS.search, pages))


def test_a_site_without_city_says_that_it_has_no_lab_for_it(site, no_city):
    with pytest.raises(OddsboardError, match="city"):
        site.open("lab/city")


def run_alone(script):
    """In a Python that has imported nothing yet."""
    folders = [Path(__file__).parent, *sys.path]
    script = f"import sys; sys.path[:] = {[*map(str, folders)]}{script}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


CITY_ALONE = """
import sys
sys.modules["oddsboard.jumanji"] = None
from conftest import Site
from oddsboard import OddsboardError
site = Site()
routes = [route for route in site.open("lessons").links if route != "dice"]
for route in routes:
    tab = site.open(f"{route}?city=hidden")
    if route.startswith("lessons/"):
        tab.click("Try it").send("predict", {"guess": "3"}).send("run", 1).click("Explain").click("Play from this position")
print(*routes, *(game.rules.name for game in site.played))
try:
    site.open("lessons/curse")
except OddsboardError as error:
    print(error)
"""


@pytest.mark.slow
def test_a_site_without_jumanji_has_the_lessons_and_the_lab_of_city():
    done = run_alone(CITY_ALONE)
    offered, refusal = done.stdout.splitlines() or [done.stderr, ""]
    assert {"lessons/seven", "lessons/duel", "teach/duel", "lab", "city"} <= set(offered.split())
    assert "curse" not in offered
    assert "jumanji" in refusal
    assert "curse" not in render(lesson_list(ClassLink(), ["city"]), "en")


FIRST_STEP = """
from conftest import Site
Site().open("lessons/curse?v=1&lang=en&class=7", work=False)
print(*sys.modules)
"""


def test_a_lessons_first_step_waits_for_no_other_page_or_lesson():
    imported = {name.removeprefix("oddsboard.") for name in run_alone(FIRST_STEP).stdout.split()}
    pages = ("teacher", "projector", "design", "sheets", "lab", "class_game", "practice", "overview")
    others = (*pages, "lessons.seven", "results.tables", "live_class.teacher")
    assert all(find_spec(f"oddsboard.classroom.{name}") for name in others)
    assert "classroom.pupil.page" in imported
    assert not imported & {"live", "city", "bokeh.plotting", *(f"classroom.{name}" for name in others)}


def test_any_answer_number_of_a_class_opens_its_other_lessons(site):
    number = re.search(r"the number (\d+)", site.open("teach/curse/guide?class=9&exact=hidden").text)[1]
    for class_number, opens in ((9, True), (10, False)):
        tab = tried(site, f"lessons/search?class={class_number}&exact=hidden").click("Explain")
        assert ("175/256" in tab.fill("Answer number", number).submit("Answer number").text) == opens


def exact_values_show(tab):
    lesson = tab.page.lesson
    return f"{lesson.show(lesson.value())} {lesson.value()}" in tab.text


@pytest.mark.parametrize("name", [kind.name for kind in lessons.every() if not kind.claim_label])
def test_exact_values_wait_for_the_explanation(site, name):
    tab = tried(site, f"lessons/{name}?v=1&class=7")
    for step in ("Predict", "Roll", "Simulate", "Pool"):
        assert not exact_values_show(tab.click(step))
    assert exact_values_show(tab.click("Explain").click("Roll"))
    assert exact_values_show(site.reload())
    assert exact_values_show(begun(site, f"lessons/{name}?v=1&class=8&exact=shown"))


@pytest.mark.parametrize("count", [0, 2, 12])
@pytest.mark.parametrize("name", ["curse", "search", "helpers", "back", "loaded", "duel"])
def test_the_game_from_a_position_has_the_classes_spaces(site, name, count):
    tab = tried(site, f"lessons/{name}?city=hidden&curses={count}&rhinos={count}&timer_seconds=20")
    (game,) = tab.click("Explain").click("Play from this position").site.played
    edition = game.view().edition
    under_the_pawn = name in ("curse", "back")
    assert (edition.spaces.count("F"), edition.spaces.count("R")) == (max(count, under_the_pawn), count)
    assert (edition.timer_seconds, game.search) == (20, "timed")
    assert game.whole_state().phase is lessons.named(name)(city=False).start.phase


def test_the_answer_waits_for_a_trial(site):
    tab = begun(site).send("step", "explain").send("step", "check").click("Pool")
    assert (exact_values_show(tab), "Make some trials first" in tab.text) == (False, True)
    assert exact_values_show(tab.click("Roll").click("5").click("Explain"))


def test_a_raised_digit_is_not_read_as_a_plain_one(site):
    assert site.open("lessons/curse").send("predict", {"guess": "6²"}).page.progress.prediction is None
    pool = site.open("teach/curse/class").enter("x² 20 7", "2² 20 7").page.inbox.pool
    assert [entry.group for entry in pool.entries] == ["x²", "2²"]
