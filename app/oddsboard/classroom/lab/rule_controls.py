"""A control for each parameter of a `HouseRules`. The page answers `on_rule(name, value)`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import param

from oddsboard.classroom.house_rules import HouseRules
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h, message

RULE_NAMES = {
    "rolls": Text("Throws in a search", "던지는 횟수"),
    "joker": Text("The hourglass is a joker", "모래시계는 조커"),
    "timer_seconds": Text("Sand timer (seconds)", "모래시계(초)"),
    "doom_slots": Text("Doom slots", "파멸의 칸"),
    "curses": Text("Five-or-eight spaces", "5 아니면 8 칸"),
    "jungles": Text("Jungle spaces", "정글 칸"),
    "rhinos": Text("Rhino spaces", "코뿔소 칸"),
    "salary": Text("Salary ($)", "월급($)"),
    "tolls": Text("Tolls (% of the usual)", "통행료(원래의 %)"),
    "minutes": Text("Clock (minutes)", "제한 시간(분)"),
}
USUALLY = Text("(usually {value})", "(원래 {value})")
USUALLY_IN_LESSON = Text("(lesson: {lesson}, game: {game})", "(수업 기본값 {lesson}, 게임 {game})")


def rule_controls(rules: HouseRules, lessons_own: Mapping[str, Any] = {}) -> Node:
    """Sliders and switches. `lessons_own` are the values that a lesson starts from, where they are not the game's."""
    return h("div", (_control(rules, name, lessons_own) for name in rules.names()), class_="rules")


def _control(rules: HouseRules, name: str, lessons_own: Mapping[str, Any]) -> Node:
    parameter, value, label = rules.param[name], getattr(rules, name), RULE_NAMES[name]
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
