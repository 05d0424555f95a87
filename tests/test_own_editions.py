"""An edition of one's own: its title, items and single spaces, and its way back into a file or a link."""

import re
import tomllib
from random import Random

import pytest
from pig import Pig

import oddsboard as ob
from driving import text_of
from editions import city_times
from oddsboard.city.screen.odds import explain
from oddsboard.cli import main
from oddsboard.odds.work import finish
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.shell import open_game, preview
from oddsboard_widgets.html import h, render
from screens import at_screen

FOUR = ["Mina", "Joon", "Ada", "Sol"]
SITE = "https://example.org/oddsboard/"
AWKWARD = '<b>"부산" {x}\\ \x7f\n'
CITY = {
    "title": {"en": "Busan", "ko": "부산"},
    "change_spaces": {9: {"name": AWKWARD, "price": 200}, 1: {"kind": "tax"}},
    "cards": [{"effect": "gain", "amount": 10}],
}
JUMANJI = {"title": "Moon <race>", "items": {6: "lamp"}, "change_spaces": {8: "r"}, "timer_seconds": 2.5}
OWN = [(ob.City, CITY), (ob.Jumanji, JUMANJI)]


def test_a_single_space_of_city_changes_and_keeps_what_is_left_out():
    usual, own = (ob.City(FOUR, edition=edition).view().edition.spaces for edition in ({}, CITY))
    assert (own[9].name.ko, own[9].costs, own[9].tolls) == (
        AWKWARD,
        (200, *usual[9].costs[1:]),
        usual[9].tolls,
    )
    assert (own[1].kind, own[1].name.en, own[1].costs) == ("tax", "Tax office", ())
    assert [n for n in range(32) if own[n] != usual[n]] == [1, 9]


def test_a_single_space_of_jumanji_changes_on_each_path_that_crosses_it():
    usual, own = (ob.Jumanji(FOUR, edition=edition).view().edition.spaces for edition in ({}, JUMANJI))
    assert {step: kind for step, kind in enumerate(own) if kind != usual[step]} == {8: "R", 20: "R"}


@pytest.mark.parametrize(
    ("kind", "edition", "problem"),
    [
        (
            ob.City,
            {"change_spaces": {32: {}}},
            "change_spaces: its keys must be numbers from 0 to 31, not '32'",
        ),
        (ob.City, {"change_spaces": {9: {"price": 15}}}, "change_spaces.9.price: every amount"),
        (ob.City, {"change_spaces": {10: {"kind": "land"}}}, "change_spaces.10.price: this key is missing"),
        (
            ob.City,
            {"change_spaces": {0: {"kind": "tax"}}},
            'change_spaces.0.kind: this corner must be "start"',
        ),
        (ob.City, {"change_spaces": [9]}, "change_spaces: must be a table"),
        (ob.City, {"currency": "{} and {}"}, "currency: must have at most 8 characters, and one"),
        (ob.City, {"title": 7}, "title: must be plain text"),
        (ob.Jumanji, {"change_spaces": {44: "J"}}, "numbers from 1 to 43"),
        (ob.Jumanji, {"change_spaces": {4: "X"}}, 'change_spaces.4: step 4 is "X"'),
        (ob.Jumanji, {"items": {"rope": "lamp"}}, "items: its keys must be numbers from 1 to 7, not 'rope'"),
    ],
)
def test_a_wrong_change_is_named(kind, edition, problem):
    with pytest.raises(ob.OddsboardError, match=problem):
        kind(FOUR, edition=edition)


def test_the_screen_and_the_log_use_the_title_and_the_items():
    edition = JUMANJI | {"doom_slots": 1, "cards": [{"number": 2, "item": 6}] * 2}
    game = ob.Jumanji(FOUR, edition=edition, dice="manual")
    game.play("Roll")
    game.play(1)
    user = at_screen(game)
    assert (
        "Moon <race>" in user.text
        and "Moon <race>" in repr(game)
        and "Mina needs the lamp!" in str(game.log())
    )
    assert "drum" not in user.text and 'href="#j-item-6"' not in user.markup
    assert "부산" in at_screen(ob.City(FOUR, edition=CITY), language="ko").text


@pytest.mark.parametrize(("kind", "edition"), OWN)
def test_an_edition_comes_back_from_a_file_a_link_and_a_save(tmp_path, kind, edition):
    variant = {"turf_war": True} if kind is ob.City else {"pathfinder": True}
    game = kind(FOUR, edition=edition, seed=1, **variant)
    game.save_edition(tmp_path / "mine.toml")
    assert tomllib.loads((tmp_path / "mine.toml").read_text("utf-8"))["title"] == edition["title"]
    twins = [
        kind(FOUR, edition=source, seed=1)
        for source in (tmp_path / "mine.toml", game.link(SITE, set_up=True))
    ]
    for twin in *twins, ob.load(game.link(SITE)):
        assert twin.link(SITE) == game.link(SITE)


def test_a_link_to_an_edition_opens_the_set_up_screen(capsys):
    link = ob.City(FOUR, edition=CITY, minutes=30).link(f" {SITE}#/city ", set_up=True)
    assert link.startswith(f"{SITE}#/edition/1/")
    answer = open_game.read_link(link.lower())
    assert answer["game"] == "city" and "minutes = 30" in answer["edition"]["text"]
    assert preview.choices("city", answer["edition"])["title"].say("ko") == "부산"
    assert main(["check", link]) == 0 and "minutes" in capsys.readouterr().out
    with pytest.raises(ob.OddsboardError, match="holds an edition"):
        ob.load(link)
    with pytest.raises(ob.OddsboardError, match="cut short"):
        open_game.read_link(link[:-20])


@pytest.mark.parametrize("site", ["example.org", "", None, "https://", "https://a b"])
def test_a_link_needs_the_address_of_a_site(site):
    with pytest.raises(ob.OddsboardError, match="address of the site"):
        ob.Jumanji(FOUR).link(site)


def printed(tmp_path, game, language="en"):
    game.save_printable(tmp_path / "game.html", language)
    return (tmp_path / "game.html").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_city_prints_every_piece_of_its_edition(tmp_path, language):
    game = ob.City(FOUR, edition=CITY | {"cash": 20_000})
    markup, edition = printed(tmp_path, game, language), game.view().edition
    rules, *sheets = map(text_of, markup.partition("<body>")[2].split('class="sheet"'))
    for thing in *edition.weapons, *edition.parts, *edition.spaces[2:9]:
        assert thing.name.say(language) in "".join(sheets)
    assert '&lt;b&gt;"부산" {x}' in markup and '<b>"부산' not in markup and "20,000" in rules
    notes = re.findall(r'class="note figure"[^>]*><[^>]*>\$([\d,]+)', markup)
    assert sum(int(note.replace(",", "")) for note in notes) > 2 * 6 * edition.cash
    assert not re.search("Undo|counted clock|되돌릴|차례 시계", rules)


def test_a_city_in_won_plays_and_prints_notes_of_its_own_size(tmp_path):
    edition = city_times(10_000, currency="₩", minutes=20)
    game = ob.City([ob.Bot("steady"), ob.Bot("random")] * 2, seed=1, edition=edition)
    assert game.result and max(game.view().cash) > 1_000_000
    notes = re.findall(r'class="note figure"[^>]*><[^>]*>₩([\d,]+)', printed(tmp_path, game))
    assert notes[0] == "100,000" and sum(int(note.replace(",", "")) for note in notes) > 12 * 5_000_000


def test_jumanji_prints_its_own_cards_and_a_board_of_its_own_size(tmp_path):
    cards = [{"number": number, "item": 6, "text": f"Card {number}."} for number in range(1, 21)]
    small = {"size": 5, "route": "ESES", "spaces": ".FJ", "items": {6: "lamp"}, "cards": cards}
    markup = printed(tmp_path, ob.Jumanji(FOUR, edition=small, no_joker=True))
    assert all(f"Card {number}." in markup for number in range(1, 21))
    assert markup.count("lamp (6 on the die)") == 20 and markup.count('class="tile"') == 1
    assert printed(tmp_path, ob.Jumanji(FOUR)).count('class="tile"') == 4


def test_a_game_of_ones_own_prints_its_board_and_rules(tmp_path):
    markup = printed(tmp_path, Pig(FOUR[:2], edition={"goal": 37}))
    assert markup.count('class="tile"') == 1 and "37" in text_of(
        markup.partition("<body>")[2].partition("sheet")[0]
    )


def test_the_balance_report_passes_the_built_in_editions_and_names_what_a_bad_one_misses():
    assert ob.balance(ob.Jumanji, games=2000).missed == []
    assert "all_lose" in ob.balance(ob.Jumanji, games=200, edition={"rolls": 30}).missed
    rich = ob.balance(ob.City, games=20, edition={"cash": 50_000}, minutes=45, clock="real")
    assert {"bankruptcy", "last_standing"} <= set(rich.missed)
    assert (rich.figures["bankruptcy"].count, rich.figures["minutes"], rich.figures["turns"].value) == (
        0,
        45,
        90,
    )
    assert re.search(r"Games with a bankruptcy +0% .*at least 80% +MISSED", repr(rich))


def test_the_balance_report_serves_a_game_of_ones_own_and_checks_its_arguments():
    assert list(ob.balance(Pig, 2, games=20, edition={"goal": 10}).figures) == ["turns", "seats"]
    with pytest.raises(ob.OddsboardError, match="seats: must be a whole number from 4 to 6"):
        ob.balance(ob.City, 2)


@pytest.mark.parametrize(("language", "amount"), [("en", "₩270"), ("ko", "270원")])
def test_a_currency_of_ones_own_leaves_no_dollar_anywhere(tmp_path, language, amount):
    game = ob.City(FOUR, seed=4, turf_war=True, edition={"currency": {"en": "₩", "ko": "{}원"}})
    user, rng, said = at_screen(game, language=language, speed="instant"), Random(4), [repr(game)]
    expert, names = ob.City.rules.bots["expert"], game.driver.setup.names
    while game.turn < 16:
        known = game.whole_state().seen_by(game.to_act)
        explanation = Explanation(known.copy(), names)
        finish(explain(explanation))
        hints = [expert.explain(known, action, names) for action in known.actions()]
        figures = [h("p", fact.label, fact.figure, fact.why()) for fact in explanation.facts]
        said += [user.markup, render(h("p", hints, explanation.stakes, figures), language)]
        game.play(rng.choice(game.actions()))
    game.play("EndNow")
    said += [user.markup, *(render(h("p", line.text), language) for line in user.page.playback.log)]
    text = "".join([*said, printed(tmp_path, game, language)])
    assert amount in text and not re.findall(r".{20}(?:\$|달러|[Dd]ollar|\d원[를가는]).{9}", text)
