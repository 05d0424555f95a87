"""What classes already hold must keep opening. Add fixtures; never change one."""

import json
from pathlib import Path

import pytest

from oddsboard.classroom import lessons
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.results.codes import read_code
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.tables import read_table
from oddsboard.classroom.tally import GroupResult, TrialTally
from piping import Pipe

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
QUERY = "v=1&lang=ko&class=4821&exact=hidden&city=hidden&rolls=5&joker=false"
CLASS = (
    GroupResult("1", "hand", TrialTally(20, 13)),
    GroupResult("호랑이", "hand", TrialTally(20, 15)),
    GroupResult("=1+1", "hand", TrialTally(20, 12)),
    GroupResult("1", "simulated", TrialTally(10_000, 6841)),
    GroupResult("2", "same dice", TrialTally(100, 70)),
)
RIGHT_PLACES = {
    "curse": [2, 1, 2],
    "seven": [2, 0, 0],
    "search": [0, 1, 1],
    "helpers": [1, 2, 1],
    "back": [1, 1, 0],
    "duel": [1, 1, 1],
    "loaded": [0, 0, 1],
    "first": [1, 1, 2],
}


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


@pytest.mark.parametrize("known", json.loads(fixture("codes-1.json")), ids=lambda known: known["code"])
def test_a_result_code(known):
    code = read_code(known["code"])
    lesson = lessons.numbered(code.lesson).of_variant(code.variant)
    assert (lesson.name, lesson.knob_values()) == (known["lesson"], known["settings"])
    assert code.entry == GroupResult(
        known["group"], known["method"], TrialTally(known["trials"], known["hits"])
    )
    assert str(code) == known["code"]


def test_an_exported_table():
    reading = read_table(fixture("table-1.csv"), Pool(), None)
    assert (reading.lesson.name, reading.lesson.rules) == ("search", {"rolls": 5, "joker": False})
    assert reading.pool.entries == CLASS


def test_a_teachers_link(site):
    page = site.open(fixture("link-1.txt").strip().removeprefix("#/")).page
    rules = {"rolls": 5, "joker": False, "timer_seconds": 12, "doom_slots": 8, "curses": 6, "jungles": 3}
    rules |= {"rhinos": 2, "salary": 150, "tolls": 120, "minutes": 30}
    assert page.link == ClassLink(
        "ko", 4821, hide_exact=True, left_out={"city"}, same_dice=True, die=9, rules=rules
    )
    assert page.link.answer_number(page.lesson) == "767"


def test_what_a_browser_keeps(site):
    site.kept = json.loads(fixture("storage-1.json"))
    assert site.open(f"teach/search/class?{QUERY}").page.inbox.pool.entries == CLASS
    assert site.open("teach/search").page.link == ClassLink.read(QUERY)
    assert site.open("lab").page.rules.changes() == {"rolls": 3, "curses": 8}
    work = site.open(f"lessons/search?{QUERY}").page.progress
    assert (work.step, work.prediction, work.group, work.answers, work.unlocked) == (
        "pool",
        62.5,
        4,
        {0: 1},
        True,
    )
    assert (work.hand.tally, work.simulated.tally, work.seed) == (TrialTally(5, 3), TrialTally(6, 2), 12345)


def test_a_stored_answer_still_names_the_same_choice():
    """Answers are kept as places in a list, which is ordered by the English reasons."""
    right = {kind.name: [q.choices.index(q.right) for q in kind().questions()] for kind in lessons.every()}
    assert right.items() >= RIGHT_PLACES.items()


def test_work_with_first_answers_and_a_labs_experiment(site):
    site.kept = json.loads(fixture("storage-2.json"))
    work = site.open("lessons/curse?class=5&dice=same").page.progress
    assert (work.step, work.told, work.answers, work.first_answers) == ("check", True, {0: 1}, {0: 0})
    assert (work.hand.tally, work.simulated.trials, work.wanted) == (TrialTally(1, 1), 30, 30)
    experiment = site.open("lab?rolls=3").page.comparison
    assert (experiment.rules.changes(), experiment.seats, experiment.games) == ({"rolls": 2}, 3, 5)
    assert experiment.guesses == {0: 1, 1: -1}


def test_a_presentation_a_live_class_and_a_classes_game(site):
    site.kept = json.loads(fixture("storage-live-1.json"))
    projector = site.open("teach/curse/class?class=7").page
    assert (projector.shown.revealed, projector.shown.predictions) == (True, [40])
    roster = projector.live.roster
    pool = projector.inbox.pool
    assert (roster.predictions(pool, []), roster.sample(pool, True).places) == ([10], {5: 1, 1: 1})
    assert projector.live.hosted.link.room == "TESTR00M00"
    assert site.open("together/jumanji", work=False).page.playback.count == 3


def test_an_exit_code():
    for known in json.loads(fixture("codes-2.json")):
        code = read_code(known["code"])
        results = [[one.group, one.method, one.tally.trials, one.tally.hits] for one in code.entries]
        assert (code.lesson, code.variant, results) == (known["lesson"], known["settings"], known["results"])
        assert code.entry.said == (known["prediction"], tuple(known["answers"]))


@pytest.mark.parametrize("way", ["storage-3.json", "classes-1.json", "classes-link-1.txt"])
def test_named_classes_in_the_browser_a_file_and_a_link(site, way):
    if way.startswith("storage"):
        site.kept = json.loads(fixture(way))
        assert site.open("together/jumanji?class=7", work=False).page.settings.odds
        site.rooms = Pipe().device("pupil").rooms
        assert "The live class has ended" in site.open("lessons/curse?class=7").text
    elif way.endswith("json"):
        site.open("classes").upload("Open a file of classes", way, fixture(way).encode())
    else:
        site.open(fixture(way).strip().removeprefix("#/"))
    text = site.open("classes").text
    for said in ("Question 2학년 3반", "2 predictions, from 10% to 12.5%", "8 in 22 trials", "1 chose “3/5”"):
        assert said in text
