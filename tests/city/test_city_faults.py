"""The kinds of fault that other board-game programs have had, ruled out for City's rules and bots."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import oddsboard as ob
from city.playing import CONEY, EDITION, HARLEM, INWOOD, WALL_STREET, Table
from oddsboard.city import moves
from oddsboard.city.bots import steady
from oddsboard.city.game import RULES
from oddsboard.city.state import OFF_BOARD
from oddsboard.engine.playout import play_out
from oddsboard.engine.rules import at_random

CORNERS = ("start", "prison", "workshop", "helicopter")
FIXTURES = Path(__file__).parent.parent / "fixtures"


def check_cards_and_land(state):
    edition = state.table.edition
    weapons = [card for hand in state.hands for card in hand[1:]]
    assert sorted([*weapons, *state.pile]) == list(range(edition.knives, len(edition.weapons)))
    assert sorted(sum(state.parts, state.open_parts)) == list(range(len(edition.parts)))
    assert len({state.hands[seat][0] for seat in state.standing}) == len(state.standing)
    assert all(
        len(state.hands[seat]) == len(state.known[seat]) <= edition.hand_limit for seat in state.standing
    )
    assert all(
        (owner is None) == (level == 0) for owner, level in zip(state.owners, state.levels, strict=True)
    )
    for seat in state.out:
        assert (state.cash[seat], state.lands(seat), state.hands[seat]) == (0, [], ())
        assert state.places[seat] == OFF_BOARD


def audited_game(edition, seats, rng, seen):
    """Random play in which a ledger, kept from the events alone, must match the cash after every step."""
    state = RULES.start(edition, [False] * seats, {})
    books, events = [edition.cash] * seats + [0], []
    state.events = events
    while state.result is None:
        assert state.actor not in state.out
        seen[state.phase.name] += 1
        state.apply(state.outcome(rng.random()) if state.phase.by_chance else rng.choice(state.actions()))
        for event in events:
            if type(event) is moves.Paid:
                assert event.amount > 0 and event.amount % 10 == 0
                books[seats if event.seat is None else event.seat] -= event.amount
                books[seats if event.to is None else event.to] += event.amount
            elif type(event) in (moves.Fought, moves.Bankrupt, moves.WeaponLost, moves.Fired):
                check_cards_and_land(state)
        events.clear()
        assert books[:seats] == state.cash and min(state.cash) >= 0
    check_cards_and_land(state)
    assert state.result.winners and not set(state.result.winners) & set(state.out)


def test_money_and_cards_are_conserved_through_2000_random_games():
    house = RULES.edition(RULES.differences({"land_pays_fines": True}))
    rng, seen = Random(0), Counter()
    for number in range(2000):
        audited_game(house if number % 4 == 0 else EDITION, 4 + number % 3, rng, seen)
    assert len(seen) == 20, "every phase of the game is met"


@pytest.mark.parametrize("between", ["chance", "panzer", "exchange", "police", "tax"])
def test_no_game_sticks_on_a_tiny_board_with_empty_piles_and_no_cash(between):
    land = {"kind": "land", "name": "Lot", "price": 0, "upgrades": [0, 10], "tolls": [0, 10, 20]}
    spaces = [space for corner in CORNERS for space in ({"kind": corner}, {"kind": between}, land)]
    cards = [
        {"effect": "move_to", "space": 1},
        {"effect": "move_by", "steps": -1},
        {"effect": "free_upgrade"},
    ]
    keys = {"spaces": spaces, "cards": cards, "weapons": [], "parts": [], "cash": 0, "hand_limit": 1}
    edition, rng = RULES.edition(RULES.differences(keys)), Random(1)
    for _ in range(10):
        audited_game(edition, 4, rng, Counter())
        state = RULES.start(edition, [False] * 4, {})
        play_out(state, [steady] * 4, rng)
        assert state.result.winners


def test_a_game_of_the_rich_ends_by_the_clock_or_the_turn_limit():
    rich = {"cash": 100_000, "salary": 1000}
    assert ob.City([ob.Bot("random")] * 4, seed=1, edition=rich).result.reason == "time"
    endless = ob.City([ob.Bot("random")] * 4, seed=1, edition={**rich, "seconds_per_turn": 1})
    assert (endless.result.reason, endless.result.winners) == ("turn limit", ())


def test_a_second_click_or_a_second_roll_is_refused():
    game = ob.City(list("abcd"), seed=1, dice="manual")
    game.play("Roll")
    game.play((5, 6))
    with pytest.raises(ob.IllegalAction):
        game.play("Roll")
    game.play("Buy")
    before = game.view()
    with pytest.raises(ob.IllegalAction):
        game.play("Buy")
    assert game.view() == before


def test_undo_and_reload_give_the_same_dice_and_a_log_of_the_new_line(tmp_path):
    game = ob.City(list("abcd"), seed=0, undo_secrets=True)
    game.save(tmp_path / "before.json")
    game.play("Roll")
    rolled = game.history
    game.undo()
    assert len(game.history) == 4
    for again in (game, ob.load(tmp_path / "before.json")):
        again.play("Roll")
        assert again.history == rolled


def test_a_human_is_never_asked_for_a_computer_player():
    phases = Counter()
    for seed in range(8):
        game = ob.City(["Mina", *[ob.Bot("random")] * 4], seed=seed, land_pays_fines=True)
        while game.result is None:
            assert game.to_act == 0 not in game.view().out
            game.play(game.actions()[-1])
        phases.update(step.phase.name for step in game.history if step.seat != 0)
    assert phases["defence"] and phases["hand_over"]


@pytest.mark.parametrize("cheat", [lambda view, actions: moves.Fire(HARLEM), lambda view, actions: 1 / 0])
def test_a_cheating_bot_is_refused_and_the_game_is_intact(cheat):
    game = ob.City(["Mina", ob.Bot(cheat), "Ana", "Bo"], seed=1, dice="manual")
    game.play("Roll")
    before = game.view(0)
    with pytest.raises(ob.OddsboardError, match="seat 1"):
        game.play((4, 4))
    assert game.view(0) == before


def test_a_bot_cannot_end_the_game_by_agreement():
    with pytest.raises(ob.IllegalAction):
        ob.City([ob.Bot(lambda view, actions: moves.EndNow()), "Joon", "Ana", "Bo"])


@pytest.mark.parametrize("kind", sorted(set(RULES.bots) - {"random"}))
def test_a_debtor_with_a_land_to_give_stays_in_the_game(kind):
    lands = [(HARLEM, 1, 1), (CONEY, 0, 1), (INWOOD, 0, 3)]
    table = Table(cash=[0], lands=lands, known=[0, 1], turns=160).land_on(HARLEM)
    while table.current == 0:
        table.play(RULES.bots[kind](table.seen_by(0), table.actions(), Random(0)))
    assert (table.out, len(table.lands(0))) == ((), 1)


def test_outcomes_add_up_to_the_games_played():
    runs = ob.simulate(ob.City, [ob.Bot("random")] * 4, games=200, seed=1, minutes=1)
    assert sum(runs.outcomes.values()) == 200 and runs.shared > 0
    assert sum(runs.wins) == sum(len(result.winners) * count for result, count in runs.outcomes.items())


def test_interleaved_games_are_as_they_would_be_alone():
    def begin(seed):
        return ob.City(["Mina", ob.Bot("random"), ob.Bot(), ob.Bot()], seed=seed, minutes=20)

    alone, mixed, other = begin(0), begin(0), begin(1)
    while alone.result is None:
        alone.play(alone.actions()[0])
    while mixed.result is None:
        for game in (mixed, other):
            if game.result is None:
                game.play(game.actions()[0])
    assert mixed.history == alone.history != other.history


def test_steady_duels_by_the_odds():
    def answer(mine, theirs):
        table = Table(hands=[mine, theirs], lands=[(HARLEM, 1, 3)], known=theirs).land_on(HARLEM)
        return steady(table.seen_by(0), table.actions(), Random(0))

    assert (answer([5], [0]), answer([0], [5])) == (moves.Duel(), moves.Pay())


def test_steady_fires_at_a_rival_and_keeps_cash_for_a_fine():
    armed = Table(bullets=[3, 0], lands=[(WALL_STREET, 0, 2), (CONEY, 1, 1)]).land_on(12)
    poor = Table(cash=[130], wanted=[1]).land_on(HARLEM)
    choices = [steady(table.seen_by(0), table.actions(), Random(0)) for table in (armed, poor)]
    assert choices == [moves.Fire(CONEY), moves.Decline()]


def test_steady_beats_random_players():
    rng, wins = Random(0), 0
    for number in range(200):
        state = RULES.start(EDITION, [False] * 4, {})
        play_out(state, [steady if seat == number % 4 else at_random for seat in range(4)], rng)
        wins += number % 4 in state.result.winners
    assert wins > 100


@pytest.mark.parametrize("name", ["city-save-1.json", "city-save-1-arranged.json"])
def test_a_stored_save_replays_to_the_same_end(name):
    expected = json.loads((FIXTURES / "city-endings.json").read_text("utf-8"))[name]
    game = ob.load(FIXTURES / name)
    ending = {"winners": list(game.result.winners), "reason": game.result.reason, "turns": game.turn}
    assert ending | {"cash": game.view().cash, "levels": game.view().levels} == expected
