"""A lesson's picture, its tasks, and the charts beside it."""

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
from oddsboard.classroom.pictures.charts import Scale
from oddsboard_widgets.html import h, render

NAMES = [kind.name for kind in lessons.every()]
SAME = "class=5&dice=same"


def at_step(site, route, step, **options):
    return site.open(route, **options).send("predict", {"guess": "3"}).click(step)


def explaining(site, name, query=""):
    return at_step(site, f"lessons/{name}?{SAME}{query}", "Simulate").click("+100 trials").click("Explain")


def spots(tab):
    """The trials in each spot, as a screen reader is told them."""
    names = (spot.name for role in ("img", "button") for spot in tab.all(role))
    found = (re.match(r"(.*): ([\d,]*\d) trials?\b", name) for name in names)
    return [(one[1], int(one[2].replace(",", ""))) for one in found if one]


def landed(tab):
    return sum(count for _, count in spots(tab))


def tap(tab, name):
    return tab.click(next(spot.name for spot in tab.all("button") if spot.name.startswith(f"{name}:")))


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_opens_on_its_picture_with_five_tries_that_count_for_nothing(site, name):
    tab = site.open(f"lessons/{name}")
    for _ in range(6):
        tab.click("Try it")
    assert landed(tab) == 5
    assert any(re.search(r'class="(die|adventure-die|playing-card)', frame) for frame in tab.frames)
    assert tab.page.progress.hand.trials == tab.page.progress.simulated.trials == 0


@pytest.mark.parametrize("city", [True, False])
@pytest.mark.parametrize("name", NAMES)
def test_trials_land_in_each_spot_as_often_as_its_chance_says(name, city):
    lesson, rng, trials = lessons.named(name)(city=city), Random(1), 400
    played, chances = [lesson.play(rng) for _ in range(trials)], Counter()
    for spot in lesson.spots:
        chances[spot.place] += spot.chance
    counts = Counter(map(lesson.place, played))
    assert chances.total() == 1
    assert all(abs(counts[place] - trials * p) <= 4 * sqrt(trials * p) for place, p in chances.items())
    if not lesson.about_an_average:
        counting = {spot.place for spot in lesson.spots if spot.marked}
        assert all((lesson.place(trial) in counting) == lesson.score(trial.outcome) for trial in played)


@pytest.mark.parametrize("name", NAMES)
def test_every_trial_is_a_dot_and_a_reload_keeps_them(site, name):
    tab = at_step(site, f"lessons/{name}?city=hidden", "Simulate").click("+100 trials")
    rows = re.findall(r"M\.5 -[\d.]+h([\d.]+)", tab.markup)
    assert landed(tab) == sum(int(float(length)) + 1 for length in rows) == 100
    assert spots(site.reload()) == spots(tab)


def test_work_that_was_stored_without_its_places_gets_them_back(site):
    before = spots(at_step(site, "lessons/seven", "Simulate").click("+100 trials"))
    ((key, text),) = site.stored_under("classroom/work").items()
    site.store(key, json.dumps({name: part for name, part in json.loads(text).items() if name != "places"}))
    assert spots(site.reload()) == before


def test_a_reload_keeps_the_page_of_the_explanation_and_what_was_painted_there(site):
    tab = tap(explaining(site, "either").click("Go on"), "4 and 5 make 9")
    assert "Even: 18 8 or more: 4" in tab.text
    tab = site.reload()
    assert "Even: 18 8 or more: 4" in tab.text
    assert tab.send("restart").page.explanation.bookmark == [0]


def test_a_pair_drops_into_its_own_cell_and_undo_takes_it_out(site):
    tab = at_step(site, "lessons/seven", "Roll").click("2").click("5")
    assert [spot for spot in spots(tab) if spot[1]] == [("2 and 5 make 7", 1)]
    assert not landed(tab.click("Undo"))


def test_one_trial_shows_its_dice_and_only_then_counts(site):
    tab = at_step(site, f"lessons/back?{SAME}", "Simulate", watch=False).click("+1 trial")
    assert ("tumbling" in tab.frames[-1], tab.page.progress.simulated.trials) == (True, 0)
    outcome = tab.page.progress.simulated_trial(0).outcome
    assert dict(spots(tab.sit_through()))[str(outcome)] == 1


def test_ten_go_faster_many_go_unseen_and_the_dice_are_the_same(site, other_site):
    tab = at_step(site, f"lessons/back?{SAME}", "Simulate").click("+10 trials")
    assert len(tab.frames) == landed(tab) == 10
    tab.click("+100 trials")
    assert len(tab.frames) == 10
    hasty = at_step(other_site, f"lessons/back?{SAME}", "Simulate", watch=False)
    hasty.click("+10 trials").sit_through(3).click("+100 trials").sit_through()
    assert hasty.page.progress.simulated.path == tab.page.progress.simulated.path
    assert spots(hasty) == spots(tab)


def test_leaving_the_step_loses_no_trial(site):
    tab = at_step(site, "lessons/curse", "Simulate", watch=False).click("+10 trials").click("Pool")
    assert tab.page.progress.simulated.trials == 10


def test_the_sevens_are_found_one_by_one_and_the_diagonals_become_bars(site):
    tab = tap(explaining(site, "seven"), "2 and 4 make 6")
    assert "Not that one (6)" in tab.text
    for first in (1, 1, 2, 3, 4, 5):
        tap(tab, f"{first} and {7 - first} make 7")
    assert "5 so far" in tab.text
    assert "That is all of them: 6" in tap(tab, "6 and 1 make 7").text
    tab.click("Go on").click("Slide the diagonals into bars")
    lefts = Counter(re.findall(r'style="left:([\d.]+)%[^"]*" class="spot', tab.markup))
    assert [lefts[left] for left in sorted(lefts, key=float)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert landed(tab) == 100


def test_two_paints_show_the_nine_pairs_that_were_counted_twice(site):
    tab = explaining(site, "either").click("Show me").click("Go on")
    for second in range(2, 7):
        tap(tab, f"6 and {second} make {6 + second}")
    assert tab.markup.count("paint other-paint") == 9
    assert "Even: 18 8 or more: 15" in tab.text
    assert "Not that one (9)" in tap(tab.click("Go on"), "6 and 3 make 9").text


def test_a_tree_is_followed_branch_by_branch(site):
    tab = tap(explaining(site, "search"), "Throw 2: Found")
    assert "192 × 1/4 = 48" in tab.text
    assert "144 ×" not in tab.text


def test_the_bars_balance_at_the_expected_value_alone(site):
    tab = explaining(site, "back").click("Line the piles up").click("Go on")
    said = {2: "tips to the right", 3: "tips to the left", 2.5: "It balances"}
    for value, words in said.items():
        assert words in tab.fill("Move the pivot until the bars balance.", value, "slider").text


def test_larger_samples_rule_out_a_small_edge_more_often(site):
    tab = explaining(site, "first").send("part", 3)
    ruled_out = [int(re.search(r"(\d+) of 40 samples", tab.click(n).text)[1]) for n in ("100", "10,000")]
    assert ruled_out[0] < 12 < 38 < ruled_out[1]


@pytest.mark.parametrize("name", NAMES)
def test_the_projector_and_a_tablet_explain_with_the_same_picture(site, name):
    tab, projector = explaining(site, name), site.open(f"teach/{name}/class?{SAME}").send("run", 100)
    parts = tab.page.explanation.parts
    assert any(part.task for part in parts)
    for number in range(len(parts)):
        tab.send("part", number).send("show_me", number)
        projector.send("slide", "explanation", number).send("show_me", number)
        boxes = [
            re.findall(r'style="(left[^"]*)" class="(spot[^"]*)', one.markup) for one in (tab, projector)
        ]
        assert (spots(tab), boxes[0]) == (spots(projector), boxes[1])


@pytest.mark.parametrize(
    ("values", "ticks"),
    [((0.21, 0.29), (0.2, 0.3)), ((0, 1), (0, 1)), ((2.4, 3), (2.4, 3)), ((0, 0), (0, 0.5))],
)
def test_a_scale_fits_its_data(values, ticks):
    scale = Scale.around(values)
    assert (scale.ticks[0], scale.end) == pytest.approx(ticks)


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
    rolled = spots(tab.sit_through())
    assert landed(tab) == tab.page.progress.hand.trials == 12
    tab.click("Undo").click("Roll on screen")
    assert spots(site.reload().click("Roll on screen")) == rolled
    assert at_step(other_site, route, "Roll").page.progress.hand_seed != tab.page.progress.hand_seed


def test_twenty_other_runs_scatter_less_as_they_grow(site):
    def spread(tab):
        low, high = re.search(r"other runs lie between ([\d.]+)% and ([\d.]+)%", tab.text).groups()
        return float(high) - float(low)

    tab = at_step(site, f"lessons/curse?{SAME}", "Simulate").click("20 other runs", "switch")
    assert tab.markup.count('class="thin"') == 20
    assert spread(tab) > 25 > 12 > spread(tab.send("run", 1000))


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
    text += text_of(tab.send("step", "explain").send("part", 3).markup)
    assert all(term in text for term in ("수학적 확률", "통계적 확률", "상대도수"))
    assert not re.search(r"관찰값|정확한 값|[해어예에]요[.!]", text)
