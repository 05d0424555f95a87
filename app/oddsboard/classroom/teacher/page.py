"""Where a teacher makes the one link that a class needs, and finds the projector view and the sheets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import SystemRandom
from typing import Any

from oddsboard.classroom import house_rules, stored, words
from oddsboard.classroom.lab.rule_controls import rule_controls
from oddsboard.classroom.lesson import KNOBS, Lesson
from oddsboard.classroom.link import MOST_CLASSES, ClassLink, kept_links
from oddsboard.classroom.overview import standards
from oddsboard.classroom.parts import STYLES, Clipboard, Problem, back_link, link_button
from oddsboard.classroom.practice import page as practice
from oddsboard.classroom.practice.sets import has_practice
from oddsboard.classroom.results.inbox import kept_class
from oddsboard.classroom.teacher import other_results, unit_plan
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.page import Page

SET_UP = Text("Set up the class", "수업 설정")
LANGUAGE = Text("Pupils' language", "학생 화면의 언어")
OWN_LANGUAGE = Text("Each device's own", "기기 설정대로")
SHOW_AT_ONCE = Text("Show exact values from the first roll", "정답을 처음부터 보여 주기")
HIDE_EXACT = Text("Hide the exact answers", "정답 숨기기")
SAME_DICE = Text("Give everyone the same dice", "모두에게 같은 주사위 주기")
SAME_DICE_NOTE = Text(
    "Every screen then shows the same simulation, so simulations cannot be pooled. Rolls by hand still can.",
    "모든 화면에 같은 모의실험이 나오므로 모의실험은 합칠 수 없습니다. 직접 굴린 결과는 합칠 수 있습니다.",
)
HIDE_CITY = Text("Leave out City (ages 15 and up)", "도시 게임 빼기(15세 이상용)")
MYSTERY_DIE = Text("Mystery die", "수상한 주사위")
HOUSE_RULES = Text("House rules", "우리 반 규칙")
RULES_THAT_MATTER = Text(
    "The throws and the joker change this lesson's chances. All of them hold in the lab, and when pupils go on to play.",
    "던지는 횟수와 조커를 바꾸면 이 수업의 확률도 바뀝니다. 모든 규칙은 실험실과, 이어서 하는 게임에 적용됩니다.",
)
OWN_SPACES_STAY = Text(
    "A space or a small board that the story needs stays as it is.",
    "이야기에 필요한 칸과 작은 게임판은 바뀌지 않습니다.",
)
RULES_FOR_PLAY = Text(
    "These do not change this lesson's chances. They hold in the lab, and when pupils go on to play.",
    "이 수업의 확률은 바뀌지 않습니다. 실험실과, 이어서 하는 게임에 적용됩니다.",
)
GIVE_LINK = Text("Give pupils this link", "학생에게 줄 링크")
TRY_AS_PUPIL = Text("Try it as a pupil", "학생 화면 보기")
RENEW = Text("New link for another class", "다른 반용 새 링크")
YOUR_LINKS = Text("Your links", "만든 링크")
CLASS_LINK = Text("No. {number}: {results} {results:result|results}", "{number}번 링크: 결과 {results}개")
RUN_LESSON = Text("Run the lesson", "수업 진행")

_SWITCHES = {
    "show_exact": SHOW_AT_ONCE,
    "hide_exact": HIDE_EXACT,
    "same_dice": SAME_DICE,
    "hide_city": HIDE_CITY,
}
MOST_LINKS = 20


class TeacherPage(Page):
    styles = STYLES

    def __init__(self, host: stored.PageSite, link: ClassLink, kind: type[Lesson]) -> None:
        """The page keeps its links, the latest first, so that coming back shows the one that the class has."""
        super().__init__()
        self.host, self.link, self.problem = host, link, Problem()
        self.clipboard = Clipboard(self)
        self.parts = (self.clipboard,)
        self.kind, self._kept = kind, kept_links(host, link, kind.name)
        self._links: list[ClassLink] = []
        self.catch_up()
        if known := next((old for old in self._links if link.class_number in (0, old.class_number)), None):
            self._change(known, hide_city=known.hide_city or (link.hide_city and not link.class_number))
        elif link.class_number:
            self._change(link)
        else:
            self.link = replace(link, language=host.settings.language)
            self._renew()

    def catch_up(self) -> None:
        if self._kept.changed:
            links, self.problem.text = self._kept.load()
            self._links = links or []

    def _change(self, link: ClassLink, **changes: Any) -> None:
        self.link = replace(link, **changes)
        others = [old for old in self._links if old.class_number != self.link.class_number]
        self._links = [self.link, *others][:MOST_LINKS]
        self._kept.save("\n".join(kept.query for kept in self._links))

    def on_renew(self) -> None:
        self._renew()
        self._rename()

    def _rename(self) -> None:
        """The address must name the class on show, or Back and a reload would bring the one before."""
        self.host.rename(self.link.route(f"teach/{self.kind.name}"))

    def _renew(self) -> None:
        taken = {link.class_number for link in self._links}
        drawn = SystemRandom().sample(range(1, MOST_CLASSES + 1), len(taken) + 1)
        self._change(self.link, class_number=next(number for number in drawn if number not in taken))

    def on_class(self, number: str) -> None:
        self._change(next((link for link in self._links if link.class_number == int(number)), self.link))
        self._rename()

    def on_switch(self, name: str, wanted: bool) -> None:
        opposites = {"show_exact": False, "hide_exact": False} if name.endswith("exact") else {}
        self._change(self.link, **opposites | {name: wanted})

    def on_language(self, language: str) -> None:
        self._change(self.link, language=language or None)

    def on_die(self, die: str) -> None:
        self._change(self.link, die=int(die))

    def on_rule(self, name: str, given: object) -> None:
        rules = {**self.link.rules, name: house_rules.read_rule(name, given)}
        kind = next(kind for kind in house_rules.KINDS.values() if name in kind.names())
        if rules[name] == self.kind.own_rules.get(name, kind.usual()[name]):
            del rules[name]
        self._change(self.link, rules=rules)

    def render(self) -> Node:
        kind, link = self.kind, self.link
        path = "lessons" if link.unit else f"lessons/{kind.name}"
        sheets = (
            link_button("print", label, link.href(f"teach/{kind.name}/{name}"))
            for name, label in (words.SHEETS | (practice.SHEETS if has_practice(kind.name) else {})).items()
        )
        give = h(
            "section",
            h("h2", GIVE_LINK),
            self.clipboard.sharing(self.host.address(link.route(path))),
            h(
                "div",
                h("a", TRY_AS_PUPIL, href=link.href(path), class_="button"),
                button(RENEW, "renew"),
                class_="row",
            ),
            self._class_choice() if len(self._links) > 1 else None,
            class_="card stack",
        )
        run = h(
            "section",
            h("h2", RUN_LESSON),
            link_button("chart", words.PROJECTOR, link.href(f"teach/{kind.name}/class"), primary=True),
            h(
                "div",
                sheets,
                link_button("die", words.PRINTABLE_DICE, ClassLink(hide_city=link.hide_city).href("dice")),
                class_="pairs",
            ),
            class_="card stack",
        )
        return h(
            "div",
            h(
                "header",
                back_link(words.LESSONS, ClassLink(hide_city=link.hide_city).href("lessons")),
                h("h1", words.TEACH_THIS(title=kind.title)),
            ),
            self.problem.draw(),
            unit_plan.draw(link, kind),
            other_results.under_other_settings(self.host, link, link.lesson(kind)),
            h("div", h("div", self._choices(), run, class_="stack"), give, class_="halves"),
            h("small", standards(kind), ". ", words.STANDARDS_SOURCE),
            class_="column stack teacher",
        )

    def _choices(self) -> Node:
        link, lesson = self.link, self.link.lesson(self.kind)
        languages: Mapping[str, Any] = {
            "": OWN_LANGUAGE,
            "en": h("span", "English", lang="en"),
            "ko": h("span", "한국어", lang="ko"),
        }
        switches = [name for name in _SWITCHES if name != "hide_city" or len(house_rules.here()) > 1]
        kinds = house_rules.here(link.hide_city)
        rules = (rule_controls(kind.of(lesson.rules), lesson.own_rules) for kind in kinds)
        number = words.ANSWER_NUMBER_IS(number=link.answer_number(lesson))
        matter = RULES_THAT_MATTER if "rolls" in lesson.knobs else RULES_FOR_PLAY
        return h(
            "section",
            h("h2", SET_UP),
            controls.segments(LANGUAGE, languages, link.language or "", "language"),
            h(
                "div",
                (controls.switch(_SWITCHES[name], getattr(link, name), "switch", name) for name in switches),
                class_="switches",
            ),
            h("small", number) if link.hide_exact else None,
            h("small", SAME_DICE_NOTE) if link.same_dice else None,
            self._die_choice() if "die" in lesson.knobs else None,
            h(
                "details",
                h("summary", HOUSE_RULES),
                h("small", matter, " ", OWN_SPACES_STAY),
                rules,
                key="rules",
            ),
            class_="card stack",
        )

    def _class_choice(self) -> Node:
        def option(link: ClassLink) -> Node:
            pool, _ = kept_class(self.host, link, link.lesson(self.kind)).load()
            label = CLASS_LINK(number=link.class_number, results=len(pool.entries) if pool else 0)
            return h(
                "option", label, value=link.class_number, selected=link == self.link, key=link.class_number
            )

        options = map(option, sorted(self._links, key=lambda link: link.class_number))
        return h("label", YOUR_LINKS, h("select", options, data_send=message("class")), class_="row spread")

    def _die_choice(self) -> Node:
        options = (h("option", die, selected=die == self.link.die) for die in KNOBS["die"])
        return h("label", MYSTERY_DIE, h("select", options, data_send=message("die")), class_="row spread")
