"""Lines of play side by side."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import whole
from oddsboard.engine.model import Model
from oddsboard.engine.text import Text
from oddsboard.notebook import words
from oddsboard.notebook.listing import Listing, Listings
from oddsboard.notebook.onlooker import Onlooker
from oddsboard.notebook.preferences import said
from oddsboard.odds.estimate import Exact
from oddsboard.odds.outlook import Chance
from oddsboard.odds.report import MOST_SAMPLES, odds_of
from oddsboard_widgets.figures import percent
from oddsboard_widgets.notebook.cell import picture

if TYPE_CHECKING:
    from oddsboard.odds import Odds

LINE = Text("Line {number}", "{number}번 갈래")
WINS = Text("{name} wins", "{name} 승리")
ALL_LOSE = Text("All lose", "모두 패배")
EXACT = Text("{chance}, exact", "{chance}, 정확한 값")
SAMPLED = Text("{chance} ({low} to {high})", "{chance} ({low}~{high})")
COMPARED = Text(
    "Side by side. Intervals are 95%, from {samples:,} games played on from each.",
    "나란히 비교합니다. 구간은 갈래마다 {samples:,}판을 이어서 해 보고 구한 95% 구간입니다.",
)
COMPARED_PLAINLY = Text("Side by side", "나란히 비교")
NOT_LINES = Text(
    "compare takes two or more games of one kind with the same number of seats, in a list or as"
    " dict(label=game), such as [game, game.fork(seed=2)]. It got {value}.",
    "compare에는 종류와 자리 수가 같은 게임 둘 이상을 리스트나 dict(이름=게임) 꼴로 주세요."
    " 예: [game, game.fork(seed=2)]. 받은 값: {value}",
)


class Comparison(Listings):
    """A table with a column for each line of play: its board, its standings and its win chances."""

    def __init__(self, lines: Mapping[Any, Model], seat: int | None, samples: int) -> None:
        onlookers = [Onlooker(game, seat) for game in lines.values()]
        self.odds = {label: odds_of(game, seat, samples) for label, game in lines.items() if samples}
        """Each line's `Odds`, by its label."""
        rows = [
            (words.NOW, *(onlooker.prompt() for onlooker in onlookers)),
            *_standings(onlookers),
            *(_chances(list(self.odds.values()), onlookers[0].names) if samples else ()),
        ]
        sampled = any(odds.samples for odds in self.odds.values())
        title = COMPARED(samples=samples) if sampled else COMPARED_PLAINLY
        boards = [picture(onlooker.board(), said(onlooker.heading()), width=300) for onlooker in onlookers]
        super().__init__([Listing(title, rows, [str(label) for label in lines], boards)])


def compare(
    games: Sequence[Model] | Mapping[Any, Model], *, seat: int | None = None, samples: int = 1000
) -> Comparison:
    """Games side by side, as that seat or the spectator knows them. A dict's keys are their labels.

    samples: how many games are played on from each, for its win chances. 0 leaves those out.

    >>> import oddsboard as ob
    >>> game = ob.Jumanji(["Mina", "Joon"])
    >>> both = compare({"start": game, "ahead": game.arrange(positions=[40, 0])}, samples=300)
    >>> both.odds["ahead"].wins[0].value > both.odds["start"].wins[0].value
    True
    """
    samples = whole("samples", samples, 0, MOST_SAMPLES)
    lines: Any = games
    if isinstance(games, list | tuple):
        lines = {said(LINE(number=number)): game for number, game in enumerate(games, 1)}
    if (
        not isinstance(lines, Mapping)
        or len(lines) < 2
        or not all(isinstance(game, Model) for game in lines.values())
        or len({(game.driver.setup.spec.rules.name, len(game.names)) for game in lines.values()}) > 1
    ):
        raise OddsboardError(NOT_LINES(value=brief(games)))
    return Comparison(lines, seat, samples)


def _standings(onlookers: Sequence[Onlooker]) -> list[tuple[Text, ...]]:
    rows = zip(*(onlooker.standings() for onlooker in onlookers), strict=True)
    return [(row[0][0], *(standing for _, standing in row)) for row in rows]


def _chances(lines: Sequence[Odds], names: Sequence[Text]) -> list[tuple[Text, ...]]:
    rows = [
        (WINS(name=name), *(_chance(odds.wins[seat]) for odds in lines)) for seat, name in enumerate(names)
    ]
    if lines[0].all_can_lose:
        rows.append((ALL_LOSE, *(_chance(odds.all_lose) for odds in lines)))
    return rows


def _chance(chance: Chance) -> Text:
    if isinstance(chance, Exact):
        return EXACT(chance=percent(chance))
    return SAMPLED(chance=percent(chance.value), low=percent(chance.low), high=percent(chance.high))
