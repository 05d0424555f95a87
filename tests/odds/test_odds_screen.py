"""The odds on each game's screen."""

import re

import pytest

import oddsboard as ob
from driving import text_of
from odds.checks import MANY_CARDS, SMALL_BOARD, play_through
from oddsboard import games
from oddsboard.odds.review import choices, decisions, timeline
from oddsboard.screen.odds import figures, wins, words
from oddsboard.screen.odds.dialogs import SHOW_HINT, TAKE_HINT
from oddsboard_widgets.html import render
from screens import at_screen, moves_on_offer, play

each_game = pytest.mark.parametrize("name", games.names())
ODD_NAME = "<i>$$쥬$$"
RHINO_NEXT = {"spaces": "R" * 43}


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setattr(wins, "LIVE_SAMPLES", 30)
    monkeypatch.setattr(figures, "CHOICE_SAMPLES", 30)
    monkeypatch.setattr(timeline, "POINT_STEPS", 1500)
    monkeypatch.setattr(choices, "MOST_STEPS", 0)
    monkeypatch.setattr(decisions, "FIRST_LOOK", (1, 1, 0))
    monkeypatch.setattr(decisions, "CLOSE_LOOK", (2, 2, 0))
    monkeypatch.setattr(decisions, "CLOSER_LOOK", (1, 1, 0))
    monkeypatch.setattr(choices, "FIRST_STEPS", 0)


def shown(game, **settings):
    return at_screen(game, odds=True, **settings)


def worked(game, **settings):
    return shown(game, work=True, **settings)


def panel(user):
    return text_of(render(user.page.widget.more[0].drawn(), user.page.language))


def labels(user):
    """The figures on the board."""
    return re.findall(r'class="label">.*?<text[^>]*>(.*?)</text>', user.markup)


def short_game(name, seats, seed=2):
    return games.named(name)(seats, seed=seed, **{"minutes": 25} if name == "city" else {"half_doom": True})


@each_game
def test_nothing_is_shown_or_worked_out_while_the_switch_is_off(name):
    user = shown(short_game(name, list("ABCD")))
    assert "Chance to win" in user.text
    assert user.page.working("odds wins")
    user.click("Odds", role="switch")
    assert "Chance to win" not in user.text
    assert not labels(user)
    assert not user.page.working("odds wins")


def test_the_next_roll_is_on_the_board_before_any_slice_of_work():
    game = short_game("city", list("ABCD"))
    user = shown(game)
    assert user.page.stage.marks.keys() == game.odds(samples=1).exact["landing"].keys()
    assert sum(float(label.rstrip("%")) for label in labels(user)) == pytest.approx(100, abs=2)


@each_game
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_figure_of_a_whole_game_has_its_reason_and_says_what_it_is(name, language, monkeypatch):
    monkeypatch.setattr(wins, "LIVE_SAMPLES", 1)
    monkeypatch.setattr(figures, "CHOICE_SAMPLES", 1)
    game = short_game(name, [ODD_NAME, *[ob.Bot("random")] * 3], seed=2 + (language == "ko"))
    user, opened = worked(game, language=language), set()
    while game.result is None:
        for why in (button for button in user.all("button") if (button.message or [])[:1] == ["why"]):
            dialog = user.click(why).find("dialog")
            assert "<i>$$" not in render(dialog.node, language)
            assert re.search("Exact|Sampled|interval|정확한 값|모의실험|구간", dialog.text)
            opened.add(why.message[1])
            user.press("Escape")
        user.send("act", len(game.history), game.actions()[-1 if game.turn % 8 > 4 else 0].token)
    assert len(opened) >= 4


def test_undo_leaves_no_figure_of_the_old_line():
    user = play(worked(ob.Jumanji(["A", "B"], dice="manual").arrange(positions=[0, 20])), 4, "SendRhino 1")
    assert "gets past the rhino" in panel(user)
    old = user.page.figures.wins.latest
    play(user.click("Undo"), "LeaveRhino")
    assert user.page.figures.wins.latest is not old
    assert "gets past the rhino" not in panel(user)


def test_figures_do_not_give_away_a_move_that_is_still_being_shown():
    user = worked(ob.Jumanji(["A", "B"], seed=1), watch=False)
    before = panel(user)
    assert user.click("Roll").all("button", "Skip")
    assert panel(user) == before
    assert not labels(user)


def test_a_small_board_gets_exact_win_chances():
    user = worked(ob.Jumanji(["A", "B"], edition=SMALL_BOARD))
    assert "Chance to win Exact" in panel(user)
    assert "positions, so these chances are exact" in user.click(re.compile("^Why.*Chance to win")).text


def test_each_rhino_choice_has_its_sampled_chance_and_the_hint_can_be_played():
    game = ob.Jumanji(["A", "B", "C"], seed=1, edition=RHINO_NEXT).arrange(positions=[0, 41, 0])
    user = worked(game).click("Roll")
    assert ["sampled" in button.name for button in moves_on_offer(user).values()] == [True] * 3
    user.click("Hint").click(str(TAKE_HINT))
    assert (game.view().blocked, user.all("dialog")) == (1, [])


def at_toll(seats, hands):
    game = ob.City(seats, seed=1, dice="manual").arrange(hands=hands, lands=[(9, 1, 2)])
    for move in ("Roll", (4, 5)):
        game.play(move)
    return game


WEAK, STRONG = [[0, 6, 7], [2, 12], [3], [4]], [[5, 28, 29], [1, 13], [2], [3]]


def test_a_shared_screen_shows_only_the_spectators_odds():
    shared = [worked(at_toll(list("ABCD"), hands)) for hands in (WEAK, STRONG)]
    assert panel(shared[0]) == panel(shared[1])
    assert len({moves_on_offer(user)["Duel"].name for user in shared}) == 1


def test_a_private_hint_waits_for_a_warning_and_leaves_nothing_behind():
    user = worked(at_toll(list("ABCD"), STRONG)).click("Hint")
    assert "look away" in user.text
    advice = user.click(str(SHOW_HINT)).find("status").text
    assert "chance" in advice
    assert advice not in user.press("Escape").text + "".join(user.heard)


@each_game
def test_the_story_adds_up_and_closing_it_stops_the_work(name):
    game = play_through(short_game(name, ["A", *[ob.Bot()] * 3]), lambda actions: actions[-1])
    user = shown(game).click(str(words.REVIEW)).press("Escape")
    assert not user.page.working("odds dialog")
    story = render(user.click(str(words.REVIEW)).finish_work().find("dialog").node, "en")
    rows = re.findall(r"<tr>(.*?)</tr>", story.partition("Luck or choice?")[2])[1:]
    totals = [sum(int(n.replace("−", "-")) for n in re.findall(r"<td>([+−]?\d+)", row)) for row in rows]
    assert totals == pytest.approx([100 * (seat in game.result.winners) for seat in range(4)], abs=2)
    assert "luck" in user.click(str(words.LUCK_METER)).finish_work().find("dialog").text


def test_the_review_gives_first_answers_while_the_chart_is_still_rough():
    game = play_through(short_game("city", list("ABCD")), lambda actions: actions[-1])
    user = shown(game).click(str(words.REVIEW))
    while "games in 100" not in user.text:
        user.page.receive("slice")
    assert user.all("img", "Chance to win, turn by turn")
    assert "had the best dice" in user.text
    assert "Sampling…" in user.text
    assert "Sampling…" not in user.finish_work().text


def test_a_turn_that_is_too_costly_to_count_is_sampled():
    user = worked(ob.Jumanji(list("ABCD"), edition=MANY_CARDS).arrange(positions=[10, 0, 0, 0]))
    assert "Doom grows this turn Sampled 2,000 times" in panel(user)
    assert "The 95% interval is" in user.click(re.compile("^Doom grows")).text


def test_a_bankrupt_seat_has_no_interval():
    user = worked(short_game("city", list("ABCD")).arrange(out=[3]))
    assert re.search(r"C ≈\d+% \d+–\d+% .*D 0% [^\d]", panel(user))
