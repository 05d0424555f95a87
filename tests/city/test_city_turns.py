"""C1 to C6, C15 to C19 and C22: set-up, a turn, land and the corners."""

from fractions import Fraction

import pytest

import oddsboard as ob
from city.playing import (
    CONEY,
    EDITION,
    EXCHANGE,
    HARLEM,
    HELICOPTER,
    INWOOD,
    PRISON,
    START,
    TAX,
    WALL_STREET,
    WORKSHOP,
    Table,
    toll,
    value,
)
from oddsboard.city.moves import Buy, Decline, DrawWeapon, Duel, Fly, Missed, Pay, TakePart, Upgrade
from oddsboard.city.state import HIDDEN
from oddsboard.engine.moves import Roll


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_c1_everyone_begins_on_start_with_500_and_seat_0_rolls(seats):
    game = ob.City([f"P{n}" for n in range(seats)], seed=1)
    assert (game.view().places, game.view().cash) == ([START] * seats, [500] * seats)
    assert (game.to_act, game.actions()) == (0, [Roll()])


@pytest.mark.parametrize("seats", [3, 7])
def test_c1_takes_four_to_six_seats(seats):
    with pytest.raises(ob.OddsboardError, match="4 to 6"):
        ob.City([ob.Bot()] * seats)


def test_c2_each_player_draws_a_different_knife_face_down():
    game = ob.City(list("abcdef"), seed=3)
    knives = [game.view(seat).hands[seat] for seat in range(6)]
    assert sorted(knives) == [(n,) for n in range(6)]
    assert len({EDITION.weapons[knife].damage for (knife,) in knives}) == 6
    assert game.view().hands == [(HIDDEN,)] * 6


def test_c2_knives_left_over_are_not_in_the_pile():
    assert min(ob.City(list("abcd"), seed=3).whole_state().pile) == EDITION.knives


def test_c3_two_fair_dice_move_the_pawn_and_doubles_give_no_extra_turn():
    table = Table().play(Roll())
    assert list(table.chance().values()) == [Fraction(1, 36)] * 36
    table.play((1, 1), Decline())
    assert (table.places[0], table.asks) == (2, (1, "turn"))


@pytest.mark.parametrize(("dice", "cash"), [((1, 1), 500), ((1, 2), 550), ((2, 2), 550)])
def test_c4_passing_start_or_landing_on_it_pays_the_salary(dice, cash):
    assert Table(places=[29]).roll(*dice).cash[0] == cash


def test_c5_bought_land_is_at_level_1():
    table = Table().land_on(HARLEM)
    assert list(table.actions()) == [Buy(), Decline()]
    table.play(Buy())
    assert (table.owners[HARLEM], table.levels[HARLEM], table.cash[0]) == (0, 1, 500 - value(HARLEM))


@pytest.mark.parametrize("level", [1, 2])
def test_c5_a_visit_buys_one_level(level):
    table = Table(lands=[(HARLEM, 0, level)]).land_on(HARLEM).play(Upgrade(HARLEM))
    assert table.levels[HARLEM] == level + 1
    assert table.cash[0] == 500 - value(HARLEM, level + 1) + value(HARLEM, level)
    assert table.asks == (1, "turn")


@pytest.mark.parametrize("position", [{"lands": [(HARLEM, 0, 3)]}, {"cash": [value(HARLEM) - 10]}])
def test_c5_nothing_is_asked_at_level_3_or_without_the_cash(position):
    assert Table(**position).land_on(HARLEM).asks == (1, "turn")


def test_c6_the_toll_goes_to_the_owner():
    table = Table(lands=[(HARLEM, 2, 2)]).land_on(HARLEM).play(Pay())
    assert table.cash == [500 - toll(HARLEM, 2), 500, 500 + toll(HARLEM, 2), 500]


def test_c6_you_may_duel_with_no_cash_and_the_owner_cannot_refuse():
    table = Table(lands=[(HARLEM, 1, 1)], cash=[0], hands=[[5]]).land_on(HARLEM)
    assert list(table.actions()) == [Pay(), Duel()]
    assert (table.play(Duel()).asks, table.out) == ((1, "turn"), ())


def test_c15_start_offers_a_weapon_or_any_affordable_upgrade_or_nothing():
    lands = [(CONEY, 0, 1), (HARLEM, 0, 3), (WALL_STREET, 0, 2), (INWOOD, 1, 1)]
    table = Table(lands=lands, cash=[10]).land_on(START)
    assert table.actions() == [DrawWeapon(), Upgrade(CONEY), Decline()]
    table.play(Upgrade(CONEY))
    assert (table.levels[CONEY], table.cash[0]) == (2, 60 - value(CONEY, 2) + value(CONEY))
    assert Table().land_on(START).play(DrawWeapon(), 20).hands[0] == (0, 20)


def test_c15_with_nothing_to_offer_start_asks_nothing():
    assert Table(hands=[[0, 6, 7]]).land_on(START).asks == (1, "turn")


def test_c16_doubles_free_a_prisoner_who_moves_by_that_roll():
    table = Table().land_on(PRISON).idle(3)
    assert table.prison[0] == 2
    table.roll(4, 4)
    assert (table.prison[0], table.places[0], table.asks) == (0, WORKSHOP, (0, "workshop"))


@pytest.mark.parametrize("position", [{}, {"cash": [0]}, {"wanted": [3]}])
def test_c16_after_the_second_miss_you_roll_as_usual_next_turn(position):
    table = Table(places=[PRISON], prison=[2], **position).roll(1, 2).idle(3).roll(1, 2).idle(3)
    assert (table.places[0], table.prison[0]) == (PRISON, 0)
    assert table.roll(1, 2).places[0] == HARLEM


def test_c16_prisoners_collect_tolls_and_defend_duels():
    position = {"places": [0, PRISON], "prison": [0, 2], "lands": [(HARLEM, 1, 1)], "hands": [[0], [1, 20]]}
    assert Table(**position).land_on(HARLEM).play(Pay()).cash[1] == 500 + toll(HARLEM)
    assert Table(**position).land_on(HARLEM).play(Duel()).asks == (1, "defence")


def test_c17_you_must_take_one_open_part_however_many_you_hold():
    table = Table(parts=[[0, 1, 2, 3, 4, 5, 6], [7]]).land_on(WORKSHOP)
    assert table.actions() == [TakePart(8), TakePart(9)]
    assert table.play(TakePart(9)).parts[0] == (0, 1, 2, 3, 4, 5, 6, 9)
    assert table.land_on(WORKSHOP).parts[1] == (7, 8)
    assert (table.land_on(WORKSHOP).parts[2], table.asks) == ((), (3, "turn"))


def test_c18_the_next_turn_may_be_a_flight_to_any_other_space():
    table = Table().land_on(HELICOPTER).idle(3)
    assert list(table.actions()) == [Roll(), *[Fly(n) for n in range(32) if n != HELICOPTER]]
    assert (table.play(Fly(HARLEM)).asks, table.cash[0]) == ((0, "purchase"), 550)
    assert Table(places=[HELICOPTER]).play(Fly(WALL_STREET)).cash[0] == 500


def test_c18_an_unused_flight_lapses():
    table = Table(places=[HELICOPTER]).roll(1, 2).play(Decline()).idle(3)
    assert list(table.actions()) == [Roll()]


def test_c19_the_draw_is_compulsory_and_every_card_equally_likely():
    table = Table().land_on(EXCHANGE)
    assert table.chance() == dict.fromkeys(range(6, 30), Fraction(1, 24))
    assert (table.play(9).hands[0], 9 in table.pile) == ((0, 9), False)


@pytest.mark.parametrize(
    ("position", "why"), [({"hands": [[0, 6, 7]]}, "hand full"), ({"edition": {"weapons": []}}, "no weapons")]
)
def test_c19_a_full_hand_or_an_empty_pile_draws_nothing(position, why):
    table = Table(**position).land_on(EXCHANGE)
    assert (table.asks, table.told(Missed)) == ((1, "turn"), [Missed(0, why)])


def test_c22_the_tax_office_takes_50():
    assert Table().land_on(TAX).cash == [450, 500, 500, 500]
