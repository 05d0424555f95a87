"""Every number that a lesson teaches, against the rules of the game and against working done on paper."""

import re
from collections import Counter
from fractions import Fraction as F
from math import comb, sqrt
from random import Random

import pytest

import oddsboard as ob
from oddsboard.classroom import house_rules, lessons
from oddsboard.classroom.figures import Grid, Sums, Tree
from oddsboard.engine.text import Text, say

SETTINGS = [
    *((kind.name, {}) for kind in lessons.every()),
    ("seven", {"city": False}),
    ("duel", {"city": False}),
    ("search", {"rules": {"rolls": 7, "joker": False}}),
    ("helpers", {"rules": {"rolls": 1, "joker": False}}),
    ("loaded", {"die": 9}),
]
every_lesson = pytest.mark.parametrize(
    "lesson",
    [lessons.named(name)(**given) for name, given in SETTINGS],
    ids=[f"{n}{g or ''}" for n, g in SETTINGS],
)


def make(name, **given):
    return lessons.named(name)(**given)


def at_least(k, n, p):
    return sum(comb(n, i) * p**i * (1 - p) ** (n - i) for i in range(k, n + 1))


def parts(lesson, kind):
    return [part for part in lesson.explanation() if isinstance(part, kind)]


def test_the_eight_lessons_are_in_their_order():
    names = ["curse", "seven", "search", "helpers", "back", "duel", "loaded", "first"]
    assert [(kind.number, kind.name) for kind in lessons.every()][:8] == list(enumerate(names, 1))
    assert len({kind.number for kind in lessons.every()}) == len(lessons.every())


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("curse", {}, F(2, 8)),
        ("seven", {}, F(6, 36)),
        ("seven", {"city": False}, F(6, 36)),
        ("search", {}, 1 - F(3, 4) ** 4),
        ("search", {"rules": {"rolls": 7, "joker": False}}, 1 - F(7, 8) ** 7),
        ("helpers", {}, (1 - F(3, 4) ** 2) ** 3),
        ("helpers", {"rules": {"rolls": 1, "joker": False}}, F(1, 8) ** 3),
        ("back", {}, sum(F(3, 4) ** k for k in range(1, 7))),
        ("duel", {}, F(1, 3)),
        ("duel", {"city": False}, F(4, 18)),
        ("loaded", {"die": 1}, F(1, 4)),
        ("loaded", {"die": 9}, F(1, 8)),
        ("first", {}, F(1, 8) / (1 - F(7, 8) ** 2)),
    ],
)
def test_the_exact_answer_is_the_one_on_paper(name, given, value):
    assert make(name, **given).value() == value


@every_lesson
def test_trials_by_the_games_own_rules_fit_the_exact_chances(lesson):
    rng, trials = Random(1), 4000
    counts = Counter(lesson.play(rng).outcome for _ in range(trials))
    assert set(counts) <= set(lesson.exact)
    for outcome, chance in lesson.exact.items():
        assert abs(counts[outcome] - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize(
    ("name", "city"), [("curse", True), ("seven", True), ("seven", False), ("back", True)]
)
def test_every_run_of_real_rolls_adds_up_to_the_exact_chances(name, city):
    lesson, chances = make(name, city=city), Counter()

    def follow(taps, chance):
        if not isinstance(outcome := lesson.by_hand(taps), Text):
            chances[outcome] += chance
        elif name == "back":
            # The six faces that miss are alike, which spares 6**6 runs.
            for face, ways in ((2, 6), (5, 1), (8, 1)):
                follow([*taps, face], chance * F(ways, 8))
        else:
            for face in lesson.buttons():
                follow([*taps, face], chance / len(lesson.buttons()))

    follow([], F(1))
    assert chances == dict(lesson.exact)


@pytest.mark.parametrize(
    ("name", "taps", "outcome"),
    [
        ("search", [3], 3),
        ("search", [0], 0),
        ("helpers", [1, 0, 1], 2),
        ("back", [1, 2, 3, 4, 6, 7], 6),
        ("duel", [3], 0),
        ("duel", [5], 2),
        ("loaded", [8], 8),
        ("first", [4], 0),
        ("first", [2, 8, 7, 2], 0),
        ("first", [2, 1, 1, 4], 1),
    ],
)
def test_real_rolls_end_a_trial_where_the_rules_do(name, taps, outcome):
    lesson = make(name)
    assert all(isinstance(lesson.by_hand(taps[:n]), Text) for n in range(len(taps)))
    assert lesson.by_hand(taps) == outcome


def test_the_small_board_agrees_with_whole_games_from_the_public_interface():
    runs = ob.simulate(make("first").game(), [ob.Bot("random")] * 2, games=4000, seed=1)
    assert abs(runs.wins[0] / 4000 - 8 / 15) < 4 * sqrt(0.25 / 4000)


def test_the_duels_costs_are_what_the_game_charges():
    lesson = make("duel")
    game = lesson.game()
    before = game.view(0).cash[0]
    costs = {}
    for action in game.actions():
        after = game.fork()
        after.play(action)
        costs[action.token] = before - after.view(0).cash[0]
    assert costs == {"Pay": lesson.scene.toll, "Duel": 2 * lesson.scene.toll}


@pytest.mark.parametrize(("city", "before", "now"), [(True, F(4, 5), F(4, 3)), (False, F(21, 29), F(21, 18))])
def test_the_news_turns_a_good_duel_into_a_bad_one(city, before, now):
    """In tolls. The lesson's text says that duelling was better, and that paying is."""
    lesson = make("duel", city=city)
    assert (lesson.before.mean, lesson.exact.mean) == (before, now)
    assert lesson.before.mean < 1 < lesson.exact.mean


RIGHT_ANSWERS = {
    "curse": [("No: those two", F(2, 8)), ("About 10", "40 × 1/4 = 10"), ("3/8", "Three of the eight")],
    "seven": [("11 is twice", f"{F(2, 36)} against 1/36"), ("3/36", "(2, 2)"), ("No", F(30, 36))],
    "search": [("No: she can miss", 1 - F(3, 4) ** 4), ("No throw", "1"), (1 - F(3, 4) ** 2, "3/4 × 3/4")],
    "helpers": [
        ("7/16 × 7/16", F(7, 16) ** 2),
        ("Still 7/16", "independent"),
        ("Yes", f"{1 - (9 / 16) ** 3:.1%}"),
    ],
    "back": [
        ("Still 1/4", "no memory"),
        ("0", "mode"),
        (f"100 such curses cost about {300 * (1 - 0.75**3):.0f}", "average"),
    ],
    "duel": [("They rule out", "3/5 to 1/3"), ("Paying", "$60 each time, against $80"), ("No", "known")],
    "loaded": [
        ("Too few", f"{at_least(3, 10, 1 / 8):.0%}"),
        ("25 eights", f"{at_least(25, 100, 1 / 8):.2%}, against {at_least(2, 8, 1 / 8):.1%}"),
        ("Not shown", f"{1 - (1 - at_least(20, 100, 1 / 8)) ** 30:.1%}"),
    ],
    "first": [
        ("No", f"{at_least(7, 10, 1 / 2):.1%}"),
        ("It may be fair", "interval"),
        ("It is about 10 times", "square root"),
    ],
}


@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_the_answer_key_names_the_worksheets_right_choice_and_its_reason(site, name):
    worksheet, key = (site.open(f"teach/{name}/{sheet}").text for sheet in ("worksheet", "key"))
    for question, (answer, reason) in zip(make(name).questions(), RIGHT_ANSWERS[name], strict=True):
        asked = re.escape(question.ask.say("en"))
        letter, rest = re.search(rf"{asked} ([A-D])\. (.*?) If they chose", key).groups()
        assert rest.startswith(str(answer))
        assert str(reason) in rest
        assert re.search(rf"{asked} .*?\b{letter}\. (.*)", worksheet)[1].startswith(str(answer))


@every_lesson
def test_each_question_has_one_right_choice_and_a_reason_against_each_wrong_one(lesson):
    for question in lesson.questions():
        assert [question.is_right(n) for n in range(len(question.choices))].count(True) == 1
        for language in ("en", "ko"):
            assert (
                len({say(choice.answer, language) for choice in question.choices})
                == len(question.choices)
                > 1
            )
            assert len({choice.why.say(language) for choice in question.choices}) == len(question.choices)


@every_lesson
def test_the_key_and_the_guide_give_the_exact_value(site, lesson):
    query = "&".join([*(f"{k}={v}".lower() for k, v in lesson.rules.items()), f"die={lesson.die}"])
    for sheet in ("key", "guide"):
        text = site.open(f"teach/{lesson.name}/{sheet}?{query}{'' if lesson.city else '&city=hidden'}").text
        assert lesson.show_exactly(lesson.value()) in text


@every_lesson
def test_a_picture_counts_up_to_the_answer(lesson):
    pictures = parts(lesson, Grid | Tree)
    assert pictures
    for tree in parts(lesson, Tree):
        assert sum(leaf.chance for leaf in tree.leaves) == 1
        assert all((leaf.chance * tree.whole).denominator == 1 for leaf in tree.leaves)
        if lesson.name in ("search", "helpers"):
            assert sum(leaf.chance for leaf in tree.leaves if leaf.marked) == lesson.value()
    if lesson.name in ("curse", "seven", "duel"):
        cells = [cell for row in pictures[0].rows for cell in row if not cell.gone]
        assert F(sum(cell.marked for cell in cells), len(cells)) == lesson.value()


def test_the_tables_of_working():
    assert parts(make("seven"), Sums)[0].rows[11] == [2, "1/18", 20]
    assert list(parts(make("back"), Sums)[0].rows.values())[-1] == ["4,096", "10,101"]
    three_rolls, tails = parts(make("loaded"), Sums)
    assert [row[2] for row in three_rolls.rows.values()] == [comb(3, k) * 7 ** (3 - k) for k in range(4)]
    assert tails.rows[200] == ["≥ 40", f"{at_least(40, 200, 1 / 8):.1%}"]


def test_the_line_to_draw_against_a_fair_die_is_the_first_under_five_percent():
    line = next(k for k in range(100) if at_least(k, 100, 1 / 8) < 0.05)
    assert f"is {line}: " in make("loaded").answer().say("en")


def test_the_keys_usual_range_holds_95_percent_of_groups(site):
    low, high = map(
        int, re.search(r"groups get from (\d+) to (\d+)", site.open("teach/curse/key").text).groups()
    )
    assert 0.95 <= at_least(low, 40, 1 / 4) - at_least(high + 1, 40, 1 / 4) < 0.99


def test_the_mystery_dice_never_change():
    """Result codes and printed keys name a die by its number."""
    eights = [make("loaded", die=die).value().denominator for die in range(1, 12)]
    assert eights == [4, 5, 5, 4, 5, 6, 6, 5, 8, 8, 4]


@pytest.mark.parametrize("rule", [name for kind in house_rules.of_every_game() for name in kind.labels])
def test_a_house_rule_changes_only_the_lessons_whose_codes_carry_it(rule):
    for value in [False] if rule == "joker" else house_rules.owner(rule).param[rule].bounds:
        for kind in lessons.every():
            lesson, usual = kind({rule: value}), kind()
            assert lesson.explanation()
            assert len(lesson.questions()) == 3
            assert (lesson.exact != usual.exact) == (lesson.variant != usual.variant) == (rule in kind.knobs)


@every_lesson
def test_no_worksheet_prints_its_own_answer(site, lesson):
    query = "&".join([*(f"{k}={v}".lower() for k, v in lesson.rules.items()), f"die={lesson.die}"])
    text = site.open(f"teach/{lesson.name}/worksheet?{query}{'' if lesson.city else '&city=hidden'}").text
    assert "Name to fill in" in text
    value = lesson.value()
    told = [lesson.show(value), str(value), f"{round(100 * value)}/100", f"about {round(100 * value)} "]
    if lesson.name != "loaded":  # its questions name shares, whichever die is the mystery
        assert not [answer for answer in told if re.search(rf"(?<![\d.]){re.escape(answer)}(?!\d)", text)]


def test_a_pupil_can_work_out_every_interval_from_the_formula(site):
    rows = parts(make("first"), Sums)[0].rows
    assert rows["53/100"] == ["43.2% – 62.8%"]
    for label, (interval,) in rows.items():
        won, games = (int(number.replace(",", "")) for number in label.split("/"))
        reach = 1.96 * sqrt(won / games * (1 - won / games) / games)
        ends = [float(end) for end in re.findall(r"[\d.]+", interval)]
        assert ends == [round(100 * (won / games + way * reach), 1) for way in (-1, 1)]
    assert "from 43.2% to 62.8%" in site.open("teach/first/class").enter("1 100 53").text


def test_a_few_trials_give_no_interval_that_rules_anything_out(site):
    assert "An interval needs at least 5" in site.open("teach/first/class").enter("1 4 4").text


def test_ties_round_up(site):
    assert "28.8% 23/80" in site.open("teach/curse/class").enter("1 80 23").text
    assert "31.3% 5/16" in site.open("teach/curse/class?class=2").enter("1 16 5").text
    assert "2.13 17/8" in site.open("teach/back/class").enter("1 8 17").text
