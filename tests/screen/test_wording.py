"""What the screens say is plain and whole, and asks nothing of a computer player."""

import pytest

import oddsboard as ob
from oddsboard.city.moves import Upgrade
from screens import at_screen

ONE_CARD = {"doom_slots": 1, "cards": [{"number": 2, "item": 6}] * 2}
FOUR = ["Mina", "Joon", "Ada", "Sol"]


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("no_joker", "language", "words"),
    [
        (
            False,
            "en",
            "7 throws for Joon: does the drum or the hourglass show? On a plain die, that is 6 or 8.",
        ),
        (False, "ko", "북이나 모래시계가 나왔나요? 숫자 주사위로는 6 또는 8이에요."),
        (True, "en", "does the drum show? On a plain die, that is 6."),
    ],
)
def test_a_search_with_real_dice_names_each_face_that_counts(no_joker, language, words):
    game = ob.Jumanji(FOUR[:2], edition=ONE_CARD, dice="manual", no_joker=no_joker)
    assert words in at_screen(played(game, "Roll", 1), language=language).text


def test_only_people_are_called_to_search():
    seats = [ob.Bot(name="Ava"), "Mina", ob.Bot(name="Bo")]
    games = (ob.Jumanji(seats, edition=ONE_CARD, search="timed", seed=seed) for seed in range(20))
    game = next(game for game in games if game.view().searchers == (1, 2))
    text = at_screen(game).text
    assert "Mina: find the drum!" in text and "Bo: find" not in text


def city(*moves, **position):
    return played(ob.City(FOUR, seed=1, dice="manual").arrange(**position), *moves)


def test_a_duels_stakes_say_who_pays_what():
    user = at_screen(city("Roll", (4, 5), lands=[(9, 1, 2)]))
    assert "Pay $110 Duel $220 if you lose" in user.text


def test_each_ledger_row_about_a_land_names_it():
    toll, buying, from_start = ["Roll", (4, 5), "Pay"], ["Roll", (3, 4), "Buy"], ["Roll", (1, 2), Upgrade(11)]
    game = city(*toll, *buying, *from_start, lands=[(9, 1, 2), (11, 2, 1)], places=[0, 0, 29, 0])
    text = at_screen(game).click("Ledger").text.partition("the latest first")[2]
    rows = [text.index(reason) for reason in ("upgrade, Harlem", "salary", "land, Astoria", "toll, Inwood")]
    assert rows == sorted(rows)


def test_the_ranking_shows_what_wealth_is_made_of():
    user = at_screen(city("EndNow", lands=[(9, 1, 2)], cash=[500, 420, 0, 10]))
    assert "cash $420 + tolls $110" in user.text and "$530" in user.text


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_refused_undo_names_the_choice_as_set_up_does(language):
    with pytest.raises(ob.IllegalAction) as refusal:
        city("Roll", (4, 6)).undo()
    label = next(choice.label for choice in ob.City.spec.part("box").choices if choice.name == "undo_secrets")
    assert label.say(language) in refusal.value.say(language) and "_" not in refusal.value.say(language)
