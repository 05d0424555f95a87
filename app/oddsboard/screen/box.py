"""What is on a game's box and in its rulebook: all that the front door needs to offer it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, h

DICE = Text("Dice", "주사위")
DICE_HELP = Text(
    "With real dice, you roll at the table and enter each result.",
    "진짜 주사위를 고르면 직접 굴린 뒤 나온 결과를 입력해요.",
)
ON_SCREEN = Text("On screen", "화면 주사위")
REAL = Text("Real dice", "진짜 주사위")
WAY_TO_PLAY = Text("How shall we play?", "어떻게 할까요?")
BY_THE_BOOK = Text("The rulebook's game", "기본 규칙")
RULING = Text("Ruling:", "판정:")
ABOUT_RULINGS = Text(
    "A ruling is how this version settles something that the printed rulebook leaves open.",
    "‘판정’은 원래 설명서가 정해 두지 않은 것을 이 게임에서 어떻게 처리하는지 밝힌 것이에요.",
)

_IN_PLAY = Text("On at this table.", "이번 판에서 써요.")
_NOT_IN_PLAY = Text("Off at this table.", "이번 판에서는 안 써요.")


@dataclass(frozen=True)
class Choice:
    """One of the game's options, as the set-up screen offers it."""

    name: str
    label: Text
    help: Text | Mapping[Any, Text]
    """With a line for each value, which says what a player then decides, these are the game's ways to play."""
    default: Any
    """The value that the site starts with, which need not be the Python default."""
    values: Mapping[Any, Text] | None = None
    """A label for each value. An option that is only on or off has none."""
    by_link: Any = None
    """The value that play by link needs, if it needs one."""
    stands_for: Mapping[Any, Mapping[str, Any]] = field(default_factory=dict)
    """For a value that is none of the option's own: the options that it sets in its place."""
    set_by: Callable[[Any], bool] = lambda edition: False
    """Whether an edition has switched it on for good."""
    moves_doom: bool = False
    """Whether it changes the chance that everyone loses, which the set-up screen then shows."""
    moves_length: bool = False
    """Whether it changes how long a game takes, in another way than through doom."""

    def texts(self) -> list[Text]:
        """All that it says beside its label, in the order of the set-up screen."""
        labels = self.values or {}
        if isinstance(self.help, Text):
            return [self.help, *labels.values()]
        return [text for value, label in labels.items() for text in (label, self.help[value])]


class Pace(NamedTuple):
    """The seconds that a turn takes on screen. `tests/benchmarks/turn_lengths.py` measures them."""

    computer: float
    person: float

    def minutes(self, table: Setup, turns: float) -> float:
        share = len(table.people) / len(table.seats)
        return turns * (share * self.person + (1 - share) * self.computer) / 60


Sentences = Text | Sequence[Text | Literal[False]]
"""A paragraph. A sentence that does not hold at this table is False, and drops out."""


@dataclass(frozen=True)
class Rule:
    """One numbered rule, as it holds at one table."""

    number: str
    text: Sentences
    ruling: Sentences = ()
    """How we settled what the printed rulebook leaves open."""
    in_play: bool | None = None
    """For a variant: whether this table plays it."""


ON_PAPER = {"dice": "manual", "paper": True}
"""The options of a table that has no screen at all."""

Chapters = Mapping[Text, Sequence[Rule]]
"""Rules under their headings."""


@dataclass(frozen=True)
class Box:
    """A game's cover, its default table, its options and its rules."""

    title: Text
    blurb: Text
    age: int | None
    minutes: Callable[[Setup, float], float] | None
    """How long a game of so many turns takes at a table."""
    cover: Node
    """An SVG picture, 400 by 240."""
    seats: tuple[str | None, ...]
    """The default table: each seat's kind of bot, or None for a human."""
    choices: tuple[Choice, ...]
    chapters: Callable[[Any, Mapping[str, Any]], Chapters]
    """The rules that hold with an edition and a table's options."""
    amounts: Callable[[Any], Mapping[str, object]]
    """An edition's figures, by the names of the blanks in the rules and the choices. No text has one of its own."""
    daily: Mapping[str, Any] | None = None
    """The choices with which it is Today's game, if it ever is."""

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """The game's options that these values of the choices come to."""
        options = dict(chosen)
        for choice in self.choices:
            for value, others in choice.stands_for.items():
                if options.get(choice.name) == value:
                    del options[choice.name]
                    options |= others
        return options

    def rulebook(self, edition: Any, options: Mapping[str, Any], heading: str = "h2") -> Node:
        """The rules of the table that plays this edition with these options, as a record holds them."""
        amounts, chapters = self.amounts(edition), self.chapters(edition, options)
        sections = (
            h("section", h(heading, title), (_printed(rule, amounts) for rule in rules), class_="stack")
            for title, rules in chapters.items()
        )
        has_rulings = any(rule.ruling for rules in chapters.values() for rule in rules)
        about = has_rulings and h("p", ABOUT_RULINGS, class_="muted")
        return h("div", about, sections, class_="rulebook stack")

    def choices_with(self, edition: Any) -> list[Choice]:
        """The choices, with this edition's figures in their words."""
        amounts = self.amounts(edition)

        def filled(texts: Any) -> Any:
            if isinstance(texts, Mapping):
                return {value: text(**amounts) for value, text in texts.items()}
            return texts and texts(**amounts)

        return [
            replace(choice, help=filled(choice.help), values=filled(choice.values)) for choice in self.choices
        ]


REAL_DICE = Choice("dice", DICE, DICE_HELP, "seeded", {"seeded": ON_SCREEN, "manual": REAL})


def _printed(rule: Rule, amounts: Mapping[str, object]) -> Node:
    def paragraph(sentences: Sentences) -> list[Text | str]:
        said = [sentences] if isinstance(sentences, Text) else sentences
        return [part for text in said if text for part in (" ", text(**amounts))][1:]

    variant = rule.in_play is not None and (h("b", _IN_PLAY if rule.in_play else _NOT_IN_PLAY), " ")
    text = h("p", variant, paragraph(rule.text))
    ruling = rule.ruling and h("p", h("b", RULING), " ", paragraph(rule.ruling), class_="ruling")
    return h("div", h("span", rule.number, class_="tag"), h("div", text, ruling), class_="rule")


def box_of(spec: GameSpec) -> Box:
    box: Box = spec.part("box")
    return box
