"""A lesson about a game of one's own, written in one language."""

import re
from fractions import Fraction

import pytest
from yut_lesson import FirstThrow

import oddsboard as ob
from oddsboard import OddsboardError
from oddsboard.classroom import lessons
from oddsboard.classroom.figures import Piles
from oddsboard.classroom.lesson import Lesson
from oddsboard.kit import State, chance, spec


class Counting(State):
    total: int = 0


@chance(lambda state: range(5) if state.total < 4 else range(2), dice=True)
def four_coins(state, heads):
    state.total += heads
    if state.total > 50:
        state.finish((0,), "goal")


Coins = ob.register(spec("coins", lambda edition, seats: Counting(seats, four_coins)))


class TwoThrows(FirstThrow):
    name, number, game_name = "two-throws", 17, "coins"
    about_an_average, unit = True, "heads"

    def game(self):
        return self.position(Coins(["", ""], seed=0))

    def outcome(self, state, throws):
        return state.total if len(throws) == 2 else None

    def score(self, outcome):
        return outcome

    def picture(self):
        return Piles()


@pytest.fixture(autouse=True)
def added(monkeypatch):
    kinds, left_out = lessons._found()
    monkeypatch.setattr(lessons, "_found", lambda found=(list(kinds), left_out): found)
    lessons.add(FirstThrow)
    lessons.add(TwoThrows)


def test_its_buttons_and_chances_come_from_the_rules():
    assert list(FirstThrow().buttons().values()) == ["do", "gae", "geol", "yut", "mo"]
    assert FirstThrow().value() == Fraction(3, 5) ** 4 + Fraction(2, 5) ** 4
    assert list(TwoThrows().buttons()) == [0, 1, 2, 3, 4]
    assert TwoThrows().value() == 2 + Fraction(4, 5) * 2 + Fraction(1, 5) / 2


def test_a_roll_that_the_rules_do_not_offer_is_not_counted(site):
    tab = site.open("lessons/two-throws").send("predict", {"guess": "3"})
    assert "cannot be entered" in tab.send("tap", 7).text
    assert "cannot come at this point" in tab.click("4").click("3").text
    assert tab.click("1").page.progress.hand.counts == site.reload().page.progress.hand.counts == {5: 1}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["first-throw", "two-throws"])
def test_every_page_of_it_opens(site, name, language):
    site.settings.language = language
    assert f"lessons/{name}" in site.open("lessons").links
    tab = site.open(f"lessons/{name}").send("try").send("predict", {"guess": "3"}).send("roll_on_screen")
    tab.send("run", 30).send("step", "pool").send("group", {"group": "1"})
    code = re.search(r"<output[^>]*>(.*?)<", tab.markup)[1]
    assert "The other throws have more ways" in tab.send("step", "explain").text
    assert "Sticks have no memory" not in tab.send("step", "check").text
    projector = site.open(f"teach/{name}/class").enter(code)
    assert [entry.tally.trials for entry in projector.page.inbox.pool.entries] == [1, 30]
    for slide in projector.page._slides():
        projector.send("slide", *slide)
    for route in ("", "/worksheet", "/key", "/guide"):
        assert FirstThrow.title.en in site.open(f"teach/{name}{route}").text


def test_a_lesson_is_told_what_it_lacks():
    class Bare(Lesson):
        name, number, title = "bare", 18, "Bare"

    with pytest.raises(OddsboardError, match=r"Bare lacks: idea, .*game\(\), .*outcome\(\)"):
        lessons.add(Bare)


def test_a_trial_with_no_end_asks_for_its_chances():
    class Endless(TwoThrows):
        def outcome(self, state, throws):
            return len(throws) if state.result else None

    with pytest.raises(OddsboardError, match=r"too many ways to count.*chances\(\)"):
        Endless().chances()
