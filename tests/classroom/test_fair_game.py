"""Design a fair game: its figures against icepool, and the project as a pupil takes it."""

import json
import re
from collections import Counter
from fractions import Fraction as F
from pathlib import Path
from random import Random

import icepool
import pytest

from driving import text_of
from oddsboard import OddsboardError
from oddsboard.classroom.design import drawing
from oddsboard.classroom.design.devices import Device
from oddsboard.classroom.design.game import A, B, DesignedGame, chance_to_win, mean_points
from oddsboard_widgets.html import h, render

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/classroom/design-1.json").read_text("utf-8"))


def random_device(rng, kinds):
    """A device, and the same as a die of icepool whose outcomes count from 0."""
    kind, count = rng.choice(kinds), rng.randint(1, 3)
    if kind == "coins":
        die = sum(2**n * icepool.Die([0, 1]) for n in range(count))
        return Device.read(kind, str(count)), die
    if kind == "spinner":
        sizes = [rng.randint(1, 12) for _ in range(rng.randint(2, 8))]
        return Device.read(kind, " ".join(map(str, sizes))), icepool.Die(dict(enumerate(sizes)))
    faces = rng.randint(2, 12) if kind == "die" else 1
    return Device.read(kind, str(faces)), icepool.d(faces) - 1


@pytest.mark.parametrize("seed", range(40))
def test_every_figure_agrees_with_icepool(seed):
    rng, kinds = Random(seed), ["die", "coins", "spinner"]
    (across, first), (down, second) = random_device(rng, kinds), random_device(rng, [*kinds, "none"])
    prizes = (3, -2, *(rng.choice((-12, -1, 0, 1, 5)) for _ in range(len(first) * len(second) - 2)))
    game = DesignedGame.from_code(DesignedGame(across, down, prizes).code)
    prize = icepool.map(lambda x, y: prizes[y * len(first) + x], first, second)
    shown = text_of(render(h("div", drawing.working(game)), "en"))
    sums = re.findall(r"((?:\d+ × \d+/\d+(?: \+ )?)+) = ([\d/]+)", shown)
    for player, (terms, total) in zip((A, B), sums, strict=True):
        points = icepool.highest(prize * player, 0)
        assert chance_to_win(game.exact, player) == (points > 0).probability(True)
        assert mean_points(game.exact, player) == points.mean() == F(total)
        assert sum(int(n) * F(p) for n, p in re.findall(r"(\d+) × (\S+)", terms)) == points.mean()
    assert game.favours == (prize.mean() > 0) - (prize.mean() < 0)


@pytest.mark.parametrize(
    ("rule", "chance"), [("sum", F(1, 2)), ("product", F(3, 4)), ("higher", F(15, 36)), ("near", F(24, 36))]
)
def test_the_well_known_games_have_their_well_known_chances(rule, chance):
    die = Device.read("die", "6")
    assert chance_to_win(DesignedGame.blank(die, die).by_rule(rule).exact, A) == chance


def test_simulated_rounds_follow_the_sizes_of_the_sectors():
    game = DesignedGame.blank(Device.read("spinner", "1 2 5"), Device.read("spinner", "3:1"))
    seen = Counter(game.throw(Random(1), 32_000))
    assert [round(seen[cell] / 1000) for cell in range(6)] == [3, 6, 15, 1, 2, 5]


def tried_out(tab, prediction="It is fair"):
    tab.click("Next: Predict").click(prediction).click("Play a round").click("+10,000 rounds")
    return tab.click("Next: Work it out")


def mended(site):
    tab = tried_out(site.open("design").click("A wins if the product is even"))
    assert "not fair: A expects 1/2 = 0.50 points a round more" in tab.text
    tab.click("Mend the game").click("B").fill("Points", 3, "combobox")
    for x, y in ((x, y) for x in (1, 3, 5) for y in (1, 3, 5)):
        tab.click(f"{x} and {y}: 1 point for B")
    return tried_out(tab)


def test_a_game_is_mended_until_it_is_fair_and_the_report_tells_the_story(site):
    tab = mended(site)
    assert "The game is fair: each player expects 3/4" in tab.text
    tab.click("Next: Report").fill("Your game's name", "<b>홀짝 1/2").fill(
        re.compile("What did"), "Three\npoints"
    )
    report = site.open(next(link for link in tab.links if link.endswith("report")))
    assert "<b>홀" not in report.markup
    for said in (
        "<b>홀짝 1/2",
        "Three points",
        "Name",
        "3/4 : 1/4 It favours A",
        "3/4 : 3/4 It is fair",
        "10,001",
    ):
        assert said in report.text


def test_the_answer_comes_last_and_a_change_starts_the_test_again(site):
    tab = site.open("design")
    assert tab.click("Next: Predict").page.project.step == "design"
    tab.click("A wins if across is higher").click("Next: Predict").send("step", "exact")
    assert tab.page.project.step == "predict"
    tab.click("It favours B").send("predict", 1).send("step", "exact").click("+100 rounds")
    assert (tab.page.project.step, tab.page.project.now.prediction) == ("play", B)
    assert "Exact" not in tab.text
    with pytest.raises(OddsboardError, match="no finished game"):
        site.open("design/report")
    tab.click("Design").click("Paint row 1")
    assert (tab.page.project.now.rounds, tab.page.project.now.prediction, "Version 2" in tab.text) == (
        0,
        None,
        True,
    )
    assert tab.click("Undo").page.project.now.rounds == 100


def test_a_second_tap_changes_nothing_and_another_device_keeps_the_paint(site):
    tab = site.open("design")
    cell = tab.find("button", "2 and 1: no points")
    tab.click(cell).click(cell).fill("Down", "none", "combobox").fill("Across", "coins", "combobox")
    assert tab.click("B").click("Paint the rest").page.game.prizes == (-1, 1)
    assert site.reload().find("button", "T: 1 point for A")


@pytest.mark.parametrize(
    ("kind", "typed", "limit"),
    [
        ("die", "1000000", "2 to 12 faces"),
        ("die", "1", "2 to 12 faces"),
        ("die", "6.5", "2 to 12 faces"),
        ("coins", "64", "1 to 3 coins"),
        ("spinner", "1 " * 9, "2 to 8 sectors"),
        ("spinner", "0 1", "from 1 to 12"),
    ],
)
def test_an_absurd_size_is_refused_with_the_limit(site, kind, typed, limit):
    tab = site.open("design").fill("Across", kind, "combobox").click("Paint row 1")
    before = tab.page.game
    assert limit in tab.fill(re.compile("Across: "), typed).text
    assert tab.page.game == before
    with pytest.raises(OddsboardError, match=limit):
        site.open(f"design/1/t/{kind[0]}{typed.replace(' ', '.')}-n-mm")


def test_a_friend_opens_the_link_without_the_answer_and_keeps_their_own_game(site, other_site):
    tab = mended(site).click("Next: Report").fill("Your game's name", "Odd Ones 홀수")
    route = tab.find("textbox", "The link").get("value").partition("#/")[2]
    own = other_site.open("design").click("Paint row 2").page.game
    friend = other_site.open(route.upper())
    assert (friend.page.game, friend.page.project.step) == (tab.page.game, "predict")
    assert "Odd Ones 홀수" in friend.text
    assert "3/4" not in friend.text
    assert other_site.open("design").page.game == own
    for length in range(len("design/1"), len(route)):
        with pytest.raises(OddsboardError):
            other_site.open(route[:length])
    with pytest.raises(OddsboardError, match="newer"):
        other_site.open(route.replace("design/1", "design/2"))


def test_the_report_keeps_the_first_version_and_the_latest(site):
    tab = site.open("design").click("A wins if the sum is even")
    for points in range(2, 10):
        tried_out(tab).click("Design").fill("Points", points, "combobox").click("Paint row 1")
    project = site.reload().page.project
    assert [version.number for version in (*project.earlier, project.now)] == [1, 5, 6, 7, 8, 9]


def test_a_released_link_and_stored_project_open(site):
    assert site.open(FIXTURE["link"]).page.game.prizes == (2, -1, 0, -1, 0, 12)
    site.kept = dict(FIXTURE["storage"])
    assert "3/4 : 3/4 It is fair" in site.open("design/report").text
    site.kept = {key: text.replace("d6-", "d99-") for key, text in site.kept.items()}
    assert "set aside" in site.open("design").text


def test_a_pupils_words_stay_as_typed_and_are_kept_at_each_key(site):
    typed = "6² = 36\n1½  ㅋㅋ"
    tab = mended(site).click("Next: Report").fill(re.compile("What did"), typed)
    assert tab.find("textbox", re.compile("What did")).get("data_live")
    assert typed not in tab.markup, "an echo would undo the keys that came after"
    assert typed in site.reload().markup
    assert typed in site.open("design/report").markup
