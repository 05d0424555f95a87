"""What a player reads at the moment of choice: each figure is right, and each button says what it does."""

import re
from fractions import Fraction

import pytest

import oddsboard as ob
from driving import text_of
from editions import city_times
from oddsboard.jumanji.odds import ODDS
from oddsboard.jumanji.screen import drama
from oddsboard.odds.review.luck import Luck
from oddsboard.odds.work import finish
from oddsboard_widgets.figures import nearest, percent
from screens import at_screen, moves_on_offer, play

PEOPLE, BOTS = ["Mina", "Joon", "Ada", "Sky"], [ob.Bot()] * 3
ARMED = {"hands": [[2, 12, 29], [4, 15], [0], [1]], "lands": [(9, 1, 2), (2, 0, 1)]}


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def city(*moves, seats=("Mina", *BOTS), edition=None, **position):
    return after(ob.City(seats, seed=1, dice="manual", edition=edition).arrange(**ARMED | position), *moves)


def pathfinder(dice, spaces="." * 43, **position):
    game = ob.Jumanji(PEOPLE[:2], dice="manual", pathfinder=True, edition={"spaces": spaces})
    return after(game.arrange(**position), "Roll", *dice)


def working_until(user, pattern):
    """Let the page work until it says this. Sharpening every figure to the end would take far longer."""
    while not re.search(pattern, user.text):
        assert user.page.working("odds now") or user.page.working("odds wins"), user.text
        for _ in range(20):
            user.page.receive("slice")
    return user


def why(game, fact):
    user = working_until(at_screen(game, odds=True), fact)
    return user.click(re.compile(f"^{fact}")).find("dialog").text


def meters(user):
    """The last reading of the meter in each frame that has one."""
    return [found[-1] for frame in user.whole_frames if (found := re.findall("</i><b>(.*?)</b>", frame))]


def numbers(text):
    return [Fraction(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


# Jumanji's search


@pytest.mark.parametrize(("space", "searchers"), [(".", 3), ("J", 4)])
@pytest.mark.parametrize("search", ["counted", "timed"])
def test_a_search_has_its_true_chance_from_the_moment_that_its_card_is_drawn(space, searchers, search):
    game = ob.Jumanji(PEOPLE, seed=1, search=search, edition={"spaces": space * 43})
    user = at_screen(game, odds=True).click("Roll")
    assert meters(user)[0] == percent((1 - Fraction(3, 4) ** 7) ** searchers, 0)


def test_a_quick_find_against_the_sand_is_no_escape_and_a_throw_not_made_cannot_find():
    known = ob.Jumanji(PEOPLE).whole_state()
    assert drama.search_chances(known, [1], [1]) == [1 - Fraction(3, 4) ** 7, 1]
    assert drama.search_chances(known, [0], [1]) == [Fraction(1, 4), 0]


@pytest.mark.parametrize(("made", "read"), [(0, (0, 0)), (2, (0, 2)), (3, (1, 3)), (7, (1, 3))])
def test_luck_against_the_sand_goes_by_the_throws_that_were_made(made, read):
    game = ob.Jumanji([ob.Bot(), "Mina"], search="timed", edition={"spaces": "J" * 43}).at(0)
    for move in "Roll", 1, 0, 0, 3, f"throws 7,{made}":
        game.driver.match.play(move)
    game.driver.changed(0)
    luck = Luck(ODDS.gauges, 2)
    finish(luck.reading(game.feed(None), len(game.history)))
    computer, mina = luck.readings[1]
    assert (mina.total, mina.count, mina.expected) == (*read, pytest.approx(read[1] / 4))
    assert (computer.total, computer.count, computer.expected) == (0, 1, pytest.approx(1 - 0.75**7))


# Buttons


def test_a_die_says_whether_it_wins_or_frees_the_pawn():
    dice = moves_on_offer(at_screen(pathfinder((3, 5), positions=[41, 0])))
    assert [button.name for button in dice.values()] == [
        "Keep the 3 Into the centre: you win!",
        "Keep the 5 You stay: Blank",
    ]
    dice = moves_on_offer(at_screen(pathfinder((5, 6), "F" * 43, positions=[41, 0], blocked=0)))
    assert [button.name for button in dice.values()] == [
        "Keep the 5 You stay: 5 or 8, still blocked",
        "Keep the 6 You stay: 5 or 8, free of the rhino",
    ]


CHOICES = {
    "die": lambda: pathfinder((3, 5)),
    "rhino": lambda: after(ob.Jumanji(PEOPLE, dice="manual"), "Roll", 4),
    "buy": lambda: city("Roll", (3, 3)),
    "upgrade": lambda: city("Roll", (1, 1)),
    "toll": lambda: city("Roll", (4, 5)),
    "lay": lambda: city("Roll", (4, 5), "Duel"),
    "part": lambda: city("Roll", (4, 5), places=[7, 0, 0, 0]),
    "flight": lambda: city(places=[24, 0, 0, 0]),
}


@pytest.mark.parametrize("kind", CHOICES)
def test_every_choice_has_one_chance_and_few_words(kind):
    game = CHOICES[kind]()
    user = working_until(at_screen(game, odds=True), r"wins [≈<>]\d+%")
    offered = moves_on_offer(user)
    for _ in user.page.stage.targets:
        offered |= moves_on_offer(user.click("Next space"))
    assert len(offered) == len(game.actions()) > 1
    for button in offered.values():
        assert re.fullmatch(r"[^%]+ wins [≈<>]\d+%", button.name)
        assert len(button.name.split()) <= 13


def test_a_choice_that_ends_one_s_game_has_its_exact_chance():
    user = working_until(at_screen(pathfinder((3, 5), positions=[41, 0]), odds=True), r"wins \S+%")
    assert moves_on_offer(user)["KeepDie 3"].name.endswith("wins 100%")
    ruined = city("Roll", (4, 5), cash=[10, 500, 500, 500], lands=[(9, 1, 2)])
    user = working_until(at_screen(ruined, odds=True), r"wins \S+%")
    assert moves_on_offer(user)["Pay"].name.endswith("bankrupt wins 0%")
    assert repr(ruined.odds(seat=0).choices["Pay"]) == "0% (exact)"


def test_a_ride_says_what_awaits_at_its_end():
    user, rides = at_screen(city("Roll", (6, 6))), {}
    for _ in user.page.stage.targets:
        rides |= moves_on_offer(user.click("Next space"))
    assert rides["Drive 8"].name.endswith("you are locked up")
    assert rides["Drive 9"].name.endswith("toll $110")


def test_the_focus_never_rests_on_a_payment_that_bankrupts():
    for cash, rests in (500, "Pay"), (10, "Duel"):
        game = city("Roll", (4, 5), cash=[cash, 500, 500, 500], lands=[(9, 1, 2)])
        offered = moves_on_offer(at_screen(game))
        assert next(move for move, button in offered.items() if button.get("data_autofocus")) == rests


def test_no_tip_stays_under_an_ending():
    game = ob.Jumanji(PEOPLE, seed=1, edition={"spaces": "J" * 43, "rolls": 1}).arrange(doom=9)
    user = at_screen(game).send("guide", True).click("Roll")
    assert any('class="tip"' in frame for frame in user.whole_frames)
    assert "Doomsday" in user.text
    assert not user.all("note")


# City's figures


def test_each_figure_of_a_duel_says_whose_weapons_it_rests_on():
    user = at_screen(city("Roll", (4, 5), seats=PEOPLE), odds=True)
    working_until(user, r"Mina wins a duel: ≈\d+% Chances use nobody's secret cards")
    assert "Mina wins the duel (both hands unseen)" in user.text
    user.click("Show Mina's weapons").click(re.compile("^I am Mina"))
    working_until(user, r"Mina wins a duel: \d+% Chances use what Mina knows")
    assert "Mina wins the duel (Mina's hand seen)" in user.text
    play(user, "Duel")
    assert "Mina wins the duel both hands unseen ≈" in text_of(user.whole_frames[0])


def test_the_reason_for_a_duel_s_chance_compares_the_ways_to_lay():
    game = city("Roll", (4, 5), "Duel")
    user = working_until(at_screen(game, odds=True), "most visited land")
    said = user.click(re.compile("^Mina wins the duel")).find("dialog").text
    best = percent(game.odds(0, samples=1).exact["duel"]["win"])
    assert re.search(f"by what is laid Weapons Chance Baseball bat and Tommy gun [^%]*{best} Razor", said)


@pytest.mark.parametrize("seats", [PEOPLE, ["Mina", *BOTS]], ids=["sampled", "exact"])
@pytest.mark.parametrize("factor", [1, 10_000])
def test_a_pupil_can_redo_the_average_cost_of_a_duel_with_its_ties(seats, factor):
    game = city("Roll", (4, 5), seats=seats, edition=city_times(factor), hands=[[2, 12], [4, 15], [0], [1]])
    said = why(game, "A duel's average cost")
    written = re.search(r"\((\d[^()]*×[^()]*)\) ÷ (\S+) [=≈] (\S+)", said)
    wins, free, ties, toll, losses, double, duels, average = numbers(written[0])
    assert (free, toll, double, wins + ties + losses) == (0, 110 * factor, 220 * factor, duels)
    assert nearest((ties * toll + losses * double) / duels) == average
    assert said.startswith(f"A duel's average cost {written[3]} ")


def test_a_pupil_can_redo_when_a_deal_in_land_is_earned_back():
    game = city("Roll", (3, 3), turns=172)
    said = why(game, "This deal")
    rise, price, loss = numbers(re.search(r"\S+ − \S+ = \S+", said)[0])
    *factors, income = numbers(re.search(r"\S+ × \S+ × \S+ ≈ \S+", said)[0])
    assert (price - rise, nearest(factors[0] * factors[1] * factors[2])) == (loss, income)
    rounds = nearest(100 * loss / income)
    assert (
        f"earned back in ≈{rounds} rounds only 2 rounds left"
        in working_until(at_screen(game, odds=True), "earned back").text
    )
