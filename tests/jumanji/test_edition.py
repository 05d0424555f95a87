import pytest

import oddsboard as ob
from oddsboard.engine.playout import play_out
from oddsboard.engine.rules import at_random
from oddsboard.jumanji.moves import LeaveRhino, SendRhino

SMALL = {"size": 5, "route": "EESS", "spaces": ".FJ"}


def test_the_built_in_edition_has_long_crossing_paths_and_thirty_rhymes():
    edition = ob.Jumanji(["A", "B"]).view().edition
    mine, *others = (set(path[:-1]) for path in edition.paths)
    assert edition.centre >= 44
    assert len(mine & set().union(*others)) >= 2
    assert {card.item for card in edition.cards} == set(range(1, 8))
    for language in ("en", "ko"):
        rhymes = {card.text.say(language) for card in edition.cards}
        assert len(rhymes) == 30
        assert all(len(rhyme.splitlines()) == 2 for rhyme in rhymes)


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_the_built_in_edition_is_balanced(bot):
    runs = ob.simulate(ob.Jumanji, [ob.Bot(bot)] * 4, games=6000, seed=1)
    assert 0.1 < runs.all_lose / runs.games < 0.3
    assert max(runs.wins) < 1.35 * min(runs.wins)


def test_the_other_paths_are_the_route_turned_clockwise():
    paths = ob.Jumanji(["A", "B"], edition=SMALL).view().edition.paths
    assert paths[1] == ((0, 4), (1, 4), (2, 4), (2, 3), (2, 2))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"size": 4}, "size: must be odd"),
        ({"route": "EEXS"}, 'route: step 3 is "X"'),
        ({"route": "NEES"}, "route: step 1 leaves the board"),
        ({"route": "EWSS"}, "route: step 2 visits a cell twice"),
        ({"route": "EEEE"}, "route: step 4 touches another corner"),
        ({"route": "EESSE"}, "route: step 4 enters the centre"),
        ({"route": "EES"}, "route: the last step must enter the centre"),
        ({"spaces": ".F"}, "spaces: .* 3, not 2"),
        ({"spaces": ".F?"}, "spaces: step 3"),
        ({"route": "SEEESW", "spaces": ".F..."}, "spaces: steps 2 and 4 are one space"),
        ({"doom_start": 10}, "doom_start: .* 0 to 9"),
        ({"doom_slots": 30}, r"cards: there must be more cards \(30\)"),
        ({"rolls": 0}, "rolls: "),
        ({"joker": "yes"}, "joker: must be true or false"),
        ({"cards": [{"number": 0, "item": 1}] * 11}, r"cards\[1\].number"),
        ({"dom_slots": 3}, 'Did you mean "doom_slots"'),
    ],
)
def test_a_broken_edition_is_refused_by_key(change, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        ob.Jumanji(["A", "B"], edition=SMALL | change)


def test_a_game_whose_centre_cannot_be_reached_ends_at_the_turn_limit():
    class AlwaysEight:
        def random(self):
            return 0.99

    state = ob.Jumanji(["A", "B"], edition=SMALL).whole_state()
    play_out(state, [at_random] * 2, AlwaysEight())
    assert (state.result.winners, state.result.reason, state.turns) == ((), "turn limit", 2000)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"positions": [8, 20, 0]}, "seats 0 and 1 would share a space"),
        ({"positions": [44, 0, 0]}, "0 to 43"),
        ({"positions": [1]}, "must have 3 entries"),
        ({"doom": 10}, "doom: .* 0 to 9"),
        ({"doom": [4], "discards": [4]}, "card 4 is named twice"),
        ({"blokked": 1}, 'Did you mean "blocked"'),
    ],
)
def test_a_position_is_checked_for_sense(position, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        ob.Jumanji(list("ABC")).arrange(**position)


@pytest.mark.parametrize(("blocked", "choice"), [(None, SendRhino(2)), (2, LeaveRhino()), (1, SendRhino(2))])
def test_steady_keeps_the_rhino_on_the_leading_rival(blocked, choice):
    seats = [ob.Bot("steady"), "B", "C"]
    game = ob.Jumanji(seats, dice="manual").arrange(positions=[30, 5, 29], blocked=blocked)
    game.play(1)
    assert game.history[2].move == choice
