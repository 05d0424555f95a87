"""What is on a game's box and in its rulebook: all that the front door needs to offer it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard_widgets.html import Node, h


@dataclass(frozen=True)
class Choice:
    """One of the game's options, as the set-up screen offers it."""

    name: str
    label: Text
    help: Text
    default: Any
    """The value that the site starts with, which need not be the Python default."""
    values: Mapping[Any, Text] | None = None
    """A label for each value. An option that is only on or off has none."""
    by_link: Any = None
    """The value that play by link needs, if it needs one."""


@dataclass(frozen=True)
class Rule:
    number: str
    text: Text
    ruling: Text | None = None
    """How we settled what the printed rulebook leaves open."""


def rule(letter: str, number: int, en: str, ko: str, ruling_en: str = "", ruling_ko: str = "") -> Rule:
    return Rule(f"{letter}{number}", Text(en, ko), Text(ruling_en, ruling_ko) if ruling_en else None)


@dataclass(frozen=True)
class Box:
    title: Text
    blurb: Text
    age: int
    minutes: tuple[int, int]
    cover: Node
    """An SVG picture, 400 by 240."""
    seats: tuple[str | None, ...]
    """The default table: each seat's kind of bot, or None for a human."""
    choices: tuple[Choice, ...]
    rules: Mapping[Text, tuple[Rule, ...]]
    """The rules, under their headings."""

    def rulebook(self, heading: str = "h2") -> Node:
        sections = (
            h("section", h(heading, title), map(_printed, rules), class_="stack")
            for title, rules in self.rules.items()
        )
        return h("div", h("p", words.ABOUT_RULINGS, class_="muted"), sections, class_="rulebook stack")


REAL_DICE = Choice(
    "dice", words.DICE, words.DICE_HELP, "seeded", {"seeded": words.ON_SCREEN, "manual": words.REAL}
)


def _printed(rule: Rule) -> Node:
    ruling = rule.ruling and h("p", h("b", words.RULING), " ", rule.ruling, class_="ruling")
    return h("div", h("span", rule.number, class_="tag"), h("div", h("p", rule.text), ruling), class_="rule")


def box_of(game: str) -> Box:
    box: Box = import_module(f"oddsboard.{game}.box").BOX
    return box
