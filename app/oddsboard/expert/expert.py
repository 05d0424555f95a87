"""The `expert` of any game, and its hints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.odds.work import finish
from oddsboard_widgets.figures import fixed, percent

if TYPE_CHECKING:
    from oddsboard.odds.learned.judge import Judge
    from oddsboard.odds.outlook import Outlook

HINT = Text("{why} {evidence}", "{why} {evidence}")
ONLY_MOVE = Text("There is nothing else to choose.", "달리 고를 수 있는 것이 없어요.")
CHANCES = Text(
    "Your chance to win is then {best}, against {other} after the next best choice.",
    "그러면 이길 확률이 {best}이고, 그다음으로 좋은 선택은 {other}예요.",
)
PAYOFFS = Text(
    "You can then expect {best} points, against {other} after the next best choice.",
    "그러면 기대 점수가 {best}점이고, 그다음으로 좋은 선택은 {other}점이에요.",
)
CLOSE_CALL = Text("{figures} It is a close call.", "{figures} 큰 차이는 없어요.")
NOTHING_TO_HINT = Text(
    "Nobody has a choice to make now, so there is no hint.", "지금은 선택할 차례가 아니어서 힌트가 없어요."
)

THINKING = 3500
"""The steps that it spends with a judge. All go to the glance: lines took three times as long, and won no more."""
PROBABLY = 0.7
"""In whole games, which are noisy, the rule of thumb stands unless an action leads it by so many standard errors."""


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Text


@dataclass(frozen=True, kw_only=True)
class Expert:
    """A `Policy` that takes the best of its `Choices`. A seed gives the same play anywhere."""

    habit: Policy
    """The rule of thumb. Everyone follows it in the imagined futures."""
    explain: Callable[[Any, Any, Sequence[Text]], Text]
    """What an action does for the seat, from its view, the action and the seats' names."""
    judge: Callable[[Any], Judge | None] = lambda state: None
    """The judge for a state's table. Without one, it must see games to their end."""

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        from oddsboard.odds.choices import Choices  # a first roll does not need these
        from oddsboard.odds.learned.lines import Lines

        if len(actions) == 1:
            return actions[0]
        judge, seats = self.judge(known), known.seats
        by_payoff = judge is None or judge.stake > 0  # in a finished game without payoffs, a win pays 1
        lines = Lines([self.habit] * seats, ["steady"] * seats, judge, by_payoff, known.actor)
        choices = Choices(known, actions, lines, known.redeal, rng)
        finish(choices.glancing(THINKING) if judge else choices.weighing())
        gains = {action: choices.gain(action) for action in [*choices.usual, *actions]}
        caution = 0 if judge else PROBABLY
        return max(gains, key=lambda action: gains[action].value - caution * gains[action].error)


def has_hints(setup: Setup) -> bool:
    return isinstance(setup.spec.rules.bots.get("expert"), Expert)


def hint_of(outlook: Outlook) -> Hint:
    """The best of an outlook's choices, and why. It must be the actor's, and have its `choices`."""
    expert, actions = outlook.setup.spec.rules.bots.get("expert"), outlook.update.actions
    if not actions or not isinstance(expert, Expert):
        raise OddsboardError(NOTHING_TO_HINT)
    if len(actions) == 1:
        return Hint(actions[0], ONLY_MOVE)
    best, worths = outlook.best, {action: float(worth) for action, worth in outlook.choices.items()}
    second = max((action for action in actions if action != best), key=worths.__getitem__)
    if outlook.has_payoffs:
        figures = PAYOFFS(best=fixed(worths[best], 2), other=fixed(worths[second], 2))
    else:
        figures = CHANCES(best=percent(worths[best], 0), other=percent(worths[second], 0))
    if worths[best] - worths[second] <= 2 * outlook.doubt(best, second):
        figures = CLOSE_CALL(figures=figures)
    return Hint(best, HINT(why=expert.explain(outlook.known, best, outlook.setup.names), evidence=figures))
