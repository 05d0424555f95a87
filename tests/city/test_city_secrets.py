"""Nobody learns another seat's weapons, and what was shown is remembered."""

from collections import Counter
from random import Random

import pytest

import oddsboard as ob
from city.playing import EXCHANGE, HARLEM, Table
from oddsboard.city.bots import steady
from oddsboard.city.game import RULES
from oddsboard.city.moves import Duel, Lay, Pay
from oddsboard.city.state import HIDDEN


def challenged(mine=(0, 6), theirs=(1, 20, 21), **options):
    """Mina stands on Joon's land and has called a duel."""
    game = ob.City(["Mina", "Joon", "Ana", "Bo"], seed=1, dice="manual", **options)
    game = game.arrange(places=[8, 0, 0, 0], hands=[mine, theirs, [2], [3]], lands=[(HARLEM, 1, 1)])
    for move in ("Roll", (1, 2), Duel()):
        game.play(move)
    return game


def positions(games):
    """Every decision of some random games."""
    for number in range(games):
        rng = Random(number)
        state = RULES.start(RULES.edition({"base": "city-1"}), [False] * (4 + number % 3), {})
        while state.result is None:
            if state.phase.by_chance:
                state.apply(state.outcome(rng.random()))
            else:
                yield state
                state.apply(rng.choice(state.actions()))


def everything_in(state):
    return repr([getattr(state, name) for name in type(state).__slots__ if name != "table"])


def test_states_that_differ_only_in_others_secrets_give_one_view_and_one_decision():
    rng, differed = Random(0), 0
    for state in positions(12):
        known = state.seen_by(state.actor)
        twin = known.redeal(rng)
        differed += twin.hands != state.hands
        assert twin.seen_by(state.actor).key() == known.key()
        assert everything_in(twin.seen_by(state.actor)) == everything_in(known)
        assert everything_in(twin.seen_by(None)) == everything_in(state.seen_by(None))
        assert list(twin.actions()) == list(state.actions())
        decisions = {steady(each.seen_by(state.actor), state.actions(), Random(1)) for each in (state, twin)}
        assert len(decisions) == 1
    assert differed > 1000


def test_the_true_hand_is_always_among_those_that_a_view_allows():
    for state in positions(12):
        known = state.seen_by(None)
        for seat in state.standing:
            knives, weapons = known.unseen(seat)
            assert set(state.hands[seat]) <= {*knives, *weapons, *known.hands[seat]}


@pytest.mark.parametrize("seat", [None, 0, 2])
def test_views_reprs_and_history_hide_a_hand_and_its_choices(seat):
    one, other = challenged(theirs=(1, 20, 21)), challenged(theirs=(5, 9, 29))
    assert one.view(seat) == other.view(seat)
    assert repr(one.view(seat)) == repr(other.view(seat))
    assert one.history == other.history
    assert list(one.view(seat).actions()) == []


def test_a_draw_shows_only_to_its_seat():
    games = [ob.City(list("abcd"), seed=seed, dice="manual") for seed in (1, 2)]
    for game in games:
        game.play("Roll")
        game.play((4, 6))
    assert games[0].view(0).hands[0] != games[1].view(0).hands[0]
    assert games[0].history == games[1].history


def test_an_error_lists_no_secret_choice():
    with pytest.raises(ob.IllegalAction) as refusal:
        challenged().play("Pay")
    assert "20" not in str(refusal.value)


def test_a_weapon_seen_going_back_is_in_no_hand_that_has_not_drawn_since():
    table = Table(hands=[[0, 6], [1, 7], [2, 8, 9]], lands=[(HARLEM, 1, 1)]).land_on(HARLEM).play(Duel())
    assert not {6, 7} & set(table.seen_by(3).unseen(2)[1])
    table.land_on(EXCHANGE).play(10)
    rng = Random(0)
    deals = [table.seen_by(3).redeal(rng).hands for _ in range(300)]
    assert {hands[1][0] for hands in deals} == {1}
    assert {6, 7} <= {hands[1][1] for hands in deals}
    assert not {6, 7} & {card for hands in deals for card in hands[2]}


def test_a_known_knife_that_left_the_game_is_dealt_to_nobody():
    table = Table(lands=[(HARLEM, 1, 1)], cash=[0]).land_on(HARLEM).play(Duel())
    assert (table.out, table.seen_by(2).unseen(3)[0]) == ((0,), [3, 4, 5])


def test_inherited_weapons_show_only_to_the_heir():
    table = Table(hands=[[0, 6, 29]], lands=[(HARLEM, 1, 1)], cash=[0]).land_on(HARLEM).play(Pay())
    assert (table.seen_by(1).hands[1], table.seen_by(2).hands[1]) == ((1, 6, 29), (HIDDEN,) * 3)
    assert "29" not in repr([event.seen_by(2) for event in table.events])


def test_a_redeal_is_even():
    known, rng = Table().seen_by(0), Random(0)
    knives = Counter(known.redeal(rng).hands[2][0] for _ in range(2000))
    assert sorted(knives) == [1, 2, 3, 4, 5]
    assert all(330 < count < 470 for count in knives.values())


def test_undo_takes_back_a_challenge_but_not_cards_that_were_turned_up():
    game = challenged()
    game.undo()
    game.play(Duel())
    game.play(Lay((20, 21)))
    with pytest.raises(ob.IllegalAction, match="undo_secrets"):
        game.undo()
    allowed = challenged(undo_secrets=True)
    allowed.play(Lay((20, 21)))
    allowed.undo()
    assert allowed.to_act == 1


def test_undo_does_not_take_back_your_own_draw():
    game = ob.City(list("abcd"), seed=1, dice="manual")
    game.play("Roll")
    game.play((4, 6))
    with pytest.raises(ob.IllegalAction, match="secret"):
        game.undo()
