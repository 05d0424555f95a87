"""The rulebook and the set-up choices state the amounts and rules of the table at hand."""

import re
from dataclasses import fields

import pytest

import oddsboard as ob
from oddsboard.city.box import BOX as CITY
from oddsboard.jumanji.box import BOX as JUMANJI
from oddsboard_widgets.html import render

BOXES = {ob.City: CITY, ob.Jumanji: JUMANJI}


def rulebook(kind, language="en", **table):
    """Each rule's words, by its number."""
    game = kind(["A"] * 4, **table)
    options = {name: getattr(game, name) for name in kind.rules.options}
    markup = render(BOXES[kind].rulebook(game.view().edition, options), language)
    rules = re.findall(r'<span class="tag">(\w+)</span><div>(.*?)</div>', markup)
    return {number: re.sub("<.*?>", " ", words) for number, words in rules}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(("kind", "letter", "last"), [(ob.City, "C", 27), (ob.Jumanji, "J", 17)])
def test_every_rule_is_there_with_no_blank_left(kind, letter, last, language):
    rules = rulebook(kind, language)
    assert list(rules) == [f"{letter}{number}" for number in range(1, last + 1)]
    assert not re.search("[{}]", "".join(rules.values()))


CHANGES = [
    (ob.City, "cash", 1230, "C1", "$1,230", "1,230달러"),
    (ob.City, "salary", 70, "C4", "$70", "70달러"),
    (ob.City, "land_prices", 200, "C5", "from $160", "160달러부터"),
    (ob.City, "duel_limit", 2, "C7", "2 at most", "많아야 2장"),
    (ob.City, "duel_penalty", 4, "C11", "4 times the toll", "4배"),
    (ob.City, "duel_penalty", 1, "C11", "lose, you owe the usual", "지면 보통"),
    (ob.City, "hand_limit", 5, "C12", "4 strongest", "강한 4장"),
    (ob.City, "land_pays_fines", True, "C13", "hand over a land", "땅을 넘기고"),
    (ob.City, "prison_turns", 1, "C16", "for 1 turn.", "1차례"),
    (ob.City, "hand_limit", 4, "C19", "hold 4", "4장"),
    (ob.City, "wanted_turns", 7, "C20", "next 7 turns", "7차례"),
    (ob.City, "bounty", 310, "C20", "catcher $310", "쪽에게 310달러"),
    (ob.City, "fine", 420, "C20", "bank $420", "은행에 420달러"),
    (ob.City, "tax", 90, "C22", "$90", "90달러"),
    (ob.City, "bullets", 5, "C23", "5 bullets", "5발"),
    (ob.City, "bullets", 1, "C24", "1 bullet ", "1발"),
    (ob.City, "minutes", 30, "C26", "After 30 minutes", "30분"),
    (ob.City, "seconds_per_turn", 60, "C26", "turn 90", "90번째"),
    (ob.City, "dealt_lands", 2, "C27", "dealt 2 lands", "땅 2곳"),
    (ob.City, "dealt_weapons", 9, "C27", "dealt 2 weapons", "무기 2장"),
    (ob.City, "bullets_loaded", 1, "C27", "with 1 bullet.", "총알 1발"),
    (ob.Jumanji, "pathfinder", True, "J17", "On at this table", "판에서 써요"),
    (ob.Jumanji, "joker", False, "J2", "counts for nothing", "치지 않아요"),
    (ob.Jumanji, "joker", False, "J9", "shows the item.", "아이템이 나올"),
    (ob.Jumanji, "joker", False, "J16", "On at this table", "판에서 써요"),
    (ob.Jumanji, "rolls", 4, "J9", "4 throws", "4번"),
    (ob.Jumanji, "timer_seconds", 2.5, "J9", "2.5 s", "2.5초"),
    (ob.Jumanji, "doom_slots", 6, "J14", "6 slots", "6개"),
    (ob.Jumanji, "doom_start", 3, "J15", "3 cards", "3장"),
]


@pytest.mark.parametrize(("kind", "key", "value", "rule", "english", "korean"), CHANGES)
def test_a_rule_follows_the_edition(kind, key, value, rule, english, korean):
    options = {"search": "timed"} if kind is ob.Jumanji else {}
    for language, words in ("en", english), ("ko", korean):
        assert words in rulebook(kind, language, edition={key: value}, **options)[rule]
        assert words not in rulebook(kind, language, **options)[rule]


@pytest.mark.parametrize("kind", BOXES)
def test_no_amount_of_an_edition_is_left_out(kind):
    edition = kind(["A"] * 4).view().edition
    amounts = {
        field.name for field in fields(edition) if isinstance(getattr(edition, field.name), int | float)
    }
    drawn_or_counted = {"size", "knives"}
    assert amounts - drawn_or_counted == {key for game, key, *_ in CHANGES if game is kind}


def test_the_short_game_has_its_own_time_and_prices():
    rules = rulebook(ob.City, quick=True)
    assert "After 20 minutes" in rules["C26"] and "turn 40" in rules["C26"]
    assert "from $40" in rules["C5"] and "50 % of their usual price" in rules["C5"]


def test_a_board_of_ones_own_is_measured():
    cards = [{"number": number, "item": 1} for number in (2, 9)]
    edition = {"size": 5, "route": "EESS", "spaces": ".FJ", "doom_slots": 1, "cards": cards}
    rules = rulebook(ob.Jumanji, edition=edition)
    assert "in 4 steps" in rules["J1"]
    assert "2 adventure cards" in rules["J3"] and "from 2 to 9" in rules["J3"]


@pytest.mark.parametrize(
    ("kind", "options", "rule", "words"),
    [
        (ob.City, {"clock": "real"}, "C26", "has the real clock"),
        (ob.City, {"undo_secrets": True}, "C2", "Undo may take back"),
        (ob.City, {"dice": "manual"}, "C3", "real six-sided dice"),
        (ob.Jumanji, {"search": "timed"}, "J9", "The sand runs for 8 s"),
        (ob.Jumanji, {"dice": "manual"}, "J2", "6 for the drum and 7 for the key. The hourglass is 8."),
    ],
)
def test_a_rule_follows_the_way_of_playing(kind, options, rule, words):
    assert words in rulebook(kind, **options)[rule]
    assert words not in rulebook(kind)[rule]


def test_the_choices_speak_of_the_edition():
    edition = ob.City(["A"] * 4, minutes=30, land_pays_fines=True).view().edition
    choices = {choice.name: choice for choice in CITY.choices_with(edition)}
    assert "30 minutes" in choices["quick"].help[False].say("en")
    assert [name for name, choice in choices.items() if choice.set_by(edition)] == ["land_pays_fines"]
