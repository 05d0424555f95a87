"""The one source of win chances: what a position is worth to each seat, and what each action does to that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import hypot, inf, sqrt
from random import Random

from oddsboard.engine.model import Feed
from oddsboard.engine.moves import Action
from oddsboard.engine.playout import play_out
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Result
from oddsboard.engine.text import Text
from oddsboard.odds import words
from oddsboard.odds.choices import PLAYED_STEPS, Choices, habit
from oddsboard.odds.estimate import Average, Estimate, Exact, Winners
from oddsboard.odds.exact.solver import Solution, solving
from oddsboard.odds.exact.walk import TooLarge, within
from oddsboard.odds.guess import Guess, within_reach
from oddsboard.odds.learned.forecast import Forecast
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.learned.lines import Lines
from oddsboard.odds.sampled.deals import Deal, heeding
from oddsboard.odds.sampled.future import level, stand_in
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import Work

EXPERTS = Text(
    "This assumes that each computer player keeps its level, and that everyone else plays on as steady.",
    "컴퓨터는 저마다의 수준대로 두고, 나머지는 모두 보통 수준의 컴퓨터처럼 둔다고 가정했습니다.",
)
UNFIT = Text(
    "The judge has not learnt a game or a position like this one, so whole games were played.",
    "심판이 이런 게임이나 상황은 배우지 않아서, 게임을 끝까지 해 보고 세었습니다.",
)
MOVES_HEEDED = Text(
    "Unseen cards are weighed by whether a steady computer would have played so with them. Nothing is read into "
    "anyone else's moves, as they may bluff.",
    "보이지 않는 카드는 보통 수준의 컴퓨터가 그 카드로 그렇게 두었을지를 따져 보았습니다. 다른 사람의 수는 속임수일 수 "
    "있어 따지지 않았습니다.",
)
MOVES_UNHEEDED = Text(
    "Nothing is read into people's moves, as they may bluff.",
    "사람이 둔 수는 속임수일 수 있어 따지지 않았습니다.",
)

SOLVER_SLICES = 1500
"""How long a figure waits for the solver before it is left to sampling."""
FIRST_GAMES, GAMES, GAME_STEPS = 40, 2000, 250_000
"""Without a judge: so many whole games give a first figure, and they end at so many, or at so many steps."""

Chance = Exact | Guess | Estimate
Worth = Chance | Average | Fraction
"""A chance to win or, in a game that is played for points, an expected payoff."""


class Outlook:
    """One position, as a feed's seat or the spectator knows it. Its figures sharpen as work is done.

    They are exact if they can be. Otherwise a judge gives them or, where none fits, whole games. The dice depend on
    the step's number alone, so the figures tell nothing of the game's seed or its secrets.

    judge: one to ask in place of the game's own.
    plain: play whole games from even deals, and nothing else.
    """

    def __init__(self, feed: Feed, count: int, judge: Judge | None = None, *, plain: bool = False) -> None:
        self.feed, self.update, self.setup = feed, feed[count], feed.setup
        self.known, self._odds = self.update.known.copy(), odds_spec(self.setup.spec)
        self._clock = self._odds.read_clock(self.known, feed.seconds_at(count))
        self._hopeless, self._is_plain, self._judge = self._odds.hopeless(self.known), plain, judge
        self._dice = f"odds/{count}"
        self._rng = Random(self._dice)
        self._lines = stand_ins(self.setup, feed.seat)
        self._deal: Deal = self.known.redeal
        self._is_prepared = self._is_heeding = self._is_too_large = False
        self._forecast: Forecast | None = None
        self._endings, self._winners, self._steps = Counter[Result](), Winners(), 0
        self._choices: Choices | None = None
        self._certain: dict[Action | None, Mapping[Result, Fraction]] = {}
        """The exact chance of each ending: after an action or, under None, as things stand."""
        self.solution: Solution | None = None
        if self.known.result:
            self._certain[None] = {self.known.result: Fraction(1)}

    # What it says

    @property
    def exact(self) -> bool:
        return None in self._certain

    @property
    def judged(self) -> bool:
        return self._forecast is not None and not self.exact

    @property
    def judge(self) -> Judge | None:
        """The judge that fits this position, once it has been glanced at."""
        return self._forecast.judge if self._forecast else None

    @property
    def samples(self) -> int:
        """How many lines or whole games the figures rest on."""
        return 0 if self.exact else self._forecast.samples if self._forecast else self._endings.total()

    @property
    def is_ready(self) -> bool:
        """Whether it has a figure for each seat."""
        return self.exact or self.judged or self.samples >= FIRST_GAMES

    @property
    def has_payoffs(self) -> bool:
        return self._lines.has_payoffs

    @property
    def stake(self) -> float:
        """About how much lies between winning and losing, in what the seats play for."""
        if not self.has_payoffs:
            return 1
        if self._forecast:
            return 2 * self._forecast.judge.stake
        endings = self._certain.get(None) or self._endings
        squares = sum(share * end.worth(self.known.actor) ** 2 for end, share in endings.items())
        return 2 * sqrt(squares / sum(endings.values())) or 1

    @property
    def assumes(self) -> tuple[Text, ...]:
        """What the figures take for granted."""
        if self.known.result:
            return ()
        unfit = self._judge and not (self.judged or self.exact) and UNFIT
        moves = self._odds.has_secrets and not self._is_plain and MOVES_UNHEEDED
        notes = (
            EXPERTS
            if self.judge and self.judged and self.judge.features.expert_edge(self.known)
            else words.STAND_INS,
            unfit,
            MOVES_HEEDED if self._is_heeding else moves,
        )
        return tuple(note for note in (*notes, self._clock) if note)

    def of(self, seat: int | None) -> Chance:
        """The chance that this seat is among the winners or, for None, that all lose."""
        endings = self._certain.get(None) or self._endings
        won = sum(
            n for end, n in endings.items() if (not end.winners if seat is None else seat in end.winners)
        )
        if self.exact or (seat in self._hopeless and not won):
            return Exact(won)
        if self._forecast:
            value, error = self._forecast.of(self.known.seats if seat is None else seat)
            return Guess(within_reach(value), error, self.samples)
        return Estimate(int(won), self.samples, self._dice, self._winners.hits(seat))

    def worth(self, seat: int) -> Worth:
        """What this seat plays for: its expected payoff in a game that has payoffs, or else its chance."""
        if not self.has_payoffs:
            return self.of(seat)
        if self.exact:
            return self._certain_worth(None, seat)
        if self._forecast:
            return Average(*self._forecast.of(self._lines.place(seat)), self.samples)
        return Average.of(Counter(end.worth(seat) for end in self._endings.elements()))

    @property
    def choices(self) -> dict[Action, Worth]:
        """The actor's `worth` after each action that this view can see. Empty until all of them have a figure."""
        actions = self.update.actions
        if len(actions) == 1:
            return {actions[0]: self.worth(self.update.actor)} if self.is_ready else {}
        return {action: self._after(action) for action in actions} if self.has_choices else {}

    @property
    def has_choices(self) -> bool:
        """Whether each of several actions has a figure."""
        return self._are_choices_certain or bool(self._choices and self._choices.is_ready)

    @property
    def _are_choices_certain(self) -> bool:
        return all(action in self._certain for action in self.update.actions)

    @property
    def best(self) -> Action:
        """The action with the highest figure. Of equals it is one that is certain, or else the usual one."""
        choices, usual = self.choices, self._choices.usual if self._choices else ()
        return max(
            choices, key=lambda action: (float(choices[action]), action in self._certain, action in usual)
        )

    def gain(self, action: Action, seat: int) -> float:
        """What an action adds to any seat's worth, beside the usual play."""
        if action in self._certain:
            return float(self._certain_worth(action, seat)) - float(self.worth(seat))
        return self._choices.gain(action).values[self._lines.place(seat)] if self._choices else 0

    def doubt(self, first: Action, second: Action) -> float:
        """The standard error of the gap between two actions."""
        if self._choices is None or {first, second} <= self._certain.keys():
            return 0
        return hypot(self._choices.gain(first).error, self._choices.gain(second).error)

    def _after(self, action: Action) -> Worth:
        if action in self._certain:
            return self._certain_worth(action, self.known.actor)
        if self._odds.ruins(self.known, action):
            return Exact(0)
        assert self._choices is not None
        now, gain = self.worth(self.known.actor), self._choices.gain(action)
        value, error = float(now) + gain.value, hypot(getattr(now, "error", 0), gain.error)
        if self.has_payoffs:
            return Average(value, error, gain.samples)
        return Guess(
            within_reach(value), error, gain.samples, now if isinstance(now, Guess | Estimate) else None
        )

    def _certain_worth(self, action: Action | None, seat: int) -> Fraction:
        worth = sum((Fraction(end.worth(seat)) * p for end, p in self._certain[action].items()), Fraction())
        return worth if self.has_payoffs else Exact(worth)

    # Work. Each piece can be dropped at any pause, and begun again.

    def glancing(self) -> Work[None]:
        """Until it `is_ready`. A judge is that at once."""
        yield from self._preparing()
        if not self._forecast:
            yield from self._playing(FIRST_GAMES, inf)

    def sampling(self, games: int, steps: float = inf) -> Work[None]:
        """The judge's lines or, without a judge, whole games until there are so many or so many steps are spent."""
        yield from self._preparing()
        if self._forecast and not self.exact:
            yield from self._forecast.sharpening()
            if self._forecast.is_astray(self.setup.arranged):
                self._forecast = self._choices = None
        if not self._forecast:
            yield from self._playing(games, steps)

    def choosing(self, steps: int = PLAYED_STEPS) -> Work[None]:
        """Until `choices` are as sharp as they get."""
        yield from self.glancing()
        actions = self.update.actions
        if self.solution and len(actions) > 1:
            lens = self._odds.lens(self.known, self._lines.policies)
            with suppress(TooLarge):
                for action in (action for action in actions if action not in self._certain):
                    solution = yield from within(solving(lens.after(self.known, action), lens), SOLVER_SLICES)
                    self._certain[action] = solution.endings
        if len(actions) > 1 and not self._are_choices_certain:
            if self._choices is None:
                lines = replace(self._lines, judge=self.judge)
                self._choices = Choices(
                    self.known, actions, lines, self._deal, Random(f"{self._dice}/choices")
                )
            yield from self._choices.weighing(steps)

    def solving(self, slices: int | None = None) -> Work[None]:
        """Make the figures exact, if the game is small enough. slices: give up sooner than usual."""
        if self._odds.has_secrets or self.known.result or self.solution or self._is_too_large:
            return
        try:
            work = solving(self.known, self._odds.lens(self.known, self._lines.policies))
            self.solution = yield from within(work, SOLVER_SLICES if slices is None else slices)
            self._certain[None] = self.solution.endings
        except TooLarge:
            self._is_too_large = slices is None

    def _preparing(self) -> Work[None]:
        if self._is_prepared or self._is_plain or self.known.result:
            return
        known, odds = self.known, self._odds
        if not odds.has_secrets:
            self._find_certain()
        elif deal := (yield from heeding(self.feed, self.update.count, odds.memory(known))):
            self._deal, self._is_heeding, self._lines.looks_at_view = deal, True, False
        self._judge = judge = self._judge or odds.judge(known)
        if judge and judge.game == self.setup.spec.name and judge.fits(known):
            lines, levels = replace(self._lines, judge=judge), [level(seat.bot) for seat in self.setup.seats]
            forecast = Forecast(known, lines, levels, self._deal, Random(f"{self._dice}/lines"))
            if (yield from forecast.glancing()):
                self._forecast = forecast
        self._is_prepared = True

    def _find_certain(self) -> None:
        """An action that ends the game needs no judge, and nor does a position in which the actor takes it."""
        known, actions = self.known, self.update.actions
        for action in actions if known.phase is self.update.phase else ():
            after = known.copy()
            after.apply(action)
            if after.result:
                self._certain[action] = {after.result: Fraction(1)}
        if self._certain.keys() - {None}:
            usual, *others = (
                habit(self._lines.policies[known.actor], known, actions) if actions[1:] else actions
            )
            if usual in self._certain and not others:
                self._certain[None] = self._certain[usual]

    def _playing(self, games: int, steps: float) -> Work[None]:
        while not self.exact and self._endings.total() < games and self._steps < steps:
            state = self._deal(self._rng)
            self._steps += play_out(state, self._lines.policies, self._rng)
            assert state.result is not None
            self._endings[state.result] += 1
            self._winners.add(state.result.winners)
            yield


class Outlooks:
    """The outlooks of one feed's positions. Each is kept for as long as the steps that led there stand."""

    def __init__(self, feed: Feed, judge: Judge | None = None) -> None:
        self.feed, self._judge = feed, judge
        self._kept: dict[int, Outlook] = {}

    def at(self, count: int) -> Outlook:
        if count not in self._kept or self._kept[count].update is not self.feed[count]:
            self._kept[count] = Outlook(self.feed, count, self._judge)
        return self._kept[count]


def stand_ins(setup: Setup, viewer: int | None = None) -> Lines:
    """Whole games between the bots that are assumed to play on at this table."""
    rules, levels = setup.spec.rules, [stand_in(seat.bot) for seat in setup.seats]
    return Lines([rules.bots[level] for level in levels], levels, None, rules.has_payoffs, viewer)
