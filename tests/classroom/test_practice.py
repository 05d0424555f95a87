"""Practice sets: every key against icepool or plain enumeration, from the numbers that the question prints."""

import json
import math
import re
from fractions import Fraction as F
from itertools import product
from pathlib import Path

import pytest
from icepool import Die, d

from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.classroom.practice.exercise import read_number
from oddsboard.classroom.practice.sets import MAKERS, ROUNDS, practice_set
from oddsboard.engine.text import say

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"


def coin(chance):
    return Die({1: chance.numerator, 0: chance.denominator - chance.numerator})


def yes(die):
    return die.probability(True)


def runs(chance, throws):
    """Every equally likely run of throws, as hits and misses."""
    return list(product([n < chance.numerator for n in range(chance.denominator)], repeat=throws))


def mean(values):
    values = list(values)
    return F(sum(values), len(values))


def pupils_in(pupils, first, second, both):
    ones = range(first)
    return ones, range(first - both, first - both + second), range(pupils)


def clubs(pupils, football, chess, both):
    kickers, thinkers, everyone = pupils_in(pupils, football, chess, both)
    return mean(pupil in kickers or pupil in thinkers for pupil in everyone)


def given_a_club(pupils, band, choir, both):
    players, singers, _ = pupils_in(pupils, band, choir, both)
    return mean(pupil in singers for pupil in players)


def margin(wins, games):
    return F(f"{1.96 * math.sqrt(wins / games * (1 - wins / games) / games):.8f}")


ORACLES = {
    "faces": lambda sides, good: yes(d(sides).is_in(good)),
    "bag": lambda red, blue, green: mean(gem != "r" for gem in "r" * red + "b" * blue + "g" * green),
    "expected_count": lambda sides, good, rolls: rolls * (d(sides) <= good).mean(),
    "total": lambda first, second, total: (d(first) + d(second)).probability(total),
    "total_at_least": lambda sides, least: yes(2 @ d(sides) >= least),
    "heads": lambda coins, heads: (coins @ coin(F(1, 2))).probability(heads),
    "two_totals": lambda low, high: yes((2 @ d(6)).is_in({low, high})),
    "multiples": lambda cards, a, b: F(len({*range(a, cards + 1, a), *range(b, cards + 1, b)}), cards),
    "clubs": clubs,
    "all_miss": lambda chance, throws: (throws @ coin(chance)).probability(0),
    "at_least_once": lambda sides, throws: d(sides).lowest(throws).probability(1),
    "first_find": lambda chance, throw: mean(run[-1] and not any(run[:-1]) for run in runs(chance, throw)),
    "both_find": lambda first, second: (coin(first) + coin(second)).probability(2),
    "all_find": lambda helpers, chance: (helpers @ coin(chance)).probability(helpers),
    "just_one": lambda first, second: (coin(first) + coin(second)).probability(1),
    "after_failures": lambda sides, good, failures: yes(d(sides) <= good),
    "spinner": lambda parts, many, few, low, high: F(sum([low] * many + [high] * few), parts),
    "spaces_back": lambda chance, most: mean((*run, True).index(True) for run in runs(chance, most)),
    "higher_card": lambda cards, own: yes(d(cards).reroll([own], depth="inf") < own),
    "given_a_club": given_a_club,
    "cost_of_a_duel": lambda toll, chance: ((1 - coin(chance)) * 2 * toll).mean(),
    "exactly": lambda chance, hits, rolls: (rolls @ coin(chance)).probability(hits),
    "at_least": lambda chance, least, rolls: yes(rolls @ coin(chance) >= least),
    "share": lambda played, wins, losses: F(wins, wins + losses),
    "margin": margin,
    "sample_size": lambda width: next(
        n for n in range(1, 10**4) if 1.96 * (0.25 / n) ** 0.5 < float(width) + 1e-12
    ),
}


def worked_out(working):
    """The value of the arithmetic with which a working ends."""
    sums = say(working, "en").split(": ")[-1].replace(",", "")
    sums = re.sub(r"[0-9.]+(/[0-9]+)?", lambda number: f"F('{number[0]}')", sums)
    signs = {"×": "*", "÷": "/", "−": "-", "√": "sqrt", **{s: f"**{n}" for n, s in enumerate("²³⁴⁵", 2)}}
    return eval(sums.translate(str.maketrans(signs)), {"F": F, "sqrt": math.sqrt})


@pytest.mark.parametrize("name", [kind.name for kind in lessons.every()])
def test_every_key_and_its_working_agree_with_an_independent_answer(name):
    asked = set()
    for number in range(1, 41):
        exercises = practice_set(name, number)
        for make, exercise in zip(MAKERS[name] * ROUNDS, exercises, strict=True):
            right = ORACLES[make.__name__](**exercise.ask.values)
            assert exercise.answer == right == read_number(exercise.written), exercise
            assert worked_out(exercise.working) == pytest.approx(float(right)), exercise
            assert all("{" not in exercise.solution.say(language) for language in ("en", "ko"))
        assert len({exercise.answer for exercise in exercises}) == 6
        asked.add(tuple(exercise.ask.say("ko") for exercise in exercises))
    assert len(asked) == 40


def test_a_printed_set_keeps_its_answers():
    printed = json.loads((FIXTURES / "practice-sets-1.json").read_text("utf-8"))
    assert {name: [e.written for e in practice_set(name, 7)] for name in printed} == printed


@pytest.mark.parametrize(
    "typed", ["3/8", " 6 / 16", "３／８", "⅜", "8분의 3", "0.375", ",375", "37.5 %", "=3÷8"]
)
def test_a_fraction_is_read_as_it_is_typed(typed):
    assert read_number(typed) == F(3, 8)


@pytest.mark.parametrize(
    ("typed", "number"), [("1 1/2", F(3, 2)), ("2,401", 2401), ("25번", 25), ("40냥", 40), ("−1/2", F(-1, 2))]
)
def test_other_numbers_are_read_too(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["", "half", "1/0", "1/2/3", "1e999999999", "9" * 5000, "nan", "1+1"])
def test_what_is_no_number_is_said_so_and_costs_no_try(site, typed):
    tab = answer(site.open("practice/curse/7"), 1, typed)
    assert re.search("Type one number|cannot have 0", tab.find("alert").text)
    assert not site.kept


def answer(tab, number, typed):
    return tab.fill(f"Answer {number}", typed).submit(f"Answer {number}")


def test_a_pupil_gets_a_hint_for_a_usual_slip_and_the_working_after_two_misses(site):
    tab = site.open("practice/either/7")
    exercise = tab.page.exercises[1]
    assert "counted them twice" in answer(tab, 2, next(iter(exercise.slips))).text
    assert not answer(tab, 2, next(iter(exercise.slips))).all("button", "Show me how")
    assert "between 0 and 1" in answer(tab, 2, 7).text
    assert "close" in answer(tab, 2, f"{float(exercise.answer) + 0.001:.3f}").text
    assert exercise.solution.say("en") in tab.click("Show me how").heard
    assert "0 of 6 solved" in answer(tab, 2, exercise.answer).text


def test_a_set_is_finished_across_a_reload_and_leads_to_new_numbers(site):
    tab = site.open("practice/first?class=12")
    for number, exercise in enumerate(tab.page.exercises, 1):
        tab = answer(tab, number, exercise.written) and site.reload()
    assert "6 of 6 solved" in tab.text
    assert "0 of 6 solved" in site.open(tab.links[-1]).text
    assert tab.links[-1] == "practice/first/14?v=1&class=12"


def test_stored_answers_open_and_damaged_ones_are_set_aside(site):
    site.kept = json.loads((FIXTURES / "practice-1.json").read_text("utf-8"))
    assert "1 of 6 solved" in site.open("practice/curse/7").text
    site.kept = {key: text.replace("9/9", "x") for key, text in site.kept.items()}
    assert "set aside" in site.reload().text


def test_the_sheet_has_a_line_for_a_name_and_only_the_key_has_the_working(site):
    sheet = site.open("teach/seven/practice/7")
    key = site.open(sheet.links[-1])
    assert "Name" in sheet.text
    for exercise in practice_set("seven", 7):
        assert exercise.ask.say("en") in sheet.text
        assert exercise.solution.say("en") in key.text
        assert exercise.solution.say("en") not in sheet.text


@pytest.mark.parametrize("number", ["0", "10000", "x", "1/2", "9" * 5000])
def test_a_set_that_cannot_be_is_refused(site, number):
    with pytest.raises(OddsboardError, match="from 1 to 9999"):
        site.open(f"practice/curse/{number}")


def test_a_lesson_without_exercises_offers_none(site, monkeypatch):
    monkeypatch.delitem(MAKERS, "curse")
    pupil = site.open("lessons/curse").send("predict", {"guess": "3"}).send("run", 1).send("step", "check")
    for number, question in enumerate(pupil.page.questions):
        pupil.send("answer", number, question.choices.index(question.right))
    assert "More lessons" in pupil.text
    links = [*pupil.links, *site.open("teach/curse").links, *site.open("lessons?class=1").links]
    assert not [link for link in links if "practice" in link and "curse" in link]
    with pytest.raises(OddsboardError, match="no practice sets"):
        site.open("practice/curse")
