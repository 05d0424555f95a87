"""What a set-up screen, a file and a stored entry become."""

import base64
import json
from pathlib import Path

import pytest

import oddsboard as ob
from driving import User
from oddsboard.shell import open_game, preview
from oddsboard.shell.app import App
from oddsboard.shell.saved_game import SavedGame
from saving import text_of_save

FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
SITE = "https://example.org/"
SEATS = [{"name": '<b>&"쥬', "bot": None}, {"name": "", "bot": "steady"}]
EDITION = 'format = 1\ngame = "jumanji"\nrolls = 3\njoker = false\n'


def upload(text, name="mine.toml", encoding="utf-8"):
    return {"name": name, "data": base64.b64encode(text.encode(encoding)).decode()}


def set_up(choices, edition=None, game="jumanji", seats=SEATS):
    return SavedGame.from_entry(
        open_game.set_up(game, seats, choices, edition, guided=True, linked=False)["entry"]
    )


def game_in(saved):
    return saved.match.spec.game.driven_by(saved.driver)


def test_the_choices_of_a_set_up_screen_reach_the_game():
    saved = set_up({"search": "timed", "half_doom": True, "no_joker": False})
    game = game_in(saved)
    assert (game.names, game.search, game.half_doom, game.no_joker) == (
        ['<b>&"쥬', "Computer 2"],
        "timed",
        True,
        False,
    )
    assert saved.guided
    assert saved.entry()["players"].say("ko") == '<b>&"쥬, 컴퓨터 2'
    assert game_in(set_up({})).seed != game.seed


def test_a_choice_left_alone_does_not_overrule_an_edition_file():
    edition = set_up(
        {"half_doom": True, "no_joker": False}, upload(EDITION, encoding="utf-16")
    ).match.setup.edition
    assert (edition.rolls, edition.joker, edition.doom_start) == (3, False, 5)
    short = upload('format = 1\ngame = "city"\nminutes = 7')
    assert set_up({"quick": False}, short, "city", SEATS * 2).match.setup.edition.minutes == 7
    assert set_up({"quick": True}, short, "city", SEATS * 2).match.setup.edition.minutes == 20


def test_a_file_is_known_by_its_content():
    game = ob.Jumanji(["Mina", "Joon"], seed=2**100)
    assert open_game.read_file(upload(text_of_save(game), "a.toml"))["entry"]["save"] == text_of_save(game)
    assert open_game.read_file(upload(EDITION, "a.json"))["game"] == "jumanji"


def test_a_real_clock_travels_in_a_link_and_in_a_file():
    saved = set_up({"clock": "real", "quick": True}, None, "city", SEATS * 2)
    saved.driver.run_clock(88)
    assert open_game.read_link(f"#/{saved.route()}")["entry"]["seconds"] == 88
    file = upload((FIXTURES / "city-real-clock-save-1.json").read_text("utf-8"))
    assert SavedGame.from_entry(open_game.read_file(file)["entry"]).driver.clock.seconds == 88
    with pytest.raises(ob.OddsboardError, match="seconds: must be a number"):
        open_game.read_file(upload(saved.entry()["save"].replace("{", '{"seconds": -1,', 1)))


@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_the_sample_file_is_the_table_s_edition_with_every_key(game):
    table = open_game.chosen_table(game, {}, upload(f'format = 1\ngame = "{game}"\ntitle = "Mine"'))
    text = preview.sample(table, "ko")["text"]
    assert "\ncards = [" in text
    assert open_game.chosen_table(game, {}, upload(text)).keys == table.keys


def test_a_friend_s_game_of_an_edition_keeps_its_title_and_can_be_printed_and_set_up_again():
    entry = open_game.read_link(ob.Jumanji(["A", "B"], edition={"title": "Moon race"}).link(SITE))["entry"]
    app, sent = App(), {}
    app.bridge.send = lambda name, **news: sent.update({name: news})
    assert str(entry["title"]) == str(app.show_game(1, entry, None, replay=False)["title"]) == "Moon race"
    for use in "Print and play", "New game with these rules":
        User(app.page).click("Menu").click("Rules").click(use)
    assert "Moon race: board" in sent["file"]["file"]["text"]
    edition = open_game.read_link(sent["go"]["route"])["edition"]
    assert str(preview.choices("jumanji", edition)["title"]) == "Moon race"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EDITION + "rols = 2", 'Did you mean "rolls"'),
        ("rolls = 2", "format"),
        ("Dear Mina", "not an Oddsboard save"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(text, cause):
    with pytest.raises(ob.OddsboardError, match=f"^odd.txt: .*{cause}"):
        open_game.read_file(upload(text, "odd.txt"))


def test_steady_stands_in_for_a_user_s_own_bot_and_the_save_still_asks_for_it():
    game = ob.Jumanji(["Mina", ob.Bot(lambda view, actions: actions[0], name="Mine")], seed=1)
    saved = SavedGame.from_entry(open_game.read_file(upload(text_of_save(game)))["entry"])
    assert '"steady" computer plays for Mine' in str(saved.note())
    game = game_in(saved)
    while not game.result:
        game.play(game.actions()[0]) if game.driver.match.waiting else game.resume()
    assert json.loads(saved.entry()["save"])["seats"][1] == {"name": "Mine", "bot": "own"}
    assert set_up({}).note() is None


def test_playing_again_keeps_the_table_and_changes_the_dice():
    first = set_up({"no_joker": True})
    first.driver.play("Roll")
    second = first.again()
    game = game_in(second)
    assert (game.names, game.no_joker, game.history) == (game_in(first).names, True, ())
    assert game.seed != game_in(first).seed
    assert not second.guided


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 2}, "newer version"), ({"seat": 1}, "seat"), ({"save": "{"}, "cut short")],
)
def test_a_damaged_entry_is_refused(change, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        SavedGame.from_entry(set_up({}).entry() | change)
