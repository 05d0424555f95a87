import re
from dataclasses import replace
from random import Random

import pytest

import oddsboard as ob
from oddsboard.city import moves
from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.expert import hint_of
from oddsboard.jumanji.moves import SendRhino
from oddsboard.odds.outlook import Outlook
from oddsboard.odds.sampled.future import Future
from oddsboard.odds.work import finish

EXPERT, STEADY = ob.Bot("expert"), ob.Bot("steady")
NAMES = ["Mina", "Joon", "Ara", "Bo"]


def hint(game):
    outlook = Outlook(game.feed(game.whole_state().actor), len(game.history))
    finish(outlook.choosing())
    return hint_of(outlook)


def rolled(kind, dice, **position):
    """A game in which seat 0 has just rolled this."""
    game = kind(NAMES, seed=1, dice="manual").arrange(**position)
    game.play("Roll")
    game.play(dice)
    return game


def at_the_rhino(**position):
    return rolled(ob.Jumanji, 4, **position)


def choices(game, seeds):
    """States with a real choice, from games of random play."""
    for seed in seeds:
        rng, state = Random(seed), game.whole_state()
        while not state.result:
            if len(state.actions()) > 1:
                yield state.copy()
            state.apply(state.outcome(rng.random()) if state.phase.by_chance else rng.choice(state.actions()))


@pytest.mark.parametrize(("kind", "options"), [(ob.Jumanji, {}), (ob.City, {"minutes": 20})])
def test_whole_games_follow_from_the_seed(kind, options):
    first, again = (kind([EXPERT, EXPERT, STEADY, STEADY], seed=2, **options) for _ in range(2))
    assert first.result
    assert first.history == again.history


def test_it_blocks_the_player_who_is_about_to_win():
    advice = hint(at_the_rhino(positions=[0, 2, 41, 1]))
    assert advice.action == SendRhino(2)
    assert "Ara, who is 3 steps" in advice.reason.say("en")
    assert "chance to win is then" in advice.reason.say("en")


def test_search_overrules_a_bad_habit():
    state = rolled(ob.Jumanji, 1, positions=[30, 2, 41, 1]).whole_state()
    stubborn = replace(ob.Jumanji.rules.bots["expert"], habit=lambda known, actions, rng: actions[0])
    assert stubborn(state, state.actions(), Random(0)) == SendRhino(2)


def test_two_lines_meet_the_same_dice():
    state = at_the_rhino().whole_state()
    steady, futures = [ob.Jumanji.rules.bots["steady"]] * 4, [Future(state, Random(seed)) for seed in (1, 2)]
    one, again, other = (futures[n].after(SendRhino(1), steady).key() for n in (0, 0, 1))
    assert one == again != other


def test_c12_it_hands_over_the_lesser_land():
    lands = [(7, 1, 2), (29, 0, 3), (25, 0, 1)]
    game = rolled(ob.City, (3, 4), cash=[0, 500, 500, 500], lands=lands)
    game.play(moves.Pay())
    assert set(game.actions()) == {moves.HandOver(25), moves.HandOver(29)}
    assert hint(game).action == moves.HandOver(25)


@pytest.mark.parametrize(("knives", "action"), [((5, 0), moves.Duel()), ((0, 5), moves.Pay())])
def test_it_duels_only_when_it_can_win(knives, action):
    hands = [[knives[0]], [knives[1]], [2], [3]]
    game = rolled(ob.City, (3, 4), lands=[(7, 1, 3)], hands=hands, known=list(knives))
    assert hint(game).action == action


def test_it_keeps_its_cash_when_the_last_turn_would_not_repay_a_purchase():
    game = rolled(ob.City, (3, 4), cash=[510, 500, 500, 500], turns=179)
    assert hint(game).action == moves.Decline()
    assert hint(rolled(ob.City, (3, 4))).action == moves.Buy()


def test_another_seats_secrets_change_neither_its_choice_nor_its_reason():
    weak, strong = (
        hint(rolled(ob.City, (3, 4), lands=[(7, 1, 2)], hands=[[2, 18], hand, [3], [4]]))
        for hand in ([0, 6], [5, 29])
    )
    assert weak == strong


def test_a_hint_leaves_the_game_alone_and_is_nearly_always_the_experts_move():
    played = ob.City([EXPERT, STEADY, STEADY, STEADY], seed=3, minutes=20)
    steps = [step for step in played.driver.match.steps if step.seat == 0 and not step.phase.by_chance]
    agreed = 0
    for step in steps:
        game = played.at(step.number - 1)
        before = game.whole_state().key()
        agreed += hint(game).action == step.move
        assert game.whole_state().key() == before
    assert agreed > 0.8 * len(steps)
    assert len({type(step.move) for step in steps}) > 2


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_every_action_has_a_reason_in_both_languages(kind):
    expert, names = kind.rules.bots["expert"], [Text(name, name) for name in NAMES]
    for state in choices(kind(NAMES, seed=1), range(6)):
        for action in state.actions():
            english, korean = map(expert.explain(state.seen_by(state.actor), action, names).say, LANGUAGES)
            assert english != korean
            assert "{" not in english + korean


@pytest.mark.parametrize("options", [{"clock": "real"}, {"edition": {"cash": 0, "weapons": [], "parts": []}}])
def test_it_decides_in_every_phase_of_an_unusual_game(options):
    expert, game = ob.City.rules.bots["expert"], ob.City([*NAMES, "Cy", "Di"], seed=1, **options)
    by_phase = {state.phase: state for state in choices(game, range(4))}
    for state in by_phase.values():
        assert expert(state.seen_by(state.actor), state.actions(), Random(0)) in state.actions()
    assert len(by_phase) > 3


def test_there_is_no_hint_without_a_decision():
    assert "nothing else" in str(hint(ob.City(NAMES)).reason)
    with pytest.raises(ob.OddsboardError, match="no hint"):
        hint(ob.Jumanji([STEADY] * 2))


def test_a_hint_at_a_toll_names_the_move_the_ruin_and_what_its_chance_is_of():
    position = {"lands": [(7, 1, 3)], "hands": [[3], [0], [2], [4]]}
    reason = hint(rolled(ob.City, (3, 4), cash=[10, 500, 500, 500], **position)).reason.say("en")
    assert re.match(r"Challenge to a duel\. Paying costs \$\d+, which makes you bankrupt\.", reason)
    assert "chance to win is then" in reason
    assert "bankrupt" not in hint(rolled(ob.City, (3, 4), cash=[5000] * 4, **position)).reason.say("en")
