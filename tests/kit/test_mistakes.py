"""An author's mistake gets an error that names it."""

import itertools
import json
from contextlib import closing

import pytest

import oddsboard as ob
from driving import User
from oddsboard import kit
from oddsboard.kit import Action, Roll, State, chance, decision
from oddsboard.widgets import Table


class Race(State):
    places: list[int]


def advance(state, steps):
    state.places[state.current] += steps
    if state.places[state.current] >= 10:
        state.finish((state.current,), "home")
    else:
        state.pass_turn(state.next_seat, state.phase)


def race(offer=(1, 2), rule=advance, kind=Race, phase=chance, **described):
    first = phase(offer)(rule)
    return ob.register(kit.spec("race", lambda _, seats: kind(seats, first, places=[0] * seats), **described))


class Shallow(Race):
    def copy(self):
        twin = super().copy()
        twin.places = self.places
        return twin


class Forgetful(Race):
    def copy(self):
        twin = super().copy()
        twin.places = [0] * self.seats
        return twin


def with_a_global(state, steps, calls=itertools.count()):  # noqa: B008
    advance(state, steps + next(calls) % 2)


def step_on(state, action):
    advance(state, action.coins)


def declare(**parts):
    return type("Odd", (State,), {"__annotations__": parts})


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: race({1: 0.5, 2: 0.4}), "must sum to 1.*sum to 0.9"),
        (lambda: race(lambda state: kit.Weighted({1: 0.75, 2: 0.5})), "sum to 1.25"),
        (lambda: race({1: 2, 2: -1}), "none below 0"),
        (lambda: race(lambda state: {1: 1}), r"advance must offer.*Weighted"),
        (lambda: race((0.5, 1.5)), "outcome 0.5"),
        (lambda: race(lambda state: ()), "stuck.*advance"),
        (lambda: race((Roll,), phase=decision), "no action.*instance"),
        (
            lambda: race((Hide(1), Hide(2)), step_on, phase=decision, steady=lambda *_: Roll()),
            r"steady chose Roll",
        ),
        (lambda: race(kind=Shallow), "not copied.*places"),
        (lambda: race(kind=Forgetful), "not copied whole.*places"),
        (lambda: race(rule=lambda state, steps: setattr(state, "log", [])), "state.log.*Declare it"),
        (lambda: race(rule=lambda state, steps: setattr(state, "places", [0.5])), "state.places.*type"),
        (lambda: race(rule=lambda state, steps: setattr(state, "phase", advance)), "@decision or @chance"),
        (lambda: race(rule=lambda state, steps: state.pass_turn(9, state.phase)), "not one of 0 to 1"),
        (lambda: race(rule=with_a_global), "with_a_global gave two results.*places"),
        (lambda: race((0,)), "game never ends.*state.finish"),
        (lambda: race(rule=lambda state, steps: None), "turn never ends.*state.pass_turn"),
        (lambda: declare(cards=dict[str, int]), "cards is a dict"),
        (lambda: declare(cards=list), "cards is a list"),
        (lambda: declare(turns_left=int, copy=int), "part called copy"),
        (lambda: declare(turns=list[int]), "part called turns"),
        (lambda: Race(2, None), "value for its part places"),
        (lambda: Race(2, None, place=[]), 'Did you mean "places"'),
        (lambda: kit.spec("Jumanji", None), "small letters"),
        (lambda: kit.spec("city", None), "built-in"),
        (lambda: kit.spec("race", lambda *_: None), "must return a kit.State"),
        (lambda: ob.register("race"), r"kit.spec"),
        (lambda: type("Mine", (ob.Jumanji,), {"rules": ob.City.rules}), r"Use kit.changed"),
        (lambda: race(seats=range(2, 9)), "1 to 6"),
        (lambda: race(edition={"Goal": 3}), "lower-case"),
        (lambda: race(about="First to {gaol}.", edition={"goal": 10}), "gaol.*goal"),
        (lambda: race(board=kit.Track(5, len, lines=[[0, 9]])), "space 9.*0 to 4"),
        (lambda: kit.check(race(board=kit.Track(5, lambda state, seat: "x"))), "pawns.*'x'"),
        (lambda: kit.check(race(words={"advance": "{who}, go."})), "advance.*who.*places and seat"),
        (lambda: kit.changed(ob.Jumanji, "odd", "move_dice", offer=(1,)), 'Did you mean "move_die"'),
    ],
)
def test_a_mistake_is_named(attempt, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        attempt()


def test_a_turn_that_only_some_edition_never_ends_is_no_hang():
    def stuck_if_asked(state, steps):
        if not state.edition.stuck:
            advance(state, steps)

    kind = race(rule=stuck_if_asked, edition={"stuck": False})
    with pytest.raises(ob.OddsboardError, match=r"never ends.*stuck_if_asked"):
        ob.simulate(kind, games=1, edition={"stuck": True})


def test_a_save_names_the_game_that_is_missing_and_the_version_that_has_gone(tmp_path):
    race()(["A", "B"]).save(tmp_path / "race.json")
    race(version=2)
    with pytest.raises(ob.OddsboardError, match="version 1 of its rules"):
        ob.load(tmp_path / "race.json")
    data = json.loads((tmp_path / "race.json").read_text()) | {"game": "ludo"}
    (tmp_path / "ludo.json").write_text(json.dumps(data))
    with pytest.raises(ob.OddsboardError, match=r"no game 'ludo'.*imported or installed"):
        ob.load(tmp_path / "ludo.json")


@pytest.mark.parametrize("seats", [range(1, 2), range(2, 3), range(5, 7)])
def test_any_size_of_table_simulates_and_shows(seats):
    kind = race({"1": 0.25, "Two": 0.75}, lambda state, word: advance(state, len(word)), seats=seats)
    kit.check(kind, games=2)
    assert len(ob.simulate(kind, games=5).wins) in seats


class Hide(Action):
    coins: int


class Guess(Action):
    coins: int


class Fist(State):
    held: int | None = None

    def seen_by(self, seat):
        known = self.copy()
        known.held = self.held if seat == 0 or self.result else None
        return known

    def redeal(self, rng):
        whole = self.copy()
        if self.phase is guess and self.held is None:
            whole.held = rng.choice((17, 29))
        return whole


@decision((Hide(17), Hide(29)), secret=True)
def hide(state, action):
    state.held = action.coins
    state.pass_turn(1, guess)


@decision((Guess(17), Guess(29)))
def guess(state, action):
    state.finish((int(action.coins == state.held),), "guess")


def test_a_game_with_a_secret_keeps_it_on_the_default_screen():
    kind = ob.register(kit.spec("fist", lambda _, seats: Fist(seats, hide), seats=range(2, 3)))
    kit.check(kind)
    seen = []
    for coins in (17, 29):
        game = kind(["Mina", "Joon"], seed=1)
        with closing(Table(game).page) as screen:
            user = User(screen)
            user.click("Pass the device to Mina, and look")
            user.click(f"Hide {coins}")
            seen.append((user.markup, list(game.log()), game.odds(1, samples=50).wins))
    assert seen[0] == seen[1]
    assert seen[0][1] == ["Mina chooses in secret."]


def test_a_changed_rule_makes_a_new_game_and_leaves_the_old_one(tmp_path):
    before = ob.Jumanji([ob.Bot()] * 2, seed=4).history
    slow = kit.changed(ob.Jumanji, "plodding", "move_die", offer={1: 0.75, 2: 0.25}, about="Only {1 or 2}.")
    kit.check(slow, games=2)
    assert ob.Jumanji([ob.Bot()] * 2, seed=4).history == before
    game = slow([ob.Bot()] * 2, seed=4)
    assert {step.move for step in game.history if step.phase.name == "move_die"} == {1, 2}
    game.save(tmp_path / "slow.json")
    assert ob.load(tmp_path / "slow.json").history == game.history
    assert (
        ob.simulate(slow, games=20, seed=1).mean_turns > ob.simulate(ob.Jumanji, games=20, seed=1).turns.high
    )
    saved = (tmp_path / "slow.json").read_text("utf-8")
    (tmp_path / "other.json").write_text(saved.replace("jumanji+plodding", "jumanji+other"), "utf-8")
    with pytest.raises(ob.OddsboardError, match=r"jumanji\+other.*Define or import"):
        ob.load(tmp_path / "other.json")
    assert dict(game.at(0).odds(samples=1).exact["roll"]) == {1: 0.75, 2: 0.25}
    with closing(Table(slow(["Mina", "Joon"])).page) as screen:
        user = User(screen)
        user.click("Roll")
        user.click("Menu")
        user.click("Rules")
        assert "Jumanji: Plodding" in user.text
        assert "Only {1 or 2}." in user.text


def test_a_changed_city_keeps_its_rule_in_every_copy():
    def doubles(state, dice, usual):
        usual(state, (dice[0], dice[0]))

    kind = kit.changed(
        ob.City, "twins", ob.City(["A"] * 4).whole_state().dice_ahead().phase.name, rule=doubles
    )
    state = kind(["A"] * 4).view(0).sample().whole_state().dice_ahead()
    state.apply((1, 4))
    assert state.places[0] == 2


class NoRedeal(Race):
    def seen_by(self, seat):
        return self.copy()

    def redeal(self, rng):
        self.copy()


class Blurred(Race):
    def key(self):
        return self.current, self.result, min(self.places[0], 3), self.places[1]


def walk_on(state, action):
    advance(state, 1)


@pytest.mark.parametrize(
    ("described", "cause"),
    [
        (
            {"kind": NoRedeal, "phase": decision, "offer": (Roll(),), "rule": walk_on},
            r"redeal\(rng\) must return.*None",
        ),
        ({"kind": Blurred}, "exact odds differ from play"),
        (
            {"rule": lambda state, _: state.finish((0,), "won", payoffs=[1])},
            "a number for each of the 2 seats",
        ),
        (
            {"rule": lambda state, n: state.finish((), f"got {n}", [1] * state.seats if n == 1 else None)},
            '"got 2" gives no payoffs',
        ),
    ],
)
def test_check_names_a_mistake_in_secrets_payoffs_or_odds(described, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        kit.check(race(**described))


class Go(Action):
    space: int


def go(state, action):
    advance(state, action.space)


def test_steady_gets_a_view():
    def steady(view, actions):
        assert isinstance(view, ob.View) and view.seat == view.current and view.edition.size == 3
        assert view.sample().view().places == view.places
        return view.rng.choice(actions)

    game = race((Go(3), Go(4)), go, phase=decision, steady=steady, edition={"size": 3})
    assert {step.move for step in game([ob.Bot()] * 4, seed=1).history} == {Go(3), Go(4)}


def test_a_named_space_is_logged_by_its_name():
    track = kit.Track(lambda edition: edition.size, lambda state, seat: 0, names={1: "Well", -1: "Goal"})
    kind = race((Go(1), Go(2), Go(3)), go, phase=decision, board=track, edition={"size": 3})
    game = kind(["Mina", "Joon"], edition={"size": 4})
    for space in (1, 2, 3):
        game.play(Go(space))
    assert list(game.log()) == ["Mina: Go Well", "Joon: Go 2", "Mina: Go Goal"]
