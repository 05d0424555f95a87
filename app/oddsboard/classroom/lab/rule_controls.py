"""A control for each parameter of a `HouseRules`. The page answers `on_rule(name, value)`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import param

from oddsboard.engine.text import Text
from oddsboard.screen.house_rules import HouseRules
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h, message

USUALLY = Text("(usually {value})", "(원래 {value})")
USUALLY_IN_LESSON = Text("(lesson: {lesson}, game: {game})", "(수업 기본값 {lesson}, 게임 {game})")


def rule_controls(rules: HouseRules, names: Iterable[str], lessons_own: Mapping[str, Any] = {}) -> Node:
    """Sliders and switches. `lessons_own` are the values that a lesson starts from, where they are not the game's."""
    return h("div", (_control(rules, name, lessons_own) for name in names), class_="rules")


def _control(rules: HouseRules, name: str, lessons_own: Mapping[str, Any]) -> Node:
    parameter, value, label = rules.param[name], getattr(rules, name), rules.labels[name]
    if isinstance(parameter, param.Boolean):
        return controls.switch(label, value, "rule", name)
    (low, high), usual = parameter.bounds, rules.usual()[name]
    limits = {"min": low, "max": high, "step": parameter.step}
    slider = h(
        "input", type="range", id=name, value=value, data_send=message("rule", name), data_live=True, **limits
    )
    was = USUALLY(value=usual) if value != usual else None
    if name in lessons_own:
        was = USUALLY_IN_LESSON(lesson=lessons_own[name], game=usual)
    return h(
        "div",
        h("label", label, for_=name),
        h("span", h("b", value), " ", h("small", was)),
        slider,
        class_="slider",
    )
