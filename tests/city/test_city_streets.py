"""C20, C21 and C23 to C26: the chase, chance cards, the Panzer and the end."""

import pytest

import oddsboard as ob
from city.playing import (
    BOWERY,
    CHANCE,
    CONEY,
    EDITION,
    HARLEM,
    HELICOPTER,
    INWOOD,
    PANZER,
    POLICE,
    PRISON,
    START,
    TAX,
    WALL_STREET,
    WORKSHOP,
    Table,
    drawing,
    toll,
)
from oddsboard.city.moves import (
    Buy,
    Catch,
    Caught,
    Decline,
    Drive,
    Duel,
    EndNow,
    Fire,
    Fly,
    Missed,
    Pay,
    Reshuffled,
    TimeUp,
    Upgrade,
)
from oddsboard.engine.state import TURN_LIMIT, Result

LAST_PANZER = 28


def test_c20_the_fine_comes_at_the_very_end_of_the_third_wanted_turn():
    table = Table().land_on(POLICE)
    assert table.wanted[0] == 3
    table.idle(11).land_on(HARLEM)
    assert (table.wanted[0], table.cash[0]) == (1, 500)
    assert (table.play(Decline()).wanted[0], table.cash[0]) == (0, 400)


def test_c20_a_purchase_can_leave_too_little_for_the_fine():
    assert Table(wanted=[1], cash=[150]).land_on(HARLEM).play(Buy()).out == (0,)


def test_c20_police_restarts_the_three_turns():
    table = Table(wanted=[1]).land_on(POLICE)
    assert (table.wanted[0], table.cash[0]) == (3, 500)


def test_c20_a_mover_catches_every_wanted_player_from_the_left_and_loses_their_own_mark():
    table = Table(places=[HARLEM, HARLEM, 0, HARLEM], wanted=[1, 0, 1, 3], current=2).land_on(HARLEM)
    assert table.told(Caught) == [Caught(3, 2), Caught(0, 2)]
    assert (table.cash, table.wanted, table.asks) == ([400, 500, 700, 400], [0] * 4, (2, "purchase"))


def test_c20_a_wanted_mover_catches_one_player_of_their_choice():
    table = Table(places=[0, HARLEM, HARLEM], wanted=[2]).land_on(HARLEM)
    assert table.actions() == [Catch(1), Catch(2)]
    assert (table.play(Catch(2)).cash, table.wanted[0]) == ([600, 500, 400, 500], 0)
    assert Table(places=[0, HARLEM], wanted=[2]).land_on(HARLEM).cash[:2] == [600, 400]


def test_c20_without_a_mark_nobody_is_caught():
    assert Table(places=[0, HARLEM], wanted=[0, 0, 2]).land_on(HARLEM).cash == [500] * 4


def test_c20_every_kind_of_move_catches():
    flown = Table(places=[HELICOPTER, WALL_STREET], wanted=[0, 2]).play(Fly(WALL_STREET))
    driven = Table(places=[0, HARLEM], wanted=[0, 2]).land_on(PANZER).play(Drive(HARLEM))
    carded = drawing("move_by", {"places": [0, CHANCE - 1], "wanted": [0, 2]}, steps=-1)
    assert [table.told(Caught) for table in (flown, driven, carded)] == [[Caught(1, 0)]] * 3


def test_c20_nobody_is_caught_in_prison_and_turns_there_count():
    table = Table(places=[0, PRISON], prison=[0, 2], wanted=[2, 1]).land_on(PRISON)
    assert table.told(Caught) == []
    assert (table.roll(1, 2).wanted[1], table.cash[1]) == (0, 400)


def test_c21_a_card_is_discarded_and_an_empty_pile_is_reshuffled():
    table = Table(discards=list(range(1, len(EDITION.cards)))).land_on(CHANCE)
    assert table.chance() == {0: 1}
    assert (table.play(0).cash[0], table.deck) == (600, ())
    assert (len(table.land_on(CHANCE).chance()), len(table.told(Reshuffled))) == (len(EDITION.cards), 1)


def test_c21_a_move_pays_salary_only_forwards_and_its_space_is_obeyed():
    forwards, backwards = drawing("move_to", space=START), drawing("move_by", steps=-CHANCE)
    assert (forwards.cash[0], backwards.cash[0]) == (550, 500)
    assert forwards.asks == backwards.asks == (0, "start_choice")


def test_c21_a_turn_draws_at_most_one_card():
    table = drawing("move_to", space=26)
    assert (table.asks, table.told(Missed)) == ((1, "turn"), [Missed(0, "one card")])


def test_c21_the_other_effects():
    jailed = drawing("prison")
    assert (jailed.places[0], jailed.prison[0], jailed.cash[0]) == (PRISON, 2, 500)
    assert drawing("wanted").wanted[0] == 3
    assert drawing("draw_weapon").play(9).hands[0] == (0, 9)
    assert drawing("draw_weapon", {"hands": [[0, 6, 7]]}).asks == (1, "turn")
    assert drawing("take_part").asks == (0, "workshop")
    assert drawing("pay_each", {"out": [2]}, amount=20).cash == [460, 520, 0, 520]


def test_c21_a_lost_weapon_is_never_the_knife():
    table = drawing("lose_weapon", {"hands": [[0, 6, 7]]})
    assert list(table.chance()) == [6, 7]
    assert (table.play(7).hands[0], 7 in table.pile) == ((0, 6), True)
    assert drawing("lose_weapon").hands[0] == (0,)


def test_c21_a_free_upgrade_costs_nothing():
    table = drawing("free_upgrade", {"lands": [(CONEY, 0, 1), (HARLEM, 0, 2), (INWOOD, 0, 3)], "cash": [0]})
    assert table.actions() == [Upgrade(CONEY), Upgrade(HARLEM)]
    assert (table.play(Upgrade(HARLEM)).levels[HARLEM], table.cash[0]) == (3, 0)
    assert drawing("free_upgrade", {"lands": [(CONEY, 0, 1)]}).levels[CONEY] == 2
    assert drawing("free_upgrade").asks == (1, "turn")


def test_c23_load_a_bullet_and_move_along_the_side_corners_included():
    table = Table(bullets=[2, 0]).land_on(PANZER)
    assert table.bullets[PANZER] == 3
    assert table.actions() == [*[Drive(n) for n in range(PRISON, WORKSHOP + 1) if n != PANZER], Decline()]
    assert table.play(Drive(BOWERY)).asks == (0, "purchase")


def test_c23_the_move_pays_no_salary():
    table = Table().land_on(LAST_PANZER).play(Drive(START))
    assert (table.cash[0], table.asks) == (500, (0, "start_choice"))


def test_c23_a_turn_uses_at_most_one_panzer():
    table = Table(edition={"cards": [{"effect": "move_to", "space": PANZER}]}).land_on(LAST_PANZER)
    table.play(Drive(26), 0)
    assert (table.places[0], table.bullets[PANZER], table.asks) == (PANZER, 0, (1, "turn"))


def test_c23_a_turn_that_began_with_a_flight_cannot_end_on_the_helicopter():
    assert Drive(HELICOPTER) in Table().land_on(LAST_PANZER).actions()
    assert Drive(HELICOPTER) not in Table(places=[HELICOPTER]).play(Fly(LAST_PANZER)).actions()
    table = Table(places=[HELICOPTER], edition={"cards": [{"effect": "move_to", "space": HELICOPTER}]})
    assert (table.play(Fly(26), 0).places[0], table.asks) == (26, (1, "turn"))


def test_c24_a_full_panzer_can_only_fire_at_owned_land_below_level_3():
    table = Table(bullets=[3, 3], lands=[(CONEY, 0, 1), (HARLEM, 1, 3), (WALL_STREET, 2, 2)]).land_on(PANZER)
    assert table.actions() == [Fire(CONEY), Fire(WALL_STREET)]
    table.play(Fire(WALL_STREET))
    assert (table.owners[WALL_STREET], table.levels[WALL_STREET]) == (None, 0)
    assert (table.bullets[PANZER], table.bullets[LAST_PANZER]) == (0, 3)
    assert (table.places[0], table.asks) == (PANZER, (1, "turn"))


def test_c24_you_must_fire_at_your_own_land_and_with_no_target_the_bullets_stay():
    assert Table(bullets=[3, 0], lands=[(CONEY, 0, 1)]).land_on(PANZER).owners[CONEY] is None
    table = Table(bullets=[3, 0], lands=[(CONEY, 1, 3)]).land_on(PANZER)
    assert (table.bullets[PANZER], table.asks) == (3, (1, "turn"))


def test_c25_the_last_player_standing_wins_at_once():
    assert Table(out=[1, 3], cash=[0]).land_on(TAX).result == Result((2,), "last standing")
    catcher = Table(out=[1, 3], cash=[0, 0, 0], places=[0, 0, TAX], wanted=[0, 0, 1]).land_on(TAX)
    assert catcher.result == Result((0,), "last standing")


def test_c25_comes_before_the_clock_on_the_last_turn():
    assert Table(out=[1, 3], cash=[0], turns=179).land_on(TAX).result == Result((2,), "last standing")


def test_c26_after_180_turns_cash_plus_tolls_wins():
    table = Table(turns=178, cash=[500, 500, 510 - toll(HARLEM, 3)], lands=[(HARLEM, 2, 3)])
    assert table.idle(1).result is None
    assert (table.idle(1).result, table.turns) == (Result((2,), "time"), 180)


def test_c26_turns_in_prison_count_and_equal_wealth_shares_the_win():
    table = Table(turns=179, places=[PRISON], prison=[2], cash=[0, 0, 0, 0], out=[1])
    assert table.roll(1, 2).result == Result((0, 2, 3), "time")


def test_the_quick_game_is_still_about_land():
    quick = [ob.City([ob.Bot("steady")] * 4, seed=seed, quick=True) for seed in range(10)]
    assert all(game.quick and game.minutes == 20 and game.turn <= 40 for game in quick)
    assert quick[0].view().edition.spaces[2].costs == (40, 20, 30)
    moves = [type(step.move).__name__ for game in quick for step in game.history]
    assert moves.count("Buy") > 80
    assert moves.count("Duel") > 10


def test_c26_twenty_minutes_are_forty_turns():
    game = ob.City([ob.Bot("steady")] * 6, seed=1, minutes=20)
    assert (game.turn, game.result.reason, game.minutes) == (40, "time", 20)


def test_c26_the_real_clock_ends_only_by_its_recorded_move():
    table = Table(clock="real", turns=400, cash=[500, 600]).idle(2)
    assert table.result is None and TimeUp() not in table.actions()
    assert table.play(TimeUp()).result == Result((1,), "time")
    with pytest.raises(ob.IllegalAction):
        Table().play(TimeUp())


def test_c26_a_real_clock_that_never_ends_meets_the_turn_limit():
    assert Table(clock="real", turns=TURN_LIMIT - 1).idle(1).result == Result((), "turn limit")


def test_c26_ending_now_drops_an_open_duel_or_debt():
    duel = Table(hands=[[0], [1, 20]], lands=[(HARLEM, 1, 1)]).land_on(HARLEM).play(Duel(), EndNow())
    assert (duel.result, duel.laid, duel.hands[:2]) == (Result((1,), "agreed"), (), [(0,), (1, 20)])
    lands = [(HARLEM, 1, 1), (CONEY, 0, 3), (INWOOD, 0, 3)]
    debt = Table(cash=[0, 0, 0, 0], lands=lands).land_on(HARLEM).play(Pay(), EndNow())
    assert (debt.result, debt.debt) == (Result((0,), "agreed"), None)


@pytest.mark.parametrize("ending", ["EndNow", "TimeUp"])
def test_c26_an_ending_from_outside_is_saved_and_replayed(ending, tmp_path):
    game = ob.City(["Mina", *[ob.Bot()] * 3], seed=2, clock="real")
    for _ in range(10):
        game.play(game.actions()[0])
    game.play(ending)
    game.save(tmp_path / "city.json")
    assert ob.load(tmp_path / "city.json").result == game.result is not None
