"""Play by link, with each device as the site would run it."""

import pytest

import oddsboard as ob
from oddsboard import games, links
from oddsboard.shell import arrivals, by_link, sharing
from oddsboard.shell.sittings import Sitting

SEATS = ["Mina", "Joon", ob.Bot("steady"), "Hana"]


def play_here(game):
    """Until the game is over or needs someone who is not here. Gives the phases that this device was asked."""
    match, asked = game._match, []
    while not game.result and not match.away:
        if match.waiting:
            assert game.to_act == match.present
            asked.append(match.state.phase)
            game.play(match.rules.bots["steady"](match.state, game.actions(), match.rng("test")))
        else:
            game.resume()
    return asked


def send(game):
    offer = sharing.offer(game, lambda route: f"https://school.example/#/{route}")
    arrived = arrivals.read_link(offer["address"])
    return Sitting.from_entry(arrived["entry"]).game, arrived["start"], offer["title"].say("en")


def begin(game, seat=0):
    return Sitting.at(by_link.seated(game._match, seat)).game


@pytest.mark.parametrize("name", games.names())
def test_a_whole_game_goes_round_by_links(name):
    options = {"jumanji": {"search": "timed"}, "city": {"clock": "real", "minutes": 10}}[name]
    game, seen, asked = begin(games.named(name)(SEATS, seed=3, **options)), {}, []
    assert "counted" in game._match.head.options.values()
    while not game.result:
        asked += play_here(game)
        sender = game._match.present
        seen[sender] = len(game.history)
        received, start, title = send(game)
        assert received.history == game.history
        if not game.result:
            receiver = received._match.present
            assert receiver == game.to_act != sender
            assert title == f"Send this link to {SEATS[receiver]}"
            assert start == seen.get(receiver, 0)
        game = received
    assert seen.keys() == {0, 1, 3}
    assert 0 < start < len(game.history)
    by_people = [step for step in game.history if not step.phase.by_chance and step.seat != 2]
    automatic = len(by_people) - len(asked)
    assert 0 <= automatic <= sum(step.phase.routine for step in by_people)


def test_an_absent_player_s_curse_roll_is_automatic_and_one_s_own_is_not():
    edition = {"size": 15, "spaces": "F" * 43}
    game = begin(ob.Jumanji(["Mina", "Joon"], seed=1, edition=edition))
    assert [phase.name for phase in play_here(game)] == ["turn"]
    assert any(step.phase.name == "curse" and step.seat == 1 for step in game.history)
    assert (game.to_act, game.turn) == (1, 2)


def test_a_game_with_timed_searches_behind_it_goes_on_counted():
    game = ob.Jumanji(["Mina", "Joon"], seed=1, search="timed", edition={"spaces": "." * 43})
    game.play("Roll")
    game.play("Throws 0,0")
    linked = begin(game, seat=1)
    assert linked.history == game.history
    assert [phase.name for phase in play_here(linked)] == ["turn"]
    assert linked.history[-1].move.counts == (7, 7)


def test_undo_never_takes_back_a_friend_s_move():
    game = begin(ob.Jumanji(["Mina", "Joon"], seed=1, edition={"spaces": "." * 43}))
    play_here(game)
    theirs = send(game)[0]
    with pytest.raises(ob.IllegalAction):
        theirs.undo()
    play_here(theirs)
    theirs.undo()
    assert theirs.history == game.history


def test_a_link_made_while_a_computer_is_to_move_is_for_the_next_person():
    game = begin(ob.Jumanji(["Mina", ob.Bot("steady"), "Joon"], seed=1, edition={"spaces": "." * 43}))
    game.play("Roll")
    assert game.to_act == 1
    assert send(game)[0]._match.present == 2


def test_a_plain_link_keeps_every_seat_at_the_table():
    game = ob.Jumanji(["Mina", "Joon"], seed=1)
    assert arrivals.read_link(f"#/{links.route(game)}")["entry"]["seat"] is None
    assert [person["seat"] for person in sharing.offer(game, str)["people"]] == [0, 1]
    assert not sharing.offer(ob.Jumanji(["Mina", ob.Bot()]), str)["people"]
