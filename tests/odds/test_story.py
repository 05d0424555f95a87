"""The review on screen, and its luck meter."""

import re
from random import Random

import pytest

import oddsboard as ob
from odds.checks import SMALL_BOARD, play_through
from oddsboard.jumanji import rules
from oddsboard.odds import solve
from oddsboard.odds.review.luck import Luck
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish
from oddsboard.screen.odds.story import story_of
from oddsboard_widgets.figures import percent
from screens import at_screen, play, with_little_work

REVIEW = "Review the game"


def luck_of(game):
    luck = Luck(odds_spec(game.spec).gauges, len(game.names))
    finish(luck.reading(game.feed(None), len(game.history)))
    return luck


def with_loaded_die(turns):
    """Seat 0 rolls nothing but ones."""
    game, rng = ob.Jumanji(["A", "B"], dice="manual", seed=1), Random(4)
    while game.turn <= turns:
        state = game.whole_state()
        loaded = state.phase is rules.move_die and state.current == 0
        game.play(
            1 if loaded else state.outcome(rng.random()) if state.phase.by_chance else game.actions()[0]
        )
    return game


def test_a_loaded_die_is_caught_but_not_after_two_rolls():
    assert luck_of(with_loaded_die(4)).strangest() is None
    luck = luck_of(with_loaded_die(12))
    _, seat, reading = luck.strangest()
    assert (seat, reading.count, reading.total, reading.expected) == (0, 6, 6, pytest.approx(27))
    assert reading.tail == pytest.approx(8**-6)


def test_fair_dice_are_seldom_called_unusual_however_many_play():
    meters = [luck_of(ob.Jumanji([ob.Bot()] * 4, seed=seed)) for seed in range(200)]
    assert sum(luck.strangest() is not None for luck in meters) <= 10


def test_the_meter_does_not_count_a_search_that_is_still_running():
    game = ob.Jumanji(["A", "B"], seed=1, search="timed").arrange(positions=[0, 0])
    while game.whole_state().phase is not rules.sand:
        game.play(game.actions()[0])
    assert [reading.count for reading in luck_of(game).readings[1]] == [0, 0]


def test_luck_is_ranked_from_the_first_roll():
    game = ob.Jumanji(["A", "B"], dice="manual")
    for move in "Roll", 8:
        game.play(move)
    user = at_screen(game, odds=True, work=True).click("The game so far").click("Luck")
    assert user.all("row", re.compile("^A .* 94%$")), "an 8 beats 7 faces of 8, and ties with one"


def with_mistakes():
    """Twice, A leaves the rhino where blocking B is better. Gives the finished game, and the first loss."""
    edition = SMALL_BOARD | {"spaces": "RRJ", "doom_slots": 2}
    game = ob.Jumanji(["<A>", "B"], edition=edition, dice="manual").arrange(positions=[0, 2])
    for move in "Roll", 1:
        game.play(move)
    blocked = game.fork()
    blocked.play("SendRhino 1")
    game.play("LeaveRhino")
    loss = solve(blocked).wins[0] - solve(game).wins[0]
    for move in "Roll", 8, "LeaveRhino", "Roll", 1, "LeaveRhino", "Roll", 2:
        game.play(move)
    return game, float(loss)


def test_a_fault_is_graded_by_what_the_solver_says_and_everything_adds_up():
    game, loss = with_mistakes()
    user, review = at_screen(game, work=True).click(REVIEW), game.review(0)
    assert f"<A> {percent(review.accuracy, 0)} accuracy" in user.text
    rows = [row.text for row in user.all("row") if re.search("[+−]", row.text)]
    for row in rows:
        *parts, end = (float(n.replace("−", "-")) for n in re.findall(r"[+−]?[\d.]+", row[2:]))
        assert sum(parts) == pytest.approx(end, abs=0.7)
    assert len(rows) == 2
    first = user.click("Decisions").all("listitem")[0].text
    assert re.fullmatch(f"Leave the rhino Inaccuracy Turn 1 · Best was “Block B” −{100 * loss:.1f}", first)
    assert len(re.findall(r"Luck [+−]?\d", user.click("Log").find("dialog").text)) == 4, "one for each roll"
    user.click("Luck").click(user.all("button", re.compile("Turn 4"))[0])
    assert not user.all("dialog")
    assert "B rolls 2." in user.heard


def test_trying_again_goes_through_the_faults_and_changes_nothing_until_asked():
    game, _ = with_mistakes()
    history, user = game.history, at_screen(game, work=True).click(REVIEW).click("Try it again: <A>")
    assert "1 of 2 · Turn 1 <A> chose “Leave the rhino”" in user.text
    assert "wins" not in user.find("group", "Try it again").text
    assert "try another" in user.click("Leave the rhino").text
    assert "Best “Block B”: well found!" in user.click("Block B").text
    assert user.all("button", re.compile(r"Block B wins \d+%"))
    next_one = user.find("button", "Next")
    assert "2 of 2 · Turn 3" in user.click(next_one).click(next_one).text
    assert "accuracy" in user.click("Back to the review").find("dialog").text
    assert (game.history, user.page.playback.cursor) == (history, len(history))
    user.click("Try it again: <A>").click("Show the answer").click("Play on from here")
    assert [action.token for action in game.actions()] == ["LeaveRhino", "SendRhino 1"]
    assert not user.all("dialog") + user.all("group", "Try it again")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_city_s_review_has_every_part_and_an_accuracy_for_the_computers_too(language, monkeypatch):
    with_little_work(monkeypatch)
    game = ob.City(["<i>", *[ob.Bot()] * 3], seed=2, quick=True)
    user = at_screen(play_through(game, lambda actions: actions[-1]), language=language)
    assert not user.send("odds", "review").press("Escape").page.working("odds dialog")
    assert user.send("odds", "review").finish_work().markup.count('class="accuracy"') == 4
    parts = [button for button in user.all("button") if button.get("aria_pressed") is not None]
    shown = {user.click(part).markup for part in parts}
    assert len(shown) == 5
    assert not re.search(r"<i>[^<]|\{[a-z]+[:}]", "".join(shown))


def test_a_score_is_the_same_however_hastily_the_game_was_played():
    game = ob.Jumanji(["A", ob.Bot()], seed=1, pathfinder=True).arrange(positions=[25, 25])
    user = at_screen(game, odds=True)
    while game.result is None:
        for _ in range(25):
            next(user.page._work.get("odds wins", iter(())), None)
        user.send("act", len(game.history), game.actions()[0].token)
    played, fresh = user.page.figures.story(), story_of(game)
    user.page.refresh()
    user.finish_work()
    finish(fresh.working())
    assert played.of(0).accuracy == pytest.approx(fresh.of(0).accuracy, abs=1e-4)
    assert played.of(0).accuracy < 1


def test_the_best_line_tells_of_a_comeback():
    games = (ob.Jumanji([ob.Bot()] * 4, seed=seed) for seed in range(9))
    game = next(game for game in games if game.result.winners)
    story, (winner,) = story_of(game), game.result.winners
    finish(story.working())
    lowest = min(point.of(winner).value for point in story.turns)
    assert str(story.best_line) == f"{game.names[winner]} won from {percent(lowest, 0)}."


def test_a_game_that_goes_on_keeps_other_seats_decisions_secret_and_an_undo_drops_its_review():
    game = ob.City(["A", *[ob.Bot()] * 3], seed=1, undo_secrets=True)
    user = play(at_screen(game, odds=True), "Roll")
    play(user, game.actions()[0].token).click("The game so far").finish_work()
    assert user.find("dialog").text.count("Decisions are secret") == 3
    game.undo()
    assert not user.all("dialog")


def test_with_the_odds_off_the_log_comes_alone():
    user = play(at_screen(ob.Jumanji(["A", "B"], seed=1)), "Roll").click("Menu").click("Whole log")
    assert "A rolls" in user.finish_work().find("dialog").text
    assert "Luck" not in user.text
