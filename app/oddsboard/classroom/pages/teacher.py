"""Where a teacher makes the one link that a class needs, and finds the projector view and the sheets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import SystemRandom
from typing import Any

from oddsboard import games
from oddsboard.classroom import house, stored, words
from oddsboard.classroom.lesson import KNOBS, Lesson
from oddsboard.classroom.link import MOST_CLASSES, Link
from oddsboard.classroom.overview import standards
from oddsboard.classroom.pages.base import ClassroomPage, back_link, link_button
from oddsboard.classroom.pages.rule_controls import rule_controls
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h, message

_SWITCHES = {"hide_exact": words.HIDE_EXACT, "same_dice": words.SAME_DICE, "hide_city": words.HIDE_CITY}


class TeacherPage(ClassroomPage):
    def __init__(self, host: stored.Host, link: Link, kind: type[Lesson]) -> None:
        """The page keeps its link, so that coming back shows the one that the class already has."""
        super().__init__(host, link)
        self.kind, self._key = kind, f"classroom/link/{kind.name}"
        kept, self.problem = stored.load(host, self._key, Link.read)
        if kept and link.class_number in (0, kept.class_number):
            self._change(kept, hide_city=kept.hide_city or (link.hide_city and not link.class_number))
        elif link.class_number:
            self._change(link)
        else:
            self._change(link, language=host.settings.language)
            self.on_renew()

    def _change(self, link: Link, **changes: Any) -> None:
        self.link = replace(link, **changes)
        self.host.store(self._key, self.link.route("").removeprefix("?"))

    def on_renew(self) -> None:
        self._change(self.link, class_number=SystemRandom().randint(1, MOST_CLASSES))

    def on_switch(self, name: str, wanted: bool) -> None:
        self._change(self.link, **{name: wanted})

    def on_language(self, language: str) -> None:
        self._change(self.link, language=language or None)

    def on_die(self, die: str) -> None:
        self._change(self.link, die=int(die))

    def on_rule(self, name: str, given: object) -> None:
        rules = {**self.link.rules, name: house.read_rule(name, given)}
        kind = next(kind for kind in house.KINDS.values() if name in kind.names())
        if rules[name] == self.kind.own_rules.get(name, kind.usual()[name]):
            del rules[name]
        self._change(self.link, rules=rules)

    def render(self) -> Node:
        kind, link = self.kind, self.link
        path = f"lessons/{kind.name}"
        sheets = (
            link_button("print", label, link.href(f"teach/{kind.name}/{name}"))
            for name, label in words.SHEETS.items()
        )
        give = h(
            "section",
            h("h2", words.GIVE_LINK),
            self.sharing(link.route(path)),
            h(
                "div",
                h("a", words.TRY_AS_PUPIL, href=link.href(path), class_="button"),
                button(words.RENEW, "renew"),
                class_="row",
            ),
            class_="card stack",
        )
        run = h(
            "section",
            h("h2", words.RUN_LESSON),
            link_button("chart", words.PROJECTOR, link.href(f"teach/{kind.name}/class"), primary=True),
            h("div", sheets, link_button("die", words.PRINTABLE_DICE, link.href("dice")), class_="pairs"),
            class_="card stack",
        )
        return h(
            "div",
            h(
                "header",
                back_link(words.LESSONS, Link(hide_city=link.hide_city).href("lessons")),
                h("h1", words.TEACH_THIS(title=kind.title)),
            ),
            self.problem_notice(),
            h("div", h("div", self._choices(), run, class_="stack"), give, class_="halves"),
            h("small", standards(kind), ". ", words.STANDARDS_SOURCE),
            class_="column stack",
        )

    def _choices(self) -> Node:
        link, lesson = self.link, self.link.lesson(self.kind)
        languages: Mapping[str, Any] = {
            "": words.OWN_LANGUAGE,
            "en": h("span", "English", lang="en"),
            "ko": h("span", "한국어", lang="ko"),
        }
        switches = [name for name in _SWITCHES if name != "hide_city" or "city" in games.names()]
        kinds = [kind for game, kind in house.KINDS.items() if game != "city" or lesson.city]
        rules = (rule_controls(kind.of(lesson.rules), kind.names()) for kind in kinds)
        number = words.ANSWER_NUMBER_IS(number=link.answer_number(lesson))
        matter = words.RULES_THAT_MATTER if "rolls" in lesson.knobs else words.RULES_FOR_PLAY
        return h(
            "section",
            h("h2", words.SET_UP),
            controls.segments(words.LANGUAGE, languages, link.language or "", "language"),
            h(
                "div",
                (controls.switch(_SWITCHES[name], getattr(link, name), "switch", name) for name in switches),
                class_="switches",
            ),
            h("small", number) if link.hide_exact else None,
            self._die_choice() if "die" in lesson.knobs else None,
            h("details", h("summary", words.HOUSE_RULES), h("small", matter), rules, key="rules"),
            class_="card stack",
        )

    def _die_choice(self) -> Node:
        options = (h("option", die, selected=die == self.link.die) for die in KNOBS["die"])
        return h(
            "label", words.MYSTERY_DIE, h("select", options, data_send=message("die")), class_="row spread"
        )
