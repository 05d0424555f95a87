"""A finished game as something to send: a few lines, a picture and a link."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from oddsboard.engine.text import LANGUAGES, Text
from oddsboard.odds.review.report import Review
from oddsboard.screen.box import box_of
from oddsboard.shell import contest
from oddsboard.shell.ending import scores
from oddsboard.shell.ending.picture import Picture
from oddsboard.shell.saved_game import SavedGame
from oddsboard.shell.sharing import ABOUT_POSITION, Offer
from oddsboard.storage import links

SHARE_RESULT = Text("Share your result", "결과 공유하기")
ABOUT_CHALLENGE = Text(
    "The link is a challenge. A friend plays the same deal, and then sees both scores side by side.",
    "링크는 도전장이에요. 친구가 같은 판을 하고 나면 두 사람의 점수가 나란히 나와요.",
)
ON_ODDSBOARD = Text("Oddsboard · {game}", "오즈보드 · {game}")
SECOND_TRY = Text("{title} (second try)", "{title} (재도전)")
FIGURE = Text("{name} {figure}", "{name} {figure}")
YOUR_GO = Text("Same deal, same dice. Can you do better?", "같은 패, 같은 주사위. 더 잘할 수 있나요?")

MARKS_A_LINE = 10


def offer(
    saved: SavedGame, headline: Text, reviews: Sequence[Review], address_of: Callable[[str], str]
) -> Offer:
    """The words of a challenge tell neither who won nor how the dice fell. Nor does the picture of a day's game."""
    match, is_challenge = saved.match, contest.can_be_a_challenge(saved.match)
    title = ON_ODDSBOARD(game=saved.title)
    if saved.contest and saved.contest.retry:
        title = SECOND_TRY(title=title)
    lines = [title, *_challenge(reviews[0])] if is_challenge else [title, headline]
    tells_all = not (saved.contest and saved.contest.day)
    figures, marks = (scores.figures(reviews[0]), scores.marks(reviews[0])) if len(reviews) == 1 else ({}, [])
    if not tells_all:
        del figures[scores.LUCK]
    picture = Picture(box_of(match.spec).cover, title, headline if tells_all else YOUR_GO, figures, marks)
    return {
        "title": SHARE_RESULT,
        "about": ABOUT_CHALLENGE if is_challenge else ABOUT_POSITION,
        "message": {language: "\n".join(_said(line, language) for line in lines) for language in LANGUAGES},
        "picture": {language: picture.svg(language) for language in LANGUAGES},
        "address": address_of(links.challenge_route(match) if is_challenge else saved.route()),
    }


def _challenge(review: Review) -> Iterator[Text | str]:
    if accuracy := scores.figures(review).get(scores.ACCURACY):
        yield FIGURE(name=scores.ACCURACY, figure=accuracy)
    squares = (mark.emoji for mark in scores.marks(review))
    while line := "".join(islice(squares, MARKS_A_LINE)):
        yield line
    yield YOUR_GO


def _said(line: Text | str, language: str) -> str:
    return line if isinstance(line, str) else line.say(language)
