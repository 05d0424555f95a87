import re
from itertools import product

import pytest

import oddsboard as ob
from oddsboard.city.house_rules import CityRules
from oddsboard.classroom import house_rules
from oddsboard.classroom.lab.comparison import DOWN, SAME, UP, RuleComparison, measures
from oddsboard.cli.check import verdict
from oddsboard.jumanji.house_rules import JumanjiRules


def changes(kind, rules, games, seed=1):
    comparison = RuleComparison(kind.of(rules), 4, seed)
    comparison.wanted = games
    list(comparison.play())
    return [comparison.change(measure) for measure in measures(kind)[:2]]


def test_nothing_is_played_before_both_predictions(site):
    tab = site.open("lab").send("rule", "rolls", "2").send("guess", 0, UP).send("compare")
    assert not tab.page.comparison.games
    tab.send("guess", 1, UP).send("compare")
    assert "500 games each" in tab.text
    assert "everyone loses: it went up. You predicted “Higher”" in tab.text
    assert "turns: it went down. You predicted “Higher”" in tab.text
    assert "Before and after" not in tab.send("rule", "rolls", "3").text


def test_a_change_shows_and_no_change_does_not():
    assert changes(JumanjiRules, {"doom_slots": 20}, 200)[0] == DOWN
    assert changes(CityRules, {"minutes": 10}, 30)[1] == DOWN
    assert changes(CityRules, {"tolls": 300, "salary": 0}, 60)[0] == UP
    unchanged = [change for seed in range(10) for change in changes(JumanjiRules, {}, 60, seed)]
    assert unchanged.count(SAME) >= 17


@pytest.mark.parametrize("counts", list(product((0, 12), repeat=3)))
def test_the_board_gets_the_spaces_asked_for(counts):
    edition = JumanjiRules.of(dict(zip(("curses", "jungles", "rhinos"), counts, strict=True))).edition()
    assert tuple(map(edition["spaces"].count, "FJR")) == counts
    assert ob.simulate(ob.Jumanji, [ob.Bot("steady")] * 4, games=3, seed=1, edition=edition).games == 3


@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_the_rules_are_played_shared_and_saved_alike(site, other_site, tmp_path, game, end):
    """With every control at its lowest, and at its highest."""
    tab = site.open(f"lab/{game}")
    for name in house_rules.of_game(game).labels:
        tab.send(
            "rule",
            name,
            bool(end) if name == "joker" else str(house_rules.owner(name).param[name].bounds[end]),
        )
    (played,) = tab.send("play").site.played
    kind = type(played)
    assert played.view().edition != kind([""] * 4).view().edition

    (tmp_path / "mine.toml").write_bytes(tab.send("save").download)
    assert kind([""] * 4, edition=tmp_path / "mine.toml").view().edition == played.view().edition
    assert "sound" in verdict(tab.download).say("en")

    route = re.search(r'value="https://school.example/#/(.*?)"', tab.send("dialog", "share").markup)[1]
    for elsewhere in (other_site.open(route), site.open(f"lab/{game}")):
        assert elsewhere.page.rules.changes() == tab.page.rules.changes()


def test_tolls_scale_as_a_percentage():
    usual = [space.get("tolls") for space in CityRules.built_in()["spaces"]]
    doubled = [space.get("tolls") for space in CityRules.of({"tolls": 200}).edition()["spaces"]]
    assert doubled == [tolls and [2 * toll for toll in tolls] for tolls in usual]


def test_a_teachers_rules_reach_both_games(site):
    route = next(route for route in site.open("lab?class=2&rolls=3&salary=90").links if "lab/city" in route)
    assert site.open(route).page.rules.changes() == {"salary": 90}


def predicted(tab):
    for higher in tab.all("button", "Higher"):
        tab.click(higher)
    return tab


@pytest.fixture
def short_batches(monkeypatch):
    monkeypatch.setattr(JumanjiRules, "batch", 60)


@pytest.mark.parametrize("route", ["lab", "lab/jumanji?rolls=5"])
def test_a_reload_keeps_the_sliders_the_prediction_and_the_results(site, short_batches, route):
    tab = predicted(site.open(route).fill("Throws in a search", 2, "slider").click("3 players"))
    assert site.reload().markup == tab.markup
    tab.click("Play 60 games each way")
    assert "60 games each" in tab.text
    assert site.reload().text == tab.text
    assert "120 games each" in site.reload().click("Play 60 more each way").text


def test_a_reload_goes_on_with_the_games_that_were_asked_for(site, short_batches):
    predicted(site.open("lab", work=False)).click("Play 60 games each way")
    assert "60 games each" in site.reload().text


def test_fairness_is_measured_among_the_games_that_somebody_won(site, short_batches):
    tab = predicted(site.open("lab?rolls=1&doom_slots=1&joker=false")).click("Play 60 games each way")
    usual, doomed = tab.page.comparison.sides
    assert doomed.all_lose > 55
    fairness = measures(JumanjiRules)[2]
    assert fairness.of(usual).samples == 60 - usual.all_lose
    assert tab.page.comparison.change(fairness) == SAME
    assert f"of {60 - doomed.all_lose} game" in tab.text
