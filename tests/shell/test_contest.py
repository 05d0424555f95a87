"""Today's game, challenges, and the ending that they are sent from."""

import json
import re
from datetime import date, timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest

import oddsboard as ob
from contests import play_on
from driving import User
from oddsboard.engine.players import game_of
from oddsboard.shell import contest, open_game
from oddsboard.shell.app import App
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import links
from screens import moves_on_offer, some_move

FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
DAY = "2026-12-31"
NAMES = ["Mina", "Pip", "Bolt", "Mochi"]


class Site:
    """The site's Python with one game on its stage. `told` has the last news of each kind for the door."""

    def __init__(self, saved, **settings):
        self.app, self.told = App(), {}
        self.app.bridge.send = lambda name, **news: self.told.update({name: news})
        self.app.settings.param.update({"odds": False} | settings)
        self.note = self.app.show_game(1, saved.entry(), None, replay=False)["note"]
        self.user = User(self.app.page)

    def share(self, button="Share your result"):
        self.user.finish_work().click(button)
        return self.told["share"]


def today(game="jumanji", names=NAMES):
    return SavedGame.from_entry(open_game.today(game, DAY, names, guided=False)["entry"])


def finished(saved, **how):
    play_on(saved.match, **how)
    return saved


def opened(link):
    return SavedGame.from_entry(open_game.read_link(link)["entry"])


def against_computers(name="Mina"):
    return SavedGame.of(ob.Jumanji([name, ob.Bot(name="Pip")], seed=3, pathfinder=True).driver.match)


def test_a_date_has_one_deal_whatever_the_names_and_keeps_it_in_every_release():
    deals = json.loads((FIXTURES / "todays-deals-1.json").read_text("utf-8"))
    for game, deal in deals[DAY].items():
        assert today(game).entry()["deal"] == today(game, ["", "삐삐", "b", "c"]).entry()["deal"] == deal


@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_every_day_has_its_own_deal_whose_first_roll_gives_a_choice(game):
    days = [str(date(2027, 12, 1) + timedelta(later)) for later in range(40)]
    played = [game_of(contest.game_of_the_day(game, day, NAMES)) for day in days]
    assert len({one.seed for one in played}) == len(days)
    for one in played:
        one.driver.match.run()
        one.play("Roll")
        assert (one.to_act, one.turn, len(one.actions()) > 1) == (0, 1, True)


@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_today_s_choices_come_with_no_figure_hint_or_undo(game):
    user = Site(today(game), odds=True).user.click("Roll").finish_work()
    offered = moves_on_offer(user)
    assert len(offered) > 1
    assert not [button.text for button in offered.values() if "%" in button.text]
    assert not user.all("button", "Hint")
    assert (user.page.stage.facts, user.page.stage.marks) == ([], {})
    steps = user.page.playback.count
    assert user.send("undo", steps).page.playback.count == steps


def test_the_score_is_the_same_whether_or_not_the_odds_were_on_in_play():
    site = Site(today("city"), odds=True)
    for _ in range(3):
        some_move(site.user).finish_work()
    while not site.user.page.playback.shown.result:
        some_move(site.user)
    site.user.finish_work()
    entry = site.told["save"]["entry"]
    assert entry["accuracy"] == game_of(SavedGame.from_entry(entry).match).review(seat=0).accuracy


def test_today_s_game_cannot_be_ended_early_for_an_easy_score():
    user = Site(today("city")).user.send("clock")
    assert [button.name for button in user.all("button")] == ["Close"]
    assert not user.send("end_now").page.playback.shown.result


def test_today_s_score_is_the_review_s_accuracy_and_its_result_spoils_nothing():
    saved = finished(today(), badly=True)
    site, review = Site(saved), game_of(saved.match).review(seat=0)
    site.user.click("Share your result")
    assert "share" not in site.told
    offer = site.share()
    assert site.told["save"]["entry"]["accuracy"] == pytest.approx(review.accuracy)
    accuracy = f"Accuracy {review.accuracy:.0%}"
    assert f"{review.accuracy:.0%} accuracy" in site.user.text
    assert f"Luck {review.change(review.luck)}" in site.user.text
    title, score, *squares, _ = offer["message"]["en"].split("\n")
    assert (title, score) == (f"Oddsboard · Jumanji, game of {DAY}", accuracy)
    assert len("".join(squares)) == len(review.moves)
    assert len(re.findall("[🟨🟧🟥]", "".join(squares))) == len(review.faults) > 0
    drawn = " ".join(ElementTree.fromstring(offer["picture"]["en"]).itertext())
    assert accuracy in drawn
    assert not re.search("won|Luck", drawn + offer["message"]["en"])
    assert opened(offer["address"]).contest.day == DAY


def test_a_second_try_says_so_wherever_its_score_shows():
    saved = today()
    saved.contest.retry = True
    assert "not kept" in str(Site(saved).note)
    site = Site(finished(saved))
    assert "(second try)" in site.share()["message"]["en"]
    assert "its score is not kept" in site.user.text


def test_any_game_against_computers_goes_to_a_friend_who_then_sees_both_reviews():
    sent = finished(against_computers('<b>&"쥬'), badly=True)
    sender = Site(sent)
    offer = sender.share()
    ElementTree.fromstring(offer["picture"]["ko"])
    accepted = opened(offer["address"])
    assert (accepted.match.steps, accepted.contest.day) == ([], None)
    assert accepted.entry()["deal"] == sender.told["save"]["entry"]["deal"]
    assert "A challenge" in str(Site(accepted).note)

    friend = Site(finished(accepted))
    answer = opened(friend.share("Send your result back")["address"])
    own, theirs = (game_of(saved.match).review(seat=0).accuracy for saved in (accepted, sent))
    assert own > theirs + 0.01
    assert "You chose better." in friend.user.text
    sides = f'You: (won|lost) {own:.0%} accuracy.*<b>&"쥬: (won|lost) {theirs:.0%} accuracy.*Costliest'
    assert re.search(sides, friend.user.text)
    assert answer.entry()["deal"] == accepted.entry()["deal"]


def test_a_game_of_several_people_scores_each_and_is_sent_as_it_was_played():
    saved = finished(SavedGame.of(ob.Jumanji(["Mina", "Joon"], seed=3, pathfinder=True).driver.match))
    site = Site(saved)
    offer = site.share()
    assert re.search(r"Mina \d+% accuracy.*Joon \d+% accuracy", site.user.text)
    assert offer["message"]["en"].split("\n")[1] == site.user.find("status").text
    assert opened(offer["address"]).match.record == saved.match.record


@pytest.mark.parametrize(
    ("position", "line"),
    [
        ({"positions": [40, 0]}, r"Bolt's chance never fell below \d+%"),
        ({"doom": 9}, r"Everyone lost, from a risk as low as \d+%"),
    ],
)
def test_a_game_with_no_comeback_has_a_line_too(position, line):
    game = ob.Jumanji(["Pip", "Bolt"], seed=1).arrange(**position)
    user = Site(finished(SavedGame.of(game.driver.match))).user.finish_work()
    assert re.match(line, user.find("status").text)


@pytest.mark.parametrize(
    "game",
    [
        ob.Jumanji(["Mina", ob.Bot()], seed=1),
        ob.Jumanji([ob.Bot(), ob.Bot()], seed=1),
    ],
    ids=["unfinished", "no person"],
)
def test_a_challenge_of_another_kind_of_game_is_refused(game):
    with pytest.raises(ob.OddsboardError, match="finished game of one person"):
        opened(f"#/{links.challenge_route(game.driver.match)}")


def test_challenges_and_scored_games_of_every_release_open():
    link = (FIXTURES / "challenge-link-1.txt").read_text("utf-8")
    assert (opened(link).contest.day, ob.load(link).result is not None) == (DAY, True)
    storage = json.loads((FIXTURES / "storage-today-1.json").read_text("utf-8"))
    entry = json.loads(storage["game/today"])
    saved = SavedGame.from_entry(entry)
    assert saved.contest.rival_match().record == ob.load(link).driver.match.record
    assert all(saved.entry()[key] == entry[key] for key in ("deal", "day", "retry", "accuracy", "save"))
