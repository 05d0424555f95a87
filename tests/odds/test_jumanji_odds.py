from fractions import Fraction

import pytest

import oddsboard as ob
from odds.checks import SMALL_BOARD, assert_agrees, simulated
from oddsboard.jumanji import moves, odds, rules
from oddsboard.odds import Distribution
from oddsboard.odds.exact.walk import Lens, turn_ends, walk
from oddsboard.odds.work import finish

EDITION = ob.Jumanji(["A", "B"]).view().edition
FIND = 1 - Fraction(3, 4) ** EDITION.rolls
CENTRE = EDITION.centre


def position(seats=4, options=None, **keys):
    return ob.Jumanji(list("ABCD")[:seats], seed=1, **options or {}).arrange(**keys).whole_state()


def landed_on(kind, seats=4, options=None, **keys):
    step = EDITION.spaces.index(kind, 2)
    return odds.rolls(position(seats, options, positions=[step - 1] + [0] * (seats - 1), **keys))[1]


POSITIONS = {
    "crowded": position(positions=[5, 3, 12, 20]),
    "blocked": position(positions=[9, 3, 12, 20], blocked=0),
    "near the centre and near doom": position(positions=[CENTRE - 4, CENTRE - 2, 30, CENTRE - 3], doom=8),
    "pile nearly out": position(3, positions=[4, 1, 2], doom=1, discards=27),
    "timed, no joker": position(2, {"search": "timed", "no_joker": True}, positions=[6, 9]),
    "real dice": position(3, {"dice": "manual"}, positions=[6, 9, 1], current=1),
}


@pytest.mark.parametrize("start", POSITIONS.values(), ids=POSITIONS)
def test_the_roll_and_the_turn_agree_with_simulation(start):
    def rolled(state):
        return state.phase is not rules.move_die

    def effect(end):
        moved = tuple(now - then for now, then in zip(end.positions, start.positions, strict=True))
        winners = end.result and end.result.winners
        return odds.TurnEnd(
            moved, len(end.doom) - len(start.doom), winners[0] if winners else None, winners == ()
        )

    assert_agrees(odds.landings(start), simulated(start, rolled, lambda s: s.positions[start.current]))
    free = simulated(start, rolled, lambda state: state.blocked != start.current, 1000)
    assert_agrees(Distribution.of_yes(odds.rhino_escape(start)), free)
    effects = simulated(start, turn_ends(start), effect, 4000)
    assert_agrees(finish(odds.turn_effect(start)), effects)


@pytest.mark.parametrize("drawn", [False, True])
@pytest.mark.parametrize("discards", [0, 2, 3, 4, 5])
def test_merging_and_putting_cards_back_change_no_fraction(discards, drawn):
    cards = [{"number": number, "item": 1} for number in (1, 2, 1, 3, 2)]
    edition = SMALL_BOARD | {"rolls": 1, "cards": cards, "spaces": "J.F"}
    start = position(2, {"edition": edition}, discards=discards)
    while drawn and start.card is None:
        start.apply(start.outcome(0) if start.phase.by_chance else start.actions()[0])

    def seen(end):
        return odds.effect(start, end)

    unmerged = walk(start, turn_ends(start), seen, Lens())
    assert finish(odds.turn_effect(start)) == unmerged


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_search_needs_every_searcher(seats):
    assert odds.search_success(landed_on(".", seats)) == FIND ** (seats - 1)
    jungle = landed_on("J", seats)
    assert odds.search_success(jungle) == FIND**seats
    found = simulated(jungle, lambda state: state.card is None, lambda state: not state.doom)
    assert_agrees(Distribution.of_yes(odds.search_success(jungle)), found)


def test_a_search_with_real_dice_has_no_chance_once_someone_has_failed():
    state = landed_on("J", options={"dice": "manual"})
    while state.phase is not rules.search_by_hand:
        state.apply(state.outcome(0) if state.phase.by_chance else state.actions()[0])
    state.apply(moves.NOT_FOUND)
    assert odds.questions(state, None)["search"].chance() == 0


def test_a_jungle_can_fill_the_grid():
    doom, fail = odds.doom_cards(finish(odds.turn_effect(landed_on("J", doom=7)))), 1 - FIND**4
    assert doom == {0: 1 - fail, 1: fail * (1 - fail), 2: fail**2 * (1 - fail), 3: fail**3}


def test_one_searcher_finds_it_on_each_throw():
    finds = odds.first_find(position())
    assert (finds[1], finds[2], finds[0]) == (Fraction(1, 4), Fraction(3, 16), 1 - FIND)
    assert odds.first_find(POSITIONS["real dice"]).chance() == FIND


def test_a_curse_drags_until_a_five_or_an_eight():
    cursed = landed_on("F")
    step = cursed.positions[0]
    assert [face for face, breaks in odds.curse_rolls(cursed).items() if breaks] == [5, 8]
    assert odds.curse_break(cursed) == Fraction(1, 4)
    assert odds.curse_drag(cursed)[step] == Fraction(3, 4) ** step
    assert_agrees(
        odds.curse_drag(cursed), simulated(cursed, turn_ends(cursed), lambda s: step - s.positions[0])
    )
    broke = simulated(cursed, lambda s: s.events, lambda s: moves.CurseEnded(0, True) in s.events)
    assert_agrees(Distribution.of_yes(odds.curse_break(cursed)), broke)


def test_the_next_card_is_never_one_that_is_gone():
    assert odds.next_card(position(doom=[0], discards=[1, 2])) == dict.fromkeys(range(3, 30), Fraction(1, 27))
    assert odds.next_card(position(doom=[0], discards=29)) == dict.fromkeys(range(1, 30), Fraction(1, 29))


def test_the_odds_of_a_timed_search_do_not_know_its_finds():
    seen = set()
    for seed in range(40):
        game = ob.Jumanji(["A", "B"], seed=seed, search="timed")
        while game.whole_state().phase is not rules.sand:
            game.play(game.actions()[0])
        seen.add((game.odds(samples=1).exact["search"][True], 0 in game.whole_state().finds))
    assert {chance for chance, _ in seen} <= {FIND, FIND**2}
    assert {failed for _, failed in seen} == {True, False}


def test_a_question_at_the_wrong_moment_says_when_to_ask():
    with pytest.raises(ob.OddsboardError, match="curse_die"):
        odds.curse_drag(position())
