"""A game in a terminal, or in a notebook with no kernel."""

import re
import sys
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

import oddsboard as ob
from oddsboard.odds import Average, Estimate
from saving import text_of_save

HANGUL = re.compile("[가-힣]")


def jumanji(*, moves=1, names=("Mina", "Joon")):
    game = ob.Jumanji(list(names), seed=7)
    for _ in range(moves):
        game.play(game.actions()[0])
    return game


def city(*, theirs):
    """Seat 0 has just challenged seat 1, which must pick its cards."""
    table = ob.City(list("ABCD"), seed=1, dice="manual")
    game = table.arrange(lands=[(4, 1, 1)], hands=[[0, 13], theirs, [2], [3]])
    for move in ("Roll", (1, 3), "Duel"):
        game.play(move)
    assert game.to_act == 1
    return game


def everything_shown(game, seat=None):
    shown = [game, game.log(seat), game.inspect(seat), game.replay(3), game.view(seat), game.history]
    shown.append(ob.compare([game, game.at(1)], seat=seat, samples=0))
    pages = [thing._repr_html_() for thing in shown if hasattr(thing, "_repr_html_")]
    tables = [game.to_frame(rows, seat).to_csv() for rows in ("steps", "events")]
    return [*map(repr, shown), str(game), *pages, *tables, game._repr_mimebundle_()]


@pytest.mark.parametrize("seat", [None, 2])
def test_nothing_that_is_shown_depends_on_another_seats_secrets(seat):
    one, other = city(theirs=[1, 20, 21]), city(theirs=[5, 9, 29])
    assert one.whole_state().hands != other.whole_state().hands
    assert everything_shown(one, seat) == everything_shown(other, seat)


def test_the_only_humans_own_cards_stay_out_of_an_output_that_is_saved():
    table = ob.City(["Mina", *[ob.Bot()] * 3], seed=1)
    one, other = (table.arrange(hands=[hand, [2], [3], [4]]) for hand in ([0, 13], [5, 29]))
    assert one._repr_mimebundle_() == other._repr_mimebundle_()


def test_the_seed_is_not_shown():
    game = ob.Jumanji(["Mina", "Joon"], seed=987654321)
    game.play("Roll")
    assert "987654321" not in str(everything_shown(game))


def test_a_seat_sees_its_own_secrets_and_all_of_them_can_be_asked_for():
    game = city(theirs=[5, 9, 29])
    assert "29" not in repr(game.inspect())
    assert "use inspect(1)" in repr(game.inspect())
    assert "Lay(cards=(5, 29))" in repr(game.inspect(1))
    assert re.search(r"views differ.*\n  B .*\(5, 9, 29\)", repr(game.inspect(secrets=True)), re.DOTALL)


def test_a_game_prints_its_standings_and_who_must_do_what():
    assert str(jumanji().arrange(positions=[41, 3], doom=9, current=1)).splitlines() == [
        "Jumanji, turn 1",
        "  [0] Mina  step 41, 3 to go",
        "  [1] Joon  step 3, 41 to go",
        "  Doom      9 of 10",
        "Joon, roll the die.",
    ]


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_every_moment_of_a_game_can_be_shown_and_showing_changes_nothing(kind):
    game = kind([ob.Bot("random")] * 4, seed=2)
    saved, phases = text_of_save(game), {step.phase: step.number - 1 for step in game.history}
    for steps in [*phases.values(), len(game.history)]:
        moment = game.at(steps)
        formats, _ = moment._repr_mimebundle_()
        assert ElementTree.fromstring(formats["image/svg+xml"]).tag == "{http://www.w3.org/2000/svg}svg"
        assert formats["text/plain"].splitlines()[0] in repr(moment.inspect(secrets=True))
        assert not moment.param.watchers.get("history", {}).get("value")
    assert "over after" in repr(game)
    assert text_of_save(game) == saved


def test_the_still_follows_the_position():
    assert len({jumanji(moves=moves)._repr_mimebundle_()[0]["image/svg+xml"] for moves in range(3)}) == 3


def test_the_still_has_names_and_status_and_says_how_to_get_the_live_board():
    still = ElementTree.fromstring(jumanji()._repr_mimebundle_()[0]["image/svg+xml"])
    caption = " ".join(line.text for line in still.findall("{*}text"))
    assert "Mina: step 3, 41 to go" in caption
    assert "Joon, roll the die." in caption
    assert "For the live board, run this cell" in caption


def test_a_name_stays_text():
    game = jumanji(names=["<b>$x$</b>", "A\nB\uffff"])
    assert repr(game).count("\n") == repr(jumanji()).count("\n")
    ElementTree.fromstring(game._repr_mimebundle_()[0]["image/svg+xml"])
    for shown in (
        game.log(),
        game.inspect(),
        ob.compare([game, game], samples=5),
        ob.chart({game.names[0]: 1}),
    ):
        assert "&lt;b&gt;$x$" in shown._repr_html_()
        assert "<b>$x$" not in shown._repr_html_()


def test_the_inspector_gives_the_next_chances():
    assert re.search(r"8 outcomes +1/8 = 12.5% each +1, 2, 3, 4, 5, 6, 7, 8", repr(jumanji().inspect()))


def test_the_log_follows_an_undo():
    game = jumanji(moves=2)
    assert "Joon rolls 3." in game.log()
    game.undo()
    assert list(game.log()) == list(jumanji().log())
    assert repr(game.log()[:1]) == "Turn 1\n  Mina rolls 3."


def test_frames_have_a_row_for_each_step_and_each_event():
    game = ob.Jumanji([ob.Bot()] * 3, seed=5)
    steps, events = game.to_frame(), game.to_frame("events")
    assert list(steps.step) == [step.number for step in game.history]
    assert len(events) == sum(len(step.events) for step in game.history)
    moves = events[events.event == "Moved"]
    assert list(moves.groupby("seat").end.last()) == game.view().positions
    assert jumanji(moves=0).to_frame("events").empty


def test_only_frames_need_pandas(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert "Mina" in repr(jumanji().inspect())
    with pytest.raises(ob.OddsboardError, match="needs pandas"):
        jumanji().to_frame()


def test_a_comparison_gives_each_lines_own_odds():
    lines = {"behind": jumanji().arrange(positions=[0, 40]), "ahead": jumanji().arrange(positions=[40, 0])}
    both = ob.compare(lines, samples=np.int64(100))
    assert both.odds["ahead"].wins == lines["ahead"].odds(samples=100).wins
    assert both.odds["behind"].wins[0].high < both.odds["ahead"].wins[0].low
    assert both._repr_html_().count("<img") == 2


def test_a_chart_says_which_figures_are_exact_and_which_sampled():
    lines = repr(
        ob.chart({"a": Average.of({1: 50, 3: 50}), "b": Fraction(7, 2), "c": 12345, "d": Average.of({1: 1})})
    )
    assert [line.split()[1:] for line in lines.splitlines()[:3]] == [
        ["2", "95%", "interval", "1.8", "to", "2.2,", "100", "samples"],
        ["3.5", "exact", "7/2"],
        ["12,345"],
    ]
    assert "width: 50.0%" in ob.chart({"a": 1, "b": 2})._repr_html_()
    assert "25%" in repr(ob.chart({"a": Estimate(1, 4)}))
    assert "%  95% interval" in repr(ob.chart({"judged": ob.Jumanji(["A", "B"]).odds().wins[0]}))


def test_a_plot_shows_as_its_table_where_no_kernel_runs():
    odds = jumanji().odds(samples=20).exact["landing"]
    formats, _ = odds.plot()._repr_mimebundle_(include=None, exclude=None)
    assert formats == {"text/plain": repr(odds), "text/html": odds._repr_html_()}


def test_one_call_puts_everything_into_korean():
    ob.configure(language="ko")
    game = jumanji(names=["미나", "준"])
    runs = ob.simulate(game, [ob.Bot(name="가"), ob.Bot(name="나")], games=5)
    with pytest.raises(ob.OddsboardError) as refusal:
        game.at(-1)
    for shown in (game, game.log(), game.odds(samples=5), runs, ob.compare([game, game], samples=5)):
        assert not re.search("[a-z]{2}", repr(shown).replace("jumanji", ""))
    assert HANGUL.search(str(refusal.value))
    assert "준이" in repr(game.log())


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda game: game.to_frame("event"), 'Did you mean "?events'),
        (lambda game: game.to_frame(seat=2), "seat.*0 to 1"),
        (lambda game: game.log("Mina"), "seat.*0 to 1"),
        (lambda game: game.inspect(secrets="yes"), "secrets.*true"),
        (lambda game: game.replay(99), "0 to 4"),
        (lambda game: ob.compare(game), "two or more games"),
        (lambda game: ob.compare([game, ob.Jumanji(["A"] * 3)]), "same number of seats"),
        (lambda game: ob.compare([game, game], samples=-1), "samples.*0 to"),
        (lambda game: ob.chart([1, 2]), "dict from labels"),
        (lambda game: ob.chart({"a": -1}), "'a'.*0 or more"),
        (lambda game: ob.chart({"a": float("nan")}), "'a'.*0 or more"),
        (lambda game: ob.configure(language="fr"), "en, ko"),
        (lambda game: ob.configure(langauge="ko"), "language"),
        (lambda game: ob.Bot().choose(game.view(), game.actions()), r"game.view\(game.to_act\)"),
        (lambda game: ob.Bot().choose(game.view(game.to_act), ["Fly"]), r"\[Roll\(\)\]"),
    ],
)
def test_a_wrong_argument_is_told_what_would_be_right(ask, advice):
    with pytest.raises(ob.OddsboardError, match=advice):
        ask(jumanji())


def test_a_bot_that_leaves_everything_to_steady_plays_as_steady():
    steady = ob.Bot("steady")
    copycat = ob.Bot(lambda view, actions: steady.choose(view, actions))
    games = [
        ob.Jumanji([first, steady, steady], seed=seed) for seed in range(9) for first in (copycat, steady)
    ]
    assert any(step.seat == 0 and step.phase.name == "rhino" for game in games for step in game.history)
    assert [game.history for game in games[::2]] == [game.history for game in games[1::2]]
