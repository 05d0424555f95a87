"""The odds on each game's screen."""

import re

import pytest
from kuhn import Kuhn
from pig import Pig

import oddsboard as ob
from driving import text_of
from odds.checks import MANY_CARDS, SMALL_BOARD
from oddsboard import games
from oddsboard.screen.odds.dialogs import SHOW_HINT, TAKE_HINT
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import render
from screens import at_screen, moves_on_offer, play, with_little_work

each_game = pytest.mark.parametrize("name", games.names())
ODD_NAME = "<i>$$쥬$$"
RHINO_NEXT = {"spaces": "R" * 43}


def shown(game, **settings):
    return at_screen(game, odds=True, **settings)


def worked(game, **settings):
    return shown(game, work=True, **settings)


def panel(user):
    return text_of(render(user.page.widget.more[0].drawn(), user.page.language))


def labels(user):
    """The figures on the board."""
    return re.findall(r'class="label">.*?<text[^>]*>(.*?)</text>', user.markup)


def figures(user):
    """The figure on each choice."""
    return {choice.value: choice.chance and str(choice.chance) for choice in user.page.stage.choices}


def chips(user):
    return [chance.figure for chance in user.page.stage.chances.values()]


def at_a_land(**options):
    game = ob.City(["A", *[ob.Bot()] * 3], seed=1, dice="manual", **options)
    for move in ("Roll", (4, 5)):
        game.play(move)
    return game


def short_game(name, seats, seed=2):
    return games.named(name)(seats, seed=seed, **{"quick": True} if name == "city" else {"half_doom": True})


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
    with_little_work(monkeypatch)
    game = short_game(name, [ODD_NAME, *[ob.Bot("random")] * 3], seed=2 + (language == "ko"))
    user, opened = worked(game, language=language), set()
    while game.result is None:
        for why in (button for button in user.all("button") if (button.message or [])[:1] == ["why"]):
            dialog = user.click(why).find("dialog")
            assert "<i>$$" not in render(dialog.node, language)
            assert re.search("Exact|Sampled|Estimated|정확한 값|모의실험|어림한 값", dialog.text)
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


def test_chips_choices_and_the_hint_agree_with_each_other_and_with_python():
    game = at_a_land()
    user, odds = worked(game), game.odds(0)
    assert chips(user) == [f"≈{percent(chance.value, 0)}" for chance in odds.wins]
    assert figures(user) == {a.token: f"wins ≈{percent(p.value, 0)}" for a, p in odds.choices.items()}
    assert figures(user)["Buy"] == f"wins {chips(user)[0]}", "steady buys, and the chip assumes so"
    assert "Chances use what A knows" in user.text
    hint, best = (
        user.click("Hint").find("dialog").text,
        max(odds.choices, key=lambda action: odds.choices[action].value),
    )
    assert all(figure.split()[1] in hint for figure in figures(user).values())
    steps = len(game.history)
    user.click(str(TAKE_HINT))
    assert (game.history[steps].move, user.all("dialog")) == (best, [])


def test_a_solved_game_never_shows_a_sampled_figure_on_a_choice():
    game = Pig(["A", "B"], edition={"goal": 5}, dice="manual")
    user, seen = worked(game), set()
    user.work = False
    play(user, "Roll", 3)
    while user.page.working("odds wins"):
        user.page.receive("slice")
        seen.add(tuple(figures(user).values()))
    exact = tuple(f"wins {percent(chance, 0)}" for chance in game.odds().choices.values())
    assert seen - {(None, None)} == {exact}


def test_a_game_for_points_shows_points():
    user = worked(Kuhn(["A", ob.Bot()], seed=1))
    assert "Expected points" in panel(user)
    assert [bool(re.fullmatch(r"≈?[+−]?\d\.\d\d points", said)) for said in figures(user).values()] == [
        True
    ] * 2


@pytest.mark.parametrize("unaided", [False, True])
def test_figures_can_wait_until_the_move_is_made(unaided, monkeypatch):
    with_little_work(monkeypatch)
    user = shown(at_a_land())
    if unaided:
        user.page.playback.unaided = True
    else:
        user.click("Menu").click("After I move").press("Escape")
    user.page.receive("slice")
    assert set(figures(user.finish_work()).values()) == {None}
    assert bool(user.all("button", "Hint")) != unaided
    verdict = re.search('verdict-line">(.*?)</p>', play(user, "Decline").finish_work().markup)[1]
    assert re.match(r"(Best|Good|Too close to tell|Inaccuracy|Mistake|Blunder) Pass ≈\d+%", text_of(verdict))
    if not unaided:
        assert 'verdict-line"></p>' in user.click("Undo").markup


def at_toll(seats, hands):
    game = ob.City(seats, seed=1, dice="manual").arrange(hands=hands, lands=[(9, 1, 2)])
    for move in ("Roll", (4, 5)):
        game.play(move)
    return game


WEAK, STRONG = [[0, 6, 7], [2, 12], [3], [4]], [[5, 28, 29], [1, 13], [2], [3]]


def test_a_shared_screen_shows_only_the_spectators_odds(monkeypatch):
    with_little_work(monkeypatch)
    shared = [worked(at_toll(list("ABCD"), hands)) for hands in (WEAK, STRONG)]
    assert panel(shared[0]) == panel(shared[1])
    assert len({moves_on_offer(user)["Duel"].name for user in shared}) == 1
    assert "Chances use nobody's secret cards" in shared[0].text


def test_chances_that_rest_on_a_peek_go_when_it_ends(monkeypatch):
    with_little_work(monkeypatch)
    user = worked(at_toll(list("ABCD"), STRONG))
    everyones = chips(user)
    assert chips(user.send("peek", 0).send("unveil", 0)) != everyones
    assert "Chances use what A knows" in panel(user)
    user.work = False
    play(user, "Pay")
    assert "what A knows" not in user.text + "".join(user.whole_frames)


def test_a_private_hint_waits_for_a_warning_and_leaves_nothing_behind(monkeypatch):
    with_little_work(monkeypatch)
    user = worked(at_toll(list("ABCD"), STRONG)).click("Hint")
    assert "look away" in user.text
    advice = user.click(str(SHOW_HINT)).find("status").text
    assert "chance" in advice
    assert advice not in user.press("Escape").text + "".join(user.heard)


def test_a_turn_that_is_too_costly_to_count_is_sampled():
    user = worked(ob.Jumanji(list("ABCD"), edition=MANY_CARDS).arrange(positions=[10, 0, 0, 0]))
    assert "Doom grows this turn Sampled 2,000 times" in panel(user)
    assert "The 95% interval is" in user.click(re.compile("^Doom grows")).text


def test_a_bankrupt_seat_has_no_interval():
    user = worked(short_game("city", list("ABCD")).arrange(out=[3]))
    assert re.search(r"C ≈\d+% \d+–\d+% .*D 0% [^\d]", panel(user))
