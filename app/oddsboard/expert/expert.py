"""The `expert` of any game, and its hints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import TURN_LIMIT, State
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.expert.race import Candidate, leader
from oddsboard.odds import Estimate
from oddsboard.odds.figures import percent
from oddsboard.odds.sampled.rollout import Future
from oddsboard.odds.work import Work, finish

HINT = Text("{why} {evidence}", "{why} {evidence}")
ONLY_MOVE = Text("There is nothing else to choose.", "달리 고를 수 있는 것이 없어요.")
SAMPLED = Text(
    "In {count:,} simulated {count:game|games} you then won {chance} (95% interval {low} to {high}),"
    " against {other} after the next best choice.",
    "{count:,}판을 모의실험하니 승률이 {chance}(95% 구간 {low}~{high})였고, 그다음으로 좋은 선택은 {other}였어요.",
)
JUDGED = Text(
    "From {count:,} {count:try|tries} of the next few turns, the expert's rough guess at your chance to win "
    "the whole game is {chance}, against {other} after the next best choice.",
    "앞으로 몇 차례를 {count:,}번 내다보고 어림하면, 게임 전체에서 이길 확률은 {chance}이고 "
    "그다음으로 좋은 선택은 {other}예요.",
)
CLOSE_CALL = Text("{figures} It is a close call.", "{figures} 큰 차이는 없어요.")
NOTHING_TO_HINT = Text(
    "Nobody has a choice to make now, so there is no hint.", "지금은 선택할 차례가 아니어서 힌트가 없어요."
)

CLEARLY = 2.5
"""An action that trails by this many standard errors is dropped."""
PROBABLY = 0.7
"""The rule of thumb stands, unless another action leads it by this many."""


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Text


@dataclass(frozen=True, kw_only=True)
class Expert:
    """A `Policy` that searches. Its work is counted in steps, never timed, so a seed gives the same play anywhere."""

    habit: Policy
    """The rule of thumb. Everyone follows it in the imagined futures."""
    explain: Callable[[Any, Any, Sequence[Text]], Text]
    """What an action does for the seat, from its view, the action and the seats' names."""
    work: int
    """No new future is begun after this many steps."""
    futures: range
    """Actions are first dropped after `start` futures, again after each `step`, and all is over at `stop`."""
    turns: int = TURN_LIMIT
    """How many turns it looks ahead, beyond this one."""
    judge: Callable[[Any, int], float] | None = None
    """A guess at a seat's chance to win where the search stops. Without one, it must see games to their end."""

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        return actions[0] if len(actions) == 1 else finish(self._search(known, actions, rng))[0].action

    def advise(
        self, known: State, actions: Sequence[Action], rng: Random, names: Sequence[Text]
    ) -> Work[Hint]:
        if len(actions) == 1:
            return Hint(actions[0], ONLY_MOVE)
        best, second = yield from self._search(known, actions, rng)
        why = self.explain(known, best.action, names)
        return Hint(best.action, HINT(why=why, evidence=self._evidence(best, second)))

    def _search(
        self, known: State, actions: Sequence[Action], rng: Random
    ) -> Work[tuple[Candidate, Candidate]]:
        """The candidate that it chooses, and the next best."""
        candidates = [Candidate(action) for action in actions]
        usual = candidates[actions.index(self.habit(known, actions, rng))]
        racing, spent = candidates, 0
        for tried in range(1, self.futures.stop + 1):
            future = Future(known, rng)
            for candidate in racing:
                end = future.after(candidate.action, self.habit, self.turns)
                candidate.chances.append(self._chance(end, known.actor))
                yield
            spent += future.steps
            if tried in self.futures:
                first = leader(racing)
                racing = [candidate for candidate in racing if not first.leads(candidate, CLEARLY)]
            if len(racing) == 1 or spent >= self.work:
                break
        best = leader(racing)
        best = usual if usual in racing and not best.leads(usual, PROBABLY) else best
        others = (candidate for candidate in candidates if candidate is not best)
        return best, min(others, key=lambda other: best.lead_over(other)[0])

    def _chance(self, end: State, seat: int) -> float:
        if end.result:
            return float(seat in end.result.winners)
        assert self.judge is not None
        return self.judge(end, seat)

    def _evidence(self, best: Candidate, second: Candidate) -> Text:
        """The figures behind a hint. Both come from the futures that the two shared, so that they compare fairly."""
        count = min(len(best.chances), len(second.chances))
        mine, other = (sum(candidate.chances[:count]) for candidate in (best, second))
        if self.judge is None:
            won = Estimate(round(mine), count)
            figures = SAMPLED(
                count=count,
                chance=percent(won.value, 0),
                low=percent(won.low, 0),
                high=percent(won.high, 0),
                other=percent(other / count, 0),
            )
        else:
            figures = JUDGED(count=count, chance=percent(mine / count, 0), other=percent(other / count, 0))
        return figures if best.leads(second, 2) else CLOSE_CALL(figures=figures)


def has_hints(setup: Setup) -> bool:
    return isinstance(setup.spec.rules.bots.get("expert"), Expert)


def hinting(setup: Setup, now: Update) -> Work[Hint]:
    """What `expert` would do, and why, from the latest update of the seat that is to act."""
    expert = setup.spec.rules.bots.get("expert")
    if not now.actions or not isinstance(expert, Expert):
        raise OddsboardError(NOTHING_TO_HINT)
    return expert.advise(now.known.copy(), now.actions, Random(f"hint/{now.count}"), setup.names)
