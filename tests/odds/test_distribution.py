import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from pig import Pig

import oddsboard as ob
from driving import text_of
from oddsboard import Jumanji, OddsboardError
from oddsboard.engine.fields import whole
from oddsboard.odds import Average, Distribution, Estimate, display, distribution
from oddsboard_widgets.figures import in_full, percent

DIE = Distribution.uniform(range(1, 7))


def test_two_dice():
    total = DIE.then(lambda first: DIE.map(lambda second: first + second))
    assert [36 * chance for chance in total.values()] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert (total.mean, total.variance, total.quantile(0.5)) == (7, Fraction(35, 6), 7)
    assert total.given(lambda value: value > 10) == {11: Fraction(2, 3), 12: Fraction(1, 3)}
    assert 1 not in total


def test_binomial():
    assert Distribution.binomial(2, Fraction(1, 4)) == Distribution({0: 9, 1: 6, 2: 1})


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: DIE.given(lambda face: face > 6), "must be possible"),
        (lambda: Distribution({1: 2, 2: -1}), "negative"),
        (lambda: DIE.map(str).mean, "not numbers"),
    ],
)
def test_a_question_with_no_answer_names_the_cause(ask, cause):
    with pytest.raises(OddsboardError, match=cause):
        ask()


def test_a_label_stays_text_in_a_notebook_and_a_plot():
    label = "<img src=x>$$x$$"
    chances = Distribution({label: 1, "other": 3})
    assert "<img" not in chances._repr_html_()
    assert chances._repr_html_().count('scope="row"') == 2
    shown = chances.plot().below[0].major_label_overrides[0]
    assert (type(shown).__name__, shown.text) == ("PlainText", label)


def test_a_notebook_shows_each_figure_apart_and_its_bar_and_interval_to_scale():
    exact = Distribution({"a": 1, "b": 4})._repr_html_()
    assert text_of(exact) == "Exact chances a 20% · 1/5 b 80% · 4/5"
    assert re.findall(r"width: ([\d.]+)%; background", exact) == ["25.0", "100.0"]
    sampled = display.BarTable("", [display.chance_row("a", Estimate(50, 100))]).as_html()
    assert text_of(sampled) == "a 50% · 40.4% to 59.6%" and "left: 67.7%; right: 0.0%" in sampled


def test_to_frame_keeps_the_fractions(monkeypatch):
    assert DIE.to_frame().fraction.sum() == 1
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(OddsboardError, match="pip install pandas"):
        DIE.to_frame()


def test_rounding_never_makes_a_chance_look_certain():
    assert [percent(p, 0) for p in (0, 0.004, 0.996, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert in_full(Fraction(1, 16)) == "1/16 ≈ 6.3%"


@pytest.mark.parametrize("chance", [Fraction(1, 50), Fraction(1, 4), Fraction(1, 2)])
def test_an_interval_holds_the_truth_about_95_times_in_100(chance):
    counts = Distribution.binomial(400, chance)
    covered = counts.chance(lambda count: Estimate(count, 400).low <= chance <= Estimate(count, 400).high)
    assert 0.93 < covered < 0.97


def test_an_interval_is_honest_with_few_samples():
    assert Estimate(0, 0).interval() == (0, 1)
    assert Estimate(0, 10).interval() == (0, pytest.approx(0.2775, abs=1e-4))
    assert Average.of(Counter([4])).high == float("inf")


def test_ties_round_up_for_floats_as_for_fractions():
    assert (percent(23 / 80), percent(5 / 16)) == ("28.8%", "31.3%")
    for trials in (16, 40, 80, 400, 2000):
        for count in range(trials + 1):
            assert percent(count / trials) == percent(Fraction(count, trials))
    assert repr(Average(2.125, 0, 8)).startswith("2.13 ")


def test_numpy_integers_are_whole_numbers_but_arrays_and_flags_are_not():
    assert type(whole("n", np.int64(3), 0, 5)) is int
    assert Jumanji(["A", "B"]).odds(np.int8(1), np.int64(5)).samples == 5
    for wrong in (True, np.True_, np.array([1, 2]), np.float64(1), np.int64(6)):
        with pytest.raises(OddsboardError, match="n: must be a whole number from 0 to 5"):
            whole("n", wrong, 0, 5)


def test_sums_comparisons_and_repeats_are_those_of_counting_every_throw():
    throws = list(product(range(1, 7), repeat=3))
    for ours, rule in [
        (3 @ DIE, lambda a, b, c: a + b + c),
        (sum([DIE] * 3), lambda a, b, c: a + b + c),
        (10 - 2 * DIE + abs(DIE - DIE) // 2, lambda a, b, c: 10 - 2 * a + abs(b - c) // 2),
        (-DIE * DIE % 4, lambda a, b, c: -a * b % 4),
        (np.int64(2) @ DIE > DIE + np.int64(3), lambda a, b, c: a + b > c + 3),
        (np.int64(4) <= DIE, lambda a, b, c: a >= 4),
        (2 @ (DIE < 3), lambda a, b, c: (a < 3) + (b < 3)),
        ((DIE % 3) @ DIE, lambda a, b, c: sum([b, c][: a % 3])),
    ]:
        assert ours == Distribution.uniform(rule(*throw) for throw in throws)
    assert (2 @ DIE).cumulative()[7] == (2 @ DIE <= 7).chance() == Fraction(7, 12)


def test_wrong_sums_are_refused():
    with pytest.raises(OddsboardError, match="neither true nor false"):
        max(DIE, DIE)
    for times in (-1, 1.5):
        with pytest.raises(OddsboardError, match="whole number of times"):
            times @ DIE
    with pytest.raises(TypeError):
        DIE + "1"


def test_numpy_numbers_are_taken_as_pythons_own():
    loaded = Distribution(
        dict(zip(np.arange(1, 7), np.array([1003, 998, 1011, 990, 1001, 997]), strict=True))
    )
    total = Distribution({0: 1})
    for _ in range(5):
        total = total.then(lambda so_far: loaded + so_far)
    assert total.mean == 5 * loaded.mean == Fraction(5 * 20979, 6000)
    assert {type(outcome) for outcome in loaded} == {int}


def test_a_float_means_its_decimal():
    die = Distribution.uniform(range(1, 7))
    assert [Distribution.uniform(range(1, 11)).quantile(n / 10) for n in range(1, 11)] == [*range(1, 11)]
    assert Distribution({0: 0.25, 1: 0.75}) == Distribution({0: 1, 1: 3})
    assert Distribution.binomial(4, 0.1) == Distribution.binomial(4, Fraction(1, 10))
    assert Distribution.of_yes(1 / 3)[False] == Fraction(2, 3)
    assert die.then(lambda face: {0: 0.1, 1: 0.9})[0] == Fraction(1, 10)
    assert ((die * 0.5).mean, (die * 0.5).variance) == (Fraction(7, 4), die.variance / 4)
    assert (die * 0.1 <= 0.3).chance() == Fraction(1, 2)
    assert (2 @ (die * 0.1))[0.7] == (die * 0.1 + die * 0.1)[0.7] == Fraction(1, 6)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Distribution({0: "half"}), "must be a number, not 'half'"),
        (lambda: Distribution({0: float("nan")}), "must be a number, not nan"),
        (lambda: Distribution.binomial(4, 1.5), "from 0 to 1, not 1.5"),
        (lambda: Distribution({0: 1}).quantile(90), "from 0 to 1, not 90"),
    ],
)
def test_what_is_no_chance_is_refused(call, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        call()


def test_comparing_takes_work_in_proportion_to_the_outcomes():
    class Counted(int):
        compared = 0

        def __lt__(self, other):
            Counted.compared += 1
            return int(self) < int(other)

        def __gt__(self, other):
            return Counted(other) < self

    wide = Distribution.uniform(map(Counted, range(1000)))
    assert (wide > wide).chance() == Fraction(999, 2000)
    assert Counted.compared < 30 * len(wide)


def test_each_sum_of_dice_is_built_on_the_one_before(monkeypatch):
    die, sums = Distribution.uniform(range(1, 7)), []
    count = 30 @ die
    monkeypatch.setattr(
        distribution, "_combined", lambda *parts, add=distribution._combined: sums.append(1) or add(*parts)
    )
    assert (count @ die).mean == count.mean * die.mean
    assert len(sums) == 180
    assert die @ die == die.then(lambda times: times @ die)


def test_estimates_add_as_chances_do():
    runs = ob.simulate(ob.Jumanji, games=300, seed=1)
    first, second, *_ = runs.win_chances
    assert first + second == Estimate(runs.wins[0] + runs.wins[1], 300)
    assert sum(runs.win_chances) + runs.all_lose_chance == Estimate(300, 300)
    twice, apart = first + first, Estimate(184, 1000) + Estimate(219, 1000)
    assert (twice.value, twice.error) == pytest.approx((2 * first.value, 2 * first.error), rel=0.02)
    assert (apart.value, apart.error) == pytest.approx((0.403, 0.0179), abs=1e-4)


def test_a_balance_report_gives_a_verdict_only_when_the_interval_does():
    report = ob.balance(ob.Jumanji, games=500, seed=0)
    assert report.figures["seats"] > 1.35
    assert report.missed == [] and "seats" in report.unclear
    assert "needs more games" in repr(report)
    assert "seats" in ob.balance(Pig, 2, games=100, edition={"goal": 2}).missed
