"""C27, Turf war: lands and weapons are dealt and the Panzers start loaded, in every way of playing."""

import pickle
from collections import Counter

import pytest

import oddsboard as ob
from oddsboard.city.moves import Fire, LandDealt, WeaponDrawn
from oddsboard.city.odds import moving
from oddsboard.city.state import HIDDEN
from oddsboard.environments import env
from oddsboard.odds.work import finish
from oddsboard.shell import open_game
from oddsboard.shell.saved_game import SavedGame
from screens import at_screen, moves_on_offer

SEATS = ["Mina", "Joon", "Ada", "Sol"]


def holdings(game):
    view = game.view()
    return [len(view.lands(seat)) for seat in range(len(game.names))], [len(hand) for hand in view.hands]


def test_c27_is_off_unless_it_is_asked_for():
    for game in ob.City(SEATS), ob.City(SEATS, quick=True):
        assert not game.turf_war
        assert holdings(game) == ([0] * 4, [1] * 4) and not any(game.view().bullets)


def test_c27_the_preset_deals_for_free_and_loads_the_panzers():
    game = ob.City(SEATS, seed=1, turf_war=True)
    view = game.view()
    assert (game.turf_war, game.quick, game.minutes, game.turn, game.to_act) == (True, False, 20, 1, 0)
    assert holdings(game) == ([4] * 4, [2] * 4)
    assert view.cash == [view.edition.cash] * 4 and set(view.levels) == {0, 1}
    assert [view.bullets[space] for space in view.edition.where("panzer")] == [3] * len(
        view.edition.where("panzer")
    )
    assert sum(isinstance(event, LandDealt) for step in game.history for event in step.events) == 16


def test_c27_every_free_land_is_as_likely_as_another():
    game = ob.City(SEATS, seed=1, turf_war=True)
    chances = game.at(5).whole_state().chance()
    free = [space for space in game.view().edition.where("land") if game.at(5).view().owners[space] is None]
    assert list(chances) == free and len(set(chances.values())) == 1


@pytest.mark.parametrize(
    ("seats", "edition", "lands", "cards"),
    [
        (6, {"dealt_lands": 4}, 3, 1),
        (5, {"dealt_lands": 48, "dealt_weapons": 9}, 3, 3),
        (4, {"dealt_weapons": 1, "hand_limit": 1}, 0, 1),
        (4, {"dealt_weapons": 2, "weapons": [{"name": "Bat", "damage": 3}] * 7}, 0, 2),
    ],
)
def test_c27_shares_are_equal_and_within_what_there_is(seats, edition, lands, cards):
    assert holdings(ob.City(["A"] * seats, seed=1, edition=edition)) == ([lands] * seats, [cards] * seats)


def test_c27_the_first_to_reach_a_panzer_fires_it():
    game = ob.City(SEATS, seed=1, turf_war=True, dice="manual").arrange(places=[9, 0, 0, 0])
    game.play("Roll")
    game.play((1, 2))
    assert {type(action) for action in game.actions()} == {Fire}


def test_c27_dealt_weapons_are_secret():
    game = ob.City(SEATS, seed=1, turf_war=True)
    assert game.view(1).hands[0] == (HIDDEN, HIDDEN) and HIDDEN not in game.view(0).hands[0]
    dealt = [
        (step.move, event.card)
        for step in game.history
        for event in step.events
        if isinstance(event, WeaponDrawn)
    ]
    assert dealt == [(None, None)] * 4


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ({"turf_war": True, "quick": True}, "quick and turf_war cannot be combined"),
        ({"edition": {"bullets_loaded": 4}}, "bullets_loaded: must be a whole number from 0 to 3"),
        ({"edition": {"dealt_lands": -1}}, "dealt_lands: must be a whole number"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(table, problem):
    with pytest.raises(ob.OddsboardError, match=problem):
        ob.City(SEATS, **table)


def test_the_preset_fills_an_editions_own_panzers_and_takes_other_minutes():
    game = ob.City(SEATS, turf_war=True, quick=False, minutes=30, edition={"bullets": 2})
    assert (max(game.view().bullets), game.minutes) == (2, 30)


def test_what_a_position_leaves_out_is_dealt_as_usual():
    game = ob.City(SEATS, seed=1, turf_war=True)
    assert holdings(game.arrange(lands=[(1, 2, 3)])) == ([0, 0, 1, 0], [2] * 4)
    assert holdings(game.arrange(hands=[[0], [], [], []], out=[3])) == ([4, 4, 4, 0], [1, 2, 2, 0])


@pytest.mark.parametrize("options", [{}, {"dice": "manual"}, {"clock": "real"}])
def test_a_save_holds_the_deal(tmp_path, options):
    game = ob.City(SEATS, seed=3, turf_war=True, **options)
    game.save(tmp_path / "game.json")
    for twin in ob.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)):
        assert twin.turf_war and twin.whole_state().key() == game.whole_state().key()


def test_there_are_odds_at_every_step_of_the_deal():
    game = ob.City(SEATS, seed=3, turf_war=True)
    for step in 0, 9, 16, 17, 19, len(game.history):
        assert sum(chance.value for chance in game.at(step).odds(0, samples=2).wins) >= 1
    assert finish(moving.visits(game.whole_state())) == finish(moving.visits(ob.City(SEATS).whole_state()))


def test_the_short_game_is_full_of_duels_shots_and_falls():
    seen, games = Counter(), 60
    for seed in range(games):
        game = ob.City([ob.Bot("steady")] * 4, seed=seed, turf_war=True)
        told = Counter(type(event).__name__ for step in game.history for event in step.events)
        seen.update(duels=told["Fought"], shots=told["Fired"] > 0, falls=told["Bankrupt"] > 0)
    assert seen["duels"] > 5 * games and seen["shots"] > 0.8 * games and seen["falls"] > 0.2 * games


def test_pettingzoo_plays_it_with_the_usual_actions_and_observations():
    plain, table = env(ob.City), env(ob.City, turf_war=True)
    assert table.action_names == plain.action_names
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, _, over, _, _ = table.last()
        assert plain.observation_space(agent).contains(seen)
        table.step(None if over else int(seen["action_mask"].argmax()))
    assert table.game().result


@pytest.mark.parametrize("linked", [False, True])
def test_set_up_starts_it_and_the_screen_shows_the_deal(linked):
    seats = [{"name": name, "bot": None} for name in SEATS]
    entry = open_game.set_up("city", seats, {"quick": "turf_war"}, None, guided=False, linked=linked)["entry"]
    game = ob.City.driven_by(SavedGame.from_entry(entry).driver)
    user = at_screen(game).sit_through()
    assert game.turf_war and holdings(game) == ([4] * 4, [2] * 4)
    assert "Sol is dealt" in user.text and "Roll" in moves_on_offer(user)
