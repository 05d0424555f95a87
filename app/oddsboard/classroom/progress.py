"""One pupil's or group's work on one lesson: the prediction, the trials and the answers."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random, SystemRandom
from typing import Any
from zlib import crc32

from oddsboard.classroom.lesson import Lesson, Trial
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.results.codes import MOST_GROUPS, Code
from oddsboard.classroom.stored import Kept, PageSite, read_stored
from oddsboard.classroom.tally import HAND, SAME_DICE, SIMULATED, UNANSWERED, GroupResult, Said, TrialTally
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.text import Text

CANNOT_TAKE_ROLL = Text(
    "That roll cannot be entered. A lesson keeps up to {most:,} rolls of its own dice.",
    "입력할 수 없습니다. 한 수업에는 그 수업의 주사위 결과만 {most:,}번까지 기록됩니다.",
)

WORK_FORMAT = 2
MOST_SIMULATED = 100_000
MOST_TAPS = 5000
MOST_CODED = 20
QUESTIONS = 3
STEPS = ("predict", "roll", "simulate", "pool", "explain", "check")
ANSWER_STEPS = ("explain", "check")

_PATH_GROWTH = 1.04
"""The running plot keeps a point each time that the trials have grown by this much."""
_PLAIN = ("step", "prediction", "group", "seed", "taps", "told", "wanted", "hand_seed", "moves", "bookmark")
_KEYS = (*_PLAIN, "counts", "places", "path", "answers", "first_answers", "unlocked", "coded")


class Sample:
    """Trials so far: how often each outcome came, and how the tally grew."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.counts: Counter[int] = Counter()
        self.trials = self.hits = 0
        self.places: Counter[int] = Counter()
        """How many landed at each place of the lesson's picture."""
        self.last: Trial | None = None
        self.path: list[tuple[int, int]] = []

    def add(self, trial: Trial) -> None:
        outcome, self.last = trial.outcome, trial
        self.counts[outcome] += 1
        self.places[self.lesson.place(trial)] += 1
        self.trials, self.hits = self.trials + 1, self.hits + self.lesson.score(outcome)
        if not self.path or self.trials >= self.path[-1][0] * _PATH_GROWTH:
            self.path.append((self.trials, self.hits))

    @property
    def tally(self) -> TrialTally:
        return TrialTally(self.trials, self.hits)

    @property
    def running(self) -> list[TrialTally]:
        """The tally at points along the way, and now."""
        points = dict(self.path) | ({self.trials: self.hits} if self.trials else {})
        return [TrialTally(*point) for point in points.items()]


class Progress:
    def __init__(self, lesson: Lesson, link: ClassLink) -> None:
        self.lesson, self.link = lesson, link
        self.step = STEPS[0]
        self.prediction: float | None = None
        self.group: int | None = None
        self.answers: dict[int, int] = {}
        self.first_answers: dict[int, int] = {}
        self.unlocked = not link.hide_exact
        self.told = False
        """Whether the answer has been given, which lets exact values show in every step."""
        self.coded: list[TrialTally] = []
        """The latest tallies that were shown as codes, by which a live class knows those codes for this group's."""
        self.moves = 0
        """How many times the teacher of a live class had moved it on when this group last followed."""
        self.bookmark = [0]
        """How far the explanation has come."""
        self.hand_seed = SystemRandom().getrandbits(48)
        self.taps: list[int] = []
        self.open_taps: list[int] = []
        """The taps of the trial by hand that is not over yet."""
        self.hand = Sample(self.lesson)
        self.new_dice()

    def new_dice(self) -> None:
        """Forget the simulation. Under a link that gives all the same dice, it would run again as before."""
        self.seed = self.link.class_number if self.link.same_dice else SystemRandom().getrandbits(48)
        self.simulated = Sample(self.lesson)
        self.wanted = 0
        """The number of simulated trials that have been asked for."""

    @property
    def attempt(self) -> int:
        """Tells this work from the device's next, after Start again."""
        return crc32(str(self.hand_seed).encode())

    @property
    def said(self) -> Said:
        return Said(self.prediction, tuple(self.first_answers.get(n, UNANSWERED) for n in range(QUESTIONS)))

    @property
    def furthest(self) -> str:
        """The last step that may be opened. Trials wait for a prediction, and the answer for a trial."""
        if self.prediction is None:
            return STEPS[0]
        is_ready = self.hand.trials or self.simulated.trials or self.told or self.step in ANSWER_STEPS
        return STEPS[-1] if is_ready else "pool"

    def go_to(self, step: str) -> None:
        self.step = step
        self.told |= step in ANSWER_STEPS and self.unlocked

    @property
    def prompt(self) -> Text:
        """Which real roll to enter next."""
        asked = self.lesson.by_hand(self.open_taps)
        assert isinstance(asked, Text), "a finished trial leaves no open taps"
        return asked

    def tap(self, key: int) -> int | None:
        """Enter one real roll. If that ends a trial, this gives its outcome."""
        if key not in self.lesson.buttons() or len(self.taps) >= MOST_TAPS:
            raise OddsboardError(CANNOT_TAKE_ROLL(most=MOST_TAPS))
        outcome = self.lesson.by_hand([*self.open_taps, key])
        self.taps.append(key)
        self.open_taps.append(key)
        if isinstance(outcome, Text):
            return None
        self.hand.add(Trial(outcome, self.lesson.throws_of(self.open_taps)))
        self.open_taps = []
        return outcome

    def undo(self) -> None:
        self._replay(self.taps[:-1])

    def _replay(self, taps: list[int]) -> None:
        self.taps, self.open_taps, self.hand = [], [], Sample(self.lesson)
        for key in taps:
            self.tap(key)

    def simulated_trial(self, number: int) -> Trial:
        """It depends only on the seed and its number, however the trials are asked for."""
        return self.lesson.play(Random(self.seed << 32 | number))

    def trial_on_screen(self) -> Trial:
        """The next trial by hand of a group with no dice. Neither Undo nor a reload rolls it again."""
        return self.lesson.play(Random(self.hand_seed << 32 | self.hand.trials), ordinary_dice=True)

    def answer(self, question: int, choice: int) -> None:
        self.answers[question] = choice
        self.first_answers.setdefault(question, choice)

    def code(self) -> Code | None:
        """The exit code, once the group has a number and a trial."""
        samples = {HAND: self.hand, SAME_DICE if self.link.same_dice else SIMULATED: self.simulated}
        entries = [
            GroupResult(str(self.group), method, sample.tally, self.said)
            for method, sample in samples.items()
            if sample.trials
        ]
        return Code(self.lesson.number, self.lesson.variant, *entries) if self.group and entries else None

    def note_codes(self) -> None:
        if self.step in ("pool", "check") and (code := self.code()):
            shown = [entry.tally for entry in code.entries]
            self.coded = [*dict.fromkeys([*self.coded, *shown])][-MOST_CODED:]

    def to_text(self) -> str:
        simulated = self.simulated
        data = {
            "format": WORK_FORMAT,
            **{name: getattr(self, name) for name in _PLAIN},
            "unlocked": self.unlocked and self.link.hide_exact,
            "counts": [{"outcome": outcome, "count": count} for outcome, count in simulated.counts.items()],
            "places": [simulated.places[place] for place in self.lesson.places],
            "path": [{"trials": trials, "hits": hits} for trials, hits in simulated.path],
            "coded": [vars(tally) for tally in self.coded],
            "answers": _answer_rows(self.answers),
            "first_answers": _answer_rows(self.first_answers),
        }
        return json.dumps(
            {key: value for key, value in data.items() if value is not None}, separators=(",", ":")
        )

    @classmethod
    def from_text(cls, text: str, lesson: Lesson, link: ClassLink) -> Progress:
        stored, progress = read_stored(text, WORK_FORMAT, _KEYS), cls(lesson, link)
        progress.prediction = stored.number("prediction", 0, 100) if "prediction" in stored else None
        progress.group = stored.whole("group", 1, MOST_GROUPS) if "group" in stored else None
        progress.seed = stored.whole("seed", 0, 2**48)
        progress.unlocked |= stored.flag("unlocked")
        progress.told = stored.flag("told", default=stored.flag("unlocked"))
        progress.go_to(STEPS[0] if progress.prediction is None else stored.choice("step", STEPS))
        progress.moves = stored.whole("moves", 0, 10**9, default=0)
        progress.bookmark = (
            stored.wholes("bookmark", 0, 10_000, range(1, 10_000)) if "bookmark" in stored else [0]
        )
        progress.coded = read_coded(stored) if "coded" in stored else []
        progress.hand_seed = stored.whole("hand_seed", 0, 2**48, default=progress.hand_seed)
        progress.answers = dict(_pairs(stored, "answers", "question", "choice"))
        firsts = "first_answers" if "first_answers" in stored else "answers"
        progress.first_answers = dict(_pairs(stored, firsts, "question", "choice"))
        progress._replay(stored.wholes("taps", 0, 10_000, range(MOST_TAPS + 1)))
        sample = progress.simulated
        for row in stored.tables("counts", ("outcome", "count"), range(200)):
            sample.counts[row.choice("outcome", lesson.exact)] = row.whole("count", 1, MOST_SIMULATED)
        sample.trials = sample.counts.total()
        sample.hits = sum(lesson.score(outcome) * count for outcome, count in sample.counts.items())
        sample.path = [point for point in _pairs(stored, "path", "trials", "hits") if point[0]]
        if "places" in stored or lesson.places_are_outcomes:
            sample.places = read_places(stored, "places", lesson, sample.counts)
        else:  # the first format did not keep them, and the same dice give them again
            sample.places.update(lesson.place(progress.simulated_trial(n)) for n in range(sample.trials))
        progress.wanted = max(stored.whole("wanted", 0, MOST_SIMULATED, default=0), sample.trials)
        return progress


class KeptProgress:
    """A `Progress` and its place in the browser."""

    def __init__(self, site: PageSite, folder: str, link: ClassLink, lesson: Lesson) -> None:
        dice = "same" if link.same_dice else "own"
        key = f"{link.key(folder, lesson)}/{dice}"
        self._kept = Kept(site, key, lambda text: Progress.from_text(text, lesson, link))
        self.progress = Progress(lesson, link)
        self.saved: Callable[[], None] | None = None
        """Called after each save."""

    @property
    def changed(self) -> bool:
        """Whether another tab, or an earlier visit, has stored other work."""
        return self._kept.changed

    def load(self) -> Text | None:
        """Take in what is stored, and say what was wrong with it, if anything."""
        kept, problem = self._kept.load()
        self.progress = kept or Progress(self.progress.lesson, self.progress.link)
        return problem

    def save(self) -> None:
        self.progress.note_codes()
        self._kept.save(self.progress.to_text())
        if self.saved:
            self.saved()


def read_places(fields: Fields, key: str, lesson: Lesson, counts: Counter[int]) -> Counter[int]:
    if key not in fields:
        return Counter(counts if lesson.places_are_outcomes else ())
    each = fields.wholes(key, 0, MOST_SIMULATED, exactly(len(lesson.places)))
    return +Counter(dict(zip(lesson.places, each, strict=True)))


def read_coded(fields: Fields) -> list[TrialTally]:
    rows = fields.tables("coded", ("trials", "hits"), range(MOST_CODED + 1))
    return [TrialTally(row.whole("trials", 1, MOST_SIMULATED), row.whole("hits", 0, 10**8)) for row in rows]


def _answer_rows(answers: Mapping[int, int]) -> list[dict[str, int]]:
    return [{"question": question, "choice": choice} for question, choice in answers.items()]


def _pairs(stored: Fields, key: str, first: str, second: str) -> list[Any]:
    rows = stored.tables(key, (first, second), range(1000))
    return [(row.whole(first, 0, 10**8), row.whole(second, 0, 10**8)) for row in rows]
