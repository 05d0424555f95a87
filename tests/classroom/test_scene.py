"""The game inside a lesson, and the charts beside it."""

import json
import re
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from driving import text_of
from oddsboard.classroom import lessons
from oddsboard.classroom.figures import stacked
from oddsboard.classroom.pictures import colours
from oddsboard_widgets.html import h, render

NAMES = [kind.name for kind in lessons.every()]


def at_step(site, route, step, **options):
    return site.open(route, **options).send("predict", {"guess": "3"}).click(step)


def strip(tab):
    """The outcomes on the strip, oldest first."""
    return [item.name.partition(",")[0] for item in reversed(tab.all("listitem"))]


def glyph(tab, chart, number):
    return tab.page.charts._figures[chart].renderers[number]


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_opens_on_the_board_with_five_tries_that_count_for_nothing(site, name):
    tab = site.open(f"lessons/{name}")
    assert ('id="pawn-0"' in tab.markup) == bool(tab.page.lesson.game())
    for _ in range(6):
        tab.click("Try it")
    assert len(strip(tab)) == 5
    assert any(re.search(r'class="(die|adventure-die|playing-card)', frame) for frame in tab.frames)
    assert tab.page.progress.hand.trials == tab.page.progress.simulated.trials == 0


def test_one_trial_shows_its_die_then_moves_the_pawn_and_only_then_counts(site):
    tab = at_step(site, "lessons/seven?class=5&dice=same", "Simulate", watch=False)
    total = tab.page.progress.simulated_trial(0).outcome
    tab.click("+1 trial")
    assert tab.frames[-1].count("<circle") == total
    ((pawn, way),) = re.findall(r'id="(pawn-\d)"[^>]* data-hop="(\[.*?)"', tab.sit_through(1).frames[-1])
    assert (pawn, len(json.loads(way)[1:]), strip(tab)) == ("pawn-0", total + 1, [])
    assert strip(tab.sit_through()) == [str(total)]


def test_ten_go_faster_many_go_unseen_and_the_dice_are_the_same(site, other_site):
    tab = at_step(site, "lessons/back?class=5&dice=same", "Simulate").click("+10 trials")
    assert len(tab.frames) == len(strip(tab)) == 10
    tab.click("+100 trials")
    assert len(tab.frames) == 10
    hasty = at_step(other_site, "lessons/back?class=5&dice=same", "Simulate", watch=False)
    hasty.click("+10 trials").sit_through(3).click("+100 trials").sit_through()
    assert hasty.page.progress.simulated.path == tab.page.progress.simulated.path
    assert strip(site.reload()) == strip(tab) == strip(hasty)


def test_leaving_the_step_loses_no_trial(site):
    tab = at_step(site, "lessons/curse", "Simulate", watch=False).click("+10 trials").click("Pool")
    assert tab.page.progress.simulated.trials == 10


@pytest.mark.parametrize("name", NAMES)
def test_a_trial_on_screen_is_a_trial_by_hand_with_ordinary_dice(name):
    lesson, rng, trials = lessons.named(name)(), Random(2), 600
    played = [lesson.play(rng, ordinary_dice=True) for _ in range(trials)]
    assert all(lesson.by_hand(lesson.taps_of(trial.throws)) == trial.outcome for trial in played[:50])
    counts = Counter(trial.outcome for trial in played)
    for outcome, chance in (lesson.claimed() if name == "loaded" else lesson.exact).items():
        assert abs(counts[outcome] - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance))


def test_rolls_on_screen_all_count_and_neither_undo_nor_a_reload_rolls_again(site, other_site):
    route = "lessons/curse?class=5&dice=same"
    tab = at_step(site, route, "Roll", watch=False)
    for _ in range(12):
        tab.click("Roll on screen")
    rolled = strip(tab.sit_through())
    assert len(rolled) == tab.page.progress.hand.trials == 12
    tab.click("Undo").click("Roll on screen")
    assert strip(site.reload().click("Roll on screen")) == rolled
    assert at_step(other_site, route, "Roll").page.progress.hand_seed != tab.page.progress.hand_seed


def test_twenty_other_runs_scatter_less_as_they_grow_on_a_linear_axis(site):
    def spread(tab, trials):
        data = glyph(tab, "running", -1).data_source.data
        assert [run[-1] for run in data["xs"]] == [trials] * 20
        ends = [run[-1] for run in data["ys"]]
        return max(ends) - min(ends)

    tab = at_step(site, "lessons/curse?class=5&dice=same", "Simulate").click("20 other runs", "switch")
    few = spread(tab, 10)
    assert "After 10 trials, the 20 other runs lie between" in tab.text
    assert few > 0.25 > 0.12 > spread(tab.send("run", 1000), 1000)
    assert type(tab.page.charts._figures["running"].x_scale).__name__ == "LinearScale"


def test_a_colour_means_the_same_in_both_charts_and_the_figures(site):
    tab = at_step(site, "lessons/curse?exact=shown", "Roll").click("5")
    lines = [glyph(tab, "running", n).glyph.line_color for n in (1, 3, 4)]
    bars = [glyph(tab, "outcomes", n).glyph.fill_color for n in (0, 1)]
    figures = dict(re.findall(r'--meaning: (#\w+)"><dt>(.*?)<', tab.markup))
    assert [figures[colour] for colour in lines] == ["Observed", "Exact", "Your prediction"]
    assert bars == lines[:2] == [colours.OBSERVED.colour, colours.EXACT.colour]


@pytest.mark.parametrize(
    ("text", "fractions"),
    [
        ("12/40", ["12/40"]),
        ("확률은 1/4입니다.", ["1/4"]),
        ("(3/4)⁷ = 2,187/16,384, or so", ["3/4", "2,187/16,384"]),
        (Fraction(1, 3), ["1/3"]),
        ("http://10.0.0.1/2 on 1/2/2026 with 1.5/2", []),
    ],
)
def test_a_fraction_is_stacked_and_still_reads_as_it_was_written(text, fractions):
    markup = render(stacked(h("p", text), "en"), "en")
    assert re.sub("<.*?>", "", markup) == str(text)
    assert ["/".join(pair) for pair in re.findall(r'over="(.*?)" data-under="(.*?)"', markup)] == fractions


def test_korean_pages_use_the_textbooks_terms_in_one_register(site):
    site.settings.language = "ko"
    tab = site.open("lessons/curse").send("predict", {"guess": "3"})
    tab.send("run", 30)
    text = " ".join(text_of(tab.send("step", step).markup) for step in ("simulate", "explain", "check"))
    assert all(term in text for term in ("수학적 확률", "통계적 확률", "상대도수"))
    assert not re.search(r"관찰값|정확한 값|[해어예에]요[.!]", text)
