"""A screen needs nothing but its seat's updates, and those hold no one else's secrets."""

import copy
import json
from dataclasses import replace
from random import Random

import pytest

import oddsboard as ob
from oddsboard import games
from oddsboard.engine.drivers import Driver
from oddsboard.engine.match import Match
from oddsboard.engine.model import Model
from oddsboard.engine.wire import Wire, setup_from_data, setup_to_data
from screens import at_screen, moves_on_offer, some_move, with_little_work

each_game = pytest.mark.parametrize("name", games.names())
SHORT = {"jumanji": {"search": "timed", "half_doom": True}, "city": {"quick": True}}


def sent(game, seat, since=0):
    wire = Wire(game.driver.setup)
    return json.dumps([wire.update_to_data(update) for update in game.driver.updates(seat, since)])


class ByJson(Driver):
    """One seat's end of a line that carries only text. `exchange(move)` gives the text that came of a move."""

    def __init__(self, setup_text, seat, exchange):
        super().__init__(setup_from_data(json.loads(setup_text), games.spec_named), frozenset([seat]))
        self._wire, self._exchange, self._updates = Wire(self.setup), exchange, {seat: [], None: []}
        self._take(exchange(None))

    def _take(self, texts):
        for seat, text in texts.items():
            self._updates[seat][-1:] = map(self._wire.update_from_data, json.loads(text))

    @property
    def count(self):
        return len(self._updates[None]) - 1

    def updates(self, seat, since):
        return self._updates[seat][since:]

    def submit(self, seat, after, move):
        self._take(self._exchange(getattr(move, "token", move)))
        self.changed(after)


@each_game
def test_a_screen_plays_a_whole_game_from_json_updates_alone(name, monkeypatch):
    with_little_work(monkeypatch)
    game = games.named(name)([ob.Bot(), "Mina", ob.Bot(), ob.Bot()], seed=2, **SHORT[name])

    def exchange(move):
        since = len(game.history) if move else 0
        if move:
            game.play(move)
        return {seat: sent(game, seat, since) for seat in (1, None)}

    model = Model(ByJson(json.dumps(setup_to_data(game.driver.setup)), 1, exchange))
    monkeypatch.setattr(Match, "__init__", None)
    user, rng, searches = at_screen(model, odds=True, work=True), Random(1), 0
    while model.result is None:
        if user.all("button", "Ready"):
            searches += 1
            user.send("throws", len(model.history), {"1": 7})
        else:
            some_move(user, rng.choice)
    assert (model.history, model.result, model.spectator) == (game.history, game.result, game.spectator)
    assert searches or name == "city"
    assert user.text == at_screen(game, odds=True, work=True).text
    assert "Each row adds up" in user.click("Review the game").find("dialog").text
    assert user.press("Escape").find("button", "Undo").get("aria_disabled")
    assert not moves_on_offer(user.click("Replay").click("To the start"))
    assert not user.all("button", "Play on from here")


def test_what_seat_1_is_sent_does_not_change_with_seat_0_s_hidden_cards():
    texts = {0: set(), 1: set(), None: set()}
    for number, hand in enumerate(([2, 12, 29], [5, 7, 20])):
        game = ob.City(list("ABCD"), seed=number, dice="manual")
        game = game.arrange(hands=[hand, [4, 15, 21], [0, 9], [1]], lands=[(9, 2, 2)])
        for move in ("Roll", (4, 5), "Duel"):
            game.play(move)
        assert game.view(0).phase.name == "attack"
        for seat, seen in texts.items():
            seen.add(json.dumps(setup_to_data(game.driver.setup)) + sent(game, seat))
    assert {seat: len(seen) for seat, seen in texts.items()} == {0: 2, 1: 1, None: 1}


def test_no_update_of_a_whole_game_depends_on_what_its_seat_cannot_see():
    game, rng = ob.City([ob.Bot("random")] * 4, seed=3, minutes=40), Random(0)
    wire, match = Wire(game.driver.setup), game.driver.match
    for update in game.driver.updates(1, 4):
        other_deal = type(update).of(update.step, match.state_at(update.count).seen_by(1).redeal(rng), 1)
        assert wire.update_to_data(other_deal) == wire.update_to_data(update)


@each_game
def test_a_damaged_update_is_refused_by_name_and_never_crashes(name):
    game, rng = games.named(name)([ob.Bot("random")] * 4, seed=1), Random(0)
    wire, updates = Wire(game.driver.setup), json.loads(sent(game, 0))
    nonsense = [None, True, -7, 10**400, 1.5, "over", "__import__", [], [[]], ["Roll", 1], {}, "x" * 999]
    refused = 0
    for _ in range(1500):
        data = holder = copy.deepcopy(rng.choice(updates))
        key = rng.choice(list(holder))
        while holder[key] and isinstance(holder[key], list | dict) and rng.random() < 0.8:
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = rng.choice(nonsense)
        try:
            assert wire.update_to_data(wire.update_from_data(data)) == data
        except ob.OddsboardError:
            refused += 1
    assert refused > 1200


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"positions": [0, 99]}, "does not fit"),
        ({"positions": [0]}, "does not fit"),
        ({"phase": "toll"}, "known.phase: 'toll' is no part of this game"),
        ({"table": 1}, "no such key"),
    ],
)
def test_a_view_must_fit_its_table(change, cause):
    game = ob.Jumanji(["A", "B"])
    with pytest.raises(ob.OddsboardError, match=cause):
        Wire(game.driver.setup).view_from_data(json.loads(sent(game, 0))[0]["known"] | change)


@each_game
def test_a_default_seed_has_128_bits(name):
    assert max(games.named(name)(list("ABCD")).seed.bit_length() for _ in range(40)) == 128


def test_start_is_told_the_version_of_the_rules_that_a_save_was_played_by(tmp_path):
    versions = []

    def start(edition, humans, options, version):
        versions.append(version)
        return ob.Jumanji.rules.start(edition, humans, options, version)

    def defined(version):
        rules = replace(ob.Jumanji.rules, start=start, version=version)
        spec = replace(ob.Jumanji.spec, rules=rules, name="jumanji+mended")
        return type("Mended", (ob.Jumanji,), {"spec": spec})

    defined(1)(["A", "B"]).save(tmp_path / "old.json")
    defined(2)(["A", "B"])
    ob.load(tmp_path / "old.json")
    assert versions == [1, 2, 1]


def test_wording_a_game_builds_no_screen(monkeypatch):
    monkeypatch.setattr("oddsboard_widgets.page.Page.__init__", None)
    game = ob.City([ob.Bot()] * 4, seed=1, minutes=5)
    assert "rolls" in str(game.log())
    assert "Computer 1" in repr(game)
    assert "<svg" in game._repr_mimebundle_()[0]["image/svg+xml"]
