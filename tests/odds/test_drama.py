"""The odds as they happen on screen."""

import json
import re
from fractions import Fraction
from random import Random

import pytest

import oddsboard as ob
from driving import text_of
from oddsboard.city import moves
from oddsboard.city.odds import showdown
from oddsboard.jumanji.screen import drama
from oddsboard.odds.exact.walk import told
from oddsboard.screen.settings import Settings
from screens import at_screen, play

BOTS = [ob.Bot()] * 3


def chips(markup):
    return [
        int(chance)
        for chance in re.findall(r"Chance to win \D*?(\d+)%", text_of(markup).partition("Why?")[0])
    ]


def stakes(markup):
    return [text_of(stake) for stake in re.findall('class="stakes-line[^"]*">(.*?)</p>', markup)]


def test_the_odds_are_on_by_default():
    assert Settings().odds


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ({"positions": [0, 9]}, "curse 1 in 8 jungle 1 in 4"),
        ({"positions": [41, 9]}, "exactly 3 wins: 1 in 8"),
        ({"positions": [20, 9], "blocked": 0}, "past the rhino: 1 in 2"),
    ],
)
def test_before_a_roll_jumanji_says_what_matters_and_no_equal_labels(position, said):
    edition = {"spaces": "F.J.J" + "." * 38}
    user = at_screen(ob.Jumanji(["A", "B"], edition=edition).arrange(**position), odds=True)
    assert stakes(user.markup) == [said]
    assert "12.5%</text>" not in user.markup


def test_before_a_roll_city_says_the_gravest_first_and_its_chips_have_wealth_and_rank():
    game = ob.City(list("ABCD")).arrange(lands=[(7, 1, 2)], cash=[60, 500, 700, 500])
    user = at_screen(game, odds=True)
    assert re.match(r"bankrupt \S+ in \d+ a toll 1 in 6 free land", stakes(user.markup)[0])
    wealth = 500 + game.view().toll(7)
    assert f"#2 Wealth ${wealth}" in user.find("button", re.compile("^B ")).text


def test_a_chip_moves_only_as_the_browser_reaches_each_step_and_never_goes_blank():
    game = ob.Jumanji(["A", "B"], seed=7, edition={"spaces": "." * 43}).arrange(positions=[38, 38])
    user = at_screen(game, odds=True, work=True, watch=False)
    before = chips(user.markup)
    user.click("Roll")
    assert chips(user.markup) == before
    assert {tuple(chips(frame)) for frame in user.whole_frames} == {tuple(before)}
    seen = []
    for report in [cue for cue in user.cues if cue["do"] == "report"]:
        seen.append(chips(user.send(*json.loads(report["text"])).markup))
    assert len(seen) > 1
    assert all(len(figures) == 2 for figures in seen)
    assert any(figures != before for figures in seen)


def test_the_winning_roll_shows_in_no_figure_until_it_is_seen_and_is_then_remarked_on():
    game = ob.Jumanji(["A", "B"], seed=7).arrange(positions=[41, 41])
    user = at_screen(game, odds=True, work=True, watch=False).click("Roll")
    assert game.result.winners == (0,)
    assert chips(user.markup)[0] < 90
    assert "Just the number: 1 in 8!" in user.heard
    assert chips(user.sit_through().markup) == [100, 0]


def test_a_search_s_chance_is_exact_after_each_throw():
    known, miss = ob.Jumanji(list("ABC")).whole_state(), Fraction(3, 4)
    assert drama.search_chances(known, [2, 7], [7, 7]) == [
        *((1 - miss ** (7 - landed)) ** (2 if landed < 2 else 1) for landed in range(7)),
        1,
    ]
    assert drama.search_chances(known, [1, 0], [7, 3])[-2:] == [1 - miss, 0]


def test_a_find_on_the_last_throw_is_an_escape_and_a_long_curse_is_rare():
    game = ob.Jumanji(["A", "B"], edition={"spaces": "." * 43})
    user = at_screen(game, odds=True)
    for move in "Roll", 2, 0, 7:
        game.driver.match.play(move)
    game.driver.changed(0)
    assert "A 25% escape!" in user.sit_through().heard
    cursed = ob.Jumanji(["A", "B"], dice="manual", edition={"spaces": "F" * 43}).arrange(positions=[20, 0])
    user = play(at_screen(cursed, odds=True), 1, *[2] * 8, 5)
    assert "8 misses in a row: a 10% curse!" in user.heard


def at_a_duel():
    game = ob.City(["A", *BOTS], seed=1, dice="manual")
    game = game.arrange(hands=[[2, 12], [4, 15], [0], [1]], lands=[(9, 1, 2)])
    for move in "Roll", (4, 5):
        game.play(move)
    return game


def test_a_duel_s_chance_agrees_with_the_exact_one_and_with_dealing_afresh_after_a_card():
    game = at_a_duel()
    known, rng, results = game.whole_state().seen_by(0), Random(1), []
    assert showdown.challenger_wins(known) == pytest.approx(float(game.odds(0, 1).exact["duel"]["win"]))
    while len(results) < 1000:
        state = known.redeal(rng)
        state.events = []
        state.apply(moves.Duel())
        if (fight := told(state, moves.Fought)[0]).cards[1][0] == 4:
            results.append(fight.totals[0] > fight.totals[1])
    assert showdown.challenger_wins(known, [(2,), (4,)]) == pytest.approx(sum(results) / 1000, abs=0.05)


def test_a_duel_s_meter_changes_as_the_cards_come_and_is_certain_only_at_the_end():
    user = play(at_screen(at_a_duel(), odds=True), "Duel")
    readings = [found for frame in user.whole_frames for found in re.findall("</i><b>(.*?)</b>", frame)]
    assert readings[0].startswith("≈")
    assert len(set(readings)) >= 3
    assert readings[-1] in ("0%", "100%")
