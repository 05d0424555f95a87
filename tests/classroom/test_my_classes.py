"""A teacher's classes: their names, their exit codes, what they understood, and the way to another computer."""

import json
import re
from pathlib import Path

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.results.codes import Code
from oddsboard.classroom.tally import GroupResult, Said, TrialTally

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
NAME = "The class's name"


def prepare(site, *names, route="teach/seven"):
    """The projector's route for each of these new classes."""
    tab, routes = site.open(route), []
    for name in names:
        if routes:
            tab.click("New class")
        routes.append(tab.fill(NAME, name).find("link", "Projector view").get("href")[2:])
    return routes


def exit_code(group, prediction, answers, hits=6):
    return Code(2, 0, GroupResult(str(group), "hand", TrialTally(36, hits), Said(prediction, answers)))


def file_of(site):
    return site.open("classes").click("Save my classes").download


def open_file(site, file):
    return site.open("classes").upload("Open a file of classes", "classes.json", file)


def tallies(site, route):
    return {entry.group: entry.tally.hits for entry in site.open(route).page.inbox.pool.entries}


def test_a_classes_name_stands_as_typed_on_its_projector_sheets_and_exports(site):
    first, second = prepare(site, "2-3 <½>", "7b")
    projector = site.open(first).enter("1 36 6")
    assert "2-3 <½>" in projector.text
    assert [cue["name"] for cue in projector.click("Export CSV").cues if "name" in cue] == [
        "oddsboard-2-3-½-seven.csv"
    ]
    for pack, sheets in (("pupils", 2), ("teacher", 3)):
        assert site.open(first.replace("/class", f"/{pack}")).text.count("2-3 <½>") == sheets
    other = site.open(second)
    assert ("7b" in other.text, "2-3" in other.text, other.page.inbox.pool.entries) == (True, False, ())


def test_a_group_hands_in_one_code_and_sees_its_first_thoughts(site, other_site):
    (route,) = prepare(site, "7a")
    pupil = other_site.open(route.replace("teach/seven/class", "lessons/seven")).send(
        "predict", {"guess": "9"}
    )
    pupil.click("3").click("4").send("run", 100).click("Pool").send("group", {"group": "4"})

    def code():
        (only,) = re.findall(r"<output[^>]*>(.*?)<", pupil.markup)
        return only

    projector = site.open(route).enter(early := code())
    assert not projector.all("button", "Save my classes")
    assert projector.page.inbox.pool.total(False) == pupil.page.progress.simulated.tally
    pupil.click("Check").click("They are equal: each has one way").click("11 is twice as likely").click(
        "3/36"
    )
    assert "At first" not in pupil.text
    assert "Prediction 9% 16.7% Question 1 They are equal: each has one way 11 is twice as likely" in (
        pupil.click("Yes: more than half will be").text
    )
    assert "Added the answers of group 4" in projector.enter(code()).text
    assert projector.all("button", "Save my classes")
    assert "already in" in projector.enter(early).text
    assert projector.page.inbox.pool.total(True) == TrialTally(1, 1)
    assert "0 of 1 right at first 1 chose “They are equal: each has one way”" in site.open("classes").text


def test_exit_codes_in_a_table_bring_both_tallies_and_later_answers(site):
    def code(answers):
        said = Said(20, answers)
        hand, run = (GroupResult("1", how, TrialTally(36, 6), said) for how in ("hand", "simulated"))
        return Code(2, 0, hand, run)

    projector = site.open("teach/seven/class?class=2").enter()
    for answers in ((-1, -1, -1), (2, 0, 0)):
        projector.send("paste", {"table": f"Mina: {code(answers)}"}).send("take_table")
    pool = site.reload().page.inbox.pool
    assert (len(pool.entries), pool.said) == (2, {"1": Said(20, (2, 0, 0))})


def test_the_report_has_classes_by_questions(site):
    first, second = prepare(site, "2-10", "2-9")
    site.open(first).enter(
        exit_code(1, 9, (2, 0, 0)), exit_code(2, 20, (2, 1, 0)), exit_code(3, 50, (2, 1, 1))
    )
    site.open(second).enter(exit_code(1, 9, (2, 0, -1), hits=9)).send("predictions", {"typed": "9"})
    text = site.open("classes").text
    assert "Question 2-9 2-10" in text
    assert "9% 1 prediction, from 9% to 9% 20% 3 predictions, from 9% to 50%" in text
    assert "25% Sevens: 9 in 36 trials 16.7% Sevens: 18 in 108 trials" in text
    assert "1 of 1 right at first 3 of 3 right at first 2." in text
    assert re.search(r"1 of 1 right at first 1 of 3 right at first 2 chose “\S+”\. Tell them: .{20}", text)
    assert "– 2 of 3 right at first" in text


def test_classes_go_to_school_and_come_home_with_nothing_doubled(site, other_site):
    home, school = site, other_site
    first, second = prepare(home, "7a", "7b")
    copied = next(
        cue["text"] for cue in home.open("classes").click("Copy them as a link").cues if cue["do"] == "copy"
    )
    assert "New classes: 2" in school.open(copied.partition("#/")[2]).text
    school.open(first).enter("1 36 6", "2 36 7", "3 36 1")
    monday = file_of(school)
    for news in ("new results: 1", "new results: 0"):
        assert news in open_file(home, monday).text

    projector = school.open(first).enter("2 36 5").click("Replace").send("remove", "3", True)
    assert "7a" in projector.text
    school.open(second.replace("/class", "")).fill(NAME, "7c")
    for file in (file_of(school), monday):
        open_file(home, file)
        assert tallies(home, first) == {"1": 6, "2": 5}
        assert [one.name for one in Classes(home).every()] == ["7a", "7c"]

    home.open(first).enter("4 36 4")
    school.open(first).enter("5 36 5", "1 40 8").click("Replace")
    assert "changed on both" in open_file(home, file_of(school)).text
    assert tallies(home, first) == {"1": 8, "2": 5, "4": 4, "5": 5}


def test_the_file_is_offered_until_it_holds_the_latest_results_and_restores_them(site):
    (route,) = prepare(site, "7a")
    assert not site.open("teach/seven").all("button", "Save my classes")
    projector = site.open(route).enter("1 36 6").send("slide", "quiz", 5)
    file = projector.click("Save my classes").download
    assert not projector.all("button", "Save my classes")
    projector.enter("2 36 6")
    assert site.open("teach/seven").all("button", "Save my classes")

    site.open(route).send("clear")
    open_file(site, file)
    assert tallies(site, route) == {"1": 6}
    assert "7a" not in site.open("classes").click("Remove 7a").click("Erase the class").text
    assert "7a" not in site.reload().text
    assert "7a" in open_file(site, file).text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"group,trials", "not a file of classes"),
        (lambda file: file[:-9], "line 1"),
        (lambda file: file.replace(b'"format":1,"classes"', b'"format":2,"classes"'), "newer"),
        (lambda file: file.replace(b'"lesson":"seven"', b'"lesson":"../x"'), "no lesson"),
    ],
)
def test_a_bad_file_names_its_cause_and_adds_nothing(site, other_site, spoil, cause):
    site.open(prepare(site, "7a", "7b")[1]).enter("1 36 6")
    assert cause in open_file(other_site, spoil(file_of(site))).text
    assert not other_site.stored_under("classroom/")


def test_a_link_that_was_cut_short_says_so(site, other_site):
    prepare(site, "7a")
    copied = next(
        cue["text"] for cue in site.open("classes").click("Copy them as a link").cues if cue["do"] == "copy"
    )
    with pytest.raises(OddsboardError, match="cut short"):
        other_site.open(copied.partition("#/")[2][:-20])


def test_numbered_links_become_classes(site):
    site.kept = json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))
    site.kept |= json.loads((FIXTURES / "storage-live-1.json").read_text("utf-8"))
    text = site.open("classes").text
    assert [one.number for one in Classes(site).every()] == [0, 7, 77, 4821]
    assert Classes(site).numbered(4821).link.rules == {"rolls": 5, "joker": False}
    assert ("40 in 60 trials" in text, "2 predictions, from 10% to 40%" in text) == (True, True)
