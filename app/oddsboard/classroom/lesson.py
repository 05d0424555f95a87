"""What a lesson is. Each file in `lessons` subclasses `Lesson`, and pages, sheets and codes do the rest."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from random import Random
from typing import Any, ClassVar, NamedTuple, Self
from zlib import crc32

from oddsboard import games
from oddsboard.classroom import house_rules, walks, words
from oddsboard.classroom.figures import Figure, Grid, Label, Piles, Spot, Tree, decimal
from oddsboard.classroom.tally import FEWEST_FOR_INTERVAL, TrialTally, plain
from oddsboard.classroom.tasks import Task
from oddsboard.engine.drivers import Local
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Match
from oddsboard.engine.text import Text, say, verbatim
from oddsboard.engine.words import NEWER_VERSION
from oddsboard.game import Game
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full, percent
from oddsboard_widgets.html import Node
from oddsboard_widgets.pieces import die

WHAT_DID_YOU_ROLL = Text("What did you roll?", "무엇이 나왔나요?")
CLAIM_STANDS = Text(
    "The 95% interval runs from {low} to {high}. It holds {claimed}, so this sample does not rule that out.",
    "95% 신뢰구간은 {low}~{high}입니다. {claimed}가 이 안에 있으므로, 이 표본만으로는 아니라고 할 수 없습니다.",
)
CLAIM_FALLS = Text(
    "The 95% interval runs from {low} to {high}. It leaves out {claimed}, so this sample is evidence against that.",
    "95% 신뢰구간은 {low}~{high}입니다. {claimed}가 이 밖에 있으므로, 그 값이 아니라는 증거가 됩니다.",
)
TOO_FEW_FOR_INTERVAL = Text(
    "An interval needs at least {least} trials that count and {least} that do not.",
    "신뢰구간을 구하려면 사건이 일어난 시행과 일어나지 않은 시행이 각각 {least}번은 있어야 합니다.",
)
SETTING_ROLLS = Text("{rolls} {rolls:throw|throws}", "{rolls}번 던지기")
SETTING_JOKER = Text("the joker", "조커 있음")
SETTING_NO_JOKER = Text("no joker", "조커 없음")
SETTING_DIE = Text("mystery die {die}", "수상한 주사위 {die}번")
SETTING_CITY = Text("City's knives", "칼로 결투")
SETTING_NO_CITY = Text("Jumanji's cards", "쥬만지 카드로 결투")
BAD_GUESS = Text("Enter a number from 0 to {most}.", "0부터 {most}까지의 수를 입력하세요.")
NOT_NOW = Text("That cannot come at this point of a trial.", "지금은 나올 수 없는 결과입니다.")
TOO_MANY_WAYS = Text(
    "The lesson {lesson} has too many ways to count. Give it a method chances().",
    "{lesson} 수업은 경우가 너무 많아 셀 수 없습니다. chances() 메서드를 만들어 주세요.",
)
OBSERVED_MEAN = Text("Observed", "평균")
EXACT_MEAN = Text("Exact", "기댓값")
TALLIED = Text(
    "{label}: {hits:,} in {trials:,} {trials:trial|trials}", "시행 {trials:,}번, {label}: {hits:,}"
)

KNOBS: dict[str, Sequence[Any]] = {
    "rolls": range(1, 21),
    "joker": (True, False),
    "die": range(1, 61),
    "city": (True, False),
}
"""The settings that can change a lesson's chances. Result codes number their values, so the order is fixed."""

LETTERS = "ABCD"
"""The names of a question's choices, on paper and on the projector."""
LARGEST_KEY = 100
_WORDED = ("title", "idea", "misconception", "hits_label", "outcome_label", "needs", "unit", "claim_label")


def as_text(words: Any) -> Any:
    """A plain string serves both languages."""
    return verbatim(words) if isinstance(words, str) else words


class Option(NamedTuple):
    answer: Label
    why: Any


class Question:
    """A check with its right choice first. Each wrong one is a misconception, and its `why` answers it."""

    def __init__(self, ask: Text | str, right: Option, *others: Option) -> None:
        right, *wrong = (Option(answer, as_text(why)) for answer, why in (right, *others))
        self.ask, self.right = as_text(ask), right
        # Under some house rules a wrong way of working gives the right number; then it is not offered.
        different = {say(choice.answer, "en"): choice for choice in (*wrong, right)}
        self.choices = sorted(different.values(), key=lambda choice: crc32(choice.why.en.encode()))

    def is_right(self, picked: int | None) -> bool:
        return picked == self.choices.index(self.right)


class Trial(NamedTuple):
    outcome: int
    throws: Sequence[Any]
    """Its chance moves, in order."""


def verdict_on(claimed: Fraction, tally: TrialTally) -> Text:
    if (interval := tally.interval) is None:
        return TOO_FEW_FOR_INTERVAL(least=FEWEST_FOR_INTERVAL)
    low, high = interval
    finding = CLAIM_STANDS if low <= claimed <= high else CLAIM_FALLS
    return finding(low=percent(low), high=percent(high), claimed=percent(claimed))


class Lesson:
    """One question at one position of a game. A trial plays on from there by the game's own rules.

    Its outcome is a whole number, and its score is what a tally adds up: 1 for a success, or the outcome itself
    in a lesson about an average. Wherever it has words, a plain string will do for a `Text`.
    """

    name: ClassVar[str]
    number: ClassVar[int]
    """Its place in the list, from 1. Result codes carry it, so it never changes."""
    title: ClassVar[Text]
    idea: ClassVar[Text]
    standards: ClassVar[tuple[str, str] | None] = None
    """In the Common Core, and in Korea's 2022 curriculum."""
    misconception: ClassVar[Text]
    hits_label: ClassVar[Text]
    """What a tally counts."""
    outcome_label: ClassVar[Text]
    tiles: ClassVar[str] = "?!"
    """The lesson's emblem: a few signs with spaces between. One that ends in ! is picked out."""
    game_name: ClassVar[str | None] = None
    """The game that a site must have for it. With None, either built-in game will do."""
    stands_on: ClassVar[tuple[int, ...]] = ()
    """The steps of Jumanji's path whose kind the story needs. No house rule changes them."""
    needs: ClassVar[Text] = Text("the game's dice or cards", "게임의 주사위나 카드")
    hand_trials: ClassVar[int] = 20
    """How many trials a group makes by hand in ten minutes or so."""
    about_an_average: ClassVar[bool] = False
    unit: ClassVar[Text] = words.OUT_OF_100
    """What stands after a prediction."""
    knobs: ClassVar[tuple[str, ...]] = ()
    own_rules: ClassVar[Mapping[str, Any]] = {}
    """The house rules that suit the lesson, unless the teacher sets others."""
    claim_label: ClassVar[Text | None] = None
    """Set in a lesson that tests a claim. Pupils then see the claim's chances in place of the true ones."""

    def __init_subclass__(cls) -> None:
        if cls.about_an_average and cls.unit is words.OUT_OF_100:
            cls.unit = Text("on average", "(평균)")
        for name in set(_WORDED) & set(vars(cls)):
            setattr(cls, name, as_text(vars(cls)[name]))

    def __init__(self, rules: Mapping[str, Any] = {}, *, die: int = 1, city: bool = True) -> None:
        self.rules = {**self.own_rules, **rules}
        self.die = die
        self.city = "city" in games.names() and (city or games.names() == ["city"])
        self._to_be_played = False

    @classmethod
    def for_class(cls, rules: Mapping[str, Any], die: int, game_names: Collection[str]) -> Self:
        """The lesson for a class that may see these games."""
        return cls(rules, die=die, city="city" in game_names)

    # What each lesson says

    def story(self) -> Text:
        raise NotImplementedError

    def question(self) -> Text:
        """What to predict: a count out of 100, or an average."""
        raise NotImplementedError

    def how_to_roll(self) -> Text:
        raise NotImplementedError

    def buttons(self) -> Mapping[int, Label]:
        """The buttons for real dice: by default, one for each chance move of the rules."""
        return {key: move if type(move) is int else say(move, "en") for key, move in self._moves.items()}

    def prompt(self, state: Any, taps: Sequence[int]) -> Text:
        """What to enter next, in a trial by hand that has reached this state."""
        return WHAT_DID_YOU_ROLL

    def label(self, outcome: int) -> Label:
        return outcome

    def answer(self) -> Text:
        """What the answer key says to the question."""
        return words.LABELLED(label=self.exact_label, value=self.show_exactly(self.value()))

    def picture(self) -> Grid | Tree | Piles:
        """Where the trials land. If it is in the explanation too, paper shows it there."""
        return Piles()

    def place(self, trial: Trial) -> int:
        """The place of the picture that a trial lands at."""
        return trial.outcome

    def explanation(self) -> Sequence[Text | Figure | Task]:
        raise NotImplementedError

    def questions(self) -> list[Question]:
        raise NotImplementedError

    # What each lesson does

    def game(self) -> Game | None:
        """The game at the position of the question."""
        raise NotImplementedError

    def sequel(self) -> Game | None:
        """A game too large for an exact answer, in which to sample the same question."""
        return None

    def outcome(self, state: Any, throws: Sequence[Any]) -> int | None:
        """The outcome of a trial after these chance moves, or None while it goes on."""
        raise NotImplementedError

    def score(self, outcome: int) -> int:
        return outcome

    def chances(self) -> Distribution[int]:
        """Each outcome's exact chance. By default, every way that a trial can go is counted."""
        if (found := walks.chances(self.start, self.outcome)) is None:
            raise OddsboardError(TOO_MANY_WAYS(lesson=type(self).__name__))
        return Distribution(found)

    def claimed(self) -> Distribution[int]:
        return self.exact

    def throw(self, state: Any, rng: Random) -> Any:
        """The next chance move of a simulated trial."""
        return state.outcome(rng.random())

    def throws_of(self, taps: Sequence[int]) -> Sequence[Any]:
        """The chance moves that these buttons stand for."""
        return [self._moves[key] for key in taps] if self._has_numbered_moves else taps

    def taps_of(self, throws: Sequence[Any]) -> Sequence[int]:
        """The buttons that stand for these chance moves."""
        return [*map(list(self._moves.values()).index, throws)] if self._has_numbered_moves else throws

    def pieces(self, throw: Any, rng: Random) -> list[Node]:
        """What lands on the table in one chance move. `rng` is for what the rules leave open."""
        faces, sides = (throw, 6) if isinstance(throw, tuple) else ((throw,), len(self.buttons()))
        return [die(face, sides, place, tumbling=True) for place, face in enumerate(faces)]

    def verdict(self, tally: TrialTally) -> Text | None:
        """What a sample says about the lesson's claim."""
        if self.claim_label is None or not tally.trials:
            return None
        return verdict_on(self.value(self.claimed()), tally)

    # What follows from that

    def jumanji(self, seats: int, *steps: object, edition: Mapping[str, Any] = {}, **position: Any) -> Game:
        """Jumanji under the house rules, after these steps."""
        from oddsboard.jumanji.house_rules import JumanjiRules

        rules = JumanjiRules.of(self.rules)
        keys = rules.edition(keeping=self.stands_on) | dict(edition)
        options = rules.options() if self._to_be_played else {}
        game = games.named("jumanji")([""] * seats, seed=0, edition=keys, **options)
        return self.position(game.arrange(**position), *steps)

    def the_city(self, *steps: object, **position: Any) -> Game:
        """City under the house rules, after these steps. Ask only if `self.city` is true."""
        game = games.named("city")(
            [""] * 4, seed=0, edition=house_rules.of_game("city").of(self.rules).edition()
        )
        return self.position(game.arrange(**position), *steps)

    @staticmethod
    def position(game: Game, *steps: object) -> Game:
        """A game from its start, after just these actions and chance moves."""
        match = Match(game.spec, game.driver.match.head)
        for step in steps:
            match.play(step)
        return game.driven_by(Local(match))

    def game_to_play(self, seed: int) -> Game | None:
        """The game at the position of the question, with other dice to come, and the sand if it was changed."""
        lesson = type(self)(self.rules, die=self.die, city=self.city)
        lesson._to_be_played = True
        game = lesson.game()
        return game and game.fork(seed=seed)

    @cached_property
    def start(self) -> Any:
        game = self.game()
        assert game is not None, "a lesson without a game gives its own start"
        return game.whole_state()

    @cached_property
    def exact(self) -> Distribution[int]:
        return self.chances()

    @cached_property
    def _moves(self) -> dict[int, Any]:
        """Each chance move by its button's key, which is the move itself if all are small whole numbers."""
        moves = walks.chance_moves(self.start, self.outcome)
        if all(type(move) is int and 0 <= move <= LARGEST_KEY for move in moves):
            return {move: move for move in sorted(moves)}
        return dict(enumerate(moves))

    @property
    def _has_numbered_moves(self) -> bool:
        """A lesson that has buttons of its own says itself what they stand for."""
        return type(self).buttons is Lesson.buttons and any(key != move for key, move in self._moves.items())

    @cached_property
    def spots(self) -> list[Spot]:
        if isinstance(picture := self.picture(), Piles):
            counts = (not self.about_an_average and self.score(outcome) > 0 for outcome in self.exact)
            return [
                Spot(self.label(n), n, self.exact[n], marked)
                for n, marked in zip(self.exact, counts, strict=True)
            ]
        return picture.spots()

    @cached_property
    def places(self) -> list[int]:
        return list({spot.place: None for spot in self.spots})

    @property
    def places_are_outcomes(self) -> bool:
        return type(self).place is Lesson.place

    @cached_property
    def explained(self) -> list[Text | Figure | Task]:
        return [*map(as_text, self.explanation())]

    def value(self, chances: Distribution[int] | None = None) -> Fraction:
        """What a tally's mean closes in on."""
        return (self.exact if chances is None else chances).expect(self.score)

    def totals(self, chances: Distribution[int], trials: int) -> Distribution[int]:
        """What the scores of so many trials add up to."""
        scores, totals = chances.map(self.score), Distribution({0: 1})
        for _ in range(trials):
            totals = totals.then(lambda total: scores.map(total.__add__))
        return totals

    @property
    def most_per_trial(self) -> int:
        return max(map(self.score, self.exact)) if self.about_an_average else 1

    @property
    def exact_label(self) -> Text:
        return EXACT_MEAN if self.about_an_average else words.EXACT

    @property
    def observed_label(self) -> Text:
        return OBSERVED_MEAN if self.about_an_average else words.OBSERVED

    @property
    def most_predicted(self) -> int:
        return self.most_per_trial if self.about_an_average else 100

    def read_prediction(self, typed: str) -> float:
        """A count out of 100 or, in a lesson about an average, the average."""
        try:
            guess = float(plain(typed).rstrip("% 번칸판").replace(",", "."))
        except ValueError:
            guess = math.nan
        if not 0 <= guess <= self.most_predicted:
            raise OddsboardError(BAD_GUESS(most=self.most_predicted))
        return guess

    def as_mean(self, prediction: float) -> float:
        return prediction / (1 if self.about_an_average else 100)

    def show(self, mean: Fraction | float) -> str:
        return decimal(mean) if self.about_an_average else percent(mean)

    def show_exactly(self, value: Fraction) -> str:
        return f"{value} ≈ {decimal(value)}" if self.about_an_average else in_full(value)

    def tallied(self, tally: TrialTally) -> Text:
        return TALLIED(label=self.hits_label, hits=tally.hits, trials=tally.trials)

    def play(self, rng: Random, ordinary_dice: bool = False) -> Trial:
        """One trial, on the simulation's dice or on such as a group would roll by hand."""
        state = self.start.copy()
        throws: list[Any] = []
        while (outcome := walks.settle(state, throws, self.outcome)) is None:
            throws.append(state.outcome(rng.random()) if ordinary_dice else self.throw(state, rng))
            state.apply(throws[-1])
        return Trial(outcome, throws)

    def after(self, state: Any, throw: Any) -> Any:
        """Where one more chance move leaves a trial."""
        state = state.copy()
        while not state.phase.by_chance:
            state.apply(state.actions()[0])
        state.apply(throw)
        return state

    def by_hand(self, taps: Sequence[int]) -> int | Text:
        """The outcome of the trial that these buttons finish, or else what to enter next."""
        state, coming = self.start.copy(), list(self.throws_of(taps))
        throws: list[Any] = []
        while (outcome := walks.settle(state, throws, self.outcome)) is None:
            if not coming:
                asked: Text = as_text(self.prompt(state, taps))
                return asked
            if coming[0] not in state.weights():
                raise OddsboardError(NOT_NOW)
            throws.append(coming.pop(0))
            state.apply(throws[-1])
        return outcome

    # Settings, as result codes and tables number them

    def knob_values(self) -> dict[str, Any]:
        usual = house_rules.owner("rolls").usual() if "rolls" in self.knobs else {}
        known = usual | self.rules | {"die": self.die, "city": self.city}
        return {knob: known[knob] for knob in self.knobs}

    @classmethod
    def _variants(cls) -> list[tuple[Any, ...]]:
        return list(product(*(KNOBS[knob] for knob in cls.knobs)))

    @cached_property
    def variant(self) -> int:
        return self._variants().index(tuple(self.knob_values().values()))

    @classmethod
    def variant_count(cls) -> int:
        return len(cls._variants())

    @classmethod
    def of_variant(cls, variant: int) -> Self:
        if variant >= cls.variant_count():
            raise OddsboardError(NEWER_VERSION)
        values = dict(zip(cls.knobs, cls._variants()[variant], strict=True))
        lesson = cls({k: v for k, v in values.items() if k in ("rolls", "joker")}, die=values.get("die", 1))
        lesson.city = values.get("city", lesson.city)
        return lesson

    @property
    def settings(self) -> list[Text]:
        """The settings that matter, in words."""
        said: dict[str, Callable[[Any], Text]] = {
            "rolls": lambda rolls: SETTING_ROLLS(rolls=rolls),
            "joker": lambda joker: SETTING_JOKER if joker else SETTING_NO_JOKER,
            "die": lambda die: SETTING_DIE(die=die),
            "city": lambda city: SETTING_CITY if city else SETTING_NO_CITY,
        }
        return [said[knob](value) for knob, value in self.knob_values().items()]
