"""A class plays one game, and votes on its choices."""

import re
from collections import Counter
from functools import partial
from random import Random

import pytest

from oddsboard import OddsboardError
from oddsboard.classroom.class_game import game as class_game
from piping import CODE, Mishaps, Pipe
from screens import moves_on_offer, some_move


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    record_for = class_game.record_for
    monkeypatch.setattr(
        class_game, "record_for", lambda kind, seats, _, *rest: record_for(kind, seats, 4, *rest)
    )


def to_a_choice(teacher):
    while not teacher.all("button", "Show the odds"):
        some_move(teacher)
    return teacher


@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_the_class_votes_with_the_odds_hidden_and_then_sees_them_and_its_choice_is_played(site, game):
    pipe = Pipe()

    def open_(device, route):
        browser = site if device == "teacher" else type(site)()
        browser.rooms = pipe.device(device).rooms
        return browser.open(route, work=False)

    def wait():
        pipe.run(4)
        if not teacher.page.settings.odds:
            teacher.finish_work()

    teacher = open_("teacher", f"together/{game}").click("Vote by device").click("Open the voting")
    wait()
    route = re.search(r"#/(vote\S+)", teacher.text)[1]
    pupils = [open_(name, route) for name in "abc"]
    to_a_choice(teacher.press("Escape"))
    wait()
    actions, count = teacher.page.playback.now.actions, teacher.page.playback.count
    first, second, *_ = labels = [button.name for button in pupils[0].all("button")]
    assert len(set(labels)) == len(actions)
    assert "%" not in teacher.text + pupils[0].text

    pupils[0].click(first), pupils[1].click(first).click(second), pupils[2].click(second)
    pipe.device("stranger").rooms.join("TESTR00M00", lambda: None).send(
        {"round": f"0/{count}", "move": ["EndNow"]}
    )
    wait()
    teacher = open_("teacher", site.route)
    pipe.run(8)
    wait()
    assert f"{second} 2 {first} 1 3 of 4 have voted" in teacher.text
    assert "Your vote is in" in pupils[1].text

    teacher.click("Show the odds")
    wait()
    assert teacher.find("switch", "Odds").get("aria_checked")
    assert "The vote is closed" in pupils[1].click(first).text
    teacher, pupils[1] = open_("teacher", site.route), open_("b", route)
    pipe.run(8)
    wait()
    assert teacher.find("switch", "Odds").get("aria_checked")
    assert f"{second} 2 {first} 1 3 of 4 have voted" in teacher.text
    assert teacher.find("button", "Voters: 4")
    assert "The vote is closed" in pupils[1].text
    assert pupils[1].find("button", second).get("aria_pressed")
    teacher.click("Play the class's choice")
    assert teacher.page.playback.driver.match.steps[count].move == actions[1]
    assert not teacher.find("switch", "Odds").get("aria_checked")


def test_without_devices_it_is_a_show_of_hands_to_the_end_and_then_another_game(site):
    teacher = to_a_choice(site.open("together/jumanji?doom_slots=1&rolls=1", work=False))
    assert "show of hands" in teacher.text
    while moves_on_offer(teacher):
        some_move(teacher)
    teacher.click("Play again")
    assert site.reload().page.playback.count == teacher.page.playback.count == 0
    assert to_a_choice(teacher).find("link", "Back to the lesson")


@pytest.mark.parametrize(
    ("route", "cause"), [("vote", "names no room"), ("together/city?city=hidden", "leaves out")]
)
def test_a_bad_address_names_its_cause(site, route, cause):
    with pytest.raises(OddsboardError, match=cause):
        site.open(route)


def test_the_ending_and_the_end_of_the_voting_reach_the_phones(site, other_site):
    pipe = Pipe()
    site.rooms, other_site.rooms = pipe.device("teacher").rooms, pipe.device("phone").rooms
    teacher = site.open("together/jumanji?class=3&doom_slots=1&rolls=1", work=False).send("voting", True)
    pipe.run(4)
    phone = other_site.open(re.search(r"#/(vote\S+)", teacher.click("Voters: 0").text)[1])
    teacher.press("Escape")
    while moves_on_offer(teacher):
        some_move(teacher)
    pipe.run(8)
    assert f"The game is over. {teacher.page.prompt().say('en')}" in phone.text
    teacher.send("voting", False)
    pipe.run(200)
    assert "The voting has ended" in phone.text


def test_each_class_has_its_own_game_which_can_be_started_afresh(site):
    first, second = (site.open("classes").click("New class").links for _ in range(2))
    routes = list(dict.fromkeys(route for route in first + second if route.startswith("together/")))
    played = to_a_choice(site.open(routes[0], work=False)).page.playback.count
    assert [site.open(route, work=False).page.playback.count for route in routes] == [played, 0]
    teacher = site.open(routes[0], work=False).click("Start a new game").send("site", "play_again")
    assert not teacher.all("dialog")
    assert site.reload().page.playback.count == 0 < played


@pytest.mark.parametrize("seed", range(3))
def test_reloads_and_lost_connections_change_no_vote_and_reopen_none(site, seed):
    pipe, rng, tabs = Pipe(seed, loss=0.1, repeats=0.1, delay=0.5), Random(seed), {}
    sites = {"teacher": site} | {name: type(site)() for name in "abc"}

    def load(name, route=None):
        sites[name].rooms = pipe.device(name).rooms
        tabs[name] = sites[name].open(route or sites[name].route, work=False)

    def suffer(between):
        for _ in range(12):
            mishaps.strike(0.7)
            between()
            pipe.run(rng.choice([0.1, 3, 10]))
        mishaps.calm()
        tabs["teacher"].page.refresh()

    def vote():
        if mishaps.is_up(name := rng.choice("abc")) and (choices := tabs[name].all("button")):
            tabs[name].click(rng.choice(choices))

    def marked():
        return {
            name: [one.name for one in tabs[name].all("button") if one.get("aria_pressed")] for name in "abc"
        }

    load("teacher", "together/jumanji?class=3")
    to_a_choice(tabs["teacher"].send("voting", True))
    pipe.run(4)
    for name in "abc":
        load(name, f"vote?class=3&live={CODE}")
    mishaps = Mishaps(pipe, {name: partial(load, name) for name in sites}, seed)
    mishaps.calm()
    for name in "abc":
        tabs[name].click(tabs[name].all("button")[0])
    suffer(vote)
    votes = marked()
    tabs["teacher"].click("Show the odds")
    pipe.run(30)
    suffer(vote)

    assert marked() == votes
    assert all("The vote is closed" in tabs[name].text for name in "abc")
    assert "3 of 3 have voted" in tabs["teacher"].text
    for label, count in Counter(label for (label,) in votes.values()).items():
        assert f"{label} {count} " in tabs["teacher"].text
