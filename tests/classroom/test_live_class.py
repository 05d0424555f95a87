"""A live class: real pages at both ends of rooms in memory."""

import csv
import io
import re
from collections import Counter
from functools import partial
from random import Random

import pytest

from oddsboard.classroom import lessons
from oddsboard.classroom.tally import TrialTally
from piping import Mishaps, Pipe


class Classroom:
    def __init__(self, make_site, lesson="seven", query="class=7", **pipe):
        self.pipe, self.make_site, self.sites = Pipe(**pipe), make_site, {}
        self.teacher = self.open("teacher", f"teach/{lesson}/class?{query}")
        self.teacher.click("Go live").click("Start the live class")
        self.wait()
        self.route = re.search(r"#/(lessons\S+)", self.teacher.text)[1]

    def open(self, device, route=None):
        """Load a page afresh on a device."""
        site = self.sites.setdefault(device, self.make_site())
        site.rooms = self.pipe.device(device).rooms
        return site.open(route or site.route or self.route)

    def pupil(self, device, prediction=20, *taps):
        tab = self.open(device)
        self.wait()
        tab.fill(tab.page.lesson.question().say("en"), prediction).click("Lock it in")
        return self.roll(tab, *taps)

    def roll(self, tab, *taps):
        for tap in taps:
            tab.click(str(tap))
        self.wait()
        tab.wait(1)
        self.wait()
        return tab

    def wait(self, seconds=4):
        self.pipe.run(seconds)
        self.teacher.finish_work()

    @property
    def pool(self):
        return self.teacher.page.inbox.pool

    @property
    def predictions(self):
        return self.teacher.page.live.roster.predictions(self.pool, self.teacher.page.shown.predictions)

    def steer(self, *buttons):
        self.teacher.click(re.compile("Live class: "))
        for button in buttons:
            self.teacher.click(button)
        if self.teacher.all("dialog"):
            self.teacher.press("Escape")
        self.wait()


@pytest.fixture
def classroom(site):
    return lambda **given: Classroom(type(site), **given)


def by_group(pool):
    return {entry.group: (entry.tally.trials, entry.tally.hits) for entry in pool.listed(True)}


def step(tab):
    return tab.page.progress.step


def code_of(tab):
    return re.search(r"<output[^>]*>(.*?)<", tab.click("Pool").markup)[1]


def test_nothing_is_sent_until_the_teacher_asks(site):
    site.rooms = (device := Pipe().device("teacher")).rooms
    site.open("teach/seven/class").click("Go live")
    site.open("lessons/seven").send("predict", {"guess": "3"})
    assert device.opening is None


def test_predictions_outcomes_and_first_answers_reach_the_projector(classroom):
    room = classroom()
    a, b, c = room.pupil("a", 50, 3, 4, 1, 1), room.pupil("b", 9, 6, 1, 2, 2, 1, 1), room.pupil("c", 50)
    assert ["Live, as group 1" in a.text, "Live, as group 3" in c.text] == [True, True]
    b.click("Simulate").click("+100 trials")
    room.steer("Move all here: Check")
    for tab, answers in ((a, ["1/11", "3/36"]), (b, ["1/11"]), (c, ["3/36"])):
        for answer in answers:
            tab.click(answer)
    room.wait()
    teacher = room.teacher
    assert (
        teacher.click("Predict").click("Next").find("img", re.compile("predictions")).name
        == "3 predictions: 9, 50, 50"
    )
    assert "Groups 2 The class 40% 2/5" in teacher.click("Pool").text
    assert room.pool.total(False) == b.page.progress.simulated.tally
    for slide in ("Every trial", "Roll", "Explain"):
        assert "1 and 1 make 2: 2 trials" in teacher.click(slide).markup
    teacher.click("Check").click("Next").click("Next").click("Next")
    assert re.search(r"1/11 There are eleven totals.*?pairs\. 2 groups", teacher.text)
    assert re.search(r"3/36 Right answer .*? 1 group\b", teacher.text)
    assert "Check 3" in teacher.text


def test_a_bad_network_and_reloads_at_both_ends_lose_and_double_nothing(classroom):
    room = classroom(lesson="curse", seed=3)
    room.pipe.loss, room.pipe.repeats, room.pipe.delay = 0.3, 0.3, 1.5
    room.pupil("a", 10, 5, 1), room.pupil("b", 20, 8)
    room.roll(room.open("a"), 8)
    room.teacher = room.open("teacher")
    room.roll(room.open("b"), 2, 2)
    room.pupil("late", 30, 5)
    room.wait(90)
    assert sorted(by_group(room.pool).values()) == [(1, 1), (3, 1), (3, 2)]
    assert sorted(room.predictions) == [10, 20, 30]


def test_a_number_that_another_group_has_is_refused_and_a_free_one_moves_the_results(classroom):
    room = classroom(lesson="curse")
    room.teacher.enter("5 20 7")
    room.pupil("a", 10, 5)
    thief = room.pupil("b", 10, 1, 2).click("Pool")
    for wanted in (1, 5):
        room.roll(thief.fill("Group number", wanted).submit("Group number"))
        assert f"Another group has the number {wanted}, so you are group 2" in thief.text
    room.roll(thief.fill("Group number", 9).submit("Group number"))
    assert by_group(room.pool) == {"5": (20, 7), "1": (1, 1), "9": (2, 0)}


def test_a_result_counts_once_whether_it_comes_live_or_as_a_code(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a", 10, 5, 1)
    assert "already in" in room.teacher.enter(code_of(tab), code_of(tab)).text

    offline = room.open("b", "lessons/curse?class=7").send("predict", {"guess": "3"}).click("8").click("Pool")
    room.teacher.enter(code_of(offline.fill("Group number", 4).submit("Group number")))
    offline.click("Roll").click("2")
    room.roll(room.open("b", room.route))
    assert by_group(room.pool) == {"1": (2, 1), "4": (2, 1)}


def test_another_groups_typed_result_under_a_live_number_is_kept_and_undo_spares_live_ones(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a")
    room.teacher.enter("1 20 7", "8 20 3")
    room.roll(tab, 5)
    assert by_group(room.pool) == {"1": (1, 1), "1 (2)": (20, 7), "8": (20, 3)}
    room.teacher.click("Undo").click("Undo")
    assert by_group(room.pool) == {"1": (1, 1)}


@pytest.mark.parametrize(
    "nonsense",
    [
        {"hand": [-1] * 8},
        {"hand": [4000] * 8},
        {"simulated": [1] * 9},
        {"prediction": 1e9},
        {"prediction": "<b>"},
        {"answers": [3, 0, 0]},
        {"step": ["roll"]},
        {"group": "one"},
        {"lesson": 2},
        {"name": "Mina"},
        {"coded": [{"trials": None}]},
    ],
    ids=str,
)
def test_nonsense_spoils_nobodys_results(classroom, nonsense):
    room = classroom(lesson="curse")
    room.pupil("a", 10, 5)
    sound = room.teacher.page.live.room.members[0].report
    guest = room.pipe.device("stranger").rooms.join(room.teacher.page.live.room.code, lambda: None)
    guest.send(sound | nonsense)
    room.wait()
    assert (by_group(room.pool), len(room.teacher.page.live.roster.groups)) == ({"1": (1, 1)}, 1)
    guest.send(sound)
    room.wait()
    assert by_group(room.pool) == {"1": (1, 1), "2": (1, 1)}


def test_starting_again_changes_neither_the_prediction_nor_the_first_answers(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a", 50, 1).click("Check").click("3/5").click("Start again")
    room.wait()
    tab.click("Erase and start again").send("predict", {"guess": "25"}).click("1").click("Check").click("3/8")
    room.wait()
    roster, third = room.teacher.page.live.roster, lessons.named("curse")().questions()[2]
    assert room.predictions == [50]
    assert [third.choices[choice].answer for choice in roster.answers(room.pool, 2)] == ["3/5"]


def test_the_teacher_holds_the_class_moves_it_on_and_reveals(classroom):
    room = classroom(lesson="curse", query="class=7&exact=hidden")
    ahead = room.pupil("a").click("Pool")
    room.steer("Hold here: Roll")
    assert (step(ahead), step(ahead.click("Simulate").send("step", "check"))) == ("roll", "roll")
    assert "Your teacher will open the next step" in ahead.text
    room.steer("Move all here: Simulate")
    assert (step(ahead), step(room.pupil("late"))) == ("simulate", "simulate")
    ahead.click("Roll")
    ahead = room.roll(room.open("a"))
    assert step(ahead) == "roll"

    assert "Exact ?" in ahead.text
    room.teacher.click("Exact value", "switch")
    assert "Exact 25% 1/4" in room.roll(ahead).text
    room.steer("End the live class")
    room.wait(50)
    assert "The live class has ended" in ahead.text
    assert "The die has 8 faces" in ahead.click("Explain").text


def test_a_struck_group_counts_nowhere_until_it_is_put_back_and_the_export_has_everything(classroom):
    room = classroom(lesson="curse")
    room.pupil("a", 12.5, 5, 1, 1).click("Check").click("3/8")
    joker = room.pupil("b", 99, 8, 8)
    room.teacher.enter("=1+1 20 7")
    room.steer("Strike group 2")
    room.roll(joker, 8)
    roster = room.teacher.page.live.roster
    assert (room.pool.total(True), room.predictions) == (TrialTally(23, 8), [12.5])
    assert roster.sample(room.pool, True).places == Counter({1: 2, 5: 1})

    room.steer("Export everything", "Strike group 2")
    first, struck, typed = csv.DictReader(io.StringIO(room.teacher.download.decode("utf-8-sig")))
    wanted = ["Group", "Struck", "Prediction", "By hand: Trials", "By hand: Face: 1", "Question 3"]
    assert [first[column] for column in wanted] == ["1", "", "12.5", "3", "2", "C"]
    assert [struck[column] for column in wanted] == ["2", "yes", "99", "3", "0", ""]
    assert [typed[column] for column in wanted] == ["'=1+1", "", "", "20", "", ""]
    assert room.pool.total(True) == TrialTally(26, 11)


def test_on_a_public_relay_trials_go_every_twenty_seconds_and_the_page_names_the_relays(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a")
    for device in room.pipe.devices.values():
        device.receive("connection", state="up", relays=["relay.example"], own=False)
    room.roll(tab, 5)
    assert by_group(room.pool) == {}
    room.wait(12)
    room.roll(tab)
    assert by_group(room.pool) == {"1": (1, 1)}
    assert "relay.example" in tab.click("Pool").text
    assert "relay.example" in room.teacher.click("Live class: 1").text
    room.pipe.devices["a"].receive("connection", state="slowed", relays=["relay.example"], own=False)
    assert "result codes still work" in tab.text


def test_a_pupil_on_another_lesson_is_led_to_the_classes(classroom):
    room = classroom()
    tab = room.roll(room.open("a", room.route.replace("seven", "curse")))
    assert tab.find("link", "Go there").get("href") == f"#/{room.route}"
    assert not room.teacher.page.live.roster.groups


def test_a_tally_typed_over_a_live_groups_counts_once_when_the_group_rolls_on(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a", 10, 5, 1)
    room.teacher.enter("1 20 7").click("Replace")
    assert by_group(room.pool) == {"1": (20, 7)}
    room.roll(tab, 8)
    assert by_group(room.pool) == {"1": (3, 2)}


def test_remove_all_leaves_nothing_of_a_class_for_the_next_and_undo_brings_it_back(classroom):
    room = classroom(lesson="curse")
    tab = room.pupil("a", 10, 5).click("Check").click("3/5")
    room.steer("Move all here: Check")
    room.teacher.send("predictions", {"typed": "40"}).send("reveal", True).enter("9 20 7")

    def given():
        answers = room.teacher.page.live.roster.answers(room.pool, 2)
        return by_group(room.pool), room.predictions, answers.total(), room.teacher.page.shown.revealed

    before = given()
    assert before == ({"1": (1, 1), "9": (20, 7)}, [40, 10], 1, True)
    room.teacher.click("Groups").click("Remove all")
    assert given() == ({}, [], 0, False)
    room.teacher.click("Undo")
    assert given() == before

    room.teacher.click("Groups").click("Remove all")
    room.roll(tab.click("Roll"), 8)
    room.teacher = room.open("teacher")
    room.wait(30)
    assert given() == ({}, [], 0, False)
    assert "Press Start again" in tab.text
    tab.click("Start again").click("Erase and start again").send("predict", {"guess": "30"})
    room.roll(tab, 1)
    assert (given(), step(tab)) == (({"1": (1, 0)}, [30], 0, False), "roll")


def test_the_end_reaches_a_device_that_was_away_and_outlasts_reloads(classroom):
    room = classroom(lesson="curse")
    here, away = room.pupil("here", 10, 5), room.pupil("away", 20, 1)
    room.pipe.devices["away"].cut_off = True
    room.steer("End the live class")
    assert "only in this browser" in room.teacher.text
    room.teacher = room.open("teacher")
    room.pipe.devices["away"].come_back()
    room.wait(30)
    room.open("teacher", "lessons")
    here = room.open("here")
    room.wait(200)
    for tab in (here, away):
        assert ("The live class has ended" in tab.text, "does not answer" in tab.text) == (True, False)


def test_one_link_and_one_room_last_a_whole_unit(classroom):
    room = classroom(lesson="curse", query="class=7&unit=middle")
    assert room.route.startswith("lessons?")

    def follow(tab):
        room.wait(30)
        tab = room.open("a", tab.find("link", "Go there").get("href")[2:])
        room.wait()
        return tab.send("predict", {"guess": "10"})

    tab = room.roll(follow(room.open("a")), 5)
    room.teacher = room.open("teacher", "teach/seven/class?class=7&unit=middle")
    tab = room.roll(follow(tab), 3, 4)
    assert by_group(room.pool) == {"1": (1, 1)}
    room.steer("End the live class")

    room.teacher = room.open("teacher", "teach/either/class?class=7&unit=middle")
    tab = room.open("a", "lessons/either?class=7").send(
        "predict", {"guess": "10"}
    )  # as printed, with no room
    room.roll(tab, 4, 4)
    assert (room.route in room.teacher.text, by_group(room.pool)) == (True, {})
    room.teacher.click("Go live").click("Start the live class")
    room.wait()
    room.roll(tab)
    assert (room.route in room.teacher.text, by_group(room.pool)) == (True, {"1": (1, 1)})


@pytest.mark.parametrize("seed", range(3))
def test_reloads_and_lost_connections_at_any_moment_change_no_screen(classroom, seed):
    room, rng = classroom(lesson="curse"), Random(seed)
    tabs = {name: room.pupil(name, guess) for name, guess in zip("abc", (10, 20, 30), strict=True)}
    room.steer("Hold here: Simulate")

    def reload(name):
        tabs[name] = room.open(name)
        room.teacher = tabs.get("teacher", room.teacher)

    mishaps = Mishaps(room.pipe, {name: partial(reload, name) for name in (*tabs, "teacher")}, seed)
    for _ in range(25):
        mishaps.strike(0.6)
        if mishaps.is_up(name := rng.choice("abc")):
            tabs[name].click(str(rng.randint(1, 8)))
        room.wait(rng.choice([0.1, 3, 10]))
    mishaps.calm()
    groups = [room.roll(tabs[name]).page.progress for name in "abc"]
    assert [work.group for work in groups] == [1, 2, 3]
    assert room.pool.total(True) == TrialTally.sum(work.hand.tally for work in groups)
    assert room.predictions == [10, 20, 30]
    for name in "abc":
        assert reload(name) or tabs[name].find("button", "Pool").get("disabled")
